//! A game on the board: keeping its time, pausing it, and passing it inputs.

mod events;
mod finish;
mod start;

pub use finish::Outcome;

use super::stopwatch::Stopwatch;
use super::watch::Rival;
use super::{App, Effect, Instant, Stage, earliest};
use crate::engine::block::Block;
use crate::engine::board::ClearedRows;
use crate::engine::game::Game;
use crate::engine::input::{Action, Input};
use crate::engine::replay::Run;
use crate::engine::setup::Mode;

pub const COUNT_MS: Instant = 700;
/// About this much play is lost when the browser is killed.
const SAVE_EVERY_MS: u32 = 2000;
const SCORE_STEP_MS: u32 = 50;

/// Long enough that throwing it away should take a decision.
pub fn is_long(game: &Game) -> bool {
    game.now() >= 30_000 || game.progress().tally.blocks >= 50
}

#[derive(Clone, Copy, PartialEq)]
pub enum Pilot {
    Player,
    /// The bot plays behind the Play button.
    Demo,
    /// The solver shows how a puzzle goes.
    Solution,
}

pub struct Play {
    pub run: Run,
    /// The same through every save and resume, so that a game ranks once.
    pub id: String,
    pub save_slot: Option<String>,
    pub stopwatch: Stopwatch,
    pub pilot: Pilot,
    /// The pilot's moves, last first, and when the next is due.
    pub script: Vec<Action>,
    pub script_at: u32,
    pub rival: Option<Rival>,
    /// The id of the shipped puzzle that this is.
    pub puzzle: Option<String>,
    pub hint: Option<Block>,
    pub extra_presses: u32,
    /// The rows of the last clear, shown as gaps while it pauses the game.
    pub gaps: ClearedRows,
    pub shown_score: i64,
    pub outcome: Option<Outcome>,
    score_step_at: Option<u32>,
    save_at: Option<u32>,
}

impl Play {
    pub fn new(run: Run, id: String, save_slot: Option<String>) -> Box<Self> {
        Box::new(Self {
            shown_score: run.game().progress().tally.score,
            run,
            id,
            save_slot,
            stopwatch: Stopwatch::default(),
            pilot: Pilot::Player,
            script: Vec::new(),
            script_at: 0,
            rival: None,
            puzzle: None,
            hint: None,
            extra_presses: 0,
            gaps: Vec::new(),
            outcome: None,
            score_step_at: None,
            save_at: None,
        })
    }

    pub fn is_over(&self) -> bool {
        self.run.game().ending().is_some()
    }

    /// Practice has no end: a top-out waits for undo or a fresh board.
    pub fn can_go_on(&self) -> bool {
        let game = self.run.game();
        self.pilot == Pilot::Player
            && (!self.is_over() || game.setup.mode == Mode::Practice && !game.won() && game.can_undo())
    }

    pub fn shows_time(&self) -> bool {
        self.run.game().setup.mode.is_timed()
    }

    pub fn deadline(&self) -> Option<Instant> {
        let game = self.run.game();
        self.stopwatch.page_time(earliest(&[
            game.deadline(),
            self.save_at,
            self.score_step_at,
            self.shows_time().then(|| (game.now() / 1000 + 1) * 1000),
            (self.pilot == Pilot::Demo || !self.script.is_empty()).then_some(self.script_at),
            self.rival.as_ref().and_then(|rival| rival.playback.deadline()),
        ])?)
    }

    fn settle_score(&mut self) {
        (self.shown_score, self.score_step_at) = (self.run.game().progress().tally.score, None);
    }

    fn count_score_up(&mut self) {
        let (now, missing) = (self.run.game().now(), self.run.game().progress().tally.score - self.shown_score);
        match self.score_step_at {
            Some(at) if at > now => {}
            Some(_) if missing > 8 => {
                (self.shown_score, self.score_step_at) = (self.shown_score + missing / 2, Some(now + SCORE_STEP_MS))
            }
            _ => self.settle_score(),
        }
    }
}

impl App {
    pub fn pause(&mut self) {
        self.keys.release_all();
        if let Some(outcome) = self.outcome_mut() {
            outcome.seen = true;
        }
        match &mut self.stage {
            Stage::Countdown { .. } => self.stage = Stage::Start,
            Stage::Play(play) if play.stopwatch.is_running() => {
                play.run.release_keys();
                play.stopwatch.stop();
                play.settle_score();
                self.effects.push(Effect::SaveGame);
            }
            Stage::Watch(watch) => watch.stopwatch.stop(),
            _ => {}
        }
    }

    /// The player has turned to something else. A demo needs no attention, so it goes on.
    pub fn lose_attention(&mut self) {
        self.binding = None;
        self.close_menu();
        if !self.is_demo() {
            self.pause();
        }
    }

    pub fn resume(&mut self) {
        if self.error.is_some() || self.is_running() {
            return;
        }
        match &mut self.stage {
            Stage::Play(play) if !play.is_over() => play.stopwatch.start(self.now, play.run.game().now(), 100),
            Stage::Watch(watch) => watch.run(self.now),
            _ => return,
        }
        if !self.is_demo() {
            (self.panel, self.notice) = (None, None);
            self.effects.push(Effect::Claim);
        }
    }

    pub(super) fn toggle_pause(&mut self) {
        if self.is_running() { self.pause() } else { self.resume() }
    }

    /// One step for a script. Returns whether anything changed.
    pub fn act(&mut self, action: Action) -> bool {
        let allowed = self.is_playing() || action == Action::Undo && self.is_players_game() && self.game().can_undo();
        allowed && self.input(Input::Step(action))
    }

    pub(super) fn input(&mut self, input: Input) -> bool {
        let Some(play) = self.play_mut() else { return false };
        let changed = play.run.input(input);
        play.save_at = play.save_at.or(Some(play.run.game().now() + SAVE_EVERY_MS));
        self.react();
        changed
    }

    pub(super) fn advance_play(&mut self) {
        let Stage::Play(play) = &mut self.stage else { return };
        let Some(time) = play.stopwatch.game_time(self.now) else { return };
        play.run.advance(time);
        if let Some(rival) = &mut play.rival {
            rival.keep_up(time);
        }
        if play.save_at.is_some_and(|at| at <= time) {
            play.save_at = None;
            self.effects.push(Effect::SaveGame);
        }
        if play.run.game().setup.gravity || play.shows_time() {
            play.save_at = play.save_at.or(Some(time + SAVE_EVERY_MS));
        }
        self.react();
        self.follow_script();
    }

    pub fn is_running(&self) -> bool {
        match &self.stage {
            Stage::Start => false,
            Stage::Countdown { .. } => true,
            Stage::Play(play) => play.stopwatch.is_running(),
            Stage::Watch(watch) => watch.stopwatch.is_running(),
        }
    }

    /// The player is moving blocks.
    pub fn is_playing(&self) -> bool {
        self.is_players_game() && self.is_running()
    }

    pub(super) fn is_players_game(&self) -> bool {
        self.play().is_some_and(|play| play.pilot == Pilot::Player)
    }

    pub(super) fn is_demo(&self) -> bool {
        self.play().is_some_and(|play| play.pilot == Pilot::Demo)
    }

    /// Whether the player has an unfinished game, on the board or behind a replay.
    pub(super) fn has_game_in_progress(&self) -> bool {
        self.game_to_save().is_some_and(|play| !play.is_over())
    }
}

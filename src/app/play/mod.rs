//! A game on the board: starting it, keeping its time, and pausing it.

mod events;
mod finish;

pub use finish::Outcome;

use super::sound::Sound;
use super::stopwatch::Stopwatch;
use super::watch::Rival;
use super::{App, Effect, Instant, Stage, earliest};
use crate::engine::block::Block;
use crate::engine::board::ClearedRows;
use crate::engine::game::Game;
use crate::engine::input::{Action, Input};
use crate::engine::replay::Run;
use crate::engine::setup::{Mode, Setup};

pub const COUNT_MS: Instant = 700;
const COUNTS: Instant = 3;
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
    /// Begins a new game at once.
    pub fn start(&mut self) {
        if self.error.is_none() {
            let setup = self.take_setup();
            self.begin(Run::new(setup), Pilot::Player, None);
        }
    }

    /// What the Play button does.
    pub(super) fn start_or_count_down(&mut self) {
        if self.error.is_some() {
            return;
        }
        self.retire();
        self.refresh_preview();
        if self.lobby.preview.setup.mode.is_timed() {
            (self.stage, self.panel) = (Stage::Countdown { until: self.now + COUNTS * COUNT_MS }, None);
            self.effects.extend([Effect::Claim, Effect::Sound(Sound::Count)]);
            self.keys.last_count = COUNTS;
        } else {
            self.start();
        }
    }

    /// The same kind of game again: a race or a puzzle has the same blocks, and any other has new ones.
    pub(super) fn restart(&mut self) {
        if let Some(rival) = self.play_mut().and_then(|play| play.rival.take()) {
            self.race(rival.playback.replay)
        } else if self.play().is_some_and(|play| play.run.game().setup.goal.is_some()) {
            self.begin_puzzle_again(Pilot::Player)
        } else {
            self.start()
        }
    }

    pub(super) fn begin_puzzle_again(&mut self, pilot: Pilot) {
        let mut setup = Setup { handling: self.settings.handling(), ..(*self.game().setup).clone() };
        setup.gravity = pilot == Pilot::Player
            && self.play().is_some_and(|play| play.puzzle.is_none())
            && self.lobby.preview.setup.gravity;
        let id = self.play().and_then(|play| play.puzzle.clone());
        self.begin(Run::new(setup), pilot, id);
    }

    pub(super) fn counts_left(&self) -> Option<Instant> {
        let Stage::Countdown { until } = self.stage else { return None };
        Some((until - self.now + COUNT_MS - 1) / COUNT_MS)
    }

    pub(super) fn count_down(&mut self) {
        let left = self.counts_left().unwrap_or(0);
        if left <= 0 {
            self.start();
        } else if std::mem::replace(&mut self.keys.last_count, left) != left {
            self.effects.push(Effect::Sound(Sound::Count));
        }
    }

    pub(super) fn begin(&mut self, run: Run, pilot: Pilot, puzzle: Option<String>) {
        self.retire();
        // Ids sort by date, which is how stored replays are found oldest first.
        let id = format!("{:011x}{:08x}", self.store.device.date(), self.store.device.random() as u32);
        let mut play = Play::new(run, id, self.save_slot().filter(|_| pilot == Pilot::Player));
        (play.pilot, play.puzzle) = (pilot, puzzle);
        self.stage = Stage::Play(play);
        if pilot == Pilot::Demo {
            return;
        }
        self.resume();
        self.emit("chagok-start");
        self.effects.push(Effect::SaveGame);
        self.charge_held_keys();
        self.react();
    }

    pub(super) fn start_demo(&mut self) {
        let setup = Setup { gravity: false, ranked: false, ..self.take_setup() };
        self.begin(Run::new(setup), Pilot::Demo, None);
        if self.on_screen {
            self.resume();
        }
    }

    pub fn pause(&mut self) {
        self.keys.release_all();
        if let Some(outcome) = self.play_mut().and_then(|play| play.outcome.as_mut()) {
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

//! Watching a replay, playing on from it, and racing it.

use super::play::Pilot;
use super::stopwatch::Stopwatch;
use super::{App, Instant, Stage, earliest};
use crate::engine::game::Game;
use crate::engine::input::{Event, Input};
use crate::engine::replay::{Mark, Playback, Replay, Run};
use crate::engine::setup::Setup;

/// More events than this at one step are a jump, and are not performed.
const MAX_PERFORMED_EVENTS: usize = 24;

pub struct Watch {
    pub playback: Playback,
    pub stopwatch: Stopwatch,
    pub speed_percent: u32,
    pub length_ms: u32,
    /// Where each block enters.
    blocks: Vec<Mark>,
}

impl Watch {
    fn new(replay: Replay) -> Self {
        let mut playback = Playback::new(replay);
        let (start, mut blocks) = (playback.position(), Vec::new());
        playback.seek(Mark::END, &mut |event, mark| blocks.extend(matches!(event, Event::Entered(_)).then_some(mark)));
        let length_ms = playback.game().now();
        playback.seek(start, &mut |_, _| {});
        Self { playback, stopwatch: Stopwatch::default(), speed_percent: 100, length_ms, blocks }
    }

    pub fn deadline(&self) -> Option<Instant> {
        let next_second = (self.playback.game().now() / 1000 + 1) * 1000;
        self.stopwatch.page_time(earliest(&[self.playback.deadline(), Some(next_second)])?)
    }

    /// From the start again, if it is at the end.
    pub fn run(&mut self, now: Instant) {
        if self.playback.is_at_end() {
            self.playback = Playback::new(self.playback.replay.clone());
        }
        self.stopwatch.start(now, self.playback.game().now(), self.speed_percent);
    }

    fn go_to(&mut self, mark: Mark, now: Instant) {
        self.playback.seek(mark, &mut |_, _| {});
        if self.playback.is_at_end() {
            self.stopwatch.stop();
        } else if self.stopwatch.is_running() {
            self.run(now);
        }
    }
}

/// The sender's game, played back beside the player's own.
pub struct Rival {
    pub playback: Playback,
    /// Kept, because every save of the race includes it.
    pub code: String,
    pub final_score: i64,
    /// When the sender reached the goal, if they did.
    pub won_at: Option<u32>,
}

impl Rival {
    pub fn new(replay: Replay) -> Self {
        let end = Run::resume(replay.clone());
        let end = end.game();
        Self {
            code: replay.code(),
            playback: Playback::new(replay),
            final_score: end.progress().tally.score,
            won_at: end.won().then(|| end.now()),
        }
    }

    pub fn is_beaten_by(&self, game: &Game) -> bool {
        if game.setup.mode.ranks_by_time() || game.setup.goal.is_some() {
            game.won() && self.won_at.is_none_or(|time| game.now() < time)
        } else {
            game.progress().tally.score > self.final_score
        }
    }

    pub fn keep_up(&mut self, time: u32) {
        self.playback.seek(Mark::at(time), &mut |_, _| {});
    }
}

impl App {
    /// A game on the board waits until the replay is closed.
    pub fn watch(&mut self, replay: Replay) {
        self.pause();
        self.coach.stop();
        if let Stage::Play(play) = std::mem::replace(&mut self.stage, Stage::Watch(Box::new(Watch::new(replay)))) {
            self.parked = Some(play).filter(|play| play.pilot != Pilot::Demo);
        }
        (self.panel, self.notice) = (None, None);
    }

    pub fn watch_code(&mut self, code: &str) {
        match Replay::from_code(code) {
            _ if code.trim().is_empty() => self.notify(sentence!("notice.no-code")),
            Ok(replay) => {
                self.watch(replay);
                self.resume();
            }
            Err(error) => self.notify(error),
        }
    }

    pub fn seek(&mut self, time: u32) {
        if let Stage::Watch(watch) = &mut self.stage {
            watch.go_to(Mark::at(time), self.now);
        }
    }

    /// The game on the board, so far.
    pub fn replay_code(&self) -> Option<String> {
        match &self.stage {
            Stage::Play(play) => Some(play.run.code()),
            Stage::Watch(watch) => Some(watch.playback.replay.code()),
            _ => None,
        }
    }

    pub(super) fn close_replay(&mut self) {
        match self.parked.take() {
            Some(play) => {
                let has_result = play.is_over() && !play.run.game().setup.undo;
                self.stage = Stage::Play(play);
                if has_result {
                    self.open(super::Panel::Result);
                }
            }
            None => self.show_start(),
        }
    }

    pub(super) fn set_speed(&mut self, percent: u32) {
        if let Stage::Watch(watch) = &mut self.stage {
            watch.speed_percent = percent.clamp(10, 1600);
            watch.go_to(watch.playback.position(), self.now);
        }
    }

    pub(super) fn step_block(&mut self, forward: bool) {
        let Stage::Watch(watch) = &mut self.stage else { return };
        let here = watch.playback.position();
        let mark = if forward {
            watch.blocks.iter().find(|&&mark| mark > here).unwrap_or(&Mark::END)
        } else {
            watch.blocks.iter().rfind(|&&mark| mark < here).unwrap_or(&here)
        };
        watch.stopwatch.stop();
        watch.go_to(*mark, self.now);
    }

    pub(super) fn advance_watch(&mut self) {
        let Stage::Watch(watch) = &mut self.stage else { return };
        let Some(time) = watch.stopwatch.game_time(self.now) else { return };
        let mut events = Vec::new();
        watch.playback.seek(Mark::at(time), &mut |event, _| {
            events.extend((events.len() <= MAX_PERFORMED_EVENTS).then_some(event))
        });
        if watch.playback.is_at_end() {
            watch.stopwatch.stop();
        }
        if events.len() <= MAX_PERFORMED_EVENTS {
            events.into_iter().for_each(|event| self.perform(event, true));
        }
    }

    /// Takes the controls where a playback stands. Such a game does not rank.
    pub(super) fn play_on(&mut self, so_far: Replay) {
        let mut run = Run::resume(so_far);
        for input in [Input::Assist, Input::ReleaseAll, Input::Handling(self.settings.handling())] {
            run.input(input);
        }
        if run.game().ending().is_none() {
            self.begin(run, Pilot::Player, None);
        }
    }

    pub(super) fn race(&mut self, replay: Replay) {
        let setup = Setup { ranked: false, handling: self.settings.handling(), ..(*replay.setup).clone() };
        self.begin(Run::new(setup), Pilot::Player, None);
        if let Some(play) = self.play_mut() {
            play.rival = Some(Rival::new(replay));
        }
    }
}

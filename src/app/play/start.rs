//! The ways in which a game begins.

use super::{COUNT_MS, Pilot, Play};
use crate::app::sound::Sound;
use crate::app::{App, Effect, Instant, Stage};
use crate::engine::replay::Run;
use crate::engine::setup::Setup;

const COUNTS: Instant = 3;

impl App {
    /// Begins a new game at once.
    pub fn start(&mut self) {
        if self.error.is_none() {
            let setup = self.take_setup();
            self.begin(Run::new(setup), Pilot::Player, None);
        }
    }

    /// What the Play button does.
    pub(in crate::app) fn start_or_count_down(&mut self) {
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
    pub(in crate::app) fn restart(&mut self) {
        if let Some(rival) = self.play_mut().and_then(|play| play.rival.take()) {
            self.race(rival.playback.replay)
        } else if self.play().is_some_and(|play| play.run.game().setup.goal.is_some()) {
            self.begin_puzzle_again(Pilot::Player)
        } else {
            self.start()
        }
    }

    pub(in crate::app) fn begin_puzzle_again(&mut self, pilot: Pilot) {
        let mut setup = Setup { handling: self.settings.handling(), ..(*self.game().setup).clone() };
        // "Show me" turns gravity off, and the try after it must get the page's setting back.
        setup.gravity = pilot == Pilot::Player
            && self.play().is_some_and(|play| play.puzzle.is_none())
            && self.lobby.preview.setup.gravity;
        let id = self.play().and_then(|play| play.puzzle.clone());
        self.begin(Run::new(setup), pilot, id);
    }

    pub(in crate::app) fn counts_left(&self) -> Option<Instant> {
        let Stage::Countdown { until } = self.stage else { return None };
        Some((until - self.now + COUNT_MS - 1) / COUNT_MS)
    }

    pub(in crate::app) fn count_down(&mut self) {
        let left = self.counts_left().unwrap_or(0);
        if left <= 0 {
            self.start();
        } else if std::mem::replace(&mut self.keys.last_count, left) != left {
            self.effects.push(Effect::Sound(Sound::Count));
        }
    }

    pub(in crate::app) fn begin(&mut self, run: Run, pilot: Pilot, puzzle: Option<String>) {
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

    pub(in crate::app) fn start_demo(&mut self) {
        let setup = Setup { gravity: false, ranked: false, ..self.take_setup() };
        self.begin(Run::new(setup), Pilot::Demo, None);
        if self.on_screen {
            self.resume();
        }
    }
}

//! Turns what happens in a game into sound, light, words and the element's events.

use super::Pilot;
use crate::app::sound::Sound;
use crate::app::{App, Effect, Stage};
use crate::bot::finesse::fewest_presses;
use crate::engine::input::{Action, Event, Lock};
use crate::engine::physics::Physics;
use crate::engine::rules::ScorePolicy;
use crate::engine::scoring::{Clear, Spin};
use crate::engine::setup::Mode;

impl App {
    pub(in crate::app) fn react(&mut self) {
        let Some(play) = self.play_mut() else { return };
        let (events, pilot) = (play.run.take_events(), play.pilot);
        if pilot == Pilot::Player && !events.is_empty() {
            self.announce(&events);
        }
        for event in events {
            if !matches!(event, Event::Moved(action) if action != Action::Hold) {
                self.coach.hinting = None;
            }
            match &event {
                Event::Locked(lock) => self.note_lock(lock),
                Event::Undone => self.note_undo(),
                Event::Over(_) => self.finish(),
                _ => {}
            }
            self.perform(event, pilot != Pilot::Demo);
        }
        if let Some(play) = self.play_mut() {
            play.count_score_up();
        }
    }

    /// The part of an event that is the same in a replay.
    pub(in crate::app) fn perform(&mut self, event: Event, audible: bool) {
        let sound = match event {
            Event::Moved(Action::Left | Action::Right) => Sound::Move,
            Event::Moved(Action::Cw | Action::Ccw | Action::Half) => Sound::Turn,
            Event::Moved(Action::Hold) | Event::Undone => Sound::Hold,
            Event::LevelUp => Sound::LevelUp,
            Event::Over(_) if self.game().won() => Sound::Won,
            Event::Over(_) => Sound::Over,
            Event::Locked(lock) => {
                let (clear, name) = (lock.clear, self.clear_name(lock.clear));
                if !name.is_empty() {
                    self.effects.push(Effect::Callout(name));
                }
                self.effects.push(Effect::Glow(lock));
                Sound::Lock(clear)
            }
            _ => return,
        };
        if audible {
            self.effects.push(Effect::Sound(sound));
        }
    }

    /// One line for each thing that makes a clear special. Empty for an ordinary one.
    pub(in crate::app) fn clear_name(&self, clear: Clear) -> String {
        if self.game().rules().scoring.policy != ScorePolicy::Table {
            return String::new();
        }
        let rows = if clear.rows > 0 { self.texts.count("clear.rows", clear.rows) } else { String::new() };
        let main = match clear.spin {
            Spin::None if clear.rows < 2 => String::new(),
            Spin::None => rows,
            Spin::Mini => self.texts.fill("clear.mini", &[&rows]),
            Spin::Full => self.texts.fill("clear.spin", &[&rows]),
        };
        let combo = self.texts.count("clear.combo", clear.combo);
        let lines = [
            (clear.back_to_back, self.texts.get("clear.back-to-back")),
            (!main.is_empty(), main.trim()),
            (clear.combo > 0, &combo),
            (clear.all_clear, self.texts.get("clear.all")),
        ];
        lines.into_iter().filter(|(applies, _)| *applies).map(|(_, line)| line).collect::<Vec<_>>().join("\n")
    }

    fn note_lock(&mut self, lock: &Lock) {
        let Stage::Play(play) = &mut self.stage else { return };
        let game = play.run.game();
        (play.hint, play.gaps) = (None, lock.cleared.clone());
        if lock.clear.rows > 0 && !self.surroundings.reduced_motion {
            play.score_step_at = Some(game.now() + super::SCORE_STEP_MS);
        }
        if game.setup.mode == Mode::Practice && lock.presses > 0 {
            let physics = Physics { grid: lock.before.grid(), ..game.physics() };
            let fewest = fewest_presses(physics, lock.block, lock.clear.spin).unwrap_or(lock.presses);
            play.extra_presses = play.extra_presses.saturating_add(lock.presses.saturating_sub(fewest));
        }
        self.emit("chagok-lock");
        if lock.clear.rows > 0 {
            self.emit("chagok-clear");
        }
    }

    /// The host page hears only of what the reader does, so it cannot take "show me" for a win.
    pub(super) fn emit(&mut self, name: &'static str) {
        if self.is_players_game() {
            self.effects.push(Effect::Emit(name, self.state()));
        }
    }

    fn note_undo(&mut self) {
        let Some(play) = self.play_mut() else { return };
        play.hint = None;
        play.settle_score();
        if play.outcome.take().is_some() {
            self.resume();
        }
    }
}

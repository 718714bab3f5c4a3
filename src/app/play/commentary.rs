//! The commentary follows a game's events, and keeps what the screen shows beside the engine's own figures.

use super::chase::Chase;
use super::counter::Counter;
use super::sound::Sound;
use crate::app::host::context::Context;
use crate::app::host::effect::{Effect, Motion};
use crate::app::learn::extra_presses::ExtraPresses;
use crate::engine::game::Game;
use crate::engine::input::{Event, Lock};
use crate::engine::mode::Mode;
use crate::engine::side::Side;

pub struct Commentary {
    counter: Counter,
    chase: Chase,
    extra_presses: ExtraPresses,
    /// The last clear took the rows at these heights, which show as gaps while it pauses the game.
    gaps: Vec<usize>,
}

impl Commentary {
    pub fn new(game: &Game, extra_presses: ExtraPresses) -> Self {
        Self { counter: Counter::settled(game), chase: Chase::Nothing, extra_presses, gaps: Vec::new() }
    }

    pub fn shown_score(&self) -> i64 {
        self.counter.shown()
    }

    pub fn chase(&self) -> &Chase {
        &self.chase
    }

    pub fn extra_presses(&self) -> &ExtraPresses {
        &self.extra_presses
    }

    pub fn gaps(&self) -> &[usize] {
        &self.gaps
    }

    pub fn deadline(&self) -> Option<u32> {
        self.counter.deadline()
    }

    pub fn start_chase(&mut self, chase: Chase) {
        self.chase = chase;
    }

    pub fn follow_time(&mut self, game: &Game) {
        self.counter.follow(game);
    }

    pub fn stop_counting(&mut self, game: &Game) {
        self.counter = Counter::settled(game);
    }

    pub fn follow(&mut self, event: &Event, game: &Game, cx: &mut Context) {
        match event {
            Event::Locked(lock) => self.follow_lock(lock, game, cx),
            Event::Cleared if !cx.surroundings.preferences.reduced_motion => self.counter.start(game),
            Event::Undone => {
                self.stop_counting(game);
                self.extra_presses.take_back(game);
            }
            Event::Over(_) => self.stop_counting(game),
            _ => {}
        }
    }

    fn follow_lock(&mut self, lock: &Lock, game: &Game, cx: &mut Context) {
        self.gaps = lock.cleared.iter().map(|&(y, _)| y).collect();
        if game.setup.mode == Mode::Practice && lock.presses > 0 {
            self.extra_presses.count(lock, game);
        }
        if self.chase.follow(lock, game) {
            cx.outbox.cause(Effect::Motion(Side::First, Motion::Stamp));
            cx.outbox.cause(Effect::Sound(Sound::Stamp));
        }
    }
}

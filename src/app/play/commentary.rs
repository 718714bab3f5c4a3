//! The commentary follows a game's events, and keeps what the screen shows beside the engine's own figures.

use super::chase::Chase;
use super::counter::Counter;
use super::sound::Sound;
use super::split::Split;
use crate::app::host::context::Context;
use crate::app::host::effect::{Effect, Motion};
use crate::app::learn::extra_presses::ExtraPresses;
use crate::app::learn::key_log::{KeyLog, Placing};
use chagok_engine::game::Game;
use chagok_engine::input::{Event, Input, Lock};
use chagok_engine::mode::Mode;
use chagok_engine::side::Side;

pub struct Commentary {
    counter: Counter,
    chase: Chase,
    split: Option<Split>,
    extra_presses: ExtraPresses,
    key_log: KeyLog,
    /// The latest lock came about like this, and has not been judged yet.
    placing: Option<Placing>,
    asked_again: Option<Placing>,
    /// The last clear took the rows at these heights, which show as gaps while it pauses the game.
    gaps: Vec<usize>,
}

impl Commentary {
    pub fn new(game: &Game, extra_presses: ExtraPresses) -> Self {
        Self {
            counter: Counter::settled(game),
            chase: Chase::Nothing,
            split: None,
            extra_presses,
            key_log: KeyLog::default(),
            placing: None,
            asked_again: None,
            gaps: Vec::new(),
        }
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

    pub fn split(&self) -> Option<Split> {
        self.split
    }

    pub fn key_log(&self) -> &KeyLog {
        &self.key_log
    }

    pub fn asked_again(&self) -> Option<&Placing> {
        self.asked_again.as_ref()
    }

    pub fn take_placing(&mut self) -> Option<Placing> {
        self.placing.take()
    }

    pub fn ask_again(&mut self, placing: Placing) {
        self.asked_again = Some(placing);
    }

    pub fn note_input(&mut self, input: Input, game: &Game) {
        if counts_presses(game) {
            self.key_log.note(input, game.now());
        }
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
        if counts_presses(game) {
            self.follow_presses(event, game, cx);
        }
        match event {
            Event::Locked(lock) => self.follow_lock(lock, game, cx),
            Event::Cleared if !cx.surroundings.preferences.reduced_motion => self.counter.start(game),
            Event::Undone => {
                self.stop_counting(game);
                self.extra_presses.take_back(game);
                self.asked_again = None;
            }
            Event::Over(_) => self.stop_counting(game),
            _ => {}
        }
    }

    fn follow_presses(&mut self, event: &Event, game: &Game, cx: &Context) {
        if let Some(placing) = self.key_log.follow(event, game, cx.surroundings.in_hand) {
            self.extra_presses.count(placing.extra(), game);
            self.placing = Some(placing);
            self.asked_again = None;
        }
    }

    fn follow_lock(&mut self, lock: &Lock, game: &Game, cx: &mut Context) {
        self.gaps = lock.cleared.iter().map(|&(y, _)| y).collect();
        self.split = Split::made_by(lock, game).or(self.split);
        if self.chase.follow(lock, game) {
            cx.outbox.cause(Effect::Motion(Side::First, Motion::Stamp));
            cx.outbox.cause(Effect::Sound(Sound::Stamp));
        }
    }
}

/// That takes a search at each lock, which a game against the clock leaves until its result.
fn counts_presses(game: &Game) -> bool {
    game.setup.mode == Mode::Practice || game.setup.is_drill()
}

//! The heads-up display: stats derived from the engine's events, such as splits and extra presses.

use crate::chase::Chase;
use crate::counter::Counter;
use crate::extra_presses::ExtraPresses;
use crate::input_device::InputDevice;
use crate::key_log::{KeyLog, Placing};
use crate::split::Split;
use chagok_engine::game::Game;
use chagok_engine::input::{Event, Input};
use chagok_engine::mode::Mode;

pub struct Hud {
    counter: Counter,
    chase: Chase,
    split: Option<Split>,
    extra_presses: ExtraPresses,
    key_log: KeyLog,
    /// The presses behind the latest lock, until the finesse check takes them.
    placing: Option<Placing>,
    /// A placement that the finesse check undid, and that the player must repeat.
    asked_again: Option<Placing>,
    /// Heights of the rows that the last clear removed. They show as gaps during the pause after a clear.
    gaps: Vec<usize>,
}

impl Hud {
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

    /// Updates the stats for one engine event. Returns whether the score has just passed the player's best.
    pub fn follow(&mut self, event: &Event, game: &Game, input_device: InputDevice, reduces_motion: bool) -> bool {
        if counts_presses(game)
            && let Some(placing) = self.key_log.follow(event, game, input_device)
        {
            self.extra_presses.count(placing.extra(), game);
            self.placing = Some(placing);
            self.asked_again = None;
        }
        match event {
            Event::Locked(lock) => {
                self.gaps = lock.cleared.iter().map(|&(y, _)| y).collect();
                self.split = Split::made_by(lock, game).or(self.split);
                return self.chase.follow(lock, game);
            }
            Event::Cleared if !reduces_motion => self.counter.start(game),
            Event::Undone => {
                self.stop_counting(game);
                self.extra_presses.take_back(game);
                self.asked_again = None;
            }
            Event::Over(_) => self.stop_counting(game),
            _ => {}
        }
        false
    }
}

/// Returns whether presses are counted live. Counting costs a search at each lock, so a game against the clock leaves
/// it until its result.
fn counts_presses(game: &Game) -> bool {
    game.setup.mode == Mode::Practice || game.setup.is_drill()
}

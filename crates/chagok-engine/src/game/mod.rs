//! A game takes inputs and time, and reports events.

mod given_turns;
mod rulings;
mod timers;
mod turn;

use super::block::{Block, Kind};
use super::board::{Board, ClearedRows, Row};
use super::frames::Pad;
use super::game_state::GameState;
use super::garbage::Garbage;
use super::handling::{Handling, HeldKeys};
use super::input::{Action, Ending, Event, Input};
use super::mode::Mode;
use super::physics::{Falling, Gravity, Physics};
use super::rounds::Rounds;
use super::rules::Rules;
use super::scoring::Tally;
use super::setup::Setup;
use std::rc::Rc;

/// A game ends at these limits, which bound the time and memory that any replay can take.
pub const MAX_TIME_MS: u32 = 24 * 60 * 60 * 1000;
const MAX_INPUTS: u32 = 2_000_000;
const MAX_BLOCKS_LOCKED: u32 = 500_000;
/// Some rule files play themselves for ever, so timers run on credit that only inputs earn.
const MAX_CREDIT: u32 = 20_000;
const CREDIT_PER_INPUT: u32 = 32;

const MAX_QUILT_ROWS: usize = 400;
const MAX_WAITING_PRESSES: usize = 32;
const ON_ENTRY: [Action; 4] = [Action::Hold, Action::Cw, Action::Ccw, Action::Half];

#[derive(Clone, Copy, Debug, PartialEq)]
enum BlockState {
    Falling {
        falling: Falling,
        fall_at: u32,
        lock_at: u32,
    },
    Clearing {
        until: u32,
    },
    /// The block could not lock where it is, which the next frame finds out.
    Doomed {
        at: u32,
    },
    /// In a match, a top-out ends only the round.
    ToppedOut,
    /// The other side of the match has topped out.
    SittingOut,
    Over(Ending),
}

/// Undo needs this to take one lock back.
#[derive(Clone, Debug, PartialEq)]
struct PastTurn {
    start: GameState,
    block: Block,
    cleared: ClearedRows,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Game {
    pub setup: Rc<Setup>,
    board: Board,
    state: GameState,
    /// This was `progress` just before the block in play was dealt.
    turn_start: GameState,
    block_state: BlockState,
    now: u32,
    keys: HeldKeys,
    pad: Pad,
    /// With frames, a lock scores a little later. This has the time, and the tally then.
    due_tally: Option<(u32, Tally)>,
    garbage: Garbage,
    rounds: Rounds,
    /// These were pressed during a clear's pause, and act on the next block.
    waiting: Vec<Action>,
    history: Vec<PastTurn>,
    /// These are the latest cleared rows, oldest first.
    quilt: Vec<Row>,
    events: Vec<Event>,
    presses: u32,
    presses_at_entry: u32,
    entered_at: u32,
    last_lock_ms: u32,
    inputs: u32,
    credit: u32,
    assisted: bool,
    follows_turns: bool,
}

impl Game {
    /// The first block is in play when this returns.
    pub fn new(setup: Rc<Setup>) -> Self {
        let state = GameState::new(&setup);
        let mut game = Self {
            board: setup.board(),
            state,
            turn_start: state,
            block_state: BlockState::Clearing { until: 0 },
            now: 0,
            keys: HeldKeys::none(setup.handling),
            pad: Pad::new(setup.frames()),
            due_tally: None,
            garbage: Garbage::default(),
            rounds: Rounds::default(),
            waiting: Vec::new(),
            history: Vec::new(),
            quilt: Vec::new(),
            events: Vec::new(),
            presses: 0,
            presses_at_entry: 0,
            entered_at: 0,
            last_lock_ms: 0,
            inputs: 0,
            credit: MAX_CREDIT,
            assisted: false,
            follows_turns: false,
            setup,
        };
        game.advance(0);
        game
    }

    /// Applies an input at the game's present time. Returns whether the block or the board changed.
    pub fn input(&mut self, input: Input) -> bool {
        if !self.accepts(input) {
            return false;
        }
        self.inputs += 1;
        if !matches!(input, Input::Ruling(_)) {
            self.credit = MAX_CREDIT.min(self.credit + CREDIT_PER_INPUT);
        }
        let mut changed = false;
        match input {
            Input::Step(action) => {
                self.assisted = true;
                changed = self.act(action);
            }
            Input::Press(action) | Input::Charge(action) => {
                self.presses += 1;
                if self.tracks(action) {
                    self.keys.press(action, self.now, self.fall_ms());
                }
                if matches!(input, Input::Charge(_)) && action.repeats() {
                    self.keys.repeated(action, self.now, self.fall_ms());
                }
                changed = self.press(action);
            }
            Input::Nudge(action) => {
                self.presses += 1;
                changed = self.act(action);
            }
            Input::Release(action) => self.keys.release(action, self.now),
            Input::ReleaseAll => self.keys = HeldKeys::none(self.keys.handling),
            Input::Handling(handling) => self.keys.handling = handling,
            Input::Assist => {
                self.assisted = true;
                self.stop_following_turns();
            }
            Input::FollowTurns => self.follows_turns = true,
            Input::Turn(turn) => changed = self.take_turn(turn),
            Input::Stuck => self.end(Ending::Missed),
            Input::GiveUp => self.end(Ending::GaveUp),
            Input::Ruling(ruling) => self.obey(ruling),
        }
        if self.inputs >= MAX_INPUTS {
            self.end(Ending::Limit);
        }
        self.advance(self.now);
        changed
    }

    /// Once the game is over only undo can reach it.
    pub fn accepts(&self, input: Input) -> bool {
        match input {
            Input::Step(Action::Undo) | Input::Press(Action::Undo) if self.can_undo() => true,
            Input::Ruling(_) if self.setup.mode != Mode::Versus => false,
            _ => self.ending().is_none(),
        }
    }

    /// Whether it matters that its key stays down.
    pub fn tracks(&self, action: Action) -> bool {
        let acts_on_entry = self.keys.handling.acts_on_entry && ON_ENTRY.contains(&action);
        if self.setup.frames().is_some() { Pad::has_button(action) } else { action.repeats() || acts_on_entry }
    }

    pub fn can_undo(&self) -> bool {
        let is_final = matches!(self.ending(), Some(Ending::GaveUp | Ending::TimeUp | Ending::Limit));
        self.setup.undo && self.setup.mode != Mode::Versus && !is_final && (self.state.held || !self.history.is_empty())
    }

    pub fn forget_events(&mut self) {
        self.events.clear();
    }

    pub fn take_events(&mut self) -> Vec<Event> {
        std::mem::take(&mut self.events)
    }

    pub fn rules(&self) -> &Rules {
        &self.setup.rules
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    /// Returns the board with the cleared rows put back, in a game with undo.
    pub fn uncleared_rows(&self) -> Vec<Row> {
        let mut rows = self.board.rows().to_vec();
        for &(y, row) in self.history.iter().rev().flat_map(|past| &past.cleared) {
            rows.resize(rows.len().max(y), Row::default());
            rows.insert(y, row);
        }
        rows
    }

    pub fn quilt(&self) -> &[Row] {
        &self.quilt
    }

    pub fn state(&self) -> &GameState {
        &self.state
    }

    pub fn falling(&self) -> Option<Falling> {
        if let BlockState::Falling { falling, .. } = self.block_state { Some(falling) } else { None }
    }

    pub fn previews(&self) -> Vec<Kind> {
        self.state.upcoming(&self.setup, self.rules().previews)
    }

    pub fn ending(&self) -> Option<Ending> {
        if let BlockState::Over(ending) = self.block_state { Some(ending) } else { None }
    }

    pub fn won(&self) -> bool {
        matches!(self.ending(), Some(Ending::GoalReached | Ending::TimeUp))
    }

    /// Whether the stack has reached the top quarter of the well.
    pub fn is_in_danger(&self) -> bool {
        self.board.grid().height() >= self.rules().rows * 3 / 4
    }

    pub fn is_ranked(&self) -> bool {
        self.setup.ranked && !self.assisted
    }

    pub fn is_assisted(&self) -> bool {
        self.assisted
    }

    /// Says how many rows a game against the clock has yet to clear. In Dig only the grey ones count.
    pub fn rows_left(&self) -> Option<u32> {
        self.state.rows_left(&self.setup)
    }

    pub fn handling(&self) -> Handling {
        self.keys.handling
    }

    pub fn holds_keys(&self) -> bool {
        self.keys != HeldKeys::none(self.keys.handling)
    }

    pub fn now(&self) -> u32 {
        self.now
    }

    pub fn last_lock_ms(&self) -> u32 {
        self.last_lock_ms
    }

    pub fn repeat_charge(&self) -> u32 {
        self.pad.charge
    }

    pub fn presses(&self) -> u32 {
        self.presses
    }

    pub fn fall_ms(&self) -> u32 {
        self.rules().levels.fall_ms(self.state.tally.level)
    }

    pub fn physics(&self) -> Physics<'_> {
        let gravity = match (self.setup.gravity, self.fall_ms()) {
            (false, _) => Gravity::Off,
            (true, 0) => Gravity::Instant,
            (true, _) => Gravity::Timed,
        };
        Physics { rules: self.rules(), grid: self.board.grid(), gravity }
    }

    fn press(&mut self, action: Action) -> bool {
        match self.block_state {
            _ if self.setup.frames().is_some() && Pad::has_button(action) => {
                self.pad.tap(action);
                false
            }
            BlockState::Clearing { .. } if action != Action::Undo => {
                if self.waiting.len() < MAX_WAITING_PRESSES {
                    self.waiting.push(action);
                }
                false
            }
            // Where a dropped block can still slide, pressing drop again is how a player locks it.
            BlockState::Falling { falling, .. }
                if action == Action::Drop && falling.resting && !self.rules().lock.on_drop && self.rules().drops =>
            {
                self.act(Action::Down)
            }
            _ => self.act(action),
        }
    }

    fn end(&mut self, ending: Ending) {
        self.settle_tally();
        if self.ending().is_none() {
            self.events.push(Event::Over(ending));
        }
        self.block_state = BlockState::Over(ending);
        self.keys = HeldKeys::none(self.keys.handling);
        self.waiting.clear();
    }
}

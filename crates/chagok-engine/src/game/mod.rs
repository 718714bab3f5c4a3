//! `Game`, the state machine for one board: its fields, input handling and accessors.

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
use super::scoring::{ScoredClear, Tally};
use super::setup::Setup;
use std::rc::Rc;

/// One of three limits that end a game. Together they bound the time and memory that any replay can take.
pub const MAX_TIME_MS: u32 = 24 * 60 * 60 * 1000;
const MAX_INPUTS: u32 = 2_000_000;
const MAX_BLOCKS_LOCKED: u32 = 500_000;
/// Cap on timer credit. Each timer but a frame costs one credit, inputs earn more, and the game ends when it runs out.
/// Without this, some rule files would play themselves for ever.
const MAX_CREDIT: u32 = 20_000;
const CREDIT_PER_INPUT: u32 = 32;

const MAX_QUILT_ROWS: usize = 400;
const MAX_WAITING_PRESSES: usize = 32;
/// Actions whose held keys can act on a block as it enters.
const ON_ENTRY: [Action; 4] = [Action::Hold, Action::Cw, Action::Ccw, Action::Half];

#[derive(Clone, Copy, Debug, PartialEq)]
enum BlockState {
    Falling {
        falling: Falling,
        fall_at: u32,
        lock_at: u32,
    },
    /// Between blocks: the line clear delay or the entry delay.
    BetweenBlocks {
        until: u32,
    },
    /// The block came to rest overlapping the stack, and tops out in the next frame.
    Doomed {
        at: u32,
    },
    /// This side has topped out in a match, which ends only the round.
    ToppedOut,
    /// The other side of the match has topped out.
    SittingOut,
    Over(Ending),
}

/// What undo needs to take one lock back.
#[derive(Clone, Debug, PartialEq)]
struct PastTurn {
    start: GameState,
    block: Block,
    cleared: ClearedRows,
    lock_before: Option<ScoredClear>,
}

/// A game on one board, or one side of a match.
///
/// The game has no clock of its own. Call [`advance`](Self::advance) to move its time forward and
/// [`input`](Self::input) to act at that time. [`deadline`](Self::deadline) says when it next changes by itself. All
/// times are milliseconds since the start of the game.
#[derive(Clone, Debug, PartialEq)]
pub struct Game {
    /// The conditions that the game started from.
    pub setup: Rc<Setup>,
    board: Board,
    state: GameState,
    /// `state` as it was just before the block in play was dealt.
    turn_start: GameState,
    block_state: BlockState,
    now: u32,
    keys: HeldKeys,
    pad: Pad,
    /// A lock's pending tally and the time when it applies. Under frame-based rules, scoring lags the lock.
    due_tally: Option<(u32, Tally)>,
    garbage: Garbage,
    rounds: Rounds,
    /// Buffered presses that act on the next block, such as those made during the line clear delay.
    waiting: Vec<Action>,
    history: Vec<PastTurn>,
    /// The most recently cleared rows, oldest first.
    quilt: Vec<Row>,
    events: Vec<Event>,
    presses: u32,
    presses_at_entry: u32,
    entered_at: u32,
    last_lock_ms: u32,
    last_lock: Option<ScoredClear>,
    inputs: u32,
    credit: u32,
    assisted: bool,
    follows_turns: bool,
}

impl Game {
    /// Starts a game at time 0, with its first block in play.
    pub fn new(setup: Rc<Setup>) -> Self {
        let mut game = Self::before_first_block(setup);
        game.advance(0);
        game
    }

    /// Starts a game with its first block at this position, where it waits even if it rests. Returns `None` if the block
    /// does not fit there, or is not the first that the setup deals.
    #[doc(hidden)]
    pub fn with_block_at(setup: Rc<Setup>, block: Block) -> Option<Self> {
        let mut game = Self::before_first_block(setup);
        if game.state.take_next(&game.setup) != Some(block.kind) || !game.physics().fits(block) {
            return None;
        }
        let mut falling = game.physics().put(block);
        falling.locks = false;
        game.block_state = BlockState::Falling { falling, fall_at: game.fall_ms(), lock_at: game.fall_ms() };
        Some(game)
    }

    fn before_first_block(setup: Rc<Setup>) -> Self {
        let state = GameState::new(&setup);
        Self {
            board: setup.board(),
            state,
            turn_start: state,
            block_state: BlockState::BetweenBlocks { until: 0 },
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
            last_lock: None,
            inputs: 0,
            credit: MAX_CREDIT,
            assisted: false,
            follows_turns: false,
            setup,
        }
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
                    self.keys.schedule_repeat(action, self.now, self.fall_ms());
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

    /// Returns whether [`input`](Self::input) would take this input. A finished game takes only an undo, and only
    /// Versus takes rulings.
    pub fn accepts(&self, input: Input) -> bool {
        match input {
            Input::Step(Action::Undo) | Input::Press(Action::Undo) if self.can_undo() => true,
            Input::Ruling(_) if self.setup.mode != Mode::Versus => false,
            _ => self.ending().is_none(),
        }
    }

    /// Returns whether holding this action's key has any effect, so that its release must be reported.
    pub fn tracks(&self, action: Action) -> bool {
        let acts_on_entry = self.keys.handling.acts_on_entry && ON_ENTRY.contains(&action);
        if self.setup.frames().is_some() { Pad::has_button(action) } else { action.repeats() || acts_on_entry }
    }

    /// Returns whether undo is allowed and there is a lock or a hold to take back.
    pub fn can_undo(&self) -> bool {
        let is_final = matches!(self.ending(), Some(Ending::GaveUp | Ending::TimeUp | Ending::Limit));
        self.setup.undo
            && self.setup.mode != Mode::Versus
            && !is_final
            && (self.state.used_hold || !self.history.is_empty())
    }

    /// Discards the pending events.
    pub fn forget_events(&mut self) {
        self.events.clear();
    }

    /// Removes and returns the pending events, oldest first. Events pile up until they are taken or discarded.
    pub fn take_events(&mut self) -> Vec<Event> {
        std::mem::take(&mut self.events)
    }

    pub fn rules(&self) -> &Rules {
        &self.setup.rules
    }

    /// Returns the locked cells, without the block in play.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// Returns the board with the cleared rows put back, in a game with undo.
    pub fn rows_with_cleared(&self) -> Vec<Row> {
        let mut rows = self.board.rows().to_vec();
        for &(y, row) in self.history.iter().rev().flat_map(|past| &past.cleared) {
            rows.resize(rows.len().max(y), Row::default());
            rows.insert(y, row);
        }
        rows
    }

    /// Returns the most recently cleared rows, oldest first. About 400 are kept.
    pub fn quilt(&self) -> &[Row] {
        &self.quilt
    }

    /// Returns the score, lines, level, held block and other progress.
    pub fn state(&self) -> &GameState {
        &self.state
    }

    /// Returns the block in play, or `None` between blocks and after the end.
    pub fn falling(&self) -> Option<Falling> {
        if let BlockState::Falling { falling, .. } = self.block_state { Some(falling) } else { None }
    }

    /// Returns the next blocks, as many as the rules show.
    pub fn previews(&self) -> Vec<Kind> {
        self.state.upcoming(&self.setup, self.rules().previews)
    }

    /// Returns why the game ended, or `None` while it goes on.
    pub fn ending(&self) -> Option<Ending> {
        if let BlockState::Over(ending) = self.block_state { Some(ending) } else { None }
    }

    /// Returns whether the game ended by reaching its goal or by lasting until its time limit.
    pub fn won(&self) -> bool {
        matches!(self.ending(), Some(Ending::GoalReached | Ending::TimeUp))
    }

    /// Returns whether the stack has reached the top quarter of the board.
    pub fn is_in_danger(&self) -> bool {
        self.board.grid().height() >= self.rules().rows * 3 / 4
    }

    /// Returns whether the result may enter a rank list: the setup is ranked and the game is not assisted.
    pub fn is_ranked(&self) -> bool {
        self.setup.ranked && !self.assisted
    }

    /// Returns whether the game has had an undo, an [`Input::Step`] or an [`Input::Assist`].
    pub fn is_assisted(&self) -> bool {
        self.assisted
    }

    /// Returns the rows left to clear for the line goal, or the garbage rows left in Dig. `None` in other games.
    pub fn rows_left(&self) -> Option<u32> {
        self.state.rows_left(&self.setup)
    }

    /// Returns the current auto-repeat settings.
    pub fn handling(&self) -> Handling {
        self.keys.handling
    }

    /// Returns whether any key that the game [`tracks`](Self::tracks) is down.
    pub fn holds_keys(&self) -> bool {
        self.keys != HeldKeys::none(self.keys.handling)
    }

    /// Returns the game's current time.
    pub fn now(&self) -> u32 {
        self.now
    }

    /// Returns the time of the latest lock, or 0 before the first.
    pub fn last_lock_ms(&self) -> u32 {
        self.last_lock_ms
    }

    /// Returns what the latest lock cleared and scored, or `None` before the first.
    #[doc(hidden)]
    pub fn last_lock(&self) -> Option<ScoredClear> {
        self.last_lock
    }

    /// Returns the DAS charge in frames. Always 0 unless the game runs frame by frame.
    pub fn repeat_charge(&self) -> u32 {
        self.pad.charge
    }

    /// Returns the number of key presses so far.
    pub fn presses(&self) -> u32 {
        self.presses
    }

    /// Returns the time that a block takes to fall one row at the current level. 0 means that it lands at once.
    pub fn fall_ms(&self) -> u32 {
        self.rules().levels.fall_ms(self.state.tally.level)
    }

    /// Returns the movement rules for the current board, to try moves or find the ghost without changing the game.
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
            BlockState::BetweenBlocks { .. } if action != Action::Undo => {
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

//! The puzzle solver: a depth-first search that runs a slice at a time, so that the page stays responsive.

use super::choice::{Choice, Choices, Pick, Plan};
use super::evaluation::Afterstate;
use super::placements::{MOVES, MOVES_WITHOUT_HALF, Placement};
use super::pruning::{Supply, might_fill};
use super::shortlist::{Rated, Shortlist};
use chagok_engine::board::Grid;
use chagok_engine::game::Game;
use chagok_engine::game_state::GameState;
use chagok_engine::input::{Action, Ending};
use chagok_engine::objective::{Objective, ObjectiveProgress};
use chagok_engine::physics::{Falling, Gravity, Physics};
use chagok_engine::setup::Setup;
use std::rc::Rc;

/// Search states after which the solver gives up: a few seconds of work.
const MAX_WORK: usize = 14_000_000;
/// Search states to spend before allowing half turns. Solutions without them are easier to follow.
const WORK_WITHOUT_HALF_TURNS: usize = 2_000_000;
/// Depth limit, in blocks. A search that hits it reports `GaveUp` rather than `Unsolvable`.
const MAX_DEPTH: usize = 100;
const REMEMBERED_POSITIONS: usize = 1 << 16;
/// Cost of evaluating one placement, in search states.
const WORK_PER_PLACEMENT: usize = 4;

#[derive(Clone, Debug, PartialEq)]
pub enum SolveResult {
    Solved(Vec<Plan>),
    Unsolvable,
    GaveUp,
}

#[derive(Clone, Copy)]
struct Position {
    grid: Grid,
    state: GameState,
    falling: Falling,
}

impl Position {
    /// Returns a hash that is the same for positions that are equivalent for the rest of the puzzle.
    fn hash(&self) -> u64 {
        const GOLDEN_RATIO: u64 = 0x9E37_79B9_7F4A_7C15;
        let ObjectiveProgress { goals_met, lines, rows_gone, .. } = self.state.achieved;
        let hold = self.state.hold.map_or(0, |kind| u32::from(kind) + 1);
        let in_play = self.falling.block.kind.into();
        let facts = [self.state.tally.blocks, goals_met as u32, lines, rows_gone as u32, hold, in_play];
        let mut hash = 1u64;
        for &word in self.grid.rows().iter().chain(&facts) {
            hash = (hash.rotate_left(29) ^ u64::from(word)).wrapping_mul(GOLDEN_RATIO);
        }
        hash
    }
}

/// A stack frame of the search: one position on the current path.
struct StackFrame {
    grid: Grid,
    choices: Choices,
    /// Placements not yet tried, most promising first.
    untried: std::vec::IntoIter<Rated<Pick>>,
    /// The placement that the current path follows.
    trying: Option<Pick>,
}

/// The puzzle's state after one placement.
struct Placed {
    afterstate: Afterstate,
    state: GameState,
    wins: bool,
}

/// The result of evaluating every placement of one position.
struct Appraisal {
    winner: Option<Pick>,
    promising: Shortlist<Pick>,
    work: usize,
}

pub struct Solver {
    setup: Rc<Setup>,
    gravity: Gravity,
    moves: &'static [Action],
    start: Option<Position>,
    path: Vec<StackFrame>,
    /// Transposition table: the hashes of searched positions. A new hash overwrites whatever is in its slot.
    searched: Vec<u64>,
    states_searched: usize,
    was_cut_short: bool,
    is_solved: bool,
}

impl Solver {
    pub fn new(game: &Game) -> Self {
        let start =
            game.falling().map(|falling| Position { grid: *game.board().grid(), state: *game.state(), falling });
        let mut solver = Self {
            setup: game.setup.clone(),
            gravity: game.physics().gravity,
            moves: &[],
            start,
            path: Vec::new(),
            searched: Vec::new(),
            states_searched: 0,
            was_cut_short: false,
            is_solved: false,
        };
        solver.begin(&MOVES_WITHOUT_HALF);
        solver
    }

    pub fn states_searched(&self) -> usize {
        self.states_searched
    }

    /// Searches about this many states. `None` means that there is more to do.
    pub fn work(&mut self, states: usize) -> Option<SolveResult> {
        let stop = self.states_searched + states;
        while !self.is_solved {
            if self.needs_half_turns() {
                self.begin(&MOVES);
            } else if self.path.is_empty() {
                return Some(if self.was_cut_short { SolveResult::GaveUp } else { SolveResult::Unsolvable });
            } else if self.states_searched < stop {
                self.try_next_placement();
            } else if self.states_searched < MAX_WORK {
                return None;
            } else {
                return Some(SolveResult::GaveUp);
            }
        }
        Some(SolveResult::Solved(self.plans()))
    }

    /// Starts the search afresh with these moves.
    fn begin(&mut self, moves: &'static [Action]) {
        self.moves = moves;
        self.path.clear();
        self.searched = vec![0; REMEMBERED_POSITIONS];
        if let Some(start) = self.start {
            self.descend_to(start);
        }
    }

    fn needs_half_turns(&self) -> bool {
        let is_stuck = self.path.is_empty() || self.states_searched > WORK_WITHOUT_HALF_TURNS;
        is_stuck && self.setup.rules.half_turn && self.moves != MOVES
    }

    /// Goes one placement deeper, or one back if the last position has none left.
    fn try_next_placement(&mut self) {
        self.states_searched += 1;
        let Some(frame) = self.path.last_mut() else { return };
        frame.trying = frame.untried.next().map(|next| next.item);
        if frame.trying.is_none() {
            self.path.pop();
        } else if let Some(position) = self.next_position()
            && self.remember(&position)
        {
            self.descend_to(position);
        }
    }

    /// Returns where the placement that is being tried leads, unless no block enters after it.
    fn next_position(&self) -> Option<Position> {
        let frame = self.path.last()?;
        let pick = frame.trying?;
        let Placed { afterstate, mut state, .. } =
            self.place(&frame.grid, frame.choices.choice(pick), frame.choices.placement(pick));
        let kind = state.take_next(&self.setup)?;
        let falling = self.physics(&afterstate.grid).enter(kind)?;
        Some(Position { grid: afterstate.grid, state, falling })
    }

    /// Adds a position to the transposition table, and returns whether it is new.
    fn remember(&mut self, position: &Position) -> bool {
        let hash = position.hash();
        // The high bits of a multiplicative hash are the better mixed.
        let slot = &mut self.searched[(hash >> 32) as usize % REMEMBERED_POSITIONS];
        let is_new = *slot != hash;
        *slot = hash;
        is_new
    }

    fn descend_to(&mut self, position: Position) {
        if self.path.len() == MAX_DEPTH {
            self.was_cut_short = true;
            return;
        }
        let Position { grid, state, falling } = position;
        let choices = Choices::new(self.physics(&grid), &self.setup, falling, state, self.moves);
        let mut appraisal = Appraisal { winner: None, promising: Shortlist::unlimited(), work: 0 };
        for choice in choices.all() {
            appraisal.work += choice.search.work();
            self.appraise(&grid, choice, &mut appraisal);
        }
        self.states_searched += appraisal.work;
        self.is_solved = appraisal.winner.is_some();
        let untried = appraisal.promising.into_entries().into_iter();
        self.path.push(StackFrame { grid, choices, untried, trying: appraisal.winner });
    }

    fn appraise(&self, grid: &Grid, choice: &Choice, appraisal: &mut Appraisal) {
        let Some(objective) = &self.setup.objective else { return };
        let physics = self.physics(grid);
        let supply = Supply::of(&self.setup, &choice.state);
        for (pick, placement) in choice.picks() {
            let block = placement.block;
            if !objective.allows(choice.state.achieved, physics.rules.footprint(block), block.kind) {
                continue;
            }
            appraisal.work += WORK_PER_PLACEMENT;
            if physics.tops_out(block) {
                continue;
            }
            let placed = self.place(grid, choice, placement);
            if placed.wins {
                appraisal.winner.get_or_insert(pick);
            } else if self.might_win(objective, &supply, &placed) {
                appraisal.promising.offer(placed.afterstate.worth(), pick);
            }
        }
    }

    fn might_win(&self, objective: &Objective, supply: &Supply, placed: &Placed) -> bool {
        let achieved = placed.state.achieved;
        let grid = &placed.afterstate.grid;
        supply.might_reach(objective.goal(achieved), achieved, grid)
            && objective.ceiling(achieved).is_none_or(|rows| might_fill(grid, rows, self.setup.rules.common_size()))
    }

    fn place(&self, grid: &Grid, choice: &Choice, placement: Placement) -> Placed {
        let rules = &self.setup.rules;
        let Placement { block, spin, .. } = placement;
        let afterstate = Afterstate::of(self.physics(grid), block);
        let mut state = choice.state;
        let clear = state.tally.lock(rules, afterstate.rows_cleared(), spin, afterstate.grid.height() == 0);
        let mut ending = None;
        if let Some(objective) = &self.setup.objective {
            ending =
                objective.judge(&mut state.achieved, rules.footprint(block), block.kind, afterstate.cleared, clear);
        }
        Placed { afterstate, state, wins: ending == Some(Ending::GoalReached) }
    }

    fn plans(&self) -> Vec<Plan> {
        let plan = |frame: &StackFrame| Some(frame.choices.plainest_plan(self.physics(&frame.grid), frame.trying?));
        self.path.iter().filter_map(plan).collect()
    }

    fn physics<'a>(&'a self, grid: &'a Grid) -> Physics<'a> {
        Physics { rules: &self.setup.rules, grid, gravity: self.gravity }
    }
}

//! A beam search through the previews and hold, one block deeper at each step. It sees only what a player sees.

use super::all_clear::{self, BLOCK_SIZE};
use super::choice::{Choices, Plan};
use super::columns::{Columns, TALLEST, WIDEST};
use super::placements::MOVES;
use super::shortlist::Shortlist;
use super::strategy::{Prospects, Strategy, Weights};
use super::variation::{Tucks, Variation};
use chagok_engine::block::{Block, Kind};
use chagok_engine::board::Grid;
use chagok_engine::game::Game;
use chagok_engine::game_state::GameState;
use chagok_engine::physics::{Gravity, Physics};
use chagok_engine::rules::Rules;
use chagok_engine::scoring::Spin;
use std::ops::RangeInclusive;
use std::rc::Rc;

const MIN_PREVIEWS: usize = 2;
const SUITED_COLUMNS: RangeInclusive<i32> = 8..=WIDEST as i32;
const SUITED_ROWS: RangeInclusive<i32> = 16..=TALLEST - BLOCK_SIZE;
/// Approximate minimum branching factor, used to size the beam.
const MIN_CHILDREN: usize = 28;
/// Percent taken off a reward for each block of depth, so that the bot does not put it off for ever.
const DISCOUNT: i32 = 3;
/// Most rows of waiting garbage that the evaluation takes into account.
const MAX_INCOMING: u32 = 8;

pub struct Thinker {
    rules: Rc<Rules>,
    weights: Weights,
    incoming: i32,
    grid: Grid,
    gravity: Gravity,
    previews: Vec<Kind>,
    choices: Choices,
    /// The best variations at the current depth. Never empty.
    beam: Shortlist<Variation>,
    tucks: Tucks,
    depth: usize,
    deepest: usize,
    /// Remaining budget. A node is one evaluated placement.
    pub nodes_left: usize,
}

impl Thinker {
    /// Returns whether the beam search can handle this game. With few previews, frame-based rules, or an unusual board
    /// or block size, the bot can only play to survive.
    pub fn suits(rules: &Rules, grid: &Grid) -> bool {
        rules.previews >= MIN_PREVIEWS
            && rules.common_size() == BLOCK_SIZE as usize
            && SUITED_COLUMNS.contains(&rules.columns)
            && SUITED_ROWS.contains(&rules.rows)
            && grid.height() < rules.rows
            && rules.frames.is_none()
    }

    /// Starts a search with a budget of `nodes`. Returns `None` if no block is in play, `suits` is false, or every
    /// placement is too high.
    pub fn new(game: &Game, weights: &Weights, nodes: usize) -> Option<Self> {
        let falling = game.falling()?;
        let physics = game.physics();
        if !Self::suits(physics.rules, physics.grid) {
            return None;
        }
        let state = game.state();
        let previews = game.previews();
        // Holding into an empty hold uses up one preview.
        let has_empty_hold = physics.rules.hold && state.hold.is_none();
        let deepest = if has_empty_hold { previews.len().saturating_sub(1) } else { previews.len() };
        let mut thinker = Self {
            rules: game.setup.rules.clone(),
            weights: *weights,
            incoming: game.incoming_rows().min(MAX_INCOMING) as i32,
            grid: *physics.grid,
            gravity: physics.gravity,
            previews,
            choices: Choices::new(physics, &game.setup, falling, *state, &MOVES),
            beam: Shortlist::unlimited(),
            tucks: Tucks::Spinners,
            depth: 0,
            deepest,
            nodes_left: nodes,
        };
        thinker.beam = thinker.first_variations(state);
        let variations = thinker.beam.entries().len();
        thinker.nodes_left = nodes.saturating_sub(variations);
        (variations > 0).then_some(thinker)
    }

    /// Keeps only the variations that begin with this block's cells, and from then on searches tucks for every block.
    /// Returns `None` if there is no such variation. Must be called before the first step.
    pub fn beginning_with(mut self, block: Block) -> Option<Self> {
        let cells = self.rules.footprint(block);
        self.beam.retain(|variation| self.rules.footprint(self.choices.placement(variation.first).block) == cells);
        self.tucks = Tucks::All;
        (!self.beam.entries().is_empty()).then_some(self)
    }

    pub fn best_worth(&self) -> i32 {
        self.beam.entries()[0].worth
    }

    /// Looks one block deeper, and returns whether there is more to do.
    pub fn step(&mut self) -> bool {
        if self.depth == self.deepest {
            return false;
        }
        // Each depth that is left gets an equal share of the nodes.
        let share = self.nodes_left / (self.deepest - self.depth);
        let mut next_beam = Shortlist::of_best(share / MIN_CHILDREN + 1);
        let mut nodes = 0;
        self.depth += 1;
        for parent in self.beam.entries() {
            if nodes > 0 && nodes + 2 * MIN_CHILDREN > share {
                break;
            }
            parent.item.branch(&self.rules, &self.previews, self.tucks, &mut |variation, block, spin| {
                nodes += 1;
                self.consider(variation, block, spin, &mut next_beam);
            });
        }
        self.nodes_left = self.nodes_left.saturating_sub(nodes);
        if next_beam.entries().is_empty() {
            self.depth = self.deepest;
        } else {
            self.beam = next_beam;
        }
        self.depth < self.deepest
    }

    /// Searches the visible blocks for an all clear, and returns whether it found one. Finding one ends the beam
    /// search. Must be called before the first step.
    pub fn look_for_all_clear(&mut self) -> bool {
        if self.rules.attack.all_clear > 0
            && let Some(found) = all_clear::find(&self.rules, &self.previews, &self.grid, self.beam.entries())
        {
            self.beam = Shortlist::of_best(1);
            self.beam.offer(found.worth, found.item);
            self.depth = self.deepest;
            return true;
        }
        false
    }

    /// Returns the plan of the best variation so far, or of the one this many places after it.
    pub fn plan(&self, rank: usize) -> Plan {
        let variations = self.beam.entries();
        let variation = &variations[rank.min(variations.len() - 1)].item;
        let physics = Physics { rules: &self.rules, grid: &self.grid, gravity: self.gravity };
        self.choices.plan(physics, variation.first)
    }

    /// Builds the first beam with the exact search, since one of these placements will be played and needs a path.
    fn first_variations(&self, state: &GameState) -> Shortlist<Variation> {
        let board = Columns::of(&self.grid);
        let mut beam = Shortlist::unlimited();
        for choice in self.choices.all() {
            let previews_used = if choice.uses_hold && state.hold.is_none() { 1 } else { 0 };
            for (first, placement) in choice.picks() {
                let variation = Variation {
                    first,
                    board,
                    hold: choice.state.hold,
                    previews_used,
                    is_back_to_back_ready: state.tally.back_to_back_length > 0,
                    combo_length: state.tally.combo_length,
                    rewards: 0,
                };
                self.consider(variation, placement.block, placement.spin, &mut beam);
            }
        }
        beam
    }

    /// Adds a placement to a variation, and offers the result to the beam.
    fn consider(&self, mut variation: Variation, block: Block, spin: Spin, beam: &mut Shortlist<Variation>) {
        let rules = &*self.rules;
        if rules.footprint(block).top() >= rules.rows {
            return;
        }
        let strategy = Strategy { rules, weights: &self.weights, incoming: self.incoming };
        let was_back_to_back_ready = variation.is_back_to_back_ready;
        let clear = variation.place(rules, block, spin);
        let reward = strategy.reward(clear, rules.block(block.kind).spins, was_back_to_back_ready);
        variation.rewards += reward * (100 - DISCOUNT * self.depth as i32) / 100;
        let worth = variation.rewards + strategy.worth(variation.board, self.prospects(&variation));
        if !beam.has_room_for(worth) {
            return;
        }
        // Skip transpositions: the same position reached by placing blocks in another order.
        let is_known = beam.tied_at(worth).any(|other| other.board == variation.board && other.hold == variation.hold);
        if !is_known {
            beam.offer(worth, variation);
        }
    }

    fn prospects(&self, variation: &Variation) -> Prospects {
        let holds_spinner = variation.hold.is_some_and(|kind| self.rules.block(kind).spins);
        // Where spins send more than plain clears, it pays to count on one spinner from the queue.
        let spins_pay = self.rules.attack.spins != self.rules.attack.clears;
        let spinners = u32::from(spins_pay) + u32::from(holds_spinner);
        Prospects { is_back_to_back_ready: variation.is_back_to_back_ready, holds_spinner, spinners }
    }
}

//! A beam search through the previews and hold, one block deeper at each step. It sees only what a player does.

use super::choice::{Choice, Plan};
use super::columns::{Columns, TALLEST, WIDEST, height};
use super::keep_best;
use super::placements::MOVES;
use super::strategy::{Strategy, Weights};
use crate::engine::block::{Block, Kind};
use crate::engine::board::Grid;
use crate::engine::game::Game;
use crate::engine::physics::{Gravity, Physics};
use crate::engine::rules::Rules;
use crate::engine::scoring::{Clear, Spin};
use std::rc::Rc;

/// A line has at least about this many ways to go on.
const FEWEST_CHILDREN: usize = 28;
/// A reward counts this many percent less for each block that it is away, so that none is put off for ever.
const DISCOUNT: i32 = 3;
const ALL_CLEAR_ROWS: i32 = 4;
const LINES_FOR_ALL_CLEAR: usize = 400;

/// Some placements in a row, and where they lead.
#[derive(Clone, Copy)]
struct Line {
    board: Columns,
    hold: Option<Kind>,
    /// How many of the previews it has used.
    taken: usize,
    has_chain: bool,
    run: u32,
    rewards: i32,
    /// Its first placement: the choice, and the place in it.
    first: (u8, u16),
}

pub struct Thinker {
    rules: Rc<Rules>,
    weights: Weights,
    incoming: i32,
    grid: Grid,
    gravity: Gravity,
    previews: Vec<Kind>,
    choices: Vec<Choice>,
    /// Best first.
    beam: Vec<(i32, Line)>,
    depth: usize,
    deepest: usize,
    /// A node is one placement evaluated.
    pub nodes_left: usize,
}

impl Thinker {
    /// With little to see ahead, or an unusual board or block, surviving is all that a bot can do.
    pub fn suits(rules: &Rules, grid: &Grid) -> bool {
        rules.previews >= 2
            && rules.common_size() == 4
            && (8..=WIDEST as i32).contains(&rules.columns)
            && (16..TALLEST - 3).contains(&rules.rows)
            && grid.height() < rules.rows
            && rules.frames.is_none()
    }

    /// `None` when no block is in play, or the game does not suit.
    pub fn new(game: &Game, weights: &Weights, nodes: usize) -> Option<Self> {
        let (physics, progress, rules) = (game.physics(), *game.progress(), &game.setup.rules);
        let falling = game.falling().filter(|_| Self::suits(rules, physics.grid))?;
        let (choices, previews) = (Choice::all(physics, &game.setup, falling, progress, &MOVES), game.previews());
        let mut thinker = Self {
            rules: rules.clone(),
            weights: *weights,
            incoming: game.incoming_rows().min(8) as i32,
            grid: *physics.grid,
            gravity: physics.gravity,
            deepest: previews.len().saturating_sub(usize::from(rules.hold && progress.hold.is_none())),
            previews,
            choices: Vec::new(),
            beam: Vec::new(),
            depth: 0,
            nodes_left: nodes,
        };
        let (board, tally, mut beam) = (Columns::of(physics.grid), progress.tally, Vec::new());
        for (index, choice) in (0..).zip(&choices) {
            let (hold, taken) = (choice.progress.hold, usize::from(index > 0 && progress.hold.is_none()));
            for (place, placement) in (0..).zip(&choice.search.placements) {
                let start = Line {
                    board,
                    hold,
                    taken,
                    has_chain: tally.chain > 0,
                    run: tally.run,
                    rewards: 0,
                    first: (index, place),
                };
                thinker.consider(start, placement.block, placement.spin, &mut beam, usize::MAX);
            }
        }
        thinker.nodes_left = nodes.saturating_sub(beam.len());
        (thinker.choices, thinker.beam) = (choices, beam);
        Some(thinker).filter(|thinker| !thinker.beam.is_empty())
    }

    /// Returns whether there is more to do.
    pub fn step(&mut self) -> bool {
        if self.depth == self.deepest {
            return false;
        }
        let share = self.nodes_left / (self.deepest - self.depth);
        let (mut next, mut nodes) = (Vec::new(), 0);
        self.depth += 1;
        for (_, line) in &self.beam {
            if nodes + 2 * FEWEST_CHILDREN > share && nodes > 0 {
                break;
            }
            self.go_on(line, false, &mut |line, block, spin| {
                nodes += 1;
                self.consider(line, block, spin, &mut next, share / FEWEST_CHILDREN + 1);
            });
        }
        self.nodes_left = self.nodes_left.saturating_sub(nodes);
        if next.is_empty() {
            self.depth = self.deepest;
        } else {
            self.beam = next;
        }
        self.depth < self.deepest
    }

    /// Before the first step. A beam would drop the ugly boards on the way, so this tries every tight fit.
    pub fn look_for_all_clear(&mut self) {
        let (cells, columns) =
            (self.grid.rows().iter().map(|row| row.count_ones() as i32).sum::<i32>(), self.rules.columns);
        let mut tries = LINES_FOR_ALL_CLEAR;
        for rows in self.grid.height().max(1)..=ALL_CLEAR_ROWS {
            let missing = rows * columns - cells;
            if self.rules.attack.all_clear == 0 || missing % 4 != 0 || missing / 4 > self.previews.len() as i32 + 1 {
                continue;
            }
            if let Some(&found) = self.beam.iter().find(|(_, line)| self.empties(line, missing - 4, &mut tries)) {
                (self.beam, self.depth) = (vec![found], self.deepest);
                return;
            }
        }
    }

    /// The best so far, or the one this many places after it.
    pub fn plan(&self, rank: usize) -> Plan {
        let (choice, place) = self.beam[rank.min(self.beam.len() - 1)].1.first;
        self.choices[usize::from(choice)]
            .plan(Physics { rules: &self.rules, grid: &self.grid, gravity: self.gravity }, place.into())
    }

    /// Whether this many more cells can make an all clear of the line.
    fn empties(&self, line: &Line, missing: i32, tries: &mut usize) -> bool {
        let bits = &line.board.bits[..line.board.width];
        let rows = (bits.iter().map(|column| column.count_ones() as i32).sum::<i32>() + missing) / self.rules.columns;
        let (full, mut empty) = ((1 << rows) - 1, 0);
        // Each part that the stack walls off must take whole blocks.
        let can_be_filled = bits.windows(2).all(|pair| {
            empty += (full & !pair[0]).count_ones();
            pair[0] | pair[1] != full || empty % 4 == 0
        });
        let mut is_found = rows == 0;
        if missing > 0 && height(line.board.rows()) <= rows && can_be_filled && *tries > 0 {
            *tries -= 1;
            self.go_on(line, true, &mut |mut next, block, _| {
                if !is_found && self.rules.footprint(block).top() < rows {
                    next.board.place(&self.rules, block);
                    is_found = self.empties(&next, missing - 4, tries);
                }
            });
        }
        is_found
    }

    /// Gives each next placement, with the line as it is once that block has been taken.
    fn go_on(&self, line: &Line, all_tuck: bool, found: &mut dyn FnMut(Line, Block, Spin)) {
        let (next, after) = (self.previews.get(line.taken).copied(), self.previews.get(line.taken + 1).copied());
        let swapped = line.hold.or(after).filter(|&kind| self.rules.hold && Some(kind) != next);
        for (kind, hold, taken) in [(next, line.hold, 1), (swapped, next, 1 + usize::from(line.hold.is_none()))] {
            let Some(kind) = kind else { continue };
            let (line, tucks) =
                (Line { hold, taken: line.taken + taken, ..*line }, all_tuck || self.rules.block(kind).spins);
            line.board.resting_places(&self.rules, kind, tucks, &mut |block, spin| found(line, block, spin));
        }
    }

    fn consider(&self, mut line: Line, block: Block, spin: Spin, beam: &mut Vec<(i32, Line)>, most: usize) {
        let (rules, had_chain) = (&*self.rules, line.has_chain);
        if rules.footprint(block).top() >= rules.rows {
            return;
        }
        let rows = line.board.place(rules, block);
        let mut clear = Clear { rows, spin, ..Clear::default() };
        if rows > 0 {
            line.has_chain = rows >= rules.scoring.difficult_rows || spin != Spin::None;
            (clear.back_to_back, clear.combo, clear.all_clear) =
                (had_chain && line.has_chain, line.run, line.board.rows() == 0);
        }
        line.run = if rows > 0 { line.run + 1 } else { 0 };
        let strategy = Strategy { rules, weights: &self.weights, incoming: self.incoming };
        line.rewards += strategy.reward(clear, rules.block(block.kind).spins, had_chain)
            * (100 - DISCOUNT * self.depth as i32)
            / 100;
        let holds_spinner = line.hold.is_some_and(|kind| rules.block(kind).spins);
        let spinners = u32::from(rules.attack.spins != rules.attack.clears) + u32::from(holds_spinner);
        let worth = line.rewards + strategy.worth(line.board, line.has_chain, holds_spinner, spinners);
        if beam.len() < most || beam.last().is_some_and(|(least, _)| worth > *least) {
            // The same blocks in another order are the same line.
            let equals = &beam[beam.partition_point(|(other, _)| *other > worth)..];
            let is_same = |(_, other): &(i32, Line)| other.board == line.board && other.hold == line.hold;
            if !equals.iter().take_while(|(other, _)| *other == worth).any(is_same) {
                keep_best(beam, worth, line, most);
            }
        }
    }
}

//! A game without gravity, played one step at a time. Each step reports the kicks that it tried and what it scored.

use crate::sum::{Term, terms_of};
use crate::tests_of_fit::{Test, Tests};
use chagok_base::named::Named;
use chagok_base::sentence::Result;
use chagok_engine::block::{Kind, Point};
use chagok_engine::board::row_set;
use chagok_engine::input::{Action, Event, Input, Lock};
use chagok_engine::scoring::ScoredClear;
use chagok_engine::{Ending, Game};
use chagok_page::state::{BlockInPlay, LockState, written_rows};
use serde::Serialize;

#[derive(Clone)]
pub struct Sandbox {
    game: Game,
    /// The number of kicks that the latest step did not need.
    untried: usize,
    /// The lock that the latest step made.
    lock: Option<Box<Lock>>,
}

#[derive(Debug, Serialize)]
pub struct Step {
    action: &'static str,
    changed: bool,
    lock: Option<LockState>,
    tests: Vec<Test>,
}

#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct State {
    phase: &'static str,
    board: Vec<String>,
    block: Option<BlockInPlay>,
    next: Vec<char>,
    hold: Option<char>,
    score: i64,
    lines: u32,
    level: u32,
    blocks: u32,
    last_lock: Option<LockState>,
}

/// What a figure shows beyond the state and the step.
#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Workings {
    ghost: Vec<Point>,
    /// The block's centre of rotation, in half cells.
    doubled_pivot: Option<Point>,
    /// The number of kicks that the latest step did not need.
    untried: usize,
    /// The terms of the latest step's lock.
    sum: Vec<Term>,
    /// Points that the block of that lock earned by dropping.
    drop_points: u32,
    /// The board with that block in it, before any rows were cleared.
    locked_board: Option<Vec<String>>,
    is_topped_out: bool,
}

pub fn read_action(name: &str) -> Result<Action> {
    Action::parse(name).ok_or_else(|| sentence!("error.action", name, Action::NAMES.join(", ")))
}

impl Step {
    pub fn idle(action: Action) -> Self {
        Self { action: action.name(), changed: false, lock: None, tests: Vec::new() }
    }
}

impl Sandbox {
    pub fn new(mut game: Game) -> Self {
        game.forget_events();
        Self { game, untried: 0, lock: None }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn act(&mut self, action: Action) -> Step {
        let physics = self.game.physics();
        let tests = self.game.falling().map(|falling| Tests::of(physics, falling.block, action)).unwrap_or_default();
        let changed = self.game.input(Input::Step(action));
        self.untried = tests.untried;
        // Under some rules the next block may land as it enters. The first lock is that of the block that was moved.
        self.lock = self.game.take_events().into_iter().find_map(|event| match event {
            Event::Locked(lock) => Some(lock),
            _ => None,
        });
        Step { action: action.name(), changed, lock: self.lock.as_deref().map(lock_state), tests: tests.tried }
    }

    pub fn state(&self) -> State {
        let (game, rules) = (&self.game, self.game.rules());
        let name = |kind: Kind| rules.block(kind).name;
        let tally = game.state().tally;
        State {
            phase: if game.ending().is_some() { "over" } else { "playing" },
            board: written_rows(game.board().rows(), rules),
            block: game.falling().map(|falling| BlockInPlay::of(falling.block, rules)),
            next: game.previews().into_iter().map(name).collect(),
            hold: game.state().hold.map(name),
            score: tally.score,
            lines: tally.lines,
            level: tally.level,
            blocks: tally.blocks,
            last_lock: game.last_lock().map(LockState::of),
        }
    }

    pub fn workings(&self) -> Workings {
        let (game, rules) = (&self.game, self.game.rules());
        let block = game.falling().map(|falling| falling.block);
        let lock = self.lock.as_deref();
        Workings {
            ghost: block.iter().flat_map(|&block| rules.footprint(game.physics().landing(block)).cells()).collect(),
            doubled_pivot: block.and_then(|block| {
                let (x, y) = rules.block(block.kind).doubled_centre?;
                Some((2 * block.x + x, 2 * block.y + y))
            }),
            untried: self.untried,
            sum: lock.map(|lock| terms_of(lock, rules)).unwrap_or_default(),
            drop_points: lock.map_or(0, |lock| lock.turn.points),
            locked_board: lock.map(|lock| {
                let mut board = lock.before.clone();
                board.place(rules.footprint(lock.block), lock.block.kind, 0);
                written_rows(board.rows(), rules)
            }),
            is_topped_out: game.ending().is_some_and(|ending| ending != Ending::OutOfBlocks),
        }
    }
}

fn lock_state(lock: &Lock) -> LockState {
    LockState::of(ScoredClear { rows: row_set(&lock.cleared), clear: lock.clear, points: lock.points })
}

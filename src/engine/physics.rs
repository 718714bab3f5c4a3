//! How one block moves, turns and comes to lock. The game and the bot's search share it.

use super::block::{Block, Kind};
use super::board::Grid;
use super::input::Action;
use super::rules::{LockWhen, Rules, TopOut};
use super::scoring::Spin;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gravity {
    Off,
    Timed,
    /// The block is always on the floor.
    Instant,
    /// For a search: the block falls a row in this many frames, also while it is being moved.
    Frames(u32),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Falling {
    pub block: Block,
    /// What locking here would count as.
    pub spin: Spin,
    pub resting: bool,
    /// The block locks where it is now.
    pub locks: bool,
    lowest_row: i32,
    resets_used: u32,
}

#[derive(Clone, Copy)]
pub struct Physics<'a> {
    pub rules: &'a Rules,
    pub grid: &'a Grid,
    pub gravity: Gravity,
}

/// The test of a quarter turn that makes any spin a full one.
pub const FULL_SPIN_TEST: usize = 4;

impl Physics<'_> {
    pub fn fits(&self, block: Block) -> bool {
        self.grid.fits(self.rules.footprint(block))
    }

    /// Where the block would land.
    pub fn landing(&self, block: Block) -> Block {
        let open_air = self.rules.footprint(block).bottom - self.grid.height();
        let mut block = block.moved(0, -open_air.max(0));
        while self.fits(block.moved(0, -1)) {
            block.y -= 1;
        }
        block
    }

    /// `None` when the place of entry is taken.
    pub fn enter(&self, kind: Kind) -> Option<Falling> {
        let is_inside = |block| Grid::new(self.grid.columns).fits(self.rules.footprint(block));
        let may_enter = |&block: &Block| self.fits(block) || self.rules.top_out == TopOut::Overlap && is_inside(block);
        let entry = Some(self.rules.entry(kind)).filter(may_enter)?;
        let lower = entry.moved(0, -1);
        Some(self.put(if self.rules.steps_in && self.fits(lower) { lower } else { entry }))
    }

    /// A block that has made no move yet.
    pub fn put(&self, block: Block) -> Falling {
        let fresh =
            Falling { block, spin: Spin::None, resting: false, locks: false, lowest_row: i32::MAX, resets_used: 0 };
        self.arrive(fresh, block, Spin::None)
    }

    /// `None` when the action changes nothing.
    pub fn step(&self, from: Falling, action: Action) -> Option<Falling> {
        match action {
            Action::Left => self.shift(from, -1),
            Action::Right => self.shift(from, 1),
            Action::Cw => self.turn(from, 1),
            Action::Half if self.rules.half_turn => self.turn(from, 2),
            Action::Ccw => self.turn(from, 3),
            Action::Down | Action::Fall if !from.resting => Some(self.lower(from, 1)),
            Action::Down | Action::Fall if self.rules.lock.when == LockWhen::Pushed => {
                Some(Falling { locks: true, ..from })
            }
            Action::Drop if !self.rules.drops => None,
            Action::Drop if from.resting => self.rules.lock.on_drop.then_some(Falling { locks: true, ..from }),
            Action::Drop => {
                let landed = self.arrive(from, self.landing(from.block), Spin::None);
                Some(Falling { locks: landed.locks || self.rules.lock.on_drop, ..landed })
            }
            _ => None,
        }
    }

    /// The caller knows that these rows are free.
    pub fn lower(&self, from: Falling, rows: i32) -> Falling {
        self.arrive(from, from.block.moved(0, -rows), Spin::None)
    }

    pub fn tops_out(&self, block: Block) -> bool {
        let footprint = self.rules.footprint(block);
        match self.rules.top_out {
            TopOut::TopRow => footprint.top() >= self.rules.rows - 1,
            TopOut::Above => footprint.bottom >= self.rules.rows,
            TopOut::Overlap => !self.fits(block),
        }
    }

    fn shift(&self, from: Falling, dx: i32) -> Option<Falling> {
        let block = from.block.moved(dx, 0);
        self.fits(block).then(|| self.arrive(from, block, Spin::None))
    }

    fn turn(&self, from: Falling, quarters: u8) -> Option<Falling> {
        let rules = self.rules.block(from.block.kind);
        if !rules.turns {
            return None;
        }
        let turned = Block { orientation: (from.block.orientation + quarters) % 4, ..from.block };
        let kicks = &rules.kicks[usize::from(from.block.orientation * 4 + turned.orientation)];
        for test in 0..=kicks.len() {
            let (dx, dy) = if test == 0 { (0, 0) } else { kicks[test - 1] };
            let block = turned.moved(dx, dy);
            if self.fits(block) {
                let always_full = quarters != 2 && test == FULL_SPIN_TEST;
                let spin = if rules.spins {
                    spin_at(block, always_full, &|x, y| self.grid.is_filled(x, y))
                } else {
                    Spin::None
                };
                return Some(self.arrive(from, block, spin));
            }
        }
        None
    }

    fn arrive(&self, from: Falling, mut block: Block, mut spin: Spin) -> Falling {
        let mut resting = !self.fits(block.moved(0, -1));
        if self.gravity == Gravity::Instant && !resting {
            (block, spin, resting) = (self.landing(block), Spin::None, true);
        }
        let row = self.rules.footprint(block).bottom;
        let used_before = if row < from.lowest_row { 0 } else { from.resets_used };
        let resets_used = used_before + u32::from(from.resting && row >= from.lowest_row);
        let locks = match self.rules.lock.when {
            LockWhen::Pushed => false,
            LockWhen::Landed => resting,
            LockWhen::Delay => {
                let none_left = used_before >= self.rules.lock.resets && row >= from.lowest_row;
                resting && none_left && self.gravity != Gravity::Off
            }
        };
        Falling { block, spin, resting, locks, lowest_row: row.min(from.lowest_row), resets_used }
    }
}

/// What a turn to this place counts as.
pub fn spin_at(block: Block, always_full: bool, is_filled: &dyn Fn(i32, i32) -> bool) -> Spin {
    // Clockwise from the top left, so orientation n points between corners n and n + 1.
    let corners = [(0, 2), (2, 2), (2, 0), (0, 0)];
    let filled = |index: usize| is_filled(block.x + corners[index % 4].0, block.y + corners[index % 4].1);
    let front = usize::from(block.orientation);
    if (0..4).filter(|&index| filled(index)).count() < 3 {
        Spin::None
    } else if always_full || filled(front) && filled(front + 1) {
        Spin::Full
    } else {
        Spin::Mini
    }
}

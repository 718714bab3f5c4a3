//! Movement, rotation, kicks and locking of a single block. Shared by the game and the bot's search.

use super::action::Action;
use super::block::{Block, Kind, Point};
use super::board::Grid;
use super::rules::{LockWhen, Rules, TopOut};
use super::scoring::Spin;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gravity {
    Off,
    Timed,
    /// The block lands at once (20G).
    Instant,
    /// One row every this many frames, even while the block is being moved. Only searches use it.
    Frames(u32),
}

/// The block in play, with its spin and lock state.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Falling {
    pub block: Block,
    /// The spin that locking here would score.
    pub spin: Spin,
    pub resting: bool,
    /// Whether the block must lock where it is now.
    pub locks: bool,
    lowest_row: i32,
    /// Lock delay resets used. Each move on the ground uses one, and a new lowest row restores them all.
    resets_used: u32,
}

#[derive(Clone, Copy)]
pub struct Physics<'a> {
    pub rules: &'a Rules,
    pub grid: &'a Grid,
    pub gravity: Gravity,
}

/// Index of the kick that makes any spin a full one when a quarter turn uses it.
pub const FULL_SPIN_KICK: usize = 4;

/// The corners of a 3×3 box, clockwise from the top left. Orientation n points between corners n and n + 1.
const CORNERS: [Point; 4] = [(0, 2), (2, 2), (2, 0), (0, 0)];

impl Physics<'_> {
    pub fn fits(&self, block: Block) -> bool {
        self.grid.fits(self.rules.footprint(block))
    }

    /// Returns where the block would land.
    pub fn landing(&self, block: Block) -> Block {
        let open_air = self.rules.footprint(block).bottom - self.grid.height();
        let mut block = block.moved(0, -open_air.max(0));
        while self.fits(block.moved(0, -1)) {
            block.y -= 1;
        }
        block
    }

    /// Spawns a block, or returns `None` if the spawn position is blocked.
    pub fn enter(&self, kind: Kind) -> Option<Falling> {
        let entry = self.rules.entry(kind);
        if !self.may_enter(entry) {
            return None;
        }
        let lower = entry.moved(0, -1);
        let block = if self.rules.steps_in && self.fits(lower) { lower } else { entry };
        Some(self.put(block))
    }

    fn may_enter(&self, block: Block) -> bool {
        match self.rules.top_out {
            // The block may overlap the stack, but never the walls.
            TopOut::Overlap => Grid::new(self.grid.columns).fits(self.rules.footprint(block)),
            TopOut::TopRow | TopOut::Above => self.fits(block),
        }
    }

    /// Puts a block in play at any position, as if it had not moved yet.
    pub fn put(&self, block: Block) -> Falling {
        let fresh =
            Falling { block, spin: Spin::None, resting: false, locks: false, lowest_row: i32::MAX, resets_used: 0 };
        self.arrive(fresh, block, Spin::None)
    }

    /// Applies an action, or returns `None` if it would change nothing.
    pub fn step(&self, from: Falling, action: Action) -> Option<Falling> {
        match action {
            Action::Left => self.shift(from, -1),
            Action::Right => self.shift(from, 1),
            Action::Cw => self.rotate(from, 1),
            Action::Half if self.rules.half_turn => self.rotate(from, 2),
            Action::Ccw => self.rotate(from, 3),
            Action::Down | Action::Fall if !from.resting => Some(self.lower(from, 1)),
            Action::Down | Action::Fall if self.rules.lock.when == LockWhen::Pushed => {
                Some(Falling { locks: true, ..from })
            }
            Action::Drop if self.rules.drops => self.hard_drop(from),
            _ => None,
        }
    }

    /// Lowers the block without a collision check. The caller must know that the rows are free.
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

    fn hard_drop(&self, from: Falling) -> Option<Falling> {
        let locks = self.rules.lock.on_drop;
        if from.resting {
            // The block does not move, so it keeps its spin.
            return locks.then_some(Falling { locks, ..from });
        }
        let landed = self.arrive(from, self.landing(from.block), Spin::None);
        Some(Falling { locks: locks || landed.locks, ..landed })
    }

    /// Rotates the block clockwise, using the first kick that makes it fit.
    fn rotate(&self, from: Falling, quarters: u8) -> Option<Falling> {
        let rules = self.rules.block(from.block.kind);
        if !rules.rotates {
            return None;
        }
        let turned = Block { orientation: (from.block.orientation + quarters) % 4, ..from.block };
        let kicks = rules.kicks_between(from.block.orientation.into(), turned.orientation.into());
        let mut kick = 0;
        while kick < kicks.len() {
            let (dx, dy) = kicks[kick];
            let block = turned.moved(dx, dy);
            if self.fits(block) {
                let always_full = quarters != 2 && kick == FULL_SPIN_KICK;
                let spin = if rules.spins {
                    spin_at(block, always_full, &|x, y| self.grid.is_filled(x, y))
                } else {
                    Spin::None
                };
                return Some(self.arrive(from, block, spin));
            }
            kick += 1;
        }
        None
    }

    /// Finishes a move: works out whether the block now rests and whether it locks.
    fn arrive(&self, from: Falling, mut block: Block, mut spin: Spin) -> Falling {
        let mut resting = !self.fits(block.moved(0, -1));
        if self.gravity == Gravity::Instant && !resting {
            block = self.landing(block);
            spin = Spin::None;
            resting = true;
        }
        let row = self.rules.footprint(block).bottom;
        let is_new_low = row < from.lowest_row;
        let resets_used = if is_new_low {
            0
        } else if from.resting {
            from.resets_used + 1
        } else {
            from.resets_used
        };
        let locks = match self.rules.lock.when {
            LockWhen::Pushed => false,
            LockWhen::Landed => resting,
            LockWhen::Delay => {
                let is_out_of_resets = !is_new_low && from.resets_used >= self.rules.lock.resets;
                resting && is_out_of_resets && self.gravity != Gravity::Off
            }
        };
        Falling { block, spin, resting, locks, lowest_row: row.min(from.lowest_row), resets_used }
    }
}

/// Classifies a rotation into this position by the three-corner rule. The spin is full if both front corners are
/// filled.
pub fn spin_at(block: Block, always_full: bool, is_filled: &dyn Fn(i32, i32) -> bool) -> Spin {
    let is_corner_filled = |corner: usize| {
        let (x, y) = CORNERS[corner % 4];
        is_filled(block.x + x, block.y + y)
    };
    let mut filled_corners = 0;
    for corner in 0..CORNERS.len() {
        if is_corner_filled(corner) {
            filled_corners += 1;
        }
    }
    let front = usize::from(block.orientation);
    if filled_corners < 3 {
        Spin::None
    } else if always_full || (is_corner_filled(front) && is_corner_filled(front + 1)) {
        Spin::Full
    } else {
        Spin::Mini
    }
}

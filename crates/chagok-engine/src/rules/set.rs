//! The data types of a rule set. The engine branches on these settings, never on a rule set's name.

use super::frames::Frames;
use super::table::entry_of;
use crate::block::{Block, Footprint, Kind, Point, Shape};
use crate::board::{Cell, EMPTY, GREY, cell_of, kind_of};

pub const MAX_BLOCKS: usize = 32;
const MIN_ROWS_ABOVE: i32 = 2;

/// A block's colours: the two ends of its gradient, then its outline.
pub type Colors = [String; 3];

named! {
    pub enum Dealing {
        Uniform = "uniform",
        Bag = "bag",
        /// Rerolls once to avoid repeating the last block.
        Memory = "memory",
    }
}

named! {
    pub enum LockWhen {
        /// When `Down` or `Fall` finds the block resting.
        Pushed = "pushed",
        /// As soon as the block rests.
        Landed = "landed",
        /// After the lock delay.
        Delay = "delay",
    }
}

named! {
    pub enum TopOut {
        /// A block locks with a cell in the top row or above.
        TopRow = "top-row",
        /// A block locks wholly above the board.
        Above = "above",
        /// A block always enters, and loses if it locks on top of other cells.
        Overlap = "overlap",
    }
}

named! {
    pub enum ScorePolicy {
        /// Each row is worth `per_row`.
        Lines = "lines",
        /// Each row is worth `per_row` times the lines so far times the level.
        Running = "running",
        /// Table points for clears, spins, combos and all clears, times the level before the clear.
        Table = "table",
        /// A clear is worth its entry in `clears` times (the level after it + 1).
        Plain = "plain",
    }
}

named! {
    pub enum Look { Plain = "plain", Terminal = "terminal" }
}

/// A rule set: the board's size, the blocks, and how they move, lock and score.
///
/// Get one with [`Rules::from_source`] or [`Rules::from_file`]. docs/rule-files.md describes the file format.
#[derive(Clone, Debug, PartialEq)]
pub struct Rules {
    /// Display name.
    pub name: String,
    /// A short description for the start screen. May be empty.
    pub description: String,
    /// Key of the rank lists: a built-in set's name, or a hash of the file's content.
    pub id: String,
    /// A built-in set's name, or the file's JSON. [`Rules::from_source`] reads it back.
    pub source: String,
    /// The oldest rules version in which this set plays as it does now. Replays store it.
    pub version: u32,
    /// Visual style. Has no effect on play.
    pub look: Look,
    /// Width of the board.
    pub columns: i32,
    /// Height of the board, without the rows above it in which blocks may enter.
    pub rows: i32,
    /// The blocks, sorted by name. A block's kind is its index here.
    pub blocks: Vec<BlockRules>,
    /// Whether a block moves down one row as soon as it enters, if there is room.
    pub steps_in: bool,
    /// The randomizer.
    pub dealing: Dealing,
    /// Number of next blocks shown.
    pub previews: usize,
    /// Whether hold is allowed.
    pub hold: bool,
    /// Whether 180-degree rotation is allowed.
    pub half_turn: bool,
    /// Whether hard drop is allowed.
    pub drops: bool,
    /// Whether to show where the block would land.
    pub ghost: bool,
    /// When a block locks.
    pub lock: Locking,
    /// The condition that loses the game.
    pub top_out: TopOut,
    /// Line clear delay, before the part that depends on the rows.
    pub clear_pause_ms: u32,
    /// Extra line clear delay for each cleared row.
    pub clear_pause_ms_per_row: u32,
    /// Level progression, and gravity at each level.
    pub levels: Levels,
    /// Points for clears and drops.
    pub scoring: Scoring,
    /// Garbage that clears send in a match.
    pub attack: Attack,
    /// Frame-based timing. If set, it replaces the player's handling and the times in milliseconds.
    pub frames: Option<Frames>,
    /// Palettes that replace the blocks' own colours, one for each level in turn. May be empty.
    pub palettes: Vec<Vec<Colors>>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct BlockRules {
    pub name: char,
    /// One shape for each orientation.
    pub shapes: Vec<Shape>,
    /// Spawn position of the bottom left of the drawing.
    pub entry: Point,
    /// Width of the drawing, empty columns included.
    pub width: i32,
    /// The point of the drawing that the block rotates about, in half cells. `None` if its orientations are drawn
    /// without one.
    pub doubled_centre: Option<Point>,
    /// Row of the drawing whose height at the lock selects the entry delay.
    pub pivot_row: i32,
    /// For `Dealing::Memory`: the block's sort key, and the offset added to a reroll that follows this block.
    pub code: u32,
    /// Whether the block can rotate.
    pub rotates: bool,
    /// Kick offsets for each rotation, indexed by `4 * from + to`.
    pub(super) kicks: Vec<Vec<Point>>,
    /// Whether the block can score spins.
    pub spins: bool,
    pub colors: Colors,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Locking {
    pub when: LockWhen,
    /// Whether a hard drop locks the block.
    pub on_drop: bool,
    /// Longest time from a hard drop that does not lock to the next fall.
    pub slide_ms: u32,
    pub delay_ms: u32,
    /// Number of times that a move can reset the lock delay.
    pub resets: u32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Levels {
    pub lowest: u32,
    /// Whether a game that starts at a high level needs more lines for its first level-up.
    pub rises_late: bool,
    pub highest_start: u32,
    pub highest: u32,
    /// Lines per level.
    pub lines: u32,
    /// Time to fall one row, by level from the lowest.
    pub fall_ms: Vec<u32>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Scoring {
    pub policy: ScorePolicy,
    pub per_row: u32,
    pub clears: Vec<u32>,
    pub mini_spins: Vec<u32>,
    pub spins: Vec<u32>,
    pub all_clear: Vec<u32>,
    pub all_clear_back_to_back: u32,
    pub difficult_rows: u32,
    pub back_to_back_percent: u32,
    pub combo: u32,
    pub down: u32,
    pub drop: u32,
    /// Whether a block's last soft drop scores, as in `Tally::add_push_down`.
    pub push_down: bool,
}

/// Rows of garbage that clears send. `combo` is indexed by the combo, and the other lists by the rows cleared.
#[derive(Clone, Debug, PartialEq)]
pub struct Attack {
    pub clears: Vec<u32>,
    pub mini_spins: Vec<u32>,
    pub spins: Vec<u32>,
    pub combo: Vec<u32>,
    pub back_to_back: u32,
    /// Rows that an all clear sends instead of the usual total. 0 turns that off.
    pub all_clear: u32,
}

impl BlockRules {
    /// Returns the kicks that a rotation between two orientations tries, in order. The first is always `(0, 0)`.
    pub fn kicks_between(&self, from: usize, to: usize) -> &[Point] {
        &self.kicks[4 * from + to]
    }

    /// Returns the shapes of the orientations that the block can take.
    pub fn possible_shapes(&self) -> &[Shape] {
        if self.rotates { &self.shapes } else { &self.shapes[..1] }
    }

    /// Returns how many cells the block has.
    pub fn size(&self) -> usize {
        self.shapes[0].cells.len()
    }
}

impl Levels {
    pub fn fall_ms(&self, level: u32) -> u32 {
        entry_of(&self.fall_ms, level.saturating_sub(self.lowest))
    }
}

impl Rules {
    /// Returns the definition of a kind of block. Panics if the rule set has no such kind.
    pub fn block(&self, kind: Kind) -> &BlockRules {
        &self.blocks[usize::from(kind)]
    }

    /// Returns a block at its spawn position.
    pub fn entry(&self, kind: Kind) -> Block {
        let (x, y) = self.block(kind).entry;
        Block { kind, orientation: 0, x, y }
    }

    /// Returns the board cells that a block covers.
    pub fn footprint(&self, block: Block) -> Footprint<'_> {
        let shape = &self.blocks[usize::from(block.kind)].shapes[usize::from(block.orientation)];
        Footprint { shape, left: block.x + shape.left, bottom: block.y + shape.bottom }
    }

    /// Returns the kind of block with this name, ignoring case.
    pub fn kind_named(&self, name: char) -> Option<Kind> {
        self.blocks.iter().position(|block| block.name == name.to_ascii_uppercase()).map(|index| index as Kind)
    }

    /// Parses a cell: `.` or `_` is empty, `X` or `#` is grey, and a block's name is that block's colour.
    pub fn cell_named(&self, name: char) -> Option<Cell> {
        match name {
            '.' | '_' => Some(EMPTY),
            'X' | 'x' | '#' => Some(GREY),
            _ => self.kind_named(name).map(cell_of),
        }
    }

    /// Returns a cell's character: its block's name, `X` for grey or `.` for empty.
    pub fn cell_name(&self, cell: Cell) -> char {
        match kind_of(cell) {
            Some(kind) => self.block(kind).name,
            None if cell == GREY => 'X',
            None => '.',
        }
    }

    /// Returns whether this is a built-in set rather than a rule file.
    pub fn is_built_in(&self) -> bool {
        self.id == self.source
    }

    /// Returns how many cells every block has, or 1 if they differ.
    pub fn common_size(&self) -> usize {
        let size = self.blocks[0].size();
        if self.blocks.iter().all(|block| block.size() == size) { size } else { 1 }
    }

    /// Returns whether any block can score spins.
    pub fn has_spins(&self) -> bool {
        self.blocks.iter().any(|block| block.spins)
    }

    /// Returns how many rows above the board to show, so that every entering block is seen whole.
    pub fn rows_above(&self) -> i32 {
        let above = |kind: usize| self.footprint(self.entry(kind as Kind)).top() + 1 - self.rows;
        (0..self.blocks.len()).map(above).fold(MIN_ROWS_ABOVE, i32::max)
    }
}

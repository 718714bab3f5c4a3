//! A rule set is plain data. The engine knows these policies, never a rule set's name.

use super::frames::Frames;
use super::table::entry_of;
use crate::block::{Block, Footprint, Kind, Point, Shape};
use crate::board::{Cell, EMPTY, GREY, cell_of, kind_of};

pub const MAX_BLOCKS: usize = 32;
const FEWEST_ROWS_ABOVE: i32 = 2;

/// A block is coloured by the two ends of its gradient, then its outline.
pub type Colors = [String; 3];

named! {
    pub enum Dealing {
        Uniform = "uniform",
        Bag = "bag",
        /// The dealer throws once more to avoid the last block.
        Memory = "memory",
    }
}

named! {
    pub enum LockWhen {
        /// A block locks when `down` or `fall` finds it resting.
        Pushed = "pushed",
        Landed = "landed",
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
        Lines = "lines",
        /// Each row is worth the lines so far times the level.
        Running = "running",
        Table = "table",
        /// A clear is worth its entry in the table times one more than the level after it.
        Plain = "plain",
    }
}

named! {
    pub enum Look { Plain = "plain", Terminal = "terminal" }
}

#[derive(Debug, PartialEq)]
pub struct Rules {
    pub name: String,
    pub description: String,
    /// The id names the rank list. It is a built-in set's name, or a hash of the file's content.
    pub id: String,
    /// The source is a built-in set's name, or the file's JSON. `Rules::from_source` reads it back.
    pub source: String,
    /// Replays carry this: the oldest version of the rules in which the set plays as it does.
    pub version: u32,
    pub look: Look,
    pub columns: i32,
    pub rows: i32,
    /// The blocks are sorted by name.
    pub blocks: Vec<BlockRules>,
    /// A block that enters moves down one row at once.
    pub steps_in: bool,
    pub dealing: Dealing,
    pub previews: usize,
    pub hold: bool,
    pub half_turn: bool,
    pub drops: bool,
    pub ghost: bool,
    pub lock: Locking,
    pub top_out: TopOut,
    pub clear_pause_ms: u32,
    pub clear_pause_ms_per_row: u32,
    pub levels: Levels,
    pub scoring: Scoring,
    pub attack: Attack,
    /// With these the game runs frame by frame, and they replace the player's handling and the times in milliseconds.
    pub frames: Option<Frames>,
    /// Each level takes the next palette, in place of the blocks' own colours.
    pub palettes: Vec<Vec<Colors>>,
}

#[derive(Debug, PartialEq)]
pub struct BlockRules {
    pub name: char,
    /// There is one shape for each orientation.
    pub shapes: Vec<Shape>,
    pub entry: Point,
    /// The entry delay goes by this row of the drawing.
    pub pivot_row: i32,
    /// The code orders the blocks for the dealer with a memory, and shifts its second throw.
    pub code: u32,
    pub turns: bool,
    /// A turn finds its kicks at `4 * from + to`.
    pub(super) kicks: Vec<Vec<Point>>,
    pub spins: bool,
    pub colors: Colors,
}

#[derive(Debug, PartialEq)]
pub struct Locking {
    pub when: LockWhen,
    pub on_drop: bool,
    /// After a drop that does not lock, the next fall comes within this time.
    pub slide_ms: u32,
    pub delay_ms: u32,
    pub resets: u32,
}

#[derive(Debug, PartialEq)]
pub struct Levels {
    pub lowest: u32,
    /// A game that starts high stays at its level for longer.
    pub rises_late: bool,
    pub highest_start: u32,
    pub highest: u32,
    pub lines: u32,
    pub fall_ms: Vec<u32>,
}

#[derive(Debug, PartialEq)]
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
    /// The rows of a block's last soft drop score, added in binary to decimal digits.
    pub push_down: bool,
}

/// Attack is in rows of garbage. `combo` is indexed by the combo, and the other lists by the rows cleared.
#[derive(Debug, PartialEq)]
pub struct Attack {
    pub clears: Vec<u32>,
    pub mini_spins: Vec<u32>,
    pub spins: Vec<u32>,
    pub combo: Vec<u32>,
    pub back_to_back: u32,
    /// An all clear sends this in place of the sum, unless it is 0.
    pub all_clear: u32,
}

impl BlockRules {
    /// Returns the offsets that a turn between two orientations tries, in order. The first is always `(0, 0)`.
    pub fn kicks_between(&self, from: usize, to: usize) -> &[Point] {
        &self.kicks[4 * from + to]
    }

    /// Returns the shapes of the orientations that the block can take.
    pub fn reachable_shapes(&self) -> &[Shape] {
        if self.turns { &self.shapes } else { &self.shapes[..1] }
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
    pub fn block(&self, kind: Kind) -> &BlockRules {
        &self.blocks[usize::from(kind)]
    }

    pub fn entry(&self, kind: Kind) -> Block {
        let (x, y) = self.block(kind).entry;
        Block { kind, orientation: 0, x, y }
    }

    pub fn footprint(&self, block: Block) -> Footprint<'_> {
        let shape = &self.blocks[usize::from(block.kind)].shapes[usize::from(block.orientation)];
        Footprint { shape, left: block.x + shape.left, bottom: block.y + shape.bottom }
    }

    pub fn kind_named(&self, name: char) -> Option<Kind> {
        self.blocks.iter().position(|block| block.name == name.to_ascii_uppercase()).map(|index| index as Kind)
    }

    pub fn cell_named(&self, name: char) -> Option<Cell> {
        match name {
            '.' | '_' => Some(EMPTY),
            'X' | 'x' | '#' => Some(GREY),
            _ => self.kind_named(name).map(cell_of),
        }
    }

    pub fn cell_name(&self, cell: Cell) -> char {
        match kind_of(cell) {
            Some(kind) => self.block(kind).name,
            None if cell == GREY => 'X',
            None => '.',
        }
    }

    pub fn is_built_in(&self) -> bool {
        self.id == self.source
    }

    /// Returns how many cells every block has, or 1 if they differ.
    pub fn common_size(&self) -> usize {
        let size = self.blocks[0].size();
        if self.blocks.iter().all(|block| block.size() == size) { size } else { 1 }
    }

    pub fn has_spins(&self) -> bool {
        self.blocks.iter().any(|block| block.spins)
    }

    /// Returns how many rows above the board to show, so that every entering block is seen whole.
    pub fn rows_above(&self) -> i32 {
        let above = |kind: usize| self.footprint(self.entry(kind as Kind)).top() + 1 - self.rows;
        (0..self.blocks.len()).map(above).fold(FEWEST_ROWS_ABOVE, i32::max)
    }
}

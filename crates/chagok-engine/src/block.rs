//! The geometry of a block, the piece that falls: its shape in each orientation and its position on the board.
//!
//! A block's "drawing" is the box in which the rule file draws it, empty cells included.

pub const MAX_CELLS: usize = 6;
/// Farthest that the corner of a drawing can lie outside the board, in cells.
pub const MARGIN: i32 = 2 * MAX_CELLS as i32;

/// `(x, y)`, counted right from the left wall and up from the floor.
pub type Point = (i32, i32);

/// An index into the rule set's blocks.
pub type Kind = u8;

pub const ORIENTATIONS: [&str; 4] = ["N", "E", "S", "W"];

/// A block's cells in one orientation, relative to the bottom left of its drawing.
#[derive(Clone, Debug, PartialEq)]
pub struct Shape {
    /// Sorted by x, then y.
    pub cells: Vec<Point>,
    pub left: i32,
    pub bottom: i32,
    pub width: i32,
    /// The same cells as one bit mask per row, relative to `(left, bottom)`.
    pub rows: Vec<u32>,
}

impl Shape {
    pub fn new(points: &[Point]) -> Self {
        let mut cells = points.to_vec();
        cells.sort_unstable();
        let (mut left, mut right) = (i32::MAX, i32::MIN);
        let (mut bottom, mut top) = (i32::MAX, i32::MIN);
        for &(x, y) in points {
            left = left.min(x);
            right = right.max(x);
            bottom = bottom.min(y);
            top = top.max(y);
        }
        let mut rows = vec![0; (top - bottom + 1) as usize];
        for &(x, y) in points {
            rows[(y - bottom) as usize] |= 1 << (x - left);
        }
        Self { cells, left, bottom, width: right - left + 1, rows }
    }

    pub fn height(&self) -> i32 {
        self.rows.len() as i32
    }
}

/// A block on the board. `x` and `y` locate the bottom left of its drawing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Block {
    pub kind: Kind,
    /// Clockwise quarter turns from the spawn orientation, 0 to 3.
    pub orientation: u8,
    pub x: i32,
    pub y: i32,
}

impl Block {
    pub fn moved(self, dx: i32, dy: i32) -> Self {
        Self { x: self.x + dx, y: self.y + dy, ..self }
    }
}

/// The board cells that a block covers. Footprints of the same cells are equal, whatever the orientation.
#[derive(Clone, Copy, Debug)]
pub struct Footprint<'a> {
    pub shape: &'a Shape,
    pub left: i32,
    pub bottom: i32,
}

impl<'a> Footprint<'a> {
    pub fn cells(self) -> impl Iterator<Item = Point> + 'a {
        let dx = self.left - self.shape.left;
        let dy = self.bottom - self.shape.bottom;
        self.shape.cells.iter().map(move |&(x, y)| (x + dx, y + dy))
    }

    pub fn top(self) -> i32 {
        self.bottom + self.shape.height() - 1
    }
}

impl PartialEq for Footprint<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.left == other.left && self.bottom == other.bottom && self.shape.rows == other.shape.rows
    }
}

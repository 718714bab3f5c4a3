//! A block is the piece that falls. It has a shape in each orientation, and a place on the board.

pub const MAX_CELLS: usize = 6;
/// A drawing's corner can lie this far outside the board.
pub const MARGIN: i32 = 2 * MAX_CELLS as i32;

/// A point is `(x, y)`, counted right from the left wall and up from the floor.
pub type Point = (i32, i32);

/// A kind is an index into the rule set's blocks.
pub type Kind = u8;

pub const ORIENTATIONS: [&str; 4] = ["N", "E", "S", "W"];

/// A shape is a block's cells in one orientation, measured from the bottom left of its drawing.
#[derive(Clone, Debug, PartialEq)]
pub struct Shape {
    /// The cells are sorted by x, then y.
    pub cells: Vec<Point>,
    pub left: i32,
    pub bottom: i32,
    pub width: i32,
    /// Each row holds the same cells as bits, counted from `(left, bottom)`.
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

/// A block stands on the board with the bottom left of its drawing at `x` and `y`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Block {
    pub kind: Kind,
    /// This counts clockwise quarter turns from entry, 0 to 3.
    pub orientation: u8,
    pub x: i32,
    pub y: i32,
}

impl Block {
    pub fn moved(self, dx: i32, dy: i32) -> Self {
        Self { x: self.x + dx, y: self.y + dy, ..self }
    }
}

/// A footprint is the cells that a block covers. Equal footprints are the same cells, whatever the orientation.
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

//! [`Picture`]: a grid of cells to draw. Works out which cells join their neighbours, and which tiles need redrawing.

use chagok_engine::block::{Block, Kind, Point};
use chagok_engine::board::{COLOR, Cell, Row, cell_of};
use chagok_engine::rules::Rules;
use chagok_profile::setting::CellLook;
use std::rc::Rc;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum TileStyle {
    #[default]
    Solid,
    /// Solid and highlighted.
    Marked,
    /// Where the block would land.
    Ghost,
    /// A ghost without stitches, used near a target so that the two cannot be confused.
    Shadow,
    /// Part of a target shape to build.
    Stitches,
    Hint,
}

/// The appearance of one cell.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Tile {
    pub color: Cell,
    pub style: TileStyle,
    /// Bit `n` is set if the tile joins its neighbour `n` eighths of a turn clockwise from the right.
    pub joins: u8,
}

impl Tile {
    pub fn is_empty(self) -> bool {
        self.color == 0
    }
}

pub struct TileChange {
    pub point: Point,
    pub before: Tile,
    pub after: Tile,
}

/// A block number that no locked block has, so that a falling block never joins the stack.
const LOOSE: Cell = !COLOR;
/// Offsets in the bit order of `Tile::joins`.
const NEIGHBOURS: [Point; 8] = [(1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1), (0, 1), (1, 1)];
const SIDES: u8 = 0b0101_0101;
/// The greatest ratio of height to width, roughly, before a quilt is folded into another strip.
const QUILT_TALLNESS: usize = 3;

#[derive(Clone)]
pub struct Picture {
    rules: Rc<Rules>,
    columns: i32,
    rows: i32,
    /// Row by row from the floor.
    cells: Vec<(Cell, TileStyle)>,
    /// A lower layer for a hint or a target, so that the ghost does not cut into it.
    beneath: Option<Box<Picture>>,
    /// The look to draw it in, in place of the player's.
    fabric: Option<CellLook>,
}

impl PartialEq for Picture {
    fn eq(&self, other: &Self) -> bool {
        self.rules.id == other.rules.id && self.has_same_ground(other) && self.cells == other.cells
    }
}

impl Picture {
    pub fn empty(rules: &Rc<Rules>, columns: i32, rows: i32) -> Self {
        let cells = vec![Default::default(); (columns * rows) as usize];
        Self { rules: rules.clone(), columns, rows, cells, beneath: None, fabric: None }
    }

    pub fn new(rules: &Rc<Rules>, rows: i32, stack: &[Row]) -> Self {
        let mut picture = Self::empty(rules, rules.columns, rows);
        picture.lay(stack, 0, TileStyle::Solid);
        picture
    }

    /// Returns a picture just large enough for one block.
    pub fn of_block(rules: &Rc<Rules>, kind: Kind, orientation: u8, style: TileStyle) -> Self {
        let shape = &rules.block(kind).shapes[usize::from(orientation)];
        let mut picture = Self::empty(rules, shape.width, shape.height());
        picture.draw(Block { kind, orientation, x: -shape.left, y: -shape.bottom }, style);
        picture
    }

    /// Draws blocks side by side. The height fits any block of the rules, so that all such pictures share a cell size.
    pub fn of_blocks_in_a_row(rules: &Rc<Rules>, kinds: &[Kind]) -> Self {
        let shape = |kind| &rules.block(kind).shapes[0];
        let columns = kinds.iter().map(|&kind| shape(kind).width + 1).sum::<i32>() - 1;
        let rows = rules.blocks.iter().map(|block| block.shapes[0].height()).max().unwrap_or(1);
        let mut picture = Self::empty(rules, columns.max(1), rows);
        let mut left = 0;
        for &kind in kinds {
            let block = Block { kind, orientation: 0, x: left - shape(kind).left, y: -shape(kind).bottom };
            picture.draw(block, TileStyle::Solid);
            left += shape(kind).width + 1;
        }
        picture
    }

    /// Draws cleared rows as a quilt. A long one is folded into strips side by side.
    pub fn quilt(rules: &Rc<Rules>, rows: &[Row]) -> Self {
        let mut strips = 1;
        while rows.len() > strips * strips * rules.columns as usize * QUILT_TALLNESS {
            strips += 1;
        }
        let height = rows.len().div_ceil(strips).max(1);
        let mut picture = Self::empty(rules, strips as i32 * rules.columns, height as i32);
        for (strip, rows) in (0..).zip(rows.chunks(height)) {
            picture.lay(rows, strip * rules.columns, TileStyle::Solid);
        }
        picture
    }

    pub fn cut_from(self, fabric: CellLook) -> Self {
        Self { fabric: Some(fabric), ..self }
    }

    pub fn fabric(&self) -> Option<CellLook> {
        self.fabric
    }

    pub fn rules(&self) -> &Rc<Rules> {
        &self.rules
    }

    pub fn columns(&self) -> i32 {
        self.columns
    }

    pub fn rows(&self) -> i32 {
        self.rows
    }

    pub fn beneath(&self) -> Option<&Self> {
        self.beneath.as_deref()
    }

    /// Whether both have the same size and lower layer, so that one can be redrawn as the other tile by tile.
    pub fn has_same_ground(&self, other: &Self) -> bool {
        self.columns == other.columns && self.rows == other.rows && self.beneath == other.beneath
    }

    /// Draws rows from the floor up, starting at column `left`. Empty cells leave the picture unchanged.
    pub fn lay(&mut self, rows: &[Row], left: i32, style: TileStyle) {
        let width = self.rules.columns as usize;
        for (y, row) in (0..).zip(rows) {
            for (x, &cell) in (left..).zip(&row[..width]) {
                if cell != 0 {
                    self.put((x, y), cell, style);
                }
            }
        }
    }

    pub fn layer_beneath(&mut self) -> &mut Self {
        self.beneath.get_or_insert_with(|| Box::new(Self::empty(&self.rules, self.columns, self.rows)))
    }

    pub fn draw(&mut self, block: Block, style: TileStyle) {
        let rules = self.rules.clone();
        self.draw_cells(rules.footprint(block).cells(), cell_of(block.kind), style);
    }

    pub fn draw_cells(&mut self, cells: impl Iterator<Item = Point>, color: Cell, style: TileStyle) {
        for point in cells {
            self.put(point, color | LOOSE, style);
        }
    }

    pub fn tile(&self, (x, y): Point) -> Tile {
        let (cell, style) = self.cell((x, y));
        if cell == 0 {
            return Tile::default();
        }
        let mut joins = 0u8;
        for (bit, &(dx, dy)) in NEIGHBOURS.iter().enumerate() {
            if self.cell((x + dx, y + dy)) == (cell, style) {
                joins |= 1 << bit;
            }
        }
        // A corner matters only between two joined sides.
        let inner_corners = joins.rotate_left(1) & joins.rotate_right(1);
        Tile { color: cell & COLOR, style, joins: joins & (SIDES | inner_corners) }
    }

    pub fn all_tiles(&self) -> Vec<TileChange> {
        self.changes_since(&Self::empty(&self.rules, self.columns, self.rows))
    }

    /// Returns the tiles that differ from an earlier picture of the same size.
    pub fn changes_since(&self, earlier: &Self) -> Vec<TileChange> {
        let mut changes = Vec::new();
        for (index, may_differ) in self.cells_near_changes(earlier).into_iter().enumerate() {
            if may_differ {
                let point = self.point_of(index);
                let change = TileChange { point, before: earlier.tile(point), after: self.tile(point) };
                if change.before != change.after {
                    changes.push(change);
                }
            }
        }
        changes
    }

    /// Marks the changed cells and their neighbours, whose joins may have changed with them.
    fn cells_near_changes(&self, earlier: &Self) -> Vec<bool> {
        let mut is_near = vec![false; self.cells.len()];
        for index in 0..self.cells.len() {
            if self.cells[index] == earlier.cells[index] {
                continue;
            }
            is_near[index] = true;
            let (x, y) = self.point_of(index);
            for &(dx, dy) in &NEIGHBOURS {
                if let Some(neighbour) = self.index_of((x + dx, y + dy)) {
                    is_near[neighbour] = true;
                }
            }
        }
        is_near
    }

    fn cell(&self, point: Point) -> (Cell, TileStyle) {
        self.index_of(point).map(|index| self.cells[index]).unwrap_or_default()
    }

    fn point_of(&self, index: usize) -> Point {
        (index as i32 % self.columns, index as i32 / self.columns)
    }

    fn index_of(&self, (x, y): Point) -> Option<usize> {
        let is_inside = x >= 0 && x < self.columns && y >= 0 && y < self.rows;
        is_inside.then_some((y * self.columns + x) as usize)
    }

    pub(super) fn put(&mut self, point: Point, cell: Cell, style: TileStyle) {
        if let Some(index) = self.index_of(point) {
            self.cells[index] = (cell, style);
        }
    }
}

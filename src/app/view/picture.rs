//! Cells to draw, and how each joins its neighbours.

use crate::engine::block::{Block, Point};
use crate::engine::board::{COLOR, Cell, Row, cell_of};
use crate::engine::rules::Rules;
use std::rc::Rc;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum TileStyle {
    #[default]
    Solid,
    /// Solid, and pointed out.
    Marked,
    /// Where the block would land.
    Ghost,
    /// A shape to build.
    Stitches,
    Hint,
}

/// What one cell looks like.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Tile {
    /// 0 for an empty one.
    pub color: Cell,
    pub style: TileStyle,
    /// Bit `n` says that the patch goes on `n` eighths of a turn clockwise from the right.
    pub joins: u8,
}

#[derive(Clone)]
pub struct Picture {
    pub rules: Rc<Rules>,
    pub columns: i32,
    pub rows: i32,
    /// Row by row from the floor.
    cells: Vec<(Cell, TileStyle)>,
    /// A hint or a shape to build, which stays whole under the ghost.
    pub beneath: Option<Box<Picture>>,
}

/// No locked block has this number, so a loose one joins none of them.
const LOOSE: Cell = !COLOR;
const AROUND: [Point; 8] = [(1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1), (0, 1), (1, 1)];

impl PartialEq for Picture {
    fn eq(&self, other: &Self) -> bool {
        self.rules.id == other.rules.id
            && self.columns == other.columns
            && self.cells == other.cells
            && self.beneath == other.beneath
    }
}

impl Picture {
    pub fn empty(rules: &Rc<Rules>, columns: i32, rows: i32) -> Self {
        Self {
            rules: rules.clone(),
            columns,
            rows,
            cells: vec![Default::default(); (columns * rows) as usize],
            beneath: None,
        }
    }

    pub fn new(rules: &Rc<Rules>, rows: i32, stack: &[Row]) -> Self {
        let mut picture = Self::empty(rules, rules.columns, rows);
        picture.lay(stack, 0, TileStyle::Solid);
        picture
    }

    /// A long quilt is folded into strips that stand side by side.
    pub fn quilt(rules: &Rc<Rules>, rows: &[Row]) -> Self {
        let strips = (1..).find(|strips| rows.len() <= strips * strips * rules.columns as usize * 3).unwrap_or(1);
        let height = rows.len().div_ceil(strips).max(1);
        let mut picture = Self::empty(rules, strips as i32 * rules.columns, height as i32);
        for (strip, rows) in (0..).zip(rows.chunks(height)) {
            picture.lay(rows, strip * rules.columns, TileStyle::Solid);
        }
        picture
    }

    /// Leaves what is there under the rows' empty cells.
    pub fn lay(&mut self, rows: &[Row], left: i32, style: TileStyle) {
        for (y, row) in (0..).zip(rows) {
            for (x, &cell) in (left..).zip(row).filter(|(_, cell)| **cell != 0) {
                self.put((x, y), cell, style);
            }
        }
    }

    pub fn layer_beneath(&mut self) -> &mut Self {
        self.beneath.get_or_insert_with(|| Box::new(Self::empty(&self.rules, self.columns, self.rows)))
    }

    pub fn draw(&mut self, block: Block, style: TileStyle) {
        let rules = self.rules.clone();
        self.mark(&mut rules.footprint(block).cells(), cell_of(block.kind), style);
    }

    pub fn mark(&mut self, cells: &mut dyn Iterator<Item = Point>, color: Cell, style: TileStyle) {
        cells.for_each(|point| self.put(point, color | LOOSE, style));
    }

    pub fn tile(&self, (x, y): Point) -> Tile {
        let (cell, style) = self.index_of((x, y)).map(|index| self.cells[index]).unwrap_or_default();
        if cell == 0 {
            return Tile::default();
        }
        let mut joins = 0;
        for (bit, (dx, dy)) in (0..8).zip(AROUND) {
            joins |= u8::from(self.index_of((x + dx, y + dy)).is_some_and(|other| self.cells[other] == (cell, style)))
                << bit;
        }
        // A corner matters only between two joined sides.
        Tile { color: cell & COLOR, style, joins: joins & (0x55 | joins.rotate_left(1) & joins.rotate_right(1)) }
    }

    /// Where it looks different from an earlier picture of its size, with the tile before and the tile now.
    pub fn changes_since(&self, before: &Self) -> Vec<(Point, Tile, Tile)> {
        let (mut changes, mut is_seen) = (Vec::new(), vec![false; self.cells.len()]);
        for index in 0..self.cells.len() {
            if self.cells[index] == before.cells[index] {
                continue;
            }
            // A cell's neighbours may join it.
            for near in 0..9 {
                let point = (index as i32 % self.columns + near % 3 - 1, index as i32 / self.columns + near / 3 - 1);
                if self.index_of(point).is_some_and(|index| !std::mem::replace(&mut is_seen[index], true)) {
                    let (old, new) = (before.tile(point), self.tile(point));
                    changes.extend((old != new).then_some((point, old, new)));
                }
            }
        }
        changes
    }

    fn index_of(&self, (x, y): Point) -> Option<usize> {
        ((0..self.columns).contains(&x) && (0..self.rows).contains(&y)).then_some((y * self.columns + x) as usize)
    }

    fn put(&mut self, point: Point, cell: Cell, style: TileStyle) {
        if let Some(index) = self.index_of(point) {
            self.cells[index] = (cell, style);
        }
    }
}

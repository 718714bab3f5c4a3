//! Lays a game's cleared rows out as the quilt that hangs on both sides of the board.

use super::picture::{Picture, TileStyle};
use chagok_engine::block::Point;
use chagok_engine::board::Row;
use chagok_engine::rules::Rules;
use std::rc::Rc;

/// Rows that go to one side before the other has its turn.
const ROWS_PER_TURN: usize = 10;

/// The size of each side, in cells. A side that is one cell wide is a border, on which rows lie end to end.
#[derive(Clone, Copy, PartialEq)]
pub struct Hangings {
    pub columns: i32,
    pub rows: i32,
}

impl Hangings {
    pub fn is_border(self) -> bool {
        self.columns == 1
    }

    /// Returns the right side's picture and the left's. Once a side is full, new rows are sewn over its oldest.
    pub fn pictures(self, rules: &Rc<Rules>, quilt: &[Row]) -> [Picture; 2] {
        let mut pictures = [(); 2].map(|()| Picture::empty(rules, self.columns, self.rows));
        for (number, row) in quilt.iter().enumerate() {
            for (column, &cell) in (0..rules.columns).zip(row) {
                let (side, point) = self.position_of(number, column, rules.columns);
                pictures[side].put(point, cell, TileStyle::Solid);
            }
        }
        pictures
    }

    /// Returns the side, and the point on it, of one cell of the row with this number. Rows are `width` cells wide.
    pub fn position_of(self, number: usize, column: i32, width: i32) -> (usize, Point) {
        let rows_per_turn = if self.is_border() { 1 } else { ROWS_PER_TURN };
        let side = number / rows_per_turn % 2;
        let on_side = (number / (2 * rows_per_turn) * rows_per_turn + number % rows_per_turn) as i32;
        if self.is_border() {
            return (side, (0, (on_side * width + column) % self.rows));
        }
        // Strips fill from the board outwards.
        let strips = self.columns / width;
        let strip = on_side / self.rows % strips;
        (side, (if side == 0 { strip } else { strips - 1 - strip } * width + column, on_side % self.rows))
    }
}

//! Decodes the piece that a fumen page shows over its field.

use super::digits::damaged;
use super::field::{self, COLUMNS, NAMES, ROWS};
use crate::block::Point;
use chagok_base::sentence::Result;

const NORTH: u8 = 0;
const EAST: u8 = 1;
const SOUTH: u8 = 2;
const WEST: u8 = 3;
/// The orientations, in the order in which fumen numbers them.
const ORIENTATIONS: [u8; 4] = [SOUTH, EAST, NORTH, WEST];
/// The seven blocks, plus one value for no piece.
const KINDS: u32 = 8;
/// Number of combinations of kind and orientation.
pub const SHAPES: u32 = KINDS * ORIENTATIONS.len() as u32;

#[derive(Clone, Debug, PartialEq)]
pub struct Piece {
    pub name: char,
    pub orientation: u8,
    pub cells: [Point; 4],
}

/// Decodes a piece from its kind and orientation (`shape`) and the index of a cell in the field (`anchor`).
pub fn read(shape: u32, anchor: usize) -> Result<Option<Piece>> {
    let name = char::from(NAMES[(shape % KINDS) as usize]);
    let orientation = ORIENTATIONS[(shape / KINDS) as usize];
    let Some(mut cells) = cells_facing_north(name) else { return Ok(None) };
    let (anchor_x, anchor_y) = field::point_of(anchor);
    let (dx, dy) = centre_from_anchor(name, orientation);
    for (x, y) in &mut cells {
        for _ in 0..orientation {
            (*x, *y) = (*y, -*x);
        }
        *x += anchor_x + dx;
        *y += anchor_y + dy;
        if !(0..COLUMNS as i32).contains(x) || !(0..ROWS as i32).contains(y) {
            return Err(damaged());
        }
    }
    Ok(Some(Piece { name, orientation, cells }))
}

/// Returns a block's cells relative to its centre of rotation.
fn cells_facing_north(name: char) -> Option<[Point; 4]> {
    match name {
        'I' => Some([(0, 0), (-1, 0), (1, 0), (2, 0)]),
        'L' => Some([(0, 0), (-1, 0), (1, 0), (1, 1)]),
        'O' => Some([(0, 0), (1, 0), (0, 1), (1, 1)]),
        'Z' => Some([(0, 0), (1, 0), (0, 1), (-1, 1)]),
        'T' => Some([(0, 0), (-1, 0), (1, 0), (0, 1)]),
        'J' => Some([(0, 0), (-1, 0), (1, 0), (-1, 1)]),
        'S' => Some([(0, 0), (-1, 0), (0, 1), (1, 1)]),
        _ => None,
    }
}

/// Returns the offset from fumen's anchor cell to the centre of rotation. They differ for some blocks.
fn centre_from_anchor(name: char, orientation: u8) -> Point {
    match (name, orientation) {
        ('O', WEST) => (1, -1),
        ('O' | 'I', SOUTH) | ('Z', WEST) => (1, 0),
        ('O' | 'S' | 'Z', NORTH) | ('I', WEST) => (0, -1),
        ('S', EAST) => (-1, 0),
        _ => (0, 0),
    }
}

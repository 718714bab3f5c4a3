//! A fumen page's board, or "field", which is stored as a run-length encoded difference from the previous page.

use super::digits::{Digits, damaged, write_number};
use chagok_base::sentence::Result;

pub const COLUMNS: usize = 10;
pub const ROWS: usize = 23;
pub const CELLS: usize = COLUMNS * (ROWS + 1);
/// Cell names, indexed by the number that the format stores.
pub const NAMES: &[u8; 9] = b".ILOZTJSX";
pub const EMPTY: u8 = 0;
const GREY: u8 = 8;
/// Bias added to a cell's difference from the previous page, so that it is never negative.
const UNCHANGED: u32 = 8;
const RUN_DIGITS: usize = 2;
const REPEAT_DIGITS: usize = 1;

/// The rows from the top down, followed by the garbage row that waits under the floor.
pub type FumenField = [u8; CELLS];

pub fn index_of(x: i32, y: i32) -> usize {
    (ROWS as i32 - 1 - y) as usize * COLUMNS + x as usize
}

pub fn point_of(index: usize) -> (i32, i32) {
    ((index % COLUMNS) as i32, ROWS as i32 - 1 - (index / COLUMNS) as i32)
}

/// Returns the stored number for a cell name. An unknown name is grey.
pub fn number_of(name: char) -> u8 {
    NAMES.iter().position(|&known| char::from(known) == name).map_or(GREY, |number| number as u8)
}

/// Applies a page's changes, and returns how many of the following pages leave the field as it is.
pub fn read(digits: &mut Digits, field: &mut [u8]) -> Result<u32> {
    let cells = field.len();
    let mut start = 0;
    while start < cells {
        let number = digits.number(RUN_DIGITS)?;
        let change = number / cells as u32;
        let run = number as usize % cells + 1;
        if change == UNCHANGED && run == cells {
            return digits.number(REPEAT_DIGITS);
        }
        // Some editors write a field that runs over its end.
        let end = cells.min(start + run);
        for cell in &mut field[start..end] {
            *cell = match (u32::from(*cell) + change).checked_sub(UNCHANGED) {
                Some(changed) if changed < NAMES.len() as u32 => changed as u8,
                _ => return Err(damaged()),
            };
        }
        start = end;
    }
    Ok(0)
}

/// Writes a first page's field, which is a change from an empty one.
pub fn write(code: &mut String, field: &FumenField) {
    for run in field.chunk_by(|cell, next| cell == next) {
        let change = u32::from(run[0]) + UNCHANGED;
        write_number(code, change * CELLS as u32 + run.len() as u32 - 1, RUN_DIGITS);
        if run.len() == CELLS {
            write_number(code, 0, REPEAT_DIGITS);
        }
    }
}

pub fn clear_full_rows(field: &mut FumenField) {
    for row in 0..ROWS {
        let start = row * COLUMNS;
        if !field[start..start + COLUMNS].contains(&EMPTY) {
            field.copy_within(..start, COLUMNS);
            field[..COLUMNS].fill(EMPTY);
        }
    }
}

/// Brings the garbage row in from under the floor.
pub fn raise(field: &mut FumenField) {
    field.copy_within(COLUMNS.., 0);
    field[ROWS * COLUMNS..].fill(EMPTY);
}

/// Flips every row but the garbage row.
pub fn mirror(field: &mut FumenField) {
    for row in field[..ROWS * COLUMNS].chunks_mut(COLUMNS) {
        row.reverse();
    }
}

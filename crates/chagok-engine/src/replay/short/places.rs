//! Writes and reads where a block locked. The numbering of places is part of the format, and must never change.
//!
//! A place is a shape, a column, and an index among the heights at which the shape can rest there, from the top down.

use super::bits::Bits;
use crate::block::{Block, Kind};
use crate::board::Grid;
use crate::physics::spin_at;
use crate::rules::Rules;
use crate::scoring::Spin;

/// Writes a place. Returns the block as `read` will decode it: the same cells, perhaps in another orientation.
pub fn write(played: Block, spin: Spin, rules: &Rules, grid: &Grid, bits: &mut Bits) -> Option<Block> {
    let footprint = rules.footprint(played);
    let orientations = distinct_orientations(played.kind, rules);
    let shapes = &rules.block(played.kind).shapes;
    let shape = orientations.iter().position(|&turned| shapes[usize::from(turned)].rows == footprint.shape.rows)?;
    bits.write_choice(shape as u32, orientations.len() as u32);
    bits.write_choice(footprint.left as u32, (rules.columns - footprint.shape.width + 1) as u32);

    let rests = rests(played.kind, orientations[shape], footprint.left, rules, grid);
    let depth = rests.iter().position(|&rest| rules.footprint(rest) == footprint)?;
    if rests.len() > 1 {
        bits.write_number(depth as u32, 0);
    }
    if may_spin(rests[depth], rules, grid) {
        bits.write_number(spin as u32, 0);
    }
    Some(rests[depth])
}

pub fn read(kind: Kind, rules: &Rules, grid: &Grid, bits: &mut Bits) -> Option<(Block, Spin)> {
    let orientations = distinct_orientations(kind, rules);
    let orientation = orientations[bits.read_choice(orientations.len() as u32)? as usize];
    let width = rules.block(kind).shapes[usize::from(orientation)].width;
    let left = bits.read_choice((rules.columns - width + 1).try_into().ok()?)? as i32;

    let rests = rests(kind, orientation, left, rules, grid);
    let block = *rests.get(if rests.len() > 1 { bits.read_number(0)? as usize } else { 0 })?;
    let spin = if may_spin(block, rules, grid) { *Spin::ALL.get(bits.read_number(0)? as usize)? } else { Spin::None };
    Some((block, spin))
}

/// Returns the first orientation of each shape that the block can take.
fn distinct_orientations(kind: Kind, rules: &Rules) -> Vec<u8> {
    let shapes = rules.block(kind).possible_shapes();
    let is_first = |&index: &usize| shapes[..index].iter().all(|earlier| earlier.rows != shapes[index].rows);
    (0..shapes.len()).filter(is_first).map(|index| index as u8).collect()
}

/// Returns every position at which the shape can rest in this column, highest first.
fn rests(kind: Kind, orientation: u8, left: i32, rules: &Rules, grid: &Grid) -> Vec<Block> {
    let shape = &rules.block(kind).shapes[usize::from(orientation)];
    let mut rests = Vec::new();
    let mut fits_below = false;
    for height in 0..=grid.height() {
        let block = Block { kind, orientation, x: left - shape.left, y: height - shape.bottom };
        let fits = grid.fits(rules.footprint(block));
        if fits && !fits_below {
            rests.insert(0, block);
        }
        fits_below = fits;
    }
    rests
}

fn may_spin(block: Block, rules: &Rules, grid: &Grid) -> bool {
    rules.block(block.kind).spins && spin_at(block, false, &|x, y| grid.is_filled(x, y)) != Spin::None
}

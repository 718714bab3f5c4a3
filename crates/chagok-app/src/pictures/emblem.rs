//! The picture of a rule set: a small stack with one more block falling onto it.

use super::picture::{Picture, TileStyle};
use chagok_base::Map;
use chagok_bot::plan::best_placement;
use chagok_engine::block::Kind;
use chagok_engine::board::Board;
use chagok_engine::physics::{Gravity, Physics};
use chagok_engine::rules::Rules;
use std::cell::RefCell;
use std::rc::Rc;

/// Bounds the cache on a page that keeps changing its rules, as the builder does.
const MAX_CACHED: usize = 32;

thread_local! {
    /// Emblems by their rules' id. The bot takes milliseconds to stack one, and every message redraws the start screen.
    static CACHE: RefCell<Map<Picture>> = RefCell::default();
}

pub fn emblem(rules: &Rc<Rules>) -> Picture {
    CACHE.with_borrow_mut(|cache| {
        if cache.len() > MAX_CACHED {
            cache.clear();
        }
        cache.entry(rules.id.clone()).or_insert_with(|| draw(rules)).clone()
    })
}

fn draw(rules: &Rc<Rules>) -> Picture {
    let best_place = |board: &Board, number: usize| {
        // Stepping by five mixes up the order of the blocks, but would skip some if five divides their count.
        let step = if rules.blocks.len().is_multiple_of(5) { 1 } else { 5 };
        let kind = (number * step % rules.blocks.len()) as Kind;
        let physics = Physics { rules, grid: board.grid(), gravity: Gravity::Timed };
        best_placement(physics, kind, &mut 0).map(|(_, block)| block)
    };
    let count = rules.columns as usize - 2;
    let mut board = Board::new(rules.columns, Vec::new());
    for number in 0..count {
        if let Some(block) = best_place(&board, number) {
            board.place(rules.footprint(block), block.kind, number as u32);
        }
    }
    let height = board.grid().height();
    let Some(landed) = best_place(&board, count) else { return Picture::new(rules, height + 1, board.rows()) };
    let above = landed.moved(0, height + 1 - rules.footprint(landed).bottom);
    let mut picture = Picture::new(rules, rules.footprint(above).top() + 1, board.rows());
    picture.draw(landed, TileStyle::Ghost);
    picture.draw(above, TileStyle::Solid);
    picture
}

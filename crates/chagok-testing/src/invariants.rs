//! Checks the invariants that hold for every game at every moment.

use crate::support::*;
use chagok_engine::replay::Run;
use chagok_engine::rules::TopOut;

/// Panics if the falling block overlaps the stack or leaves the board, or if cells have appeared or vanished.
pub fn check_invariants(run: &mut Run) {
    let game = run.game();
    let (rules, rows, tally) = (game.rules(), game.board().rows(), game.state().tally);
    // Under `TopOut::Overlap` a block may overlap the stack, but only at its entry position.
    let may_overlap = rules.top_out == TopOut::Overlap
        && game.falling().is_some_and(|falling| falling.block == rules.entry(falling.block.kind));
    for (x, y) in game.falling().map_or(vec![], |falling| cells_of(rules, falling.block)) {
        assert!((0..rules.columns).contains(&x) && y >= 0);
        assert!(rows.get(y as usize).is_none_or(|row| row[x as usize] == 0) || may_overlap);
    }
    let count = |rows: &[chagok_engine::board::Row]| rows.iter().flatten().filter(|&&cell| cell != 0).count() as u32;
    assert_eq!(count(rows), game.board().grid().rows().iter().map(|row| row.count_ones()).sum::<u32>());
    let size = rules.blocks[0].shapes[0].cells.len();
    // Cells cannot be counted in a match, whose board changes each round, nor between blocks under frame-based rules,
    // which count lines a little after removing them.
    let is_settled = game.setup.mode != Mode::Versus && (game.setup.frames().is_none() || game.falling().is_some());
    if rules.blocks.iter().all(|block| block.shapes[0].cells.len() == size) && is_settled {
        let added = count(game.setup.board().rows()) + tally.blocks * size as u32;
        assert_eq!(added, count(rows) + tally.lines * rules.columns as u32);
    }
}

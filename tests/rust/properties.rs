use super::generators::*;
use super::support::*;
use chagok_engine::replay::Run;
use chagok_engine::rules::TopOut;
use proptest::prelude::*;

/// No overlap, nothing outside the walls, and every cell accounted for.
pub fn check_invariants(run: &mut Run) {
    let game = run.game();
    let (rules, rows, tally) = (game.rules(), game.board().rows(), game.progress().tally);
    // Where a block always enters, it may stand on other cells, but only up there.
    let may_overlap = rules.top_out == TopOut::Overlap
        && game.falling().is_some_and(|falling| falling.block == rules.entry(falling.block.kind));
    for (x, y) in game.falling().map_or(vec![], |falling| cells_of(rules, falling.block)) {
        assert!((0..rules.columns).contains(&x) && y >= 0);
        assert!(rows.get(y as usize).is_none_or(|row| row[x as usize] == 0) || may_overlap);
    }
    let count = |rows: &[chagok_engine::board::Row]| rows.iter().flatten().filter(|&&cell| cell != 0).count() as u32;
    assert_eq!(count(rows), game.board().grid().rows().iter().map(|row| row.count_ones()).sum::<u32>());
    let size = rules.blocks[0].shapes[0].cells.len();
    // A match changes its board with each round, and with frames the lines are counted a little after they go.
    let is_settled = game.setup.mode != Mode::Versus && (game.setup.frames().is_none() || game.falling().is_some());
    if rules.blocks.iter().all(|block| block.shapes[0].cells.len() == size) && is_settled {
        let added = count(game.setup.board().rows()) + tally.blocks * size as u32;
        assert_eq!(added, count(rows) + tally.lines * rules.columns as u32);
    }
}

#[test]
fn blocks_never_overlap_or_leave_the_board_and_cells_are_conserved() {
    let lines = std::cell::Cell::new(0);
    check(10, (rule_set(), script(200)), |(source, script)| {
        lines.set(lines.get() + script.run(rules(source), &check_invariants).game().progress().tally.lines);
    });
    assert!(lines.get() > 300, "only {lines:?} lines were cleared");
}

#[test]
fn time_in_any_slices_gives_the_same_game() {
    let slices = prop::collection::vec(prop::sample::select(&[1, 7, 16, 33, 400][..]), 1..9);
    check(10, (rule_set(), script(100), slices), |(source, script, slices)| {
        let mut whole = start(script.setup(rules(source)));
        let (mut sliced, mut slices) = (whole.clone(), slices.iter().cycle());
        for &(_, wait, input) in &script.steps {
            let time = whole.now() + wait;
            whole.advance(time);
            while sliced.now() < time && sliced.ending().is_none() {
                sliced.advance(time.min(sliced.now() + slices.next().unwrap()));
            }
            assert_eq!(whole.input(input), sliced.input(input));
            assert_eq!(whole, sliced);
        }
    });
}

#[test]
fn the_deal_is_fixed_for_ever() {
    let deal = |source| {
        let setup = Setup::new(rules(source), Mode::Marathon, chagok_base::hash::hash(b"chagok"));
        (0..21).map(|index| setup.rules.block(setup.block_at(index, None).unwrap()).name).collect::<String>()
    };
    assert_eq!(
        ["classic", "console", "modern"].map(deal),
        ["TLJIOTLLLSIZLOSOILIJZ", "OOLSZSZJJLZLLLZOLZOZO", "SOJIZTLOLIZTSJSITOZJL"]
    );
}

#[test]
fn uniform_dealing_is_even() {
    let setup = setup("classic", "", &[]);
    let mut pairs = [[0; 7]; 7];
    for index in 0..49_000 {
        pairs[setup.block_at(index, None).unwrap() as usize][setup.block_at(index + 1, None).unwrap() as usize] += 1;
    }
    assert!(pairs.iter().flatten().all(|count| (870..1130).contains(count)), "{pairs:?}");
}

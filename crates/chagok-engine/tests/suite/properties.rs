use chagok_testing::generators::*;
use chagok_testing::invariants::check_invariants;
use chagok_testing::support::*;
use proptest::prelude::*;

#[test]
fn blocks_never_overlap_or_leave_the_board_and_cells_are_conserved() {
    let lines = std::cell::Cell::new(0);
    check(10, (rule_set(), script(200)), |(source, script)| {
        lines.set(lines.get() + script.run(rules(source), &check_invariants).game().state().tally.lines);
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

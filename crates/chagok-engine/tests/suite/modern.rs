use chagok_engine::scoring::{Spin, Tally};
use chagok_testing::support::*;

#[test]
fn turns_agree_with_the_cases() {
    check_turns(cases("srs-rotations.jsonl"));
}

#[test]
#[ignore = "it needs CHAGOK_CASES"]
fn outside_cases_of_srs_rotations() {
    check_turns(outside_cases("srs-rotations.jsonl"));
}

fn check_turns(cases: Vec<Json>) {
    for case in cases {
        let game = untimed("modern", "", &texts(&case["board"]));
        let (physics, rules) = (game.physics(), game.rules());
        let from = physics.put(block_in_case(rules, &case["piece"], &case["from"]));
        let turned = physics.step(from, Action::parse(case["turn"].as_str().unwrap()).unwrap());
        let expected = (!case["to"].is_null()).then(|| block_in_case(rules, &case["piece"], &case["to"]));
        assert_eq!(turned.map(|falling| falling.block), expected, "{case}");
        assert_eq!(["none", "mini", "full"][turned.map_or(0, |falling| falling.spin as usize)], case["spin"], "{case}");
    }
}

#[test]
fn blocks_enter_and_step_down_if_they_can() {
    assert_eq!(cells(&untimed("modern", "I", &[])), [(3, 19), (4, 19), (5, 19), (6, 19)]);
    assert_eq!(cells(&untimed("modern", "O", &[])), [(4, 19), (4, 20), (5, 19), (5, 20)]);
    assert_eq!(cells(&untimed("modern", "T", &["....X....."; 20])), [(3, 20), (4, 20), (4, 21), (5, 20)]);
    assert_eq!(untimed("modern", "T", &["....X....."; 21]).ending(), Some(Ending::ToppedOut));
}

#[test]
fn only_a_block_wholly_above_the_board_tops_out() {
    let mut game = untimed("modern", "OO", &["XX........"; 19]);
    steps(&mut game, &[Left, Left, Left, Left, Drop]);
    assert_eq!((game.ending(), board_rows(&game).len()), (None, 21));
    let mut game = untimed("modern", "OO", &["XXXXX....."; 20]);
    steps(&mut game, &[Left, Left, Left, Left, Drop]);
    assert_eq!(game.ending(), Some(Ending::ToppedOut));
}

#[test]
fn every_seven_blocks_are_a_bag() {
    let setup = setup("modern", "", &[]);
    let bags: std::collections::HashSet<Vec<_>> =
        (0..200).map(|bag| (0..7).map(|index| setup.block_at(bag * 7 + index, None).unwrap()).collect()).collect();
    assert!(bags.len() > 180);
    assert!(bags.iter().all(|bag| (0..7).all(|kind| bag.contains(&kind))));
}

#[test]
fn hold_swaps_once_a_block() {
    let mut game = untimed("modern", "TIO", &[]);
    steps(&mut game, &[Cw, Left, Hold]);
    assert_eq!(block_name(&game), 'I');
    assert!(!game.input(Input::Step(Hold)));
    steps(&mut game, &[Drop, Hold]);
    assert_eq!(cells(&game), [(3, 19), (4, 19), (4, 20), (5, 19)]);
}

#[test]
fn a_half_turn_on_the_floor_kicks_up() {
    let mut game = untimed("modern", "T", &[]);
    steps(&mut game, &[Down; 19]);
    steps(&mut game, &[Half]);
    assert_eq!(cells(&game), [(3, 1), (4, 0), (4, 1), (5, 1)]);
}

fn resting_t() -> Game {
    let mut game = timed("modern", "T", &["XXXXXXX..."]);
    steps(&mut game, &[Down; 18]);
    game
}

fn wiggle(game: &mut Game, moves: usize) {
    for index in 0..moves {
        game.advance(game.now() + 400);
        assert!(game.input(Input::Step([Right, Left][index % 2])));
        assert_eq!(blocks(game), 0);
    }
}

#[test]
fn lock_delay_restarts_fifteen_times() {
    let mut game = resting_t();
    assert!(!game.input(Input::Step(Down)));
    assert_eq!(game.deadline(), Some(500));
    wiggle(&mut game, 15);
    assert_eq!(game.deadline(), Some(15 * 400 + 500));
    steps(&mut game, &[Left]);
    assert_eq!(blocks(&game), 1);
}

#[test]
fn a_lower_row_gives_the_restarts_back_and_nothing_locks_in_the_air() {
    let mut game = resting_t();
    wiggle(&mut game, 11);
    steps(&mut game, &[Right, Right, Right]);
    assert!(!game.falling().unwrap().resting);
    assert_eq!(game.deadline(), Some(5000), "the fall keeps its beat");
    game.advance(5000);
    for _ in 0..4 {
        steps(&mut game, &[Half, Half]);
    }
    assert_eq!(blocks(&game), 0);
}

#[test]
fn with_gravity_off_only_a_drop_locks() {
    let mut game = untimed("modern", "T", &[]);
    steps(&mut game, &[Down; 25]);
    wiggle(&mut game, 40);
    assert_eq!(game.deadline(), None);
}

#[test]
fn level_20_goes_straight_to_the_floor() {
    let game = start(Setup { level: 20, ..setup("modern", "O", &[]) });
    assert_eq!((cells(&game)[0], game.deadline()), ((4, 0), Some(500)));
}

#[test]
fn a_t_spin_double_survives_a_drop_of_no_rows() {
    let mut game = untimed("modern", "T", &["XXXX......", "XXX...XXXX", "XXXX.XXXXX"]);
    steps(&mut game, &[Cw]);
    steps(&mut game, &[Down; 18]);
    steps(&mut game, &[Cw, Drop]);
    assert_eq!(score(&game), 18 + 1200);
}

#[test]
fn clears_score_by_the_table() {
    let rules = rules("modern");
    let points = |level, locks: &[(u32, Spin, bool)]| {
        let mut tally = Tally::new(level);
        let score = |&(rows, spin, empty): &(u32, Spin, bool)| {
            let before = tally.score;
            tally.lock(&rules, rows, spin, empty);
            tally.score - before
        };
        locks.iter().map(score).collect::<Vec<_>>()
    };
    let (plain, miss) = (|rows| (rows, Spin::None, false), (0, Spin::None, false));
    assert_eq!(points(1, &[plain(1), plain(2), plain(3), miss, plain(1)]), [100, 350, 600, 0, 100]);
    assert_eq!(
        points(2, &[plain(4), miss, plain(4), miss, plain(4), miss, plain(4)]),
        [1600, 0, 2400, 0, 2400, 0, 3600]
    );
    assert_eq!(points(1, &[(1, Spin::Mini, false), (0, Spin::Full, false), (3, Spin::Full, false)]), [200, 400, 2400]);
    assert_eq!(points(1, &[plain(4), miss, plain(1), miss, plain(4)]), [800, 0, 100, 0, 800]);
    assert_eq!(points(1, &[(4, Spin::None, true), miss, (4, Spin::None, true)]), [2800, 0, 4400]);
    assert_eq!(points(3, &[(2, Spin::None, true)]), [4500]);
}

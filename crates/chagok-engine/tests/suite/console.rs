use chagok_testing::support::*;

#[test]
fn blocks_turn_by_the_table() {
    let table = json!({
        "I": [[[4,17],[5,17],[6,17],[7,17]], [[5,16],[5,17],[5,18],[5,19]]],
        "O": [[[5,17],[5,18],[6,17],[6,18]]],
        "S": [[[5,17],[6,17],[6,18],[7,18]], [[5,18],[5,19],[6,17],[6,18]]],
        "Z": [[[5,18],[6,17],[6,18],[7,17]], [[6,17],[6,18],[7,18],[7,19]]],
        "L": [[[5,17],[6,17],[7,17],[7,18]], [[6,17],[6,18],[6,19],[7,17]], [[5,17],[5,18],[6,18],[7,18]], [[5,19],[6,17],[6,18],[6,19]]],
        "J": [[[5,17],[5,18],[6,17],[7,17]], [[6,17],[6,18],[6,19],[7,19]], [[5,18],[6,18],[7,17],[7,18]], [[5,17],[6,17],[6,18],[6,19]]],
    });
    assert_eq!(rules("console").blocks.len(), 6);
    for (name, turns) in table.as_object().unwrap() {
        let turns = turns.as_array().unwrap();
        let mut game = untimed("console", name, &[]);
        for (turn, action) in [(0, Cw), (1, Cw), (2, Cw), (3, Cw), (0, Ccw), (3, Ccw), (2, Ccw), (1, Ccw)] {
            assert_eq!(json!(cells(&game)), turns[turn % turns.len()], "{name} after {turn}");
            steps(&mut game, &[action]);
        }
    }
}

#[test]
fn a_block_locks_the_moment_it_rests() {
    let mut game = timed("console", "O", &[]);
    game.advance(17 * 300 - 1);
    assert_eq!(blocks(&game), 0);
    game.advance(17 * 300);
    assert_eq!(blocks(&game), 1);

    let mut game = untimed("console", "O", &["....X......."; 3]);
    steps(&mut game, &[Down; 14]);
    steps(&mut game, &[Left]);
    assert_eq!(board_rows(&game)[0], "....OO......");
}

#[test]
fn three_lines_make_a_level_and_a_clear_pauses_300_ms() {
    let mut game = timed("console", "II", &["XXXXX.XXXXXX"; 4]);
    steps(&mut game, &[Cw, Drop]);
    assert_eq!((score(&game), game.state().tally.level, game.fall_ms()), (4, 2, 260));
    assert_eq!((game.falling(), game.deadline()), (None, Some(300)));

    let mut game = start(Setup { level: 10, ..setup("console", "I", &["XXXXX.XXXXXX"; 4]) });
    steps(&mut game, &[Cw, Drop]);
    assert_eq!((game.state().tally.level, game.fall_ms()), (10, 100));
}

#[test]
fn a_block_that_enters_at_rest_ends_the_game() {
    let game = untimed("console", "O", &[".....X......"; 17]);
    assert_eq!((game.ending(), blocks(&game)), (Some(Ending::ToppedOut), 1));
}

use chagok_testing::support::*;

#[test]
fn recorded_games_reproduce_block_for_block() {
    check_games(cases("classic-games.jsonl"));
}

#[test]
#[ignore = "it needs CHAGOK_CASES"]
fn outside_cases_of_classic_games() {
    check_games(outside_cases("classic-games.jsonl"));
}

fn check_games(cases: Vec<Json>) {
    for (number, case) in cases.iter().enumerate() {
        let mut game = untimed("classic", case["queue"].as_str().unwrap(), &[]);
        for (index, turn) in case["turns"].as_array().unwrap().iter().enumerate() {
            for letter in turn["actions"].as_str().unwrap().chars() {
                game.input(Input::Step([Left, Right, Cw, Down, Drop, Fall]["LRCDF.".find(letter).unwrap()]));
            }
            let locked = |event| if let Event::Locked(lock) = event { Some(lock.block) } else { None };
            let rests: Vec<_> =
                game.take_events().into_iter().filter_map(locked).map(|block| cells_of(game.rules(), block)).collect();
            let tally = game.state().tally;
            assert_eq!(
                json!([rests, tally.score, tally.lines, tally.level, game.fall_ms()]),
                json!([[turn["rest"]], turn["score"], turn["lines"], turn["level"], turn["fallMs"]]),
                "game {number}, block {index}"
            );
        }
        assert_eq!(game.ending().is_some(), case["over"] == true, "game {number}");
        if game.ending().is_none() {
            assert_eq!(json!(board_rows(&game)), case["board"], "game {number}");
        }
    }
}

#[test]
fn a_dropped_block_slides_for_250_ms() {
    let mut game = timed("classic", "O", &[]);
    steps(&mut game, &[Drop, Left]);
    game.advance(249);
    assert_eq!(cells(&game), [(4, 0), (4, 1), (5, 0), (5, 1)]);
    game.advance(250);
    assert_eq!((blocks(&game), game.deadline()), (1, Some(1250)));
}

#[test]
fn only_the_drop_key_locks_a_resting_block() {
    let mut game = timed("classic", "O", &[]);
    assert!(game.input(Input::Step(Drop)));
    assert!(!game.input(Input::Step(Drop)));
    assert!(game.input(Input::Press(Drop)));
    assert_eq!(blocks(&game), 1);
}

#[test]
fn actions_that_the_rules_lack_do_nothing() {
    let mut game = timed("classic", "OT", &[]);
    assert!(!game.input(Input::Step(Cw)), "O never turns");
    steps(&mut game, &[Drop, Down]);
    for action in [Half, Hold, Undo] {
        assert!(!game.input(Input::Step(action)), "{action:?}");
    }
}

#[test]
fn a_clear_pauses_100_ms_a_row_and_keys_wait_for_the_next_block() {
    let mut game = timed("classic", "OO", &["XXXXX..XXXXX"; 2]);
    steps(&mut game, &[Drop, Down]);
    game.input(Input::Press(Left));
    game.input(Input::Release(Left));
    game.advance(199);
    assert_eq!((game.falling(), score(&game)), (None, 30));
    game.advance(200);
    assert_eq!(cells(&game)[0], (4, 21));
}

#[test]
fn rows_near_the_top_shift_down_once() {
    let mut board = vec!["T..........."];
    board.extend(["X..........."; 19]);
    board.push("XXXXX..XXXXX");
    let mut game = untimed("classic", "O", &board);
    steps(&mut game, &[Drop, Down]);
    let rows = board_rows(&game);
    assert_eq!((rows.len(), &rows[0][..1], &rows[1][..1]), (20, "T", "X"));
}

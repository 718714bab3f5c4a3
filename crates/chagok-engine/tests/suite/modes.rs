use chagok_bot::plan::plan;
use chagok_testing::support::*;

fn in_mode(source: &str, mode: Mode) -> Game {
    start(Setup { gravity: false, ..Setup::new(rules(source), mode, 7) })
}

fn bot_plays(game: &mut Game, most_blocks: u32) {
    while blocks(game) < most_blocks
        && let Some(plan) = plan(game)
    {
        steps(game, &plan.actions);
    }
}

#[test]
fn sprint_ends_at_40_lines() {
    for source in BUILT_IN {
        let mut game = in_mode(source, Mode::Sprint);
        bot_plays(&mut game, 200);
        assert!(game.won() && (40..44).contains(&game.state().tally.lines), "{source}");
    }
}

#[test]
fn ultra_and_daily_end_after_two_minutes() {
    for mode in [Mode::Ultra, Mode::Daily] {
        let mut game = in_mode("classic", mode);
        game.advance(119_999);
        assert_eq!(game.ending(), None);
        game.advance(500_000);
        assert_eq!((game.ending(), game.now(), game.won()), (Some(Ending::TimeUp), 120_000, true));
    }
}

#[test]
fn dig_has_ten_rows_with_moving_holes_and_ends_when_they_are_gone() {
    for source in BUILT_IN {
        let mut game = in_mode(source, Mode::Dig);
        let rows = board_rows(&game);
        assert_eq!(rows.len(), 10);
        assert!(rows.iter().all(|row| row.matches('.').count() == 1) && rows.windows(2).all(|pair| pair[0] != pair[1]));
        bot_plays(&mut game, 2000);
        assert!(game.won() && !board_rows(&game).concat().contains('X'), "{source}");
    }
}

#[test]
fn practice_undoes_every_block_back_to_the_start() {
    for source in BUILT_IN {
        let mut game = in_mode(source, Mode::Practice);
        let mut past = Vec::new();
        for count in 1..=60 {
            past.push((game.board().clone(), *game.state(), game.falling()));
            bot_plays(&mut game, count);
        }
        assert!(game.state().tally.lines > 10);
        while let Some(expected) = past.pop() {
            assert!(game.input(Input::Step(Undo)));
            assert_eq!((game.board().clone(), *game.state(), game.falling()), expected);
        }
        assert!(!game.input(Input::Step(Undo)));
    }
}

#[test]
fn undo_revives_a_top_out_but_not_a_game_given_up() {
    let mut game = in_mode("modern", Mode::Practice);
    steps(&mut game, &[Drop; 30]);
    assert_eq!(game.ending(), Some(Ending::ToppedOut));
    assert!(game.input(Input::Press(Undo)) && game.falling().is_some());
    game.input(Input::GiveUp);
    assert!(!game.input(Input::Press(Undo)));
}

#[test]
fn a_puzzle_is_lost_when_queue_and_hold_are_used_up() {
    let mut game = start(Setup { objective: objective(Goal::Lines(1)), ..setup("modern", "TO", &[]) });
    steps(&mut game, &[Hold, Drop]);
    assert_eq!((block_name(&game), game.previews()), ('T', vec![]));
    assert!(!game.input(Input::Step(Hold)));
    steps(&mut game, &[Drop]);
    assert_eq!((game.ending(), game.won()), (Some(Ending::OutOfBlocks), false));
}

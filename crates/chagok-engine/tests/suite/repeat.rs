use chagok_engine::handling::Handling;
use chagok_testing::support::*;

fn column_at(game: &mut Game, time: u32) -> i32 {
    game.advance(time);
    cells(game)[0].0
}

#[test]
fn a_held_key_moves_at_once_then_after_the_delay_then_at_the_rate() {
    let mut game = untimed("classic", "O", &[]);
    game.input(Input::Press(Left));
    assert_eq!([0, 166, 167, 199, 200, 233].map(|time| column_at(&mut game, time)), [4, 4, 3, 3, 2, 1]);
    game.advance(1000);
    assert_eq!(game.deadline(), None, "nothing wakes for a key held against the wall");
}

#[test]
fn the_newer_direction_wins_and_then_the_older_takes_over() {
    let mut game = untimed("classic", "O", &[]);
    game.input(Input::Press(Left));
    game.advance(180);
    game.input(Input::Press(Right));
    assert_eq!(column_at(&mut game, 260), 4);
    game.input(Input::Release(Right));
    assert_eq!([292, 293, 326].map(|time| column_at(&mut game, time)), [4, 3, 2]);
}

#[test]
fn rate_zero_reaches_the_wall_and_instant_soft_drop_reaches_the_floor() {
    for source in ["classic", "modern"] {
        let mut game = start(Setup {
            handling: Handling { delay_ms: 80, rate_ms: 0, soft_drop: 0, ..Handling::DEFAULT },
            ..setup(source, "O", &[])
        });
        game.input(Input::Press(Left));
        assert_eq!(column_at(&mut game, 80), 0);
        game.input(Input::Press(Down));
        assert_eq!((cells(&game)[0], blocks(&game)), ((0, 0), 0));
    }
}

#[test]
fn a_charged_key_skips_the_delay() {
    let mut game = untimed("modern", "O", &[]);
    game.input(Input::Charge(Right));
    assert_eq!(column_at(&mut game, 33), 6);
}

#[test]
fn a_held_down_carries_over_only_in_modern() {
    for (source, lock, rows) in [("classic", &[Drop, Down][..], 0), ("console", &[Drop], 0), ("modern", &[Drop], 4)] {
        let mut game = timed(source, "OO", &[]);
        let entry = cells(&game)[0].1;
        game.input(Input::Press(Down));
        steps(&mut game, lock);
        game.advance(200);
        assert_eq!(entry - cells(&game)[0].1, rows, "{source}");
    }
}

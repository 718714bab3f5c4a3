use chagok_engine::dealer::deal;
use chagok_engine::replay::Run;
use chagok_engine::scoring::{Spin, Tally};
use chagok_testing::support::*;

/// Holds the buttons of a text such as `3L 2LA 1-`, and looks at the game after each frame.
fn play(setup: Setup, buttons: &str, look: &mut dyn FnMut(u32, &Game, Vec<Event>)) -> Run {
    let (rules, mut run, mut frame, mut before) = (setup.rules.clone(), Run::new(setup), 0, "");
    for part in buttons.split(' ') {
        let held = part.trim_start_matches(char::is_numeric);
        for (letter, action) in "LRDAB".chars().zip([Left, Right, Down, Cw, Ccw]) {
            if held.contains(letter) != before.contains(letter) {
                run.input(if held.contains(letter) { Input::Press(action) } else { Input::Release(action) });
            }
        }
        for _ in 0..part[..part.len() - held.len()].parse().unwrap() {
            let (due, now, picture) =
                (run.game().deadline(), rules.frames.as_ref().unwrap().time_of(frame), run.game().falling());
            run.advance(now);
            assert!(picture == run.game().falling() || due.unwrap() <= now, "frame {frame} was not announced");
            let events = run.take_events(Side::First);
            look(frame, run.game(), events);
            frame += 1;
        }
        before = held;
    }
    run
}

fn frames_of(level: u32, queue: &str, board: &[&str], buttons: &str, is_wanted: fn(&Event) -> bool) -> Vec<u32> {
    let mut frames = Vec::new();
    play(Setup { level, ..setup("retro", queue, board) }, buttons, &mut |frame, _, events| {
        frames.extend(events.iter().any(is_wanted).then_some(frame))
    });
    frames
}

#[test]
fn a_held_button_shifts_at_once_after_16_frames_and_then_every_6() {
    assert_eq!(
        frames_of(0, "O", &[], "40L 1- 1R", |event| matches!(event, Event::Moved(Left | Right))),
        [0, 16, 22, 28, 41]
    );
    // Against the wall it is fully charged, and the charge outlasts the block.
    assert_eq!(frames_of(29, "OO", &[], "130L", |event| *event == Event::Moved(Left)), [0, 16, 22, 28, 125]);
}

#[test]
fn a_clear_scores_on_the_beat_and_delays_the_next_block() {
    let frames = |is_wanted| frames_of(29, "OO", &["XXXX..XXXX"], "150-", is_wanted);
    assert_eq!(frames(|event| matches!(event, Event::Locked(_))), [114]);
    assert_eq!(frames(|event| *event == Event::Cleared), [136]);
    assert_eq!(frames(|event| matches!(event, Event::Entered(_))), [0, 141]);
}

#[test]
fn levels_rise_late_and_push_down_points_carry_in_binary() {
    for (start, first_rise) in [(0, 10), (8, 90), (9, 100), (15, 100), (18, 130), (19, 140), (24, 190), (29, 200)] {
        let mut tally = Tally::new(start);
        while tally.level == start {
            tally.lock(&rules("retro"), 1, Spin::None, false);
        }
        assert_eq!(tally.lines, first_rise);
    }
    for (score, pushed, after) in [(0, 14, 13), (0, 19, 12), (98, 6, 100), (1234, 1, 1234)] {
        let mut tally = Tally { score, ..Tally::default() };
        tally.add_push_down(pushed);
        assert_eq!(tally.score, after);
    }
}

#[test]
fn the_dealer_has_the_consoles_odds() {
    let rules = rules("retro");
    for (last, odds) in
        [('T', [2, 10, 12, 10, 10, 10, 10]), ('O', [10, 10, 10, 4, 10, 10, 10]), ('I', [10, 10, 10, 10, 12, 10, 2])]
    {
        let dealt = Vec::from_iter((0..64_000).map(|index| deal(&rules, 1, index, rules.kind_named(last))));
        let share = |name| (dealt.iter().filter(|&&kind| Some(kind) == rules.kind_named(name)).count() + 500) / 1000;
        assert_eq!(['T', 'J', 'Z', 'O', 'S', 'L', 'I'].map(share), odds);
    }
}

#[test]
fn a_hint_can_be_reached_at_the_levels_speed() {
    let board = [".XXXXXXXXX"; 11];
    let reaches_the_well = |level| {
        let game = start(Setup { level, ..setup("retro", "II", &board) });
        game.rules().footprint(chagok_bot::plan::plan(&game).unwrap().block).bottom == 0
    };
    assert_eq!([9, 29].map(reaches_the_well), [true, false]);
}

#[test]
fn a_game_ends_in_the_frame_after_a_block_fails_to_lock() {
    assert_eq!(frames_of(29, "O", &["....XX...."; 19], "99-", |event| matches!(event, Event::Over(_))), [97]);
}

/// Every frame and score in these games was worked out from the rules, and none was recorded from the game.
#[test]
fn small_games_play_frame_by_frame() {
    check_games(cases("retro-games.jsonl"));
}

#[test]
#[ignore = "it needs CHAGOK_CASES"]
fn outside_cases_of_retro_games() {
    check_games(outside_cases("retro-games.jsonl"));
}

fn check_games(cases: Vec<Json>) {
    for case in cases {
        let setup = Setup {
            level: case["level"].as_u64().unwrap() as u32,
            ..setup("retro", case["queue"].as_str().unwrap(), &[])
        };
        let (blocks, mut entered, mut locked, mut over) = (case["blocks"].as_array().unwrap(), 0, 0, None);
        let run = play(setup, case["buttons"].as_str().unwrap(), &mut |frame, game, events| {
            for event in events {
                match event {
                    Event::Entered(time) => {
                        assert_eq!(blocks[entered]["first"], if time == 0 { 0 } else { frame + 1 }, "{}", case["name"]);
                        entered += 1;
                    }
                    Event::Locked(lock) => {
                        assert_eq!(
                            (&blocks[locked]["lock"], &blocks[locked]["cells"]),
                            (&json!(frame), &json!(cells_of(game.rules(), lock.block)))
                        );
                        locked += 1;
                    }
                    Event::Over(_) => over = Some(frame),
                    _ => {}
                }
            }
            let scored = blocks[..locked].iter().rfind(|block| block["scored"].as_u64().unwrap() <= frame.into());
            let Tally { score, lines, level, .. } = game.state().tally;
            let expected = scored
                .map_or(json!([0, 0, case["level"]]), |block| json!([block["score"], block["lines"], block["level"]]));
            assert_eq!(json!([score, lines, level]), expected, "{} frame {frame}", case["name"]);
        });
        assert_eq!((json!(over), entered), (case["over"].clone(), blocks.len()));
        let board = board_rows(run.game()).into_iter().map(|row| row.replace(char::is_alphabetic, "X"));
        assert_eq!(Json::from_iter(board), case["board"]);
        assert_eq!(Run::resume(run.replay()).game(), run.game());
    }
}

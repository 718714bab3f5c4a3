use chagok_bot::plan::plan_to_survive;
use chagok_engine::replay::{Mark, Playback, Replay, Run};
use chagok_testing::generators::{check, input, rule_set};
use chagok_testing::support::*;
use proptest::prelude::*;
use std::cell::Cell;

fn match_on(queue: &str, board: &[&str]) -> Run {
    Run::new(Setup { mode: Mode::Versus, gravity: false, ..setup("modern", queue, board) })
}

fn play(run: &mut Run, side: Side, actions: &[Action]) {
    for &action in actions {
        run.input_of(side, Input::Step(action));
    }
}

fn games(run: &Run) -> [&Game; 2] {
    Side::BOTH.map(|side| run.game_of(side).unwrap())
}

#[test]
fn attack_agrees_with_the_cases() {
    let step = |attack| json!({ "actions": "cw drop", "attack": attack });
    let own = json!({ "name": "two quads and an all clear", "board": vec!["XXXXX.XXXX"; 12], "queue": "III", "steps": [step(4), step(5), step(10)] });
    check_attack(vec![own]);
}

#[test]
#[ignore = "it needs CHAGOK_CASES"]
fn outside_cases_of_versus_attack() {
    check_attack(outside_cases("versus-attack.jsonl"));
}

fn check_attack(cases: Vec<Json>) {
    for case in cases {
        let (mut game, mut total) = (untimed("modern", case["queue"].as_str().unwrap(), &texts(&case["board"])), 0);
        for step in case["steps"].as_array().unwrap() {
            steps(
                &mut game,
                &Vec::from_iter(step["actions"].as_str().unwrap().split(' ').map(|name| Action::parse(name).unwrap())),
            );
            total += step["attack"].as_u64().unwrap() as u32;
            assert_eq!(game.state().tally.attack, total, "{}", case["name"]);
        }
    }
}

#[test]
fn garbage_waits_400_ms_is_cancelled_first_and_enters_8_rows_at_a_time() {
    let mut run = match_on("IIIOOO", &["XXXXX.XXXX"; 12]);
    play(&mut run, Side::First, &[Cw, Drop, Cw, Drop, Cw, Drop]);
    play(&mut run, Side::Second, &[Cw, Drop]);
    let waiting = |run: &Run| games(run).map(Game::incoming_rows);
    assert_eq!(waiting(&run), [0, 15]);
    run.advance(399);
    play(&mut run, Side::Second, &[Drop]);
    assert_eq!(waiting(&run), [0, 15]);
    run.advance(400);
    play(&mut run, Side::Second, &[Drop]);
    assert_eq!((waiting(&run), games(&run)[1].board().rows().len()), ([0, 7], 18));
}

#[test]
fn attacks_by_locks_of_the_same_millisecond_both_arrive() {
    let mut run = Run::new(Setup { mode: Mode::Versus, ..setup("modern", "O", &["XXXX..XXXX"; 6]) });
    while blocks(run.game()) == 0 {
        run.advance(run.deadline().unwrap());
    }
    assert_eq!(games(&run).map(Game::incoming_rows), [1, 1]);
}

#[test]
fn losing_together_is_a_draw_and_two_rounds_win() {
    let mut run = match_on("", &[]);
    let rounds =
        [(&Side::BOTH[..], [0, 0]), (&[Side::First], [0, 1]), (&[Side::Second], [1, 1]), (&[Side::Second], [2, 1])];
    for (losers, wins) in rounds {
        assert_eq!(games(&run).map(|game| game.rounds().interval), [None, None]);
        assert_eq!(games(&run)[0].previews(), games(&run)[1].previews());
        for &side in losers {
            play(&mut run, side, &[Drop; 30]);
        }
        run.advance(run.game().now() + 3000);
        assert_eq!(games(&run).map(|game| game.rounds().won), wins);
    }
    assert_eq!(games(&run).map(Game::ending), [Some(Ending::GoalReached), Some(Ending::ToppedOut)]);
}

/// A side, whether it places a block as the bot would, a wait, and the input that it makes otherwise.
type Move = (Side, bool, u32, Input);

fn moves(places: f64) -> impl Strategy<Value = Vec<Move>> {
    let side = prop::sample::select(&Side::BOTH[..]);
    prop::collection::vec((side, prop::bool::weighted(places), 0..300u32, input()), 300)
}

fn make_move(run: &mut Run, (side, places, wait, input): Move) {
    match plan_to_survive(run.game_of(side).unwrap(), 0).filter(|_| places) {
        Some(plan) => play(run, side, &plan.actions),
        None => _ = run.input_of(side, input),
    }
    run.advance(run.game().now() + wait);
}

#[test]
fn rows_sent_are_cancelled_entered_or_waiting_and_any_match_replays() {
    let moved = Cell::new(0);
    check(100, (rule_set(), any::<u64>(), moves(0.9)), |(source, seed, moves)| {
        let mut run = Run::new(Setup { gravity: false, ..Setup::new(rules(source), Mode::Versus, seed) });
        let (mut sent, width) = ([0; 2], run.game().rules().columns as u32);
        for next in moves {
            make_move(&mut run, next);
            for side in Side::BOTH {
                for event in run.take_events(side) {
                    if let Event::AttackSent { rows } = event {
                        sent[side.index()] += rows;
                    }
                }
            }
            if games(&run).iter().any(|game| game.awaits_verdict() || game.rounds().interval.is_some()) {
                break;
            }
            for (index, game) in games(&run).into_iter().enumerate() {
                let tally = game.state().tally;
                let cells = game.board().grid().rows().iter().map(|row| row.count_ones()).sum::<u32>();
                let entered = (cells + tally.lines * width - 4 * tally.blocks) / (width - 1);
                assert_eq!(sent[1 - index], tally.attack - sent[index] + entered + game.incoming_rows());
            }
        }
        moved.set(moved.get() + sent[0]);
        assert_eq!(games(&Run::resume(Replay::from_code(&run.code()).unwrap())), games(&run));
    });
    assert!(moved.get() > 50);
}

#[test]
fn swapping_the_two_recordings_swaps_the_outcome_and_nothing_else() {
    let (attacked, decided) = (Cell::new(0), Cell::new(0));
    check(100, (rule_set(), any::<u64>(), any::<bool>(), moves(0.85)), |(source, seed, gravity, moves)| {
        let mut setup = Setup { gravity, ..Setup::new(rules(source), Mode::Versus, seed) };
        setup.level = setup.rules.levels.highest_start;
        let [mut run, mut mirrored] = [(); 2].map(|()| Run::between(setup.clone(), setup.clone()));
        for (number, (side, places, wait, input)) in moves.into_iter().enumerate() {
            // Now and then a side throws the round away, so that matches come to an end.
            let drops = if number % 90 == 89 { &[Drop; 40][..] } else { &[] };
            for (run, side) in [(&mut run, side), (&mut mirrored, side.other())] {
                play(run, side, drops);
                make_move(run, (side, places, wait, input));
            }
        }
        let [first, second] = games(&run);
        attacked.set(attacked.get() + usize::from(first.state().tally.attack.min(second.state().tally.attack) > 0));
        decided.set(decided.get() + usize::from(first.won() || second.won()));

        let swapped = run.replay().of_sides(&[Side::Second, Side::First]).code();
        assert_eq!(swapped, mirrored.code(), "the referee favours a side");
        assert_eq!(games(&Run::resume(Replay::from_code(&swapped).unwrap())), [second, first]);
        assert_eq!((first.rounds().won, first.rounds().lost), (second.rounds().lost, second.rounds().won));
        for side in Side::BOTH {
            let mut alone = Playback::new(run.replay().of_sides(&[side]));
            alone.seek_silently(Mark::END);
            assert_eq!(Some(alone.game()), run.game_of(side));
        }
    });
    assert!(attacked.get() > 5 && decided.get() > 5, "{attacked:?} had attacks both ways, and {decided:?} a winner");
}

#[test]
fn when_either_side_gives_up_the_other_has_won() {
    for side in Side::BOTH {
        let mut run = match_on("", &[]);
        run.input_of(side, Input::GiveUp);
        assert_eq!(Side::BOTH.map(|each| run.game_of(each).unwrap().won()), Side::BOTH.map(|each| each != side));
    }
}

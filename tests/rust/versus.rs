use super::generators::{check, input, rule_set};
use super::harness::Tab;
use super::strength::duel;
use super::support::*;
use crate::app::message::Call;
use crate::app::names::Panel;
use crate::bot::plan::plan_to_survive;
use crate::engine::contest::{Contest, Stage};
use crate::engine::replay::{Replay, Run};
use proptest::prelude::*;
use std::cell::Cell;

fn contest(queue: &str, board: &[&str]) -> Contest {
    Contest::new(Rc::new(Setup { mode: Mode::Versus, gravity: false, ..setup("modern", queue, board) }))
}

fn play(contest: &mut Contest, seat: usize, actions: &[Action]) {
    actions.iter().for_each(|&action| _ = contest.input(seat, Input::Step(action)));
}

#[test]
fn attack_agrees_with_the_cases() {
    let step = |attack| json!({ "actions": "cw drop", "attack": attack });
    let own = json!({ "name": "two quads and an all clear", "board": vec!["XXXXX.XXXX"; 12], "queue": "III", "steps": [step(4), step(5), step(10)] });
    for case in [vec![own], outside_cases("versus-attack.jsonl")].concat() {
        let (mut game, mut total) = (untimed("modern", case["queue"].as_str().unwrap(), &texts(&case["board"])), 0);
        for step in case["steps"].as_array().unwrap() {
            steps(
                &mut game,
                &Vec::from_iter(step["actions"].as_str().unwrap().split(' ').map(|name| Action::parse(name).unwrap())),
            );
            total += step["attack"].as_u64().unwrap() as u32;
            assert_eq!(game.progress().tally.attack, total, "{}", case["name"]);
        }
    }
}

#[test]
fn garbage_waits_400_ms_is_cancelled_first_and_enters_8_rows_at_a_time() {
    let mut contest = contest("IIIOOO", &["XXXXX.XXXX"; 12]);
    play(&mut contest, 0, &[Cw, Drop, Cw, Drop, Cw, Drop]);
    play(&mut contest, 1, &[Cw, Drop]);
    let waiting = |contest: &Contest| [0, 1].map(|seat| contest.seats[seat].garbage.rows_waiting());
    assert_eq!(waiting(&contest), [0, 15]);
    contest.advance(399);
    play(&mut contest, 1, &[Drop]);
    assert_eq!(waiting(&contest), [0, 15]);
    contest.advance(400);
    play(&mut contest, 1, &[Drop]);
    assert_eq!((waiting(&contest), contest.seats[1].board().rows().len()), ([0, 7], 18));
}

#[test]
fn losing_together_is_a_draw_and_two_rounds_win() {
    let mut contest = contest("", &[]);
    for (losers, wins) in [(&[0, 1][..], [0, 0]), (&[0], [0, 1]), (&[1], [1, 1]), (&[1], [2, 1])] {
        assert_eq!((contest.stage, contest.seats[0].previews()), (Stage::Fighting, contest.seats[1].previews()));
        losers.iter().for_each(|&seat| play(&mut contest, seat, &[Drop; 30]));
        contest.advance(contest.game().now() + 3000);
        assert_eq!(contest.wins, wins);
    }
    assert!(contest.game().won());
}

#[test]
fn rows_sent_are_cancelled_entered_or_waiting_and_any_match_replays() {
    let (step, moved) = ((0..2usize, prop::bool::weighted(0.9), 0..300u32, input()), Cell::new(0));
    check(100, (rule_set(), any::<u64>(), prop::collection::vec(step, 300)), |(source, seed, steps)| {
        let mut run = Run::new(Setup { gravity: false, ..Setup::new(rules(source), Mode::Versus, seed) });
        let (mut sent, width) = ([0; 2], run.game().rules().columns as u32);
        for (seat, places, wait, input) in steps {
            let planned = plan_to_survive(&run.contest().seats[seat], 0).filter(|_| places);
            planned
                .map_or(vec![input], |plan| plan.actions.into_iter().map(Input::Step).collect())
                .into_iter()
                .for_each(|input| _ = run.input_of(seat, input));
            run.advance(run.game().now() + wait);
            for event in run.take_events() {
                if let Event::Attacked { by, rows } = event {
                    sent[by] += rows;
                }
            }
            if run.contest().stage != Stage::Fighting {
                break;
            }
            for (seat, game) in run.contest().seats.iter().enumerate() {
                let (tally, cells) =
                    (game.progress().tally, game.board().grid().rows().iter().map(|row| row.count_ones()).sum::<u32>());
                let entered = (cells + tally.lines * width - 4 * tally.blocks) / (width - 1);
                assert_eq!(sent[1 - seat], tally.attack - sent[seat] + entered + game.garbage.rows_waiting());
            }
        }
        moved.set(moved.get() + sent[0]);
        assert_eq!(Run::resume(Replay::from_code(&run.code()).unwrap()).contest(), run.contest());
    });
    assert!(moved.get() > 50);
}

#[test]
fn the_strongest_rival_beats_the_weakest_in_every_rule_set() {
    for source in BUILT_IN {
        assert_eq!([duel(source, [1, 5], 1), duel(source, [5, 1], 2)], [1, 0], "{source}");
    }
}

#[test]
fn each_rival_beats_the_one_below() {
    for level in 2..=5 {
        assert_eq!(duel("modern", [level - 1, level], 1), 1, "rival {level}");
    }
}

#[test]
fn a_match_pauses_resumes_after_a_reload_replays_and_counts_its_win() {
    let mut tab = Tab::new(json!({ "rules": "modern", "mode": "versus", "rival": "1", "seed": "match" }));
    tab.start();
    tab.wait(9000);
    let mut before = tab.state();
    before["phase"] = json!("paused");
    tab = tab.reload();
    tab.wait(9000);
    assert!(tab.state() == before && before["rival"]["blocks"] == 4);
    tab.call(Call::Resume);
    while tab.state()["phase"] == "playing" {
        tab.follow_hint();
        tab.wait(300);
    }
    assert_eq!([tab.text("result-figure"), tab.text("result-ending")], ["2–0", "You won!"]);
    let mut friend = Tab::new(json!({ "replay": tab.code() }));
    friend.call(Call::Seek(u32::MAX));
    assert_eq!(friend.state(), tab.state());
    tab = tab.reload();
    tab.open(Panel::Versus);
    assert_eq!(tab.list("rivals")[0][..2], ["Thimble", "1 win"]);
}

//! Games made natively and printed as JSON lines, for the browser tests and the benchmarks to play in wasm.

use super::support::*;
use chagok_engine::replay::Run;

fn print(run: &Run) {
    let (game, tally) = (run.game(), run.game().progress().tally);
    let block = game.falling().map(|_| cells(game));
    let end =
        json!([board_rows(game), block, tally.score, tally.lines, tally.level, tally.blocks, game.now(), game.won()]);
    println!("{}", json!({ "code": run.code(), "end": end }));
}

#[test]
#[ignore = "input for the browser tests"]
fn random_games() {
    let runs: Vec<Run> = (0..2000).map(super::replay::sample_run).collect();
    let kinds: std::collections::HashSet<_> =
        runs.iter().map(|run| (run.game().rules().id.clone(), run.game().setup.mode.name())).collect();
    assert_eq!(kinds.len(), (BUILT_IN.len() + 1) * Mode::ALL.len());
    runs.iter().for_each(print);
}

/// Modern, by key presses and releases, at about two blocks a second.
#[test]
#[ignore = "input for scripts/bench"]
fn long_games() {
    let mut run = Run::new(setup(r#"{"extends":"modern","levels":{"highest":5}}"#, "", &[]));
    for hours in [1, 10] {
        while run.game().now() < hours * 3_600_000 {
            run.advance(run.game().now() + 450);
            for action in chagok_bot::plan::plan_to_survive(run.game(), 0).unwrap().actions {
                run.input(Input::Press(action));
                run.advance(run.game().now() + 1);
                run.input(Input::Release(action));
            }
        }
        assert_eq!(run.game().ending(), None);
        print(&run);
    }
}

/// One game for each thing that replay format 2 added.
#[test]
#[ignore = "it wrote tests/fixtures/v2"]
fn games_of_format_2() {
    for attributes in [
        json!({ "rules": "modern", "mode": "versus", "rival": "5" }),
        json!({ "rules": "retro", "level": "18" }),
        json!({ "rules": "modern", "target": "XXXX..XXXX/XXXX..XXXX", "goal": "lines:1,clear:4", "queue": "*p7", "hold": "I" }),
    ] {
        let mut tab = super::harness::Tab::new(attributes);
        tab.edit("cut", "40");
        tab.edit("onEntry", "true");
        tab.start();
        for keys in ["KeyX", "ArrowLeft Space", "KeyZ KeyC", "ArrowRight ArrowRight Space"].repeat(4) {
            tab.tap(keys);
            tab.wait(900);
        }
        tab.click(crate::app::view::names::Command::GiveUp);
        println!("{}", json!({ "code": tab.code(), "state": tab.state() }));
    }
}

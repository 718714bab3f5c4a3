//! Generates games natively and prints them as JSON lines, for the browser tests and benchmarks to replay in wasm.

use chagok_engine::replay::short::ShortCode;
use chagok_testing::generators::sample_run;
use chagok_testing::players::by_hand;
use chagok_testing::support::*;

use chagok_engine::replay::Run;

fn print(run: &Run) {
    let (game, tally) = (run.game(), run.game().state().tally);
    let block = game.falling().map(|_| cells(game));
    let end =
        json!([board_rows(game), block, tally.score, tally.lines, tally.level, tally.blocks, game.now(), game.won()]);
    println!("{}", json!({ "code": run.code(), "end": end }));
}

pub fn random_games() {
    let runs: Vec<Run> = (0..2000).map(sample_run).collect();
    let kinds: std::collections::HashSet<_> =
        runs.iter().map(|run| (run.game().rules().id.clone(), run.game().setup.mode.name())).collect();
    assert_eq!(kinds.len(), (BUILT_IN.len() + 1) * Mode::ALL.len());
    runs.iter().for_each(print);
}

/// Prints one Modern game after one hour and after ten, played by key presses at about two blocks a second.
pub fn long_games() {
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

pub fn sprint_entries() {
    let contest = Setup::new(rules("modern"), Mode::Sprint, 0).for_contest("Bench", None);
    for game in 0..100 {
        let code = ShortCode::of(&by_hand(contest.clone(), 300 + 11 * game).replay()).unwrap();
        for reader in 0..20 {
            println!("{}", json!({ "code": code.with_author(&format!("Reader {reader}.{game}")) }));
        }
    }
}

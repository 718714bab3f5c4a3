//! Generates games natively and prints them as JSON lines, for the browser tests and benchmarks to replay in wasm.

use chagok_engine::replay::short::ShortCode;
use chagok_testing::generators::sample_run;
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
    let placements = placements_for(&contest);
    // Each reader has a pace of their own, since a copied game would count once.
    for reader in 0..2000 {
        let mut random = Random::new(reader, 0);
        print_entry(&contest, &placements, &format!("Reader {reader}"), |run, _, actions| {
            place(run, actions, 250 + random.below(240) as u32)
        });
    }
}

/// Two readers with the same pace end at the same time, and are no copies of each other.
pub fn entries(readers: &[String]) {
    let contest = Setup::new(rules("modern"), Mode::Sprint, 0).with_line_goal(Some(4)).for_contest("Autumn cup", None);
    let placements = placements_for(&contest);
    for (index, reader) in (0..).zip(readers) {
        let (pace, name) = reader.split_once(':').expect("a reader is MS:NAME");
        let pace: u32 = pace.parse().expect("MS is a number");
        let head_start = index % pace;
        let ms_before = |block| match block {
            0 => pace - head_start,
            1 => pace + head_start,
            _ => pace,
        };
        print_entry(&contest, &placements, name, |run, block, actions| press(run, ms_before(block), actions));
    }
}

pub fn dailies(first_day: i64, days: u64, names: &[String]) {
    let results_of = |index: u64| {
        let day = first_day + index as i64;
        let setup = Setup::new(rules("modern"), Mode::Daily, chagok_engine::daily::seed(day));
        let (mut run, mut placements) = (Run::new(setup.clone()), Vec::new());
        while let Some(plan) = chagok_bot::plan::plan_to_survive(run.game(), 0) {
            place(&mut run, &plan.actions, 280);
            placements.push(plan.actions);
        }
        Vec::from_iter((0..).zip(names).map(|(friend, name)| {
            let (mut run, mut random) = (Run::new(setup.clone()), Random::new(index, friend.into()));
            for actions in &placements {
                place(&mut run, actions, 280 + 3 * (friend % 30) + random.below(120) as u32);
            }
            let code = ShortCode::of(&run.replay()).unwrap().with_author(name);
            json!({ "day": day, "name": name, "score": score(run.game()), "code": code })
        }))
    };
    on_every_core(days, results_of).concat().iter().for_each(|result| println!("{result}"));
}

/// Moves a block at once and drops it later, so that the same presses work at any pace within the lock delay.
fn place(run: &mut Run, actions: &[Action], block_ms: u32) {
    let (moves, drop) = actions.split_at(actions.len().saturating_sub(1));
    press(run, 0, moves);
    press(run, block_ms, drop);
}

/// Returns the bot's presses for each block of a game.
fn placements_for(setup: &Setup) -> Vec<Vec<Action>> {
    let (mut run, mut placements) = (Run::new(setup.clone()), Vec::new());
    while run.game().ending().is_none() {
        let actions = chagok_bot::plan::plan(run.game()).unwrap().actions;
        place(&mut run, &actions, 300);
        placements.push(actions);
    }
    placements
}

fn print_entry(
    contest: &Setup,
    placements: &[Vec<Action>],
    name: &str,
    mut play: impl FnMut(&mut Run, usize, &[Action]),
) {
    let mut run = Run::new(contest.clone());
    for (block, actions) in placements.iter().enumerate() {
        play(&mut run, block, actions);
    }
    assert!(run.game().won());
    println!("{}", json!({ "code": ShortCode::of(&run.replay()).unwrap().with_author(name) }));
}

fn press(run: &mut Run, after_ms: u32, actions: &[Action]) {
    run.advance(run.game().now() + after_ms);
    for &action in actions {
        run.input(Input::Press(action));
        run.input(Input::Release(action));
    }
}

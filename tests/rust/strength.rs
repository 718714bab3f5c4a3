//! How hard the bot attacks, and the tuner of its weights. scripts/bench and scripts/tune run the ignored ones.

use super::support::*;
use chagok_bot::rival::Rival;
use chagok_bot::strategy::{TUNED, Weights};
use chagok_bot::thinker::Thinker;
use chagok_engine::input::Ruling;
use chagok_engine::replay::Run;

/// The tuner plays seeds from here up, and nothing else does.
const TUNING_SEEDS: u64 = 1 << 32;

pub struct Played {
    pub attack: f64,
    pub has_lost: bool,
    nodes: usize,
}

/// Alone in Modern, planning afresh for each block. Garbage is 4 rows every 8 blocks.
pub fn play(weights: &Weights, seed: u64, nodes: usize, blocks: u32, has_garbage: bool) -> Played {
    let mut game = Game::new(Rc::new(Setup { gravity: false, ..Setup::new(rules("modern"), Mode::Versus, seed) }));
    let mut used = 0;
    while game.progress().tally.blocks < blocks && !game.awaits_verdict() {
        if has_garbage && game.progress().tally.blocks % 8 == 7 {
            game.input(Input::Ruling(Ruling::Attack { rows: 4 }));
        }
        game.advance(game.now() + 500);
        let plan = Thinker::new(&game, weights, nodes).map(|mut thinker| {
            while thinker.step() {}
            used += nodes - thinker.nodes_left;
            thinker.plan(0)
        });
        let plan = plan.or_else(|| chagok_bot::plan::plan(&game)).unwrap();
        steps(&mut game, &plan.actions);
        game.take_events();
    }
    Played {
        attack: f64::from(game.progress().tally.attack) / f64::from(blocks),
        has_lost: game.awaits_verdict(),
        nodes: used,
    }
}

/// Returns the index of the winner's side.
pub fn duel(source: &str, levels: [u32; 2], seed: u64) -> usize {
    let setup = Setup::new(rules(source), Mode::Versus, seed);
    let [first, second] = levels.map(|rival| Setup { rival, ..setup.clone() });
    let (mut run, mut rivals) = (Run::between(first, second), [Rival::default(), Rival::default()]);
    while run.game().rounds().won + run.game().rounds().lost == 0 {
        let side = if rivals[1].due() < rivals[0].due() { Side::Second } else { Side::First };
        let rival = &mut rivals[side.index()];
        run.advance(rival.due());
        if let Some(action) = rival.take_turn(run.game_of(side).unwrap()) {
            run.input_of(side, Input::Step(action));
        }
        run.take_events(side);
    }
    usize::from(run.game().rounds().won == 0)
}

pub fn on_every_core<T: Send>(count: u64, work: impl Fn(u64) -> T + Sync) -> Vec<T> {
    let cores = number_from_env("CHAGOK_CORES", std::thread::available_parallelism().unwrap().get() as u64);
    let share = count.div_ceil(cores);
    std::thread::scope(|scope| {
        let work = &work;
        let spawn = |core| scope.spawn(move || Vec::from_iter((core * share..count.min((core + 1) * share)).map(work)));
        Vec::from_iter((0..cores).map(spawn)).into_iter().flat_map(|thread| thread.join().unwrap()).collect()
    })
}

#[test]
fn the_bot_attacks_and_digs() {
    assert!(play(&TUNED, 1, 2000, 500, false).attack >= 0.6);
    assert!(!play(&TUNED, 2, 2000, 500, true).has_lost);
}

#[test]
#[ignore = "a measurement"]
fn figures() {
    let start = std::time::Instant::now();
    let speed = play(&TUNED, 0, 10_000, 200, false).nodes as f64 / start.elapsed().as_secs_f64();
    let (alone, buried) = (
        on_every_core(20, |seed| play(&TUNED, seed, 10_000, 1000, false)),
        on_every_core(10, |seed| play(&TUNED, seed, 10_000, 1000, true)),
    );
    let losses = |games: &[Played]| games.iter().filter(|game| game.has_lost).count();
    let wins = [2, 3, 4, 5]
        .map(|level| on_every_core(100, |seed| duel("modern", [level - 1, level], seed)).iter().sum::<usize>());
    let attacks = Vec::from_iter(alone.iter().map(|game| game.attack));
    println!(
        "{}",
        json!({ "attacks": attacks, "losses": losses(&alone), "lossesUnderGarbage": losses(&buried), "wins": wins, "nodesASecond": speed })
    );
}

/// An evolution strategy: each round tries mirrored changes of all weights on the same seeds, and moves towards the better.
#[test]
#[ignore = "it prints new weights"]
fn tune() {
    const PAIRS: u64 = 12;
    let (mut centre, mut random) = (TUNED.map(f64::from), Random::new(number_from_env("CHAGOK_TUNE_SEED", 0), 1));
    for round in 0..number_from_env("CHAGOK_TUNE_ROUNDS", 60) {
        let spread = centre.map(|weight| 0.25 * weight.abs() + 4.0);
        let changes =
            Vec::from_iter((0..PAIRS).map(|_| spread.map(|size| if random.below(2) == 0 { size } else { -size })));
        let seeds = TUNING_SEEDS + random.next() % TUNING_SEEDS;
        let scores = on_every_core(2 * PAIRS, |index| {
            let (change, sign) = (changes[index as usize / 2], if index % 2 == 0 { 1.0 } else { -1.0 });
            let weights = std::array::from_fn(|term| (centre[term] + sign * change[term]).round() as i32);
            play(&weights, seeds + index / 2, 1500, 500, false).attack
                + 0.3 * play(&weights, seeds + index / 2, 1000, 150, true).attack
        });
        for (pair, change) in scores.chunks(2).zip(&changes) {
            // The weight of attack sets the scale, so it stays.
            (1..centre.len())
                .for_each(|term| centre[term] += 1.6 * (pair[0] - pair[1]).clamp(-0.12, 0.12) * change[term]);
        }
        println!(
            "{:.3} {round} {:?}",
            scores.iter().sum::<f64>() / scores.len() as f64,
            centre.map(|weight| weight.round() as i32)
        );
    }
}

//! Measures the bot and the review for `scripts/bench`. Each command prints one line of JSON.

use chagok_bot::strategy::TUNED;
use chagok_testing::blunders::found_and_faulted;
use chagok_testing::strength::{Played, duel, play};
use chagok_testing::support::*;

pub fn strength() {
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
        json!({ "attacks": attacks, "losses": losses(&alone), "lossesUnderGarbage": losses(&buried), "wins": wins, "nodesPerSecond": speed })
    );
}

pub fn review(games: u64, first_seed: u64) {
    let [found, repaired, faulted] = found_and_faulted(first_seed, games);
    println!("{}", json!({ "found": found, "foundThoughRepaired": repaired, "faulted": faulted }));
}

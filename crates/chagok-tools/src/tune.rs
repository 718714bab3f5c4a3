//! Tunes the weights of `chagok_bot::strategy`.

use chagok_bot::strategy::TUNED;
use chagok_testing::strength::play;
use chagok_testing::support::*;

/// First seed of the range reserved for tuning. Nothing else plays these seeds.
const TUNING_SEEDS: u64 = 1 << 32;

/// Runs an evolution strategy. Each round plays pairs of opposite changes to all weights on the same seeds, and moves
/// towards the better of each pair.
pub fn tune(rounds: u64, seed: u64) {
    const PAIRS: u64 = 12;
    let (mut centre, mut random) = (TUNED.map(f64::from), Random::new(seed, 1));
    for round in 0..rounds {
        let spread = centre.map(|weight| 0.25 * weight.abs() + 4.0);
        let changes =
            Vec::from_iter((0..PAIRS).map(|_| spread.map(|size| if random.below(2) == 0 { size } else { -size })));
        let seeds = TUNING_SEEDS + random.next_u64() % TUNING_SEEDS;
        let scores = on_every_core(2 * PAIRS, |index| {
            let (change, sign) = (changes[index as usize / 2], if index % 2 == 0 { 1.0 } else { -1.0 });
            let weights = std::array::from_fn(|term| (centre[term] + sign * change[term]).round() as i32);
            play(&weights, seeds + index / 2, 1500, 500, false).attack
                + 0.3 * play(&weights, seeds + index / 2, 1000, 150, true).attack
        });
        for (pair, change) in scores.chunks(2).zip(&changes) {
            // The first weight, attack, sets the scale, so it stays fixed.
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

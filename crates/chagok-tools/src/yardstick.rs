//! Measures the bot on the small 10 × 10 game by which published bots are compared.

use chagok_bot::evaluation::{Afterstate, LOSING};
use chagok_engine::block::{Footprint, Shape};
use chagok_engine::board::Grid;
use chagok_testing::support::*;

pub fn yardstick(games: u64) {
    let rules = rules("modern");
    let lines: Vec<f64> = (0..games).map(|game| yardstick_game(&rules, 1_000_000 + game).into()).collect();
    let mean = lines.iter().sum::<f64>() / games as f64;
    let error = (lines.iter().map(|lines| (lines - mean).powi(2)).sum::<f64>() / (games * (games - 1)) as f64).sqrt();
    println!("{}", json!({ "mean": mean, "standardError": error, "games": games }));
}

/// Plays one game and returns its lines. Blocks are uniformly random, with no preview and only straight drops. The game
/// ends when a block sticks out of the board, judged before rows clear.
fn yardstick_game(rules: &Rules, seed: u64) -> u32 {
    let (mut random, mut grid, mut lines) = (Random::new(seed, 4), Grid::new(10), 0);
    loop {
        let mut best: Option<(i32, Afterstate)> = None;
        let shapes: &[Shape] = &rules.blocks[random.below(7)].shapes;
        let heights: Vec<i32> = (0..10).map(|x| grid.column_height(x)).collect();
        for (index, shape) in shapes.iter().enumerate() {
            for left in (0..=10 - shape.width).filter(|_| shapes[..index].iter().all(|other| other.rows != shape.rows))
            {
                let bottom =
                    Footprint { shape, left, bottom: 0 }.cells().map(|(x, y)| heights[x as usize] - y).max().unwrap();
                let afterstate = Afterstate::new(&grid, Footprint { shape, left, bottom });
                let worth = if bottom + shape.height() > 10 { LOSING } else { afterstate.worth() };
                if worth > best.map_or(LOSING, |(worth, _)| worth) {
                    best = Some((worth, afterstate));
                }
            }
        }
        let Some((_, afterstate)) = best else { return lines };
        (grid, lines) = (afterstate.grid, lines + afterstate.rows_cleared());
    }
}

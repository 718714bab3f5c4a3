//! Native tools for the project's developers. `cargo run -p chagok-tools -- help` lists them.

mod figures;
mod games;
mod puzzles;
mod tune;
mod yardstick;

use clap::Parser;

#[derive(Parser)]
#[command(about)]
enum Tool {
    /// Tunes the bot's weights, printing each round's mean score, its number and the new weights.
    Tune {
        #[arg(default_value_t = 60)]
        rounds: u64,
        #[arg(default_value_t = 0)]
        seed: u64,
    },
    /// Fills each pack in www/puzzles/puzzles.json up to its quota, and prints every puzzle with a solution.
    Puzzles,
    /// Measures the bot's attack, losses and speed, and each rival's wins against the next weaker one.
    Strength,
    /// Counts the planted blunders that the review finds, and the well-played games that it wrongly faults.
    Review {
        #[arg(default_value_t = 100)]
        games: u64,
        #[arg(default_value_t = 0)]
        first_seed: u64,
    },
    /// Measures the mean lines that the bot clears on a 10 × 10 board, to compare with published bots.
    Yardstick {
        #[arg(default_value_t = 2000, value_parser = clap::value_parser!(u64).range(2..))]
        games: u64,
    },
    /// Prints 2,000 random games, each as a replay code with its final state.
    RandomGames,
    /// Prints a one-hour game and a ten-hour game, each as a replay code with its final state.
    LongGames,
    /// Prints 2,000 short codes, each with a player's name, as entries for the sprint contest "Bench".
    SprintEntries,
    /// Prints a short code for each MS:NAME, as entries for "Autumn cup", a sprint of 4 lines, at MS a block.
    Entries { readers: Vec<String> },
    /// Prints a Daily's short code for each name on each day, with its score. Earlier names play faster.
    Dailies { first_day: i64, days: u64, names: Vec<String> },
}

fn main() {
    match Tool::parse() {
        Tool::Tune { rounds, seed } => tune::tune(rounds, seed),
        Tool::Puzzles => puzzles::top_up(),
        Tool::Strength => figures::strength(),
        Tool::Review { games, first_seed } => figures::review(games, first_seed),
        Tool::Yardstick { games } => yardstick::yardstick(games),
        Tool::RandomGames => games::random_games(),
        Tool::LongGames => games::long_games(),
        Tool::Entries { readers } => games::entries(&readers),
        Tool::Dailies { first_day, days, names } => games::dailies(first_day, days, &names),
        Tool::SprintEntries => games::sprint_entries(),
    }
}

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
    /// Tunes the bot's weights. Each line is a round's score and the weights after it.
    Tune {
        #[arg(default_value_t = 60)]
        rounds: u64,
        #[arg(default_value_t = 0)]
        seed: u64,
    },
    /// Tops up each pack of the course, and prints every puzzle with a solution.
    Puzzles,
    /// Measures the bot's attack, its losses, and each rival's wins against the one below.
    Strength,
    /// Counts the planted blunders that the review finds, and the sound games that it faults.
    Review {
        #[arg(default_value_t = 100)]
        games: u64,
        #[arg(default_value_t = 0)]
        first_seed: u64,
    },
    /// Measures the lines that the bot clears on a board of 10 × 10.
    Yardstick {
        #[arg(default_value_t = 2000, value_parser = clap::value_parser!(u64).range(2..))]
        games: u64,
    },
    /// Prints 2,000 random games, each with the state that it ends in.
    RandomGames,
    /// Prints a game of one hour and a game of ten.
    LongGames,
    /// Prints 2,000 signed results of the contest "Bench".
    SprintEntries,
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
        Tool::SprintEntries => games::sprint_entries(),
    }
}

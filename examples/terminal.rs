//! Plays Console in a terminal: `cargo run --example terminal`.

use chagok_engine::{Action, Game, Input, Mode, Rules, Setup};
use crossterm::event::{self, KeyCode, KeyModifiers};
use crossterm::style::Print;
use crossterm::{cursor, execute, queue, terminal};
use std::hash::{BuildHasher, RandomState};
use std::io::{self, Write};
use std::rc::Rc;
use std::time::{Duration, Instant};

const HELP: &str = "Arrows move and turn, Space drops, Q quits.";

fn main() -> io::Result<()> {
    let rules = Rules::from_source("console").map_err(|error| io::Error::other(error.wording().key))?;
    let seed = RandomState::new().hash_one(());
    let mut game = Game::new(Rc::new(Setup::new(rules, Mode::Marathon, seed)));

    terminal::enable_raw_mode()?;
    execute!(io::stdout(), terminal::EnterAlternateScreen, cursor::Hide)?;
    let outcome = play(&mut game);
    execute!(io::stdout(), cursor::Show, terminal::LeaveAlternateScreen)?;
    terminal::disable_raw_mode()?;

    println!("{}", status(&game));
    outcome
}

/// Waits for a key or for the game's next deadline, whichever comes first, until the game ends or the player quits.
fn play(game: &mut Game) -> io::Result<()> {
    let start = Instant::now();
    while let Some(deadline) = game.deadline() {
        draw(game)?;
        let wait = Duration::from_millis(deadline.into()).saturating_sub(start.elapsed());
        let key = if event::poll(wait)? { event::read()?.as_key_press_event() } else { None };
        game.advance(start.elapsed().as_millis() as u32);
        game.forget_events();

        let Some(key) = key else { continue };
        let action = match key.code {
            KeyCode::Left => Action::Left,
            KeyCode::Right => Action::Right,
            KeyCode::Down => Action::Down,
            KeyCode::Up => Action::Cw,
            KeyCode::Char(' ') => Action::Drop,
            KeyCode::Char('q' | 'Q') | KeyCode::Esc => break,
            KeyCode::Char('c') if key.modifiers == KeyModifiers::CONTROL => break,
            _ => continue,
        };
        // A terminal reports no releases, and repeats a held key itself.
        game.input(Input::Step(action));
    }
    Ok(())
}

fn draw(game: &Game) -> io::Result<()> {
    let rules = game.rules();
    let block: Vec<_> = game.falling().iter().flat_map(|falling| rules.footprint(falling.block).cells()).collect();
    let is_filled = |x, y| block.contains(&(x, y)) || game.board().grid().is_filled(x, y);

    let mut lines = Vec::new();
    for y in (0..rules.rows).rev() {
        let cells: String = (0..rules.columns).map(|x| if is_filled(x, y) { "[]" } else { " ." }).collect();
        lines.push(format!("|{cells}|"));
    }
    lines.extend([format!("+{}+", "--".repeat(rules.columns as usize)), status(game), HELP.into()]);

    let mut out = io::stdout();
    for (row, line) in (0..).zip(lines) {
        queue!(out, cursor::MoveTo(0, row), Print(line), terminal::Clear(terminal::ClearType::UntilNewLine))?;
    }
    out.flush()
}

fn status(game: &Game) -> String {
    let tally = game.state().tally;
    format!("Score {}, lines {}, level {}", tally.score, tally.lines, tally.level)
}

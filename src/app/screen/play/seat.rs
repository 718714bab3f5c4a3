//! Who moves the blocks.

use crate::app::search::{SLICE, all_actions};
use crate::bot::plan::plan;
use crate::bot::solver::{Solver, Verdict};
use crate::engine::game::Game;
use crate::engine::input::Action;
use crate::sentence::Result;

pub enum Seat {
    Person,
    /// The bot, behind the Play button.
    Demo(Script),
    /// "Show me", until the solution is found.
    Solving(Box<Solver>),
    Solution(Script),
}

#[derive(Default)]
pub struct Script {
    /// Last first.
    moves: Vec<Action>,
    due: u32,
}

impl Script {
    fn new(mut moves: Vec<Action>, due: u32) -> Self {
        moves.reverse();
        Self { moves, due }
    }
}

impl Seat {
    /// When it next moves, in the game's time.
    pub fn due(&self) -> Option<u32> {
        match self {
            Self::Demo(script) => Some(script.due),
            Self::Solution(script) if !script.moves.is_empty() => Some(script.due),
            _ => None,
        }
    }

    /// Its next move, at a pace that can be followed.
    pub fn next_move(&mut self, game: &Game) -> Option<Action> {
        self.due().filter(|&due| due <= game.now())?;
        let (script, pace) = match self {
            Self::Demo(script) => (script, 130),
            Self::Solution(script) => (script, 320),
            _ => return None,
        };
        if script.moves.is_empty() {
            *script = Script::new(plan(game).map(|plan| plan.actions).unwrap_or_default(), 0);
        }
        let action = script.moves.pop();
        script.due = game.now() + if action == Some(Action::Down) { 30 } else { pace };
        action
    }

    /// Fails when there is no solution to show.
    pub fn work(&mut self, game: &Game) -> Result<()> {
        let Self::Solving(solver) = self else { return Ok(()) };
        match solver.work(SLICE) {
            None => {}
            Some(Verdict::Solved(plans)) => *self = Self::Solution(Script::new(all_actions(plans), game.now() + 500)),
            Some(Verdict::GaveUp) => return Err(sentence!("notice.gave-up")),
            Some(Verdict::Unsolvable) => return Err(sentence!("notice.unsolvable")),
        }
        Ok(())
    }
}

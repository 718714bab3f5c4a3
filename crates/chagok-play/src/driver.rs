//! Who moves the blocks of one side: a person, a bot or a remote friend. Either side of a match may have any driver.

use chagok_base::sentence::Result;
use chagok_bot::plan::plan;
use chagok_bot::rival::Rival;
use chagok_bot::solver::{SolveResult, Solver};
use chagok_engine::game::Game;
use chagok_engine::input::Action;
use std::collections::VecDeque;

// Delays between scripted moves, so that a viewer can follow them.
const DEMO_PACE_MS: u32 = 130;
const SOLUTION_PACE_MS: u32 = 320;
const SOFT_DROP_PACE_MS: u32 = 30;
const BEFORE_SOLUTION_MS: u32 = 500;

pub enum Driver {
    /// A local player, whose moves arrive as inputs from keys, a gamepad or touch.
    Person,
    Rival(Box<Rival>),
    /// A friend on another device, whose inputs arrive in packets.
    Connection,
    /// The bot's demo game behind the Play button.
    Demo(Script),
    /// "Show me", while it searches for the puzzle's solution.
    Solving(Box<Solver>),
    /// "Show me", playing the solution that it found.
    Solution(Script),
}

impl Driver {
    pub fn demo() -> Self {
        Self::Demo(Script::default())
    }

    pub fn is_thinking(&self) -> bool {
        matches!(self, Self::Solving(_))
    }

    /// Returns the game time at which the next move is due.
    pub fn due(&self) -> Option<u32> {
        match self {
            Self::Rival(rival) => Some(rival.due()),
            Self::Demo(script) => Some(script.due),
            Self::Solution(script) if !script.moves.is_empty() => Some(script.due),
            Self::Person | Self::Connection | Self::Solving(_) | Self::Solution(_) => None,
        }
    }

    /// Returns the next move, if one is due.
    pub fn next_move(&mut self, game: &Game) -> Option<Action> {
        if self.due()? > game.now() {
            return None;
        }
        match self {
            Self::Rival(rival) => rival.next_move(game),
            Self::Demo(script) => {
                if script.moves.is_empty() {
                    script.moves.extend(plan(game).into_iter().flat_map(|plan| plan.actions));
                }
                script.next_move(game.now(), DEMO_PACE_MS)
            }
            Self::Solution(script) => script.next_move(game.now(), SOLUTION_PACE_MS),
            Self::Person | Self::Connection | Self::Solving(_) => None,
        }
    }

    /// Runs one slice of the search for "Show me". Fails if there is no solution, or if the solver gives up.
    pub fn think(&mut self, game: &Game, budget: usize) -> Result<()> {
        let Self::Solving(solver) = self else { return Ok(()) };
        match solver.work(budget) {
            None => {}
            Some(SolveResult::Solved(plans)) => {
                let moves = plans.into_iter().flat_map(|plan| plan.actions).collect();
                *self = Self::Solution(Script { moves, due: game.now() + BEFORE_SOLUTION_MS });
            }
            Some(SolveResult::GaveUp) => return Err(sentence!("notice.gave-up")),
            Some(SolveResult::Unsolvable) => return Err(sentence!("notice.unsolvable")),
        }
        Ok(())
    }
}

/// A queue of moves, played one at a time at a fixed pace.
#[derive(Default)]
pub struct Script {
    moves: VecDeque<Action>,
    due: u32,
}

impl Script {
    fn next_move(&mut self, now: u32, pace_ms: u32) -> Option<Action> {
        let action = self.moves.pop_front();
        self.due = now + if action == Some(Action::Down) { SOFT_DROP_PACE_MS } else { pace_ms };
        action
    }
}

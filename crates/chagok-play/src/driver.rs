//! A driver moves the blocks of one side. Either side of a match may have any driver.

use chagok_base::sentence::Result;
use chagok_bot::plan::plan;
use chagok_bot::rival::Rival;
use chagok_bot::solver::{SolveResult, Solver};
use chagok_engine::game::Game;
use chagok_engine::input::Action;
use std::collections::VecDeque;

// A script waits this long after each move, so that it can be followed.
const DEMO_PACE_MS: u32 = 130;
const SOLUTION_PACE_MS: u32 = 320;
const SOFT_DROP_PACE_MS: u32 = 30;
const BEFORE_SOLUTION_MS: u32 = 500;

pub enum Driver {
    /// A person's moves come as messages, from keys, a pad or a finger.
    Person,
    Rival(Box<Rival>),
    /// A friend plays on another device, and their recording comes in packets.
    Connection,
    /// The bot plays behind the Play button.
    Demo(Script),
    /// "Show me" is still looking for the solution.
    Solving(Box<Solver>),
    Solution(Script),
}

impl Driver {
    pub fn demo() -> Self {
        Self::Demo(Script::default())
    }

    pub fn is_thinking(&self) -> bool {
        matches!(self, Self::Solving(_))
    }

    /// Says when it next wants a turn, in the game's time.
    pub fn due(&self) -> Option<u32> {
        match self {
            Self::Rival(rival) => Some(rival.due()),
            Self::Demo(script) => Some(script.due),
            Self::Solution(script) if !script.moves.is_empty() => Some(script.due),
            Self::Person | Self::Connection | Self::Solving(_) | Self::Solution(_) => None,
        }
    }

    /// Returns its move, if one is due.
    pub fn next_move(&mut self, game: &Game) -> Option<Action> {
        if self.due()? > game.now() {
            return None;
        }
        match self {
            Self::Rival(rival) => rival.take_turn(game),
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

    /// Searches one slice. It fails when there is no solution to show.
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

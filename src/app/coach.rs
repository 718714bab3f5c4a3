//! Where the bot meets the player: hints, the demo, "show me" and the review.

use super::play::Pilot;
use super::{App, Effect, Panel, Stage};
use crate::bot::plan::{Plan, plan};
use crate::bot::review::Review;
use crate::bot::solver::{Solver, Verdict};
use crate::engine::game::Game;
use crate::engine::input::{Action, Input};
use crate::json::Value;
use crate::named::Named;

/// Search states between two returns to the page: about ten milliseconds.
const SLICE: usize = 16_000;
/// A script wants its hint at once. If a puzzle needs more than this, only the outline waits for the solution.
const HINT_WORK: usize = 70_000;

#[derive(Default)]
pub struct Coach {
    pub review: Option<Review>,
    /// For a hint in a hard puzzle.
    pub hinting: Option<Solver>,
    /// For "show me".
    showing: Option<Solver>,
    /// For the element's `solve()`.
    checking: Option<Solver>,
}

impl Coach {
    /// The player is waiting for it.
    pub fn is_thinking(&self) -> bool {
        self.hinting.is_some() || self.showing.is_some()
    }

    pub fn is_busy(&self) -> bool {
        self.is_thinking() || self.checking.is_some() || self.review.as_ref().is_some_and(|review| !review.finished)
    }

    pub fn stop(&mut self) {
        (self.review, self.hinting, self.showing) = (None, None, None);
    }
}

pub fn action_names(actions: &[Action]) -> Value {
    Value::List(actions.iter().map(|action| action.name().into()).collect())
}

fn all_actions(plans: Vec<Plan>) -> Vec<Action> {
    plans.into_iter().flat_map(|plan| plan.actions).collect()
}

/// Of the solution, if there is one. Otherwise the bot's usual choice.
fn first_step(verdict: Option<Verdict>, game: &Game) -> Option<Plan> {
    match verdict {
        Some(Verdict::Solved(plans)) => plans.into_iter().next(),
        _ => plan(game),
    }
}

impl App {
    /// Outlines the bot's placement and returns its actions. The game no longer ranks.
    pub fn hint(&mut self) -> Value {
        let game = self.game();
        if !self.is_players_game() || game.falling().is_none() {
            return action_names(&[]);
        }
        let mut solver = game.setup.goal.map(|_| Solver::new(game));
        let verdict = solver.as_mut().and_then(|solver| solver.work(HINT_WORK));
        let unfinished = solver.filter(|_| verdict.is_none());
        let plan = first_step(verdict, game);
        if unfinished.is_some() {
            self.coach.hinting = unfinished;
        } else {
            self.show_hint(plan.as_ref());
        }
        action_names(&plan.map(|plan| plan.actions).unwrap_or_default())
    }

    fn show_hint(&mut self, plan: Option<&Plan>) {
        let (Some(plan), Some(play)) = (plan, self.play_mut()) else { return };
        play.hint = Some(plan.block);
        if play.run.game().is_ranked() {
            self.input(Input::Assist);
        }
        if plan.actions.first() == Some(&Action::Hold) {
            self.effects.push(Effect::Callout(self.texts.get("hint.hold").into()));
        }
        self.announce_hint(plan.block);
    }

    /// The answer comes as `Effect::Solved`.
    pub fn check_puzzle(&mut self) {
        self.refresh_preview();
        self.coach.checking = Some(Solver::new(&self.lobby.preview));
        self.work();
    }

    pub(super) fn show_solution(&mut self) {
        self.begin_puzzle_again(Pilot::Solution);
        self.coach.showing = Some(Solver::new(self.game()));
        self.work();
    }

    pub(super) fn start_review(&mut self) {
        self.coach.review = match &self.stage {
            Stage::Play(play) => Some(Review::new(play.run.replay())),
            Stage::Watch(watch) => Some(Review::new(watch.playback.replay.clone())),
            _ => None,
        };
        self.work();
    }

    pub(super) fn try_again(&mut self, mistake: usize) {
        let Some(review) = &mut self.coach.review else { return };
        let Some((_, mistake)) = review.mistakes.get(mistake) else { return };
        review.playback.seek(mistake.mark, &mut |_, _| {});
        let so_far = review.playback.so_far();
        self.play_on(so_far);
    }

    /// One slice of whatever search is under way.
    pub fn work(&mut self) {
        if let Some(solver) = &mut self.coach.checking {
            let Some(verdict) = solver.work(SLICE) else { return };
            let (status, actions) = match verdict {
                Verdict::Solved(plans) => ("solved", all_actions(plans)),
                Verdict::Unsolvable => ("unsolvable", Vec::new()),
                Verdict::GaveUp => ("gave-up", Vec::new()),
            };
            self.coach.checking = None;
            self.effects.push(Effect::Solved(object! { "status": status, "actions": action_names(&actions) }));
        } else if let Some(solver) = &mut self.coach.hinting {
            let Some(verdict) = solver.work(SLICE) else { return };
            self.coach.hinting = None;
            self.show_hint(first_step(Some(verdict), self.game()).as_ref());
        } else if let Some(solver) = &mut self.coach.showing {
            let Some(verdict) = solver.work(SLICE) else { return };
            self.coach.showing = None;
            match (verdict, self.play_mut()) {
                (Verdict::Solved(plans), Some(play)) => {
                    play.script = all_actions(plans);
                    play.script.reverse();
                    play.script_at = play.run.game().now() + 500;
                }
                (verdict, _) => {
                    self.show_start();
                    self.notify(if verdict == Verdict::GaveUp {
                        sentence!("notice.gave-up")
                    } else {
                        sentence!("notice.unsolvable")
                    });
                }
            }
        } else if self.panel != Some(Panel::Review) {
            self.coach.review = None;
        } else if let Some(review) = &mut self.coach.review {
            review.work(SLICE);
        }
    }

    /// Plays the pilot's next move, at a pace that can be followed.
    pub(super) fn follow_script(&mut self) {
        let Some(play) = self.play_mut().filter(|play| play.script_at <= play.run.game().now()) else { return };
        if play.pilot == Pilot::Demo && play.script.is_empty() {
            play.script = plan(play.run.game()).map(|plan| plan.actions).unwrap_or_default();
            play.script.reverse();
        }
        let Some(action) = play.script.pop() else { return };
        let wait = match (action, play.pilot) {
            (Action::Down, _) => 30,
            (_, Pilot::Demo) => 130,
            _ => 320,
        };
        play.script_at = play.run.game().now() + wait;
        self.input(Input::Step(action));
    }
}

//! Plays the five rivals' games on a Daily's blocks, a slice at a time. Their thinking is counted and not timed, so the
//! games are the same on every device.

use chagok_base::job::Job;
use chagok_bot::rival::Rival;
use chagok_engine::input::Input;
use chagok_engine::replay::{Replay, Run};
use chagok_engine::setup::{RIVALS, Setup};
use chagok_engine::side::Side;

/// The average cost of a rival's thought or key press, in search states.
const STATES_PER_MOVE: usize = 300;

/// About what each rival scores under Modern's rules.
const USUAL_SCORES: [i64; RIVALS as usize] = [6_000, 13_000, 70_000, 220_000, 600_000];

/// Returns the score by which to sort a rival into the leaderboard until its game is known, so that rows seldom move.
pub fn usual_score(rival: u32) -> i64 {
    USUAL_SCORES[rival as usize - 1]
}

pub struct RivalGame {
    pub replay: Replay,
    pub score: i64,
}

pub struct RivalGames {
    setup: Setup,
    finished: Vec<RivalGame>,
    playing: Option<(Run, Rival)>,
}

impl RivalGames {
    pub fn new(setup: Setup) -> Self {
        Self { setup, finished: Vec::new(), playing: None }
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// Returns a rival's game, once all five have been played. Rivals count from 1.
    pub fn of(&self, rival: u32) -> Option<&RivalGame> {
        self.finished.get(rival.checked_sub(1)? as usize).filter(|_| !self.has_work())
    }
}

impl Job for RivalGames {
    fn has_work(&self) -> bool {
        self.finished.len() < RIVALS as usize
    }

    fn work(&mut self, budget: usize) {
        let (run, rival) = self.playing.get_or_insert_with(|| {
            let setup = Setup { rival: self.finished.len() as u32 + 1, ranked: false, ..self.setup.clone() };
            (Run::new(setup), Rival::default())
        });
        for _ in 0..budget.div_ceil(STATES_PER_MOVE) {
            run.advance(rival.due());
            if run.game().ending().is_some() {
                self.finished.push(RivalGame { replay: run.replay(), score: run.game().state().tally.score });
                self.playing = None;
                return;
            }
            if let Some(action) = rival.next_move(run.game()) {
                run.input(Input::Step(action));
            }
            // Nobody watches these games, and events pile up unless they are taken.
            run.take_events(Side::First);
        }
    }
}

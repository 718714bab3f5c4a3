//! A game ends while the player is still pressing. Those presses must not type, scroll or dismiss the result.

use super::keys::{Key, Target};
use super::play::Outcome;
use super::{App, Instant};

const AFTERMATH_MS: Instant = 600;

impl App {
    pub(super) fn is_left_over(&self, key: Key) -> bool {
        let (soon, types) = (self.fresh_outcome().is_some(), key.target == Target::Text);
        let still_held = key.repeat && self.keys.held.iter().any(|(holder, _)| holder == key.code);
        let hit_again = match key.code {
            "Space" => soon || types,
            _ => soon && types && self.keys.used.iter().any(|used| used == key.code),
        };
        self.outcome().is_some() && (still_held || self.keys.untouched && hit_again)
    }

    /// On a gamepad, the button that turns is also the one that presses Play.
    pub(super) fn is_left_over_button(&self) -> bool {
        self.fresh_outcome().is_some() && self.keys.used.iter().any(|used| used.starts_with("Pad"))
    }

    /// A finger came down. The aftermath lasts for as long as the taps keep coming.
    pub fn note_tap(&mut self) {
        let (now, soon) = (self.now, self.fresh_outcome().is_some());
        let Some(outcome) = self.outcome_mut() else { return };
        if soon && now > outcome.at {
            (outcome.at, outcome.late_taps) = (now, outcome.late_taps + 1);
        }
    }

    pub fn is_still_tapping(&self) -> bool {
        self.fresh_outcome().is_some_and(|outcome| outcome.late_taps > 1)
    }

    fn fresh_outcome(&self) -> Option<&Outcome> {
        self.outcome().filter(|outcome| self.now - outcome.at < AFTERMATH_MS)
    }
}

//! Filters out stray input: presses still arriving after a game ends, and repeated clicks that land on a new screen.

use super::event::{Click, Key, Target, Touch};
use crate::markup::commands::Caution;
use chagok_base::clock::{Instant, Millis};
use chagok_profile::bindings::Control;

/// The length of the "aftermath", in which input still counts as meant for the game that has just ended.
/// Each stray press starts it again.
const AFTERMATH_MS: Millis = 600;
/// Space or Enter this soon after a letter counts as typing, not as pressing a button.
const TYPING_MS: Millis = 1000;
/// A second click within this many pixels and `SAME_AIM_MS` counts as a repeat of the first.
/// The two taps of a thumb land several pixels apart.
const SAME_SPOT: i32 = 20;
const SAME_AIM_MS: Millis = 800;

#[derive(Default)]
pub struct Guard {
    /// How the game on the board is or was played.
    played_by: Option<PlayedBy>,
    /// When the game ended, or when the latest stray press came after that.
    aftermath_since: Option<Instant>,
    last_click: Option<Touch>,
    stray_letter_at: Option<Instant>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum PlayedBy {
    Keys,
    Fingers,
}

#[derive(PartialEq)]
pub enum Judgement {
    Pass,
    Swallow,
    /// The key restarts the game, even from a text field.
    Restart,
}

impl Guard {
    pub fn note_play(&mut self, played_by: PlayedBy) {
        self.played_by = Some(played_by);
        self.aftermath_since = None;
    }

    pub fn note_game_over(&mut self, now: Instant) {
        if self.played_by.is_some() {
            self.aftermath_since.get_or_insert(now);
        }
    }

    pub fn is_in_aftermath(&self) -> bool {
        self.aftermath_since.is_some()
    }

    /// Notes a letter that was typed outside any text field.
    pub fn note_stray_letter(&mut self, now: Instant) {
        self.stray_letter_at = Some(now);
    }

    /// Stops filtering, because the player has done something deliberate.
    pub fn stand_down(&mut self) {
        self.played_by = None;
        self.stray_letter_at = None;
        self.aftermath_since = None;
    }

    pub fn judge_key(&mut self, key: &Key, control: Option<Control>, is_held: bool, now: Instant) -> Judgement {
        let presses_button = matches!(key.code.as_str(), "Space" | "Enter") && key.target != Target::Text;
        if presses_button && self.stray_letter_at.is_some_and(|at| now - at < TYPING_MS) {
            return Judgement::Swallow;
        }
        if self.aftermath_since.is_none() {
            return Judgement::Pass;
        }
        // A capital letter starts a name, however soon it comes.
        let begins_name = key.capital && key.target == Target::Text;
        let control = if begins_name { None } else { control };
        let moves_block = control.is_some_and(|control| control.action().is_some() && control != Control::Undo);
        let is_fresh = self.is_fresh(now);
        // Space would overwrite the name that is selected in the field.
        let wipes_name = key.code == "Space" && key.target == Target::Text;

        if key.repeat && is_held {
            Judgement::Swallow
        } else if is_fresh && control == Some(Control::Restart) {
            Judgement::Restart
        } else if is_fresh && moves_block {
            self.aftermath_since = Some(now);
            Judgement::Swallow
        } else if wipes_name || (is_fresh && control == Some(Control::Play)) {
            Judgement::Swallow
        } else {
            self.stand_down();
            Judgement::Pass
        }
    }

    /// Notes a tap outside play. The aftermath lasts for as long as taps keep coming.
    pub fn note_tap(&mut self, now: Instant) {
        if self.is_fresh(now) {
            self.aftermath_since = Some(now);
        } else if self.aftermath_since.is_some() {
            self.stand_down();
        }
    }

    /// Returns whether a click is deliberate, and if so ends the aftermath.
    pub fn admits(&mut self, click: &Click, caution: Caution, now: Instant) -> bool {
        let is_stray = self.is_stray(click, caution, now);
        if !is_stray {
            self.stand_down();
        }
        !is_stray
    }

    fn is_stray(&mut self, click: &Click, caution: Caution, now: Instant) -> bool {
        let Some(pointer) = click.pointer else { return false };
        let is_double = pointer.clicks_in_a_row > 1;
        let has_same_aim = self.last_click.is_some_and(|last| {
            pointer.touch.distance_to(last) <= SAME_SPOT && (is_double || pointer.touch.at - last.at < SAME_AIM_MS)
        });
        self.last_click = Some(pointer.touch);

        let is_late_tap = self.played_by == Some(PlayedBy::Fingers) && self.is_fresh(now);
        let is_unwanted_again = caution == Caution::Costly || (is_double && caution == Caution::Usual);
        is_late_tap || (has_same_aim && is_unwanted_again)
    }

    fn is_fresh(&self, now: Instant) -> bool {
        self.aftermath_since.is_some_and(|since| now - since < AFTERMATH_MS)
    }
}

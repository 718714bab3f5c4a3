//! Input that was meant for the screen before this one must not act on this one.

use super::bindings::Control;
use super::gesture::Touch;
use crate::app::clock::Instant;
use crate::app::message::{Click, Key, Target};

/// How long presses keep coming after a game has ended under them.
const AFTERMATH_MS: Instant = 600;
/// A pointer that has moved no further than this, for no longer than this, has not been aimed again.
const SAME_SPOT: i32 = 6;
const SAME_AIM_MS: Instant = 800;

#[derive(Default)]
pub struct Guard {
    aftermath: Aftermath,
    last_click: Option<Touch>,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Aftermath {
    #[default]
    None,
    /// A game is being played, and how.
    Playing(Hands),
    /// It ended at this time, or its last stray press came then.
    Since(Instant, Hands),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Hands {
    Keys,
    Fingers,
}

pub enum Verdict {
    Pass,
    Swallow,
    /// The key does its job in the game, even in a text field.
    Control(Control),
}

impl Guard {
    pub fn note_play(&mut self, hands: Hands) {
        self.aftermath = Aftermath::Playing(hands);
    }

    pub fn note_game_over(&mut self, now: Instant) {
        if let Aftermath::Playing(hands) = self.aftermath {
            self.aftermath = Aftermath::Since(now, hands);
        }
    }

    /// The player has done something on purpose.
    pub fn stand_down(&mut self) {
        self.aftermath = Aftermath::None;
    }

    pub fn judge_key(&mut self, key: &Key, control: Option<Control>, is_held: bool, now: Instant) -> Verdict {
        let Aftermath::Since(..) = self.aftermath else { return Verdict::Pass };
        // A capital begins a name, however soon it comes.
        let control = control.filter(|_| !key.capital || key.target != Target::Text);
        let plays = control.is_some_and(|control| control.action().is_some() && control != Control::Undo);
        match control {
            _ if key.repeat && is_held => Verdict::Swallow,
            Some(Control::Restart) if self.is_fresh(now) => Verdict::Control(Control::Restart),
            Some(Control::Play) if self.is_fresh(now) => Verdict::Swallow,
            _ if plays && self.keeps_coming(now) => Verdict::Swallow,
            // It would replace the name that stands selected in the field.
            _ if key.code == "Space" && key.target == Target::Text => Verdict::Swallow,
            _ => {
                self.stand_down();
                Verdict::Pass
            }
        }
    }

    /// A finger came down. The aftermath lasts for as long as the taps keep coming.
    pub fn note_tap(&mut self, now: Instant) {
        if matches!(self.aftermath, Aftermath::Since(..)) && !self.keeps_coming(now) {
            self.stand_down();
        }
    }

    pub fn admits(&mut self, click: &Click, now: Instant) -> bool {
        let Some((at, count)) = click.pointer else { return true };
        let is_unmoved = self.last_click.replace(at).is_some_and(|last| {
            (at.x - last.x).abs().max((at.y - last.y).abs()) <= SAME_SPOT
                && (count > 1 || at.at - last.at < SAME_AIM_MS)
        });
        let is_stray_tap = matches!(self.aftermath, Aftermath::Since(_, Hands::Fingers)) && self.is_fresh(now);
        !(is_stray_tap || is_unmoved && (click.command.destroys() || count > 1 && !click.command.bears_repeating()))
    }

    fn is_fresh(&self, now: Instant) -> bool {
        matches!(self.aftermath, Aftermath::Since(at, _) if now - at < AFTERMATH_MS)
    }

    fn keeps_coming(&mut self, now: Instant) -> bool {
        let is_fresh = self.is_fresh(now);
        if let (true, Aftermath::Since(at, _)) = (is_fresh, &mut self.aftermath) {
            *at = now;
        }
        is_fresh
    }
}

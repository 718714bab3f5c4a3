//! Follows the presses that go into each block, and compares them with the fewest that would have placed it.

use crate::app::host::context::{Context, InHand};
use crate::app::view::keys::label_in_hand;
use chagok_base::named::Named;
use chagok_bot::finesse::{Press, Shifting, fewest_presses};
use chagok_engine::block::Block;
use chagok_engine::game::Game;
use chagok_engine::input::{Action, Event, Input, Lock};
use chagok_engine::physics::Physics;
use chagok_profile::bindings::{Bindings, Control};

const MOST_WORDS: usize = 8;

/// A placing is how one block came to its place.
#[derive(Clone)]
pub struct Placing {
    pub block: Block,
    pub shifting: Shifting,
    pub pressed: Vec<Press>,
    pub fewest: Vec<Press>,
}

impl Placing {
    pub fn extra(&self) -> u32 {
        self.pressed.len().saturating_sub(self.fewest.len()) as u32
    }
}

#[derive(Default)]
pub struct KeyLog {
    presses: Vec<Press>,
    pressed_at: u32,
    /// The latest sideways press took time. A drag is recorded as a press for each column, which takes none.
    has_lingered: bool,
}

impl KeyLog {
    pub fn note(&mut self, input: Input, now: u32) {
        match input {
            Input::Press(action) | Input::Charge(action) | Input::Nudge(action) => {
                self.presses.push(Press { action, moves: 0 });
                self.pressed_at = now;
                self.has_lingered &= !matches!(input, Input::Nudge(_));
            }
            Input::Release(Action::Left | Action::Right) => self.has_lingered = now > self.pressed_at,
            _ => {}
        }
    }

    /// Thumb buttons count as keys.
    pub fn shifting(&self, in_hand: InHand) -> Shifting {
        if in_hand == InHand::Fingers && !self.has_lingered { Shifting::ByDrag } else { Shifting::ByKeys }
    }

    /// Returns the placing of a block that has locked.
    pub fn follow(&mut self, event: &Event, game: &Game, in_hand: InHand) -> Option<Placing> {
        match event {
            Event::Locked(lock) => return Some(self.take_placing(lock, game, self.shifting(in_hand))),
            Event::Moved(Action::Hold) | Event::Undone => self.presses.clear(),
            Event::Moved(moved) => self.presses.iter_mut().rfind(|press| press.action == *moved)?.moves += 1,
            _ => {}
        }
        None
    }

    fn take_placing(&mut self, lock: &Lock, game: &Game, shifting: Shifting) -> Placing {
        let mut pressed = std::mem::take(&mut self.presses);
        if shifting == Shifting::ByDrag {
            join_drags(&mut pressed);
        }
        let physics = Physics { grid: lock.before.grid(), ..game.physics() };
        let fewest = (pressed.len() > 1).then(|| fewest_presses(physics, lock.block, lock.clear.spin, shifting));
        Placing { block: lock.block, shifting, fewest: fewest.flatten().unwrap_or_else(|| pressed.clone()), pressed }
    }
}

fn join_drags(presses: &mut Vec<Press>) {
    // Every flick lowers the block on its way.
    presses.retain(|press| press.action != Action::Down);
    presses.dedup_by(|next, drag| {
        let goes_on = next.action == drag.action && next.action.repeats();
        if goes_on {
            drag.moves += next.moves;
        }
        goes_on
    });
}

/// Names the player's own keys or gestures, and counts repeats.
pub fn in_words(presses: &[Press], shifting: Shifting, bindings: &Bindings, cx: &Context) -> String {
    let words = Vec::from_iter(presses.iter().map(|&press| word(press, shifting, bindings, cx)));
    let counted = |run: &[String]| if run.len() > 1 { format!("{} ×{}", run[0], run.len()) } else { run[0].clone() };
    let mut words = Vec::from_iter(words.chunk_by(String::eq).map(counted));
    if words.len() > MOST_WORDS {
        words.truncate(MOST_WORDS);
        words.push("…".into());
    }
    words.join(", ")
}

/// A thumb button, or an action without a key, goes by what it does.
fn word(press: Press, shifting: Shifting, bindings: &Bindings, cx: &Context) -> String {
    let (name, in_hand) = (press.action.name(), cx.surroundings.in_hand);
    if shifting == Shifting::ByDrag && cx.texts.find("gesture", name).is_some() {
        return cx.texts.fill(&format!("gesture.{name}"), &[&press.moves]);
    }
    let control = Control::parse(name).filter(|_| in_hand != InHand::Fingers);
    let key = control.and_then(|control| label_in_hand(control, bindings, in_hand, cx));
    let key = key.unwrap_or_else(|| cx.texts.of("control", &name));
    // Down is always held, so that goes without saying.
    if press.is_held() && press.action != Action::Down { cx.texts.fill("training.held", &[&key]) } else { key }
}

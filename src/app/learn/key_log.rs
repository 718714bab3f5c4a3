//! Follows the presses that go into each block, and compares them with the fewest that would have placed it.

use crate::app::host::context::{Context, InHand};
use crate::app::input::bindings::{Bindings, Control};
use crate::app::view::keys::label_in_hand;
use crate::bot::finesse::{Press, Shifting, fewest_presses};
use crate::engine::block::Block;
use crate::engine::game::Game;
use crate::engine::input::{Action, Event, Input, Lock};
use crate::engine::physics::Physics;
use crate::named::Named;

const MOST_WORDS: usize = 8;

/// A placing is how one block came to its place.
#[derive(Clone)]
pub struct Placing {
    pub block: Block,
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
    /// Each press is listed with the number of moves that it has made.
    presses: Vec<(Action, u32)>,
}

impl KeyLog {
    pub fn note(&mut self, input: Input, shifting: Shifting) {
        let (Input::Press(action) | Input::Charge(action) | Input::Nudge(action)) = input else { return };
        // A drag is recorded as a press for each column, and every flick lowers the block on its way.
        let goes_on = action.repeats() && self.presses.last().is_some_and(|&(last, _)| last == action);
        if shifting == Shifting::ByKeys || !(goes_on || action == Action::Down) {
            self.presses.push((action, 0));
        }
    }

    /// Returns the placing of a block that has locked.
    pub fn follow(&mut self, event: &Event, game: &Game, shifting: Shifting) -> Option<Placing> {
        match event {
            Event::Locked(lock) => return Some(self.take_placing(lock, game, shifting)),
            Event::Moved(Action::Hold) | Event::Undone => self.presses.clear(),
            Event::Moved(moved) => self.presses.iter_mut().rfind(|(action, _)| action == moved)?.1 += 1,
            _ => {}
        }
        None
    }

    fn take_placing(&mut self, lock: &Lock, game: &Game, shifting: Shifting) -> Placing {
        let pressed: Vec<Press> =
            self.presses.drain(..).map(|(action, moves)| Press { action, is_held: moves > 1 }).collect();
        let physics = Physics { grid: lock.before.grid(), ..game.physics() };
        let fewest = (pressed.len() > 1).then(|| fewest_presses(physics, lock.block, lock.clear.spin, shifting));
        Placing { block: lock.block, fewest: fewest.flatten().unwrap_or_else(|| pressed.clone()), pressed }
    }
}

pub fn shifting_in_hand(cx: &Context) -> Shifting {
    if cx.surroundings.in_hand == InHand::Fingers { Shifting::ByDrag } else { Shifting::ByKeys }
}

/// Names the player's own keys. A gesture, or an action without a key, goes by what it does.
pub fn in_words(presses: &[Press], bindings: &Bindings, cx: &Context) -> String {
    let in_hand = cx.surroundings.in_hand;
    let word = |&Press { action, is_held }: &Press| {
        let key = Control::parse(action.name()).and_then(|control| label_in_hand(control, bindings, in_hand, cx));
        match key.filter(|_| in_hand != InHand::Fingers) {
            Some(key) if is_held => cx.texts.fill("training.held", &[&key]),
            Some(key) => key,
            None => cx.texts.of("control", &action.name()),
        }
    };
    let counted =
        |run: &[Press]| if run.len() > 1 { format!("{} ×{}", word(&run[0]), run.len()) } else { word(&run[0]) };
    let mut words: Vec<String> = presses.chunk_by(Press::eq).map(counted).collect();
    if words.len() > MOST_WORDS {
        words.truncate(MOST_WORDS);
        words.push("…".into());
    }
    words.join(", ")
}

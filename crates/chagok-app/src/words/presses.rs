//! Describes sequences of presses in words, for finesse training.

use super::keys::{KeyNames, label_on};
use chagok_base::named::Named;
use chagok_bot::finesse::{Press, Shifting, fewest_presses};
use chagok_engine::input::Action;
use chagok_engine::scoring::Spin;
use chagok_play::input_device::InputDevice;
use chagok_play::play::Play;
use chagok_profile::bindings::{Bindings, Control};

const MAX_WORDS: usize = 8;

/// Lists presses by the player's own keys or gestures, merging repeats into a count.
pub fn in_words(presses: &[Press], shifting: Shifting, bindings: &Bindings, names: KeyNames) -> String {
    let words = Vec::from_iter(presses.iter().map(|&press| word(press, shifting, bindings, names)));
    let counted = |run: &[String]| if run.len() > 1 { format!("{} ×{}", run[0], run.len()) } else { run[0].clone() };
    let mut words = Vec::from_iter(words.chunk_by(String::eq).map(counted));
    if words.len() > MAX_WORDS {
        words.truncate(MAX_WORDS);
        words.push("…".into());
    }
    words.join(", ")
}

/// Names one press. A thumb button or an unbound action is named by what it does.
fn word(press: Press, shifting: Shifting, bindings: &Bindings, names: KeyNames) -> String {
    let (name, input_device) = (press.action.name(), names.input_device);
    if shifting == Shifting::ByDrag && names.texts.find("gesture", name).is_some() {
        return names.texts.fill(&format!("gesture.{name}"), &[&press.moves]);
    }
    let control = Control::parse(name).filter(|_| input_device != InputDevice::Fingers);
    let key = control.and_then(|control| label_on(control, bindings, input_device, names));
    let key = key.unwrap_or_else(|| names.texts.of("control", &name));
    // Down is always held, so the text need not say so.
    if press.is_held() && press.action != Action::Down { names.texts.fill("training.held", &[&key]) } else { key }
}

/// Returns the caption for a finesse drill or strict finesse. It names the fewest presses for the required placement.
pub fn finesse_caption(play: &Play, bindings: &Bindings, names: KeyNames) -> String {
    let game = play.game();
    let shifting = play.hud().key_log().shifting(names.input_device);
    let keys = |presses| in_words(presses, shifting, bindings, names);
    let placed = game.state().tally.blocks;
    if let Some(place) = play.origin().place_of_block(placed) {
        let fewest = fewest_presses(game.physics(), place, Spin::None, shifting).unwrap_or_default();
        return format!("{} / {} · {}", placed + 1, game.setup.queue.len(), keys(&fewest));
    }
    match play.hud().asked_again() {
        _ if play.origin().is_finesse_drill() => names.texts.get("training.drilled").into(),
        Some(placing) => names.texts.fill("training.try", &[&keys(&placing.fewest)]),
        None => names.texts.get("training.strict").into(),
    }
}

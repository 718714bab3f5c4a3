//! Words a tutorial lesson, naming the player's own keys.

use super::keys::{KeyNames, label_on};
use chagok_base::named::Named;
use chagok_play::input_device::InputDevice;
use chagok_play::lessons::Lesson;
use chagok_profile::bindings::{Bindings, Control};

/// Returns the lesson's text, or `None` if its control is unbound.
pub fn in_words(lesson: Lesson, bindings: &Bindings, names: KeyNames) -> Option<String> {
    if names.input_device == InputDevice::Fingers {
        return Some(names.texts.of("lesson.touch", &lesson.name()));
    }
    let label = |control| label_on(control, bindings, names.input_device, names);
    let keys = match lesson {
        Lesson::Move => format!("{} {}", label(Control::Left)?, label(Control::Right)?),
        Lesson::Turn => label(Control::Cw).or_else(|| label(Control::Ccw))?,
        Lesson::Drop => label(Control::Drop)?,
        Lesson::Lower => label(Control::Down)?,
        Lesson::Hold => label(Control::Hold)?,
    };
    Some(names.texts.fill(&format!("lesson.{}", lesson.name()), &[&keys]))
}

//! Shows the next tutorial lesson over the board, until the player has used each basic control.

use crate::markup::names::{Flag, Text};
use crate::markup::view::View;
use crate::words::keys::KeyNames;
use crate::words::lessons;
use chagok_base::named::Named;
use chagok_play::input_device::InputDevice;
use chagok_play::lessons::Lesson;
use chagok_play::play::Play;
use chagok_profile::bindings::Bindings;
use chagok_profile::progress::Progress;

/// Shows the first unlearnt lesson.
/// Skips puzzles, whose boards are too short, and two-player games; both have a line that names the controls instead.
pub fn fill(play: &Play, progress: &Progress, bindings: &Bindings, names: KeyNames, view: &mut View) {
    if !play.is_playing() || play.game().setup.objective.is_some() || play.has_two_players() {
        return;
    }
    let all = || Lesson::all_in(play.game().rules());
    let mut unlearnt = all().filter(|lesson| !progress.has_learnt(&lesson.id(names.input_device)));
    let next = unlearnt.find_map(|lesson| Some((lesson, lessons::in_words(lesson, bindings, names)?)));
    let Some((lesson, words)) = next else { return };
    let dots: String = all().map(|each| if each.index() <= lesson.index() { '●' } else { '○' }).collect();
    view.flag(Flag("teaches"), true);
    view.flag(gesture_flag(lesson), names.input_device == InputDevice::Fingers);
    view.text(Text("lesson"), &words);
    view.text(Text("lesson-progress"), &dots);
}

fn gesture_flag(lesson: Lesson) -> Flag {
    match lesson {
        Lesson::Move => Flag("teaches-move"),
        Lesson::Turn => Flag("teaches-turn"),
        Lesson::Drop | Lesson::Lower => Flag("teaches-drop"),
        Lesson::Hold => Flag("teaches-hold"),
    }
}

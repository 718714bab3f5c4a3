//! A first game teaches its controls, one at a time. What is learnt is kept for each thing that can be in hand.

use crate::app::host::context::{Context, InHand};
use crate::app::play::Play;
use crate::app::view::data::View;
use crate::app::view::keys::label_in_hand;
use crate::app::view::names::{Flag, Text};
use chagok_base::named::Named;
use chagok_engine::input::Action;
use chagok_engine::rules::Rules;
use chagok_profile::bindings::Control;
use chagok_profile::profile::Profile;
use chagok_profile::progress::Progress;
use chagok_profile::replica::Replica;
use chagok_profile::settings::Settings;

/// Whoever has placed this many blocks in one game does without the rest on purpose.
const ENOUGH_BLOCKS: u32 = 30;

named! {
    pub enum Lesson {
        Move = "move",
        Turn = "turn",
        Drop = "drop",
        /// It stands for `Drop` in rules that have none.
        Lower = "lower",
        Hold = "hold",
    }
}

impl Lesson {
    fn is_in(self, rules: &Rules) -> bool {
        match self {
            Self::Move | Self::Turn => true,
            Self::Drop => rules.drops,
            Self::Lower => !rules.drops,
            Self::Hold => rules.hold,
        }
    }

    fn is_done_by(self, action: Action) -> bool {
        match self {
            Self::Move => matches!(action, Action::Left | Action::Right),
            Self::Turn => matches!(action, Action::Cw | Action::Ccw | Action::Half),
            Self::Drop => action == Action::Drop,
            Self::Lower => matches!(action, Action::Down | Action::Drop),
            Self::Hold => action == Action::Hold,
        }
    }

    pub fn is_learnt(self, in_hand: InHand, progress: &Progress) -> bool {
        progress.has_learnt(&self.id(in_hand))
    }

    fn id(self, in_hand: InHand) -> String {
        format!("{}.{}", in_hand.name(), self.name())
    }

    /// There are no words for a control that has nothing bound to it.
    pub fn words(self, settings: &Settings, cx: &Context) -> Option<String> {
        if cx.surroundings.in_hand == InHand::Fingers {
            return Some(cx.texts.of("lesson.touch", &self.name()));
        }
        let label = |control| label_in_hand(control, settings.bindings(), cx.surroundings.in_hand, cx);
        let keys = match self {
            Self::Move => format!("{} {}", label(Control::Left)?, label(Control::Right)?),
            Self::Turn => label(Control::Cw).or_else(|| label(Control::Ccw))?,
            Self::Drop => label(Control::Drop)?,
            Self::Lower => label(Control::Down)?,
            Self::Hold => label(Control::Hold)?,
        };
        Some(cx.texts.fill(&format!("lesson.{}", self.name()), &[&keys]))
    }

    fn flag(self) -> Flag {
        match self {
            Self::Move => Flag::TeachesMove,
            Self::Turn => Flag::TeachesTurn,
            Self::Drop | Self::Lower => Flag::TeachesDrop,
            Self::Hold => Flag::TeachesHold,
        }
    }
}

/// Call it when the player has asked this of the block in play.
pub fn note(action: Action, play: &Play, in_hand: InHand, progress: &mut Replica<Progress>) {
    if play.has_two_players() {
        return;
    }
    let knows_enough = play.game().progress().tally.blocks >= ENOUGH_BLOCKS;
    for lesson in lessons_of(play.game().rules()) {
        if (knows_enough || lesson.is_done_by(action)) && !lesson.is_learnt(in_hand, progress.get()) {
            progress.change(|progress| progress.note_learnt(&lesson.id(in_hand)));
        }
    }
}

/// A puzzle's board is too low for a lesson. Like the boards of two players, it has a line that names the controls.
pub fn fill(play: &Play, Profile { settings, progress, .. }: &Profile, cx: &Context, view: &mut View) {
    if !play.is_playing() || play.game().setup.objective.is_some() || play.has_two_players() {
        return;
    }
    let in_hand = cx.surroundings.in_hand;
    let lessons = || lessons_of(play.game().rules());
    let mut unlearnt = lessons().filter(|lesson| !lesson.is_learnt(in_hand, progress.get()));
    let Some((lesson, words)) = unlearnt.find_map(|lesson| Some((lesson, lesson.words(settings, cx)?))) else { return };
    let progress: String = lessons().map(|each| if each.index() <= lesson.index() { '●' } else { '○' }).collect();
    view.flag(Flag::Teaches, true);
    view.flag(lesson.flag(), in_hand == InHand::Fingers);
    view.text(Text::Lesson, &words);
    view.text(Text::LessonProgress, &progress);
}

fn lessons_of(rules: &Rules) -> impl Iterator<Item = Lesson> {
    Lesson::ALL.iter().copied().filter(|lesson| lesson.is_in(rules))
}

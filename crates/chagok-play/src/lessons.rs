//! The controls that a first game teaches, one at a time.

use crate::input_device::InputDevice;
use chagok_base::named::Named;
use chagok_engine::game::Game;
use chagok_engine::input::Action;
use chagok_engine::rules::Rules;

/// Blocks after which every lesson counts as learnt. A player who gets this far in one game skips the rest by choice.
const ENOUGH_BLOCKS: u32 = 30;

named! {
    pub enum Lesson {
        Move = "move",
        Turn = "turn",
        Drop = "drop",
        /// Soft drop, taught in place of `Drop` under rules with no hard drop.
        Lower = "lower",
        Hold = "hold",
    }
}

impl Lesson {
    /// Returns the lessons that these rules need, in the order in which they are taught.
    pub fn all_in(rules: &Rules) -> impl Iterator<Item = Self> {
        Self::ALL.iter().copied().filter(|lesson| lesson.is_in(rules))
    }

    /// Returns the lessons that the player completes by making this action.
    pub fn shown_by(action: Action, game: &Game) -> impl Iterator<Item = Self> {
        let knows_enough = game.state().tally.blocks >= ENOUGH_BLOCKS;
        Self::all_in(game.rules()).filter(move |lesson| knows_enough || lesson.is_done_by(action))
    }

    /// Returns the id under which the lesson is stored, such as `keys.move`. Each input device has its own lessons.
    pub fn id(self, input_device: InputDevice) -> String {
        format!("{}.{}", input_device.name(), self.name())
    }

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
}

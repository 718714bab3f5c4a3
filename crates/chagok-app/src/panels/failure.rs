//! The error panel for an attribute that cannot be used.

use super::panel::{Frame, Panel};
use crate::markup::commands::NoCommand;
use crate::markup::names::{Flag, PanelName, Text};
use crate::markup::view::{Focus, View};
use crate::texts::Texts;
use chagok_base::sentence::Sentence;

pub struct Failure {
    reason: Sentence,
    cause: Cause,
}

#[derive(PartialEq)]
enum Cause {
    /// Blocks the game until the page corrects the attribute.
    BadAttribute,
    /// Blocks the game too, but a retry may fetch the file.
    RuleFileMissing,
    /// A replay or fumen that cannot be decoded. The game is still playable.
    BadCode,
}

impl Panel for Failure {
    const NAME: PanelName = PanelName("failure");
    const FRAME: Frame = Frame::None;
    const OFFERS_A_GAME: bool = true;
    type Command = NoCommand;
}

impl Failure {
    pub fn bad_attribute(reason: Sentence, is_temporary: bool) -> Self {
        Self { reason, cause: if is_temporary { Cause::RuleFileMissing } else { Cause::BadAttribute } }
    }

    pub fn bad_code(reason: Sentence) -> Self {
        Self { reason, cause: Cause::BadCode }
    }

    pub fn reason(&self) -> &Sentence {
        &self.reason
    }

    pub fn blocks_the_game(&self) -> bool {
        self.cause != Cause::BadCode
    }

    pub fn fill(&self, texts: &Texts, view: &mut View) {
        view.flag(Flag("refused"), self.blocks_the_game());
        view.flag(Flag("can-reload"), self.cause == Cause::RuleFileMissing);
        view.text(Text("error"), &texts.say(&self.reason));
        view.focus = Focus::Play;
    }
}

//! The confirmation panel, shown before an action that would lose something.

use super::panel::{Panel, Parent};
use crate::go::{Go, Leaving};
use crate::markup::commands::{Caution, Command};
use crate::markup::names::{Flag, PanelName, Text};
use crate::markup::view::{Focus, View};
use crate::texts::Texts;
use chagok_profile::request::Intent;
use chagok_profile::saves::Saves;

pub enum Question {
    EndGame,
    GiveUp,
    Restart,
    LoseRank,
    /// Deleting the saved game with this key, from the panel that lists it.
    Discard {
        key: String,
        list: PanelName,
    },
}

named! {
    pub enum QuestionCommand { Confirm = "confirm", Keep = "keep" }
}

impl Command for QuestionCommand {
    fn caution(self) -> Caution {
        match self {
            Self::Confirm => Caution::Costly,
            _ => Caution::Usual,
        }
    }
}

impl Panel for Question {
    const NAME: PanelName = PanelName("question");
    type Command = QuestionCommand;

    fn parent(&self) -> Parent {
        if let Self::Discard { list, .. } = self { Parent::Panel(*list) } else { Parent::Board }
    }
}

impl Question {
    pub fn click(&self, command: QuestionCommand, saves: &Saves) -> Option<Go> {
        match (self, command) {
            (Self::EndGame, QuestionCommand::Confirm) => Some(Go::Start(Leaving::Decided)),
            (Self::EndGame, QuestionCommand::Keep) => Some(Go::Start(Leaving::Aside)),
            (Self::GiveUp, QuestionCommand::Confirm) => Some(Go::GiveUp),
            (Self::Restart, QuestionCommand::Confirm) => Some(Go::Restart),
            (Self::LoseRank, QuestionCommand::Confirm) => Some(Go::Hint),
            (Self::Discard { key, .. }, QuestionCommand::Confirm) => {
                saves.choose(key, Intent::Remove);
                Some(Go::Back)
            }
            (_, QuestionCommand::Keep) => None,
        }
    }

    pub fn fill(&self, texts: &Texts, view: &mut View) {
        let (question, answer) = match self {
            Self::EndGame => (texts.get("question.end"), texts.get("answer.end")),
            Self::GiveUp => (texts.get("question.give-up"), texts.get("answer.end")),
            Self::Restart => (texts.get("question.restart"), texts.get("control.restart")),
            Self::LoseRank => (texts.get("question.hint"), texts.get("answer.hint")),
            Self::Discard { .. } => (texts.get("question.discard"), texts.get("answer.discard")),
        };
        view.text(Text("question"), &question);
        view.text(Text("answer"), &answer);
        view.flag(Flag("can-keep"), matches!(self, Self::EndGame));
        view.focus = Focus::Cancel;
    }
}

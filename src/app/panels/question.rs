//! A question comes before a step that would cost the player something.

use crate::app::finder::Finder;
use crate::app::go::{Go, Leaving};
use crate::app::host::texts::Texts;
use crate::app::view::data::{Focus, View};
use crate::app::view::names::{Command, Flag, Text};
use chagok_profile::request::Intent;
use chagok_profile::saves::Saves;

pub enum Question {
    EndGame,
    GiveUp,
    Restart,
    LoseRank,
    Discard { key: String },
}

impl Question {
    pub fn click(&self, command: Command, saves: &Saves) -> Option<Go> {
        match (self, command) {
            (Self::EndGame, Command::Confirm) => Some(Go::Start(Leaving::Decided)),
            (Self::EndGame, Command::Keep) => Some(Go::Start(Leaving::Aside)),
            (Self::GiveUp, Command::Confirm) => Some(Go::GiveUp),
            (Self::Restart, Command::Confirm) => Some(Go::Restart),
            (Self::LoseRank, Command::Confirm) => Some(Go::Hint),
            (Self::Discard { key }, Command::Confirm) => {
                Finder::fetch_chosen(key, Intent::Remove, saves);
                Some(Go::Back)
            }
            _ => None,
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
        view.text(Text::Question, &question);
        view.text(Text::Answer, &answer);
        view.flag(Flag::CanKeep, matches!(self, Self::EndGame));
        view.focus = Focus::Cancel;
    }
}

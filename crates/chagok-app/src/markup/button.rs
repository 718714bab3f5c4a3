//! Describes a button for the lists whose buttons depend on the state of the game.

use super::commands::{Command, ScreenCommand};
use super::names::PanelName;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Button {
    /// The value of `data-do`.
    pub command: &'static str,
    pub value: &'static str,
    /// The key of the button's text in the locale files.
    pub label: &'static str,
    /// The CSS class.
    pub class: &'static str,
}

impl Button {
    pub fn new(command: impl Command, label: &'static str) -> Self {
        Self { command: command.name(), value: "", label, class: "" }
    }

    pub fn opening(panel: PanelName, label: &'static str) -> Self {
        Self { value: panel.0, ..Self::new(ScreenCommand::Open, label) }
    }

    /// Styles the button as the main action of its screen.
    pub fn primary(self) -> Self {
        Self { class: "primary", ..self }
    }

    /// Styles the button as the way on to another part of the app.
    pub fn onward(self) -> Self {
        Self { class: "onward", ..self }
    }
}

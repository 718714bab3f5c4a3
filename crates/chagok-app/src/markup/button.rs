//! A button in a row whose contents depend on the game.

use super::commands::{Command, ScreenCommand};
use super::names::PanelName;
use chagok_base::named::Named;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Button {
    pub command: Command,
    pub value: &'static str,
    /// The key of its text in the locale files.
    pub label: &'static str,
    /// Its class in the style sheets.
    pub class: &'static str,
}

impl Button {
    pub fn new(command: impl Into<Command>, label: &'static str) -> Self {
        Self { command: command.into(), value: "", label, class: "" }
    }

    pub fn opening(panel: PanelName, label: &'static str) -> Self {
        Self { value: panel.name(), ..Self::new(ScreenCommand::Open, label) }
    }

    /// Marks it as the one thing to do on its screen.
    pub fn primary(self) -> Self {
        Self { class: "primary", ..self }
    }

    /// Sets it apart as the way to go on elsewhere.
    pub fn onward(self) -> Self {
        Self { class: "onward", ..self }
    }
}

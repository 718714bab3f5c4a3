//! What the markup should show, as plain data. www/game.html says where each part goes.

mod manual;
mod panels;
mod results;
mod stage;

use super::App;
use std::fmt::Display;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Property {
    /// Of `[data-text=name]`.
    Text,
    /// Of the field with that name.
    Value,
    Max,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Row {
    pub key: String,
    pub cells: Vec<String>,
    pub marked: bool,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct View {
    /// What `data-if` and its like test, and the style sheet too.
    pub flags: Vec<&'static str>,
    pub properties: Vec<(&'static str, Property, String)>,
    /// For `template[data-list=name]`.
    pub lists: Vec<(&'static str, Vec<Row>)>,
    /// The selector of what takes the focus on this screen, if the focus is in the game at all.
    pub focus: &'static str,
}

impl Row {
    fn new(key: &dyn Display, cells: &[&dyn Display], marked: bool) -> Self {
        Self { key: key.to_string(), cells: cells.iter().map(ToString::to_string).collect(), marked }
    }
}

impl View {
    fn flag(&mut self, name: &'static str, on: bool) {
        if on {
            self.flags.push(name);
        }
    }

    fn text(&mut self, name: &'static str, text: &dyn Display) {
        self.properties.push((name, Property::Text, text.to_string()));
    }

    fn value(&mut self, name: &'static str, value: &dyn Display) {
        self.properties.push((name, Property::Value, value.to_string()));
    }

    fn max(&mut self, name: &'static str, max: u32) {
        self.properties.push((name, Property::Max, max.to_string()));
    }
}

impl App {
    pub fn view(&self) -> View {
        let mut view = View { focus: ".well", ..View::default() };
        let theme = self.settings.text("theme");
        view.flag("dark", theme == "dark" || theme.is_empty() && self.surroundings.prefers_dark);
        if let Some(error) = self.error() {
            view.flags.push("failed");
            view.text("error", &error);
            return view;
        }
        view.flag("noticed", self.notice.is_some());
        view.text("notice", &self.notice.as_ref().map(|notice| self.texts.say(notice)).unwrap_or_default());
        self.view_stage(&mut view);
        self.view_panel(&mut view);
        view
    }

    /// A built-in set has a name in each language.
    fn rules_title(&self, name: &str) -> String {
        self.texts.0.get(&format!("rules.{name}")).text().unwrap_or(name).into()
    }
}

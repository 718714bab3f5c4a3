//! [`View`]: what the HTML should show, as plain data. The HTML decides where each part goes.

use super::button::Button;
use super::names::{Field, Flag, List, PanelName, Text};
use crate::texts::Texts;
use chagok_engine::side::Side;
use std::fmt::Display;

/// The width and height of a chart's SVG coordinate space.
pub const CHART_SIZE: i64 = 1000;

/// The element to focus, provided that the focus is already inside the game.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Focus {
    #[default]
    Board,
    Play,
    Menu,
    Panel,
    /// The answer to a question that changes nothing.
    Cancel,
    /// The field for a chat, which has no name, so that its text never reaches the app.
    Chat,
    TableTools,
    Field(Field<'static>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Property {
    Text(Text),
    Value(Field<'static>),
    Max(Field<'static>),
    /// The SVG path of a chart's line.
    Line,
    /// The SVG path of a chart's points.
    Dots,
    /// The SVG path of an invitation's QR code.
    QrCode,
    /// The URL parameters of the link to the builder.
    PuzzleQuery,
    /// The number of garbage rows waiting for a side.
    Meter(Side),
    /// Whether a side has used hold for this block. Not a flag, since each change of those lays the game out again.
    HoldSpent(Side),
    /// The calendar column of the month's first day, counted from 1.
    FirstWeekday,
    /// The level, from which the styles take the scene's hue.
    Level,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Row {
    pub key: String,
    pub cells: Vec<String>,
    pub is_marked: bool,
    pub is_disabled: bool,
    /// The value of `data-kind`, for the style sheets.
    pub kind: &'static str,
    /// Set if the row itself is a button.
    pub button: Option<Button>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct View {
    pub flags: Vec<Flag>,
    pub panel: Option<PanelName>,
    pub properties: Vec<(Property, String)>,
    pub lists: Vec<(List, Vec<Row>)>,
    pub focus: Focus,
    /// The key of the row that holds the Name field.
    pub named_row: String,
}

impl Row {
    pub fn new(key: &dyn Display, cells: &[&dyn Display]) -> Self {
        Self { key: key.to_string(), cells: cells.iter().map(ToString::to_string).collect(), ..Self::default() }
    }

    pub fn marked_if(self, is_marked: bool) -> Self {
        Self { is_marked, ..self }
    }
}

impl View {
    pub fn has(&self, flag: Flag) -> bool {
        self.flags.contains(&flag)
    }

    /// Returns the names of the raised flags and of the open panel.
    pub fn names(&self) -> Vec<&'static str> {
        self.flags.iter().map(|flag| flag.0).chain(self.panel.map(|panel| panel.0)).collect()
    }

    pub fn flag(&mut self, flag: Flag, on: bool) {
        if on {
            self.flags.push(flag);
        }
    }

    pub fn text(&mut self, name: Text, text: &dyn Display) {
        self.set(Property::Text(name), text);
    }

    pub fn field(&mut self, field: Field<'static>, value: &dyn Display) {
        self.set(Property::Value(field), value);
    }

    pub fn set(&mut self, property: Property, value: &dyn Display) {
        self.properties.push((property, value.to_string()));
    }

    pub fn buttons(&mut self, list: List, buttons: &[Button], texts: &Texts) {
        let row =
            |&button: &Button| Row { button: Some(button), ..Row::new(&button.label, &[&texts.get(button.label)]) };
        self.list(list, buttons.iter().map(row).collect());
    }

    pub fn list(&mut self, list: List, rows: Vec<Row>) {
        self.lists.push((list, rows));
    }
}

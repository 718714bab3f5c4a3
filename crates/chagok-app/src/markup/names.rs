//! The kinds of name in the HTML of `www/game`. The code writes each name where it uses it, as in `Text("title")`, and
//! a test checks that the code and the HTML have the same ones.

use chagok_base::named::Named;

/// A panel's name: the value of a `data-do="open"` button, and a condition for `data-if`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PanelName(pub &'static str);

/// A form field's `name` attribute.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Field<'a>(pub &'a str);

impl Field<'static> {
    /// Returns the field of a setting, which has the setting's name.
    pub fn of(setting: impl Named) -> Self {
        Self(setting.name())
    }
}

/// A condition that the style sheets, `data-if` and similar attributes test.
/// A panel sees the flags of the screen under it, so the two must not use one flag for different things.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Flag(pub &'static str);

/// A value of `data-text`, naming an element whose text the view sets.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Text(pub &'static str);

/// A value of `data-list`, naming an element that the view fills with rows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct List(pub &'static str);

//! Applies a `View` to the markup of `www/game`, touching only what has changed. Text is always inserted as text nodes.

mod conditions;
mod lists;

use crate::dom::{self, OrThrow, PANEL_BODY, attribute, find, find_all, set_attribute};
use chagok_app::input::event::Edit;
use chagok_app::markup::names::{Field, Text};
use chagok_app::markup::view::{Property, View};
use chagok_engine::side::Side;
use conditions::Conditions;
use wasm_bindgen::JsCast;
use web_sys::{HtmlElement, HtmlInputElement, HtmlSelectElement};

pub struct Markup {
    root: HtmlElement,
    shown: View,
    conditions: Conditions,
    /// The name of the field that the player is typing in, which must not be overwritten.
    being_typed: Option<String>,
    /// Cache of the elements that show each `Text`. None is inside a list, so they never change.
    text_elements: Vec<(Text, Vec<HtmlElement>)>,
}

impl Markup {
    pub fn new(root: &HtmlElement) -> Self {
        Self {
            root: root.clone(),
            shown: View::default(),
            conditions: Conditions::read(root),
            being_typed: None,
            text_elements: Vec::new(),
        }
    }

    pub fn shown(&self) -> &View {
        &self.shown
    }

    /// Applies a view. Returns whether the layout may have changed.
    pub fn show(&mut self, view: View) -> bool {
        let shown = &self.shown;
        let has_new_lists = view.lists != shown.lists;
        let is_rearranged = has_new_lists
            || (&view.flags, view.panel, view.focus, &view.named_row)
                != (&shown.flags, shown.panel, shown.focus, &shown.named_row);
        if is_rearranged {
            self.rearrange(&view);
        }
        for entry @ (property, value) in &view.properties {
            let is_being_typed = self.being_typed.as_ref().is_some_and(|name| is_value_of(name, property));
            // A select forgets its value when its options change.
            if !is_being_typed && (has_new_lists || !self.shown.properties.contains(entry)) {
                self.show_property(*property, value);
            }
        }
        // All panels share one body, which would keep the last one's scroll position.
        if view.panel.is_some()
            && view.panel != self.shown.panel
            && let Some(body) = find(&self.root, PANEL_BODY)
        {
            body.set_scroll_top(0);
        }
        self.shown = view;
        is_rearranged
    }

    /// Records an edit. Once it is committed, the next `show` overwrites the field with the app's value.
    pub fn note_edit(&mut self, Field(name): Field, edit: Edit) {
        self.being_typed = (edit == Edit::Typing).then(|| name.into());
        self.shown.properties.retain(|(property, _)| !is_value_of(name, property));
    }

    pub fn call_out(&self, text: &str) {
        let Some(callout) = find(&self.root, ".callout") else { return };
        callout.set_text_content(Some(text));
        dom::restart_animation(&callout);
    }

    pub fn announce(&self, text: &str) {
        let Some(region) = find(&self.root, ".announcer") else { return };
        // A screen reader skips a text that has not changed.
        let is_repeat = region.text_content().as_deref() == Some(text);
        region.set_text_content(Some(&format!("{text}{}", if is_repeat { "\u{A0}" } else { "" })));
    }

    /// Updates the lists, the flags and the conditions, and moves the single Name field to its row.
    fn rearrange(&mut self, view: &View) {
        // The field leaves its row first, since that row may be about to go.
        if view.named_row != self.shown.named_row {
            self.dock(".name", ".name-home");
        }
        for &(list, _) in &self.shown.lists {
            if view.lists.iter().all(|(wanted, _)| *wanted != list) {
                lists::show(&self.root, list, &[]);
            }
        }
        for entry @ (list, rows) in &view.lists {
            if !self.shown.lists.contains(entry) {
                lists::show(&self.root, *list, rows);
            }
        }
        self.dock(".name", &format!("tr[data-key='{}'] .name-cell", view.named_row));

        let flags = view.names();
        set_attribute(&self.root, "data-flags", Some(&flags.join(" ")));
        self.conditions.follow(&flags);

        self.being_typed.take_if(|name| !view.properties.iter().any(|(property, _)| is_value_of(name, property)));
    }

    fn dock(&self, selector: &str, parent: &str) {
        if let (Some(element), Some(parent)) = (find(&self.root, selector), find(&self.root, parent))
            && !parent.contains(Some(&element))
        {
            parent.append_child(&element).or_throw();
        }
    }

    fn show_property(&mut self, property: Property, value: &str) {
        let (source, name) = match property {
            Property::Text(text) => return self.show_text(text, value),
            Property::Level => return dom::set_style(&self.root, "--level", value),
            Property::Line => ("data-path", "line"),
            Property::Dots => ("data-path", "dots"),
            Property::QrCode => ("data-path", "code"),
            Property::PuzzleQuery => ("data-link", "puzzle"),
            Property::Meter(Side::First) => ("data-meter", "own"),
            Property::Meter(Side::Second) => ("data-meter", "rival"),
            Property::HoldSpent(Side::First) => ("data-hold", "own"),
            Property::HoldSpent(Side::Second) => ("data-hold", "rival"),
            Property::FirstWeekday => ("class", "month"),
            Property::Value(field) | Property::Max(field) => ("name", field.0),
        };
        for element in find_all(&self.root, &format!("[{source}={name}]")) {
            match property {
                Property::Line | Property::Dots | Property::QrCode => set_attribute(&element, "d", Some(value)),
                Property::PuzzleQuery => set_attribute(&element, "data-query", Some(value)),
                Property::Meter(_) => dom::set_style(&element, "--rows", value),
                Property::HoldSpent(_) => set_attribute(&element, "data-spent", Some(value)),
                Property::FirstWeekday => dom::set_style(&element, "--first", value),
                Property::Max(_) => set_attribute(&element, "max", Some(value)),
                // A select and a textarea have a `value` too.
                Property::Value(_) | Property::Text(_) | Property::Level => show_value(element.unchecked_ref(), value),
            }
        }
    }

    fn show_text(&mut self, text: Text, value: &str) {
        let index = self.text_elements.iter().position(|(cached, _)| *cached == text).unwrap_or_else(|| {
            self.text_elements.push((text, find_all(&self.root, &format!("[data-text={}]", text.0))));
            self.text_elements.len() - 1
        });
        for element in &self.text_elements[index].1 {
            element.set_text_content(Some(value));
        }
    }
}

fn is_value_of(name: &str, property: &Property) -> bool {
    matches!(property, Property::Value(field) if field.0 == name)
}

fn show_value(field: &HtmlInputElement, value: &str) {
    match attribute(field, "type").as_str() {
        "checkbox" => field.set_checked(value == "true"),
        "radio" => field.set_checked(value == field.value()),
        // Writing the same value again would move the caret.
        _ if field.value() != value => field.set_value(value),
        _ => {}
    }
    // A select that lacks the value shows its first option, which is its default.
    if let Some(list) = field.dyn_ref::<HtmlSelectElement>().filter(|list| list.selected_index() < 0) {
        list.set_selected_index(0);
    }
}

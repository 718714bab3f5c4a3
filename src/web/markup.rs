//! Shows a `View` in www/game.html, touching only what changed. Words go in as text nodes.

use super::dom::{self, attribute, find, find_all, set_attribute};
use crate::app::view::{Property, Row, View};
use wasm_bindgen::JsCast;
use web_sys::{HtmlElement, HtmlInputElement, HtmlTemplateElement};

/// A condition in the markup, the attribute that it drives, and that attribute's values when it holds and when not.
const CONDITIONS: [(&str, &str, Option<&str>, Option<&str>); 5] = [
    ("data-if", "hidden", None, Some("")),
    ("data-disabled", "disabled", Some(""), None),
    ("data-inert", "inert", Some(""), None),
    ("data-pressed", "aria-pressed", Some("true"), Some("false")),
    ("data-expanded", "aria-expanded", Some("true"), Some("false")),
];

pub struct Markup {
    root: HtmlElement,
    pub shown: View,
}

impl Markup {
    pub fn new(root: &HtmlElement) -> Self {
        Self { root: root.clone(), shown: View::default() }
    }

    /// Returns whether anything may have moved.
    pub fn show(&mut self, view: View) -> bool {
        let rearranged = view.flags != self.shown.flags || view.focus != self.shown.focus;
        if rearranged {
            self.show_flags(&view.flags);
        }
        for (name, rows) in view.lists.iter().filter(|list| !self.shown.lists.contains(list)) {
            self.show_list(name, rows);
        }
        for (name, property, value) in view.properties.iter().filter(|entry| !self.shown.properties.contains(entry)) {
            self.show_property(name, *property, value);
        }
        self.shown = view;
        rearranged
    }

    /// Makes the next `show` write every field, over whatever the player typed there.
    pub fn forget_fields(&mut self) {
        self.shown.properties.retain(|(_, property, _)| *property != Property::Value);
    }

    pub fn call_out(&self, text: &str) {
        if let Some(callout) = find(&self.root, ".callout") {
            callout.set_text_content(Some(text));
            dom::restart_animation(&callout);
        }
    }

    pub fn announce(&self, text: &str) {
        if let Some(region) = find(&self.root, ".announcer") {
            // A screen reader skips a text that has not changed.
            let again = region.text_content().as_deref() == Some(text);
            region.set_text_content(Some(&format!("{text}{}", if again { "\u{A0}" } else { "" })));
        }
    }

    fn show_flags(&self, flags: &[&str]) {
        // Alternatives are split by `|`. Within one, every word must hold, and `!` turns a word around.
        let word_holds = |word: &str| flags.contains(&word.trim_start_matches('!')) != word.starts_with('!');
        let holds = |condition: &str| condition.split('|').any(|all| all.trim().split(' ').all(word_holds));
        set_attribute(&self.root, "data-flags", Some(&flags.join(" ")));
        for (source, target, when_true, when_false) in CONDITIONS {
            for element in find_all(&self.root, &format!("[{source}]")) {
                set_attribute(
                    &element,
                    target,
                    if holds(&attribute(&element, source)) { when_true } else { when_false },
                );
            }
        }
        // There is one Level field, which moves between the start card and the figures.
        if let (Some(dock), Some(level)) = (find(&self.root, ".dock:not([hidden])"), find(&self.root, ".level"))
            && !dock.contains(Some(&level))
        {
            let _ = dock.append_child(&level);
        }
    }

    fn show_property(&self, name: &str, property: Property, value: &str) {
        let source = if property == Property::Text { "data-text" } else { "name" };
        for element in find_all(&self.root, &format!("[{source}={name}]")) {
            // A select and a textarea have a `value` too.
            let field: &HtmlInputElement = element.unchecked_ref();
            match (property, attribute(field, "type").as_str()) {
                (Property::Text, _) => element.set_text_content(Some(value)),
                (Property::Max, _) => set_attribute(field, "max", Some(value)),
                (Property::Value, "checkbox") => field.set_checked(value == "true"),
                (Property::Value, "radio") => field.set_checked(value == field.value()),
                (Property::Value, _) if field.value() != value => field.set_value(value),
                (Property::Value, _) => {}
            }
        }
    }

    /// Rows follow their template. They are reused, so that a button in one keeps the focus.
    fn show_list(&self, name: &str, rows: &[Row]) -> Option<()> {
        let template: HtmlTemplateElement = find(&self.root, &format!("[data-list={name}]"))?.unchecked_into();
        let (parent, pattern) = (template.parent_element()?, template.content().first_element_child()?);
        let mut existing = find_all(&parent, ":scope > [data-key]").into_iter();
        for row in rows {
            let element = match existing.next() {
                Some(element) => element,
                None => parent.append_child(&pattern.clone_node_with_deep(true).ok()?).ok()?.unchecked_into(),
            };
            set_attribute(&element, "data-key", Some(&row.key));
            set_attribute(&element, "aria-current", row.marked.then_some("true"));
            let mut cells = find_all(&element, "[data-cell]");
            if cells.is_empty() {
                set_attribute(&element, "value", Some(&row.key));
                cells.push(element);
            }
            for (cell, text) in cells.iter().zip(&row.cells) {
                cell.set_text_content(Some(text));
            }
        }
        existing.for_each(|surplus| surplus.remove());
        Some(())
    }
}

//! Shows a `View` in www/game.html, touching only what changed. Words go in as text nodes.

use super::dom::{self, attribute, find, find_all, set_attribute};
use crate::app::message::Edit;
use crate::app::names::Field;
use crate::app::view::data::{Property, Row, Text, View};
use crate::named::Named;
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
    /// It is left as the player has it.
    being_typed: Option<Field>,
    /// Where each text goes. No list holds one, so they are looked for once.
    places: Vec<Option<Vec<HtmlElement>>>,
}

impl Markup {
    pub fn new(root: &HtmlElement) -> Self {
        Self { root: root.clone(), shown: View::default(), being_typed: None, places: vec![None; Text::ALL.len()] }
    }

    /// Whether showing it would move anything.
    pub fn is_rearranged_by(&self, view: &View) -> bool {
        let shown = &self.shown;
        (&view.flags, view.panel, view.focus, &view.named_row, &view.lists)
            != (&shown.flags, shown.panel, shown.focus, &shown.named_row, &shown.lists)
    }

    pub fn show(&mut self, view: View) {
        let (is_rearranged, has_new_lists) = (self.is_rearranged_by(&view), view.lists != self.shown.lists);
        // Before its row may go.
        if view.named_row != self.shown.named_row {
            self.dock(".name", ".name-home");
        }
        for (gone, _) in self.shown.lists.iter().filter(|(old, _)| view.lists.iter().all(|(list, _)| list != old)) {
            self.show_list(gone.name(), &[]);
        }
        for (list, rows) in view.lists.iter().filter(|list| !self.shown.lists.contains(list)) {
            self.show_list(list.name(), rows);
        }
        if is_rearranged {
            // There is one Name field, which moves to its row, and one Level field.
            self.dock(".name", &format!("tr[data-key='{}'] .name-cell", view.named_row));
            self.show_flags(&view.names());
            self.dock(".level", ".dock:not([hidden])");
            self.being_typed
                .take_if(|field| !view.properties.iter().any(|(property, _)| *property == Property::Value(*field)));
        }
        for entry @ (property, value) in &view.properties {
            let is_typed = self.being_typed.is_some_and(|field| *property == Property::Value(field));
            if !is_typed && (has_new_lists || !self.shown.properties.contains(entry)) {
                self.show_property(*property, value);
            }
        }
        self.shown = view;
    }

    /// Once a value is committed, the next `show` writes the field over whatever was typed there.
    pub fn note_edit(&mut self, field: Field, edit: Edit) {
        self.being_typed = (edit == Edit::Typing).then_some(field);
        self.shown.properties.retain(|(property, _)| *property != Property::Value(field));
    }

    pub fn call_out(&self, text: &str) {
        if let Some(callout) = find(&self.root, ".callout") {
            // The first line is the large one.
            let (first, rest) = text.split_at(text.find('\n').map_or(text.len(), |end| end + 1));
            find_all(&callout, "*")
                .iter()
                .zip([first, rest])
                .for_each(|(part, text)| part.set_text_content(Some(text)));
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
    }

    fn dock(&self, selector: &str, place: &str) {
        if let (Some(element), Some(place)) = (find(&self.root, selector), find(&self.root, place))
            && !place.contains(Some(&element))
        {
            let _ = place.append_child(&element);
        }
    }

    fn show_property(&mut self, property: Property, value: &str) {
        let (source, name) = match property {
            Property::Text(text) => {
                let search = || find_all(&self.root, &format!("[data-text={}]", text.name()));
                let places = self.places[text.index()].get_or_insert_with(search);
                return places.iter().for_each(|place| place.set_text_content(Some(value)));
            }
            Property::Line => ("data-path", "line"),
            Property::Dots => ("data-path", "dots"),
            Property::Meter(seat) => ("data-meter", if seat == 0 { "own" } else { "rival" }),
            Property::Value(field) | Property::Max(field) => ("name", field.name()),
        };
        for element in find_all(&self.root, &format!("[{source}={name}]")) {
            // A select and a textarea have a `value` too.
            let field: &HtmlInputElement = element.unchecked_ref();
            match (property, attribute(field, "type").as_str()) {
                (Property::Line | Property::Dots, _) => set_attribute(field, "d", Some(value)),
                (Property::Meter(_), _) => dom::set_style(field, "--rows", value),
                (Property::Max(_), _) => set_attribute(field, "max", Some(value)),
                (Property::Value(_), "checkbox") => field.set_checked(value == "true"),
                (Property::Value(_), "radio") => field.set_checked(value == field.value()),
                (Property::Value(_), _) if field.value() != value => field.set_value(value),
                _ => {}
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
            if let Some(choice) = find(&element, "[type=radio]").or(cells.is_empty().then(|| element.clone())) {
                set_attribute(&choice, "value", Some(&row.key));
            }
            cells.extend(cells.is_empty().then_some(element));
            let mut texts = row.cells.iter().map(String::as_str);
            for cell in cells {
                // `data-cell` may name an attribute, which takes a text before the content does.
                let target = attribute(&cell, "data-cell");
                if !target.is_empty() {
                    set_attribute(&cell, &target, texts.next());
                }
                cell.set_text_content(texts.next());
            }
        }
        existing.for_each(|surplus| surplus.remove());
        Some(())
    }
}

//! Keeps the focus on something visible, and never takes it from the host page unasked.

use super::dom::{self, find, find_all, is_reachable};
use crate::app::names::Panel;
use crate::app::view::data::{Flag, Focus, View};
use crate::json;
use crate::named::Named;
use web_sys::{FocusOptions, HtmlElement};

pub struct Keeper {
    root: HtmlElement,
    /// On the stand-alone page the focus is always the game's.
    owns_page: bool,
    wanted: (Focus, Option<Panel>, bool),
    /// The button by which the keyboard opened a panel, to which the focus returns.
    opener: Option<HtmlElement>,
}

impl Keeper {
    pub fn new(root: &HtmlElement, owns_page: bool) -> Self {
        Self { root: root.clone(), owns_page, wanted: Default::default(), opener: None }
    }

    /// After the markup was rearranged. `focused` had the focus before.
    pub fn follow(&mut self, view: &View, focused: Option<HtmlElement>) {
        let before = std::mem::replace(&mut self.wanted, (view.focus, view.panel, view.has(Flag::Loaded)));
        let Some(focused) = focused else {
            if self.owns_page && self.wanted.2 && !before.2 {
                self.take();
            }
            return;
        };
        if before.1.is_none() {
            self.opener = Some(focused.clone()).filter(|button| dom::matches(button, "[data-do=open]:focus-visible"));
        }
        // In a frame, an element stays the active one after the reader has gone back to the article.
        let is_ours =
            self.owns_page || self.root.owner_document().is_some_and(|document| document.has_focus().unwrap_or(false));
        let is_displaced = !is_reachable(&focused) || dom::focused(&self.root).is_none();
        match self.opener.take_if(|_| view.panel.is_none() && before.1.is_some()) {
            _ if !is_ours => {}
            Some(opener) if is_reachable(&opener) && !view.has(Flag::Running) => {
                let _ = opener.focus();
            }
            _ if is_displaced || view.has(Flag::Playing) || self.wanted != before => self.take(),
            _ => {}
        }
    }

    pub fn reveal(&self) {
        self.take();
        let _ = dom::call(
            &self.root,
            "scrollIntoView",
            &[&json::to_js(&object! { "block": "nearest", "behavior": "instant" })],
        );
    }

    fn take(&self) {
        let selector = match self.wanted.0 {
            Focus::Board => ".well",
            Focus::Play => "[data-do=play], .primary[data-do=race]",
            Focus::Menu => ".menu li button",
            Focus::Panel => ".panel-body",
            Focus::Cancel => ".cancel",
            Focus::Field(entry) => &format!("[name={}]", entry.name()),
        };
        let Some(target) = find_all(&self.root, selector).into_iter().find(is_reachable) else { return };
        if let Some(body) = find(&self.root, ".panel-body").filter(|body| *body == target) {
            body.set_scroll_top(0);
        }
        let options = FocusOptions::new();
        options.set_prevent_scroll(true);
        let _ = target.focus_with_options(&options);
        if dom::matches(&target, "input, textarea") {
            let _ = dom::call(&target, "select", &[]);
        }
    }
}

//! Keeps the focus on something visible, and never takes it from the host page unasked.

use crate::dom::{self, OrThrow, PANEL_BODY, is_reachable};
use chagok_app::markup::names::{Field, Flag, PanelName};
use chagok_app::markup::view::{Focus, View};
use wasm_bindgen::JsCast;
use web_sys::{HtmlElement, HtmlInputElement, ScrollBehavior, ScrollIntoViewOptions, ScrollLogicalPosition};

/// The parts of the view that decide the focus. A change in any of them moves it.
#[derive(Clone, Copy, Default, PartialEq)]
struct Wanted {
    focus: Focus,
    panel: Option<PanelName>,
    is_loaded: bool,
}

pub struct FocusKeeper {
    root: HtmlElement,
    /// Whether this is the stand-alone page, where the game may always take the focus.
    owns_page: bool,
    wanted: Wanted,
    /// The button that opened the panel, if by keyboard. The focus returns to it when the panel closes.
    opener: Option<HtmlElement>,
}

impl FocusKeeper {
    pub fn new(root: &HtmlElement, owns_page: bool) -> Self {
        Self { root: root.clone(), owns_page, wanted: Wanted::default(), opener: None }
    }

    /// Makes the next `follow` move the focus again, now that the open panel's markup has arrived.
    pub fn note_panels_added(&mut self) {
        self.wanted.focus = Focus::Board;
    }

    /// Moves the focus if need be, after the markup has changed. `focused` is the element that had it before.
    pub fn follow(&mut self, view: &View, focused: Option<HtmlElement>) {
        let before = self.wanted;
        self.wanted = Wanted { focus: view.focus, panel: view.panel, is_loaded: view.has(Flag("loaded")) };
        let Some(focused) = focused else {
            if self.owns_page && self.wanted.is_loaded && !before.is_loaded {
                self.take();
            }
            return;
        };
        if before.panel.is_none() {
            self.opener = dom::matches(&focused, "[data-do=open]:focus-visible").then(|| focused.clone());
        }
        let has_closed_panel = before.panel.is_some() && view.panel.is_none();
        let opener = if has_closed_panel { self.opener.take() } else { None };
        if !self.has_document_focus() {
            return;
        }
        let is_displaced = !is_reachable(&focused) || dom::focused(&self.root).is_none();
        match opener {
            Some(opener) if is_reachable(&opener) && !view.has(Flag("running")) => opener.focus().or_throw(),
            _ if is_displaced || view.has(Flag("playing")) || self.wanted != before => self.take(),
            _ => {}
        }
    }

    /// Takes the focus and scrolls the game into view.
    pub fn reveal(&self) {
        self.take();
        let options = ScrollIntoViewOptions::new();
        options.set_block(ScrollLogicalPosition::Nearest);
        options.set_behavior(ScrollBehavior::Instant);
        self.root.scroll_into_view_with_scroll_into_view_options(&options);
    }

    /// Returns whether the document has the focus. An iframe keeps its active element even after the user has gone back
    /// to the outer page.
    fn has_document_focus(&self) -> bool {
        self.owns_page || self.root.owner_document().is_some_and(|document| document.has_focus().or_throw())
    }

    fn take(&self) {
        let selector = match self.wanted.focus {
            Focus::Board => ".well",
            Focus::Play => {
                "[data-do=play], .primary:is([data-do=race], [data-do=play-daily], [data-do=join], [data-do=copy-invitation])"
            }
            Focus::Menu => ".menu li button",
            Focus::Panel => PANEL_BODY,
            Focus::Cancel => ".cancel",
            Focus::TableTools => "[data-do=add-results]",
            Focus::Chat => ".chat textarea",
            Focus::Field(Field(name)) => &format!("[name={name}]"),
        };
        // Until a panel's markup has arrived, its empty body takes the focus.
        let Some(target) = self.first_reachable(selector).or_else(|| self.first_reachable(PANEL_BODY)) else { return };
        dom::focus_in_place(&target);
        if let Some(body) = self.first_reachable(PANEL_BODY).filter(|_| dom::matches(&target, ".panel-body textarea")) {
            // `scroll_into_view` would scroll the host page too.
            let below = target.get_bounding_client_rect().top() - body.get_bounding_client_rect().top();
            body.set_scroll_top(body.scroll_top() + below as i32);
        }
        if dom::matches(&target, "input, textarea") {
            target.unchecked_ref::<HtmlInputElement>().select();
        }
    }

    /// Returns the first match that can take the focus. Width is checked only for menu items, which CSS may hide: an
    /// undrawn board has no width either, but must take the focus.
    fn first_reachable(&self, selector: &str) -> Option<HtmlElement> {
        let is_shown = |element: &HtmlElement| !dom::matches(element, ".menu *") || element.offset_width() > 0;
        dom::find_all(&self.root, selector).into_iter().find(|element| is_reachable(element) && is_shown(element))
    }
}

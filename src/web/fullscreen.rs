//! Fills the screen. An iPhone has no full screen for elements, so there the game covers the page as a popover.

use super::dom::{self, document, set_attribute};
use super::page::Page;
use crate::app::Host;
use std::rc::Rc;

pub fn is_possible(host: Host) -> bool {
    is_native()
        || host == Host::Embed && document().body().is_some_and(|body| dom::get(&body, "showPopover").is_function())
}

pub fn toggle(page: &Rc<Page>) {
    let request = if page.root.has_attribute("popover") {
        return set_attribute(&page.root, "popover", None);
    } else if page.root.matches(":fullscreen").unwrap_or(false) {
        dom::call(&document(), "exitFullscreen", &[])
    } else if is_native() {
        dom::call(&page.root, "requestFullscreen", &[])
    } else {
        set_attribute(&page.root, "popover", Some("manual"));
        dom::call(&page.root, "showPopover", &[])
    };
    page.after(request, |page, outcome| {
        if outcome.is_none() {
            page.update(|app| app.notify(sentence!("notice.full-screen")));
        }
    });
}

fn is_native() -> bool {
    dom::get(&document(), "fullscreenEnabled").is_truthy()
}

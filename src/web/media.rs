//! The system's preferences, which may change while the page is open.

use super::dom::{matches_media, window};
use super::page::Page;
use crate::app::App;
use std::rc::Rc;

const DARK: &str = "(prefers-color-scheme: dark)";
const REDUCED_MOTION: &str = "(prefers-reduced-motion: reduce)";

pub fn read(app: &mut App) {
    app.surroundings.prefers_dark = matches_media(DARK);
    app.surroundings.reduced_motion = matches_media(REDUCED_MOTION);
}

pub fn listen(page: &Rc<Page>) {
    for list in [DARK, REDUCED_MOTION].into_iter().filter_map(|query| window().match_media(query).ok()?) {
        page.on(&list, "change", |page, _| {
            page.update(read);
        });
    }
}

//! The Info panel, which says what Chagok is and gives its version.

use crate::markup::names::Text;
use crate::markup::view::View;
use crate::texts::Texts;

pub fn fill(texts: &Texts, view: &mut View) {
    view.text(Text("version"), &texts.fill("info.version", &[&env!("CARGO_PKG_VERSION")]));
}

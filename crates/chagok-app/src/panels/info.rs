//! Info says what Chagok is.

use crate::markup::names::Text;
use crate::markup::view::View;
use crate::texts::Texts;

pub fn fill(texts: &Texts, view: &mut View) {
    view.text(Text::Version, &texts.fill("info.version", &[&env!("CARGO_PKG_VERSION")]));
}

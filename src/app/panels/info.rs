//! Info says what Chagok is.

use crate::app::host::texts::Texts;
use crate::app::view::data::View;
use crate::app::view::names::Text;

pub fn fill(texts: &Texts, view: &mut View) {
    view.text(Text::Version, &texts.fill("info.version", &[&env!("CARGO_PKG_VERSION")]));
}

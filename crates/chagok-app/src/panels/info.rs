//! The Info panel, which says what Chagok is and gives its version.

use super::panel::Panel;
use crate::markup::commands::NoCommand;
use crate::markup::names::{PanelName, Text};
use crate::markup::view::View;
use crate::texts::Texts;

pub struct Info;

impl Panel for Info {
    const NAME: PanelName = PanelName("info");
    type Command = NoCommand;
}

pub fn fill(texts: &Texts, view: &mut View) {
    view.text(Text("version"), &texts.fill("info.version", &[&env!("CARGO_PKG_VERSION")]));
}

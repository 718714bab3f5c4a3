//! The Room panel, where friends meet for a match by link. A pause and a result show the room's state too, so
//! `flow/link.rs` fills it and handles its buttons.

use super::panel::{Panel, Parent};
use crate::markup::commands::NoCommand;
use crate::markup::names::PanelName;

pub struct RoomPanel;

impl Panel for RoomPanel {
    const NAME: PanelName = PanelName("room");
    type Command = NoCommand;

    fn parent(&self) -> Parent {
        Parent::ResultIfAny
    }
}

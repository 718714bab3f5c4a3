//! The Standings panel, which shows a contest's whole table. The start screen and the Daily show tables too, so
//! `flow/tables.rs` fills it and handles its buttons.

use super::panel::Panel;
use crate::markup::commands::NoCommand;
use crate::markup::names::PanelName;

pub struct StandingsPanel;

impl Panel for StandingsPanel {
    const NAME: PanelName = PanelName("standings");
    const LISTS_REPLAYS: bool = true;
    type Command = NoCommand;
}

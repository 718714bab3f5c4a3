//! The two menus of the bar. Their HTML is in `game.html`, so that they open before the panels have loaded.

use super::panel::{Frame, Panel};
use super::share::can_be_fumen;
use crate::markup::commands::NoCommand;
use crate::markup::names::{Flag, PanelName};
use crate::markup::view::View;
use chagok_engine::rules::Rules;

pub struct GameMenu;

impl Panel for GameMenu {
    const NAME: PanelName = PanelName("game-menu");
    const FRAME: Frame = Frame::Menu;
    type Command = NoCommand;
}

impl GameMenu {
    /// `home` is the address of the game's own page, if it has one.
    pub fn fill(&self, rules: &Rules, home: &str, view: &mut View) {
        view.flag(Flag("fumen"), can_be_fumen(rules));
        view.flag(Flag("has-home"), !home.is_empty());
    }
}

pub struct HelpMenu;

impl Panel for HelpMenu {
    const NAME: PanelName = PanelName("help-menu");
    const FRAME: Frame = Frame::Menu;
    type Command = NoCommand;
}

//! Which keys are the game's at this moment. Any other is left to the page.

use super::bindings::{Control, binding_name, is_button};
use crate::app::effect::Navigation;
use crate::app::message::{Key, Target};
use crate::app::names::Panel;
use crate::app::screen::Screen;

/// Not a button of any pad: up on the stick, which only the menus hear, since in play it would drop a block by accident.
pub const STICK_UP: u32 = 31;

pub fn wants(control: Control, key: &Key, screen: &Screen, panel: Option<Panel>) -> bool {
    let in_panel = panel.is_some_and(|panel| !matches!(panel, Panel::Result | Panel::Failed | Panel::Invitation));
    let belongs_to_widget = match key.target {
        Target::Board | Target::Trial => false,
        Target::Text => true,
        Target::Button => matches!(binding_name(&key.code), "Enter" | "Space"),
        Target::Field => matches!(binding_name(&key.code), "Enter" | "Space") || key.code.starts_with("Arrow"),
    };
    let own_play = screen.play().filter(|play| play.is_players());
    match control {
        Control::Play | Control::Restart if own_play.is_some_and(|play| play.is_counting()) => false,
        Control::Play if screen.is_playing() => false,
        _ if screen.takes_game_keys() => true,
        _ if belongs_to_widget => false,
        Control::Mute => true,
        Control::Pause => !matches!(screen, Screen::Start) && (!in_panel || is_button(&key.code)),
        _ if in_panel => false,
        Control::Play => true,
        Control::Left | Control::Right | Control::Drop => matches!(screen, Screen::Watching { .. }),
        Control::Undo => own_play.is_some_and(|play| play.game().can_undo()),
        Control::Restart | Control::ReadStack | Control::ReadQueue => screen.play().is_some() && !screen.is_demo(),
        _ => false,
    }
}

/// What a button of the standard mapping does in the menus.
pub enum MenuButton {
    Navigate(Navigation),
    Back,
    Start,
}

pub fn in_menus(button: u32) -> Option<MenuButton> {
    Some(match button {
        0 => MenuButton::Navigate(Navigation::Press),
        1 => MenuButton::Back,
        9 => MenuButton::Start,
        12 | 13 | STICK_UP => MenuButton::Navigate(Navigation::Step { forward: button == 13 }),
        14 | 15 => MenuButton::Navigate(Navigation::Adjust { up: button == 15 }),
        _ => return None,
    })
}

//! In play a gamepad's buttons are keys. Elsewhere some of them work the menus.

use super::event::{Key, PadButton, Source};
use super::guard::Judgement;
use super::keyboard::{self, KeyUse};
use super::{controls, sides};
use crate::app::host::context::Context;
use crate::app::host::effect::{Effect, Navigation};
use crate::app::panels::Panel;
use crate::app::play::stage::Stage;
use crate::app::view::names::{Command, PanelName};
use chagok_profile::bindings::Control;
use chagok_profile::profile::Profile;

enum MenuButton {
    Navigate(Navigation),
    Back,
    Start,
}

/// Returns the command of a button that does what one on screen does.
pub fn button_down(pressed: PadButton, stage: &mut Stage, profile: &mut Profile, cx: &mut Context) -> Option<Command> {
    let is_choosing_sides = stage.panel().is_some_and(|panel| panel.name() == PanelName::TwoPlayers);
    if is_choosing_sides || stage.screen().has_two_players() {
        let has_taken_a_side = stage.pads_mut().offer(pressed.pad);
        if has_taken_a_side && !stage.screen().is_running() {
            return None;
        }
    }
    let key = Key::plain(&pressed.code());
    let source = Source::Button(pressed);
    let is_being_bound = matches!(stage.panel(), Some(Panel::Controls(panel)) if panel.is_listening());
    let menu_button = if stage.screen().takes_game_keys() || is_being_bound { None } else { in_menus(pressed.button) };
    let Some(menu_button) = menu_button else {
        return match keyboard::key_down(&key, source, stage, profile, cx) {
            KeyUse::Taken(command) => command,
            KeyUse::LeftToPage => None,
        };
    };

    // The button that turns the block is also the one that presses Play.
    let (side, control) = sides::binding_of(&key.code, &source, stage, &profile.settings);
    if stage.guard_mut().judge_key(&key, control, false, cx.now) == Judgement::Swallow {
        return None;
    }
    match menu_button {
        MenuButton::Navigate(navigation) => {
            cx.outbox.cause(Effect::Navigate(navigation));
            None
        }
        MenuButton::Back => Some(Command::Close),
        MenuButton::Start if stage.screen().is_start() && stage.panel().is_some() => {
            cx.outbox.cause(Effect::Navigate(Navigation::Press));
            None
        }
        MenuButton::Start => controls::press(source, side, Control::Play, stage, profile, cx),
    }
}

fn in_menus(button: u32) -> Option<MenuButton> {
    Some(match button {
        PadButton::A => MenuButton::Navigate(Navigation::Press),
        PadButton::B => MenuButton::Back,
        PadButton::START => MenuButton::Start,
        PadButton::UP | PadButton::STICK_UP => MenuButton::Navigate(Navigation::Step { forward: false }),
        PadButton::DOWN => MenuButton::Navigate(Navigation::Step { forward: true }),
        PadButton::LEFT => MenuButton::Navigate(Navigation::Adjust { up: false }),
        PadButton::RIGHT => MenuButton::Navigate(Navigation::Adjust { up: true }),
        _ => return None,
    })
}

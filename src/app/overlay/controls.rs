//! The panel that binds keys.

use crate::app::attributes::number;
use crate::app::input::bindings::{Control, MAX_KEYS, SHIFTS, binding_name, key_label};
use crate::app::message::Click;
use crate::app::names::{Command, Field, Number, Switch};
use crate::app::profile::settings::Settings;
use crate::app::world::World;
use crate::json::Value;
use crate::named::Named;

pub enum Controls {
    Showing,
    /// The next key is bound to this.
    Listening(Control),
    /// With the settings as they were, for undo.
    JustReset(Value),
}

const HANDLING: [Field; 6] = [
    Field::Number(Number::Delay),
    Field::Number(Number::Rate),
    Field::Number(Number::SoftDrop),
    Field::Number(Number::Cut),
    Field::Number(Number::DropGuard),
    Field::Switch(Switch::OnEntry),
];

impl Controls {
    pub fn click(&mut self, click: &Click, settings: &mut Settings, world: &mut World) {
        let before = std::mem::replace(self, Self::Showing);
        match (click.command, Control::parse(&click.row), before) {
            (Command::Bind, Some(control), _) if settings.bindings.keys_of(control).len() >= MAX_KEYS => {
                world.notify(sentence!("notice.too-many-keys", world.texts.of("control", &control.name()), MAX_KEYS));
            }
            (Command::Bind, Some(control), _) => (*self, world.notice) = (Self::Listening(control), None),
            (Command::Unbind, Some(control), _) => {
                if let Some(key) = settings.bindings.keys_of(control).get(number(&click.value).unwrap_or(0) as usize) {
                    settings.set_named(&control.setting(), settings.bindings.without(control, key), world);
                }
            }
            (Command::ResetControls, _, _) => {
                let (mut reset, mut undo) = (Value::EMPTY_MAP, Value::EMPTY_MAP);
                for name in Control::ALL
                    .iter()
                    .map(|control| control.setting())
                    .chain(HANDLING.map(|field| field.name().into()))
                {
                    undo.set(&name, settings.document().get(&name).clone());
                    reset.set(&name, Value::Null);
                }
                settings.change(&reset, world);
                *self = Self::JustReset(undo);
            }
            (Command::UndoReset, _, Self::JustReset(undo)) => settings.change(&undo, world),
            _ => {}
        }
    }

    /// A key does one thing, so it leaves the control that had it, and the player is told.
    pub fn hear(&mut self, code: &str, settings: &mut Settings, world: &mut World) {
        let Self::Listening(control) = std::mem::replace(self, Self::Showing) else { return };
        let (key, owner) =
            (if SHIFTS.contains(&code) { code } else { binding_name(code) }, settings.bindings.control_of(code));
        if owner == Some(control) || key == "Escape" && control != Control::Pause {
            return;
        }
        let mut keys = settings.bindings.keys_of(control);
        keys.push(key);
        let mut changes = Value::from_pairs(&mut [(&control.setting(), keys.join(" ").into())]);
        if let Some(owner) = owner {
            changes.set(&owner.setting(), settings.bindings.without(owner, key));
            let names = [owner, control].map(|control| world.texts.of("control", &control.name()));
            world.notify(sentence!("notice.key-moved", key_label(key, world), names[0], names[1]));
        }
        settings.change(&changes, world);
    }
}

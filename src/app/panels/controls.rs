//! Controls binds keys and buttons, and sets the handling.

use super::options;
use super::trial::Trial;
use crate::app::host::attributes::number;
use crate::app::host::clock::Instant;
use crate::app::host::context::Context;
use crate::app::host::outbox::Outbox;
use crate::app::input::bindings::{Bindings, Control, MAX_KEYS, SHIFTS, binding_name};
use crate::app::input::event::Click;
use crate::app::storage::setting::{Changes, Number, Switch};
use crate::app::storage::settings::Settings;
use crate::app::view::data::{Row, View};
use crate::app::view::keys;
use crate::app::view::names::{Command, Field, Flag, List};
use crate::engine::rules::Rules;
use crate::named::Named;

/// "Reset to defaults" resets these with the keys.
const HANDLING: [Field; 6] = [
    Field::Number(Number::Delay),
    Field::Number(Number::Rate),
    Field::Number(Number::SoftDrop),
    Field::Number(Number::Cut),
    Field::Number(Number::DropGuard),
    Field::Switch(Switch::OnEntry),
];

pub struct Controls {
    doing: Doing,
    trial: Option<Box<Trial>>,
}

#[derive(Default, PartialEq)]
enum Doing {
    #[default]
    Showing,
    /// The next key is bound to this control.
    Listening(Control),
    JustReset {
        undo: Changes,
    },
}

impl Controls {
    pub fn new(now: Instant) -> Self {
        Self { doing: Doing::Showing, trial: Trial::new(now).map(Box::new) }
    }

    pub fn trial(&self) -> Option<&Trial> {
        self.trial.as_deref()
    }

    pub fn trial_mut(&mut self) -> Option<&mut Trial> {
        self.trial.as_deref_mut()
    }

    pub fn is_listening(&self) -> bool {
        matches!(self.doing, Doing::Listening(_))
    }

    pub fn stop_listening(&mut self) {
        if self.is_listening() {
            self.doing = Doing::Showing;
        }
    }

    pub fn click(&mut self, click: &Click, settings: &mut Settings, cx: &mut Context) {
        let was_doing = std::mem::take(&mut self.doing);
        match (click.command, Control::parse(&click.row), was_doing) {
            (Command::Bind, Some(control), _) if settings.bindings().keys_of(control).len() >= MAX_KEYS => {
                cx.outbox.notify(sentence!("notice.too-many-keys", cx.texts.of("control", &control.name()), MAX_KEYS));
            }
            (Command::Bind, Some(control), _) => {
                self.doing = Doing::Listening(control);
                cx.outbox.dismiss();
            }
            (Command::Unbind, Some(control), _) => {
                let index = number(&click.value).unwrap_or(0) as usize;
                if let Some(key) = settings.bindings().keys_of(control).get(index) {
                    settings.set(&control.setting(), settings.bindings().without(control, key), &mut cx.outbox);
                }
            }
            (Command::ResetControls, _, _) => self.doing = Doing::JustReset { undo: reset(settings, &mut cx.outbox) },
            (Command::UndoReset, _, Doing::JustReset { undo }) => settings.change(undo, &mut cx.outbox),
            _ => {}
        }
    }

    /// A key does one thing, so it leaves the control that had it, and the player is told.
    pub fn hear(&mut self, code: &str, settings: &mut Settings, cx: &mut Context) {
        let Doing::Listening(control) = std::mem::take(&mut self.doing) else { return };
        let bindings = settings.bindings();
        let key = if SHIFTS.contains(&code) { code } else { binding_name(code) };
        let owner = bindings.control_of(code);
        let cancels = key == "Escape" && control != Control::Pause;
        if cancels || owner == Some(control) {
            return;
        }
        let mut changes = vec![(control.setting(), Some(bindings.with(control, key)))];
        if let Some(owner) = owner {
            changes.push((owner.setting(), Some(bindings.without(owner, key))));
            let [old_use, new_use] = [owner, control].map(|control| cx.texts.of("control", &control.name()));
            cx.outbox.notify(sentence!("notice.key-moved", keys::label(key, cx), old_use, new_use));
        }
        settings.change(changes, &mut cx.outbox);
    }

    pub fn fill(&self, rules: &Rules, settings: &Settings, cx: &Context, view: &mut View) {
        options::fill(settings, view);
        view.flag(Flag::JustReset, matches!(self.doing, Doing::JustReset { .. }));
        // Only rules as bare as Retro's leave out the controls that they lack.
        let shown = Control::ALL.iter().filter(|control| rules.drops || control.works_in(rules));
        view.list(List::Bindings, shown.map(|&control| self.row(control, settings.bindings(), cx)).collect());
    }

    /// Each button has two cells: its name for screen readers, and then its text.
    fn row(&self, control: Control, bindings: &Bindings, cx: &Context) -> Row {
        let is_listening = self.doing == Doing::Listening(control);
        let name = cx.texts.of("control", &control.name());
        let add = cx.texts.get(if is_listening { "controls.press" } else { "controls.add" });
        let mut row = Row::new(&control.name(), &[&name, &format!("{add}: {name}"), &add]).marked_if(is_listening);
        let all_cells = row.cells.len() + 2 * MAX_KEYS;
        for label in keys::labels(control, bindings, cx) {
            row.cells.push(cx.texts.fill("controls.remove-key", &[&label, &name]));
            row.cells.push(label);
        }
        row.cells.resize(all_cells, String::new());
        row
    }
}

/// Returns the changes that undo it.
fn reset(settings: &mut Settings, outbox: &mut Outbox) -> Changes {
    let keys = Control::ALL.iter().map(|control| control.setting());
    let names: Vec<String> = keys.chain(HANDLING.map(|field| field.name().into())).collect();
    let undo = names.iter().map(|name| (name.clone(), settings.stored().get(name).cloned())).collect();
    settings.change(names.into_iter().map(|name| (name, None)).collect(), outbox);
    undo
}

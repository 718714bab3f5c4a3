//! Controls binds keys and buttons, and sets the handling.

use super::options;
use super::trial::Trial;
use crate::app::host::attributes::number;
use crate::app::host::clock::Instant;
use crate::app::host::context::Context;
use crate::app::host::outbox::Outbox;
use crate::app::input::bindings::{Bindings, Control, MAX_KEYS, SHIFTS, binding_name};
use crate::app::input::event::Click;
use crate::app::storage::setting::{Number, Switch};
use crate::app::storage::settings::Settings;
use crate::app::view::data::{Row, View};
use crate::app::view::keys;
use crate::app::view::names::{Command, Field, List};
use crate::app::view::names::{Flag, PanelName};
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
    /// The next key is bound to this control.
    listening_for: Option<Control>,
    trial: Option<Box<Trial>>,
    /// It is opened from Options, or from pause.
    opener: Option<PanelName>,
}

impl Controls {
    pub fn new(opener: Option<PanelName>, now: Instant) -> Self {
        Self { opener, listening_for: None, trial: Trial::new(now).map(Box::new) }
    }

    pub fn opener(&self) -> Option<PanelName> {
        self.opener
    }

    pub fn trial(&self) -> Option<&Trial> {
        self.trial.as_deref()
    }

    pub fn trial_mut(&mut self) -> Option<&mut Trial> {
        self.trial.as_deref_mut()
    }

    pub fn is_listening(&self) -> bool {
        self.listening_for.is_some()
    }

    pub fn stop_listening(&mut self) {
        self.listening_for = None;
    }

    pub fn click(&mut self, click: &Click, settings: &mut Settings, cx: &mut Context) {
        self.stop_listening();
        match (click.command, Control::parse(&click.row)) {
            (Command::Bind, Some(control)) if settings.bindings().keys_of(control).len() >= MAX_KEYS => {
                cx.outbox.notify(sentence!("notice.too-many-keys", cx.texts.of("control", &control.name()), MAX_KEYS));
            }
            (Command::Bind, Some(control)) => {
                self.listening_for = Some(control);
                cx.outbox.dismiss();
            }
            (Command::Unbind, Some(control)) => {
                let index = number(&click.value).unwrap_or(0) as usize;
                if let Some(key) = settings.bindings().keys_of(control).get(index) {
                    let name = cx.texts.of("control", &control.name());
                    let notice = sentence!("notice.key-removed", keys::label(key, cx), name);
                    let change = (control.setting(), Some(settings.bindings().without(control, key)));
                    settings.erase(vec![change], notice, &mut cx.outbox);
                }
            }
            (Command::ResetControls, _) => reset(settings, &mut cx.outbox),
            _ => {}
        }
    }

    /// A key does one thing, so it leaves the control that had it, and the player is told.
    pub fn hear(&mut self, code: &str, settings: &mut Settings, cx: &mut Context) {
        let Some(control) = self.listening_for.take() else { return };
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
        view.flag(Flag::RulesHold, rules.hold);
        // Only rules as bare as Retro's leave out the controls that they lack.
        let shown = Control::ALL.iter().filter(|control| rules.drops || control.works_in(rules));
        view.list(List::Bindings, shown.map(|&control| self.row(control, settings.bindings(), cx)).collect());
    }

    /// Each button has two cells: its name for screen readers, and then its text.
    fn row(&self, control: Control, bindings: &Bindings, cx: &Context) -> Row {
        let is_listening = self.listening_for == Some(control);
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

fn reset(settings: &mut Settings, outbox: &mut Outbox) {
    let keys = Control::ALL.iter().map(|control| control.setting());
    let names = keys.chain(HANDLING.map(|field| field.name().into()));
    settings.erase(names.map(|name| (name, None)).collect(), sentence!("notice.controls-reset"), outbox);
}

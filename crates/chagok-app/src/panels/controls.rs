//! The Controls panel, which binds keys and gamepad buttons and sets the handling.

use super::options;
use super::panel::{Panel, Parent};
use super::test_board::TestBoard;
use super::two_players::TwoPlayers;
use crate::input::event::Click;
use crate::markup::commands::{Caution, Command};
use crate::markup::names::{Flag, List, PanelName};
use crate::markup::view::{Row, View};
use crate::page::outbox::Outbox;
use crate::words::keys::{self, KeyNames};
use chagok_base::clock::Instant;
use chagok_base::named::Named;
use chagok_engine::rules::Rules;
use chagok_page::values::number;
use chagok_profile::bindings::{Bindings, Control, MAX_KEYS, SHIFT_KEYS, binding_name, is_button};
use chagok_profile::keyset::Keyset;
use chagok_profile::setting::{Number, Switch};
use chagok_profile::settings::{Settings, name_for};

/// The numbers that "Reset to defaults" resets along with the bindings.
const HANDLING: [Number; 5] = [Number::Delay, Number::Rate, Number::SoftDrop, Number::Cut, Number::DropGuard];

pub struct Controls {
    /// The control that the next key will be bound to.
    listening_for: Option<Control>,
    test_board: Option<TestBoard>,
    keyset: Keyset,
    opener: Option<Opener>,
}

/// The panel to return to when Controls closes. There is none if Controls was opened from a pause.
#[derive(Clone)]
pub enum Opener {
    Panel(PanelName),
    /// The Two Players panel, with the id of the rules chosen for the match.
    TwoPlayers(String),
}

named! {
    pub enum ControlsCommand {
        Bind = "bind",
        Unbind = "unbind",
        ResetControls = "reset-controls",
        ShowKeyset = "show-keyset",
    }
}

impl Command for ControlsCommand {
    fn caution(self) -> Caution {
        match self {
            Self::ResetControls | Self::Unbind => Caution::Costly,
            _ => Caution::Usual,
        }
    }
}

impl Panel for Controls {
    const NAME: PanelName = PanelName("controls");
    type Command = ControlsCommand;

    fn parent(&self) -> Parent {
        match self.opener {
            Some(Opener::Panel(name)) => Parent::Panel(name),
            Some(Opener::TwoPlayers(_)) => Parent::Panel(TwoPlayers::NAME),
            None => Parent::Board,
        }
    }
}

impl Controls {
    pub fn new(keyset: Keyset, opener: Option<Opener>, now: Instant) -> Self {
        Self { keyset, opener, listening_for: None, test_board: TestBoard::new(now) }
    }

    pub fn keyset(&self) -> Keyset {
        self.keyset
    }

    pub fn opener(&self) -> Option<&Opener> {
        self.opener.as_ref()
    }

    pub fn test_board(&self) -> Option<&TestBoard> {
        self.test_board.as_ref()
    }

    pub fn test_board_mut(&mut self) -> Option<&mut TestBoard> {
        self.test_board.as_mut()
    }

    pub fn is_listening(&self) -> bool {
        self.listening_for.is_some()
    }

    pub fn stop_listening(&mut self) {
        self.listening_for = None;
    }

    pub fn click(
        &mut self,
        command: ControlsCommand,
        click: &Click,
        settings: &mut Settings,
        names: KeyNames,
        outbox: &mut Outbox,
    ) {
        self.stop_listening();
        match (command, Control::parse(&click.row)) {
            (ControlsCommand::Bind, Some(control))
                if settings.bindings_of(self.keyset).keys_of(control).len() >= MAX_KEYS =>
            {
                outbox.notify(sentence!("notice.too-many-keys", names.texts.of("control", &control.name()), MAX_KEYS));
            }
            (ControlsCommand::Bind, Some(control)) => {
                self.listening_for = Some(control);
                outbox.dismiss();
            }
            (ControlsCommand::Unbind, Some(control)) => {
                let index = number(&click.value).unwrap_or(0) as usize;
                if let Some(key) = settings.bindings_of(self.keyset).keys_of(control).get(index) {
                    let name = names.texts.of("control", &control.name());
                    let notice = sentence!("notice.key-removed", keys::label(key, names), name);
                    let change =
                        (control.setting(self.keyset), Some(settings.bindings_of(self.keyset).without(control, key)));
                    outbox.offer_undo(notice, settings.erase(vec![change]));
                }
            }
            (ControlsCommand::ResetControls, _) => reset(self.keyset, settings, outbox),
            (ControlsCommand::ShowKeyset, _) => self.keyset = Keyset::parse(&click.value).unwrap_or(self.keyset),
            (ControlsCommand::Bind | ControlsCommand::Unbind, None) => {}
        }
    }

    /// Binds a key to the control that is waiting for one. Unbinds it from any other control, and tells the player.
    pub fn bind_key(&mut self, code: &str, settings: &mut Settings, names: KeyNames, outbox: &mut Outbox) {
        let Some(control) = self.listening_for.take() else { return };
        let bindings = settings.bindings_of(self.keyset);
        let key = if SHIFT_KEYS.contains(&code) { code } else { binding_name(code) };
        let cancels = key == "Escape" && control != Control::Pause;
        if cancels || bindings.control_of(code) == Some(control) {
            return;
        }
        let mut changes = vec![(control.setting(self.keyset), Some(bindings.with(control, key)))];
        // Each player has a pad of their own, but they share the keyboard.
        let neighbour = self.keyset.neighbour().filter(|_| !is_button(key));
        for keyset in [self.keyset].into_iter().chain(neighbour) {
            let bindings = settings.bindings_of(keyset);
            let Some(owner) = bindings.control_of(code) else { continue };
            changes.push((owner.setting(keyset), Some(bindings.without(owner, key))));
            let mut old_use = names.texts.of("control", &owner.name());
            if keyset != self.keyset {
                old_use = format!("{}: {old_use}", names.texts.of("player", &keyset.name()));
            }
            let new_use = names.texts.of("control", &control.name());
            outbox.notify(sentence!("notice.key-moved", keys::label(key, names), old_use, new_use));
        }
        settings.change(changes);
    }

    pub fn fill(&self, rules: &Rules, settings: &Settings, names: KeyNames, view: &mut View) {
        options::fill(self.keyset, settings, view);
        view.flag(Flag("left-keys"), self.keyset == Keyset::Left);
        view.flag(Flag("right-keys"), self.keyset == Keyset::Right);
        view.flag(Flag("rules-hold"), rules.hold);
        // Rules with no hard drop, such as Retro, have so few controls that the unused ones are left out.
        let shown = Control::all_in(self.keyset).iter().filter(|control| rules.drops || control.works_in(rules));
        view.list(
            List("bindings"),
            shown.map(|&control| self.row(control, settings.bindings_of(self.keyset), names)).collect(),
        );
    }

    /// Builds a control's row. Each button takes two cells: its screen-reader label, then its visible text.
    fn row(&self, control: Control, bindings: &Bindings, names: KeyNames) -> Row {
        let is_listening = self.listening_for == Some(control);
        let name = names.texts.of("control", &control.name());
        let add = names.texts.get(if is_listening { "controls.press" } else { "controls.add" });
        let mut row = Row::new(&control.name(), &[&name, &format!("{add}: {name}"), &add]).marked_if(is_listening);
        let all_cells = row.cells.len() + 2 * MAX_KEYS;
        for label in keys::labels(control, bindings, names) {
            row.cells.push(names.texts.fill("controls.remove-key", &[&label, &name]));
            row.cells.push(label);
        }
        row.cells.resize(all_cells, String::new());
        row
    }
}

/// Resets bindings and handling. Both players' keys are reset together, since one may have taken the other's defaults.
fn reset(keyset: Keyset, settings: &mut Settings, outbox: &mut Outbox) {
    let keysets = [keyset].into_iter().chain(keyset.neighbour());
    let keys = keysets.flat_map(|keyset| Control::all_in(keyset).iter().map(move |control| control.setting(keyset)));
    let handling = HANDLING.into_iter().map(Number::name).chain([Switch::OnEntry.name()]);
    let names = keys.chain(handling.map(|name| name_for(keyset, name).into()));
    outbox.offer_undo(sentence!("notice.controls-reset"), settings.erase(names.map(|name| (name, None)).collect()));
}

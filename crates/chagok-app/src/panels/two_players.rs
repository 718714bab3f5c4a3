//! The Two Players panel, where two players on one device enter names, set attack handicaps and claim gamepads.

use super::options;
use super::panel::{Panel, Parent};
use super::versus::VersusPanel;
use crate::go::Go;
use crate::input::pad_seats::PadSeats;
use crate::markup::commands::Command;
use crate::markup::names::{Field, PanelName, Text};
use crate::markup::view::View;
use crate::words::keys::{self, KeyNames};
use chagok_base::name;
use chagok_engine::player::Friend;
use chagok_engine::side::Side;
use chagok_profile::keyset::Keyset;
use chagok_profile::settings::Settings;

pub struct TwoPlayers {
    rules_id: String,
}

named! {
    pub enum TwoPlayersCommand { ShowControls = "show-controls" }
}

impl Command for TwoPlayersCommand {}

impl Panel for TwoPlayers {
    const NAME: PanelName = PanelName("two-players");
    type Command = TwoPlayersCommand;

    fn parent(&self) -> Parent {
        Parent::Panel(VersusPanel::NAME)
    }
}

impl TwoPlayers {
    pub fn new(rules_id: &str) -> Self {
        Self { rules_id: rules_id.into() }
    }

    pub fn rules_id(&self) -> &str {
        &self.rules_id
    }

    pub fn play(&self) -> Go {
        Go::Match { rules_id: self.rules_id.clone(), friend: Some(Friend::Here) }
    }
}

pub fn edit(field: Field, text: &str, settings: &mut Settings) {
    let keyset = match field {
        Field("ownName") => Keyset::Alone,
        Field("leftName") => Keyset::Left,
        Field("rightName") => Keyset::Right,
        _ => return,
    };
    settings.set_name_of(keyset, &name::clean(text));
}

pub fn fill(pads: &PadSeats, settings: &Settings, names: KeyNames, view: &mut View) {
    options::fill(Keyset::Alone, settings, view);
    for (side, name, tip) in [
        (Side::First, Field("leftName"), Text("left-controls")),
        (Side::Second, Field("rightName"), Text("right-controls")),
    ] {
        view.field(name, &settings.name_of(Keyset::of(side)));
        view.text(tip, &keys::tip_for_side(side, true, false, pads, settings, names));
    }
}

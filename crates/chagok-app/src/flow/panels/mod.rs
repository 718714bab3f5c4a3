//! Opens panels, and passes the open one its clicks, edits and rendering through its entry in `registry.rs`.

mod registry;
mod wiring;

use super::App;
use crate::go::Go;
use crate::input::event::Click;
use crate::markup::commands::Caution;
use crate::markup::names::{Field, PanelName};
use crate::markup::view::View;
use crate::page::outbox::Topic;
use crate::panels::challenge::Challenge;
use crate::panels::controls::{Controls, Opener};
use crate::panels::daily::DailyPanel;
use crate::panels::panel::{OpenPanel, Panel};
use crate::panels::standings::StandingsPanel;
use crate::panels::two_players::TwoPlayers;
use crate::panels::versus::{self, VersusPanel};
use crate::pictures::picture::Picture;
use registry::PANELS;
use wiring::AnyWiring;

pub use crate::panels::panel::Frame;
pub use wiring::Outline;

/// Lists every panel.
pub fn outlines() -> impl Iterator<Item = Outline> {
    PANELS.iter().map(|wiring| wiring.outline())
}

fn wiring_of(name: PanelName) -> Option<&'static dyn AnyWiring> {
    PANELS.iter().copied().find(|wiring| wiring.outline().name == name)
}

impl App {
    pub(super) fn open_panel(&mut self, name: PanelName) {
        // Elements on the same page get no storage events from each other, so check for changes now.
        self.profile.sync();
        self.follow_settings();
        let Some(panel) = wiring_of(name).and_then(|wiring| wiring.open(self)) else { return };
        // These tables have a row for the result that a link opened, so its replay is closed rather than left underneath.
        if self.stage.shows::<Challenge>() && [DailyPanel::NAME, StandingsPanel::NAME].contains(&name) {
            self.close_replay();
        }
        self.show(panel);
    }

    pub(super) fn show(&mut self, panel: impl Into<OpenPanel>) {
        self.outbox.dismiss_unless(&[Topic::Erased, Topic::CheckingChat]);
        self.stage.show(panel.into());
    }

    /// Returns `None` unless the command is one of the open panel's own.
    pub(super) fn caution_in_panel(&self, command: &str) -> Option<Caution> {
        wiring_of(self.stage.panel()?.name)?.caution(command)
    }

    /// Passes a click to the open panel. Returns where to navigate, if anywhere.
    pub(super) fn click_in_panel(&mut self, click: &Click) -> Option<Go> {
        self.lend_panel(|panel, app| wiring_of(panel.name)?.click(panel, click, app))?
    }

    pub(super) fn edit_in_panel(&mut self, field: Field, text: &str) {
        self.lend_panel(|panel, app| wiring_of(panel.name).map(|wiring| wiring.edit(panel, field, text, app)));
    }

    pub(super) fn fill_panel(&self, panel: &OpenPanel, view: &mut View) {
        panel.fill_frame(&self.texts, view);
        if let Some(wiring) = wiring_of(panel.name) {
            wiring.fill(panel, self, view);
        }
    }

    pub(super) fn pictures_in(&self, panel: &OpenPanel) -> Vec<Picture> {
        wiring_of(panel.name).and_then(|wiring| wiring.pictures(panel, self)).unwrap_or_default()
    }

    /// Returns the id of the rules for a match. A choice carries over from one match panel to the next.
    fn match_rules(&self) -> String {
        let opener_of_controls = self.stage.panel_as::<Controls>().and_then(Controls::opener);
        if let Some(Opener::TwoPlayers(rules_id)) = opener_of_controls {
            rules_id.clone()
        } else if let Some(players) = self.stage.panel_as::<TwoPlayers>() {
            players.rules_id().into()
        } else if let Some(versus) = self.stage.panel_as::<VersusPanel>() {
            versus.rules_id().into()
        } else {
            versus::rules_on_offer(self.on_show(), &self.profile.settings)
        }
    }

    /// Takes the open panel off the stage for one call, so that the call can change both it and the app.
    fn lend_panel<T>(&mut self, call: impl FnOnce(&mut OpenPanel, &mut Self) -> T) -> Option<T> {
        let mut panel = self.stage.take_panel()?;
        let answer = call(&mut panel, self);
        self.stage.put_back_panel(panel);
        Some(answer)
    }
}

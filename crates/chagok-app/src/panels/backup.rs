//! The Backup panel, for export and import.
//! A page cannot tell whether a download was saved, so the panel also offers the export as text.

use super::panel::{Frame, Panel};
use crate::markup::commands::Command;
use crate::markup::names::{Field, Flag, PanelName};
use crate::markup::view::{Focus, View};
use crate::page::effect::{Delivery, HostRequest};
use crate::page::outbox::Outbox;
use chagok_profile::profile::Profile;

/// The longest export shown at once, in bytes.
/// Laying out more would block the page, so a longer one is shown only if saving or copying fails.
const MAX_BYTES_SHOWN: usize = 100_000;

#[derive(Default)]
pub struct BackupPanel {
    exported: Option<String>,
    shows_text: bool,
    /// Whether to select the text for copying by hand, after saving or copying it failed.
    selects_text: bool,
}

named! {
    pub enum BackupCommand { Export = "export", CopyBackup = "copy-backup" }
}

impl Command for BackupCommand {}

impl Panel for BackupPanel {
    const NAME: PanelName = PanelName("backup");
    const FRAME: Frame = Frame::TabOfMyGames;
    type Command = BackupCommand;
}

impl BackupPanel {
    pub fn offer_text(&mut self, text: String) {
        self.shows_text = text.len() <= MAX_BYTES_SHOWN;
        self.exported = Some(text);
    }

    pub fn select_text(&mut self) {
        self.shows_text = true;
        self.selects_text = true;
    }

    pub fn click(&self, command: BackupCommand, profile: &Profile, outbox: &mut Outbox) {
        match (command, &self.exported) {
            (BackupCommand::Export, _) => profile.prepare_backup(),
            (BackupCommand::CopyBackup, Some(text)) => {
                outbox.ask(HostRequest::Deliver(Delivery::Clipboard, text.clone()))
            }
            (BackupCommand::CopyBackup, None) => {}
        }
    }

    pub fn fill(&self, view: &mut View) {
        let Some(text) = &self.exported else { return };
        view.flag(Flag("exported"), true);
        if self.shows_text {
            view.flag(Flag("shows-backup"), true);
            view.field(Field("backupText"), text);
        }
        if self.selects_text {
            view.focus = Focus::Field(Field("backupText"));
        }
    }
}

//! Backup exports and imports. A page cannot know whether a download was saved, so it also offers the export's text.

use crate::markup::commands::BackupCommand;
use crate::markup::names::{Entry, Flag};
use crate::markup::view::{Focus, View};
use crate::page::effect::{Delivery, HostRequest};
use crate::page::outbox::Outbox;
use chagok_profile::profile::Profile;

/// Laying out a longer text would hold the page, so it is shown only if it cannot be saved or copied.
const LONGEST_SHOWN_AT_ONCE: usize = 100_000;

#[derive(Default)]
pub struct BackupPanel {
    exported: Option<String>,
    shows_text: bool,
    /// Whether the clipboard refused the text, which the player must then copy by hand.
    selects_text: bool,
}

impl BackupPanel {
    pub fn offer_text(&mut self, text: String) {
        self.shows_text = text.len() <= LONGEST_SHOWN_AT_ONCE;
        self.exported = Some(text);
    }

    pub fn show_text(&mut self) {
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
        view.flag(Flag::Exported, true);
        if self.shows_text {
            view.flag(Flag::ShowsBackup, true);
            view.entry(Entry::Backup, text);
        }
        if self.selects_text {
            view.focus = Focus::Field(Entry::Backup);
        }
    }
}

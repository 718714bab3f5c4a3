//! Applies changes that affect the next game: new attributes, changed settings, and files that the player opens.

use super::App;
use crate::go::{Go, Leaving};
use crate::lobby::AttributeChange;
use crate::page::attributes::Attribute;
use crate::page::effect::{HostRequest, Part};
use crate::page::files::{self, Opened};
use crate::page::surroundings::Host;
use crate::panels::failure::Failure;
use crate::screen::OpenedBy;
use chagok_base::named::Named;
use chagok_base::sentence::Sentence;
use chagok_page::file_text::FileText;
use chagok_page::values::GivenAttributes;
use chagok_play::drill::Streak;
use chagok_profile::backup::MAX_BYTES;
use chagok_profile::setting::Choice;

impl App {
    /// Applies a full set of attributes. `rule_file` is the fetched file, if `rules` is a URL.
    pub(super) fn configure(&mut self, given: GivenAttributes, rule_file: Option<FileText>) {
        self.searches.end_surveys();
        // Forget the replay link and the error of the previous attributes.
        self.is_on_replay_link = false;
        self.stage.close_failure();
        // On the stand-alone page, `replay` is a link that someone has opened.
        let link = given.get(Attribute::Replay.name()).filter(|_| self.surroundings.host == Host::Page).cloned();
        match self.lobby.configure(given, rule_file.as_ref(), &mut self.profile.settings, &self.surroundings) {
            Ok(change) => {
                self.follow_attributes(&change);
                if let Some(link) = link.filter(|_| change.replay) {
                    self.collect_link(&link);
                }
                self.finder.follow_attributes(change.page_key && self.lobby.attributes().saves, &self.profile.saves);
            }
            Err(reason) => {
                // The rules are parsed first, so if their file failed to load, that is the error.
                let is_temporary = matches!(rule_file, Some(Err(failure)) if failure.is_temporary());
                self.show(Failure::bad_attribute(reason, is_temporary));
                self.follow_language();
                self.finder.follow_attributes(false, &self.profile.saves);
            }
        }
    }

    /// Refreshes everything derived from settings and attributes. Call it after either may have changed.
    pub(super) fn follow_settings(&mut self) {
        self.lobby.refresh(&self.profile.settings, &*self.device);
        self.standings.follow_contest(self.lobby.contest());
        self.tables.follow_contest(self.lobby.collecting_contest());
        self.follow_language();
        let demo = self.stage.screen().play().filter(|play| play.is_demo());
        if demo.is_some_and(|demo| demo.game().rules().id != self.lobby.preview().rules().id) {
            self.begin_demo();
        }
    }

    /// Requests the texts of the chosen language if it has changed. Only the page knows which languages exist.
    pub(super) fn follow_language(&mut self) {
        let choice = self.profile.settings.choice(Choice::Lang);
        if self.language.as_deref() != Some(choice) {
            self.language = Some(choice.into());
            self.outbox.ask(HostRequest::Load(Part::Language(choice.into())));
        }
    }

    /// Removes a replay link from the URL once the player has left that replay.
    pub(super) fn forget_replay_link_once_left(&mut self) {
        let watches_link = self.stage.screen().replay_opened_by() == Some(OpenedBy::Attribute);
        if self.is_on_replay_link && !watches_link && self.stage.failure().is_none() {
            self.is_on_replay_link = false;
            if self.surroundings.host == Host::Page {
                self.outbox.ask(HostRequest::ForgetReplay);
            }
        }
    }

    /// Opens a replay, backup or rule file. An invalid file only shows a notice.
    pub(super) fn open_file(&mut self, name: &str, text: FileText) {
        match text.map_err(|failure| failure.sentence(MAX_BYTES)).and_then(|text| files::open(&text)) {
            Err(cause) => self.outbox.notify(sentence!("error.file", name).because(cause)),
            Ok(Opened::Replay(replay)) => self.go(Go::Watch(replay)),
            Ok(Opened::Backup(backup)) => self.profile.import(*backup),
            Ok(Opened::Rules(rules)) => {
                self.lobby.open_rule_file(&rules, &mut self.profile.settings);
                if self.stage.screen().in_progress().is_none() && !self.stage.is_refused() {
                    self.show_start(Leaving::Aside);
                }
                self.outbox.notify(sentence!("notice.rules-loaded", rules.name));
            }
        }
        self.follow_settings();
    }

    /// Updates the screen for new attributes. A game in progress continues under those that it began with.
    fn follow_attributes(&mut self, change: &AttributeChange) {
        let was_watching = self.stage.screen().replay_opened_by();
        if change.game {
            self.streak = Streak::default();
            if self.stage.screen().in_progress().is_none() {
                self.show_start(Leaving::Aside);
            }
        }
        match self.lobby.attributes().replay.clone() {
            Some(replay) if change.replay || (change.game && was_watching.is_some()) => {
                self.watch(replay, OpenedBy::Attribute)
            }
            None if was_watching == Some(OpenedBy::Attribute) => self.close_replay(),
            _ => {}
        }
        self.follow_settings();

        let attributes = self.lobby.attributes();
        self.is_on_replay_link = attributes.replay.is_some() || attributes.bad_code.is_some();
        if let Some(reason) = attributes.bad_code.clone() {
            let reason = if self.surroundings.host == Host::Page { for_a_reader(reason) } else { reason };
            self.show(Failure::bad_code(reason));
        }
        self.stage.wake_demo();
    }
}

/// Rewords an attribute error as a link error, since someone who opened a link knows nothing about attributes.
fn for_a_reader(refusal: Sentence) -> Sentence {
    let cause = refusal.wording().cause.clone().unwrap_or(refusal);
    sentence!("error.link").because(cause)
}

//! Follows what the page and the player bring from outside: new attributes, and files.

use super::attributes::GivenAttributes;
use super::context::Host;
use super::files::{self, FileText, Opened};
use crate::app::finder::Finder;
use crate::app::go::{Go, Leaving};
use crate::app::lobby::Change;
use crate::app::lobby::starting::Starter;
use crate::app::panels::Panel;
use crate::app::panels::failure::Failure;
use crate::app::play::watch::OpenedBy;
use chagok_base::sentence::Sentence;
use chagok_profile::backup;
use chagok_profile::setting::Choice;

pub fn configure(given: GivenAttributes, rule_file: Option<FileText>, mut starter: Starter, finder: &mut Finder) {
    let Starter { lobby, stage, profile, cx } = &mut starter;
    stage.forget_attributes();
    match lobby.configure(given, rule_file.as_ref(), &mut profile.settings, &cx.surroundings) {
        Ok(change) => {
            follow_change(&change, &mut starter);
            finder.follow_attributes(change.slot && starter.lobby.attributes().saves, &starter.profile.saves);
        }
        Err(reason) => {
            // The rules are read first, so a file that has failed is the reason.
            let may_pass = matches!(rule_file, Some(Err(failure)) if failure.may_pass());
            stage.show(Panel::Failure(Failure::bad_attribute(reason, may_pass)), profile, cx);
            cx.follow_language(profile.settings.choice(Choice::Lang));
            finder.follow_attributes(false, &profile.saves);
        }
    }
}

/// A game in progress goes on under the attributes that it began with.
fn follow_change(change: &Change, starter: &mut Starter) {
    let was_watching = starter.stage.screen().watch().map(|watch| watch.opened_by());
    if change.game {
        starter.stage.reset_streak();
        if starter.stage.screen().in_progress().is_none() {
            starter.show_start(Leaving::Aside);
        }
    }
    match starter.lobby.attributes().replay.clone() {
        Some(replay) if change.replay || (change.game && was_watching.is_some()) => {
            starter.stage.watch(replay, OpenedBy::Attribute, starter.profile, starter.cx);
        }
        None if was_watching == Some(OpenedBy::Attribute) => starter.close_replay(),
        _ => {}
    }
    starter.follow_settings();

    let attributes = starter.lobby.attributes();
    if attributes.replay.is_some() || attributes.bad_code.is_some() {
        let is_reader = starter.cx.surroundings.host == Host::Page;
        let reason = attributes.bad_code.clone().map(|reason| if is_reader { for_a_reader(reason) } else { reason });
        starter.stage.follow_link(reason, starter.profile, starter.cx);
    }
    starter.stage.wake_demo(starter.profile, starter.cx);
}

/// Whoever has opened a link knows nothing of attributes.
fn for_a_reader(refusal: Sentence) -> Sentence {
    let cause = refusal.wording().cause.clone().unwrap_or(refusal);
    sentence!("error.link").because(cause)
}

/// A file that is refused changes nothing. Returns the way to a replay that it holds.
pub fn open_file(name: &str, text: FileText, mut starter: Starter) -> Option<Go> {
    let Starter { lobby, stage, profile, cx } = &mut starter;
    match text.map_err(|failure| failure.sentence(backup::MAX_BYTES)).and_then(|text| files::open(&text)) {
        Err(cause) => cx.outbox.notify(sentence!("error.file", name).because(cause)),
        Ok(Opened::Replay(replay)) => return Some(Go::Watch(replay)),
        Ok(Opened::Backup(backup)) => profile.import(*backup),
        Ok(Opened::Rules(rules)) => {
            lobby.open_rule_file(&rules, &mut profile.settings);
            if stage.screen().in_progress().is_none() && !stage.is_refused() {
                starter.show_start(Leaving::Aside);
            }
            starter.cx.outbox.notify(sentence!("notice.rules-loaded", rules.name));
        }
    }
    starter.follow_settings();
    None
}

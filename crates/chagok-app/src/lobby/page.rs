//! Keeps what the page has said through the element's attributes, and tells what changes when it says more.

use crate::page::attributes::{Attribute, Attributes, Element, GivenAttributes};
use crate::page::files::FileText;
use crate::page::surroundings::{Host, Surroundings};
use chagok_base::hash::hash;
use chagok_base::json;
use chagok_base::named::Named;
use chagok_base::sentence::Result;
use chagok_engine::mode::Mode;
use chagok_profile::setting::{Choice, Setting};
use chagok_profile::settings::Settings;

#[derive(Default)]
pub struct Page {
    /// There are none until the page has given good ones.
    given: Option<GivenAttributes>,
    attributes: Attributes,
    key: String,
}

/// This says which of the attributes are new.
pub struct Change {
    pub game: bool,
    pub replay: bool,
    pub page_key: bool,
}

impl Page {
    pub fn attributes(&self) -> &Attributes {
        &self.attributes
    }

    /// Returns the hash that names the saved games of this page and these attributes.
    pub fn key(&self) -> &str {
        &self.key
    }

    /// Takes all the attributes, whenever one changes. With a bad one, only the language changes.
    pub fn configure(
        &mut self,
        given: GivenAttributes,
        rule_file: Option<&FileText>,
        settings: &mut Settings,
        surroundings: &Surroundings,
    ) -> Result<Change> {
        let is_new = |name: &str| self.given.as_ref().is_none_or(|before| before.get(name) != given.get(name));
        let language = Choice::Lang.name();
        if is_new(language) {
            settings.impose(language, given.get(language).map(Setting::text));
        }
        let attributes = Attributes::read(&given, rule_file, Element::Game)?;

        let key = key_of(&given, surroundings);
        let mut of_the_game = Attribute::ALL.iter().filter(|attribute| attribute.is_of_the_game());
        let change = Change {
            game: of_the_game.any(|&attribute| attribute != Attribute::Replay && is_new(attribute.name())),
            replay: is_new(Attribute::Replay.name()),
            page_key: key != self.key,
        };
        // A position brings its rules, mode and level with it, whether or not it names them. A friend brings the mode.
        let has_new_position = change.game && (attributes.fix_the_position() || self.attributes.fix_the_position());
        for (attribute, value) in as_settings(&attributes) {
            let follows_rival = attribute == Attribute::Mode
                && is_new(Attribute::Rival.name())
                && attributes.friend != self.attributes.friend;
            let follows_mode = attribute == Attribute::Lines && is_new(Attribute::Mode.name());
            if is_new(attribute.name())
                || follows_rival
                || follows_mode
                || (has_new_position && attribute.is_of_the_game())
            {
                settings.impose(attribute.name(), value);
            }
        }
        *self = Self { given: Some(given), attributes, key };
        Ok(change)
    }

    /// The page's position was drawn for other rules than those that the player has now brought.
    pub fn forget_position(&mut self) {
        self.attributes = self.attributes.for_other_rules();
    }
}

/// Each of these attributes stands in front of the setting of the same name.
fn as_settings(attributes: &Attributes) -> [(Attribute, Option<Setting>); 9] {
    // A page that asks for a sprint has always got 40 lines.
    let lines = attributes.line_goal.or(attributes.mode.and_then(Mode::line_goal));
    [
        (Attribute::Rules, attributes.rules.as_ref().map(|rules| Setting::text(&rules.source))),
        (Attribute::Mode, attributes.mode.map(|mode| Setting::text(mode.name()))),
        (Attribute::Level, attributes.level.map(Setting::Number)),
        (Attribute::Lines, lines.map(Setting::Number)),
        (Attribute::Rival, attributes.rival.map(Setting::Number)),
        (Attribute::Gravity, attributes.gravity.map(Setting::Switch)),
        (Attribute::Theme, attributes.theme.map(|theme| Setting::text(theme.name()))),
        (Attribute::Look, attributes.look.map(|look| Setting::text(look.name()))),
        (Attribute::Muted, attributes.muted.then_some(Setting::Switch(true))),
    ]
}

/// Saved games are filed under this, so its form never changes.
fn key_of(given: &GivenAttributes, surroundings: &Surroundings) -> String {
    let mut values = Vec::new();
    for &attribute in Attribute::ALL.iter().filter(|attribute| attribute.is_of_the_game()) {
        let value = given.get(attribute.name());
        // On the stand-alone page a replay is a link that was opened, and the games around it are the same page's.
        let is_link = attribute == Attribute::Replay && surroundings.host == Host::Page;
        // A later attribute counts only where it is given, so that the first release's games keep their keys.
        if !is_link && (attribute.was_in_first_release() || value.is_some()) {
            values.push(value);
        }
    }
    format!("{:x}", hash(format!("{}{}", surroundings.place, json::write(&values)).as_bytes()))
}

//! Holds the element's current attributes, applies them over the settings, and reports what an update has changed.

use crate::page::attributes::{Attribute, Attributes};
use crate::page::surroundings::{Host, Surroundings};
use chagok_base::hash::hash;
use chagok_base::json;
use chagok_base::named::Named;
use chagok_base::sentence::Result;
use chagok_engine::mode::Mode;
use chagok_page::file_text::FileText;
use chagok_page::values::GivenAttributes;
use chagok_profile::setting::{Choice, Setting};
use chagok_profile::settings::Settings;

#[derive(Default)]
pub struct HostPage {
    /// The raw attributes, or `None` until the page has given a valid set.
    given: Option<GivenAttributes>,
    attributes: Attributes,
    key: String,
    earlier_key: String,
}

/// What an update of the attributes has changed.
pub struct AttributeChange {
    pub game: bool,
    pub replay: bool,
    pub page_key: bool,
}

impl HostPage {
    pub fn attributes(&self) -> &Attributes {
        &self.attributes
    }

    /// Returns the page key: a hash of the page and its attributes, under which saved games are stored.
    pub fn key(&self) -> &str {
        &self.key
    }

    /// Returns the page key that an earlier release would have used.
    pub fn earlier_key(&self) -> &str {
        &self.earlier_key
    }

    /// Applies a full set of attributes. If any is invalid, only the language changes.
    pub fn configure(
        &mut self,
        given: GivenAttributes,
        rule_file: Option<&FileText>,
        settings: &mut Settings,
        surroundings: &Surroundings,
    ) -> Result<AttributeChange> {
        let is_new = |name: &str| self.given.as_ref().is_none_or(|before| before.get(name) != given.get(name));
        let language = Choice::Lang.name();
        if is_new(language) {
            settings.impose(language, given.get(language).map(Setting::text));
        }
        let attributes = Attributes::read(&given, rule_file)?;

        let key = key_of(&given, &surroundings.identity, surroundings.host);
        let earlier_key = key_of(&given, &surroundings.earlier_identity, surroundings.host);
        let mut of_the_game = Attribute::ALL.iter().filter(|attribute| attribute.is_of_the_game());
        let change = AttributeChange {
            game: of_the_game.any(|&attribute| attribute != Attribute::Replay && is_new(attribute.name())),
            replay: is_new(Attribute::Replay.name()),
            page_key: key != self.key,
        };
        // A position implies its rules, mode and level even if it does not name them.
        // `rival="friend"` implies the mode.
        let has_new_position = change.game && (attributes.fixes_position() || self.attributes.fixes_position());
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
        *self = Self { given: Some(given), attributes, key, earlier_key };
        Ok(change)
    }

    /// Drops the page's position, which does not fit the rule file that the player has just opened.
    pub fn forget_position(&mut self) {
        self.attributes = self.attributes.for_other_rules();
    }
}

/// Returns the attributes that override the setting of the same name, with their values.
fn as_settings(attributes: &Attributes) -> [(Attribute, Option<Setting>); 9] {
    // `mode="sprint"` without `lines` means 40 lines, whatever the player's setting.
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

/// Computes the page key. Saved games are stored under it, so the formula must never change.
fn key_of(given: &GivenAttributes, identity: &str, host: Host) -> String {
    let mut values = Vec::new();
    for &attribute in Attribute::ALL.iter().filter(|attribute| attribute.is_of_the_game()) {
        let value = given.get(attribute.name());
        // On the stand-alone page, `replay` only reflects an opened link and must not change the key.
        let is_link = attribute == Attribute::Replay && host == Host::Page;
        // Newer attributes count only when present, so that games saved before they existed keep their keys.
        if !is_link && (attribute.was_in_first_release() || value.is_some()) {
            values.push(value);
        }
    }
    format!("{:x}", hash(format!("{identity}{}", json::write(&values)).as_bytes()))
}

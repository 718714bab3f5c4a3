//! Shows and edits the form fields that map to settings, in the Options panel or any other.

use super::panel::Panel;
use crate::fabrics;
use crate::input::event::Edit;
use crate::markup::commands::NoCommand;
use crate::markup::names::{Field, List, PanelName};
use crate::markup::view::{Row, View};
use crate::texts::Texts;
use chagok_base::named::Named;
use chagok_base::sentence::Sentence;
use chagok_engine::notation::narrowed;
use chagok_engine::rules::Rules;
use chagok_page::values::number;
use chagok_profile::keyset::Keyset;
use chagok_profile::profile::Profile;
use chagok_profile::setting::{CellLook, Choice, Number, Range, Setting, Switch, Unit};
use chagok_profile::settings::{Settings, name_for};

const FRAMES_PER_SECOND: u32 = 60;

pub struct OptionsPanel;

impl Panel for OptionsPanel {
    const NAME: PanelName = PanelName("options");
    type Command = NoCommand;
}

/// The setting that a form field edits.
#[derive(Clone, Copy)]
pub enum SettingField {
    Switch(Switch),
    Number(Number),
    Choice(Choice),
}

impl SettingField {
    pub fn parse(Field(name): Field) -> Option<Self> {
        (Switch::parse(name).map(Self::Switch))
            .or(Number::parse(name).map(Self::Number))
            .or(Choice::parse(name).map(Self::Choice))
    }
}

/// Stores an edited field.
/// An out-of-range number is ignored while it is being typed; once committed, it is clamped and a notice is returned.
///
/// `keyset` says whose handling is being edited, and `rules` gives the range of levels.
pub fn edit(
    field: SettingField,
    text: &str,
    edit: Edit,
    keyset: Keyset,
    rules: &Rules,
    settings: &mut Settings,
    texts: &Texts,
) -> Option<Sentence> {
    match field {
        SettingField::Switch(switch) => settings.set(&name_for(keyset, switch.name()), Setting::Switch(text == "true")),
        SettingField::Choice(choice) => {
            settings.set(choice.name(), Setting::text(if choice.allows(text) { text } else { "" }))
        }
        SettingField::Number(number) => {
            let (typed, before, range) = read_number(number, text, keyset, rules, settings);
            let fitted = typed.unwrap_or(before).clamp(range.least, range.most);
            let is_in_range = typed == Some(fitted);
            if !is_in_range && edit == Edit::Typing {
                return None;
            }
            if number == Number::Level {
                settings.set_level_for(rules, fitted);
            } else {
                settings.set(&name_for(keyset, number.name()), Setting::Number(fitted));
            }
            return (!is_in_range).then(|| out_of_range(number, range, settings, texts));
        }
    }
    None
}

/// Fills in every setting but the level, length and mode, which the Change panel takes from the lobby's preview.
pub fn fill(keyset: Keyset, settings: &Settings, view: &mut View) {
    for &switch in Switch::ALL {
        view.field(Field::of(switch), &settings.is_on_for(keyset, switch));
    }
    for &number in Number::ALL.iter().filter(|number| !matches!(number, Number::Level | Number::Lines)) {
        let value = settings.number_of(keyset, number);
        view.field(
            Field::of(number),
            &if is_in_frames(number, settings) { as_frames(value) } else { value.to_string() },
        );
    }
    for &choice in Choice::ALL.iter().filter(|&&choice| choice != Choice::Mode) {
        view.field(Field::of(choice), &settings.choice(choice));
    }
}

/// Lists the looks that the player has, and the page's own if it names another.
pub fn fill_looks(profile: &Profile, texts: &Texts, view: &mut View) {
    let is_listed = |&&look: &&CellLook| {
        fabrics::is_available(look, profile) || profile.settings.chosen(Choice::Look) == Some(look)
    };
    let row = |look: &CellLook| Row::new(&look.name(), &[&texts.of("fabric", &look.name())]);
    view.list(List("looks"), CellLook::ALL.iter().filter(is_listed).map(row).collect());
}

/// Returns the typed number, the current value, and the allowed range.
fn read_number(
    setting: Number,
    text: &str,
    keyset: Keyset,
    rules: &Rules,
    settings: &Settings,
) -> (Option<u32>, u32, Range) {
    if setting == Number::Level {
        let range = Range { least: rules.levels.lowest, most: rules.levels.highest_start, ..setting.range() };
        (number(text), settings.level_for(rules), range)
    } else {
        (rounded(text, is_in_frames(setting, settings)), settings.number_of(keyset, setting), setting.range())
    }
}

fn out_of_range(setting: Number, Range { least, most, .. }: Range, settings: &Settings, texts: &Texts) -> Sentence {
    let name = texts.of("option", &setting.name());
    if is_in_frames(setting, settings) {
        sentence!("notice.frames", name, least, most * FRAMES_PER_SECOND / 1000)
    } else {
        sentence!("notice.range", name, least, most)
    }
}

fn is_in_frames(number: Number, settings: &Settings) -> bool {
    let is_a_time = matches!(number, Number::Delay | Number::Rate | Number::Cut | Number::DropGuard);
    is_a_time && settings.chosen(Choice::Unit) == Some(Unit::Frames)
}

/// Parses a decimal and rounds it, converting frames to milliseconds if needed.
/// Handling values copied from other games often have decimals or are in frames.
fn rounded(text: &str, is_in_frames: bool) -> Option<u32> {
    let text = narrowed(text.trim());
    if text.is_empty() {
        return None;
    }
    // The comma separates thousands in 1,000, but decimals in 83,5.
    let has_thousands =
        text.split_once(',').is_some_and(|(whole, rest)| rest.len() == 3 && whole.len() == 1 && !is_in_frames);
    let text = if has_thousands { text.replace(',', "") } else { text };
    let (whole, decimals) = text.split_once(['.', ',']).unwrap_or((&text, ""));
    let hundredths = number(&format!("{whole}{}", format!("{decimals}00").get(..2)?))?;
    let hundredths_a_unit = if is_in_frames { FRAMES_PER_SECOND / 10 } else { 100 };
    Some(hundredths.saturating_add(hundredths_a_unit / 2) / hundredths_a_unit)
}

fn as_frames(ms: u32) -> String {
    let tenths = (ms * FRAMES_PER_SECOND + 50) / 100;
    format!("{}.{}", tenths / 10, tenths % 10)
}

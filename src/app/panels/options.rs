//! Shows and edits the fields that are settings, in Options or wherever else they stand.

use crate::app::host::attributes::number;
use crate::app::host::context::Context;
use crate::app::host::outbox::Topic;
use crate::app::input::event::Edit;
use crate::app::view::data::View;
use crate::app::view::names::Field;
use chagok_base::named::Named;
use chagok_engine::notation::narrowed;
use chagok_engine::rules::Rules;
use chagok_profile::keyset::Keyset;
use chagok_profile::setting::{Choice, Number, Range, Setting, Switch, Unit};
use chagok_profile::settings::{Settings, name_for};

const FRAMES_A_SECOND: u32 = 60;

/// The keyset is that of the handling on show.
pub fn edit(
    field: Field,
    text: &str,
    edit: Edit,
    keyset: Keyset,
    rules: &Rules,
    settings: &mut Settings,
    cx: &mut Context,
) {
    let value = match field {
        Field::Switch(_) => Some(Setting::Switch(text == "true")),
        Field::Choice(choice) => Some(Setting::text(if choice.allows(text) { text } else { "" })),
        Field::Number(number) => read_number(number, text, edit, keyset, rules, settings, cx).map(Setting::Number),
        Field::Entry(_) => None,
    };
    match (field, value) {
        (Field::Number(Number::Level), Some(Setting::Number(level))) => {
            settings.set_level_for(rules, level);
        }
        (Field::Number(_) | Field::Switch(_), Some(value)) => settings.set(&name_for(keyset, field.name()), value),
        (_, Some(value)) => settings.set(field.name(), value),
        (_, None) => {}
    }
}

/// The level, the length and the mode are left out, since Change shows those of the game on offer.
pub fn fill(keyset: Keyset, settings: &Settings, view: &mut View) {
    for &switch in Switch::ALL {
        view.value(Field::Switch(switch), &settings.is_on_for(keyset, switch));
    }
    for &number in Number::ALL.iter().filter(|number| !matches!(number, Number::Level | Number::Lines)) {
        let value = settings.number_of(keyset, number);
        view.value(
            Field::Number(number),
            &if is_in_frames(number, settings) { as_frames(value) } else { value.to_string() },
        );
    }
    for &choice in Choice::ALL.iter().filter(|&&choice| choice != Choice::Mode) {
        view.value(Field::Choice(choice), &settings.choice(choice));
    }
}

/// A number out of range is left alone while it is being typed. Once it is committed, it is fitted, with a notice.
fn read_number(
    setting: Number,
    text: &str,
    edit: Edit,
    keyset: Keyset,
    rules: &Rules,
    settings: &Settings,
    cx: &mut Context,
) -> Option<u32> {
    let in_frames = is_in_frames(setting, settings);
    let (typed, before, Range { least, most, .. }) = if setting == Number::Level {
        let range = Range { least: rules.levels.lowest, most: rules.levels.highest_start, ..setting.range() };
        (number(text), settings.level_for(rules), range)
    } else {
        (rounded(text, in_frames), settings.number_of(keyset, setting), setting.range())
    };
    let fitted = typed.unwrap_or(before).clamp(least, most);
    if typed == Some(fitted) {
        cx.outbox.withdraw(Topic::OutOfRange);
    } else if edit == Edit::Typing {
        return None;
    } else {
        let name = cx.texts.of("option", &setting.name());
        let notice = if in_frames {
            sentence!("notice.frames", name, least, most * FRAMES_A_SECOND / 1000)
        } else {
            sentence!("notice.range", name, least, most)
        };
        cx.outbox.notify_of(Topic::OutOfRange, notice);
    }
    Some(fitted)
}

fn is_in_frames(number: Number, settings: &Settings) -> bool {
    let is_a_time = matches!(number, Number::Delay | Number::Rate | Number::Cut | Number::DropGuard);
    is_a_time && settings.chosen(Choice::Unit) == Some(Unit::Frames)
}

/// Handling that is copied from other games comes with decimals, and often in frames.
fn rounded(text: &str, is_in_frames: bool) -> Option<u32> {
    let text = narrowed(text.trim());
    if text.is_empty() {
        return None;
    }
    // In 1,000 the comma stands between thousands, and in 83,5 before decimals.
    let has_thousands =
        text.split_once(',').is_some_and(|(whole, rest)| rest.len() == 3 && whole.len() == 1 && !is_in_frames);
    let text = if has_thousands { text.replace(',', "") } else { text };
    let (whole, decimals) = text.split_once(['.', ',']).unwrap_or((&text, ""));
    let hundredths = number(&format!("{whole}{}", format!("{decimals}00").get(..2)?))?;
    let hundredths_a_unit = if is_in_frames { FRAMES_A_SECOND / 10 } else { 100 };
    Some(hundredths.saturating_add(hundredths_a_unit / 2) / hundredths_a_unit)
}

fn as_frames(ms: u32) -> String {
    let tenths = (ms * FRAMES_A_SECOND + 50) / 100;
    format!("{}.{}", tenths / 10, tenths % 10)
}

//! The fields that are settings, wherever they stand.

use crate::app::attributes::number;
use crate::app::message::Edit;
use crate::app::names::{Choice, Field, Number};
use crate::app::profile::settings::Settings;
use crate::app::world::World;
use crate::engine::rules::Levels;
use crate::named::Named;

/// Handling copied from other games comes with decimals, and often in frames.
fn rounded(text: &str, is_in_frames: bool) -> Option<u32> {
    let (whole, decimals) = text.split_once(['.', ',']).unwrap_or((text, ""));
    let hundredths = number(&format!("{whole}{}", format!("{decimals}00").get(..2)?)).filter(|_| !text.is_empty())?;
    let divisor = if is_in_frames { 6 } else { 100 };
    Some(hundredths.saturating_add(divisor / 2) / divisor)
}

pub fn is_in_frames(number: Number, settings: &Settings) -> bool {
    matches!(number, Number::Delay | Number::Rate | Number::Cut | Number::DropGuard)
        && settings.choice(Choice::Unit) == "frames"
}

pub fn edit(field: Field, value: &str, edit: Edit, levels: &Levels, settings: &mut Settings, world: &mut World) {
    let value = match field {
        Field::Switch(_) => (value == "true").into(),
        Field::Choice(choice) => choice.names().iter().find(|&&name| name == value).map_or("", |name| name).into(),
        Field::Number(setting) if setting != Number::Rival => {
            let [least, _, most] = setting.range();
            let in_frames = is_in_frames(setting, settings);
            let (typed, least, most) = match setting {
                Number::Level => (number(value), levels.lowest, levels.highest_start),
                _ => (rounded(value, in_frames), least, most),
            };
            let fitted = typed.unwrap_or(settings.number(setting)).clamp(least, most);
            match edit {
                _ if typed == Some(fitted) => drop(
                    world.notice.take_if(|notice| matches!(notice.wording().key, "notice.range" | "notice.frames")),
                ),
                Edit::Typing => return,
                Edit::Committed => {
                    let name = world.texts.of("option", &setting.name());
                    world.notify(if in_frames {
                        sentence!("notice.frames", name, least, most * 6 / 100)
                    } else {
                        sentence!("notice.range", name, least, most)
                    })
                }
            }
            fitted.into()
        }
        Field::Number(_) | Field::Entry(_) => return,
    };
    settings.set(field, value, world);
}

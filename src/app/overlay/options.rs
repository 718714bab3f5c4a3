//! The fields that are settings, wherever they stand.

use crate::app::attributes::number;
use crate::app::message::Edit;
use crate::app::names::{Field, Number};
use crate::app::profile::settings::Settings;
use crate::app::world::World;
use crate::named::Named;

/// Handling copied from other games is in frames, so it comes with decimals.
fn rounded(text: &str) -> Option<u32> {
    let (whole, decimals) = text.split_once('.').unwrap_or((text, ""));
    Some(number(whole)?.saturating_add(u32::from(decimals >= "5")))
}

pub fn edit(field: Field, value: &str, edit: Edit, highest_level: u32, settings: &mut Settings, world: &mut World) {
    let value = match field {
        Field::Switch(_) => (value == "true").into(),
        Field::Choice(choice) => choice.names().iter().find(|&&name| name == value).map_or("", |name| name).into(),
        Field::Number(setting) => {
            let [least, _, most] = setting.range();
            let (typed, most) =
                if setting == Number::Level { (number(value), highest_level) } else { (rounded(value), most) };
            let fitted = typed.unwrap_or(settings.number(setting)).clamp(least, most);
            match edit {
                _ if typed == Some(fitted) => {
                    drop(world.notice.take_if(|notice| notice.wording().key == "notice.range"))
                }
                Edit::Typing => return,
                Edit::Committed => {
                    world.notify(sentence!("notice.range", world.texts.of("option", &setting.name()), least, most))
                }
            }
            fitted.into()
        }
        Field::Entry(_) => return,
    };
    settings.set(field, value, world);
}

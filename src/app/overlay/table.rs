//! A rank list on show.

use crate::app::message::Click;
use crate::app::names::{Command, Entry, Field};
use crate::app::profile::ranks::list_parts;
use crate::app::profile::{Profile, name};
use crate::app::world::World;
use crate::engine::mode::Mode;
use crate::named::Named;

pub struct Table {
    /// The list's id.
    pub list: String,
    /// Of a Daily list.
    pub day: i64,
    pub doing: Doing,
}

#[derive(PartialEq)]
pub enum Doing {
    Reading,
    AskingToClear,
    /// The Name field stands in this entry's row, and leaves the focus to Play.
    OfferingName(String),
    Naming(String),
}

impl Table {
    pub fn entry_being_named(&self) -> Option<&str> {
        if let Doing::OfferingName(id) | Doing::Naming(id) = &self.doing { Some(id) } else { None }
    }

    pub fn click(&mut self, click: &Click, profile: &mut Profile, world: &mut World) {
        self.doing = match (click.command, &self.doing) {
            (Command::AskToClear, Doing::AskingToClear) => Doing::Reading,
            (Command::AskToClear, _) => Doing::AskingToClear,
            (Command::ClearRanks, Doing::AskingToClear) => {
                profile.ranks.sync(world);
                profile.ranks.list_mut(&self.list, "").clear();
                profile.ranks.store(world);
                Doing::Reading
            }
            (Command::Rename, _) => Doing::Naming(click.row.clone()),
            (Command::ConfirmName, _) if profile.settings.name().is_none() => {
                profile.settings.set(Field::Entry(Entry::Name), "".into(), world);
                Doing::Reading
            }
            (Command::ConfirmName, _) => Doing::Reading,
            _ => return,
        };
    }

    /// The name given to `own`, the game on the board, is also the next game's.
    pub fn edit(&mut self, field: Entry, value: &str, own: &str, profile: &mut Profile, world: &mut World) {
        let (rules, mode) = list_parts(&self.list).unwrap_or(("", Mode::Marathon));
        let list = match (field, self.entry_being_named()) {
            (Entry::ListRules, _) => format!("{value}/{}", mode.name()),
            (Entry::ListMode, _) => format!("{rules}/{value}"),
            (Entry::ListDay, _) => return self.day = value.parse().unwrap_or(self.day),
            (Entry::Name, Some(id)) => {
                let name = name::clean(value);
                profile.rename(id, &name, world);
                if id == own {
                    profile.settings.set(Field::Entry(field), name.into(), world);
                }
                return;
            }
            _ => return,
        };
        if list_parts(&list).is_some() {
            (self.list, self.doing) = (list, Doing::Reading);
        }
    }
}

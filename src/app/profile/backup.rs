//! Ranks, settings and replays as one file.

use super::format::BACKUP;
use super::ranks::Ranks;
use super::rule_files;
use super::settings::{self, Settings};
use super::shelf::{self, ReplayRecord};
use crate::app::archive::{Errand, Job, Records};
use crate::app::attributes::number;
use crate::app::input::bindings::Control;
use crate::app::world::World;
use crate::json::{self, Value};
use crate::named::Named;
use crate::sentence::Result;

pub const FILE_NAME: &str = "chagok-backup.json";
/// No larger file is opened.
pub const MAX_BYTES: usize = 64 * 1024 * 1024;

pub fn is_backup(document: &Value) -> bool {
    document.get("chagok").text() == Some("backup")
}

/// `replays` are newest first. Where not all fit into `room`, those with a rank come first. Returns how many are left out.
pub fn export(ranks: &Ranks, settings: &Settings, replays: Records, room: usize) -> (String, usize) {
    let mut backup = BACKUP.stamp(object! {
        "chagok": "backup", "ranks": ranks.to_value(), "settings": settings.document().clone(), "replays": Vec::new(),
    });
    let mut room = room.saturating_sub(json::write(&backup).len());
    let mut replays: Vec<(Value, bool)> = replays
        .into_iter()
        .filter(|(_, record)| ReplayRecord::read(record).is_some())
        .map(|(_, record)| (record, false))
        .collect();
    for ranked in [true, false] {
        for (record, fits) in &mut replays {
            if ranks.has_game(record.get("id").text().unwrap_or_default()) == ranked {
                let left = room.checked_sub(json::write(record).len() + 1);
                (*fits, room) = (left.is_some(), left.unwrap_or(room));
            }
        }
    }
    let left_out = replays.iter().filter(|(_, fits)| !fits).count();
    backup
        .set("replays", Value::List(replays.into_iter().filter(|(_, fits)| *fits).map(|(record, _)| record).collect()));
    (json::write(&backup), left_out)
}

/// Checks the whole file before it changes anything. The notice waits until the replays are on the disk.
pub fn import(backup: &Value, ranks: &mut Ranks, settings: &mut Settings, world: &mut World) -> Result<()> {
    let (backup, damaged) = (BACKUP.open(backup)?, |part: &str| sentence!("error.backup", part));
    let theirs = Ranks::read(backup.get("ranks")).ok_or_else(|| damaged("ranks"))?;
    let mut writes = Vec::new();
    for record in backup.get("replays").list().ok_or_else(|| damaged("replays"))? {
        writes.push((shelf::key_of(&ReplayRecord::read(record).ok_or_else(|| damaged("replays"))?.id), record.clone()));
    }
    if !settings::are_valid(backup.get("settings")) {
        return Err(damaged("settings"));
    }
    ranks.sync(world);
    let before = ranks.clone();
    ranks.merge(theirs, false);
    ranks.store(world);
    let added = ranks.lists.iter().flat_map(|list| &list.entries).filter(|entry| !before.has_game(&entry.id)).count();
    rule_files::make_room_for(backup.get("settings"), settings, world);
    let mut changes = with_keys_freed(backup.get("settings"), settings);
    // An old backup must not take wins away.
    for (name, wins) in settings.document().entries().iter().filter(|(name, _)| name.starts_with("wins.")) {
        if wins.text().and_then(number) > changes.get(name).text().and_then(number) {
            changes.set(name, wins.clone());
        }
    }
    settings.change(&changes, world);
    world.run(Job { errand: Errand::Import(added), reads: Vec::new(), lists: Some(shelf::PREFIX), writes });
    Ok(())
}

/// A key that the backup binds leaves the control that the player had chosen it for.
fn with_keys_freed(imported: &Value, settings: &Settings) -> Value {
    let mut changes = imported.clone();
    let is_imported = |key: &str| {
        Control::ALL
            .iter()
            .filter_map(|control| imported.get(&control.setting()).text())
            .any(|keys| keys.split(' ').any(|other| other == key))
    };
    for name in Control::ALL.iter().map(|control| control.setting()).filter(|name| imported.get(name).is_null()) {
        if let Some(keys) = settings.named(&name) {
            changes.set(&name, keys.split(' ').filter(|key| !is_imported(key)).collect::<Vec<_>>().join(" ").into());
        }
    }
    changes
}

//! Counts the puzzles that are solved and the matches that are won. They are settings, so backups carry them.

use super::setting::{Setting, Values};
use super::settings::Settings;
use crate::app::host::outbox::Outbox;

const SOLVED: &str = "solved.";
const WINS: &str = "wins.";
/// Without Web Locks two tabs may win the same saved match, so the ids of the latest wins are kept.
const LATEST_WINS: &str = "latestWins";
const MAX_LATEST_WINS: usize = 20;

pub fn is_solved(puzzle_id: &str, settings: &Settings) -> bool {
    settings.text(&format!("{SOLVED}{puzzle_id}")).is_some()
}

pub fn puzzles_solved(settings: &Settings) -> u32 {
    settings.stored().keys().filter(|name| name.starts_with(SOLVED)).count() as u32
}

pub fn mark_solved(puzzle_id: &str, settings: &mut Settings, outbox: &mut Outbox) {
    settings.set(&format!("{SOLVED}{puzzle_id}"), Setting::text("yes"), outbox);
}

pub fn wins_against(rival: u32, settings: &Settings) -> u32 {
    count(settings.stored().get(&format!("{WINS}{rival}"))).unwrap_or(0)
}

pub fn note_win(rival: u32, game_id: &str, settings: &mut Settings, outbox: &mut Outbox) {
    // Another tab may have won meanwhile.
    settings.sync(outbox);
    let mut latest: Vec<&str> = settings.text(LATEST_WINS).unwrap_or_default().split_whitespace().collect();
    if latest.contains(&game_id) {
        return;
    }
    latest.insert(0, game_id);
    latest.truncate(MAX_LATEST_WINS);
    let wins = wins_against(rival, settings).saturating_add(1);
    let changes = [(format!("{WINS}{rival}"), wins.to_string()), (LATEST_WINS.into(), latest.join(" "))];
    settings.change(changes.map(|(name, text)| (name, Some(Setting::Text(text)))).into(), outbox);
}

/// An old backup must not take wins away.
pub fn keep_higher_wins(imported: &mut Values, ours: &Values) {
    for (name, wins) in ours {
        if name.starts_with(WINS) && count(Some(wins)) > count(imported.get(name)) {
            imported.insert(name.clone(), wins.clone());
        }
    }
}

fn count(setting: Option<&Setting>) -> Option<u32> {
    setting?.as_text()?.trim().parse().ok()
}

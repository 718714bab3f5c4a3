//! Reads the progress that earlier releases kept among the settings.
//!
//! Those values are left in place, since an older copy of the game on the same origin may still update them. They are
//! reread whenever they may have changed, which is safe because merging is idempotent.

use super::progress::{DayBest, Progress};
use super::setting::Values;
use chagok_base::game_id::is_game_id;
use chagok_engine::daily;

const NAMES: [&str; 6] = ["solved.", "helped.", "learnt.", "daily.", "wins.", "latestWins"];

pub fn is_progress(name: &str) -> bool {
    NAMES.iter().any(|start| name.starts_with(start))
}

/// Extracts the progress from the settings, skipping malformed values.
pub fn read(values: &Values) -> Progress {
    let mut progress = Progress::default();
    // Reverse order puts `solved.` before `helped.`, which records help that no solve has followed yet.
    for (name, setting) in values.iter().rev() {
        if let Some(text) = setting.as_text() {
            add(&mut progress, name, text);
        }
    }
    progress
}

fn add(progress: &mut Progress, name: &str, text: &str) -> Option<()> {
    match name.split_once('.').unwrap_or((name, "")) {
        ("solved", puzzle_id) => {
            if text == "helped" {
                progress.note_help(puzzle_id);
            }
            progress.note_solve(puzzle_id);
        }
        ("helped", puzzle_id) => progress.note_help(puzzle_id),
        ("learnt", device) => text.split(' ').for_each(|lesson| progress.note_learnt(&format!("{device}.{lesson}"))),
        ("wins", rival) => progress.raise_counted_wins(rival.parse().ok()?, text.trim().parse().ok()?),
        ("latestWins", _) => text.split(' ').for_each(|game_id| progress.note_counted_win(game_id)),
        ("daily", "latest") => {
            let (date, utc_offset) = text.split_once(' ')?;
            progress.note_latest_daily(exact(date)?, exact(utc_offset)?);
        }
        ("daily", mark) => add_day(progress, mark, text)?,
        _ => {}
    }
    Some(())
}

fn add_day(progress: &mut Progress, mark: &str, text: &str) -> Option<()> {
    let (kind, day) = mark.split_once('.')?;
    let day = exact(day)?;
    match kind {
        "spoken" => progress.note_streak_day(day),
        "excused" => progress.excuse(day),
        "best" => {
            let (score, id) = text.split_once(' ').filter(|(_, id)| is_game_id(id))?;
            progress.note_daily(
                DayBest { day, score: exact(score).filter(|&score| score >= 0)?, id: id.into() },
                daily::RULES,
            );
        }
        _ => {}
    }
    Some(())
}

/// Parses an integer, unless JSON cannot hold it exactly. Such a number would make the stored progress unreadable.
fn exact(number: &str) -> Option<i64> {
    chagok_base::json::parse(number).ok()?.int()
}

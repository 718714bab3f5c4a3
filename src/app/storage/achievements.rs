//! Counts the puzzles that are solved and the matches that are won. They are settings, so backups carry them.

use super::setting::{Setting, Values};
use super::settings::Settings;
use crate::app::host::outbox::Outbox;
use crate::named::Named;

const SOLVED: &str = "solved.";
const HELPED: &str = "helped.";
const WINS: &str = "wins.";
/// Without Web Locks two tabs may win the same saved match, so the ids of the latest wins are kept.
const LATEST_WINS: &str = "latestWins";
const MAX_LATEST_WINS: usize = 20;

named! {
    pub enum Solve { Alone = "yes", Helped = "helped" }
}

pub fn solve_of(puzzle_id: &str, settings: &Settings) -> Option<Solve> {
    settings.text(&format!("{SOLVED}{puzzle_id}")).map(|name| Solve::parse(name).unwrap_or(Solve::Alone))
}

pub fn puzzles_solved(settings: &Settings) -> u32 {
    settings.stored().keys().filter(|name| name.starts_with(SOLVED)).count() as u32
}

/// A hint or a solution stays in mind over a retry or a reload, so it counts against the next solve.
pub fn note_help(puzzle_id: &str, settings: &mut Settings, outbox: &mut Outbox) {
    let name = format!("{HELPED}{puzzle_id}");
    if settings.text(&name).is_none() {
        settings.set(&name, Setting::text("yes"), outbox);
    }
}

pub fn mark_solved(puzzle_id: &str, settings: &mut Settings, outbox: &mut Outbox) {
    let help = format!("{HELPED}{puzzle_id}");
    let is_helped = settings.text(&help).is_some() && solve_of(puzzle_id, settings) != Some(Solve::Alone);
    let solve = if is_helped { Solve::Helped } else { Solve::Alone };
    settings.change(vec![(format!("{SOLVED}{puzzle_id}"), Some(Setting::text(solve.name()))), (help, None)], outbox);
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

/// An old backup must not take away a win, or a solve without help.
pub fn keep_better(imported: &mut Values, ours: &Values) {
    for (name, own) in ours {
        let has_more_wins = name.starts_with(WINS) && count(Some(own)) > count(imported.get(name));
        if has_more_wins || (name.starts_with(SOLVED) && own.as_text() == Some(Solve::Alone.name())) {
            imported.insert(name.clone(), own.clone());
        }
    }
}

fn count(setting: Option<&Setting>) -> Option<u32> {
    setting?.as_text()?.trim().parse().ok()
}

//! Shows the standings that a contest's comments give, with the player's own best among them.

use crate::go::Go;
use crate::markup::names::{Flag, List, Text};
use crate::markup::view::{Row, View};
use crate::tables::own_best::own_results;
use crate::texts::Texts;
use crate::words::numbers::stat;
use chagok_base::named::Named;
use chagok_engine::replay::Replay;
use chagok_engine::setup::Setup;
use chagok_net::entry::Standing;
use chagok_net::standings::{Reading, Standings};
use chagok_profile::profile::Profile;
use chagok_profile::rank_list::RankEntry;
use chagok_profile::request::ReplayUse;

/// The number of top rows shown. The player's own row is added whatever its rank.
const SHOWN_ROWS: usize = 20;

pub fn fill_table(
    contest: &Setup,
    list: List,
    standings: &Standings,
    profile: &Profile,
    texts: &Texts,
    view: &mut View,
) {
    let table = standings.table();
    let own_row = own_row(contest, standings, profile);
    let unposted = unposted_best(contest, standings, profile);
    let row = |key: &str, rank: &dyn std::fmt::Display, name: &str, note: &str, score, time_ms| {
        let name = if name.is_empty() { texts.get("label.nameless") } else { name };
        Row::new(&key, &[rank, &name, &note, &stat(contest.mode, true, score, time_ms)])
    };

    let mut rows = Vec::new();
    for (index, standing @ Standing { name, score, time_ms, code, .. }) in table.iter().enumerate() {
        let is_own = own_row == Some(standing);
        if index < SHOWN_ROWS || is_own {
            rows.push(row(code, &(index + 1), name, "", *score, *time_ms).marked_if(is_own && unposted.is_none()));
        }
    }
    if let Some(own) = unposted {
        let own_key = contest.mode.sort_key(own.score, own.time_ms);
        let ahead = table.partition_point(|other| contest.mode.sort_key(other.score, other.time_ms) <= own_key);
        // Only a whole table shows that a result has not been posted.
        let note = if standings.reading() == Reading::Whole { texts.get("contest.unposted") } else { "" };
        let own = row(&own.id, &"", texts.get("contest.you"), note, own.score, own.time_ms);
        rows.insert(ahead.min(SHOWN_ROWS), own.marked_if(true));
    }

    view.flag(Flag("has-standings"), !rows.is_empty());
    view.flag(Flag("has-unposted"), unposted.is_some());
    view.list(list, rows);
    view.text(Text("contest-note"), &note(standings, unposted.is_some(), texts));
}

pub fn fill_heading(contest: &Setup, texts: &Texts, view: &mut View) {
    view.flag(Flag("contest"), true);
    view.text(Text("contest-title"), &texts.game_title(contest));
    view.text(Text("contest-terms"), &terms(contest, texts));
}

/// Returns where a row's replay leads. The player's own must first be fetched, and is then watched.
pub fn open_row(
    key: &str,
    go: fn(Replay) -> Go,
    contest: &Setup,
    standings: &Standings,
    profile: &Profile,
) -> Option<Go> {
    if unposted_best(contest, standings, profile).is_some_and(|own| own.id == key) {
        fetch_best(contest, ReplayUse::Watch, profile);
        return None;
    }
    Replay::from_code_in(key, Some(contest)).ok().map(go)
}

pub fn fetch_best(contest: &Setup, wanted_for: ReplayUse, profile: &Profile) {
    if let Some(best) = own_results(contest, None, profile).first() {
        profile.replays.fetch(std::slice::from_ref(&best.id), wanted_for);
    }
}

/// Returns the row with the player's best game, or else with their name if they have posted under it.
pub fn own_row<'a>(contest: &Setup, standings: &'a Standings, profile: &Profile) -> Option<&'a Standing> {
    let results = own_results(contest, None, profile);
    let by_name =
        || standings.row_named(profile.settings.player_name()?).filter(|row| has_any_of(results, row, standings));
    standings.row_of_game(&results.first()?.id).or_else(by_name)
}

/// Whether the table has the player's name on a row that seems to be someone else's. Only a Daily has a `day`.
pub fn is_name_taken(setup: &Setup, day: Option<i64>, standings: &Standings, profile: &Profile) -> bool {
    let row = profile.settings.player_name().and_then(|name| standings.row_named(name));
    row.is_some_and(|row| !has_any_of(own_results(setup, day, profile), row, standings))
}

/// Whether one of these results was posted under a row's name.
fn has_any_of(results: &[RankEntry], row: &Standing, standings: &Standings) -> bool {
    let is_own =
        |posted: &Standing| results.iter().any(|own| (own.score, own.time_ms) == (posted.score, posted.time_ms));
    standings.results_beside(row).any(is_own)
}

/// Returns the player's best result, unless the standings already have it.
fn unposted_best<'a>(contest: &Setup, standings: &Standings, profile: &'a Profile) -> Option<&'a RankEntry> {
    let best = own_results(contest, None, profile).first()?;
    let merit = |score, time_ms| contest.mode.sort_key(score, time_ms);
    let is_as_good = |row: &Standing| merit(row.score, row.time_ms) <= merit(best.score, best.time_ms);
    (!own_row(contest, standings, profile).is_some_and(is_as_good)).then_some(best)
}

fn terms(contest: &Setup, texts: &Texts) -> String {
    let rules = texts.rules_title(&contest.rules.id, &contest.rules.name);
    let mode =
        contest.line_goal.map_or_else(|| texts.of("mode", &contest.mode.name()), |lines| texts.count("lines", lines));
    let mut game = format!("{rules} · {mode}");
    if contest.level != contest.rules.levels.lowest {
        game = texts.fill("start.offer", &[&game, &contest.level]);
    }
    texts.fill("contest.terms", &[&game])
}

fn note(standings: &Standings, has_unposted: bool, texts: &Texts) -> String {
    let count = standings.table().len();
    match standings.reading() {
        Reading::Nothing => texts.get("contest.no-table").into(),
        Reading::Begun => texts.get("contest.reading").into(),
        Reading::Partial => texts.get("contest.partial").into(),
        Reading::Missing => texts.get("contest.missing").into(),
        Reading::Failed if count == 0 => texts.get("contest.failed").into(),
        Reading::Failed => texts.get("contest.stale").into(),
        Reading::Whole if has_unposted => texts.get("contest.post").into(),
        Reading::Whole if count == 0 => texts.get("contest.empty").into(),
        Reading::Whole if count > SHOWN_ROWS => texts.fill("contest.many", &[&SHOWN_ROWS, &count]),
        Reading::Whole => texts.get("contest.how").into(),
    }
}

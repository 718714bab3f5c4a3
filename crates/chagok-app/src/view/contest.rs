//! Shows a contest's standings on the start screen, with the player's own best among them, and handles clicks there.

use crate::go::Go;
use crate::markup::commands::StandingsCommand;
use crate::markup::names::{Flag, List, Text};
use crate::markup::view::{Row, View};
use crate::texts::Texts;
use crate::words::numbers::figure;
use chagok_base::named::Named;
use chagok_engine::replay::Replay;
use chagok_engine::setup::Setup;
use chagok_net::standings::{Reading, Standing, Standings};
use chagok_profile::profile::Profile;
use chagok_profile::rank_list::{ListId, RankEntry};
use chagok_profile::request::ReplayUse;

/// The number of top rows shown. The player's own row is added whatever its place.
const SHOWN_ROWS: usize = 20;

pub fn fill(contest: &Setup, standings: &Standings, profile: &Profile, texts: &Texts, view: &mut View) {
    let table = standings.table();
    let own_name = profile.settings.player_name().filter(|name| !name.is_empty());
    let unposted = unposted_best(contest, table, profile);
    let row = |key: &str, place: &dyn std::fmt::Display, name: &str, note: &str, score, time_ms| {
        let name = if name.is_empty() { texts.get("ranks.nameless") } else { name };
        Row::new(&key, &[place, &name, &note, &figure(contest.mode, true, score, time_ms)])
    };

    let mut rows = Vec::new();
    for (index, Standing { name, score, time_ms, code, .. }) in table.iter().enumerate() {
        let is_own = own_name == Some(name);
        if index < SHOWN_ROWS || is_own {
            rows.push(row(code, &(index + 1), name, "", *score, *time_ms).marked_if(is_own && unposted.is_none()));
        }
    }
    if let Some(own) = unposted {
        let own_key = contest.mode.sort_key(own.score, own.time_ms);
        let ahead = table.partition_point(|other| contest.mode.sort_key(other.score, other.time_ms) <= own_key);
        // An unposted result gets no place number.
        let own = row(&own.id, &"", texts.get("contest.you"), texts.get("contest.unposted"), own.score, own.time_ms);
        rows.insert(ahead.min(SHOWN_ROWS), own.marked_if(true));
    }

    view.flag(Flag::Contest, true);
    view.flag(Flag::HasStandings, !rows.is_empty());
    view.flag(Flag::HasUnposted, unposted.is_some());
    view.list(List::Standings, rows);
    view.text(Text::ContestTitle, &texts.game_title(contest));
    view.text(Text::ContestTerms, &terms(contest, texts));
    view.text(Text::ContestNote, &note(standings, unposted.is_some(), texts));
}

pub fn click(
    command: StandingsCommand,
    row: &str,
    contest: &Setup,
    standings: &Standings,
    profile: &Profile,
) -> Option<Go> {
    let own = unposted_best(contest, standings.table(), profile);
    let wanted_for = match command {
        StandingsCommand::CopyBest => ReplayUse::Share,
        _ if own.is_some_and(|own| own.id == row) => ReplayUse::Watch,
        StandingsCommand::WatchStanding => return Replay::from_code_in(row, Some(contest)).ok().map(Go::Watch),
        StandingsCommand::OpenStanding => return Replay::from_code_in(row, Some(contest)).ok().map(Go::Challenge),
    };
    profile.replays.fetch(std::slice::from_ref(&own?.id), wanted_for);
    None
}

/// Returns the player's best result, unless the standings already have it or a better one under the player's name.
fn unposted_best<'a>(contest: &Setup, table: &[Standing], profile: &'a Profile) -> Option<&'a RankEntry> {
    let best = profile.ranks.get().top(&ListId::of_setup(contest), 0).first()?;
    let covers_it = |posted: &Standing| {
        let is_own = profile.settings.player_name() == Some(&posted.name);
        let is_as_good =
            contest.mode.sort_key(posted.score, posted.time_ms) <= contest.mode.sort_key(best.score, best.time_ms);
        (posted.score, posted.time_ms) == (best.score, best.time_ms) || (is_own && is_as_good)
    };
    (!table.iter().any(covers_it)).then_some(best)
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
        Reading::Failed if count == 0 => texts.get("contest.failed").into(),
        Reading::Failed => texts.get("contest.stale").into(),
        Reading::Whole if has_unposted => texts.get("contest.post").into(),
        Reading::Whole if count == 0 => texts.get("contest.empty").into(),
        Reading::Whole if count > SHOWN_ROWS => texts.fill("contest.many", &[&SHOWN_ROWS, &count]),
        Reading::Whole => texts.get("contest.how").into(),
    }
}

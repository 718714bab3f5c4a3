//! The result of a game, and the rank lists.

use super::data::{Flag, Focus, List, Row, Text, View};
use super::manual;
use crate::app::App;
use crate::app::names::Entry;
use crate::app::overlay::table::{Doing, Table};
use crate::app::profile::Standing;
use crate::app::profile::ranks::list_parts;
use crate::app::screen::play::{Phase, Play};
use crate::app::texts::{Texts, exact_clock, grouped, ratio};
use crate::engine::rules::{BUILT_IN, ScorePolicy};
use crate::engine::setup::Mode;
use crate::named::Named;
use std::cmp::Ordering;
use std::fmt::Display;

/// Returns its title.
pub fn fill_result(app: &App, table: &Table, view: &mut View) -> String {
    let Some(play @ Play { phase: Phase::Over(standing), .. }) = app.screen.play() else { return String::new() };
    let (game, texts) = (play.game(), &app.world.texts);
    let (tally, mode) = (game.progress().tally, game.setup.mode);
    let by_time = mode.ranks_by_time() && game.won();
    view.text(Text::ResultGame, &manual::title(&game.setup, texts));
    view.text(Text::ResultFigure, &if by_time { exact_clock(game.now()) } else { grouped(tally.score) });
    view.text(Text::ResultNote, &comparison(play, standing, texts));

    let mut facts = Vec::new();
    let mut add =
        |name: &str, figure: &dyn Display| facts.push(Row::new(&name, &[&texts.of("fact", &name), figure], false));
    if by_time {
        add("score", &grouped(tally.score))
    } else {
        add("time", &exact_clock(game.now()))
    }
    add("lines", &tally.lines);
    add("pace", &ratio(u64::from(tally.blocks) * 1000, game.now()));
    add("keys", &ratio(game.presses().into(), tally.blocks));
    for (name, count) in ["singles", "doubles", "triples", "quads"].into_iter().zip(tally.clears) {
        add(name, &count);
    }
    if game.rules().scoring.policy == ScorePolicy::Table {
        add("spins", &tally.spins);
        add("all-clears", &tally.all_clears);
        add("combo", &tally.best_combo);
    }
    if mode == Mode::Practice {
        add("extra", &play.extra_presses.total());
    }
    view.list(List::Facts, facts);
    view.focus = Focus::Play;
    if standing.counted {
        fill_table(app, table, view);
    }
    let entries = app.profile.ranks.entries(&table.list);
    let key = match (
        play.rival().map(|rival| rival.verdict_on(game)),
        entries.iter().position(|entry| entry.id == play.id),
    ) {
        (Some(Ordering::Greater), _) => "result.race-won",
        (Some(Ordering::Equal), _) => "result.race-tied",
        (Some(Ordering::Less), _) => "result.race-lost",
        (None, Some(0)) if entries.len() > 1 => "result.best",
        (None, Some(place)) => return texts.count("result.place", place as u32 + 1),
        (None, None) => "panel.result",
    };
    texts.get(key).into()
}

/// Against the sender of a race, or else against the personal best.
fn comparison(play: &Play, standing: &Standing, texts: &Texts) -> String {
    let game = play.game();
    let (key, their_score, their_time) = match (play.rival(), &standing.best) {
        (Some(rival), _) => ("result.rival", rival.final_score, rival.won_at),
        _ if !standing.counted => {
            return texts.get(if game.is_ranked() { "result.unfinished" } else { "result.unranked" }).into();
        }
        (None, Some(best)) => ("result.against-best", best.score, Some(best.time_ms)),
        (None, None) => return texts.get("result.first").into(),
    };
    let score = game.progress().tally.score;
    let (less, difference) = match their_time.filter(|_| game.setup.mode.ranks_by_time()) {
        Some(_) if !game.won() => return texts.get("result.unfinished").into(),
        Some(time) => (game.now() < time, exact_clock(game.now().abs_diff(time))),
        None => (score < their_score, grouped((score - their_score).abs())),
    };
    texts.fill(key, &[&if less { "−" } else { "+" }, &difference])
}

pub fn fill_table(app: &App, table: &Table, view: &mut View) {
    let Some((rules_id, mode)) = list_parts(&table.list) else { return };
    let (texts, ranks, rules) = (&app.world.texts, &app.profile.ranks, app.game().rules());
    let mut choices: Vec<Row> = Vec::new();
    let stored = ranks.lists.iter().filter_map(|list| Some((list_parts(&list.id)?.0, list.title.as_str())));
    for (id, name) in
        BUILT_IN.map(|id| (id, id)).into_iter().chain(stored).chain([(rules.id.as_str(), rules.name.as_str())])
    {
        if choices.iter().all(|choice| choice.key != id) {
            choices.push(Row::new(&id, &[&texts.rules_title(id, name)], false));
        }
    }
    view.list(List::ListRules, choices);
    view.entry(Entry::ListRules, &rules_id);
    view.entry(Entry::ListMode, &mode.name());

    let (mut rows, own) = (Vec::new(), app.own_id());
    for (place, entry) in (1..).zip(ranks.entries(&table.list)) {
        let name = if entry.name.is_empty() { texts.get("ranks.nameless") } else { &entry.name };
        let figure = if mode.ranks_by_time() { exact_clock(entry.time_ms) } else { grouped(entry.score) };
        let day = app.world.device.day(entry.date);
        rows.push(Row::new(&entry.id, &[&place, &name, &figure, &entry.lines, &entry.level, &day], entry.id == own));
        if table.entry_being_named() == Some(&entry.id) {
            view.flag(Flag::AsksName, true);
            view.entry(Entry::Name, &entry.name);
            if matches!(table.doing, Doing::Naming(_)) {
                view.focus = Focus::Field(Entry::Name);
            }
        }
    }
    view.flag(Flag::RankList, true);
    view.text(Text::RankedBy, &texts.get(if mode.ranks_by_time() { "fact.time" } else { "fact.score" }));
    view.flag(Flag::Empty, rows.is_empty());
    view.list(List::Ranks, rows);
    if table.doing == Doing::AskingToClear {
        view.flag(Flag::AsksToClear, true);
        view.focus = Focus::Cancel;
    }
}

//! A rank list, its days and its chart.

use super::data::{Flag, Focus, List, Property, Row, Text, View};
use crate::app::device::DAY_MS;
use crate::app::names::Entry;
use crate::app::overlay::table::{Doing, Table};
use crate::app::profile::ranks::{Point, list_parts};
use crate::app::texts::figure;
use crate::app::{App, daily};
use crate::engine::mode::Mode;
use crate::engine::rules::BUILT_IN;
use crate::named::Named;

pub fn table(app: &App, table: &Table, view: &mut View) {
    let Some((_, mode)) = list_parts(&table.list) else { return };
    let (mut rows, own, texts) = (Vec::new(), app.own_id(), &app.world.texts);
    for (place, entry) in (1..).zip(app.profile.ranks.entries(&table.list, table.day)) {
        let name = if entry.name.is_empty() { texts.get("ranks.nameless") } else { &entry.name };
        let (figure, day) = (figure(mode, true, entry.score, entry.time_ms), app.world.device.day(entry.date, true));
        rows.push(Row::new(&entry.id, &[&place, &name, &figure, &entry.lines, &entry.level, &day], entry.id == own));
        if table.entry_being_named() == Some(&entry.id) {
            view.flag(Flag::AsksName, true);
            view.entry(Entry::Name, &entry.name);
            view.named_row = entry.id.clone();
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

/// With the fields that choose a list.
pub fn browser(app: &App, shown: &Table, view: &mut View) {
    let Some((rules_id, mode)) = list_parts(&shown.list) else { return };
    let (world, ranks, rules) = (&app.world, &app.profile.ranks, app.game().rules());
    let mut choices: Vec<Row> = Vec::new();
    let stored = ranks.lists.iter().filter_map(|list| Some((list_parts(&list.id)?.0, list.title.as_str())));
    for (id, name) in
        BUILT_IN.map(|id| (id, id)).into_iter().chain(stored).chain([(rules.id.as_str(), rules.name.as_str())])
    {
        if choices.iter().all(|choice| choice.key != id) {
            choices.push(Row::new(&id, &[&world.texts.rules_title(id, name)], false));
        }
    }
    view.list(List::RankedRules, choices);
    view.entry(Entry::ListRules, &rules_id);
    view.entry(Entry::ListMode, &mode.name());
    if mode == Mode::Daily {
        days(app, shown, view);
    }
    chart(app, shown, mode, view);
    table(app, shown, view);
}

fn days(app: &App, shown: &Table, view: &mut View) {
    let (world, ranks, today) = (&app.world, &app.profile.ranks, daily::today(&app.world));
    let mut rows = vec![Row::new(&today, &[&world.texts.get("daily.today")], false)];
    let played = ranks.list(&shown.list).into_iter().flat_map(|list| &list.entries).map(|entry| entry.day);
    for day in played.chain([shown.day]) {
        let row = Row::new(&day, &[&world.device.day(day.saturating_mul(DAY_MS), false)], false);
        if rows.iter().all(|known| known.key != row.key) {
            rows.push(row);
        }
    }
    view.flag(Flag::HasDays, true);
    view.list(List::Days, rows);
    view.entry(Entry::ListDay, &shown.day);
    let minutes = daily::minutes_to_next(world);
    view.text(Text::ResultNote, &world.texts.fill("daily.next", &[&(minutes / 60), &(minutes % 60)]));
    view.text(Text::ResultTitle, &world.texts.count("daily.streak", ranks.streak(today)));
}

/// In a box of 1,000 by 1,000, with the best at the top.
fn chart(app: &App, shown: &Table, mode: Mode, view: &mut View) {
    let points = app.profile.ranks.list(&shown.list).map(|list| list.progress()).unwrap_or_default();
    let (least, most) =
        points.iter().fold((i64::MAX, 0), |(least, most), point| (point.figure.min(least), point.figure.max(most)));
    let (best, written) =
        (if mode.ranks_by_time() { least } else { most }, |value: i64| figure(mode, true, value, value as u32));
    let [first, .., last] = &points[..] else { return };
    let day = |point: &Point| app.world.device.day(point.date, true);
    let (mut line, mut dots, mut rows) = (String::from("M"), String::new(), Vec::new());
    for (index, point) in points.iter().enumerate() {
        let (x, y) = (index * 1000 / (points.len() - 1), (best - point.figure).abs() * 1000 / (most - least).max(1));
        line += &format!("{x},{y} ");
        dots += &format!("M{x},{y}h0");
        rows.push(Row::new(&point.id, &[&day(point), &written(point.figure)], false));
    }
    view.flag(Flag::Charted, true);
    view.set(Property::Line, &line);
    view.set(Property::Dots, &dots);
    view.text(Text::FirstDate, &day(first));
    view.text(Text::LastDate, &day(last));
    view.text(Text::BestFigure, &written(best));
    view.text(Text::LastFigure, &written(last.figure));
    view.list(List::History, rows);
}

//! The Ranks panel: a rank list, its history chart, and the fields that choose the list.

use super::panel::{Frame, Panel};
use super::rank_table::{RankTable, RankTableCommand};
use crate::lobby::daily;
use crate::markup::names::{Field, Flag, List, PanelName, Text};
use crate::markup::view::{CHART_SIZE, Property, Row, View};
use crate::texts::Texts;
use crate::words::numbers::stat;
use chagok_base::calendar;
use chagok_base::device::{DayStyle, Device};
use chagok_base::named::Named;
use chagok_engine::game::Game;
use chagok_engine::mode::Mode;
use chagok_engine::rules::BUILT_IN;
use chagok_engine::setup::Setup;
use chagok_profile::rank_list::{ListId, Point, RankEntry, RankList};
use chagok_profile::ranks::Ranks;

pub struct RanksPanel {
    table: RankTable,
}

impl Panel for RanksPanel {
    const NAME: PanelName = PanelName("ranks");
    const FRAME: Frame = Frame::TabOfMyGames;
    const LISTS_REPLAYS: bool = true;
    type Command = RankTableCommand;
}

impl RanksPanel {
    /// Opens the game's list, or the Marathon list if its mode has none.
    pub fn of_game(game: &Game, own_id: Option<&str>, device: &dyn Device) -> Self {
        let mode = if game.setup.mode.has_rank_list() { game.setup.mode } else { Mode::Marathon };
        let table = RankTable::new(ListId { mode, ..ListId::of(game) }, daily::day_of(&game.setup, device), own_id);
        Self { table }
    }

    /// Opens a list. A Daily list opens on the last day that it has.
    pub fn of_list(list: ListId, ranks: &Ranks, device: &dyn Device) -> Self {
        let latest = ranks.list(&list).and_then(|stored| stored.entries().first());
        Self { table: RankTable::new(list, latest.map_or(calendar::today(device), RankEntry::day), None) }
    }

    pub fn table_mut(&mut self) -> &mut RankTable {
        &mut self.table
    }

    pub fn fill(&self, on_show: &Setup, ranks: &Ranks, texts: &Texts, device: &dyn Device, view: &mut View) {
        let list = self.table.list();
        view.list(List("list-rules"), rules_to_choose(on_show, ranks, texts));
        view.field(Field("listRules"), &list.bare_rules());
        view.list(List("list-modes"), modes_to_choose(list, ranks, texts));
        view.field(Field("listMode"), &list.mode_and_length());
        if list.mode == Mode::Daily {
            self.fill_days(ranks, texts, device, view);
        }
        if let Some(stored) = ranks.list(list) {
            fill_chart(stored, list.mode, device, view);
        }
        self.table.fill(ranks, texts, device, view);
    }

    fn fill_days(&self, ranks: &Ranks, texts: &Texts, device: &dyn Device, view: &mut View) {
        let today = calendar::today(device);
        let entries = ranks.list(self.table.list()).map_or(&[][..], RankList::entries);
        let played = entries.chunk_by(|first, second| first.day() == second.day()).map(|entries| entries[0].day());
        let mut rows = vec![Row::new(&today, &[&texts.get("daily.today")])];
        for day in played.chain([self.table.day()]) {
            add_once(&mut rows, Row::new(&day, &[&device.write_day(day, DayStyle::Digits)]));
        }
        view.flag(Flag("has-days"), true);
        view.list(List("list-days"), rows);
        view.field(Field("listDay"), &self.table.day());
    }
}

/// Returns the rule sets to choose from: the built-in ones, any with a stored list, and the displayed game's.
fn rules_to_choose(on_show: &Setup, ranks: &Ranks, texts: &Texts) -> Vec<Row> {
    let mut rows = Vec::new();
    let mut add =
        |id: &ListId, name: &str| add_once(&mut rows, Row::new(&id.bare_rules(), &[&list_title(id, name, texts)]));
    for id in BUILT_IN {
        add(&ListId { rules: id.into(), mode: Mode::Marathon }, id);
    }
    for (id, list) in ranks.lists() {
        add(&id, list.title());
    }
    add(&ListId::of_setup(on_show), ListId::name_for(on_show));
    rows
}

/// Returns the modes to choose from, each followed by its other lengths that have a list or are being shown. The
/// Daily's lists are behind its own door.
fn modes_to_choose(shown: &ListId, ranks: &Ranks, texts: &Texts) -> Vec<Row> {
    let mut rows = Vec::new();
    for &mode in Mode::ALL.iter().filter(|&&mode| mode.has_rank_list() && (mode != Mode::Daily || mode == shown.mode)) {
        let usual = ListId { rules: shown.bare_rules().into(), mode };
        let known = [usual].into_iter().chain(ranks.lists().map(|(id, _)| id)).chain([shown.clone()]);
        for id in known.filter(|id| id.mode == mode && id.bare_rules() == shown.bare_rules()) {
            add_once(&mut rows, Row::new(&id.mode_and_length(), &[&mode_title(&id, texts)]));
        }
    }
    rows
}

pub fn list_title(list: &ListId, stored_name: &str, texts: &Texts) -> String {
    if list.is_of_contest() { stored_name.into() } else { texts.rules_title(list.bare_rules(), stored_name) }
}

pub fn mode_title(list: &ListId, texts: &Texts) -> String {
    let mode = texts.of("mode", &list.mode.name());
    match list.line_goal() {
        Some(lines) => format!("{mode} · {}", texts.count("lines", lines)),
        None => mode,
    }
}

fn add_once(rows: &mut Vec<Row>, row: Row) {
    if rows.iter().all(|known| known.key != row.key) {
        rows.push(row);
    }
}

/// Draws the history of results, with the best at the top. Draws nothing for fewer than two.
fn fill_chart(list: &RankList, mode: Mode, device: &dyn Device, view: &mut View) {
    let points = &list.history(mode)[..];
    let ([first, .., last], Some(best)) = (points, list.best_stat(mode)) else { return };
    let widest_gap = points.iter().map(|point| (best - point.stat).abs()).max().unwrap_or(0);
    let written = |value: i64| stat(mode, true, value, value as u32);
    let day = |point: &Point| calendar::written_date(point.date, device);

    let mut line = String::from("M");
    let mut dots = String::new();
    for (index, point) in (0..).zip(points) {
        let x = index * CHART_SIZE / (points.len() as i64 - 1);
        let y = (best - point.stat).abs() * CHART_SIZE / widest_gap.max(1);
        line += &format!("{x},{y} ");
        dots += &format!("M{x},{y}h0");
    }
    view.flag(Flag("charted"), true);
    view.set(Property::Line, &line);
    view.set(Property::Dots, &dots);
    view.text(Text("first-date"), &day(first));
    view.text(Text("last-date"), &day(last));
    view.text(Text("best-stat"), &written(best));
    view.text(Text("last-stat"), &written(last.stat));
    // Screen readers get the same data as a table.
    view.list(
        List("history"),
        points.iter().map(|point| Row::new(&point.id, &[&day(point), &written(point.stat)])).collect(),
    );
}

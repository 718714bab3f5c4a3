//! The summary of a game that several panels show: one large stat and a line of details.

use crate::lobby::daily::dated_title;
use crate::markup::names::{Flag, Text};
use crate::markup::view::View;
use crate::texts::Texts;
use crate::words::numbers::{clock, grouped, result_stat};
use chagok_base::calendar;
use chagok_base::device::Device;
use chagok_engine::game::Game;

pub fn fill(game: &Game, texts: &Texts, device: &dyn Device, view: &mut View) {
    view.flag(Flag("has-result"), true);
    let (stat, unit) = result_stat(game, texts);
    view.text(Text("result-stat"), &stat);
    view.text(Text("result-unit"), &unit);
    view.text(Text("result-game"), &line(game, texts, device));
}

/// Returns the line of details: the title, the lines cleared, and whichever of score and time is not the large stat.
pub fn line(game: &Game, texts: &Texts, device: &dyn Device) -> String {
    let tally = game.state().tally;
    let other_stat =
        if game.setup.mode.ranks_by_time() && game.won() { grouped(tally.score) } else { clock(game.now()) };
    let title = dated_title(&game.setup, texts, device);
    format!("{title} · {} · {other_stat}", texts.count("lines", tally.lines))
}

/// Returns the line shown under a game's title in a list.
pub fn small_print(lines: u32, time_ms: u32, date: i64, texts: &Texts, device: &dyn Device) -> String {
    format!("{} · {} · {}", texts.count("lines", lines), clock(time_ms), calendar::written_date(date, device))
}

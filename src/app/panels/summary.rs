//! Several panels tell of a game in a figure and a line.

use crate::app::host::context::Context;
use crate::app::lobby::daily::dated_title;
use crate::app::view::data::View;
use crate::app::view::names::{Flag, Text};
use crate::app::view::numbers::{clock, grouped, result_figure};
use chagok_base::calendar;
use chagok_engine::game::Game;

pub fn fill(game: &Game, cx: &Context, view: &mut View) {
    view.flag(Flag::HasResult, true);
    let (figure, unit) = result_figure(game, &cx.texts);
    view.text(Text::ResultFigure, &figure);
    view.text(Text::ResultUnit, &unit);
    view.text(Text::ResultGame, &line(game, cx));
}

/// It says what was played, and ends with whichever of the score and the time is not the large figure.
pub fn line(game: &Game, cx: &Context) -> String {
    let tally = game.progress().tally;
    let other_figure =
        if game.setup.mode.ranks_by_time() && game.won() { grouped(tally.score) } else { clock(game.now()) };
    let title = dated_title(&game.setup, &cx.texts, &*cx.device);
    format!("{title} · {} · {other_figure}", cx.texts.count("lines", tally.lines))
}

/// This stands under a game's title in a list.
pub fn small_print(lines: u32, time_ms: u32, date: i64, cx: &Context) -> String {
    format!("{} · {} · {}", cx.texts.count("lines", lines), clock(time_ms), calendar::written_date(date, &*cx.device))
}

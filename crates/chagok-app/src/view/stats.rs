//! Fills the statistics beside the well: one large stat that depends on the mode, and smaller ones under it.

use crate::markup::names::{Flag, Text};
use crate::markup::view::{Property, View};
use crate::on_show::OnShow;
use crate::texts::Texts;
use crate::words::numbers::{
    clock, grouped, per_second, precise_clock, ratio, rounds_stat, rows_left_label, split_gap,
};
use crate::words::players::author_of;
use chagok_engine::game::Game;
use chagok_engine::mode::Mode;
use chagok_engine::rules::ScorePolicy;
use chagok_play::chase::Chase;
use chagok_play::race::RaceGhost;
use chagok_profile::setting::Switch;
use chagok_profile::settings::Settings;

pub fn fill(
    OnShow { screen, game, .. }: OnShow,
    settings: &Settings,
    is_beginner: bool,
    texts: &Texts,
    view: &mut View,
) {
    let tally = game.state().tally;
    let hud = screen.play().map(|play| play.hud());
    fill_large_stat(game, hud.map_or(tally.score, |hud| hud.shown_score()), texts, view);
    view.text(Text("lines"), &tally.lines);
    // The time changes with every message, so setting it while hidden would cost a DOM update for each key.
    if game.setup.mode.is_timed() {
        view.text(Text("time"), &time(game));
    }
    view.text(Text("level"), &tally.level);
    view.set(Property::Level, &tally.level);
    view.text(Text("pace"), &per_second(tally.blocks, game.last_lock_ms()));
    view.flag(Flag("shows-pace"), game.setup.gravity && !is_beginner);
    view.text(Text("extra-presses"), &hud.map_or(0, |hud| hud.extra_presses().total()));
    view.text(Text("combos"), &combos(game, texts));
    fill_chase(hud.map_or(&Chase::Nothing, |hud| hud.chase()), game, texts, view);
    if let Some(hud) = hud
        && let Some(split) = hud.split()
    {
        view.flag(Flag("has-split"), true);
        view.text(Text("split"), &precise_clock(split.time_ms));
        let label = format!("{} {}", texts.count("lines", split.lines), split_gap(split, hud.chase()));
        view.text(Text("split-label"), &label.trim_end());
    }

    if game.rules().frames.is_some() {
        fill_frame_stats(game, settings, view);
    }
    if let Some(ghost) = screen.play().and_then(|play| play.origin().ghost()) {
        fill_race(ghost, texts, view);
    }
}

fn fill_large_stat(game: &Game, shown_score: i64, texts: &Texts, view: &mut View) {
    let mode = game.setup.mode;
    let (stat, label) = match game.rows_left() {
        Some(rows) => (rows.to_string(), rows_left_label(mode, texts)),
        None if mode == Mode::Versus => (rounds_stat(game), texts.get("versus.rounds")),
        None => (grouped(shown_score), texts.get("fact.score")),
    };
    view.text(Text("stat"), &stat);
    view.text(Text("stat-label"), &label);
    view.flag(Flag("ranks-by-score"), !mode.ranks_by_time() && mode != Mode::Versus);
}

/// Formats the game's clock. A countdown rounds up, so that it shows 0:00 only at the end.
fn time(game: &Game) -> String {
    let now = game.now();
    match game.setup.mode.time_limit() {
        Some(limit) => clock(limit - now + 999),
        None => precise_clock(now),
    }
}

/// Words the running back-to-back and combo. Only rules that score by a table have a back-to-back bonus.
fn combos(game: &Game, texts: &Texts) -> String {
    let tally = game.state().tally;
    let mut lines = Vec::new();
    if tally.back_to_back_length > 1 && game.rules().scoring.policy == ScorePolicy::Table {
        lines.push(texts.count("stat.back-to-back", tally.back_to_back_length - 1));
    }
    if tally.combo_length > 1 {
        lines.push(texts.count("stat.combo", tally.combo_length - 1));
    }
    lines.join("\n")
}

fn fill_chase(chase: &Chase, game: &Game, texts: &Texts, view: &mut View) {
    let (gap, is_ahead) = match *chase {
        Chase::Rows { lead_ms: Some(lead), .. } => {
            let seconds = ratio(lead.unsigned_abs(), 1000);
            (texts.fill(if lead >= 0 { "stat.ahead" } else { "stat.behind" }, &[&seconds]), lead >= 0)
        }
        Chase::Passed if game.is_ranked() => (texts.get("stat.best").into(), true),
        _ => (String::new(), false),
    };
    view.text(Text("gap"), &gap);
    view.flag(Flag("ahead"), is_ahead);
}

/// Fills the further stats of rules that are timed in frames, as Retro is.
fn fill_frame_stats(game: &Game, settings: &Settings, view: &mut View) {
    let tally = game.state().tally;
    let lines_in_quads = 4 * tally.clears[3];
    view.flag(Flag("has-frames"), true);
    view.flag(Flag("shows-charge"), settings.is_on(Switch::Charge));
    view.text(Text("quad-share"), &format!("{}%", (100 * lines_in_quads / tally.lines.max(1)).min(100)));
    view.text(Text("drought"), &game.state().drought);
    view.text(Text("charge"), &game.repeat_charge());
}

fn fill_race(ghost: &RaceGhost, texts: &Texts, view: &mut View) {
    let stat = match ghost.game().rows_left() {
        Some(rows) => texts.count("stat.to-go", rows),
        None => grouped(ghost.game().state().tally.score),
    };
    view.text(Text("opponent-name"), &author_of(ghost.replay()).unwrap_or(texts.get("label.rival").into()));
    view.text(Text("opponent-stat"), &stat);
}

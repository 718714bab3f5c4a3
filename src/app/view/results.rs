//! The result of a game: the player's own, a sender's, or one being shared.

use super::data::{Flag, Focus, List, Row, Text, View};
use super::{ranks, stage};
use crate::app::App;
use crate::app::daily::dated_title;
use crate::app::overlay::table::Table;
use crate::app::profile::Standing;
use crate::app::screen::play::{Phase, Play};
use crate::app::texts::{Texts, clock, grouped, ratio, result_figure};
use crate::app::world::World;
use crate::engine::mode::Mode;
use crate::engine::replay::Run;
use std::cmp::Ordering;

/// The figure, and the line that says what was played.
pub fn summary(run: &Run, world: &World, view: &mut View) {
    let (game, texts) = (run.game(), &world.texts);
    let (tally, mode) = (game.progress().tally, game.setup.mode);
    view.flag(Flag::HasResult, true);
    view.text(Text::ResultFigure, &result_figure(run));
    let other = if mode.ranks_by_time() && game.won() { grouped(tally.score) } else { clock(game.now()) };
    view.text(
        Text::ResultGame,
        &format!("{} · {} · {other}", dated_title(&game.setup, world), texts.count("lines", tally.lines)),
    );
}

pub fn own(app: &App, table: &Table, view: &mut View) {
    let Some(play @ Play { phase: Phase::Over(standing), .. }) = app.screen.play() else { return };
    let (game, texts) = (play.game(), &app.world.texts);
    summary(&play.run, &app.world, view);
    details(play, texts, view);
    view.focus = Focus::Play;
    if standing.counted {
        ranks::table(app, table, view);
    }
    let is_nothing = game.progress().tally.score == 0 && !game.won();
    let place =
        app.profile.ranks.entries(&table.list, table.day).iter().position(|entry| entry.id == play.id && !is_nothing);
    let verdict = play.rival().map(|rival| rival.verdict_on(game));
    let is_best = place == Some(0) && standing.best.is_some();
    let title = match (verdict, place) {
        (Some(Ordering::Greater), _) => texts.get("result.race-won").into(),
        (Some(Ordering::Equal), _) => texts.get("result.race-tied").into(),
        (Some(Ordering::Less), _) => texts.get("result.race-lost").into(),
        _ if is_best => texts.get("result.best").into(),
        (None, Some(place)) => texts.count("result.place", place as u32 + 1),
        (None, None) => String::new(),
    };
    view.flag(
        Flag::Celebrates,
        is_best || game.setup.mode == Mode::Versus && game.won() || verdict == Some(Ordering::Greater),
    );
    view.text(Text::ResultEnding, &stage::headline(app, play));
    view.text(Text::ResultTitle, &title);
    view.text(
        Text::ResultNote,
        &if is_nothing && standing.counted { String::new() } else { comparison(play, standing, is_best, texts) },
    );
}

/// Only what happened at all.
fn details(play: &Play, texts: &Texts, view: &mut View) {
    let (game, tally) = (play.game(), play.game().progress().tally);
    let row = |name: &str, figure: String| Row::new(&name, &[&texts.of("fact", &name), &figure], false);
    let mut facts = vec![row("level", tally.level.to_string())];
    if tally.blocks > 0 {
        facts.push(row("pace", ratio(u64::from(tally.blocks) * 1000, game.now())));
        facts.push(row("keys", ratio(game.presses().into(), tally.blocks)));
    }
    let extra = if game.setup.mode == Mode::Practice { play.extra_presses.total() } else { 0 };
    let counts = tally.clears.into_iter().chain([tally.spins, tally.all_clears, tally.best_combo, extra]);
    for (name, count) in "singles doubles triples quads spins all-clears combo extra".split(' ').zip(counts) {
        facts.push(row(name, count.to_string()));
    }
    facts.retain(|fact| !matches!(fact.cells[1].as_str(), "0" | "0.00"));
    view.list(List::Facts, facts);
}

/// Against the sender of a race, or else against the personal best.
fn comparison(play: &Play, standing: &Standing, is_best: bool, texts: &Texts) -> String {
    let game = play.game();
    let (whose, their_score, their_time) = match (play.rival(), &standing.best) {
        (Some(rival), _) => ("result.rival", rival.final_score, rival.won_at),
        _ if game.setup.mode == Mode::Versus => {
            let tally = game.progress().tally;
            let rates =
                [u64::from(tally.attack) * 60, tally.blocks.into()].map(|count| ratio(count * 1000, game.now()));
            return texts.fill("versus.rates", &[&rates[0], &rates[1]]);
        }
        _ if !standing.counted => {
            return texts.get(if game.is_ranked() { "result.unfinished" } else { "result.unranked" }).into();
        }
        (None, Some(best)) => (if is_best { "result.old" } else { "result.own" }, best.score, Some(best.time_ms)),
        (None, None) => return texts.get("result.first").into(),
    };
    let lead = game.progress().tally.score - their_score;
    let (key, difference) = match their_time.filter(|_| game.setup.mode.ranks_by_time()) {
        Some(_) if !game.won() => return texts.get("result.unfinished").into(),
        Some(time) => (
            if game.now() < time { "result.faster" } else { "result.slower" },
            ratio(game.now().abs_diff(time).into(), 1000),
        ),
        None if lead == 0 => ("result.same", String::new()),
        None => (if lead > 0 { "result.more" } else { "result.less" }, grouped(lead.abs())),
    };
    texts.fill(key, &[&texts.get(whose), &difference])
}

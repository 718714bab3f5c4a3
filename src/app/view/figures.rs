//! The figures beside the well: one large one for the mode, and quiet ones under it.

use super::data::{Flag, Property, Text, View};
use crate::app::App;
use crate::app::names::{Field, Number, Switch};
use crate::app::screen::play::Play;
use crate::app::screen::play::tallies::Chase;
use crate::app::texts::{clock, grouped, ratio};
use crate::engine::mode::{Mode, SPRINT_LINES};
use crate::engine::rules::ScorePolicy;

pub fn fill(app: &App, view: &mut View) {
    let (game, play, texts) = (app.game(), app.screen.play(), &app.world.texts);
    let (tally, mode, now) = (game.progress().tally, game.setup.mode, game.now());
    let score = grouped(play.map_or(tally.score, |play| play.counter.shown));
    let wins = [game.rounds().won, game.rounds().lost];
    let (figure, label) = match mode {
        Mode::Sprint => (SPRINT_LINES.saturating_sub(tally.lines).to_string(), "figure.lines"),
        Mode::Dig => (game.progress().dig_rows.to_string(), "figure.rows"),
        Mode::Versus => (format!("{}–{}", wins[0], wins[1]), "versus.rounds"),
        _ => (score, "fact.score"),
    };
    view.text(Text::Figure, &figure);
    view.text(Text::FigureLabel, &texts.get(label));
    view.flag(Flag::Scored, !mode.ranks_by_time() && mode != Mode::Versus);
    view.text(Text::Lines, &tally.lines);
    view.text(
        Text::Time,
        &mode
            .time_limit()
            .map_or_else(|| format!("{}.{:02}", clock(now), now / 10 % 100), |limit| clock(limit - now + 999)),
    );
    view.set(Property::Max(Field::Number(Number::Level)), &game.rules().levels.highest_start);
    view.value(Field::Number(Number::Level), &tally.level);
    view.text(Text::Pace, &ratio(u64::from(tally.blocks) * 1000, game.last_lock_ms()));
    view.flag(Flag::ShowsPace, game.setup.gravity);
    view.text(Text::Extra, &play.map_or(0, |play| play.extra_presses.total()));

    let mut streaks = Vec::new();
    if game.rules().scoring.policy == ScorePolicy::Table {
        streaks.extend((tally.chain > 1).then(|| texts.count("figure.chain", tally.chain - 1)));
        streaks.extend((tally.run > 1).then(|| texts.count("figure.combo", tally.run - 1)));
    }
    view.text(Text::Streak, &streaks.join("\n"));
    let (gap, is_ahead) = match play.map(|play| &play.chase) {
        Some(&Chase::Lines(_, Some(lead))) => (
            texts.fill(if lead >= 0 { "figure.ahead" } else { "figure.behind" }, &[&ratio(lead.unsigned_abs(), 1000)]),
            lead >= 0,
        ),
        Some(Chase::Passed) if game.is_ranked() => (texts.get("figure.best").into(), true),
        _ => (String::new(), false),
    };
    view.text(Text::Gap, &gap);
    view.flag(Flag::Ahead, is_ahead);
    if game.rules().frames.is_some() {
        view.flag(Flag::Framed, true);
        view.flag(Flag::ShowsCharge, app.profile.settings.is_on(Switch::Charge));
        view.text(Text::QuadShare, &format!("{}%", (400 * tally.clears[3] / tally.lines.max(1)).min(100)));
        view.text(Text::Drought, &game.progress().drought);
        view.text(Text::Charge, &game.repeat_charge());
    }
    if let Some(rival) = app.rival() {
        view.text(Text::RivalName, &texts.of("rival", &game.setup.rival));
        view.text(Text::Rival, &"");
        view.set(Property::Meter(0), &game.incoming_rows());
        view.set(Property::Meter(1), &rival.incoming_rows());
    }
    if let Some(rival) = play.and_then(Play::rival) {
        view.text(Text::RivalName, &texts.get("label.rival"));
        let theirs = rival.playback.game().progress().tally;
        view.text(
            Text::Rival,
            &if mode.ranks_by_time() { texts.count("lines", theirs.lines) } else { grouped(theirs.score) },
        );
    }
}

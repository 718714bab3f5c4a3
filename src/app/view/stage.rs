//! The board and what surrounds it.

use super::data::{Flag, Focus, List, Property, Row, Text, View};
use super::manual;
use super::scene::shows_card;
use crate::app::names::{Choice, Entry, Field, Number, Switch};
use crate::app::screen::Screen;
use crate::app::screen::play::{Kind, Phase, Play};
use crate::app::texts::{clock, grouped};
use crate::app::world::Host;
use crate::app::{App, Storage};
use crate::engine::rules::Look;
use crate::engine::setup::{Goal, Mode, SPRINT_LINES};
use crate::named::Named;

pub fn fill(app: &App, view: &mut View) {
    let (game, screen, around, settings) = (app.game(), &app.screen, &app.world.around, &app.profile.settings);
    let (rules, setup, play) = (game.rules(), &game.setup, screen.play());
    let (at_start, watching) = (matches!(screen, Screen::Start), screen.watch().is_some());
    let (waiting, own) = (at_start || screen.is_demo(), play.filter(|play| play.is_players()));
    let racing = play.is_some_and(|play| play.rival().is_some());
    let (puzzle, pages) = (setup.goal.is_some() && !watching, app.lobby.attributes.pages.len());
    let one_block = setup.hold.is_none()
        && if at_start { setup.queue.len() <= 1 } else { setup.is_finite() && setup.queue.len() == 1 };
    let (buttons, caption) = (settings.choice(Choice::Buttons), caption(app));
    for (flag, on) in [
        (Flag::Loaded, app.storage != Storage::Opening),
        (Flag::Card, shows_card(app)),
        (Flag::Strip, waiting && !shows_card(app)),
        (Flag::Playing, screen.is_playing()),
        (Flag::Running, screen.is_running()),
        (Flag::CanPause, play.is_some_and(|play| !play.is_over())),
        (Flag::Paused, !waiting && play.is_some_and(|play| !play.is_running() && !play.is_over())),
        (Flag::Over, play.is_some_and(Play::is_over)),
        (Flag::InGame, own.is_some_and(|play| play.has_begun() && !play.is_over())),
        (Flag::ChoosesLevel, shows_card(app) && setup.mode != Mode::Daily),
        (Flag::Watching, watching),
        (Flag::Racing, racing),
        (Flag::Puzzle, puzzle),
        (Flag::Figures, !(puzzle || at_start)),
        (Flag::Pages, at_start && pages > 1),
        (Flag::Paging, pages > 0 && !waiting && play.is_some_and(|play| matches!(play.kind, Kind::Solo { .. }))),
        (Flag::Won, game.won()),
        (Flag::CanUndo, own.is_some() && game.can_undo()),
        (Flag::Coached, own.is_some() && setup.undo),
        (Flag::MorePuzzles, play.and_then(shipped_puzzle).and_then(|id| app.puzzles.after(id)).is_some()),
        (Flag::Practice, setup.mode == Mode::Practice),
        (Flag::Timed, setup.mode.is_timed()),
        (Flag::Unranked, own.is_some() && !game.is_ranked() && !setup.undo && !racing),
        (Flag::HasHold, rules.hold && !one_block),
        (Flag::HasNext, rules.previews > 0 && !one_block),
        (Flag::TwoSided, !puzzle && (rules.hold || rules.previews > 2 || racing)),
        (Flag::Terminal, rules.look == Look::Terminal),
        (Flag::Muted, settings.is_on(Switch::Muted)),
        (Flag::Touch, around.touch),
        (Flag::Buttons, !watching && !waiting && (buttons == "on" || buttons.is_empty() && around.touch)),
        (Flag::LeftHanded, settings.is_on(Switch::LeftHanded)),
        (Flag::Guest, around.host != Host::Page),
        (Flag::CanFill, around.can_fill_screen),
        (Flag::Captioned, at_start && pages > 0 || !caption.is_empty()),
    ] {
        view.flag(flag, on);
    }
    view.text(Text::Headline, &play.map(|play| headline(app, play)).unwrap_or_default());
    view.text(Text::Caption, &caption);
    figures(app, view);
    if waiting {
        view.focus = Focus::Play;
        start(app, view);
    }
    if let Some(watch) = screen.watch() {
        view.flag(Flag::AtEnd, game.ending().is_some());
        view.text(Text::Position, &format!("{} / {}", clock(game.now()), clock(watch.length_ms)));
        view.set(Property::Max(Field::Entry(Entry::Position)), &watch.length_ms);
        view.entry(Entry::Position, &game.now());
        view.entry(Entry::Speed, &watch.speed_percent);
    }
}

fn shipped_puzzle(play: &Play) -> Option<&str> {
    if let Kind::Puzzle(id) = &play.kind { Some(id) } else { None }
}

/// The message in the middle of the board.
fn headline(app: &App, play: &Play) -> String {
    let game = play.game();
    let key = match play.phase {
        _ if play.is_demo() => return String::new(),
        _ if app.held.restart_at.is_some() => "message.hold-to-restart",
        Phase::Countdown { left, .. } => return left.to_string(),
        Phase::Running(_) if play.is_thinking() => "message.thinking",
        Phase::Running(_) => return String::new(),
        Phase::Waiting | Phase::Paused(_) => "message.pause",
        _ if !play.is_players() => "message.shown",
        _ => match (game.setup.goal.is_some(), game.won()) {
            (true, true) => "message.solved",
            (true, false) => "message.failed",
            (false, true) if game.setup.mode.ranks_by_time() => "message.finished",
            (false, true) => "message.time-up",
            (false, false) => "message.over",
        },
    };
    app.world.texts.get(key).into()
}

/// The line above the board: a puzzle's goal, or a fumen page's comment.
fn caption(app: &App) -> String {
    let (texts, play, mut parts) = (&app.world.texts, app.screen.play(), Vec::new());
    parts.extend(app.screen.is_demo().then(|| texts.get("message.demo").into()));
    parts.extend(
        play.and_then(shipped_puzzle)
            .and_then(|id| app.puzzles.place_of(id))
            .map(|index| app.puzzles.title(index, &app.world)),
    );
    parts.extend(app.game().setup.goal.map(|goal| match goal {
        Goal::Lines(lines) => texts.count("goal.lines", lines),
        Goal::Spin(rows) => texts.count("goal.spin", rows),
        Goal::Clear => texts.get("goal.clear").into(),
    }));
    if app.screen.watch().is_none() && play.is_none_or(|play| matches!(play.kind, Kind::Solo { .. })) {
        parts.push(app.lobby.comment());
    }
    parts.retain(|part| !part.is_empty());
    parts.join(" · ")
}

fn figures(app: &App, view: &mut View) {
    let (game, play) = (app.game(), app.screen.play());
    let (tally, mode) = (game.progress().tally, game.setup.mode);
    let score = grouped(play.map_or(tally.score, |play| play.counter.shown));
    view.flag(Flag::LongScore, score.len() > 7);
    view.text(Text::Score, &score);
    let lines = match mode {
        Mode::Sprint => format!("{}/{SPRINT_LINES}", tally.lines),
        Mode::Dig => format!("{}/{}", game.setup.dig_rows() - game.progress().dig_rows, game.setup.dig_rows()),
        _ => tally.lines.to_string(),
    };
    view.text(Text::Lines, &lines);
    view.text(Text::Time, &clock(mode.time_limit().map_or(game.now(), |limit| limit - game.now() + 999)));
    view.set(Property::Max(Field::Number(Number::Level)), &game.rules().levels.highest_start);
    view.value(Field::Number(Number::Level), &tally.level);
    view.text(Text::Extra, &play.map_or(0, |play| play.extra_presses.total()));
    if let Some(rival) = play.and_then(Play::rival) {
        let theirs = rival.playback.game().progress().tally;
        view.text(
            Text::Rival,
            &if mode.ranks_by_time() { app.world.texts.count("lines", theirs.lines) } else { grouped(theirs.score) },
        );
    }
}

fn start(app: &App, view: &mut View) {
    let (lobby, texts) = (&app.lobby, &app.world.texts);
    let (setup, rules) = (&lobby.preview.setup, lobby.preview.rules());
    view.flag(Flag::Chooses, !lobby.attributes.fix_the_position());
    view.flag(
        Flag::ChoosesFile,
        !rules.is_built_in() && lobby.attributes.rules.as_ref().is_none_or(|given| given.id != rules.id),
    );
    view.flag(Flag::HasKept, !app.profile.saves.kept.is_empty());
    view.list(
        List::Files,
        lobby.files.iter().map(|file| Row::new(&file.id, &[&texts.rules_title(&file.id, &file.name)], false)).collect(),
    );
    view.entry(Entry::Rules, &rules.id);
    view.text(Text::AboutRules, &texts.find("about", &rules.id).unwrap_or(&rules.description));
    view.value(Field::Choice(Choice::Mode), &setup.mode.name());
    view.text(Text::AboutMode, &texts.of("about", &setup.mode.name()));
    view.value(Field::Switch(Switch::Gravity), &app.profile.settings.is_on(Switch::Gravity));
    view.text(Text::Page, &format!("{} / {}", lobby.fumen_page + 1, lobby.attributes.pages.len()));
    view.text(Text::Tip, &manual::tip(app));
}

//! The board and what surrounds it.

use super::data::{Flag, Focus, Property, Text, View};
use super::scene::shows_card;
use super::{figures, start};
use crate::app::names::{Choice, Entry, Field, Panel, Switch};
use crate::app::screen::Screen;
use crate::app::screen::play::speech::{match_words, round_words};
use crate::app::screen::play::{Kind, Phase, Play};
use crate::app::texts::clock;
use crate::app::world::Host;
use crate::app::{App, Storage};
use crate::engine::input::Ending;
use crate::engine::mode::Mode;
use crate::engine::objective::Goal;
use crate::engine::rules::Look;

pub fn fill(app: &App, view: &mut View) {
    let (game, screen, around, settings) = (app.game(), &app.screen, &app.world.around, &app.profile.settings);
    let (rules, setup, play) = (game.rules(), &game.setup, screen.play());
    let (at_start, watching) = (matches!(screen, Screen::Start), screen.watch().is_some());
    let (waiting, own) = (at_start || screen.is_demo(), play.filter(|play| play.is_players()));
    let racing = play.is_some_and(|play| play.rival().is_some()) || app.rival().is_some();
    let (puzzle, pages) = (setup.objective.is_some() && !watching, app.lobby.attributes.pages.len());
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
        (Flag::Match, app.rival().is_some()),
        (Flag::HasDrop, rules.drops),
        (Flag::HasHalf, rules.half_turn),
        (Flag::HoldSpent, game.progress().held),
        (
            Flag::Danger,
            !puzzle && !waiting && !screen.hides_stack() && game.board().grid().height() >= rules.rows * 3 / 4,
        ),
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
    // The result says how the game ended.
    let is_covered = app.overlay.as_ref().is_some_and(|overlay| overlay.panel() == Panel::Result);
    view.text(Text::Headline, &play.filter(|_| !is_covered).map(|play| headline(app, play)).unwrap_or_default());
    view.text(
        Text::Solves,
        &if app.lobby.streak.solves > 0 {
            app.world.texts.count("goal.streak", app.lobby.streak.solves)
        } else {
            String::new()
        },
    );
    view.text(Text::Caption, &caption);
    figures::fill(app, view);
    if waiting {
        view.focus = Focus::Play;
        start::fill(app, view);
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
pub fn headline(app: &App, play: &Play) -> String {
    let game = play.game();
    let key = match play.phase {
        _ if play.is_demo() => return String::new(),
        _ if app.held.restart_at.is_some() => "message.hold-to-restart",
        Phase::Countdown { left, .. } => return left.to_string(),
        Phase::Running(_) if play.is_thinking() => "message.thinking",
        Phase::Running(_) => match game.rounds().interval {
            Some(interval) => round_words(interval.verdict),
            _ => return String::new(),
        },
        Phase::Waiting | Phase::Paused(_) => "message.pause",
        _ if !play.is_players() => "message.shown",
        _ => match (game.setup.objective.is_some(), game.won()) {
            (true, true) => "message.solved",
            (true, false) if game.ending() == Some(Ending::Missed) => "message.lost",
            (true, false) => "message.failed",
            (false, _) if game.setup.mode == Mode::Versus => match_words(game),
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
    if let Some(objective) = &app.game().setup.objective {
        let achieved = if app.game().ending().is_some() { objective.start() } else { app.game().progress().achieved };
        let goals = objective.goals[achieved.goals_met..].iter().map(|&goal| match goal {
            Goal::Lines(lines) => texts.count("goal.lines", lines),
            Goal::Spin(rows) => texts.count("goal.spin", rows),
            Goal::Clear => texts.get("goal.clear").into(),
            Goal::ClearWithin(rows) => texts.count("goal.within", rows),
        });
        let build = (achieved.cells_to_build > 0).then(|| texts.get("goal.build").into());
        parts.push(Vec::from_iter(build.into_iter().chain(goals)).join(" → "));
    }
    if app.screen.watch().is_none() && play.is_none_or(|play| matches!(play.kind, Kind::Solo { .. })) {
        parts.push(app.lobby.comment());
    }
    parts.retain(|part| !part.is_empty());
    parts.join(" · ")
}

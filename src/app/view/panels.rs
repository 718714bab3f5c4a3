//! The menus and panels that open over the board.

use super::data::{Flag, Focus, List, Row, Text, View};
use super::{manual, ranks, results};
use crate::app::App;
use crate::app::input::bindings::{Control, MAX_KEYS};
use crate::app::names::{Choice, Entry, Field, Number, Panel, Switch};
use crate::app::overlay::controls::Controls;
use crate::app::overlay::options::is_in_frames;
use crate::app::overlay::share::can_be_fumen;
use crate::app::overlay::{Overlay, Question};
use crate::app::profile::shelf::ReplayRecord;
use crate::app::texts::{clock, figure, grouped};
use crate::bot::review::{Reason, Review};
use crate::engine::mode::Mode;
use crate::engine::setup::RIVALS;
use crate::named::Named;

pub fn fill(app: &App, overlay: &Overlay, view: &mut View) {
    let texts = &app.world.texts;
    view.panel = Some(overlay.panel());
    if overlay.is_menu() {
        view.flag(Flag::Fumen, can_be_fumen(app.game()));
        return view.focus = Focus::Menu;
    }
    if let Some(refusal) = overlay.refusal() {
        view.focus = Focus::Play;
        return view.text(Text::Error, &texts.say(refusal));
    }
    view.flag(Flag::Panel, true);
    view.focus = Focus::Panel;
    let title = texts.of("panel", &overlay.panel().name());
    match overlay {
        Overlay::Result(table) => results::own(app, table, view),
        Overlay::Invitation(run) => {
            results::summary(run, &app.world, view);
            view.text(Text::ResultTitle, &title);
            view.text(Text::ResultNote, &texts.get("result.invitation"));
            view.focus = Focus::Play;
        }
        Overlay::Ranks(table) | Overlay::Daily(table) => ranks::browser(app, table, view),
        Overlay::Plain(Panel::Options) => settings(app, view),
        Overlay::Controls(controls) => {
            settings(app, view);
            view.flag(Flag::JustReset, matches!(controls, Controls::JustReset(_)));
            view.list(
                List::Bindings,
                Control::ALL
                    .iter()
                    .filter(|control| app.game().rules().drops || control.works_in(app.game().rules()))
                    .map(|&control| binding_row(app, controls, control))
                    .collect(),
            );
        }
        Overlay::Plain(Panel::Manual) => manual::fill(app, view),
        Overlay::Plain(Panel::Info) => {
            view.text(Text::Version, &texts.fill("info.version", &[&env!("CARGO_PKG_VERSION")]))
        }
        Overlay::Plain(Panel::Versus) => {
            let row = |rival: u32| {
                let wins = texts.count("versus.wins", app.profile.wins_against(rival));
                Row::new(&rival, &[&texts.of("rival", &rival), &wins, &texts.of("character", &rival)], false)
            };
            view.list(List::Rivals, (1..=RIVALS).map(row).collect());
        }
        Overlay::Plain(Panel::Puzzles) => puzzles(app, view),
        Overlay::Replays { records, code } => {
            view.entry(Entry::Code, code);
            view.list(List::Replays, records.iter().map(|record| replay_row(app, record)).collect());
        }
        Overlay::Kept(games) => {
            let mut rows = Vec::new();
            for (key, date, run) in games {
                let (game, tally) = (run.game(), run.game().progress().tally);
                let title = format!("{} · {}", texts.game_title(&game.setup), grouped(tally.score));
                rows.push(Row::new(key, &[&title, &facts(app, tally.lines, game.now(), *date)], false));
            }
            view.flag(Flag::Empty, rows.is_empty());
            view.list(List::Kept, rows);
        }
        Overlay::Review(found) => review(app, found, view),
        Overlay::Share(shared) => {
            view.text(Text::ShareNote, &texts.get(shared.note));
            view.entry(Entry::Shared, &shared.text);
            view.flag(Flag::HasFile, shared.file_name.is_some());
            view.flag(Flag::CanSend, shared.can_be_sent());
            view.focus = Focus::Field(Entry::Shared);
            if let Some(run) = &shared.result {
                results::summary(run, &app.world, view);
            }
        }
        Overlay::Question(question) => {
            let name = match question {
                Question::EndGame => "end",
                Question::LoseRank => "hint",
                Question::Discard(_) => "discard",
            };
            view.text(Text::Question, &texts.of("question", &name));
            view.text(Text::Answer, &texts.of("answer", &name));
            view.flag(Flag::CanKeep, matches!(question, Question::EndGame));
            view.focus = Focus::Cancel;
        }
        _ => {}
    }
    view.text(Text::Title, &title);
}

fn settings(app: &App, view: &mut View) {
    let settings = &app.profile.settings;
    Switch::ALL.iter().for_each(|&switch| view.value(Field::Switch(switch), &settings.is_on(switch)));
    for &number in Number::ALL.iter().filter(|&&number| number != Number::Level) {
        let value = settings.number(number);
        let tenths = (value * 6 + 5) / 10;
        view.value(
            Field::Number(number),
            &if is_in_frames(number, settings) {
                format!("{}.{}", tenths / 10, tenths % 10)
            } else {
                value.to_string()
            },
        );
    }
    for &choice in Choice::ALL.iter().filter(|&&choice| choice != Choice::Mode) {
        view.value(Field::Choice(choice), &settings.choice(choice));
    }
}

/// Each button has a name for screen readers, and then its text.
fn binding_row(app: &App, controls: &Controls, control: Control) -> Row {
    let (texts, listens) = (&app.world.texts, matches!(controls, Controls::Listening(heard) if *heard == control));
    let (name, add) =
        (texts.of("control", &control.name()), texts.get(if listens { "controls.press" } else { "controls.add" }));
    let mut row = Row::new(&control.name(), &[&name, &format!("{add}: {name}"), &add], listens);
    for label in manual::labels(app, control) {
        row.cells.extend([texts.fill("controls.remove-key", &[&label, &name]), label]);
    }
    row.cells.resize(3 + 2 * MAX_KEYS, String::new());
    row
}

fn facts(app: &App, lines: u32, time_ms: u32, date: i64) -> String {
    format!("{} · {} · {}", app.world.texts.count("lines", lines), clock(time_ms), app.world.device.day(date, true))
}

fn replay_row(app: &App, record: &ReplayRecord) -> Row {
    let texts = &app.world.texts;
    let kind = if record.is_puzzle { texts.get("panel.puzzles").into() } else { texts.of("mode", &record.mode.name()) };
    let figure = match record.mode.ranks_by_time() && !record.won && !record.is_puzzle {
        _ if record.mode == Mode::Versus => texts.get(if record.won { "versus.won" } else { "versus.lost" }).into(),
        true => texts.get("replays.unfinished").into(),
        false => figure(record.mode, record.won, record.score, record.time_ms),
    };
    let race = if record.is_race { format!(" · {}", texts.get("replays.race")) } else { String::new() };
    let title = format!("{figure} · {} · {kind}{race}", texts.rules_title(&record.rules_id, &record.rules));
    Row::new(&record.id, &[&title, &facts(app, record.lines, record.time_ms, record.date)], false)
}

fn puzzles(app: &App, view: &mut View) {
    let mut rows = Vec::new();
    for (index, puzzle) in app.puzzles.0.iter().enumerate() {
        let solved = puzzle.is_solved(&app.profile.settings);
        let status = if solved { app.world.texts.get("message.solved") } else { "" };
        rows.push(Row::new(&index, &[&app.puzzles.title(index, &app.world), &status], solved));
    }
    view.list(List::Puzzles, rows);
}

fn review(app: &App, review: &Review, view: &mut View) {
    let (texts, mut rows) = (&app.world.texts, Vec::new());
    for (index, mistake) in review.mistakes().filter(|_| review.is_finished()).enumerate() {
        let reason = match mistake.reason {
            Reason::Holes(holes) => texts.count("review.holes", holes as u32),
            Reason::MissedLines(lines) => texts.count("review.missed", lines),
            Reason::EndedTheGame => texts.get("review.ended").into(),
            Reason::BuriedHoles => texts.get("review.buried").into(),
            Reason::DeepWell => texts.get("review.well").into(),
            Reason::Higher => texts.get("review.higher").into(),
            Reason::Uneven => texts.get("review.uneven").into(),
        };
        rows.push(Row::new(&index, &[&texts.fill("review.block", &[&mistake.number, &reason])], false));
    }
    view.flag(Flag::Thinking, !review.is_finished());
    view.flag(Flag::Empty, review.is_finished() && rows.is_empty());
    view.list(List::Review, rows);
}

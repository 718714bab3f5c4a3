//! The menus and panels that open over the board.

use super::{Row, View};
use crate::app::bindings::{Control, MAX_KEYS};
use crate::app::settings::{OPTIONS, Spec};
use crate::app::texts::{clock, grouped};
use crate::app::{App, Panel};
use crate::bot::review::Reason;
use crate::named::Named;

impl App {
    pub(super) fn view_panel(&self, view: &mut View) {
        let Some(panel) = self.panel else { return };
        view.flags.push(panel.name());
        if matches!(panel, Panel::GameMenu | Panel::HelpMenu) {
            view.flag("fumen", self.can_be_fumen());
            view.focus = if panel == Panel::GameMenu { "#game-menu button" } else { "#help-menu button" };
            return;
        }
        view.flags.push("panel");
        view.focus = ".panel-body";
        view.text(
            "title",
            &if panel == Panel::Result { self.result_title() } else { self.texts.of("panel", &panel.name()) },
        );
        match panel {
            Panel::Result => self.view_result(view),
            Panel::Ranks => self.view_ranks(view),
            Panel::Options => self.view_options(view),
            Panel::Controls => {
                self.view_options(view);
                view.lists.push(("bindings", Control::ALL.iter().map(|&control| self.binding_row(control)).collect()));
            }
            Panel::Manual => self.view_manual(view),
            Panel::Info => view.text("version", &self.texts.fill("info.version", &[&env!("CARGO_PKG_VERSION")])),
            Panel::Replays => self.view_replays(view),
            Panel::Puzzles => self.view_puzzles(view),
            Panel::Review => self.view_review(view),
            Panel::Share => {
                view.text("share-note", &self.texts.get(self.shared.note));
                view.value("shared", &self.shared.text);
                view.flag("has-file", !self.shared.file_name.is_empty());
                view.focus = "[name=shared]";
            }
            Panel::Backup | Panel::GameMenu | Panel::HelpMenu => {}
        }
    }

    fn view_options(&self, view: &mut View) {
        for (name, spec) in OPTIONS {
            match spec {
                Spec::Flag(_) => view.value(name, &self.settings.flag(name)),
                Spec::Number { .. } => view.value(name, &self.settings.number(name)),
                Spec::Choice(_) | Spec::Text => view.value(name, &self.settings.text(name)),
            }
        }
    }

    fn binding_row(&self, control: Control) -> Row {
        let (name, waits) = (self.texts.of("control", &control.name()), self.binding == Some(control));
        let add = self.texts.get(if waits { "controls.press" } else { "controls.add" });
        let mut row = Row::new(&control.name(), &[&name, &add], waits);
        row.cells.extend(self.keys_of(control).into_iter().map(|key| self.key_label(key)));
        row.cells.resize(2 + MAX_KEYS, String::new());
        row
    }

    fn view_replays(&self, view: &mut View) {
        let mut rows = Vec::new();
        for record in &self.replays {
            let (text, count) =
                (|key| record.get(key).text().unwrap_or_default(), |key| record.get(key).count().unwrap_or(0));
            let mode = crate::engine::setup::Mode::parse(text("mode")).map_or("marathon", Named::name);
            let kind = if record.get("puzzle").is_true() {
                self.texts.get("panel.puzzles").into()
            } else {
                self.texts.of("mode", &mode)
            };
            let title = format!(
                "{} · {kind} · {}",
                self.rules_title(text("rules")),
                grouped(record.get("score").int().unwrap_or(0))
            );
            let day = self.store.device.day(record.get("date").int().unwrap_or(0));
            let facts = format!("{} · {} · {day}", self.texts.count("lines", count("lines")), clock(count("timeMs")));
            rows.push(Row::new(&text("id"), &[&title, &facts], false));
        }
        view.lists.push(("replays", rows));
    }

    fn view_puzzles(&self, view: &mut View) {
        let mut rows = Vec::new();
        for (index, puzzle) in self.puzzles.iter().enumerate() {
            let solved = self.is_solved(puzzle);
            let status = if solved { self.texts.get("message.solved") } else { "" };
            rows.push(Row::new(&index, &[&self.puzzle_title(index), &status], solved));
        }
        view.lists.push(("puzzles", rows));
    }

    fn view_review(&self, view: &mut View) {
        let review = self.coach.review.as_ref().filter(|review| review.finished);
        let mut rows = Vec::new();
        for (index, (_, mistake)) in review.iter().flat_map(|review| &review.mistakes).enumerate() {
            let reason = match mistake.reason {
                Reason::Holes(holes) => self.texts.count("review.holes", holes as u32),
                Reason::MissedLines(lines) => self.texts.count("review.missed", lines),
                Reason::EndedTheGame => self.texts.get("review.ended").into(),
                Reason::BuriedHoles => self.texts.get("review.buried").into(),
                Reason::DeepWell => self.texts.get("review.well").into(),
                Reason::Higher => self.texts.get("review.higher").into(),
                Reason::Uneven => self.texts.get("review.uneven").into(),
            };
            rows.push(Row::new(&index, &[&self.texts.fill("review.block", &[&mistake.number, &reason])], false));
        }
        view.flag("thinking", review.is_none());
        view.flag("empty", review.is_some() && rows.is_empty());
        view.lists.push(("review", rows));
    }
}

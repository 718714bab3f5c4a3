//! The board and what surrounds it.

use super::View;
use crate::app::play::Pilot;
use crate::app::state::Phase;
use crate::app::texts::{clock, grouped};
use crate::app::{App, Host, Stage};
use crate::engine::fumen::Quiz;
use crate::engine::rules::Look;
use crate::engine::setup::{Goal, Mode, SPRINT_LINES};
use crate::named::Named;

impl App {
    pub(super) fn view_stage(&self, view: &mut View) {
        let (game, phase, attributes) = (self.game(), self.phase(), &self.lobby.attributes);
        let (rules, setup) = (game.rules(), &game.setup);
        let watching = matches!(self.stage, Stage::Watch(_));
        let waiting = matches!(self.stage, Stage::Start) || self.is_demo();
        let racing = self.play().is_some_and(|play| play.rival.is_some());
        let puzzle = setup.goal.is_some() && !watching;
        let pages = !attributes.pages.is_empty() && self.play().is_none() && !watching;
        let (given, has_held) = (setup.queue.len(), setup.hold.is_some());
        let one_block =
            !has_held && if matches!(self.stage, Stage::Start) { given <= 1 } else { setup.is_finite() && given == 1 };
        let buttons = self.settings.text("buttons");
        for (name, on) in [
            ("loaded", self.surroundings.loaded),
            ("card", self.shows_card()),
            ("strip", waiting && !self.shows_card()),
            ("playing", self.is_playing()),
            ("running", self.is_running()),
            ("can-pause", self.is_demo() || self.play().is_some_and(|play| !play.is_over())),
            ("paused", phase == Phase::Paused && !watching),
            ("over", phase == Phase::Over && !watching),
            ("in-game", self.has_game_in_progress() && !watching),
            ("chooses-level", (self.shows_card() || phase == Phase::Over && !watching) && setup.mode != Mode::Daily),
            ("watching", watching),
            ("racing", racing),
            ("puzzle", puzzle),
            ("figures", !(puzzle || matches!(self.stage, Stage::Start))),
            ("pages", pages && attributes.pages.len() > 1),
            ("won", game.won()),
            ("can-undo", self.is_players_game() && game.can_undo()),
            ("coached", self.is_players_game() && setup.undo),
            ("more-puzzles", self.next_puzzle().is_some()),
            ("practice", setup.mode == Mode::Practice),
            ("timed", setup.mode.is_timed()),
            ("unranked", self.is_players_game() && !game.is_ranked() && !setup.undo && !racing),
            ("has-hold", rules.hold && !one_block),
            ("has-next", rules.previews > 0 && !one_block),
            ("two-sided", !puzzle && (rules.hold || rules.previews > 2 || racing)),
            ("terminal", rules.look == Look::Terminal),
            ("muted", self.settings.flag("muted")),
            ("touch", self.surroundings.touch),
            ("buttons", !watching && !waiting && (buttons == "on" || buttons.is_empty() && self.surroundings.touch)),
            ("left-handed", self.settings.flag("leftHanded")),
            ("guest", self.host != Host::Page),
            ("can-fill", self.surroundings.can_fill_screen),
        ] {
            view.flag(name, on);
        }
        view.text("headline", &self.headline());
        view.flag("captioned", pages || !self.caption().is_empty());
        view.text("caption", &self.caption());
        self.view_figures(view);
        if waiting {
            view.focus = "[data-do=play]";
            self.view_start(view);
        }
        if let Stage::Watch(watch) = &self.stage {
            view.flag("at-end", game.ending().is_some());
            view.text("position", &format!("{} / {}", clock(game.now()), clock(watch.length_ms)));
            view.max("position", watch.length_ms);
            view.value("position", &game.now());
            view.value("speed", &watch.speed_percent);
        }
    }

    /// The message in the middle of the board.
    fn headline(&self) -> String {
        let game = self.game();
        let key = match self.phase() {
            _ if self.keys.restart_at.is_some() => "message.hold-to-restart",
            Phase::Ready => return self.counts_left().map(|count| count.to_string()).unwrap_or_default(),
            _ if matches!(self.stage, Stage::Watch(_)) => return String::new(),
            Phase::Playing if self.coach.is_thinking() => "message.thinking",
            Phase::Playing => return String::new(),
            Phase::Paused => "message.pause",
            Phase::Over if self.play().is_some_and(|play| play.pilot == Pilot::Solution) => "message.shown",
            Phase::Over => match (game.setup.goal.is_some(), game.won()) {
                (true, true) => "message.solved",
                (true, false) => "message.failed",
                (false, true) if game.setup.mode.ranks_by_time() => "message.finished",
                (false, true) => "message.time-up",
                (false, false) => "message.over",
            },
        };
        self.texts.get(key).into()
    }

    /// The line above the board: a puzzle's goal, or a fumen page's comment.
    pub(in crate::app) fn caption(&self) -> String {
        let mut parts = Vec::new();
        parts.extend(self.is_demo().then(|| self.texts.get("message.demo").into()));
        parts.extend(self.puzzle_index().map(|index| self.puzzle_title(index)));
        parts.extend(self.game().setup.goal.map(|goal| self.goal_text(goal)));
        if let Some(page) = self.lobby.page().filter(|_| !matches!(self.stage, Stage::Watch(_))) {
            parts.push(Quiz::parse(&page.comment).map_or(page.comment.clone(), |quiz| quiz.text));
        }
        parts.retain(|part| !part.is_empty());
        parts.join(" · ")
    }

    fn goal_text(&self, goal: Goal) -> String {
        match goal {
            Goal::Lines(lines) => self.texts.count("goal.lines", lines),
            Goal::Spin(rows) => self.texts.count("goal.spin", rows),
            Goal::Clear => self.texts.get("goal.clear").into(),
        }
    }

    fn view_figures(&self, view: &mut View) {
        let game = self.game();
        let (tally, mode) = (game.progress().tally, game.setup.mode);
        let score = grouped(self.play().map_or(tally.score, |play| play.shown_score));
        view.flag("long-score", score.len() > 7);
        view.text("score", &score);
        let lines = match mode {
            Mode::Sprint => format!("{}/{SPRINT_LINES}", tally.lines),
            Mode::Dig => format!("{}/{}", game.setup.dig_rows() - game.progress().dig_rows, game.setup.dig_rows()),
            _ => tally.lines.to_string(),
        };
        view.text("lines", &lines);
        view.text("time", &clock(mode.time_limit().map_or(game.now(), |limit| limit - game.now() + 999)));
        // Between games the field holds the level that the next one starts at.
        let next = &self.lobby.preview.setup;
        view.max("level", next.rules.levels.highest_start);
        view.value("level", &if view.flags.contains(&"chooses-level") { next.level } else { tally.level });
        let Some(play) = self.play() else { return };
        view.text("extra", &play.extra_presses);
        if let Some(rival) = &play.rival {
            let theirs = rival.playback.game().progress().tally;
            view.text(
                "rival",
                &if mode.ranks_by_time() { self.texts.count("lines", theirs.lines) } else { grouped(theirs.score) },
            );
        }
    }

    fn view_start(&self, view: &mut View) {
        let (setup, attributes) = (&self.lobby.preview.setup, &self.lobby.attributes);
        let rules = &setup.rules;
        view.flag("chooses", !attributes.fix_the_position());
        view.flag("has-custom", self.lobby.custom.is_some());
        view.text("custom", &self.lobby.custom.as_ref().map_or("", |custom| &custom.name));
        view.value("rules", &if rules.is_built_in() { &rules.id } else { "custom" });
        let about = if rules.is_built_in() { self.texts.of("about", &rules.id) } else { rules.description.clone() };
        view.text("about-rules", &about);
        view.value("mode", &setup.mode.name());
        view.text("about-mode", &self.texts.of("about", &setup.mode.name()));
        view.value("gravity", &self.settings.flag("gravity"));
        view.text("page", &format!("{} / {}", self.lobby.fumen_page + 1, attributes.pages.len()));
        view.text("tip", &self.tip());
    }
}

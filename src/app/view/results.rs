//! The result of a game, and the rank lists.

use super::{Row, View};
use crate::app::App;
use crate::app::play::Play;
use crate::app::ranks::{list_id, list_parts};
use crate::app::texts::{exact_clock, grouped, ratio};
use crate::engine::rules::{BUILT_IN, ScorePolicy};
use crate::engine::setup::Mode;
use crate::named::Named;
use std::fmt::Display;

impl App {
    pub(super) fn result_title(&self) -> String {
        let game = self.game();
        if let Some(rival) = self.play().and_then(|play| play.rival.as_ref()) {
            return self
                .texts
                .get(if rival.is_beaten_by(game) { "result.race-won" } else { "result.race-lost" })
                .into();
        }
        let entries = self.ranks.entries(&list_id(game.rules(), game.setup.mode));
        match entries.iter().position(|entry| self.play().is_some_and(|play| play.id == entry.id)) {
            Some(0) if entries.len() > 1 => self.texts.get("result.best").into(),
            Some(place) => self.texts.count("result.place", place as u32 + 1),
            None => self.texts.get("panel.result").into(),
        }
    }

    pub(super) fn view_result(&self, view: &mut View) {
        let Some((play, outcome)) = self.play().and_then(|play| Some((play, play.outcome.as_ref()?))) else { return };
        let game = play.run.game();
        let (tally, mode) = (game.progress().tally, game.setup.mode);
        let by_time = mode.ranks_by_time() && game.won();
        view.flag("just-ended", !outcome.seen);
        view.text(
            "result-game",
            &format!("{} · {}", self.rules_title(&game.rules().name), self.texts.of("mode", &mode.name())),
        );
        view.text("result-figure", &if by_time { exact_clock(game.now()) } else { grouped(tally.score) });
        view.text("result-note", &self.comparison(play));

        let mut facts = Vec::new();
        let mut add = |name: &str, figure: &dyn Display| {
            facts.push(Row::new(&name, &[&self.texts.of("fact", &name), figure], false))
        };
        if by_time {
            add("score", &grouped(tally.score))
        } else {
            add("time", &exact_clock(game.now()))
        }
        add("lines", &tally.lines);
        add("pace", &ratio(u64::from(tally.blocks) * 1000, game.now()));
        add("keys", &ratio(game.presses().into(), tally.blocks));
        for (name, count) in ["singles", "doubles", "triples", "quads"].into_iter().zip(tally.clears) {
            add(name, &count);
        }
        if game.rules().scoring.policy == ScorePolicy::Table {
            add("spins", &tally.spins);
            add("all-clears", &tally.all_clears);
            add("combo", &tally.best_combo);
        }
        if mode == Mode::Practice {
            add("extra", &play.extra_presses);
        }
        view.lists.push(("facts", facts));

        if outcome.counted {
            self.view_ranks(view);
        }
        if let Some(name) = &outcome.typed_name {
            view.flags.push("asks-name");
            view.value("name", name);
            // On a phone the focus would bring up the keyboard over the result.
            if !self.surroundings.touch {
                view.focus = "[name=name]";
            }
        }
    }

    /// Against the sender of a race, or else against the personal best.
    fn comparison(&self, play: &Play) -> String {
        let game = play.run.game();
        let outcome = play.outcome.as_ref().filter(|outcome| outcome.counted);
        let (key, their_score, their_time) = match (&play.rival, outcome.map(|outcome| &outcome.best)) {
            (Some(rival), _) => ("result.rival", rival.final_score, rival.won_at),
            (None, Some(Some(best))) => ("result.against-best", best.score, Some(best.time_ms)),
            (None, Some(None)) => return self.texts.get("result.first").into(),
            (None, None) => {
                return self.texts.get(if game.is_ranked() { "result.unfinished" } else { "result.unranked" }).into();
            }
        };
        let (less, difference) = match their_time.filter(|_| game.setup.mode.ranks_by_time()) {
            Some(_) if !game.won() => return self.texts.get("result.unfinished").into(),
            Some(time) => (game.now() < time, exact_clock(game.now().abs_diff(time))),
            None => {
                (game.progress().tally.score < their_score, grouped((game.progress().tally.score - their_score).abs()))
            }
        };
        self.texts.fill(key, &[&if less { "−" } else { "+" }, &difference])
    }

    pub(super) fn view_ranks(&self, view: &mut View) {
        let Some((rules_id, mode)) = list_parts(&self.list) else { return };
        let mut choices: Vec<Row> = BUILT_IN.iter().map(|id| Row::new(id, &[&self.rules_title(id)], false)).collect();
        let stored = self.ranks.lists.iter().filter_map(|list| Some((list_parts(&list.id)?.0, list.title.as_str())));
        for (id, title) in stored.chain([(self.game().rules().id.as_str(), self.game().rules().name.as_str())]) {
            if choices.iter().all(|choice| choice.key != id) {
                choices.push(Row::new(&id, &[&title], false));
            }
        }
        view.lists.push(("list-rules", choices));
        view.value("listRules", &rules_id);
        view.value("listMode", &mode.name());

        let mut rows = Vec::new();
        for (place, entry) in (1..).zip(self.ranks.entries(&self.list)) {
            let name = if entry.name.is_empty() { self.texts.get("ranks.nameless") } else { &entry.name };
            let figure = if mode.ranks_by_time() { exact_clock(entry.time_ms) } else { grouped(entry.score) };
            let is_new = self.play().is_some_and(|play| play.id == entry.id);
            let day = self.store.device.day(entry.date);
            rows.push(Row::new(&entry.id, &[&place, &name, &figure, &entry.lines, &entry.level, &day], is_new));
        }
        view.flags.push("rank-list");
        view.text("ranked-by", &self.texts.get(if mode.ranks_by_time() { "fact.time" } else { "fact.score" }));
        view.flag("empty", rows.is_empty());
        view.flag("asks-to-clear", self.asks_to_clear);
        view.lists.push(("ranks", rows));
        if self.asks_to_clear {
            view.focus = ".confirm button";
        }
    }
}

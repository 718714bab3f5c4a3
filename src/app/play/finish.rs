//! The end of a game: its rank, its replay, and the player's name.

use super::{Pilot, Play};
use crate::app::ranks::{Entry, list_id};
use crate::app::store::VERSION;
use crate::app::{App, Effect, Instant, Panel, Stage, name};
use crate::engine::input::Input;
use crate::engine::setup::Mode;
use crate::named::Named;

pub struct Outcome {
    pub at: Instant,
    /// It counted for the rank list, whether or not it made the top ten.
    pub counted: bool,
    /// The best before this game.
    pub best: Option<Entry>,
    pub asks_name: bool,
    /// The result has been on show once, so it need not wait for "Game Over!" again.
    pub seen: bool,
}

impl App {
    pub(super) fn finish(&mut self) {
        let Stage::Play(mut play) = std::mem::replace(&mut self.stage, Stage::Start) else { return };
        play.stopwatch.stop();
        play.settle_score();
        play.script.clear();
        if play.pilot == Pilot::Demo {
            return self.start_demo();
        }
        play.outcome = Some(self.record(&play));
        let game = play.run.game();
        self.list = list_id(game.rules(), game.setup.mode);
        // A puzzle and a top-out in practice keep the board in view, with undo at hand.
        let stays = game.setup.goal.is_some() || game.setup.mode == Mode::Practice && game.can_undo();
        let solved = game.won() && play.pilot == Pilot::Player;
        (self.stage, self.panel, self.asks_to_clear) = (Stage::Play(play), (!stays).then_some(Panel::Result), false);
        if solved
            && let Some(id) = self.lobby.puzzle.as_ref().and_then(|(index, _)| self.puzzles[*index].get("id").text())
        {
            self.set(&format!("solved.{id}"), "yes".into());
        }
        self.effects.push(Effect::Emit("chagok-over", self.state()));
    }

    /// Clears the board for something else. A game in progress counts as given up.
    pub(in crate::app) fn retire(&mut self) {
        let on_the_board = match std::mem::replace(&mut self.stage, Stage::Start) {
            Stage::Play(play) => Some(play),
            _ => None,
        };
        self.coach.stop();
        if let Some(mut play) =
            on_the_board.or(self.parked.take()).filter(|play| play.pilot == Pilot::Player && !play.is_over())
        {
            play.run.input(Input::GiveUp);
            // Restarting before anything was achieved is not a result.
            if play.run.game().progress().tally.score > 0 {
                self.record(&play);
            } else {
                self.effects.push(Effect::DiscardSavedGame);
            }
        }
    }

    /// Stores the result at once, under the last name, so that leaving now loses nothing.
    fn record(&mut self, play: &Play) -> Outcome {
        let game = play.run.game();
        let (tally, mode, date) = (game.progress().tally, game.setup.mode, self.store.device.date());
        let (list, counted) = (list_id(game.rules(), mode), game.is_ranked() && (game.won() || !mode.ranks_by_time()));
        self.ranks.sync(&mut self.store);
        let best = self.ranks.entries(&list).first().cloned();
        let is_new = counted && !self.ranks.has_game(&play.id);
        if is_new {
            self.ranks.list_mut(&list, &game.rules().name).add(Entry {
                id: play.id.clone(),
                name: name::clean(self.settings.text("name")),
                edits: 0,
                score: tally.score,
                lines: tally.lines,
                level: tally.level,
                time_ms: game.now(),
                date,
            });
            self.store_ranks();
        }
        // Another tab may have finished a copy of this game, and the replay must be the one that ranked.
        if play.save_slot.is_some() && (is_new || !self.ranks.has_game(&play.id)) {
            let record = object! {
                "version": VERSION, "id": play.id.as_str(), "date": date, "rules": game.rules().name.as_str(),
                "mode": mode.name(), "lines": tally.lines, "timeMs": game.now(), "code": play.run.code(),
            };
            self.effects.push(Effect::StoreReplays(vec![record]));
        }
        self.effects.push(Effect::DiscardSavedGame);
        Outcome { at: self.now, counted, best, seen: false, asks_name: is_new && self.ranks.has_game(&play.id) }
    }

    pub(in crate::app) fn rename(&mut self, typed: &str) {
        let Some(play) = self.play().filter(|play| play.outcome.is_some()) else { return };
        let (id, name) = (play.id.clone(), name::clean(typed));
        let mut entries = self.ranks.lists.iter_mut().flat_map(|list| &mut list.entries);
        if let Some(entry) = entries.find(|entry| entry.id == id && entry.name != name) {
            (entry.name, entry.edits) = (name.clone(), entry.edits.saturating_add(1));
            self.store_ranks();
        }
        self.set("name", name.into());
    }

    pub(in crate::app) fn store_ranks(&mut self) {
        self.ranks.sync(&mut self.store);
        self.effects.push(Effect::MirrorRanks);
    }
}

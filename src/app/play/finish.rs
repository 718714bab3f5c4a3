//! The end of a game: its rank, its replay, and the player's name.

use super::{Pilot, Play, is_long};
use crate::app::ranks::{Entry, list_id};
use crate::app::store::VERSION;
use crate::app::{App, Effect, Instant, Panel, Stage, name};
use crate::engine::input::{Ending, Input};
use crate::named::Named;

#[derive(Default)]
pub struct Outcome {
    /// When the game ended, or the last of the taps that have kept coming since.
    pub at: Instant,
    pub late_taps: u32,
    /// It counted for the rank list, whether or not it made the top ten.
    pub counted: bool,
    /// The best before this game.
    pub best: Option<Entry>,
    /// What stands in the Name field, while there is one.
    pub typed_name: Option<String>,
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
        let stays = game.setup.goal.is_some() || play.can_go_on();
        let solved = play.puzzle.clone().filter(|_| game.won() && play.pilot == Pilot::Player);
        self.effects.push(if play.can_go_on() { Effect::SaveGame } else { Effect::DiscardSavedGame });
        (self.stage, self.panel, self.asks_to_clear) = (Stage::Play(play), (!stays).then_some(Panel::Result), false);
        if let Some(id) = solved {
            self.mark_solved(&id);
        }
        self.emit("chagok-over");
    }

    /// Clears the board for something else. A game in progress counts as given up.
    pub(in crate::app) fn retire(&mut self) {
        let Some(mut play) = self.clear_the_board().filter(|play| play.can_go_on()) else { return };
        // Restarting before anything was achieved is not a result.
        if !play.is_over() && play.run.game().progress().tally.score > 0 {
            play.run.input(Input::GiveUp);
            self.record(&play);
        }
        self.effects.push(Effect::DiscardSavedGame);
    }

    /// Clears the board for a race or a puzzle, whose choosing is no decision to end the game in progress.
    pub(in crate::app) fn shelve(&mut self) {
        let is_worth_keeping = |play: &Play| play.puzzle.is_none() && play.run.game().progress().tally.blocks > 0;
        if let Some(game) = self.saved_game().filter(|_| self.game_to_save().is_some_and(is_worth_keeping)) {
            self.clear_the_board();
            self.effects.extend([Effect::ShelveGame(game), Effect::Callout(self.texts.get("notice.shelved").into())]);
        }
    }

    fn clear_the_board(&mut self) -> Option<Box<Play>> {
        self.coach.stop();
        match std::mem::replace(&mut self.stage, Stage::Start) {
            Stage::Play(play) => Some(play),
            _ => self.parked.take(),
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
        let listed = self.ranks.has_game(&play.id);
        // False starts and failed tries at a puzzle would crowd out the replays that matter.
        let is_a_try = if game.setup.goal.is_some() {
            !game.won()
        } else {
            game.ending() == Some(Ending::GaveUp) && !is_long(game)
        };
        // If another tab has ranked a copy of this game, the replay must stay that one's.
        if play.save_slot.is_some() && if listed { is_new } else { !is_a_try } {
            let record = object! {
                "version": VERSION, "id": play.id.as_str(), "date": date, "rules": game.rules().name.as_str(),
                "mode": mode.name(), "puzzle": game.setup.goal.is_some(), "score": tally.score,
                "lines": tally.lines, "timeMs": game.now(), "code": play.run.code(),
            };
            self.effects.push(Effect::StoreReplays(vec![record]));
        }
        let typed_name = (is_new && listed).then(|| self.settings.text("name").into());
        Outcome { at: self.now, counted, best, typed_name, ..Outcome::default() }
    }

    pub(in crate::app) fn rename(&mut self, typed: &str) {
        let Some(play) = self.play_mut() else { return };
        let Some(Outcome { typed_name: Some(field), .. }) = &mut play.outcome else { return };
        *field = typed.into();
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

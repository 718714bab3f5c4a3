//! What is kept of a player: settings, ranks, games in progress and replays.

pub mod backup;
pub mod format;
pub mod name;
pub mod ranks;
pub mod rule_files;
pub mod saved;
pub mod saves;
pub mod settings;
pub mod shelf;
mod store;

use super::archive::{self, Errand, Failure, Job, Offer, Records};
use super::attributes::number;
use super::daily;
use super::effect::{Delivery, Effect};
use super::world::World;
use crate::engine::game::Game;
use crate::engine::input::Ending;
use crate::engine::replay::Run;
use crate::json::Value;
use ranks::{Entry, Point, Ranks, list_id};
use saves::Saves;
use settings::Settings;
use shelf::{ReplayRecord, Shelf};

pub struct Profile {
    pub settings: Settings,
    pub ranks: Ranks,
    pub saves: Saves,
    pub shelf: Shelf,
}

/// What the archive's answer means for the screen.
pub enum News {
    /// The saved games are known, as far as they can be.
    Games,
    /// The last game of this offer was read afresh.
    Game(Offer),
    Replays(Vec<ReplayRecord>),
    /// The code to watch.
    Replay(String),
    /// The code of the best game in the list that is being played.
    Best(String),
}

/// What became of a finished game.
#[derive(Default)]
pub struct Standing {
    /// It counted for the rank list, whether or not it made the top ten.
    pub counted: bool,
    /// The best before this game.
    pub best: Option<Entry>,
}

/// Long enough that throwing it away should take a decision.
pub fn is_long(game: &Game) -> bool {
    game.now() >= 30_000 || game.progress().tally.blocks >= 50
}

fn opening(patient: bool) -> Job {
    let reads = [ranks::MIRROR, settings::MIRROR, saves::PREFIX].map(String::from).into();
    Job { errand: Errand::Open { patient }, reads, lists: Some(shelf::PREFIX), writes: Vec::new() }
}

impl Profile {
    pub fn load(world: &mut World) -> Self {
        let mut ranks = Ranks::default();
        ranks.sync(world);
        world.run(opening(false));
        Self { settings: Settings::load(world), ranks, saves: Saves::default(), shelf: Shelf::default() }
    }

    /// Stores a result at once, under the last name, so that leaving now loses nothing.
    pub fn record(&mut self, id: &str, run: &Run, keeps_replay: bool, is_race: bool, world: &mut World) -> Standing {
        let game = run.game();
        let (tally, mode) = (game.progress().tally, game.setup.mode);
        let (list, counted) = (list_id(game.rules(), mode), game.is_ranked() && (game.won() || !mode.ranks_by_time()));
        self.ranks.sync(world);
        let (best, date) = (self.best(game, world).cloned(), world.device.date());
        let is_new = counted && !self.ranks.has_game(id);
        if is_new {
            let (name, day) =
                (name::clean(self.settings.name().unwrap_or_default()), daily::day_of(&game.setup, world));
            let (score, lines, level) = (tally.score, tally.lines, tally.level);
            let entry = Entry { id: id.into(), name, edits: 0, score, lines, level, time_ms: game.now(), date, day };
            let list = self.ranks.list_mut(&list, &game.rules().name);
            list.note(Point { id: id.into(), date, figure: entry.figure(mode) });
            list.add(entry);
            self.ranks.store(world);
        }
        // False starts and failed tries at a puzzle would crowd out the replays that matter.
        let is_a_try = if game.setup.objective.is_some() {
            !game.won()
        } else {
            game.ending() == Some(Ending::GaveUp) && !is_long(game)
        };
        // If another tab has ranked a copy of this game, the replay must stay that one's.
        if keeps_replay && if self.ranks.has_game(id) { is_new } else { !is_a_try } {
            self.shelf.store(id, run, is_race, &self.ranks, world);
        }
        Standing { counted, best }
    }

    /// In the list that this game is for.
    pub fn best(&self, game: &Game, world: &World) -> Option<&Entry> {
        self.ranks.entries(&list_id(game.rules(), game.setup.mode), daily::day_of(&game.setup, world)).first().copied()
    }

    pub fn wins_against(&self, rival: u32) -> u32 {
        self.settings.named(&format!("wins.{rival}")).and_then(number).unwrap_or(0)
    }

    pub fn note_win(&mut self, rival: u32, world: &mut World) {
        // Another tab may have won meanwhile.
        self.settings.change(&Value::EMPTY_MAP, world);
        self.settings.set_named(
            &format!("wins.{rival}"),
            self.wins_against(rival).saturating_add(1).to_string().into(),
            world,
        );
    }

    pub fn rename(&mut self, id: &str, name: &str, world: &mut World) {
        if let Some(entry) = self.ranks.entry_mut(id).filter(|entry| entry.name != name) {
            (entry.name, entry.edits) = (name.into(), entry.edits.saturating_add(1));
            self.ranks.store(world);
        }
    }

    pub fn archived(&mut self, job: Job, outcome: Result<Records, Failure>, world: &mut World) -> Option<News> {
        let (failure, prefix) = (outcome.as_ref().err().copied(), job.reads.first().cloned().unwrap_or_default());
        let records = outcome.unwrap_or_default();
        let answer = failure.is_none().then_some(&records);
        match job.errand {
            Errand::Open { patient } => {
                self.ranks.take_in_mirror(archive::find(&records, ranks::MIRROR), world);
                self.settings.take_in_mirror(archive::find(&records, settings::MIRROR), world);
                self.shelf.note_keys(&records);
                self.saves.take_in(saves::PREFIX, answer, world);
                if failure.is_some() && !patient {
                    world.run(opening(true));
                }
                return Some(News::Games).filter(|_| failure.is_none() || !patient);
            }
            Errand::MirrorRanks => self.ranks.take_in_mirror(archive::find(&records, ranks::MIRROR), world),
            Errand::MirrorSettings | Errand::DiscardGame => {}
            Errand::SaveGame => self.saves.saved(&job, failure.is_none(), world),
            Errand::ListGames => {
                self.saves.take_in(&prefix, answer, world);
                return Some(News::Games);
            }
            Errand::FetchGame(offer) => {
                self.saves.take_in(&prefix, answer, world);
                return Some(News::Game(offer));
            }
            Errand::StoreReplay | Errand::SwapReplays => self.shelf.written(job, failure, &self.ranks, world),
            Errand::Import(entries) => {
                let added = job.writes.iter().filter(|(key, _)| records.iter().all(|(known, _)| known != key)).count();
                self.shelf.written(job, failure, &self.ranks, world);
                let notice = sentence!("notice.imported", entries, added);
                world.notify(if failure.is_some() { notice.because(sentence!("notice.storage")) } else { notice });
            }
            Errand::Export => {
                self.ranks.sync(world);
                let replays = self.shelf.complete(&prefix, records);
                // Half, so that it still opens when an editor has saved it as UTF-16.
                let (text, left_out) = backup::export(&self.ranks, &self.settings, replays, backup::MAX_BYTES / 2 - 1);
                world.cause(Effect::Deliver(Delivery::File(backup::FILE_NAME), text));
                if left_out > 0 {
                    world.notify(sentence!("notice.left-out", left_out));
                }
            }
            Errand::ListReplays | Errand::WatchReplay | Errand::FetchBest => {
                let records = self.shelf.complete(&prefix, records);
                let mut replays: Vec<_> = records.iter().filter_map(|(_, record)| ReplayRecord::read(record)).collect();
                match job.errand {
                    Errand::ListReplays => return Some(News::Replays(replays)),
                    Errand::FetchBest => return replays.pop().map(|replay| News::Best(replay.code)),
                    _ if replays.is_empty() => world.notify(sentence!("notice.no-replay")),
                    _ => return replays.pop().map(|replay| News::Replay(replay.code)),
                }
            }
        }
        None
    }
}

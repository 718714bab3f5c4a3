//! Decides what is stored of a game: while it is played, when it ends, and when it leaves the board unfinished.

use super::chase::Chase;
use super::live::Play;
use super::outcome::Uncounted;
use super::outcome::why_uncounted;
use super::phase::Standing;
use crate::app::go::Leaving;
use crate::app::host::context::Context;
use crate::app::host::device::Device;
use crate::app::lobby::daily;
use crate::app::storage::days;
use crate::app::storage::kept_game::KeptGame;
use crate::app::storage::profile::Profile;
use crate::app::storage::rank_list::{ListId, RankEntry};
use crate::app::storage::ranks::Ranks;
use crate::app::storage::replay_record::ReplayRecord;
use crate::app::storage::request::{Purpose, StorageRequest};
use crate::app::storage::saves::Saves;
use crate::app::storage::setting::Switch;
use crate::app::storage::{achievements, replays};
use crate::engine::game::Game;
use crate::engine::input::Ending;
use crate::engine::rounds::ROUNDS_TO_WIN;

/// Returns the best in the list that this game is for.
pub fn best_for<'a>(game: &Game, ranks: &'a Ranks, device: &dyn Device) -> Option<&'a RankEntry> {
    ranks.top(&ListId::of(game), daily::day_of(&game.setup, device)).first()
}

/// Lets a ranked game know the best that it is up against. Against the clock, that takes the best game's replay.
pub fn start_chase(play: &mut Play, ranks: &Ranks, cx: &mut Context) {
    let game = play.game();
    if game.is_ranked()
        && let Some(best) = best_for(game, ranks, &*cx.device)
    {
        if game.setup.mode.ranks_by_time() {
            cx.outbox.ask_storage(StorageRequest::new(Purpose::FetchBest).reading(&replays::key_of(&best.id)));
        } else {
            play.start_chase(Chase::of_score(best.score, game));
        }
    }
}

pub fn save_if_due(play: &mut Play, saves: &Saves, cx: &mut Context) {
    if play.take_due_save()
        && play.can_go_on()
        && let Some(key) = &play.filing().key
    {
        saves.save(key, play.saved(cx.device.date()), &mut cx.outbox);
    }
}

pub fn note_help(play: &Play, profile: &mut Profile, cx: &mut Context) {
    let is_helping = play.hinted_block().is_some() || play.is_thinking() || !play.is_players();
    if let Some(id) = play.origin().puzzle_id().filter(|_| is_helping) {
        achievements::note_help(id, &mut profile.settings, &mut cx.outbox);
    }
}

/// Stores all that comes of a game which has just ended.
pub fn conclude(play: &mut Play, profile: &mut Profile, cx: &mut Context) {
    let standing = record_result(play, profile, cx);
    play.conclude(standing, cx);

    // A puzzle that is undone after its end is saved again, under a key that has not been discarded.
    if !play.can_go_on()
        && let Some(key) = &play.filing().key
    {
        profile.saves.discard(key, &mut cx.outbox);
        play.file_under(profile.saves.new_key(&play.filing().slot));
    }
    let game = play.game();
    if game.won()
        && play.is_players()
        && let Some(id) = play.origin().puzzle_id()
    {
        achievements::mark_solved(id, &mut profile.settings, &mut cx.outbox);
    }
    if game.rounds().won == ROUNDS_TO_WIN && game.setup.friend.is_none() && why_uncounted(play).is_none() {
        achievements::note_win(game.setup.rival, &play.filing().id, &mut profile.settings, &mut cx.outbox);
    }
}

/// A game in progress is kept or, if the player has decided to end it, counts as given up.
pub fn put_away(mut play: Play, leaving: Leaving, profile: &mut Profile, cx: &mut Context) {
    let tally = play.game().progress().tally;
    let filing = play.filing().clone();
    let is_exercise = play.origin().puzzle_id().is_some() || play.origin().is_of_habits();
    if leaving == Leaving::Aside && !is_exercise && !play.is_by_link() && tally.blocks > 0 {
        play.release_keys();
        let kept = KeptGame::new(&filing, play.saved(cx.device.date()));
        let key = kept.key.clone();
        profile.saves.keep(kept, &mut cx.outbox);
        profile.saves.say_where_kept(&key, &mut cx.outbox);
        return;
    }
    // Restarting before anything was achieved is not a result.
    if !play.is_over() && (tally.score > 0 || play.is_long()) {
        play.abandon();
        record_result(&play, profile, cx);
    }
    profile.saves.discard(filing.key.as_ref().unwrap_or(&filing.id), &mut cx.outbox);
}

/// Stores a result at once, under the last name, so that leaving now loses nothing.
fn record_result(play: &Play, profile: &mut Profile, cx: &mut Context) -> Standing {
    let game = play.game();
    let id = &play.filing().id;
    let date = cx.device.date();
    profile.ranks.sync(&mut cx.outbox);
    let standing = Standing {
        counted: game.setup.mode.has_rank_list() && why_uncounted(play).is_none(),
        best_before: best_for(game, profile.ranks.get(), &*cx.device).cloned(),
    };
    // If another tab has ranked a copy of this game, the rank and the replay must stay that one's.
    if profile.ranks.get().has_game(id) {
        return standing;
    }
    record_day(play, standing.counted, profile, cx);
    if standing.counted {
        let name = profile.settings.player_name().unwrap_or_default();
        let entry = RankEntry::new(id, game, name, date, daily::day_of(&game.setup, &*cx.device));
        profile.ranks.add(&ListId::of(game), ListId::name_for(&game.setup), entry, &mut cx.outbox);
    }
    store_replay(play, profile, cx);
    standing
}

pub fn store_replay(play: &Play, profile: &Profile, cx: &mut Context) {
    let id = &play.filing().id;
    // A contest's result can be copied later only from its replay.
    let keeps_replays = play.filing().key.is_some() || play.game().setup.contest.is_some() || play.is_by_link();
    if keeps_replays && (profile.ranks.get().has_game(id) || !was_only_a_try(play)) {
        let record = ReplayRecord::new(id, play.run(), play.origin().ghost().is_some(), cx.device.date());
        profile.replays.store(record, profile.ranks.get(), &mut cx.outbox);
    }
}

/// A Daily that does not rank may still count for the streak, or make a patch of the month's quilt.
fn record_day(play: &Play, is_ranked: bool, profile: &mut Profile, cx: &mut Context) {
    let game = play.game();
    let Some(day) = daily::day_of_blocks(&game.setup, &*cx.device).filter(|_| !game.is_assisted()) else { return };
    let reason = why_uncounted(play);
    let is_spoken = reason == Some(Uncounted::NoGravity) && profile.settings.is_on(Switch::Spoken);
    if is_ranked || is_spoken {
        days::note_visit(profile, &*cx.device, &mut cx.outbox);
    }
    if is_spoken {
        days::note_spoken(day, &mut profile.settings, &mut cx.outbox);
    }
    if (is_spoken || reason == Some(Uncounted::EarlierDay)) && game.rules().id == daily::RULES {
        days::note_unranked(day, &play.filing().id, game.progress().tally.score, &mut profile.settings, &mut cx.outbox);
    }
}

/// False starts and failed tries at a puzzle would crowd out the replays that matter.
fn was_only_a_try(play: &Play) -> bool {
    let game = play.game();
    if game.setup.objective.is_some() { !game.won() } else { game.ending() == Some(Ending::GaveUp) && !play.is_long() }
}

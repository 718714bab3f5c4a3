//! Decides what is stored of a game: while it is played, when it ends, and when it leaves the board unfinished.

use super::chase::Chase;
use super::live::Play;
use super::origin::Origin;
use super::outcome::why_uncounted;
use super::phase::Standing;
use crate::app::go::Leaving;
use crate::app::host::context::Context;
use crate::app::host::outbox::{Outbox, Topic};
use crate::app::lobby::daily;
use chagok_base::calendar;
use chagok_base::device::Device;
use chagok_engine::game::Game;
use chagok_engine::input::Ending;
use chagok_engine::rounds::ROUNDS_TO_WIN;
use chagok_profile::days;
use chagok_profile::kept_game::{Filing, KeptGame};
use chagok_profile::profile::Profile;
use chagok_profile::progress::{DayBest, EndedGame};
use chagok_profile::rank_list::{ListId, RankEntry};
use chagok_profile::ranks::Ranks;
use chagok_profile::replay_record::ReplayRecord;
use chagok_profile::request::ReplayUse;
use chagok_profile::saves::Saves;
use chagok_profile::setting::Switch;

/// Returns the best in the list that this game is for.
pub fn best_for<'a>(game: &Game, ranks: &'a Ranks, device: &dyn Device) -> Option<&'a RankEntry> {
    ranks.top(&ListId::of(game), daily::day_of(&game.setup, device)).first()
}

/// Lets a ranked game know the best that it is up against. Against the clock, that takes the best game's replay.
pub fn start_chase(play: &mut Play, profile: &Profile, device: &dyn Device) {
    let game = play.game();
    if game.is_ranked()
        && let Some(best) = best_for(game, profile.ranks.get(), device)
    {
        if game.setup.mode.ranks_by_time() {
            profile.replays.fetch(std::slice::from_ref(&best.id), ReplayUse::Chase);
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
        saves.save(key, play.saved(cx.device.date()));
    }
}

pub fn note_help(play: &Play, profile: &mut Profile) {
    let is_helping = play.hinted_block().is_some() || play.is_thinking() || !play.is_players();
    if let Some(id) = play.origin().puzzle_id().filter(|id| is_helping && !profile.progress.get().has_unspent_help(id))
    {
        profile.progress.change(|progress| progress.note_help(id));
    }
}

/// Stores all that comes of a game which has just ended.
pub fn conclude(play: &mut Play, profile: &mut Profile, cx: &mut Context) {
    let standing = record_result(play, profile, &*cx.device);
    play.conclude(standing, cx);

    let game = play.game();
    if game.won()
        && play.is_players()
        && let Some(id) = play.origin().puzzle_id()
    {
        profile.progress.change(|progress| progress.note_solve(id));
    }
    if game.rounds().won == ROUNDS_TO_WIN && game.setup.friend.is_none() && why_uncounted(play).is_none() {
        profile.progress.change(|progress| progress.note_win(game.setup.rival, &play.filing().id));
    }
    // A puzzle that is undone after its end is saved again, under a key that has not been discarded.
    if !play.can_go_on() && play.filing().key.is_some() {
        discard_save(play, profile, &*cx.device);
        play.file_under(profile.saves.new_key(&play.filing().slot));
    }
}

/// A game in progress is kept or, if the player has decided to end it, counts as given up.
pub fn put_away(mut play: Play, leaving: Leaving, profile: &mut Profile, cx: &mut Context) {
    let tally = play.game().progress().tally;
    let is_exercise = play.origin().puzzle_id().is_some() || play.origin().is_of_habits();
    if leaving == Leaving::Aside && !is_exercise && !play.is_by_link() && tally.blocks > 0 {
        play.release_keys();
        let kept = KeptGame::new(play.filing(), play.saved(cx.device.date()));
        let key = kept.key.clone();
        profile.saves.keep(kept);
        say_where_kept(&key, &profile.saves, &mut cx.outbox);
        return;
    }
    // Restarting before anything was achieved is not a result.
    if !play.is_over() && (tally.score > 0 || play.is_long()) {
        play.abandon();
        record_result(&play, profile, &*cx.device);
    }
    discard_save(&play, profile, &*cx.device);
}

pub fn say_where_kept(key: &str, saves: &Saves, outbox: &mut Outbox) {
    let notice = if saves.outlasts_page(key) { sentence!("notice.kept") } else { sentence!("notice.kept-for-now") };
    outbox.notify_of(Topic::GameKept, notice);
}

/// Returns the day whose medal this game earns, if it can earn one. The result shows a medal exactly when it is kept.
pub fn medal_day(game: &Game, device: &dyn Device) -> Option<i64> {
    daily::day_of_blocks(&game.setup, device)
        .filter(|_| game.rules().id == chagok_engine::daily::RULES && !game.is_assisted())
}

pub fn store_replay(play: &Play, profile: &mut Profile, device: &dyn Device) {
    let id = &play.filing().id;
    if was_only_a_try(play) && !profile.pins().game_ids().has(id) {
        return;
    }
    let record = || ReplayRecord::new(id, play.run(), play.origin().ghost().is_some(), device.date());
    if play.filing().keeps_replay {
        profile.replays.store(record());
    } else if play.game().setup.contest.is_some() {
        // A contest's result can be copied later only from its replay.
        profile.replays.hold(record());
    }
}

/// A backup may still hold the save, so its end is noted.
fn discard_save(play: &Play, profile: &mut Profile, device: &dyn Device) {
    let (Filing { id, key, .. }, game) = (play.filing(), play.game());
    if key.is_some() {
        let score = game.progress().tally.score;
        let ended = EndedGame { date: device.date(), id: id.clone(), score, time_ms: game.now() };
        profile.progress.change(|progress| progress.note_ended(ended));
    }
    profile.saves.discard(key.as_ref().unwrap_or(id));
}

/// Stores a result at once, under the last name, so that leaving now loses nothing.
fn record_result(play: &Play, profile: &mut Profile, device: &dyn Device) -> Standing {
    let game = play.game();
    // No replay may be pruned for this one before it is known which ones other tabs have pinned.
    profile.sync_fully();
    let standing = Standing {
        counted: game.setup.mode.has_rank_list() && why_uncounted(play).is_none(),
        best_before: best_for(game, profile.ranks.get(), device).cloned(),
    };
    record_day(play, standing.counted, profile, device);
    if standing.counted {
        let name = profile.settings.player_name().unwrap_or_default();
        let entry = RankEntry::new(&play.filing().id, game, name, device.date(), daily::day_of(&game.setup, device));
        let (list, title) = (ListId::of(game), ListId::name_for(&game.setup));
        profile.ranks.change(|ranks| ranks.list_mut(&list, title).add_result(entry, list.mode));
    }
    store_replay(play, profile, device);
    standing
}

/// A Daily that does not rank may still count for the streak, or make a patch of the month's quilt.
fn record_day(play: &Play, is_ranked: bool, profile: &mut Profile, device: &dyn Device) {
    let game = play.game();
    let Some(day) = daily::day_of_blocks(&game.setup, device).filter(|_| !game.is_assisted()) else { return };
    let is_late = match play.origin() {
        Origin::Race(_) => day != calendar::today(device),
        origin => matches!(origin, Origin::Daily { is_late: true }),
    };
    let is_spoken = !is_late && !game.setup.gravity && profile.settings.is_on(Switch::Spoken);
    if is_ranked || is_spoken {
        days::note_visit(profile, device);
    }
    if is_spoken {
        profile.progress.change(|progress| progress.note_spoken(day));
    }
    if !is_ranked && medal_day(game, device).is_some() {
        let best = DayBest { day, score: game.progress().tally.score, id: play.filing().id.clone() };
        profile.progress.change(|progress| progress.note_daily(best));
    }
}

/// False starts and failed tries at a puzzle would crowd out the replays that matter.
fn was_only_a_try(play: &Play) -> bool {
    let game = play.game();
    if game.setup.objective.is_some() { !game.won() } else { game.ending() == Some(Ending::GaveUp) && !play.is_long() }
}

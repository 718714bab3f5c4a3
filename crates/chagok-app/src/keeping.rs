//! Decides what to store about a game: its save during play, its result and replay at the end, and what happens when it
//! leaves the board unfinished.

use crate::go::Leaving;
use crate::live_game::LiveGame;
use crate::lobby::daily;
use crate::page::outbox::{Outbox, Topic};
use chagok_base::calendar;
use chagok_base::device::Device;
use chagok_engine::game::Game;
use chagok_engine::input::{Action, Ending};
use chagok_engine::rounds::ROUNDS_TO_WIN;
use chagok_play::chase::Chase;
use chagok_play::input_device::InputDevice;
use chagok_play::lessons::Lesson;
use chagok_play::origin::Origin;
use chagok_play::outcome::Outcome;
use chagok_play::phase::Conclusion;
use chagok_play::play::Play;
use chagok_profile::days;
use chagok_profile::kept_game::Slot;
use chagok_profile::profile::Profile;
use chagok_profile::progress::{DayBest, EndedGame, Progress};
use chagok_profile::rank_list::{ListId, RankEntry};
use chagok_profile::ranks::Ranks;
use chagok_profile::replay_record::ReplayRecord;
use chagok_profile::replica::Replica;
use chagok_profile::request::ReplayUse;
use chagok_profile::saves::Saves;
use chagok_profile::setting::Switch;

/// Returns the top entry of the rank list that this game belongs to.
pub fn best_for<'a>(game: &Game, ranks: &'a Ranks, device: &dyn Device) -> Option<&'a RankEntry> {
    ranks.top(&ListId::of(game), daily::day_of(&game.setup, device)).first()
}

/// Gives a ranked game the personal best to chase. Modes ranked by time must first fetch that game's replay.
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

pub fn save_if_due(live: &mut LiveGame, saves: &Saves, device: &dyn Device) {
    if live.play.take_due_save()
        && live.play.can_go_on()
        && let Some(key) = &live.slot.key
    {
        saves.save(key, live.to_saved(device.date()));
    }
}

/// Writes the game's journal to localStorage, so that the game survives even if IndexedDB has no time to save it.
pub fn write_journal(live: &LiveGame, saves: &Saves, device: &dyn Device) {
    if let Some(key) = &live.slot.key {
        saves.write_journal(key, &live.to_saved(device.date()));
    }
}

/// Marks as learnt the tutorial lessons that this action demonstrates.
pub fn note_lessons(action: Action, play: &Play, input_device: InputDevice, progress: &mut Replica<Progress>) {
    for lesson in Lesson::shown_by(action, play.game()).filter(|_| !play.has_two_players()) {
        let id = lesson.id(input_device);
        if !progress.get().has_learnt(&id) {
            progress.change(|progress| progress.note_learnt(&id));
        }
    }
}

/// Records that the player has seen a hint or the solution for the current puzzle.
pub fn note_help(play: &Play, profile: &mut Profile) {
    let is_helping = play.outlined_block().is_some() || play.is_thinking() || !play.is_person_driving();
    if let Some(id) = play.origin().puzzle_id().filter(|id| is_helping && !profile.progress.get().has_unspent_help(id))
    {
        profile.progress.change(|progress| progress.note_help(id));
    }
}

/// Records a Daily in the streak from its first block on, since the player may never come back to end it.
pub fn note_streak_day(play: &Play, profile: &mut Profile, device: &dyn Device) {
    let game = play.game();
    let Some(day) = own_day(game, device) else { return };
    if profile.progress.get().is_streak_day(day) {
        return;
    }
    let is_late = match play.origin() {
        Origin::Race(_) => day != calendar::today(device),
        origin => matches!(origin, Origin::Daily { is_late: true }),
    };
    let is_spoken = !is_late && !game.setup.gravity && profile.settings.is_on(Switch::Spoken);
    if is_spoken || play.why_uncounted().is_none() {
        days::add_to_streak(day, profile, device);
    }
}

/// Stores the result, replay and progress of a game that has just ended, and discards its save.
pub fn conclude(live: &mut LiveGame, profile: &mut Profile, device: &dyn Device) {
    let conclusion = record_result(live, profile, device);
    live.play.conclude(conclusion);

    let play = &live.play;
    let game = play.game();
    if game.won()
        && play.is_person_driving()
        && let Some(id) = play.origin().puzzle_id()
    {
        profile.progress.change(|progress| progress.note_solve(id));
    }
    if game.rounds().won == ROUNDS_TO_WIN && game.setup.friend.is_none() && play.why_uncounted().is_none() {
        profile.progress.change(|progress| progress.note_win(game.setup.rival, &live.slot.game_id));
    }
    // Undo can revive a finished puzzle, which then needs a key that has not been discarded.
    if !play.can_go_on() && live.slot.key.is_some() {
        discard_save(live, profile, device);
        live.slot.key = Some(profile.saves.new_key(&live.slot.page_key));
    }
}

/// Gives a new id to a game that undo has brought back, if its old id is known as ended.
pub fn revive(live: &mut LiveGame, profile: &mut Profile) {
    if profile.progress.get().ended_games().iter().any(|ended| ended.id == live.slot.game_id) {
        live.slot.game_id = profile.replays.new_id();
    }
}

/// Saves or abandons a game that leaves the board unfinished. Returns its key if it was saved for later.
///
/// An abandoned game is recorded as given up if it had scored or was long.
pub fn put_away(mut live: LiveGame, leaving: Leaving, profile: &mut Profile, device: &dyn Device) -> Option<String> {
    let play = &mut live.play;
    let tally = play.game().state().tally;
    let is_exercise = play.origin().puzzle_id().is_some() || play.origin().is_finesse_drill();
    if leaving == Leaving::Aside && !is_exercise && !play.is_by_link() && tally.blocks > 0 {
        play.release_keys();
        let kept = live.to_kept(device.date());
        let key = kept.key.clone();
        profile.saves.keep(kept);
        return Some(key);
    }
    // Restarting before anything was achieved is not a result.
    if !play.is_over() && (tally.score > 0 || play.is_long()) {
        play.give_up();
        record_result(&live, profile, device);
    }
    discard_save(&live, profile, device);
    None
}

/// Tells the player whether the game was saved for good, or only until the page closes.
pub fn say_where_kept(key: &str, saves: &Saves, outbox: &mut Outbox) {
    let notice = if saves.outlasts_page(key) { sentence!("notice.kept") } else { sentence!("notice.kept-for-now") };
    outbox.notify_of(Topic::GameKept, notice);
}

/// Returns whether the result may show a medal. Every such game is stored for its day, so a medal that is shown is kept.
pub fn can_earn_medal(game: &Game, device: &dyn Device) -> bool {
    own_day(game, device).is_some() && game.rules().id == chagok_engine::daily::RULES
}

/// Returns the day of a Daily in which the player has placed a block, and has had no help.
fn own_day(game: &Game, device: &dyn Device) -> Option<i64> {
    daily::day_of_blocks(&game.setup, device).filter(|_| !game.is_assisted() && game.state().tally.blocks > 0)
}

/// Stores the game's replay, unless the game was only a brief try that nothing refers to.
pub fn store_replay(live: &LiveGame, profile: &mut Profile, device: &dyn Device) {
    let (play, id) = (&live.play, &live.slot.game_id);
    if was_only_a_try(play) && !profile.pins().game_ids().has(id) {
        return;
    }
    let record = || ReplayRecord::new(id, play.run(), play.origin().ghost().is_some(), device.date());
    if live.slot.keeps_replay {
        profile.replays.store(record());
    } else if play.game().setup.contest.is_some() {
        // Keep it in memory even with saving off: a contest entry can be copied later only from its replay.
        profile.replays.hold(record());
    }
}

/// Deletes the game's save and records that the game ended, so that importing an old backup cannot revive it.
fn discard_save(live: &LiveGame, profile: &mut Profile, device: &dyn Device) {
    let (Slot { game_id: id, key, .. }, game) = (&live.slot, live.play.game());
    if key.is_some() {
        let score = game.state().tally.score;
        let ended = EndedGame { date: device.date(), id: id.clone(), score, time_ms: game.now() };
        profile.progress.change(|progress| progress.note_ended(ended));
    }
    profile.saves.discard(key.as_ref().unwrap_or(id));
}

/// Stores a result at once under the player's last used name, so that closing the page now loses nothing.
fn record_result(live: &LiveGame, profile: &mut Profile, device: &dyn Device) -> Conclusion {
    let (play, game) = (&live.play, live.play.game());
    // Storing this replay may prune others, so first learn which ones other tabs have pinned.
    profile.sync_fully();
    let conclusion = Conclusion {
        counted: game.setup.mode.has_rank_list() && play.why_uncounted().is_none(),
        best_before: best_for(game, profile.ranks.get(), device)
            .map(|best| Outcome::of_result(game.setup.mode, best.score, best.time_ms)),
    };
    // A game that was restored may end without locking another block.
    note_streak_day(play, profile, device);
    if let Some(day) = own_day(game, device).filter(|_| !conclusion.counted) {
        let best = DayBest { day, score: game.state().tally.score, id: live.slot.game_id.clone() };
        profile.progress.change(|progress| progress.note_daily(best, &game.rules().id));
    }
    let is_a_game = play.is_person_driving() && game.setup.objective.is_none() && game.state().tally.blocks > 0;
    let played = is_a_game.then_some((&live.slot.game_id, game.state().tally.lines, game.now()));
    profile.count_game(played, &ListId::of(game), daily::day_of(&game.setup, device));
    if conclusion.counted {
        let name = profile.settings.player_name().unwrap_or_default();
        let entry = RankEntry::new(&live.slot.game_id, game, name, device.date(), daily::day_of(&game.setup, device));
        let (list, title) = (ListId::of(game), ListId::name_for(&game.setup));
        profile.ranks.change(|ranks| ranks.list_mut(&list, title).add_result(entry, list.mode));
    }
    store_replay(live, profile, device);
    conclusion
}

/// Whether the game was a false start or a failed puzzle, whose replay would crowd out those that matter.
fn was_only_a_try(play: &Play) -> bool {
    let game = play.game();
    if game.setup.objective.is_some() { !game.won() } else { game.ending() == Some(Ending::GaveUp) && !play.is_long() }
}

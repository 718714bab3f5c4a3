//! Takes what storage has answered to the screen that is waiting for it.

use super::finder::{Finder, Vacancy};
use crate::app::go::{Go, Leaving};
use crate::app::host::effect::{Delivery, HostRequest, Part};
use crate::app::host::outbox::Topic;
use crate::app::lobby::Lobby;
use crate::app::lobby::starting::Starter;
use crate::app::panels::Panel;
use crate::app::play::Play;
use crate::app::play::chase::Chase;
use crate::app::play::keeping;
use crate::app::play::origin::Origin;
use crate::app::play::stage::Stage;
use chagok_base::sentence::Result;
use chagok_engine::replay::Replay;
use chagok_profile::kept_game::{Filing, KeptGame};
use chagok_profile::profile::{Arrival, Profile};
use chagok_profile::rank_list::ListId;
use chagok_profile::replay_record::ReplayRecord;
use chagok_profile::request::{Intent, Offer, ReplayUse};

/// Returns the way to a replay that has come.
pub fn take(arrival: Arrival, mut starter: Starter, finder: &mut Finder) -> Option<Go> {
    let is_waiting = starter.stage.panel().is_some() || starter.stage.screen().is_start();
    match (arrival, starter.stage.panel_mut()) {
        (Arrival::Merged, _) => return Some(Go::FollowSettings),
        (Arrival::SavedGames, Some(Panel::SavedGames(panel))) if finder.is_done() => panel.refresh(starter.profile),
        (Arrival::SavedGames, _) => {
            // The mirror of the settings has come with them.
            starter.follow_settings();
            finder.search(vacancy(starter.lobby, starter.stage), &starter.profile.saves);
        }
        (Arrival::SavedGame(offer), _) if offer.intent == Intent::Remove => remove(&offer.candidate.key, starter),
        (Arrival::SavedGame(offer), _) => restore(offer, starter, finder),
        (Arrival::Saved(key), _) => {
            if starter.cx.outbox.has_notice_of(Topic::GameKept) && starter.profile.saves.find(&key).is_some() {
                keeping::say_where_kept(&key, &starter.profile.saves, &mut starter.cx.outbox);
            }
        }
        // A tail stands in for the record. No replay is given up for it.
        (Arrival::SaveFailed, _) => starter.stage.write_tail(&starter.profile.saves, starter.cx.device.date()),
        (Arrival::ReplayIds(ids), Some(Panel::Replays(panel))) => panel.list(ids, &starter.profile.replays),
        (Arrival::Replays(ReplayUse::List, records), Some(Panel::Replays(panel))) => panel.show(records),
        (Arrival::Replays(ReplayUse::List, records), Some(Panel::Daily(panel))) => panel.take_in(records),
        (Arrival::Export(replays), _) => export(replays, starter),
        (Arrival::Replays(ReplayUse::Chase, records), _) => chase(records.first()?, starter),
        (Arrival::Replays(wanted_for @ (ReplayUse::Watch | ReplayUse::Share), records), _) if is_waiting => {
            let opened = open(records.first(), wanted_for, starter.profile);
            return opened.map_err(|cause| starter.cx.outbox.notify(cause)).ok();
        }
        // The player has closed the list meanwhile.
        (Arrival::ReplayIds(_) | Arrival::Replays(..), _) => {}
    }
    None
}

pub fn vacancy<'a>(lobby: &'a Lobby, stage: &Stage) -> Vacancy<'a> {
    Vacancy { slot: lobby.slot(), is_open: lobby.attributes().saves && stage.screen().has_room_for_saved_game() }
}

fn open(record: Option<&ReplayRecord>, wanted_for: ReplayUse, profile: &Profile) -> Result<Go> {
    let record = record.ok_or_else(|| sentence!("notice.no-replay"))?;
    let replay = Replay::from_code(&record.code)?;
    if wanted_for == ReplayUse::Share {
        return Ok(Go::ShareOwn(replay));
    }
    let name = replay.player_name().unwrap_or(profile.name_of(&record.id)).to_string();
    Ok(Go::Watch(replay.by(&name)))
}

fn export(replays: Vec<ReplayRecord>, Starter { stage, profile, cx, .. }: Starter) {
    let as_kept = |play: &Play| KeptGame::new(play.filing(), play.saved(cx.device.date()));
    let text = profile.backup(stage.screen().in_progress().map(as_kept), replays);
    if let Some(Panel::Backup(panel)) = stage.panel_mut() {
        panel.offer_text(text.clone());
    }
    cx.outbox.ask(HostRequest::Deliver(Delivery::BackupFile, text));
}

/// The game's lock is in hand, so no other tab is playing it.
fn remove(key: &str, Starter { stage, profile, cx, .. }: Starter) {
    cx.outbox.offer_undo(sentence!("notice.game-removed"), profile.saves.erase(key));
    profile.saves.give_back_other_locks();
    if let Some(Panel::SavedGames(panel)) = stage.panel_mut() {
        panel.refresh(profile);
    }
}

fn chase(best: &ReplayRecord, Starter { stage, profile, cx, .. }: Starter) {
    let Ok(best) = Replay::from_code(&best.code) else { return };
    let list = ListId::of_setup(best.setup());
    stage.change_play(profile, cx, |play, _| {
        // Another game may have begun meanwhile.
        if ListId::of(play.game()) == list {
            play.start_chase(Chase::of_rows(best));
        }
    });
}

/// Puts the offer's candidate on the board, paused.
fn restore(offer: Offer, mut starter: Starter, finder: &mut Finder) {
    let Some(play) = revive(&offer, &mut starter) else {
        finder.pass_over(offer, vacancy(starter.lobby, starter.stage), &starter.profile.saves, &mut starter.cx.outbox);
        return;
    };
    let Starter { lobby, stage, profile, cx } = starter;
    profile.saves.forget(&offer.candidate.key);
    match *play.origin() {
        Origin::Lobby { fumen_page } => lobby.return_to_page(fumen_page),
        Origin::Puzzle(_) => cx.outbox.ask(HostRequest::Load(Part::Puzzles)),
        Origin::Daily { .. } | Origin::Branch(_) | Origin::Habits(_) | Origin::Race(_) => {}
    }
    if matches!(offer.intent, Intent::Restore(_)) {
        finder.finish();
    } else {
        stage.leave(Leaving::Aside, profile, cx);
    }
    stage.put_saved_game(play, profile, cx);
}

/// Returns `None` if the game is no longer wanted, cannot be read, or has ended.
fn revive(offer: &Offer, Starter { lobby, stage, profile, .. }: &mut Starter) -> Option<Play> {
    // Neither the player nor the page need have waited for storage.
    let is_wanted = match &offer.intent {
        Intent::Restore(slot) => slot == lobby.slot() && stage.screen().has_room_for_saved_game(),
        Intent::Resume | Intent::Remove => matches!(stage.panel(), Some(Panel::SavedGames(_))),
    };
    if !is_wanted {
        return None;
    }
    let key = &offer.candidate.key;
    let kept = profile.saves.find(key)?;
    let filing = Filing {
        id: kept.game.id.clone(),
        key: kept.is_stored().then(|| key.clone()),
        slot: lobby.slot().into(),
        keeps_replay: kept.is_stored(),
    };
    let play = Play::restore(&kept.game, filing)?;

    // A page that closed as its game ended may not have got to remove the record.
    if !play.can_go_on() || profile.is_outdated(&kept.game) {
        profile.saves.discard(key);
        return None;
    }
    Some(play)
}

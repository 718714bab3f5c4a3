//! Takes what storage has answered to the screen that is waiting for it.

use super::finder::{Finder, Vacancy};
use super::kept_game::{Filing, KeptGame};
use super::profile::Arrival;
use super::rank_list::ListId;
use super::replay_record::ReplayRecord;
use super::request::Offer;
use crate::app::go::{Go, Leaving};
use crate::app::host::effect::{HostRequest, Part};
use crate::app::lobby::Lobby;
use crate::app::lobby::starting::Starter;
use crate::app::panels::Panel;
use crate::app::play::Play;
use crate::app::play::chase::Chase;
use crate::app::play::origin::Origin;
use crate::app::play::stage::Stage;
use crate::engine::replay::Replay;

/// Returns the way to a replay that has come.
pub fn take(arrival: Arrival, mut starter: Starter, finder: &mut Finder) -> Option<Go> {
    let is_waiting = starter.stage.panel().is_some() || starter.stage.screen().is_start();
    match (arrival, starter.stage.panel_mut()) {
        (Arrival::SavedGames, Some(Panel::SavedGames(panel))) if finder.is_done() => panel.refresh(starter.profile),
        (Arrival::SavedGames, _) => {
            // The mirror of the settings has come with them.
            starter.follow_settings();
            finder.search(vacancy(starter.lobby, starter.stage), &starter.profile.saves, &mut starter.cx.outbox);
        }
        (Arrival::SavedGame(offer), _) => restore(offer, starter, finder),
        // A tail stands in for the record. No replay is given up for it.
        (Arrival::SaveFailed, _) => {
            starter.stage.write_tail(&starter.profile.saves, starter.cx.device.date());
            starter.cx.outbox.warn_once(sentence!("notice.storage"));
        }
        (Arrival::ReplayIds(ids), Some(Panel::Replays(panel))) => panel.list(ids, &mut starter.cx.outbox),
        (Arrival::Replays(records), Some(Panel::Replays(panel))) => panel.show(records),
        (Arrival::Replays(records), Some(Panel::Daily(panel))) => panel.take_in(records),
        (Arrival::Export(replays), _) => {
            let as_kept = |play: &Play| KeptGame::new(play.filing(), play.saved(starter.cx.device.date()));
            let on_board = starter.stage.screen().in_progress().map(as_kept);
            starter.profile.export(on_board, replays, &mut starter.cx.outbox);
        }
        (Arrival::ReplayToWatch(record), _) if is_waiting => match Replay::from_code(&record.code) {
            Ok(replay) => {
                let name = replay.player_name().unwrap_or(starter.profile.name_of(&record.id)).to_string();
                return Some(Go::Watch(replay.by(&name)));
            }
            Err(cause) => starter.cx.outbox.notify(cause),
        },
        (Arrival::ReplayToShare(record), _) => return Replay::from_code(&record.code).ok().map(Go::ShareOwn),
        (Arrival::BestReplay(record), _) => chase(&record, starter),
        // The player has closed the list meanwhile.
        (Arrival::ReplayIds(_) | Arrival::Replays(_) | Arrival::ReplayToWatch(_), _) => {}
    }
    None
}

pub fn vacancy<'a>(lobby: &'a Lobby, stage: &Stage) -> Vacancy<'a> {
    Vacancy { slot: lobby.slot(), is_open: lobby.attributes().saves && stage.screen().has_room_for_saved_game() }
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
    if offer.slot.is_some() {
        finder.finish();
    } else {
        stage.leave(Leaving::Aside, profile, cx);
    }
    stage.put_saved_game(play, profile, cx);
}

/// Returns `None` if the game is no longer wanted, cannot be read, or has ended.
fn revive(offer: &Offer, Starter { lobby, stage, profile, cx }: &mut Starter) -> Option<Play> {
    // Neither the player nor the page need have waited for storage.
    let is_wanted = match &offer.slot {
        Some(slot) => slot == lobby.slot() && stage.screen().has_room_for_saved_game(),
        None => matches!(stage.panel(), Some(Panel::SavedGames(_))),
    };
    if !is_wanted {
        return None;
    }
    let key = &offer.candidate.key;
    let kept = profile.saves.find(key)?;
    let filing =
        Filing { id: kept.game.id.clone(), key: kept.is_stored().then(|| key.clone()), slot: lobby.slot().into() };
    let play = Play::restore(&kept.game, filing)?;

    // A page that closed as its game ended may not have got to remove the record.
    if !play.can_go_on() || profile.ranks.get().has_game(&play.filing().id) {
        profile.saves.discard(key, &mut cx.outbox);
        return None;
    }
    Some(play)
}

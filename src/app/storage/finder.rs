//! Finds the saved game that a visit should go on with. It tries each in turn, since another tab may be playing one.

use super::request::{GAME_PREFIX, Offer, Purpose, StorageRequest};
use super::saves::Saves;
use crate::app::host::effect::HostRequest;
use crate::app::host::outbox::Outbox;

/// The element is in this state whenever the search takes a step.
#[derive(Clone, Copy)]
pub struct Vacancy<'a> {
    pub slot: &'a str,
    /// Whether a saved game could come back without ending anything.
    pub is_open: bool,
}

#[derive(Default, PartialEq)]
enum Search {
    #[default]
    First,
    /// The attributes have changed since the first one.
    Again,
    Done,
}

#[derive(Default)]
pub struct Finder {
    search: Search,
    is_page_waiting: bool,
}

impl Finder {
    /// Until the first search has ended, Play could begin a game in front of a saved one.
    pub fn has_searched(&self) -> bool {
        self.search != Search::First
    }

    pub fn is_done(&self) -> bool {
        self.search == Search::Done
    }

    /// The page waits to hear that the element is ready with its new attributes.
    pub fn follow_attributes(&mut self, has_new_slot: bool, outbox: &mut Outbox) {
        self.is_page_waiting = true;
        if self.has_searched() && has_new_slot {
            self.search = Search::Again;
            outbox.ask_storage(StorageRequest::new(Purpose::ListGames).reading(GAME_PREFIX));
        }
    }

    pub fn tell_if_ready(&mut self, outbox: &mut Outbox) {
        if self.is_page_waiting && self.is_done() {
            self.is_page_waiting = false;
            outbox.ask(HostRequest::Ready);
        }
    }

    /// Begins once the saved games are known.
    pub fn search(&mut self, vacancy: Vacancy, saves: &Saves, outbox: &mut Outbox) {
        let candidates = if vacancy.is_open { saves.candidates_for(vacancy.slot) } else { Vec::new() };
        match Offer::of(candidates, Some(vacancy.slot.into())) {
            Some(offer) => outbox.ask(HostRequest::TakeLock(offer)),
            None => self.finish(),
        }
    }

    /// The player has chosen this game from the list.
    pub fn fetch_chosen(key: &str, saves: &Saves, outbox: &mut Outbox) {
        if let Some(kept) = saves.find(key) {
            outbox.ask(HostRequest::TakeLock(Offer {
                candidate: saves.candidate(kept),
                others: Vec::new(),
                slot: None,
            }));
        }
    }

    /// With its lock in hand, the game is read again, since its last player may have saved it meanwhile.
    pub fn read_afresh(offer: Offer, outbox: &mut Outbox) {
        let key = offer.candidate.key.clone();
        outbox.ask_storage(StorageRequest::new(Purpose::FetchGame(offer)).reading(&key));
    }

    /// The offer's candidate is being played elsewhere, or is gone.
    pub fn pass_over(&mut self, offer: Offer, vacancy: Vacancy, saves: &Saves, outbox: &mut Outbox) {
        saves.give_back_other_locks(outbox);
        let Some(slot) = offer.slot else {
            outbox.notify(sentence!("notice.in-use"));
            return;
        };
        match Offer::of(offer.others, Some(slot.clone())) {
            Some(rest) => outbox.ask(HostRequest::TakeLock(rest)),
            None if slot == vacancy.slot => self.finish(),
            // The attributes have changed meanwhile.
            None => self.search(vacancy, saves, outbox),
        }
    }

    pub fn finish(&mut self) {
        self.search = Search::Done;
    }
}

//! Finds the saved game to restore when the element loads.
//! Tries each candidate in turn, since another tab may hold its lock.

use crate::page::outbox::Outbox;
use chagok_profile::request::{Candidates, Intent};
use chagok_profile::saves::Saves;

/// The element's state at one step of the search.
#[derive(Clone, Copy)]
pub struct Vacancy<'a> {
    pub page_key: &'a str,
    pub earlier_page_key: &'a str,
    /// Whether a saved game could be restored without ending another game.
    pub is_open: bool,
}

#[derive(Default, PartialEq)]
enum SearchState {
    #[default]
    First,
    /// A later search, after the attributes have changed.
    Again,
    Done,
}

#[derive(Default)]
pub struct Finder {
    search: SearchState,
    is_page_waiting: bool,
}

impl Finder {
    /// Whether the first search has ended. Until then no game may begin, since a saved one may yet be restored.
    pub fn has_searched(&self) -> bool {
        self.search != SearchState::First
    }

    pub fn is_done(&self) -> bool {
        self.search == SearchState::Done
    }

    /// Notes that the page now awaits `HostRequest::Ready`, and searches again if the page key has changed.
    pub fn follow_attributes(&mut self, has_new_page_key: bool, saves: &Saves) {
        self.is_page_waiting = true;
        if self.has_searched() && has_new_page_key {
            self.search = SearchState::Again;
            saves.list();
        }
    }

    /// Returns true once, when the page should be told that the element is ready.
    pub fn take_readiness(&mut self) -> bool {
        self.is_done() && std::mem::take(&mut self.is_page_waiting)
    }

    /// Requests the lock of the first candidate, or finishes if there is none. Call it once the saved games are listed.
    pub fn search(&mut self, vacancy: Vacancy, saves: &Saves) {
        let candidates = if vacancy.is_open {
            saves.candidates_for(&[vacancy.page_key, vacancy.earlier_page_key])
        } else {
            Vec::new()
        };
        match Candidates::of(candidates, Intent::Restore(vacancy.page_key.into())) {
            Some(offer) => saves.take_lock(offer),
            None => self.finish(),
        }
    }

    /// Skips a candidate that is locked by another tab or is gone, and tries the next.
    pub fn skip_candidate(&mut self, offer: Candidates, vacancy: Vacancy, saves: &Saves, outbox: &mut Outbox) {
        saves.give_back_other_locks();
        let Intent::Restore(page_key) = offer.intent else {
            outbox.notify(sentence!("notice.in-use"));
            return;
        };
        match Candidates::of(offer.others, Intent::Restore(page_key.clone())) {
            Some(rest) => saves.take_lock(rest),
            None if page_key == vacancy.page_key => self.finish(),
            // The attributes changed during the search, so start over with the new page key.
            None => self.search(vacancy, saves),
        }
    }

    pub fn finish(&mut self) {
        self.search = SearchState::Done;
    }
}

//! Finds the saved game that a visit should go on with. It tries each in turn, since another tab may be playing one.

use crate::page::outbox::Outbox;
use chagok_profile::request::{Intent, Offer};
use chagok_profile::saves::Saves;

/// The element is in this state whenever the search takes a step.
#[derive(Clone, Copy)]
pub struct Vacancy<'a> {
    pub page_key: &'a str,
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
    pub fn follow_attributes(&mut self, has_new_page_key: bool, saves: &Saves) {
        self.is_page_waiting = true;
        if self.has_searched() && has_new_page_key {
            self.search = Search::Again;
            saves.list();
        }
    }

    /// Returns true once, when the page should hear that the element is ready.
    pub fn take_readiness(&mut self) -> bool {
        self.is_done() && std::mem::take(&mut self.is_page_waiting)
    }

    /// Begins once the saved games are known.
    pub fn search(&mut self, vacancy: Vacancy, saves: &Saves) {
        let candidates = if vacancy.is_open { saves.candidates_for(vacancy.page_key) } else { Vec::new() };
        match Offer::of(candidates, Intent::Restore(vacancy.page_key.into())) {
            Some(offer) => saves.take_lock(offer),
            None => self.finish(),
        }
    }

    /// The offer's candidate is being played elsewhere, or is gone.
    pub fn pass_over(&mut self, offer: Offer, vacancy: Vacancy, saves: &Saves, outbox: &mut Outbox) {
        saves.give_back_other_locks();
        let Intent::Restore(page_key) = offer.intent else {
            outbox.notify(sentence!("notice.in-use"));
            return;
        };
        match Offer::of(offer.others, Intent::Restore(page_key.clone())) {
            Some(rest) => saves.take_lock(rest),
            None if page_key == vacancy.page_key => self.finish(),
            // The attributes have changed meanwhile.
            None => self.search(vacancy, saves),
        }
    }

    pub fn finish(&mut self) {
        self.search = Search::Done;
    }
}

//! The queue of requests that the profile makes of the page, in order, until the caller takes them.

use super::request::{Candidates, StorageRequest};
use chagok_base::sentence::Sentence;
use std::cell::RefCell;
use std::rc::Rc;

pub enum Request {
    /// An IndexedDB transaction, whose reply goes to `Profile::receive`.
    Storage(StorageRequest),
    /// Asks for the Web Lock of the offer's candidate.
    TakeLock(Candidates),
    /// Keeps the lock of this saved game, and releases every other.
    HoldLock(Option<String>),
    Notify(Sentence),
}

/// A handle to the one queue that a profile's stores share.
#[derive(Clone, Default)]
pub struct Outbox(Rc<RefCell<Vec<Request>>>);

impl Outbox {
    pub fn push(&self, request: Request) {
        self.0.borrow_mut().push(request);
    }

    pub fn ask_storage(&self, request: StorageRequest) {
        self.push(Request::Storage(request));
    }

    pub fn notify(&self, sentence: Sentence) {
        self.push(Request::Notify(sentence));
    }

    pub fn take(&self) -> Vec<Request> {
        self.0.take()
    }
}

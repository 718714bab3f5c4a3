//! Keeps the game in progress.
//!
//! Each element writes under a key of its own, and moves a game that it resumes to that key,
//! so no two can overwrite each other.

use super::archive;
use super::database::{self, Failure, Transaction};
use super::locks::{self, Lock};
use super::page::{Page, Task, spawn};
use super::storage::{self, Browser};
use crate::app::App;
use crate::app::saved::{SavedGame, join};
use crate::app::store::Device;
use crate::json::{self, Value};
use std::rc::Rc;

#[derive(Default)]
pub struct Saves {
    /// The same in IndexedDB for the record, in localStorage for its tail, and for the lock.
    key: String,
    lock: Option<Lock>,
    /// Where the game was before. It goes once the game is safe under `key`.
    old_key: Option<String>,
    /// The game and the length that IndexedDB is known to hold.
    confirmed: (String, usize),
}

impl Saves {
    fn claim(&mut self, slot: &str) -> String {
        if !self.key.starts_with(&prefix(slot)) {
            let key = std::mem::replace(&mut self.key, format!("{}{:x}", prefix(slot), Browser.random()));
            (self.old_key, self.lock) = (self.old_key.take().or(Some(key).filter(|key| !key.is_empty())), None);
        }
        self.lock.get_or_insert_with(|| Lock::request(&self.key));
        self.key.clone()
    }
}

fn prefix(slot: &str) -> String {
    format!("chagok:game:{slot}:")
}

pub fn save(page: &Rc<Page>) {
    if let Some(game) = page.read(App::saved_game) {
        spawn(write(page, game));
    }
}

/// Leaves the game under its key, free for the next visit.
pub fn shelve(page: &Rc<Page>, game: SavedGame) {
    spawn(write(page, game));
    page.saves.take();
}

/// Begins at once. The task follows it up.
fn write(page: &Rc<Page>, game: SavedGame) -> Task {
    let key = page.saves.borrow_mut().claim(&game.slot);
    let old_key = page.saves.borrow().old_key.clone();
    // A tail is left by a page that was closing. This one is still here.
    storage::remove(&key);
    let transaction = Transaction::begin();
    let accepted = transaction
        .set(&key, &game.record)
        .and_then(|()| old_key.iter().try_for_each(|old| transaction.set(old, &Value::Null)));
    let (done, page) = (transaction.commit(), page.clone());
    Box::pin(async move {
        match accepted.and(done.await) {
            Ok(()) => {
                let mut saves = page.saves.borrow_mut();
                saves.confirmed = (game.id, game.length);
                saves.old_key.take_if(|old| Some(&*old) == old_key.as_ref());
                old_key.inspect(|old| storage::remove(old));
            }
            Err(Failure::Full) if archive::make_room(&page).await => save(&page),
            Err(_) => drop(page.update(App::warn_of_storage)),
        }
    })
}

pub fn discard(page: &Page) {
    let saves = page.saves.take();
    for key in saves.old_key.iter().chain([&saves.key]).filter(|key| !key.is_empty()) {
        storage::remove(key);
        drop(database::write(key, &Value::Null));
    }
}

/// The page is closing or the element is gone, and only localStorage answers in time.
pub fn leave(page: &Rc<Page>) {
    page.update(App::pause);
    let mut saves = page.saves.borrow_mut();
    let Some(tail) = page.read(|app| app.saved_tail((&saves.confirmed.0, saves.confirmed.1))) else { return };
    if Browser.write(&saves.claim(&tail.slot), &json::write(&tail.record)).is_ok() {
        saves.old_key.iter().for_each(|old| storage::remove(old));
    }
    saves.lock = None;
}

/// Offers the latest game that was saved for this element and that no other is playing.
pub async fn restore(page: &Rc<Page>) {
    let Some(slot) = page.read(App::save_slot).map(|slot| prefix(&slot)) else { return };
    if page.searched_slot.replace(slot.clone()) == slot || keys(&slot).await.is_empty() {
        return;
    }
    // One at a time, or two frames that load together would both take the same game.
    let turn = Lock::request(&slot);
    turn.granted().await;
    let (keys, held) = (keys(&slot).await, locks::held().await);
    let mut games: Vec<(String, Value)> = Vec::new();
    for key in keys {
        let tail = Browser.read(&key).ok().flatten().and_then(|text| json::parse(&text).ok()).unwrap_or_default();
        let in_use = held.list().unwrap_or_default().iter().any(|lock| lock.get("name").text() == Some(&key));
        if !in_use || !tail.is_null() {
            let record = join(&database::get(&key).await, &tail);
            games.insert(
                games.partition_point(|(_, other)| other.get("date").int() >= record.get("date").int()),
                (key, record),
            );
        }
    }
    for (key, record) in games {
        // Neither the player nor the page may have waited for storage.
        if page.update(|app| {
            app.is_idle() && app.save_slot().is_some_and(|now| prefix(&now) == slot) && app.restore(&record)
        }) == Some(true)
        {
            page.saves.borrow_mut().old_key = Some(key);
            match page.read(App::saved_game) {
                Some(game) => return write(page, game).await,
                None => discard(page),
            }
        }
    }
}

async fn keys(prefix: &str) -> Vec<String> {
    let mut keys = storage::keys(prefix);
    for key in database::keys(prefix).await {
        keys.extend((!keys.contains(&key)).then_some(key));
    }
    keys
}

//! Replays in IndexedDB, and a copy of the ranks, since localStorage reaches the disk too late for a crash.

use super::database::{self, Failure, Transaction};
use super::page::{Page, spawn};
use super::transfer;
use crate::app::App;
use crate::app::backup::is_replay_record;
use crate::json::Value;
use std::rc::Rc;

const REPLAY: &str = "chagok:replay:";
/// With its format's version, so that this release never writes over a later one's.
const RANKS: &str = "chagok:ranks:1";
const MAX_LISTED: usize = 100;

pub async fn open(page: &Rc<Page>) {
    database::open().await;
    let copy = database::get(RANKS).await;
    if !copy.is_null() {
        page.update(|app| app.merge_ranks(&copy));
    }
}

pub fn mirror_ranks(page: &Rc<Page>) {
    let (transaction, page) = (Transaction::begin(), page.clone());
    spawn(Box::pin(async move {
        let copy = transaction.get(RANKS).await;
        let Some(ranks) = page.update(|app| app.merge_ranks(&copy)) else { return };
        let accepted = transaction.set(RANKS, &ranks);
        if accepted.and(transaction.commit().await) == Err(Failure::Full) && make_room(&page).await {
            mirror_ranks(&page);
        }
    }));
}

/// A replay that is already stored is replaced.
pub fn store_replays(page: &Rc<Page>, records: Vec<Value>) {
    let key_of = |record: &Value| format!("{REPLAY}{}", record.get("id").text().unwrap_or_default());
    let writes: Vec<_> =
        records.into_iter().map(|record| (database::write(&key_of(&record), &record), record)).collect();
    let (is_one_game, page) = (writes.len() == 1, page.clone());
    spawn(Box::pin(async move {
        for (write, record) in writes {
            let mut outcome = write.await;
            while outcome == Err(Failure::Full) && make_room(&page).await {
                outcome = database::write(&key_of(&record), &record).await;
            }
            if outcome.is_err() {
                page.update(App::warn_of_storage);
            }
        }
        if is_one_game {
            let (ids, surplus) = expendable(&page).await;
            ids.iter().take(surplus).for_each(|id| drop(database::write(&format!("{REPLAY}{id}"), &Value::Null)));
        }
    }));
}

/// Gives up one replay, and says so. Returns false when there is none left.
pub async fn make_room(page: &Rc<Page>) -> bool {
    let Some(id) = expendable(page).await.0.into_iter().next() else { return false };
    let removed = database::write(&format!("{REPLAY}{id}"), &Value::Null).await.is_ok();
    if removed {
        page.update(|app| app.notify(sentence!("notice.replays-removed")));
    }
    removed
}

pub fn list_replays(page: &Rc<Page>) {
    let page = page.clone();
    spawn(Box::pin(async move {
        let mut records = newest_replays(MAX_LISTED).await;
        records.iter_mut().for_each(|record| record.set("code", Value::Null));
        page.update(|app| app.replays = records);
    }));
}

pub fn open_replay(page: &Rc<Page>, id: &str) {
    let (key, page) = (format!("{REPLAY}{id}"), page.clone());
    spawn(Box::pin(async move {
        let record = database::get(&key).await;
        page.update(|app| match record.get("code").text() {
            Some(code) => app.watch_code(code),
            None => app.notify(sentence!("notice.no-replay")),
        });
    }));
}

pub fn export(page: &Rc<Page>) {
    let page = page.clone();
    spawn(Box::pin(async move {
        let replays = newest_replays(usize::MAX).await;
        page.update(|app| app.shared = app.export(replays));
        transfer::save(&page);
    }));
}

async fn newest_replays(most: usize) -> Vec<Value> {
    let mut records = Vec::new();
    for key in database::keys(REPLAY).await.iter().rev().take(most) {
        records.extend(Some(database::get(key).await).filter(is_replay_record));
    }
    records
}

async fn expendable(page: &Page) -> (Vec<String>, usize) {
    let ids =
        database::keys(REPLAY).await.iter().filter_map(|key| key.strip_prefix(REPLAY)).map(String::from).collect();
    page.read(|app| app.expendable_replays(ids))
}

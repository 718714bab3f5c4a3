//! Stores the collected tables, each as a mirror of its own in IndexedDB. None is in localStorage, where it could crowd
//! out the ranks, and only those that are wanted are in memory.

use super::mirror::{self, Mirror};
use super::outbox::Outbox;
use super::request::{Found, Purpose, StorageRequest, TABLE_PREFIX};
use super::table::Table;
use chagok_base::Map;
use chagok_base::device::Device;
use chagok_base::json;
use chagok_base::sorted_set::SortedSet;
use std::rc::Rc;

pub const MAX_RESULTS_IN_ONE: usize = 1000;
pub const MAX_BYTES_IN_ONE: usize = 2_000_000;
pub const MAX_BYTES_IN_ALL: usize = 24_000_000;
const MAX_ID_LENGTH: usize = 40;
/// A key in localStorage that changes after each write, so that other tabs read their tables again.
const SIGNAL_KEY: &str = "chagok:tables";

pub struct Tables {
    open: Map<OpenTable>,
    stored_bytes: usize,
    /// Counts the changes to any table in memory.
    revision: u32,
    signal: Option<String>,
    /// A backup's tables that have yet to be merged.
    imports: Vec<(String, Table)>,
    imported: Added,
    export: Option<Export>,
    device: Rc<dyn Device>,
    outbox: Outbox,
}

struct OpenTable {
    table: Table,
    mirror: Mirror,
    is_read: bool,
    unanswered_writes: u32,
}

/// How many results were new, and for how many there was no room.
#[derive(Default)]
pub struct Added {
    pub new: u32,
    pub refused: u32,
}

struct Export {
    waiting: Vec<String>,
    documents: Vec<(String, String)>,
}

/// Returns whether a text can name a table. One with a colon could reach the keys of others.
pub fn is_id(text: &str) -> bool {
    text.len() <= MAX_ID_LENGTH && text.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-')
}

impl Tables {
    pub fn new(device: Rc<dyn Device>, outbox: Outbox) -> Self {
        Self {
            open: Map::new(),
            stored_bytes: 0,
            revision: 0,
            signal: None,
            imports: Vec::new(),
            imported: Added::default(),
            export: None,
            device,
            outbox,
        }
    }

    /// Fetches these tables, and forgets any other that has been written.
    pub fn want(&mut self, ids: &[&str]) {
        let next_import = self.imports.last().map(|(id, _)| id.as_str());
        let next_export = self.export.as_ref().and_then(|export| export.waiting.last()).map(String::as_str);
        let wanted = [ids, next_import.as_slice(), next_export.as_slice()].concat();
        self.open.retain(|id, open| {
            wanted.contains(&id.as_str()) || open.unanswered_writes > 0 || open.mirror.has_failed_write()
        });
        for id in wanted {
            if !self.open.contains_key(id) {
                let mirror = Mirror::new(prefix_of(id), self.device.clone(), self.outbox.clone());
                let open = OpenTable { table: Table::default(), mirror, is_read: false, unanswered_writes: 0 };
                self.open.insert(id.into(), open);
                self.outbox.ask_storage(reading(id));
            }
        }
    }

    /// Returns a wanted table, once storage has answered.
    pub fn get(&self, id: &str) -> Option<&Table> {
        self.open.get(id).filter(|open| open.is_read).map(|open| &open.table)
    }

    pub fn revision(&self) -> u32 {
        self.revision
    }

    /// Adds results in their order, as far as the limits allow.
    pub fn add(&mut self, id: &str, codes: Vec<String>) -> Added {
        let mut added = Added::default();
        let Some(mut table) = self.get(id).cloned() else { return added };
        let mut room =
            MAX_BYTES_IN_ONE.saturating_sub(table.code_bytes()).min(MAX_BYTES_IN_ALL.saturating_sub(self.stored_bytes));
        for code in codes {
            if table.knows(&code) {
                continue;
            }
            if table.result_count() < MAX_RESULTS_IN_ONE && code.len() <= room {
                room -= code.len();
                table.add(code, self.device.date());
                added.new += 1;
            } else {
                added.refused += 1;
            }
        }
        self.replace(id, table);
        added
    }

    pub fn remove(&mut self, id: &str, codes: &[String]) {
        let Some(mut table) = self.get(id).cloned() else { return };
        codes.iter().for_each(|code| table.remove(code));
        self.replace(id, table);
    }

    /// Reads the open tables again if another tab has written one.
    pub(crate) fn sync(&mut self) {
        let signal = self.device.read(SIGNAL_KEY).ok().flatten();
        if signal != self.signal {
            self.signal = signal;
            self.read_again();
        }
    }

    /// Reads the open tables again, and retries any failed write.
    pub(crate) fn read_again(&mut self) {
        for (id, open) in self.open.iter_mut() {
            self.outbox.ask_storage(reading(id));
            if open.mirror.has_failed_write() {
                open.write();
            }
        }
    }

    pub(crate) fn has_failed_write(&self) -> bool {
        self.open.values().any(|open| open.mirror.has_failed_write())
    }

    /// Merges a backup's tables, one at a time as storage answers.
    pub(crate) fn import(&mut self, tables: Vec<(String, Table)>) {
        self.imports.extend(tables);
        self.go_on();
    }

    /// Returns what the imports have done, once none is left.
    pub(crate) fn take_imported(&mut self) -> Option<Added> {
        self.imports.is_empty().then(|| std::mem::take(&mut self.imported))
    }

    /// Begins to read every table, one at a time. `keys` includes those of all that are stored.
    pub(crate) fn begin_export(&mut self, keys: &[String]) {
        let stored = keys.iter().filter_map(|key| Some(key.strip_prefix(TABLE_PREFIX)?.split_once(':')?.0));
        let ids = stored.chain(self.open.keys().map(String::as_str)).filter(|id| is_id(id)).map(String::from);
        self.export = Some(Export { waiting: SortedSet::from(Vec::from_iter(ids)).to_vec(), documents: Vec::new() });
        self.go_on();
    }

    /// Returns each table's id and JSON, the latest day first, once all have been read.
    pub(crate) fn take_export(&mut self) -> Option<Vec<(String, String)>> {
        self.export.take_if(|export| export.waiting.is_empty()).map(|export| export.documents)
    }

    /// Handles the reply to any request. `found` is `None` if the request failed.
    pub(crate) fn receive(&mut self, request: &StorageRequest, found: Option<&Found>) {
        match &request.purpose {
            Purpose::Mirror(prefix) => {
                let Some((_, open)) = self.open.iter_mut().find(|(id, _)| prefix_of(id) == *prefix) else { return };
                open.unanswered_writes = open.unanswered_writes.saturating_sub(1);
                open.mirror.note_outcome(request, found.is_none());
                if found.is_some() {
                    // If localStorage refuses, other tabs catch up when they are next shown.
                    _ = self.device.write(SIGNAL_KEY, Some(&format!("{:x}", self.device.random())));
                }
            }
            Purpose::ReadTable(id) => {
                if let Some(found) = found {
                    let listed = SortedSet::from(found.keys.clone());
                    self.stored_bytes = listed.iter().filter_map(|key| mirror::bytes_under(key)).sum();
                }
                let Some(open) = self.open.get_mut(id) else { return };
                open.take_in(found.map_or(&[], |found| &found.tables));
                self.revision = self.revision.wrapping_add(1);
                self.go_on();
            }
            _ => {}
        }
    }

    /// Imports and exports those of the next tables that have been read.
    fn go_on(&mut self) {
        while let Some(mut table) = self.imports.last().and_then(|(id, _)| self.get(id)).cloned()
            && let Some((id, imported)) = self.imports.pop()
        {
            let (codes, bytes) = (imported.codes(), table.code_bytes());
            let unknown = codes.iter().filter(|code| !table.knows(code)).count() as u32;
            table.merge(imported);
            let growth = table.code_bytes().saturating_sub(bytes);
            if growth > 0 && self.stored_bytes + growth > MAX_BYTES_IN_ALL {
                self.imported.refused += unknown;
            } else {
                self.imported.new += unknown;
                self.replace(&id, table);
            }
        }
        while let Some(export) = &mut self.export
            && let Some(open) = export.waiting.last().and_then(|id| self.open.get(id)).filter(|open| open.is_read)
            && let Some(id) = export.waiting.pop()
        {
            export.documents.extend((open.table != Table::default()).then(|| (id, open.table.write())));
        }
    }

    fn replace(&mut self, id: &str, table: Table) {
        let Some(open) = self.open.get_mut(id).filter(|open| open.table != table) else { return };
        self.stored_bytes = (self.stored_bytes + table.code_bytes()).saturating_sub(open.table.code_bytes());
        open.table = table;
        open.write();
        self.revision = self.revision.wrapping_add(1);
    }
}

impl OpenTable {
    fn write(&mut self) {
        self.unanswered_writes += 1;
        self.mirror.save(self.table.write());
    }

    /// Merges the stored copies. One that cannot be read stays where it is.
    fn take_in(&mut self, copies: &[(String, String)]) {
        self.is_read = true;
        for (key, text) in copies {
            if self.mirror.may_hold_news(key)
                && let Some(copy) = json::parse(text).ok().and_then(Table::read)
            {
                self.mirror.note_merged(key);
                self.table.merge(copy);
            }
        }
    }
}

/// Ends in the format's version, so that no release deletes a later release's copies.
fn prefix_of(id: &str) -> String {
    format!("{TABLE_PREFIX}{id}:1")
}

fn reading(id: &str) -> StorageRequest {
    StorageRequest::new(Purpose::ReadTable(id.into())).reading(&prefix_of(id)).listing(TABLE_PREFIX)
}

//! Everything stored for a player: settings, progress, ranks, saved games, replays and tables, and how copies of them merge.
//!
//! A [`Profile`](profile::Profile) reads and writes localStorage directly, through a `Device`. It returns asynchronous
//! work (IndexedDB and locks) from `take_requests`, and the caller hands the replies to `receive`. `docs/formats.md`
//! describes what is stored.

#[macro_use]
extern crate chagok_base;

mod backoff;
pub mod backup;
pub mod bindings;
pub mod days;
pub mod kept_game;
pub mod keyset;
mod local;
mod mirror;
pub mod outbox;
pub mod pins;
pub mod profile;
pub mod progress;
mod progress_in_settings;
pub mod rank_list;
pub mod ranks;
pub mod replay_record;
pub mod replays;
pub mod replica;
pub mod request;
pub mod saved_game;
pub mod saves;
pub mod setting;
pub mod settings;
pub mod settings_document;
pub mod table;
pub mod tables;
pub mod undo;
mod versions;

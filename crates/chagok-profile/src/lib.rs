//! Keeps what lasts of a player: settings, progress, ranks, games in progress and replays. docs/formats.md describes each.

pub mod arrivals;
mod backoff;
pub mod backup;
pub mod days;
pub mod finder;
pub mod kept_game;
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
pub mod undo;
mod versions;

//! Keeps what lasts of a player: settings, ranks, games in progress and replays. docs/formats.md describes each.

pub mod achievements;
pub mod arrivals;
pub mod backup;
pub mod days;
pub mod finder;
pub mod format;
pub mod kept_game;
mod local;
pub mod name;
pub mod profile;
pub mod rank_list;
pub mod rank_store;
pub mod ranks;
pub mod replay_record;
pub mod replays;
pub mod request;
pub mod rule_files;
pub mod saved_game;
pub mod saves;
pub mod setting;
pub mod settings;
pub mod undo;

//! Panels, which open over the screen. Each has its HTML in `www/game/panels`, and its state and logic in a file here.
//!
//! Each joins the rest of the app by its entry in `flow/panels/registry.rs`.

pub mod backup;
pub mod challenge;
pub mod change;
pub mod controls;
pub mod daily;
pub mod failure;
pub mod info;
pub mod manual;
pub mod menus;
pub mod new_contest;
pub mod options;
pub mod overview;
pub mod panel;
pub mod puzzles;
pub mod question;
pub mod rank_table;
pub mod ranks;
pub mod replays;
pub mod result;
pub mod review;
pub mod room;
pub mod saved_games;
pub mod share;
pub mod shared_game;
pub mod standings;
pub mod summary;
pub mod test_board;
pub mod training;
pub mod two_players;
pub mod versus;

//! Undo for actions that erase something. Each such action shows a notice with a button that restores it.

use super::kept_game::KeptGame;
use super::rank_list::{ListId, RankList};
use super::setting::Changes;

/// The erased data, for `Profile::put_back`.
pub enum Undo {
    Ranks(ListId, RankList),
    Settings(Changes),
    SavedGame(Box<KeptGame>),
}

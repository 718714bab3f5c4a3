//! Whatever erases offers to put it back, by a button in its notice.

use super::kept_game::KeptGame;
use super::rank_list::{ListId, RankList};
use super::setting::Changes;

/// It holds what was erased.
pub enum Undo {
    Ranks(ListId, RankList),
    Settings(Changes),
    SavedGame(Box<KeptGame>),
}

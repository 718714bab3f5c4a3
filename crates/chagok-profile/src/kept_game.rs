//! Storage keys of unfinished games: the `Slot` of a game in play, and a `KeptGame` that has been set aside.

use super::saved_game::SavedGame;

pub const GAME_PREFIX: &str = "chagok:game:";

/// Where a game in progress is stored.
#[derive(Clone, Default)]
pub struct Slot {
    /// The game's id, unchanged by saving and resuming, so that the game ranks only once.
    pub game_id: String,
    /// The key of its save, or `None` if it is not to be saved.
    pub key: Option<String>,
    /// A hash of the page and the attributes that it is played under.
    pub page_key: String,
    /// Whether the finished game's replay is stored, and not only held in memory.
    pub keeps_replay: bool,
}

/// An unfinished game with its storage key.
#[derive(Clone, Debug, PartialEq)]
pub struct KeptGame {
    /// The storage key. A game that must not be saved has its id here, and lasts only as long as the page.
    pub key: String,
    pub game: SavedGame,
}

impl KeptGame {
    pub fn new(slot: &Slot, game: SavedGame) -> Self {
        Self { key: slot.key.as_ref().unwrap_or(&slot.game_id).clone(), game }
    }

    pub fn is_stored(&self) -> bool {
        self.key.starts_with(GAME_PREFIX)
    }

    /// Returns the key of the page on which the game was last played, or `None` if it is not stored.
    pub fn page_key(&self) -> Option<&str> {
        let (first_page_key, _owner) = self.key.strip_prefix(GAME_PREFIX)?.split_once(':')?;
        Some(self.game.page_key.as_deref().unwrap_or(first_page_key))
    }
}

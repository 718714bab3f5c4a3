//! A kept game is an unfinished one under its key.

use super::saved_game::SavedGame;

pub const GAME_PREFIX: &str = "chagok:game:";

/// Where a game in progress is stored.
#[derive(Clone, Default)]
pub struct Slot {
    /// The same through every save and resume, so that a game ranks once.
    pub game_id: String,
    /// The key of its save, or `None` if it is not to be saved.
    pub key: Option<String>,
    /// A hash of the page and the attributes that it is played under.
    pub page_key: String,
    pub keeps_replay: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct KeptGame {
    /// A game that is not to be saved goes by its id, and lasts as long as the page.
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

    pub fn page_key(&self) -> Option<&str> {
        let (first_page_key, _owner) = self.key.strip_prefix(GAME_PREFIX)?.split_once(':')?;
        Some(self.game.page_key.as_deref().unwrap_or(first_page_key))
    }
}

//! A kept game is an unfinished one under its key.

use super::saved_game::SavedGame;

pub const GAME_PREFIX: &str = "chagok:game:";

/// A game goes by these in storage.
#[derive(Clone, Default)]
pub struct Filing {
    /// It stays the same through every save and resume, so that a game ranks once.
    pub id: String,
    /// A game that is not to be saved has none.
    pub key: Option<String>,
    /// This names the page and the attributes that the game is played under.
    pub slot: String,
    pub keeps_replay: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct KeptGame {
    /// A game that is not to be saved goes by its id, and lasts as long as the page.
    pub key: String,
    pub game: SavedGame,
}

impl KeptGame {
    pub fn new(filing: &Filing, game: SavedGame) -> Self {
        Self { key: filing.key.as_ref().unwrap_or(&filing.id).clone(), game }
    }

    pub fn is_stored(&self) -> bool {
        self.key.starts_with(GAME_PREFIX)
    }

    pub fn slot(&self) -> Option<&str> {
        let (first_slot, _owner) = self.key.strip_prefix(GAME_PREFIX)?.split_once(':')?;
        Some(self.game.slot.as_deref().unwrap_or(first_slot))
    }
}

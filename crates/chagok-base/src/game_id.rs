//! A game's id names its save, its rank and its replay.

const MAX_LENGTH: usize = 40;

/// Whether a text from storage or from a file is safe to use as an id.
pub fn is_game_id(id: &str) -> bool {
    (1..=MAX_LENGTH).contains(&id.len()) && id.bytes().all(|byte| byte.is_ascii_alphanumeric())
}

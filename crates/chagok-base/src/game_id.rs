//! Validates game ids. An id is the key of a game's save, rank entry and replay.

const MAX_LENGTH: usize = 40;

/// Returns whether a text from storage or from a file is safe to use as an id.
pub fn is_game_id(id: &str) -> bool {
    (1..=MAX_LENGTH).contains(&id.len()) && id.bytes().all(|byte| byte.is_ascii_alphanumeric())
}

//! Text that the player is to copy or save: a replay as a link, or a position as a fumen.

use crate::engine::fumen::{self, Quiz};
use crate::engine::game::Game;

/// Links survive everywhere up to the first length, and in browsers and most apps up to the second.
const SAFE_LINK_LENGTH: usize = 2000;
const MAX_LINK_LENGTH: usize = 4000;

pub struct Shared {
    pub note: &'static str,
    pub text: String,
    pub file_name: Option<&'static str>,
}

pub fn can_be_fumen(game: &Game) -> bool {
    let rules = game.rules();
    rules.columns as usize == fumen::COLUMNS && rules.blocks.iter().map(|block| block.name).eq("IJLOSTZ".chars())
}

impl Shared {
    pub fn replay(code: String, home: &str) -> Self {
        let link = format!("{home}#replay={code}");
        let (note, text) = match link.len() {
            _ if home.is_empty() => ("share.code", code),
            ..=SAFE_LINK_LENGTH => ("share.link", link),
            length if length <= MAX_LINK_LENGTH => ("share.long-link", link),
            _ => ("share.long", code),
        };
        Self { note, text, file_name: Some("chagok-replay.txt") }
    }

    /// The position on the board, with its hold and the first `shown` of its blocks as a quiz.
    pub fn fumen(game: &Game, shown: usize) -> Self {
        let (rules, rows) = (game.rules(), game.board().rows());
        let name = |kind| rules.block(kind).name;
        let queue = game.falling().map(|falling| falling.block.kind).into_iter().chain(game.previews());
        let quiz = Quiz {
            hold: game.progress().hold.map(name),
            queue: queue.take(shown).map(name).collect(),
            text: String::new(),
        };
        let comment = if shown > 0 && game.falling().is_some() { quiz.comment() } else { String::new() };
        let text =
            fumen::encode(&|x, y| rules.cell_name(rows.get(y as usize).map_or(0, |row| row[x as usize])), &comment);
        Self { note: "share.fumen", text, file_name: None }
    }
}

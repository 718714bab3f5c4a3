//! A replay as a link, and a position as a fumen.

use super::{App, Panel};
use crate::engine::fumen::{self, Quiz};

/// Links survive everywhere up to the first length, and in browsers and most apps up to the second.
const SAFE_LINK_LENGTH: usize = 2000;
const MAX_LINK_LENGTH: usize = 4000;

/// Text that the player is to copy or save.
pub struct Shared {
    pub note: &'static str,
    pub text: String,
    pub file_name: &'static str,
}

impl App {
    fn share(&mut self, shared: Shared) {
        self.shared = shared;
        self.open(Panel::Share);
    }

    pub(super) fn share_replay(&mut self) {
        let Some(code) = self.replay_code() else { return };
        let link = format!("{}#replay={code}", self.surroundings.home);
        let (note, text) = match link.len() {
            _ if self.surroundings.home.is_empty() => ("share.code", code),
            ..=SAFE_LINK_LENGTH => ("share.link", link),
            length if length <= MAX_LINK_LENGTH => ("share.long-link", link),
            _ => ("share.long", code),
        };
        self.share(Shared { note, text, file_name: "chagok-replay.txt" });
    }

    pub(super) fn can_be_fumen(&self) -> bool {
        let rules = self.game().rules();
        rules.columns as usize == fumen::COLUMNS && rules.blocks.iter().map(|block| block.name).eq("IJLOSTZ".chars())
    }

    /// The position on the board, with its hold and queue as a quiz.
    pub(super) fn share_fumen(&mut self) {
        let game = self.game();
        let (rules, rows) = (game.rules(), game.board().rows());
        let name = |kind| rules.block(kind).name;
        let queue =
            game.falling().map(|falling| falling.block.kind).into_iter().chain(game.previews()).map(name).collect();
        let quiz = Quiz { hold: game.progress().hold.map(name), queue, text: String::new() };
        let comment = if self.shows_blocks() && game.falling().is_some() { quiz.comment() } else { String::new() };
        let text =
            fumen::encode(&|x, y| rules.cell_name(rows.get(y as usize).map_or(0, |row| row[x as usize])), &comment);
        self.share(Shared { note: "share.fumen", text, file_name: "" });
    }
}

//! Text that the player is to copy or save: a replay as a link, or a position as a fumen.

use crate::app::daily::dated_title;
use crate::app::texts::result_figure;
use crate::app::world::World;
use crate::engine::fumen::{self, Quiz};
use crate::engine::game::Game;
use crate::engine::replay::Run;

/// Links survive everywhere up to the first length, and in browsers and most apps up to the second.
const SAFE_LINK_LENGTH: usize = 2000;
const MAX_LINK_LENGTH: usize = 4000;

pub struct Shared {
    pub note: &'static str,
    pub text: String,
    pub file_name: Option<&'static str>,
    /// The game whose result and quilt go with it.
    pub result: Option<Box<Run>>,
}

pub fn can_be_fumen(game: &Game) -> bool {
    let rules = game.rules();
    rules.columns as usize == fumen::COLUMNS && rules.blocks.iter().map(|block| block.name).eq("IJLOSTZ".chars())
}

impl Shared {
    /// A line with the result, and then the link or the code.
    pub fn replay(run: Run, world: &World) -> Self {
        let (code, home, game) = (run.code(), &world.around.home, run.game());
        let link = format!("{home}#replay={code}");
        let (note, address) = match link.len() {
            _ if home.is_empty() => ("share.code", code),
            ..=SAFE_LINK_LENGTH => ("share.link", link),
            length if length <= MAX_LINK_LENGTH => ("share.long-link", link),
            _ => ("share.long", code),
        };
        let (tally, texts) = (game.progress().tally, &world.texts);
        let result = result_figure(&run);
        let line =
            texts.fill("share.line", &[&result, &dated_title(&game.setup, world), &texts.count("lines", tally.lines)]);
        Self {
            note,
            text: format!("{line}\n{address}"),
            file_name: Some("chagok-replay.txt"),
            result: Some(Box::new(run)),
        }
    }

    /// A code that is too long for a link is no use in a message.
    pub fn can_be_sent(&self) -> bool {
        self.result.is_some() && self.note != "share.long"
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
        Self { note: "share.fumen", text, file_name: None, result: None }
    }
}

//! Share holds a text that the player is to copy or save: a replay, a position as a fumen, or a backup.

use super::summary;
use crate::app::host::context::Context;
use crate::app::host::effect::{Delivery, HostRequest};
use crate::app::host::outbox::Outbox;
use crate::app::lobby::daily::dated_title;
use crate::app::view::data::{Focus, View};
use crate::app::view::names::{Command, Entry, Flag, Text};
use crate::app::view::numbers::result_figure;
use crate::engine::fumen::{self, Quiz};
use crate::engine::game::Game;
use crate::engine::replay::{Replay, Run};
use crate::engine::rules::Rules;

/// Links survive everywhere up to the first length, and in browsers and most apps up to the second.
const SAFE_LINK_LENGTH: usize = 2000;
const MAX_LINK_LENGTH: usize = 4000;

pub struct Share {
    content: Content,
    text: String,
}

enum Content {
    /// The game's result and its quilt go with the text.
    Replay {
        played_out: Run,
        form: Form,
    },
    Fumen,
    Backup,
}

#[derive(Clone, Copy, PartialEq)]
enum Form {
    Link,
    LongLink,
    /// It is not known where a link should lead.
    Code,
    /// It is too long for a link, and so no use in a message.
    LongCode,
}

pub fn can_be_fumen(rules: &Rules) -> bool {
    rules.columns as usize == fumen::COLUMNS && rules.blocks.iter().map(|block| block.name).eq("IJLOSTZ".chars())
}

impl Share {
    /// The text is a line with the result, and then the link or the code. It is offered to the share sheet at once.
    pub fn replay(replay: Replay, cx: &mut Context) -> Self {
        let code = replay.code();
        let link = format!("{}#replay={code}", cx.surroundings.home);
        let (form, address) = if cx.surroundings.home.is_empty() {
            (Form::Code, code)
        } else if link.len() <= SAFE_LINK_LENGTH {
            (Form::Link, link)
        } else if link.len() <= MAX_LINK_LENGTH {
            (Form::LongLink, link)
        } else {
            (Form::LongCode, code)
        };

        let played_out = Run::resume(replay);
        let game = played_out.game();
        let figure = match (result_figure(game, &cx.texts), game.rows_left()) {
            (_, Some(rows)) if !game.won() => cx.texts.count("figure.to-go", rows),
            ((figure, _), _) => figure,
        };
        let title = dated_title(&game.setup, &cx.texts, &*cx.device);
        let line =
            cx.texts.fill("share.line", &[&figure, &title, &cx.texts.count("lines", game.progress().tally.lines)]);
        let text = format!("{line}\n{address}");

        cx.outbox.ask(HostRequest::DrawPostcard { figure, game: summary::line(game, cx) });
        if form != Form::LongCode {
            cx.outbox.ask(HostRequest::Deliver(Delivery::Sheet, text.clone()));
        }
        Self { content: Content::Replay { played_out, form }, text }
    }

    /// It has the position on the board, with its hold and the blocks on show as a quiz.
    pub fn fumen(game: &Game, blocks_on_show: usize) -> Self {
        let rules = game.rules();
        let name = |kind| rules.block(kind).name;
        let comment = match game.falling() {
            Some(falling) if blocks_on_show > 0 => {
                let queue = [falling.block.kind].into_iter().chain(game.previews()).take(blocks_on_show);
                Quiz { hold: game.progress().hold.map(name), queue: queue.map(name).collect(), text: String::new() }
                    .comment()
            }
            _ => String::new(),
        };
        let cell_name =
            |x: i32, y: i32| rules.cell_name(game.board().rows().get(y as usize).map_or(0, |row| row[x as usize]));
        Self { content: Content::Fumen, text: fumen::encode(&cell_name, &comment) }
    }

    /// A backup is shown only where its download may have been refused.
    pub fn backup(text: String) -> Self {
        Self { content: Content::Backup, text }
    }

    pub fn game(&self) -> Option<&Game> {
        if let Content::Replay { played_out, .. } = &self.content { Some(played_out.game()) } else { None }
    }

    pub fn click(&self, command: Command, outbox: &mut Outbox) {
        let delivery = match (command, self.file()) {
            (Command::Send, _) => Delivery::Sheet,
            (Command::Copy, _) => Delivery::Clipboard,
            (Command::Save, Some(file)) => file,
            (Command::SavePicture, _) => {
                outbox.ask(HostRequest::SavePostcard);
                return;
            }
            _ => return,
        };
        outbox.ask(HostRequest::Deliver(delivery, self.text.clone()));
    }

    pub fn fill(&self, cx: &Context, view: &mut View) {
        let note = match self.content {
            Content::Replay { form: Form::Link, .. } => cx.texts.get("share.link"),
            Content::Replay { form: Form::LongLink, .. } => cx.texts.get("share.long-link"),
            Content::Replay { form: Form::Code, .. } => cx.texts.get("share.code"),
            Content::Replay { form: Form::LongCode, .. } => cx.texts.get("share.long"),
            Content::Fumen => cx.texts.get("share.fumen"),
            Content::Backup => cx.texts.get("share.backup"),
        };
        view.text(Text::ShareNote, &note);
        view.entry(Entry::Shared, &self.text);
        view.flag(Flag::HasFile, self.file().is_some());
        view.focus = Focus::Field(Entry::Shared);
        if let Content::Replay { played_out, form } = &self.content {
            view.flag(Flag::CanSend, *form != Form::LongCode);
            summary::fill(played_out.game(), cx, view);
        }
    }

    fn file(&self) -> Option<Delivery> {
        match self.content {
            Content::Replay { .. } => Some(Delivery::ReplayFile),
            Content::Backup => Some(Delivery::BackupFile),
            Content::Fumen => None,
        }
    }
}

/// Says what became of a text that the page was asked to deliver.
pub fn follow_delivery(delivery: Delivery, text: String, has_arrived: bool, outbox: &mut Outbox) {
    match delivery {
        Delivery::Clipboard if has_arrived => outbox.notify(sentence!("notice.copied")),
        _ if has_arrived => {}
        Delivery::Clipboard => outbox.notify(sentence!("notice.selected")),
        Delivery::Sheet => outbox.ask(HostRequest::Deliver(Delivery::Clipboard, text)),
        Delivery::ReplayFile | Delivery::BackupFile => outbox.notify(sentence!("notice.perhaps-saved")),
    }
}

//! The Share panel, which offers a replay or a fumen of the position to copy, send or save.

use super::panel::{Panel, Parent};
use super::shared_game::{Form, SharedGame};
use super::summary;
use crate::lobby::daily::day_of_blocks;
use crate::markup::commands::Command;
use crate::markup::names::{Field, Flag, PanelName, Text};
use crate::markup::view::{Focus, View};
use crate::page::effect::{Delivery, HostRequest};
use crate::page::outbox::Outbox;
use crate::tables::own_best;
use crate::texts::Texts;
use crate::words::numbers::stat_in_words;
use chagok_base::device::Device;
use chagok_base::name;
use chagok_engine::fumen::{self, Quiz};
use chagok_engine::game::Game;
use chagok_engine::mode::Mode;
use chagok_engine::rules::Rules;
use chagok_profile::profile::Profile;

pub enum Share {
    Game { shared: Box<SharedGame>, signature: Signature, focus: Field<'static> },
    Fumen(String),
}

/// The name that a shared game is signed with.
pub enum Signature {
    Known,
    /// An editable name, for a result that goes into a table or a player who has no name yet.
    Typed(String),
}

named! {
    pub enum ShareCommand {
        Copy = "copy",
        Save = "save",
        Send = "send",
        SendLink = "send-link",
        SavePicture = "save-picture",
    }
}

impl Command for ShareCommand {}

impl Panel for Share {
    const NAME: PanelName = PanelName("share");
    type Command = ShareCommand;

    fn parent(&self) -> Parent {
        Parent::ResultIfAny
    }
}

pub fn can_be_fumen(rules: &Rules) -> bool {
    rules.columns as usize == fumen::COLUMNS && rules.blocks.iter().map(|block| block.name).eq("IJLOSTZ".chars())
}

impl Share {
    /// Builds the panel, and at once opens the share sheet or copies a contest entry. That waits for the player if they
    /// have no name yet, if someone else in the contest has theirs, or if the code is too long for a link or a reply.
    pub fn game(
        mut shared: SharedGame,
        is_own: bool,
        is_name_taken: bool,
        texts: &Texts,
        device: &dyn Device,
        outbox: &mut Outbox,
    ) -> Self {
        let name = shared.author().to_string();
        let asks_name = is_own && (name::visible(&name).is_empty() || (shared.is_entry() && is_name_taken));
        let stat = stat_in_words(shared.game(), texts);
        let mut caption = summary::line(shared.game(), texts, device);
        let author = name::visible(&name);
        // A match between friends names its players already.
        if !is_own && !author.is_empty() && shared.game().setup.friend.is_none() {
            shared.credit(&author);
            caption = format!("{author} · {caption}");
        }
        outbox.ask(HostRequest::DrawPostcard { stat, game: caption });
        if !asks_name && shared.form() != Form::LongCode && shared.excess().is_none() {
            let delivery = if is_own && shared.is_entry() { delivery_of_entry(&shared) } else { Delivery::Sheet };
            outbox.ask(HostRequest::Deliver(delivery, shared.message()));
        }
        let leads_with_name = asks_name || (is_own && shared.is_entry());
        let has_field = leads_with_name || (is_own && shared.game().setup.mode == Mode::Daily);
        let focus = if leads_with_name { Field("signature") } else { Field("shared") };
        let signature = if has_field { Signature::Typed(name) } else { Signature::Known };
        Self::Game { shared: Box::new(shared), signature, focus }
    }

    /// Encodes the board as a fumen, with the held block and the visible queue as a quiz.
    pub fn fumen(game: &Game, blocks_on_show: usize) -> Self {
        let rules = game.rules();
        let name = |kind| rules.block(kind).name;
        let comment = match game.falling() {
            Some(falling) if blocks_on_show > 0 => {
                let queue = [falling.block.kind].into_iter().chain(game.previews()).take(blocks_on_show);
                Quiz { hold: game.state().hold.map(name), queue: queue.map(name).collect(), text: String::new() }
                    .comment()
            }
            _ => String::new(),
        };
        let cell_name =
            |x: i32, y: i32| rules.cell_name(game.board().rows().get(y as usize).map_or(0, |row| row[x as usize]));
        Self::Fumen(fumen::encode(&cell_name, &comment))
    }

    pub fn shared_game(&self) -> Option<&Game> {
        if let Self::Game { shared, .. } = self { Some(shared.game()) } else { None }
    }

    pub fn edit(&mut self, field: Field, typed: &str, profile: &mut Profile) {
        if let (Field("signature"), Self::Game { shared, signature: Signature::Typed(name), .. }) = (field, self) {
            *name = name::clean(typed);
            shared.sign(name);
            profile.name_player(name, shared.game());
        }
    }

    /// Selects the text, after the browser has refused to deliver it.
    pub fn select_text(&mut self) {
        if let Self::Game { focus, .. } = self {
            *focus = Field("shared");
        }
    }

    pub fn click(&self, command: ShareCommand, outbox: &mut Outbox) {
        let (delivery, text) = match (command, self) {
            (ShareCommand::Copy, _) if self.awaits_name() => return outbox.notify(sentence!("notice.needs-name")),
            (ShareCommand::Copy, Self::Game { shared, .. }) if self.is_own_entry() => {
                (delivery_of_entry(shared), self.text())
            }
            (ShareCommand::Copy, _) => (Delivery::Clipboard, self.text()),
            (ShareCommand::Send, _) => (Delivery::Sheet, self.text()),
            (ShareCommand::SendLink, Self::Game { shared, .. }) => (Delivery::SheetWithoutPicture, shared.link()),
            (ShareCommand::Save, Self::Game { shared, .. }) => (Delivery::ReplayFile, shared.file()),
            (ShareCommand::SavePicture, _) => return outbox.ask(HostRequest::SavePostcard),
            (ShareCommand::SendLink | ShareCommand::Save, Self::Fumen(_)) => return,
        };
        outbox.ask(HostRequest::Deliver(delivery, text));
    }

    pub fn fill(&self, is_name_taken: bool, profile: &Profile, texts: &Texts, device: &dyn Device, view: &mut View) {
        let excess = if let Self::Game { shared, .. } = self { shared.excess() } else { None };
        let note = match (excess, self.earlier_name(profile, device)) {
            (Some((length, limit)), _) => texts.fill("share.too-long", &[&length, &limit]),
            (None, Some(name)) if !is_name_taken => texts.fill("share.renamed", &[&name]),
            (None, _) => self.note(is_name_taken, texts).into(),
        };
        view.text(Text("share-note"), &note);
        view.field(Field("shared"), &self.text());
        view.focus = Focus::Field(Field("shared"));
        let Self::Game { shared, signature, focus } = self else { return };
        view.focus = Focus::Field(*focus);
        summary::fill(shared.game(), texts, device, view);
        view.flag(Flag("can-send"), shared.form() != Form::LongCode);
        view.flag(Flag("can-send-link"), shared.form() != Form::LongCode && !shared.is_entry());
        view.flag(Flag("has-file"), !shared.is_entry());
        if let Signature::Typed(name) = signature {
            view.flag(Flag("asks-signature"), true);
            view.field(Field("signature"), name);
        }
    }

    /// Returns the game, if it is the player's own Daily.
    pub fn own_daily(&self) -> Option<&Game> {
        let Self::Game { shared, signature: Signature::Typed(_), .. } = self else { return None };
        Some(shared.game()).filter(|game| game.setup.mode == Mode::Daily)
    }

    fn earlier_name<'a>(&self, profile: &'a Profile, device: &dyn Device) -> Option<&'a str> {
        let setup = &self.own_daily()?.setup;
        own_best::earlier_name(setup, day_of_blocks(setup, device)?, profile, device)
    }

    fn is_own_entry(&self) -> bool {
        matches!(self, Self::Game { shared, signature: Signature::Typed(_), .. } if shared.is_entry())
    }

    fn awaits_name(&self) -> bool {
        self.is_own_entry() && matches!(self, Self::Game { shared, .. } if name::visible(shared.author()).is_empty())
    }

    fn text(&self) -> String {
        match self {
            Self::Game { shared, .. } => shared.message(),
            Self::Fumen(text) => text.clone(),
        }
    }

    fn note<'a>(&self, is_name_taken: bool, texts: &'a Texts) -> &'a str {
        match self {
            _ if self.awaits_name() => texts.get("share.unsigned"),
            _ if is_name_taken && (self.is_own_entry() || self.own_daily().is_some()) => texts.get("share.name-taken"),
            Self::Game { shared, .. } if self.is_own_entry() && shared.is_for_comments() => texts.get("share.entry"),
            _ if self.is_own_entry() => texts.get("share.group"),
            Self::Game { shared, .. } => match shared.form() {
                Form::Link if shared.game().setup.friend.is_some() => texts.get("share.match"),
                Form::Link if self.own_daily().is_some() => match shared.author() {
                    "" => texts.get("share.daily-unsigned"),
                    _ => texts.get("share.daily"),
                },
                Form::Link => texts.get("share.link"),
                Form::LongLink => texts.get("share.long-link"),
                Form::Code => texts.get("share.code"),
                Form::LongCode => texts.get("share.long"),
            },
            Self::Fumen(_) => texts.get("share.fumen"),
        }
    }
}

fn delivery_of_entry(shared: &SharedGame) -> Delivery {
    if shared.is_for_comments() && shared.excess().is_none() { Delivery::Entry } else { Delivery::Clipboard }
}

/// Handles the outcome of `HostRequest::Deliver`: shows a notice, or falls back from the share sheet to the clipboard.
pub fn follow_delivery(delivery: Delivery, text: String, has_arrived: bool, outbox: &mut Outbox) {
    match delivery {
        Delivery::Clipboard if has_arrived => outbox.notify(sentence!("notice.copied")),
        Delivery::Entry if has_arrived => outbox.notify(sentence!("notice.entry-copied")),
        _ if has_arrived => {}
        Delivery::Clipboard | Delivery::Entry => outbox.notify(sentence!("notice.selected")),
        Delivery::Sheet | Delivery::SheetWithoutPicture => outbox.ask(HostRequest::Deliver(Delivery::Clipboard, text)),
        Delivery::ReplayFile | Delivery::BackupFile => outbox.notify(sentence!("notice.perhaps-saved")),
    }
}

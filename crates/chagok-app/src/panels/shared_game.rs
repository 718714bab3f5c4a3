//! Builds the text and the link that share a game or enter it in a contest.

use crate::lobby::daily::dated_title;
use crate::page::surroundings::Surroundings;
use crate::texts::Texts;
use crate::words::numbers::stat_in_words;
use crate::words::players;
use chagok_base::device::Device;
use chagok_base::link::with_parameter;
use chagok_engine::game::Game;
use chagok_engine::replay::short::ShortCode;
use chagok_engine::replay::{Replay, Run};
use chagok_engine::side::Side;
use chagok_net::entry::is_valid_entry;
use chagok_net::reply::ReplyLimit;

/// The longest link that works everywhere.
const SAFE_LINK_LENGTH: usize = 2000;
/// The longest link that works in browsers and most apps.
const MAX_LINK_LENGTH: usize = 4000;

pub struct SharedGame {
    replay: Replay,
    played_out: Run,
    short: Option<ShortCode>,
    line: String,
    /// The part of the link before the code. Empty if no URL is known.
    link_start: String,
    is_entry: bool,
    destination: Destination,
    code: String,
}

/// Where a result is meant to go.
#[derive(Clone, Copy, PartialEq)]
pub enum Destination {
    Anywhere,
    /// The comments that this page's contest reads.
    Comments(Option<ReplyLimit>),
    /// The others in this page's contest, whose browsers collect it.
    Group,
}

/// The form in which a game can be shared.
#[derive(Clone, Copy, PartialEq)]
pub enum Form {
    Link,
    LongLink,
    /// A bare code, because there is no URL to link to.
    Code,
    /// A code too long for a link, and so of no use in a message.
    LongCode,
}

impl SharedGame {
    /// Prepares a replay for sharing.
    /// A game of this page's contest links back to the page, and any other to `index.html`.
    pub fn new(
        replay: Replay,
        destination: Destination,
        surroundings: &Surroundings,
        texts: &Texts,
        device: &dyn Device,
    ) -> Self {
        let played_out = Run::resume(replay.clone());
        let game = played_out.game();
        let short = ShortCode::of(&replay);
        let leads_to_post = destination != Destination::Anywhere && short.is_some();
        let stat = stat_in_words(game, texts);
        let title = dated_title(&game.setup, texts, device);
        let lines = texts.count("lines", game.state().tally.lines);
        let (line, address, parameter) = if leads_to_post {
            (texts.fill("contest.line", &[&stat, &title]), &surroundings.page_address, "chagok")
        } else if let Some(second) = played_out.game_of(Side::Second).filter(|_| game.setup.friend.is_some()) {
            let pairing = players::pairing(&game.setup, &second.setup, texts);
            (texts.fill("share.line", &[&stat, &title, &pairing]), &surroundings.home, "replay")
        } else {
            (texts.fill("share.line", &[&stat, &title, &lines]), &surroundings.home, "replay")
        };
        // A short code omits the rule file, which only the contest's own page can supply.
        let short = short.filter(|_| leads_to_post || game.rules().is_built_in());
        let link_start = if address.is_empty() { String::new() } else { with_parameter(address, parameter, "") };
        let is_entry = leads_to_post && is_valid_entry(game);
        let author = replay.author().unwrap_or_default().to_string();
        let mut this = Self { replay, played_out, short, line, link_start, is_entry, destination, code: String::new() };
        this.sign(&author);
        this
    }

    pub fn sign(&mut self, name: &str) {
        self.replay = self.replay.clone().by(name);
        let short = self.short.as_ref().and_then(|short| short.with_author(name));
        self.code = short.unwrap_or_else(|| self.replay.code_with_author(name));
    }

    /// Puts a name before the summary, so that the result does not read as the sender's.
    pub fn credit(&mut self, name: &str) {
        self.line = format!("{name} · {}", self.line);
    }

    pub fn author(&self) -> &str {
        self.replay.author().unwrap_or_default()
    }

    pub fn is_entry(&self) -> bool {
        self.is_entry
    }

    pub fn is_for_comments(&self) -> bool {
        self.is_entry && matches!(self.destination, Destination::Comments(_))
    }

    /// Returns the message's length and the most that a reply may have, if it does not fit in one.
    pub fn excess(&self) -> Option<(usize, u32)> {
        let Destination::Comments(Some(limit)) = self.destination else { return None };
        Some((limit.excessive_length(&self.message())?, limit.characters))
    }

    pub fn game(&self) -> &Game {
        self.played_out.game()
    }

    pub fn form(&self) -> Form {
        match self.link_start.len() + self.code.len() {
            _ if self.link_start.is_empty() => Form::Code,
            ..=SAFE_LINK_LENGTH => Form::Link,
            length if length <= MAX_LINK_LENGTH || self.is_entry => Form::LongLink,
            _ => Form::LongCode,
        }
    }

    /// Returns the link, or the bare code if no link is possible.
    pub fn link(&self) -> String {
        if self.form() == Form::LongCode { self.code.clone() } else { format!("{}{}", self.link_start, self.code) }
    }

    /// Returns the summary and the link. A contest entry is a single line, since some comment forms submit on Enter.
    pub fn message(&self) -> String {
        format!("{}{}{}", self.line, if self.is_entry { ' ' } else { '\n' }, self.link())
    }

    /// Returns the text of a replay file, which has room for the full code with every key press.
    pub fn file(&self) -> String {
        format!("{}\n{}", self.line, self.replay.code_with_author(self.author()))
    }
}

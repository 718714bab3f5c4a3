//! Parses and validates the attributes of `<chagok-game>`.

use chagok_base::named::{self, Named};
use chagok_base::sentence::{Result, Sentence};
use chagok_engine::block::Kind;
use chagok_engine::board::Row;
use chagok_engine::contest::MAX_TITLE_LENGTH;
use chagok_engine::fumen::{self, Page, Quiz};
use chagok_engine::mode::Mode;
use chagok_engine::notation::{narrowed, read_board};
use chagok_engine::objective::{Goal, Objective};
use chagok_engine::pattern::Pattern;
use chagok_engine::player::Friend;
use chagok_engine::replay::Replay;
use chagok_engine::rules::{BUILT_IN, Rules};
use chagok_engine::setup::{MAX_LINE_GOAL, RIVALS, Setup};
use chagok_engine::tiling::can_be_tiled;
use chagok_net::network::{Network, read_relays, read_rtc};
use chagok_net::reply::ReplyLimit;
use chagok_page::file_text::FileText;
use chagok_page::values::{
    self, GivenAttributes, MAX_TEXT_BYTES, choose, in_range, read_flag, read_goals, read_hold, read_level, read_rules,
    read_switch, read_theme, refusal,
};
use chagok_profile::setting::{CellLook, Theme};
use std::rc::Rc;

const MAX_ENTRIES_LIMIT: u32 = 1_000_000;

named! {
    /// An attribute's name. The order matters twice.
    ///
    /// Attributes are parsed in this order, so the two that choose the rules come first.
    /// Those before `Theme` identify the game, and are hashed in this order into the key of its saves.
    /// Add a new attribute of that kind just before `Theme`.
    pub enum Attribute {
        Rules = "rules",
        Fumen = "fumen",
        Mode = "mode",
        Level = "level",
        Seed = "seed",
        Queue = "queue",
        Board = "board",
        Goal = "goal",
        Gravity = "gravity",
        Replay = "replay",
        Demo = "demo",
        Hold = "hold",
        Page = "page",
        Target = "target",
        Rival = "rival",
        Lines = "lines",
        Contest = "contest",
        Theme = "theme",
        Look = "look",
        Muted = "muted",
        Save = "save",
        Marks = "marks",
        Online = "online",
        Relays = "relays",
        Rtc = "rtc",
        PageUrl = "page-url",
        Entries = "entries",
        EntriesUrl = "entries-url",
        EntriesOrder = "entries-order",
        EntriesLimit = "entries-limit",
        Accent = "accent",
        Background = "background",
    }
}

impl Attribute {
    /// Whether the attribute identifies the game, as opposed to how it looks or is stored.
    pub fn is_of_the_game(self) -> bool {
        self.index() < Self::Theme.index()
    }

    pub fn was_in_first_release(self) -> bool {
        self.index() <= Self::Demo.index()
    }
}

/// The parsed attributes.
#[derive(Clone, Default)]
pub struct Attributes {
    pub rules: Option<Rc<Rules>>,
    pub mode: Option<Mode>,
    pub level: Option<u32>,
    pub rival: Option<u32>,
    pub friend: Option<Friend>,
    pub line_goal: Option<u32>,
    contest_title: Option<String>,
    /// The setup that every contestant plays, apart from their own handling.
    pub contest: Option<Setup>,
    pub reads_comments: bool,
    entries_url: String,
    entries_limit: Option<u32>,
    pub seed: Option<String>,
    pub queue: Pattern,
    pub hold: Option<Kind>,
    pub rows: Vec<Row>,
    pub pages: Vec<Page>,
    /// An index into `pages`.
    pub page: usize,
    pub goals: Vec<Goal>,
    pub target: Vec<Row>,
    /// Cells drawn like a target, but with no goal attached.
    pub marks: Vec<Row>,
    pub gravity: Option<bool>,
    pub replay: Option<Replay>,
    pub demo: bool,
    pub theme: Option<Theme>,
    pub look: Option<CellLook>,
    pub muted: bool,
    pub saves: bool,
    pub online: bool,
    pub network: Network,
    /// Why the replay or fumen could not be decoded. The game is still playable without it.
    pub bad_code: Option<Sentence>,
}

impl Attributes {
    /// Parses all attributes. `rule_file` is the fetched file, if `rules` is a URL.
    pub fn read(given: &GivenAttributes, rule_file: Option<&FileText>) -> Result<Self> {
        let mut attributes = Self { saves: true, ..Self::default() };
        let mut rules = Rules::from_source(BUILT_IN[0])?;
        for &attribute in Attribute::ALL {
            let Some(text) = given.get(attribute.name()) else { continue };
            if let Err(cause) = attributes.set(attribute, text, &rules, rule_file) {
                let refusal = refusal(attribute.name(), text, cause);
                if matches!(attribute, Attribute::Replay | Attribute::Fumen) {
                    attributes.bad_code = Some(refusal);
                } else {
                    // If the fumen failed to decode, that is the likely cause of this error too, so report it instead.
                    return Err(attributes.bad_code.unwrap_or(refusal));
                }
            }
            rules = attributes.rules.clone().unwrap_or(rules);
        }
        if let Some(title) = &attributes.contest_title {
            let refusal = |cause| refusal(Attribute::Contest.name(), title, cause);
            attributes.contest = Some(attributes.contest_setup(title, rules).map_err(refusal)?);
        } else if attributes.fixes_position() {
            attributes.rules = Some(rules);
            attributes.mode.get_or_insert(Mode::Marathon);
            attributes.level.get_or_insert(0);
        }
        Ok(attributes)
    }

    /// Returns only the attributes that still apply after the player opens another rule file.
    pub fn for_other_rules(&self) -> Self {
        Self { saves: self.saves, online: self.online, network: self.network.clone(), ..Self::default() }
    }

    /// Whether the attributes set a board, goal, queue or hold, which ties them to one rule set.
    pub fn fixes_position(&self) -> bool {
        self.shows_position() || !self.queue.is_empty() || self.hold.is_some()
    }

    /// Whether the board has something to show before the game begins.
    pub fn shows_position(&self) -> bool {
        !self.rows.is_empty() || !self.pages.is_empty() || self.is_puzzle()
    }

    pub fn reply_limit(&self) -> Option<ReplyLimit> {
        ReplyLimit::of(self.entries_limit, &self.entries_url)
    }

    pub fn is_puzzle(&self) -> bool {
        !self.goals.is_empty() || !self.target.is_empty()
    }

    pub fn objective(&self) -> Option<Rc<Objective>> {
        let has_one_plain_goal = matches!(self.goals[..], [Goal::Lines(_) | Goal::Spin(_) | Goal::Clear | Goal::Quad]);
        let is_drill = !has_one_plain_goal || !self.target.is_empty() || self.queue.count() > 1;
        self.is_puzzle()
            .then(|| Rc::new(Objective { goals: self.goals.clone(), target: self.target.clone(), is_drill }))
    }

    fn set(
        &mut self,
        attribute: Attribute,
        untrimmed: &str,
        rules: &Rules,
        rule_file: Option<&FileText>,
    ) -> Result<()> {
        let text = &narrowed(untrimmed.trim());
        match attribute {
            Attribute::Demo => self.demo = read_flag(text),
            Attribute::Muted => self.muted = read_flag(text),
            Attribute::Online => self.online = read_flag(text),
            // Templates leave an attribute empty when they have no value for it.
            _ if text.is_empty() => {}
            Attribute::Replay => self.replay = Some(Replay::from_code(text)?),
            Attribute::Fumen => {
                self.pages = read_fumen(text)?;
                self.rules = Some(Rules::from_source("modern")?);
            }
            Attribute::Rules => self.rules = Some(read_rules(untrimmed.trim(), rule_file)?),
            _ if text.len() > MAX_TEXT_BYTES => return Err(sentence!("error.too-large", MAX_TEXT_BYTES / 1024)),
            Attribute::Mode => self.mode = Some(Mode::ALL[choose(text, Mode::NAMES)?]),
            Attribute::Level => self.level = Some(read_level(text, rules)?),
            Attribute::Rival if text.eq_ignore_ascii_case("friend") => {
                self.friend = Some(Friend::Here);
                self.mode.get_or_insert(Mode::Versus);
            }
            Attribute::Rival => {
                self.rival = Some(in_range(text, 1, RIVALS).map_err(|_| sentence!("error.allowed.rival", RIVALS))?);
            }
            Attribute::Lines => self.line_goal = Some(in_range(text, 1, MAX_LINE_GOAL)?),
            Attribute::Contest => self.contest_title = Some(read_title(untrimmed)?),
            Attribute::Seed => self.seed = Some(untrimmed.into()),
            Attribute::Queue => self.queue = Pattern::read(text, rules)?,
            Attribute::Hold => self.hold = Some(read_hold(text, rules)?),
            Attribute::Page if self.pages.is_empty() => {}
            Attribute::Page => self.page = in_range(text, 1, self.pages.len() as u32)? as usize - 1,
            Attribute::Target => self.target = self.read_target(text, rules)?,
            Attribute::Board => self.rows = read_board(text, rules)?,
            Attribute::Marks => self.marks = read_board(text, rules)?,
            Attribute::Goal => self.goals = read_goals(text, rules)?,
            Attribute::Gravity => self.gravity = Some(read_switch(text)?),
            Attribute::Look => self.look = Some(CellLook::ALL[choose(text, CellLook::NAMES)?]),
            Attribute::Relays => self.network.relays = read_relays(text)?,
            Attribute::Rtc => self.network.rtc = Some(read_rtc(untrimmed)?),
            Attribute::PageUrl => check_page_url(text)?,
            Attribute::Entries => self.reads_comments = true,
            Attribute::EntriesUrl => (self.reads_comments, self.entries_url) = (true, text.clone()),
            Attribute::EntriesLimit => self.entries_limit = Some(in_range(text, 1, MAX_ENTRIES_LIMIT)?),
            Attribute::EntriesOrder => _ = choose(text, &["oldest", "newest"])?,
            Attribute::Save => self.saves = read_switch(text)?,
            Attribute::Accent | Attribute::Background => check_color(text)?,
            Attribute::Theme => self.theme = read_theme(text)?,
        }
        Ok(())
    }

    /// Builds a contest's setup. An absent attribute takes its default, never the player's setting.
    fn contest_setup(&self, title: &str, rules: Rc<Rules>) -> Result<Setup> {
        let mode = self.mode.unwrap_or(Mode::Marathon);
        if !matches!(mode, Mode::Marathon | Mode::Sprint | Mode::Ultra | Mode::Dig) {
            return Err(sentence!("error.contest.mode"));
        }
        if self.fixes_position() || self.gravity == Some(false) || self.demo {
            return Err(sentence!("error.contest.position"));
        }
        let mut setup = Setup::new(rules, mode, 0).with_line_goal(self.line_goal);
        setup.level = self.level.unwrap_or(setup.level);
        Ok(setup.for_contest(title, self.seed.as_deref()))
    }

    /// Parses the shape to build, which blocks must be able to fill.
    fn read_target(&self, text: &str, rules: &Rules) -> Result<Vec<Row>> {
        let board = match self.pages.get(self.page) {
            Some(page) if self.rows.is_empty() => page.rows(rules),
            _ => self.rows.clone(),
        };
        let target = values::read_target(text, &board, rules)?;
        if target.is_empty() {
            Err(sentence!("error.target.empty"))
        } else if !can_be_tiled(&target, &board, rules) {
            Err(sentence!("error.target.tiling"))
        } else {
            Ok(target)
        }
    }
}

/// Parses a contest title. Collapses whitespace, so that wrapping or indenting the tag does not make it a new contest.
fn read_title(text: &str) -> Result<String> {
    let title = text.split_whitespace().collect::<Vec<_>>().join(" ");
    if title.chars().count() > MAX_TITLE_LENGTH {
        Err(sentence!("error.contest.title", MAX_TITLE_LENGTH))
    } else {
        Ok(title)
    }
}

/// Only validates `page-url`. The page resolves it and sends the result as `Message::Address`.
fn check_page_url(text: &str) -> Result<()> {
    let is_absolute = text.split_once("://").is_some_and(|(scheme, rest)| {
        named::position(&["http", "https"], scheme).is_some() && !rest.starts_with('/') && !rest.is_empty()
    });
    if is_absolute || text.starts_with('/') { Ok(()) } else { Err(sentence!("error.page-url")) }
}

/// Only validates a colour. The page has rewritten any that the browser knows as `#rrggbb`, and applies it itself.
fn check_color(text: &str) -> Result<()> {
    let is_resolved = text.strip_prefix('#').is_some_and(|hex| hex.len() == 6 && u32::from_str_radix(hex, 16).is_ok());
    if is_resolved { Ok(()) } else { Err(sentence!("error.color")) }
}

fn read_fumen(text: &str) -> Result<Vec<Page>> {
    let pages = fumen::decode(text)?;
    match pages.iter().find_map(|page| Quiz::stray_mark(&page.comment)) {
        Some(mark) => Err(sentence!("error.fumen.quiz", mark)),
        None => Ok(pages),
    }
}

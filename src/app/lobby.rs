//! Which game Play would begin: the page's attributes and the player's choices.

use super::attributes::{Attributes, OF_THE_GAME};
use super::texts::{LANGUAGES, language_of};
use super::{App, Effect, Host, Stage};
use crate::engine::board::Row;
use crate::engine::dealer::hash;
use crate::engine::fumen::{self, Page, Quiz};
use crate::engine::game::Game;
use crate::engine::rules::{BUILT_IN, Rules};
use crate::engine::setup::{Mode, Setup};
use crate::json::{self, Value};
use crate::named::Named;
use crate::sentence::Result;
use std::rc::Rc;

const DAY_MS: i64 = 24 * 60 * 60 * 1000;

pub struct Lobby {
    /// The attributes as the page gave them.
    given: Value,
    pub attributes: Attributes,
    pub fumen_page: usize,
    /// Drawn ahead, so that the preview is the game that will be played.
    seed: u64,
    pub preview: Game,
    /// The rule file that the picker offers beside the built-in sets.
    pub custom: Option<Rc<Rules>>,
}

impl Lobby {
    pub fn new(seed: u64) -> Result<Self> {
        let preview = Game::new(Rc::new(Setup::new(Rules::from_source(BUILT_IN[0])?, Mode::Marathon, seed)));
        Ok(Self { given: Value::Null, attributes: Attributes::default(), fumen_page: 0, seed, preview, custom: None })
    }

    pub fn page(&self) -> Option<&Page> {
        self.attributes.pages.get(self.fumen_page)
    }
}

impl App {
    /// Takes all the attributes, whenever one changes. A bad one shows in place of the game.
    pub fn configure(&mut self, given: Value, rule_file: Option<Result<String>>) {
        let changed = |name: &str| self.lobby.given.is_null() || self.lobby.given.get(name) != given.get(name);
        if changed("lang") {
            // Any other language asks for the browser's, not for the stored choice.
            let language = given.get("lang").text().filter(|tag| !tag.trim().is_empty());
            self.settings.impose("lang", language.map(|tag| language_of(tag).unwrap_or_default()).into());
        }
        let attributes = match Attributes::read(&given, rule_file) {
            Ok(attributes) => attributes,
            Err(error) => {
                self.error = Some(error);
                return self.pause();
            }
        };
        let game_changed = OF_THE_GAME.into_iter().any(changed);
        let fixed = game_changed && (attributes.fix_the_position() || self.lobby.attributes.fix_the_position());
        for (name, value) in [
            ("rules", attributes.rules.as_ref().map(|rules| rules.source.as_str()).into()),
            ("mode", attributes.mode.map(Mode::name).into()),
            ("level", attributes.level.into()),
            ("gravity", attributes.gravity.into()),
            ("theme", attributes.theme.into()),
            ("muted", attributes.muted.then_some(true).into()),
        ] {
            if changed(name) || fixed && OF_THE_GAME.contains(&name) {
                self.settings.impose(name, value);
            }
        }
        let (watching, was_failing) = (matches!(self.stage, Stage::Watch(_)), self.error.is_some());
        let lost_its_replay = changed("replay") && attributes.replay.is_none();
        let replay = attributes.replay.clone().filter(|_| changed("replay") || game_changed && watching);
        self.lobby.custom = attributes.rules.clone().filter(|rules| !rules.is_built_in()).or(self.lobby.custom.take());
        (self.error, self.lobby.given, self.lobby.attributes) = (None, given, attributes);
        if game_changed {
            self.lobby.fumen_page = 0;
            if self.game_to_save().is_some() { self.refresh_preview() } else { self.show_start() }
        }
        if lost_its_replay && self.parked.is_some() {
            self.close_replay();
        }
        if was_failing {
            self.resume_demo();
        }
        if let Some(replay) = replay {
            self.watch(replay);
        }
    }

    /// The sentence about a bad attribute, in the present language.
    pub fn error(&self) -> Option<String> {
        self.error.as_ref().map(|error| self.texts.say(error))
    }

    pub fn language(&self) -> &'static str {
        language_of(self.settings.text("lang"))
            .or(language_of(&self.surroundings.browser_language))
            .unwrap_or(LANGUAGES[0])
    }

    /// Names the saved games that belong to this page and these attributes. `None` when none are kept.
    pub fn save_slot(&self) -> Option<String> {
        // On the stand-alone page a replay is a link that was opened, and the games around it are the same page's.
        let names = OF_THE_GAME.iter().filter(|&&name| name != "replay" || self.host != Host::Page);
        let values: Vec<Value> = names.map(|name| self.lobby.given.get(name).clone()).collect();
        let identity = format!("{}{}", self.surroundings.place, json::write(&values.into()));
        self.lobby.attributes.saves.then(|| format!("{:x}", hash(identity.as_bytes())))
    }

    pub(super) fn show_start(&mut self) {
        self.retire();
        self.refresh_preview();
        self.panel = None;
        if self.lobby.attributes.demo {
            self.start_demo();
        }
    }

    pub(super) fn use_rule_file(&mut self, text: &str) -> Result<()> {
        let rules = Rules::from_file(text)?;
        self.set("customRules", rules.source.as_str().into());
        self.set("rules", rules.source.as_str().into());
        // The page's position was drawn for other rules.
        self.lobby.attributes = Attributes { saves: self.lobby.attributes.saves, ..Attributes::default() };

        if !self.has_game_in_progress() {
            self.show_start();
        }
        self.notify(sentence!("notice.rules-loaded", rules.name));
        self.lobby.custom = Some(rules);
        Ok(())
    }

    pub(super) fn refresh_preview(&mut self) {
        if self.lobby.custom.is_none() && !self.settings.text("customRules").is_empty() {
            self.lobby.custom = Rules::from_file(self.settings.text("customRules")).ok();
        }
        self.lobby.preview = Game::new(Rc::new(self.setup()));
        if matches!(self.stage, Stage::Start) && self.lobby.page().is_some() {
            self.effects.push(Effect::Announce(self.caption()));
        }
    }

    /// The setup of a game that begins now. The next one gets other blocks.
    pub(super) fn take_setup(&mut self) -> Setup {
        let setup = self.setup();
        self.lobby.seed = self.store.device.random();
        setup
    }

    fn chosen_rules(&self) -> Rc<Rules> {
        let (attributes, last) = (&self.lobby.attributes, &self.lobby.preview.setup.rules);
        let source = Some(self.settings.text("rules")).filter(|source| !source.is_empty()).unwrap_or(BUILT_IN[0]);
        match &attributes.rules {
            Some(rules) if attributes.fix_the_position() => rules.clone(),
            _ if last.source == source => last.clone(),
            _ => Rules::from_source(source).unwrap_or(last.clone()),
        }
    }

    fn setup(&self) -> Setup {
        let (attributes, rules) = (&self.lobby.attributes, self.chosen_rules());
        let mode = Mode::parse(self.settings.text("mode"))
            .filter(|&mode| attributes.goal.is_none() || mode == Mode::Practice)
            .unwrap_or(Mode::Marathon);
        let seed = match &attributes.seed {
            Some(text) => hash(text.as_bytes()),
            None if mode == Mode::Daily => {
                hash(format!("daily {}", self.store.device.date().div_euclid(DAY_MS)).as_bytes())
            }
            None => self.lobby.seed,
        };
        let mut setup = Setup::new(rules, mode, seed);
        if mode != Mode::Daily {
            setup.level = self.settings.number("level").min(setup.rules.levels.highest_start);
        }

        setup.gravity = !self.settings.flag("spoken")
            && if mode == Mode::Practice { self.settings.flag("gravity") } else { attributes.gravity != Some(false) };
        (setup.goal, setup.handling) = (attributes.goal, self.settings.handling());
        if self.lobby.page().is_some() {
            start_from_page(&mut setup, &attributes.pages[self.lobby.fumen_page..]);
        }
        if !attributes.rows.is_empty() {
            setup.rows = attributes.rows.clone();
        }
        if !attributes.queue.is_empty() {
            setup.queue = attributes.queue.clone();
        }
        setup.rows.truncate(Setup::max_rows(&setup.rules) - setup.dig_rows() as usize);
        setup.undo |= attributes.goal.is_some() || self.lobby.page().is_some();
        setup.ranked &= setup.gravity && attributes.seed.is_none() && !attributes.fix_the_position();
        setup
    }
}

/// Without a quiz, the blocks that this page and the later ones place make the queue.
fn start_from_page(setup: &mut Setup, pages: &[Page]) {
    let (rules, page) = (setup.rules.clone(), &pages[0]);
    for y in 0..fumen::ROWS as i32 {
        let mut row = Row::default();
        for (x, cell) in (0..).zip(&mut row[..fumen::COLUMNS]) {
            *cell = rules.cell_named(page.cell_name(x, y)).unwrap_or_default();
        }
        setup.rows.push(row);
    }
    setup.rows.truncate(setup.rows.iter().rposition(|row| *row != Row::default()).map_or(0, |y| y + 1));
    let placed = || fumen::placed(pages);
    let (hold, queue): (_, Vec<char>) =
        Quiz::parse(&page.comment).map_or_else(|| (None, placed()), |quiz| (quiz.hold, quiz.queue));
    setup.hold = hold.and_then(|name| rules.kind_named(name));
    setup.queue = queue.into_iter().filter_map(|name| rules.kind_named(name)).collect();
}

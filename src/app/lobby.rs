//! Which game Play would begin: the page's attributes and the player's choices.

use super::attributes::{Attributes, OF_THE_GAME, OLDEST};
use super::daily;
use super::drill::{Streak, solvable_seed};
use super::names::{Choice, Entry, Field, Number, Switch};
use super::profile::rule_files;
use super::profile::settings::Settings;
use super::texts::language_of;
use super::world::{Host, World};
use crate::engine::dealer::hash;
use crate::engine::fumen::{self, Page, Quiz};
use crate::engine::game::Game;
use crate::engine::mode::Mode;
use crate::engine::rules::{BUILT_IN, Rules};
use crate::engine::setup::Setup;
use crate::json::{self, Value};
use crate::named::Named;
use crate::sentence::Result;
use std::cell::Cell;
use std::rc::Rc;

pub struct Lobby {
    pub attributes: Attributes,
    pub fumen_page: usize,
    pub preview: Game,
    /// What the picker offers beside the built-in sets.
    pub files: Vec<Rc<Rules>>,
    /// Names the saved games that belong to this page and these attributes. Empty until there are good ones.
    pub slot: String,
    /// The attributes as the page gave them.
    given: Value,
    /// Drawn ahead, so that the preview is the game that will be played.
    seed: u64,
    /// The last seed that a drill was asked to deal from, and the one that gave blocks which solve it.
    dealt: Cell<Option<(u64, u64)>>,
    pub streak: Streak,
}

/// Which of the attributes are new.
pub struct Change {
    pub game: bool,
    pub replay: bool,
}

impl Lobby {
    pub fn new(seed: u64) -> Result<Self> {
        let preview = Game::new(Rc::new(Setup::new(Rules::from_source(BUILT_IN[0])?, Mode::Marathon, seed)));
        let attributes = Attributes::default();
        Ok(Self {
            attributes,
            fumen_page: 0,
            preview,
            files: Vec::new(),
            slot: String::new(),
            given: Value::Null,
            seed,
            dealt: Cell::default(),
            streak: Streak::default(),
        })
    }

    pub fn page(&self) -> Option<&Page> {
        self.attributes.pages.get(self.fumen_page)
    }

    /// Of the fumen's page.
    pub fn comment(&self) -> String {
        self.page().map(Page::words).unwrap_or_default()
    }

    pub fn turn_page(&mut self, forward: bool) {
        let pages = self.attributes.pages.len().max(1);
        self.fumen_page = (self.fumen_page + if forward { 1 } else { pages - 1 }) % pages;
    }

    /// Takes all the attributes, whenever one changes. With a bad one, only the language changes.
    pub fn configure(
        &mut self,
        given: Value,
        rule_file: Option<Result<String>>,
        settings: &mut Settings,
        world: &World,
    ) -> Result<Change> {
        let changed = |name: &str| self.given.is_null() || self.given.get(name) != given.get(name);
        if changed("lang") {
            // Any other language asks for the browser's, not for the stored choice.
            let language = given.get("lang").text().filter(|tag| !tag.trim().is_empty());
            settings.impose("lang", language.map(|tag| language_of(tag).unwrap_or_default()).into());
        }
        let attributes = Attributes::read(&given, rule_file)?;
        let change = Change {
            game: OF_THE_GAME.into_iter().any(|name| name != "replay" && changed(name)),
            replay: changed("replay"),
        };
        let fixed = change.game && (attributes.fix_the_position() || self.attributes.fix_the_position());
        for (name, value) in [
            ("rules", attributes.rules.as_ref().map(|rules| rules.source.as_str()).into()),
            ("mode", attributes.mode.map(Mode::name).into()),
            ("level", attributes.level.into()),
            ("rival", attributes.rival.into()),
            ("gravity", attributes.gravity.into()),
            ("theme", attributes.theme.into()),
            ("look", attributes.look.into()),
            ("muted", attributes.muted.then_some(true).into()),
        ] {
            if changed(name) || fixed && OF_THE_GAME.contains(&name) {
                settings.impose(name, value);
            }
        }
        // On the stand-alone page a replay is a link that was opened, and the games around it are the same page's.
        let names = OF_THE_GAME.iter().filter(|&&name| name != "replay" || world.around.host != Host::Page);
        // A later attribute counts only where it is given, so that the first release's games keep their slots.
        let names = names.filter(|name| OF_THE_GAME[..OLDEST].contains(name) || !given.get(name).is_null());
        let values: Vec<Value> = names.map(|name| given.get(name).clone()).collect();
        self.slot = format!("{:x}", hash(format!("{}{}", world.around.place, json::write(&values.into())).as_bytes()));
        if change.game {
            (self.fumen_page, self.dealt, self.streak) = (attributes.page, Cell::default(), Streak::default());
        }
        (self.given, self.attributes) = (given, attributes);
        Ok(change)
    }

    /// Whether the attributes held a replay or a bad code, which the player is now past.
    pub fn take_link(&mut self) -> bool {
        self.attributes.replay.take().is_some() | self.attributes.bad_code.take().is_some()
    }

    pub fn open_rule_file(&mut self, rules: &Rules, settings: &mut Settings, world: &mut World) {
        rule_files::add(rules, settings, world);
        settings.set(Field::Entry(Entry::Rules), rules.source.as_str().into(), world);
        // The page's position was drawn for other rules.
        self.attributes = Attributes { saves: self.attributes.saves, ..Attributes::default() };
    }

    pub fn choose_rules(&self, id: &str, settings: &mut Settings, world: &mut World) {
        let source = self.files.iter().find(|rules| rules.id == id).map_or(id, |rules| &rules.source);
        settings.set(Field::Entry(Entry::Rules), source.into(), world);
    }

    /// After any change of the settings or the attributes.
    pub fn refresh(&mut self, settings: &Settings, world: &World) {
        let known = std::mem::take(&mut self.files);
        let from_page = self.attributes.rules.as_ref().map(|rules| rules.source.as_str());
        for source in rule_files::sources(settings).into_iter().chain(from_page).chain(settings.rules()) {
            if source.starts_with('{') && self.files.iter().all(|rules| rules.source != source) {
                self.files.extend(
                    known
                        .iter()
                        .find(|rules| rules.source == source)
                        .cloned()
                        .or_else(|| Rules::from_source(source).ok()),
                );
            }
        }
        let mode = Mode::parse(settings.choice(Choice::Mode))
            .filter(|&mode| !self.attributes.is_puzzle() || mode == Mode::Practice);
        let setup = self.setup(
            self.chosen_rules(settings),
            mode.unwrap_or(Mode::Marathon),
            settings.number(Number::Level),
            settings,
            world,
        );
        self.preview = Game::new(Rc::new(setup));
    }

    /// The setup of a game that begins now. The next one gets other blocks.
    pub fn take_setup(&mut self, settings: &Settings, world: &World) -> Setup {
        self.refresh(settings, world);
        self.seed = world.device.random();
        (*self.preview.setup).clone()
    }

    /// Another game like one that was played, with new blocks unless the page or the day fixes them.
    pub fn setup_like(&mut self, played: &Setup, settings: &Settings, world: &World) -> Setup {
        let fresh = Setup {
            rival: played.rival,
            ..self.setup(played.rules.clone(), played.mode, played.level, settings, world)
        };
        self.seed = world.device.random();
        let has_position =
            played.objective.is_some() || !played.rows.is_empty() || !played.queue.is_empty() || played.hold.is_some();
        if !has_position && !self.attributes.fix_the_position()
            || self.deals_afresh() && played.objective == fresh.objective
        {
            return fresh;
        }
        let seed = if played.objective.is_some() { played.seed } else { fresh.seed };
        Setup { seed, gravity: fresh.gravity, ranked: false, handling: fresh.handling, ..played.clone() }
    }

    /// Whether each try has another queue: a pattern's, or for a drill without one the rules' own.
    fn deals_afresh(&self) -> bool {
        let attributes = &self.attributes;
        let has_no_queue = attributes.queue.is_empty() && attributes.pages.is_empty();
        attributes.queue.count() > 1
            || has_no_queue && attributes.objective().is_some_and(|objective| objective.is_drill)
    }

    fn chosen_rules(&self, settings: &Settings) -> Rc<Rules> {
        let (source, last) = (settings.rules().unwrap_or(BUILT_IN[0]), &self.preview.setup.rules);
        match &self.attributes.rules {
            Some(rules) if self.attributes.fix_the_position() => rules.clone(),
            _ if last.source == source => last.clone(),
            _ => Rules::from_source(source).unwrap_or(last.clone()),
        }
    }

    fn setup(&self, rules: Rc<Rules>, mode: Mode, level: u32, settings: &Settings, world: &World) -> Setup {
        let attributes = &self.attributes;
        let seed = match &attributes.seed {
            Some(text) => hash(text.as_bytes()),
            None if mode == Mode::Daily => daily::seed(daily::today(world)),
            None => self.seed,
        };
        let mut setup = Setup::new(rules, mode, seed);
        if mode != Mode::Daily {
            setup.level = level.clamp(setup.level, setup.rules.levels.highest_start);
        }
        setup.rival = if mode == Mode::Versus { settings.number(Number::Rival) } else { 1 };
        setup.gravity = !settings.is_on(Switch::Spoken)
            && if mode == Mode::Practice { settings.is_on(Switch::Gravity) } else { attributes.gravity != Some(false) };
        (setup.objective, setup.handling) = (attributes.objective(), settings.handling());
        if self.page().is_some() {
            start_from_page(&mut setup, &attributes.pages[self.fumen_page..]);
        }
        if !attributes.rows.is_empty() {
            setup.rows = attributes.rows.clone();
        }
        if !attributes.queue.is_empty() {
            setup.queue = attributes.queue.deal(seed);
        }
        setup.hold = attributes.hold.or(setup.hold);
        setup.rows.truncate(Setup::max_rows(&setup.rules) - setup.dig_rows() as usize);
        setup.undo |= attributes.is_puzzle() || self.page().is_some();
        setup.ranked &= setup.gravity && attributes.seed.is_none() && !attributes.fix_the_position();
        if attributes.is_puzzle() && self.deals_afresh() {
            let known = self.dealt.get().filter(|&(asked, _)| asked == seed);
            setup.seed = known.map_or_else(|| solvable_seed(&setup, &attributes.queue), |(_, found)| found);
            setup.queue = attributes.queue.deal(setup.seed);
            self.dealt.set(Some((seed, setup.seed)));
        }
        setup
    }
}

/// Without a quiz, the blocks that this page and the later ones place make the queue.
fn start_from_page(setup: &mut Setup, pages: &[Page]) {
    let (rules, page) = (setup.rules.clone(), &pages[0]);
    setup.rows = page.rows(&rules);
    let placed = || fumen::placed(pages);
    let (hold, queue): (_, Vec<char>) =
        Quiz::parse(&page.comment).map_or_else(|| (None, placed()), |quiz| (quiz.hold, quiz.queue));
    setup.hold = hold.and_then(|name| rules.kind_named(name));
    setup.queue = queue.into_iter().filter_map(|name| rules.kind_named(name)).collect();
}

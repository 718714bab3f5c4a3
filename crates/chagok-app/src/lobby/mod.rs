//! The lobby: works out which game Play would begin, from the page's attributes and the player's settings.

pub mod daily;
pub mod new_game;
mod page;
pub mod puzzles;
pub mod result_links;
mod seating;
mod setups;

use crate::page::attributes::Attributes;
use crate::page::surroundings::Surroundings;
use chagok_base::device::Device;
use chagok_base::job::Job;
use chagok_base::sentence::Result;
use chagok_engine::fumen;
use chagok_engine::game::Game;
use chagok_engine::mode::Mode;
use chagok_engine::rules::{BUILT_IN, Rules};
use chagok_engine::setup::Setup;
use chagok_page::file_text::FileText;
use chagok_page::values::GivenAttributes;
use chagok_play::origin::Origin;
use chagok_profile::setting::Choice;
use chagok_profile::settings::Settings;
use page::HostPage;
use setups::deals_afresh;
use setups::for_contestant;
use setups::{Selection, Setups};
use std::rc::Rc;

pub use page::AttributeChange;

pub struct Lobby {
    page: HostPage,
    fumen_page: usize,
    setups: Setups,
    preview: Game,
    /// The rule files offered beside the built-in rule sets.
    rule_files: Vec<Rc<Rules>>,
    /// Whether a rule file was opened since the last game began, so that the next game must not copy the last.
    has_new_rules: bool,
}

/// Searches for a queue that can solve the page's drill.
impl Job for Lobby {
    fn has_work(&self) -> bool {
        self.setups.is_dealing()
    }

    fn work(&mut self, budget: usize) {
        if let Some(setup) = self.setups.work_on_deal(budget) {
            self.preview = Game::new(Rc::new(setup));
        }
    }
}

impl Lobby {
    pub fn new(device: &dyn Device) -> Result<Self> {
        let preview = Game::new(Rc::new(Setup::new(Rules::from_source(BUILT_IN[0])?, Mode::Marathon, 0)));
        Ok(Self {
            page: HostPage::default(),
            fumen_page: 0,
            setups: Setups::new(device),
            preview,
            rule_files: Vec::new(),
            has_new_rules: false,
        })
    }

    pub fn attributes(&self) -> &Attributes {
        self.page.attributes()
    }

    pub fn contest(&self) -> Option<&Setup> {
        self.attributes().contest.as_ref()
    }

    /// Returns the page's contest, if its table is collected in the browser instead of read from comments.
    pub fn collecting_contest(&self) -> Option<&Setup> {
        self.contest().filter(|_| !self.attributes().reads_comments)
    }

    pub fn is_own_contest(&self, setup: &Setup) -> bool {
        self.contest().is_some_and(|contest| contest.contest_id() == setup.contest_id())
    }

    pub fn page_key(&self) -> &str {
        self.page.key()
    }

    pub fn earlier_page_key(&self) -> &str {
        self.page.earlier_key()
    }

    /// Returns the game that Play would begin.
    pub fn preview(&self) -> &Game {
        &self.preview
    }

    /// Returns the built-in rule sets, followed by the rule files.
    pub fn offered_rules(&self) -> Vec<Rc<Rules>> {
        let built_in = BUILT_IN.iter().filter_map(|name| Rules::from_source(name).ok());
        built_in.chain(self.rule_files.iter().cloned()).collect()
    }

    pub fn has_new_rules(&self) -> bool {
        self.has_new_rules
    }

    pub fn rules_by_id(&self, id: &str) -> Option<Rc<Rules>> {
        Rules::by_id(id, &self.rule_files)
    }

    pub fn rule_files(&self) -> &[Rc<Rules>] {
        &self.rule_files
    }

    /// Returns the origin of a game that is begun from the start screen.
    pub fn origin(&self) -> Origin {
        Origin::Lobby { fumen_page: self.fumen_page }
    }

    pub fn fumen_page_index(&self) -> usize {
        self.fumen_page
    }

    pub fn fumen_page(&self) -> Option<&fumen::Page> {
        self.attributes().pages.get(self.fumen_page)
    }

    pub fn comment(&self) -> String {
        self.fumen_page().map(fumen::Page::words).unwrap_or_default()
    }

    pub fn turn_page(&mut self, forward: bool, settings: &Settings, device: &dyn Device) {
        let pages = self.attributes().pages.len().max(1);
        self.fumen_page = (self.fumen_page + if forward { 1 } else { pages - 1 }) % pages;
        self.refresh(settings, device);
    }

    /// Turns to a restored game's fumen page. Ignores an index that the current fumen does not have.
    pub fn return_to_page(&mut self, index: usize) {
        if index < self.attributes().pages.len() {
            self.fumen_page = index;
        }
    }

    pub fn configure(
        &mut self,
        given: GivenAttributes,
        rule_file: Option<&FileText>,
        settings: &mut Settings,
        surroundings: &Surroundings,
    ) -> Result<AttributeChange> {
        let change = self.page.configure(given, rule_file, settings, surroundings)?;
        if change.game {
            self.fumen_page = self.attributes().page;
            self.setups.forget_deal();
        }
        Ok(change)
    }

    pub fn open_rule_file(&mut self, rules: &Rules, settings: &mut Settings) {
        settings.add_rule_file(rules);
        settings.choose_rules(&rules.source);
        self.page.forget_position();
        self.has_new_rules = true;
    }

    pub fn choose_rules(&self, id: &str, settings: &mut Settings) {
        let source = self.rule_files.iter().find(|rules| rules.id == id).map_or(id, |rules| &rules.source);
        settings.choose_rules(source);
    }

    /// Rebuilds the preview. Call it after any change to the settings or the attributes.
    pub fn refresh(&mut self, settings: &Settings, device: &dyn Device) {
        self.rule_files = self.known_rule_files(settings);
        if let Some(contest) = self.contest() {
            self.preview = Game::new(Rc::new(for_contestant(contest, settings)));
            return;
        }
        let mode = match settings.chosen(Choice::Mode) {
            Some(mode) if !self.attributes().is_puzzle() || mode == Mode::Practice => mode,
            _ => Mode::Marathon,
        };
        let rules = self.chosen_rules(settings);
        let selection = Selection { level: settings.level_for(&rules), rules, mode };
        self.preview =
            Game::new(Rc::new(self.setups.make(selection, self.page.attributes(), self.fumen_page, settings, device)));
    }

    /// Rebuilds the preview and, for a drill, blocks until the search for its queue has finished.
    pub fn settle(&mut self, settings: &Settings, device: &dyn Device) {
        self.refresh(settings, device);
        self.preview = Game::new(Rc::new(self.setups.settle((*self.preview.setup).clone())));
    }

    /// Whether the preview is a drill whose blocks are still being searched for.
    pub fn is_dealing(&self) -> bool {
        self.setups.is_dealing()
    }

    /// Returns the setup for a game that begins now, and draws a new seed for the next.
    pub fn take_setup(&mut self, settings: &Settings, device: &dyn Device) -> Setup {
        self.settle(settings, device);
        let setup = (*self.preview.setup).clone();
        self.move_on(settings, device);
        setup
    }

    /// Returns a setup like `played`, with new blocks unless the page or the day fixes them.
    pub fn take_setup_like(&mut self, played: &Setup, settings: &Settings, device: &dyn Device) -> Setup {
        if self.is_own_contest(played) {
            return self.take_setup(settings, device);
        }
        let selection = Selection { rules: played.rules.clone(), mode: played.mode, level: played.level };
        let made = self.setups.make(selection, self.page.attributes(), self.fumen_page, settings, device);
        let fresh = Setup {
            rival: played.rival,
            friend: played.friend,
            line_goal: played.line_goal,
            ..self.setups.settle(made)
        };
        self.move_on(settings, device);

        let attributes = self.page.attributes();
        let is_plain_game = !played.has_position() && !attributes.fixes_position();
        let is_the_pages_drill = deals_afresh(attributes) && played.objective == fresh.objective;
        if is_plain_game || is_the_pages_drill {
            return fresh;
        }
        let seed = if played.objective.is_some() { played.seed } else { fresh.seed };
        Setup { seed, gravity: fresh.gravity, ranked: false, handling: fresh.handling, ..played.clone() }
    }

    /// Prepares the next game, so that the search for a drill's next queue can run during this one.
    fn move_on(&mut self, settings: &Settings, device: &dyn Device) {
        self.setups.draw_next_seed(device);
        self.has_new_rules = false;
        self.refresh(settings, device);
    }

    /// Returns the rule files from the settings and the page, reusing those that are already parsed.
    fn known_rule_files(&self, settings: &Settings) -> Vec<Rc<Rules>> {
        let from_page = self.attributes().rules.as_ref().map(|rules| rules.source.as_str());
        let mut files: Vec<Rc<Rules>> = Vec::new();
        for source in settings.rule_files().map(|(_, source)| source).chain(from_page).chain(settings.rules_source()) {
            let is_file = source.starts_with('{');
            if is_file && files.iter().all(|rules| rules.source != source) {
                let known = self.rule_files.iter().find(|rules| rules.source == source).cloned();
                files.extend(known.or_else(|| Rules::from_source(source).ok()));
            }
        }
        files
    }

    fn chosen_rules(&self, settings: &Settings) -> Rc<Rules> {
        let source = settings.rules_source().unwrap_or(BUILT_IN[0]);
        let previewed = &self.preview.setup.rules;
        match &self.attributes().rules {
            Some(rules) if self.attributes().fixes_position() => rules.clone(),
            _ if previewed.source == source => previewed.clone(),
            _ => Rules::from_source(source).unwrap_or_else(|_| previewed.clone()),
        }
    }
}

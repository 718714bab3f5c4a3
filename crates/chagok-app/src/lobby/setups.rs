//! Builds a game's setup from the player's choices and the page's attributes.

use crate::page::attributes::Attributes;
use chagok_base::calendar;
use chagok_base::device::Device;
use chagok_base::hash::hash;
use chagok_base::job::SLICE;
use chagok_engine::daily;
use chagok_engine::fumen::{self, Page, Quiz};
use chagok_engine::mode::Mode;
use chagok_engine::rules::Rules;
use chagok_engine::setup::Setup;
use chagok_play::deal::Deal;
use chagok_profile::setting::{Number, Switch};
use chagok_profile::settings::Settings;
use std::rc::Rc;

/// The player's choices, from the settings or from a game being played again.
pub struct Selection {
    pub rules: Rc<Rules>,
    pub mode: Mode,
    pub level: u32,
}

pub struct Setups {
    /// The next game's seed, drawn in advance so that the preview is the game that will be played.
    next_seed: u64,
    /// The search for a solvable queue, if the latest setup is a drill that needs one.
    deal: Option<Deal>,
}

impl Setups {
    pub fn new(device: &dyn Device) -> Self {
        Self { next_seed: device.random(), deal: None }
    }

    pub fn draw_next_seed(&mut self, device: &dyn Device) {
        self.next_seed = device.random();
    }

    pub fn forget_deal(&mut self) {
        self.deal = None;
    }

    pub fn is_dealing(&self) -> bool {
        self.deal.as_ref().is_some_and(|deal| !deal.is_found())
    }

    /// Searches for one slice. Returns the setup if the search has now finished.
    pub fn work_on_deal(&mut self, budget: usize) -> Option<Setup> {
        let deal = self.deal.as_mut().filter(|deal| !deal.is_found())?;
        deal.work(budget);
        deal.is_found().then(|| deal.setup())
    }

    /// Finishes the search for the latest setup's queue. Blocks if the player presses Play before it is done.
    pub fn settle(&mut self, mut setup: Setup) -> Setup {
        while self.is_dealing() {
            setup = self.work_on_deal(SLICE).unwrap_or(setup);
        }
        setup
    }

    /// Builds a setup. A drill's queue is provisional until `settle` or `work_on_deal` returns the final one.
    pub fn make(
        &mut self,
        selection: Selection,
        attributes: &Attributes,
        fumen_page: usize,
        settings: &Settings,
        device: &dyn Device,
    ) -> Setup {
        let Selection { rules, mode, level } = selection;
        // A Daily chosen by the player uses the day's seed. The page's seed applies only if the page asked for Daily.
        let own_seed = attributes.seed.as_ref().filter(|_| mode != Mode::Daily || attributes.mode == Some(Mode::Daily));
        let seed = match own_seed {
            Some(text) => hash(text.as_bytes()),
            None if mode == Mode::Daily => daily::seed(calendar::today(device)),
            None => self.next_seed,
        };
        let mut setup = Setup::new(rules, mode, seed).with_line_goal(Some(settings.number(Number::Lines)));
        if mode != Mode::Daily {
            setup.level = level.clamp(setup.rules.levels.lowest, setup.rules.levels.highest_start);
        }
        if mode == Mode::Versus {
            setup.rival = settings.number(Number::Rival);
            setup.friend = attributes.friend;
        }
        let wants_gravity =
            if mode == Mode::Practice { settings.is_on(Switch::Gravity) } else { attributes.gravity != Some(false) };
        setup.gravity = wants_gravity && !settings.is_on(Switch::Spoken);
        setup.handling = settings.handling();
        setup.ranked &= setup.gravity && own_seed.is_none() && !attributes.fixes_position();

        take_position(&mut setup, attributes, fumen_page);
        self.deal.take_if(|deal| !deal.is_for(&setup));
        if attributes.is_puzzle() && deals_afresh(attributes) {
            self.deal.get_or_insert_with(|| Deal::new(setup, attributes.queue.clone())).setup()
        } else {
            setup
        }
    }
}

/// Whether each try gets a new queue: from a pattern, or from the rules' randomizer for a drill without a queue.
pub fn deals_afresh(attributes: &Attributes) -> bool {
    let has_queue = !attributes.queue.is_empty() || !attributes.pages.is_empty();
    let is_drill = attributes.objective().is_some_and(|objective| objective.is_drill);
    attributes.queue.count() > 1 || (is_drill && !has_queue)
}

/// Applies the page's position to a setup. `board`, `queue` and `hold` override the fumen.
fn take_position(setup: &mut Setup, attributes: &Attributes, fumen_page: usize) {
    let pages = attributes.pages.get(fumen_page..).unwrap_or_default();
    if let Some(page) = pages.first() {
        take_fumen_page(setup, page, pages);
    }
    if !attributes.rows.is_empty() {
        setup.rows = attributes.rows.clone();
    }
    if !attributes.queue.is_empty() {
        setup.queue = attributes.queue.deal(setup.seed);
    }
    setup.hold = attributes.hold.or(setup.hold);
    setup.rows.truncate(Setup::max_rows(&setup.rules) - setup.dig_rows() as usize);
    setup.objective = attributes.objective();
    setup.undo |= attributes.is_puzzle() || !pages.is_empty();
}

/// Applies a fumen page. Without a quiz, the queue is the blocks placed on this page and the later ones.
fn take_fumen_page(setup: &mut Setup, page: &Page, pages_from_here: &[Page]) {
    let rules = &setup.rules;
    let (hold, queue) = match Quiz::parse(&page.comment) {
        Some(quiz) => (quiz.hold, quiz.queue),
        None => (None, fumen::placed(pages_from_here)),
    };
    setup.rows = page.rows(rules);
    setup.hold = hold.and_then(|name| rules.kind_named(name));
    setup.queue = queue.into_iter().filter_map(|name| rules.kind_named(name)).collect();
}

/// Returns a contest's setup with the player's handling. Screen-reader mode has no gravity, so it is unranked.
pub fn for_contestant(contest: &Setup, settings: &Settings) -> Setup {
    let gravity = !settings.is_on(Switch::Spoken);
    Setup { gravity, ranked: gravity, handling: settings.handling(), ..contest.clone() }
}

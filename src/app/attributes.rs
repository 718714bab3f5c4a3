//! Reads the element's attributes, which come as a map from name to text.

use crate::engine::block::Kind;
use crate::engine::board::Row;
use crate::engine::fumen::{self, Page};
use crate::engine::mode::Mode;
use crate::engine::notation::{narrowed, read_block, read_board};
use crate::engine::objective::{Goal, MAX_GOAL_LINES, MAX_GOALS, Objective};
use crate::engine::pattern::Pattern;
use crate::engine::replay::Replay;
use crate::engine::rules::{BUILT_IN, Rules};
use crate::engine::setup::RIVALS;
use crate::engine::tiling::can_be_tiled;
use crate::json::Value;
use crate::named::{self, Named};
use crate::sentence::{Result, Sentence, shorten};
use std::rc::Rc;

/// Those that say which game this is, as against how it looks. The two that choose the rules come first.
pub const OF_THE_GAME: [&str; 15] = [
    "rules", "fumen", "mode", "level", "seed", "queue", "board", "goal", "gravity", "replay", "demo", "hold", "page",
    "target", "rival",
];
/// How many of them the first release had.
pub const OLDEST: usize = 11;
pub const LOOKS: [&str; 2] = ["patchwork", "original"];
const LONGEST_CODE_QUOTE: usize = 16;
const MAX_TEXT_BYTES: usize = 16 * 1024;

#[derive(Clone, Default)]
pub struct Attributes {
    pub rules: Option<Rc<Rules>>,
    pub mode: Option<Mode>,
    pub level: Option<u32>,
    pub rival: Option<u32>,
    pub seed: Option<String>,
    pub queue: Pattern,
    pub hold: Option<Kind>,
    pub rows: Vec<Row>,
    pub pages: Vec<Page>,
    /// Of the fumen, from 0.
    pub page: usize,
    pub goals: Vec<Goal>,
    pub target: Vec<Row>,
    /// Its target is only drawn, so any cells will do.
    pub is_diagram: bool,
    pub gravity: Option<bool>,
    pub replay: Option<Replay>,
    pub demo: bool,
    pub theme: Option<&'static str>,
    pub look: Option<&'static str>,
    pub muted: bool,
    pub saves: bool,
    /// About a replay or a fumen that cannot be read. The game can still be played without it.
    pub bad_code: Option<Sentence>,
}

pub fn number(text: &str) -> Option<u32> {
    text.trim().parse().ok()
}

pub fn in_range(text: &str, least: u32, most: u32) -> Result<u32> {
    number(text)
        .filter(|number| (least..=most).contains(number))
        .ok_or_else(|| sentence!("error.allowed.number", least, most))
}

fn choose(value: &str, names: &[&str]) -> Result<usize> {
    named::position(names, value).ok_or_else(|| sentence!("error.allowed", names.join(", ")))
}

impl Attributes {
    /// `rule_file` is what the address in `rules` gave, if there is one.
    pub fn read(given: &Value, rule_file: Option<Result<String>>) -> Result<Self> {
        let mut attributes = Self { saves: true, is_diagram: given.get("diagram").is_true(), ..Self::default() };
        let mut rules = Rules::from_source(BUILT_IN[0])?;
        for &name in OF_THE_GAME.iter().chain(&["theme", "look", "muted", "save"]) {
            let Some(value) = given.get(name).text() else { continue };
            if let Err(cause) = attributes.set(name, value, &rules, &rule_file) {
                let is_code = matches!(name, "replay" | "fumen");
                let quote = shorten(value.trim().into(), if is_code { LONGEST_CODE_QUOTE } else { usize::MAX });
                let refusal = sentence!("error.attribute", name, quote).because(cause);
                if !is_code {
                    return Err(attributes.bad_code.unwrap_or(refusal));
                }
                attributes.bad_code = Some(refusal);
            }
            rules = attributes.rules.clone().unwrap_or(rules);
        }
        if attributes.fix_the_position() {
            attributes.rules = Some(rules);
            attributes.mode = attributes.mode.or(Some(Mode::Marathon));
            attributes.level = attributes.level.or(Some(0));
        }
        Ok(attributes)
    }

    /// Whether they make sense for one rule set only.
    pub fn fix_the_position(&self) -> bool {
        !self.queue.is_empty()
            || !self.rows.is_empty()
            || !self.pages.is_empty()
            || self.is_puzzle()
            || self.hold.is_some()
    }

    pub fn is_puzzle(&self) -> bool {
        !self.goals.is_empty() || !self.target.is_empty()
    }

    pub fn objective(&self) -> Option<Rc<Objective>> {
        let is_plain = matches!(self.goals[..], [Goal::Lines(_) | Goal::Spin(_) | Goal::Clear]);
        let is_drill = !is_plain || !self.target.is_empty() || self.queue.count() > 1;
        self.is_puzzle()
            .then(|| Rc::new(Objective { goals: self.goals.clone(), target: self.target.clone(), is_drill }))
    }

    /// What stands on the board already need not be built.
    fn read_target(&self, text: &str, rules: &Rules) -> Result<Vec<Row>> {
        let mut target = read_board(text, rules)?;
        let board = self
            .pages
            .get(self.page)
            .filter(|_| self.rows.is_empty())
            .map_or(self.rows.clone(), |page| page.rows(rules));
        for (cell, &there) in target.as_flattened_mut().iter_mut().zip(board.as_flattened()) {
            *cell *= u16::from(there == 0);
        }
        target.truncate(target.iter().rposition(|row| *row != Row::default()).map_or(0, |y| y + 1));
        match () {
            _ if self.is_diagram => Ok(target),
            _ if target.is_empty() => Err(sentence!("error.target.empty")),
            _ if !can_be_tiled(&target, &board, rules) => Err(sentence!("error.target.tiling")),
            _ => Ok(target),
        }
    }

    fn set(&mut self, name: &str, untrimmed: &str, rules: &Rules, rule_file: &Option<Result<String>>) -> Result<()> {
        let value = &narrowed(untrimmed.trim());
        let is_on = || named::position(&["false", "off", "no", "0"], value).is_none();
        match name {
            "demo" => self.demo = is_on(),
            "muted" => self.muted = is_on(),
            // Templates leave an attribute empty when they have nothing for it.
            _ if value.is_empty() => {}
            "replay" => self.replay = Some(Replay::from_code(value)?),
            "fumen" => (self.pages, self.rules) = (fumen::decode(value)?, Some(Rules::from_source("modern")?)),
            _ if value.len() > MAX_TEXT_BYTES => return Err(sentence!("error.too-large", MAX_TEXT_BYTES / 1024)),
            "rules" => {
                self.rules = Some(match rule_file {
                    Some(text) => Rules::from_file(&text.clone()?)?,
                    None if choose(value, &BUILT_IN).is_ok() => Rules::from_source(value)?,
                    None => return Err(sentence!("error.allowed.rules", BUILT_IN.join(", "))),
                });
            }
            "mode" => self.mode = Some(Mode::ALL[choose(value, Mode::NAMES)?]),
            "level" => self.level = Some(in_range(value, rules.levels.lowest, rules.levels.highest_start)?),
            "rival" => self.rival = Some(in_range(value, 1, RIVALS)?),
            "seed" => self.seed = Some(untrimmed.into()),
            "queue" => self.queue = Pattern::read(value, rules)?,
            "hold" if !rules.hold => return Err(sentence!("error.hold.none")),
            "hold" if value.chars().count() > 1 => return Err(sentence!("error.hold.one")),
            "hold" => self.hold = Some(read_block(value.chars().next().unwrap_or_default(), rules)?),
            "page" if self.pages.is_empty() => {}
            "page" => self.page = in_range(value, 1, self.pages.len() as u32)? as usize - 1,
            "target" => self.target = self.read_target(value, rules)?,
            "board" => self.rows = read_board(value, rules)?,
            "goal" => {
                for goal in value.split(',').filter(|goal| !goal.trim().is_empty()) {
                    self.goals.push(read_goal(goal.trim(), rules)?);
                }
                if self.goals.len() > MAX_GOALS {
                    return Err(sentence!("error.goal.many", MAX_GOALS));
                }
            }
            "gravity" => self.gravity = Some(choose(value, &["on", "off"])? == 0),
            "look" => self.look = Some(LOOKS[choose(value, &LOOKS)?]),
            "save" => self.saves = choose(value, &["on", "off"])? == 0,
            _ => self.theme = [Some("light"), Some("dark"), None][choose(value, &["light", "dark", "auto"])?],
        }
        Ok(())
    }
}

fn read_goal(text: &str, rules: &Rules) -> Result<Goal> {
    let (kind, amount) = text.split_once(':').map_or((text, None), |(kind, amount)| (kind, Some(number(amount))));
    match (named::position(&["lines", "tspin", "clear"], kind), amount) {
        (Some(0), Some(Some(lines @ 1..=MAX_GOAL_LINES))) => Ok(Goal::Lines(lines)),
        (Some(1), _) if !rules.has_spins() => Err(sentence!("error.goal.no-spins")),
        (Some(1), Some(Some(rows @ 0..=3))) => Ok(Goal::Spin(rows)),
        (Some(2), None) => Ok(Goal::Clear),
        (Some(2), Some(Some(rows))) if (1..=rules.rows as u32).contains(&rows) => Ok(Goal::ClearWithin(rows)),
        _ => Err(sentence!("error.allowed.goal", MAX_GOAL_LINES, rules.rows)),
    }
}

//! Reads the element's attributes, which come as a map from name to text.

use crate::engine::block::Kind;
use crate::engine::board::Row;
use crate::engine::fumen::{self, Page};
use crate::engine::notation::{narrowed, read_board, read_queue};
use crate::engine::replay::Replay;
use crate::engine::rules::{BUILT_IN, Rules};
use crate::engine::setup::{Goal, MAX_GOAL_LINES, Mode};
use crate::json::Value;
use crate::named::{self, Named};
use crate::sentence::{Result, Sentence, shorten};
use std::rc::Rc;

/// Those that say which game this is, as against how it looks. The two that choose the rules come first.
pub const OF_THE_GAME: [&str; 11] =
    ["rules", "fumen", "mode", "level", "seed", "queue", "board", "goal", "gravity", "replay", "demo"];
pub const LOOKS: [&str; 2] = ["patchwork", "original"];
const LONGEST_CODE_QUOTE: usize = 16;
const MAX_TEXT_BYTES: usize = 16 * 1024;

#[derive(Clone, Default)]
pub struct Attributes {
    pub rules: Option<Rc<Rules>>,
    pub mode: Option<Mode>,
    pub level: Option<u32>,
    pub seed: Option<String>,
    pub queue: Vec<Kind>,
    pub rows: Vec<Row>,
    pub pages: Vec<Page>,
    pub goal: Option<Goal>,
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

fn choose(value: &str, names: &[&str]) -> Result<usize> {
    named::position(names, value).ok_or_else(|| sentence!("error.allowed", names.join(", ")))
}

impl Attributes {
    /// `rule_file` is what the address in `rules` gave, if there is one.
    pub fn read(given: &Value, rule_file: Option<Result<String>>) -> Result<Self> {
        let mut attributes = Self { saves: true, ..Self::default() };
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
            attributes.level = attributes.level.or(Some(1));
        }
        Ok(attributes)
    }

    /// Whether they make sense for one rule set only.
    pub fn fix_the_position(&self) -> bool {
        !self.queue.is_empty() || !self.rows.is_empty() || !self.pages.is_empty() || self.goal.is_some()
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
            "level" => {
                let highest = rules.levels.highest_start;
                let level = number(value).filter(|level| (1..=highest).contains(level));
                self.level = Some(level.ok_or_else(|| sentence!("error.allowed.number", 1, highest))?);
            }
            "seed" => self.seed = Some(untrimmed.into()),
            "queue" => self.queue = read_queue(value, rules)?,
            "board" => self.rows = read_board(value, rules)?,
            "goal" => self.goal = Some(read_goal(value, rules)?),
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
        _ => Err(sentence!("error.allowed.goal", MAX_GOAL_LINES)),
    }
}

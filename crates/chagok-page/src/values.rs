//! Parses the values of attributes. Each error says what is allowed, and `refusal` puts the attribute's name before it.

use crate::file_text::FileText;
use chagok_base::Map;
use chagok_base::appearance::Theme;
use chagok_base::named::{self, Named};
use chagok_base::sentence::{Result, Sentence, shorten};
use chagok_engine::block::Kind;
use chagok_engine::board::Row;
use chagok_engine::notation::{narrowed, read_block, read_board};
use chagok_engine::objective::{Goal, MAX_GOAL_LINES, MAX_GOALS};
use chagok_engine::rules::{BUILT_IN, MAX_FILE_BYTES, Rules};
use std::rc::Rc;

/// The longest value, other than a code or a rule file.
pub const MAX_TEXT_BYTES: usize = 16 * 1024;
const LONGEST_CODE_QUOTE: usize = 16;

/// The raw text of each attribute, by name.
pub type GivenAttributes = Map<String>;

/// Returns the error for an attribute. It quotes only the start of a code or a rule file.
pub fn refusal(name: &str, text: &str, cause: Sentence) -> Sentence {
    let text = text.trim();
    let is_code = matches!(name, "replay" | "fumen") || (name == "rules" && text.starts_with('{'));
    let quote = if is_code { shorten(text.into(), LONGEST_CODE_QUOTE) } else { text.into() };
    sentence!("error.attribute", name, quote).because(cause)
}

/// Returns `None` for `auto`.
pub fn read_theme(text: &str) -> Result<Option<Theme>> {
    choose(text, &["light", "dark", "auto"])?;
    Ok(Theme::parse(text))
}

pub fn read_level(text: &str, rules: &Rules) -> Result<u32> {
    in_range(text, rules.levels.lowest, rules.levels.highest_start)
}

/// Parses a shape to build, leaving out cells that are already filled on the board.
pub fn read_target(text: &str, board: &[Row], rules: &Rules) -> Result<Vec<Row>> {
    let mut target = read_board(text, rules)?;
    for (wanted, &standing) in target.as_flattened_mut().iter_mut().zip(board.as_flattened()) {
        if standing != 0 {
            *wanted = 0;
        }
    }
    while target.last() == Some(&Row::default()) {
        target.pop();
    }
    Ok(target)
}

pub fn number(text: &str) -> Option<u32> {
    text.trim().parse().ok()
}

pub fn in_range(text: &str, least: u32, most: u32) -> Result<u32> {
    number(text)
        .filter(|number| (least..=most).contains(number))
        .ok_or_else(|| sentence!("error.allowed.number", least, most))
}

pub fn choose(text: &str, names: &[&str]) -> Result<usize> {
    named::position(names, text).ok_or_else(|| sentence!("error.allowed", names.join(", ")))
}

/// Parses a boolean attribute: on if present, unless its value is a word for no, as a template may write.
pub fn read_flag(text: &str) -> bool {
    named::position(&["false", "off", "no", "0"], text).is_none()
}

pub fn read_switch(text: &str) -> Result<bool> {
    Ok(choose(text, &["on", "off"])? == 0)
}

/// Reads a built-in name or a rule file's JSON. `rule_file` is the fetched file, if the text is a URL.
pub fn read_rules(text: &str, rule_file: Option<&FileText>) -> Result<Rc<Rules>> {
    match rule_file {
        None if text.starts_with('{') => Rules::from_file(text),
        Some(Ok(file)) => Rules::from_file(file),
        Some(Err(failure)) => Err(failure.sentence(MAX_FILE_BYTES)),
        None if named::position(&BUILT_IN, &narrowed(text)).is_some() => Rules::from_source(&narrowed(text)),
        None => Err(sentence!("error.allowed.rules", BUILT_IN.join(", "))),
    }
}

pub fn read_hold(text: &str, rules: &Rules) -> Result<Kind> {
    if !rules.hold {
        return Err(sentence!("error.hold.none"));
    }
    let name = text.parse::<char>().map_err(|_| sentence!("error.hold.one"))?;
    read_block(name, rules)
}

pub fn read_goals(text: &str, rules: &Rules) -> Result<Vec<Goal>> {
    let mut goals = Vec::new();
    for goal in text.split(',').map(str::trim).filter(|goal| !goal.is_empty()) {
        goals.push(read_goal(goal, rules)?);
    }
    if goals.len() > MAX_GOALS { Err(sentence!("error.goal.many", MAX_GOALS)) } else { Ok(goals) }
}

named! {
    enum GoalName { Lines = "lines", Spin = "tspin", Clear = "clear", Quad = "quad" }
}

fn read_goal(text: &str, rules: &Rules) -> Result<Goal> {
    match GoalName::parse(text) {
        Some(GoalName::Clear) => return Ok(Goal::Clear),
        Some(GoalName::Quad) => return Ok(Goal::Quad),
        _ => {}
    }
    let (name, amount) = text.split_once(':').unwrap_or((text, ""));
    match (GoalName::parse(name), number(amount)) {
        (Some(GoalName::Lines), Some(lines @ 1..=MAX_GOAL_LINES)) => Ok(Goal::Lines(lines)),
        (Some(GoalName::Spin), _) if !rules.has_spins() => Err(sentence!("error.goal.no-spins")),
        (Some(GoalName::Spin), Some(rows @ 0..=3)) => Ok(Goal::Spin(rows)),
        (Some(GoalName::Clear), Some(rows)) if (1..=rules.rows as u32).contains(&rows) => Ok(Goal::ClearWithin(rows)),
        _ => Err(sentence!("error.allowed.goal", MAX_GOAL_LINES, rules.rows)),
    }
}

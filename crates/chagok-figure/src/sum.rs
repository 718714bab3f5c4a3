//! Breaks a lock's points into the terms that a figure lists. Applied from the top, they give the points.

use chagok_engine::input::Lock;
use chagok_engine::rules::{Rules, ScorePolicy, entry_of};
use chagok_engine::scoring::Spin;
use serde::Serialize;

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Term {
    /// Names the text `sum.<name>`, or is `clear` for the clear's own name.
    name: &'static str,
    /// The values for that text.
    values: Vec<i64>,
    /// Points to add, or 0.
    plus: i64,
    /// What to multiply by, in percent, or 100.
    percent: i64,
}

fn plus(name: &'static str, values: &[i64], points: i64) -> Term {
    Term { name, values: values.to_vec(), plus: points, percent: 100 }
}

fn times(name: &'static str, values: &[i64], percent: i64) -> Term {
    Term { name, values: values.to_vec(), plus: 0, percent }
}

/// Returns no terms for a lock that scores nothing.
pub fn terms_of(lock: &Lock, rules: &Rules) -> Vec<Term> {
    if lock.points == 0 {
        return Vec::new();
    }
    let per_row = i64::from(rules.scoring.per_row);
    // These policies use the lines and the level as they are after each row.
    let mut tally = lock.start.tally;
    let after_each_row = (0..lock.clear.rows).map(|_| {
        tally.lock(rules, 1, Spin::None, false);
        (i64::from(tally.lines), i64::from(tally.level))
    });
    match rules.scoring.policy {
        ScorePolicy::Table => table_terms(lock, rules),
        ScorePolicy::Lines => {
            vec![plus("each-row", &[], per_row), times("rows", &[], 100 * i64::from(lock.clear.rows))]
        }
        ScorePolicy::Running => after_each_row
            .map(|(line, level)| plus("running", &[per_row, line, level], per_row * line * level))
            .collect(),
        ScorePolicy::Plain => {
            let level = after_each_row.last().map_or(lock.level.into(), |(_, level)| level);
            let points = entry_of(&rules.scoring.clears, lock.clear.rows).into();
            vec![plus("clear", &[], points), times("level-and-one", &[level], 100 * (level + 1))]
        }
    }
}

fn table_terms(&Lock { clear, level, .. }: &Lock, rules: &Rules) -> Vec<Term> {
    let scoring = &rules.scoring;
    let mut terms = vec![plus("clear", &[], clear.base_points(scoring))];
    if clear.back_to_back {
        terms.push(times("back-to-back", &[], scoring.back_to_back_percent.into()));
    }
    let bonuses = [
        plus("all-clear", &[], clear.all_clear_points(scoring)),
        plus("combo", &[clear.combo.into()], clear.combo_points(scoring)),
    ];
    terms.extend(bonuses.into_iter().filter(|bonus| bonus.plus > 0));
    terms.push(times("level", &[level.into()], 100 * i64::from(level)));
    terms
}

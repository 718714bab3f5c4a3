//! Formats times, scores and rates.

use crate::texts::Texts;
use chagok_engine::game::Game;
use chagok_engine::mode::Mode;
use chagok_play::chase::Chase;
use chagok_play::split::Split;

/// Formats `m:ss`, or `h:mm:ss`.
pub fn clock(ms: u32) -> String {
    let minutes = ms / 60_000;
    let seconds = ms / 1000 % 60;
    if minutes < 60 {
        format!("{minutes}:{seconds:02}")
    } else {
        format!("{}:{:02}:{seconds:02}", minutes / 60, minutes % 60)
    }
}

/// Formats like [`clock`], with hundredths of a second.
pub fn precise_clock(ms: u32) -> String {
    format!("{}.{:02}", clock(ms), ms / 10 % 100)
}

/// Formats what a mode ranks by: the time of a finished game in a mode ranked by time, or else the score.
pub fn stat(mode: Mode, is_finished: bool, score: i64, time_ms: u32) -> String {
    if mode.ranks_by_time() && is_finished {
        format!("{}.{:03}", clock(time_ms), time_ms % 1000)
    } else {
        grouped(score)
    }
}

/// Returns the main stat of a result, and its unit if the stat would be unclear without one.
pub fn result_stat<'a>(game: &Game, texts: &'a Texts) -> (String, &'a str) {
    match game.rows_left() {
        _ if game.setup.mode == Mode::Versus => (rounds_stat(game), ""),
        Some(rows) if !game.won() => (rows.to_string(), rows_left_label(game.setup.mode, texts)),
        _ => (stat(game.setup.mode, true, game.state().tally.score, game.now()), ""),
    }
}

/// Formats the main stat of a result for use in a sentence.
pub fn stat_in_words(game: &Game, texts: &Texts) -> String {
    match game.rows_left() {
        Some(rows) if !game.won() => texts.count("stat.to-go", rows),
        _ => result_stat(game, texts).0,
    }
}

pub fn rows_left_label(mode: Mode, texts: &Texts) -> &str {
    texts.get(if mode == Mode::Dig { "stat.rows" } else { "stat.lines" })
}

pub fn rounds_stat(game: &Game) -> String {
    format!("{}–{}", game.rounds().won, game.rounds().lost)
}

/// Puts commas between thousands.
pub fn grouped(number: i64) -> String {
    if number < 1000 { number.to_string() } else { format!("{},{:03}", grouped(number / 1000), number % 1000) }
}

/// Formats a quotient to two decimals. A divisor of zero gives 0.00.
pub fn ratio(dividend: u64, divisor: u32) -> String {
    let hundredths = (dividend * 100 + u64::from(divisor / 2)).checked_div(divisor.into()).unwrap_or(0);
    format!("{}.{:02}", hundredths / 100, hundredths % 100)
}

pub fn per_second(count: u32, ms: u32) -> String {
    ratio(u64::from(count) * 1000, ms)
}

/// Returns attack per minute up to the last lock, so that the page need not update it between locks.
pub fn attack_per_minute(game: &Game) -> u64 {
    (u64::from(game.state().tally.attack) * 60_000).checked_div(game.last_lock_ms().into()).unwrap_or(0)
}

pub fn rates(game: &Game, texts: &Texts) -> String {
    texts.fill("versus.rates", &[&attack_per_minute(game), &per_second(game.state().tally.blocks, game.last_lock_ms())])
}

/// Formats a split's gap to the personal best, in seconds. A minus sign means ahead.
pub fn split_gap(split: Split, best: &Chase) -> String {
    let in_words = |lead: i64| format!("{}{}", if lead >= 0 { '−' } else { '+' }, ratio(lead.unsigned_abs(), 1000));
    split.lead_ms(best).map(in_words).unwrap_or_default()
}

//! The words of one language, from www/locales.

use crate::engine::mode::Mode;
use crate::engine::replay::Run;
use crate::engine::setup::Setup;
use crate::json::Value;
use crate::named::Named;
use crate::sentence::Sentence;
use std::fmt::{Display, Write};

pub const LANGUAGES: [&str; 2] = ["en", "ko"];

/// The supported language that a tag such as `ko-KR` asks for.
pub fn language_of(tag: &str) -> Option<&'static str> {
    crate::named::position(&LANGUAGES, tag.split(['-', '_']).next()?).map(|index| LANGUAGES[index])
}

pub struct Texts {
    pub language: &'static str,
    words: Value,
}

impl Texts {
    pub fn new(language: &'static str, words: Value) -> Self {
        Self { language, words }
    }

    /// The text of `group.name`, for a name that may have none.
    pub fn find(&self, group: &str, name: &str) -> Option<&str> {
        self.words.get(&format!("{group}.{name}")).text()
    }

    pub fn game_title(&self, setup: &Setup) -> String {
        let rival = self.fill("versus.against", &[&self.of("rival", &setup.rival)]);
        let mode = match setup.mode {
            _ if setup.objective.is_some() => self.get("label.puzzle").into(),
            Mode::Versus => rival,
            mode => self.of("mode", &mode.name()),
        };
        format!("{} · {mode}", self.rules_title(&setup.rules.id, &setup.rules.name))
    }

    /// A built-in set has a name in each language. A file gets a tag, since two may share a name.
    pub fn rules_title(&self, id: &str, name: &str) -> String {
        match id.strip_prefix("file-") {
            Some(hash) => format!("{name} #{}", hash.get(..4).unwrap_or(hash)),
            None => self.find("rules", name).unwrap_or(name).into(),
        }
    }

    pub fn get<'a>(&'a self, key: &'a str) -> &'a str {
        debug_assert!(self.words.get(key).text().is_some(), "no text for {key}");
        self.words.get(key).text().unwrap_or(key)
    }

    /// The text of `group.name`.
    pub fn of(&self, group: &str, name: &dyn Display) -> String {
        self.get(&format!("{group}.{name}")).into()
    }

    /// Uses `key.N` where the language has a form of its own for that count.
    pub fn count(&self, key: &str, count: u32) -> String {
        let own_form = format!("{key}.{count}");
        self.fill(if self.words.get(&own_form).is_null() { key } else { &own_form }, &[&count])
    }

    /// Puts the values in place of `{0}`, `{1}` and so on.
    pub fn fill(&self, key: &str, values: &[&dyn Display]) -> String {
        let mut parts = self.get(key).split('{');
        let mut text = String::from(parts.next().unwrap_or_default());
        for part in parts {
            let value = part.bytes().next().and_then(|digit| values.get(usize::from(digit.wrapping_sub(b'0'))));
            let _ = match (value, part.get(2..)) {
                (Some(value), Some(rest)) => write!(text, "{value}{rest}"),
                _ => write!(text, "{{{part}"),
            };
        }
        text
    }

    pub fn say(&self, message: &Sentence) -> String {
        let sentence = message.wording();
        let values: Vec<&dyn Display> = sentence.values.iter().map(|value| value as &dyn Display).collect();
        let text = self.fill(sentence.key, &values);
        match &sentence.cause {
            Some(cause) => format!("{text} {}", self.say(cause)),
            None => text,
        }
    }
}

/// `m:ss`, or `h:mm:ss`.
pub fn clock(ms: u32) -> String {
    let (minutes, seconds) = (ms / 60_000, ms / 1000 % 60);
    if minutes < 60 {
        format!("{minutes}:{seconds:02}")
    } else {
        format!("{}:{:02}:{seconds:02}", minutes / 60, minutes % 60)
    }
}

pub fn exact_clock(ms: u32) -> String {
    format!("{}.{:03}", clock(ms), ms % 1000)
}

/// What a mode ranks by. A game against the clock has a time only if it was finished.
pub fn figure(mode: Mode, is_finished: bool, score: i64, time_ms: u32) -> String {
    if mode.ranks_by_time() && is_finished { exact_clock(time_ms) } else { grouped(score) }
}

/// The one figure that tells a game's result.
pub fn result_figure(run: &Run) -> String {
    let (game, [own, theirs]) = (run.game(), [run.game().rounds().won, run.game().rounds().lost]);
    if run.game_of(crate::engine::side::Side::Second).is_some() {
        format!("{own}–{theirs}")
    } else {
        figure(game.setup.mode, game.won(), game.progress().tally.score, game.now())
    }
}

/// With commas between thousands, as both languages write it.
pub fn grouped(number: i64) -> String {
    if number < 1000 { number.to_string() } else { format!("{},{:03}", grouped(number / 1000), number % 1000) }
}

/// To two decimals.
pub fn ratio(dividend: u64, divisor: u32) -> String {
    let hundredths = (dividend * 100 + u64::from(divisor / 2)).checked_div(divisor.into()).unwrap_or(0);
    format!("{}.{:02}", hundredths / 100, hundredths % 100)
}

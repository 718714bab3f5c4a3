//! Looks up and fills in the localized strings of one language, from its `game.json` in `www/locales`.

use chagok_base::Map;
use chagok_base::named::Named;
use chagok_base::sentence::Sentence;
use chagok_engine::mode::Mode;
use chagok_engine::player::Friend;
use chagok_engine::setup::Setup;
use std::fmt::Display;

/// The number of hash digits shown in a rule file's title.
const TAG_DIGITS: usize = 4;

#[derive(Clone, Debug, Default)]
pub struct Texts {
    words: Map<String>,
}

impl Texts {
    pub fn new(words: Map<String>) -> Self {
        Self { words }
    }

    pub fn get<'a>(&'a self, key: &'a str) -> &'a str {
        // Only the tests have every text. In a page, a panel is first filled before its words have been added.
        debug_assert!(cfg!(target_arch = "wasm32") || self.words.contains_key(key), "no text for {key}");
        self.words.get(key).map_or(key, String::as_str)
    }

    /// Returns the text of `group.name`.
    pub fn of(&self, group: &str, name: &dyn Display) -> String {
        self.get(&format!("{group}.{name}")).into()
    }

    /// Returns the text of `group.name`, or `None` if there is no such key.
    pub fn find(&self, group: &str, name: &str) -> Option<&str> {
        self.words.get(&format!("{group}.{name}")).map(String::as_str)
    }

    /// Fills in a count, in the form that the language has for it.
    pub fn count(&self, key: &str, count: u32) -> String {
        self.fill_for_count(key, count.into(), &[&count])
    }

    /// Does what `fill` does, but uses `key.N` if the language has a special form for that count.
    pub fn fill_for_count(&self, key: &str, count: i64, values: &[&dyn Display]) -> String {
        let own_form = format!("{key}.{count}");
        self.fill(if self.words.contains_key(&own_form) { &own_form } else { key }, values)
    }

    /// Replaces `{0}`, `{1}` and so on with the values.
    pub fn fill(&self, key: &str, values: &[&dyn Display]) -> String {
        let mut parts = self.get(key).split('{');
        let mut text = String::from(parts.next().unwrap_or_default());
        for part in parts {
            let filled = part.split_once('}').and_then(|(index, rest)| {
                let value = values.get(index.parse::<u32>().ok()? as usize)?;
                Some(format!("{value}{rest}"))
            });
            text += &filled.unwrap_or_else(|| format!("{{{part}"));
        }
        text
    }

    /// Translates a sentence, followed by its chain of causes. Its first value may be a count with a form of its own.
    pub fn say(&self, sentence: &Sentence) -> String {
        let wording = sentence.wording();
        let values: Vec<&dyn Display> = wording.values.iter().map(|value| value as &dyn Display).collect();
        let text = match wording.values.first().and_then(|value| value.parse().ok()) {
            Some(count) => self.fill_for_count(wording.key, count, &values),
            None => self.fill(wording.key, &values),
        };
        match &wording.cause {
            Some(cause) => format!("{text} {}", self.say(cause)),
            None => text,
        }
    }

    pub fn game_title(&self, setup: &Setup) -> String {
        match &setup.contest {
            Some(contest) if !contest.title.is_empty() => contest.title.clone(),
            _ => self.rules_and_mode(setup),
        }
    }

    pub fn about_mode(&self, setup: &Setup) -> String {
        match setup.line_goal {
            Some(lines) => self.fill(&format!("about.{}", setup.mode.name()), &[&self.count("lines", lines)]),
            None => self.of("about", &setup.mode.name()),
        }
    }

    pub fn rules_and_mode(&self, setup: &Setup) -> String {
        let kind = if setup.objective.is_some() {
            self.get("label.puzzle").into()
        } else if setup.friend == Some(Friend::Here) {
            self.get("panel.two-players").into()
        } else if setup.friend == Some(Friend::ByLink) {
            self.get("versus.by-link").into()
        } else if setup.mode == Mode::Versus {
            self.fill("versus.against", &[&self.of("rival", &setup.rival)])
        } else if let Some(lines) = setup.own_line_goal() {
            format!("{} {lines}", self.of("mode", &setup.mode.name()))
        } else {
            self.of("mode", &setup.mode.name())
        };
        format!("{} · {kind}", self.rules_title(&setup.rules.id, &setup.rules.name))
    }

    /// Returns a rule set's title. Built-in names are translated.
    /// A file's name is followed by a few digits of its hash, since two files may share a name.
    pub fn rules_title(&self, id: &str, name: &str) -> String {
        match id.strip_prefix("file-") {
            Some(hash) => format!("{name} #{}", hash.get(..TAG_DIGITS).unwrap_or(hash)),
            None => self.find("rules", name).unwrap_or(name).into(),
        }
    }
}

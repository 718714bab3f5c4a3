use super::support::*;
use crate::app::names::{Choice, Command, Entry, Number, Panel, Switch};
use crate::app::view::data::{Flag, List, Text};
use std::collections::{BTreeMap, BTreeSet};

fn locale(language: &str) -> BTreeMap<String, String> {
    serde_json::from_str(&project_file(&format!("www/locales/{language}/game.json"))).unwrap()
}

/// What stands in quotes after each of these.
fn quoted_after<'a>(text: &'a str, openings: &[&str]) -> BTreeSet<&'a str> {
    openings
        .iter()
        .flat_map(|opening| text.split(opening).skip(1))
        .map(|rest| rest.split('"').next().unwrap())
        .collect()
}

#[test]
fn every_language_has_every_text_with_the_same_values() {
    let english = locale("en");
    for language in crate::app::texts::LANGUAGES {
        let other = locale(language);
        assert!(english.keys().eq(other.keys()));
        for (key, text) in &english {
            let values = |text: &str| (0..9).filter(|index| text.contains(&format!("{{{index}}}"))).collect::<Vec<_>>();
            assert!(!other[key].is_empty() && values(text) == values(&other[key]), "{language}: {key}");
        }
    }
}

#[test]
fn every_key_in_the_markup_and_the_code_has_a_text() {
    let (english, markup) = (locale("en"), project_file("www/game/game.html"));
    let code = project_files("src").into_values().collect::<String>().replace(char::is_whitespace, "");
    let mut keys = quoted_after(&markup, &["data-t=\"", "data-label=\"", "data-title=\""]);
    keys.extend(quoted_after(&code, &["sentence!(\"", "texts.get(\"", "texts.fill(\"", "texts.count(\""]));
    assert!(keys.len() > 200);
    assert_eq!(keys.iter().filter(|&&key| !english.contains_key(key)).collect::<Vec<_>>(), [&""; 0]);
}

#[test]
fn the_markup_and_the_types_have_the_same_names() {
    let markup = project_file("www/game/game.html");
    let set = |names: &[&[&'static str]]| names.concat().into_iter().collect::<BTreeSet<_>>();
    assert_eq!(quoted_after(&markup, &["data-do=\""]), set(&[Command::NAMES]));
    assert_eq!(quoted_after(&markup, &["data-text=\""]), set(&[Text::NAMES]));
    assert_eq!(quoted_after(&markup, &["data-list=\""]), set(&[List::NAMES]));
    let mut fields = set(&[Switch::NAMES, Number::NAMES, Choice::NAMES, Entry::NAMES]);
    fields.retain(|&name| name != Switch::Muted.name() && name != Number::Rival.name());
    assert_eq!(quoted_after(&markup, &[" name=\""]), fields);

    let styles: String = project_files("www/game/styles").into_values().collect();
    let conditions = quoted_after(
        &markup,
        &["data-if=\"", "data-disabled=\"", "data-inert=\"", "data-pressed=\"", "data-expanded=\""],
    );
    let mut flags: BTreeSet<_> = conditions.iter().flat_map(|condition| condition.split([' ', '|', '!'])).collect();
    flags.extend(quoted_after(&styles, &["data-flags~=\""]));
    flags.remove("");
    assert_eq!(flags, set(&[Flag::NAMES, Panel::NAMES]));
}

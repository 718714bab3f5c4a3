use super::support::*;
use crate::app::commands::Command;
use std::collections::{BTreeMap, BTreeSet};

fn locale(language: &str) -> BTreeMap<String, String> {
    serde_json::from_str(&project_file(&format!("www/locales/{language}.json"))).unwrap()
}

/// What stands in quotes after each of these.
fn quoted_after<'a>(text: &'a str, openings: &[&str]) -> BTreeSet<&'a str> {
    openings
        .iter()
        .flat_map(|opening| text.split(opening).skip(1))
        .map(|rest| rest.split('"').next().unwrap())
        .collect()
}

fn rust_sources(folder: &std::path::Path) -> String {
    let read = |path: std::path::PathBuf| {
        if path.is_dir() { rust_sources(&path) } else { std::fs::read_to_string(path).unwrap() }
    };
    std::fs::read_dir(folder).unwrap().map(|entry| read(entry.unwrap().path())).collect()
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
    let (english, markup) = (locale("en"), project_file("www/game.html"));
    let code = rust_sources(concat!(env!("CARGO_MANIFEST_DIR"), "/src").as_ref()).replace(char::is_whitespace, "");
    let mut keys = quoted_after(&markup, &["data-t=\"", "data-label=\"", "data-title=\""]);
    keys.extend(quoted_after(&code, &["sentence!(\"", "texts.get(\"", "texts.fill(\"", "texts.count(\""]));
    assert!(keys.len() > 200);
    assert_eq!(keys.iter().filter(|&&key| !english.contains_key(key)).collect::<Vec<_>>(), [&""; 0]);
}

#[test]
fn every_command_has_a_button() {
    let markup = project_file("www/game.html");
    let buttons = quoted_after(&markup, &["data-do=\""]);
    assert_eq!(Command::NAMES.iter().filter(|name| !buttons.contains(*name)).collect::<Vec<_>>(), [&""; 0]);
}

use chagok_app::markup::commands::Command;
use chagok_app::markup::names::{Flag, List, PanelField, PanelName, Text};
use chagok_net::room::Trouble;
use chagok_play::medal::MEDALS;
use chagok_play::uncounted::Uncounted;
use chagok_profile::setting::{Choice, Number, Switch};
use chagok_testing::support::*;
use std::collections::{BTreeMap, BTreeSet};

type Words = BTreeMap<String, String>;

fn words(path: &str) -> Words {
    serde_json::from_str(&project_file(path)).unwrap()
}

fn game_files(ending: &str) -> String {
    project_files("www/game").into_iter().filter(|(path, _)| path.ends_with(ending)).map(|(_, text)| text).collect()
}

fn source_code() -> String {
    let files = project_files("src").into_iter().chain(project_files("crates"));
    files.filter(|(path, _)| path.starts_with("src/") || path.contains("/src/")).map(|(_, text)| text).collect()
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
    let files = project_files("www/locales");
    let translations = files.keys().filter(|path| path.ends_with(".json"));
    for path in translations {
        let (folder, name) = path.rsplit_once('/').unwrap();
        for english_path in project_files("www/locales/en").keys() {
            let sibling = english_path.replace("www/locales/en", folder);
            assert!(files.contains_key(&sibling), "{sibling} is missing");
        }
        let (english, other) = (words(&format!("www/locales/en/{name}")), words(path));
        let keys = |words: &Words| words.keys().cloned().collect::<BTreeSet<_>>();
        let differing = Vec::from_iter(keys(&english).symmetric_difference(&keys(&other)).cloned());
        assert!(differing.is_empty(), "{path} lacks or adds {differing:?}");
        for (key, text) in &english {
            let values = |text: &str| (0..9).filter(|index| text.contains(&format!("{{{index}}}"))).collect::<Vec<_>>();
            assert!(!other[key].is_empty() && values(text) == values(&other[key]), "{path}: {key}");
        }
    }
}

fn has_title(name: PanelName) -> bool {
    !name.is_tab_of_my_games() && !matches!(name, PanelName::GameMenu | PanelName::HelpMenu | PanelName::Failure)
}

#[test]
fn every_key_in_the_markup_and_the_code_has_a_text() {
    let (mut english, markup) = (words("www/locales/en/game.json"), game_files(".html"));
    english.extend(words("www/locales/en/diagram.json"));
    let code = source_code().replace(char::is_whitespace, "");
    let mut keys = quoted_after(&markup, &["data-t=\"", "data-label=\"", "data-title=\"", "data-hint=\""]);
    keys.extend(quoted_after(
        &code,
        &["sentence!(\"", "texts.get(\"", "texts.fill(\"", "texts.count(\"", "fill_for_count(\""],
    ));
    let buttons = ["Button::new(", "Button::opening("].into_iter().flat_map(|opening| code.split(opening).skip(1));
    keys.extend(buttons.filter_map(|rest| rest.split('"').nth(1)));
    assert!(keys.contains("notice.storage") && keys.contains("button.resume"));
    let medals = Vec::from_iter(MEDALS.iter().map(|medal| medal.name));
    let groups = [
        ("medal", &medals[..]),
        ("medal.to", &medals),
        ("mode", Mode::NAMES),
        ("about", Mode::NAMES),
        ("trouble", Trouble::NAMES),
        ("uncounted", Uncounted::NAMES),
        ("panel", &Vec::from_iter(PanelName::ALL.iter().filter(|name| has_title(**name)).map(|name| name.name()))),
    ];
    let of_groups = groups.iter().flat_map(|(group, names)| names.iter().map(move |name| format!("{group}.{name}")));
    let of_groups = Vec::from_iter(of_groups);
    keys.extend(of_groups.iter().map(String::as_str));
    assert_eq!(keys.iter().filter(|&&key| !english.contains_key(key)).collect::<Vec<_>>(), [&""; 0]);
}

#[test]
fn every_medal_has_a_colour() {
    let styles = game_files(".css").replace(char::is_whitespace, "");
    for medal in MEDALS {
        assert!(styles.contains(&format!("[data-kind=\"{}\"]{{--metal:", medal.name)), "{} has none", medal.name);
    }
}

#[test]
fn the_markup_and_the_types_have_the_same_names() {
    let markup = game_files(".html");
    let set = |names: &[&[&'static str]]| names.concat().into_iter().collect::<BTreeSet<_>>();
    let commands = quoted_after(&markup, &["data-do=\""]);
    assert_eq!(Vec::from_iter(commands.difference(&set(Command::NAMES_BY_GROUP))), [&""; 0]);
    assert_eq!(set(Command::NAMES_BY_GROUP).len(), Command::NAMES_BY_GROUP.concat().len(), "a name is in two groups");
    assert_eq!(quoted_after(&markup, &["data-text=\""]), set(&[Text::NAMES]));
    assert_eq!(quoted_after(&markup, &["data-list=\""]), set(&[List::NAMES]));
    let mut fields = set(&[Switch::NAMES, Number::NAMES, Choice::NAMES, PanelField::NAMES]);
    fields.retain(|&name| name != Switch::Muted.name() && name != Number::Rival.name());
    assert_eq!(quoted_after(&markup, &[" name=\""]), fields);

    let styles = game_files(".css");
    let conditions = quoted_after(
        &markup,
        &["data-if=\"", "data-disabled=\"", "data-inert=\"", "data-pressed=\"", "data-expanded=\""],
    );
    let mut flags: BTreeSet<_> = conditions.iter().flat_map(|condition| condition.split([' ', '|', '!'])).collect();
    flags.extend(quoted_after(&styles, &["data-flags~=\""]));
    flags.remove("");
    assert_eq!(flags, set(&[Flag::NAMES, PanelName::NAMES]));
}

#[test]
fn the_app_raises_every_flag() {
    let source = String::from_iter(project_files("crates/chagok-app/src").into_values());
    let is_named = |flag: &&Flag| [",", ")"].iter().any(|end| source.contains(&format!("Flag::{flag:?}{end}")));
    assert_eq!(Vec::from_iter(Flag::ALL.iter().filter(|flag| !is_named(flag))), [&Flag::Dark; 0]);
}

#[test]
fn the_markup_decides_on_no_button() {
    let markup = game_files(".html");
    let buttons = String::from_iter(markup.split("<button").skip(1).filter_map(|rest| rest.split('>').next()));
    let conditions = quoted_after(&buttons, &["data-if=\""]);
    assert!(conditions.len() > 10);
    assert_eq!(Vec::from_iter(conditions.into_iter().filter(|condition| condition.contains(' '))), [""; 0]);
}

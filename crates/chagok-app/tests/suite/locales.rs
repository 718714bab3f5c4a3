use crate::harness::Tab;
use crate::names::*;
use chagok_app::flow::panels::{Frame, outlines};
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

fn source_code() -> String {
    let files = project_files("src").into_iter().chain(project_files("crates"));
    files.filter(|(path, _)| path.starts_with("src/") || path.contains("/src/")).map(|(_, text)| text).collect()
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

#[test]
fn every_key_in_the_markup_and_the_code_has_a_text() {
    let mut english = words("www/locales/en/game.json");
    english.extend(words("www/locales/en/diagram.json"));
    let code = source_code().replace(char::is_whitespace, "");
    let mut keys = quoted_after(&MARKUP, &["data-t=\"", "data-label=\"", "data-title=\"", "data-hint=\""]);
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
        ("panel", &Vec::from_iter(outlines().filter(|panel| panel.frame == Frame::Sheet).map(|panel| panel.name.0))),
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
        assert!(
            styles.contains(&format!("[data-kind=\"{}\"]{{--metal:", medal.name)),
            "daily.css has no colour for {}",
            medal.name
        );
    }
}

#[track_caller]
fn assert_same_names(in_markup: &Names, in_code: &Names) {
    let [only_in_markup, only_in_code] = [in_markup - in_code, in_code - in_markup];
    assert!(in_markup == in_code, "only the markup has {only_in_markup:?}, and only the code has {only_in_code:?}");
}

#[test]
fn the_markup_and_the_code_have_the_same_texts_and_lists() {
    assert_same_names(&quoted_after(&MARKUP, &["data-text=\""]), &TEXTS);
    assert_same_names(&quoted_after(&MARKUP, &["data-list=\""]), &LISTS);
}

#[test]
fn the_markup_and_the_code_have_the_same_fields() {
    let mut settings = Names::from_iter([Switch::NAMES, Number::NAMES, Choice::NAMES].concat());
    // These two are set by buttons.
    settings.retain(|&name| name != Switch::Muted.name() && name != Number::Rival.name());
    assert_eq!(&settings & &in_code("Field"), Names::new(), "a field has the name of a setting");
    assert_same_names(&FIELDS, &(&settings | &in_code("Field")));
}

#[test]
fn the_markup_and_the_code_have_the_same_flags() {
    let styles = game_files(".css");
    let conditions = quoted_after(
        &MARKUP,
        &["data-if=\"", "data-disabled=\"", "data-inert=\"", "data-pressed=\"", "data-expanded=\""],
    );
    let mut flags: Names = conditions.iter().flat_map(|condition| condition.split([' ', '|', '!'])).collect();
    flags.extend(quoted_after(&styles, &["data-flags~=\""]));
    flags.remove("");
    assert_same_names(&flags, &(&*FLAGS | &PANELS));
}

#[test]
fn the_app_raises_every_flag_that_the_runtime_reads() {
    let runtime = code_in("src");
    let read = quoted_after(&runtime, &["Flag(\""]);
    assert!(read.contains("playing"));
    assert_eq!(&read - &FLAGS, Names::new());
}

#[test]
fn the_code_knows_every_command_in_the_markup() {
    assert_eq!(&quoted_after(&MARKUP, &["data-do=\"", "data-enter=\""]) - &COMMANDS, Names::new());
}

#[test]
fn no_command_hides_another() {
    for panel in outlines() {
        let commands = [&SHARED_COMMANDS.concat(), panel.commands].concat();
        assert_eq!(Names::from_iter(commands.iter().copied()).len(), commands.len(), "in {}", panel.name.0);
    }
}

#[test]
fn every_panel_is_in_the_registry_once() {
    assert_eq!(&in_code("PanelName") - &PANELS, Names::new(), "a panel has no entry in flow/panels/registry.rs");
    assert_eq!(outlines().count(), PANELS.len());
}

#[test]
fn every_panel_that_a_button_names_opens() {
    let panels = quoted_after(&MARKUP, &["data-do=\"open\" value=\""]);
    assert!(panels.contains("help-menu") && panels.contains("backup"));
    let mut after_contest = Tab::new(json!({ "contest": "Spring" }));
    after_contest.lose();
    for panel in panels {
        let opens = |tab: &mut Tab| {
            tab.open(panel);
            tab.panel() == Some(panel)
        };
        assert!(opens(&mut Tab::new(json!({}))) || opens(&mut after_contest), "{panel} has no `open` in the registry");
    }
}

#[test]
fn the_markup_decides_on_no_button() {
    let buttons = String::from_iter(MARKUP.split("<button").skip(1).filter_map(|rest| rest.split('>').next()));
    let conditions = quoted_after(&buttons, &["data-if=\""]);
    assert!(conditions.len() > 10);
    assert_eq!(Vec::from_iter(conditions.into_iter().filter(|condition| condition.contains(' '))), [""; 0]);
}

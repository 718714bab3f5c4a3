//! The Change panel, which chooses the rules, mode and level of the game that Play begins.

use super::panel::Panel;
use crate::lobby::Lobby;
use crate::markup::commands::NoCommand;
use crate::markup::names::{Field, Flag, List, PanelName, Text};
use crate::markup::view::{Property, Row, View};
use crate::pictures::emblem::emblem;
use crate::pictures::picture::Picture;
use crate::texts::Texts;
use chagok_base::named::Named;
use chagok_engine::mode::Mode;
use chagok_engine::rules::Rules;
use chagok_engine::setup::Setup;
use chagok_profile::setting::{Choice, Number, Switch};
use chagok_profile::settings::Settings;
use std::rc::Rc;

const LENGTHS: [u32; 3] = [20, 40, 100];

pub struct ChangePanel;

impl Panel for ChangePanel {
    const NAME: PanelName = PanelName("change");
    type Command = NoCommand;
}

pub fn fill(lobby: &Lobby, settings: &Settings, texts: &Texts, view: &mut View) {
    let Setup { rules, mode, level, .. } = &*lobby.preview().setup;
    let is_the_pages = lobby.attributes().rules.as_ref().is_some_and(|given| given.id == rules.id);
    let row = |rules: &Rc<Rules>| {
        let about = texts.find("about", &rules.id).unwrap_or(&rules.description);
        Row::new(&rules.id, &[&texts.rules_title(&rules.id, &rules.name), &about])
    };
    view.list(List("rule-sets"), rules_to_choose(lobby).iter().map(row).collect());
    view.field(Field("rules"), &rules.id);
    view.flag(Flag("chooses-file"), !rules.is_built_in() && !is_the_pages);

    // The Daily and Versus have doors of their own, and are listed only if the page or an earlier choice names them.
    let is_listed = |listed: &&Mode| *listed == mode || !matches!(listed, Mode::Daily | Mode::Versus);
    let modes =
        Mode::ALL.iter().filter(is_listed).map(|mode| Row::new(&mode.name(), &[&texts.of("mode", &mode.name())]));
    view.list(List("modes"), modes.collect());
    view.field(Field::of(Choice::Mode), &mode.name());
    view.text(Text("about-mode"), &texts.about_mode(&lobby.preview().setup));
    view.field(Field::of(Switch::Gravity), &settings.is_on(Switch::Gravity));
    view.field(Field::of(Switch::Strict), &settings.is_on(Switch::Strict));
    if let Some(lines) = lobby.preview().setup.line_goal {
        fill_lengths(lines, texts, view);
    }

    view.flag(Flag("chooses-level"), *mode != Mode::Daily);
    view.set(Property::Max(Field::of(Number::Level)), &rules.levels.highest_start);
    view.field(Field::of(Number::Level), level);
    view.text(Text("level-range"), &format!("{}–{}", rules.levels.lowest, rules.levels.highest_start));
}

pub fn step_level(is_up: bool, lobby: &Lobby, settings: &mut Settings) {
    let Setup { rules, level, .. } = &*lobby.preview().setup;
    let stepped = level.saturating_add_signed(if is_up { 1 } else { -1 });
    settings.set_level_for(rules, stepped.clamp(rules.levels.lowest, rules.levels.highest_start));
}

/// Lists the sprint lengths, including a custom one that the page may have asked for.
fn fill_lengths(chosen: u32, texts: &Texts, view: &mut View) {
    let lengths = LENGTHS.into_iter().chain((!LENGTHS.contains(&chosen)).then_some(chosen));
    view.flag(Flag("chooses-length"), true);
    view.list(List("lengths"), lengths.map(|lines| Row::new(&lines, &[&texts.count("lines", lines)])).collect());
    view.field(Field::of(Number::Lines), &chosen);
}

pub fn pictures(lobby: &Lobby) -> Vec<Picture> {
    rules_to_choose(lobby).iter().map(emblem).collect()
}

/// Returns the rule sets on offer. A page that fixes a position allows only its own.
fn rules_to_choose(lobby: &Lobby) -> Vec<Rc<Rules>> {
    if lobby.attributes().fixes_position() { vec![lobby.preview().setup.rules.clone()] } else { lobby.offered_rules() }
}

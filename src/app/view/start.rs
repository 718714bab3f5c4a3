//! Fills what offers a game: the start card, or the strip under a position.

use super::data::{Focus, Row, View};
use super::keys;
use super::names::{Entry, Field, Flag, List, Text};
use super::numbers::figure;
use crate::app::host::context::Context;
use crate::app::input::bindings::{Bindings, Control};
use crate::app::lobby::{Lobby, daily};
use crate::app::play::keeping::best_for;
use crate::app::storage::achievements;
use crate::app::storage::profile::Profile;
use crate::app::storage::ranks::Ranks;
use crate::app::storage::setting::{Choice, Switch};
use crate::engine::game::Game;
use crate::engine::mode::Mode;
use crate::engine::rules::Rules;
use crate::engine::setup::RIVALS;
use crate::named::Named;

pub fn fill(lobby: &Lobby, profile: &Profile, cx: &Context, view: &mut View) {
    let preview = lobby.preview();
    let texts = &cx.texts;
    view.focus = Focus::Play;
    fill_rules(lobby, cx, view);

    // The first mode stands in the markup, so that the card is whole before the wasm has come.
    let modes = Mode::ALL[1..].iter().map(|mode| Row::new(&mode.name(), &[&texts.of("mode", &mode.name())]));
    view.list(List::Modes, modes.collect());
    view.value(Field::Choice(Choice::Mode), &preview.setup.mode.name());
    let about = texts.of("about", &preview.setup.mode.name());
    view.text(Text::AboutMode, &format!("{about} {}", to_beat(preview, profile.ranks.get(), cx)));
    view.value(Field::Switch(Switch::Gravity), &profile.settings.is_on(Switch::Gravity));

    view.text(Text::Page, &format!("{} / {}", lobby.fumen_page_index() + 1, lobby.attributes().pages.len()));
    view.text(Text::Tip, &tip(preview.rules(), profile.settings.bindings(), cx));
    fill_doors(profile, cx, view);
}

fn fill_rules(lobby: &Lobby, cx: &Context, view: &mut View) {
    let rules = lobby.preview().rules();
    let is_the_pages = lobby.attributes().rules.as_ref().is_some_and(|given| given.id == rules.id);
    view.flag(Flag::Chooses, !lobby.attributes().fix_the_position());
    view.flag(Flag::ChoosesFile, !rules.is_built_in() && !is_the_pages);
    let files =
        lobby.rule_files().iter().map(|file| Row::new(&file.id, &[&cx.texts.rules_title(&file.id, &file.name)]));
    view.list(List::Files, files.collect());
    view.entry(Entry::Rules, &rules.id);
    view.text(Text::AboutRules, &cx.texts.find("about", &rules.id).unwrap_or(&rules.description));
}

fn to_beat(preview: &Game, ranks: &Ranks, cx: &Context) -> String {
    let setup = &preview.setup;
    match best_for(preview, ranks, &*cx.device) {
        Some(best) if setup.ranked && best.figure(setup.mode) > 0 => {
            cx.texts.fill("start.best", &[&figure(setup.mode, true, best.score, best.time_ms)])
        }
        _ if setup.mode == Mode::Versus => cx.texts.fill("versus.next", &[&cx.texts.of("rival", &setup.rival)]),
        _ => String::new(),
    }
}

/// It names the few controls that a first game needs.
fn tip(rules: &Rules, bindings: &Bindings, cx: &Context) -> String {
    if cx.surroundings.touch {
        return cx.texts.get(if rules.drops { "tip.touch" } else { "tip.touch-no-drop" }).into();
    }
    let label = |control| keys::label_in_hand(control, bindings, cx);
    let sideways = label(Control::Left).zip(label(Control::Right)).map(|(left, right)| format!("{left} {right}"));
    let lowering = match label(Control::Drop).filter(|_| rules.drops) {
        Some(drop) => ("tip.drop", Some(drop)),
        None => ("tip.lower", label(Control::Down)),
    };
    let parts = [("tip.move", sideways), ("tip.turn", label(Control::Cw)), lowering];
    parts.into_iter().filter_map(|(key, label)| Some(cx.texts.fill(key, &[&label?]))).collect::<Vec<_>>().join(" · ")
}

fn fill_doors(profile: &Profile, cx: &Context, view: &mut View) {
    let streak = profile.ranks.get().streak(daily::today(&*cx.device));
    let beaten = (1..=RIVALS).filter(|&rival| achievements::wins_against(rival, &profile.settings) > 0).count();
    view.text(Text::DailyNote, &cx.texts.count("daily.streak", streak));
    view.text(Text::VersusNote, &cx.texts.count("versus.beaten", beaten as u32));
    view.text(Text::PuzzlesNote, &cx.texts.count("start.puzzles", achievements::puzzles_solved(&profile.settings)));
    view.flag(Flag::HasKept, !profile.saves.kept().is_empty());
}

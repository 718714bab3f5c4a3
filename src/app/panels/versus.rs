//! Versus lists the rivals, and begins a match against one.

use crate::app::go::Go;
use crate::app::host::attributes::in_range;
use crate::app::host::outbox::Outbox;
use crate::app::host::texts::Texts;
use crate::app::input::event::Click;
use crate::app::storage::achievements;
use crate::app::storage::setting::{Number, Setting};
use crate::app::storage::settings::Settings;
use crate::app::view::data::{Row, View};
use crate::app::view::names::{Command, List, Text};
use crate::engine::rules::Rules;
use crate::engine::setup::RIVALS;
use crate::named::Named;

pub fn click(click: &Click, settings: &mut Settings, outbox: &mut Outbox) -> Option<Go> {
    if click.command != Command::Challenge {
        return None;
    }
    let rival = in_range(&click.row, 1, RIVALS).ok()?;
    settings.set(Number::Rival.name(), Setting::Number(rival), outbox);
    Some(Go::Match)
}

pub fn fill(rules: &Rules, settings: &Settings, texts: &Texts, view: &mut View) {
    let row = |rival: u32| {
        let wins = texts.count("versus.wins", achievements::wins_against(rival, settings));
        Row::new(&rival, &[&texts.of("rival", &rival), &wins, &texts.of("character", &rival)])
    };
    view.text(Text::RulesTitle, &texts.fill("versus.rules", &[&texts.rules_title(&rules.id, &rules.name)]));
    view.list(List::Rivals, (1..=RIVALS).map(row).collect());
}

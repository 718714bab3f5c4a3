//! The bindings in force, and the current rules in words.

use super::data::{List, Row, Text, View};
use crate::app::App;
use crate::app::input::bindings::{Control, is_button, key_label};
use crate::engine::rules::LockWhen;
use crate::named::Named;
use std::fmt::Display;

pub fn labels(app: &App, control: Control) -> Vec<String> {
    app.profile.settings.bindings.keys_of(control).into_iter().map(|key| key_label(key, &app.world)).collect()
}

pub fn fill(app: &App, view: &mut View) {
    let (rules, texts) = (app.game().rules(), &app.world.texts);
    let row = |&control: &Control| {
        Row::new(&"", &[&texts.of("control", &control.name()), &labels(app, control).join(" · ")], false)
    };
    view.list(List::Keys, Control::ALL.iter().filter(|control| control.works_in(rules)).map(row).collect());

    let mut facts = Vec::new();
    let mut add = |group: &str, name: &str, values: &[&dyn Display]| {
        facts.push(Row::new(&"", &[&texts.fill(&format!("{group}.{name}"), values)], false));
    };
    let scoring = &rules.scoring;
    let table = |points: &[u32]| points.iter().skip(1).map(u32::to_string).collect::<Vec<_>>().join(", ");
    if let Some(frames) = &rules.frames {
        add("manual", "frames", &[&frames.repeat_delay, &frames.repeat_rate]);
    }
    add("manual", "board", &[&rules.columns, &rules.rows]);
    add("manual.dealing", rules.dealing.name(), &[&rules.blocks.len(), &rules.previews]);
    add("manual.lock", rules.lock.when.name(), &[&rules.lock.delay_ms, &rules.lock.resets]);
    if rules.lock.when == LockWhen::Pushed && !rules.lock.on_drop && rules.drops {
        add("manual", "slides", &[]);
    }
    add("manual", if rules.hold { "hold" } else { "no-hold" }, &[]);
    add("manual.scoring", scoring.policy.name(), &[&scoring.per_row, &table(&scoring.clears)]);
    if rules.has_spins() {
        add("manual", "spins", &[&table(&scoring.spins)]);
    }
    add("manual", if rules.levels.rises_late { "late-levels" } else { "levels" }, &[&rules.levels.lines]);
    add("manual.top-out", rules.top_out.name(), &[]);
    add("about", app.game().setup.mode.name(), &[]);
    view.list(List::Rules, facts);
    view.text(Text::RulesTitle, &texts.game_title(&app.game().setup));
}

/// The few controls that a first game needs.
pub fn tip(app: &App) -> String {
    if app.world.around.touch {
        return app.world.texts.get(if app.game().rules().drops { "tip.touch" } else { "tip.touch-no-drop" }).into();
    }
    let key = |control| {
        let keys = app.profile.settings.bindings.keys_of(control);
        keys.iter()
            .find(|key| !is_button(key))
            .or(keys.first())
            .map(|key| key_label(key, &app.world))
            .unwrap_or_default()
    };
    app.world.texts.fill(
        "tip.keys",
        &[
            &key(Control::Left),
            &key(Control::Right),
            &key(Control::Cw),
            &key(if app.game().rules().drops { Control::Drop } else { Control::Down }),
        ],
    )
}

//! The bindings in force, and the current rules in words.

use super::{Row, View};
use crate::app::App;
use crate::app::bindings::Control;
use crate::engine::rules::LockWhen;
use crate::named::Named;
use std::fmt::Display;

impl App {
    pub(super) fn view_manual(&self, view: &mut View) {
        let (rules, mode) = (self.game().rules(), self.game().setup.mode);
        let mut keys = Vec::new();
        for &control in Control::ALL {
            let labels: Vec<String> = self.keys_of(control).into_iter().map(|key| self.key_label(key)).collect();
            keys.push(Row::new(&"", &[&self.texts.of("control", &control.name()), &labels.join(" · ")], false));
        }
        view.lists.push(("keys", keys));

        let mut facts = Vec::new();
        let mut add = |group: &str, name: &str, values: &[&dyn Display]| {
            facts.push(Row::new(&"", &[&self.texts.fill(&format!("{group}.{name}"), values)], false));
        };
        let scoring = &rules.scoring;
        let table = |points: &[u32]| points.iter().skip(1).map(u32::to_string).collect::<Vec<_>>().join(", ");
        add("manual", "board", &[&rules.columns, &rules.rows]);
        add("manual.dealing", rules.dealing.name(), &[&rules.blocks.len(), &rules.previews]);
        add("manual.lock", rules.lock.when.name(), &[&rules.lock.delay_ms, &rules.lock.resets]);
        if rules.lock.when == LockWhen::Pushed && !rules.lock.on_drop {
            add("manual", "slides", &[]);
        }
        add("manual", if rules.hold { "hold" } else { "no-hold" }, &[]);
        add("manual.scoring", scoring.policy.name(), &[&scoring.per_row, &table(&scoring.clears)]);
        if rules.has_spins() {
            add("manual", "spins", &[&table(&scoring.spins)]);
        }
        add("manual", "levels", &[&rules.levels.lines]);
        add("manual.top-out", rules.top_out.name(), &[]);
        add("about", mode.name(), &[]);
        view.lists.push(("rules", facts));
        view.text(
            "rules-title",
            &format!("{} · {}", self.rules_title(&rules.name), self.texts.of("mode", &mode.name())),
        );
    }

    /// The few controls that a first game needs.
    pub(super) fn tip(&self) -> String {
        if self.surroundings.touch {
            return self.texts.get("tip.touch").into();
        }
        let key = |control| self.keys_of(control).first().map(|key| self.key_label(key)).unwrap_or_default();
        self.texts
            .fill("tip.keys", &[&key(Control::Left), &key(Control::Right), &key(Control::Cw), &key(Control::Drop)])
    }
}

//! The Manual panel, which describes the current rules in words and lists the keys that work under them.

use super::panel::Panel;
use crate::markup::commands::NoCommand;
use crate::markup::names::{Flag, List, PanelName, Text};
use crate::markup::view::{Row, View};
use crate::texts::Texts;
use crate::words::keys::{self, KeyNames};
use chagok_base::named::Named;
use chagok_engine::game::Game;
use chagok_engine::rules::{LockWhen, Rules};
use chagok_profile::bindings::{Bindings, Control};

pub struct Manual;

impl Panel for Manual {
    const NAME: PanelName = PanelName("manual");
    type Command = NoCommand;
}

pub fn fill(game: &Game, bindings: &Bindings, names: KeyNames, view: &mut View) {
    let texts = names.texts;
    view.flag(Flag("rules-hold"), game.rules().hold);
    view.text(Text("rules-title"), &texts.rules_and_mode(&game.setup));

    let mut sentences = in_words(game.rules(), texts);
    sentences.push(texts.about_mode(&game.setup));
    view.list(List("rules"), sentences.iter().map(|sentence| Row::new(&"", &[sentence])).collect());

    let row = |&control: &Control| {
        Row::new(&"", &[&texts.of("control", &control.name()), &keys::labels(control, bindings, names).join(" · ")])
    };
    view.list(List("keys"), Control::ALL.iter().filter(|control| control.works_in(game.rules())).map(row).collect());
}

fn in_words(rules: &Rules, texts: &Texts) -> Vec<String> {
    let Rules { lock, scoring, levels, .. } = rules;
    let mut sentences = Vec::new();
    if let Some(frames) = &rules.frames {
        sentences.push(texts.fill("manual.frames", &[&frames.repeat_delay, &frames.repeat_rate]));
    }
    sentences.push(texts.fill("manual.board", &[&rules.columns, &rules.rows]));
    let dealing = texts.fill(&format!("manual.dealing.{}", rules.dealing.name()), &[&rules.blocks.len()]);
    sentences.push(format!("{dealing} {}", texts.count("manual.previews", rules.previews as u32)));
    let mut locking = texts.fill(&format!("manual.lock.{}", lock.when.name()), &[&lock.delay_ms]);
    if lock.when == LockWhen::Delay {
        locking = format!("{locking} {}", texts.count("manual.resets", lock.resets));
    }
    sentences.push(locking);
    if lock.when == LockWhen::Pushed && !lock.on_drop && rules.drops {
        sentences.push(texts.get("manual.slides").into());
    }
    sentences.push(texts.get(if rules.hold { "manual.hold" } else { "manual.no-hold" }).into());
    let scoring_key = format!("manual.scoring.{}", scoring.policy.name());
    sentences.push(texts.fill(&scoring_key, &[&scoring.per_row, &from_one_row_up(&scoring.clears)]));
    if rules.has_spins() {
        sentences.push(texts.fill("manual.spins", &[&from_one_row_up(&scoring.spins)]));
    }
    sentences.push(texts.count(if levels.rises_late { "manual.late-levels" } else { "manual.levels" }, levels.lines));
    sentences.push(texts.of("manual.top-out", &rules.top_out.name()));
    sentences
}

fn from_one_row_up(points: &[u32]) -> String {
    points.iter().skip(1).map(u32::to_string).collect::<Vec<_>>().join(", ")
}

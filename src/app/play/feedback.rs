//! Turns what happens in any game, played or watched, into sound, motion and words.

use super::sound::Sound;
use crate::app::host::context::Context;
use crate::app::host::effect::{Effect, Motion};
use crate::app::host::texts::Texts;
use chagok_engine::game::Game;
use chagok_engine::input::{Action, Event, Verdict};
use chagok_engine::rules::{Rules, ScorePolicy};
use chagok_engine::scoring::{Clear, Spin};
use chagok_engine::side::Side;

pub fn perform(events: Vec<Event>, game: &Game, side: Side, is_audible: bool, cx: &mut Context) {
    let mut callout = Vec::new();
    for event in events {
        if is_audible && let Some(sound) = sound_of(&event, game) {
            cx.outbox.cause(Effect::Sound(sound));
        }
        match event {
            Event::Dropped { landed, rows } => cx.outbox.cause(Effect::Motion(side, Motion::Drop { landed, rows })),
            Event::AttackSent { .. } => cx.outbox.cause(Effect::Motion(side, Motion::AttackSent)),
            Event::AttackReceived => cx.outbox.cause(Effect::Motion(side, Motion::AttackReceived)),
            // It stands under what the clear that brought it has called out.
            Event::LevelUp => callout.push(cx.texts.count("clear.level", game.progress().tally.level)),
            Event::Locked(lock) => {
                // A combo and back to back stand beside the well for as long as they last.
                let names = clear_names(Clear { combo: 0, back_to_back: false, ..lock.clear }, game.rules(), &cx.texts);
                if !names.is_empty() {
                    callout = names;
                }
                if lock.clear.rows > 0 {
                    cx.outbox.cause(Effect::Motion(side, Motion::RowsLeave(lock.cleared)));
                }
                if lock.clear.all_clear {
                    cx.outbox.cause(Effect::Motion(side, Motion::Stamp));
                }
            }
            _ => {}
        }
    }
    if !callout.is_empty() {
        cx.outbox.cause(Effect::Callout(side, callout.join("\n")));
    }
}

fn sound_of(event: &Event, game: &Game) -> Option<Sound> {
    Some(match event {
        Event::Moved(Action::Left | Action::Right) => Sound::Move,
        Event::Moved(Action::Cw | Action::Ccw | Action::Half) => Sound::Turn,
        Event::Moved(Action::Hold) | Event::Undone => Sound::Hold,
        Event::Dropped { .. } => Sound::Drop,
        Event::Locked(lock) => Sound::Lock(lock.clear),
        Event::LevelUp => Sound::LevelUp,
        Event::AttackSent { .. } => Sound::Send,
        Event::AttackReceived => Sound::Receive,
        Event::RoundEnded(Verdict::Won) => Sound::Won,
        Event::Over(_) if game.won() => Sound::Won,
        Event::RoundEnded(_) | Event::Over(_) => Sound::Over,
        Event::Moved(_) | Event::Entered(_) | Event::Cleared => return None,
    })
}

/// Names each thing that makes a clear special. An ordinary one has no name.
pub fn clear_names(clear: Clear, rules: &Rules, texts: &Texts) -> Vec<String> {
    let mut names = Vec::new();
    if rules.scoring.policy != ScorePolicy::Table && clear.rows < 4 && !clear.all_clear {
        return names;
    }
    let rows = if clear.rows > 0 { texts.count("clear.rows", clear.rows) } else { String::new() };
    match clear.spin {
        Spin::None if clear.rows < 2 => {}
        Spin::None => names.push(rows),
        Spin::Mini => names.push(texts.fill("clear.mini", &[&rows]).trim().into()),
        Spin::Full => names.push(texts.fill("clear.spin", &[&rows]).trim().into()),
    }
    if clear.back_to_back {
        names.push(texts.get("clear.back-to-back").into());
    }
    if clear.combo > 0 {
        names.push(texts.count("clear.combo", clear.combo));
    }
    if clear.all_clear {
        names.push(texts.get("clear.all").into());
    }
    names
}

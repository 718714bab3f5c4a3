//! Turns what happens in any game, played or watched, into sound, light and words.

use crate::app::effect::{Effect, Motion};
use crate::app::sound::Sound;
use crate::app::texts::Texts;
use crate::app::world::World;
use crate::engine::game::Game;
use crate::engine::input::{Action, Event, Verdict};
use crate::engine::rules::{Rules, ScorePolicy};
use crate::engine::scoring::{Clear, Spin};

pub fn perform(event: Event, game: &Game, audible: bool, world: &mut World) {
    let sound = match event {
        Event::Moved(Action::Left | Action::Right) => Sound::Move,
        Event::Moved(Action::Cw | Action::Ccw | Action::Half) => Sound::Turn,
        Event::Moved(Action::Hold) | Event::Undone => Sound::Hold,
        Event::Dropped { landed: block, rows } => {
            world.cause(Effect::Motion(Motion::Drop(block, rows)));
            Sound::Drop
        }
        Event::LevelUp => {
            let level = world.texts.count("clear.level", game.progress().tally.level);
            // Under what the clear that brought it has just called out.
            match world.effects.iter_mut().rev().take(4).find(|effect| matches!(effect, Effect::Callout(_))) {
                Some(Effect::Callout(text)) => *text = format!("{text}\n{level}"),
                _ => world.cause(Effect::Callout(level)),
            }
            Sound::LevelUp
        }
        Event::AttackSent { .. } => {
            world.cause(Effect::Motion(Motion::Attack { is_own: true }));
            Sound::Send
        }
        Event::AttackReceived => {
            world.cause(Effect::Motion(Motion::Attack { is_own: false }));
            Sound::Receive
        }
        Event::RoundEnded(Verdict::Won) => Sound::Won,
        Event::RoundEnded(_) => Sound::Over,
        Event::Over(_) if game.won() => Sound::Won,
        Event::Over(_) => Sound::Over,
        Event::Locked(lock) => {
            let (clear, name) = (lock.clear, clear_name(lock.clear, game.rules(), &world.texts));
            if !name.is_empty() {
                world.cause(Effect::Callout(name));
            }
            if clear.rows > 0 {
                world.cause(Effect::Motion(Motion::Leave(lock.cleared)));
            }
            if clear.all_clear {
                world.cause(Effect::Motion(Motion::Stamp));
            }
            Sound::Lock(clear)
        }
        _ => return,
    };
    if audible {
        world.cause(Effect::Sound(sound));
    }
}

/// One line for each thing that makes a clear special. Empty for an ordinary one.
pub fn clear_name(clear: Clear, rules: &Rules, texts: &Texts) -> String {
    if rules.scoring.policy != ScorePolicy::Table && clear.rows < 4 && !clear.all_clear {
        return String::new();
    }
    let rows = if clear.rows > 0 { texts.count("clear.rows", clear.rows) } else { String::new() };
    let main = match clear.spin {
        Spin::None if clear.rows < 2 => String::new(),
        Spin::None => rows,
        Spin::Mini => texts.fill("clear.mini", &[&rows]),
        Spin::Full => texts.fill("clear.spin", &[&rows]),
    };
    let combo = texts.count("clear.combo", clear.combo);
    let lines = [
        (!main.is_empty(), main.trim()),
        (clear.back_to_back, texts.get("clear.back-to-back")),
        (clear.combo > 0, &combo),
        (clear.all_clear, texts.get("clear.all")),
    ];
    lines.into_iter().filter(|(applies, _)| *applies).map(|(_, line)| line).collect::<Vec<_>>().join("\n")
}

//! Turns game events, live or from a replay, into sounds, animations, callouts and screen-reader announcements.

use crate::page::effect::{Effect, ElementEvent, Motion};
use crate::page::outbox::{Outbox, Topic};
use crate::page::state::State;
use crate::sound::Sound;
use crate::texts::Texts;
use crate::words::players;
use crate::words::speech::{self, clear_names};
use chagok_engine::game::Game;
use chagok_engine::input::{Action, Event, Verdict};
use chagok_engine::scoring::Clear;
use chagok_engine::side::Side;
use chagok_play::event::PlayEvent;
use chagok_play::play::Play;

/// Turns one event of the game on the board into effects and notices.
pub fn follow(event: PlayEvent, play: &Play, texts: &Texts, outbox: &mut Outbox) {
    let game = play.game();
    match event {
        PlayEvent::Count(count) => {
            outbox.push_effect(Effect::Sound(Sound::Count));
            outbox.announce(count.to_string());
        }
        PlayEvent::Started => emit(ElementEvent::Start, play, outbox),
        PlayEvent::Paused if play.is_person_driving() => outbox.announce(texts.get("say.paused")),
        PlayEvent::Resumed if play.is_person_driving() && !game.setup.gravity => {
            outbox.announce(speech::of_events(&[], game, texts));
        }
        PlayEvent::Paused | PlayEvent::Resumed => {}
        PlayEvent::Engine(Side::First, events) => follow_first_side(events, play, texts, outbox),
        PlayEvent::Engine(Side::Second, events) => follow_second_side(events, play, texts, outbox),
        PlayEvent::Blocked(side) => {
            let place = speech::of_events(&[], play.game_of(side), texts);
            outbox.announce(format!("{} {place}", texts.get("say.blocked")));
        }
        PlayEvent::NewBest => {
            outbox.push_effect(Effect::Motion(Side::First, Motion::Stamp));
            outbox.push_effect(Effect::Sound(Sound::Stamp));
        }
        PlayEvent::Hint { place, needs_hold } => {
            if needs_hold {
                outbox.call_out(texts.get("hint.hold"));
            }
            let key = if needs_hold { "say.hint-hold" } else { "say.hint" };
            outbox.announce(texts.fill(key, &[&speech::of_landing(place, game, texts)]));
        }
        PlayEvent::NoHint if game.can_undo() => outbox.notify_of(Topic::DeadEnd, sentence!("hint.lost")),
        PlayEvent::NoHint => outbox.notify(sentence!("notice.unsolvable")),
        PlayEvent::NoSolution(reason) => outbox.notify(reason),
        PlayEvent::Revived => {}
    }
}

/// Emits a DOM event to the host page. Skips the demo and "Show me", so that the page cannot mistake them for a win.
pub fn emit(event: ElementEvent, play: &Play, outbox: &mut Outbox) {
    if play.is_person_driving() {
        outbox.push_effect(Effect::Emit(event, Box::new(State::of_play(play))));
    }
}

fn follow_first_side(events: Vec<Event>, play: &Play, texts: &Texts, outbox: &mut Outbox) {
    if play.is_person_driving() {
        let words = speech::of_events(&events, play.game(), texts) + &players::news(&events, play.run(), texts);
        if !words.is_empty() {
            outbox.announce(words);
        }
    }
    for event in &events {
        match event {
            Event::Locked(_) => emit(ElementEvent::Lock, play, outbox),
            Event::Cleared => emit(ElementEvent::Clear, play, outbox),
            Event::Undone => outbox.withdraw(Topic::DeadEnd),
            _ => {}
        }
    }
    perform(events, play.game(), Side::First, !play.is_demo(), texts, outbox);
}

/// Gives feedback for a friend's moves, but none for a computer rival's.
/// Events that concern the whole match arrive with the first side's.
fn follow_second_side(mut events: Vec<Event>, play: &Play, texts: &Texts, outbox: &mut Outbox) {
    if play.game().setup.friend.is_some() {
        events.retain(|event| matches!(event, Event::Moved(_) | Event::Dropped { .. } | Event::Locked(_)));
        perform(events, play.game_of(Side::Second), Side::Second, play.has_two_players(), texts, outbox);
    }
}

/// Turns one side's events into sounds, animations and callouts.
pub fn perform(events: Vec<Event>, game: &Game, side: Side, is_audible: bool, texts: &Texts, outbox: &mut Outbox) {
    let mut callout = Vec::new();
    for event in events {
        if is_audible && let Some(sound) = sound_of(&event, game) {
            outbox.push_effect(Effect::Sound(sound));
        }
        match event {
            Event::Dropped { landed, rows } => outbox.push_effect(Effect::Motion(side, Motion::Drop { landed, rows })),
            Event::AttackSent { .. } => outbox.push_effect(Effect::Motion(side, Motion::AttackSent)),
            Event::AttackReceived => outbox.push_effect(Effect::Motion(side, Motion::AttackReceived)),
            // Shown under the callout of the clear that raised the level.
            Event::LevelUp => callout.push(texts.count("clear.level", game.state().tally.level)),
            Event::Locked(lock) => {
                // Combo and back-to-back are left out: they are shown beside the well for as long as they last.
                let names = clear_names(Clear { combo: 0, back_to_back: false, ..lock.clear }, game.rules(), texts);
                if !names.is_empty() {
                    callout = names;
                }
                if lock.clear.rows > 0 {
                    outbox.push_effect(Effect::Motion(side, Motion::RowsLeave(lock.cleared)));
                }
                if lock.clear.all_clear {
                    outbox.push_effect(Effect::Motion(side, Motion::Stamp));
                }
            }
            _ => {}
        }
    }
    if !callout.is_empty() {
        outbox.push_effect(Effect::Callout(side, callout.join("\n")));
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

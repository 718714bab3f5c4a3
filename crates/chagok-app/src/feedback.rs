//! Turns game events, live or from a replay, into cues, animations and screen-reader announcements.

use crate::cue::{Cue, CueName, Reward};
use crate::page::effect::{Effect, ElementEvent, Motion};
use crate::page::outbox::{Outbox, Topic};
use crate::page::state::State;
use crate::texts::Texts;
use crate::words::numbers::grouped;
use crate::words::players;
use crate::words::speech::{self, clear_title};
use chagok_engine::game::Game;
use chagok_engine::input::{Action, Event, Lock, Verdict};
use chagok_engine::side::Side;
use chagok_play::event::PlayEvent;
use chagok_play::play::Play;

/// Turns one event of the game on the board into effects and notices.
pub fn follow(event: PlayEvent, play: &Play, texts: &Texts, outbox: &mut Outbox) {
    let game = play.game();
    match event {
        PlayEvent::Count(count) => {
            outbox.push_effect(Effect::Cue(Cue::new(CueName::Count)));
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
            let position = speech::of_events(&[], play.game_of(side), texts);
            outbox.announce(format!("{} {position}", texts.get("say.blocked")));
        }
        PlayEvent::NewBest => {
            let words = vec![texts.get("stat.best").into()];
            outbox.push_effect(Effect::Cue(Cue { words, ..Cue::new(CueName::Best) }));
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

/// Turns one side's events into animations and cues.
pub fn perform(events: Vec<Event>, game: &Game, side: Side, is_audible: bool, texts: &Texts, outbox: &mut Outbox) {
    for event in events {
        let cue = cue_of(&event, game, texts).filter(|cue| is_audible || !cue.words.is_empty());
        let motion = match event {
            Event::Dropped { landed, rows } => Some(Motion::Drop { landed, rows }),
            Event::AttackSent { .. } => Some(Motion::AttackSent),
            Event::AttackReceived => Some(Motion::AttackReceived),
            Event::Locked(lock) if lock.clear.rows > 0 => Some(Motion::RowsLeave(lock.cleared)),
            _ => None,
        };
        if let Some(motion) = motion {
            outbox.push_effect(Effect::Motion(side, motion));
        }
        if let Some(cue) = cue {
            outbox.push_effect(Effect::Cue(Cue { side: side.index() as u32, is_audible, ..cue }));
        }
    }
}

fn cue_of(event: &Event, game: &Game, texts: &Texts) -> Option<Cue> {
    Some(Cue::new(match event {
        Event::Moved(Action::Left | Action::Right) => CueName::Move,
        Event::Moved(Action::Cw | Action::Ccw | Action::Half) => CueName::Turn,
        Event::Moved(Action::Hold) | Event::Undone => CueName::Hold,
        Event::Dropped { .. } => CueName::Drop,
        Event::Locked(lock) => {
            let reward = Reward::of(lock);
            let words = reward.map(|_| reward_words(lock, texts)).unwrap_or_default();
            return Some(Cue { reward, words, ..Cue::new(CueName::Lock) });
        }
        Event::LevelUp => {
            let words = vec![texts.count("clear.level", game.state().tally.level)];
            return Some(Cue { words, ..Cue::new(CueName::Level) });
        }
        Event::AttackSent { .. } => CueName::Send,
        Event::AttackReceived => CueName::Receive,
        Event::RoundEnded(Verdict::Won) => CueName::Won,
        Event::Over(_) if game.won() => CueName::Won,
        Event::RoundEnded(_) | Event::Over(_) => CueName::Over,
        Event::Moved(_) | Event::Entered(_) | Event::Cleared => return None,
    }))
}

/// Combo and back-to-back are left out: they are shown beside the well for as long as they last.
fn reward_words(lock: &Lock, texts: &Texts) -> Vec<String> {
    let points = if lock.points > 0 { format!("+{}", grouped(lock.points)) } else { String::new() };
    let title = clear_title(lock.clear, texts);
    if lock.clear.all_clear { vec![texts.get("clear.all").into(), points, title] } else { vec![title, points] }
}

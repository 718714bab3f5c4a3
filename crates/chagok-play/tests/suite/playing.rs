//! A game on the board takes the time and inputs, and reports events.

use chagok_engine::handling::Handling;
use chagok_engine::replay::Run;
use chagok_play::driver::Driver;
use chagok_play::event::PlayEvent;
use chagok_play::medal::{MEDALS, Medal};
use chagok_play::origin::Origin;
use chagok_play::phase::Pause;
use chagok_play::play::Play;
use chagok_play::uncounted::Uncounted;
use chagok_testing::support::*;

const HANDLING: [Handling; 2] = [Handling::DEFAULT; 2];

fn started(mode: Mode, origin: Origin, now: i64) -> Play {
    let mut play = Play::new(Run::new(Setup::new(rules("modern"), mode, 1)), Driver::Person, origin);
    play.resume(now, HANDLING, &[]);
    play
}

fn from_lobby(mode: Mode) -> Play {
    started(mode, Origin::Lobby { fumen_page: 0 }, 0)
}

/// Wakes the game at each deadline up to `end`, as the page's timer does.
fn run_until(play: &mut Play, end: i64) {
    while let Some(at) = play.deadline().filter(|&at| at <= end) {
        play.advance(at, &[]);
        play.move_bots();
        play.take_due_save();
    }
    play.advance(end, &[]);
}

#[test]
fn a_sprint_counts_down_and_a_marathon_does_not() {
    let mut sprint = from_lobby(Mode::Sprint);
    run_until(&mut sprint, 2099);
    assert_eq!(sprint.take_events(), [3, 2, 1].map(PlayEvent::Count));
    assert!(!sprint.act(Left));
    run_until(&mut sprint, 2100);
    assert_eq!(sprint.take_events()[0], PlayEvent::Started);
    assert_eq!(from_lobby(Mode::Marathon).take_events()[0], PlayEvent::Started);
}

#[test]
fn a_pause_takes_no_time_from_the_game() {
    let mut play = from_lobby(Mode::Marathon);
    run_until(&mut play, 1500);
    play.pause(Pause::Asked);
    assert_eq!((play.deadline(), play.take_due_save()), (None, true));
    play.resume(60_000, HANDLING, &[]);
    run_until(&mut play, 60_500);
    assert_eq!(play.game().now(), 2000);
}

#[test]
fn a_running_game_asks_for_a_save_every_two_seconds() {
    let mut play = from_lobby(Mode::Marathon);
    let mut is_due_at = |now| {
        play.advance(now, &[]);
        play.take_due_save()
    };
    assert_eq!([0, 100, 2099, 2100, 2200].map(&mut is_due_at), [true, false, false, true, false]);
}

#[test]
fn a_rival_plays_while_time_passes() {
    let mut play = from_lobby(Mode::Versus);
    run_until(&mut play, 12_000);
    assert!(blocks(play.game_of(Side::Second)) > 0);
    assert_eq!(blocks(play.game()), 0);
}

#[test]
fn a_swipe_stops_with_the_block_that_it_began_on() {
    let mut play = from_lobby(Mode::Marathon);
    play.swipe(Side::First, &[Drop, Drop], false);
    assert_eq!(blocks(play.game()), 1);
}

#[test]
fn a_game_says_why_it_does_not_count() {
    let mut play = from_lobby(Mode::Marathon);
    play.press(Side::First, Left, false);
    assert_eq!(play.why_uncounted(), None);
    play.act(Left);
    assert_eq!(play.why_uncounted(), Some(Uncounted::Helped));
    assert_eq!(from_lobby(Mode::Practice).why_uncounted(), Some(Uncounted::Practice));
    assert_eq!(started(Mode::Marathon, Origin::Branch(None), 0).why_uncounted(), Some(Uncounted::KnownBlocks));
}

#[test]
fn each_medal_begins_at_its_score() {
    for &medal in MEDALS {
        assert_eq!(Medal::of(medal.score), Some(medal));
        assert_eq!(Medal::after(medal.score - 1), Some(medal));
        assert!(Medal::is_reached(medal.name, medal.score) && !Medal::is_reached(medal.name, medal.score - 1));
    }
    assert_eq!(Medal::of(0), None);
}

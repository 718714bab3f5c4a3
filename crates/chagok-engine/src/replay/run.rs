//! `Run`, one interface for playing and recording a solo game, a local match or a networked match.

use super::code;
use super::linked::LinkedMatch;
use super::recorded_game::RecordedGame;
use super::stream::{Replay, stream_of};
use super::versus::{Match, Ties};
use crate::game::Game;
use crate::handling::Handling;
use crate::input::{Event, Input};
use crate::mode::Mode;
use crate::player::Player;
use crate::setup::Setup;
use crate::side::Side;
use std::rc::Rc;

pub struct Run(Games);

enum Games {
    Solo(Box<RecordedGame>),
    Match(Box<Match>),
    Linked(Box<LinkedMatch>),
}

impl Run {
    /// Starts a solo game or a local match. In a match, the setup's handling and player apply to the first side only;
    /// the second side sets its handling with an input.
    pub fn new(setup: Setup) -> Self {
        if setup.mode == Mode::Versus {
            Self::between(setup.clone(), Setup { handling: Handling::DEFAULT, player: Player::default(), ..setup })
        } else {
            Self::of(RecordedGame::new(setup), None)
        }
    }

    pub fn between(first: Setup, second: Setup) -> Self {
        Self::of(RecordedGame::new(first), Some(RecordedGame::new(second)))
    }

    pub fn by_link(own: Setup, friends: Setup) -> Self {
        Self(Games::Linked(Box::new(LinkedMatch::new([own, friends]))))
    }

    /// Resumes a networked match whose sides had reached these times. Returns `None` unless the replay has two sides.
    pub fn resume_by_link(replay: Replay, times: [u32; 2], confirmed: u32) -> Option<Self> {
        let linked = LinkedMatch::resume(&replay.recordings.try_into().ok()?, times, confirmed);
        Some(Self(Games::Linked(Box::new(linked))))
    }

    /// Starts one side of a match with no referee. The caller must supply its rulings as inputs.
    pub fn apart(setup: Setup) -> Self {
        Self::of(RecordedGame::new(setup), None)
    }

    /// Restores a run by playing a replay to its end.
    pub fn resume(replay: Replay) -> Self {
        let Replay { mut recordings, end_ms, .. } = replay;
        let first = RecordedGame::resume(recordings.remove(0), end_ms);
        Self::of(first, recordings.pop().map(|second| RecordedGame::resume(second, end_ms)))
    }

    fn of(first: RecordedGame, second: Option<RecordedGame>) -> Self {
        Self(match second {
            Some(second) => Games::Match(Box::new(Match::new([first, second], Ties::Cross))),
            None => Games::Solo(Box::new(first)),
        })
    }

    /// Returns the first side's game.
    pub fn game(&self) -> &Game {
        self.sides()[0].game()
    }

    pub fn game_of(&self, side: Side) -> Option<&Game> {
        self.sides().get(side.index()).map(RecordedGame::game)
    }

    pub fn linked(&self) -> Option<&LinkedMatch> {
        if let Games::Linked(linked) = &self.0 { Some(linked) } else { None }
    }

    pub fn linked_mut(&mut self) -> Option<&mut LinkedMatch> {
        if let Games::Linked(linked) = &mut self.0 { Some(linked) } else { None }
    }

    /// Returns when any of the games next changes by itself.
    pub fn deadline(&self) -> Option<u32> {
        match &self.0 {
            Games::Solo(solo) => solo.game().deadline(),
            Games::Match(both) => both.deadline(),
            Games::Linked(linked) => linked.deadline(),
        }
    }

    pub fn advance(&mut self, to: u32) {
        match &mut self.0 {
            Games::Solo(solo) => solo.advance(to),
            Games::Match(both) => both.advance(to),
            Games::Linked(linked) => linked.advance(to),
        }
    }

    /// Gives the first side an input.
    pub fn input(&mut self, input: Input) -> bool {
        self.input_of(Side::First, input)
    }

    /// Gives one side an input. Returns whether its block or board changed.
    pub fn input_of(&mut self, side: Side, input: Input) -> bool {
        match &mut self.0 {
            Games::Solo(solo) => side == Side::First && solo.input(input),
            Games::Match(both) => both.input(side, input),
            Games::Linked(linked) => side == Side::First && linked.input(input),
        }
    }

    /// Releases all held keys. Records nothing for a side that holds none, so a pause leaves the replay unchanged.
    pub fn release_keys(&mut self) {
        for side in Side::BOTH {
            if self.game_of(side).is_some_and(Game::holds_keys) {
                self.input_of(side, Input::ReleaseAll);
            }
        }
    }

    pub fn take_events(&mut self, side: Side) -> Vec<Event> {
        match &mut self.0 {
            Games::Solo(solo) if side == Side::First => solo.take_events(),
            Games::Solo(_) => Vec::new(),
            Games::Match(both) => both.take_events(side),
            Games::Linked(linked) => linked.take_events(side),
        }
    }

    pub fn stream(&self) -> Rc<Vec<u8>> {
        stream_of(self.sides().iter().map(RecordedGame::recording).collect())
    }

    /// Returns whether the stream is append-only. A match's is not, since it holds two recordings in a row.
    pub fn stream_grows_only_at_its_end(&self) -> bool {
        matches!(self.0, Games::Solo(_))
    }

    pub fn code(&self) -> String {
        code::write(&self.stream(), self.end_ms())
    }

    pub fn replay(&self) -> Replay {
        let recordings = self.sides().iter().map(|side| side.recording().clone()).collect();
        Replay { recordings, end_ms: self.end_ms(), author: None }
    }

    pub fn end_ms(&self) -> u32 {
        self.sides().iter().map(|side| side.game().now()).max().unwrap_or(0)
    }

    fn sides(&self) -> &[RecordedGame] {
        match &self.0 {
            Games::Solo(solo) => std::slice::from_ref(solo),
            Games::Match(both) => both.sides(),
            Games::Linked(linked) => linked.sides(),
        }
    }
}

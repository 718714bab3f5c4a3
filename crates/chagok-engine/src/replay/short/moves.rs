//! Reduces a replay to its turns, in chronological order.

use crate::board::Grid;
use crate::game::Game;
use crate::input::{Ending, Event, Input, Ruling, Turn};
use crate::replay::Replay;
use crate::replay::recording::Recording;
use crate::side::Side;
use std::collections::VecDeque;

pub struct Move {
    pub side: Side,
    pub time: u32,
    pub turn: Turn,
    /// The board before the turn.
    pub grid: Box<Grid>,
    pub level: u32,
    attacks_received: u32,
    attacks: bool,
}

/// Returns the moves, and each side's game at its end.
pub fn of(replay: &Replay) -> (Vec<Move>, Vec<Game>) {
    let mut by_side: [VecDeque<Move>; 2] = Default::default();
    let mut games = Vec::new();
    for (side, recording) in Side::BOTH.into_iter().zip(&replay.recordings) {
        let follower = Follower::through(side, recording, replay.end_ms);
        by_side[side.index()] = follower.moves.into();
        games.push(follower.game);
    }
    (merged(by_side), games)
}

/// A ruling, with its time and the number of its side's moves that came before it.
pub struct TimedRuling {
    pub after: usize,
    pub time: u32,
    pub ruling: Ruling,
}

/// Returns the moves, rulings and final game of one side of a networked match. The rulings must be stored, since they
/// depend on network timing that no referee could reproduce.
pub fn apart(recording: &Recording, end_ms: u32) -> (Vec<Move>, Vec<TimedRuling>, Game) {
    let Follower { moves, rulings, game, .. } = Follower::through(Side::First, recording, end_ms);
    (moves, rulings, game)
}

/// Merges both sides' moves by time. Ties keep the order of play, which decides whether an attack arrives in time to be
/// cancelled.
fn merged(mut by_side: [VecDeque<Move>; 2]) -> Vec<Move> {
    let mut moves = Vec::new();
    let mut attacks_sent = [0; 2];
    loop {
        let second_goes = match [by_side[0].front(), by_side[1].front()] {
            [Some(first), Some(second)] if first.time == second.time => {
                let first_waits = first.attacks_received > attacks_sent[1];
                first_waits || (first.attacks && second.attacks_received == attacks_sent[0])
            }
            [Some(first), Some(second)] => second.time < first.time,
            [first, _] => first.is_none(),
        };
        let Some(next) = by_side[usize::from(second_goes)].pop_front() else { return moves };
        attacks_sent[next.side.index()] += u32::from(next.attacks);
        moves.push(next);
    }
}

/// A playback of one recording that collects its moves and rulings.
struct Follower {
    side: Side,
    game: Game,
    moves: Vec<Move>,
    rulings: Vec<TimedRuling>,
    attacks_received: u32,
    /// Whether the current turn has already been checked for being unfinished.
    has_stopped: bool,
}

impl Follower {
    fn through(side: Side, recording: &Recording, end_ms: u32) -> Self {
        let game = Game::new(recording.setup().clone());
        let mut this =
            Self { side, game, moves: Vec::new(), rulings: Vec::new(), attacks_received: 0, has_stopped: false };
        let mut cursor = recording.start();
        while let Some((input, next)) = recording.input_at(cursor) {
            this.advance(next.time);
            if let Input::Ruling(ruling) = input {
                this.note_ruling(ruling);
            }
            this.game.input(input);
            cursor = next;
        }
        this.advance(end_ms);
        this.note_unfinished_turn();
        this
    }

    fn advance(&mut self, to: u32) {
        self.game.advance(to);
        for event in self.game.take_events() {
            match event {
                Event::Entered(_) => self.has_stopped = false,
                Event::Locked(lock) => self.note(lock.time, lock.turn, *lock.before.grid(), lock.level),
                Event::AttackReceived => self.attacks_received += 1,
                Event::AttackSent { .. } => {
                    if let Some(last) = self.moves.last_mut() {
                        last.attacks = true;
                    }
                }
                Event::Undone => drop(self.moves.pop()),
                _ => {}
            }
        }
    }

    /// Records a ruling. `SitOut` is omitted, since it always comes with a verdict.
    fn note_ruling(&mut self, ruling: Ruling) {
        if matches!(ruling, Ruling::SitOut | Ruling::CallOff(_)) {
            self.note_unfinished_turn();
        }
        if ruling != Ruling::SitOut {
            self.rulings.push(TimedRuling { after: self.moves.len(), time: self.game.now(), ruling });
        }
    }

    fn note_unfinished_turn(&mut self) {
        if let Some(turn) = self.game.unfinished_turn().filter(|_| !self.has_stopped) {
            // Nothing can be played in the millisecond in which the time is up.
            let time = self.game.now() - u32::from(self.game.ending() == Some(Ending::TimeUp));
            self.note(time, turn, *self.game.board().grid(), 0);
        }
        self.has_stopped = true;
    }

    fn note(&mut self, time: u32, turn: Turn, grid: Grid, level: u32) {
        let Self { side, attacks_received, .. } = *self;
        self.moves.push(Move { side, time, turn, grid: Box::new(grid), level, attacks_received, attacks: false });
    }
}

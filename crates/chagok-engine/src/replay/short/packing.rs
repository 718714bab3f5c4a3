//! Makes the short code of a replay.

use super::bits::Bits;
use super::moves::{self, Move, TimedRuling};
use super::turn_coder::{Break, Stakes, Telling, TurnCoder};
use super::unpacking::Unpacking;
use super::{head, places, text};
use crate::game::Game;
use crate::input::{Ending, TurnEnd};
use crate::replay::Replay;
use crate::setup::Setup;
use crate::side::Side;

/// A packed game without the author's name, so that the name can change without packing the game again.
pub struct ShortCode(Bits);

impl ShortCode {
    /// Packs a replay and checks it by unpacking. Returns `None` if only a full replay code can hold it exactly.
    pub fn of(replay: &Replay) -> Option<Self> {
        let mut bits = Bits::default();
        head::write_setup(replay.setup(), &mut bits)?;
        if replay.setup().friend.is_some() {
            head::write_players(&replay.setup().player, &replay.second_setup()?.player, &mut bits);
        }
        let games = write_games(replay, &mut bits)?;

        let code = Self(bits);
        let mut unpacking = Unpacking::begin(&code.with_author("")?, Some(replay.setup())).ok()?;
        unpacking.work(usize::MAX).ok()?;
        let is_exact = games.iter().map(outcome).eq(unpacking.games().map(outcome));
        is_exact.then_some(code)
    }

    /// Returns the code as text, with the author's name. `None` if it is too long.
    pub fn with_author(&self, name: &str) -> Option<String> {
        let mut bits = Bits::default();
        head::write_name(name, &mut bits);
        bits.append(&self.0);
        text::write(bits)
    }
}

fn outcome(game: &Game) -> impl PartialEq {
    (game.board(), game.state().tally, game.now(), game.ending(), game.rounds().won, game.rounds().lost)
}

/// Writes the turns of all sides, and returns each side's final game.
fn write_games(replay: &Replay, bits: &mut Bits) -> Option<Vec<Game>> {
    if Telling::of(replay.setup()) != Telling::Apart {
        let (moves, games) = moves::of(replay);
        write_story(&moves, &[], &games, bits)?;
        return Some(games);
    }
    let mut games = Vec::new();
    for recording in &replay.recordings {
        let (moves, rulings, game) = moves::apart(recording, replay.end_ms);
        write_story(&moves, &rulings, std::slice::from_ref(&game), bits)?;
        games.push(game);
    }
    Some(games)
}

/// Writes the turns as runs of locks. A run is its length, its locks and a `Break`. The last break ends the game.
fn write_story(moves: &[Move], rulings: &[TimedRuling], games: &[Game], bits: &mut Bits) -> Option<()> {
    let setup = &games[0].setup;
    let mut coder = TurnCoder::new(Telling::of(setup));
    bits.write_flag(games[0].is_assisted());
    let mut told = 0;
    for timed in rulings {
        write_runs(moves.get(told..timed.after)?, setup, &mut coder, bits)?;
        coder.write_ruling(timed.ruling, timed.time, bits)?;
        told = timed.after;
    }
    write_runs(moves.get(told..)?, setup, &mut coder, bits)?;
    let quitter = games.iter().position(|game| game.ending() == Some(Ending::GaveUp));
    coder.write_break(if quitter.is_some() { Break::GiveUp } else { Break::End }, bits)?;
    coder.write_moment(Side::BOTH[quitter.unwrap_or(0)], games.iter().map(Game::now).max()?, bits)
}

/// Writes moves as runs of locks. The caller writes the break after the last run.
fn write_runs(mut moves: &[Move], setup: &Setup, coder: &mut TurnCoder, bits: &mut Bits) -> Option<()> {
    loop {
        let locks = moves.iter().take_while(|next| matches!(next.turn.end, TurnEnd::Lock { .. })).count();
        coder.write_run(locks, bits);
        for lock in &moves[..locks] {
            write_move(lock, setup, coder, bits)?;
        }
        let Some((unfinished, later)) = moves[locks..].split_first() else { return Some(()) };
        coder.write_break(
            if unfinished.turn.end == TurnEnd::Overlap { Break::Overlap } else { Break::Unfinished },
            bits,
        )?;
        write_move(unfinished, setup, coder, bits)?;
        moves = later;
    }
}

fn write_move(next: &Move, setup: &Setup, coder: &mut TurnCoder, bits: &mut Bits) -> Option<()> {
    let rules = &setup.rules;
    let Move { side, time, turn, .. } = *next;
    coder.write_moment(side, time, bits)?;
    if rules.hold {
        bits.write_flag(turn.used_hold);
    }
    let mut stakes = Stakes::of_unfinished(rules, turn.used_hold);
    if let TurnEnd::Lock { block, spin, pushed } = turn.end {
        let block = places::write(block, spin, rules, &next.grid, bits)?;
        coder.write_push(side, pushed, rules, bits);
        stakes = Stakes::of_lock(rules, block, turn.used_hold, coder.rows_fallen(side, next.level, setup));
    }
    coder.write_points(side, turn.points, &stakes, bits)
}

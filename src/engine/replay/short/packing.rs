//! Makes the short code of a replay.

use super::bits::Bits;
use super::moves::{self, Move};
use super::turn_coder::{Break, RUN_ORDER, Stakes, TurnCoder};
use super::unpacking::Unpacking;
use super::{head, places, text};
use crate::engine::game::Game;
use crate::engine::input::{Ending, TurnEnd};
use crate::engine::replay::Replay;
use crate::engine::setup::Setup;
use crate::engine::side::Side;

/// It is a whole code but for the name, so that a name can be typed without packing the game again.
pub struct ShortCode(Bits);

impl ShortCode {
    /// Returns `None` for a game that only its replay code can hold exactly.
    pub fn of(replay: &Replay) -> Option<Self> {
        let mut bits = Bits::default();
        head::write_setup(replay.setup(), &mut bits)?;
        if replay.setup().friend.is_some() {
            head::write_players(&replay.setup().player, &replay.second_setup()?.player, &mut bits);
        }
        let (moves, games) = moves::of(replay);
        bits.write_flag(games[0].is_assisted());
        write_moves(&moves, &games, &mut bits)?;

        let code = Self(bits);
        let mut unpacking = Unpacking::begin(&code.signed("")?, Some(replay.setup())).ok()?;
        unpacking.work(usize::MAX).ok()?;
        let is_exact = Side::BOTH
            .into_iter()
            .zip(&games)
            .all(|(side, game)| unpacking.run().game_of(side).is_some_and(|unpacked| has_same_outcome(game, unpacked)));
        is_exact.then_some(code)
    }

    pub fn signed(&self, name: &str) -> Option<String> {
        let mut bits = Bits::default();
        head::write_name(name, &mut bits);
        bits.append(&self.0);
        text::write(bits)
    }
}

fn has_same_outcome(played: &Game, unpacked: &Game) -> bool {
    let outcome = |game: &Game| (game.progress().tally, game.now(), game.ending(), game.rounds());
    played.board() == unpacked.board() && outcome(played) == outcome(unpacked)
}

/// Locks come in runs, each after its length and before a break. The last break is the end.
fn write_moves(moves: &[Move], games: &[Game], bits: &mut Bits) -> Option<()> {
    let setup = &games[0].setup;
    let mut coder = TurnCoder::new(games.len() > 1);
    let mut rest = moves;
    loop {
        let locks = rest.iter().take_while(|next| matches!(next.turn.end, TurnEnd::Lock { .. })).count();
        bits.write_number(locks as u32, RUN_ORDER);
        for lock in &rest[..locks] {
            write_move(lock, setup, &mut coder, bits)?;
        }
        let Some((unfinished, later)) = rest[locks..].split_first() else { break };
        write_break(if unfinished.turn.end == TurnEnd::Overlap { Break::Overlap } else { Break::Unfinished }, bits);
        write_move(unfinished, setup, &mut coder, bits)?;
        rest = later;
    }
    let quitter = games.iter().position(|game| game.ending() == Some(Ending::GaveUp));
    write_break(if quitter.is_some() { Break::GiveUp } else { Break::End }, bits);
    coder.write_moment(Side::BOTH[quitter.unwrap_or(0)], games.iter().map(Game::now).max()?, bits)
}

fn write_break(kind: Break, bits: &mut Bits) {
    bits.write_choice(kind as u32, Break::ALL.len() as u32);
}

fn write_move(next: &Move, setup: &Setup, coder: &mut TurnCoder, bits: &mut Bits) -> Option<()> {
    let rules = &setup.rules;
    let Move { side, time, turn, .. } = *next;
    coder.write_moment(side, time, bits)?;
    if rules.hold {
        bits.write_flag(turn.held);
    }
    let mut stakes = Stakes::of_unfinished(rules, turn.held);
    if let TurnEnd::Lock { block, spin, pushed } = turn.end {
        let block = places::write(block, spin, rules, &next.grid, bits)?;
        coder.write_push(side, pushed, rules, bits);
        stakes = Stakes::of_lock(rules, block, turn.held, coder.rows_fallen(side, next.level, setup));
    }
    coder.write_points(side, turn.points, &stakes, bits)
}

//! Plays a short code into a run, a little at a time.

use super::bits::Bits;
use super::turn_coder::{Break, RUN_ORDER, Stakes, TurnCoder};
use super::{head, places, reach, text};
use crate::engine::block::Kind;
use crate::engine::game::Game;
use crate::engine::input::{Input, Turn, TurnEnd};
use crate::engine::mode::Mode;
use crate::engine::replay::bytes::damaged;
use crate::engine::replay::{Replay, Run};
use crate::engine::setup::Setup;
use crate::engine::side::Side;
use crate::sentence::Result;

/// Playing a turn takes about as long as searching this many states.
const WORK_OF_A_TURN: usize = 20;

pub struct Unpacking {
    bits: Bits,
    coder: TurnCoder,
    author: String,
    run: Run,
    /// This many locks come before the next break.
    locks_left: u32,
    has_ended: bool,
    work_done: usize,
}

impl Unpacking {
    /// Takes what `find` has found, and the setup of the page's contest. It reads only the head.
    pub fn begin(code: &str, contest: Option<&Setup>) -> Result<Self> {
        let mut bits = text::read(code)?;
        let author = head::read_name(&mut bits).ok_or_else(damaged)?;
        let setup = head::read_setup(&mut bits, contest)?;
        let coder = TurnCoder::new(setup.mode == Mode::Versus);
        let mut run = if setup.mode == Mode::Versus {
            let [first, second] = head::read_players(setup, &author, &mut bits).ok_or_else(damaged)?;
            Run::between(first, second)
        } else {
            Run::new(setup)
        };
        if bits.flag().ok_or_else(damaged)? {
            run.input(Input::Assist);
        }
        for side in Side::BOTH {
            run.input_of(side, Input::FollowTurns);
        }
        let locks_left = bits.number(RUN_ORDER).ok_or_else(damaged)?;
        Ok(Self { bits, coder, author, run, locks_left, has_ended: false, work_done: 0 })
    }

    pub fn author(&self) -> &str {
        &self.author
    }

    pub fn run(&self) -> &Run {
        &self.run
    }

    /// It is counted in states of a search.
    pub fn work_done(&self) -> usize {
        self.work_done
    }

    /// Goes on until it has done this much work in all. Returns whether there is more.
    pub fn work(&mut self, until: usize) -> Result<bool> {
        while !self.has_ended && self.work_done < until {
            self.play_next().ok_or_else(damaged)?;
            for side in Side::BOTH {
                self.run.take_events(side);
            }
        }
        Ok(!self.has_ended)
    }

    pub fn finish(mut self) -> Result<Replay> {
        self.work(usize::MAX)?;
        Ok(self.run.replay().by(&self.author))
    }

    fn play_next(&mut self) -> Option<()> {
        self.work_done += WORK_OF_A_TURN;
        if self.locks_left > 0 {
            self.locks_left -= 1;
            return self.play_turn(None);
        }
        match Break::ALL[self.bits.choice(Break::ALL.len() as u32)? as usize] {
            Break::Unfinished => self.play_turn(Some(TurnEnd::Unfinished))?,
            Break::Overlap => self.play_turn(Some(TurnEnd::Overlap))?,
            last => return self.end(last == Break::GiveUp),
        }
        self.locks_left = self.bits.number(RUN_ORDER)?;
        Some(())
    }

    fn end(&mut self, gives_up: bool) -> Option<()> {
        let side = self.go_to_next_moment()?;
        if gives_up {
            self.run.input_of(side, Input::GiveUp);
        }
        self.has_ended = true;
        Some(())
    }

    /// A turn with no other end locks its block.
    fn play_turn(&mut self, end: Option<TurnEnd>) -> Option<()> {
        let side = self.go_to_next_moment()?;
        let Self { bits, coder, run, .. } = self;
        let game = run.game_of(side)?;
        let rules = game.rules();
        let held = rules.hold && bits.flag()?;
        let (end, stakes) = match end {
            Some(end) => (end, Stakes::of_unfinished(rules, held)),
            None => {
                let (block, spin) = places::read(kind_to_play(game, held)?, rules, game.board().grid(), bits)?;
                self.work_done += reach::work_to_reach(block, spin, game.physics())?;
                let rows_fallen = coder.rows_fallen(side, game.progress().tally.level, &game.setup);
                let pushed = coder.read_push(side, block, rules, bits)?;
                (TurnEnd::Lock { block, spin, pushed }, Stakes::of_lock(rules, block, held, rows_fallen))
            }
        };
        let points = coder.read_points(side, &stakes, bits)?;
        run.input_of(side, Input::Turn(Turn { held, points, end })).then_some(())
    }

    fn go_to_next_moment(&mut self) -> Option<Side> {
        let (side, time) = self.coder.read_moment(&mut self.bits).filter(|&(_, time)| time >= self.run.game().now())?;
        self.run.advance(time);
        Some(side)
    }
}

fn kind_to_play(game: &Game, held: bool) -> Option<Kind> {
    let kind = game.falling()?.block.kind;
    let mut progress = *game.progress();
    if held { progress.swap(&game.setup, kind) } else { Some(kind) }
}

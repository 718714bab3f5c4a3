//! Unpacks a short code by playing its turns into a `Run`, a slice of work at a time.

use super::bits::Bits;
use super::turn_coder::{Break, Stakes, Telling, TurnCoder};
use super::{head, places, reach, text};
use crate::block::{Block, Kind};
use crate::game::Game;
use crate::input::{Input, Ruling, Turn, TurnEnd};
use crate::replay::bytes::damaged;
use crate::replay::{Replay, Run};
use crate::setup::Setup;
use crate::side::Side;
use chagok_base::sentence::Result;

/// Cost of playing one turn, in search states.
const WORK_PER_TURN: usize = 20;

/// The side that is not being unpacked now. A networked match is unpacked one side after the other.
enum OtherSide {
    None,
    ToCome(Box<Setup>),
    Done(Run),
}

pub struct Unpacking {
    bits: Bits,
    coder: TurnCoder,
    author: String,
    run: Run,
    other_side: OtherSide,
    /// Locks left before the next break.
    locks_left: u32,
    has_ended: bool,
    work_done: usize,
    locks: Vec<(u32, Block)>,
}

impl Unpacking {
    /// Starts on a code that came from `find`, reading only its header. `contest` is the setup of the page's contest.
    pub fn begin(code: &str, contest: Option<&Setup>) -> Result<Self> {
        let mut bits = text::read(code)?;
        let author = head::read_name(&mut bits).ok_or_else(damaged)?;
        let setup = head::read_setup(&mut bits, contest)?;
        let telling = Telling::of(&setup);
        let (run, other_side) = if telling == Telling::Solo {
            (Run::new(setup), OtherSide::None)
        } else {
            match head::read_players(setup, &author, &mut bits).ok_or_else(damaged)? {
                [first, second] if telling == Telling::Apart => {
                    (Run::apart(first), OtherSide::ToCome(Box::new(second)))
                }
                [first, second] => (Run::between(first, second), OtherSide::None),
            }
        };
        let coder = TurnCoder::new(telling);
        let mut this = Self {
            bits,
            coder,
            author,
            run,
            other_side,
            locks_left: 0,
            has_ended: false,
            work_done: 0,
            locks: Vec::new(),
        };
        this.begin_run().ok_or_else(damaged)?;
        Ok(this)
    }

    pub fn author(&self) -> &str {
        &self.author
    }

    pub fn run(&self) -> &Run {
        &self.run
    }

    /// Returns each side's game, as far as it has been played.
    pub fn games(&self) -> impl Iterator<Item = &Game> {
        let first = if let OtherSide::Done(first) = &self.other_side { Some(first.game()) } else { None };
        first.into_iter().chain(Side::BOTH.into_iter().filter_map(|side| self.run.game_of(side)))
    }

    /// Returns the time and the place of each lock so far.
    pub fn locks(&self) -> &[(u32, Block)] {
        &self.locks
    }

    /// Returns the work done so far, in search states.
    pub fn work_done(&self) -> usize {
        self.work_done
    }

    /// Unpacks until `work_done` reaches `until`. Returns whether there is more to do.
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
        let replay = match &self.other_side {
            OtherSide::Done(first) => first.replay().joined(self.run.replay()),
            _ => self.run.replay(),
        };
        Ok(replay.by(&self.author))
    }

    fn begin_run(&mut self) -> Option<()> {
        if self.bits.read_flag()? {
            self.run.input(Input::Assist);
        }
        for side in Side::BOTH {
            self.run.input_of(side, Input::FollowTurns);
        }
        self.locks_left = self.coder.read_run(&mut self.bits)?;
        Some(())
    }

    fn play_next(&mut self) -> Option<()> {
        self.work_done += WORK_PER_TURN;
        if self.locks_left > 0 {
            self.locks_left -= 1;
            return self.play_turn(None);
        }
        match self.coder.read_break(&mut self.bits)? {
            Break::Unfinished => self.play_turn(Some(TurnEnd::Unfinished))?,
            Break::Overlap => self.play_turn(Some(TurnEnd::Overlap))?,
            kind @ (Break::Attack | Break::Ruling) => self.play_ruling(kind)?,
            last => return self.end(last == Break::GiveUp),
        }
        self.locks_left = self.coder.read_run(&mut self.bits)?;
        Some(())
    }

    fn end(&mut self, gives_up: bool) -> Option<()> {
        let side = self.go_to_next_moment()?;
        if gives_up {
            self.run.input_of(side, Input::GiveUp);
        }
        let OtherSide::ToCome(second) = &self.other_side else {
            self.has_ended = true;
            return Some(());
        };
        let first = std::mem::replace(&mut self.run, Run::apart((**second).clone()));
        self.other_side = OtherSide::Done(first);
        self.coder = TurnCoder::new(Telling::Apart);
        self.begin_run()
    }

    fn play_ruling(&mut self, kind: Break) -> Option<()> {
        let (ruling, time) = self.coder.read_ruling(kind, &mut self.bits)?;
        self.go_to(time)?;
        if matches!(ruling, Ruling::EndRound(_)) {
            self.run.input(Input::Ruling(Ruling::SitOut));
        }
        self.run.input(Input::Ruling(ruling));
        Some(())
    }

    /// Reads and plays one turn. If `end` is `None`, the turn is a lock whose place is read from the code.
    fn play_turn(&mut self, end: Option<TurnEnd>) -> Option<()> {
        let side = self.go_to_next_moment()?;
        let Self { bits, coder, run, .. } = self;
        let game = run.game_of(side)?;
        let rules = game.rules();
        let used_hold = rules.hold && bits.read_flag()?;
        let (end, stakes) = match end {
            Some(end) => (end, Stakes::of_unfinished(rules, used_hold)),
            None => {
                let (block, spin) = places::read(kind_to_play(game, used_hold)?, rules, game.board().grid(), bits)?;
                self.work_done += reach::work_to_reach(block, spin, game.physics())?;
                self.locks.push((game.now(), block));
                let rows_fallen = coder.rows_fallen(side, game.state().tally.level, &game.setup);
                let pushed = coder.read_push(side, block, rules, bits)?;
                (TurnEnd::Lock { block, spin, pushed }, Stakes::of_lock(rules, block, used_hold, rows_fallen))
            }
        };
        let points = coder.read_points(side, &stakes, bits)?;
        run.input_of(side, Input::Turn(Turn { used_hold, points, end })).then_some(())
    }

    fn go_to_next_moment(&mut self) -> Option<Side> {
        let (side, time) = self.coder.read_moment(&mut self.bits)?;
        self.go_to(time).map(|()| side)
    }

    fn go_to(&mut self, time: u32) -> Option<()> {
        (time >= self.run.game().now()).then(|| self.run.advance(time))
    }
}

fn kind_to_play(game: &Game, used_hold: bool) -> Option<Kind> {
    let kind = game.falling()?.block.kind;
    let mut state = *game.state();
    if used_hold { state.swap_with_hold(&game.setup, kind) } else { Some(kind) }
}

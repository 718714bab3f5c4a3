//! Game review: plays a replay back, a slice at a time, and finds where the costliest slumps, or series of errors, began.

mod critic;
mod reason;

pub use critic::Situation;
pub use reason::Reason;

use chagok_engine::block::Block;
use chagok_engine::board::{Board, patch_number, patch_of};
use chagok_engine::input::{Event, Lock};
use chagok_engine::replay::{Mark, Playback, Replay};
use chagok_engine::scoring::Spin;
use critic::Critic;
use std::cmp::Reverse;
use std::collections::VecDeque;

const MAX_FINDINGS: usize = 5;
/// Most sound placements between two errors of the same slump.
const LONGEST_LULL: u32 = 2;
/// Most blocks that a player's plan is assumed to span, which may be more than the previews show.
const LONGEST_PLAN: u32 = 14;

/// The first error of a slump.
pub struct Finding {
    /// The block's number in the game. Blocks and rounds are counted from 1.
    pub number: u32,
    pub round: u32,
    pub number_in_round: u32,
    /// The point in the replay at which the block entered.
    pub mark: Mark,
    pub board: Board,
    pub situation: Situation,
    pub played: Block,
    pub better: Block,
    pub reason: Reason,
}

/// Errors that are close together, with their total cost.
struct Slump {
    first: Finding,
    last_number: u32,
    cost: i32,
}

/// One block, from its entry to its lock.
struct PlayedBlock {
    entered: Mark,
    round: u32,
    lock: Box<Lock>,
}

pub struct Review {
    /// The slumps, in the order of play.
    slumps: Vec<Slump>,
    is_finished: bool,
    playback: Playback,
    last_entry: Mark,
    turns_judged: u32,
    /// The round that is being judged.
    round: u32,
    turns_before_round: u32,
    /// Number of the latest block to land on an empty board.
    last_fresh_start: u32,
    /// Number of the latest block to make a plain clear, which ends any slump and any plan for a spin.
    last_burn: u32,
    /// Blocks that were played and not undone, and are waiting to be judged.
    waiting: VecDeque<PlayedBlock>,
}

impl Review {
    pub fn new(replay: Replay) -> Self {
        let playback = Playback::new(replay);
        Self {
            slumps: Vec::new(),
            is_finished: false,
            last_entry: playback.position(),
            playback,
            turns_judged: 0,
            round: 1,
            turns_before_round: 0,
            last_fresh_start: 0,
            last_burn: 0,
            waiting: VecDeque::new(),
        }
    }

    pub fn replay(&self) -> &Replay {
        self.playback.replay()
    }

    pub fn is_finished(&self) -> bool {
        self.is_finished
    }

    /// Returns the findings. Empty until the review is finished, since a costlier one may yet come.
    pub fn findings(&self) -> impl Iterator<Item = &Finding> {
        self.slumps.iter().filter(|_| self.is_finished).map(|slump| &slump.first)
    }

    /// Returns the game up to where a finding's block entered.
    pub fn up_to(&mut self, finding: usize) -> Option<Replay> {
        let mark = self.findings().nth(finding)?.mark;
        self.playback.seek_silently(mark);
        Some(self.playback.so_far())
    }

    /// Continues the review for about this many search states.
    pub fn work(&mut self, states: usize) {
        let mut work = 0;
        while work < states && !self.is_finished {
            work += 1;
            let has_more = self.play_on();
            // With undo, any lock may still be taken back until the replay ends.
            let may_be_undone = has_more && self.playback.game().setup.undo;
            if !may_be_undone && let Some(turn) = self.waiting.pop_front() {
                self.judge(turn, &mut work);
            }
            self.is_finished = !has_more && self.waiting.is_empty();
            self.drop_cheapest();
        }
    }

    /// Plays one step of the replay, and returns whether there is more.
    fn play_on(&mut self) -> bool {
        let round = self.playback.game().rounds().started + 1;
        self.playback.step(Mark::END, &mut |event, mark| match event {
            Event::Entered(_) => self.last_entry = mark,
            Event::Locked(lock) => self.waiting.push_back(PlayedBlock { entered: self.last_entry, round, lock }),
            Event::Undone => {
                self.waiting.pop_back();
            }
            _ => {}
        })
    }

    fn judge(&mut self, PlayedBlock { entered, round, lock }: PlayedBlock, work: &mut usize) {
        if round != self.round {
            (self.round, self.turns_before_round) = (round, self.turns_judged);
        }
        self.turns_judged += 1;
        let number = self.turns_judged;
        if lock.before.rows().is_empty() {
            self.last_fresh_start = number;
        }
        let setup = self.playback.game().setup.clone();
        if lock.clear.all_clear || lock.clear.is_difficult(&setup.rules) {
            return self.excuse_plan_for(&lock);
        }
        let situation = Situation::of(&lock, &setup);
        if let Some(fault) = Critic::new(&lock, &situation, &setup).find_fault(work) {
            let (board, played, better, reason) = (lock.before, lock.block, fault.better, fault.reason);
            let (mark, number_in_round) = (entered, number - self.turns_before_round);
            self.add(
                Finding { number, round, number_in_round, mark, board, situation, played, better, reason },
                fault.cost,
            );
        }
        if lock.clear.rows > 0 {
            self.last_burn = number;
        }
    }

    fn add(&mut self, finding: Finding, cost: i32) {
        match self.slumps.last_mut() {
            Some(slump)
                if slump.first.round == finding.round
                    && slump.last_number > self.last_burn
                    && finding.number - slump.last_number <= LONGEST_LULL + 1 =>
            {
                slump.last_number = finding.number;
                slump.cost = slump.cost.saturating_add(cost);
            }
            _ => self.slumps.push(Slump { last_number: finding.number, first: finding, cost }),
        }
    }

    /// Drops the errors that turned out to be part of a plan, which can span more blocks than a player sees: those on
    /// the way from an empty board to this all clear, and the overhang built for this spin.
    fn excuse_plan_for(&mut self, lock: &Lock) {
        let is_recent = |number| self.turns_judged - number < LONGEST_PLAN;
        let is_planned_all_clear = lock.clear.all_clear && is_recent(self.last_fresh_start);
        let suits_the_spin = |reason| match lock.clear.rows {
            _ if lock.clear.spin != Spin::Full => false,
            // The roof of a double covers one cell.
            ..=2 => !matches!(reason, Reason::BlocksWell | Reason::Covers(2..)),
            _ => true,
        };
        let footprint = self.playback.game().rules().footprint(lock.block);
        let is_roof = |number: u32| {
            footprint.cells().any(|(x, y)| {
                let mut above = lock.before.rows().iter().skip(y as usize);
                above.any(|row| patch_of(row[x as usize]) == patch_number(number - 1))
            })
        };
        self.slumps.retain(|Slump { first, .. }| {
            let is_spins_roof = first.number > self.last_burn && suits_the_spin(first.reason) && is_roof(first.number);
            // No set-up covers this many cells, so an all clear after that was a lucky repair.
            let could_be_set_up = !matches!(first.reason, Reason::Covers(critic::MANY_CELLS..));
            let leads_to_all_clear = is_planned_all_clear && first.number >= self.last_fresh_start && could_be_set_up;
            !(leads_to_all_clear || (is_spins_roof && is_recent(first.number)))
        });
    }

    /// Keeps only the `MAX_FINDINGS` costliest slumps. A slump that may still grow or be excused is not counted yet.
    fn drop_cheapest(&mut self) {
        let is_settled = |slump: &&Slump| self.is_finished || slump.last_number + LONGEST_PLAN < self.turns_judged;
        let mut settled = self.slumps.iter().take_while(is_settled).count();
        while settled > MAX_FINDINGS {
            let cheapest = (0..settled).max_by_key(|&index| Reverse(self.slumps[index].cost));
            self.slumps.remove(cheapest.unwrap_or(0));
            settled -= 1;
        }
    }
}

//! A review plays a replay back, a slice at a time, and finds where the errors that cost most began.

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

const MOST_FINDINGS: usize = 5;
/// A run of errors goes on over at most this many sound placements.
const LONGEST_LULL: u32 = 2;
/// A plan may reach further than the previews, but not further than this many blocks.
const LONGEST_PLAN: u32 = 14;

/// A finding is the first error of a run.
pub struct Finding {
    /// Blocks and rounds are counted from 1.
    pub number: u32,
    pub round: u32,
    pub number_in_round: u32,
    /// Its block entered at this point of the replay.
    pub mark: Mark,
    pub board: Board,
    pub situation: Situation,
    pub played: Block,
    pub better: Block,
    pub reason: Reason,
}

struct Run {
    first: Finding,
    last_number: u32,
    cost: i32,
}

/// A turn is one block, from its entry to its lock.
struct PlayedBlock {
    entered: Mark,
    round: u32,
    lock: Box<Lock>,
}

pub struct Review {
    /// They are in the game's order.
    runs: Vec<Run>,
    is_finished: bool,
    playback: Playback,
    last_entry: Mark,
    turns_judged: u32,
    /// The turns that are being judged are of this round, which began after this many.
    round: u32,
    turns_before_round: u32,
    /// The block of this number was the latest to land on an empty board.
    last_fresh_start: u32,
    /// The block of this number made the latest plain clear, which ends any run, and any plan for a spin.
    last_burn: u32,
    /// These turns were played and not undone, and wait to be judged.
    waiting: VecDeque<PlayedBlock>,
}

impl Review {
    pub fn new(replay: Replay) -> Self {
        let playback = Playback::new(replay);
        Self {
            runs: Vec::new(),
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

    /// There are none until the end, since a costlier one may yet come.
    pub fn findings(&self) -> impl Iterator<Item = &Finding> {
        self.runs.iter().filter(|_| self.is_finished).map(|run| &run.first)
    }

    /// Returns the game up to where a finding's block entered.
    pub fn up_to(&mut self, finding: usize) -> Option<Replay> {
        let mark = self.findings().nth(finding)?.mark;
        self.playback.seek_silently(mark);
        Some(self.playback.so_far())
    }

    /// Searches about this many states.
    pub fn work(&mut self, states: usize) {
        let mut work = 0;
        while work < states && !self.is_finished {
            work += 1;
            let has_more = self.play_on();
            // Where there is undo, no lock is certain before the end.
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
        match self.runs.last_mut() {
            Some(run)
                if run.first.round == finding.round
                    && run.last_number > self.last_burn
                    && finding.number - run.last_number <= LONGEST_LULL + 1 =>
            {
                run.last_number = finding.number;
                run.cost = run.cost.saturating_add(cost);
            }
            _ => self.runs.push(Run { last_number: finding.number, first: finding, cost }),
        }
    }

    /// A plan can take more blocks than a player sees. So the way from an empty board to an all clear is no error, and
    /// neither is the roof of a spin that was built for it.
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
        self.runs.retain(|Run { first, .. }| {
            let is_spins_roof = first.number > self.last_burn && suits_the_spin(first.reason) && is_roof(first.number);
            let leads_to_all_clear = is_planned_all_clear && first.number >= self.last_fresh_start;
            !(leads_to_all_clear || (is_spins_roof && is_recent(first.number)))
        });
    }

    /// A run that may yet grow, or be excused, waits outside the count.
    fn drop_cheapest(&mut self) {
        let is_settled = |run: &&Run| self.is_finished || run.last_number + LONGEST_PLAN < self.turns_judged;
        let mut settled = self.runs.iter().take_while(is_settled).count();
        while settled > MOST_FINDINGS {
            let cheapest = (0..settled).max_by_key(|&index| Reverse(self.runs[index].cost));
            self.runs.remove(cheapest.unwrap_or(0));
            settled -= 1;
        }
    }
}

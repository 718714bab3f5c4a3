//! Replays a finished sprint, a slice at a time, to collect its timing and its finesse faults.

use crate::input_device::InputDevice;
use crate::key_log::{KeyLog, Placing};
use chagok_bot::shortlist::Shortlist;
use chagok_engine::game::Game;
use chagok_engine::input::{Event, Lock};
use chagok_engine::replay::{Mark, Playback, Replay};

/// Cost of one block, in search states. A sprint of 40 lines takes one slice.
const STATES_PER_BLOCK: usize = 125;
const MAX_FAULTS: usize = 3;

/// A placement (one shape in one column) on which the player used more presses than needed.
pub struct FinesseFault {
    /// The occurrence that wasted the most presses.
    pub worst: Placing,
    /// Extra presses over all occurrences.
    pub extra: u32,
}

pub struct SprintReport {
    playback: Playback,
    input_device: InputDevice,
    key_log: KeyLog,
    is_finished: bool,
    /// Time of each lock.
    block_times: Vec<u32>,
    /// Time at which each line was cleared.
    line_times: Vec<u32>,
    extra_presses: u32,
    /// Every fault so far. A finished report keeps only the costliest, worst first.
    faults: Vec<FinesseFault>,
}

impl SprintReport {
    pub fn new(replay: Replay, input_device: InputDevice) -> Self {
        Self {
            playback: Playback::new(replay),
            input_device,
            key_log: KeyLog::default(),
            is_finished: false,
            block_times: Vec::new(),
            line_times: Vec::new(),
            extra_presses: 0,
            faults: Vec::new(),
        }
    }

    pub fn is_finished(&self) -> bool {
        self.is_finished
    }

    pub fn game(&self) -> &Game {
        self.playback.game()
    }

    pub fn block_times(&self) -> &[u32] {
        &self.block_times
    }

    pub fn time_of_line(&self, line: u32) -> Option<u32> {
        self.line_times.get(line.checked_sub(1)? as usize).copied()
    }

    pub fn extra_presses(&self) -> u32 {
        self.extra_presses
    }

    pub fn faults(&self) -> &[FinesseFault] {
        &self.faults
    }

    pub fn work(&mut self, budget: usize) {
        let stop = self.block_times.len() + budget / STATES_PER_BLOCK;
        while !self.is_finished && self.block_times.len() < stop {
            // Play up to just before the input, so that what happened by itself is not credited to the press.
            if let Some((input, before)) = self.playback.next_input() {
                self.play_to(before);
                self.key_log.note(input, before.time);
            }
            self.is_finished = !self.play_to(Mark::END);
        }
        if self.is_finished {
            self.keep_costliest();
        }
    }

    /// Plays at most one input, and returns whether it did.
    fn play_to(&mut self, mark: Mark) -> bool {
        let mut events = Vec::new();
        let has_more = self.playback.step(mark, &mut |event, _| events.push(event));
        for event in &events {
            if let (Some(placing), Event::Locked(lock)) =
                (self.key_log.follow(event, self.playback.game(), self.input_device), event)
            {
                self.take_in(placing, lock);
            }
        }
        has_more
    }

    fn take_in(&mut self, placing: Placing, lock: &Lock) {
        self.block_times.push(lock.time);
        self.line_times.extend(lock.cleared.iter().map(|_| lock.time));
        let extra = placing.extra();
        self.extra_presses += extra;

        // Skip tucks: sliding under an overhang depends on the board, so it cannot be drilled on another.
        let rules = self.playback.game().rules();
        let cells = rules.footprint(placing.block);
        if extra == 0 || cells.cells().any(|(x, y)| lock.before.grid().column_height(x) > y) {
            return;
        }
        let is_same = |fault: &&mut FinesseFault| {
            let known = rules.footprint(fault.worst.block);
            (known.left, &known.shape.rows) == (cells.left, &cells.shape.rows)
        };
        match self.faults.iter_mut().find(is_same) {
            Some(fault) => {
                fault.extra += extra;
                if extra > fault.worst.extra() {
                    fault.worst = placing;
                }
            }
            None => self.faults.push(FinesseFault { worst: placing, extra }),
        }
    }

    fn keep_costliest(&mut self) {
        let mut costliest = Shortlist::of_best(MAX_FAULTS);
        for fault in self.faults.drain(..) {
            costliest.offer(fault.extra as i32, fault);
        }
        self.faults.extend(costliest.into_entries().into_iter().map(|ranked| ranked.item));
    }
}

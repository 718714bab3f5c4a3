//! The attacks that wait to enter one seat's board, and those on their way out.

const WAIT_MS: u32 = 400;
const MOST_ROWS_AT_ONCE: u32 = 8;

#[derive(Clone, Copy, Debug, PartialEq)]
struct Waiting {
    rows: u32,
    hole: usize,
    ready_at: u32,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Garbage {
    /// Oldest first.
    waiting: Vec<Waiting>,
    /// What was left of each attack after cancelling, until the match passes it on.
    pub outgoing: Vec<u32>,
}

impl Garbage {
    pub fn rows_waiting(&self) -> u32 {
        self.waiting.iter().map(|attack| attack.rows).sum()
    }

    pub fn receive(&mut self, rows: u32, hole: usize, now: u32) {
        self.waiting.push(Waiting { rows, hole, ready_at: now + WAIT_MS });
    }

    pub fn attack(&mut self, rows: u32) {
        let left = self.take(rows, u32::MAX, &mut |_, _| {});
        self.outgoing.extend((left > 0).then_some(left));
    }

    /// Gives the rows and the hole of each attack that may enter now.
    pub fn enter(&mut self, now: u32, lift: &mut dyn FnMut(u32, usize)) {
        self.take(MOST_ROWS_AT_ONCE, now, lift);
    }

    /// Returns how many of the rows there were none to take for.
    fn take(&mut self, mut rows: u32, now: u32, taken: &mut dyn FnMut(u32, usize)) -> u32 {
        self.waiting.retain_mut(|attack| {
            let part = if attack.ready_at <= now { attack.rows.min(rows) } else { 0 };
            (attack.rows, rows) = (attack.rows - part, rows - part);
            if part > 0 {
                taken(part, attack.hole);
            }
            attack.rows > 0
        });
        rows
    }
}

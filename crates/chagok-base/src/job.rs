//! Long computations, split into slices so that they never block the page.

/// The budget of one slice, in search states: about ten milliseconds of work.
///
/// Work is counted rather than timed, so its result is the same on every machine.
pub const SLICE: usize = 16_000;

/// Work that the app's scheduler advances one slice at a time.
pub trait Job {
    fn has_work(&self) -> bool;

    /// Does about as much work as visiting `budget` states of a search.
    fn work(&mut self, budget: usize);
}

//! Long work is done in slices, so that it never holds the page.

/// The budget of one slice, in states of a search. It takes about ten milliseconds.
///
/// Work is counted and not timed, so its result is the same on every machine.
pub const SLICE: usize = 16_000;

/// Work that the app's scheduler advances one slice at a time.
pub trait Job {
    fn has_work(&self) -> bool;

    /// Does about as much work as visiting `budget` states of a search.
    fn work(&mut self, budget: usize);
}

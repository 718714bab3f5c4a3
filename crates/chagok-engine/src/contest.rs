//! The identity of a contest, in which everyone plays the same setup.

pub const MAX_TITLE_LENGTH: usize = 100;
pub const MAX_TITLE_BYTES: usize = MAX_TITLE_LENGTH * char::MAX.len_utf8();

#[derive(Debug, PartialEq)]
pub struct Contest {
    /// A hash of the contest's title, seed and settings.
    pub id: u32,
    /// Empty if the contest is known only from a short code, which stores just the id.
    pub title: String,
}

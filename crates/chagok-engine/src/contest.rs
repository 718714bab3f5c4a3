//! In a contest everyone plays one setup, which its id stands for.

pub const MAX_TITLE_LENGTH: usize = 100;
pub const MAX_TITLE_BYTES: usize = MAX_TITLE_LENGTH * char::MAX.len_utf8();

#[derive(Debug, PartialEq)]
pub struct Contest {
    pub id: u32,
    /// It is empty where only a short code has told of the contest.
    pub title: String,
}

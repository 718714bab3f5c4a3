//! A contest's results are found in the comments of its post, and each is played back before it counts.

pub mod links;
pub mod standings;
pub mod table;

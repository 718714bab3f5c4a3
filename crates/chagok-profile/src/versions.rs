//! The version of each stored document, with its migrations.

use chagok_base::format::Format;

pub const SETTINGS: Format = Format(&[]);
pub const PROGRESS: Format = Format(&[]);
pub const RANKS: Format = Format(&[]);
pub const REPLAY_RECORD: Format = Format(&[]);
pub const SAVED_GAME: Format = Format(&[]);
pub const TABLE: Format = Format(&[]);
/// Version 2 adds the progress and the tables. Version 1 needs no migration; the number rose so that an earlier release refuses the
/// file instead of silently dropping them.
pub const BACKUP: Format = Format(&[std::convert::identity]);

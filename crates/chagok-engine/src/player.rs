//! A match knows this much of the people who play it.

/// A name that was typed is much shorter.
pub const MAX_NAME_BYTES: usize = 2048;
pub const FULL_ATTACK: u32 = 100;

/// The other side of a match is a person. Replays store these by position.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Friend {
    /// Both play on one device, by one clock.
    Here,
    /// Each side has a clock of its own, and an attack arrives when the network brings it.
    ByLink,
}

impl Friend {
    pub const ALL: [Self; 2] = [Self::Here, Self::ByLink];
}

#[derive(Clone, Debug, PartialEq)]
pub struct Player {
    /// It is empty for a bot, and for someone who has given none.
    pub name: String,
    /// A handicap sends only this share of each attack.
    pub attack_percent: u32,
}

impl Player {
    pub fn named(name: &str) -> Self {
        Self { name: name.into(), attack_percent: FULL_ATTACK }
    }
}

impl Default for Player {
    fn default() -> Self {
        Self::named("")
    }
}

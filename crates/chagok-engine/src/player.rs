//! The players of a match: their names, handicaps and how they are connected.

/// Limit on a name read from a replay. A typed name is much shorter.
pub const MAX_NAME_BYTES: usize = 2048;
/// The `attack_percent` of a player with no handicap.
pub const FULL_ATTACK: u32 = 100;

/// How a human opponent takes part. Replays store it as its index, so the order is fixed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Friend {
    /// On the same device, sharing one clock.
    Here,
    /// Over the network. Each side has its own clock, and attacks arrive after a network delay.
    ByLink,
}

impl Friend {
    pub const ALL: [Self; 2] = [Self::Here, Self::ByLink];
}

#[derive(Clone, Debug, PartialEq)]
pub struct Player {
    /// Empty for a bot, and for someone who gave no name.
    pub name: String,
    /// The handicap: the percentage of each attack that is sent.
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

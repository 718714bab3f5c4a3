//! Names the three sets of key bindings: one for solo play, and one for each of two players on one device.

use chagok_engine::side::Side;

named! {
    pub enum Keyset { Alone = "alone", Left = "left", Right = "right" }
}

impl Keyset {
    pub fn of(side: Side) -> Self {
        match side {
            Side::First => Self::Left,
            Side::Second => Self::Right,
        }
    }

    /// Returns the other keyset on the same keyboard.
    pub fn neighbour(self) -> Option<Self> {
        match self {
            Self::Alone => None,
            Self::Left => Some(Self::Right),
            Self::Right => Some(Self::Left),
        }
    }

    /// Returns the prefix of this keyset's setting names.
    pub fn prefix(self) -> &'static str {
        match self {
            Self::Alone => "",
            Self::Left => "left.",
            Self::Right => "right.",
        }
    }
}

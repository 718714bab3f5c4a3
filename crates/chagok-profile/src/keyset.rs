//! Whoever plays alone has one set of keys, and two players on one device have one each.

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

    /// Returns the one that shares the keyboard with it.
    pub fn neighbour(self) -> Option<Self> {
        match self {
            Self::Alone => None,
            Self::Left => Some(Self::Right),
            Self::Right => Some(Self::Left),
        }
    }

    /// The names of its settings begin with this.
    pub fn prefix(self) -> &'static str {
        match self {
            Self::Alone => "",
            Self::Left => "left.",
            Self::Right => "right.",
        }
    }
}

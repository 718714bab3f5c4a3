//! An action is one thing that a player, or gravity, can do to the block in play.

named! {
    /// Replays store these by position, so the order is fixed.
    pub enum Action {
        Left = "left",
        Right = "right",
        Down = "down",
        Cw = "cw",
        Ccw = "ccw",
        Half = "half",
        Drop = "drop",
        Hold = "hold",
        Undo = "undo",
        Fall = "fall",
    }
}

impl Action {
    /// Returns the bit that stands for this action in a set of actions.
    pub const fn bit(self) -> u16 {
        1 << (self as u16)
    }

    /// Returns whether holding its key repeats it.
    pub fn repeats(self) -> bool {
        matches!(self, Self::Left | Self::Right | Self::Down)
    }
}

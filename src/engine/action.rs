//! What can be done to a block.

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
    /// In a set of actions.
    pub const fn bit(self) -> u16 {
        1 << self as u16
    }

    pub fn repeats(self) -> bool {
        matches!(self, Self::Left | Self::Right | Self::Down)
    }
}

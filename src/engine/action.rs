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
    pub fn repeats(self) -> bool {
        matches!(self, Self::Left | Self::Right | Self::Down)
    }
}

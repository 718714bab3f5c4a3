//! The moves that a player, or gravity, can make.

named! {
    /// One move, made by a player or by gravity.
    ///
    /// Replays store an action as its index, so the order is fixed.
    pub enum Action {
        /// Shifts the block one column left.
        Left = "left",
        /// Shifts the block one column right.
        Right = "right",
        /// Soft drop: lowers the block one row. Under some rules it locks a block that has landed.
        Down = "down",
        /// Rotates the block clockwise.
        Cw = "cw",
        /// Rotates the block counterclockwise.
        Ccw = "ccw",
        /// Rotates the block by 180 degrees, if the rules allow it.
        Half = "half",
        /// Hard drop, if the rules allow it.
        Drop = "drop",
        /// Swaps the block with the held one, or with the next one if none is held. Allowed once between locks, if the
        /// rules have hold.
        Hold = "hold",
        /// Takes back the last lock, if the setup allows undo.
        Undo = "undo",
        /// One step of gravity: like `Down`, but without the soft drop's points.
        Fall = "fall",
    }
}

impl Action {
    /// Returns this action's bit in a bit mask of actions.
    pub const fn bit(self) -> u16 {
        1 << (self as u16)
    }

    /// Returns whether the action auto-repeats while its key is held.
    pub fn repeats(self) -> bool {
        matches!(self, Self::Left | Self::Right | Self::Down)
    }
}

//! The game modes, each with its goal and its way of ranking results.

pub const SPRINT_LINES: u32 = 40;
pub const ULTRA_MS: u32 = 120_000;

named! {
    /// A game mode, which sets when a game ends and how its result ranks.
    ///
    /// Replays store a mode as its index, so a new one goes at the end.
    pub enum Mode {
        /// Play until topping out. Ranked by score.
        Marathon = "marathon",
        /// Clear 40 lines, or the setup's line goal. Ranked by time.
        Sprint = "sprint",
        /// Play for two minutes. Ranked by score.
        Ultra = "ultra",
        /// Clear the garbage rows that the board starts with. Ranked by time.
        Dig = "dig",
        /// Ultra with a seed that everyone shares on the same day. The caller supplies the seed.
        Daily = "daily",
        /// Unranked play, with undo.
        Practice = "practice",
        /// One side of a match, in which clears send garbage to the opponent. Unranked.
        Versus = "versus",
    }
}

impl Mode {
    /// Returns the number of lines that wins the game, if the mode has one. A setup may override the number.
    pub fn line_goal(self) -> Option<u32> {
        match self {
            Self::Sprint => Some(SPRINT_LINES),
            _ => None,
        }
    }

    /// Returns the time limit in milliseconds, if the mode has one.
    pub fn time_limit(self) -> Option<u32> {
        match self {
            Self::Ultra | Self::Daily => Some(ULTRA_MS),
            _ => None,
        }
    }

    /// Returns whether results in this mode are ranked.
    pub fn has_rank_list(self) -> bool {
        !matches!(self, Self::Practice | Self::Versus)
    }

    /// Returns whether results rank by time rather than by score.
    pub fn ranks_by_time(self) -> bool {
        self.line_goal().is_some() || self == Self::Dig
    }

    /// Returns the key by which results in this mode are sorted. Lower is better.
    pub fn sort_key(self, score: i64, time_ms: u32) -> i64 {
        if self.ranks_by_time() { time_ms.into() } else { -score }
    }

    /// Returns whether the mode ranks by time or has a time limit.
    pub fn is_timed(self) -> bool {
        self.ranks_by_time() || self.time_limit().is_some()
    }

    /// Returns whether a countdown should precede the game.
    pub fn has_countdown(self) -> bool {
        self.is_timed() || self == Self::Versus
    }
}

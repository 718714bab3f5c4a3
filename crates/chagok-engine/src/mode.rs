//! A mode says when a game ends and how it ranks.

pub const SPRINT_LINES: u32 = 40;
pub const ULTRA_MS: u32 = 120_000;

named! {
    /// Replays store these by position, so a new one goes at the end.
    pub enum Mode {
        Marathon = "marathon",
        Sprint = "sprint",
        Ultra = "ultra",
        Dig = "dig",
        Daily = "daily",
        Practice = "practice",
        Versus = "versus",
    }
}

impl Mode {
    /// The game is won when it has cleared this many lines, unless its setup names another number.
    pub fn line_goal(self) -> Option<u32> {
        match self {
            Self::Sprint => Some(SPRINT_LINES),
            _ => None,
        }
    }

    /// The game ends after this many milliseconds.
    pub fn time_limit(self) -> Option<u32> {
        match self {
            Self::Ultra | Self::Daily => Some(ULTRA_MS),
            _ => None,
        }
    }

    pub fn has_rank_list(self) -> bool {
        !matches!(self, Self::Practice | Self::Versus)
    }

    /// The other modes rank by score.
    pub fn ranks_by_time(self) -> bool {
        self.line_goal().is_some() || self == Self::Dig
    }

    /// Returns the key by which results of this mode are sorted. The lesser is the better.
    pub fn sort_key(self, score: i64, time_ms: u32) -> i64 {
        if self.ranks_by_time() { time_ms.into() } else { -score }
    }

    pub fn is_timed(self) -> bool {
        self.ranks_by_time() || self.time_limit().is_some()
    }

    pub fn counts_down(self) -> bool {
        self.is_timed() || self == Self::Versus
    }
}

//! Medals for a Daily's score. In the Daily's two minutes, the first three rivals score bronze, silver and gold.

use chagok_base::named::Named;

named! {
    pub enum Medal { Bronze = "bronze", Silver = "silver", Gold = "gold" }
}

impl Medal {
    pub fn score(self) -> i64 {
        match self {
            Self::Bronze => 2_000,
            Self::Silver => 10_000,
            Self::Gold => 25_000,
        }
    }

    pub fn of(score: i64) -> Option<Self> {
        Self::ALL.iter().copied().rfind(|medal| medal.score() <= score)
    }

    /// Returns the next medal above this score.
    pub fn after(score: i64) -> Option<Self> {
        Self::ALL.iter().copied().find(|medal| medal.score() > score)
    }
}

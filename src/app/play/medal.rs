//! A Daily's score earns a medal. In the same two minutes the first three rivals earn one each.

use crate::app::host::texts::Texts;
use crate::app::view::numbers::grouped;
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

    pub fn title(self, texts: &Texts) -> String {
        texts.of("medal", &self.name())
    }
}

/// Says how far a score is from the next medal.
pub fn distance(score: i64, texts: &Texts) -> String {
    match Medal::ALL.iter().find(|medal| medal.score() > score) {
        Some(next) => texts.fill(&format!("medal.short.{}", next.name()), &[&grouped(next.score() - score)]),
        None => String::new(),
    }
}

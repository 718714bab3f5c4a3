//! Medals for a Daily's score.

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Medal {
    /// The last part of the keys of its texts, and its `data-kind` in the style sheet.
    pub name: &'static str,
    /// The lowest score that earns it.
    pub score: i64,
}

/// Every medal, from the lowest score to the highest.
pub const MEDALS: &[Medal] = &[
    Medal { name: "bronze", score: 2_000 },
    Medal { name: "silver", score: 10_000 },
    Medal { name: "gold", score: 25_000 },
];

impl Medal {
    /// Returns the highest medal that this score earns.
    pub fn of(score: i64) -> Option<Self> {
        MEDALS.iter().copied().rfind(|medal| medal.score <= score)
    }

    /// Returns the next medal above this score.
    pub fn after(score: i64) -> Option<Self> {
        MEDALS.iter().copied().find(|medal| medal.score > score)
    }

    /// Whether this score earns the named medal or a higher one.
    pub fn is_reached(name: &str, score: i64) -> bool {
        MEDALS.iter().any(|medal| medal.name == name && medal.score <= score)
    }
}

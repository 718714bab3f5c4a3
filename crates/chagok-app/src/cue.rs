//! Cues: the moments of a game that `www/feel` answers with sound, haptics and celebration.

use chagok_base::named;
use chagok_engine::input::Lock;
use chagok_engine::scoring::Spin;
use serde::Serialize;

/// A combo of this length is worth one step more.
const LONG_COMBO: u32 = 3;
const HIGHEST_WORTH: u32 = 4;

named! {
    pub enum CueName {
        Move = "move",
        Turn = "turn",
        Hold = "hold",
        Drop = "drop",
        Lock = "lock",
        Level = "level",
        Best = "best",
        Send = "send",
        Receive = "receive",
        Count = "count",
        Over = "over",
        Won = "won",
    }
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Cue {
    #[serde(with = "named::by_name")]
    pub name: CueName,
    pub side: u32,
    pub is_audible: bool,
    pub reward: Option<Reward>,
    /// A title, the points, and any further lines. Empty for a cue that is only heard.
    pub words: Vec<String>,
}

/// What a lock achieved.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Reward {
    rows: u32,
    lowest_row: u32,
    spin: Option<&'static str>,
    /// Clears in a row before this one, also under rules that give no points for that.
    pub combo: u32,
    back_to_back: bool,
    all_clear: bool,
    /// How much to celebrate, from 1 for a single to `HIGHEST_WORTH`.
    pub worth: u32,
}

impl Cue {
    pub fn new(name: CueName) -> Self {
        Self { name, side: 0, is_audible: true, reward: None, words: Vec::new() }
    }
}

impl Reward {
    /// Returns `None` for a lock with neither a clear nor a spin.
    pub fn of(lock: &Lock) -> Option<Self> {
        let clear = lock.clear;
        let combo = if clear.rows > 0 { lock.start.tally.combo_length } else { 0 };
        let own_worth = match (clear.rows, clear.spin) {
            (0, Spin::None) => return None,
            _ if clear.all_clear => HIGHEST_WORTH,
            (4.., _) | (1.., Spin::Full) => 3,
            (2.., _) | (_, Spin::Mini | Spin::Full) => 2,
            (_, Spin::None) => 1,
        };
        Some(Self {
            rows: clear.rows,
            lowest_row: lock.cleared.first().map_or(lock.block.y.max(0) as u32, |&(y, _)| y as u32),
            spin: clear.spin.name(),
            combo,
            back_to_back: clear.back_to_back,
            all_clear: clear.all_clear,
            worth: HIGHEST_WORTH.min(own_worth + u32::from(clear.back_to_back || combo >= LONG_COMBO)),
        })
    }
}

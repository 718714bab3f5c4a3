//! The stored form of a replay: its code, plus a summary by which it is listed and compared without playing it back.

use super::versions::REPLAY_RECORD;
use chagok_base::game_id::is_game_id;
use chagok_base::json::Value;
use chagok_base::named;
use chagok_engine::mode::{Mode, SPRINT_LINES};
use chagok_engine::replay::{MAX_CODE_LENGTH, Replay, Run};
use chagok_engine::side::Side;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct ReplayRecord {
    version: u32,
    pub id: String,
    pub code: String,
    /// Milliseconds since 1970.
    #[serde(default)]
    pub date: i64,
    /// The rule set's name.
    #[serde(default)]
    pub rules: String,
    #[serde(with = "named::by_name")]
    pub mode: Mode,
    #[serde(default)]
    pub lines: u32,
    #[serde(default)]
    pub time_ms: u32,
    // An older record may lack the fields below, and is written back without them.
    #[serde(skip_serializing_if = "Option::is_none")]
    puzzle: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    score: Option<i64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rules_id: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    race: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    won: Option<bool>,
    /// In a match with a friend, each side's name and rounds won.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub friends: Option<Vec<(String, u32)>>,
}

impl ReplayRecord {
    pub fn new(id: &str, run: &Run, is_race: bool, date: i64) -> Self {
        let game = run.game();
        let tally = game.state().tally;
        Self {
            version: REPLAY_RECORD.version(),
            id: id.into(),
            code: run.code(),
            date,
            rules: game.rules().name.clone(),
            mode: game.setup.mode,
            puzzle: Some(game.setup.objective.is_some()),
            score: Some(tally.score),
            lines: tally.lines,
            time_ms: game.now(),
            rules_id: Some(game.rules().id.clone()),
            race: Some(is_race),
            won: Some(game.won()),
            friends: game.setup.friend.and(run.game_of(Side::Second)).map(|second| {
                vec![
                    (game.setup.player.name.clone(), game.rounds().won),
                    (second.setup.player.name.clone(), game.rounds().lost),
                ]
            }),
        }
    }

    pub fn read(record: Value) -> Option<Self> {
        let record: Self = REPLAY_RECORD.read(record)?;
        let is_valid = is_game_id(&record.id) && record.code.len() <= MAX_CODE_LENGTH;
        is_valid.then_some(record)
    }

    /// Returns `None` if the code is damaged.
    pub fn replay(&self) -> Option<Replay> {
        Replay::from_code(&self.code).ok()
    }

    /// Returns whether the two replays have different setups, and so are different games whatever their ids say.
    pub fn is_other_game_than(&self, other: &Self) -> bool {
        self.replay().zip(other.replay()).is_some_and(|(ours, theirs)| ours.setup() != theirs.setup())
    }

    pub fn score(&self) -> i64 {
        self.score.unwrap_or(0).max(0)
    }

    pub fn is_puzzle(&self) -> bool {
        self.puzzle == Some(true)
    }

    pub fn is_race(&self) -> bool {
        self.race == Some(true)
    }

    /// Returns whether the game may have continued after this ending, by undo.
    pub fn can_be_undone(&self) -> bool {
        self.mode == Mode::Practice || self.is_puzzle()
    }

    /// Returns a key that orders two endings of one game, with the better as the greater. A saved game can end twice, if
    /// a backup has carried it to a second device. The code breaks a tie, so that every device chooses alike.
    pub fn merit(&self) -> impl Ord {
        let stat = match self.mode {
            // The later ending came after an undo, so it is the one that stands.
            _ if self.can_be_undone() => self.time_ms.into(),
            // The lower sort key is the better one.
            mode if self.has_won() => -mode.sort_key(self.score(), self.time_ms),
            _ => self.score(),
        };
        (self.has_won(), stat, self.code.len(), self.code.as_str())
    }

    /// Returns whether the game was won. The first release did not record that, so a sprint's lines decide.
    pub fn has_won(&self) -> bool {
        self.won.unwrap_or(self.mode == Mode::Sprint && self.lines >= SPRINT_LINES)
    }
}

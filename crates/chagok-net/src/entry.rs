//! Decides whether a short code is a result of a contest, by playing it back.

use chagok_base::device::Device;
use chagok_base::hash::hash;
use chagok_base::name;
use chagok_engine::block::Block;
use chagok_engine::game::Game;
use chagok_engine::input::Event;
use chagok_engine::replay::short::{self, Unpacking};
use chagok_engine::replay::{Mark, Playback, Replay};
use chagok_engine::rules::Rules;
use chagok_engine::setup::Setup;
use serde::Serialize;

/// No person places this many blocks in a row at more than twelve a second.
const BURST_BLOCKS: usize = 24;
const SHORTEST_BURST_MS: u32 = 2000;

/// One row of the table. The element's `standings()` resolves to a list of these.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Standing {
    pub name: String,
    pub score: i64,
    pub lines: u32,
    pub time_ms: u32,
    pub code: String,
}

/// A valid result, with what tells it from the others.
pub(crate) struct Entry {
    pub standing: Standing,
    /// Equal for names that look the same.
    pub name_key: String,
    /// Equal for games whose blocks lock in the same cells at the same times.
    pub moves_hash: u64,
}

/// Returns whether a game qualifies as a contest result: finished, with gravity and without help.
pub fn is_valid_entry(game: &Game) -> bool {
    let is_finished = if game.setup.mode.ranks_by_time() { game.won() } else { game.ending().is_some() };
    is_finished && game.setup.gravity && !game.is_assisted()
}

/// Starts to play a code back, if it is of this contest. The contest's id could be copied, so the whole setup must match.
pub(crate) fn code_for(contest: &Setup, word: &str) -> Option<(String, Unpacking)> {
    short::find(word).filter(|&code| code == word).find_map(|code| {
        let unpacking = Unpacking::begin(code, Some(contest)).ok()?;
        let is_of_contest = Setup { ranked: contest.ranked, ..(*unpacking.run().game().setup).clone() } == *contest;
        is_of_contest.then(|| (code.into(), unpacking))
    })
}

impl Entry {
    /// Judges a code that has been played to its end.
    pub fn of(unpacked: &Unpacking, code: String, device: &dyn Device) -> Option<Self> {
        let game = unpacked.run().game();
        let tally = game.state().tally;
        let name = name::visible(unpacked.author());
        (is_valid_entry(game) && has_human_pace(unpacked)).then(|| Self {
            name_key: name::key(&name, device),
            moves_hash: hash_of_locks(unpacked.locks(), game.rules()),
            standing: Standing { name, score: tally.score, lines: tally.lines, time_ms: game.now(), code },
        })
    }
}

fn has_human_pace(unpacked: &Unpacking) -> bool {
    let times = Vec::from_iter([0].into_iter().chain(unpacked.locks().iter().map(|&(time, _)| time)));
    times.windows(BURST_BLOCKS + 1).all(|burst| burst[BURST_BLOCKS] - burst[0] >= SHORTEST_BURST_MS)
}

/// Returns the `moves_hash` that a replay's short code would have.
pub(crate) fn moves_hash(replay: Replay) -> u64 {
    let mut locks = Vec::new();
    let mut playback = Playback::new(replay);
    playback.seek(Mark::END, &mut |event, _| {
        if let Event::Locked(lock) = event {
            locks.push((lock.time, lock.block));
        }
    });
    hash_of_locks(&locks, playback.game().rules())
}

fn hash_of_locks(locks: &[(u32, Block)], rules: &Rules) -> u64 {
    let mut bytes = Vec::new();
    for &(time, block) in locks {
        bytes.extend(time.to_le_bytes());
        bytes.extend(rules.footprint(block).cells().flat_map(|(x, y)| [x as u8, y as u8]));
    }
    hash(&bytes)
}

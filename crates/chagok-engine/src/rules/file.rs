//! Validates a rule file's JSON and builds `Rules` from it. docs/rule-files.md and www/rules/schema.json describe the
//! same format.

use super::blocks::{self, Entrance};
use super::colors;
use super::frames::Frames;
use super::node::Node;
use super::set::{Attack, Colors, Levels, LockWhen, Locking, MAX_BLOCKS, Rules, Scoring};
use crate::block::MAX_CELLS;
use crate::board::{MAX_COLUMNS, MAX_ROWS};
use chagok_base::json::Value;
use chagok_base::sentence::Result;

pub const FORMAT: i64 = 1;
const MAX_MS: i32 = 10_000;
const MAX_FRAMES: i32 = 600;
const MAX_POINTS: i32 = 100_000;
const MAX_ATTACK: i32 = 40;
const MAX_LEVEL: i32 = 9999;
const MAX_SPEEDS: usize = 99;
const MAX_ATTACK_ENTRIES: usize = 20;
const MAX_PALETTES: usize = 30;

/// The fields of `Rules` that say where a file came from, which are not in the file itself.
pub struct Identity {
    pub id: String,
    pub source: String,
    pub version: u32,
}

/// Builds the rules. Any set that the file extends must already be merged into it.
pub fn read(file: &Value, identity: Identity) -> Result<Rules> {
    let file = Node::root(file).allow(
        "$schema format name description extends look board entry blocks kicks dealing previews hold halfTurn \
         lock topOut clearPause levels scoring drop ghost attack frames palettes",
    )?;
    // `format` and `$schema` are validated but not stored.
    file.count("format", 1, FORMAT as i32, 1)?;
    file.text("$schema", 500)?;
    let board = file.get("board").allow("columns rows")?;
    let columns = board.get("columns").int(4, MAX_COLUMNS as i32)?;
    let rows = board.get("rows").int(4, MAX_ROWS as i32)?;
    let entry = file.get("entry").allow("rowsInside stepIn byPivot")?;
    let entry_row = rows - entry.count("rowsInside", 0, 3, 0)? as i32;
    let pause = file.get("clearPause").allow("ms msPerRow")?;
    let name = file.text("name", 40)?;
    let frames = read_frames(file.get("frames"))?;
    Ok(Rules {
        name: if name.is_empty() { "custom" } else { name }.into(),
        description: file.text("description", 200)?.into(),
        id: identity.id,
        source: identity.source,
        version: identity.version,
        look: file.choice("look")?,
        columns,
        rows,
        blocks: blocks::read(&file, Entrance { columns, row: entry_row, by_pivot: entry.flag("byPivot", false)? })?,
        steps_in: entry.flag("stepIn", false)?,
        dealing: file.choice("dealing")?,
        previews: file.count("previews", 0, 6, 1)? as usize,
        hold: file.flag("hold", false)?,
        half_turn: file.flag("halfTurn", false)?,
        drops: file.flag("drop", true)?,
        ghost: file.flag("ghost", true)?,
        lock: read_locking(file.get("lock"), file.flag("drop", true)?, frames.is_some())?,
        top_out: file.choice("topOut")?,
        clear_pause_ms: pause.count("ms", 0, 2000, 0)?,
        clear_pause_ms_per_row: pause.count("msPerRow", 0, 500, 0)?,
        levels: read_levels(file.get("levels"), frames.as_ref())?,
        scoring: read_scoring(file.get("scoring"))?,
        attack: read_attack(file.get("attack"))?,
        palettes: read_palettes(file.get("palettes"))?,
        frames,
    })
}

fn read_locking(lock: Node, drops: bool, has_frames: bool) -> Result<Locking> {
    let lock = lock.allow("when onDrop slideMs delayMs resets")?;
    let locking = Locking {
        when: lock.choice("when")?,
        on_drop: lock.flag("onDrop", true)? && drops,
        slide_ms: lock.count("slideMs", 0, MAX_MS, 250)?,
        delay_ms: lock.count("delayMs", 0, MAX_MS, 500)?,
        resets: lock.count("resets", 0, 99, 15)?,
    };
    if locking.when != LockWhen::Pushed && (has_frames || !drops) {
        return Err(sentence!("error.rules.needs-pushed"));
    }
    // With gravity off, nothing could lock such a block.
    if locking.when == LockWhen::Delay && !locking.on_drop {
        return Err(sentence!("error.rules.never-locks"));
    }
    Ok(locking)
}

fn read_levels(levels: Node, frames: Option<&Frames>) -> Result<Levels> {
    let levels = levels.allow("lowest highestStart highest lines fallMs risesLate")?;
    let mut fall_ms = levels.counts("fallMs", MAX_SPEEDS, MAX_MS, 1000)?;
    if let Some(frames) = frames {
        fall_ms = frames.fall.iter().map(|&count| frames.time_of(count.max(1) - 1)).collect();
    }
    let highest = levels.count("highest", 1, MAX_LEVEL, MAX_LEVEL as u32)?;
    let lowest = levels.count("lowest", 0, 1, 1)?;
    let last_listed = lowest + fall_ms.len() as u32 - 1;
    let highest_start = levels.count("highestStart", 1, 99, last_listed)?.clamp(1, highest);
    let lines = levels.count("lines", 1, 1000, 10)?;
    let rises_late = levels.flag("risesLate", false)?;
    Ok(Levels { lowest, rises_late, highest_start, highest, lines, fall_ms })
}

fn read_frames(frames: Node) -> Result<Option<Frames>> {
    if frames.is_absent() {
        return Ok(None);
    }
    let frames =
        frames.allow("nanoseconds fall firstWait repeatDelay repeatRate softDrop entryDelay beat clearDelay")?;
    Ok(Some(Frames {
        nanoseconds: frames.count("nanoseconds", 4_000_000, 100_000_000, 16_666_667)?,
        fall: frames.counts("fall", MAX_SPEEDS, MAX_FRAMES, 60)?,
        first_wait: frames.count("firstWait", 0, MAX_FRAMES, 0)?,
        repeat_delay: frames.count("repeatDelay", 1, MAX_FRAMES, 16)?,
        repeat_rate: frames.count("repeatRate", 1, MAX_FRAMES, 6)?,
        soft_drop: frames.count("softDrop", 1, MAX_FRAMES, 2)?,
        entry_delay: frames.counts("entryDelay", MAX_ROWS, MAX_FRAMES, 0)?,
        beat: frames.count("beat", 1, MAX_FRAMES, 1)?,
        clear_delay: frames.count("clearDelay", 0, MAX_FRAMES, 0)?,
    }))
}

fn read_attack(attack: Node) -> Result<Attack> {
    let attack = attack.allow("clears miniSpins spins combo backToBack allClear")?;
    let table = |key, default: &[u32]| {
        if attack.get(key).is_absent() {
            Ok(default.to_vec())
        } else {
            attack.counts(key, MAX_ATTACK_ENTRIES, MAX_ATTACK, 0)
        }
    };
    let clears = table("clears", &[0, 0, 1, 2, 4])?;
    Ok(Attack {
        mini_spins: table("miniSpins", &clears)?,
        spins: table("spins", &clears)?,
        combo: table("combo", &[])?,
        back_to_back: attack.count("backToBack", 0, MAX_ATTACK, 0)?,
        all_clear: attack.count("allClear", 0, MAX_ATTACK, 0)?,
        clears,
    })
}

fn read_palettes(palettes: Node) -> Result<Vec<Vec<Colors>>> {
    if palettes.is_absent() {
        return Ok(Vec::new());
    }
    let mut all = Vec::new();
    for palette in palettes.list(0, MAX_PALETTES)? {
        let mut shades = Vec::new();
        for shade in palette.list(1, MAX_BLOCKS)? {
            shades.push(colors::read(&shade.allow("colors outline")?)?);
        }
        all.push(shades);
    }
    Ok(all)
}

fn read_scoring(scoring: Node) -> Result<Scoring> {
    let scoring = scoring.allow(
        "policy perRow clears miniSpins spins allClear allClearBackToBack difficultRows \
         backToBackPercent combo down drop pushDown",
    )?;
    // A table has an entry for no rows, and one for each row that the tallest block can clear.
    let table = |key| scoring.counts(key, MAX_CELLS + 1, MAX_POINTS, 0);
    let points = |key| scoring.count(key, 0, MAX_POINTS, 0);
    Ok(Scoring {
        policy: scoring.choice("policy")?,
        per_row: scoring.count("perRow", 0, MAX_POINTS, 1)?,
        clears: table("clears")?,
        mini_spins: table("miniSpins")?,
        spins: table("spins")?,
        all_clear: table("allClear")?,
        all_clear_back_to_back: points("allClearBackToBack")?,
        difficult_rows: scoring.count("difficultRows", 1, 6, 4)?,
        back_to_back_percent: scoring.count("backToBackPercent", 100, 1000, 100)?,
        combo: points("combo")?,
        down: points("down")?,
        drop: points("drop")?,
        push_down: scoring.flag("pushDown", false)?,
    })
}

//! Reads a rule file. docs/rule-files.md and www/rules/schema.json describe the same format.

use super::field::Field;
use super::set::{Attack, Levels, LockWhen, Locking, Rules, Scoring};
use super::{blocks, colors};
use crate::engine::board::{MAX_COLUMNS, MAX_ROWS};
use crate::engine::dealer::hash;
use crate::engine::frames::Frames;
use crate::json::{self, Value};
use crate::named;
use crate::sentence::Result;
use std::rc::Rc;

pub const MAX_FILE_BYTES: usize = 64 * 1024;
const FORMAT: i64 = 1;
const MAX_MS: i32 = 10_000;
const MAX_POINTS: i32 = 100_000;
const MAX_LEVEL: i32 = 9999;

pub const BUILT_IN: [&str; 4] = ["classic", "console", "modern", "retro"];

const CLASSIC: &str = include_str!("../../../www/rules/classic.json");
const CONSOLE: &str = include_str!("../../../www/rules/console.json");
const MODERN: &str = include_str!("../../../www/rules/modern.json");
const RETRO: &str = include_str!("../../../www/rules/retro.json");

/// The built-in files of each version of the rules, from version 1. How a released list plays never changes.
const EDITIONS: &[&[&str]] = &[&[CLASSIC, CONSOLE, MODERN], &[CLASSIC, CONSOLE, MODERN, RETRO]];
pub const RULES_VERSION: u32 = EDITIONS.len() as u32;

impl Rules {
    /// Takes the name of a built-in set, or the text of a rule file.
    pub fn from_source(source: &str) -> Result<Rc<Self>> {
        Self::of_version(source, RULES_VERSION)
    }

    /// The same, as it played in a version from 1 to `RULES_VERSION`.
    pub fn of_version(source: &str, version: u32) -> Result<Rc<Self>> {
        Self::among(source, &EDITIONS[..version as usize])
    }

    pub fn among(source: &str, editions: &[&[&str]]) -> Result<Rc<Self>> {
        match named::position(&BUILT_IN, source) {
            Some(index) => {
                let (file, version) = built_in(index, editions)?;
                read(&file, BUILT_IN[index].into(), BUILT_IN[index].into(), version)
            }
            None => read_file(source, editions, false),
        }
    }

    /// For a file that someone brings. Unlike a source in a replay, it may not hold a `null` that removes nothing.
    pub fn from_file(text: &str) -> Result<Rc<Self>> {
        read_file(text, EDITIONS, true)
    }
}

/// A built-in file of the last edition, and the version since which it has been as it is.
fn built_in(index: usize, editions: &[&[&str]]) -> Result<(Value, u32)> {
    let text = editions.last().and_then(|files| files.get(index));
    let since = editions.iter().position(|files| files.get(index) == text).unwrap_or(0);
    Ok((parse(text.ok_or_else(|| sentence!("error.newer"))?)?, since as u32 + 1))
}

fn read_file(text: &str, editions: &[&[&str]], checks_removals: bool) -> Result<Rc<Rules>> {
    let file = parse(text)?;
    let (base, version) = match (Field { value: &file, path: String::new() }).get("extends").one_of(&BUILT_IN)? {
        Some(index) => built_in(index, editions)?,
        None => (Value::EMPTY_MAP, 1),
    };
    let base = base.patched(&object! { "name": Value::Null });
    let mut whole = base.patched(&file);
    if checks_removals {
        whole = with_idle_nulls(whole, &file, &base);
    }
    // Written again, so that neither spacing nor the order of keys gives a file another rank list.
    let source = json::write(&file);
    read(&whole, format!("file-{:x}", hash(source.as_bytes())), source, version)
}

/// Puts back each `null` that removed nothing, so that its name is checked like any other.
fn with_idle_nulls(mut whole: Value, file: &Value, base: &Value) -> Value {
    for (key, value) in file.entries() {
        if value.is_map() || value.is_null() && base.get(key).is_null() {
            whole.set(key, with_idle_nulls(whole.get(key).clone(), value, base.get(key)));
        }
    }
    whole
}

fn parse(text: &str) -> Result<Value> {
    if text.len() > MAX_FILE_BYTES {
        return Err(sentence!("error.too-large", MAX_FILE_BYTES / 1024));
    }
    let file = json::parse(text)?;
    if !file.is_map() {
        return Err(sentence!("error.rules.object"));
    }
    match file.get("format").int() {
        Some(format) if format > FORMAT => Err(sentence!("error.newer")),
        _ => Ok(file),
    }
}

fn read(file: &Value, id: String, source: String, version: u32) -> Result<Rc<Rules>> {
    let file = Field { value: file, path: String::new() }.allow(
        "$schema format name description extends look board entry blocks kicks dealing previews hold halfTurn \
         lock topOut clearPause levels scoring drop ghost attack frames palettes",
    )?;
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
    Ok(Rc::new(Rules {
        name: if name.is_empty() { "custom" } else { name }.into(),
        description: file.text("description", 200)?.into(),
        id,
        source,
        version,
        look: file.choice("look")?,
        columns,
        rows,
        blocks: blocks::read(&file, columns, entry_row, entry.flag("byPivot", false)?)?,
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
    }))
}

fn read_locking(lock: Field, drops: bool, has_frames: bool) -> Result<Locking> {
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

fn read_levels(levels: Field, frames: Option<&Frames>) -> Result<Levels> {
    let levels = levels.allow("lowest highestStart highest lines fallMs risesLate")?;
    let mut fall_ms = levels.counts("fallMs", 99, MAX_MS, 1000)?;
    if let Some(frames) = frames {
        fall_ms = frames.fall.iter().map(|&count| frames.time_of(count.max(1) - 1)).collect();
    }
    let highest = levels.count("highest", 1, MAX_LEVEL, MAX_LEVEL as u32)?;
    let lowest = levels.count("lowest", 0, 1, 1)?;
    let highest_start = levels.count("highestStart", 1, 99, fall_ms.len() as u32 + lowest - 1)?.clamp(1, highest);
    let (lines, rises_late) = (levels.count("lines", 1, 1000, 10)?, levels.flag("risesLate", false)?);
    Ok(Levels { lowest, rises_late, highest_start, highest, lines, fall_ms })
}

fn read_frames(frames: Field) -> Result<Option<Frames>> {
    const MOST: i32 = 600;
    let frames =
        frames.allow("nanoseconds fall firstWait repeatDelay repeatRate softDrop entryDelay beat clearDelay")?;
    let read = Frames {
        nanoseconds: frames.count("nanoseconds", 4_000_000, 100_000_000, 16_666_667)?,
        fall: frames.counts("fall", 99, MOST, 60)?,
        first_wait: frames.count("firstWait", 0, MOST, 0)?,
        repeat_delay: frames.count("repeatDelay", 1, MOST, 16)?,
        repeat_rate: frames.count("repeatRate", 1, MOST, 6)?,
        soft_drop: frames.count("softDrop", 1, MOST, 2)?,
        entry_delay: frames.counts("entryDelay", MAX_ROWS, MOST, 0)?,
        beat: frames.count("beat", 1, MOST, 1)?,
        clear_delay: frames.count("clearDelay", 0, MOST, 0)?,
    };
    Ok(frames.value.is_map().then_some(read))
}

fn read_attack(attack: Field) -> Result<Attack> {
    const MOST: i32 = 40;
    let attack = attack.allow("clears miniSpins spins combo backToBack allClear")?;
    let table = |key, default: &[u32]| {
        if attack.value.get(key).is_null() { Ok(default.to_vec()) } else { attack.counts(key, 20, MOST, 0) }
    };
    let clears = table("clears", &[0, 0, 1, 2, 4])?;
    Ok(Attack {
        mini_spins: table("miniSpins", &clears)?,
        spins: table("spins", &clears)?,
        combo: table("combo", &[])?,
        back_to_back: attack.count("backToBack", 0, MOST, 0)?,
        all_clear: attack.count("allClear", 0, MOST, 0)?,
        clears,
    })
}

fn read_palettes(palettes: Field) -> Result<Vec<Vec<[String; 3]>>> {
    let mut all = Vec::new();
    for palette in if palettes.value.is_null() { Vec::new() } else { palettes.list(0, 30)? } {
        let mut shades = Vec::new();
        for shade in palette.list(1, 32)? {
            shades.push(colors::read(&shade.allow("colors outline")?)?);
        }
        all.push(shades);
    }
    Ok(all)
}

fn read_scoring(scoring: Field) -> Result<Scoring> {
    let scoring = scoring.allow(
        "policy perRow clears miniSpins spins allClear allClearBackToBack difficultRows backToBackPercent combo down drop pushDown",
    )?;
    let table = |key| scoring.counts(key, 7, MAX_POINTS, 0);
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

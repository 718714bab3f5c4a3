//! Reads the `blocks` and `kicks` of a rule file.

use super::colors;
use super::field::Field;
use super::set::{BlockRules, MAX_BLOCKS};
use crate::engine::block::{MAX_CELLS, ORIENTATIONS, Point, Shape};
use crate::sentence::Result;

const MAX_KICKS: usize = 8;
const FARTHEST_KICK: i32 = 4;

named! {
    enum Turn { InBox = "box", Pivot = "pivot", Never = "never" }
}

struct Drawing {
    cells: Vec<Point>,
    pivot: Option<Point>,
    width: i32,
    height: i32,
}

pub fn read(file: &Field, columns: i32, entry_row: i32, by_pivot: bool) -> Result<Vec<BlockRules>> {
    let (blocks, kicks) = (file.get("blocks"), file.get("kicks"));
    for named in [&blocks, &kicks] {
        if let Some((name, _)) = named.entries()?.iter().find(|(_, value)| value.is_null()) {
            return Err(sentence!("error.rules.removes-nothing", named.get(name).path));
        }
    }
    for (name, _) in kicks.entries()? {
        if name.is_empty() || !name.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-') {
            return Err(sentence!("error.rules.kicks-name", name));
        }
        read_kicks(kicks.get(name))?;
    }
    if !(1..=MAX_BLOCKS).contains(&blocks.entries()?.len()) {
        return Err(sentence!("error.rules.block-count", MAX_BLOCKS));
    }
    let mut all = Vec::new();
    for (name, _) in blocks.entries()? {
        match *name.as_bytes() {
            [letter @ (b'A'..=b'W' | b'Y' | b'Z' | b'0'..=b'9')] => {
                all.push(read_block(letter.into(), blocks.get(name), &kicks, (columns, entry_row), by_pivot)?);
            }
            _ => return Err(sentence!("error.rules.block-name", name)),
        }
    }
    Ok(all)
}

fn read_block(
    name: char,
    block: Field,
    kicks: &Field,
    (columns, entry_row): Point,
    by_pivot: bool,
) -> Result<BlockRules> {
    let block = block.allow("shape turn kicks spins colors outline code")?;
    let drawing = read_drawing(&block.get("shape"))?;
    if drawing.width > columns {
        return Err(sentence!("error.rules.too-wide", block.path, drawing.width, columns));
    }
    let spins = block.flag("spins", false)?;
    if spins && (drawing.width, drawing.height) != (3, 3) {
        return Err(sentence!("error.rules.spins", block.path));
    }
    let tables: Vec<&str> = kicks.entries()?.iter().map(|(name, _)| name.as_str()).collect();
    if tables.is_empty() && !block.get("kicks").value.is_null() {
        return Err(sentence!("error.rules.no-kicks", block.path));
    }
    let table = block.get("kicks").one_of(&tables)?.map_or("", |index| tables[index]);
    let (shapes, turns) = read_shapes(&block, &drawing)?;
    let pivot_row = drawing.pivot.map_or(shapes[0].bottom, |(_, y)| y);
    Ok(BlockRules {
        name,
        entry: ((columns - drawing.width) / 2, entry_row - if by_pivot { pivot_row } else { shapes[0].bottom }),
        pivot_row,
        code: block.count("code", 0, 255, 0)?,
        shapes,
        turns,
        kicks: read_kicks(kicks.get(table))?,
        spins,
        colors: colors::read(&block)?,
    })
}

/// The four orientations, and whether the block turns at all.
fn read_shapes(block: &Field, drawing: &Drawing) -> Result<(Vec<Shape>, bool)> {
    let mut shapes = vec![Shape::new(&drawing.cells)];
    let turn = block.get("turn");
    if turn.value.list().is_some() {
        for item in turn.list(0, 3)? {
            let turned = read_drawing(&item)?;
            if turned.cells.len() != drawing.cells.len() {
                return Err(sentence!("error.rules.turn-cells", item.path, drawing.cells.len()));
            }
            shapes.push(Shape::new(&turned.cells));
        }
        let drawn = shapes.len();
        for orientation in drawn..4 {
            shapes.push(shapes[orientation % drawn].clone());
        }
        return Ok((shapes, true));
    }
    let turn = block.choice("turn")?;
    // Doubled, because the centre of an even box lies between cells.
    let (centre_x, centre_y) = match turn {
        Turn::Never => return Ok((vec![Shape::new(&drawing.cells); 4], false)),
        Turn::Pivot => {
            drawing.pivot.map(|(x, y)| (2 * x, 2 * y)).ok_or_else(|| sentence!("error.rules.pivot", block.path))?
        }
        Turn::InBox => {
            let uneven = (drawing.width + drawing.height) % 2;
            (
                drawing.width - 1 - uneven * (1 - drawing.width % 2),
                drawing.height - 1 - uneven * (1 - drawing.height % 2),
            )
        }
    };
    let mut cells = drawing.cells.clone();
    for _ in 1..4 {
        for (x, y) in &mut cells {
            (*x, *y) = (*y + (centre_x - centre_y) / 2, (centre_x + centre_y) / 2 - *x);
        }
        shapes.push(Shape::new(&cells));
    }
    Ok((shapes, true))
}

fn read_drawing(field: &Field) -> Result<Drawing> {
    let refusal = || sentence!("error.rules.drawing", field.path, MAX_CELLS);
    let rows = field.value.list().filter(|rows| rows.len() <= MAX_CELLS).ok_or_else(refusal)?;
    let mut drawing = Drawing { cells: Vec::new(), pivot: None, width: 0, height: rows.len() as i32 };
    for (y, row) in (0..).zip(rows.iter().rev()) {
        let row = row.text().filter(|row| row.len() <= MAX_CELLS).ok_or_else(refusal)?;
        drawing.width = drawing.width.max(row.len() as i32);
        for (x, mark) in (0..).zip(row.bytes()) {
            match mark {
                b'.' | b' ' | b'_' => continue,
                b'#' => {}
                b'@' if drawing.pivot.is_none() => drawing.pivot = Some((x, y)),
                _ => return Err(refusal()),
            }
            drawing.cells.push((x, y));
        }
    }
    if (1..=MAX_CELLS).contains(&drawing.cells.len()) { Ok(drawing) } else { Err(refusal()) }
}

fn read_kicks(table: Field) -> Result<Vec<Vec<Point>>> {
    let table = table.allow("NE NS NW EN ES EW SN SE SW WN WE WS")?;
    let mut kicks = vec![Vec::new(); 16];
    for (index, offsets) in kicks.iter_mut().enumerate() {
        let turn = table.get(&format!("{}{}", ORIENTATIONS[index / 4], ORIENTATIONS[index % 4]));
        if turn.value.is_null() {
            continue;
        }
        for offset in turn.list(0, MAX_KICKS)? {
            let pair = offset.list(2, 2)?;
            offsets.push((pair[0].int(-FARTHEST_KICK, FARTHEST_KICK)?, pair[1].int(-FARTHEST_KICK, FARTHEST_KICK)?));
        }
    }
    Ok(kicks)
}

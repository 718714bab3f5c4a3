//! Reads the `blocks` and `kicks` sections of a rule file.

use super::colors;
use super::node::Node;
use super::set::{BlockRules, MAX_BLOCKS};
use crate::block::{MAX_CELLS, ORIENTATIONS, Point, Shape};
use chagok_base::sentence::Result;

const MAX_KICKS: usize = 8;
const FARTHEST_KICK: i32 = 4;

named! {
    enum Rotation { InBox = "box", Pivot = "pivot", Never = "never" }
}

struct Drawing {
    cells: Vec<Point>,
    pivot: Option<Point>,
    width: i32,
    height: i32,
}

/// Where blocks spawn: centred in `columns`, at `row`.
#[derive(Clone, Copy)]
pub struct Entrance {
    pub columns: i32,
    pub row: i32,
    /// Whether `row` locates a block's pivot rather than its lowest cells.
    pub by_pivot: bool,
}

pub fn read(file: &Node, entrance: Entrance) -> Result<Vec<BlockRules>> {
    let blocks = file.get("blocks");
    let kicks = file.get("kicks");
    refuse_nulls(&blocks)?;
    refuse_nulls(&kicks)?;
    check_kick_tables(&kicks)?;
    if !(1..=MAX_BLOCKS).contains(&blocks.entries()?.len()) {
        return Err(sentence!("error.rules.block-count", MAX_BLOCKS));
    }
    let mut all = Vec::new();
    for (name, _) in blocks.entries()? {
        all.push(read_block(read_name(name)?, blocks.get(name), &kicks, entrance)?);
    }
    Ok(all)
}

/// Rejects any `null` left after merging with the base, since it removed nothing.
fn refuse_nulls(node: &Node) -> Result<()> {
    match node.entries()?.iter().find(|(_, value)| value.is_null()) {
        Some((name, _)) => Err(sentence!("error.rules.removes-nothing", node.get(name).path)),
        None => Ok(()),
    }
}

/// Checks every table, even one that no block uses.
fn check_kick_tables(kicks: &Node) -> Result<()> {
    for (name, _) in kicks.entries()? {
        if name.is_empty() || !name.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-') {
            return Err(sentence!("error.rules.kicks-name", name));
        }
        read_kicks(kicks.get(name))?;
    }
    Ok(())
}

/// Reads a block's name: one capital or digit, but not X, which stands for a grey cell.
fn read_name(name: &str) -> Result<char> {
    match *name.as_bytes() {
        [letter @ (b'A'..=b'W' | b'Y' | b'Z' | b'0'..=b'9')] => Ok(letter.into()),
        _ => Err(sentence!("error.rules.block-name", name)),
    }
}

fn read_block(name: char, block: Node, kicks: &Node, entrance: Entrance) -> Result<BlockRules> {
    let block = block.allow("shape turn kicks spins colors outline code")?;
    let drawing = read_drawing(&block.get("shape"))?;
    if drawing.width > entrance.columns {
        return Err(sentence!("error.rules.too-wide", block.path, drawing.width, entrance.columns));
    }
    let spins = block.flag("spins", false)?;
    if spins && (drawing.width, drawing.height) != (3, 3) {
        return Err(sentence!("error.rules.spins", block.path));
    }
    let kick_table = kick_table_of(&block, kicks)?;
    let turned_shapes = read_turned_shapes(&block, &drawing)?;
    let rotates = turned_shapes.is_some();
    let shapes = turned_shapes.unwrap_or_else(|| vec![Shape::new(&drawing.cells); 4]);
    let pivot_row = drawing.pivot.map_or(shapes[0].bottom, |(_, y)| y);
    let entering_row = if entrance.by_pivot { pivot_row } else { shapes[0].bottom };
    Ok(BlockRules {
        name,
        entry: ((entrance.columns - drawing.width) / 2, entrance.row - entering_row),
        width: drawing.width,
        doubled_centre: doubled_centre(&block, &drawing)?,
        pivot_row,
        code: block.count("code", 0, 255, 0)?,
        shapes,
        rotates,
        kicks: read_kicks(kick_table)?,
        spins,
        colors: colors::read(&block)?,
    })
}

/// Returns the table that a block names, which is an absent field if it names none.
fn kick_table_of<'a>(block: &Node<'a>, kicks: &Node<'a>) -> Result<Node<'a>> {
    let names: Vec<&str> = kicks.entries()?.iter().map(|(name, _)| name.as_str()).collect();
    let chosen = block.get("kicks");
    if names.is_empty() && !chosen.is_absent() {
        return Err(sentence!("error.rules.no-kicks", block.path));
    }
    match chosen.one_of(&names)? {
        Some(index) => Ok(kicks.get(names[index])),
        None => Ok(chosen),
    }
}

/// Returns the shapes of the four orientations, or `None` for a block that never turns.
fn read_turned_shapes(block: &Node, drawing: &Drawing) -> Result<Option<Vec<Shape>>> {
    let turn = block.get("turn");
    if turn.value.list().is_some() {
        return read_drawn_shapes(&turn, drawing).map(Some);
    }
    Ok(doubled_centre(block, drawing)?.map(|centre| turned_about(centre, drawing)))
}

/// Returns the point that a block rotates about, in half cells, if there is one.
fn doubled_centre(block: &Node, drawing: &Drawing) -> Result<Option<Point>> {
    let doubled_pivot = drawing.pivot.map(|(x, y)| (2 * x, 2 * y));
    if block.get("turn").value.list().is_some() {
        return Ok(doubled_pivot);
    }
    match block.choice("turn")? {
        Rotation::Never => Ok(None),
        Rotation::InBox => Ok(Some(doubled_centre_of_box(drawing))),
        Rotation::Pivot => doubled_pivot.map(Some).ok_or_else(|| sentence!("error.rules.pivot", block.path)),
    }
}

/// Reads explicitly drawn orientations. Fewer than four drawings repeat in a cycle.
fn read_drawn_shapes(turn: &Node, first: &Drawing) -> Result<Vec<Shape>> {
    let mut shapes = vec![Shape::new(&first.cells)];
    for item in turn.list(0, 3)? {
        let turned = read_drawing(&item)?;
        if turned.cells.len() != first.cells.len() {
            return Err(sentence!("error.rules.turn-cells", item.path, first.cells.len()));
        }
        shapes.push(Shape::new(&turned.cells));
    }
    let drawn = shapes.len();
    for orientation in drawn..4 {
        shapes.push(shapes[orientation % drawn].clone());
    }
    Ok(shapes)
}

/// Returns the drawing's centre in half cells, because the centre of an even-sized box lies between cells.
fn doubled_centre_of_box(drawing: &Drawing) -> Point {
    let (x, y) = (drawing.width - 1, drawing.height - 1);
    // A rotation maps cells to cells only about a cell's middle or corner, so move a centre on an edge to a middle.
    match (x % 2, y % 2) {
        (1, 0) => (x - 1, y),
        (0, 1) => (x, y - 1),
        _ => (x, y),
    }
}

fn turned_about(doubled_centre: Point, drawing: &Drawing) -> Vec<Shape> {
    let (centre_x, centre_y) = doubled_centre;
    let mut cells = drawing.cells.clone();
    let mut shapes = vec![Shape::new(&cells)];
    for _ in 1..4 {
        for cell in &mut cells {
            let (x, y) = *cell;
            *cell = (y + (centre_x - centre_y) / 2, (centre_x + centre_y) / 2 - x);
        }
        shapes.push(Shape::new(&cells));
    }
    shapes
}

/// Reads a drawing: a list of rows, top first, in which `#` is a cell and `@` is the pivot cell.
fn read_drawing(node: &Node) -> Result<Drawing> {
    let refusal = || sentence!("error.rules.drawing", node.path, MAX_CELLS);
    let rows = node.value.list().filter(|rows| rows.len() <= MAX_CELLS).ok_or_else(refusal)?;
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

fn read_kicks(table: Node) -> Result<Vec<Vec<Point>>> {
    let table = table.allow("NE NS NW EN ES EW SN SE SW WN WE WS")?;
    let mut kicks = Vec::new();
    for from in ORIENTATIONS {
        for to in ORIENTATIONS {
            kicks.push(read_offsets(&table.get(&format!("{from}{to}")))?);
        }
    }
    Ok(kicks)
}

/// Reads one rotation's kicks, and prepends the `(0, 0)` that files leave out.
fn read_offsets(turn: &Node) -> Result<Vec<Point>> {
    let mut offsets = vec![(0, 0)];
    if turn.is_absent() {
        return Ok(offsets);
    }
    for offset in turn.list(0, MAX_KICKS)? {
        let pair = offset.list(2, 2)?;
        let dx = pair[0].int(-FARTHEST_KICK, FARTHEST_KICK)?;
        let dy = pair[1].int(-FARTHEST_KICK, FARTHEST_KICK)?;
        offsets.push((dx, dy));
    }
    Ok(offsets)
}

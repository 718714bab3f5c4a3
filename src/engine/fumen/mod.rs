//! Fumen v115, the format in which players share Modern boards.
//!
//! Not the `fumen` crate: it raises and mirrors pages that do not lock, and panics on a block outside the field.

mod comment;
mod quiz;

pub use quiz::Quiz;

use super::block::Point;
use super::replay::base64;
use crate::message::{Message, Result};

pub const COLUMNS: usize = 10;
pub const ROWS: usize = 23;
/// The rows, top first, and then the garbage row that waits under the floor.
const CELLS: usize = COLUMNS * (ROWS + 1);
const MAX_LENGTH: usize = 100 * 1024;
const MAX_PAGES: usize = 2000;
const LAST_LETTERS: [u8; 2] = *b"+/";
/// Cell names, by their number in a code.
const NAMES: &[u8; 9] = b".ILOZTJSX";
/// A cell's change from the page before is stored plus this.
const UNCHANGED: u32 = 8;

type Field = [u8; CELLS];

#[derive(Clone, Debug, PartialEq)]
pub struct Piece {
    pub name: char,
    pub orientation: u8,
    pub cells: [Point; 4],
}

#[derive(Clone, Debug, PartialEq)]
pub struct Page {
    field: Field,
    pub piece: Option<Piece>,
    pub comment: String,
}

impl Page {
    /// Row -1 is the garbage row.
    pub fn cell_name(&self, x: i32, y: i32) -> char {
        NAMES[usize::from(self.field[index(x, y)])].into()
    }
}

fn index(x: i32, y: i32) -> usize {
    (ROWS as i32 - 1 - y) as usize * COLUMNS + x as usize
}

fn damaged() -> Message {
    message!("error.fumen.damaged")
}

struct Digits(std::vec::IntoIter<u32>);

impl Digits {
    fn number(&mut self, digits: u32) -> Result<u32> {
        (0..digits).try_fold(0, |number, place| Ok(number | self.0.next().ok_or_else(damaged)? << (6 * place)))
    }
}

/// Takes a code, or a URL that contains one.
pub fn decode(text: &str) -> Result<Vec<Page>> {
    let mut digits = find_digits(text)?;
    let (mut pages, mut field, mut comment, mut unchanged_pages) = (Vec::new(), [0; CELLS], String::new(), 0);
    while digits.0.len() > 0 || pages.is_empty() {
        if pages.len() == MAX_PAGES {
            return Err(message!("error.fumen.pages", MAX_PAGES));
        }
        unchanged_pages = if unchanged_pages > 0 { unchanged_pages - 1 } else { read_field(&mut digits, &mut field)? };
        let action = digits.number(3)?;
        let flags = action / 32 / CELLS as u32;
        let (rises, mirrors, has_comment, locks) = (flags & 1 != 0, flags & 2 != 0, flags & 8 != 0, flags & 16 == 0);
        if has_comment {
            comment = comment::read(&mut digits)?;
        }
        let piece = read_piece(action)?;
        pages.push(Page { field, piece: piece.clone(), comment: comment.clone() });
        if locks {
            if let Some(piece) = piece {
                piece.cells.iter().for_each(|&(x, y)| field[index(x, y)] = (action % 8) as u8);
                comment = Quiz::parse(&comment).map_or(comment, |quiz| quiz.comment_after(piece.name));
            }
            settle(&mut field, rises, mirrors);
        }
    }
    Ok(pages)
}

/// One page. `cell_name` gives the letter at `(x, y)`.
pub fn encode(cell_name: &dyn Fn(i32, i32) -> char, comment: &str) -> String {
    let number_at = |cell: usize| {
        let (x, y) = ((cell % COLUMNS) as i32, ROWS as i32 - 1 - (cell / COLUMNS) as i32);
        let name = if y < 0 { '.' } else { cell_name(x, y) };
        NAMES.iter().position(|&known| char::from(known) == name).unwrap_or(NAMES.len() - 1) as u32
    };
    let mut code = String::from("v115@");
    let mut write = |number: u32, digits: u32| {
        code.extend((0..digits).map(|place| base64::letter(number >> (6 * place) & 63, LAST_LETTERS)));
    };
    let mut start = 0;
    while start < CELLS {
        let run = (start..CELLS).take_while(|&cell| number_at(cell) == number_at(start)).count();
        write((number_at(start) + UNCHANGED) * CELLS as u32 + run as u32 - 1, 2);
        if run == CELLS {
            write(0, 1);
        }
        start += run;
    }
    let (modern_colours, has_comment) = (4, if comment.is_empty() { 0 } else { 8 });
    write((modern_colours + has_comment) * 32 * CELLS as u32, 3);
    if !comment.is_empty() {
        comment::write(comment, &mut write);
    }
    code
}

fn find_digits(text: &str) -> Result<Digits> {
    if text.len() > MAX_LENGTH {
        return Err(message!("error.too-large", MAX_LENGTH / 1024));
    }
    // A viewer's URL may have escaped the code's @, + or /.
    let text = comment::unescape(text);
    let text = text.as_bytes();
    let is_prefix = |window: &[u8]| {
        matches!(window, [b'v' | b'm' | b'd' | b'V' | b'M' | b'D', b'0'..=b'9', b'0'..=b'9', b'0'..=b'9', b'@'])
    };
    let start = text.windows(5).position(is_prefix).ok_or_else(|| message!("error.fumen.missing"))?;
    let version = &text[start + 1..start + 4];
    if version != b"115" {
        return Err(message!("error.fumen.version", String::from_utf8_lossy(version)));
    }
    let mut digits = Vec::new();
    for &letter in text[start + 5..].iter().take_while(|&&letter| letter != b'&' && letter != b'#') {
        if letter != b'?' && !letter.is_ascii_whitespace() {
            digits.push(base64::digit(letter, LAST_LETTERS).ok_or_else(damaged)?);
        }
    }
    Ok(Digits(digits.into_iter()))
}

/// Returns how many of the following pages leave the field as it is.
fn read_field(digits: &mut Digits, field: &mut Field) -> Result<u32> {
    let mut start = 0;
    while start < CELLS {
        let number = digits.number(2)?;
        let (change, run) = (number / CELLS as u32, number as usize % CELLS + 1);
        if change == UNCHANGED && run == CELLS && start == 0 {
            return digits.number(1);
        }
        for cell in field.get_mut(start..start + run).ok_or_else(damaged)? {
            let number =
                (u32::from(*cell) + change).checked_sub(UNCHANGED).filter(|&number| number < NAMES.len() as u32);
            *cell = number.ok_or_else(damaged)? as u8;
        }
        start += run;
    }
    Ok(0)
}

fn read_piece(action: u32) -> Result<Option<Piece>> {
    let name = NAMES[action as usize % 8];
    let orientation = [2, 1, 0, 3][action as usize / 8 % 4];
    let mut cells = match name {
        b'I' => [(0, 0), (-1, 0), (1, 0), (2, 0)],
        b'L' => [(0, 0), (-1, 0), (1, 0), (1, 1)],
        b'O' => [(0, 0), (1, 0), (0, 1), (1, 1)],
        b'Z' => [(0, 0), (1, 0), (0, 1), (-1, 1)],
        b'T' => [(0, 0), (-1, 0), (1, 0), (0, 1)],
        b'J' => [(0, 0), (-1, 0), (1, 0), (-1, 1)],
        b'S' => [(0, 0), (-1, 0), (0, 1), (1, 1)],
        _ => return Ok(None),
    };
    // The format anchors these by their cells on screen, not by the centre that they turn about.
    let (dx, dy) = match (name, orientation) {
        (b'O', 3) => (1, -1),
        (b'O' | b'I', 2) | (b'Z', 3) => (1, 0),
        (b'O' | b'S' | b'Z', 0) | (b'I', 3) => (0, -1),
        (b'S', 1) => (-1, 0),
        _ => (0, 0),
    };
    let anchor = (action / 32 % CELLS as u32) as i32;
    for cell in &mut cells {
        let (x, y) = (0..orientation).fold(*cell, |(x, y), _| (y, -x));
        *cell = (x + dx + anchor % COLUMNS as i32, y + dy + ROWS as i32 - 1 - anchor / COLUMNS as i32);
        if !(0..COLUMNS as i32).contains(&cell.0) || !(0..ROWS as i32).contains(&cell.1) {
            return Err(damaged());
        }
    }
    Ok(Some(Piece { name: name.into(), orientation, cells }))
}

fn settle(field: &mut Field, rises: bool, mirrors: bool) {
    for start in (0..ROWS).map(|row| row * COLUMNS) {
        if field[start..start + COLUMNS].iter().all(|&cell| cell != 0) {
            field.copy_within(..start, COLUMNS);
            field[..COLUMNS].fill(0);
        }
    }
    if rises {
        field.copy_within(COLUMNS.., 0);
        field[ROWS * COLUMNS..].fill(0);
    }
    if mirrors {
        field.chunks_mut(COLUMNS).take(ROWS).for_each(<[u8]>::reverse);
    }
}

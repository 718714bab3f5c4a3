//! Parses boards and block names as people write them.

use super::block::Kind;
use super::board::{GREY, Row};
use super::fumen;
use super::rules::Rules;
use super::setup::Setup;
use chagok_base::sentence::{Result, Sentence};

/// Distance in Unicode from an ASCII character to its full-width form.
const FULL_WIDTH_OFFSET: u32 = 0xFEE0;

/// Converts full-width characters, which East Asian input methods type, to ASCII.
pub fn narrowed(text: &str) -> String {
    let narrow = |character| match character {
        '！'..='～' => char::from_u32(character as u32 - FULL_WIDTH_OFFSET).unwrap_or(character),
        _ => character,
    };
    text.chars().map(narrow).collect()
}

pub fn block_names(rules: &Rules) -> String {
    let names: Vec<String> = rules.blocks.iter().map(|block| block.name.into()).collect();
    names.join(" ")
}

pub fn read_block(name: char, rules: &Rules) -> Result<Kind> {
    rules.kind_named(name).ok_or_else(|| sentence!("error.queue.letter", name, block_names(rules)))
}

pub fn is_separator(mark: char) -> bool {
    mark.is_whitespace() || ",;-/>→·、".contains(mark)
}

/// Parses a board written top row first, and returns its rows from the floor up.
pub fn read_board(text: &str, rules: &Rules) -> Result<Vec<Row>> {
    let columns = rules.columns as usize;
    let mut rows = Vec::new();
    let mut lines: Vec<&str> = text.split(['/', '\n', '\r']).map(str::trim).filter(|line| !line.is_empty()).collect();
    if ends_in_underscored_floor(&lines) {
        lines.pop();
    }
    for (index, line) in lines.into_iter().enumerate() {
        // Skip the height that solvers' files have on their first line, and a drawn floor.
        let is_height = index == 0 && line != text && is_short_number(line);
        let is_floor = line.chars().all(|mark| "+-=".contains(mark));
        if is_height || is_floor {
            continue;
        }
        for names in cells_of(line, rules, rows.len() + 1)?.chunks(columns) {
            if rows.len() == Setup::max_rows(rules) {
                return Err(sentence!("error.board.height", rows.len()));
            }
            rows.push(read_row(names, rules)?);
        }
    }
    rows.reverse();
    Ok(rows)
}

/// Returns whether the last line is a floor drawn with underscores. If earlier lines use underscores for empty cells,
/// it is an empty row instead.
fn ends_in_underscored_floor(lines: &[&str]) -> bool {
    let [above @ .., last] = lines else { return false };
    !above.is_empty() && last.chars().all(|mark| "_|".contains(mark)) && !above.iter().any(|line| line.contains('_'))
}

fn is_short_number(line: &str) -> bool {
    line.len() <= 2 && line.bytes().all(|digit| digit.is_ascii_digit())
}

fn read_row(names: &[char], rules: &Rules) -> Result<Row> {
    let mut row = Row::default();
    for (cell, &name) in row.iter_mut().zip(names) {
        *cell = match rules.cell_named(name) {
            Some(known) => known,
            // Other tools write G for garbage.
            None if matches!(name, 'G' | 'g') => GREY,
            None => return Err(sentence!("error.board.letter", name, block_names(rules))),
        };
    }
    Ok(row)
}

/// Returns the cell names in a line, which holds one or more whole rows.
fn cells_of(line: &str, rules: &Rules, first_row_number: usize) -> Result<Vec<char>> {
    let columns = rules.columns as usize;
    // Between two walls, a space is an empty cell.
    if let Some(inside) = line.strip_prefix('|').and_then(|line| line.strip_suffix('|'))
        && inside.chars().count() == columns
    {
        return Ok(inside.chars().map(|name| if name == ' ' { '.' } else { name }).collect());
    }
    let mut cells = Vec::new();
    let mut refusal = None;
    for part in line.split(|mark: char| mark.is_whitespace() || matches!(mark, '|' | ',')) {
        let width = part.chars().count();
        if refusal.is_none() && width % columns != 0 {
            refusal = Some(wrong_width(first_row_number + cells.len() / columns, width, rules));
        }
        cells.extend(part.chars());
    }
    // One row may have spaces between its cells.
    let is_one_row = cells.len() == columns;
    match refusal {
        Some(refusal) if !is_one_row => Err(refusal),
        _ => Ok(cells),
    }
}

fn wrong_width(row_number: usize, width: usize, rules: &Rules) -> Sentence {
    let refusal = sentence!("error.board.width", row_number, width, rules.columns);
    if width.is_multiple_of(fumen::COLUMNS) && rules.is_built_in() && rules.id != "modern" {
        refusal.because(sentence!("error.try-modern"))
    } else {
        refusal
    }
}

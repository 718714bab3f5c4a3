//! Boards and queues as people write them.

use super::block::Kind;
use super::board::{GREY, Row};
use super::fumen;
use super::rules::Rules;
use super::setup::Setup;
use crate::sentence::Result;

/// An East Asian input method types letters, digits and marks at full width.
pub fn narrowed(text: &str) -> String {
    let narrow = |letter| match letter {
        '！'..='～' => char::from_u32(letter as u32 - 0xFEE0).unwrap_or(letter),
        _ => letter,
    };
    text.chars().map(narrow).collect()
}

pub fn block_names(rules: &Rules) -> String {
    rules.blocks.iter().flat_map(|block| [' ', block.name]).skip(1).collect()
}

pub fn read_block(name: char, rules: &Rules) -> Result<Kind> {
    rules.kind_named(name).ok_or_else(|| sentence!("error.queue.letter", name, block_names(rules)))
}

pub fn is_separator(mark: char) -> bool {
    mark.is_whitespace() || ",;-/>→·、".contains(mark)
}

/// The text is top first, and the rows run from the floor.
pub fn read_board(text: &str, rules: &Rules) -> Result<Vec<Row>> {
    let columns = rules.columns as usize;
    let (mut rows, mut is_first) = (Vec::new(), true);
    for line in text.split(['/', '\n', '\r']).map(str::trim) {
        // Solvers take a height on the first line, and drawings have a floor.
        let is_height = is_first && line.len() <= 2 && line.bytes().all(|digit| digit.is_ascii_digit()) && line != text;
        is_first &= line.is_empty();
        if is_height || line.chars().all(|mark| "+-=".contains(mark)) {
            continue;
        }
        for names in cells_of(line, rules, rows.len() + 1)?.chunks(columns) {
            if rows.len() == Setup::max_rows(rules) {
                return Err(sentence!("error.board.height", rows.len()));
            }
            let mut row = Row::default();
            for (cell, &name) in row.iter_mut().zip(names) {
                let known = rules.cell_named(name).or(matches!(name, 'G' | 'g').then_some(GREY));
                *cell = known.ok_or_else(|| sentence!("error.board.letter", name, block_names(rules)))?;
            }
            rows.insert(0, row);
        }
    }
    Ok(rows)
}

/// The cells of one or more whole rows.
fn cells_of(line: &str, rules: &Rules, number: usize) -> Result<Vec<char>> {
    let columns = rules.columns as usize;
    let walled = line.strip_prefix('|').and_then(|line| line.strip_suffix('|'));
    if let Some(inside) = walled.filter(|inside| inside.chars().count() == columns) {
        return Ok(inside.chars().map(|name| if name == ' ' { '.' } else { name }).collect());
    }
    let (mut cells, mut odd) = (Vec::new(), None);
    for part in line.split(|mark: char| mark.is_whitespace() || matches!(mark, '|' | ',')) {
        let width = part.chars().count();
        odd = odd.or((width % columns != 0).then_some((number + cells.len() / columns, width)));
        cells.extend(part.chars());
    }
    // One row may have spaces between its cells.
    let Some((number, width)) = odd.filter(|_| cells.len() != columns) else { return Ok(cells) };
    let refusal = sentence!("error.board.width", number, width, columns);
    Err(if width % fumen::COLUMNS == 0 && rules.is_built_in() {
        refusal.because(sentence!("error.try-modern"))
    } else {
        refusal
    })
}

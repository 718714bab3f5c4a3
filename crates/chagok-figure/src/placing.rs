//! Fits a rule set to a figure's size, and places the figure's first block.

use chagok_base::named::position;
use chagok_base::sentence::Result;
use chagok_engine::block::{Block, Kind, ORIENTATIONS, Point};
use chagok_engine::board::{MAX_COLUMNS, MAX_ROWS};
use chagok_engine::notation::read_block;
use chagok_engine::rules::Rules;
use chagok_page::values::in_range;
use std::rc::Rc;

/// The value of the `block` attribute.
#[derive(Clone, Copy)]
pub struct WrittenBlock {
    pub kind: Kind,
    /// The bottom left corner of the box around its cells.
    pub corner: Option<Point>,
    orientation: u8,
}

impl WrittenBlock {
    pub fn of_kind(kind: Kind) -> Self {
        Self { kind, corner: None, orientation: 0 }
    }

    /// Parses `T`, `T E`, `T 4,1` or `T 4,1 E`.
    pub fn read(text: &str, rules: &Rules) -> Result<Self> {
        let refusal = || sentence!("error.block");
        let words = text.split(|mark: char| mark.is_whitespace() || ",()".contains(mark));
        let words: Vec<&str> = words.filter(|word| !word.is_empty()).collect();
        let (name, rest) = words.split_first().ok_or_else(refusal)?;
        let kind = read_block(name.parse().map_err(|_| refusal())?, rules)?;
        let (numbers, orientation) = match rest.last().and_then(|word| position(&ORIENTATIONS, word)) {
            Some(orientation) => (&rest[..rest.len() - 1], orientation as u8),
            None => (rest, 0),
        };
        let coordinate = |word, most: usize| in_range(word, 0, most as u32 - 1);
        let corner = match numbers {
            [] => None,
            [x, y] => Some((coordinate(x, MAX_COLUMNS)? as i32, coordinate(y, MAX_ROWS)? as i32)),
            _ => return Err(refusal()),
        };
        Ok(Self { kind, corner, orientation })
    }

    pub fn height(self, rules: &Rules) -> i32 {
        rules.block(self.kind).shapes[usize::from(self.orientation)].height()
    }

    /// Without a corner, the block is in the middle, at the top of `rows` rows.
    pub fn placed(self, rules: &Rules, rows: i32) -> Block {
        let block = rules.block(self.kind);
        let shape = &block.shapes[usize::from(self.orientation)];
        let centred = (rules.columns - block.width).div_euclid(2) + shape.left;
        let (left, bottom) =
            self.corner.unwrap_or((centred.min(rules.columns - shape.width).max(0), rows - shape.height()));
        Block { kind: self.kind, orientation: self.orientation, x: left - shape.left, y: bottom - shape.bottom }
    }
}

/// Returns the rules on a board of another width. The result is only for figures, since its id is still the original's.
pub fn with_columns(rules: Rc<Rules>, columns: i32) -> Rc<Rules> {
    if columns == rules.columns { rules } else { Rc::new(Rules { columns, ..Rules::clone(&rules) }) }
}

/// Returns the rules with every block entering at the top of `rows` rows, so that the reader sees it.
pub fn entering_within(rules: &Rules, rows: i32) -> Rc<Rules> {
    let mut fitted = Rules { steps_in: false, ..rules.clone() };
    for (kind, block) in (0..).zip(&mut fitted.blocks) {
        let Block { x, y, .. } = WrittenBlock::of_kind(kind).placed(rules, rows);
        block.entry = (x, y);
    }
    Rc::new(fitted)
}

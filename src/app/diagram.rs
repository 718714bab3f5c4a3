//! What a `<chagok-diagram>` shows, as plain values for www/diagram to draw.

use super::attributes::{Attributes, in_range};
use super::view::look::Look;
use crate::engine::board::{GREY, Row, cell_of};
use crate::engine::rules::Rules;
use crate::engine::setup::Setup;
use crate::json::Value;
use crate::sentence::Result;

const CELL_PIXELS: (u32, u32) = (2, 128);

/// Rows as `board` takes them: top first.
pub fn written(rows: &[Row], rules: &Rules) -> Value {
    let text =
        |row: &Row| Value::Text(row[..rules.columns as usize].iter().map(|&cell| rules.cell_name(cell)).collect());
    Value::List(rows.iter().rev().map(text).collect())
}

pub fn read(given: &Value, rule_file: Option<Result<String>>) -> Result<Value> {
    let attributes = Attributes::read(given, rule_file)?;
    if let Some(refusal) = attributes.bad_code {
        return Err(refusal);
    }
    let rules = attributes.rules.map_or_else(|| Rules::from_source("modern"), Ok)?;
    let number = |name: &str, (least, most)| match given.get(name).text().map(|text| text.trim().trim_end_matches("px"))
    {
        None | Some("") => Ok(Value::Null),
        Some(text) => in_range(text, least, most)
            .map(Value::from)
            .map_err(|cause| sentence!("error.attribute", name, text).because(cause)),
    };
    let mut pages = Vec::new();
    for page in &attributes.pages {
        let (rows, mut piece) =
            (if attributes.rows.is_empty() { page.rows(&rules) } else { attributes.rows.clone() }, Vec::new());
        for (block, (x, y)) in
            page.piece.iter().flat_map(|block| block.cells.map(|cell| (block, cell))).filter(|(_, (_, y))| *y >= 0)
        {
            piece.resize(piece.len().max(y as usize + 1), Row::default());
            piece[y as usize]
                .get_mut(x as usize)
                .into_iter()
                .for_each(|cell| *cell = rules.cell_named(block.name).unwrap_or(GREY));
        }
        pages.push(
            object! { "board": written(&rows, &rules), "piece": written(&piece, &rules), "comment": page.words() },
        );
    }
    if pages.is_empty() {
        pages
            .push(object! { "board": written(&attributes.rows, &rules), "piece": written(&[], &rules), "comment": "" });
    }
    let (look, mut colors) =
        (Look { is_original: attributes.look == Some("original"), ..Look::default() }, Value::EMPTY_MAP);
    for cell in GREY..cell_of(rules.blocks.len() as u8) {
        colors.set(&rules.cell_name(cell).to_string(), Value::List(look.colors(&rules, cell).map(Value::from).into()));
    }
    Ok(object! {
        "columns": rules.columns, "rows": number("rows", (1, Setup::max_rows(&rules) as u32))?, "cell": number("cell", CELL_PIXELS)?,
        "pages": pages, "page": attributes.page as u32, "target": written(&attributes.target, &rules), "colors": colors,
        "isPatchwork": look.is_patchwork(&rules), "theme": attributes.theme,
    })
}

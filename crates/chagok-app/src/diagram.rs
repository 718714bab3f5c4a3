//! Parses the attributes of a `<chagok-diagram>` into the data that `www/diagram` draws.

use crate::page::attributes::{Attributes, Element, GivenAttributes, in_range};
use crate::page::files::FileText;
use crate::page::state::written_rows;
use crate::pictures::look::Look;
use chagok_base::named::Named;
use chagok_base::sentence::Result;
use chagok_engine::board::{GREY, Row, cell_of};
use chagok_engine::fumen::{Page, Piece};
use chagok_engine::rules::Rules;
use chagok_engine::setup::Setup;
use serde::{Serialize, Serializer};

const LEAST_CELL_PIXELS: u32 = 2;
const MOST_CELL_PIXELS: u32 = 128;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Diagram {
    columns: i32,
    rows: Option<u32>,
    cell: Option<u32>,
    pages: Vec<DiagramPage>,
    page: u32,
    target: Vec<String>,
    #[serde(serialize_with = "by_letter")]
    colors: Vec<(char, [String; 3])>,
    is_patchwork: bool,
    /// Whether a playable game would accept the diagram's `target`.
    is_buildable: bool,
    theme: Option<&'static str>,
}

#[derive(Serialize)]
struct DiagramPage {
    board: Vec<String>,
    piece: Vec<String>,
    comment: String,
}

pub fn read(given: &GivenAttributes, rule_file: Option<&FileText>) -> Result<Diagram> {
    let attributes = Attributes::read(given, rule_file, Element::Diagram)?;
    if let Some(refusal) = attributes.bad_code {
        return Err(refusal);
    }
    let rules = attributes.rules.map_or_else(|| Rules::from_source("modern"), Ok)?;
    let mut pages: Vec<_> = attributes.pages.iter().map(|page| page_of(page, &attributes.rows, &rules)).collect();
    if pages.is_empty() {
        let board = written_rows(&attributes.rows, &rules);
        pages.push(DiagramPage { board, piece: Vec::new(), comment: String::new() });
    }
    let look = Look::of(attributes.look);
    let cells = GREY..cell_of(rules.blocks.len() as u8);
    Ok(Diagram {
        columns: rules.columns,
        rows: read_size(given, "rows", 1, Setup::max_rows(&rules) as u32)?,
        cell: read_size(given, "cell", LEAST_CELL_PIXELS, MOST_CELL_PIXELS)?,
        pages,
        page: attributes.page as u32,
        target: written_rows(&attributes.target, &rules),
        colors: cells.map(|cell| (rules.cell_name(cell), look.colors(&rules, cell).map(String::from))).collect(),
        is_buildable: is_buildable(given, rule_file),
        is_patchwork: look.is_patchwork(&rules),
        theme: attributes.theme.map(Named::name),
    })
}

fn is_buildable(given: &GivenAttributes, rule_file: Option<&FileText>) -> bool {
    // Only the "Try it" button needs the answer, and the search for a tiling can be slow.
    !given.contains_key("play") || Attributes::read(given, rule_file, Element::Game).is_ok()
}

fn read_size(given: &GivenAttributes, name: &str, least: u32, most: u32) -> Result<Option<u32>> {
    match given.get(name).map(|text| text.trim().trim_end_matches("px")) {
        None | Some("") => Ok(None),
        Some(text) => {
            let size =
                in_range(text, least, most).map_err(|cause| sentence!("error.attribute", name, text).because(cause))?;
            Ok(Some(size))
        }
    }
}

/// Converts one fumen page. A non-empty `board` replaces the page's own rows.
fn page_of(page: &Page, board: &[Row], rules: &Rules) -> DiagramPage {
    let rows = if board.is_empty() { page.rows(rules) } else { board.to_vec() };
    let piece = page.piece.as_ref().map(|piece| rows_of(piece, rules)).unwrap_or_default();
    DiagramPage { board: written_rows(&rows, rules), piece: written_rows(&piece, rules), comment: page.words() }
}

fn rows_of(piece: &Piece, rules: &Rules) -> Vec<Row> {
    let mut rows = Vec::new();
    // The fumen decoder has already rejected any cell outside the field, so these indices are in range.
    for (x, y) in piece.cells {
        rows.resize(rows.len().max(y as usize + 1), Row::default());
        rows[y as usize][x as usize] = rules.cell_named(piece.name).unwrap_or(GREY);
    }
    rows
}

fn by_letter<S: Serializer>(colors: &[(char, [String; 3])], serializer: S) -> std::result::Result<S::Ok, S::Error> {
    serializer.collect_map(colors.iter().map(|(letter, colors)| (letter, colors)))
}

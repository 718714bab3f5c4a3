//! Parses the attributes of a `<chagok-diagram>` into the data that `www/diagram` draws.

use crate::given::Given;
use crate::options::setup_by;
use crate::placing::{WrittenBlock, entering_within, with_columns};
use crate::sandbox::{Sandbox, read_action};
use chagok_base::Map;
use chagok_base::appearance::CellLook;
use chagok_base::named::Named;
use chagok_base::sentence::Result;
use chagok_engine::Game;
use chagok_engine::board::{GREY, MAX_COLUMNS, Row, cell_of};
use chagok_engine::fumen::{self, Page, Piece};
use chagok_engine::input::Action;
use chagok_engine::notation::{narrowed, read_board};
use chagok_engine::rules::Rules;
use chagok_engine::setup::Setup;
use chagok_engine::tiling::can_be_tiled;
use chagok_page::file_text::FileText;
use chagok_page::look::Look;
use chagok_page::state::{action_names, written_rows};
use chagok_page::values::{
    GivenAttributes, choose, in_range, read_flag, read_goals, read_rules, read_target, read_theme, refusal,
};
use serde::Serialize;
use std::rc::Rc;

pub const MAX_MOVES: usize = 200;
const MIN_CELL_PIXELS: u32 = 2;
const MAX_CELL_PIXELS: u32 = 128;
const MIN_ROWS: usize = 4;
/// Rows that a figure adds for each later block to stack in, and the most that it adds.
const ROWS_PER_BLOCK: usize = 2;
const MAX_ROWS_FOR_BLOCKS: usize = 4;

named! {
    /// What a figure can add to the board. Those from `Pivot` on need a block in play.
    enum Show {
        Grid = "grid",
        Coordinates = "coordinates",
        Walls = "walls",
        Array = "array",
        Pivot = "pivot",
        Ghost = "ghost",
        Tests = "tests",
        Score = "score",
        Bot = "bot",
    }
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Diagram {
    columns: i32,
    rows: Option<u32>,
    cell: Option<u32>,
    pages: Vec<DiagramPage>,
    /// Counted from 0, among the moves if there are any, and else among `pages`.
    page: usize,
    target: Vec<String>,
    colors: Map<[String; 3]>,
    is_patchwork: bool,
    /// Whether a playable game would accept the diagram's `target`.
    is_buildable: bool,
    theme: Option<&'static str>,
    show: Vec<&'static str>,
    moves: Vec<&'static str>,
    is_live: bool,
    /// The actions that the reader has buttons for.
    controls: Vec<&'static str>,
    /// The source of the rules, if the diagram has changed their width.
    resized_rules: Option<String>,
    /// The game at its start, if a block is in play.
    #[serde(skip)]
    pub sandbox: Option<Sandbox>,
}

#[derive(Serialize)]
struct DiagramPage {
    board: Vec<String>,
    piece: Vec<String>,
    comment: String,
}

pub fn read(attributes: &GivenAttributes, rule_file: Option<&FileText>) -> Result<Diagram> {
    let given = Given(attributes);
    let own_rules = given.read_long("rules", |text| read_rules(text, rule_file))?;
    let pages = given.read_long("fumen", |text| fumen::decode(&narrowed(text)))?.unwrap_or_default();
    let own_rules = own_rules.filter(|_| pages.is_empty()).map_or_else(|| Rules::from_source("modern"), Ok)?;
    let rules = with_columns(own_rules.clone(), read_columns(given, &own_rules, !pages.is_empty())?);
    let mut setup = setup_by(rules.clone(), given)?;
    let board = given.read("board", |text| read_board(text, &rules))?.unwrap_or_default();
    // The goal is for "Try it", and a bad one should not wait until then to be found.
    given.read("goal", |text| read_goals(text, &rules))?;
    let moves = given.read("moves", read_moves)?.unwrap_or_default();
    let page = read_page(given, if pages.is_empty() { moves.len() + 1 } else { pages.len() })?;
    setup.rows = pages.get(page).filter(|_| board.is_empty()).map_or_else(|| board.clone(), |page| page.rows(&rules));
    let target = given.read("target", |text| read_target(text, &setup.rows, &rules))?;

    let show = given.read("show", read_show)?.unwrap_or_default();
    let is_live = attributes.get("live").is_some_and(|text| read_flag(text));
    let look = Look::of(given.read("look", |text| choose(text, CellLook::NAMES))?.map(|index| CellLook::ALL[index]));
    let colors = |cell| (rules.cell_name(cell).to_string(), look.colors(&rules, cell).map(String::from));
    let mut diagram = Diagram {
        columns: rules.columns,
        rows: read_size(given, "rows", 1, Setup::max_rows(&rules) as u32)?,
        cell: read_size(given, "cell", MIN_CELL_PIXELS, MAX_CELL_PIXELS)?,
        pages: pages_of(&pages, &board, &rules),
        page,
        // Only the "Try it" button needs the answer, and the search for a tiling can be slow.
        is_buildable: (target.as_ref().filter(|_| attributes.contains_key("play")))
            .is_none_or(|target| !target.is_empty() && can_be_tiled(target, &setup.rows, &rules)),
        target: written_rows(&target.unwrap_or_default(), &rules),
        colors: (GREY..cell_of(rules.blocks.len() as u8)).map(colors).collect(),
        is_patchwork: look.is_patchwork(&rules),
        theme: given.read("theme", read_theme)?.flatten().map(Named::name),
        show: show.iter().map(|show| show.name()).collect(),
        moves: action_names(&moves),
        is_live,
        controls: Vec::new(),
        resized_rules: (rules.columns != own_rules.columns).then(|| rules.source.clone()),
        sandbox: None,
    };
    let block = given.read("block", |text| WrittenBlock::read(text, &rules))?;
    let needs_block = show.iter().any(|show| show.index() >= Show::Pivot.index());
    if block.is_some() || needs_block || is_live || !moves.is_empty() {
        diagram.put_in_play(setup, block, given)?;
        if !pages.is_empty() {
            diagram.page = 0;
        }
    }
    Ok(diagram)
}

impl Diagram {
    fn put_in_play(&mut self, mut setup: Setup, block: Option<WrittenBlock>, given: Given) -> Result<()> {
        setup.queue.splice(..0, block.map(|block| block.kind));
        setup.ends_with_queue = !setup.queue.is_empty() && given.text("seed").is_none();
        let block = block.unwrap_or_else(|| WrittenBlock::of_kind(setup.block_at(0, None).unwrap_or(0)));
        let rows = self.rows.unwrap_or_else(|| rows_to_fit(&setup, block, self.target.len())) as i32;
        setup.rules = entering_within(&setup.rules, rows);

        self.rows = Some(rows as u32);
        self.controls = action_names(&controls_of(&setup));
        let placed = block.placed(&setup.rules, rows);
        let is_in_sight = block.corner.is_none_or(|(_, bottom)| bottom < rows);
        let game = Game::with_block_at(Rc::new(setup), placed).filter(|_| is_in_sight).ok_or_else(|| {
            let cause = match block.corner {
                Some(_) if is_in_sight => sentence!("error.block.blocked"),
                Some(_) => sentence!("error.block.high"),
                None => sentence!("error.block.no-room"),
            };
            match given.text("block") {
                Some(text) => refusal("block", text, cause),
                None => cause,
            }
        })?;
        self.sandbox = Some(Sandbox::new(game));
        Ok(())
    }
}

/// Returns enough rows for the stack, the first block in any orientation, and a few later blocks.
fn rows_to_fit(setup: &Setup, block: WrittenBlock, target_rows: usize) -> u32 {
    let shapes = &setup.rules.block(block.kind).shapes;
    let longest_side = shapes.iter().map(|shape| shape.height()).max().unwrap_or(0) as usize;
    let stack = setup.board().rows().len();
    let has_later_blocks = !setup.ends_with_queue || setup.queue.len() > 1 || setup.hold.is_some();
    let for_first = match block.corner {
        Some((_, y)) if !has_later_blocks => stack.max((y + block.height(&setup.rules)) as usize) + 1,
        Some((_, y)) => (stack + longest_side).max((y + block.height(&setup.rules)) as usize) + 1,
        None => stack + longest_side + 1,
    };
    let later_blocks = if setup.ends_with_queue { setup.queue.len() - 1 } else { MAX_ROWS_FOR_BLOCKS };
    let rows = for_first + MAX_ROWS_FOR_BLOCKS.min(later_blocks * ROWS_PER_BLOCK);
    rows.max(target_rows + 1).clamp(MIN_ROWS, Setup::max_rows(&setup.rules)) as u32
}

fn controls_of(setup: &Setup) -> Vec<Action> {
    let can_hold = setup.rules.hold && (!setup.ends_with_queue || setup.queue.len() > 1 || setup.hold.is_some());
    let mut controls = vec![Action::Left, Action::Right, Action::Ccw, Action::Cw, Action::Down];
    controls.extend(setup.rules.drops.then_some(Action::Drop));
    controls.extend(can_hold.then_some(Action::Hold));
    controls
}

/// Returns `columns`, or else the width of rows that the rules' own board cannot take, or else that board's width.
fn read_columns(given: Given, rules: &Rc<Rules>, is_fumen: bool) -> Result<i32> {
    let (least, most) = if is_fumen { (fumen::COLUMNS, fumen::COLUMNS) } else { (1, MAX_COLUMNS) };
    if let Some(columns) = given.read("columns", |text| in_range(text, least as u32, most as u32))? {
        return Ok(columns as i32);
    }
    let name = if given.text("board").is_some() { "board" } else { "target" };
    let own_width = given.read(name, |text| Ok(read_board(text, rules).err().and_then(|_| common_width(text))))?;
    Ok(own_width.flatten().filter(|width| (least..=most).contains(width)).map_or(rules.columns, |width| width as i32))
}

/// Returns the width of the rows, if there are several and all have the same.
fn common_width(text: &str) -> Option<usize> {
    let lines = text.split(['/', '\n', '\r']).map(str::trim).filter(|line| !line.is_empty());
    let lines: Vec<&str> = lines.filter(|line| !line.chars().all(|mark| "+-=".contains(mark))).collect();
    // Spaces split the rows only if nothing else does.
    let rows = if let [line] = lines[..] { line.split_whitespace().collect() } else { lines };
    let width = |row: &&str| row.chars().filter(|mark| !mark.is_whitespace() && !"|,".contains(*mark)).count();
    let first = width(rows.first()?);
    (rows.len() > 1 && rows.iter().all(|row| width(row) == first)).then_some(first)
}

fn words_of(text: &str) -> impl Iterator<Item = &str> {
    text.split(|mark: char| mark.is_whitespace() || mark == ',').filter(|word| !word.is_empty())
}

fn read_moves(text: &str) -> Result<Vec<Action>> {
    if words_of(text).count() > MAX_MOVES {
        return Err(sentence!("error.moves.many", MAX_MOVES));
    }
    words_of(text).map(read_action).collect()
}

fn read_show(text: &str) -> Result<Vec<Show>> {
    words_of(text).map(|word| Ok(Show::ALL[choose(word, Show::NAMES)?])).collect()
}

/// Returns the page counted from 0. The attribute is ignored if there is neither a fumen nor a move.
fn read_page(given: Given, count: usize) -> Result<usize> {
    if given.text("fumen").is_none() && count == 1 {
        return Ok(0);
    }
    Ok(given.read("page", |text| in_range(text, 1, count as u32))?.map_or(0, |page| page as usize - 1))
}

fn read_size(given: Given, name: &str, least: u32, most: u32) -> Result<Option<u32>> {
    given.read(name, |text| in_range(text.trim_end_matches("px"), least, most))
}

/// Converts a fumen's pages, or makes one page if there are none. A non-empty `board` replaces each page's own rows.
fn pages_of(pages: &[Page], board: &[Row], rules: &Rules) -> Vec<DiagramPage> {
    if pages.is_empty() {
        return vec![DiagramPage { board: written_rows(board, rules), piece: Vec::new(), comment: String::new() }];
    }
    let convert = |page: &Page| {
        let rows = if board.is_empty() { page.rows(rules) } else { board.to_vec() };
        let piece = page.piece.as_ref().map(|piece| rows_of(piece, rules)).unwrap_or_default();
        DiagramPage { board: written_rows(&rows, rules), piece: written_rows(&piece, rules), comment: page.words() }
    };
    pages.iter().map(convert).collect()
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

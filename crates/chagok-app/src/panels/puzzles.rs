//! The Puzzles panel, which shows one pack of the course at a time: its introduction and a thumbnail of each puzzle.

use super::panel::Panel;
use crate::go::Go;
use crate::input::event::Click;
use crate::lobby::puzzles::{Pack, Puzzles};
use crate::markup::commands::{Caution, Command};
use crate::markup::names::{Field, Flag, List, PanelName, Text};
use crate::markup::view::{Row, View};
use crate::pictures::picture::{Picture, TileStyle};
use crate::texts::Texts;
use chagok_engine::setup::Setup;
use chagok_page::values::number;
use chagok_profile::progress::{Progress, Solve};

const MIN_ROWS: usize = 3;

pub struct PuzzlesPanel {
    puzzle_id: Option<String>,
    chosen_pack: Option<usize>,
}

named! {
    pub enum PuzzlesCommand { Puzzle = "puzzle" }
}

impl Command for PuzzlesCommand {
    fn caution(self) -> Caution {
        Caution::Costly
    }
}

impl Panel for PuzzlesPanel {
    const NAME: PanelName = PanelName("puzzles");
    type Command = PuzzlesCommand;
}

impl PuzzlesPanel {
    /// Opens at the first pack with an unsolved puzzle, searching from the pack of `puzzle_id`.
    pub fn new(puzzle_id: Option<&str>) -> Self {
        Self { puzzle_id: puzzle_id.map(String::from), chosen_pack: None }
    }

    pub fn click(command: PuzzlesCommand, click: &Click) -> Option<Go> {
        match command {
            PuzzlesCommand::Puzzle => Some(Go::Puzzle(number(&click.row)? as usize)),
        }
    }

    pub fn edit(&mut self, field: Field, text: &str) {
        if field == Field("pack") {
            self.chosen_pack = number(text).map(|index| index as usize);
        }
    }

    pub fn fill(&self, puzzles: &Puzzles, progress: &Progress, texts: &Texts, view: &mut View) {
        let Some((shown, pack)) = self.pack(puzzles, progress) else { return };
        view.flag(Flag("has-course"), true);
        let pack_row = |(index, pack): (usize, &Pack)| {
            let solved = puzzles.of_pack(index).filter_map(|(_, puzzle)| progress.solve_of(&puzzle.id));
            let share = format!("{}/{}", solved.count(), puzzles.of_pack(index).count());
            Row::new(&index, &[&texts.of("pack", &pack.id), &share])
        };
        view.list(List("packs"), puzzles.packs().iter().enumerate().map(pack_row).collect());
        view.field(Field("pack"), &shown);
        view.text(Text("about-pack"), &texts.of("about-pack", &pack.id));

        let next = next_in(shown, puzzles, progress);
        let mut rows = Vec::new();
        for (index, puzzle) in puzzles.of_pack(shown) {
            let (kind, status) = match progress.solve_of(&puzzle.id) {
                Some(Solve::Alone) => ("solved", texts.get("message.solved")),
                Some(Solve::Helped) => ("helped", texts.get("course.helped")),
                None if next == Some(index) => ("next", texts.get("course.next")),
                None => ("", ""),
            };
            rows.push(Row { kind, ..Row::new(&index, &[&puzzle.title_in_pack(texts), &status]) });
        }
        view.list(List("puzzles"), rows);
    }

    pub fn pictures(&self, puzzles: &Puzzles, progress: &Progress) -> Vec<Picture> {
        let Some((shown, pack)) = self.pack(puzzles, progress) else { return Vec::new() };
        let Setup { rules, rows, .. } = &pack.diagram;
        let mut diagram = Picture::new(rules, rows.len().max(pack.marks.len()) as i32, rows);
        diagram.lay(&pack.marks, 0, TileStyle::Marked);
        let thumbnails = puzzles.of_pack(shown).map(|(_, puzzle)| thumbnail(&puzzle.setup));
        [diagram].into_iter().chain(thumbnails).collect()
    }

    fn pack<'a>(&self, puzzles: &'a Puzzles, progress: &Progress) -> Option<(usize, &'a Pack)> {
        let on_board = self.puzzle_id.as_ref().and_then(|id| puzzles.find(id));
        let from = on_board.map_or(0, |puzzle| puzzle.pack);
        let unfinished = (from..puzzles.packs().len()).find(|&pack| next_in(pack, puzzles, progress).is_some());
        let index = self.chosen_pack.or(unfinished).unwrap_or(from);
        Some((index, puzzles.packs().get(index)?))
    }
}

fn next_in(pack: usize, puzzles: &Puzzles, progress: &Progress) -> Option<usize> {
    let unsolved = puzzles.of_pack(pack).find(|(_, puzzle)| progress.solve_of(&puzzle.id).is_none());
    unsolved.map(|(index, _)| index)
}

/// Draws a puzzle's board and target, with its first block above them.
fn thumbnail(setup: &Setup) -> Picture {
    let target = setup.objective.as_ref().map_or(&[][..], |objective| &objective.target);
    let block_row = setup.rows.len().max(target.len()).max(MIN_ROWS) as i32 + 1;
    let mut picture = Picture::new(&setup.rules, block_row + 2, &setup.rows);
    picture.lay(target, 0, TileStyle::Stitches);
    if let Some(&kind) = setup.queue.first() {
        let entering = setup.rules.entry(kind);
        picture.draw(entering.moved(0, block_row - setup.rules.footprint(entering).bottom), TileStyle::Solid);
    }
    picture
}

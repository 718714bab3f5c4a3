use super::harness::*;
use chagok_app::pictures::picture::{Picture, TileStyle};
use chagok_engine::board::Row;
use chagok_testing::generators::check;
use chagok_testing::support::*;
use proptest::prelude::*;

const ROWS: i32 = 5;

fn picture(cells: &[u16]) -> Picture {
    let rows = cells.chunks(10).map(|cells| {
        let mut row = Row::default();
        row[..10].copy_from_slice(cells);
        row
    });
    Picture::new(&rules("modern"), ROWS, &Vec::from_iter(rows))
}

#[test]
fn a_picture_names_exactly_the_cells_that_look_different() {
    let cells = prop::collection::vec(0..3u16, 10 * ROWS as usize);
    let edits = prop::collection::vec((0..10 * ROWS as usize, 0..3u16), 0..6);
    check(10, (cells, edits), |(mut cells, edits)| {
        let before = picture(&cells);
        edits.into_iter().for_each(|(index, cell)| cells[index] = cell);
        let after = picture(&cells);
        let all = (0..10).flat_map(|x| (0..ROWS).map(move |y| (x, y)));
        let different =
            all.map(|point| (point, before.tile(point), after.tile(point))).filter(|(_, old, new)| old != new);
        let mut changes = Vec::from_iter(
            after.changes_since(&before).iter().map(|change| (change.point, change.before, change.after)),
        );
        changes.sort_by_key(|(point, ..)| *point);
        assert!(changes == Vec::from_iter(different));
    });
}

#[test]
fn the_ghost_leaves_a_shape_to_build_whole() {
    let mut tab =
        Tab::new(json!({ "rules": "modern", "target": "...TTT..../....T.....", "queue": "T", "gravity": "off" }));
    tab.call(Call::Start);
    let board = tab.app.scene().unwrap().first.board;
    let target = board.beneath().unwrap();
    assert!(board.tile((4, 0)).style == TileStyle::Shadow);
    assert!([(3, 1), (4, 1), (5, 1), (4, 0)].map(|point| target.tile(point).style) == [TileStyle::Stitches; 4]);
}

#[test]
fn a_ghost_that_fills_the_stitches_is_outlined() {
    let mut tab = Tab::new(json!({ "rules": "modern", "target": "....OO..../....OO....", "queue": "O" }));
    tab.call(Call::Start);
    assert!(tab.app.scene().unwrap().first.board.tile((4, 0)).style == TileStyle::Hint);
}

#[test]
fn the_start_card_s_emblem_follows_the_rules() {
    let mut tab = Tab::new(json!({}));
    let widths = [6, 12, 6].map(|columns| {
        let file = json!({ "extends": "modern", "name": "Mine", "board": { "columns": columns } });
        tab.configure(json!({ "rules": file.to_string() }));
        tab.app.scene().unwrap().insets[0].columns()
    });
    assert_eq!(widths, [6, 12, 6]);
}

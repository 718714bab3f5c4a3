use crate::support::*;
use chagok_base::sentence::Result;
use chagok_figure::options::{create_game, deal};
use serde_json::json;

/// Returns the name that a refusal begins with, and the key of its cause.
fn refused<T>(outcome: Result<T>) -> (String, &'static str) {
    let refusal = outcome.err().unwrap();
    (refusal.wording().values[0].clone(), refusal.wording().cause.as_ref().unwrap().wording().key)
}

#[test]
fn a_block_is_placed_by_the_corner_of_its_cells_or_else_at_the_top() {
    let cells = |block| json(figure(&[("block", block), ("rows", "6")]).state())["block"]["cells"].clone();
    assert_eq!(cells("T 4,1 E"), json!([[4, 1], [4, 2], [4, 3], [5, 2]]));
    assert_eq!(cells("t (4, 1) e"), cells("T 4,1 E"));
    assert_eq!(cells("T"), json!([[3, 4], [4, 4], [4, 5], [5, 4]]));
}

#[test]
fn separate_rows_of_one_width_set_the_columns() {
    let columns = |board| read(&[("board", board)]).map(|diagram| json(diagram)["columns"].clone()).ok();
    assert_eq!(columns("X..X/XX.X"), Some(json!(4)));
    assert_eq!(columns("XXXX....XX"), Some(json!(10)));
    assert_eq!(columns("X..X/XX."), None);
}

#[test]
fn the_blocks_end_with_the_queue_unless_there_is_a_seed() {
    for (seed, phase) in [("", "over"), ("a", "playing")] {
        let mut sandbox = figure(&[("block", "O"), ("queue", "I"), ("seed", seed)]);
        play(&mut sandbox, "drop drop");
        assert_eq!(json(sandbox.state())["phase"], phase);
    }
}

#[test]
fn a_bad_value_is_refused_by_name() {
    let too_many = "left ".repeat(201);
    for (name, value, cause) in [
        ("block", "T 4", "error.block"),
        ("block", "T 8,0", "error.block.blocked"),
        ("moves", "left jump", "error.action"),
        ("moves", &too_many, "error.moves.many"),
    ] {
        assert_eq!(refused(read(&[(name, value)])), (name.to_owned(), cause));
    }
    for (name, value) in [("columns", "0"), ("columns", "25"), ("show", "grid kicks"), ("level", "999")] {
        assert_eq!(refused(read(&[(name, value)])).0, name);
    }
    assert_eq!(refused(read(&[("block", "T 4,6"), ("rows", "4")])).1, "error.block.high");
    assert_eq!(refused(deal(&given(&[("count", "1000001")]))).0, "count");
    assert_eq!(refused(create_game(&given(&[("rules", "modren")]))).0, "rules");
    assert!(read(&[("moves", &"left ".repeat(200))]).is_ok());
}

#[test]
fn deal_gives_the_blocks_that_a_game_of_that_seed_gets() {
    for rules in ["classic", "console", "modern", "retro"] {
        let options = given(&[("rules", rules), ("seed", "a"), ("count", "6")]);
        let mut game = create_game(&options).unwrap();
        let mut seen = String::new();
        for _ in 0..6 {
            seen += json(game.state())["block"]["name"].as_str().unwrap();
            while play(&mut game, "drop")["lock"].is_null() && play(&mut game, "fall")["lock"].is_null() {}
        }
        assert_eq!(deal(&options).unwrap(), seen, "{rules}");
    }
}

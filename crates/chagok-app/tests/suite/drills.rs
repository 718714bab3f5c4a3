use super::harness::*;
use chagok_app::page::attributes::Attributes;
use chagok_bot::solver::SolveResult;
use chagok_engine::pattern::Pattern;
use chagok_engine::replay::{Replay, Run};
use chagok_testing::players::solve_fully;
use chagok_testing::support::*;
use std::collections::BTreeSet;

const PCO: &str = "LLL.....SS/LOO....SST/JOO...ZZTT/JJJ....ZZT";

fn drill(mut attributes: Json) -> Tab {
    (attributes["rules"], attributes["gravity"]) = (json!("modern"), json!("off"));
    let mut tab = Tab::new(attributes);
    tab.start();
    tab
}

fn outcome(tab: &Tab) -> (Json, Json) {
    (tab.state()["phase"].clone(), tab.state()["won"].clone())
}

fn follow_hints(tab: &mut Tab) {
    while tab.state()["phase"] == "playing" {
        tab.follow_hint();
    }
}

#[test]
fn the_solver_agrees_with_the_published_figures_for_the_perfect_clear_opener() {
    let source = r#"{ "extends": "modern", "halfTurn": false }"#;
    let pattern = Pattern::read("*p4", &rules(source)).unwrap();
    for (board, hold, published) in [(PCO, Some(0), 711), ("ILLL....SS/ILOO...SST/IJOO..ZZTT/IJJJ...ZZT", None, 514)] {
        let base = setup(source, "", &board.split('/').collect::<Vec<_>>());
        let solves = |&number: &usize| {
            let puzzle = Setup {
                queue: pattern.nth(number),
                hold,
                objective: objective(Goal::ClearWithin(4)),
                gravity: false,
                ..base.clone()
            };
            matches!(solve_fully(&start(puzzle)), SolveResult::Solved(_))
        };
        assert_eq!((0..840).filter(solves).count(), published);
    }
}

#[test]
fn a_pattern_stands_for_each_of_its_queues_once() {
    for (text, count, length) in
        [("*p7", 5040, 7), ("*!", 5040, 7), ("T,*p4", 840, 5), ("[TIO]p3", 6, 3), ("[^T]p2", 30, 2), ("t i, *", 7, 3)]
    {
        let pattern = Pattern::read(text, &rules("modern")).unwrap();
        let queues: BTreeSet<_> = (0..count).map(|number| pattern.nth(number)).collect();
        assert_eq!((pattern.count() as usize, queues.len(), pattern.deal(1).len()), (count, count, length), "{text}");
    }
}

#[test]
fn a_bad_pattern_target_hold_or_goal_gets_its_sentence() {
    for (name, text, words) in [
        ("queue", "*p8", "from 1 to 7"),
        ("queue", "[TI", "not closed"),
        ("queue", "[TT]p2", "twice"),
        ("queue", "[^IJLOSTZ]", "No block is left"),
        ("target", "XXX.......", "No blocks can make"),
        ("target", "TTTT......", "No blocks can make"),
        ("target", "XX.XX.....", "No blocks can make"),
        ("target", "..........", "no cell to build"),
        ("hold", "TI", "one block"),
        ("goal", "tspin:2,clear:0", "clear:N"),
    ] {
        let refusal = Tab::new(json!({ "rules": "modern", name: text })).app.refusal().unwrap_or_default();
        assert!(refusal.contains(words), "{text}: {refusal}");
    }
    // The row between the two halves of the O fills, and is cleared first.
    let split =
        json!({ "rules": "modern", "target": "OO......../IIIIXXXXXX/OO........", "board": "....XXXXXX/.........." });
    assert!(Attributes::read(&given(&split), None).is_ok());
}

#[test]
fn a_target_is_won_by_its_own_blocks_across_a_clear_and_lost_by_any_other_cell() {
    let puzzle = json!({ "board": "XXX....XXX", "target": "....OO..../....XX..../...IIII...", "queue": "IO" });
    let mut tab = drill(puzzle.clone());
    tab.tap("Space Space");
    assert_eq!(outcome(&tab), (json!("over"), json!(true)));
    assert_eq!(Run::resume(Replay::from_code(&tab.code()).unwrap()).game(), tab.game());

    let mut tab = drill(puzzle);
    tab.tap("Space ArrowLeft Space");
    assert_eq!(outcome(&tab), (json!("over"), json!(false)));
    assert!(tab.act(Undo) && tab.act(Drop) && tab.state()["won"] == true);
}

#[test]
fn goals_are_met_in_order_and_a_block_above_a_ceiling_loses() {
    let mut tab = drill(json!({ "board": "XXXX..XXXX/XXXX..XXXX", "queue": "OOOOOO", "goal": "lines:2, clear:2" }));
    tab.tap("Space");
    assert_eq!((outcome(&tab).0, tab.text("caption")), (json!("playing"), "Empty the board within 2 rows".into()));
    assert!(tab.act(Drop) && tab.act(Drop));
    assert_eq!(outcome(&tab), (json!("over"), json!(false)));
}

#[test]
fn every_deal_can_be_solved_and_a_streak_counts_solves_until_one_is_shown() {
    let mut tab = drill(json!({ "board": PCO, "hold": "I", "queue": "*p4", "goal": "clear:4" }));
    let mut queues = BTreeSet::new();
    for _ in 0..30 {
        queues.insert(tab.state()["next"].to_string());
        follow_hints(&mut tab);
        tab.click("restart");
    }
    assert!(queues.len() > 20 && tab.text("solves") == "30 in a row");
    let dealt = tab.game().setup.queue.clone();
    tab.click("show-me");
    tab.wait(60_000);
    assert_eq!(
        (&tab.game().setup.queue, tab.game().rows_with_cleared().len(), tab.text("solves")),
        (&dealt, 4, String::new())
    );
}

#[test]
fn a_lost_position_is_called_at_once_in_a_drill_and_by_a_hint_in_any_puzzle() {
    for (goal, phase) in [("clear:2", "over"), ("clear", "playing")] {
        let mut tab = drill(json!({ "board": "XXXXXX..../XXXXXX....", "queue": "OO", "goal": goal }));
        tab.tap("ArrowRight ArrowRight ArrowRight Space");
        tab.wait(1);
        assert_eq!((&tab.state()["phase"], tab.call(Call::Hint)), (&json!(phase), Reply::Hint(vec![])));
        assert_eq!(tab.text("notice") == "No solution from here: undo.", phase == "playing");
    }
}

#[test]
fn a_solution_has_a_half_turn_only_where_it_needs_one() {
    for (board, needs_one) in [("XXX.XXXXXX/XXX..XXXXX/XXXX.XXXXX", true), ("XXX...XXXX/XXX.XXXXXX", false)] {
        let puzzle = Setup {
            objective: objective(Goal::Lines(2)),
            gravity: false,
            ..setup("modern", "L", &board.split('/').collect::<Vec<_>>())
        };
        let SolveResult::Solved(plans) = solve_fully(&start(puzzle)) else { panic!("{board}") };
        assert_eq!(plans[0].actions.contains(&Half), needs_one);
    }
}

#[test]
fn solve_answers_for_the_deal_on_the_board() {
    let mut tab = drill(json!({ "board": PCO, "hold": "I", "queue": "*p4", "goal": "clear:4" }));
    tab.call(Call::Solve { ticket: 0 });
    tab.wait(1);
    for name in texts(&tab.solution(0)["actions"]) {
        tab.act(Action::parse(name).unwrap());
    }
    assert_eq!(tab.state()["won"], true);
}

#[test]
fn a_seed_deals_what_it_did_in_every_release() {
    for (attributes, queues) in [
        (json!({ "board": PCO, "hold": "I", "queue": "*p4", "goal": "clear:4" }), ["TOIS", "LJZI", "TSIJ"]),
        (json!({ "queue": "*p7", "goal": "clear:2" }), ["TOISZLJ", "LJZITSO", "TSIJOLZ"]),
        (
            json!({ "queue": "*!,*!", "goal": "tspin:2,tspin:3" }),
            ["JZLOTISSTIOZJL", "ITOZSJLIZTJOLS", "LTIOJZSILJSTOZ"],
        ),
        (json!({ "board": "XXXXXX..../XXXXXX....", "queue": "*,*,*", "goal": "clear:2" }), ["IJJ", "LJJ", "LTL"]),
    ] {
        let dealt = ["a", "b", "c"].map(|seed| {
            let mut attributes = attributes.clone();
            attributes["seed"] = json!(seed);
            let tab = drill(attributes);
            String::from_iter(tab.game().setup.queue.iter().map(|&kind| tab.game().rules().block(kind).name))
        });
        assert_eq!(dealt, queues);
    }
}

#[test]
fn a_deal_is_searched_ahead_in_slices_and_is_the_same_for_a_start_that_does_not_wait() {
    let attributes = json!({ "rules": "modern", "board": "XXXXXX..../XXXXXX....", "queue": "*,*,*", "goal": "clear:2", "seed": "a" });
    let mut hurried = Tab::with_slow_storage(attributes.clone());
    hurried.start();
    let mut patient = Tab::new(attributes);
    assert!(patient.effects.contains(&Effect::Host(HostRequest::Ready)));
    assert_eq!(patient.game().setup.queue, hurried.game().setup.queue, "the preview is the deal");
    patient.start();
    assert_eq!(patient.game().setup.queue, hurried.game().setup.queue);
}

/// Whether its blocks, in some order, can be moved into a pictured shape. Under a roof it must clear two rows.
fn can_be_built(board: &str, target: &str) -> bool {
    let letters = String::from_iter(BTreeSet::from_iter(target.chars().filter(char::is_ascii_uppercase)));
    let mut tab = drill(json!({ "board": board, "target": target, "queue": format!("[{letters}]!") }));
    for _ in 0..letters.len() {
        tab.follow_hint();
    }
    let mut is_covered = [false; 10];
    let mut is_under_roof = false;
    for y in (0..board.split('/').count()).rev() {
        let cells = |rows: &str| rows.rsplit('/').nth(y).unwrap_or("..........").as_bytes().to_vec();
        for (x, (standing, wanted)) in cells(board).into_iter().zip(cells(target)).enumerate() {
            is_under_roof |= is_covered[x] && wanted != b'.';
            is_covered[x] |= standing != b'.';
        }
    }
    tab.state()["won"] == true && (!is_under_roof || tab.game().state().tally.lines >= 2)
}

#[test]
fn every_placement_that_the_guide_pictures_can_be_reached() {
    let attribute =
        |tag: &str, name: &str| Some(tag.split_once(&format!(" {name}=\""))?.1.split('"').next()?.to_string());
    for language in ["en", "ko"] {
        let guide = project_file(&format!("www/locales/{language}/guide.html"));
        let tags = guide.lines().filter(|line| line.contains("<chagok-diagram"));
        let pictures = Vec::from_iter(tags.filter_map(|tag| attribute(tag, "board").zip(attribute(tag, "target"))));
        assert!(pictures.len() > 5);
        for (board, target) in pictures {
            assert!(can_be_built(&board, &target), "{target} on {board}");
        }
    }
    let slot = "...JJJ..../L..ZZJS.../L...ZZSSOO/LL.IIIISOO";
    assert!(!can_be_built(slot, "..T......./..TT....../..T......."), "a T cannot stand under the Z");
}

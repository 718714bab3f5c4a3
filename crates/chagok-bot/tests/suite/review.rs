//! A review finds a planted blunder, and leaves sound play alone.

use chagok_base::hash::hash;
use chagok_bot::plan::plan;
use chagok_bot::review::Reason;
use chagok_bot::solver::SolveResult;
use chagok_engine::replay::Run;
use chagok_testing::blunders::{blunders, faulted, found_and_faulted, good_game, play, reasons, top_out};
use chagok_testing::players::solve_fully;
use chagok_testing::support::*;

/// The thresholds were tuned on seeds from here up, and from 5,000 to 5,399. The figures play neither.
const TUNING_SEEDS: u64 = 1 << 32;

fn played(queue: &str, board: &[&str], actions: &[Action]) -> Run {
    let mut run = Run::new(Setup { gravity: false, ..setup("modern", queue, board) });
    play(&mut run, actions);
    run
}

#[test]
fn each_finding_has_a_reason_that_can_be_seen() {
    let covered = played("OIOOOOO", &["XXXX......"], &[Right, Right, Right, Right, Drop, Left, Drop]);
    assert_eq!(reasons(&covered), [(2, Reason::Covers(2))]);
    let roofed = played("OSZTSZT", &["XXXXXXXXX."; 4], &[Right, Right, Right, Right, Drop]);
    assert_eq!(reasons(&roofed), [(1, Reason::BlocksWell)]);
}

#[test]
fn a_cell_that_a_block_in_sight_can_fill_is_no_error() {
    let roof = [Left, Left, Drop];
    assert_eq!(faulted(&played("OOOOOOO", &["XXX.....XX"], &roof)), [1]);
    assert_eq!(faulted(&played("OJOOOOO", &["XXX.....XX"], &roof)), [0u32; 0]);
}

#[test]
fn a_run_of_errors_counts_once_at_its_start() {
    let mut run = good_game(3, 20);
    top_out(&mut run);
    assert!(matches!(faulted(&run)[..], [21..=23]), "{:?}", faulted(&run));
}

/// Has the solver build a shape and then reach the goals.
fn textbook(queue: &str, target: &str, goals: Vec<Goal>) -> Run {
    let target = setup("modern", "", &target.split('/').collect::<Vec<_>>()).rows;
    let objective = Some(Rc::new(Objective { goals, target, is_drill: true }));
    let mut run = Run::new(Setup { objective, gravity: false, ..setup("modern", queue, &[]) });
    let SolveResult::Solved(plans) = solve_fully(run.game()) else { panic!("{queue} builds nothing") };
    plans.iter().for_each(|plan| play(&mut run, &plan.actions));
    run
}

#[test]
fn textbook_play_has_no_error() {
    let openers = [
        textbook("ILOSZJT", "...JJJ..../L..ZZJS.../L...ZZSSOO/LL.IIIISOO", vec![Goal::Spin(2)]),
        textbook("JOLTZSIJST", "LLL.....SS/LOO....SST/JOO...ZZTT/JJJ....ZZT", vec![Goal::ClearWithin(4)]),
        textbook(
            "OJIIOIILIJLLTT",
            "..LL....../...LXXX.../JJ.LXIIIIL/J..IIIILLL/J...IIIIOO/OO.JIIIIOO/OO.JJJIIII",
            vec![Goal::Spin(2), Goal::Spin(3)],
        ),
    ];
    assert_eq!(openers.each_ref().map(faulted), [[0u32; 0]; 3]);

    // Ten quads, each in a well at the right.
    let mut sprint =
        Run::new(Setup { mode: Mode::Sprint, gravity: false, ..setup("modern", &"OOOOOOOOII".repeat(10), &[]) });
    for (turn, shifts) in
        [0, 2, 4, 6, 0, 2, 4, 6].map(|x| (false, x)).into_iter().chain([(true, 8), (true, 9)]).cycle().take(100)
    {
        let actions = [vec![Cw; usize::from(turn)], vec![Left; 9], vec![Right; shifts], vec![Drop]].concat();
        play(&mut sprint, &actions);
    }
    assert_eq!((sprint.game().state().tally.clears[3], faulted(&sprint)), (10, vec![]));
}

#[test]
fn planted_blunders_are_found_and_clean_games_pass() {
    assert_eq!(found_and_faulted(TUNING_SEEDS, 16), [16, 16, 0]);
}

#[test]
fn a_drop_that_covers_three_cells_is_listed_though_it_was_repaired() {
    let follow_hints = |run: &mut Run, count| {
        for _ in 0..count {
            let actions = plan(run.game()).unwrap().actions;
            play(run, &actions);
        }
    };
    for (seed, number) in [("patch15", 13), ("patch28", 28)] {
        let setup = Setup::new(rules("modern"), Mode::Marathon, hash(seed.as_bytes()));
        let mut before = Run::new(Setup { gravity: false, ..setup });
        follow_hints(&mut before, number - 1);
        let drops = blunders(before.game(), 3);
        assert!(!drops.is_empty());
        for drop in drops {
            let mut run = Run::resume(before.replay());
            play(&mut run, &drop);
            follow_hints(&mut run, 40);
            top_out(&mut run);
            assert!(faulted(&run).contains(&number), "{seed}: {drop:?} {:?}", reasons(&run));
        }
    }
}

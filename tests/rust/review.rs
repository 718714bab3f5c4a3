//! A review finds a planted blunder, and leaves sound play alone.

use super::bot::verdict;
use super::harness::*;
use super::strength::on_every_core;
use super::support::*;
use chagok_bot::evaluation::{Features, Outcome};
use chagok_bot::placements::Search;
use chagok_bot::plan::{plan, plan_to_survive};
use chagok_bot::review::{Reason, Review};
use chagok_bot::solver::Verdict;
use chagok_engine::replay::Run;

/// The thresholds were tuned on seeds from here up, which the figures never play.
const TUNING_SEEDS: u64 = 1 << 32;

fn reasons(run: &Run) -> Vec<(u32, Reason)> {
    let mut review = Review::new(run.replay());
    review.work(usize::MAX);
    review.findings().map(|finding| (finding.number, finding.reason)).collect()
}

fn faulted(run: &Run) -> Vec<u32> {
    reasons(run).into_iter().map(|(number, _)| number).collect()
}

fn play(run: &mut Run, actions: &[Action]) {
    actions.iter().for_each(|&action| _ = run.input(Input::Step(action)));
}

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

#[test]
fn a_match_names_the_round() {
    let mut tab = Tab::new(json!({ "rules": "modern", "mode": "versus", "seed": "rounds" }));
    tab.lose();
    tab.open(PanelName::Review);
    tab.wait(1);
    let titles = format!("{:?}", tab.list("review"));
    let number_in = |round| titles.split_once(&format!("Round {round}: block ")).unwrap().1.split(' ').next();
    assert!([1, 2].iter().all(|round| number_in(round).unwrap().parse::<u32>().unwrap() < 10), "{titles}");
}

#[test]
fn a_second_try_outlines_the_better_place_restarts_there_and_leads_back() {
    let mut tab = Tab::new(json!({ "rules": "modern", "seed": "review" }));
    tab.lose();
    tab.open(PanelName::Review);
    tab.wait(1000);
    let findings = tab.list("review");
    tab.click_on(Command::TryAgain, "0");
    let board = tab.game().board().clone();
    let is_outlined = |tab: &Tab| tab.screen().play().unwrap().hinted_block().is_some();
    assert!(blocks(tab.game()) > 0 && is_outlined(&tab));
    tab.tap("Space");
    assert!(!is_outlined(&tab));
    tab.tap("KeyR");
    assert!(*tab.game().board() == board && is_outlined(&tab));
    tab.click(Command::BackToReview);
    tab.wait(1);
    assert_eq!(tab.list("review"), findings);
}

/// Has the solver build a shape and then reach the goals.
fn textbook(queue: &str, target: &str, goals: Vec<Goal>) -> Run {
    let target = setup("modern", "", &target.split('/').collect::<Vec<_>>()).rows;
    let objective = Some(Rc::new(Objective { goals, target, is_drill: true }));
    let mut run = Run::new(Setup { objective, gravity: false, ..setup("modern", queue, &[]) });
    let Verdict::Solved(plans) = verdict(run.game()) else { panic!("{queue} builds nothing") };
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
    assert_eq!((sprint.game().progress().tally.clears[3], faulted(&sprint)), (10, vec![]));
}

/// Of eight games, four are Modern played for attack. In the others each built-in set is played to survive.
fn good_game(seed: u64, blocks: u32) -> Run {
    let source = BUILT_IN.get(seed as usize % 8).unwrap_or(&"modern");
    let mut run = Run::new(Setup { gravity: false, ..Setup::new(rules(source), Mode::Marathon, seed) });
    play_well(&mut run, blocks);
    run
}

fn play_well(run: &mut Run, blocks: u32) {
    for _ in 0..blocks {
        let attacks = run.game().setup.seed % 8 >= 4;
        let planned = if attacks { plan(run.game()) } else { plan_to_survive(run.game(), 0) };
        play(run, &planned.map(|plan| plan.actions).unwrap_or_default());
    }
}

fn top_out(run: &mut Run) {
    while run.game().ending().is_none() {
        play(run, &[Down]);
    }
}

/// A blunder is any one of the straight drops that cover two cells or more. Returns false if there is none.
fn blunder(run: &mut Run, random: &mut Random) -> bool {
    let (physics, falling) = (run.game().physics(), run.game().falling().unwrap());
    let holes = Features::of(physics.grid).holes;
    let search = Search::new(physics, falling, &[Cw, Left, Right, Down]);
    let bad = search.placements.iter().filter(|place| {
        let is_straight = physics.landing(place.block.moved(0, physics.grid.height())) == place.block;
        is_straight && Features::of(&Outcome::of(physics, place.block).grid).holes >= holes + 2
    });
    let bad: Vec<_> = bad.map(|&place| search.path(physics, place)).collect();
    bad.get(random.below(bad.len().max(1))).inspect(|actions| play(run, actions)).is_some()
}

/// The blunder comes after 5 to 44 blocks, and 30 good ones follow. Half of the games then top out.
fn finds_blunder(seed: u64) -> bool {
    let mut random = Random::new(seed, 7);
    let mut run = good_game(seed, 5 + random.below(40) as u32);
    while !blunder(&mut run, &mut random) {
        play_well(&mut run, 1);
    }
    let number = blocks(run.game());
    play_well(&mut run, 30);
    if seed / 8 % 2 == 1 {
        top_out(&mut run);
    }
    faulted(&run).contains(&number)
}

fn found_and_faulted(first_seed: u64, games: u64) -> [usize; 2] {
    let count = |holds: fn(u64) -> bool| {
        on_every_core(games, |game| holds(first_seed + game)).into_iter().filter(|&held| held).count()
    };
    [count(finds_blunder), count(|seed| !faulted(&good_game(seed, 100)).is_empty())]
}

#[test]
fn planted_blunders_are_found_and_clean_games_pass() {
    assert_eq!(found_and_faulted(TUNING_SEEDS, 16), [16, 0]);
}

#[test]
#[ignore = "a figure for scripts/bench"]
fn figures() {
    let [found, faulted] = found_and_faulted(number_from_env("CHAGOK_SEED", 0), number_from_env("CHAGOK_GAMES", 100));
    println!("{}", json!({ "found": found, "faulted": faulted }));
}

//! A short code gives the same boards, score and time as its game, in a few letters a block.

use chagok_bot::plan::plan_to_survive;
use chagok_bot::rival::Rival;
use chagok_engine::replay::short::{self, ShortCode};
use chagok_engine::replay::{Mark, Playback, Replay, Run};
use chagok_testing::generators::*;
use chagok_testing::players::story;
use chagok_testing::support::*;

/// Returns its letters for each block.
fn assert_short_and_exact(run: &Run) -> f64 {
    let replay = run.replay();
    let code = ShortCode::of(&replay).expect("it has no short code").with_author("").unwrap();
    let blocks: u32 = Side::BOTH.into_iter().filter_map(|side| run.game_of(side)).map(blocks).sum();
    assert!(code.bytes().all(|letter| letter.is_ascii_alphanumeric()));
    assert!(code.len() as u32 <= 80 + 4 * blocks, "{} letters for {blocks} blocks", code.len());

    let unpacked = Replay::from_code(&code).unwrap();
    assert_eq!(story(&unpacked), story(&replay));
    assert_eq!(ShortCode::of(&unpacked).unwrap().with_author("").unwrap(), code);
    assert_eq!(story(&Replay::from_code(&unpacked.code()).unwrap()), story(&replay));
    code.len() as f64 / f64::from(blocks)
}

#[test]
fn any_game_of_random_keys_comes_back_exactly() {
    check(6, (rule_set(), script(150)), |(name, script)| {
        assert_short_and_exact(&script.run(rules(name), &|_| {}));
    });
}

/// The rival's keys come through gravity, and so do its spins, holds and soft drops.
fn played_by_rivals(setup: Setup, until_ms: u32) -> Run {
    let sides = if setup.mode == Mode::Versus { 2 } else { 1 };
    let mut run = Run::new(setup);
    let mut rivals = Vec::from_iter((0..sides).map(|_| Rival::default()));
    while run.game().ending().is_none() && run.game().now() < until_ms {
        let (rival, side) = rivals.iter_mut().zip(Side::BOTH).min_by_key(|(rival, _)| rival.due()).unwrap();
        run.advance(rival.due());
        // The first side dawdles now and then, so that the two play different games.
        let dawdles = side == Side::First && run.game().now().is_multiple_of(7);
        if let Some(action) = rival.next_move(run.game_of(side).unwrap()) {
            run.input_of(side, Input::Step(action));
        }
        if dawdles {
            run.input(Input::Step(Down));
        }
    }
    run
}

#[test]
fn a_good_player_s_games_and_matches_are_short() {
    for (seed, name) in (0..).zip(BUILT_IN) {
        for &mode in Mode::ALL {
            let run = played_by_rivals(Setup { rival: 3, ..Setup::new(rules(name), mode, seed) }, 150_000);
            println!("{name} {mode:?} {:.2}", assert_short_and_exact(&run));
        }
    }
}

#[test]
fn a_player_who_lets_every_block_fall_is_short_too() {
    for name in BUILT_IN {
        let mut run = Run::new(Setup::new(rules(name), Mode::Marathon, 1));
        while run.game().ending().is_none() && blocks(run.game()) < 200 {
            let before = blocks(run.game());
            let actions = plan_to_survive(run.game(), 0).map(|plan| plan.actions).unwrap_or_default();
            for action in actions.into_iter().take_while(|action| ![Down, Drop].contains(action)) {
                run.advance(run.game().now() + 7 * (before % 13));
                run.input(Input::Step(action));
            }
            while run.game().ending().is_none() && (blocks(run.game()) == before || run.game().falling().is_none()) {
                run.advance(run.deadline().unwrap());
            }
        }
        println!("{name} {:.2}", assert_short_and_exact(&run));
    }
}

#[test]
fn a_long_game_at_a_person_s_uneven_pace_is_short() {
    for usual_ms in [400, 1000, 2500] {
        let mut run = Run::new(Setup::new(rules("modern"), Mode::Marathon, 1));
        let mut random = Random::new(1, 1);
        while run.game().ending().is_none() && blocks(run.game()) < 300 {
            let wait = usual_ms / 4 + random.below(usual_ms) + random.below(usual_ms / 2);
            let thinks_long = random.below(10) == 0;
            run.advance(run.game().now() + if thinks_long { 3 * wait } else { wait } as u32);
            for action in chagok_bot::plan::plan(run.game()).map(|plan| plan.actions).unwrap_or_default() {
                run.input(Input::Step(action));
            }
        }
        println!("modern at {usual_ms} ms {:.2} {}", assert_short_and_exact(&run), blocks(run.game()));
    }
}

fn sprint_code(name: &str) -> String {
    let run = played_by_rivals(Setup::new(rules("modern"), Mode::Sprint, 1), 9000);
    ShortCode::of(&run.replay()).unwrap().with_author(name).unwrap()
}

#[test]
fn a_code_is_found_in_whatever_surrounds_it_and_keeps_its_name() {
    let code = sprint_code("민아 <b>🎮");
    let (head, tail) = code.split_at(30);
    for text in [
        format!("[mine](https://example.org/?p=1#chagok={code})."),
        format!("Sgk %23chagok%3D{code}thanks"),
        format!("{head}\r\n{tail}"),
        format!("{head}{code}"),
    ] {
        assert_eq!(Replay::from_code(&text).unwrap().author(), Some("민아 <b>🎮"), "{text}");
    }
}

#[test]
fn any_changed_or_missing_letter_is_noticed() {
    let code = sprint_code("Mina");
    for place in 0..code.len() {
        let other = if &code[place..=place] == "x" { "y" } else { "x" };
        for middle in [other, ""] {
            assert_eq!(short::find(&format!("{}{middle}{}", &code[..place], &code[place + 1..])).count(), 0);
        }
    }
}

#[test]
fn a_game_from_a_position_or_a_rule_file_has_none() {
    let with_queue = setup("modern", "TI", &[]);
    for setup in [with_queue, Setup::new(rules(r#"{"extends":"modern"}"#), Mode::Marathon, 0)] {
        assert!(ShortCode::of(&Run::new(setup).replay()).is_none());
    }
}

#[test]
fn a_block_glides_to_its_place_and_falls_again_for_whoever_takes_over() {
    let mut playback = Playback::new(Replay::from_code(&sprint_code("")).unwrap());
    let mut height_at = |time| {
        playback.seek_silently(Mark::at(time));
        playback.game().falling().unwrap().block.y
    };
    assert!(height_at(100) > height_at(1000) && height_at(1000) > height_at(1900));

    playback.seek_silently(Mark::at(500));
    let mut run = Run::resume(playback.so_far());
    run.input(Input::Assist);
    run.advance(60_000);
    assert!(blocks(run.game()) > 1);
}

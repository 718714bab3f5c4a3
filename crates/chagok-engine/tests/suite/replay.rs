use chagok_engine::replay::{Mark, Playback, Replay, Run};
use chagok_testing::generators::*;
use chagok_testing::support::*;

fn without_events(game: &Game) -> Game {
    let mut game = game.clone();
    game.take_events();
    game
}

fn played_back(code: &str) -> Game {
    let mut playback = Playback::new(Replay::from_code(code).unwrap());
    playback.seek(Mark::END, &mut |_, _| {});
    assert!(playback.is_at_end());
    playback.game().clone()
}

#[test]
fn seeking_back_and_forth_finds_each_block_as_it_entered() {
    for seed in 0..40 {
        let mut playback = Playback::new(sample_run(seed).replay());
        let mut marks = Vec::new();
        playback.seek(Mark::END, &mut |event, mark| marks.extend(matches!(event, Event::Entered(_)).then_some(mark)));
        let mut game_at = |mark: &Mark| {
            playback.seek(*mark, &mut |_, _| {});
            assert_eq!(Run::resume(playback.so_far()).game(), playback.game());
            playback.game().clone()
        };
        let forward: Vec<_> = marks.iter().map(&mut game_at).collect();
        assert!(marks.iter().rev().map(&mut game_at).eq(forward.into_iter().rev()));
    }
}

#[test]
fn a_sprint_at_human_pace_fits_a_link() {
    let mut random = Random::new(3, 3);
    let mut run = Run::new(Setup { gravity: false, ..Setup::new(rules("modern"), Mode::Sprint, u64::MAX) });
    while let Some(plan) = chagok_bot::plan::plan(run.game()) {
        for group in plan.actions.chunk_by(|&a, &b| a == Down && b == Down) {
            let held_ms = if group[0] == Down {
                (group.len() as u32 - 1) * (run.game().fall_ms() / 20)
            } else {
                40 + random.below(60) as u32
            };
            run.advance(run.game().now() + 60 + random.below(200) as u32);
            run.input(Input::Press(group[0]));
            run.advance(run.game().now() + held_ms);
            run.input(Input::Release(group[0]));
        }
    }
    let (presses, length) =
        (run.game().presses(), format!("https://example.org/chagok/index.html#replay={}", run.code()).len());
    assert!(run.game().won() && presses >= 350 && length <= 2000, "{presses} presses in {length} characters");
}

#[test]
fn a_code_survives_what_chat_apps_add() {
    let code = sample_run(2).code();
    let (head, tail) = code.split_at(50);
    for text in [
        format!(" {code}.\r\n"),
        format!("<{code}>"),
        format!("Chagok, Classic: my best\n{code} Can you beat it? Thank"),
        format!("[My game](https://example.org/#replay={code}) was quick"),
        format!("_{code}_"),
        format!("“{head}\n> {tail}”!"),
        format!("{head}\u{200b}{tail})"),
        format!("Watch: https://example.org/chagok/index.html?lang=ko#replay={head}%0A{tail}&from=chat"),
    ] {
        assert_eq!(Replay::from_code(&text).unwrap().code(), code, "{text}");
    }
}

#[test]
fn a_cut_or_altered_code_never_plays_as_another_game() {
    let code = sample_run(2).code();
    for place in 0..code.len() {
        let (head, tail) = code.split_at(place);
        for text in [head.into(), format!("{head}{}", &tail[1..]), format!("{head}Q{}", &tail[1..])] {
            match Replay::from_code(&text) {
                Ok(replay) => assert_eq!(replay.code(), code),
                Err(error) => assert_eq!(error.wording().key, "error.replay.damaged"),
            }
        }
    }
}

#[test]
fn years_of_play_and_newer_versions_are_refused_by_name() {
    let mut stream = Run::new(setup("modern", "", &[])).stream();
    assert_eq!(Replay::from_stream(stream.clone(), u32::MAX).unwrap_err().wording().key, "error.replay.too-long");
    Rc::make_mut(&mut stream)[0] = 6;
    assert_eq!(Replay::from_stream(stream, 0).unwrap_err().wording().key, "error.newer");
}

#[test]
fn rules_that_play_themselves_end_in_bounded_time() {
    let endless = r#####"{"board":{"columns":4,"rows":4},"blocks":{"I":{"shape":["####"],"colors":["red","red"]}},
        "lock":{"when":"landed"},"levels":{"fallMs":[0]}}"#####;
    let stream = Run::new(setup(endless, "", &[])).stream();
    let run = Run::resume(Replay::from_stream(stream, 86_400_000).unwrap());
    assert_eq!((run.game().ending(), blocks(run.game())), (Some(Ending::Limit), 10_000));
}

mod long {
    use super::*;

    #[test]
    fn random_games_replay_and_resume_to_the_same_state() {
        check(1, (0..=BUILT_IN.len(), script(80)), |(number, script)| {
            let run = script.run(rules_number(number), &|_| {});
            assert_eq!(played_back(&run.code()), without_events(run.game()));
            let resumed = Run::resume(run.replay());
            assert_eq!((resumed.game(), resumed.code()), (&without_events(run.game()), run.code()));
        });
    }
}

//! Automated players for tests (the solver, and the bot pressing keys), and a trace for comparing replays.

use crate::support::*;
use chagok_bot::solver::{SolveResult, Solver};
use chagok_engine::replay::{Mark, Playback, Replay, Run};

/// Runs the solver to its end.
pub fn solve_fully(game: &Game) -> SolveResult {
    let mut solver = Solver::new(game);
    std::iter::repeat_with(|| solver.work(10_000)).flatten().next().unwrap()
}

/// Plays a whole game with the bot's placements entered as key presses, spending `block_ms` on each block.
pub fn by_hand(setup: Setup, block_ms: u32) -> Run {
    let mut run = Run::new(setup);
    while run.game().ending().is_none() {
        run.advance(run.game().now() + block_ms);
        for action in chagok_bot::plan::plan(run.game()).map(|plan| plan.actions).unwrap_or_default() {
            run.input(Input::Press(action));
            run.input(Input::Release(action));
        }
    }
    run
}

/// Returns a trace of a replay: the time, board and cells of each lock, and each side's final state.
pub fn story(replay: &Replay) -> Vec<String> {
    let mut told = Vec::new();
    for side in Side::BOTH.into_iter().take(if replay.setup().mode == Mode::Versus { 2 } else { 1 }) {
        let mut playback = Playback::new(replay.of_sides(&[side]));
        let start = told.len();
        // Seek in steps, as a viewer does, which also exercises the gliding block of a short code.
        for mark in (0..40).map(|step| Mark::at(step * 137)).chain([Mark::END]) {
            playback.seek(mark, &mut |event, _| match event {
                Event::Locked(lock) => told.push(format!(
                    "{} {:?} {:?}",
                    lock.time,
                    lock.before,
                    cells_of(&replay.setup().rules, lock.block)
                )),
                Event::Undone if told.len() > start => drop(told.pop()),
                _ => {}
            });
        }
        let game = playback.game();
        told.push(format!(
            "{:?}",
            (game.board(), game.state().tally, game.now(), game.ending(), game.is_assisted() && side == Side::First)
        ));
    }
    told
}

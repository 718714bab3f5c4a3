//! Short announcements for screen readers. Columns and rows count from 1, from the left and from the floor.

use crate::app::screen::show::clear_name;
use crate::app::texts::Texts;
use crate::bot::evaluation::{Features, Outcome};
use crate::engine::block::{Block, Kind, ORIENTATIONS};
use crate::engine::game::Game;
use crate::engine::input::{Action, Ending, Event, Verdict};
use crate::engine::mode::Mode;

/// Empty when there is nothing to say.
pub fn of_events(events: &[Event], game: &Game, texts: &Texts) -> String {
    let mut parts = Vec::new();
    // With gravity on, speech could not keep up with the block.
    let follows_the_block = !game.setup.gravity;
    for event in events {
        match event {
            Event::Locked(lock) if lock.clear.rows > 0 => {
                parts.push(texts.count("say.cleared", lock.clear.rows));
                parts.extend(clear_name(lock.clear, game.rules(), texts).lines().map(|line| format!("{line}.")));
            }
            Event::Locked(_) if follows_the_block => parts.push(texts.get("say.placed").into()),
            Event::Moved(Action::Drop) if follows_the_block && !game.rules().lock.on_drop => {
                parts.push(texts.get("say.dropped").into())
            }
            Event::LevelUp => parts.push(texts.count("say.level", game.progress().tally.level)),
            Event::AttackReceived => parts.push(texts.count("say.incoming", game.incoming_rows())),
            &Event::RoundEnded(winner) => parts.push(texts.get(round_words(winner)).into()),
            Event::Undone => parts.push(texts.get("say.undone").into()),
            Event::Over(_) if game.setup.mode == Mode::Versus => parts.push(texts.get(match_words(game)).into()),
            Event::Over(_) => {
                parts.push(texts.fill(if game.won() { "say.won" } else { "say.over" }, &[&game.progress().tally.score]))
            }
            _ => {}
        }
    }
    if follows_the_block && let Some(falling) = game.falling() {
        parts.push(of_landing(game.physics().landing(falling.block), game, texts));
    }
    parts.join(" ")
}

/// How a match has ended for the first seat.
pub fn match_words(game: &Game) -> &'static str {
    match game.ending() {
        Some(Ending::GaveUp) => "versus.gave-up",
        _ if game.won() => "versus.won",
        _ => "versus.lost",
    }
}

pub fn of_stack(game: &Game, texts: &Texts) -> String {
    let grid = game.board().grid();
    let (mut heights, mut holes) = (Vec::new(), Vec::new());
    for x in 0..grid.columns {
        heights.push(grid.column_height(x).to_string());
        let covered = (0..grid.column_height(x)).filter(|&y| !grid.is_filled(x, y));
        holes.extend(covered.map(|y| texts.fill("say.hole", &[&(x + 1), &(y + 1)])));
    }
    let holes = if holes.is_empty() { texts.get("say.none").into() } else { holes.join("; ") };
    texts.fill("say.stack", &[&heights.join(", "), &holes])
}

pub fn of_queue(game: &Game, texts: &Texts) -> String {
    let names = |kinds: &[Kind]| match kinds {
        [] => texts.get("say.none").into(),
        _ => kinds.iter().map(|&kind| String::from(game.rules().block(kind).name)).collect::<Vec<_>>().join(", "),
    };
    let (next, hold): (String, String) = (names(&game.previews()), names(game.progress().hold.as_slice()));
    let tally = game.progress().tally;
    texts.fill(
        if game.rules().hold { "say.queue-and-hold" } else { "say.queue" },
        &[&next, &hold, &tally.score, &tally.lines],
    )
}

pub fn of_landing(block: Block, game: &Game, texts: &Texts) -> String {
    let (rules, grid) = (game.rules(), game.board().grid());
    let footprint = rules.footprint(block);
    let (first, last) = (footprint.left + 1, footprint.left + footprint.shape.width);
    let columns = texts.fill(if first == last { "say.column" } else { "say.columns" }, &[&first, &last]);
    let facing = texts.of("say", &ORIENTATIONS[usize::from(block.orientation)]);
    let text = texts.fill("say.block", &[&rules.block(block.kind).name, &facing, &columns, &(footprint.bottom + 1)]);
    match Features::of(&Outcome::new(grid, footprint).grid).holes - Features::of(grid).holes {
        ..=0 => text,
        holes => format!("{text} {}", texts.count("say.covers", holes as u32)),
    }
}

pub fn round_words(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Won => "versus.round-won",
        Verdict::Lost => "versus.round-lost",
        Verdict::Drawn => "versus.draw",
    }
}

//! Builds short announcements for screen readers. Columns count from 1 at the left, and rows from 1 at the floor.

use crate::texts::Texts;
use chagok_bot::evaluation::{Afterstate, Features};
use chagok_engine::block::{Block, Kind, ORIENTATIONS};
use chagok_engine::game::Game;
use chagok_engine::input::{Action, Ending, Event, Verdict};
use chagok_engine::mode::Mode;
use chagok_engine::player::Friend;
use chagok_engine::rules::Rules;
use chagok_engine::rules::ScorePolicy;
use chagok_engine::scoring::{Clear, Spin};

/// Describes the events and, without gravity, where the block would land. Empty if there is nothing to say.
pub fn of_events(events: &[Event], game: &Game, texts: &Texts) -> String {
    let mut parts = Vec::new();
    // With gravity on, speech could not keep up with the block.
    let follows_the_block = !game.setup.gravity;
    for event in events {
        match event {
            Event::Locked(lock) if lock.clear.rows > 0 => {
                parts.push(texts.count("say.cleared", lock.clear.rows));
                parts.extend(clear_names(lock.clear, game.rules(), texts).iter().map(|name| format!("{name}.")));
            }
            Event::Locked(_) if follows_the_block => parts.push(texts.get("say.placed").into()),
            Event::Moved(Action::Drop) if follows_the_block && !game.rules().lock.on_drop => {
                parts.push(texts.get("say.dropped").into())
            }
            Event::LevelUp => parts.push(texts.count("say.level", game.state().tally.level)),
            Event::AttackReceived => parts.push(texts.count("say.incoming", game.incoming_rows())),
            // Either of two players may be listening, so `players::news` names the winner.
            Event::RoundEnded(_) | Event::Over(_) if game.setup.friend == Some(Friend::Here) => {}
            &Event::RoundEnded(verdict) => parts.push(round_words(verdict, texts).into()),
            Event::Undone => parts.push(texts.get("say.undone").into()),
            Event::Over(_) if game.setup.mode == Mode::Versus => parts.push(match_words(game, texts).into()),
            Event::Over(Ending::TimeUp) => parts.push(texts.fill("say.time-up", &[&game.state().tally.score])),
            Event::Over(_) => {
                parts.push(texts.fill(if game.won() { "say.won" } else { "say.over" }, &[&game.state().tally.score]))
            }
            _ => {}
        }
    }
    if follows_the_block && let Some(falling) = game.falling() {
        parts.push(of_landing(game.physics().landing(falling.block), game, texts));
    }
    parts.join(" ")
}

pub fn match_words<'a>(game: &Game, texts: &'a Texts) -> &'a str {
    match game.ending() {
        Some(Ending::GaveUp) => texts.get("versus.gave-up"),
        Some(Ending::Limit) => texts.get("versus.called-off"),
        _ if game.won() => texts.get("versus.won"),
        _ => texts.get("versus.lost"),
    }
}

pub fn of_stack(game: &Game, texts: &Texts) -> String {
    let grid = game.board().grid();
    let mut heights = Vec::new();
    let mut holes = Vec::new();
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
    let next: String = names(&game.previews());
    let hold = names(game.state().hold.as_slice());
    let tally = game.state().tally;
    texts.fill(
        if game.rules().hold { "say.queue-and-hold" } else { "say.queue" },
        &[&next, &hold, &tally.score, &tally.lines],
    )
}

pub fn of_landing(block: Block, game: &Game, texts: &Texts) -> String {
    let rules = game.rules();
    let grid = game.board().grid();
    let footprint = rules.footprint(block);
    let first = footprint.left + 1;
    let last = footprint.left + footprint.shape.width;
    let columns = texts.fill(if first == last { "say.column" } else { "say.columns" }, &[&first, &last]);
    let facing = texts.of("say", &ORIENTATIONS[usize::from(block.orientation)]);
    let text = texts.fill("say.block", &[&rules.block(block.kind).name, &facing, &columns, &(footprint.bottom + 1)]);
    match Features::of(&Afterstate::new(grid, footprint).grid).holes - Features::of(grid).holes {
        ..=0 => text,
        holes => format!("{text} {}", texts.count("say.covers", holes as u32)),
    }
}

pub fn round_words(verdict: Verdict, texts: &Texts) -> &str {
    match verdict {
        Verdict::Won => texts.get("versus.round-won"),
        Verdict::Lost => texts.get("versus.round-lost"),
        Verdict::Drawn => texts.get("versus.draw"),
    }
}

/// Names each special feature of a line clear, such as a spin or a combo. Empty for an ordinary clear.
fn clear_names(clear: Clear, rules: &Rules, texts: &Texts) -> Vec<String> {
    let mut names = Vec::new();
    if rules.scoring.policy != ScorePolicy::Table && clear.rows < 4 && !clear.all_clear {
        return names;
    }
    names.extend(Some(clear_title(clear, texts)).filter(|title| !title.is_empty()));
    if clear.back_to_back {
        names.push(texts.get("clear.back-to-back").into());
    }
    if clear.combo > 0 {
        names.push(texts.count("clear.combo", clear.combo));
    }
    if clear.all_clear {
        names.push(texts.get("clear.all").into());
    }
    names
}

/// Names a clear by its rows and its spin. A plain single has no name.
pub fn clear_title(clear: Clear, texts: &Texts) -> String {
    let rows = if clear.rows > 0 { texts.count("clear.rows", clear.rows) } else { String::new() };
    match clear.spin {
        Spin::None if clear.rows < 2 => String::new(),
        Spin::None => rows,
        Spin::Mini => texts.fill("clear.mini", &[&rows]).trim().into(),
        Spin::Full => texts.fill("clear.spin", &[&rows]).trim().into(),
    }
}

//! Scripts get these from the element. www/embed.d.ts describes the same shapes.

use chagok_base::named::Named;
use chagok_engine::block::{Block, Kind, ORIENTATIONS, Point};
use chagok_engine::board::Row;
use chagok_engine::game::Game;
use chagok_engine::input::Action;
use chagok_engine::rules::Rules;
use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Phase {
    Ready,
    Playing,
    Paused,
    Over,
}

impl Phase {
    pub fn of(game: &Game, is_running: bool) -> Self {
        match game.ending() {
            Some(_) => Self::Over,
            None if is_running => Self::Playing,
            None => Self::Paused,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct State {
    phase: Phase,
    won: bool,
    rules: String,
    mode: &'static str,
    board: Vec<String>,
    block: Option<BlockState>,
    next: Vec<char>,
    hold: Option<char>,
    score: i64,
    lines: u32,
    level: u32,
    fall_ms: u32,
    blocks: u32,
    time_ms: u32,
    attack: u32,
    incoming: u32,
    rival: Option<RivalState>,
    rounds: Option<[u32; 2]>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
struct BlockState {
    name: char,
    orientation: &'static str,
    cells: Vec<Point>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
struct RivalState {
    board: Vec<String>,
    blocks: u32,
    lines: u32,
    attack: u32,
    incoming: u32,
}

impl State {
    pub fn of(game: &Game, rival: Option<&Game>, phase: Phase) -> Self {
        let rules = game.rules();
        let tally = game.progress().tally;
        let name = |kind: Kind| rules.block(kind).name;
        Self {
            phase,
            won: game.won(),
            rules: rules.name.clone(),
            mode: game.setup.mode.name(),
            board: written_rows(game.board().rows(), rules),
            block: game.falling().map(|falling| BlockState::of(falling.block, rules)),
            next: game.previews().into_iter().map(name).collect(),
            hold: game.progress().hold.map(name),
            score: tally.score,
            lines: tally.lines,
            level: tally.level,
            fall_ms: game.fall_ms(),
            blocks: tally.blocks,
            time_ms: game.now(),
            attack: tally.attack,
            incoming: game.incoming_rows(),
            rival: rival.map(RivalState::of),
            rounds: rival.map(|_| [game.rounds().won, game.rounds().lost]),
        }
    }

    /// A game that has not begun gives none of its blocks away.
    pub fn before_start(game: &Game, rival: Option<&Game>) -> Self {
        let board = written_rows(game.setup.board().rows(), game.rules());
        Self { won: false, board, block: None, next: Vec::new(), ..Self::of(game, rival, Phase::Ready) }
    }
}

impl BlockState {
    fn of(block: Block, rules: &Rules) -> Self {
        Self {
            name: rules.block(block.kind).name,
            orientation: ORIENTATIONS[usize::from(block.orientation)],
            cells: rules.footprint(block).cells().collect(),
        }
    }
}

impl RivalState {
    fn of(game: &Game) -> Self {
        let tally = game.progress().tally;
        Self {
            board: written_rows(game.board().rows(), game.rules()),
            blocks: tally.blocks,
            lines: tally.lines,
            attack: tally.attack,
            incoming: game.incoming_rows(),
        }
    }
}

/// `standings()` resolves to a list of these.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Standing {
    pub name: String,
    pub score: i64,
    pub lines: u32,
    pub time_ms: u32,
    pub code: String,
}

/// `solve()` resolves to this.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Solution {
    pub status: SolutionStatus,
    pub actions: Vec<&'static str>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum SolutionStatus {
    Solved,
    Unsolvable,
    GaveUp,
}

/// `survey()` resolves to this.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct SurveyReport {
    pub queues: u32,
    pub tried: u32,
    pub solved: u32,
    /// The search gave up on these.
    pub unknown: u32,
}

pub fn action_names(actions: &[Action]) -> Vec<&'static str> {
    actions.iter().map(|action| action.name()).collect()
}

/// Writes rows as the `board` attribute takes them, with the top one first.
pub fn written_rows(rows: &[Row], rules: &Rules) -> Vec<String> {
    let written = |row: &Row| row[..rules.columns as usize].iter().map(|&cell| rules.cell_name(cell)).collect();
    rows.iter().rev().map(written).collect()
}

//! The data that scripts get from the element. `www/embed.d.ts` declares the same shapes.

use chagok_base::named::Named;
use chagok_engine::block::Kind;
use chagok_engine::game::Game;
use chagok_engine::side::Side;
use chagok_page::state::{BlockInPlay, LockState, written_rows};
use chagok_play::phase::Phase;
use chagok_play::play::Play;
use chagok_play::watch::Watch;
use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
enum PublicPhase {
    Ready,
    Playing,
    Paused,
    Over,
}

impl PublicPhase {
    fn of(game: &Game, is_running: bool) -> Self {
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
    phase: PublicPhase,
    won: bool,
    rules: String,
    mode: &'static str,
    board: Vec<String>,
    block: Option<BlockInPlay>,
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
    last_lock: Option<LockState>,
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
    fn of(game: &Game, rival: Option<&Game>, phase: PublicPhase) -> Self {
        let rules = game.rules();
        let tally = game.state().tally;
        let name = |kind: Kind| rules.block(kind).name;
        Self {
            phase,
            won: game.won(),
            rules: rules.name.clone(),
            mode: game.setup.mode.name(),
            board: written_rows(game.board().rows(), rules),
            block: game.falling().map(|falling| BlockInPlay::of(falling.block, rules)),
            next: game.previews().into_iter().map(name).collect(),
            hold: game.state().hold.map(name),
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
            last_lock: game.last_lock().map(LockState::of),
        }
    }

    pub fn of_play(play: &Play) -> Self {
        let (game, rival) = (play.game(), play.run().game_of(Side::Second));
        let is_moving = matches!(play.phase(), Phase::Running(_));
        let awaits_friend = play.is_by_link() && game.now() == 0 && !is_moving && !play.is_over();
        if !play.has_begun() || awaits_friend {
            return Self::before_start(game, rival);
        }
        Self::of(game, rival, if play.is_demo() { PublicPhase::Ready } else { PublicPhase::of(game, is_moving) })
    }

    pub fn of_watch(watch: &Watch) -> Self {
        Self::of(watch.game(), watch.rival(), PublicPhase::of(watch.game(), watch.is_running()))
    }

    /// Returns the state of a game that has not begun, without revealing its blocks.
    pub fn before_start(game: &Game, rival: Option<&Game>) -> Self {
        let board = written_rows(game.setup.board().rows(), game.rules());
        let dealt = Self::of(game, rival, PublicPhase::Ready);
        Self { won: false, board, block: None, next: Vec::new(), last_lock: None, ..dealt }
    }
}

impl RivalState {
    fn of(game: &Game) -> Self {
        let tally = game.state().tally;
        Self {
            board: written_rows(game.board().rows(), game.rules()),
            blocks: tally.blocks,
            lines: tally.lines,
            attack: tally.attack,
            incoming: game.incoming_rows(),
        }
    }
}

/// The result of `solve()`.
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

/// The result of `survey()`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct SurveyReport {
    pub queues: u32,
    pub tried: u32,
    pub solved: u32,
    /// Queues on which the solver gave up.
    pub unknown: u32,
}

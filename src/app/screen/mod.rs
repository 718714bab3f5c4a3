//! What is on the board.

pub mod play;
pub mod rival;
pub mod show;
pub mod watch;

use super::clock::Instant;
use super::state::Phase;
use super::world::World;
use crate::engine::game::Game;
use play::{Play, Why};
use watch::Watch;

pub enum Screen {
    /// The game that Play would begin is the lobby's.
    Start,
    Playing(Box<Play>),
    /// A game that was on the board waits behind the replay.
    Watching {
        watch: Box<Watch>,
        behind: Option<Box<Play>>,
    },
}

impl Screen {
    pub fn game_of(&self, side: crate::engine::side::Side) -> Option<&Game> {
        match self {
            Self::Start => None,
            Self::Playing(play) => play.run.game_of(side),
            Self::Watching { watch, .. } => watch.game_of(side),
        }
    }

    pub fn play(&self) -> Option<&Play> {
        if let Self::Playing(play) = self { Some(play) } else { None }
    }

    pub fn play_mut(&mut self) -> Option<&mut Play> {
        if let Self::Playing(play) = self { Some(play) } else { None }
    }

    pub fn watch(&self) -> Option<&Watch> {
        if let Self::Watching { watch, .. } = self { Some(watch) } else { None }
    }

    /// The player's unfinished game, on the board or behind a replay.
    pub fn in_progress(&self) -> Option<&Play> {
        match self {
            Self::Playing(play) | Self::Watching { behind: Some(play), .. } if play.can_go_on() => Some(play),
            _ => None,
        }
    }

    /// Leaves the start screen in its place.
    pub fn take_play(&mut self) -> Option<Box<Play>> {
        match std::mem::replace(self, Self::Start) {
            Self::Start => None,
            Self::Playing(play) => Some(play),
            Self::Watching { behind, .. } => behind,
        }
    }

    pub fn phase(&self) -> Phase {
        match self {
            Self::Start => Phase::Ready,
            Self::Playing(play) => play.public_phase(),
            Self::Watching { watch, .. } => Phase::of(watch.game(), watch.is_running()),
        }
    }

    pub fn is_running(&self) -> bool {
        self.play().is_some_and(Play::is_running) || self.watch().is_some_and(Watch::is_running)
    }

    /// The player is moving blocks.
    pub fn is_playing(&self) -> bool {
        self.play().is_some_and(Play::is_playing)
    }

    pub fn takes_game_keys(&self) -> bool {
        self.play().is_some_and(|play| play.is_players() && play.is_running())
    }

    pub fn is_demo(&self) -> bool {
        self.play().is_some_and(Play::is_demo)
    }

    /// A ranked game cannot be studied in pause.
    pub fn hides_stack(&self) -> bool {
        self.play()
            .is_some_and(|play| play.is_players() && play.game().is_ranked() && !play.is_running() && !play.is_over())
    }

    /// How many blocks may be seen, from the one in play on. Before a game, only those that the page itself chose.
    pub fn blocks_on_show(&self, preview: &Game) -> usize {
        match self {
            Self::Start => preview.setup.queue.len(),
            _ if self.hides_stack() => 0,
            _ => usize::MAX,
        }
    }

    pub fn replay_code(&self) -> Option<String> {
        match self {
            Self::Playing(play) if play.has_begun() => Some(play.run.code()),
            Self::Watching { watch, .. } => Some(watch.replay().code()),
            _ => None,
        }
    }

    pub fn deadline(&self, now: Instant) -> Option<Instant> {
        self.play().and_then(|play| play.deadline(now)).or(self.watch().and_then(Watch::deadline))
    }

    pub fn leave_out(&mut self, ms: Instant) {
        match self {
            Self::Start => {}
            Self::Playing(play) => play.leave_out(ms),
            Self::Watching { watch, .. } => watch.leave_out(ms),
        }
    }

    pub fn pause(&mut self, why: Why, world: &mut World) {
        match self {
            Self::Start => {}
            Self::Playing(play) => play.pause(why, world),
            Self::Watching { watch, .. } => watch.pause(),
        }
    }
}

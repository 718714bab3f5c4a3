//! What the board shows: the start screen, a game or a replay.

use crate::live_game::LiveGame;
use chagok_base::clock::{Instant, Millis};
use chagok_engine::game::Game;
use chagok_engine::replay::Replay;
use chagok_engine::replay::short::ShortCode;
use chagok_engine::side::Side;
use chagok_play::play::Play;
use chagok_play::watch::Watch;

#[derive(Default)]
pub enum Screen {
    /// The start screen, which shows the lobby's preview.
    #[default]
    Start,
    Playing(Box<LiveGame>),
    /// A replay. Any game that was on the board waits in `behind`.
    Watching {
        watch: Box<Watch>,
        opened_by: OpenedBy,
        behind: Option<Box<LiveGame>>,
    },
}

/// How a replay was opened.
#[derive(Clone, Copy, PartialEq)]
pub enum OpenedBy {
    /// The `replay` attribute. The stand-alone page also opens replay links through it.
    Attribute,
    /// The player, from a file, a code or the review.
    Player,
    /// The player, from among their own games.
    Owner,
    /// A result link, or a row of a contest's standings.
    Link,
}

impl Screen {
    pub fn is_start(&self) -> bool {
        matches!(self, Self::Start)
    }

    pub fn play(&self) -> Option<&Play> {
        self.on_board().map(|live| &live.play)
    }

    pub fn on_board(&self) -> Option<&LiveGame> {
        if let Self::Playing(live) = self { Some(live) } else { None }
    }

    pub fn replay_opened_by(&self) -> Option<OpenedBy> {
        if let Self::Watching { opened_by, .. } = self { Some(*opened_by) } else { None }
    }

    pub fn watch(&self) -> Option<&Watch> {
        if let Self::Watching { watch, .. } = self { Some(watch) } else { None }
    }

    /// Returns the player's unfinished game, on the board or behind a replay.
    pub fn in_progress(&self) -> Option<&LiveGame> {
        match self {
            Self::Playing(live) | Self::Watching { behind: Some(live), .. } if live.play.can_go_on() => Some(live),
            _ => None,
        }
    }

    /// Returns the game being played or watched, or `None` on the start screen.
    pub fn game(&self) -> Option<&Game> {
        self.play().map(Play::game).or_else(|| self.watch().map(Watch::game))
    }

    /// Returns the other side of a match.
    pub fn rival(&self) -> Option<&Game> {
        match self {
            Self::Start => None,
            Self::Playing(live) => live.play.run().game_of(Side::Second),
            Self::Watching { watch, .. } => watch.rival(),
        }
    }

    pub fn own_game_id(&self) -> Option<&str> {
        self.on_board().or(self.in_progress()).map(|live| live.slot.game_id.as_str())
    }

    pub fn replay(&self) -> Option<Replay> {
        self.play().map(|play| play.run().replay()).or_else(|| self.watch().map(|watch| watch.replay().clone()))
    }

    pub fn replay_code(&self) -> Option<String> {
        match self {
            Self::Playing(live) if live.play.has_begun() => Some(live.play.run().code()),
            Self::Watching { watch, .. } => Some(watch.replay().code()),
            _ => None,
        }
    }

    /// Returns a short code for sharing, or else the full replay code. A watched replay keeps its author's name.
    pub fn share_code(&self, own_name: &str) -> Option<String> {
        let replay = self.replay().filter(|_| self.play().is_none_or(Play::has_begun))?;
        let name = if self.play().is_some() {
            replay.player_name().unwrap_or(own_name)
        } else {
            replay.author().unwrap_or_default()
        };
        Some(
            ShortCode::of(&replay)
                .and_then(|short| short.with_author(name))
                .unwrap_or_else(|| replay.code_with_author(name)),
        )
    }

    pub fn is_running(&self) -> bool {
        self.play().is_some_and(Play::is_running) || self.watch().is_some_and(Watch::is_running)
    }

    /// Whether a game or a replay is running, not counting a demo.
    pub fn is_running_for_player(&self) -> bool {
        self.is_running() && !self.is_demo()
    }

    /// Whether the player is moving blocks.
    pub fn is_playing(&self) -> bool {
        self.play().is_some_and(Play::is_playing)
    }

    /// Whether keys go to the game. True during the countdown too, so that keys can be held in advance.
    pub fn takes_game_keys(&self) -> bool {
        self.play().is_some_and(|play| play.is_person_driving() && play.is_running())
    }

    pub fn has_two_players(&self) -> bool {
        self.play().is_some_and(Play::has_two_players)
    }

    pub fn is_demo(&self) -> bool {
        self.play().is_some_and(Play::is_demo)
    }

    /// Whether the element is only waiting for someone to press Play.
    pub fn is_idle(&self) -> bool {
        self.is_start() || self.is_demo()
    }

    /// Whether a saved game could be restored without ending another game.
    pub fn has_room_for_saved_game(&self) -> bool {
        self.in_progress().is_none() && self.play().is_none_or(Play::is_demo)
    }

    /// Whether the game in progress is long enough that ending it needs confirmation.
    pub fn has_long_game(&self) -> bool {
        self.in_progress().is_some_and(|LiveGame { play, .. }| {
            !play.is_over() && play.game().setup.objective.is_none() && play.is_long()
        })
    }

    /// Whether the game has ended with a result panel.
    /// Puzzles and top-outs in practice have none, so that the board stays in view for undo.
    pub fn has_result(&self) -> bool {
        self.play().is_some_and(|play| play.is_over() && !play.can_go_on() && play.game().setup.objective.is_none())
    }

    /// Whether the stack is hidden, so that a ranked game cannot be studied while paused.
    pub fn hides_stack(&self) -> bool {
        self.play().is_some_and(|play| {
            play.is_person_driving() && play.game().is_ranked() && !play.is_running() && !play.is_over()
        })
    }

    pub fn deadline(&self) -> Option<Instant> {
        match self {
            Self::Start => None,
            Self::Playing(live) => live.play.deadline(),
            Self::Watching { watch, .. } => watch.deadline(),
        }
    }

    /// Excludes `ms` of page time from the game's clock.
    pub fn discount_stall(&mut self, ms: Millis) {
        match self {
            Self::Start => {}
            Self::Playing(live) => live.play.discount_stall(ms),
            Self::Watching { watch, .. } => watch.discount_stall(ms),
        }
    }

    /// Removes and returns the game on the board or behind a replay, and resets to the start screen.
    pub fn take_game(&mut self) -> Option<Box<LiveGame>> {
        match std::mem::take(self) {
            Self::Start => None,
            Self::Playing(live) => Some(live),
            Self::Watching { behind, .. } => behind,
        }
    }
}

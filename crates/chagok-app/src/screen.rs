//! What is on the board: the start screen, a game or a replay.

use crate::live_game::LiveGame;
use chagok_base::clock::Instant;
use chagok_engine::game::Game;
use chagok_engine::replay::Replay;
use chagok_engine::replay::short::ShortCode;
use chagok_engine::side::Side;
use chagok_play::play::Play;
use chagok_play::watch::Watch;

#[derive(Default)]
pub enum Screen {
    /// The game on show is the lobby's preview.
    #[default]
    Start,
    Playing(Box<LiveGame>),
    /// A game that was on the board waits behind the replay.
    Watching {
        watch: Box<Watch>,
        opened_by: OpenedBy,
        behind: Option<Box<LiveGame>>,
    },
}

#[derive(Clone, Copy, PartialEq)]
pub enum OpenedBy {
    /// The `replay` attribute, which on the stand-alone page is also how a link arrives.
    Attribute,
    Player,
    /// A link in a comment, or a name in the standings.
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

    /// Returns the game that the screen follows. The start screen has none of its own.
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

    /// Someone else's replay keeps the name that it came with.
    pub fn share_code(&self, own_name: &str) -> Option<String> {
        let replay = self.replay().filter(|_| self.play().is_none_or(Play::has_begun))?;
        let name = if self.play().is_some() {
            replay.player_name().unwrap_or(own_name)
        } else {
            replay.author().unwrap_or_default()
        };
        Some(ShortCode::of(&replay).and_then(|short| short.signed(name)).unwrap_or_else(|| replay.code()))
    }

    pub fn is_running(&self) -> bool {
        self.play().is_some_and(Play::is_running) || self.watch().is_some_and(Watch::is_running)
    }

    /// Whether it runs because someone has asked for that, as a demo does not.
    pub fn is_running_for_player(&self) -> bool {
        self.is_running() && !self.is_demo()
    }

    /// Whether the player is moving blocks.
    pub fn is_playing(&self) -> bool {
        self.play().is_some_and(Play::is_playing)
    }

    /// In a countdown the keys can already be held.
    pub fn takes_game_keys(&self) -> bool {
        self.play().is_some_and(|play| play.is_players() && play.is_running())
    }

    pub fn has_two_players(&self) -> bool {
        self.play().is_some_and(Play::has_two_players)
    }

    pub fn is_demo(&self) -> bool {
        self.play().is_some_and(Play::is_demo)
    }

    /// Whether it only waits for someone to press Play.
    pub fn is_idle(&self) -> bool {
        self.is_start() || self.is_demo()
    }

    /// Whether a saved game could come back without ending anything.
    pub fn has_room_for_saved_game(&self) -> bool {
        self.in_progress().is_none() && self.play().is_none_or(Play::is_demo)
    }

    pub fn has_long_game(&self) -> bool {
        self.in_progress().is_some_and(|LiveGame { play, .. }| {
            !play.is_over() && play.game().setup.objective.is_none() && play.is_long()
        })
    }

    /// A puzzle and a top-out in practice have no result, and keep the board in view with undo at hand.
    pub fn has_result(&self) -> bool {
        self.play().is_some_and(|play| play.is_over() && !play.can_go_on() && play.game().setup.objective.is_none())
    }

    /// A ranked game cannot be studied in pause.
    pub fn hides_stack(&self) -> bool {
        self.play()
            .is_some_and(|play| play.is_players() && play.game().is_ranked() && !play.is_running() && !play.is_over())
    }

    pub fn deadline(&self) -> Option<Instant> {
        match self {
            Self::Start => None,
            Self::Playing(live) => live.play.deadline(),
            Self::Watching { watch, .. } => watch.deadline(),
        }
    }

    pub fn leave_out(&mut self, ms: Instant) {
        match self {
            Self::Start => {}
            Self::Playing(live) => live.play.leave_out(ms),
            Self::Watching { watch, .. } => watch.leave_out(ms),
        }
    }

    /// Takes the game, on the board or behind a replay, and leaves the start screen.
    pub fn take_game(&mut self) -> Option<Box<LiveGame>> {
        match std::mem::take(self) {
            Self::Start => None,
            Self::Playing(live) => Some(live),
            Self::Watching { behind, .. } => behind,
        }
    }
}

//! Everything between the game and the page: screens, settings, ranks and texts. It knows no browser.
//!
//! The page calls `tick`, then one method, and then shows `view` and carries out `take_effects`.

mod aftermath;
pub mod attributes;
pub mod backup;
pub mod bindings;
mod coach;
pub mod commands;
pub mod files;
pub mod gesture;
pub mod keys;
mod lobby;
pub mod name;
pub mod picture;
mod play;
mod puzzles;
pub mod ranks;
pub mod saved;
pub mod settings;
mod share;
pub mod sound;
mod speech;
mod state;
mod stopwatch;
pub mod store;
pub mod texts;
pub mod view;
mod watch;

use crate::engine::game::Game;
use crate::engine::input::Lock;
use crate::json::Value;
use crate::sentence::Sentence;
use bindings::Control;
use coach::Coach;
use keys::Keys;
use lobby::Lobby;
use play::{Outcome, Play};
use ranks::Ranks;
use saved::SavedGame;
use settings::Settings;
use share::Shared;
use sound::Sound;
use store::{Device, Store};
use texts::Texts;
use watch::Watch;

/// Whole milliseconds on the page's clock.
pub type Instant = i64;

/// A timer this late means that the machine slept or stalled, so the game pauses instead of catching up.
const MAX_LATENESS_MS: Instant = 1000;

named! {
    pub enum Host {
        /// In someone else's page.
        Embed = "embed",
        /// In index.html, inside someone else's page.
        Frame = "frame",
        Page = "page",
    }
}

named! {
    pub enum Panel {
        GameMenu = "game-menu",
        HelpMenu = "help-menu",
        Result = "result",
        Ranks = "ranks",
        Options = "options",
        Controls = "controls",
        Manual = "manual",
        Info = "info",
        Replays = "replays",
        Puzzles = "puzzles",
        Review = "review",
        Backup = "backup",
        Share = "share",
    }
}

/// What only the page can do.
#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    Sound(Sound),
    Emit(&'static str, Value),
    Glow(Box<Lock>),
    Callout(String),
    Announce(String),
    /// A game began to run, so the others on the page should pause.
    Claim,
    SaveGame,
    /// Keeps a game that is leaving the board, for a later visit.
    ShelveGame(SavedGame),
    DiscardSavedGame,
    StoreReplays(Vec<Value>),
    ListReplays,
    OpenReplay(String),
    MirrorRanks,
    LoadPuzzles,
    Solved(Value),
}

/// What the page knows about its surroundings.
#[derive(Default)]
pub struct Surroundings {
    /// Tells this element's saved game from those of other pages and other elements.
    pub place: String,
    /// The address of index.html, for links. Empty when it is not known.
    pub home: String,
    pub browser_language: String,
    pub touch: bool,
    pub reduced_motion: bool,
    pub prefers_dark: bool,
    pub can_fill_screen: bool,
    /// Storage has answered, so Play will not begin a game in front of a saved one.
    pub loaded: bool,
    /// The keyboard layout's own labels, by key code.
    pub key_labels: Value,
}

enum Stage {
    Start,
    Countdown { until: Instant },
    Play(Box<Play>),
    Watch(Box<Watch>),
}

pub struct App {
    pub host: Host,
    pub surroundings: Surroundings,
    pub texts: Texts,
    pub settings: Settings,
    pub shared: Shared,
    /// Stored replays, newest first, once the page has listed them.
    pub replays: Vec<Value>,
    pub puzzles: Vec<Value>,
    store: Store,
    ranks: Ranks,
    lobby: Lobby,
    stage: Stage,
    /// The game that waits while a replay is watched.
    parked: Option<Box<Play>>,
    panel: Option<Panel>,
    /// The rank list on show.
    list: String,
    asks_to_clear: bool,
    /// The control that the next key will be bound to.
    binding: Option<Control>,
    keys: Keys,
    coach: Coach,
    /// A bad attribute. It takes the place of the game until it is mended.
    error: Option<Sentence>,
    notice: Option<Sentence>,
    on_screen: bool,
    now: Instant,
    effects: Vec<Effect>,
}

impl App {
    pub fn new(host: Host, device: Box<dyn Device>, texts: Texts) -> Result<Self, Sentence> {
        let mut store = Store::new(device);
        let mut ranks = Ranks::default();
        ranks.sync(&mut store);
        Ok(Self {
            host,
            surroundings: Surroundings::default(),
            texts,
            settings: Settings::load(&mut store),
            shared: Shared { note: "share.code", text: String::new(), file_name: "" },
            replays: Vec::new(),
            puzzles: Vec::new(),
            lobby: Lobby::new(store.device.random())?,
            store,
            ranks,
            stage: Stage::Start,
            parked: None,
            panel: None,
            list: String::new(),
            asks_to_clear: false,
            binding: None,
            keys: Keys::default(),
            coach: Coach::default(),
            error: None,
            notice: None,
            on_screen: false,
            now: 0,
            effects: Vec::new(),
        })
    }

    /// Brings everything up to this time.
    pub fn tick(&mut self, now: Instant) {
        let overdue = self.deadline().filter(|&due| now - due > MAX_LATENESS_MS);
        if overdue.is_some() {
            self.pause();
        }
        self.now = self.now.max(now);
        if matches!(self.stage, Stage::Countdown { .. }) {
            self.count_down();
        }
        self.advance_play();
        self.advance_watch();
        self.restart_if_held();
    }

    /// The page itself was held up for this long, which is no part of the game's time.
    pub fn leave_out(&mut self, ms: Instant) {
        self.now += ms;
        match &mut self.stage {
            Stage::Start => {}
            Stage::Countdown { until } => *until += ms,
            Stage::Play(play) => play.stopwatch.leave_out(ms),
            Stage::Watch(watch) => watch.stopwatch.leave_out(ms),
        }
    }

    /// When to call `tick` and `work` next. `None` on the start screen and in pause.
    pub fn deadline(&self) -> Option<Instant> {
        let stage = match &self.stage {
            Stage::Start => None,
            Stage::Countdown { until } => Some(self.now + (until - self.now - 1) % play::COUNT_MS + 1),
            Stage::Play(play) => play.deadline(),
            Stage::Watch(watch) => watch.deadline(),
        };
        earliest(&[stage, self.keys.restart_at, self.coach.is_busy().then_some(self.now)])
    }

    pub fn take_effects(&mut self) -> Vec<Effect> {
        if let Some(notice) = self.store.take_notice() {
            self.notify(notice);
        }
        std::mem::take(&mut self.effects)
    }

    pub fn notify(&mut self, notice: Sentence) {
        self.notice = Some(notice);
    }

    /// The game on the board. On the start screen it is the one that Play would begin.
    pub fn game(&self) -> &Game {
        match &self.stage {
            Stage::Start | Stage::Countdown { .. } => &self.lobby.preview,
            Stage::Play(play) => play.run.game(),
            Stage::Watch(watch) => watch.playback.game(),
        }
    }

    pub fn set_on_screen(&mut self, on_screen: bool) {
        if std::mem::replace(&mut self.on_screen, on_screen) != on_screen {
            self.set_tab_visible(on_screen);
        }
    }

    pub fn set_tab_visible(&mut self, visible: bool) {
        if visible { self.resume_demo() } else { self.pause() }
    }

    /// Only a demo comes back by itself.
    fn resume_demo(&mut self) {
        if self.is_demo() && self.on_screen && self.panel.is_none() {
            self.resume();
        }
    }

    fn play(&self) -> Option<&Play> {
        if let Stage::Play(play) = &self.stage { Some(play) } else { None }
    }

    fn outcome(&self) -> Option<&Outcome> {
        self.play()?.outcome.as_ref()
    }

    fn outcome_mut(&mut self) -> Option<&mut Outcome> {
        self.play_mut()?.outcome.as_mut()
    }

    fn play_mut(&mut self) -> Option<&mut Play> {
        if let Stage::Play(play) = &mut self.stage { Some(play) } else { None }
    }
}

fn earliest<T: Copy + Ord>(times: &[Option<T>]) -> Option<T> {
    times.iter().flatten().min().copied()
}

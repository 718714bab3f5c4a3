//! Owns the screen, the panel over it, and the state of held input.
//!
//! All changes go through [`Stage`], which keeps two invariants:
//! - Nothing runs under a panel, and pausing releases every key.
//! - A demo runs whenever it is visible.

use crate::input::drop_guard::DropGuard;
use crate::input::event::Source;
use crate::input::guard::Guard;
use crate::input::held::HeldControls;
use crate::input::pad_seats::PadSeats;
use crate::live_game::LiveGame;
use crate::panels::controls::Controls;
use crate::panels::daily::DailyPanel;
use crate::panels::failure::Failure;
use crate::panels::panel::{Frame, OpenPanel, Panel};
use crate::panels::ranks::RanksPanel;
use crate::panels::result::ResultPanel;
use crate::panels::share::Share;
use crate::panels::test_board::TestBoard;
use crate::screen::{OpenedBy, Screen};
use chagok_base::clock::{Instant, Millis, earliest};
use chagok_base::job::Job;
use chagok_engine::handling::Handling;
use chagok_engine::input::Event;
use chagok_engine::replay::Replay;
use chagok_engine::side::Side;
use chagok_play::phase::{Pause, Phase};
use chagok_play::play::Play;
use chagok_play::watch::Watch;
use chagok_profile::keyset::Keyset;

/// A timer this late means that the machine slept or stalled, so the game pauses instead of catching up.
const MAX_LATENESS_MS: Millis = 1000;

#[derive(Default)]
pub struct Stage {
    now: Instant,
    screen: Screen,
    panel: Option<OpenPanel>,
    list_behind_replay: Option<OpenPanel>,
    /// The Daily's panel, while Share or Ranks stands in for it.
    daily_behind_panel: Option<OpenPanel>,
    held: HeldControls,
    guard: Guard,
    drop_guards: [DropGuard; 2],
    pads: PadSeats,
    is_in_view: bool,
    is_tab_hidden: bool,
}

impl Stage {
    /// Returns the time that the stage has been advanced to.
    pub fn now(&self) -> Instant {
        self.now
    }

    pub fn screen(&self) -> &Screen {
        &self.screen
    }

    pub fn panel(&self) -> Option<&OpenPanel> {
        self.panel.as_ref()
    }

    /// Whether this is the open panel.
    pub fn shows<P: Panel>(&self) -> bool {
        self.panel_as::<P>().is_some()
    }

    /// Returns the open panel, if it is this one.
    pub fn panel_as<P: Panel>(&self) -> Option<&P> {
        self.panel.as_ref()?.get()
    }

    pub fn panel_as_mut<P: Panel>(&mut self) -> Option<&mut P> {
        self.panel.as_mut()?.get_mut()
    }

    /// Takes the panel without closing it. The caller must put it back.
    pub fn take_panel(&mut self) -> Option<OpenPanel> {
        self.panel.take()
    }

    /// Puts back the panel that was taken, unless another has been shown since.
    pub fn put_back_panel(&mut self, panel: OpenPanel) {
        self.panel.get_or_insert(panel);
    }

    pub fn play_mut(&mut self) -> Option<&mut Play> {
        if let Screen::Playing(live) = &mut self.screen { Some(&mut live.play) } else { None }
    }

    /// Returns the game on the board, or the one that waits behind a replay.
    pub fn live_game_mut(&mut self) -> Option<&mut LiveGame> {
        match &mut self.screen {
            Screen::Playing(live) | Screen::Watching { behind: Some(live), .. } => Some(live),
            Screen::Start | Screen::Watching { behind: None, .. } => None,
        }
    }

    pub fn watch_mut(&mut self) -> Option<&mut Watch> {
        if let Screen::Watching { watch, .. } = &mut self.screen { Some(watch) } else { None }
    }

    pub fn test_board_mut(&mut self) -> Option<&mut TestBoard> {
        self.panel_as_mut::<Controls>()?.test_board_mut()
    }

    pub fn held(&self) -> &HeldControls {
        &self.held
    }

    pub fn held_mut(&mut self) -> &mut HeldControls {
        &mut self.held
    }

    /// Returns the keyset that the Controls panel shows, or the solo keyset if that panel is closed.
    pub fn keyset_on_show(&self) -> Keyset {
        self.panel_as().map_or(Keyset::Alone, Controls::keyset)
    }

    pub fn pads(&self) -> &PadSeats {
        &self.pads
    }

    pub fn pads_mut(&mut self) -> &mut PadSeats {
        &mut self.pads
    }

    pub fn guard(&self) -> &Guard {
        &self.guard
    }

    pub fn guard_mut(&mut self) -> &mut Guard {
        &mut self.guard
    }

    pub fn failure(&self) -> Option<&Failure> {
        self.panel_as()
    }

    /// Whether an invalid attribute has replaced the game with an error, until the page corrects it.
    pub fn is_refused(&self) -> bool {
        self.failure().is_some_and(Failure::blocks_the_game)
    }

    pub fn is_tab_hidden(&self) -> bool {
        self.is_tab_hidden
    }

    pub fn deadline(&self) -> Option<Instant> {
        let test_board = self.panel_as().and_then(Controls::test_board);
        earliest(&[self.screen.deadline(), self.held.restart_at(), test_board.and_then(TestBoard::deadline)])
    }

    /// Returns the background jobs of the game and of the panel, in that order.
    pub fn jobs(&mut self) -> [Option<&mut dyn Job>; 2] {
        let of_game: Option<&mut dyn Job> =
            if let Screen::Playing(live) = &mut self.screen { Some(&mut live.play) } else { None };
        [of_game, self.panel.as_mut().and_then(OpenPanel::job)]
    }

    /// Advances everything to `now`. Returns the events of the replay being watched, if any.
    pub fn advance(&mut self, now: Instant) -> Vec<Event> {
        if self.screen.deadline().is_some_and(|due| now - due > MAX_LATENESS_MS) {
            if self.screen.play().is_some_and(|play| !play.is_person_driving()) {
                self.screen.discount_stall(now - self.now);
            } else {
                self.pause(Pause::Asked);
            }
        }
        let now = self.now.max(now);
        self.now = now;
        if let Some(test_board) = self.test_board_mut() {
            test_board.advance(now);
        }
        self.advance_game();
        self.watch_mut().map(|watch| watch.advance(now)).unwrap_or_default()
    }

    /// Excludes from game time the `ms` for which the page was blocked.
    pub fn discount_stall(&mut self, ms: Millis) {
        self.now += ms;
        self.screen.discount_stall(ms);
    }

    /// Whether to ignore this press of Drop as accidental; see [`DropGuard`].
    pub fn stops_drop(&mut self, source: &Source, side: Side, guard_ms: u32) -> bool {
        self.drop_guards[side.index()].stops(source, &self.held, guard_ms, self.now)
    }

    pub fn release_keys(&mut self) {
        self.held.release_all();
        if let Some(play) = self.play_mut() {
            play.release_keys();
        }
    }

    pub fn pause(&mut self, why: Pause) {
        self.held.release_all();
        match &mut self.screen {
            Screen::Start => {}
            Screen::Playing(live) => live.play.pause(why),
            Screen::Watching { watch, .. } => watch.pause(),
        }
    }

    /// Resumes the game or replay. Returns whether it now runs for the player, or is ready and waiting for a friend.
    pub fn resume(&mut self, handling: [Handling; 2]) -> bool {
        if self.is_refused() || self.screen.is_running() {
            return false;
        }
        match &mut self.screen {
            Screen::Start => {}
            Screen::Playing(live) => live.play.resume(self.now, handling, &self.held.actions()),
            Screen::Watching { watch, .. } => watch.resume(self.now),
        }
        let is_ready = self.screen.play().is_some_and(|play| matches!(play.phase(), Phase::Ready));
        let has_resumed = is_ready || self.screen.is_running_for_player();
        if has_resumed {
            self.panel = None;
        }
        has_resumed
    }

    pub fn count_down(&mut self) {
        if let Screen::Playing(live) = &mut self.screen {
            live.play.count_down(self.now, &self.held.actions());
        }
    }

    pub fn begin_at_once(&mut self) {
        if let Screen::Playing(live) = &mut self.screen {
            live.play.begin(self.now, &self.held.actions());
        }
    }

    pub fn set_in_view(&mut self, is_in_view: bool) {
        // Pause only on leaving the view: a script may start a game that has never been in view.
        if self.is_in_view && !is_in_view {
            self.pause(Pause::Unseen);
        }
        self.is_in_view = is_in_view;
        self.wake_demo();
    }

    pub fn set_tab_hidden(&mut self, is_hidden: bool) {
        if is_hidden {
            self.pause(Pause::Unseen);
        }
        self.is_tab_hidden = is_hidden;
        self.wake_demo();
    }

    /// Resumes a demo that was waiting to become visible.
    pub fn wake_demo(&mut self) {
        let is_seen = self.is_in_view && !self.is_tab_hidden && self.panel.is_none();
        let is_asleep =
            |play: &&Play| play.is_demo() && matches!(play.phase(), Phase::Waiting | Phase::Paused(Pause::Unseen));
        if let Some(demo) = self.screen.play().filter(is_asleep).filter(|_| is_seen) {
            self.resume([demo.game().handling(); 2]);
        }
    }

    /// Pauses and opens a panel. Does nothing while an invalid attribute's error is shown.
    pub fn show(&mut self, panel: OpenPanel) {
        if !self.is_refused() {
            self.pause(Pause::Unseen);
            self.daily_behind_panel = self.panel.replace(panel).filter(|opener| opener.name == DailyPanel::NAME);
        }
    }

    /// Returns the Daily's panel, on the day and the tab that it had, if the open panel was reached by one of its buttons.
    pub fn take_daily_behind_panel(&mut self) -> Option<OpenPanel> {
        self.daily_behind_panel.take().filter(|_| self.shows::<Share>() || self.shows::<RanksPanel>())
    }

    /// Opens the result, if any. Held keys stay held, so that their auto-repeats are not taken for new presses.
    pub fn show_game_over(&mut self, result: Option<ResultPanel>) {
        self.guard.note_game_over(self.now);
        self.held.note_game_over();
        if let Some(result) = result.filter(|_| !self.is_refused()) {
            self.panel = Some(result.into());
        }
    }

    pub fn close_panel(&mut self) {
        self.panel = None;
        self.wake_demo();
    }

    pub fn close_menu(&mut self) {
        if self.panel.as_ref().is_some_and(|panel| panel.frame == Frame::Menu) {
            self.close_panel();
        }
    }

    pub fn close_failure(&mut self) {
        self.panel.take_if(|panel| panel.name == Failure::NAME);
    }

    /// Stops the Controls panel from waiting for a key to bind.
    pub fn stop_listening(&mut self) {
        if let Some(controls) = self.panel_as_mut::<Controls>() {
            controls.stop_listening();
        }
    }

    /// Goes to the start screen, and returns the game that was on the board or behind a replay.
    pub fn clear(&mut self) -> Option<Box<LiveGame>> {
        self.guard.stand_down();
        self.drop_guards = Default::default();
        self.panel = None;
        self.list_behind_replay = None;
        self.screen.take_game()
    }

    /// Puts a game on the board, where it waits to be resumed or begun. The board must hold no game in progress.
    pub fn put_on_board(&mut self, live: LiveGame) {
        self.screen = Screen::Playing(Box::new(live));
        self.wake_demo();
    }

    /// Parks a game until the replay on the board is closed.
    pub fn put_behind_replay(&mut self, live: LiveGame) {
        if let Screen::Watching { behind, .. } = &mut self.screen {
            *behind = Some(Box::new(live));
        }
    }

    /// Shows a replay. The player's game waits behind it.
    pub fn watch(&mut self, replay: Replay, opened_by: OpenedBy, panel: Option<OpenPanel>) {
        self.pause(Pause::Asked);
        let behind = self.screen.take_game().filter(|live| live.play.is_person_driving());
        self.screen = Screen::Watching { watch: Box::new(Watch::new(replay)), opened_by, behind };
        let opener = std::mem::replace(&mut self.panel, panel);
        self.list_behind_replay = opener.filter(|panel| panel.lists_replays).or(self.list_behind_replay.take());
    }

    /// Whether the board has a replay that stands still, and that was opened from a list.
    pub fn can_return_to_list(&self) -> bool {
        self.list_behind_replay.is_some() && self.screen.watch().is_some_and(|watch| !watch.is_running())
    }

    /// Returns to the game that waited behind the replay, or else to the start screen. Gives back the list that the
    /// replay was opened from.
    pub fn close_replay(&mut self) -> Option<OpenPanel> {
        if let Some(live) = self.screen.take_game() {
            self.screen = Screen::Playing(live);
        }
        self.panel = None;
        self.list_behind_replay.take()
    }

    fn advance_game(&mut self) {
        let Screen::Playing(live) = &mut self.screen else { return };
        let blocks = |play: &Play| Side::BOTH.map(|side| play.game_of(side).state().tally.blocks);
        let before = blocks(&live.play);
        live.play.advance(self.now, &self.held.actions());
        for (side, after) in blocks(&live.play).into_iter().enumerate() {
            if after != before[side] {
                self.drop_guards[side].note_self_lock(self.now);
            }
        }
    }
}

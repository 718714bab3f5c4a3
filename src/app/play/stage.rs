//! The stage is the screen, the panel over it, and the player's hands on both.
//!
//! They change only through its methods, which keep these true:
//! - Nothing runs under a panel, and a pause lets go of every key.
//! - A game that ends is recorded at once, and a game in progress is saved and has its lock.
//! - A demo runs whenever it can be seen.
//! - Once the player is past a link, the address no longer brings it back.

use super::keeping;
use super::live::Play;
use super::phase::{Pause, Phase};
use super::screen::Screen;
use super::watch::{OpenedBy, Watch};
use crate::app::go::Leaving;
use crate::app::host::context::{Context, Host};
use crate::app::host::effect::{Effect, HostRequest, Motion};
use crate::app::host::outbox::Topic;
use crate::app::input::drop_guard::DropGuard;
use crate::app::input::event::Source;
use crate::app::input::guard::Guard;
use crate::app::input::hands::Hands;
use crate::app::input::pad_seats::PadSeats;
use crate::app::learn::drill::Streak;
use crate::app::learn::strictness;
use crate::app::panels::Panel;
use crate::app::panels::failure::Failure;
use crate::app::panels::invitation::Invitation;
use crate::app::panels::result::ResultPanel;
use crate::app::panels::trial::Trial;
use chagok_base::clock::{Instant, earliest};
use chagok_base::sentence::Sentence;
use chagok_engine::replay::Replay;
use chagok_engine::side::Side;
use chagok_profile::keyset::Keyset;
use chagok_profile::profile::Profile;
use chagok_profile::saves::Saves;

/// A timer this late means that the machine slept or stalled, so the game pauses instead of catching up.
const MAX_LATENESS_MS: Instant = 1000;
/// A notice may cover the top of a new game's board for this long.
const NOTICE_IN_PLAY_MS: u32 = 2000;

#[derive(Default)]
pub struct Stage {
    screen: Screen,
    panel: Option<Panel>,
    hands: Hands,
    guard: Guard,
    drop_guards: [DropGuard; 2],
    pads: PadSeats,
    streak: Streak,
    /// The attributes hold a replay or a bad code that the player has not left yet.
    is_on_link: bool,
}

impl Stage {
    pub fn screen(&self) -> &Screen {
        &self.screen
    }

    pub fn panel(&self) -> Option<&Panel> {
        self.panel.as_ref()
    }

    pub fn panel_mut(&mut self) -> Option<&mut Panel> {
        self.panel.as_mut()
    }

    pub fn watch_mut(&mut self) -> Option<&mut Watch> {
        if let Screen::Watching { watch, .. } = &mut self.screen { Some(watch) } else { None }
    }

    pub fn trial_mut(&mut self) -> Option<&mut Trial> {
        if let Some(Panel::Controls(controls)) = &mut self.panel { controls.trial_mut() } else { None }
    }

    pub fn hands(&self) -> &Hands {
        &self.hands
    }

    pub fn hands_mut(&mut self) -> &mut Hands {
        &mut self.hands
    }

    /// Returns the one that Controls shows.
    pub fn keyset_on_show(&self) -> Keyset {
        if let Some(Panel::Controls(controls)) = &self.panel { controls.keyset() } else { Keyset::Alone }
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

    pub fn streak(&self) -> &Streak {
        &self.streak
    }

    pub fn failure(&self) -> Option<&Failure> {
        if let Some(Panel::Failure(failure)) = &self.panel { Some(failure) } else { None }
    }

    /// A bad attribute takes the place of the game until it is mended.
    pub fn is_refused(&self) -> bool {
        self.failure().is_some_and(Failure::blocks_the_game)
    }

    pub fn deadline(&self, now: Instant) -> Option<Instant> {
        let of_panel = self.panel.as_ref().and_then(|panel| panel.deadline(now));
        earliest(&[self.screen.deadline(now), self.hands.restart_at(), of_panel])
    }

    /// Brings everything up to this time.
    pub fn advance(&mut self, now: Instant, profile: &mut Profile, cx: &mut Context) {
        if self.screen.deadline(cx.now).is_some_and(|due| now - due > MAX_LATENESS_MS) {
            if self.screen.play().is_some_and(|play| !play.is_players()) {
                self.screen.leave_out(now - cx.now);
            } else {
                self.pause(Pause::Asked, profile, cx);
            }
        }
        cx.now = cx.now.max(now);
        if let Some(trial) = self.trial_mut() {
            trial.advance(cx.now);
        }
        if let Some(watch) = self.watch_mut() {
            watch.advance(cx);
        }
        let held = self.hands.actions();
        let have_locked = self.change_play(profile, cx, |play, cx| {
            let blocks = |play: &Play, side| play.game_of(side).progress().tally.blocks;
            let blocks_before = Side::BOTH.map(|side| blocks(play, side));
            play.advance(&held, cx);
            if play.is_playing() && play.game().now() >= NOTICE_IN_PLAY_MS {
                cx.outbox.withdraw(Topic::GameKept);
            }
            Side::BOTH.map(|side| blocks(play, side) != blocks_before[side.index()])
        });
        for (drop_guard, has_locked) in self.drop_guards.iter_mut().zip(have_locked.unwrap_or_default()) {
            if has_locked {
                drop_guard.note_self_lock(cx.now);
            }
        }
    }

    /// The page itself was held up, which is no part of the game's time.
    pub fn leave_out(&mut self, ms: Instant) {
        self.screen.leave_out(ms);
    }

    /// This is the one way to change the game on the board. Returns `None` if there is none.
    pub fn change_play<T>(
        &mut self,
        profile: &mut Profile,
        cx: &mut Context,
        change: impl FnOnce(&mut Play, &mut Context) -> T,
    ) -> Option<T> {
        let Screen::Playing(play) = &mut self.screen else { return None };
        let outcome = change(play, cx);
        strictness::enforce(play, &profile.settings, cx);
        keeping::note_help(play, profile);
        // Undo can set a game running again.
        if self.screen.is_running_for_player() {
            self.set_panel(None, cx);
        }
        self.conclude_if_ended(profile, cx);
        Some(outcome)
    }

    pub fn stops_drop(&mut self, source: &Source, side: Side, guard_ms: u32, now: Instant) -> bool {
        self.drop_guards[side.index()].stops(source, &self.hands, guard_ms, now)
    }

    pub fn release_keys(&mut self) {
        self.hands.let_go();
        if let Screen::Playing(play) = &mut self.screen {
            play.release_keys();
        }
    }

    pub fn pause(&mut self, why: Pause, profile: &mut Profile, cx: &mut Context) {
        self.hands.let_go();
        if let Some(watch) = self.watch_mut() {
            watch.pause();
        }
        self.change_play(profile, cx, |play, cx| play.pause(why, cx));
    }

    pub fn resume(&mut self, profile: &mut Profile, cx: &mut Context) {
        if self.is_refused() || self.screen.is_running() {
            return;
        }
        if let Some(watch) = self.watch_mut() {
            watch.resume(cx.now);
        }
        let handling = Side::BOTH.map(|side| profile.settings.handling_of(Keyset::of(side)));
        let held = self.hands.actions();
        // The press on Play may itself have committed a level that had to be fitted.
        let is_new = self.screen.play().is_some_and(|play| !play.has_begun());
        let still_true: &[Topic] = if is_new { &[Topic::GameKept, Topic::OutOfRange] } else { &[Topic::GameKept] };
        self.change_play(profile, cx, |play, cx| play.resume(handling, &held, cx));
        if self.screen.is_running_for_player()
            || self.screen.play().is_some_and(|play| matches!(play.phase(), Phase::Ready))
        {
            self.set_panel(None, cx);
            cx.outbox.dismiss_unless(still_true);
            cx.outbox.cause(Effect::Claim);
        }
    }

    /// Both sides of a match by link are ready.
    pub fn count_down(&mut self, profile: &mut Profile, cx: &mut Context) {
        let held = self.hands.actions();
        self.change_play(profile, cx, |play, cx| play.count_down(&held, cx));
        cx.outbox.cause(Effect::Reveal);
    }

    /// A script wants no countdown.
    pub fn begin_at_once(&mut self, profile: &mut Profile, cx: &mut Context) {
        let held = self.hands.actions();
        self.change_play(profile, cx, |play, cx| play.begin(&held, cx));
        cx.outbox.cause(Effect::Claim);
    }

    /// Call it when the element may have come into sight.
    pub fn wake_demo(&mut self, profile: &mut Profile, cx: &mut Context) {
        let is_seen = cx.surroundings.in_view && cx.surroundings.tab_visible && self.panel.is_none();
        let is_asleep =
            |play: &Play| play.is_demo() && matches!(play.phase(), Phase::Waiting | Phase::Paused(Pause::Unseen));
        if is_seen && self.screen.play().is_some_and(is_asleep) {
            self.resume(profile, cx);
        }
    }

    /// Nothing takes the place of a bad attribute's sentence.
    pub fn show(&mut self, panel: Panel, profile: &mut Profile, cx: &mut Context) {
        if self.is_refused() {
            return;
        }
        self.pause(Pause::Unseen, profile, cx);
        cx.outbox.dismiss_unless(&[Topic::Erased]);
        self.set_panel(Some(panel), cx);
    }

    pub fn close_panel(&mut self, profile: &mut Profile, cx: &mut Context) {
        self.set_panel(None, cx);
        self.wake_demo(profile, cx);
    }

    pub fn close_menu(&mut self, profile: &mut Profile, cx: &mut Context) {
        if self.panel.as_ref().is_some_and(Panel::is_menu) {
            self.close_panel(profile, cx);
        }
    }

    pub fn stop_listening(&mut self) {
        if let Some(Panel::Controls(controls)) = &mut self.panel {
            controls.stop_listening();
        }
    }

    /// Clears the board. Every game leaves it this way.
    pub fn leave(&mut self, leaving: Leaving, profile: &mut Profile, cx: &mut Context) {
        self.guard.stand_down();
        self.drop_guards = Default::default();
        cx.outbox.cause(Effect::Motion(Side::First, Motion::StopAll));
        let play = self.screen.take_play();
        self.set_panel(None, cx);
        if let Some(play) = play.filter(|play| play.can_go_on()) {
            cx.outbox.dismiss();
            if counts_for_streak(&play) && play.game().progress().tally.blocks > 0 {
                self.streak.note(&play.filing().id, false);
            }
            keeping::put_away(*play, leaving, profile, cx);
        }
    }

    /// The game waits there until it is resumed or begun.
    pub fn put_on_board(&mut self, mut play: Play, leaving: Leaving, profile: &mut Profile, cx: &mut Context) {
        self.leave(leaving, profile, cx);
        keeping::start_chase(&mut play, profile, &*cx.device);
        // What was said of the last game no longer holds.
        cx.outbox.announce("");
        self.screen = Screen::Playing(Box::new(play));
    }

    /// It takes the place of the start screen or of another demo, and leaves any panel open.
    pub fn put_demo(&mut self, demo: Play, profile: &mut Profile, cx: &mut Context) {
        if self.screen.is_idle() {
            self.screen = Screen::Playing(Box::new(demo));
            self.wake_demo(profile, cx);
        }
    }

    /// The board must have room for it.
    pub fn put_saved_game(&mut self, mut play: Play, profile: &Profile, cx: &mut Context) {
        keeping::start_chase(&mut play, profile, &*cx.device);
        match &mut self.screen {
            // A link shows its replay. In a post, a game that was saved beside the replay came from it.
            Screen::Watching { watch, behind }
                if cx.surroundings.host == Host::Page || watch.opened_by() != OpenedBy::Attribute =>
            {
                *behind = Some(Box::new(play));
            }
            _ => {
                self.screen = Screen::Playing(Box::new(play));
                if cx.outbox.notice().is_none() {
                    cx.outbox.notify_of(Topic::GameRestored, sentence!("notice.restored"));
                }
            }
        }
    }

    /// A game on the board waits until the replay is closed.
    pub fn watch(&mut self, replay: Replay, opened_by: OpenedBy, profile: &mut Profile, cx: &mut Context) {
        self.pause(Pause::Asked, profile, cx);
        cx.outbox.cause(Effect::Motion(Side::First, Motion::StopAll));
        cx.outbox.withdraw(Topic::GameRestored);
        let is_link =
            opened_by == OpenedBy::Link || (opened_by == OpenedBy::Attribute && cx.surroundings.host == Host::Page);
        let invitation = is_link.then(|| Panel::Invitation(Invitation::new(replay.clone())));
        let behind = self.screen.take_play().filter(|play| play.is_players());
        self.screen = Screen::Watching { watch: Box::new(Watch::new(replay, opened_by)), behind };
        self.set_panel(invitation, cx);
    }

    /// Brings back the game that waited behind the replay, or else the start screen.
    pub fn close_replay(&mut self, cx: &mut Context) {
        if let Some(play) = self.screen.take_play() {
            self.screen = Screen::Playing(play);
        }
        self.set_panel(None, cx);
    }

    /// The page is about to say anew what it wants, so nothing that it said before is held against it.
    pub fn forget_attributes(&mut self) {
        self.is_on_link = false;
        self.panel.take_if(|panel| matches!(panel, Panel::Failure(_)));
    }

    pub fn reset_streak(&mut self) {
        self.streak = Streak::default();
    }

    /// The attributes hold a replay, or a code that cannot be read for this reason.
    pub fn follow_link(&mut self, bad_code: Option<Sentence>, profile: &mut Profile, cx: &mut Context) {
        if let Some(reason) = bad_code {
            self.show(Panel::Failure(Failure::bad_code(reason)), profile, cx);
        }
        self.is_on_link = true;
        self.forget_link_once_left(cx);
    }

    /// Repeats every failed write, and saves the game in progress, whose record another tab may have removed.
    pub fn save_again(&mut self, profile: &mut Profile) {
        profile.sync_fully();
        if let Screen::Playing(play) | Screen::Watching { behind: Some(play), .. } = &mut self.screen {
            play.save_now();
        }
    }

    /// This comes after each message, so that a save has all of its inputs. A closing page lets go of its lock.
    pub fn keep_safe(&mut self, saves: &mut Saves, cx: &mut Context) {
        if let Screen::Playing(play) | Screen::Watching { behind: Some(play), .. } = &mut self.screen {
            keeping::save_if_due(play, saves, cx);
        }
        let key = self.screen.in_progress().and_then(|play| play.filing().key.as_deref());
        saves.hold_lock(if cx.surroundings.is_closing { None } else { key });
    }

    /// Leaves the game where the next visit finds it. It changes nothing, so it also works after a crash.
    pub fn write_tail(&self, saves: &Saves, date: i64) {
        if let Some(play) = self.screen.in_progress()
            && let Some(key) = &play.filing().key
        {
            saves.write_tail(key, &play.saved(date));
        }
    }

    fn conclude_if_ended(&mut self, profile: &mut Profile, cx: &mut Context) {
        let Screen::Playing(play) = &mut self.screen else { return };
        // A demo leaves no result. The next one takes its place.
        if !matches!(play.phase(), Phase::Ending) || play.is_demo() {
            return;
        }
        cx.outbox.withdraw(Topic::OutOfRange);
        cx.outbox.withdraw(Topic::GameRestored);
        cx.outbox.withdraw(Topic::GameKept);
        keeping::conclude(play, profile, cx);
        if counts_for_streak(play) {
            self.streak.note(&play.filing().id, play.game().won() && play.is_players());
        }
        self.guard.note_game_over(cx.now);
        self.hands.note_game_over();
        if let Some(play) = self.screen.play()
            && self.screen.has_result()
            && !self.is_refused()
        {
            let result = ResultPanel::at_game_over(play, profile, cx);
            self.set_panel(Some(Panel::Result(result)), cx);
        }
    }

    fn set_panel(&mut self, panel: Option<Panel>, cx: &mut Context) {
        self.panel = panel;
        self.forget_link_once_left(cx);
    }

    fn forget_link_once_left(&mut self, cx: &mut Context) {
        let watches_link = self.screen.watch().is_some_and(|watch| watch.opened_by() == OpenedBy::Attribute);
        if self.is_on_link && !watches_link && self.failure().is_none() {
            self.is_on_link = false;
            if cx.surroundings.host == Host::Page {
                cx.outbox.ask(HostRequest::ForgetReplay);
            }
        }
    }
}

fn counts_for_streak(play: &Play) -> bool {
    play.game().setup.is_drill() && !play.origin().is_of_habits()
}

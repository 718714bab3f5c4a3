//! Advances the game on the board, turns its events into feedback and records, and swaps games in and out.

use super::App;
use crate::fabrics;
use crate::feedback;
use crate::go::Leaving;
use crate::keeping;
use crate::live_game::LiveGame;
use crate::page::effect::{Effect, ElementEvent, Motion};
use crate::page::outbox::Topic;
use crate::page::surroundings::Host;
use crate::panels::challenge::Challenge;
use crate::panels::result::ResultPanel;
use crate::screen::OpenedBy;
use crate::view::mood::is_calm;
use crate::words::keys::KeyNames;
use crate::words::presses::finesse_caption;
use chagok_base::clock::Instant;
use chagok_base::named::Named;
use chagok_engine::replay::Replay;
use chagok_engine::side::Side;
use chagok_play::event::PlayEvent;
use chagok_play::phase::Phase;
use chagok_play::play::{Options, Play};
use chagok_profile::keyset::Keyset;
use chagok_profile::setting::Switch;

/// How long the "game kept" notice may cover the top of a new game's board.
const NOTICE_IN_PLAY_MS: u32 = 2000;

impl App {
    pub(super) fn advance(&mut self, now: Instant) {
        let reduces_motion = is_calm(&self.profile.settings, &self.surroundings);
        if let Some(play) = self.stage.play_mut() {
            play.set_options(Options { reduces_motion, input_device: self.surroundings.input_device });
        }
        let watched_events = self.stage.advance(now);
        if let Some(watch) = self.stage.screen().watch() {
            feedback::perform(watched_events, watch.game(), Side::First, true, &self.texts, &mut self.outbox);
        }
        self.follow_game();
        if self.stage.screen().play().is_some_and(|play| play.is_playing() && play.game().now() >= NOTICE_IN_PLAY_MS) {
            self.outbox.withdraw(Topic::GameKept);
        }
    }

    pub(super) fn move_bots(&mut self) {
        let Some(play) = self.stage.play_mut() else { return };
        play.move_bots();
        let has_demo_ended = play.is_demo() && play.is_over();
        self.follow_game();
        if has_demo_ended {
            self.begin_demo();
        }
    }

    /// Handles the events that the game has reported since the last call, and records the game if it has ended.
    pub(super) fn follow_game(&mut self) {
        let Some(live) = self.stage.live_game_mut() else { return };
        let mut has_no_solution = false;
        for event in live.play.take_events() {
            has_no_solution |= matches!(event, PlayEvent::NoSolution(_));
            if event == PlayEvent::Revived {
                keeping::revive(live, &mut self.profile);
            }
            if event.has_lock() {
                keeping::note_streak_day(&live.play, &mut self.profile, &*self.device);
            }
            feedback::follow(event, &live.play, &self.texts, &mut self.outbox);
        }
        let settings = &self.profile.settings;
        if live.play.enforce_finesse(settings.is_on(Switch::Strict)) {
            let names = KeyNames::new(&self.texts, &self.surroundings);
            let advice = finesse_caption(&live.play, settings.bindings(), names);
            self.follow_game();
            self.outbox.call_out(self.texts.get("training.again"));
            self.outbox.announce(advice);
            return;
        }
        keeping::note_help(&live.play, &mut self.profile);

        if has_no_solution {
            self.show_start(Leaving::Aside);
        } else if matches!(live.play.phase(), Phase::Ending) && !live.play.is_demo() {
            self.conclude();
        } else if self.stage.screen().is_running_for_player() {
            // Undo can revive a finished game while its result is open.
            self.stage.close_panel();
        }
    }

    pub(super) fn resume(&mut self) {
        // Pressing Play may have just committed an out-of-range level, whose notice must stay.
        let is_new = self.stage.screen().play().is_some_and(|play| !play.has_begun());
        let still_true: &[Topic] = if is_new { &[Topic::GameKept, Topic::OutOfRange] } else { &[Topic::GameKept] };
        if self.stage.resume(Side::BOTH.map(|side| self.profile.settings.handling_of(Keyset::of(side)))) {
            self.outbox.dismiss_unless(still_true);
            self.outbox.push_effect(Effect::PauseOtherGames);
        }
    }

    /// Returns to the start screen. Every game leaves the board through here, so that it is saved or recorded.
    pub(super) fn clear_board(&mut self, leaving: Leaving) {
        self.follow_game();
        self.outbox.push_effect(Effect::Motion(Side::First, Motion::StopAll));
        let Some(live) = self.stage.clear().filter(|live| live.play.can_go_on()) else { return };
        self.outbox.dismiss();
        if counts_for_streak(&live.play) && live.play.game().state().tally.blocks > 0 {
            self.streak.note(&live.slot.game_id, false);
        }
        if let Some(key) = keeping::put_away(*live, leaving, &mut self.profile, &*self.device) {
            keeping::say_where_kept(&key, &self.profile.saves, &mut self.outbox);
        }
    }

    pub(super) fn put_on_board(&mut self, mut live: LiveGame, leaving: Leaving) {
        self.clear_board(leaving);
        keeping::start_chase(&mut live.play, &self.profile, &*self.device);
        // Clear the previous game's screen-reader announcement.
        self.outbox.announce("");
        self.stage.put_on_board(live);
    }

    /// Shows a replay. One opened from a link shows its result first.
    pub(super) fn watch(&mut self, replay: Replay, opened_by: OpenedBy) {
        self.outbox.push_effect(Effect::Motion(Side::First, Motion::StopAll));
        self.outbox.withdraw(Topic::GameRestored);
        let is_link =
            opened_by == OpenedBy::Link || (opened_by == OpenedBy::Attribute && self.surroundings.host == Host::Page);
        let challenge = is_link.then(|| Challenge::new(replay.clone()).into());
        self.stage.watch(replay, opened_by, challenge);
    }

    fn conclude(&mut self) {
        let Some(live) = self.stage.live_game_mut() else { return };
        for topic in [Topic::OutOfRange, Topic::GameRestored, Topic::GameKept] {
            self.outbox.withdraw(topic);
        }
        keeping::conclude(live, &mut self.profile, &*self.device);
        let new_fabric = fabrics::award(&mut self.profile);
        feedback::emit(ElementEvent::Over, &live.play, &mut self.outbox);
        if counts_for_streak(&live.play) {
            self.streak.note(&live.slot.game_id, live.play.game().won() && live.play.is_person_driving());
        }
        let screen = self.stage.screen();
        let result = screen.on_board().filter(|_| screen.has_result()).map(|live| {
            let mut result = ResultPanel::new(live, self.surroundings.input_device, &*self.device);
            result.new_fabric = new_fabric;
            result.ask_for_name(&live.slot.game_id, &self.profile, self.surroundings.touch);
            result
        });
        if let (None, Some(fabric)) = (&result, new_fabric) {
            self.outbox.notify(sentence!("notice.fabric", self.texts.of("fabric", &fabric.name())));
        }
        self.stage.show_game_over(result);
    }
}

fn counts_for_streak(play: &Play) -> bool {
    play.game().setup.is_drill() && !play.origin().is_finesse_drill()
}

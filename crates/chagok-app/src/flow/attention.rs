//! Pauses the game when it loses focus or visibility, and recovers when the page or the network comes back.

use super::App;
use crate::message::Attention;
use crate::page::effect::{Effect, HostRequest, Part};
use crate::page::outbox::Topic;
use crate::panels::puzzles::PuzzlesPanel;
use chagok_base::calendar;
use chagok_base::clock::Instant;
use chagok_engine::mode::Mode;
use chagok_play::phase::Pause;
use chagok_profile::days;

impl App {
    pub(super) fn follow_attention(&mut self, attention: Attention) {
        match attention {
            Attention::Lost => {
                self.stage.close_menu();
                self.stage.stop_listening();
                // A demo keeps running without the focus.
                if !self.stage.screen().is_demo() {
                    self.stage.pause(Pause::Unseen);
                }
            }
            Attention::InView(is_in_view) => self.stage.set_in_view(is_in_view),
            Attention::TabVisible(is_visible) => {
                self.stage.set_tab_hidden(!is_visible);
                self.profile.sync_fully();
                self.follow_date();
            }
            Attention::PageClosing => {
                self.surroundings.is_closing = true;
                self.stage.pause(Pause::Unseen);
                self.save_everything_again();
                self.write_journal();
                self.send_before_closing();
            }
            Attention::Returned => {
                self.surroundings.is_closing = false;
                self.stage.wake_demo();
            }
            Attention::Online => self.load_again(),
            Attention::Turned if self.stage.screen().is_playing() => self.outbox.push_effect(Effect::Reveal),
            Attention::Turned => {}
        }
    }

    /// Returns when the day ends, if the start screen shows something that will then be out of date.
    pub(super) fn next_day_at(&self) -> Option<Instant> {
        let device = &*self.device;
        let shows_day =
            self.stage.screen().is_start() && (self.offers_daily() || days::streak(&self.profile, device) > 0);
        shows_day.then(|| self.stage.now() + calendar::ms_to_midnight(device))
    }

    pub(super) fn follow_date(&mut self) {
        if self.stage.screen().is_start() && self.offers_daily() {
            self.lobby.refresh(&self.profile.settings, &*self.device);
        }
    }

    fn offers_daily(&self) -> bool {
        self.lobby.preview().setup.mode == Mode::Daily
    }

    /// Retries everything that may have failed to load.
    pub(super) fn load_again(&mut self) {
        self.outbox.withdraw(Topic::LoadFailed);
        self.outbox.ask(HostRequest::RefetchRules);
        self.language = None;
        self.follow_language();
        if self.stage.panel().is_some() {
            self.outbox.ask(HostRequest::Load(Part::Panels));
            if self.stage.shows::<PuzzlesPanel>() {
                self.outbox.ask(HostRequest::Load(Part::Puzzles));
            }
        }
    }
}

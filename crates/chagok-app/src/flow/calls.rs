//! Handles the methods that a script calls on the element.

use super::App;
use crate::lobby::Lobby;
use crate::lobby::result_links::{self, Claim};
use crate::message::{Call, Reply};
use crate::page::effect::Effect;
use crate::panels::challenge::Challenge;
use crate::screen::Screen;
use chagok_engine::input::Action;
use chagok_engine::replay::Mark;
use chagok_engine::setup::Setup;
use chagok_play::phase::{Pause, Phase};
use chagok_play::play::Play;
use std::rc::Rc;

impl App {
    /// Returns the error about an invalid attribute, in the current language.
    pub fn refusal(&self) -> Option<String> {
        self.stage.failure().map(|failure| self.texts.say(failure.reason()))
    }

    /// Returns the displayed game as a short code, or as a full replay code if no short code can hold it.
    pub fn share_code(&self) -> Option<String> {
        self.stage.screen().share_code(self.profile.settings.player_name().unwrap_or_default())
    }

    /// Returns how well suited this element is to open a result link.
    pub fn claim_to(&self, link: &str) -> Claim {
        result_links::claim(link, &self.lobby)
    }

    pub(super) fn answer(&mut self, call: Call) -> Reply {
        match call {
            Call::CatchUp => {}
            Call::Focus => self.outbox.push_effect(Effect::Reveal),
            Call::Start if self.stage.is_refused() => {}
            Call::Start => self.start_at_once(),
            Call::Pause => self.stage.pause(Pause::Asked),
            Call::Resume => self.resume(),
            Call::Act(action) => return Reply::taken_if(self.act(action)),
            Call::Hint => return Reply::Hint(self.stage.play_mut().map(Play::ask_for_hint).unwrap_or_default()),
            Call::Seek(time) => self.seek(time),
            Call::Solve { ticket } => {
                let setup = puzzle_on_board(self.stage.screen(), &self.lobby).unwrap_or_else(|| {
                    self.lobby.settle(&self.profile.settings, &*self.device);
                    self.lobby.preview().setup.clone()
                });
                self.searches.solve(ticket, setup);
            }
            Call::Survey { ticket } => {
                self.lobby.refresh(&self.profile.settings, &*self.device);
                self.searches.survey(ticket, self.lobby.preview().setup.clone(), self.lobby.attributes().queue.clone());
            }
        }
        Reply::None
    }

    /// A click on the page's own button takes the focus, and so pauses the game. Without gravity that pause guards
    /// nothing, and the action ends it.
    fn act(&mut self, action: Action) -> bool {
        let has_lost_focus =
            |play: &Play| matches!(play.phase(), Phase::Paused(Pause::Unseen)) && play.is_person_driving();
        let play = self.stage.screen().play().filter(|_| self.stage.panel().is_none());
        if play.is_some_and(|play| has_lost_focus(play) && !play.game().setup.gravity) {
            self.resume();
        }
        self.stage.play_mut().is_some_and(|play| play.act(action))
    }

    fn seek(&mut self, time: u32) {
        if self.stage.shows::<Challenge>() {
            self.stage.close_panel();
        }
        let now = self.stage.now();
        if let Some(watch) = self.stage.watch_mut() {
            watch.go_to(Mark::at(time), now);
        }
    }
}

/// Returns the setup of the page's drill, or of a puzzle from the course, if it is on the board. The lobby's preview has
/// the next try's blocks, or the page's own game, instead.
fn puzzle_on_board(screen: &Screen, lobby: &Lobby) -> Option<Rc<Setup>> {
    let play = &screen.on_board().filter(|live| live.slot.page_key == lobby.page_key())?.play;
    let dealt = &play.game().setup;
    let is_deal_of_page = dealt.is_drill() && dealt.objective == lobby.preview().setup.objective;
    (is_deal_of_page || play.origin().puzzle_id().is_some()).then(|| dealt.clone())
}

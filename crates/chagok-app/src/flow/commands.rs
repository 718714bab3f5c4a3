//! Handles button clicks and field edits.

use super::App;
use super::panels::outlines;
use crate::go::{Go, Leaving};
use crate::input::event::{Click, Edit};
use crate::markup::commands::{Caution, ScreenCommand, SharedCommand};
use crate::markup::names::Field;
use crate::on_show::OnShow;
use crate::page::effect::{Effect, HostRequest};
use crate::page::outbox::Topic;
use crate::panels::options::SettingField;
use crate::panels::panel::Frame;
use crate::panels::question::Question;
use crate::panels::saved_games::SavedGames;
use crate::panels::two_players::TwoPlayers;
use crate::panels::{change, options, share};
use crate::screen::{OpenedBy, Screen};
use crate::view::contest;
use chagok_base::named::Named;
use chagok_engine::input::Action;
use chagok_engine::replay::Mark;
use chagok_page::values::number;
use chagok_play::phase;
use chagok_profile::rank_list::ListId;
use chagok_profile::request::ReplayUse;
use chagok_profile::setting::{Setting, Switch};

impl App {
    /// Handles a click on a button, unless it seems to be an accident.
    pub(super) fn click_if_meant(&mut self, click: &Click) {
        let (name, now) = (&click.command, self.stage.now());
        let caution = SharedCommand::parse(name).map(SharedCommand::caution).or_else(|| self.caution_in_panel(name));
        if self.stage.guard_mut().admits(click, caution.unwrap_or(Caution::Usual), now) {
            self.click(click);
        }
    }

    pub(super) fn click(&mut self, click: &Click) {
        let was_running = self.stage.screen().is_running_for_player();
        let shared = SharedCommand::parse(&click.command);
        if shared != Some(SharedCommand::Screen(ScreenCommand::Open)) {
            self.stage.close_menu();
        }
        let go = match shared {
            Some(SharedCommand::Screen(command)) => self.obey(command, click),
            Some(SharedCommand::Link(command)) => self.obey_in_room(command),
            Some(SharedCommand::Table(command)) if self.stage.screen().is_start() || self.stage.panel().is_some() => {
                self.obey_at_table(command, &click.row)
            }
            Some(SharedCommand::Table(_)) => None,
            None => self.click_in_panel(click),
        };
        if let Some(go) = go {
            self.go(go);
        }

        // Clicking a button takes the focus from the board, so a running game asks for it back.
        let screen = self.stage.screen();
        let has_set_running = !was_running && screen.is_running_for_player();
        if has_set_running || (screen.takes_game_keys() && click.pointer.is_some()) {
            self.outbox.push_effect(Effect::Reveal);
        }
    }

    pub(super) fn edit(&mut self, field: Field, text: &str, edit: Edit) {
        self.stage.guard_mut().stand_down();
        let (now, keyset, settings) = (self.stage.now(), self.stage.keyset_on_show(), &mut self.profile.settings);
        match (field, self.stage.watch_mut()) {
            (Field("rules"), _) => self.lobby.choose_rules(text, settings),
            (Field("speed"), Some(watch)) => watch.set_speed(number(text).unwrap_or(100), now),
            (Field("position"), Some(watch)) => watch.go_to(Mark::at(number(text).unwrap_or(0)), now),
            _ if let Some(setting) = SettingField::parse(field) => {
                match options::edit(setting, text, edit, keyset, self.lobby.preview().rules(), settings, &self.texts) {
                    Some(notice) => self.outbox.notify_of(Topic::OutOfRange, notice),
                    None => self.outbox.withdraw(Topic::OutOfRange),
                }
            }
            _ => self.edit_in_panel(field, text),
        }
        self.follow_settings();
    }

    /// Runs a screen command. Returns where to navigate, if anywhere.
    fn obey(&mut self, command: ScreenCommand, click: &Click) -> Option<Go> {
        use ScreenCommand::*;
        let (screen, panel) = (self.stage.screen(), self.stage.panel());
        match command {
            Open => {
                let wanted = outlines().find(|outline| outline.name.0 == click.value)?;
                let is_open = panel.is_some_and(|panel| panel.name == wanted.name);
                return Some(if is_open && wanted.frame != Frame::TabOfMyGames {
                    Go::Back
                } else {
                    Go::Open(wanted.name)
                });
            }
            Close => return Some(Go::Back),
            Play if let Some(players) = self.stage.panel_as::<TwoPlayers>() => return Some(players.play()),
            Play => return Some(Go::Play),
            NewGame => return Some(Go::Start(Leaving::Asked)),
            ShowMe => return Some(Go::ShowSolution),

            Pause if screen.is_running() => self.stage.pause(phase::Pause::Asked),
            Pause => self.resume(),
            Restart if screen.has_long_game() && self.match_by_link().is_none() => self.show(Question::Restart),
            Restart => return Some(Go::Restart),
            GiveUp if screen.has_long_game() => self.show(Question::GiveUp),
            GiveUp => return Some(Go::GiveUp),
            Undo => _ = self.stage.play_mut()?.act(Action::Undo),
            Hint if hint_would_cost_its_rank(screen) => self.show(Question::LoseRank),
            Hint => _ = self.stage.play_mut()?.ask_for_hint(),

            ShowList => return ListId::from_key(&click.row).map(Go::Ranks),
            WatchThis => return Some(Go::WatchOwn(screen.play()?.run().replay())),
            WatchStored => self.profile.replays.fetch(std::slice::from_ref(&click.row), ReplayUse::Watch),
            CopyBest => contest::fetch_best(self.lobby.contest()?, ReplayUse::Share, &self.profile),
            BackToReview => return Some(Go::Review(screen.play()?.origin().second_try()?.reviewed.clone())),
            CloseReplay => return screen.watch().map(|_| Go::CloseReplay),
            Step => self.stage.watch_mut()?.step_block(click.is_forward()),
            PlayOn => return Some(Go::PlayOn(screen.watch()?.so_far())),
            Race => return Some(Go::Race(screen.watch()?.replay().clone())),

            Share | ShareFumen if self.stage.failure().is_some() => {}
            Share if screen.play().is_some() || screen.replay_opened_by() == Some(OpenedBy::Owner) => {
                return Some(Go::ShareOwn(screen.replay()?));
            }
            Share => return Some(Go::Share(screen.replay()?)),
            ShareFumen => {
                let OnShow { game, blocks_on_show, .. } = self.on_show();
                self.show(share::Share::fumen(game, blocks_on_show));
            }

            TurnPage if screen.is_start() && panel.is_none() => {
                self.lobby.turn_page(click.is_forward(), &self.profile.settings, &*self.device);
                self.outbox.announce(self.lobby.comment());
            }
            TurnPage => {}
            StepLevel => {
                change::step_level(click.is_forward(), &self.lobby, &mut self.profile.settings);
                self.follow_settings();
            }
            RemoveRules => self.remove_rule_file(),
            Mute => {
                let is_muted = self.profile.settings.is_on(Switch::Muted);
                self.profile.settings.set(Switch::Muted.name(), Setting::Switch(!is_muted));
            }
            Dismiss => self.outbox.dismiss(),
            PutBack => self.put_back(),
            Retry => self.load_again(),
            FillScreen => self.outbox.ask(HostRequest::FillScreen),
            PickFile => self.outbox.ask(HostRequest::PickFile),
        }
        None
    }

    fn remove_rule_file(&mut self) {
        let rules = self.lobby.preview().rules();
        let undo = self.profile.settings.remove_rule_file(rules);
        self.outbox.offer_undo(sentence!("notice.rules-removed", rules.name), undo);
        self.follow_settings();
    }

    /// Undoes the deletion that the current notice offers to undo.
    fn put_back(&mut self) {
        let Some(undo) = self.outbox.take_undo() else { return };
        self.profile.put_back(undo);
        if let Some(panel) = self.stage.panel_as_mut::<SavedGames>() {
            panel.refresh(&self.profile);
        }
        self.follow_settings();
    }
}

fn hint_would_cost_its_rank(screen: &Screen) -> bool {
    screen
        .play()
        .is_some_and(|play| play.can_go_on() && play.game().setup.friend.is_none() && play.why_uncounted().is_none())
}

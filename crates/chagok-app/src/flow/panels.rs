//! Opens each panel and dispatches its clicks, edits and rendering, passing it only the state that it needs.

use super::App;
use crate::fabrics;
use crate::go::Go;
use crate::input::event::Click;
use crate::live_game::LiveGame;
use crate::lobby::daily::day_of_blocks;
use crate::markup::commands::RankTableCommand::{ConfirmName, Rename};
use crate::markup::commands::{Command, ResultCommand, ReviewCommand, TwoPlayersCommand};
use crate::markup::names::{Field, Flag, List, PanelName};
use crate::markup::view::View;
use crate::on_show::OnShow;
use crate::page::effect::{HostRequest, Part};
use crate::page::outbox::Topic;
use crate::panels::backup::BackupPanel;
use crate::panels::controls::{Controls, Opener};
use crate::panels::daily::DailyPanel;
use crate::panels::new_contest::NewContest;
use crate::panels::puzzles::PuzzlesPanel;
use crate::panels::ranks::RanksPanel;
use crate::panels::replays::ReplaysPanel;
use crate::panels::result::ResultPanel;
use crate::panels::review::ReviewPanel;
use crate::panels::saved_games::{self, SavedGames};
use crate::panels::training::Training;
use crate::panels::two_players::{self, TwoPlayers};
use crate::panels::versus::{self, VersusPanel};
use crate::panels::{Panel, change, info, manual, options, overview, share};
use crate::pictures::board::quilt;
use crate::pictures::picture::Picture;
use crate::view::{choices, contest};
use crate::words::keys::KeyNames;
use chagok_base::named::Named;
use chagok_profile::keyset::Keyset;
use chagok_profile::request::ReplayUse;

impl App {
    pub(super) fn open_panel(&mut self, name: PanelName) {
        // Elements on the same page get no storage events from each other, so check for changes now.
        self.profile.sync();
        self.follow_settings();
        if name == PanelName::Puzzles && self.puzzles.all().is_empty() {
            self.outbox.ask(HostRequest::Load(Part::Puzzles));
        }
        if name == PanelName::Overview {
            self.profile.count_ranked_games();
            fabrics::award(&mut self.profile);
            self.profile.replays.fetch_recent(ReplayUse::Count);
        }
        let address = &self.surroundings.page_address;
        if name == PanelName::Standings && self.tables.contest().is_some() && !address.is_empty() {
            self.outbox.ask(HostRequest::DrawQrCode(address.clone()));
        }
        let Some(panel) = self.new_panel(name) else { return };
        // A link's result is in its table, so its replay need not wait behind that.
        if matches!((self.stage.panel(), name), (Some(Panel::Challenge(_)), PanelName::Daily | PanelName::Standings)) {
            self.close_replay();
        }
        self.show(panel);
    }

    pub(super) fn show(&mut self, panel: Panel) {
        self.outbox.dismiss_unless(&[Topic::Erased, Topic::CheckingChat]);
        self.stage.show(panel);
    }

    /// Builds a panel. Returns `None` if it cannot be opened by name, or not in the current state.
    fn new_panel(&self, name: PanelName) -> Option<Panel> {
        let (profile, device, opener) = (&self.profile, &*self.device, self.stage.panel());
        let on_show @ OnShow { screen, game, .. } = self.on_show();
        let finished = screen.on_board().filter(|live| live.play.is_over());
        let match_rules = || match opener.and_then(Panel::match_rules) {
            Some(rules_id) => rules_id.into(),
            None => versus::rules_on_offer(on_show, &profile.settings),
        };
        Some(match name {
            PanelName::Backup => Panel::Backup(BackupPanel::default()),
            PanelName::Change if !on_show.has_card || game.setup.contest.is_some() => return None,
            PanelName::Controls => {
                let keyset = if opener.is_none() && screen.has_two_players() { Keyset::Left } else { Keyset::Alone };
                let opener = opener.map(|panel| Opener::Panel(panel.name()));
                Panel::Controls(Controls::new(keyset, opener, self.stage.now()))
            }
            PanelName::Daily => {
                let (day, rules_id) = self.daily_on_show();
                Panel::Daily(DailyPanel::open(day, rules_id, profile, device))
            }
            PanelName::NewContest => Panel::NewContest(NewContest::new(&self.surroundings.home)),
            PanelName::Puzzles => {
                Panel::Puzzles(PuzzlesPanel::new(screen.play().and_then(|play| play.origin().puzzle_id())))
            }
            PanelName::Ranks => Panel::Ranks(RanksPanel::of_game(game, screen.own_game_id(), device)),
            PanelName::Replays => Panel::Replays(ReplaysPanel::open(&profile.replays)),
            PanelName::Result => Panel::Result(ResultPanel::new(finished?, self.surroundings.input_device, device)),
            PanelName::Review if screen.play().is_some() && finished.is_none() => return None,
            PanelName::Review => Panel::Review(ReviewPanel::new(screen.replay()?)),
            PanelName::SavedGames => Panel::SavedGames(SavedGames::open(screen.own_game_id(), profile)),
            PanelName::Standings if self.lobby.contest().is_none() => return None,
            PanelName::TwoPlayers => Panel::TwoPlayers(TwoPlayers::new(&match_rules())),
            PanelName::Versus => Panel::Versus(VersusPanel::new(&match_rules())),
            PanelName::Failure | PanelName::Challenge | PanelName::Question | PanelName::Share => return None,
            _ => Panel::Plain(name),
        })
    }

    /// Passes a click to the open panel. Returns where to navigate, if anywhere.
    pub(super) fn click_in_panel(&mut self, click: &Click) -> Option<Go> {
        let (profile, outbox, now) = (&mut self.profile, &mut self.outbox, self.stage.now());
        let panel = self.stage.panel_mut()?;
        match (&mut *panel, click.command) {
            (Panel::Backup(backup), Command::Backup(command)) => backup.click(command, profile, outbox),
            (Panel::Controls(controls), Command::Controls(command)) => {
                let names = KeyNames::new(&self.texts, &self.surroundings);
                controls.click(command, click, &mut profile.settings, names, outbox);
            }
            (Panel::Daily(daily), Command::Daily(command)) => {
                return daily.click(command, click, profile, &*self.device);
            }
            (Panel::NewContest(contest), Command::NewContest(command)) => contest.click(command, outbox),
            (Panel::Puzzles(_), Command::Puzzles(command)) => return PuzzlesPanel::click(command, click),
            (Panel::Question(question), Command::Question(command)) => return question.click(command, &profile.saves),
            (Panel::Ranks(ranks), Command::RankTable(command)) => {
                ranks.table_mut().click(command, click, profile, outbox)
            }
            (Panel::Replays(replays), Command::Replays(command)) => {
                return replays.click(command, click, &profile.replays, outbox);
            }
            (Panel::Result(result), Command::RankTable(command @ (Rename | ConfirmName))) => {
                result.table_mut().click(command, click, profile, outbox)
            }
            (Panel::Result(result), Command::Result(ResultCommand::ShowFinesse)) => result.training_mut()?.toggle(),
            (Panel::Result(result), Command::Result(ResultCommand::DrillFinesse)) => return result.training()?.drill(),
            (Panel::Review(review), Command::Review(ReviewCommand::TryAgain)) => return review.try_again(&click.row),
            (Panel::SavedGames(_), Command::SavedGames(command)) => {
                *panel = Panel::Question(saved_games::click(command, &click.row, &profile.saves)?);
            }
            (Panel::Share(share), Command::Share(command)) => share.click(command, outbox),
            (Panel::TwoPlayers(players), Command::TwoPlayers(TwoPlayersCommand::ShowControls)) => {
                let opener = Opener::TwoPlayers(players.rules_id().into());
                *panel = Panel::Controls(Controls::new(Keyset::parse(&click.value)?, Some(opener), now));
            }
            (Panel::Versus(versus), Command::Versus(command)) => {
                return versus.click(command, &click.row, &mut profile.settings);
            }
            // The button's panel has already closed.
            _ => {}
        }
        None
    }

    pub(super) fn edit_in_panel(&mut self, field: Field, text: &str) {
        let profile = &mut self.profile;
        match self.stage.panel_mut() {
            Some(Panel::Daily(daily)) => daily.edit(field, text),
            Some(Panel::NewContest(contest)) => contest.edit(field, text, &mut self.outbox),
            Some(Panel::Puzzles(puzzles)) => puzzles.edit(field, text),
            Some(Panel::Ranks(ranks)) => ranks.table_mut().edit(field, text, profile),
            Some(Panel::Replays(replays)) => replays.edit(field, text),
            Some(Panel::Result(result)) => result.table_mut().edit(field, text, profile),
            Some(Panel::Share(share)) if field == Field("signature") => share.sign(text, profile),
            Some(Panel::TwoPlayers(_) | Panel::Plain(PanelName::Room)) => {
                two_players::edit(field, text, &mut profile.settings)
            }
            Some(Panel::Versus(versus)) => versus.edit(field, text),
            _ => {}
        }
    }

    pub(super) fn fill_panel(&self, panel: &Panel, view: &mut View) {
        let (profile, lobby, texts, device) = (&self.profile, &self.lobby, &self.texts, &*self.device);
        let (settings, names) = (&profile.settings, KeyNames::new(texts, &self.surroundings));
        let on_show @ OnShow { game, .. } = self.on_show();
        panel.fill_frame(texts, view);
        match panel {
            Panel::Plain(PanelName::Change) => change::fill(lobby, settings, texts, view),
            Panel::Plain(PanelName::GameMenu) => {
                view.flag(Flag("fumen"), share::can_be_fumen(game.rules()));
                view.flag(Flag("has-home"), !self.surroundings.home.is_empty());
            }
            Panel::Plain(PanelName::Info) => info::fill(texts, view),
            Panel::Plain(PanelName::Manual) => manual::fill(game, settings.bindings(), names, view),
            Panel::Plain(PanelName::Options) => {
                options::fill(Keyset::Alone, settings, view);
                options::fill_looks(profile, texts, view);
            }
            Panel::Plain(PanelName::Overview) => overview::fill(profile, texts, view),
            Panel::Plain(PanelName::Standings) if let Some(contest) = lobby.contest() => {
                self.fill_contest(contest, List("table"), view);
                self.fill_table(view);
            }
            Panel::Plain(_) => {}
            Panel::Backup(backup) => backup.fill(view),
            Panel::Controls(controls) => controls.fill(game.rules(), settings, names, view),
            Panel::Daily(daily) => {
                daily.fill(&lobby.offered_rules(), profile, texts, device, view);
                self.fill_table(view);
            }
            Panel::Failure(failure) => failure.fill(texts, view),
            Panel::Challenge(challenge) => {
                challenge.fill(settings.player_name(), texts, device, view);
                view.flag(Flag("of-daily"), day_of_blocks(&game.setup, device).is_some());
                view.flag(Flag("of-own-contest"), lobby.is_own_contest(&game.setup));
            }
            Panel::NewContest(contest) => contest.fill(texts, view),
            Panel::Puzzles(puzzles) => puzzles.fill(&self.puzzles, profile.progress.get(), texts, view),
            Panel::Question(question) => question.fill(texts, view),
            Panel::Ranks(ranks) => ranks.fill(&game.setup, profile.ranks.get(), texts, device, view),
            Panel::Replays(replays) => replays.fill(texts, device, view),
            Panel::Result(result) => self.fill_result(result, view),
            Panel::Review(review) => review.fill(&game.setup, texts, view),
            Panel::SavedGames(games) => games.fill(texts, device, view),
            Panel::Share(share) => share.fill(self.is_name_taken(), profile, texts, device, view),
            Panel::TwoPlayers(_) => two_players::fill(self.stage.pads(), settings, names, view),
            Panel::Versus(versus) => versus.fill(on_show, lobby, profile.progress.get(), texts, view),
        }
    }

    /// Returns a picture for each `canvas[data-inset]` in the panel's markup.
    pub(super) fn pictures_in(&self, panel: &Panel) -> Vec<Picture> {
        let on_show @ OnShow { game, .. } = self.on_show();
        match panel {
            Panel::Plain(PanelName::Change) => change::pictures(&self.lobby),
            Panel::Plain(PanelName::Overview) => overview::pictures(),
            Panel::Controls(controls) => {
                controls.test_board().map(|test_board| test_board.picture()).into_iter().collect()
            }
            Panel::Daily(daily) => daily.pictures(&self.profile),
            Panel::Challenge(challenge) => vec![quilt(challenge.game())],
            Panel::Puzzles(puzzles) => puzzles.pictures(&self.puzzles, self.profile.progress.get()),
            Panel::Result(result) => {
                let emblem = on_show.rival_face().unwrap_or_else(|| quilt(game));
                [emblem].into_iter().chain(result.training().into_iter().flat_map(Training::pictures)).collect()
            }
            Panel::Review(review) => review.pictures(&game.setup.rules),
            Panel::Share(share) => share.shared_game().map(quilt).into_iter().collect(),
            Panel::Versus(_) => versus::pictures(self.can_invite()),
            _ => Vec::new(),
        }
    }

    fn fill_result(&self, result: &ResultPanel, view: &mut View) {
        let Some(live @ LiveGame { play, .. }) = self.stage.screen().on_board() else { return };
        let is_of_this_contest = self.lobby.is_own_contest(&play.game().setup);
        let own_row = contest::own_row(&play.game().setup, self.contest_standings(), &self.profile);
        let rank = self.contest_standings().rank_of(play.game(), own_row);
        let names = KeyNames::new(&self.texts, &self.surroundings);
        result.fill(live, rank.filter(|_| is_of_this_contest), &self.profile, names, &*self.device, view);

        let links = choices::result_links(play, self.match_by_link().is_some());
        view.buttons(List("result-actions"), &choices::result_actions(play), &self.texts);
        view.buttons(List("result-links"), &links, &self.texts);
    }
}

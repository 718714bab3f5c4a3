//! A panel lies over the screen. Its markup is in www/game/panels, and its data, its messages and its view, if it has
//! any, are in a file here. This file only hands each call to the panel that is open.

mod backup;
mod change;
pub mod controls;
mod daily;
pub mod failure;
mod info;
pub mod invitation;
mod manual;
pub mod options;
mod puzzles;
pub mod question;
mod rank_table;
mod ranks;
mod replays;
pub mod result;
mod review;
pub mod saved_games;
pub mod share;
mod shared_game;
mod summary;
mod training;
pub mod trial;
mod two_players;
pub mod versus;

use crate::app::go::Go;
use crate::app::host::context::Context;
use crate::app::input::event::Click;
use crate::app::lobby::daily::day_of;
use crate::app::play::origin::Origin;
use crate::app::view::board;
use crate::app::view::data::{Focus, View};
use crate::app::view::names::{Command, Entry, Flag, PanelName, Text};
use crate::app::view::on_show::OnShow;
use crate::app::view::picture::Picture;
use crate::app::view::sources::Sources;
use backup::BackupPanel;
use chagok_base::calendar;
use chagok_base::clock::Instant;
use chagok_base::named::Named;
use chagok_profile::keyset::Keyset;
use chagok_profile::profile::Profile;
use chagok_profile::request::ReplayUse;
use controls::{Controls, Opener};
use daily::DailyPanel;
use failure::Failure;
use invitation::Invitation;
use puzzles::PuzzlesPanel;
use question::Question;
use ranks::RanksPanel;
use replays::ReplaysPanel;
use result::ResultPanel;
use review::ReviewPanel;
use saved_games::SavedGames;
use share::Share;
use training::Training;
use two_players::TwoPlayers;
use versus::VersusPanel;

pub enum Panel {
    /// It has no data of its own, and shows only what the profile or the screen holds.
    Plain(PanelName),
    Backup(BackupPanel),
    Controls(Controls),
    Daily(DailyPanel),
    Failure(Failure),
    Invitation(Invitation),
    Puzzles(PuzzlesPanel),
    Question(Question),
    Ranks(RanksPanel),
    Replays(ReplaysPanel),
    Result(ResultPanel),
    Review(ReviewPanel),
    SavedGames(SavedGames),
    Share(Share),
    TwoPlayers(TwoPlayers),
    Versus(VersusPanel),
}

impl Panel {
    /// Returns `None` for a panel that cannot be opened by its name, or not now.
    pub fn open(
        name: PanelName,
        opener: Option<&Self>,
        on_show: OnShow,
        profile: &Profile,
        cx: &mut Context,
    ) -> Option<Self> {
        let finished = on_show.screen.play().filter(|play| play.is_over());
        let match_rules = || {
            opener
                .and_then(Self::match_rules)
                .map_or_else(|| versus::rules_on_offer(on_show, &profile.settings), String::from)
        };
        Some(match name {
            PanelName::Backup => Self::Backup(BackupPanel::default()),
            PanelName::Change if !on_show.has_card || on_show.game.setup.contest.is_some() => return None,
            PanelName::Controls => {
                let keyset =
                    if opener.is_none() && on_show.screen.has_two_players() { Keyset::Left } else { Keyset::Alone };
                Self::Controls(Controls::new(keyset, opener.map(|panel| Opener::Panel(panel.name())), cx.now))
            }
            PanelName::Daily => {
                let late = finished.filter(|play| matches!(play.origin(), Origin::Daily { is_late: true }));
                let day = late.map_or(calendar::today(&*cx.device), |play| day_of(&play.game().setup, &*cx.device));
                Self::Daily(DailyPanel::open(day, profile, &*cx.device))
            }
            PanelName::Puzzles => Self::Puzzles(PuzzlesPanel::default()),
            PanelName::Ranks => Self::Ranks(RanksPanel::of_game(on_show, &*cx.device)),
            PanelName::Replays => Self::Replays(ReplaysPanel::open(&profile.replays)),
            PanelName::Result => Self::Result(ResultPanel::new(finished?, cx)),
            PanelName::Review => {
                let is_in_progress = on_show.screen.play().is_some() && finished.is_none();
                Self::Review(ReviewPanel::new(on_show.screen.replay().filter(|_| !is_in_progress)?))
            }
            PanelName::SavedGames => Self::SavedGames(SavedGames::open(on_show.screen, profile)),

            PanelName::TwoPlayers => Self::TwoPlayers(TwoPlayers::new(&match_rules())),
            PanelName::Versus => Self::Versus(VersusPanel::new(&match_rules())),
            PanelName::Failure | PanelName::Invitation | PanelName::Question | PanelName::Share => return None,
            _ => Self::Plain(name),
        })
    }

    pub fn name(&self) -> PanelName {
        match self {
            Self::Plain(name) => *name,
            Self::Backup(_) => PanelName::Backup,
            Self::Controls(_) => PanelName::Controls,
            Self::Daily(_) => PanelName::Daily,
            Self::Failure(_) => PanelName::Failure,
            Self::Invitation(_) => PanelName::Invitation,
            Self::Puzzles(_) => PanelName::Puzzles,
            Self::Question(_) => PanelName::Question,
            Self::Ranks(_) => PanelName::Ranks,
            Self::Replays(_) => PanelName::Replays,
            Self::Result(_) => PanelName::Result,
            Self::Review(_) => PanelName::Review,
            Self::SavedGames(_) => PanelName::SavedGames,
            Self::Share(_) => PanelName::Share,
            Self::TwoPlayers(_) => PanelName::TwoPlayers,
            Self::Versus(_) => PanelName::Versus,
        }
    }

    /// The rules that were chosen for a match go along from one of its panels to the next.
    fn match_rules(&self) -> Option<&str> {
        match self {
            Self::Controls(controls) if let Some(Opener::TwoPlayers(rules_id)) = controls.opener() => Some(rules_id),
            Self::TwoPlayers(players) => Some(players.rules_id()),
            Self::Versus(versus) => Some(versus.rules_id()),
            _ => None,
        }
    }

    pub fn is_menu(&self) -> bool {
        matches!(self.name(), PanelName::GameMenu | PanelName::HelpMenu)
    }

    /// The keys that begin a game work on such a panel, as they do on the board.
    pub fn offers_a_game(&self) -> bool {
        matches!(self, Self::Result(_) | Self::Failure(_) | Self::Invitation(_))
    }

    /// Closing this panel leads to that one.
    pub fn parent(&self, has_result: bool) -> Option<PanelName> {
        let result = has_result.then_some(PanelName::Result);
        match self {
            Self::Controls(controls) => match controls.opener()? {
                Opener::Panel(name) => Some(*name),
                Opener::TwoPlayers(_) => Some(PanelName::TwoPlayers),
            },
            Self::TwoPlayers(_) => Some(PanelName::Versus),
            Self::Question(Question::Discard { .. }) => Some(PanelName::SavedGames),
            Self::Daily(_) | Self::Review(_) | Self::Share(_) | Self::Versus(_) => result,
            Self::Plain(PanelName::Room) => result,
            _ if self.name().is_tab_of_my_games() => result,
            _ => None,
        }
    }

    pub fn deadline(&self, now: Instant) -> Option<Instant> {
        match self {
            Self::Controls(controls) => controls.trial()?.deadline(),
            Self::Daily(daily) if daily.is_sewing() => Some(now),
            Self::Result(result) if result.is_thinking() => Some(now),
            Self::Review(review) if review.is_thinking() => Some(now),
            _ => None,
        }
    }

    pub fn click(&mut self, click: &Click, profile: &mut Profile, cx: &mut Context) -> Option<Go> {
        match self {
            _ if click.command == Command::WatchStored => {
                profile.replays.fetch(std::slice::from_ref(&click.row), ReplayUse::Watch)
            }
            Self::Backup(backup) => backup.click(click.command, profile, &mut cx.outbox),
            Self::Puzzles(_) => return PuzzlesPanel::click(click),
            Self::Controls(controls) => controls.click(click, &mut profile.settings, cx),
            Self::Daily(daily) => return daily.click(click, profile, cx),
            Self::Question(question) => return question.click(click.command, &profile.saves),
            Self::Ranks(ranks) => ranks.table_mut().click(click, profile, &mut cx.outbox),
            Self::Replays(replays) => return replays.click(click, &profile.replays, &mut cx.outbox),
            Self::Result(result) if click.command == Command::DrillHabits => return result.training()?.drill(),
            Self::Result(result) => result.table_mut().click(click, profile, &mut cx.outbox),
            Self::Review(review) => return review.click(click),
            Self::SavedGames(_) => *self = Self::Question(saved_games::click(click, &profile.saves)?),
            Self::Share(share) => share.click(click.command, &mut cx.outbox),
            Self::TwoPlayers(players) if click.command == Command::ShowKeyset => {
                let opener = Opener::TwoPlayers(players.rules_id().into());
                *self = Self::Controls(Controls::new(Keyset::parse(&click.value)?, Some(opener), cx.now));
            }
            Self::TwoPlayers(players) => return (click.command == Command::Play).then(|| players.play()),
            Self::Versus(versus) => return versus.click(click, &mut profile.settings),
            Self::Plain(_) | Self::Failure(_) | Self::Invitation(_) => {}
        }
        None
    }

    pub fn edit(&mut self, entry: Entry, text: &str, profile: &mut Profile) {
        match self {
            Self::Puzzles(puzzles) => puzzles.edit(entry, text),
            Self::Ranks(ranks) => ranks.table_mut().edit(entry, text, profile),
            Self::Replays(replays) => replays.edit(entry, text),
            Self::Result(result) => result.table_mut().edit(entry, text, profile),
            Self::Share(share) if entry == Entry::Signature => share.sign(text, profile),
            Self::TwoPlayers(_) | Self::Plain(PanelName::Room) => two_players::edit(entry, text, &mut profile.settings),
            Self::Versus(versus) => versus.edit(entry, text),
            _ => {}
        }
    }

    pub fn fill(&self, sources: Sources, cx: &Context, view: &mut View) {
        let Sources { on_show, lobby, profile, .. } = sources;
        let settings = &profile.settings;
        let texts = &cx.texts;
        view.panel = Some(self.name());
        if self.is_menu() {
            view.focus = Focus::Menu;
        } else if !matches!(self, Self::Failure(_)) {
            view.focus = Focus::Panel;
            view.flag(Flag::Panel, true);
            let title = if self.name().is_tab_of_my_games() { "my-games" } else { self.name().name() };
            view.text(Text::Title, &texts.of("panel", &title));
        }
        match self {
            Self::Plain(PanelName::Change) => change::fill(lobby, settings, texts, view),
            Self::Plain(PanelName::GameMenu) => view.flag(Flag::Fumen, share::can_be_fumen(on_show.game.rules())),
            Self::Plain(PanelName::Info) => info::fill(texts, view),
            Self::Plain(PanelName::Manual) => manual::fill(on_show.game, settings.bindings(), cx, view),
            Self::Plain(PanelName::Options) => options::fill(Keyset::Alone, settings, view),
            Self::Plain(_) => {}
            Self::Backup(backup) => backup.fill(view),
            Self::Controls(controls) => controls.fill(on_show.game.rules(), settings, cx, view),
            Self::Daily(daily) => daily.fill(profile, cx, view),
            Self::Failure(failure) => failure.fill(texts, view),
            Self::Invitation(invitation) => invitation.fill(cx, view),
            Self::Puzzles(puzzles) => puzzles.fill(sources, texts, view),
            Self::Question(question) => question.fill(texts, view),
            Self::Ranks(ranks) => ranks.fill(&on_show.game.setup, profile.ranks.get(), cx, view),
            Self::Replays(replays) => replays.fill(cx, view),
            Self::Result(result) => result.fill(sources, cx, view),
            Self::Review(review) => review.fill(&on_show.game.setup, texts, view),
            Self::SavedGames(games) => games.fill(cx, view),
            Self::Share(share) => share.fill(cx, view),
            Self::TwoPlayers(_) => two_players::fill(sources.pads, settings, cx, view),
            Self::Versus(versus) => versus.fill(on_show, lobby, profile.progress.get(), texts, view),
        }
    }

    /// Returns a picture for each `canvas[data-figure]` in its markup.
    pub fn figures(&self, sources: Sources) -> Vec<Picture> {
        let Sources { on_show, lobby, profile, can_invite, .. } = sources;
        let game = on_show.game;
        match self {
            Self::Plain(PanelName::Change) => change::pictures(lobby),
            Self::Puzzles(puzzles) => puzzles.pictures(sources),
            Self::Controls(controls) => controls.trial().map(|trial| trial.picture()).into_iter().collect(),
            Self::Daily(daily) => daily.pictures(profile),
            Self::Invitation(invitation) => vec![board::quilt(invitation.game())],
            Self::Result(result) => {
                let emblem = on_show.rival_face().unwrap_or_else(|| board::quilt(game));
                [emblem].into_iter().chain(result.training().into_iter().flat_map(Training::pictures)).collect()
            }
            Self::Review(review) => review.pictures(&game.setup.rules),
            Self::Share(share) => share.shared_game().map(board::quilt).into_iter().collect(),
            Self::Versus(_) => versus::pictures(can_invite),
            _ => Vec::new(),
        }
    }
}

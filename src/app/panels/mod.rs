//! A panel lies over the screen. Its markup is in www/game/panels, and its data, its messages and its view, if it has
//! any, are in a file here. This file only hands each call to the panel that is open.

pub mod controls;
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
mod summary;
pub mod trial;
mod versus;

use crate::app::go::Go;
use crate::app::host::clock::Instant;
use crate::app::host::context::Context;
use crate::app::host::outbox::Outbox;
use crate::app::input::event::Click;
use crate::app::learn::puzzles::Puzzles;
use crate::app::storage::profile::Profile;
use crate::app::storage::request::{GAME_PREFIX, Purpose, REPLAY_PREFIX, StorageRequest};
use crate::app::view::board;
use crate::app::view::data::{Focus, View};
use crate::app::view::names::{Command, Entry, Flag, PanelName, Text};
use crate::app::view::on_show::OnShow;
use crate::app::view::picture::Picture;
use crate::engine::game::Game;
use crate::named::Named;
use controls::Controls;
use failure::Failure;
use invitation::Invitation;
use question::Question;
use ranks::RanksPanel;
use replays::ReplaysPanel;
use result::ResultPanel;
use review::ReviewPanel;
use saved_games::SavedGames;
use share::Share;

pub enum Panel {
    /// It has no data of its own, and shows only what the profile or the screen holds.
    Plain(PanelName),
    Controls(Controls),
    Failure(Failure),
    Invitation(Invitation),
    Question(Question),
    Ranks(RanksPanel),
    Replays(ReplaysPanel),
    Result(ResultPanel),
    Review(ReviewPanel),
    SavedGames(SavedGames),
    Share(Share),
}

impl Panel {
    /// Returns `None` for a panel that cannot be opened by its name, or not now.
    pub fn open(name: PanelName, on_show: OnShow, profile: &mut Profile, cx: &mut Context) -> Option<Self> {
        profile.ranks.sync(&mut cx.outbox);
        let finished = on_show.screen.play().filter(|play| play.is_over());
        Some(match name {
            PanelName::Controls => Self::Controls(Controls::new(cx.now)),
            PanelName::Daily => Self::Ranks(RanksPanel::daily(&on_show.model.rules, on_show.screen, &*cx.device)),
            PanelName::Ranks => Self::Ranks(RanksPanel::of_game(on_show, &*cx.device)),
            PanelName::Replays => Self::Replays(ReplaysPanel::open(&mut cx.outbox)),
            PanelName::Result => Self::Result(ResultPanel::new(finished?, &*cx.device)),
            PanelName::Review => Self::Review(ReviewPanel::new(finished?.run().replay())),
            PanelName::SavedGames => Self::SavedGames(SavedGames::open(on_show.screen, profile, &mut cx.outbox)),

            PanelName::Failure | PanelName::Invitation | PanelName::Question | PanelName::Share => return None,
            _ => Self::Plain(name),
        })
    }

    pub fn name(&self) -> PanelName {
        match self {
            Self::Plain(name) => *name,
            Self::Controls(_) => PanelName::Controls,
            Self::Failure(_) => PanelName::Failure,
            Self::Invitation(_) => PanelName::Invitation,
            Self::Question(_) => PanelName::Question,
            Self::Ranks(ranks) => ranks.name(),
            Self::Replays(_) => PanelName::Replays,
            Self::Result(_) => PanelName::Result,
            Self::Review(_) => PanelName::Review,
            Self::SavedGames(_) => PanelName::SavedGames,
            Self::Share(_) => PanelName::Share,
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
        match self.name() {
            PanelName::Controls => Some(PanelName::Options),
            PanelName::Question if matches!(self, Self::Question(Question::Discard { .. })) => {
                Some(PanelName::SavedGames)
            }
            PanelName::Review | PanelName::Share | PanelName::Ranks | PanelName::Versus if has_result => {
                Some(PanelName::Result)
            }
            _ => None,
        }
    }

    pub fn deadline(&self, now: Instant) -> Option<Instant> {
        match self {
            Self::Controls(controls) => controls.trial()?.deadline(),
            Self::Review(review) if review.is_thinking() => Some(now),
            _ => None,
        }
    }

    pub fn click(&mut self, click: &Click, profile: &mut Profile, cx: &mut Context) -> Option<Go> {
        match self {
            _ if click.command == Command::WatchStored => replays::watch_stored(&click.row, &mut cx.outbox),
            Self::Plain(PanelName::Backup) if click.command == Command::Export => {
                cx.outbox.ask_storage(StorageRequest::new(Purpose::Export).reading(GAME_PREFIX).reading(REPLAY_PREFIX));
            }
            Self::Plain(PanelName::Puzzles) => return puzzles::click(click),
            Self::Plain(PanelName::Versus) => return versus::click(click, &mut profile.settings, &mut cx.outbox),
            Self::Controls(controls) => controls.click(click, &mut profile.settings, cx),
            Self::Question(question) => return question.click(click.command, &mut profile.saves, &mut cx.outbox),
            Self::Ranks(ranks) => return ranks.click(click, profile, &mut cx.outbox),
            Self::Replays(replays) => return replays.click(click, &mut cx.outbox),
            Self::Result(result) => result.table_mut().click(click, profile, &mut cx.outbox),
            Self::Review(review) => return review.click(click),
            Self::SavedGames(_) => *self = Self::Question(saved_games::click(click, &profile.saves, &mut cx.outbox)?),
            Self::Share(share) => share.click(click.command, &mut cx.outbox),
            Self::Plain(_) | Self::Failure(_) | Self::Invitation(_) => {}
        }
        None
    }

    pub fn edit(&mut self, entry: Entry, text: &str, profile: &mut Profile, outbox: &mut Outbox) {
        match self {
            Self::Ranks(ranks) => ranks.table_mut().edit(entry, text, profile, outbox),
            Self::Replays(replays) => replays.edit(entry, text),
            Self::Result(result) => result.table_mut().edit(entry, text, profile, outbox),
            _ => {}
        }
    }

    pub fn fill(&self, on_show: OnShow, profile: &Profile, puzzles: &Puzzles, cx: &Context, view: &mut View) {
        let settings = &profile.settings;
        let texts = &cx.texts;
        view.panel = Some(self.name());
        if self.is_menu() {
            view.focus = Focus::Menu;
        } else if !matches!(self, Self::Failure(_)) {
            view.focus = Focus::Panel;
            view.flag(Flag::Panel, true);
            view.text(Text::Title, &texts.of("panel", &self.name().name()));
        }
        match self {
            Self::Plain(PanelName::GameMenu) => view.flag(Flag::Fumen, share::can_be_fumen(on_show.game.rules())),
            Self::Plain(PanelName::Info) => info::fill(texts, view),
            Self::Plain(PanelName::Manual) => manual::fill(on_show.game, settings.bindings(), cx, view),
            Self::Plain(PanelName::Options) => options::fill(settings, view),
            Self::Plain(PanelName::Puzzles) => puzzles::fill(puzzles, settings, texts, view),
            Self::Plain(PanelName::Versus) => versus::fill(&on_show.model.rules, settings, texts, view),
            Self::Plain(_) => {}
            Self::Controls(controls) => controls.fill(on_show.game.rules(), settings, cx, view),
            Self::Failure(failure) => failure.fill(texts, view),
            Self::Invitation(invitation) => invitation.fill(cx, view),
            Self::Question(question) => question.fill(texts, view),
            Self::Ranks(ranks) => ranks.fill(on_show.game.rules(), profile.ranks.get(), cx, view),
            Self::Replays(replays) => replays.fill(cx, view),
            Self::Result(result) => result.fill(on_show.screen, profile, cx, view),
            Self::Review(review) => review.fill(texts, view),
            Self::SavedGames(games) => games.fill(cx, view),
            Self::Share(share) => share.fill(cx, view),
        }
    }

    /// Returns a picture for each `canvas[data-figure]` in its markup.
    pub fn figures(&self, game: &Game, puzzles: &Puzzles) -> Vec<Picture> {
        match self {
            Self::Plain(PanelName::Puzzles) => puzzles::thumbnails(puzzles),
            Self::Controls(controls) => controls.trial().map(|trial| trial.picture()).into_iter().collect(),
            Self::Invitation(invitation) => vec![board::quilt(invitation.game())],
            Self::Result(_) => vec![board::quilt(game)],
            Self::Review(review) => review.pictures(&game.setup.rules),
            Self::Share(share) => share.game().map(board::quilt).into_iter().collect(),
            _ => Vec::new(),
        }
    }
}

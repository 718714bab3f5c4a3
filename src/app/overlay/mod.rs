//! What lies over the screen: a menu, a panel, a question or a refusal. Each owns what it shows.

pub mod controls;
pub mod options;
pub mod share;
pub mod table;
pub mod trial;

use super::archive::{Errand, Job};
use super::attributes::number;
use super::effect::{Delivery, Effect, Favour};
use super::go::{Go, Leaving};
use super::message::Click;
use super::names::{Command, Panel};
use super::profile::Profile;
use super::profile::shelf::{self, ReplayRecord};
use super::world::World;
use crate::bot::review::Review;
use crate::engine::mode::Mode;
use crate::engine::replay::{Replay, Run};
use crate::sentence::Sentence;
use controls::Controls;
use share::Shared;
use table::Table;

pub enum Overlay {
    /// One that shows only what the profile or the screen holds.
    Plain(Panel),
    Result(Table),
    Ranks(Table),
    Daily(Table),
    /// The result of a game that came by a link, before its replay.
    Invitation(Box<Run>),
    Controls(Controls),
    /// With what stands in its field.
    Replays {
        records: Vec<ReplayRecord>,
        code: String,
    },
    /// Each saved game's key and date, played to where it stands.
    Kept(Vec<(String, i64, Run)>),
    Review(Box<Review>),
    Share(Shared),
    Question(Question),
    /// A bad attribute, which takes the place of the game until it is mended.
    Refusal(Sentence),
    /// A link whose code cannot be read. The game behind it can be played.
    BadCode(Sentence),
}

pub enum Question {
    EndGame,
    LoseRank,
    /// With the saved game's key.
    Discard(String),
}

impl Overlay {
    pub fn panel(&self) -> Panel {
        match self {
            Self::Plain(panel) => *panel,
            Self::Result(_) => Panel::Result,
            Self::Ranks(_) => Panel::Ranks,
            Self::Daily(_) => Panel::Daily,
            Self::Invitation(_) => Panel::Invitation,
            Self::Controls(_) => Panel::Controls,
            Self::Replays { .. } => Panel::Replays,
            Self::Kept(_) => Panel::Kept,
            Self::Review(_) => Panel::Review,
            Self::Share(_) => Panel::Share,
            Self::Question(_) => Panel::Question,
            Self::Refusal(_) | Self::BadCode(_) => Panel::Failed,
        }
    }

    pub fn is_menu(&self) -> bool {
        matches!(self, Self::Plain(Panel::GameMenu | Panel::HelpMenu))
    }

    /// The panel that closing this one leads to.
    pub fn parent(&self, has_result: bool) -> Option<Panel> {
        match self {
            Self::Controls(_) => Some(Panel::Options),
            Self::Question(Question::Discard(_)) => Some(Panel::Kept),
            Self::Review(_) | Self::Share(_) | Self::Ranks(_) | Self::Plain(Panel::Versus) if has_result => {
                Some(Panel::Result)
            }
            _ => None,
        }
    }

    pub fn refusal(&self) -> Option<&Sentence> {
        if let Self::Refusal(sentence) | Self::BadCode(sentence) = self { Some(sentence) } else { None }
    }

    /// Every saved game but the one on the board.
    pub fn kept(profile: &Profile, own: &str) -> Self {
        let others = profile.saves.kept.iter().filter(|(_, game)| game.id != own && !profile.ranks.has_game(&game.id));
        Self::Kept(others.filter_map(|(key, game)| Some((key.clone(), game.date, game.run()?))).collect())
    }

    pub fn click(&mut self, click: &Click, profile: &mut Profile, world: &mut World) -> Option<Go> {
        let index = number(&click.row).unwrap_or(0) as usize;
        match (&mut *self, click.command) {
            (_, Command::WatchStored) => world.run(Job::reading(Errand::WatchReplay, &shelf::key_of(&click.row))),
            (Self::Daily(_), Command::PlayDaily) => return Some(Go::Mode(Mode::Daily)),
            (Self::Share(shared), Command::Send) => world.cause(Effect::Deliver(Delivery::Sheet, shared.text.clone())),
            (Self::Share(_), Command::SavePicture) => world.cause(Effect::Ask(Favour::SavePicture)),
            (Self::Result(table) | Self::Ranks(table) | Self::Daily(table), _) => table.click(click, profile, world),
            (Self::Controls(controls), _) => controls.click(click, &mut profile.settings, world),
            (Self::Plain(Panel::Puzzles), Command::Puzzle) => return Some(Go::Puzzle(index)),
            (Self::Plain(Panel::Backup), Command::Export) => world.run(Job::reading(Errand::Export, shelf::PREFIX)),
            (Self::Replays { code, .. }, Command::WatchCode) => match Replay::from_code(code) {
                Ok(replay) => return Some(Go::Watch(replay)),
                Err(_) if code.trim().is_empty() => world.notify(sentence!("notice.no-code")),
                Err(cause) => world.notify(cause),
            },
            (Self::Kept(_), Command::ResumeKept) => return Some(Go::Resume(click.row.clone())),
            (Self::Kept(_), Command::DiscardKept) => *self = Self::Question(Question::Discard(click.row.clone())),
            (Self::Review(review), Command::TryAgain) => return review.up_to(index).map(Go::PlayOn),
            (Self::Share(shared), Command::Copy) => {
                world.cause(Effect::Deliver(Delivery::Clipboard, shared.text.clone()))
            }
            (Self::Share(shared), Command::Save) => {
                world.cause(Effect::Deliver(Delivery::File(shared.file_name?), shared.text.clone()))
            }
            (Self::Question(Question::EndGame), Command::Confirm) => return Some(Go::Start(Leaving::Decided)),
            (Self::Question(Question::EndGame), Command::Keep) => return Some(Go::Start(Leaving::Aside)),
            (Self::Question(Question::LoseRank), Command::Confirm) => return Some(Go::Hint),
            (Self::Question(Question::Discard(key)), Command::Confirm) => {
                profile.saves.discard(key, world);
                return Some(Go::Back);
            }
            _ => {}
        }
        None
    }
}

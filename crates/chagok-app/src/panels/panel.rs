//! [`Panel`], by which each panel describes itself, and [`OpenPanel`], which holds one of any type.

use crate::markup::commands::Command;
use crate::markup::names::{Flag, PanelName, Text};
use crate::markup::view::{Focus, View};
use crate::texts::Texts;
use chagok_base::job::Job;
use std::any::Any;

/// The state of one panel. The functions that fill it and handle its input are not in this trait, since each takes
/// only what it uses. Its entry in `flow/panels/registry.rs` calls them.
pub trait Panel: Any {
    const NAME: PanelName;
    const FRAME: Frame = Frame::Sheet;
    /// Whether a replay that is opened from this panel returns to it.
    const LISTS_REPLAYS: bool = false;
    /// Whether the keys that begin a game work on this panel, as they do on the board.
    const OFFERS_A_GAME: bool = false;

    /// The `data-do` values of its own buttons, or `NoCommand`.
    type Command: Command;

    /// Returns where closing it leads. This is asked once, as it opens.
    fn parent(&self) -> Parent {
        if Self::FRAME == Frame::TabOfMyGames { Parent::ResultIfAny } else { Parent::Board }
    }

    /// Returns its long work, which the scheduler advances in slices.
    fn job(&mut self) -> Option<&mut dyn Job> {
        None
    }
}

/// What surrounds a panel's own HTML.
#[derive(Clone, Copy, PartialEq)]
pub enum Frame {
    /// A sheet whose title is the text `panel.<name>`.
    Sheet,
    /// A sheet that has the title and the tabs of My games.
    TabOfMyGames,
    /// A menu under the bar, which any click closes.
    Menu,
    /// No sheet: the panel is part of `game.html`, and sets its own focus.
    None,
}

#[derive(Clone, Copy)]
pub enum Parent {
    Board,
    /// The result of the game on the board, or else the board.
    ResultIfAny,
    Panel(PanelName),
}

pub struct OpenPanel {
    pub name: PanelName,
    pub frame: Frame,
    pub lists_replays: bool,
    pub offers_a_game: bool,
    pub parent: Parent,
    state: Box<dyn Any>,
    job_of: fn(&mut dyn Any) -> Option<&mut dyn Job>,
}

impl<P: Panel> From<P> for OpenPanel {
    fn from(panel: P) -> Self {
        Self {
            name: P::NAME,
            frame: P::FRAME,
            lists_replays: P::LISTS_REPLAYS,
            offers_a_game: P::OFFERS_A_GAME,
            parent: panel.parent(),
            state: Box::new(panel),
            job_of: |state| state.downcast_mut::<P>()?.job(),
        }
    }
}

impl OpenPanel {
    /// Returns its state, if it is this panel.
    pub fn get<P: Panel>(&self) -> Option<&P> {
        self.state.downcast_ref()
    }

    pub fn get_mut<P: Panel>(&mut self) -> Option<&mut P> {
        self.state.downcast_mut()
    }

    pub fn job(&mut self) -> Option<&mut dyn Job> {
        (self.job_of)(&mut *self.state)
    }

    /// Fills what every panel has: its name, its title and the default focus.
    pub fn fill_frame(&self, texts: &Texts, view: &mut View) {
        view.panel = Some(self.name);
        let title = match self.frame {
            Frame::Sheet => self.name.0,
            Frame::TabOfMyGames => "my-games",
            Frame::Menu => {
                view.focus = Focus::Menu;
                return;
            }
            Frame::None => return,
        };
        view.focus = Focus::Panel;
        view.flag(Flag("panel"), true);
        view.text(Text("title"), &texts.of("panel", &title));
    }
}

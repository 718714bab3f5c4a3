//! Presents the app's state: draws the canvases, updates the markup and moves the focus.

use crate::canvas::Canvases;
use crate::clock;
use crate::dom;
use crate::focus::FocusKeeper;
use crate::markup::Markup;
use crate::sender::{DisplayEvent, Shown};
use chagok_app::input::event::Edit;
use chagok_app::markup::names::{Field, Flag};
use chagok_app::markup::view::View;
use chagok_app::page::effect::Effect;
use chagok_app::view::scene::Scene;
use chagok_base::clock::Instant;
use chagok_engine::game::Game;
use web_sys::HtmlElement;

/// Something that has happened, queued until the next presentation.
pub enum Change {
    Effect(Effect),
    DisplayEvent(DisplayEvent),
    /// A user gesture, after which the browser allows sound.
    Gesture,
    /// An edit of the form field with this name.
    Edited(String, Edit),
    /// Only the view may have changed.
    Updated,
}

pub struct Presenter {
    root: HtmlElement,
    canvases: Canvases,
    markup: Markup,
    focus: FocusKeeper,
}

impl Presenter {
    pub fn new(root: &HtmlElement, owns_page: bool) -> Option<Self> {
        Some(Self {
            root: root.clone(),
            canvases: Canvases::new(root)?,
            markup: Markup::new(root),
            focus: FocusKeeper::new(root, owns_page),
        })
    }

    pub fn deadline(&self) -> Option<Instant> {
        self.canvases.deadline()
    }

    pub fn shown(&self) -> Shown {
        Shown { is_playing: self.markup.shown().has(Flag("playing")), cell_size: self.canvases.cell_size() }
    }

    pub fn shows_panel(&self) -> bool {
        self.markup.shown().has(Flag("panel"))
    }

    /// Applies the changes that must take effect before anything is drawn.
    pub fn prepare(&mut self, change: &Change) {
        match *change {
            Change::DisplayEvent(event) => self.canvases.note(event),
            Change::Edited(ref name, edit) => self.markup.note_edit(Field(name), edit),
            Change::Effect(_) | Change::Gesture | Change::Updated => {}
        }
    }

    pub fn note_panels_added(&mut self) {
        self.markup = Markup::new(&self.root);
        self.focus.note_panels_added();
    }

    pub fn draw(&mut self, scene: Option<&Scene>) {
        if let Some(scene) = scene {
            self.canvases.draw(scene);
        }
    }

    pub fn show(&mut self, view: View, scene: Option<&Scene>) {
        let focused = dom::focused(&self.root);
        if self.markup.show(view) {
            self.focus.follow(self.markup.shown(), focused);
            self.canvases.note(DisplayEvent::Resized);
            self.draw(scene);
        }
    }

    /// Carries out an effect of display. Returns any other effect to the caller.
    pub fn perform(&mut self, effect: Effect, scene: Option<&Scene>) -> Option<Effect> {
        match effect {
            Effect::Motion(side, motion) => self.canvases.animate(scene?, side, &motion),
            Effect::Callout(text) => self.markup.call_out(&text),
            Effect::Announce(text) => self.markup.announce(&text),
            Effect::Reveal => self.focus.reveal(),
            _ => return Some(effect),
        }
        None
    }

    /// Does the work that the player is not waiting for: sews the quilt, ends expired motion, and paints tiles ahead.
    pub fn finish(&mut self, scene: Option<&Scene>, game: &Game, is_running: bool) {
        self.canvases.sew(game);
        self.canvases.advance(clock::now(), is_running);
        if let Some(scene) = scene.filter(|_| self.shown().is_playing) {
            self.canvases.paint_ahead(scene);
        }
    }
}

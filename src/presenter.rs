//! Presents the app's state: draws the canvases, updates the markup, moves the focus and plays the sound.

use crate::audio::Audio;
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
use chagok_app::view::mix::Mix;
use chagok_app::view::scene::Scene;
use chagok_base::clock::{Instant, earliest};
use web_sys::HtmlElement;

/// Something that has happened, queued until the next presentation.
pub enum Change {
    Effect(Effect),
    DisplayEvent(DisplayEvent),
    /// A user gesture, after which the browser allows sound.
    Gesture,
    Edited(Field, Edit),
    /// Only the view may have changed.
    Updated,
}

pub struct Presenter {
    root: HtmlElement,
    audio: Audio,
    canvases: Canvases,
    markup: Markup,
    focus: FocusKeeper,
}

impl Presenter {
    pub fn new(root: &HtmlElement, owns_page: bool) -> Option<Self> {
        Some(Self {
            root: root.clone(),
            audio: Audio::default(),
            canvases: Canvases::new(root)?,
            markup: Markup::new(root),
            focus: FocusKeeper::new(root, owns_page),
        })
    }

    pub fn deadline(&self) -> Option<Instant> {
        earliest(&[self.audio.deadline(), self.canvases.deadline()])
    }

    pub fn shown(&self) -> Shown {
        Shown { is_playing: self.markup.shown().has(Flag::Playing), cell_size: self.canvases.cell_size() }
    }

    pub fn shows_panel(&self) -> bool {
        self.markup.shown().has(Flag::Panel)
    }

    /// Applies the changes that must take effect before anything is drawn.
    pub fn prepare(&mut self, change: &Change) {
        match *change {
            Change::DisplayEvent(event) => self.canvases.note(event),
            Change::Gesture => self.audio.note_gesture(),
            Change::Edited(field, edit) => self.markup.note_edit(field, edit),
            Change::Effect(_) | Change::Updated => {}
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

    /// Updates the music. Returns whether it had to open the audio device.
    pub fn follow_mix(&mut self, mix: &Mix) -> bool {
        self.audio.follow(mix)
    }

    /// Carries out an effect of sound or display. Returns any other effect to the caller.
    pub fn perform(&mut self, effect: Effect, scene: Option<&Scene>, mix: &Mix) -> Option<Effect> {
        match effect {
            Effect::Sound(sound) => self.audio.play(sound, mix.effects),
            Effect::Motion(side, motion) => self.canvases.animate(scene?, side, &motion),
            Effect::Callout(side, text) => self.markup.call_out(side, &text),
            Effect::Announce(text) => self.markup.announce(&text),
            Effect::Reveal => self.focus.reveal(),
            _ => return Some(effect),
        }
        None
    }

    /// Does the work that the player is not waiting for: ends expired motion, and paints tiles ahead of need.
    pub fn finish(&mut self, scene: Option<&Scene>, mix: &Mix) {
        self.canvases.advance(clock::now(), mix.is_running);
        if let Some(scene) = scene.filter(|_| self.shown().is_playing) {
            self.canvases.paint_ahead(scene);
        }
    }
}

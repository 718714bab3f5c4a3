//! What every part of the app is handed: the time, the words, its surroundings, and a place to leave effects.

use super::archive::Job;
use super::clock::Instant;
use super::device::Device;
use super::effect::Effect;
use super::texts::Texts;
use crate::json::Value;
use crate::sentence::Sentence;

named! {
    pub enum Host {
        /// In someone else's page.
        Embed = "embed",
        /// In index.html, inside someone else's page.
        Frame = "frame",
        Page = "page",
    }
}

/// What the page knows about where the game is.
pub struct Surroundings {
    pub host: Host,
    /// Tells this element's saved game from those of other pages and other elements.
    pub place: String,
    /// The address of index.html, for links. Empty when it is not known.
    pub home: String,
    pub browser_language: String,
    pub can_fill_screen: bool,
    pub touch: bool,
    pub reduced_motion: bool,
    pub prefers_dark: bool,
    pub in_view: bool,
    pub tab_visible: bool,
    pub is_closing: bool,
    pub key_labels: Value,
}

pub struct World {
    pub now: Instant,
    pub device: Box<dyn Device>,
    pub texts: Texts,
    pub around: Surroundings,
    pub notice: Option<Sentence>,
    pub effects: Vec<Effect>,
    has_warned: bool,
}

impl Surroundings {
    pub fn of(host: Host) -> Self {
        Self {
            host,
            place: String::new(),
            home: String::new(),
            browser_language: String::new(),
            can_fill_screen: false,
            touch: false,
            reduced_motion: false,
            prefers_dark: false,
            in_view: false,
            tab_visible: true,
            is_closing: false,
            key_labels: Value::Null,
        }
    }
}

impl World {
    pub fn new(device: Box<dyn Device>, texts: Texts, around: Surroundings) -> Self {
        Self { now: 0, device, texts, around, notice: None, effects: Vec::new(), has_warned: false }
    }

    pub fn cause(&mut self, effect: Effect) {
        self.effects.push(effect);
    }

    pub fn run(&mut self, job: Job) {
        self.cause(Effect::Archive(job));
    }

    pub fn notify(&mut self, notice: Sentence) {
        self.notice = Some(notice);
    }

    /// About storage, of which one quiet notice is enough.
    pub fn warn(&mut self, notice: Sentence) {
        if !std::mem::replace(&mut self.has_warned, true) {
            self.notify(notice);
        }
    }

    pub fn call_out(&mut self, key: &str) {
        self.cause(Effect::Callout(self.texts.get(key).into()));
    }

    pub fn announce(&mut self, text: &str) {
        self.cause(Effect::Announce(text.into()));
    }
}

//! The context has the time, the words and the surroundings. A part that needs only one of them takes only that.

use super::effect::{HostRequest, Part};
use super::outbox::Outbox;
use super::texts::Texts;
use chagok_base::Map;
use chagok_base::clock::Instant;
use chagok_base::device::Device;
use std::rc::Rc;

named! {
    pub enum Host {
        /// The element stands in someone else's page.
        Embed = "embed",
        /// The element stands in index.html, inside someone else's page.
        Frame = "frame",
        Page = "page",
    }
}

named! {
    pub enum InHand { Keys = "keys", Pad = "pad", Fingers = "fingers" }
}

/// The page knows these about where the game is.
pub struct Surroundings {
    pub host: Host,
    /// This tells the element's saved game from those of other pages and other elements.
    pub place: String,
    /// This is the address of index.html, for links. It is empty when that is not known.
    pub home: String,
    /// This is the address of the page that holds the element, or empty if that is on no web site.
    pub post: String,
    pub can_fill_screen: bool,
    pub touch: bool,
    /// The last press came from this.
    pub in_hand: InHand,
    pub preferences: Preferences,
    pub in_view: bool,
    pub tab_visible: bool,
    pub is_closing: bool,
    /// The keyboard layout has these labels, by key code.
    pub key_labels: Map<String>,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Preferences {
    pub dark: bool,
    pub reduced_motion: bool,
}

impl Surroundings {
    pub fn of(host: Host) -> Self {
        Self {
            host,
            place: String::new(),
            home: String::new(),
            post: String::new(),
            can_fill_screen: false,
            touch: false,
            in_hand: InHand::Keys,
            preferences: Preferences::default(),
            in_view: false,
            tab_visible: true,
            is_closing: false,
            key_labels: Map::new(),
        }
    }
}

pub struct Context {
    pub now: Instant,
    pub device: Rc<dyn Device>,
    pub texts: Texts,
    pub surroundings: Surroundings,
    pub outbox: Outbox,
    language_asked_for: Option<String>,
}

impl Context {
    pub fn new(device: Rc<dyn Device>, texts: Texts, mut surroundings: Surroundings) -> Self {
        if surroundings.touch {
            surroundings.in_hand = InHand::Fingers;
        }
        Self { now: 0, device, texts, surroundings, outbox: Outbox::default(), language_asked_for: None }
    }

    /// Asks for the words of the chosen language. Only the page knows which languages there are.
    pub fn follow_language(&mut self, choice: &str) {
        if self.language_asked_for.as_deref() != Some(choice) {
            self.ask_for_language(choice);
        }
    }

    pub fn ask_for_language(&mut self, choice: &str) {
        self.language_asked_for = Some(choice.into());
        self.outbox.ask(HostRequest::Load(Part::Language(choice.into())));
    }
}

//! What the page knows about where the game is.

use chagok_base::Map;
use chagok_play::input_device::InputDevice;

named! {
    pub enum Host {
        /// The element stands in someone else's page.
        Embed = "embed",
        /// The element stands in index.html, inside someone else's page.
        Frame = "frame",
        Page = "page",
    }
}

pub struct Surroundings {
    pub host: Host,
    /// This tells the element's saved game from those of other pages and other elements.
    pub place: String,
    /// This is the address of index.html, for links. It is empty when that is not known.
    pub home: String,
    /// The address for result links and invitations. It is empty if the page is on no web site.
    pub page_address: String,
    pub can_fill_screen: bool,
    pub touch: bool,
    /// The last press came from this.
    pub input_device: InputDevice,
    pub preferences: Preferences,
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
            page_address: String::new(),
            can_fill_screen: false,
            touch: false,
            input_device: InputDevice::Keys,
            preferences: Preferences::default(),
            is_closing: false,
            key_labels: Map::new(),
        }
    }
}

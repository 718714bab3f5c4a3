//! Facts about the page and the device that the element runs in.

use chagok_base::Map;
use chagok_play::input_device::InputDevice;

named! {
    pub enum Host {
        /// The element is embedded in someone else's page.
        Embed = "embed",
        /// The element is in `index.html`, which is framed by someone else's page.
        Frame = "frame",
        Page = "page",
    }
}

pub struct Surroundings {
    pub host: Host,
    /// An identifier that separates this element's saved games from those of other pages and elements.
    pub identity: String,
    /// The same, as earlier releases worked it out. Games that they saved are still offered.
    pub earlier_identity: String,
    /// The URL of `index.html`, for replay links. Empty if unknown.
    pub home: String,
    /// The base URL for result links and invitations. Empty if the page is not on a web site.
    pub page_address: String,
    pub can_fill_screen: bool,
    pub touch: bool,
    /// The device of the latest press.
    pub input_device: InputDevice,
    pub preferences: Preferences,
    pub is_closing: bool,
    /// The label printed on each key of the keyboard layout, by key code.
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
            identity: String::new(),
            earlier_identity: String::new(),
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

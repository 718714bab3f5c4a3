//! The messages that the page sends to the app, and the replies that it gets at once.

use crate::input::event::{Click, Edit, Finger, Key, PadButton, Source, Touch};
use crate::page::effect::Delivery;
use crate::page::surroundings::Preferences;
use crate::tables::collector::ChatNews;
use crate::texts::Texts;
use chagok_base::Map;
use chagok_base::clock::Instant;
use chagok_base::sentence::Sentence;
use chagok_engine::input::Action;
use chagok_engine::side::Side;
use chagok_net::room::RoomEvent;
use chagok_net::standings::Comments;
use chagok_page::file_text::FileText;
use chagok_page::values::GivenAttributes;
use chagok_play::input_device::InputDevice;
use chagok_profile::bindings::Control;
use chagok_profile::request::{Candidates, StorageReply};

#[derive(Clone, Debug)]
pub enum Message {
    /// The time given by `App::deadline` has come.
    Alarm,
    /// The page was blocked for this many milliseconds, which must not count as game time.
    HeldUp(Instant),
    /// The browser has had its turn, so the next slice of background work can run.
    Yielded,

    /// All of the element's attributes, and the fetched rule file if `rules` is a URL.
    Configure(GivenAttributes, Option<FileText>),
    Call(Call),
    Attention(Attention),
    Preferences(Preferences),
    /// The label printed on each key of the keyboard layout, by key code.
    KeyLabels(Map<String>),
    File {
        name: String,
        text: FileText,
    },
    Notice(Sentence),
    /// The base URL for result links and invitations, or empty if there is none.
    Address(String),
    /// The comments that the page has read for a contest, which may hold entries.
    Entries(Comments),
    Chat(ChatNews),
    /// A result link: the text after `#chagok=` in the URL.
    ResultLink(String),
    /// A match invitation: the URL's fragment, starting with `#match=`.
    MatchLink(String),
    Room(RoomEvent),
    /// `invite()` was called.
    Invite,
    /// `standings()` was called. The ticket identifies the call in the answer.
    Standings {
        ticket: u32,
    },

    KeyDown(Key),
    PadDown(PadButton),
    /// An on-screen thumb button was pressed.
    ThumbDown(Source, Control),
    Release(Source),
    /// A touch event. The side is the half of the screen where the finger came down.
    Finger(Side, Finger, Touch),
    /// A gamepad was disconnected. Lists the indices of those that remain.
    PadsConnected(Vec<u32>),
    /// Play was pressed by touch, so the thumb buttons are wanted.
    Touched,
    Click(Click),
    /// A click that hit no button.
    ClickElsewhere,
    Edit {
        /// The `name` attribute of the form field.
        field: String,
        text: String,
        edit: Edit,
    },

    /// The reply to an `Effect::Storage`.
    Stored(Box<StorageReply>),
    /// Another tab has changed the stored settings, progress or ranks.
    StorageChanged,
    LockAnswered {
        offer: Candidates,
        is_free: bool,
    },
    LanguageLoaded(Texts),
    PuzzlesLoaded(Vec<GivenAttributes>),
    LoadFailed,
    Delivered {
        delivery: Delivery,
        text: String,
        has_arrived: bool,
    },
}

impl Message {
    /// Returns the kind of device that was used, if the message is a press or a touch.
    pub fn input_device(&self) -> Option<InputDevice> {
        match self {
            Self::KeyDown(_) => Some(InputDevice::Keys),
            Self::PadDown(_) => Some(InputDevice::Pad),
            Self::ThumbDown(..) | Self::Finger(..) => Some(InputDevice::Fingers),
            _ => None,
        }
    }
}

/// A script's call of one of the element's methods.
#[derive(Clone, Copy, Debug)]
pub enum Call {
    Start,
    Pause,
    Resume,
    Act(Action),
    /// Only advances the game to the present, before a getter reads it.
    CatchUp,
    Seek(u32),
    Hint,
    Solve {
        ticket: u32,
    },
    Survey {
        ticket: u32,
    },
    Focus,
}

/// A change in the page's focus, visibility, connection or orientation.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Attention {
    /// The player has turned to something else: the focus left the game, or a gamepad was disconnected.
    Lost,
    InView(bool),
    TabVisible(bool),
    /// The page is closing, or the element was removed.
    PageClosing,
    /// The page is shown again after `Leaving`.
    Returned,
    Online,
    /// The screen's orientation has changed.
    Turned,
}

/// The immediate result of `App::update`.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Reply {
    #[default]
    None,
    /// The input was used: the game consumed a key, a release let go of a control, or `act()` changed something.
    Taken,
    Hint(Vec<Action>),
    /// The invitation link for a friend, or the reason why there is none.
    Invitation(Result<String, Sentence>),
}

impl Reply {
    pub fn taken_if(is_taken: bool) -> Self {
        if is_taken { Self::Taken } else { Self::None }
    }
}

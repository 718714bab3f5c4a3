//! Everything that can happen to the app is a message.

use crate::input::event::{Click, Edit, Finger, Key, PadButton, Source, Touch};
use crate::markup::names::Field;
use crate::page::attributes::GivenAttributes;
use crate::page::effect::Delivery;
use crate::page::files::FileText;
use crate::page::surroundings::Preferences;
use crate::texts::Texts;
use chagok_base::Map;
use chagok_base::clock::Instant;
use chagok_base::sentence::Sentence;
use chagok_engine::input::Action;
use chagok_engine::side::Side;
use chagok_net::room::RoomEvent;
use chagok_net::standings::Comments;
use chagok_play::input_device::InputDevice;
use chagok_profile::bindings::Control;
use chagok_profile::request::{Offer, StorageReply};

#[derive(Clone, Debug)]
pub enum Message {
    /// The deadline has come.
    Alarm,
    /// The page itself was held up for this long, which is no part of the game's time.
    HeldUp(Instant),
    /// The page has had its turn, so the next slice of work can run.
    Yielded,

    /// These are all the attributes, and what the address in `rules` gave.
    Configure(GivenAttributes, Option<FileText>),
    Call(Call),
    Attention(Attention),
    Preferences(Preferences),
    KeyLabels(Map<String>),
    File {
        name: String,
        text: FileText,
    },
    Notice(Sentence),
    /// The address for result links and invitations, or empty where there is none.
    Address(String),
    /// The page has read the comments of a contest.
    Entries(Comments),
    /// This follows `#chagok=` in the address.
    Link(String),
    /// This is the fragment of the address, which begins with `#match=`.
    MatchLink(String),
    Room(RoomEvent),
    /// `invite()` was called.
    Invite,
    /// `standings()` was called.
    Standings {
        ticket: u32,
    },

    KeyDown(Key),
    PadDown(PadButton),
    ThumbDown(Source, Control),
    Release(Source),
    /// The side is the half of the screen that the finger came down on.
    Finger(Side, Finger, Touch),
    /// A gamepad has gone, and these are still there.
    PadsLeft(Vec<u32>),
    /// A finger pressed Play, so the thumb buttons are wanted.
    Touched,
    Click(Click),
    /// A click has hit no button.
    ClickElsewhere,
    Edit(Field, String, Edit),

    Stored(Box<StorageReply>),
    /// Another tab has stored settings, progress or ranks.
    StorageChanged,
    LockAnswered {
        offer: Offer,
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
    /// Says what the player has pressed, if it is a press.
    pub fn input_device(&self) -> Option<InputDevice> {
        match self {
            Self::KeyDown(_) => Some(InputDevice::Keys),
            Self::PadDown(_) => Some(InputDevice::Pad),
            Self::ThumbDown(..) | Self::Finger(..) => Some(InputDevice::Fingers),
            _ => None,
        }
    }
}

/// A script has called one of the element's methods.
#[derive(Clone, Copy, Debug)]
pub enum Call {
    Start,
    Pause,
    Resume,
    Act(Action),
    /// It only brings the game up to the present, before a getter reads it.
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

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Attention {
    /// The player has turned to something else.
    Lost,
    InView(bool),
    TabVisible(bool),
    /// The page is closing, or the element is gone.
    Leaving,
    Returned,
    Online,
    /// The screen has turned on its side, or back.
    Turned,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Reply {
    #[default]
    None,
    /// A key was the game's, a release let something go, or `act()` changed something.
    Taken,
    Hint(Vec<Action>),
    /// This is the link for a friend, or why there is none.
    Invitation(Result<String, Sentence>),
}

impl Reply {
    pub fn taken_if(is_taken: bool) -> Self {
        if is_taken { Self::Taken } else { Self::None }
    }
}

//! The wasm's exports, which the scripts in `www/element` call. wasm-bindgen writes their types to `chagok.d.ts`.

use crate::clock;
use crate::device::Browser;
use crate::js;
use crate::media;
use crate::runtime::Runtime;
use crate::sender::Inbox;
use crate::shell::Shell;
use chagok_app::flow::App;
use chagok_app::input::event::Click;
use chagok_app::markup::commands::ScreenCommand;
use chagok_app::message::{Attention, Call, Message, Reply};
use chagok_app::page::surroundings::{Host, Surroundings};
use chagok_app::tables::collector::ChatNews;
use chagok_app::texts::Texts;
use chagok_base::named::Named;
use chagok_base::sentence::Sentence;
use chagok_engine::input::Action;
use chagok_engine::replay::short;
use chagok_net::room::{RoomEvent, Trouble};
use chagok_net::standings::{Comments, Reading};
use chagok_page::file_text::{FileFailure, FileText};
use chagok_page::state::action_names;
use js_sys::JsString;
use std::rc::Rc;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "Record<string, string>")]
    pub type TextsByName;

    #[wasm_bindgen(typescript_type = "import('./platform/files.js').FileText")]
    pub type FileReading;
    #[wasm_bindgen(method, getter)]
    fn text(this: &FileReading) -> JsValue;
    #[wasm_bindgen(method, getter)]
    fn failure(this: &FileReading) -> Option<String>;
    #[wasm_bindgen(method, getter)]
    fn status(this: &FileReading) -> Option<u32>;
}

impl FileReading {
    fn read(self) -> FileText {
        js::text_from_js(&self.text()).ok_or_else(|| FileFailure::of(self.failure().as_deref(), self.status()))
    }
}

/// Returns the package's version. The build calls this to check that the wasm and its JavaScript glue work together.
#[wasm_bindgen]
pub fn version() -> String {
    env!("CARGO_PKG_VERSION").into()
}

/// Returns whether a text is one whole short code, with a right checksum.
#[wasm_bindgen(js_name = isShortCode)]
pub fn is_short_code(text: &JsString) -> bool {
    js::text_from_js(text).is_some_and(|text| short::find(&text).next() == Some(&text))
}

fn split_at_spaces(words: &JsString) -> Vec<String> {
    js::text_from_js(words).unwrap_or_default().split_terminator(' ').map(String::from).collect()
}

/// The game inside one `<chagok-game>`.
#[wasm_bindgen]
pub struct Instance(Rc<Runtime>);

#[wasm_bindgen]
impl Instance {
    #[wasm_bindgen(constructor)]
    pub fn new(shell: Shell) -> Result<Self, JsError> {
        let surroundings = Surroundings {
            identity: shell.identity(),
            earlier_identity: shell.earlier_identity(),
            home: shell.home(),
            can_fill_screen: shell.can_fill_screen(),
            touch: media::has_touch_screen(),
            preferences: media::preferences(),
            ..Surroundings::of(Host::parse(&shell.host()).unwrap_or(Host::Embed))
        };
        let owns_page = surroundings.host == Host::Page;
        let texts = Texts::new(js::texts_from_js(&shell.words()));
        let runtime =
            App::new(Rc::new(Browser), texts, surroundings).ok().and_then(|app| Runtime::new(app, shell, owns_page));
        runtime.map(Self).ok_or_else(|| JsError::new("The markup or the built-in rules do not fit this wasm."))
    }

    /// Applies all of the element's attributes. `rule_file` is the result of fetching the address in `rules`.
    pub fn configure(&self, attributes: &TextsByName, rule_file: Option<FileReading>) {
        self.send(Message::Configure(js::texts_from_js(attributes), rule_file.map(FileReading::read)));
    }

    /// Returns the error message for an invalid attribute, if there is one.
    pub fn refusal(&self) -> Option<String> {
        self.0.read(App::refusal)?
    }

    /// Returns the game's state, or null after a crash in the middle of an update.
    #[wasm_bindgen(unchecked_return_type = "import('./embed.js').State | null")]
    pub fn state(&self) -> JsValue {
        self.call(Call::CatchUp);
        js::to_js(&self.0.read(App::state))
    }

    #[wasm_bindgen(js_name = replayCode)]
    pub fn replay_code(&self) -> Option<String> {
        self.call(Call::CatchUp);
        self.0.read(|app| app.on_show().screen.replay_code())?
    }

    #[wasm_bindgen(js_name = shareCode)]
    pub fn share_code(&self) -> Option<String> {
        self.call(Call::CatchUp);
        self.0.read(App::share_code)?
    }

    pub fn start(&self) {
        self.call(Call::Start);
    }

    pub fn pause(&self) {
        self.call(Call::Pause);
    }

    pub fn resume(&self) {
        self.call(Call::Resume);
    }

    /// Performs the named action, and returns whether it had any effect. Throws if there is no such action.
    pub fn act(&self, name: &str) -> Result<bool, JsError> {
        let Some(action) = Action::parse(name) else {
            return Err(self.error(&sentence!("error.action", name, Action::NAMES.join(", "))));
        };
        Ok(self.call(Call::Act(action)) == Reply::Taken)
    }

    pub fn seek(&self, ms: f64) {
        // The cast saturates at both ends, and turns NaN into 0.
        self.call(Call::Seek(ms as u32));
    }

    #[wasm_bindgen(unchecked_return_type = "import('./embed.js').Action[]")]
    pub fn hint(&self) -> JsValue {
        let actions = if let Reply::Hint(actions) = self.call(Call::Hint) { actions } else { Vec::new() };
        js::to_js(&action_names(&actions))
    }

    /// Starts solving the puzzle. The shell's `answer` later receives `ticket` and the solution.
    pub fn solve(&self, ticket: u32) {
        self.call(Call::Solve { ticket });
    }

    /// Starts a survey of which queues solve the puzzle. The shell's `answer` later receives `ticket` and the report.
    pub fn survey(&self, ticket: u32) {
        self.call(Call::Survey { ticket });
    }

    /// Requests the contest's standings. The shell's `answer` later receives `ticket` and the table.
    pub fn standings(&self, ticket: u32) {
        self.send(Message::Standings { ticket });
    }

    /// Passes in the short codes in the page's comments, oldest first, separated by spaces, and the name of a
    /// `Reading`.
    #[wasm_bindgen(js_name = setEntries)]
    pub fn set_entries(&self, words: &JsString, reading: &str) {
        let reading = Reading::parse(reading).unwrap_or_default();
        self.send(Message::Entries(Comments { words: split_at_spaces(words), reading }));
    }

    #[wasm_bindgen(js_name = beginChat)]
    pub fn begin_chat(&self) {
        self.send(Message::Chat(ChatNews::Begun));
    }

    /// Passes in the next of a chat's short codes, separated by spaces.
    #[wasm_bindgen(js_name = addCodes)]
    pub fn add_codes(&self, words: &JsString) {
        self.send(Message::Chat(ChatNews::Codes(split_at_spaces(words))));
    }

    #[wasm_bindgen(js_name = endChat)]
    pub fn end_chat(&self, damaged: u32) {
        self.send(Message::Chat(ChatNews::Ended { damaged }));
    }

    /// Says why a chat could not be read, by the name of a `FileFailure`.
    #[wasm_bindgen(js_name = refuseChat)]
    pub fn refuse_chat(&self, name: &str, failure: &str) {
        self.send(Message::File { name: name.into(), text: Err(FileFailure::of(Some(failure), None)) });
    }

    #[wasm_bindgen(js_name = noteLoadFailure)]
    pub fn note_load_failure(&self) {
        self.send(Message::Notice(sentence!("notice.load")));
    }

    /// Returns how strong this element's claim to a link is. The element with the strongest claim should open it.
    #[wasm_bindgen(js_name = claimTo)]
    pub fn claim_to(&self, link: &str) -> u32 {
        self.0.read(|app| app.claim_to(link) as u32).unwrap_or(0)
    }

    #[wasm_bindgen(js_name = openLink)]
    pub fn open_link(&self, link: String) {
        self.send(Message::ResultLink(link));
    }

    /// Returns the invitation link, or throws a message that says why there is none.
    pub fn invite(&self) -> Result<String, JsError> {
        let Reply::Invitation(link) = self.send(Message::Invite) else {
            return Err(self.error(&sentence!("error.offline")));
        };
        link.map_err(|reason| self.error(&reason))
    }

    #[wasm_bindgen(js_name = openMatchLink)]
    pub fn open_match_link(&self, fragment: String) {
        self.send(Message::MatchLink(fragment));
    }

    /// Passes in a `RoomNews` from `www/link/room.js`. `peer` matters only for `joined` and `parted`.
    #[wasm_bindgen(js_name = hearOfRoom)]
    pub fn hear_of_room(&self, news: &str, peer: u32) {
        self.send(Message::Room(match news {
            "relay" => RoomEvent::RelayAnswered,
            "seen" => RoomEvent::SomeoneSeen,
            "joined" => RoomEvent::Joined(peer),
            "parted" => RoomEvent::Parted(peer),
            trouble => match Trouble::parse(trouble).unwrap_or(Trouble::Unloaded) {
                trouble if trouble.is_of_relays() => RoomEvent::RelaysFail(trouble),
                trouble => RoomEvent::Failed(trouble),
            },
        }));
    }

    #[wasm_bindgen(js_name = hearPacket)]
    pub fn hear_packet(&self, peer: u32, packet: Vec<u8>) {
        self.send(Message::Room(RoomEvent::Packet(peer, packet)));
    }

    #[wasm_bindgen(js_name = showQrCode)]
    pub fn show_qr_code(&self, path: String) {
        self.send(Message::Room(RoomEvent::CodeDrawn(path)));
    }

    pub fn focus(&self) {
        self.call(Call::Focus);
    }

    /// Replays a press on Play that was made before the wasm had loaded.
    #[wasm_bindgen(js_name = pressPlay)]
    pub fn press_play(&self) {
        self.send(Message::Click(Click::of(ScreenCommand::Play)));
    }

    #[wasm_bindgen(js_name = openFile)]
    pub fn open_file(&self, name: String, file: FileReading) {
        self.send(Message::File { name, text: file.read() });
    }

    #[wasm_bindgen(js_name = setKeyLabels)]
    pub fn set_key_labels(&self, labels: &TextsByName) {
        self.send(Message::KeyLabels(js::texts_from_js(labels)));
    }

    /// Reattaches the listeners after the element has moved, perhaps to another document.
    pub fn moved(&self) {
        self.0.listen();
        self.send(Message::Attention(Attention::Lost));
    }

    #[wasm_bindgen(js_name = noteRecovery)]
    pub fn note_recovery(&self) {
        self.send(Message::Notice(sentence!("notice.recovered")));
    }

    #[wasm_bindgen(js_name = noteFullScreenRefused)]
    pub fn note_full_screen_refused(&self) {
        self.send(Message::Notice(sentence!("notice.full-screen")));
    }

    /// Saves the game, and ends every timer, listener and sound.
    pub fn close(&self) {
        self.send(Message::Attention(Attention::PageClosing));
        self.0.shut_down();
    }

    fn error(&self, reason: &Sentence) -> JsError {
        JsError::new(&self.0.read(|app| app.texts().say(reason)).unwrap_or_default())
    }

    fn call(&self, call: Call) -> Reply {
        self.send(Message::Call(call))
    }

    fn send(&self, message: Message) -> Reply {
        self.0.take(clock::now(), message)
    }
}

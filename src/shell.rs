//! Bindings to `www/game/shell.js`, which does the asynchronous work: IndexedDB, locks, files, networking and loading.

use crate::canvas;
use crate::js;
use crate::sender::{DisplayEvent, Sender};
use chagok_app::message::Message;
use chagok_app::page::effect::{Delivery, HostRequest, Part};
use chagok_app::texts::Texts;
use chagok_net::request::RoomRequest;
use chagok_profile::request::Found;
use chagok_profile::request::{Failure, Purpose, StorageReply, StorageRequest};
use js_sys::Array;
use wasm_bindgen::prelude::*;
use web_sys::HtmlElement;

const REPLAY_FILE_NAME: &str = "chagok-replay.txt";
const BACKUP_FILE_NAME: &str = "chagok-backup.json";

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "import('./game/shell.js').Shell")]
    pub type Shell;

    #[wasm_bindgen(method, getter)]
    pub fn element(this: &Shell) -> HtmlElement;
    #[wasm_bindgen(method, getter)]
    pub fn root(this: &Shell) -> HtmlElement;
    #[wasm_bindgen(method, getter)]
    pub fn words(this: &Shell) -> JsValue;
    #[wasm_bindgen(method, getter)]
    pub fn host(this: &Shell) -> String;
    /// Returns the element's identity (its page and its id or position), which stored keys are based on.
    #[wasm_bindgen(method, getter)]
    pub fn identity(this: &Shell) -> String;
    #[wasm_bindgen(method, getter, js_name = earlierIdentity)]
    pub fn earlier_identity(this: &Shell) -> String;
    /// Returns the address that shared links lead to, or an empty string if none is known.
    #[wasm_bindgen(method, getter)]
    pub fn home(this: &Shell) -> String;
    /// Returns the host page's address, for result links and invitations.
    #[wasm_bindgen(method, getter, js_name = pageAddress)]
    pub fn page_address(this: &Shell) -> String;
    #[wasm_bindgen(method, getter, js_name = canFillScreen)]
    pub fn can_fill_screen(this: &Shell) -> bool;

    /// Runs `work`. Returns false if it threw or trapped, which the shell then reports.
    #[wasm_bindgen(method)]
    pub fn attempt(this: &Shell, work: &mut dyn FnMut()) -> bool;
    /// Adds the panels' markup, once, after it has been fetched. Returns whether this call added it.
    #[wasm_bindgen(method, js_name = addPanels)]
    pub fn add_panels(this: &Shell) -> bool;
    #[wasm_bindgen(method, js_name = fetchPanels)]
    pub fn fetch_panels(this: &Shell) -> Pending;

    #[wasm_bindgen(method, js_name = noteGesture)]
    pub fn note_gesture(this: &Shell);
    /// Returns whether that opened the audio device.
    #[wasm_bindgen(method, js_name = followMood)]
    pub fn follow_mood(this: &Shell, mood: JsValue) -> bool;
    #[wasm_bindgen(method)]
    pub fn cue(this: &Shell, cue: JsValue);
    #[wasm_bindgen(method, js_name = clearScenery)]
    pub fn clear_scenery(this: &Shell);

    #[wasm_bindgen(method)]
    fn ready(this: &Shell);
    #[wasm_bindgen(method, js_name = nextTask)]
    fn next_task(this: &Shell) -> Pending;
    #[wasm_bindgen(method)]
    fn transact(this: &Shell, reads: JsValue, lists: Option<&str>, writes: JsValue, is_patient: bool) -> Pending;
    #[wasm_bindgen(method, js_name = takeLock)]
    fn take_lock(this: &Shell, key: &str, is_patient: bool) -> Pending;
    #[wasm_bindgen(method, js_name = holdLock)]
    fn hold_lock(this: &Shell, key: Option<&str>);
    #[wasm_bindgen(method, js_name = loadLanguage)]
    fn load_language(this: &Shell, choice: &str) -> Pending;
    #[wasm_bindgen(method, js_name = loadPart)]
    fn load_part(this: &Shell, name: &str) -> Pending;
    #[wasm_bindgen(method, js_name = openRoom)]
    fn open_room(this: &Shell, secret: &str, link: &str, relays: JsValue, rtc: Option<&str>);
    #[wasm_bindgen(method, js_name = sendPacket)]
    fn send_packet(this: &Shell, peer: u32, packet: &[u8]);
    #[wasm_bindgen(method)]
    fn disconnect(this: &Shell, peer: u32);
    #[wasm_bindgen(method, js_name = hangUp)]
    fn hang_up(this: &Shell);
    #[wasm_bindgen(method, js_name = closeRoom)]
    fn close_room(this: &Shell, secret: &str);
    #[wasm_bindgen(method, js_name = showInTitle)]
    fn show_in_title(this: &Shell, text: &str);
    #[wasm_bindgen(method, js_name = refetchRules)]
    fn refetch_rules(this: &Shell);
    #[wasm_bindgen(method, js_name = fillScreen)]
    fn fill_screen(this: &Shell);
    #[wasm_bindgen(method, js_name = pickFile)]
    fn pick_file(this: &Shell);
    #[wasm_bindgen(method, js_name = forgetReplay)]
    fn forget_replay(this: &Shell);
    #[wasm_bindgen(method, js_name = drawPostcard)]
    fn draw_postcard(this: &Shell, stat: &str, game: &str);
    #[wasm_bindgen(method, js_name = drawTable)]
    fn draw_table(this: &Shell, title: &str, rows: JsValue);
    #[wasm_bindgen(method, js_name = drawQrCode)]
    fn draw_qr_code(this: &Shell, link: &str);
    #[wasm_bindgen(method, js_name = openTab)]
    fn open_tab(this: &Shell, link: &str);
    #[wasm_bindgen(method, js_name = awaitChat)]
    fn await_chat(this: &Shell);
    #[wasm_bindgen(method, js_name = readChat)]
    fn read_chat(this: &Shell);
    #[wasm_bindgen(method, js_name = savePostcard)]
    fn save_postcard(this: &Shell);
    #[wasm_bindgen(method)]
    fn share(this: &Shell, text: &str, with_picture: bool) -> Pending;
    #[wasm_bindgen(method)]
    fn copy(this: &Shell, text: &str) -> Pending;
    #[wasm_bindgen(method)]
    fn download(this: &Shell, text: &str, name: &str) -> Pending;
    #[wasm_bindgen(method)]
    fn answer(this: &Shell, ticket: u32, answer: JsValue);
    #[wasm_bindgen(method, js_name = noteProgress)]
    fn note_progress(this: &Shell, ticket: u32, answer_so_far: JsValue, percent: u32);

    /// A promise from the shell. Expected failures resolve, so a rejection is a bug and is left uncaught.
    pub type Pending;
    #[wasm_bindgen(method)]
    fn then(this: &Pending, on_outcome: JsValue);
}

type OutcomeHandler = Box<dyn FnOnce(&Sender, JsValue)>;

impl Pending {
    fn on_outcome(&self, sender: &Sender, handle: OutcomeHandler) {
        let sender = sender.clone();
        self.then(Closure::once_into_js(move |outcome: JsValue| handle(&sender, outcome)));
    }

    fn send(&self, sender: &Sender, message: impl FnOnce(JsValue) -> Message + 'static) {
        self.on_outcome(sender, Box::new(|sender, outcome| sender.send(message(outcome))));
    }
}

impl Shell {
    pub fn carry_out(&self, request: HostRequest, sender: &Sender) {
        match request {
            HostRequest::Ready => self.ready(),
            HostRequest::Yield => self.next_task().send(sender, |_| Message::Yielded),
            HostRequest::TakeLock(offer) => {
                let taking = self.take_lock(&offer.candidate.key, offer.candidate.has_journal);
                taking.send(sender, |is_free| Message::LockAnswered { offer, is_free: is_free.is_truthy() });
            }
            HostRequest::HoldLock(key) => self.hold_lock(key.as_deref()),
            HostRequest::Load(part) => self.load(&part, sender),
            HostRequest::Room(RoomRequest::Open { secret, link, network }) => {
                self.open_room(&secret, &link, js::to_js(&network.relays), network.rtc.as_deref())
            }
            HostRequest::Room(RoomRequest::Send { peer, packet }) => self.send_packet(peer, &packet),
            HostRequest::Room(RoomRequest::Disconnect { peer }) => self.disconnect(peer),
            HostRequest::Room(RoomRequest::HangUp) => self.hang_up(),
            HostRequest::Room(RoomRequest::Close { secret }) => self.close_room(&secret),
            HostRequest::ShowInTitle(text) => self.show_in_title(&text),
            HostRequest::RefetchRules => self.refetch_rules(),
            HostRequest::FillScreen => self.fill_screen(),
            HostRequest::PickFile => self.pick_file(),
            HostRequest::ForgetReplay => self.forget_replay(),
            HostRequest::DrawPostcard { stat, game } => self.draw_postcard(&stat, &game),
            HostRequest::DrawTable { title, rows } => self.draw_table(&title, js::to_js(&rows)),
            HostRequest::DrawQrCode(link) => self.draw_qr_code(&link),
            HostRequest::OpenTab(link) => self.open_tab(&link),
            HostRequest::AwaitChat => self.await_chat(),
            HostRequest::ReadChat => self.read_chat(),
            HostRequest::SavePostcard => self.save_postcard(),
            HostRequest::Deliver(delivery, text) => self.deliver(delivery, text, sender),
            HostRequest::Standings { ticket, rows } => self.answer(ticket, js::to_js(&rows)),
            HostRequest::Solved { ticket, solution } => self.answer(ticket, js::to_js(&solution)),
            HostRequest::Surveying { ticket, report, percent } => {
                self.note_progress(ticket, js::to_js(&report), percent)
            }
            HostRequest::Surveyed { ticket, report } => self.answer(ticket, js::to_js(&report)),
        }
    }

    pub fn ask_storage(&self, request: StorageRequest, sender: &Sender) {
        let is_patient = request.purpose == Purpose::Open { is_patient: true };
        let transaction =
            self.transact(js::to_js(&request.reads), request.lists, js::to_js(&request.writes), is_patient);
        let request = request.once_sent();
        transaction.send(sender, |outcome| {
            Message::Stored(Box::new(StorageReply { request, outcome: read_outcome(&outcome) }))
        });
    }

    /// Loads a part on demand. The shell's promise resolves to false on failure, and otherwise to the part's data, if
    /// any.
    pub fn load(&self, part: &Part, sender: &Sender) {
        type Take = fn(&Sender, JsValue);
        let (loading, take): (Pending, Take) = match part {
            Part::Language(choice) => (self.load_language(choice), take_words),
            Part::Puzzles => (self.load_part("puzzles"), take_puzzles),
            Part::Fabrics => (self.load_part("fabrics"), take_weaver),
            Part::Panels => (self.fetch_panels(), |sender, _| sender.look(DisplayEvent::PanelsFetched)),
        };
        loading.on_outcome(
            sender,
            Box::new(
                move |sender, outcome| {
                    if outcome.is_truthy() { take(sender, outcome) } else { sender.send(Message::LoadFailed) }
                },
            ),
        );
    }

    fn deliver(&self, delivery: Delivery, text: String, sender: &Sender) {
        let delivering = match delivery {
            Delivery::Sheet => self.share(&text, true),
            Delivery::SheetWithoutPicture => self.share(&text, false),
            Delivery::Clipboard | Delivery::Entry => self.copy(&text),
            Delivery::ReplayFile => self.download(&text, REPLAY_FILE_NAME),
            Delivery::BackupFile => self.download(&text, BACKUP_FILE_NAME),
        };
        delivering.send(sender, move |outcome| Message::Delivered { delivery, text, has_arrived: outcome.is_truthy() });
    }
}

/// Passes a loaded language's texts to the app. The outcome holds none if the language has not changed.
fn take_words(sender: &Sender, outcome: JsValue) {
    if outcome.is_object() {
        sender.send(Message::LanguageLoaded(Texts::new(js::texts_from_js(&outcome))));
    }
}

fn take_weaver(sender: &Sender, weaver: JsValue) {
    canvas::set_weaver(weaver.unchecked_into());
    sender.look(DisplayEvent::WeaverFetched);
}

fn take_puzzles(sender: &Sender, list: JsValue) {
    let puzzles = list.unchecked_ref::<Array>().iter().map(|puzzle| js::texts_from_js(&puzzle));
    sender.send(Message::PuzzlesLoaded(puzzles.collect()));
}

/// Reads a transaction's outcome: a list of `[key, record]` pairs, or the name of a failure.
fn read_outcome(outcome: &JsValue) -> Result<Found, Failure> {
    match outcome.as_string().as_deref() {
        Some("full") => return Err(Failure::Full),
        Some(_) => return Err(Failure::Unavailable),
        None => {}
    }
    let record = |pair: JsValue| {
        let pair: Array = pair.unchecked_into();
        Some((pair.get(0).as_string()?, js::from_js(&pair.get(1))))
    };
    Ok(Found::read(outcome.unchecked_ref::<Array>().iter().filter_map(record).collect()))
}

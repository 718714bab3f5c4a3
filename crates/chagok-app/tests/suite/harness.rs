//! An `App` in a tab whose clock and storage the test holds.

use crate::names::{COMMANDS, FIELDS, FLAGS, LISTS, PANELS, TEXTS};
use chagok_app::flow::App;
use chagok_app::markup::names::Flag;
use chagok_app::markup::view::{Property, Row, View};
use chagok_app::page::effect::Part;
use chagok_app::page::surroundings::{Host, Surroundings};
use chagok_app::screen::Screen;
use chagok_app::texts::Texts;
use chagok_base::device::Device;
use chagok_bot::plan::plan;
use chagok_page::file_text::FileFailure;
use chagok_page::values::GivenAttributes;
use chagok_profile::request::StorageReply;
use chagok_testing::support::*;
use std::collections::VecDeque;

pub use super::disk::Disk;
pub use chagok_app::input::event::{Click, Edit, Key, Source};
pub use chagok_app::message::{Attention, Call, Message, Reply};
pub use chagok_app::page::effect::{Effect, HostRequest};

pub fn click(command: &str) -> Click {
    assert!(COMMANDS.contains(command), "there is no command {command}");
    Click::named(command)
}

pub fn given(attributes: &Json) -> GivenAttributes {
    serde_json::from_value(attributes.clone()).unwrap()
}

thread_local! {
    static ENGLISH: Texts = Texts::new(serde_json::from_str(&project_file("www/locales/en/game.json")).unwrap());
    static PUZZLES: Vec<GivenAttributes> = serde_json::from_str(&project_file("www/puzzles/puzzles.json")).unwrap();
}

pub struct Tab {
    pub app: App,
    pub now: i64,
    pub disk: Rc<Disk>,
    pub attributes: Json,
    /// All but those that the harness carries out itself.
    pub effects: Vec<Effect>,
    /// With this, storage does its work at once but answers only at `hear_answers`.
    pub is_slow: bool,
    answers: VecDeque<Message>,
    id: u64,
}

impl Tab {
    fn unconfigured(around: Surroundings, disk: &Rc<Disk>) -> Self {
        let app = App::new(disk.device.clone(), ENGLISH.with(Texts::clone), around).unwrap();
        let (disk, id) = (disk.clone(), disk.random());
        Self {
            app,
            now: 0,
            disk,
            attributes: Json::Null,
            effects: vec![],
            is_slow: false,
            answers: VecDeque::new(),
            id,
        }
    }

    pub fn with_slow_storage(attributes: Json) -> Self {
        let mut tab = Self { is_slow: true, ..Self::unconfigured(Surroundings::of(Host::Page), &Rc::default()) };
        tab.configure(attributes);
        tab
    }

    pub fn within(around: Surroundings, disk: &Rc<Disk>, attributes: Json) -> Self {
        let mut tab = Self::unconfigured(around, disk);
        tab.configure(attributes);
        tab
    }

    pub fn on(disk: &Rc<Disk>, attributes: Json) -> Self {
        Self::within(Surroundings::of(Host::Page), disk, attributes)
    }

    pub fn new(attributes: Json) -> Self {
        Self::on(&Rc::default(), attributes)
    }

    pub fn send(&mut self, message: Message) -> Reply {
        let reply = self.update(message);
        if !self.is_slow {
            self.hear_answers();
        }
        reply
    }

    pub fn hear_answers(&mut self) {
        while self.hear_next_answer() {}
    }

    /// Returns whether there was one.
    pub fn hear_next_answer(&mut self) -> bool {
        self.answers.pop_front().map(|answer| self.update(answer)).is_some()
    }

    fn update(&mut self, message: Message) -> Reply {
        let reply = self.app.update(self.now, message);
        for effect in self.app.take_effects() {
            self.carry_out(effect);
        }
        reply
    }

    fn carry_out(&mut self, effect: Effect) {
        let mut locks = self.disk.locks.borrow_mut();
        self.answers.push_back(match effect {
            Effect::Storage(request) => Message::Stored(Box::new(StorageReply {
                outcome: self.disk.transact(&request),
                request: request.once_sent(),
            })),
            Effect::Host(HostRequest::TakeLock(offer)) => {
                let is_free = *locks.entry(offer.candidate.key.clone()).or_insert(self.id) == self.id;
                Message::LockAnswered { offer, is_free }
            }
            Effect::Host(HostRequest::HoldLock(key)) => {
                locks.retain(|_, holder| *holder != self.id);
                return locks.extend(key.map(|key| (key, self.id)));
            }
            Effect::Host(HostRequest::Load(Part::Puzzles)) => Message::PuzzlesLoaded(PUZZLES.with(Vec::clone)),
            Effect::Host(HostRequest::Yield) => Message::Yielded,
            Effect::Host(HostRequest::ForgetReplay) => {
                self.attributes.as_object_mut().unwrap().remove("replay");
                Message::Configure(given(&self.attributes), None)
            }
            other => return self.effects.push(other),
        });
    }

    /// The browser is killed, and the page is opened again.
    pub fn crash(self) -> Self {
        self.disk.locks.borrow_mut().retain(|_, holder| *holder != self.id);
        Self::on(&self.disk, self.attributes)
    }

    pub fn reload(mut self) -> Self {
        self.is_slow = true;
        self.send(Message::Attention(Attention::PageClosing));
        self.crash()
    }

    pub fn configure(&mut self, attributes: Json) {
        self.attributes = attributes;
        self.send(Message::Configure(given(&self.attributes), None));
    }

    pub fn call(&mut self, call: Call) -> Reply {
        self.send(Message::Call(call))
    }

    pub fn start(&mut self) {
        self.call(Call::Start);
    }

    pub fn act(&mut self, action: Action) -> bool {
        self.call(Call::Act(action)) == Reply::Taken
    }

    /// Plays what `hint()` gives.
    pub fn follow_hint(&mut self) {
        let Reply::Hint(actions) = self.call(Call::Hint) else { return };
        for action in actions {
            self.act(action);
        }
    }

    pub fn code(&mut self) -> String {
        self.call(Call::CatchUp);
        self.screen().replay_code().unwrap()
    }

    pub fn screen(&self) -> &Screen {
        self.app.on_show().screen
    }

    pub fn game(&self) -> &Game {
        self.app.on_show().game
    }

    /// Returns the answer to the `solve()` of this ticket.
    pub fn solution(&self, ticket: u32) -> Json {
        let answer = |effect: &Effect| match effect {
            Effect::Host(HostRequest::Solved { ticket: answered, solution }) if *answered == ticket => {
                Some(json!(solution))
            }
            _ => None,
        };
        self.effects.iter().find_map(answer).unwrap()
    }

    pub fn state(&self) -> Json {
        json!(self.app.state())
    }

    /// Wakes at each deadline on the way, as the page's timer does.
    pub fn wait(&mut self, ms: i64) {
        let end = self.now + ms;
        while let Some(at) = self.app.deadline().filter(|&at| at <= end) {
            self.now = self.now.max(at);
            self.send(Message::Alarm);
        }
        self.now = end;
        self.call(Call::CatchUp);
    }

    pub fn down(&mut self, code: &str) -> bool {
        self.send(Message::KeyDown(Key::plain(code))) == Reply::Taken
    }

    pub fn tap(&mut self, codes: &str) {
        for code in codes.split(' ') {
            self.down(code);
            self.send(Message::Release(Source::Key(code.into())));
        }
    }

    /// `name` is the button's `data-do`. `value` is the button's own, and its row's key.
    pub fn click_on(&mut self, name: &str, value: &str) {
        self.send(Message::Click(Click { row: value.into(), value: value.into(), ..click(name) }));
    }

    pub fn click(&mut self, command: &str) {
        self.click_on(command, "");
    }

    pub fn open(&mut self, panel: &str) {
        assert!(PANELS.contains(panel), "there is no panel {panel}");
        if self.panel() != Some(panel) {
            self.click_on("open", panel);
        }
    }

    /// Returns the name of the open panel.
    pub fn panel(&self) -> Option<&'static str> {
        self.view().panel.map(|name| name.0)
    }

    /// Opens a tab of the Daily, without waiting for the rivals' games on the first.
    pub fn open_daily_tab(&mut self, name: &str) {
        let is_slow = std::mem::replace(&mut self.is_slow, true);
        self.open("daily");
        self.is_slow = is_slow;
        self.click_on("daily-tab", name);
    }

    pub fn open_quilt(&mut self) {
        self.open_daily_tab("quilt");
    }

    pub fn open_puzzle(&mut self, id: &str) {
        let mut ids = PUZZLES
            .with(|course| Vec::from_iter(course.iter().filter_map(|entry| entry.get("id").cloned())))
            .into_iter();
        let index = ids.position(|known| known == id).unwrap();
        self.open("puzzles");
        self.click_on("puzzle", &index.to_string());
    }

    pub fn edit(&mut self, field: &str, value: &str) {
        assert!(FIELDS.contains(field), "there is no field {field}");
        self.send(Message::Edit { field: field.into(), text: value.into(), edit: Edit::Committed });
    }

    pub fn open_file(&mut self, bytes: impl AsRef<[u8]>) {
        let text = String::from_utf8(bytes.as_ref().to_vec()).map_err(|_| FileFailure::Encoding);
        self.send(Message::File { name: "file".into(), text });
    }

    pub fn export(&mut self) -> String {
        self.open("backup");
        self.click("export");
        let delivered = |effect: &Effect| {
            if let Effect::Host(HostRequest::Deliver(_, text)) = effect { Some(text.clone()) } else { None }
        };
        self.effects.iter().rev().find_map(delivered).unwrap()
    }

    /// Begins a game, and drops blocks by key until it is over.
    pub fn lose(&mut self) {
        self.start();
        while self.state()["phase"] == "playing" {
            self.wait(20);
            self.tap("Space");
        }
    }

    /// Plays the bot's choice for the block in play by keys, so that the game still ranks.
    pub fn place_well(&mut self) {
        self.press(plan(self.game()).map(|plan| plan.actions).unwrap_or_default());
    }

    pub fn press(&mut self, actions: Vec<Action>) {
        for action in actions {
            self.tap(match action {
                Left => "ArrowLeft",
                Right => "ArrowRight",
                Cw => "KeyX",
                Ccw => "KeyZ",
                Half => "KeyA",
                Hold => "KeyC",
                Drop => "Space",
                _ => "ArrowDown",
            });
        }
    }

    pub fn view(&self) -> View {
        self.app.view()
    }

    pub fn shows(&self, flag: &'static str) -> bool {
        assert!(FLAGS.contains(flag), "there is no flag {flag}");
        self.view().has(Flag(flag))
    }

    /// Of `data-text`, or else of a field.
    pub fn text(&self, name: &str) -> String {
        assert!(TEXTS.contains(name) || FIELDS.contains(name), "there is no text or field {name}");
        let is_named = |property: Property| match property {
            Property::Text(text) => text.0 == name,
            Property::Value(field) => field.0 == name,
            _ => false,
        };
        self.view()
            .properties
            .into_iter()
            .find(|(property, _)| is_named(*property))
            .map(|(_, text)| text)
            .unwrap_or_default()
    }

    pub fn rows(&self, name: &str) -> Vec<Row> {
        assert!(LISTS.contains(name), "there is no list {name}");
        self.view().lists.into_iter().find(|(list, _)| list.0 == name).map_or(vec![], |(_, rows)| rows)
    }

    /// Returns the labels of a row of buttons.
    pub fn buttons(&self, name: &str) -> Vec<String> {
        self.list(name).concat()
    }

    pub fn list(&self, name: &str) -> Vec<Vec<String>> {
        self.rows(name).into_iter().map(|row| row.cells).collect()
    }

    /// Opens Change, and returns what it lists after the built-in sets.
    pub fn rule_files(&mut self) -> Vec<Row> {
        self.open("change");
        self.rows("rule-sets").split_off(BUILT_IN.len())
    }

    pub fn ranks(&mut self) -> Vec<Vec<String>> {
        self.open("ranks");
        self.list("ranks")
    }

    pub fn last_said(&self) -> &str {
        self.effects
            .iter()
            .rev()
            .find_map(|effect| if let Effect::Announce(text) = effect { Some(text.as_str()) } else { None })
            .unwrap_or("")
    }
}

pub fn modern(disk: &Rc<Disk>) -> Tab {
    Tab::on(disk, json!({ "rules": "modern" }))
}

/// Of a game that someone else has finished.
pub fn finished_code(attributes: Json) -> String {
    let mut tab = Tab::new(attributes);
    tab.lose();
    tab.code()
}

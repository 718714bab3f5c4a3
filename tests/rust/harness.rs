//! An `App` on a storage and a clock that the test holds.

use super::support::*;
use crate::app::commands::Command;
use crate::app::keys::{Key, Target};
use crate::app::store::{Device, Unavailable};
use crate::app::texts::Texts;
use crate::app::{App, Host};
use crate::json::{self, Value};
use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;

#[derive(Default)]
pub struct Disk {
    pub items: RefCell<BTreeMap<String, String>>,
    pub full: Cell<bool>,
    pub date: Cell<i64>,
    draws: Cell<u64>,
}

impl Device for Rc<Disk> {
    fn read(&self, key: &str) -> Result<Option<String>, Unavailable> {
        Ok(self.items.borrow().get(key).cloned())
    }

    fn write(&self, key: &str, text: &str) -> Result<(), Unavailable> {
        if self.full.get() {
            return Err(Unavailable);
        }
        self.items.borrow_mut().insert(key.into(), text.into());
        Ok(())
    }

    fn date(&self) -> i64 {
        self.date.get()
    }

    fn day(&self, date: i64) -> String {
        (date / 86_400_000).to_string()
    }

    fn random(&self) -> u64 {
        Random::new(self.draws.replace(self.draws.get() + 1), 5).next()
    }
}

pub fn value(json: &Json) -> Value {
    json::parse(&json.to_string()).unwrap()
}

pub fn plain(value: &Value) -> Json {
    serde_json::to_value(value).unwrap()
}

pub struct Tab {
    pub app: App,
    pub now: i64,
}

impl Tab {
    pub fn on(disk: &Rc<Disk>, attributes: Json) -> Self {
        let texts = Texts(json::parse(&project_file("www/locales/en.json")).unwrap());
        let mut app = App::new(Host::Page, Box::new(disk.clone()), texts).unwrap();
        app.configure(value(&attributes), None);
        Self { app, now: 0 }
    }

    pub fn new(attributes: Json) -> Self {
        Self::on(&Rc::default(), attributes)
    }

    pub fn load_puzzles(&mut self) {
        self.app.puzzles = json::parse(&project_file("www/puzzles.json")).unwrap().list().unwrap().to_vec();
    }

    pub fn state(&self) -> Json {
        plain(&self.app.state())
    }

    /// Wakes at each deadline on the way, as the page's timer does.
    pub fn wait(&mut self, ms: i64) {
        let end = self.now + ms;
        while let Some(at) = self.app.deadline().filter(|&at| at <= end) {
            self.now = self.now.max(at);
            self.app.tick(self.now);
            self.app.work();
        }
        self.now = end;
        self.app.tick(end);
    }

    pub fn down(&mut self, code: &str) -> bool {
        self.app.key_down(Key { code, repeat: false, control: false, alt: false, meta: false, target: Target::Board })
    }

    pub fn tap(&mut self, code: &str) {
        self.down(code);
        self.app.release(code);
    }

    pub fn click(&mut self, command: Command, value: &str) {
        self.app.command(command, value, value);
    }

    /// Drops blocks by key until the game is over.
    pub fn lose(&mut self) {
        self.app.start();
        while self.state()["phase"] == "playing" {
            self.wait(20);
            self.tap("Space");
        }
    }

    pub fn text(&self, name: &str) -> String {
        let view = self.app.view();
        view.properties.iter().find(|(known, ..)| *known == name).map(|(_, _, text)| text.clone()).unwrap_or_default()
    }

    pub fn list(&self, name: &str) -> Vec<Vec<String>> {
        let rows = self.app.view().lists.into_iter().find(|(known, _)| *known == name);
        rows.map_or(vec![], |(_, rows)| rows.into_iter().map(|row| row.cells).collect())
    }

    pub fn ranks(&mut self) -> Vec<Vec<String>> {
        self.app.open(crate::app::Panel::Ranks);
        self.list("ranks")
    }
}

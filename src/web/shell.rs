//! The `Shell` of www/shell.js, which does what takes promises: IndexedDB, locks, files and loading.

use super::dom;
use super::sender::Sender;
use crate::app::archive::{Errand, Failure, Job, Offer};
use crate::app::effect::{Delivery, Part};
use crate::app::message::Message;
use crate::json::{self, Value};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    pub type Shell;

    /// Returns false if the work threw or trapped, which the shell then reports.
    #[wasm_bindgen(method)]
    pub fn attempt(this: &Shell, work: &mut dyn FnMut()) -> bool;

    /// Calls one of its methods. `done` gets what that resolves to, or `null` if it fails.
    #[wasm_bindgen(method)]
    fn request(this: &Shell, method: &str, values: JsValue, done: JsValue);
}

impl Shell {
    pub fn text(&self, name: &str) -> String {
        dom::get(self, name).as_string().unwrap_or_default()
    }

    pub fn tell(&self, method: &str, values: Vec<Value>) {
        self.request(method, json::to_js(&values.into()), JsValue::UNDEFINED);
    }

    fn ask(&self, method: &str, values: Vec<Value>, sender: &Sender, answer: Box<dyn FnOnce(Value) -> Message>) {
        let sender = sender.clone();
        let done = Closure::once_into_js(move |reply: JsValue| drop(sender.send(answer(json::from_js(&reply)))));
        self.request(method, json::to_js(&values.into()), done);
    }

    pub fn run(&self, job: Job, sender: &Sender) {
        let reads: Vec<Value> = job.reads.iter().map(|prefix| prefix.as_str().into()).collect();
        let writes: Vec<Value> =
            job.writes.iter().map(|(key, value)| vec![key.as_str().into(), value.clone()].into()).collect();
        let values =
            vec![reads.into(), job.lists.into(), writes.into(), (job.errand == Errand::Open { patient: true }).into()];
        let answer = |reply: Value| {
            let record = |pair: &Value| Some((pair.list()?.first()?.text()?.into(), pair.list()?.get(1)?.clone()));
            let failure = if reply.text() == Some("full") { Failure::Full } else { Failure::Unavailable };
            Message::Archived(
                Box::new(job),
                reply.list().map(|pairs| pairs.iter().filter_map(record).collect()).ok_or(failure),
            )
        };
        self.ask("run", values, sender, Box::new(answer));
    }

    pub fn take(&self, offer: Offer, sender: &Sender) {
        let (key, patient) = offer.keys.last().cloned().unwrap_or_default();
        self.ask(
            "take",
            vec![key.into(), patient.into()],
            sender,
            Box::new(|reply| Message::Taken(offer, reply.is_true())),
        );
    }

    pub fn load(&self, part: Part, sender: &Sender) {
        let (method, language) =
            if let Part::Language(language) = part { ("translate", language) } else { ("puzzles", "") };
        let answer = move |reply: Value| Message::Loaded(part, Some(reply).filter(|reply| !reply.is_null()));
        self.ask(method, vec![language.into()], sender, Box::new(answer));
    }

    pub fn deliver(&self, delivery: Delivery, text: String, sender: &Sender) {
        let (method, name) = match delivery {
            Delivery::Sheet => ("share", ""),
            Delivery::Clipboard => ("copy", ""),
            Delivery::File(name) => ("download", name),
        };
        let values = vec![text.as_str().into(), name.into()];
        self.ask(method, values, sender, Box::new(move |reply| Message::Delivered(delivery, text, reply.is_true())));
    }
}

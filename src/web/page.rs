//! One element's app, joined to the page: every input passes through `update`.

use super::audio::Audio;
use super::canvas::Canvases;
use super::clock::{self, Alarm};
use super::dom::{self, Callback, Subscription};
use super::gamepad::Gamepads;
use super::markup::Markup;
use super::saves::Saves;
use super::storage::Browser;
use super::touch::Fingers;
use super::{archive, attention, canvas, focus, forms, fullscreen, gamepad, keyboard, media, saves, touch, transfer};
use crate::app::texts::Texts;
use crate::app::{App, Effect, Host, Instant, Surroundings};
use crate::json::{self, Value};
use crate::named::Named;
use js_sys::{Function, Promise};
use std::cell::{Cell, RefCell, RefMut};
use std::pin::Pin;
use std::rc::Rc;
use wasm_bindgen::prelude::*;
use web_sys::{CustomEvent, CustomEventInit, Event, EventTarget, HtmlElement};

pub type Task = Pin<Box<dyn Future<Output = ()>>>;

#[wasm_bindgen]
extern "C" {
    /// The `Shell` of www/shell.js, which holds the markup and loads what is wanted later.
    pub type Shell;
    #[wasm_bindgen(method)]
    fn translate(this: &Shell, language: &str) -> Promise;
    #[wasm_bindgen(method)]
    fn puzzles(this: &Shell) -> Promise;
}

pub struct Page {
    pub element: HtmlElement,
    pub root: HtmlElement,
    pub audio: RefCell<Audio>,
    pub canvases: RefCell<Canvases>,
    pub markup: RefCell<Markup>,
    pub fingers: RefCell<Fingers>,
    pub gamepads: RefCell<Gamepads>,
    pub saves: RefCell<Saves>,
    /// Where saved games were last looked for.
    pub searched_slot: RefCell<String>,
    pub awaiting_verdict: RefCell<Vec<Function>>,
    pub subscriptions: RefCell<Vec<Subscription>>,
    shell: Shell,
    app: RefCell<App>,
    alarm: RefCell<Alarm>,
    /// The language that was last asked of the shell.
    language: RefCell<String>,
    /// While the markup changes, and for good once closed. Events then are echoes of our own doing.
    deaf: Cell<bool>,
}

impl Page {
    pub fn new(shell: Shell, texts: &JsValue) -> Option<Rc<Self>> {
        let text = |name| dom::get(&shell, name).as_string().unwrap_or_default();
        let root: HtmlElement = dom::get(&shell, "root").unchecked_into();
        let host = Host::parse(&text("host")).unwrap_or(Host::Embed);
        let mut app = App::new(host, Box::new(Browser), Texts(json::from_js(texts))).ok()?;
        app.surroundings = Surroundings {
            place: text("place"),
            home: text("home"),
            browser_language: text("browserLanguage"),
            touch: dom::matches_media("(pointer: coarse)"),
            can_fill_screen: fullscreen::is_possible(host),
            ..Surroundings::default()
        };
        media::read(&mut app);
        let page = Rc::new(Self {
            element: dom::get(&shell, "element").unchecked_into(),
            audio: RefCell::default(),
            canvases: RefCell::new(Canvases::new(&root)?),
            markup: RefCell::new(Markup::new(&root)),
            fingers: RefCell::default(),
            gamepads: RefCell::default(),
            saves: RefCell::default(),
            searched_slot: RefCell::default(),
            awaiting_verdict: RefCell::default(),
            subscriptions: RefCell::default(),
            app: RefCell::new(app),
            alarm: RefCell::default(),
            language: RefCell::new(text("language")),
            deaf: Cell::new(false),
            root,
            shell,
        });
        for listen in [
            attention::listen,
            canvas::listen,
            forms::listen,
            gamepad::listen,
            keyboard::listen,
            media::listen,
            touch::listen,
            transfer::listen,
        ] {
            listen(&page);
        }
        Some(page)
    }

    /// Changes the app and shows the result, all in the caller's task. `None` if the page is not listening.
    pub fn update<T>(self: &Rc<Self>, change: impl FnOnce(&mut App) -> T) -> Option<T> {
        self.update_at(clock::now(), change)
    }

    pub fn update_at<T>(self: &Rc<Self>, time: Instant, change: impl FnOnce(&mut App) -> T) -> Option<T> {
        let result = change(&mut *self.app_at(time)?);
        self.present();
        Some(result)
    }

    pub fn read<T>(&self, look: impl FnOnce(&App) -> T) -> T {
        look(&self.app.borrow())
    }

    pub fn callback(self: &Rc<Self>, handle: fn(&Rc<Self>, &Event)) -> Callback {
        let page = Rc::downgrade(self);
        Closure::new(move |event: JsValue| {
            if let Some(page) = page.upgrade().filter(|page| !page.deaf.get()) {
                handle(&page, event.unchecked_ref());
            }
        })
    }

    pub fn on(self: &Rc<Self>, target: &EventTarget, event: &'static str, handle: fn(&Rc<Self>, &Event)) {
        self.subscriptions.borrow_mut().push(Subscription::to_event(target, event, self.callback(handle)));
    }

    /// Runs once a promise settles. `None` stands for a rejection.
    pub fn after(self: &Rc<Self>, promise: Result<JsValue, JsValue>, then: fn(&Rc<Self>, Option<JsValue>)) {
        let page = self.clone();
        spawn(Box::pin(async move { then(&page, dom::settled(promise).await.ok()) }));
    }

    pub fn close(&self) {
        self.deaf.set(true);
        self.subscriptions.borrow_mut().clear();
        self.alarm.borrow_mut().clear();
        self.audio.take();
        self.gamepads.take();
        self.settle_verdicts(&object! { "status": "gave-up", "actions": Vec::new() });
    }

    fn app_at(&self, time: Instant) -> Option<RefMut<'_, App>> {
        let mut app = self.app.try_borrow_mut().ok().filter(|_| !self.deaf.get())?;
        app.tick(time);
        Some(app)
    }

    fn present(self: &Rc<Self>) {
        let (effects, before) = (self.app.borrow_mut().take_effects(), clock::now());
        self.deaf.set(true);
        self.read(|app| self.draw(app));
        let opened_audio = self.read(|app| self.audio.borrow_mut().follow(app));
        self.deaf.set(false);
        // A game's first layout and opening the audio device can each take seconds, in which nobody can play.
        if opened_audio || effects.iter().any(|effect| matches!(effect, Effect::Claim)) {
            self.app.borrow_mut().leave_out(clock::now() - before);
        }
        self.set_alarm();
        self.load_language();
        // Listeners may call back in, so the element's own events go last.
        let (events, others): (Vec<_>, Vec<_>) =
            effects.into_iter().partition(|effect| matches!(effect, Effect::Emit(..)));
        others.into_iter().chain(events).for_each(|effect| self.carry_out(effect));
    }

    fn draw(&self, app: &App) {
        // The board first, since that is what the player is waiting for.
        self.canvases.borrow_mut().draw(app, false);
        if focus::keeping(self, app, &mut || self.markup.borrow_mut().show(app.view())) {
            self.canvases.borrow_mut().draw(app, true);
        }
    }

    fn set_alarm(self: &Rc<Self>) {
        let page = Rc::downgrade(self);
        let ring = move || {
            if let Some(page) = page.upgrade() {
                page.alarm.borrow_mut().clear();
                page.update(App::work);
            }
        };
        let deadline = [self.read(App::deadline), self.audio.borrow().deadline()].into_iter().flatten().min();
        self.alarm.borrow_mut().set(deadline, Box::new(ring));
    }

    fn load_language(self: &Rc<Self>) {
        let wanted = self.read(App::language);
        if *self.language.borrow() != wanted {
            self.language.replace(wanted.into());
            self.after(Ok(self.shell.translate(wanted).into()), |page, texts| {
                page.update(|app| match texts.map(|texts| json::from_js(&texts)) {
                    Some(texts) => app.texts = Texts(texts),
                    None => app.notify(sentence!("notice.load")),
                });
            });
        }
    }

    fn carry_out(self: &Rc<Self>, effect: Effect) {
        match effect {
            Effect::Sound(sound) => self.audio.borrow_mut().play(sound, self.read(App::effects_volume)),
            Effect::Emit(name, detail) => emit(&self.element, name, &json::to_js(&detail)),
            Effect::Glow(lock) => self.read(|app| self.canvases.borrow_mut().glow(app, &lock)),
            Effect::Callout(text) => self.markup.borrow().call_out(&text),
            Effect::Announce(text) => self.markup.borrow().announce(&text),
            Effect::Claim => attention::claim(self),
            Effect::SaveGame => saves::save(self),
            Effect::ShelveGame(game) => saves::shelve(self, game),
            Effect::DiscardSavedGame => saves::discard(self),
            Effect::StoreReplays(records) => archive::store_replays(self, records),
            Effect::ListReplays => archive::list_replays(self),
            Effect::OpenReplay(id) => archive::open_replay(self, &id),
            Effect::MirrorRanks => archive::mirror_ranks(self),
            Effect::Solved(verdict) => self.settle_verdicts(&verdict),
            Effect::LoadPuzzles => self.after(Ok(self.shell.puzzles().into()), |page, puzzles| {
                page.update(|app| match puzzles.map(|puzzles| json::from_js(&puzzles)) {
                    Some(Value::List(puzzles)) => app.puzzles = puzzles,
                    _ => app.notify(sentence!("notice.load")),
                });
            }),
        }
    }

    fn settle_verdicts(&self, verdict: &Value) {
        for done in self.awaiting_verdict.take() {
            let _ = done.call1(&JsValue::NULL, &json::to_js(verdict));
        }
    }
}

pub fn spawn(task: Task) {
    wasm_bindgen_futures::spawn_local(task);
}

pub fn emit(target: &EventTarget, name: &str, detail: &JsValue) {
    let init = CustomEventInit::new();
    init.set_bubbles(true);
    init.set_composed(true);
    init.set_detail(detail);
    if let Ok(event) = CustomEvent::new_with_event_init_dict(name, &init) {
        let _ = target.dispatch_event(&event);
    }
}

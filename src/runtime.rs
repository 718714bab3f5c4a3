//! Runs one element's app: passes it messages, presents its state and carries out its effects.
//!
//! An update touches no DOM, so nothing can interrupt it, and each message is applied as soon as it arrives. Its
//! effects wait in one queue, which only the outermost call drains. A listener in the host page may therefore call back
//! in at any time.

use crate::attention;
use crate::canvas;
use crate::clock::{self, Alarm};
use crate::dom;
use crate::forms;
use crate::gamepad;
use crate::js;
use crate::keyboard;
use crate::media;
use crate::presenter::{Change, Presenter};
use crate::sender::{DisplayEvent, Inbox, Sender, Shown};
use crate::shell::Shell;
use crate::subscription::Subscription;
use crate::touch;
use chagok_app::flow::App;
use chagok_app::input::event::Finger;
use chagok_app::markup::names::Flag;
use chagok_app::message::{Message, Reply};
use chagok_app::page::effect::{Effect, Motion, Part};
use chagok_app::texts::Texts;
use chagok_app::view::mood::Mood;
use chagok_app::view::scene::Scene;
use chagok_base::clock::{Instant, earliest};
use chagok_base::named::Named;
use std::cell::{Cell, RefCell};
use std::rc::{Rc, Weak};

/// One element's app and handles. A crash leaves the cell in use borrowed for ever, so each part that is needed
/// afterwards has its own cell.
pub struct Runtime {
    app: RefCell<App>,
    queue: RefCell<Vec<Change>>,
    presenter: RefCell<Option<Presenter>>,
    subscriptions: RefCell<Vec<Subscription>>,
    alarm: RefCell<Alarm>,
    activity: Cell<Activity>,
    shown: Cell<Shown>,
    /// The mood that the shell was last told.
    mood: RefCell<Option<Mood>>,
    has_asked_for_fabrics: Cell<bool>,
    sender: Sender,
    shell: Shell,
}

#[derive(Clone, Copy, PartialEq)]
enum Activity {
    Idle,
    /// The markup is being changed, and the DOM events that this causes are ignored.
    Rearranging,
    /// Effects are being carried out, so the host page's listeners may run and call back in.
    CarryingOut,
    Closed,
}

impl Runtime {
    pub fn new(app: App, shell: Shell, owns_page: bool) -> Option<Rc<Self>> {
        let presenter = Presenter::new(&shell.root(), owns_page)?;
        let runtime = Rc::new_cyclic(|runtime: &Weak<Self>| Self {
            app: RefCell::new(app),
            queue: RefCell::default(),
            presenter: RefCell::new(Some(presenter)),
            subscriptions: RefCell::default(),
            alarm: RefCell::default(),
            activity: Cell::new(Activity::Idle),
            shown: Cell::default(),
            mood: RefCell::default(),
            has_asked_for_fabrics: Cell::default(),
            sender: Sender::new(shell.root(), runtime.clone()),
            shell,
        });
        runtime.listen();
        Some(runtime)
    }

    /// Attaches every listener, replacing any earlier ones. Call it again after the element moves to another document.
    pub fn listen(&self) {
        let all = [
            attention::listen,
            canvas::listen,
            keyboard::listen,
            forms::listen,
            gamepad::listen,
            media::listen,
            touch::listen,
        ];
        self.subscriptions.replace(all.into_iter().flat_map(|listen| listen(&self.sender)).collect());
    }

    /// Reads from the app. Returns `None` if it has crashed in the middle of an update.
    pub fn read<T>(&self, read: impl FnOnce(&App) -> T) -> Option<T> {
        self.app.try_borrow().ok().map(|app| read(&app))
    }

    /// Ends every timer and listener.
    pub fn shut_down(&self) {
        self.activity.set(Activity::Closed);
        self.subscriptions.take();
        if let Ok(mut alarm) = self.alarm.try_borrow_mut() {
            alarm.clear();
        }
        if let Ok(mut presenter) = self.presenter.try_borrow_mut() {
            *presenter = None;
        }
    }

    /// Runs `work`, and then drains the queue unless an outer call will. Shuts down if either crashes.
    fn enter(&self, work: &mut dyn FnMut()) {
        let activity = self.activity.get();
        if activity == Activity::Closed {
            return;
        }
        let has_worked = self.shell.attempt(&mut || {
            work();
            if activity == Activity::Idle {
                self.empty_queue();
            }
        });
        if !has_worked {
            self.shut_down();
            // Save the game if possible. If the app itself crashed, it cannot be read, and its last save stands.
            self.shell.attempt(&mut || {
                self.read(App::write_journal);
            });
        }
    }

    fn update(&self, at: Instant, message: Message) -> Reply {
        let change = match &message {
            Message::KeyDown(_)
            | Message::PadDown(_)
            | Message::Click(_)
            | Message::Release(_)
            | Message::Finger(_, Finger::Up, _) => Change::Gesture,
            Message::Edit { field, edit, .. } => Change::Edited(field.clone(), *edit),
            _ => Change::Updated,
        };
        let mut app = self.app.borrow_mut();
        // A page can change its address without reloading, so reread it before anything that may build a link.
        if matches!(message, Message::Configure(..) | Message::Click(_) | Message::Invite) {
            app.update(at, Message::Address(self.shell.page_address()));
        }
        let reply = app.update(at, message);
        let mut queue = self.queue.borrow_mut();
        queue.push(change);
        queue.extend(app.take_effects().into_iter().map(Change::Effect));
        reply
    }

    fn empty_queue(&self) {
        while self.activity.get() != Activity::Closed {
            let changes = self.queue.take();
            if changes.is_empty() {
                self.activity.set(Activity::Idle);
                return;
            }
            self.activity.set(Activity::Rearranging);
            let effects = self.present(changes);
            if self.activity.get() == Activity::Rearranging {
                self.activity.set(Activity::CarryingOut);
            }
            // No handle is borrowed now, so listeners may call back in, and they see a consistent state.
            for effect in effects {
                self.carry_out(effect);
            }
        }
    }

    /// Updates the screen and the sound. Returns the effects that the presenter does not handle.
    fn present(&self, changes: Vec<Change>) -> Vec<Effect> {
        let began = clock::now();
        let mut presenter = self.presenter.borrow_mut();
        let Some(presenter) = presenter.as_mut() else { return Vec::new() };
        for change in &changes {
            presenter.prepare(change);
        }

        // The board comes first, since that is what the player is waiting for.
        let scene = self.app.borrow().scene();
        presenter.draw(scene.as_ref());
        let mut view = self.app.borrow().view();
        if view.has(Flag("panel")) {
            if self.bring_panels(presenter) {
                view = self.app.borrow().view();
            }
        } else if changes.iter().any(|change| matches!(change, Change::Effect(Effect::PauseOtherGames))) {
            // Parse the panels as the game starts, so that its end is not delayed by parsing the result's.
            self.add_panels(presenter);
        }
        presenter.show(view, scene.as_ref());
        self.shown.set(presenter.shown());

        if changes.iter().any(|change| matches!(change, Change::Gesture)) {
            self.shell.note_gesture();
        }
        let mood = self.app.borrow().mood();
        let is_new_mood = self.mood.replace(Some(mood.clone())).as_ref() != Some(&mood);
        let has_opened_audio = is_new_mood && self.shell.follow_mood(js::to_js(&mood));
        let mut others = Vec::new();
        for change in changes {
            if let Change::Effect(effect) = change {
                if matches!(effect, Effect::Motion(_, Motion::StopAll)) {
                    self.shell.clear_scenery();
                }
                others.extend(presenter.perform(effect, scene.as_ref()));
            }
        }
        presenter.finish(scene.as_ref(), self.app.borrow().on_show().game, mood.is_running);
        if scene.as_ref().is_some_and(Scene::has_weave) && !self.has_asked_for_fabrics.replace(true) {
            self.shell.load(&Part::Fabrics, &self.sender);
        }

        // A game's first layout and opening the audio device can each take seconds, which must not count as play.
        if has_opened_audio || others.contains(&Effect::PauseOtherGames) {
            self.update(began, Message::HeldUp(clock::now() - began));
        }
        self.set_alarm(earliest(&[self.app.borrow().deadline(), presenter.deadline()]));
        others
    }

    /// Adds the panels' markup, or starts fetching it. Until it arrives, an open panel is an empty sheet.
    /// Returns whether this call added it.
    fn bring_panels(&self, presenter: &mut Presenter) -> bool {
        let are_new = self.add_panels(presenter);
        if !are_new && !presenter.shows_panel() {
            self.shell.load(&Part::Panels, &self.sender);
        }
        are_new
    }

    /// Adds the panels' markup and words if they have been fetched. Returns whether this call added them.
    fn add_panels(&self, presenter: &mut Presenter) -> bool {
        let are_new = self.shell.add_panels();
        if are_new {
            presenter.note_panels_added();
            self.app.borrow_mut().set_texts(Texts::new(js::texts_from_js(&self.shell.words())));
        }
        are_new
    }

    fn set_alarm(&self, deadline: Option<Instant>) {
        let sender = self.sender.clone();
        self.alarm.borrow_mut().set(deadline, Box::new(move || sender.send(Message::Alarm)));
    }

    fn carry_out(&self, effect: Effect) {
        match effect {
            Effect::Emit(event, state) => dom::emit(&self.shell.element(), event.name(), &js::to_js(&state)),
            Effect::PauseOtherGames => {
                attention::pause_other_games(&self.sender);
                // The game will need the result panel, so retry whatever has failed to load.
                self.has_asked_for_fabrics.set(false);
                self.shell.fetch_panels();
            }
            Effect::Cue(cue) => self.shell.cue(js::to_js(&cue)),
            Effect::MoveInMenu(navigation) => forms::navigate(&self.sender, navigation),
            Effect::Storage(request) => self.shell.ask_storage(*request, &self.sender),
            Effect::Host(request) => self.shell.carry_out(request, &self.sender),
            // Already handled by the presenter.
            Effect::Motion(..) | Effect::Callout(..) | Effect::Announce(_) | Effect::Reveal => {}
        }
    }
}

impl Inbox for Runtime {
    fn take(&self, at: Instant, message: Message) -> Reply {
        if matches!(message, Message::Alarm) {
            self.alarm.borrow_mut().clear();
        }
        // `enter` takes an `FnMut`, so the message is moved in through an `Option`.
        let mut message = Some(message);
        let mut reply = Reply::None;
        self.enter(&mut || {
            if let Some(message) = message.take() {
                reply = self.update(at, message);
            }
        });
        reply
    }

    fn look(&self, event: DisplayEvent) {
        self.enter(&mut || self.queue.borrow_mut().push(Change::DisplayEvent(event)));
    }

    fn is_rearranging(&self) -> bool {
        self.activity.get() == Activity::Rearranging
    }

    fn shown(&self) -> Shown {
        self.shown.get()
    }
}

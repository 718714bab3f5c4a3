//! One element's app, joined to the page.
//!
//! An update touches no DOM, so nothing can interrupt it, and a message is taken the moment it comes. What follows from
//! it waits in one queue for the outermost caller. A host's listener may therefore call in at any moment.

use super::audio::Audio;
use super::canvas::{self, Canvases};
use super::clock::{self, Alarm};
use super::dom::{self, Subscription};
use super::focus::Keeper;
use super::markup::Markup;
use super::sender::{Inbox, Sender, Sight};
use super::shell::Shell;
use super::{attention, forms, gamepad, keyboard, media, touch};
use crate::app::App;
use crate::app::clock::{Instant, earliest};
use crate::app::effect::Effect;
use crate::app::message::{Attention, Edit, Finger, Message};
use crate::app::names::Field;
use crate::app::view::{self, scene::scene};
use crate::json::{self, Value};
use crate::named::Named;
use std::cell::{Cell, RefCell};
use std::rc::{Rc, Weak};
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

pub struct Runtime {
    pub app: RefCell<App>,
    /// What the handles have yet to hear of. The app has already taken it.
    queue: RefCell<Vec<Note>>,
    handles: RefCell<Option<Handles>>,
    /// Apart from the handles, so that they can be ended even after a crash in one.
    subscriptions: RefCell<Vec<Subscription>>,
    alarm: RefCell<Alarm>,
    activity: Cell<Activity>,
    sender: Sender,
    shell: Shell,
}

struct Handles {
    audio: Audio,
    canvases: Canvases,
    markup: Markup,
    focus: Keeper,
}

enum Note {
    Effect(Effect),
    Sight(Sight),
    Gesture,
    Edited(Field, Edit),
    /// Only the view may have changed.
    Updated,
}

#[derive(Clone, Copy, PartialEq)]
enum Activity {
    Idle,
    /// The host's listeners may run, and call in.
    Presenting,
    Rearranging,
    Closed,
}

impl Runtime {
    pub fn new(app: App, shell: Shell) -> Option<Rc<Self>> {
        let root: HtmlElement = dom::get(&shell, "root").unchecked_into();
        let takes_focus = shell.text("host") == "page";
        let handles = Handles {
            audio: Audio::default(),
            canvases: Canvases::new(&root)?,
            markup: Markup::new(&root),
            focus: Keeper::new(&root, takes_focus),
        };
        let runtime = Rc::new_cyclic(|runtime: &Weak<Self>| Self {
            app: RefCell::new(app),
            queue: RefCell::default(),
            handles: RefCell::new(Some(handles)),
            subscriptions: RefCell::default(),
            alarm: RefCell::default(),
            activity: Cell::new(Activity::Idle),
            sender: Sender { root, inbox: runtime.clone() },
            shell,
        });
        runtime.listen();
        Some(runtime)
    }

    /// Also after the element has moved, perhaps into another document.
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

    /// Saves the game, and ends every timer, listener and sound.
    pub fn close(&self) {
        self.take(clock::now(), Message::Attention(Attention::Leaving));
        self.shut_down();
    }

    fn shut_down(&self) {
        self.activity.set(Activity::Closed);
        self.subscriptions.take();
        drop(self.alarm.try_borrow_mut().map(|mut alarm| alarm.clear()));
        drop(self.handles.try_borrow_mut().map(|mut handles| handles.take()));
    }

    /// Does some work, and then presents the outcome unless a caller further up is about to.
    fn enter(&self, work: &mut dyn FnMut()) {
        let before = self.activity.get();
        if before == Activity::Closed {
            return;
        }
        let has_worked = self.shell.attempt(&mut || {
            work();
            if before == Activity::Idle {
                self.present();
            }
        });
        if !has_worked {
            self.shut_down();
            // An app that failed in the middle of an update is still borrowed, and its last save stands.
            self.shell.attempt(&mut || drop(self.app.try_borrow().map(|app| app.write_tail())));
        }
    }

    fn update(&self, at: Instant, message: Message) -> Value {
        let note = match &message {
            Message::KeyDown(_)
            | Message::PadDown(_)
            | Message::Click(_)
            | Message::Release(_)
            | Message::Finger(Finger::Up, _) => Note::Gesture,
            Message::Edit(field, _, edit) => Note::Edited(*field, *edit),
            _ => Note::Updated,
        };
        let mut app = self.app.borrow_mut();
        let reply = app.update(at, message);
        self.queue.borrow_mut().extend([note].into_iter().chain(app.take_effects().into_iter().map(Note::Effect)));
        reply
    }

    fn present(&self) {
        while self.activity.get() != Activity::Closed {
            let notes = self.queue.take();
            if notes.is_empty() {
                return self.activity.set(Activity::Idle);
            }
            self.activity.set(Activity::Rearranging);
            let events = self.show(notes);
            if self.activity.get() == Activity::Rearranging {
                self.activity.set(Activity::Presenting);
            }
            // No handle is borrowed now, and each event's listeners see a whole state.
            events.into_iter().for_each(|event| self.carry_out(event));
        }
    }

    /// Returns the effects that are not for these handles.
    fn show(&self, notes: Vec<Note>) -> Vec<Effect> {
        let (mut handles, mut others, began) = (self.handles.borrow_mut(), Vec::new(), clock::now());
        let Some(Handles { audio, canvases, markup, focus }) = &mut *handles else { return others };
        for note in &notes {
            match *note {
                Note::Sight(sight) => canvases.note(sight),
                Note::Gesture => audio.wake(),
                Note::Edited(field, edit) => markup.note_edit(field, edit),
                _ => {}
            }
        }
        // The board first, since that is what the player is waiting for.
        let scene = scene(&self.app.borrow());
        scene.as_ref().map(|scene| canvases.draw(scene, false));
        let (view, mix) = (view::view(&self.app.borrow()), view::mix(&self.app.borrow()));
        let focus_before = markup.is_rearranged_by(&view).then(|| dom::focused(&self.sender.root));
        markup.show(view);
        if let Some(focused) = focus_before {
            focus.follow(&markup.shown, focused);
            scene.as_ref().map(|scene| canvases.draw(scene, true));
        }
        let mut was_held_up = audio.follow(&mix);
        for note in notes {
            let Note::Effect(effect) = note else { continue };
            was_held_up |= effect == Effect::Claim;
            match effect {
                Effect::Sound(sound) => audio.play(sound, mix.effects),
                Effect::Motion(motion) => drop(scene.as_ref().map(|scene| canvases.animate(scene, &motion))),
                Effect::Callout(text) => markup.call_out(&text),
                Effect::Announce(text) => markup.announce(&text),
                Effect::Reveal => focus.reveal(),
                _ => others.push(effect),
            }
        }
        canvases.advance(began, mix.is_running);
        // A game's first layout and opening the audio device can each take seconds, in which nobody can play.
        if was_held_up {
            self.update(began, Message::HeldUp(clock::now() - began));
        }
        self.set_alarm(earliest(&[self.app.borrow().deadline(), audio.deadline(), canvases.deadline()]));
        others
    }

    fn set_alarm(&self, deadline: Option<Instant>) {
        let sender = self.sender.clone();
        self.alarm.borrow_mut().set(deadline, Box::new(move || drop(sender.send(Message::Alarm))));
    }

    fn carry_out(&self, effect: Effect) {
        let (shell, sender) = (&self.shell, &self.sender);
        match effect {
            Effect::Emit(name, detail) => {
                dom::emit(dom::get(shell, "element").unchecked_ref(), name, &json::to_js(&detail))
            }
            Effect::Claim => attention::claim(sender),
            Effect::Navigate(navigation) => forms::navigate(sender, navigation),
            Effect::Archive(job) => shell.run(job, sender),
            Effect::Take(offer) => shell.take(offer, sender),
            Effect::Hold(key) => shell.tell("hold", vec![key.into()]),
            Effect::Load(part) => shell.load(part, sender),
            Effect::Deliver(delivery, text) => shell.deliver(delivery, text, sender),
            Effect::Ask(favour) => shell.tell(favour.name(), Vec::new()),
            Effect::Solved(ticket, verdict) => shell.tell("solved", vec![ticket.into(), verdict]),
            _ => {}
        }
    }
}

impl Inbox for Runtime {
    fn take(&self, at: Instant, message: Message) -> Value {
        let (mut message, mut reply) = (Some(message), Value::Null);
        self.enter(&mut || {
            if matches!(message, Some(Message::Alarm)) {
                self.alarm.borrow_mut().clear();
            }
            reply = message.take().map(|message| self.update(at, message)).unwrap_or_default();
        });
        reply
    }

    fn look(&self, sight: Sight) {
        self.enter(&mut || self.queue.borrow_mut().push(Note::Sight(sight)));
    }

    fn is_rearranging(&self) -> bool {
        self.activity.get() == Activity::Rearranging
    }
}

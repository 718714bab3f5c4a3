//! [`App`], which owns all state and routes each message to the parts that it concerns.
//!
//! Its methods are split into files by what triggers them.
//! Code outside this folder gets only the parts that it needs, never the whole app.

mod attention;
mod board;
mod calls;
mod commands;
mod configuring;
mod controls;
mod keys;
mod link;
mod navigation;
pub mod panels;
mod scheduler;
mod seating;
mod starting;
mod storage;
mod tables;
mod view;

use crate::finder::Finder;
use crate::go::Go;
use crate::input::event::Source;
use crate::lobby::Lobby;
use crate::lobby::puzzles::Puzzles;
use crate::markup::names::Field;
use crate::message::{Message, Reply};
use crate::page::effect::Effect;
use crate::page::outbox::{Outbox, Topic};
use crate::page::searches::Searches;
use crate::page::surroundings::Surroundings;
use crate::panels::backup::BackupPanel;
use crate::panels::share::{self, Share};
use crate::panels::versus;
use crate::stage::Stage;
use crate::tables::OpenTables;
use crate::texts::Texts;
use chagok_base::clock::{Instant, earliest};
use chagok_base::device::Device;
use chagok_base::sentence::Result;
use chagok_engine::side::Side;
use chagok_net::standings::Standings;
use chagok_play::drill::Streak;
use chagok_play::input_device::InputDevice;
use chagok_profile::profile::Profile;
use link::Link;
use std::rc::Rc;

/// The whole state of one game element.
pub struct App {
    device: Rc<dyn Device>,
    texts: Texts,
    /// The language last requested from the page.
    language: Option<String>,
    surroundings: Surroundings,
    outbox: Outbox,
    profile: Profile,
    finder: Finder,
    lobby: Lobby,
    puzzles: Puzzles,
    stage: Stage,
    streak: Streak,
    /// Whether the URL holds a replay, or a bad code, that the player has not left yet.
    is_on_replay_link: bool,
    searches: Searches,
    /// Those of a contest that reads comments.
    standings: Standings,
    tables: OpenTables,
    /// The tickets of the `standings()` calls that are waiting for the table.
    standings_tickets: Vec<u32>,
    is_slice_scheduled: bool,
    link: Link,
}

impl App {
    pub fn new(device: Rc<dyn Device>, texts: Texts, mut surroundings: Surroundings) -> Result<Self> {
        if surroundings.touch {
            surroundings.input_device = InputDevice::Fingers;
        }
        Ok(Self {
            texts,
            language: None,
            surroundings,
            outbox: Outbox::default(),
            profile: Profile::load(&device),
            finder: Finder::default(),
            lobby: Lobby::new(&*device)?,
            puzzles: Puzzles::default(),
            stage: Stage::default(),
            streak: Streak::default(),
            is_on_replay_link: false,
            searches: Searches::default(),
            standings: Standings::new(device.clone()),
            tables: OpenTables::new(device.clone()),
            standings_tickets: Vec::new(),
            is_slice_scheduled: false,
            link: Link::default(),
            device,
        })
    }

    /// Advances the game to `now`, handles the message, and then does the follow-up work, such as saving.
    pub fn update(&mut self, now: Instant, message: Message) -> Reply {
        if let Some(input_device) = message.input_device() {
            self.surroundings.input_device = input_device;
        }
        self.advance(now);
        if self.stage.held_mut().complete_restart(now) {
            self.go(Go::Restart);
        }
        let reply = self.route(message);
        self.follow_game();
        self.forget_replay_link_once_left();
        self.follow_link();
        self.follow_tables();
        self.follow_profile();
        self.schedule();
        reply
    }

    pub fn take_effects(&mut self) -> Vec<Effect> {
        self.outbox.take_effects()
    }

    /// Returns when to send `Message::Alarm`, or `None` if nothing is due, as in a pause.
    pub fn deadline(&self) -> Option<Instant> {
        earliest(&[self.stage.deadline(), self.link.deadline(), self.profile.deadline(), self.next_day_at()])
    }

    pub fn texts(&self) -> &Texts {
        &self.texts
    }

    pub fn set_texts(&mut self, texts: Texts) {
        self.texts = texts;
    }

    fn route(&mut self, message: Message) -> Reply {
        match message {
            Message::Alarm => {
                self.move_bots();
                self.follow_date();
                self.send_to_friend();
            }
            Message::Yielded => self.run_slice(),
            Message::HeldUp(ms) => self.stage.discount_stall(ms),

            Message::Configure(given, rule_file) => self.configure(given, rule_file),
            Message::Call(call) => return self.answer(call),
            Message::Attention(attention) => self.follow_attention(attention),
            Message::Preferences(preferences) => self.surroundings.preferences = preferences,
            Message::KeyLabels(labels) => self.surroundings.key_labels = labels,
            Message::Address(address) => self.surroundings.page_address = address,
            Message::File { name, text } => self.open_file(&name, text),
            Message::Notice(sentence) => self.outbox.notify(sentence),

            Message::Entries(comments) => self.standings.take_in(comments),
            Message::Chat(news) => self.hear_of_chat(news),
            Message::Standings { ticket } => self.standings_tickets.push(ticket),
            Message::ResultLink(text) => self.open_result_link(&text),
            Message::MatchLink(fragment) => self.open_invitation(&fragment),
            Message::Invite if self.stage.is_refused() => {}
            Message::Invite => {
                let rules_id = versus::rules_on_offer(self.on_show(), &self.profile.settings);
                return Reply::Invitation(self.invite(&rules_id));
            }
            Message::Room(event) => _ = self.with_session(|session, local| session.hear(event, local)),

            Message::KeyDown(key) => return Reply::taken_if(self.key_down(&key, Source::Key(key.code.clone()))),
            Message::PadDown(button) => self.pad_down(button),
            Message::ThumbDown(source, control) if self.stage.screen().takes_game_keys() => {
                self.press(source, Side::First, control);
            }
            Message::ThumbDown(..) => {}
            Message::Release(source) => return Reply::taken_if(self.release(&source)),
            Message::PadsConnected(connected) => self.stage.pads_mut().keep_only(&connected),
            Message::Finger(half, finger, touch) => self.follow_finger(half, finger, touch),
            Message::Touched => self.surroundings.touch = true,
            Message::Click(click) => self.click_if_meant(&click),
            Message::ClickElsewhere => self.stage.close_menu(),
            Message::Edit { field, text, edit } => self.edit(Field(&field), &text, edit),

            Message::Stored(reply) => self.receive(*reply),
            Message::StorageChanged => {
                self.profile.sync();
                self.follow_settings();
            }
            Message::LockAnswered { offer, is_free: true } => self.profile.saves.reread(offer),
            Message::LockAnswered { offer, is_free: false } => self.skip_candidate(offer),
            Message::LanguageLoaded(texts) => self.set_texts(texts),
            Message::PuzzlesLoaded(list) => self.puzzles = Puzzles::read(list),
            Message::LoadFailed => self.outbox.notify_of(Topic::LoadFailed, sentence!("notice.load")),
            Message::Delivered { delivery, text, has_arrived } => {
                if !has_arrived {
                    self.stage.panel_as_mut().map(BackupPanel::select_text);
                    self.stage.panel_as_mut().map(Share::select_text);
                }
                share::follow_delivery(delivery, text, has_arrived, &mut self.outbox);
            }
        }
        Reply::None
    }
}

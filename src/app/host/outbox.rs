//! Parts leave their effects here for the runtime, and their notices for the player.

use super::effect::{Effect, HostRequest};
use crate::app::storage::request::StorageRequest;
use crate::app::storage::undo::Undo;
use crate::engine::side::Side;
use crate::sentence::Sentence;

/// A notice that is about one of these can be withdrawn when it no longer holds.
#[derive(Clone, Copy, PartialEq)]
pub enum Topic {
    General,
    LoadFailed,
    OutOfRange,
    GameKept,
    GameRestored,
    DeadEnd,
    FriendCame,
    Erased,
}

pub struct Notice {
    pub sentence: Sentence,
    pub topic: Topic,
    pub undo: Option<Undo>,
}

#[derive(Default)]
pub struct Outbox {
    effects: Vec<Effect>,
    notice: Option<Notice>,
    has_warned: bool,
}

impl Outbox {
    pub fn cause(&mut self, effect: Effect) {
        self.effects.push(effect);
    }

    pub fn ask(&mut self, request: HostRequest) {
        self.cause(Effect::Host(request));
    }

    pub fn ask_storage(&mut self, request: StorageRequest) {
        self.cause(Effect::Storage(Box::new(request)));
    }

    pub fn call_out(&mut self, text: impl Into<String>) {
        self.cause(Effect::Callout(Side::First, text.into()));
    }

    pub fn announce(&mut self, text: impl Into<String>) {
        self.cause(Effect::Announce(text.into()));
    }

    pub fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.effects)
    }

    pub fn notice(&self) -> Option<&Notice> {
        self.notice.as_ref()
    }

    pub fn notify(&mut self, sentence: Sentence) {
        self.notify_of(Topic::General, sentence);
    }

    pub fn notify_of(&mut self, topic: Topic, sentence: Sentence) {
        self.notice = Some(Notice { sentence, topic, undo: None });
    }

    pub fn offer_undo(&mut self, sentence: Sentence, undo: Undo) {
        self.notice = Some(Notice { sentence, topic: Topic::Erased, undo: Some(undo) });
    }

    pub fn take_undo(&mut self) -> Option<Undo> {
        self.notice.take_if(|notice| notice.undo.is_some())?.undo
    }

    /// One quiet notice about storage is enough, and it never takes the place of one that says more.
    pub fn warn_once(&mut self, sentence: Sentence) {
        if !self.has_warned && !self.has_notice_of(Topic::GameKept) && !self.has_notice_of(Topic::Erased) {
            self.has_warned = true;
            self.notify(sentence);
        }
    }

    pub fn has_notice_of(&self, topic: Topic) -> bool {
        self.notice.as_ref().is_some_and(|notice| notice.topic == topic)
    }

    pub fn withdraw(&mut self, topic: Topic) {
        if self.has_notice_of(topic) {
            self.dismiss();
        }
    }

    pub fn dismiss_unless(&mut self, topics: &[Topic]) {
        self.notice.take_if(|notice| !topics.contains(&notice.topic));
    }

    pub fn dismiss(&mut self) {
        self.notice = None;
    }
}

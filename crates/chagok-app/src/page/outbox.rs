//! Collects the effects queued for the runtime, and holds the one notice shown to the player.

use super::effect::{Effect, HostRequest};
use chagok_base::sentence::Sentence;
use chagok_profile::outbox::Request;
use chagok_profile::undo::Undo;

/// What a notice is about, so that it can be withdrawn when it no longer applies.
#[derive(Clone, Copy, PartialEq)]
pub enum Topic {
    General,
    LoadFailed,
    StorageFailing,
    OutOfRange,
    GameKept,
    GameRestored,
    DeadEnd,
    FriendCame,
    SeatElsewhere,
    Erased,
    CheckingChat,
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
    /// Queues an effect.
    pub fn push_effect(&mut self, effect: Effect) {
        self.effects.push(effect);
    }

    pub fn ask(&mut self, request: HostRequest) {
        self.push_effect(Effect::Host(request));
    }

    /// Forwards a request from the profile.
    pub fn relay(&mut self, request: Request) {
        match request {
            Request::Storage(request) => self.push_effect(Effect::Storage(Box::new(request))),
            Request::TakeLock(offer) => self.ask(HostRequest::TakeLock(offer)),
            Request::HoldLock(key) => self.ask(HostRequest::HoldLock(key)),
            Request::Notify(sentence) => self.notify(sentence),
        }
    }

    pub fn call_out(&mut self, text: impl Into<String>) {
        self.push_effect(Effect::Callout(text.into()));
    }

    pub fn announce(&mut self, text: impl Into<String>) {
        self.push_effect(Effect::Announce(text.into()));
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

    /// Shows a notice with an undo button.
    /// Does nothing if `undo` is `None`, so that a second press does not replace the first one's offer.
    pub fn offer_undo(&mut self, sentence: Sentence, undo: Option<Undo>) {
        if undo.is_some() {
            self.notice = Some(Notice { sentence, topic: Topic::Erased, undo });
        }
    }

    pub fn take_undo(&mut self) -> Option<Undo> {
        self.notice.take_if(|notice| notice.undo.is_some())?.undo
    }

    /// Warns once each time that storage starts to fail. The warning waits until no other notice is shown.
    pub fn follow_storage(&mut self, is_failing: bool) {
        if !is_failing {
            self.has_warned = false;
            self.withdraw(Topic::StorageFailing);
        } else if !self.has_warned && self.notice.is_none() {
            self.has_warned = true;
            self.notify_of(Topic::StorageFailing, sentence!("notice.storage"));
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

//! The New contest panel, which makes the link to a contest that needs no blog post.

use super::panel::Panel;
use super::versus::fill_rules;
use crate::markup::commands::Command;
use crate::markup::names::{Field, Flag, PanelName};
use crate::markup::view::{Focus, View};
use crate::page::effect::{Delivery, HostRequest};
use crate::page::outbox::Outbox;
use crate::texts::Texts;
use chagok_base::link::escaped;
use chagok_base::named::Named;
use chagok_engine::contest::MAX_TITLE_LENGTH;
use chagok_engine::daily;
use chagok_engine::mode::Mode;
use chagok_engine::rules::{BUILT_IN, Rules};

pub struct NewContest {
    title: String,
    rules_id: String,
    mode: Mode,
    /// The URL of the game's own page, which the link opens.
    home: String,
}

named! {
    pub enum NewContestCommand { CopyContest = "copy-contest", OpenContest = "open-contest" }
}

impl Command for NewContestCommand {}

impl Panel for NewContest {
    const NAME: PanelName = PanelName("new-contest");
    type Command = NewContestCommand;
}

impl NewContest {
    pub fn new(home: &str) -> Self {
        Self { title: String::new(), rules_id: daily::RULES.into(), mode: Mode::Ultra, home: home.into() }
    }

    pub fn edit(&mut self, field: Field, text: &str, outbox: &mut Outbox) {
        match field {
            Field("contestTitle") => self.title = text.chars().take(MAX_TITLE_LENGTH).collect(),
            Field("chosenRules") => self.rules_id = text.into(),
            Field("contestMode") => self.mode = Mode::parse(text).unwrap_or(self.mode),
            _ => return,
        }
        if let Some(link) = self.link() {
            outbox.ask(HostRequest::DrawQrCode(link));
        }
    }

    pub fn click(&self, command: NewContestCommand, outbox: &mut Outbox) {
        let Some(link) = self.link() else { return };
        outbox.ask(match command {
            NewContestCommand::CopyContest => HostRequest::Deliver(Delivery::Clipboard, link),
            NewContestCommand::OpenContest => HostRequest::OpenTab(link),
        });
    }

    pub fn fill(&self, texts: &Texts, view: &mut View) {
        let built_in = Vec::from_iter(BUILT_IN.iter().filter_map(|name| Rules::from_source(name).ok()));
        fill_rules(&built_in, &self.rules_id, texts, view);
        view.field(Field("contestTitle"), &self.title);
        view.field(Field("contestMode"), &self.mode.name());
        view.focus = Focus::Field(Field("contestTitle"));
        if let Some(link) = self.link() {
            view.flag(Flag("has-contest-link"), true);
            view.field(Field("contestLink"), &link);
        }
    }

    /// Returns the link, once there is a title. It names no seed, so the title decides the blocks and a lost link can be
    /// made again. The parameters follow a `#`, since some hosts drop a query as they redirect.
    fn link(&self) -> Option<String> {
        let Self { rules_id, mode, home, .. } = self;
        let title = escaped(self.title.trim());
        (!title.is_empty()).then(|| format!("{home}#contest={title}&rules={rules_id}&mode={}", mode.name()))
    }
}

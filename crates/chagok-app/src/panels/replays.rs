//! The Replays panel, which lists stored replays and opens a pasted link or code.

use super::panel::{Frame, Panel};
use super::summary;
use crate::go::Go;
use crate::input::event::Click;
use crate::markup::commands::{Caution, Command};
use crate::markup::names::{Field, Flag, List, PanelName, Text};
use crate::markup::view::{Row, View};
use crate::page::outbox::Outbox;
use crate::texts::Texts;
use crate::words::numbers::stat;
use chagok_base::device::Device;
use chagok_base::name;
use chagok_engine::mode::Mode;
use chagok_engine::replay::Replay;
use chagok_engine::setup::Setup;
use chagok_profile::replay_record::ReplayRecord;
use chagok_profile::replays::Replays;
use chagok_profile::request::ReplayUse;
use std::rc::Rc;

const PAGE_LENGTH: usize = 50;

#[derive(Default)]
pub struct ReplaysPanel {
    /// The ids of all stored replays, newest first.
    ids: Vec<String>,
    page: usize,
    /// The records on the current page of the list, each with its setup unless its code is damaged.
    records: Vec<(ReplayRecord, Option<Rc<Setup>>)>,
    typed_code: String,
}

named! {
    pub enum ReplaysCommand { WatchCode = "watch-code", TurnList = "turn-list" }
}

impl Command for ReplaysCommand {
    fn caution(self) -> Caution {
        match self {
            Self::TurnList => Caution::Repeatable,
            _ => Caution::Usual,
        }
    }
}

impl Panel for ReplaysPanel {
    const NAME: PanelName = PanelName("replays");
    const FRAME: Frame = Frame::TabOfMyGames;
    const LISTS_REPLAYS: bool = true;
    type Command = ReplaysCommand;
}

impl ReplaysPanel {
    /// Requests the list, which stays empty until storage answers.
    pub fn open(replays: &Replays) -> Self {
        replays.list();
        Self::default()
    }

    pub fn list(&mut self, ids: Vec<String>, replays: &Replays) {
        self.ids = ids;
        self.turn_to(0, replays);
    }

    pub fn show(&mut self, records: Vec<ReplayRecord>) {
        let with_setup = |record: ReplayRecord| {
            let setup = record.replay().map(|replay| replay.setup().clone());
            (record, setup)
        };
        self.records = records.into_iter().map(with_setup).collect();
    }

    pub fn edit(&mut self, field: Field, text: &str) {
        if field == Field("code") {
            self.typed_code = text.into();
        }
    }

    pub fn click(
        &mut self,
        command: ReplaysCommand,
        click: &Click,
        replays: &Replays,
        outbox: &mut Outbox,
    ) -> Option<Go> {
        match command {
            ReplaysCommand::TurnList if click.is_forward() => self.turn_to(self.page + 1, replays),
            ReplaysCommand::TurnList => self.turn_to(self.page.checked_sub(1)?, replays),
            ReplaysCommand::WatchCode => match Replay::from_code(&self.typed_code) {
                Ok(replay) => return Some(Go::Watch(replay)),
                Err(_) if self.typed_code.trim().is_empty() => outbox.notify(sentence!("notice.no-code")),
                Err(cause) => outbox.notify(cause),
            },
        }
        None
    }

    pub fn fill(&self, texts: &Texts, device: &dyn Device, view: &mut View) {
        let row = |(record, setup): &(ReplayRecord, Option<Rc<Setup>>)| {
            let small_print = summary::small_print(record.lines, record.time_ms, record.date, texts, device);
            Row::new(&record.id, &[&title(record, setup.as_deref(), texts), &small_print])
        };
        view.field(Field("code"), &self.typed_code);
        view.list(List("replays"), self.records.iter().map(row).collect());
        let pages = self.ids.len().div_ceil(PAGE_LENGTH);
        view.flag(Flag("list-has-pages"), pages > 1);
        view.text(Text("list-page"), &format!("{} / {pages}", self.page + 1));
    }

    fn turn_to(&mut self, page: usize, replays: &Replays) {
        if let Some(ids) = self.ids.chunks(PAGE_LENGTH).nth(page) {
            self.page = page;
            replays.fetch(ids, ReplayUse::List);
        }
    }
}

fn title(record: &ReplayRecord, setup: Option<&Setup>, texts: &Texts) -> String {
    let outcome = if let Some([(first, won), (second, lost)]) = record.friends.as_deref() {
        format!("{} {won}–{lost} {}", name::clean(first), name::clean(second)).trim().into()
    } else if record.mode == Mode::Versus {
        texts.get(if record.has_won() { "versus.won" } else { "versus.lost" }).into()
    } else if record.mode.ranks_by_time() && !record.has_won() && !record.is_puzzle() {
        texts.get("replays.unfinished").into()
    } else {
        stat(record.mode, record.has_won(), record.score(), record.time_ms)
    };
    let rules = || texts.rules_title(record.rules_id.as_deref().unwrap_or_default(), &record.rules);
    let mut parts = vec![outcome, setup.map_or_else(rules, |setup| texts.game_title(setup))];
    if record.is_race() {
        parts.push(texts.get("replays.race").into());
    }
    parts.join(" · ")
}

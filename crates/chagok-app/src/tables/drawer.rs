//! What opens under a table: the field for a chat, the table as a text and a picture, or the question before a removal.

use super::collector::Collector;
use super::leaderboard::Leaderboard;
use crate::markup::names::{Field, Flag, Text};
use crate::markup::view::{Focus, View};
use crate::page::effect::{Delivery, HostRequest};
use crate::page::outbox::Outbox;
use crate::texts::Texts;

/// The number of people in a shared table.
const SHARED_ROWS: usize = 10;

/// Keeps a stat from joining a name that runs from right to left.
const LEFT_TO_RIGHT_MARK: &str = "\u{200E}";

pub enum Drawer {
    Closed,
    /// Closed by the player, whose focus stays by the table.
    Done,
    Adding,
    Sharing(String),
    Removing {
        code: String,
        name: String,
    },
}

impl Drawer {
    /// Draws the table's picture, and sends its text to the share sheet or the clipboard.
    pub fn sharing(title: String, leaderboard: &Leaderboard, link: &str, texts: &Texts, outbox: &mut Outbox) -> Self {
        let rows = Vec::from_iter(leaderboard.for_sharing(texts).take(SHARED_ROWS));
        let mut text = format!("{} · {title}\n", texts.get("label.product"));
        for [rank, name, stat] in &rows {
            let mark = if name.chars().any(may_run_leftwards) { LEFT_TO_RIGHT_MARK } else { "" };
            text += &format!("{rank}. {name}{mark} {stat}\n");
        }
        let text = String::from((text + link).trim_end());
        outbox.ask(HostRequest::DrawTable { title, rows });
        outbox.ask(HostRequest::Deliver(Delivery::Sheet, text.clone()));
        Self::Sharing(text)
    }

    pub fn is_open(&self) -> bool {
        !matches!(self, Self::Closed | Self::Done)
    }

    pub fn fill(&self, collector: &Collector, texts: &Texts, view: &mut View) {
        view.flag(Flag("has-drawer"), self.is_open());
        match self {
            Self::Closed => {}
            Self::Done => view.focus = Focus::TableTools,
            Self::Adding => {
                let report = match collector.report() {
                    Some(_) if collector.is_busy() => texts.get("table.reading").into(),
                    Some(report) => texts.say(&report.sentence()),
                    None => String::new(),
                };
                view.flag(Flag("adds-results"), true);
                let left = collector.codes_left();
                view.text(Text("chat-report"), &report);
                view.text(
                    Text("codes-left"),
                    &if left > 0 { texts.fill("table.left", &[&left]) } else { String::new() },
                );
                view.focus = Focus::Chat;
            }
            Self::Sharing(text) => {
                view.flag(Flag("shares-table"), true);
                view.field(Field("sharedTable"), text);
                view.focus = Focus::Field(Field("sharedTable"));
            }
            Self::Removing { name, .. } => {
                view.flag(Flag("asks-to-remove"), true);
                view.text(Text("question"), &texts.fill("table.remove.question", &[name]));
                view.focus = Focus::Cancel;
            }
        }
    }
}

fn may_run_leftwards(character: char) -> bool {
    matches!(character as u32, 0x590..=0x8FF | 0xFB1D..=0xFEFC)
}

//! The Review panel, which lists a game's costliest mistakes, each with the position and a better placement.

use super::panel::{Panel, Parent};
use crate::go::Go;
use crate::markup::commands::Command;
use crate::markup::names::{Flag, List, PanelName};
use crate::markup::view::{Row, View};
use crate::pictures::picture::{Picture, TileStyle};
use crate::texts::Texts;
use chagok_base::job::Job;
use chagok_bot::review::{Finding, Reason, Review};
use chagok_engine::mode::Mode;
use chagok_engine::replay::Replay;
use chagok_engine::rules::Rules;
use chagok_engine::setup::Setup;
use chagok_page::values::number;
use chagok_play::origin::SecondTry;
use std::rc::Rc;

const MIN_ROWS: i32 = 6;

pub struct ReviewPanel {
    review: Review,
}

named! {
    pub enum ReviewCommand { TryAgain = "try-again" }
}

impl Command for ReviewCommand {}

impl Panel for ReviewPanel {
    const NAME: PanelName = PanelName("review");
    type Command = ReviewCommand;

    fn parent(&self) -> Parent {
        Parent::ResultIfAny
    }

    fn job(&mut self) -> Option<&mut dyn Job> {
        Some(self)
    }
}

impl Job for ReviewPanel {
    fn has_work(&self) -> bool {
        !self.review.is_finished()
    }

    fn work(&mut self, budget: usize) {
        self.review.work(budget);
    }
}

impl ReviewPanel {
    pub fn new(replay: Replay) -> Self {
        Self { review: Review::new(replay) }
    }

    /// Returns the navigation that retries the mistake in this row.
    pub fn try_again(&mut self, row: &str) -> Option<Go> {
        let index = number(row)? as usize;
        let &Finding { number, better, mark, .. } = self.review.findings().nth(index)?;
        let (reviewed, so_far) = (self.review.replay().clone(), self.review.up_to(index)?);
        Some(Go::TryAgain(Rc::new(SecondTry {
            reviewed,
            so_far,
            time_ms: mark.time,
            blocks_placed: number - 1,
            better,
        })))
    }

    pub fn fill(&self, setup: &Setup, texts: &Texts, view: &mut View) {
        let mut rows = Vec::new();
        for (index, finding) in self.review.findings().enumerate() {
            let key = if setup.mode == Mode::Versus { "review.block-in-round" } else { "review.block" };
            let title = texts.fill(key, &[&finding.number_in_round, &in_words(finding.reason, texts), &finding.round]);
            let hold = if setup.rules.hold { texts.get("label.hold") } else { "" };
            let takes_hold = finding.situation.queue.first() != Some(&finding.better.kind);
            let better = texts.get(if takes_hold { "review.better-held" } else { "review.better" });
            rows.push(Row::new(&index, &[&title, &hold, &better]));
        }
        view.flag(Flag("thinking"), self.has_work());
        view.flag(Flag("empty"), !self.has_work() && rows.is_empty());
        view.list(List("review"), rows);
    }

    pub fn pictures(&self, rules: &Rc<Rules>) -> Vec<Picture> {
        self.review.findings().flat_map(|finding| pictures_of(finding, rules)).collect()
    }
}

fn pictures_of(Finding { board, situation, played, better, .. }: &Finding, rules: &Rc<Rules>) -> [Picture; 4] {
    let top = rules.footprint(*played).top().max(rules.footprint(*better).top());
    let rows = (top + 2).max(board.grid().height() + 1).max(MIN_ROWS);
    let with = |block| {
        let mut picture = Picture::new(rules, rows, board.rows());
        picture.draw(block, TileStyle::Marked);
        picture
    };
    let in_a_row = |kinds| Picture::of_blocks_in_a_row(rules, kinds);
    [in_a_row(&situation.queue), in_a_row(situation.hold.as_slice()), with(*played), with(*better)]
}

fn in_words(reason: Reason, texts: &Texts) -> String {
    match reason {
        Reason::Covers(cells) => texts.count("review.covers", cells as u32),
        Reason::MissedLines(lines) => texts.count("review.missed", lines),
        Reason::EndedTheGame => texts.get("review.ended").into(),
        Reason::BlocksWell => texts.get("review.well").into(),
        Reason::SecondWell => texts.get("review.second-well").into(),
        Reason::BuriesHoles => texts.get("review.buried").into(),
        Reason::Tower => texts.get("review.tower").into(),
    }
}

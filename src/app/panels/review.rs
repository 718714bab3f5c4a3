//! Review shows where a game's costliest errors began, each with what the player saw and a better placement.

use crate::app::go::Go;
use crate::app::host::attributes::number;
use crate::app::host::texts::Texts;
use crate::app::input::event::Click;
use crate::app::learn::SLICE;
use crate::app::play::origin::SecondTry;
use crate::app::view::data::{Row, View};
use crate::app::view::names::{Command, Flag, List};
use crate::app::view::picture::{Picture, TileStyle};
use chagok_bot::review::{Finding, Reason, Review};
use chagok_engine::mode::Mode;
use chagok_engine::replay::Replay;
use chagok_engine::rules::Rules;
use chagok_engine::setup::Setup;
use std::rc::Rc;

const LEAST_ROWS: i32 = 6;

pub struct ReviewPanel {
    review: Box<Review>,
}

impl ReviewPanel {
    pub fn new(replay: Replay) -> Self {
        Self { review: Box::new(Review::new(replay)) }
    }

    pub fn is_thinking(&self) -> bool {
        !self.review.is_finished()
    }

    pub fn work(&mut self) {
        self.review.work(SLICE);
    }

    pub fn click(&mut self, click: &Click) -> Option<Go> {
        if click.command != Command::TryAgain {
            return None;
        }
        let index = number(&click.row)? as usize;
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
            let takes_hold = finding.sight.queue.first() != Some(&finding.better.kind);
            let better = texts.get(if takes_hold { "review.better-held" } else { "review.better" });
            rows.push(Row::new(&index, &[&title, &hold, &better]));
        }
        view.flag(Flag::Thinking, self.is_thinking());
        view.flag(Flag::Empty, !self.is_thinking() && rows.is_empty());
        view.list(List::Review, rows);
    }

    pub fn pictures(&self, rules: &Rc<Rules>) -> Vec<Picture> {
        self.review.findings().flat_map(|finding| pictures_of(finding, rules)).collect()
    }
}

fn pictures_of(Finding { board, sight, played, better, .. }: &Finding, rules: &Rc<Rules>) -> [Picture; 4] {
    let top = rules.footprint(*played).top().max(rules.footprint(*better).top());
    let rows = (top + 2).max(board.grid().height() + 1).max(LEAST_ROWS);
    let with = |block| {
        let mut picture = Picture::new(rules, rows, board.rows());
        picture.draw(block, TileStyle::Marked);
        picture
    };
    let in_a_row = |kinds| Picture::of_blocks_in_a_row(rules, kinds);
    [in_a_row(&sight.queue), in_a_row(sight.hold.as_slice()), with(*played), with(*better)]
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

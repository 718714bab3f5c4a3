//! Review shows the placements of a finished game that cost most, each beside a better one.

use crate::app::go::Go;
use crate::app::host::attributes::number;
use crate::app::host::texts::Texts;
use crate::app::input::event::Click;
use crate::app::learn::SLICE;
use crate::app::view::data::{Row, View};
use crate::app::view::names::{Command, Flag, List};
use crate::app::view::picture::{Picture, TileStyle};
use crate::bot::review::{Mistake, Reason, Review};
use crate::engine::replay::Replay;
use crate::engine::rules::Rules;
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
        self.review.up_to(number(&click.row)? as usize).map(Go::PlayOn)
    }

    pub fn fill(&self, texts: &Texts, view: &mut View) {
        let mut rows = Vec::new();
        for (index, mistake) in self.findings().into_iter().enumerate() {
            let reason = in_words(mistake.reason, texts);
            rows.push(Row::new(&index, &[&texts.fill("review.block", &[&mistake.number, &reason])]));
        }
        view.flag(Flag::Thinking, self.is_thinking());
        view.flag(Flag::Empty, !self.is_thinking() && rows.is_empty());
        view.list(List::Review, rows);
    }

    pub fn pictures(&self, rules: &Rc<Rules>) -> Vec<Picture> {
        let mut pictures = Vec::new();
        for mistake in self.findings() {
            let top = rules.footprint(mistake.played).top().max(rules.footprint(mistake.better).top());
            let rows = (top + 2).max(mistake.board.grid().height() + 1).max(LEAST_ROWS);
            for block in [mistake.played, mistake.better] {
                let mut picture = Picture::new(rules, rows, mistake.board.rows());
                picture.draw(block, TileStyle::Marked);
                pictures.push(picture);
            }
        }
        pictures
    }

    /// Until the end, a later clear may still excuse any of them.
    fn findings(&self) -> Vec<&Mistake> {
        if self.is_thinking() { Vec::new() } else { self.review.mistakes().collect() }
    }
}

fn in_words(reason: Reason, texts: &Texts) -> String {
    match reason {
        Reason::Holes(holes) => texts.count("review.holes", holes as u32),
        Reason::MissedLines(lines) => texts.count("review.missed", lines),
        Reason::EndedTheGame => texts.get("review.ended").into(),
        Reason::BuriedHoles => texts.get("review.buried").into(),
        Reason::DeepWell => texts.get("review.well").into(),
        Reason::Higher => texts.get("review.higher").into(),
        Reason::Uneven => texts.get("review.uneven").into(),
    }
}

//! The training section of a sprint's result: splits, a pace chart, and the finesse faults that wasted most presses.

use crate::go::Go;
use crate::markup::names::{Flag, List, Text};
use crate::markup::view::{CHART_SIZE, Property, Row, View};
use crate::pictures::picture::{Picture, TileStyle};
use crate::texts::Texts;
use crate::words::keys::KeyNames;
use crate::words::numbers::{clock, per_second, precise_clock, split_gap};
use crate::words::presses::in_words;
use chagok_base::job::{Job, SLICE};
use chagok_play::chase::Chase;
use chagok_play::input_device::InputDevice;
use chagok_play::play::Play;
use chagok_play::split::{LINES_PER_SPLIT, Split};
use chagok_play::sprint_report::{FinesseFault, SprintReport};
use chagok_profile::bindings::Bindings;

/// The number of blocks that each point of the pace chart averages over.
const BLOCKS_PER_POINT: usize = 7;
const MIN_PICTURE_ROWS: i32 = 4;

pub struct Training {
    report: SprintReport,
    /// Whether the player has asked for the pace and the finesse. The splits always show.
    is_unfolded: bool,
}

impl Job for Training {
    fn has_work(&self) -> bool {
        !self.report.is_finished()
    }

    fn work(&mut self, budget: usize) {
        self.report.work(budget);
    }
}

impl Training {
    /// Starts analysing a sprint. Returns `None` for any other game.
    pub fn of(play: &Play, input_device: InputDevice) -> Option<Self> {
        play.game().setup.line_goal?;
        let mut training = Self { report: SprintReport::new(play.run().replay(), input_device), is_unfolded: false };
        training.work(SLICE);
        Some(training)
    }

    pub fn toggle(&mut self) {
        self.is_unfolded = !self.is_unfolded;
    }

    pub fn drill(&self) -> Option<Go> {
        let blocks: Vec<_> = self.faults().iter().map(|fault| fault.worst.block).collect();
        (!blocks.is_empty()).then(|| Go::FinesseDrill(self.report.game().setup.rules.clone(), blocks))
    }

    pub fn fill(&self, best: &Chase, bindings: &Bindings, names: KeyNames, view: &mut View) {
        if self.has_work() || self.report.block_times().is_empty() {
            return;
        }
        view.flag(Flag("has-training"), true);
        view.list(List("splits"), self.splits(best, names.texts));
        if !self.is_unfolded {
            return;
        }
        view.flag(Flag("shows-finesse"), true);
        self.fill_chart(names.texts, view);
        view.text(Text("extra-note"), &names.texts.count("training.extra", self.report.extra_presses()));
        let row = |(index, fault): (usize, &FinesseFault)| {
            let [pressed, fewest] = [&fault.worst.pressed, &fault.worst.fewest]
                .map(|keys| in_words(keys, fault.worst.shifting, bindings, names));
            Row::new(&index, &[&names.texts.fill("training.wasted", &[&fault.extra]), &pressed, &fewest])
        };
        view.list(List("faults"), self.faults().iter().enumerate().map(row).collect());
        view.flag(Flag("has-faults"), !self.faults().is_empty());
    }

    /// Returns a picture of each fault's block on an empty floor.
    pub fn pictures(&self) -> impl Iterator<Item = Picture> {
        let rules = &self.report.game().setup.rules;
        self.faults().iter().map(|fault| {
            let cells = rules.footprint(fault.worst.block);
            let mut picture = Picture::empty(rules, rules.columns, MIN_PICTURE_ROWS.max(cells.shape.height()));
            picture.draw(fault.worst.block.moved(0, -cells.bottom), TileStyle::Solid);
            picture
        })
    }

    fn faults(&self) -> &[FinesseFault] {
        if self.has_work() || !self.is_unfolded { &[] } else { self.report.faults() }
    }

    fn splits(&self, best: &Chase, texts: &Texts) -> Vec<Row> {
        let goal = self.report.game().setup.line_goal.unwrap_or(0);
        let marks = (1..=goal.div_ceil(LINES_PER_SPLIT)).map(|number| goal.min(number * LINES_PER_SPLIT));
        let splits = marks.map_while(|lines| Some(Split { lines, time_ms: self.report.time_of_line(lines)? }));
        let row = |split: Split| {
            let lines = texts.count("lines", split.lines);
            Row::new(&split.lines, &[&lines, &precise_clock(split.time_ms), &split_gap(split, best)])
                .marked_if(split.lead_ms(best).is_some_and(|lead| lead >= 0))
        };
        splits.map(row).collect()
    }

    /// Draws pace against time. The vertical axis runs from zero to the fastest stretch.
    fn fill_chart(&self, texts: &Texts, view: &mut View) {
        let times = [&[0], self.report.block_times()].concat();
        let stretches = times.windows(BLOCKS_PER_POINT + 1).map(|locks| (locks[0], locks[BLOCKS_PER_POINT]));
        let lengths = stretches.clone().map(|(from, to)| (to - from).max(1));
        let (Some(shortest), Some(longest), Some(&end)) = (lengths.clone().min(), lengths.max(), times.last()) else {
            return;
        };
        let mut line = String::from("M");
        for (from, to) in stretches {
            let x = i64::from(from + to) / 2 * CHART_SIZE / i64::from(end.max(1));
            let y = CHART_SIZE - CHART_SIZE * i64::from(shortest) / i64::from((to - from).max(1));
            line += &format!("{x},{y} ");
        }
        let [slowest, fastest] = [longest, shortest].map(|ms| per_second(BLOCKS_PER_POINT as u32, ms));
        view.flag(Flag("has-pace"), true);
        view.set(Property::Line, &line);
        view.text(Text("pace-range"), &texts.fill("training.pace", &[&slowest, &fastest, &clock(end)]));
    }
}

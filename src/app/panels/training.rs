//! A sprint's result goes on with its splits, its pace, and the placements that wasted most presses.

use crate::app::go::Go;
use crate::app::host::context::Context;
use crate::app::learn::key_log::in_words;
use crate::app::learn::sprint_report::{Habit, SprintReport};
use crate::app::play::Play;
use crate::app::play::chase::Chase;
use crate::app::play::split::{LINES_A_SPLIT, Split};
use crate::app::view::data::{CHART_SIZE, Property, Row, View};
use crate::app::view::names::{Flag, List, Text};
use crate::app::view::numbers::{clock, per_second};
use crate::app::view::picture::{Picture, TileStyle};
use chagok_profile::bindings::Bindings;

/// Each point of the chart is the pace over this many blocks.
const BLOCKS_A_POINT: usize = 7;
const HABIT_ROWS: i32 = 4;

pub struct Training {
    report: Box<SprintReport>,
}

impl Training {
    /// Only a sprint has any.
    pub fn of(play: &Play, cx: &Context) -> Option<Self> {
        play.game().setup.line_goal?;
        let mut training = Self { report: Box::new(SprintReport::new(play.run().replay(), cx.surroundings.in_hand)) };
        training.work();
        Some(training)
    }

    pub fn is_thinking(&self) -> bool {
        !self.report.is_finished()
    }

    pub fn work(&mut self) {
        self.report.work();
    }

    pub fn drill(&self) -> Option<Go> {
        let blocks: Vec<_> = self.habits().iter().map(|habit| habit.worst.block).collect();
        (!blocks.is_empty()).then(|| Go::Drill(self.report.game().setup.rules.clone(), blocks))
    }

    pub fn fill(&self, best: &Chase, bindings: &Bindings, cx: &Context, view: &mut View) {
        if self.is_thinking() || self.report.block_times().is_empty() {
            return;
        }
        view.flag(Flag::Trains, true);
        view.list(List::Splits, self.splits(best, cx));
        self.fill_chart(cx, view);
        view.text(Text::ExtraNote, &cx.texts.count("training.extra", self.report.extra_presses()));
        let row = |(index, habit): (usize, &Habit)| {
            let [pressed, fewest] = [&habit.worst.pressed, &habit.worst.fewest]
                .map(|keys| in_words(keys, habit.worst.shifting, bindings, cx));
            Row::new(&index, &[&cx.texts.fill("training.wasted", &[&habit.extra]), &pressed, &fewest])
        };
        view.list(List::Habits, self.habits().iter().enumerate().map(row).collect());
        view.flag(Flag::HasHabits, !self.habits().is_empty());
    }

    /// Each shows its block on an empty floor.
    pub fn pictures(&self) -> impl Iterator<Item = Picture> {
        let rules = &self.report.game().setup.rules;
        self.habits().iter().map(|habit| {
            let cells = rules.footprint(habit.worst.block);
            let mut picture = Picture::empty(rules, rules.columns, HABIT_ROWS.max(cells.shape.height()));
            picture.draw(habit.worst.block.moved(0, -cells.bottom), TileStyle::Solid);
            picture
        })
    }

    fn habits(&self) -> &[Habit] {
        if self.is_thinking() { &[] } else { self.report.habits() }
    }

    fn splits(&self, best: &Chase, cx: &Context) -> Vec<Row> {
        let goal = self.report.game().setup.line_goal.unwrap_or(0);
        let marks = (1..=goal.div_ceil(LINES_A_SPLIT)).map(|number| goal.min(number * LINES_A_SPLIT));
        let splits = marks.map_while(|lines| Some(Split { lines, time_ms: self.report.time_of_line(lines)? }));
        let row = |split: Split| {
            let lines = cx.texts.count("lines", split.lines);
            Row::new(&split.lines, &[&lines, &split.time_in_words(), &split.gap_in_words(best)])
                .marked_if(split.lead_ms(best).is_some_and(|lead| lead >= 0))
        };
        splits.map(row).collect()
    }

    /// Time runs to the right, and the pace rises from nothing to the fastest stretch.
    fn fill_chart(&self, cx: &Context, view: &mut View) {
        let times = [&[0], self.report.block_times()].concat();
        let stretches = times.windows(BLOCKS_A_POINT + 1).map(|locks| (locks[0], locks[BLOCKS_A_POINT]));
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
        let [slowest, fastest] = [longest, shortest].map(|ms| per_second(BLOCKS_A_POINT as u32, ms));
        view.flag(Flag::HasPace, true);
        view.set(Property::Line, &line);
        view.text(Text::PaceRange, &cx.texts.fill("training.pace", &[&slowest, &fastest, &clock(end)]));
    }
}

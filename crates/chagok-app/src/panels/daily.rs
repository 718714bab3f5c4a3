//! The Daily panel: one day's best game, and tabs for its table, its week's, and a month's calendar with a small picture
//! (a patch) of each day played.

use super::panel::{Panel, Parent};
use super::versus::fill_rules;
use crate::go::Go;
use crate::input::event::Click;
use crate::lobby::daily::can_be_played;
use crate::markup::commands::{Caution, Command};
use crate::markup::names::{Field, Flag, List, PanelName, Text};
use crate::markup::view::{Focus, Property, Row, View};
use crate::pictures::board;
use crate::pictures::picture::Picture;
use crate::tables::Span;
use crate::texts::Texts;
use crate::words::numbers::grouped;
use chagok_base::calendar;
use chagok_base::device::{DayStyle, Device};
use chagok_base::job::Job;
use chagok_base::named::Named;
use chagok_engine::daily::RULES;
use chagok_engine::mode::Mode;
use chagok_engine::replay::{Replay, Run};
use chagok_engine::rules::Rules;
use chagok_play::medal::Medal;
use chagok_profile::days::{self, Best};
use chagok_profile::profile::Profile;
use chagok_profile::rank_list::ListId;
use chagok_profile::replay_record::ReplayRecord;
use chagok_profile::request::ReplayUse;
use std::ops::Range;
use std::rc::Rc;

named! {
    enum Tab { Day = "day", Week = "week", Quilt = "quilt" }
}

pub struct DailyPanel {
    day: i64,
    tab: Tab,
    /// The rules of the tables, and for today's game.
    rules_id: String,
    month: Range<i64>,
    /// Replays fetched from storage that have yet to be turned into patches.
    records: Vec<ReplayRecord>,
    patches: Vec<Patch>,
}

struct Patch {
    game_id: String,
    replay: Replay,
    picture: Picture,
}

named! {
    pub enum DailyCommand {
        PlayDaily = "play-daily",
        PlayEarlier = "play-earlier",
        ShowDay = "show-day",
        WatchDay = "watch-day",
        ShareDay = "share-day",
        TurnMonth = "turn-month",
        DailyRanks = "daily-ranks",
        ShowTab = "daily-tab",
    }
}

impl Command for DailyCommand {
    fn caution(self) -> Caution {
        match self {
            Self::PlayDaily | Self::PlayEarlier => Caution::Costly,
            Self::TurnMonth => Caution::Repeatable,
            _ => Caution::Usual,
        }
    }
}

impl Panel for DailyPanel {
    const NAME: PanelName = PanelName("daily");
    const LISTS_REPLAYS: bool = true;
    type Command = DailyCommand;

    fn parent(&self) -> Parent {
        Parent::ResultIfAny
    }

    fn job(&mut self) -> Option<&mut dyn Job> {
        Some(self)
    }
}

/// Plays back one day's game in each slice, and draws its patch.
impl Job for DailyPanel {
    fn has_work(&self) -> bool {
        !self.records.is_empty()
    }

    fn work(&mut self, _budget: usize) {
        if let Some(record) = self.records.pop()
            && let Ok(replay) = Replay::from_code(&record.code)
        {
            let picture = board::patch(Run::resume(replay.clone()).game());
            self.patches.push(Patch { game_id: record.id, replay, picture });
        }
    }
}

impl DailyPanel {
    pub fn open(day: i64, rules_id: String, profile: &Profile, device: &dyn Device) -> Self {
        let month = calendar::month_of(day, device);
        let bests = month.clone().filter_map(|day| days::best_of(day, profile));
        profile.replays.fetch(&Vec::from_iter(bests.map(|best| best.game_id)), ReplayUse::List);
        Self { day, tab: Tab::Day, rules_id, month, records: Vec::new(), patches: Vec::new() }
    }

    pub fn day(&self) -> i64 {
        self.day
    }

    pub fn rules_id(&self) -> &str {
        &self.rules_id
    }

    /// Returns which table the open tab shows, if any.
    pub fn span(&self) -> Option<Span> {
        match self.tab {
            Tab::Day => Some(Span::DayWithRivals),
            Tab::Week => Some(Span::Week),
            Tab::Quilt => None,
        }
    }

    pub fn take_in(&mut self, records: Vec<ReplayRecord>) {
        self.records = records;
        self.records.reverse();
    }

    pub fn click(
        &mut self,
        command: DailyCommand,
        click: &Click,
        profile: &Profile,
        device: &dyn Device,
    ) -> Option<Go> {
        let today = calendar::today(device);
        let replay = || Some(self.patch_of(&days::best_of(self.day, profile)?)?.replay.clone());
        match command {
            DailyCommand::PlayDaily => return Some(Go::DailyBy(self.rules_id.clone())),
            DailyCommand::PlayEarlier => return can_be_played(self.day, today).then_some(Go::Daily(self.day)),
            DailyCommand::DailyRanks => {
                return Some(Go::Ranks(ListId { rules: self.rules_id.clone(), mode: Mode::Daily }));
            }
            DailyCommand::WatchDay => return replay().map(Go::WatchOwn),
            DailyCommand::ShareDay => return replay().map(Go::ShareOwn),
            DailyCommand::ShowDay => self.day = click.row.parse().ok().filter(|day| self.month.contains(day))?,
            DailyCommand::TurnMonth => {
                let day = if click.is_forward() { self.month.end } else { self.month.start - 1 };
                let last_day = calendar::month_of(day, device).end - 1;
                *self =
                    Self { tab: self.tab, ..Self::open(last_day.min(today), self.rules_id.clone(), profile, device) };
            }
            DailyCommand::ShowTab => self.tab = Tab::parse(&click.value)?,
        }
        None
    }

    pub fn edit(&mut self, field: Field, text: &str) {
        if field == Field("chosenRules") {
            self.rules_id = text.into();
        }
    }

    pub fn fill(&self, offered: &[Rc<Rules>], profile: &Profile, texts: &Texts, device: &dyn Device, view: &mut View) {
        let today = calendar::today(device);
        let locale = texts.get("locale");
        let best = days::best_of(self.day, profile);

        view.text(Text("day"), &device.write_day(self.day, DayStyle::Weekday(locale)));
        view.focus = Focus::Play;
        fill_rules(offered, &self.rules_id, texts, view);
        view.flag(Flag("is-today"), self.day == today);
        view.flag(Flag("is-earlier"), self.day < today && can_be_played(self.day, today));
        view.flag(Flag("has-result"), best.is_some());
        let has_replay = best.as_ref().is_some_and(|best| self.patch_of(best).is_some());
        view.flag(Flag("has-replay"), has_replay);
        // In the day's table, the player's own row offers it.
        view.flag(Flag("offers-watching"), has_replay && self.tab != Tab::Day);
        view.text(Text("result-note"), &self.note(best.as_ref(), today, texts, device));
        if let Some(best) = &best {
            view.text(Text("result-stat"), &grouped(best.score));
            if best.rules_id == RULES {
                fill_medal(best.score, texts, view);
            }
        }

        let streak = days::streak(profile, device);
        view.text(Text("daily-note"), &if streak > 0 { texts.count("daily.streak", streak) } else { String::new() });
        view.text(Text("day-tab"), &texts.get(if self.day == today { "daily.today" } else { "daily.this-day" }));
        match self.tab {
            Tab::Day => view.flag(Flag("shows-day"), true),
            Tab::Week => {
                let week = calendar::week_of(self.day);
                let [first, last] =
                    [week.start, week.end - 1].map(|day| device.write_day(day, DayStyle::Weekday(locale)));
                view.flag(Flag("shows-week"), true);
                view.text(Text("week"), &format!("{first} – {last}"));
            }
            Tab::Quilt => self.fill_quilt(today, profile, texts, device, view),
        }
    }

    fn fill_quilt(&self, today: i64, profile: &Profile, texts: &Texts, device: &dyn Device, view: &mut View) {
        view.flag(Flag("shows-quilt"), true);
        view.text(Text("month"), &device.write_day(self.month.start, DayStyle::Month(texts.get("locale"))));
        let initials = texts.get("daily.weekdays").split(' ').map(|initial| Row::new(&"", &[&initial]));
        view.list(List("weekdays"), initials.collect());
        view.flag(Flag("shows-this-month"), self.month.end > today);
        view.set(Property::FirstWeekday, &(calendar::weekday(self.month.start) + 1));
        view.list(List("month"), self.month.clone().map(|day| self.row(day, today, profile, texts)).collect());
    }

    /// Returns a patch for each day of the month, empty where no replay is available.
    pub fn pictures(&self, profile: &Profile) -> Vec<Picture> {
        let (Tab::Quilt, Ok(rules)) = (self.tab, Rules::from_source(RULES)) else { return Vec::new() };
        let patch = |day| Some(self.patch_of(&days::best_of(day, profile)?)?.picture.clone());
        self.month.clone().map(|day| patch(day).unwrap_or_else(|| Picture::empty(&rules, 1, 1))).collect()
    }

    fn patch_of(&self, best: &Best) -> Option<&Patch> {
        self.patches.iter().find(|patch| patch.game_id == best.game_id)
    }

    fn note(&self, best: Option<&Best>, today: i64, texts: &Texts, device: &dyn Device) -> String {
        match best {
            Some(best) if best.rules_id != RULES => texts.get("daily.other-rules").into(),
            Some(_) if self.day == today => {
                let minutes = calendar::minutes_to_midnight(device);
                texts.fill("daily.next", &[&(minutes / 60), &(minutes % 60)])
            }
            Some(best) if best.is_ranked => String::new(),
            Some(_) => texts.get("label.unranked").into(),
            None if self.day == today => texts.get("daily.about").into(),
            None if !can_be_played(self.day, today) => texts.get("daily.too-old").into(),
            None => texts.get("daily.missed").into(),
        }
    }

    fn row(&self, day: i64, today: i64, profile: &Profile, texts: &Texts) -> Row {
        let best = days::best_of(day, profile);
        let medal = best.as_ref().filter(|best| best.rules_id == RULES).and_then(|best| Medal::of(best.score));
        let mut spoken = Vec::from_iter(best.as_ref().map(|best| grouped(best.score)));
        spoken.extend(medal.map(|medal| texts.of("medal", &medal.name)));
        let kind = match (medal, &best) {
            (Some(medal), _) => medal.name,
            (None, Some(_)) => "played",
            (None, None) => "",
        };
        let row = Row::new(&day, &[&(day - self.month.start + 1), &spoken.join(", ")]).marked_if(day == self.day);
        Row { kind, is_disabled: day > today && best.is_none(), ..row }
    }
}

/// Shows the medal for a score and the gap to the next. The result panel uses it too.
pub fn fill_medal(score: i64, texts: &Texts, view: &mut View) {
    let row = |medal: Medal| Row { kind: medal.name, ..Row::new(&medal.name, &[&texts.of("medal", &medal.name)]) };
    view.flag(Flag("shows-medal"), true);
    view.list(List("medals"), Medal::of(score).map(row).into_iter().collect());
    let distance = |next: Medal| texts.fill(&format!("medal.to.{}", next.name), &[&grouped(next.score - score)]);
    view.text(Text("medal-note"), &Medal::after(score).map(distance).unwrap_or_default());
}

//! Joins the collected tables to the screens: which are wanted, what they show, and their buttons.

use super::App;
use crate::go::Go;
use crate::lobby::daily::{dated_title, day_of_blocks};
use crate::markup::commands::TableCommand;
use crate::markup::names::{Field, Flag, List, Text};
use crate::markup::view::View;
use crate::page::effect::{Delivery, HostRequest};
use crate::page::outbox::Topic;
use crate::panels::daily::DailyPanel;
use crate::panels::panel::Panel;
use crate::panels::share::Share;
use crate::panels::standings::StandingsPanel;
use crate::tables::collector::ChatNews;
use crate::tables::drawer::Drawer;
use crate::tables::leaderboard::{Leaderboard, Whereabouts};
use crate::tables::{Collected, Span, WantedDays, own_best};
use crate::view::contest;
use crate::words::numbers::grouped;
use chagok_base::calendar;
use chagok_base::device::DayStyle;
use chagok_base::job::Job;
use chagok_engine::daily;
use chagok_engine::replay::Replay;
use chagok_engine::setup::Setup;
use chagok_net::entry::Standing;
use chagok_net::standings::Standings;
use chagok_profile::replay_record::ReplayRecord;

impl App {
    pub(super) fn follow_tables(&mut self) {
        // Share warns if the player's name is in that day's table.
        let of_share = self.stage.panel_as().and_then(Share::own_daily).map(|_| Span::Day);
        let of_panel = self.stage.panel_as().and_then(DailyPanel::span).or(of_share);
        let for_script = (!self.standings_tickets.is_empty() && self.lobby.contest().is_none()).then_some(Span::Day);
        let wanted = of_panel.or(for_script).and_then(|span| {
            let (day, rules_id) = self.daily_on_show();
            Some(WantedDays { day, rules: self.lobby.rules_by_id(&rules_id)?, span })
        });
        self.tables.follow_days(wanted);
        if !self.shows_table_panel() {
            self.tables.drawer = Drawer::Closed;
        }
        self.tables.follow_store(&mut self.profile.tables);
        for (day, standings) in self.tables.standings_mut().chain([(None, &mut self.standings)]) {
            own_best::seek_in(standings, day, &self.profile);
        }
        self.tell_of_collecting();
    }

    /// Says in a notice that a chat is being checked, and then what came of it. An open drawer says both itself.
    fn tell_of_collecting(&mut self) {
        let collector = &mut self.tables.collector;
        let outcome = collector.take_outcome();
        if matches!(self.tables.drawer, Drawer::Adding) {
            self.outbox.withdraw(Topic::CheckingChat);
        } else if let Some(outcome) = outcome {
            self.outbox.notify(outcome);
        } else if collector.take_work_untold() {
            self.outbox.notify_of(Topic::CheckingChat, sentence!("table.reading"));
        }
    }

    /// Gives one of the player's replays to the tables that look for it among their rows.
    pub(super) fn recognise(&mut self, record: &ReplayRecord) {
        let Some(replay) = record.replay() else { return };
        for (_, standings) in self.tables.standings_mut().chain([(None, &mut self.standings)]) {
            standings.give_replay(&record.id, &replay);
        }
    }

    /// Returns the standings of the page's contest, from its comments or from what has been collected.
    pub(super) fn contest_standings(&self) -> &Standings {
        self.tables.contest().map_or(&self.standings, Collected::standings)
    }

    /// Returns the answer to `standings()`, once it is known. Without a contest, that is the Daily's table.
    pub(super) fn standings_for_script(&self) -> Option<&[Standing]> {
        let (day_on_show, _) = self.daily_on_show();
        let of_daily = self.tables.days().iter().find(|(day, _)| *day == day_on_show);
        let standings = match of_daily {
            Some((_, table)) if self.lobby.contest().is_none() => table.standings(),
            _ => self.contest_standings(),
        };
        (self.tables.is_settled() && !standings.has_work()).then(|| standings.table())
    }

    /// Returns the day and the rules' id of the Daily in the panel or on the board, or else of today's.
    pub(super) fn daily_on_show(&self) -> (i64, String) {
        if let Some(daily) = self.stage.panel_as::<DailyPanel>() {
            return (daily.day(), daily.rules_id().into());
        }
        let screen = self.stage.screen();
        let in_share = self.stage.panel_as().and_then(Share::own_daily);
        let on_board = (screen.has_result() || screen.watch().is_some()).then(|| self.on_show().game);
        let setup = in_share.or(on_board).map(|game| &game.setup);
        setup
            .and_then(|setup| Some((day_of_blocks(setup, &*self.device)?, setup.rules.id.clone())))
            .unwrap_or_else(|| (calendar::today(&*self.device), daily::RULES.into()))
    }

    /// Whether the player's name is on someone else's row, in the Daily that is being shared or else in the contest.
    pub(super) fn is_name_taken(&self) -> bool {
        if self.stage.shows::<Share>()
            && let [(day, table)] = self.tables.days()
        {
            return contest::is_name_taken(table.setup(), Some(*day), table.standings(), &self.profile);
        }
        let standings = self.contest_standings();
        self.lobby.contest().is_some_and(|contest| contest::is_name_taken(contest, None, standings, &self.profile))
    }

    pub(super) fn collect_link(&mut self, link: &str) {
        let contest = self.lobby.collecting_contest();
        self.tables.collector.take_link(link, contest);
    }

    pub(super) fn hear_of_chat(&mut self, news: ChatNews) {
        if matches!(news, ChatNews::Begun) {
            self.outbox.withdraw(Topic::General);
        }
        let is_for_daily = self.shows_daily();
        self.tables.collector.hear(news, self.lobby.collecting_contest().filter(|_| !is_for_daily));
    }

    pub(super) fn obey_at_table(&mut self, command: TableCommand, key: &str) -> Option<Go> {
        use TableCommand::*;
        match (command, &self.tables.drawer) {
            (OpenRow, _) => return self.open_row(key, Go::Challenge),
            (WatchRow, _) => return self.open_row(key, Go::Watch),
            (RaceNext, _) => return self.open_row(&self.leaderboard_on_show()?.next_to_beat()?.key(), Go::Race),
            (AddResults, _) => {
                if !self.shows_table_panel() {
                    self.go(Go::Open(StandingsPanel::NAME));
                }
                self.tables.collector.forget_report();
                self.tables.drawer = Drawer::Adding;
                self.outbox.ask(HostRequest::AwaitChat);
            }
            (ReadChat, Drawer::Adding) => self.outbox.ask(HostRequest::ReadChat),
            (ShareTable, _) => {
                let (leaderboard, (title, link)) = (self.leaderboard_on_show()?, self.title_and_link()?);
                self.tables.drawer = Drawer::sharing(title, &leaderboard, &link, &self.texts, &mut self.outbox);
            }
            (CopyTable, Drawer::Sharing(text)) => {
                self.outbox.ask(HostRequest::Deliver(Delivery::Clipboard, text.clone()))
            }
            (SaveTable, Drawer::Sharing(_)) => self.outbox.ask(HostRequest::SavePostcard),
            (AskToRemove, _) => {
                let name = self.leaderboard_on_show()?.find(key)?.shown_name(&self.texts).into();
                self.tables.drawer = Drawer::Removing { code: key.into(), name };
            }
            (RemoveRow, Drawer::Removing { code, .. }) => {
                self.tables.on_show(self.shows_daily())?.remove_row(code, &mut self.profile.tables);
                self.tables.drawer = Drawer::Done;
            }
            // A chat that was pasted is meant to be added, also if Done is pressed in place of Add.
            (CloseDrawer, Drawer::Adding) => {
                self.outbox.ask(HostRequest::ReadChat);
                self.tables.drawer = Drawer::Done;
            }
            (CloseDrawer, _) => self.tables.drawer = Drawer::Done,
            (ReadChat | CopyTable | SaveTable | RemoveRow, _) => {}
        }
        None
    }

    /// Fills a contest's table, for the start screen and for the Standings panel.
    pub(super) fn fill_contest(&self, setup: &Setup, list: List, view: &mut View) {
        let (profile, texts) = (&self.profile, &self.texts);
        match self.tables.contest() {
            Some(table) => {
                let leaderboard = Leaderboard::of(table, None, profile, &*self.device);
                view.list(list, leaderboard.rows(texts));
                view.flag(Flag("has-standings"), leaderboard.has_people());
                view.flag(
                    Flag("has-unposted"),
                    leaderboard.own().is_some_and(|own| matches!(own.whereabouts, Whereabouts::Stored(_))),
                );
                view.text(Text("contest-note"), &texts.get("contest.collect"));
            }
            None => contest::fill_table(setup, list, &self.standings, profile, texts, view),
        }
        contest::fill_heading(setup, texts, view);
    }

    /// Fills a collected table's panel, with its buttons and its drawer.
    pub(super) fn fill_table(&self, view: &mut View) {
        let Some(leaderboard) = self.leaderboard_on_show() else { return };
        view.flag(Flag("has-tools"), true);
        view.flag(Flag("has-people"), leaderboard.has_people());
        if self.shows_daily() {
            let is_day = self.tables.rivals().is_some();
            view.list(if is_day { List("table") } else { List("week") }, leaderboard.rows(&self.texts));
            view.flag(Flag("thinking"), leaderboard.awaits_rivals());
            let next = leaderboard.next_to_beat().filter(|_| is_day);
            let name = next.map(|next| next.shown_name(&self.texts)).unwrap_or_default();
            let gap = next.and_then(|next| leaderboard.gap_to(next)).map(grouped);
            view.flag(Flag("offers-race"), next.is_some());
            let race = match next {
                Some(next) if next.name.is_empty() => self.texts.get("table.race-nameless").into(),
                _ => self.texts.fill("table.race", &[&name]),
            };
            view.text(Text("race-next"), &race);
            view.text(
                Text("behind"),
                &gap.map(|gap| self.texts.fill("table.behind", &[&gap, &name])).unwrap_or_default(),
            );
        } else {
            view.flag(Flag("has-contest-link"), !self.surroundings.page_address.is_empty());
            view.field(Field("contestLink"), &self.surroundings.page_address);
        }
        self.tables.drawer.fill(&self.tables.collector, &self.texts, view);
    }

    fn shows_daily(&self) -> bool {
        self.stage.shows::<DailyPanel>()
    }

    fn shows_table_panel(&self) -> bool {
        self.stage.panel_as().and_then(DailyPanel::span).is_some()
            || (self.stage.shows::<StandingsPanel>() && self.tables.contest().is_some())
    }

    fn leaderboard_on_show(&self) -> Option<Leaderboard> {
        let (profile, device) = (&self.profile, &*self.device);
        let Some(daily) = self.stage.panel_as::<DailyPanel>() else {
            return Some(Leaderboard::of(self.tables.contest()?, None, profile, device));
        };
        if daily.span()? == Span::Week {
            return Some(Leaderboard::of_week(self.tables.days(), profile, device));
        }
        let (day, table) = self.tables.days().first()?;
        Some(Leaderboard::of(table, Some(*day), profile, device).with_rivals(self.tables.rivals()?, &self.texts))
    }

    fn open_row(&self, key: &str, go: fn(Replay) -> Go) -> Option<Go> {
        match self.tables.on_show(self.shows_daily()) {
            Some(table) => {
                self.leaderboard_on_show()?.find(key)?.open(go, table.setup(), self.tables.rivals(), &self.profile)
            }
            None if self.shows_daily() => None,
            None => contest::open_row(key, go, self.lobby.contest()?, &self.standings, &self.profile),
        }
    }

    /// Returns the title of the table on show, and the address at which to join it.
    fn title_and_link(&self) -> Option<(String, String)> {
        let (texts, device, home) = (&self.texts, &*self.device, &self.surroundings.home);
        if !self.shows_daily() {
            return Some((texts.game_title(self.lobby.contest()?), self.surroundings.page_address.clone()));
        }
        let ((first, table), (last, _)) = (self.tables.days().first()?, self.tables.days().last()?);
        let mut title = dated_title(table.setup(), texts, device);
        if first != last {
            title = format!("{title} – {}", device.write_day(*last, DayStyle::Digits));
        }
        let link = format!("{home}#rules={}&mode=daily", table.setup().rules.id);
        Some((title, if home.is_empty() || !table.setup().rules.is_built_in() { String::new() } else { link }))
    }
}

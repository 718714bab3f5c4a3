//! The table of one rank list, with renaming and clearing. The Result and Ranks panels both use it.

use crate::input::event::Click;
use crate::markup::commands::{Caution, Command};
use crate::markup::names::{Field, Flag, List, Text};
use crate::markup::view::{Focus, Row, View};
use crate::page::outbox::Outbox;
use crate::texts::Texts;
use crate::words::numbers::stat;
use chagok_base::calendar;
use chagok_base::device::Device;
use chagok_base::name;
use chagok_profile::profile::Profile;
use chagok_profile::rank_list::{ListId, RankEntry};
use chagok_profile::ranks::Ranks;

pub struct RankTable {
    list: ListId,
    /// The day shown. Only Daily lists use it.
    day: i64,
    /// The id of the game on the board, whose entry is highlighted.
    own_id: Option<String>,
    doing: Doing,
    /// Whether the player had no name when they began to type this one.
    names_player: bool,
}

#[derive(PartialEq)]
enum Doing {
    Reading,
    AskingToClear,
    /// The Name field is open in this entry's row.
    Naming {
        id: String,
        takes_focus: bool,
    },
}

named! {
    pub enum RankTableCommand {
        Rename = "rename",
        ConfirmName = "confirm-name",
        AskToClear = "ask-to-clear",
        ClearRanks = "clear-ranks",
    }
}

impl Command for RankTableCommand {
    fn caution(self) -> Caution {
        match self {
            Self::ClearRanks => Caution::Costly,
            _ => Caution::Usual,
        }
    }
}

impl RankTable {
    pub fn new(list: ListId, day: i64, own_id: Option<&str>) -> Self {
        Self { list, day, own_id: own_id.map(String::from), doing: Doing::Reading, names_player: false }
    }

    pub fn list(&self) -> &ListId {
        &self.list
    }

    pub fn day(&self) -> i64 {
        self.day
    }

    pub fn entries<'a>(&self, ranks: &'a Ranks) -> &'a [RankEntry] {
        ranks.top(&self.list, self.day)
    }

    pub fn ask_for_name(&mut self, id: &str, takes_focus: bool) {
        self.doing = Doing::Naming { id: id.into(), takes_focus };
    }

    pub fn click(&mut self, command: RankTableCommand, click: &Click, profile: &mut Profile, outbox: &mut Outbox) {
        let is_asking = self.doing == Doing::AskingToClear;
        match command {
            RankTableCommand::AskToClear if is_asking => self.doing = Doing::Reading,
            RankTableCommand::AskToClear => self.doing = Doing::AskingToClear,
            RankTableCommand::ClearRanks if is_asking => {
                outbox.offer_undo(sentence!("notice.ranks-cleared"), Some(profile.clear_ranks(&self.list, self.day)));
                self.doing = Doing::Reading;
            }
            RankTableCommand::Rename => self.begin_renaming(&click.row, profile),
            RankTableCommand::ConfirmName => self.confirm_name(profile),
            RankTableCommand::ClearRanks => {}
        }
    }

    pub fn begin_renaming(&mut self, id: &str, profile: &Profile) {
        self.names_player = profile.settings.player_name().is_none_or(str::is_empty);
        self.ask_for_name(id, true);
    }

    pub fn confirm_name(&mut self, profile: &mut Profile) {
        // Store the empty name as an answer, so that the field does not take the focus after later games.
        if profile.settings.player_name().is_none() {
            profile.settings.set_player_name("");
        }
        self.doing = Doing::Reading;
    }

    pub fn edit(&mut self, field: Field, text: &str, profile: &mut Profile) {
        match field {
            Field("listRules") => self.show_list(self.list.with_rules(text)),
            Field("listMode") => {
                if let Some(list) = self.list.with_mode_and_length(text) {
                    self.show_list(list);
                }
            }
            Field("listDay") => self.day = text.parse().unwrap_or(self.day),
            Field("name") => self.rename(&name::clean(text), profile),
            _ => {}
        }
    }

    pub fn fill(&self, ranks: &Ranks, texts: &Texts, device: &dyn Device, view: &mut View) {
        let entries = self.entries(ranks);
        view.flag(Flag("rank-list"), true);
        view.flag(Flag("empty"), entries.is_empty());
        view.text(
            Text("ranked-by"),
            &texts.get(if self.list.mode.ranks_by_time() { "fact.time" } else { "fact.score" }),
        );
        view.list(
            List("ranks"),
            (1..).zip(entries).map(|(rank, entry)| self.row(rank, entry, texts, device)).collect(),
        );

        match &self.doing {
            Doing::Reading => {}
            Doing::AskingToClear => {
                view.flag(Flag("asks-to-clear"), true);
                view.focus = Focus::Cancel;
            }
            Doing::Naming { id, takes_focus } => {
                let Some(entry) = entries.iter().find(|entry| entry.id == *id) else { return };
                view.flag(Flag("asks-name"), true);
                view.field(Field("name"), &entry.name);
                view.named_row = id.clone();
                if *takes_focus {
                    view.focus = Focus::Field(Field("name"));
                }
            }
        }
    }

    fn row(&self, rank: u32, entry: &RankEntry, texts: &Texts, device: &dyn Device) -> Row {
        let name = if entry.name.is_empty() { texts.get("label.nameless") } else { &entry.name };
        let stat = stat(self.list.mode, true, entry.score, entry.time_ms);
        let day = calendar::written_date(entry.date, device);
        let row = Row::new(&entry.id, &[&rank, &name, &stat, &entry.lines, &entry.level, &day]);
        row.marked_if(self.own_id.as_ref() == Some(&entry.id))
    }

    fn show_list(&mut self, list: ListId) {
        self.list = list;
        self.doing = Doing::Reading;
    }

    /// Renames the entry being edited. Naming the game on the board also sets the name for later games.
    fn rename(&self, name: &str, profile: &mut Profile) {
        let Doing::Naming { id, .. } = &self.doing else { return };
        profile.ranks.change(|ranks| ranks.rename(id, name));
        if self.names_player || self.own_id.as_ref() == Some(id) {
            profile.settings.set_player_name(name);
        }
    }
}

//! The first tab of My games: the player's totals and bests, and the fabrics.

use super::panel::{Frame, Panel};
use super::ranks::{list_title, mode_title};
use crate::fabrics;
use crate::markup::commands::NoCommand;
use crate::markup::names::{Field, List, PanelName, Text};
use crate::markup::view::{Row, View};
use crate::pictures::picture::{Picture, TileStyle};
use crate::texts::Texts;
use crate::words::numbers::{grouped, stat};
use chagok_base::named::Named;
use chagok_engine::rules::Rules;
use chagok_profile::profile::Profile;
use chagok_profile::progress::Totals;
use chagok_profile::setting::{CellLook, Choice};

/// The number of lists whose best is shown. They are those played last.
const MAX_BESTS: usize = 5;
/// Every look but the plain squares, which Options has.
const FABRICS: &[CellLook] = CellLook::ALL.split_at(1).1;

pub struct Overview;

impl Panel for Overview {
    const NAME: PanelName = PanelName("overview");
    const FRAME: Frame = Frame::TabOfMyGames;
    type Command = NoCommand;
}

pub fn fill(profile: &Profile, texts: &Texts, view: &mut View) {
    let Totals { games, lines, seconds } = profile.progress.get().totals();
    let minutes = (seconds as u64).div_ceil(60) as u32;
    let time = if minutes < 120 {
        texts.count("overview.minutes", minutes)
    } else {
        texts.count("overview.hours", minutes / 60)
    };
    view.text(Text("lines-sewn"), &grouped(lines));
    let games = texts.count("overview.games", games);
    view.text(Text("totals"), &texts.fill_for_count("overview.totals", lines, &[&games, &time]));
    view.list(List("bests"), bests(profile, texts));

    let row = |&look: &CellLook| Row {
        is_disabled: !fabrics::is_available(look, profile),
        ..Row::new(&look.name(), &[&texts.of("fabric", &look.name()), &texts.of("deed", &look.name())])
    };
    view.list(List("fabrics"), FABRICS.iter().map(row).collect());
    view.field(Field::of(Choice::Look), &profile.settings.choice(Choice::Look));
}

/// Returns a T in each fabric.
pub fn pictures() -> Vec<Picture> {
    let Ok(rules) = Rules::from_source("modern") else { return Vec::new() };
    let block = Picture::of_block(&rules, rules.kind_named('T').unwrap_or(0), 0, TileStyle::Solid);
    FABRICS.iter().map(|&look| block.clone().cut_from(look)).collect()
}

fn bests(profile: &Profile, texts: &Texts) -> Vec<Row> {
    let mut rows: Vec<(Option<&String>, Row)> = Vec::new();
    for (id, list) in profile.ranks.get().lists() {
        let Some(best) = list.best_stat(id.mode) else { continue };
        let title = format!("{} · {}", list_title(&id, list.title(), texts), mode_title(&id, texts));
        // Game ids sort by age.
        let latest = list.ids_in_history().last();
        let row = Row::new(&id.key(), &[&title, &stat(id.mode, true, best, best as u32)]);
        rows.insert(rows.partition_point(|(other, _)| *other > latest), (latest, row));
    }
    rows.into_iter().take(MAX_BESTS).map(|(_, row)| row).collect()
}

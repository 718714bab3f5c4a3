//! Saved games lists every unfinished game but the one on the board.

use super::question::Question;
use super::summary;
use crate::app::finder::Finder;
use crate::app::host::context::Context;
use crate::app::input::event::Click;
use crate::app::play::screen::Screen;
use crate::app::view::data::{Row, View};
use crate::app::view::names::{Command, Flag, List};
use crate::app::view::numbers::grouped;
use chagok_engine::replay::Run;
use chagok_profile::profile::Profile;
use chagok_profile::request::Intent;
use chagok_profile::saves::Saves;

pub struct SavedGames {
    own_id: Option<String>,
    games: Vec<Listed>,
}

struct Listed {
    key: String,
    date: i64,
    outlasts_page: bool,
    /// It is played to where it stands, since no score is stored.
    run: Run,
}

impl SavedGames {
    /// It shows what is known at once, and asks storage for what other tabs have left since.
    pub fn open(screen: &Screen, profile: &Profile) -> Self {
        profile.saves.list();
        let mut panel = Self { own_id: screen.own_game_id().map(String::from), games: Vec::new() };
        panel.refresh(profile);
        panel
    }

    pub fn refresh(&mut self, profile: &Profile) {
        self.games.clear();
        for kept in profile.saves.kept() {
            if !profile.is_outdated(&kept.game)
                && self.own_id.as_ref() != Some(&kept.game.id)
                && let Some(run) = kept.game.run()
            {
                let outlasts_page = profile.saves.outlasts_page(&kept.key);
                self.games.push(Listed { key: kept.key.clone(), date: kept.game.date, outlasts_page, run });
            }
        }
    }

    pub fn fill(&self, cx: &Context, view: &mut View) {
        let row = |listed: &Listed| {
            let game = listed.run.game();
            let tally = game.progress().tally;
            let title = format!("{} · {}", cx.texts.game_title(&game.setup), grouped(tally.score));
            let mut small_print = summary::small_print(tally.lines, game.now(), listed.date, cx);
            if !listed.outlasts_page {
                small_print += &format!(" · {}", cx.texts.get("kept.for-now"));
            }
            Row::new(&listed.key, &[&title, &small_print])
        };
        view.flag(Flag::Empty, self.games.is_empty());
        view.list(List::Kept, self.games.iter().map(row).collect());
    }
}

/// Returns the question that must be answered first, if there is one.
pub fn click(click: &Click, saves: &Saves) -> Option<Question> {
    match click.command {
        Command::ResumeKept => Finder::fetch_chosen(&click.row, Intent::Resume, saves),
        Command::DiscardKept => return Some(Question::Discard { key: click.row.clone() }),
        _ => {}
    }
    None
}

//! The Saved Games panel, which lists every unfinished game but the one on the board.

use super::panel::{Frame, Panel};
use super::question::Question;
use super::summary;
use crate::markup::commands::Command;
use crate::markup::names::{Flag, List, PanelName};
use crate::markup::view::{Row, View};
use crate::texts::Texts;
use crate::words::numbers::grouped;
use chagok_base::device::Device;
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
    is_race: bool,
    /// The game replayed to where it was saved, since a save holds no score.
    run: Run,
}

named! {
    pub enum SavedGamesCommand { ResumeKept = "resume-kept", DiscardKept = "discard-kept" }
}

impl Command for SavedGamesCommand {}

impl Panel for SavedGames {
    const NAME: PanelName = PanelName("saved-games");
    const FRAME: Frame = Frame::TabOfMyGames;
    type Command = SavedGamesCommand;
}

impl SavedGames {
    /// Shows the known games at once, and asks storage for any that other tabs have saved since.
    pub fn open(own_id: Option<&str>, profile: &Profile) -> Self {
        profile.saves.list();
        let mut panel = Self { own_id: own_id.map(String::from), games: Vec::new() };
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
                self.games.push(Listed {
                    key: kept.key.clone(),
                    date: kept.game.date,
                    outlasts_page,
                    is_race: kept.game.race_code.is_some(),
                    run,
                });
            }
        }
    }

    pub fn fill(&self, texts: &Texts, device: &dyn Device, view: &mut View) {
        let row = |listed: &Listed| {
            let game = listed.run.game();
            let tally = game.state().tally;
            let mut title = format!("{} · {}", texts.game_title(&game.setup), grouped(tally.score));
            if listed.is_race {
                title += &format!(" · {}", texts.get("replays.race"));
            }
            let mut small_print = summary::small_print(tally.lines, game.now(), listed.date, texts, device);
            if !listed.outlasts_page {
                small_print += &format!(" · {}", texts.get("kept.for-now"));
            }
            Row::new(&listed.key, &[&title, &small_print])
        };
        view.flag(Flag("empty"), self.games.is_empty());
        view.list(List("kept"), self.games.iter().map(row).collect());
    }
}

/// Handles a click on a saved game. Returns the confirmation to ask for, if one is needed.
pub fn click(command: SavedGamesCommand, key: &str, saves: &Saves) -> Option<Question> {
    match command {
        SavedGamesCommand::ResumeKept => saves.choose(key, Intent::Resume),
        SavedGamesCommand::DiscardKept => return Some(Question::Discard { key: key.into(), list: SavedGames::NAME }),
    }
    None
}

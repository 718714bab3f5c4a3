//! The panel that a result link opens: the shared game's result, shown before its replay.
//! For challenges to an online match, see `flow/link.rs`.

use super::panel::Panel;
use super::summary;
use crate::markup::commands::NoCommand;
use crate::markup::names::{PanelName, Text};
use crate::markup::view::{Focus, View};
use crate::texts::Texts;
use crate::words::numbers::stat_in_words;
use crate::words::players::{self, author_of};
use chagok_base::device::Device;
use chagok_base::name;
use chagok_engine::game::Game;
use chagok_engine::replay::{Replay, Run};
use chagok_engine::side::Side;

pub struct Challenge {
    played_out: Run,
    author: Option<String>,
}

impl Panel for Challenge {
    const NAME: PanelName = PanelName("challenge");
    const OFFERS_A_GAME: bool = true;
    type Command = NoCommand;
}

impl Challenge {
    pub fn new(replay: Replay) -> Self {
        Self { author: author_of(&replay), played_out: Run::resume(replay) }
    }

    pub fn game(&self) -> &Game {
        self.played_out.game()
    }

    pub fn fill(&self, own_name: Option<&str>, texts: &Texts, device: &dyn Device, view: &mut View) {
        summary::fill(self.game(), texts, device, view);
        view.text(Text("result-title"), &self.title(own_name, texts, device));
        // In a match between friends each side reacted to the other, so it cannot be raced.
        let can_be_raced = self.game().setup.friend.is_none();
        view.text(Text("result-note"), &if can_be_raced { texts.get("result.challenge") } else { "" });
        view.focus = Focus::Play;
    }

    fn title(&self, own_name: Option<&str>, texts: &Texts, device: &dyn Device) -> String {
        if let Some(second) = self.played_out.game_of(Side::Second).filter(|second| second.setup.friend.is_some()) {
            return players::pairing(&self.game().setup, &second.setup, texts);
        }
        let stat = stat_in_words(self.game(), texts);
        let is_own = |author| own_name.is_some_and(|own| name::key(own, device) == name::key(author, device));
        match &self.author {
            Some(author) if is_own(author) => texts.fill("result.beat-own", &[&stat]),
            Some(author) => texts.fill("result.beat", &[author, &stat]),
            None => texts.fill("result.beat-nameless", &[&stat]),
        }
    }
}

//! An invitation shows the result of a game that came by a link, before its replay.

use super::summary;
use crate::app::host::context::Context;
use crate::app::host::texts::Texts;
use crate::app::play::players;
use crate::app::play::players::author_of;
use crate::app::view::data::{Focus, View};
use crate::app::view::names::Text;
use crate::app::view::numbers::figure_in_words;
use chagok_engine::game::Game;
use chagok_engine::replay::{Replay, Run};
use chagok_engine::side::Side;

pub struct Invitation {
    played_out: Run,
    author: Option<String>,
}

impl Invitation {
    pub fn new(replay: Replay) -> Self {
        Self { author: author_of(&replay), played_out: Run::resume(replay) }
    }

    pub fn game(&self) -> &Game {
        self.played_out.game()
    }

    pub fn fill(&self, cx: &Context, view: &mut View) {
        summary::fill(self.game(), cx, view);
        view.text(Text::ResultTitle, &self.title(&cx.texts));
        // A friend's moves answered another's, so their match cannot be raced.
        let can_be_raced = self.game().setup.friend.is_none();
        view.text(Text::ResultNote, &if can_be_raced { cx.texts.get("result.invitation") } else { "" });
        view.focus = Focus::Play;
    }

    fn title(&self, texts: &Texts) -> String {
        if let Some(second) = self.played_out.game_of(Side::Second).filter(|second| second.setup.friend.is_some()) {
            return players::pairing(&self.game().setup, &second.setup, texts);
        }
        match &self.author {
            Some(name) => texts.fill("result.beat", &[name, &figure_in_words(self.game(), texts)]),
            None => texts.get("panel.invitation").into(),
        }
    }
}

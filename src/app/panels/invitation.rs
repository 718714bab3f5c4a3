//! An invitation shows the result of a game that came by a link, before its replay.

use super::summary;
use crate::app::host::context::Context;
use crate::app::view::data::{Focus, View};
use crate::app::view::names::Text;
use crate::engine::game::Game;
use crate::engine::replay::{Replay, Run};

pub struct Invitation {
    played_out: Run,
}

impl Invitation {
    pub fn new(replay: Replay) -> Self {
        Self { played_out: Run::resume(replay) }
    }

    pub fn game(&self) -> &Game {
        self.played_out.game()
    }

    pub fn fill(&self, cx: &Context, view: &mut View) {
        summary::fill(self.game(), cx, view);
        view.text(Text::ResultTitle, &cx.texts.get("panel.invitation"));
        view.text(Text::ResultNote, &cx.texts.get("result.invitation"));
        view.focus = Focus::Play;
    }
}

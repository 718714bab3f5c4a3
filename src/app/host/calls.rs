//! Answers the methods that a script calls on the element.

use super::effect::Effect;
use crate::app::learn::searches::Searches;
use crate::app::lobby::Lobby;
use crate::app::lobby::starting::Starter;
use crate::app::message::{Call, Reply};
use crate::app::panels::Panel;
use crate::app::play::Pause;
use crate::app::play::screen::Screen;
use chagok_engine::replay::Mark;
use chagok_engine::setup::Setup;
use std::rc::Rc;

pub fn answer(call: Call, mut starter: Starter, searches: &mut Searches) -> Reply {
    let Starter { lobby, stage, profile, cx } = &mut starter;
    match call {
        Call::CatchUp => {}
        Call::Focus => cx.outbox.cause(Effect::Reveal),
        Call::Start if stage.is_refused() => {}
        Call::Start => starter.start_at_once(),
        Call::Pause => stage.pause(Pause::Asked, profile, cx),
        Call::Resume => stage.resume(profile, cx),
        Call::Act(action) => {
            let has_changed = stage.change_play(profile, cx, |play, cx| play.act(action, cx));
            return Reply::taken_if(has_changed == Some(true));
        }
        Call::Hint => {
            let actions = stage.change_play(profile, cx, |play, cx| play.ask_for_hint(cx));
            return Reply::Hint(actions.unwrap_or_default());
        }
        Call::Seek(time) => {
            if matches!(stage.panel(), Some(Panel::Invitation(_))) {
                stage.close_panel(profile, cx);
            }
            if let Some(watch) = stage.watch_mut() {
                watch.go_to(Mark::at(time), cx.now);
            }
        }
        Call::Solve { ticket } => {
            let setup = drill_on_board(stage.screen(), lobby).unwrap_or_else(|| {
                lobby.settle(&profile.settings, &*cx.device);
                lobby.preview().setup.clone()
            });
            searches.solve(ticket, setup, &mut cx.outbox);
        }
        Call::Survey { ticket } => {
            lobby.refresh(&profile.settings, &*cx.device);
            searches.survey(ticket, lobby.preview().setup.clone(), lobby.attributes().queue.clone(), &mut cx.outbox);
        }
    }
    Reply::None
}

/// A drill on the board has its own deal, and the lobby's is for the next try.
fn drill_on_board(screen: &Screen, lobby: &Lobby) -> Option<Rc<Setup>> {
    let play = screen.play().filter(|play| play.filing().slot == lobby.slot())?;
    let dealt = &play.game().setup;
    (dealt.is_drill() && dealt.objective == lobby.preview().setup.objective).then(|| dealt.clone())
}

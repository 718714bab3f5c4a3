//! Turns a player's press or swipe into the inputs that the game on the board needs for it.

use super::walls;
use crate::app::host::context::Context;
use crate::app::learn::crop::hidden_rows_below_block;
use crate::app::play::{Play, speech};
use chagok_engine::input::{Action, Input};
use chagok_engine::side::Side;

/// Takes a player's key or button. Returns whether the block or the board changed.
pub fn press(play: &mut Play, side: Side, action: Action, is_spoken: bool, cx: &mut Context) -> bool {
    // A puzzle does not show the empty rows in the middle, so Down passes them at once.
    if action == Action::Down && !is_spoken {
        for _ in 0..hidden_rows_below_block(play.game_of(side)) {
            play.input_of(side, Input::Step(Action::Fall), cx);
        }
    }
    let has_moved = play.input_of(side, Input::Press(action), cx);
    if !has_moved && !play.game_of(side).setup.gravity {
        let place = speech::of_events(&[], play.game_of(side), &cx.texts);
        cx.outbox.announce(format!("{} {place}", cx.texts.get("say.blocked")));
    }
    has_moved
}

/// The game lets held keys act on a block from the queue. How it plays is released, so one from hold gets inputs.
pub fn turn_on_entry(play: &mut Play, side: Side, held: &[(Side, Action)], cx: &mut Context) {
    if play.game_of(side).handling().acts_on_entry && play.game_of(side).setup.frames().is_none() {
        for turn in [Action::Cw, Action::Ccw, Action::Half].into_iter().filter(|&turn| held.contains(&(side, turn))) {
            play.input_of(side, Input::Nudge(turn), cx);
        }
    }
}

/// Takes a gesture on the board. With frames, several in one frame would count as one press, so they are nudges.
pub fn swipe(play: &mut Play, side: Side, action: Action, is_spoken: bool, cx: &mut Context) {
    if action == Action::Drop && !play.game_of(side).rules().drops {
        while play.game_of(side).falling().is_some_and(|falling| !falling.resting) {
            if !play.input_of(side, Input::Nudge(Action::Down), cx) {
                break;
            }
        }
    } else if play.game_of(side).setup.frames().is_some() {
        play.input_of(side, Input::Nudge(action), cx);
    } else {
        press(play, side, action, is_spoken, cx);
        play.input_of(side, Input::Release(action), cx);
    }
}

/// Call it before a finger's action. The moves are recorded like any other.
pub fn clear_the_wall(play: &mut Play, side: Side, action: Action, cx: &mut Context) {
    for step in walls::moves_before_turn(play.game_of(side), action).unwrap_or_default() {
        play.input_of(side, Input::Press(step), cx);
        play.input_of(side, Input::Release(step), cx);
    }
}

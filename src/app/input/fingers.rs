//! Plays the gestures of a finger on the board.

use super::event::{Finger, Touch};
use super::guard::PlayedBy;
use super::{moves, sides};
use crate::app::host::context::Context;
use crate::app::learn::lessons;
use crate::app::play::stage::Stage;
use chagok_engine::input::Action;
use chagok_engine::side::Side;
use chagok_profile::profile::Profile;
use chagok_profile::setting::Number;
use chagok_profile::setting::Switch;
use chagok_profile::settings::Settings;

/// `half` is the half of the screen that the finger came down on.
pub fn follow(half: Side, finger: Finger, touch: Touch, stage: &mut Stage, profile: &mut Profile, cx: &mut Context) {
    let side = sides::under_finger(half, stage);
    let comes_down = matches!(finger, Finger::DownOnBoard { .. } | Finger::DownElsewhere);
    let Some(play) = stage.screen().play().filter(|play| play.is_playing()) else {
        if comes_down {
            stage.guard_mut().note_tap(cx.now);
        }
        return;
    };
    let block_number = play.game_of(side).progress().tally.blocks;
    let actions =
        stage.hands_mut().follow_finger(side, with_sensitivity(finger, &profile.settings), touch, block_number);
    if let Some(play) = stage.screen().play() {
        for &action in &actions {
            lessons::note(action, play, cx.surroundings.in_hand, &mut profile.progress);
        }
    }
    if !comes_down {
        stage.guard_mut().note_play(PlayedBy::Fingers);
    }

    let is_spoken = profile.settings.is_on(Switch::Spoken);
    stage.change_play(profile, cx, |play, cx| {
        for action in actions {
            let has_same_block = play.is_playing() && play.game_of(side).progress().tally.blocks == block_number;
            // A drag never locks a block.
            let would_lock =
                action == Action::Down && play.game_of(side).falling().is_none_or(|falling| falling.resting);
            if has_same_block && !would_lock {
                moves::clear_the_wall(play, side, action, cx);
                moves::swipe(play, side, action, is_spoken, cx);
            }
        }
    });
}

/// At 100 percent the block keeps pace with the finger.
fn with_sensitivity(finger: Finger, settings: &Settings) -> Finger {
    match finger {
        Finger::DownOnBoard { cell_size } => {
            Finger::DownOnBoard { cell_size: cell_size * 100 / settings.number(Number::Drag) as i32 }
        }
        other => other,
    }
}

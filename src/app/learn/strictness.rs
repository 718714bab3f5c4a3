//! In strict practice, and in a drill of the player's habits, a block that took too many presses is asked for again.

use super::key_log::in_words;
use crate::app::host::context::Context;
use crate::app::play::Play;
use chagok_bot::finesse::fewest_presses;
use chagok_engine::block::Block;
use chagok_engine::board::{Board, Row, cell_of, kind_of};
use chagok_engine::mode::Mode;
use chagok_engine::objective::Objective;
use chagok_engine::physics::{Gravity, Physics};
use chagok_engine::rules::Rules;
use chagok_engine::scoring::Spin;
use chagok_engine::setup::Setup;
use chagok_profile::setting::Switch;
use chagok_profile::settings::Settings;
use std::rc::Rc;

const BLOCKS_IN_A_DRILL: usize = 9;
/// A drill's stack leaves this many rows free, so that every block has room to turn.
const HEADROOM: i32 = 6;

/// Returns a drill that stacks these placements in turn, and where each of its blocks must land.
pub fn drill_of(rules: &Rc<Rules>, habits: &[Block]) -> (Setup, Vec<Block>) {
    let mut board = Board::new(rules.columns, Vec::new());
    let mut places = Vec::new();
    for habit in habits.iter().cycle().take(BLOCKS_IN_A_DRILL) {
        let physics = Physics { rules, grid: board.grid(), gravity: Gravity::Off };
        let place = physics.landing(habit.moved(0, rules.rows));
        let mut after = board.clone();
        after.place(rules.footprint(place), place.kind, 0);
        let has_full_row = after.grid().rows().contains(&after.grid().full_row());
        if places.is_empty() || !(has_full_row || after.grid().height() > rules.rows - HEADROOM) {
            board = after;
            places.push(place);
        }
    }
    let plain = |row: &Row| row.map(|cell| kind_of(cell).map_or(cell, cell_of));
    let objective = Objective { goals: Vec::new(), target: board.rows().iter().map(plain).collect(), is_drill: true };
    let setup = Setup {
        queue: places.iter().map(|place| place.kind).collect(),
        objective: Some(Rc::new(objective)),
        gravity: false,
        undo: true,
        ranked: false,
        ..Setup::new(rules.clone(), Mode::Marathon, 0)
    };
    (setup, places)
}

/// Call it after each change of a game, before that is concluded.
pub fn enforce(play: &mut Play, settings: &Settings, cx: &mut Context) {
    let Some(placing) = play.take_placing().filter(|_| is_strict(play, settings)) else { return };
    let game = play.game();
    let asked = play.origin().place_of_block(game.progress().tally.blocks.saturating_sub(1));
    let is_misplaced =
        asked.is_some_and(|asked| game.rules().footprint(asked) != game.rules().footprint(placing.block));
    if is_misplaced || placing.extra() > 0 {
        play.ask_again(placing, cx);
        cx.outbox.call_out(cx.texts.get("training.again"));
        cx.outbox.announce(caption(play, settings, cx).unwrap_or_default());
    }
}

/// It names the keys for the block that is asked for.
pub fn caption(play: &Play, settings: &Settings, cx: &Context) -> Option<String> {
    if !is_strict(play, settings) {
        return None;
    }
    let game = play.game();
    let shifting = play.commentary().key_log().shifting(cx.surroundings.in_hand);
    let keys = |presses| in_words(presses, shifting, settings.bindings(), cx);
    let placed = game.progress().tally.blocks;
    if let Some(place) = play.origin().place_of_block(placed) {
        let fewest = fewest_presses(game.physics(), place, Spin::None, shifting).unwrap_or_default();
        return Some(format!("{} / {} · {}", placed + 1, game.setup.queue.len(), keys(&fewest)));
    }
    Some(match play.commentary().asked_again() {
        _ if play.origin().is_of_habits() => cx.texts.get("training.drilled").into(),
        Some(placing) => cx.texts.fill("training.try", &[&keys(&placing.fewest)]),
        None => cx.texts.get("training.strict").into(),
    })
}

fn is_strict(play: &Play, settings: &Settings) -> bool {
    let is_strict_practice = play.game().setup.mode == Mode::Practice && settings.is_on(Switch::Strict);
    play.is_players() && (is_strict_practice || play.origin().is_of_habits())
}

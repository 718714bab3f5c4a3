//! Some rules never move a block to let it turn. At a wall a tap would then do nothing, and feel broken.

use chagok_engine::block::Block;
use chagok_engine::game::Game;
use chagok_engine::input::Action;

/// Returns the moves away from a wall after which the block can turn. There are none if anything else is in its way.
pub fn moves_before_turn(game: &Game, turn: Action) -> Option<Vec<Action>> {
    let rules = game.rules();
    let mut falling = game.falling()?;
    let from = falling.block.orientation;
    let to = match turn {
        Action::Cw => (from + 1) % 4,
        Action::Ccw => (from + 3) % 4,
        _ => return None,
    };
    let has_kicks = rules.block(falling.block.kind).kicks_between(from.into(), to.into()).len() > 1;
    // Rules that go by frames are exact on purpose.
    if has_kicks || rules.frames.is_some() {
        return None;
    }

    let turned = rules.footprint(Block { orientation: to, ..falling.block });
    let (away, overhang) = if turned.left < 0 {
        (Action::Right, -turned.left)
    } else {
        (Action::Left, turned.left + turned.shape.width - rules.columns)
    };
    let moves = vec![away; overhang.max(0) as usize];
    for &step in &moves {
        falling = game.physics().step(falling, step).filter(|moved| !moved.locks)?;
    }
    game.physics().step(falling, turn).map(|_| moves)
}

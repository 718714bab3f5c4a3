//! Helps touch players turn a block at a wall, where under rules with no kicks a tap would do nothing.

use chagok_engine::block::Block;
use chagok_engine::game::Game;
use chagok_engine::input::Action;

/// Returns the moves away from a wall after which the block can turn. Returns `None` if the rules need no such help, or
/// if anything else is in the way.
pub fn moves_before_rotation(game: &Game, turn: Action) -> Option<Vec<Action>> {
    let rules = game.rules();
    let mut falling = game.falling()?;
    let from = falling.block.orientation;
    let to = match turn {
        Action::Cw => (from + 1) % 4,
        Action::Ccw => (from + 3) % 4,
        _ => return None,
    };
    let has_kicks = rules.block(falling.block.kind).kicks_between(from.into(), to.into()).len() > 1;
    // Frame-based rules are exact on purpose, so they get no help.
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

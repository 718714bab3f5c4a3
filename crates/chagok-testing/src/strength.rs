//! Plays bot games to measure its attack, and which of two rivals wins.

use crate::support::*;
use chagok_bot::rival::Rival;
use chagok_bot::strategy::Weights;
use chagok_bot::thinker::Thinker;
use chagok_engine::input::Ruling;
use chagok_engine::replay::Run;

pub struct Played {
    /// Rows of attack per block.
    pub attack: f64,
    pub has_lost: bool,
    pub nodes: usize,
}

/// Plays a solo Modern game, searching afresh for each block. With garbage, 4 rows arrive every 8 blocks.
pub fn play(weights: &Weights, seed: u64, nodes: usize, blocks: u32, has_garbage: bool) -> Played {
    let mut game = Game::new(Rc::new(Setup { gravity: false, ..Setup::new(rules("modern"), Mode::Versus, seed) }));
    let mut used = 0;
    while game.state().tally.blocks < blocks && !game.awaits_verdict() {
        if has_garbage && game.state().tally.blocks % 8 == 7 {
            game.input(Input::Ruling(Ruling::Attack { rows: 4 }));
        }
        game.advance(game.now() + 500);
        let plan = Thinker::new(&game, weights, nodes).map(|mut thinker| {
            while thinker.step() {}
            used += nodes - thinker.nodes_left;
            thinker.plan(0)
        });
        let plan = plan.or_else(|| chagok_bot::plan::plan(&game)).unwrap();
        steps(&mut game, &plan.actions);
        game.take_events();
    }
    Played {
        attack: f64::from(game.state().tally.attack) / f64::from(blocks),
        has_lost: game.awaits_verdict(),
        nodes: used,
    }
}

/// Plays one round between rivals of two levels. Returns the index of the winning side.
pub fn duel(source: &str, levels: [u32; 2], seed: u64) -> usize {
    let setup = Setup::new(rules(source), Mode::Versus, seed);
    let [first, second] = levels.map(|rival| Setup { rival, ..setup.clone() });
    let (mut run, mut rivals) = (Run::between(first, second), [Rival::default(), Rival::default()]);
    while run.game().rounds().won + run.game().rounds().lost == 0 {
        let side = if rivals[1].due() < rivals[0].due() { Side::Second } else { Side::First };
        let rival = &mut rivals[side.index()];
        run.advance(rival.due());
        if let Some(action) = rival.next_move(run.game_of(side).unwrap()) {
            run.input_of(side, Input::Step(action));
        }
        run.take_events(side);
    }
    usize::from(run.game().rounds().won == 0)
}

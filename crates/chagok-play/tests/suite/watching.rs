//! A replay plays at the viewer's speed, and steps from block to block.

use chagok_play::watch::Watch;
use chagok_testing::players::by_hand;
use chagok_testing::support::*;

const BLOCK_MS: u32 = 500;

fn short_sprint() -> Watch {
    Watch::new(by_hand(Setup::new(rules("modern"), Mode::Sprint, 1).with_line_goal(Some(4)), BLOCK_MS).replay())
}

#[test]
fn it_plays_at_the_chosen_speed_and_stops_at_the_end() {
    let mut watch = short_sprint();
    watch.resume(0);
    watch.set_speed(200, 0);
    watch.advance(1000);
    assert_eq!(watch.game().now(), 2000);
    watch.advance(1_000_000);
    assert!(watch.game().won() && !watch.is_running());
    assert_eq!(watch.game().now(), watch.length_ms());
}

#[test]
fn a_step_moves_by_one_block_either_way() {
    let mut watch = short_sprint();
    let placed = [true, true, true, false].map(|forward| {
        watch.step_block(forward);
        blocks(watch.game())
    });
    assert_eq!(placed, [1, 2, 3, 2]);
}

//! Whatever the link does, both sides of a match end with the same winner and the same recordings.

use crate::harness::*;
use crate::wire::*;
use chagok_engine::replay::{Replay, Run};
use chagok_testing::players::story;
use chagok_testing::support::*;

#[derive(Debug, Default)]
struct Count {
    cuts: u32,
    reloads: u32,
    new_tabs: u32,
    visitors: u32,
    attacks: u32,
    wins: [u32; 2],
    /// The most characters that a short code took beyond its names, 80, and 4 for each block.
    letters_over: i64,
    /// The same for Retro matches that draws took past three rounds. Some miss that bound, as docs/formats.md says.
    letters_over_after_draws: i64,
}

fn make_trouble(wire: &mut Wire, with_tabs: bool, count: &mut Count) {
    let index = wire.random.below(2);
    let outage_ms = wire.random.below(6000) as i64;
    match wire.random.below(400) {
        0 | 1 => {
            count.cuts += 1;
            wire.muted = if wire.random.below(2) == 0 { vec![index] } else { vec![0, 1] };
            play_for(wire, outage_ms);
            wire.muted.clear();
        }
        2 => {
            count.reloads += 1;
            let is_noticed = wire.random.below(2) == 0;
            wire.disconnect(index, is_noticed);
            wire.reload(index);
            play_for(wire, outage_ms);
            wire.connect(index);
        }
        3 => drop(wire.tabs[index].send(Message::Attention(Attention::Lost))),
        4 if with_tabs => {
            count.new_tabs += 1;
            if wire.random.below(2) == 0 {
                wire.reopen(index);
            } else {
                let mut first_tab = wire.move_to_new_tab(index);
                first_tab.wait(500);
                assert!(first_tab.shows("seat-elsewhere"));
            }
            play_for(wire, outage_ms);
            wire.connect(index);
        }
        5 if with_tabs => {
            count.visitors += 1;
            wire.join(online_tab(1 << 30), "Sam");
            play_for(wire, 5000);
            assert_eq!(wire.connections_of(2), 0);
            wire.dismiss_visitor();
        }
        _ => {}
    }
}

/// The longer a round lasts, the worse both play.
fn play_for(wire: &mut Wire, ms: i64) {
    for _ in 0..ms / 100 {
        wire.wait(100);
        for index in 0..2 {
            let tab = &mut wire.tabs[index];
            if tab.state()["phase"] != "over" && !tab.screen().is_running() {
                tab.call(Call::Resume);
            }
            let slip_percent = blocks(tab.game()) as usize;
            if wire.random.below(3) == 0 {
                wire.place(index, slip_percent);
            }
        }
    }
}

fn play_match(seed: u64, with_tabs: bool, count: &mut Count) {
    let source = if seed.is_multiple_of(5) { BUILT_IN[seed as usize / 5 % BUILT_IN.len()] } else { NARROW };
    let mut wire = Wire::playing(source, seed);
    wire.longest_delay_ms = [0, 150, 400, 1200][wire.random.below(4)];
    wire.loss_percent = wire.random.below(20);
    for _ in 0..20_000 {
        if wire.is_over() {
            break;
        }
        play_for(&mut wire, 100);
        make_trouble(&mut wire, with_tabs, count);
    }
    wire.loss_percent = 0;
    wire.wait(6000);

    let [mina, hana] = [0, 1].map(|index| wire.tabs[index].screen().replay().unwrap());
    assert_eq!(mina.code(), hana.of_sides(&[Side::Second, Side::First]).code(), "seed {seed}");
    let winner =
        wire.tabs.iter().position(|tab| tab.game().won()).unwrap_or_else(|| panic!("seed {seed} has no winner"));
    assert_eq!(wire.tabs[1 - winner].game().ending(), Some(Ending::ToppedOut), "seed {seed}");
    let scores = [["1–0", "0–1"], ["0–1", "1–0"]][winner];
    assert!(wire.wins().iter().zip(scores).all(|(tally, score)| tally.contains(score)), "seed {seed}");
    count.wins[winner] += 1;
    count.attacks += wire.tabs.iter().map(|tab| tab.game().state().tally.attack).sum::<u32>();

    if source != NARROW {
        let code = wire.tabs[0].app.share_code().unwrap();
        assert!(code.starts_with("Sgk"), "seed {seed}");
        assert_eq!(story(&Replay::from_code(&code).unwrap()), story(&mina));
        let run = Run::resume(mina);
        let all_blocks = blocks(run.game()) + blocks(run.game_of(Side::Second).unwrap());
        let of_names = ("MinaHana".len() * 8).div_ceil(6) as i64;
        let is_drawn_out = source == "retro" && run.game().rounds().started > 2;
        let most = if is_drawn_out { &mut count.letters_over_after_draws } else { &mut count.letters_over };
        *most = (*most).max(code.len() as i64 - of_names - 80 - 4 * i64::from(all_blocks));
    }
}

#[test]
fn a_thousand_matches_end_alike_on_both_sides() {
    let mut count = Count { letters_over: i64::MIN, ..Count::default() };
    for seed in 0..number_from_env("CHAGOK_MATCHES", 1000) {
        play_match(seed, false, &mut count);
    }
    println!("{count:?}");
    let Count { cuts, reloads, attacks, wins, letters_over, .. } = count;
    assert!(cuts > 500 && reloads > 250 && attacks > 5000 && wins.iter().all(|&wins| wins > 400));
    assert!(letters_over <= 0);
}

#[test]
fn closed_tabs_second_tabs_and_third_visitors_change_nothing() {
    let mut count = Count::default();
    for seed in 0..number_from_env("CHAGOK_MATCHES", 300) {
        play_match(seed, true, &mut count);
    }
    assert!(count.new_tabs > 150 && count.visitors > 150, "{count:?}");
}

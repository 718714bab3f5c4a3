//! Packets read back as they were written, and damaged ones are dropped.

use chagok_net::session::packets::greeting::{Greeting, Offer};
use chagok_net::session::packets::refusal::Refusal;
use chagok_net::session::packets::report::Report;
use chagok_net::session::packets::wins::Wins;
use chagok_net::session::packets::{PROTOCOL, Packet};
use std::collections::BTreeSet;

fn samples() -> Vec<Packet> {
    let greeting = |offer| Packet::Greeting(Greeting { token: "token".into(), name: "민아".into(), offer });
    vec![
        greeting(None),
        greeting(Some(Offer { rules_id: "modern".into(), rules_hash: u32::MAX, level: 3 })),
        Packet::Report(Report { serial: 9, matches: 2, wants_next: true, pauses: 1, is_ready: false, dispatch: None }),
        Packet::Refusal(Refusal::Leaving),
        Packet::Wins(Wins { matches: 3, wins: [2, 1] }),
    ]
}

#[test]
fn each_kind_has_a_sample() {
    let sampled = BTreeSet::from_iter(samples().iter().map(|packet| u32::from(packet.write()[1])));
    assert_eq!(Vec::from_iter(sampled), Packet::KINDS);
}

#[test]
fn each_kind_reads_back() {
    for packet in samples() {
        assert_eq!(Packet::read(&packet.write()), Some(packet));
    }
}

#[test]
fn one_that_is_cut_short_or_runs_on_is_dropped() {
    for bytes in samples().iter().map(Packet::write) {
        assert_eq!(Packet::read(&bytes[..bytes.len() - 1]), None);
        assert_eq!(Packet::read(&[&bytes[..], &[0xff]].concat()), None);
    }
}

#[test]
fn another_protocol_is_told_from_damage() {
    assert_eq!(Packet::read(&[PROTOCOL as u8 + 1, 0xff]), Some(Packet::OfOtherVersion));
}

#[test]
fn each_kind_keeps_its_released_layout() {
    let [greeting, report, refusal, wins] = [0, 2, 3, 4].map(|index| samples()[index].write());
    assert_eq!(greeting, [&[1, 0, 5][..], b"token", &[6], "민아".as_bytes()].concat());
    assert_eq!(report, [1, 1, 9, 2, 1, 1, 0]);
    assert_eq!(refusal, [1, 2, 2]);
    assert_eq!(wins, [1, 3, 3, 2, 1]);
}

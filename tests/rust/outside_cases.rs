//! Checks the larger files of cases in the folder that `CHAGOK_CASES` names. scripts/test runs these if it is set.

use super::support::*;

fn read(name: &str) -> Vec<Json> {
    let folder = std::env::var("CHAGOK_CASES").expect("CHAGOK_CASES should name the folder of the cases");
    let cases = json_lines(&std::fs::read_to_string(format!("{folder}/{name}")).unwrap());
    assert!(!cases.is_empty());
    cases
}

#[test]
#[ignore = "it needs CHAGOK_CASES"]
fn classic_games() {
    super::classic::check_games(read("classic-games.jsonl"));
}

#[test]
#[ignore = "it needs CHAGOK_CASES"]
fn fumen() {
    super::fumen::check_codes(read("fumen.jsonl"));
}

#[test]
#[ignore = "it needs CHAGOK_CASES"]
fn published_fumens() {
    super::fumen::check_published_codes(read("published-fumens.jsonl"));
}

#[test]
#[ignore = "it needs CHAGOK_CASES"]
fn srs_rotations() {
    super::modern::check_turns(read("srs-rotations.jsonl"));
}

#[test]
#[ignore = "it needs CHAGOK_CASES"]
fn srs_placements() {
    super::bot::check_placements(read("srs-placements.jsonl"));
}

#[test]
#[ignore = "it needs CHAGOK_CASES"]
fn retro_games() {
    super::retro::check_games(read("retro-games.jsonl"));
}

#[test]
#[ignore = "it needs CHAGOK_CASES"]
fn versus_attack() {
    super::versus::check_attack(read("versus-attack.jsonl"));
}

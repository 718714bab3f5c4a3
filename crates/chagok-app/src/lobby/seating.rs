//! Gives each side of a new match its player's name, handling and handicap from the current settings.

use chagok_base::name;
use chagok_engine::mode::Mode;
use chagok_engine::player::{Friend, Player};
use chagok_engine::replay::Run;
use chagok_engine::setup::Setup;
use chagok_profile::keyset::Keyset;
use chagok_profile::setting::Number;
use chagok_profile::settings::Settings;

/// Starts a run from a setup. An online friend is not available here, so the computer rival takes that side.
pub fn new_run(setup: Setup, settings: &Settings) -> Run {
    let player = |keyset| Player::named(&name::clean(settings.name_of(keyset)));
    let side = |keyset, handicap| Setup {
        player: Player { attack_percent: settings.number(handicap), ..player(keyset) },
        handling: settings.handling_of(keyset),
        ..setup.clone()
    };
    match setup.friend {
        _ if setup.mode != Mode::Versus => Run::new(setup),
        Some(Friend::Here) => {
            Run::between(side(Keyset::Left, Number::LeftAttack), side(Keyset::Right, Number::RightAttack))
        }
        Some(Friend::ByLink) | None => Run::new(Setup { friend: None, player: player(Keyset::Alone), ..setup }),
    }
}

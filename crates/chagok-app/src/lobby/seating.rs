//! Gives each side of a new match its player, as the settings have them now.

use chagok_base::name;
use chagok_engine::mode::Mode;
use chagok_engine::player::{Friend, Player};
use chagok_engine::replay::Run;
use chagok_engine::setup::Setup;
use chagok_profile::keyset::Keyset;
use chagok_profile::setting::Number;
use chagok_profile::settings::Settings;

/// A friend who played by a link is not here, so the rival stands in.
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

//! The fabrics, and the one deed that earns each. The text `deed.<fabric>` names it.

use chagok_base::named::Named;
use chagok_engine::daily::RULES;
use chagok_engine::mode::{Mode, SPRINT_LINES};
use chagok_engine::setup::RIVALS;
use chagok_play::medal::Medal;
use chagok_profile::profile::Profile;
use chagok_profile::rank_list::ListId;
use chagok_profile::setting::CellLook;

const LINES_FOR_RAMIE: i64 = 100;
const PUZZLES_FOR_HEMP: u32 = 10;
const RIVAL_FOR_SILK: u32 = 3;
const MEDAL_FOR_BROCADE: &str = "silver";

pub fn is_available(look: CellLook, profile: &Profile) -> bool {
    matches!(look, CellLook::Original | CellLook::Patchwork) || profile.progress.get().has_fabric(look.name())
}

/// Records the fabrics whose deeds are done, so that they stay if a rank list is cleared. Returns the last new one.
pub fn award(profile: &mut Profile) -> Option<CellLook> {
    let mut newest = None;
    for &look in CellLook::ALL {
        if !is_available(look, profile) && is_deed_done(look, profile) {
            profile.progress.change(|progress| progress.note_fabric(look.name()));
            newest = Some(look);
        }
    }
    newest
}

fn is_deed_done(look: CellLook, profile: &Profile) -> bool {
    let (progress, ranks) = (profile.progress.get(), profile.ranks.get());
    match look {
        CellLook::Original | CellLook::Patchwork => true,
        CellLook::Ramie => progress.totals().lines >= LINES_FOR_RAMIE,
        CellLook::Hemp => progress.puzzles_solved() >= PUZZLES_FOR_HEMP,
        CellLook::Nubi => {
            ranks.lists().any(|(id, list)| id.line_goal() >= Some(SPRINT_LINES) && !list.entries().is_empty())
        }
        CellLook::Silk => (RIVAL_FOR_SILK..=RIVALS).any(|rival| progress.wins_against(rival) > 0),
        CellLook::Brocade => {
            let ranked = ranks
                .list(&ListId { rules: RULES.into(), mode: Mode::Daily })
                .and_then(|list| list.best_stat(Mode::Daily));
            let mut scores = progress.day_bests().iter().map(|best| best.score).chain(ranked);
            scores.any(|score| Medal::is_reached(MEDAL_FOR_BROCADE, score))
        }
    }
}

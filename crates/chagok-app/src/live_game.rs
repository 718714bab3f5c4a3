//! A game in play together with its storage slot, and the conversion to and from a saved game.

use chagok_engine::replay::Replay;
use chagok_play::extra_presses::ExtraPresses;
use chagok_play::origin::Origin;
use chagok_play::play::Play;
use chagok_play::race::RaceGhost;
use chagok_profile::kept_game::{KeptGame, Slot};
use chagok_profile::saved_game::SavedGame;

pub struct LiveGame {
    pub play: Play,
    pub slot: Slot,
}

impl LiveGame {
    /// Rebuilds a saved game in the paused state. Returns `None` if the save cannot be read.
    pub fn restore(saved: &SavedGame, slot: Slot) -> Option<Self> {
        let extra_presses = ExtraPresses::from_pairs(saved.extra_steps.as_deref().unwrap_or(&[0, saved.extra_presses]));
        Some(Self { play: Play::paused(saved.run()?, origin_of(saved), extra_presses), slot })
    }

    pub fn to_saved(&self, date: i64) -> SavedGame {
        let mut saved = SavedGame::new(&self.slot.game_id, self.play.run(), date);
        saved.page_key = Some(self.slot.page_key.clone());
        saved.extra_presses = self.play.hud().extra_presses().total();
        saved.extra_steps = Some(self.play.hud().extra_presses().as_pairs());
        match self.play.origin() {
            Origin::Lobby { fumen_page } => saved.page = *fumen_page as u32,
            Origin::Daily { is_late } => saved.daily_is_late = Some(*is_late),
            Origin::Branch(_) => saved.is_branch = true,
            Origin::Puzzle(id) => saved.puzzle = Some(id.clone()),
            Origin::FinesseDrill(_) => {}
            Origin::Race(ghost) => saved.race_code = Some(ghost.code().into()),
        }
        saved
    }

    pub fn to_kept(&self, date: i64) -> KeptGame {
        KeptGame::new(&self.slot, self.to_saved(date))
    }
}

fn origin_of(saved: &SavedGame) -> Origin {
    if let Some(replay) = saved.race_code.as_ref().and_then(|code| Replay::from_code(code).ok()) {
        let mut ghost = RaceGhost::new(replay);
        ghost.keep_up(saved.time_ms);
        Origin::Race(Box::new(ghost))
    } else if let Some(id) = &saved.puzzle {
        Origin::Puzzle(id.clone())
    } else if let Some(is_late) = saved.daily_is_late {
        Origin::Daily { is_late }
    } else if saved.is_branch {
        Origin::Branch(None)
    } else {
        Origin::Lobby { fumen_page: saved.page as usize }
    }
}

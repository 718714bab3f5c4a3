//! Says which games are on show. On the start screen they are the lobby's.

use crate::app::lobby::Lobby;
use crate::app::play::screen::Screen;
use crate::engine::game::Game;
use crate::engine::mode::Mode;
use crate::engine::setup::Setup;

#[derive(Clone, Copy)]
pub struct OnShow<'a> {
    pub screen: &'a Screen,
    pub game: &'a Game,
    /// This is the other side of a match.
    pub rival: Option<&'a Game>,
    /// The start card stays away when it would cover a position or a demo.
    pub has_card: bool,
    /// A game that is begun from here takes its rules and its level from this.
    pub model: &'a Setup,
}

impl<'a> OnShow<'a> {
    pub fn new(screen: &'a Screen, lobby: &'a Lobby) -> Self {
        let model = match screen.game() {
            Some(game) if game.setup.objective.is_none() && !lobby.has_new_rules() => &game.setup,
            _ => &lobby.preview().setup,
        };
        match screen.game() {
            Some(game) => Self { screen, game, rival: screen.rival(), has_card: false, model },
            None => {
                let game = lobby.preview();
                let rival = (game.setup.mode == Mode::Versus).then_some(game);
                Self { screen, game, rival, has_card: !lobby.attributes().show_a_position(), model }
            }
        }
    }

    /// Returns the game on the small board: a rival's, or the sender's in a race.
    pub fn opponent(&self) -> Option<&'a Game> {
        let ghost = self.screen.play().and_then(|play| play.origin().ghost());
        ghost.map(|ghost| ghost.game()).or(self.rival)
    }
}

//! Works out which games are displayed: those of the screen, or the lobby's preview on the start screen.

use crate::lobby::Lobby;
use crate::page::surroundings::Surroundings;
use crate::pictures::faces::{self, Expression};
use crate::pictures::picture::Picture;
use crate::screen::Screen;
use chagok_engine::board::Row;
use chagok_engine::game::Game;
use chagok_engine::mode::Mode;
use chagok_engine::player::Friend;
use chagok_engine::setup::Setup;
use chagok_play::play::Play;
use chagok_profile::setting::{Choice, ThumbButtons};
use chagok_profile::settings::Settings;

/// A read-only summary of what is displayed, from which the views are built.
#[derive(Clone, Copy)]
pub struct OnShow<'a> {
    pub screen: &'a Screen,
    pub game: &'a Game,
    /// The other side of a match.
    pub rival: Option<&'a Game>,
    /// Whether the start card is shown. It is hidden when it would cover a position or a demo.
    pub has_card: bool,
    /// The setup that supplies the rules and level of a game begun from here.
    pub model: &'a Setup,
    /// How many blocks may be revealed, counting the one in play. Before a game, only those that the page chose.
    pub blocks_on_show: usize,
    /// The cells of the `marks` attribute. Shown only on the page's own position, until a line clear moves the rows.
    pub marks: &'a [Row],
}

impl<'a> OnShow<'a> {
    pub fn new(screen: &'a Screen, lobby: &'a Lobby) -> Self {
        let model = match screen.game() {
            Some(game) if game.setup.objective.is_none() && !lobby.has_new_rules() => &game.setup,
            _ => &lobby.preview().setup,
        };
        let is_in_place = |play: &Play| play.origin().is_lobby() && play.game().state().tally.lines == 0;
        let has_marks = screen.is_start() || screen.play().is_some_and(is_in_place);
        let marks = if has_marks { &lobby.attributes().marks[..] } else { &[] };
        match screen.game() {
            Some(game) => {
                let blocks_on_show = if screen.hides_stack() { 0 } else { usize::MAX };
                Self { screen, game, rival: screen.rival(), has_card: false, model, blocks_on_show, marks }
            }
            None => {
                let game = lobby.preview();
                let rival = (game.setup.mode == Mode::Versus).then_some(game);
                let blocks_on_show = if lobby.is_dealing() { 0 } else { game.setup.queue.len() };
                Self {
                    screen,
                    game,
                    rival,
                    has_card: !lobby.attributes().shows_position(),
                    model,
                    blocks_on_show,
                    marks,
                }
            }
        }
    }

    pub fn rival_face(&self) -> Option<Picture> {
        if self.game.setup.friend.is_some() {
            return None;
        }
        faces::face(self.game.setup.rival, Expression::of(self.rival?, self.game))
    }

    /// Whether a match shows two boards of equal size. With thumb buttons, an online friend's board stays small.
    pub fn is_duel(&self, settings: &Settings, surroundings: &Surroundings) -> bool {
        match self.game.setup.friend {
            _ if self.screen.is_start() => false,
            Some(Friend::Here) => true,
            Some(Friend::ByLink) => !wants_buttons(settings, surroundings),
            None => false,
        }
    }

    /// Returns the game for the small board: the rival's, or the replay being raced.
    pub fn opponent(&self) -> Option<&'a Game> {
        let ghost = self.screen.play().and_then(|play| play.origin().ghost());
        ghost.map(|ghost| ghost.game()).or(self.rival)
    }
}

pub fn wants_buttons(settings: &Settings, surroundings: &Surroundings) -> bool {
    match settings.chosen(Choice::Buttons) {
        Some(ThumbButtons::Shown) => true,
        Some(ThumbButtons::Hidden) => false,
        None => surroundings.touch,
    }
}

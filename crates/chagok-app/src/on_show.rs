//! Says which games are on show. On the start screen they are the lobby's.

use crate::lobby::Lobby;
use crate::page::surroundings::Surroundings;
use crate::pictures::faces::{self, Mood};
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
    /// This many blocks may be seen, from the one in play on. Before a game, only those that the page chose may.
    pub blocks_on_show: usize,
    /// The page's marks lie on its own position, until a clear has moved the rows.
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
                    has_card: !lobby.attributes().show_a_position(),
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
        faces::face(self.game.setup.rival, Mood::of(self.rival?, self.game))
    }

    /// In a duel the two boards are of one size. Beside thumb buttons, a friend's board stays small.
    pub fn is_duel(&self, settings: &Settings, surroundings: &Surroundings) -> bool {
        match self.game.setup.friend {
            _ if self.screen.is_start() => false,
            Some(Friend::Here) => true,
            Some(Friend::ByLink) => !wants_buttons(settings, surroundings),
            None => false,
        }
    }

    /// Returns the game on the small board: a rival's, or the sender's in a race.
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

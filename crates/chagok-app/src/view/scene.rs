//! [`Scene`]: what each canvas shows, as plain data.

use crate::on_show::OnShow;
use crate::page::surroundings::Surroundings;
use crate::pictures::board::{self, Dressing};
use crate::pictures::emblem::emblem;
use crate::pictures::picture::{Picture, TileStyle};
use chagok_engine::block::Kind;
use chagok_engine::fumen;
use chagok_engine::game::Game;
use chagok_engine::setup::Setup;
use chagok_page::look::Look;
use chagok_profile::setting::{Choice, Switch};
use chagok_profile::settings::Settings;
use std::rc::Rc;

/// How many of the latest cleared rows are piled up beside the well.
const PILE_ROWS: usize = 18;

pub struct Scene {
    pub setup: Rc<Setup>,
    pub look: Look,
    pub first: SideScene,
    /// The second side at full size, in a duel only.
    pub second: Option<SideScene>,
    /// How many of the board's rows lie above the well.
    pub rows_above: i32,
    pub pile: Picture,
    /// The opponent's small board, when there is no duel.
    pub small_board: Option<Picture>,
    /// A picture for each visible `canvas[data-inset]`, in document order.
    pub insets: Vec<Picture>,
}

pub struct SideScene {
    pub board: Picture,
    pub next: Vec<Kind>,
    pub hold: Option<Kind>,
}

impl Scene {
    pub fn new(
        on_show: OnShow,
        fumen_page: Option<&fumen::Page>,
        panel_insets: Vec<Picture>,
        settings: &Settings,
        surroundings: &Surroundings,
    ) -> Self {
        let OnShow { screen, game, .. } = on_show;
        let gaps = match screen.play() {
            Some(play) if game.falling().is_none() && !play.is_over() => play.hud().gaps(),
            _ => &[],
        };
        let mut first = SideScene::new(game, gaps, on_show, settings);
        if let Some(page) = fumen_page.filter(|_| screen.is_start()) {
            first.board = fumen_board(game, page);
        }
        let second = on_show.rival.filter(|_| on_show.is_duel(settings, surroundings));
        let small = on_show.opponent().filter(|_| second.is_none());

        let mut insets = Vec::from_iter(on_show.rival_face());
        insets.extend(on_show.has_card.then(|| emblem(&game.setup.rules)));
        insets.extend(panel_insets);
        let piled = &game.quilt()[game.quilt().len().saturating_sub(PILE_ROWS)..];
        Self {
            setup: game.setup.clone(),
            look: look(game, settings),
            first,
            second: second.map(|second| SideScene::new(second, &[], on_show, settings)),
            rows_above: board::rows_above(game),
            pile: Picture::new(&game.setup.rules, PILE_ROWS as i32, piled),
            small_board: small.map(|game| board::picture(game, &Dressing::default())),
            insets,
        }
    }

    /// Whether anything is drawn in a fabric whose weave must be fetched.
    pub fn has_weave(&self) -> bool {
        self.look.weave(&self.setup.rules).is_some() || self.insets.iter().any(|inset| inset.fabric().is_some())
    }
}

impl SideScene {
    fn new(game: &Game, gaps: &[usize], on_show: OnShow, settings: &Settings) -> Self {
        let OnShow { screen, blocks_on_show, marks, .. } = on_show;
        let mut next = game.previews();
        // During the opening countdown, the first block is shown in the queue instead of on the board.
        let is_counting = game.now() == 0 && screen.play().is_some_and(|play| play.is_counting());
        if is_counting && let Some(falling) = game.falling() {
            next.insert(0, falling.block.kind);
        }
        next.truncate(game.rules().previews.min(blocks_on_show.saturating_sub(1)));

        let is_first = std::ptr::eq(game, on_show.game);
        let dressing = Dressing {
            hides_stack: screen.hides_stack(),
            hides_block: blocks_on_show == 0 || is_counting,
            has_ghost: settings.is_on(Switch::Ghost) && game.rules().ghost && !screen.is_start(),
            // A finesse drill outlines one placement at a time instead of its whole target.
            shows_objective: !screen.play().is_some_and(|play| play.origin().is_finesse_drill()),
            hint: screen.play().and_then(|play| play.outlined_block()).filter(|_| is_first),
            gaps,
            marks,
        };
        let hold = if blocks_on_show > 0 { game.state().hold } else { None };
        Self { board: board::picture(game, &dressing), next, hold }
    }
}

fn look(game: &Game, settings: &Settings) -> Look {
    Look {
        color_blind: settings.is_on(Switch::ColorBlind),
        patterns: settings.is_on(Switch::Patterns),
        palette: game.state().tally.level as usize % game.rules().palettes.len().max(1),
        ..Look::of(settings.chosen(Choice::Look))
    }
}

/// Draws a fumen page before the game, with the page's own piece instead of the entering block.
fn fumen_board(game: &Game, page: &fumen::Page) -> Picture {
    let mut picture =
        board::picture(game, &Dressing { hides_block: true, shows_objective: true, ..Dressing::default() });
    if let Some(piece) = &page.piece {
        let color = game.rules().cell_named(piece.name).unwrap_or_default();
        picture.draw_cells(piece.cells.into_iter(), color, TileStyle::Marked);
    }
    picture
}

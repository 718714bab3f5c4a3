//! Draws one side's field: its board, its next and hold trays, and their animations. A duel shows two fields.

use super::layout::Layout;
use super::surface::Surface;
use super::tiles::Atlases;
use crate::clock;
use crate::dom::{self, find};
use chagok_app::page::effect::Motion;
use chagok_app::pictures::picture::Picture;
use chagok_app::view::scene::{Scene, SideScene};
use chagok_base::clock::{Instant, Millis};
use chagok_engine::block::Block;
use chagok_engine::board::{ClearedRows, cell_of};
use web_sys::HtmlElement;

/// How long a hard drop's trail shows. It is a still image, because an animation wakes the page six times and drops are
/// frequent.
const IMPACT_MS: Millis = 80;

pub struct BoardCanvas {
    element: HtmlElement,
    well: HtmlElement,
    board: Surface,
    next: Surface,
    hold: Surface,
    /// When to erase the last hard drop's trail, and undo the board's dip.
    impact_until: Option<Instant>,
}

impl BoardCanvas {
    pub fn new(element: HtmlElement) -> Option<Self> {
        let surface = |selector| find(&element, selector).map(Surface::new);
        Some(Self {
            well: find(&element, ".well")?,
            board: surface(".well > canvas")?,
            next: surface(".next canvas")?,
            hold: surface(".hold canvas")?,
            impact_until: None,
            element,
        })
    }

    pub fn deadline(&self) -> Option<Instant> {
        self.impact_until
    }

    /// Erases the trail once it has expired, or at once if the game has stopped, so that no timer is left running.
    pub fn advance(&mut self, now: Instant, is_running: bool) {
        if self.impact_until.is_some_and(|until| until <= now || !is_running) {
            self.impact_until = None;
            dom::set_attribute(&self.well, "data-impact", None);
        }
    }

    pub fn forget(&mut self) {
        for surface in [&mut self.board, &mut self.next, &mut self.hold] {
            surface.forget();
        }
    }

    pub fn draw(&mut self, side: &SideScene, scene: &Scene, layout: &Layout, atlases: &mut Atlases) {
        let rules = &scene.setup.rules;
        self.board.show(&side.board, atlases.get(rules, scene.look, layout.board));
        let tray_sheet = atlases.get(rules, scene.look, layout.tray);
        self.next.show_tray(rules, &side.next, layout.next_slots, tray_sheet);
        self.hold.show_tray(rules, side.hold.as_slice(), 1, tray_sheet);
    }

    /// Starts an animation. CSS runs it, with no further script.
    pub fn animate(&mut self, scene: &Scene, motion: &Motion, layout: &Layout, atlases: &mut Atlases) {
        let element = match motion {
            Motion::Drop { landed, rows } => return self.show_impact(scene, *landed, *rows),
            Motion::RowsLeave(cleared) => {
                self.draw_leaving_rows(scene, cleared, layout, atlases);
                return;
            }
            Motion::AttackSent => find(&self.element, ".shot.out"),
            Motion::AttackReceived => find(&self.element, ".shot.in"),
            Motion::StopAll => {
                return dom::find_all(&self.element, "[data-beat]")
                    .iter()
                    .for_each(|moving| dom::end_animation(moving));
            }
        };
        if let Some(element) = element {
            dom::restart_animation(&element);
        }
    }

    /// Shows a hard drop's trail: a one-cell element, moved and stretched over the block's path.
    fn show_impact(&mut self, scene: &Scene, landed: Block, rows: i32) {
        let Some(trail) = find(&self.element, ".trail") else { return };
        let rules = &scene.setup.rules;
        let footprint = rules.footprint(landed);
        let x = footprint.left;
        let y = footprint.top() + 1;
        let width = footprint.shape.width;
        let height = rows.min(scene.first.board.rows() - y).max(0);
        let [dye, ..] = scene.look.colors(rules, cell_of(landed.kind));
        trail.style().set_css_text(&format!("translate:{x}00% -{y}00%;scale:{width} {height};color:{dye}"));
        dom::set_attribute(&self.well, "data-impact", Some(""));
        self.impact_until = Some(clock::now() + IMPACT_MS);
    }

    fn draw_leaving_rows(&self, scene: &Scene, cleared: &ClearedRows, layout: &Layout, atlases: &mut Atlases) {
        let Some(canvas) = find(&self.element, ".leaving") else { return };
        let (rules, rows) = (&scene.setup.rules, Vec::from_iter(cleared.iter().map(|&(_, row)| row)));
        let picture = Picture::new(rules, rows.len() as i32, &rows);
        Surface::new(canvas).show(&picture, atlases.get(rules, scene.look, layout.board));
    }
}

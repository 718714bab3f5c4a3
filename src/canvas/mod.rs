//! Draws every canvas: the boards and their motion, the next and hold trays, the quilt and the pile of cleared rows,
//! and the small pictures (insets) in panels.

mod board_canvas;
mod layout;
mod paint;
mod quilt;
mod surface;
mod tiles;

use crate::dom::{self, OrThrow, find, find_all, set_style};
use crate::sender::{DisplayEvent, Sender};
use crate::subscription::{Emitter, Subscription};
use board_canvas::BoardCanvas;
use chagok_app::page::effect::Motion;
use chagok_app::pictures::picture::Picture;
use chagok_app::view::scene::Scene;
use chagok_base::clock::{Instant, earliest};
use chagok_engine::game::Game;
use chagok_engine::side::Side;
use chagok_page::look::Look;
use layout::{Layout, SMALLEST_CELL};
pub use paint::set_weaver;
use quilt::Quilt;
use surface::Surface;
use surface::css_length;
use tiles::Atlases;
use wasm_bindgen::prelude::*;
use web_sys::{HtmlElement, IntersectionObserverInit, ResizeObserver, ResizeObserverBoxOptions, ResizeObserverOptions};

/// In CSS pixels.
const LARGEST_INSET_CELL: f64 = 44.0;

pub struct Canvases {
    root: HtmlElement,
    fields: [BoardCanvas; 2],
    quilt: Quilt,
    pile: Surface,
    rival: Surface,
    insets: Vec<Inset>,
    atlases: Atlases,
    layout: Option<Layout>,
    is_near: bool,
    must_measure: bool,
}

#[derive(PartialEq)]
struct Inset {
    picture: Picture,
    cell_size: u32,
    canvas: HtmlElement,
}

#[wasm_bindgen]
extern "C" {
    /// A `ResizeObserver` whose `observe` may fail, unlike web-sys's. Safari throws for a box in device pixels.
    type FallibleResizeObserver;
    #[wasm_bindgen(method, catch)]
    fn observe(
        this: &FallibleResizeObserver,
        target: &HtmlElement,
        options: &ResizeObserverOptions,
    ) -> Result<(), JsValue>;
}

pub fn listen(sender: &Sender) -> Vec<Subscription> {
    let near = IntersectionObserverInit::new();
    near.set_root_margin("600px");
    vec![
        sender.on_root("contextrestored", |sender, _| sender.look(DisplayEvent::ContextRestored)),
        sender.on_intersection(&near, |sender, entry| sender.look(DisplayEvent::Near(entry.is_intersecting()))),
        // Canvases far from the viewport are emptied, so redraw them before the page is printed.
        sender.on(&sender.window(), "beforeprint", |sender, _| sender.look(DisplayEvent::Near(true))),
        sender.on_root("animationend", |_, event| {
            event.target().iter().for_each(|moved| dom::end_animation(moved.unchecked_ref()));
        }),
        on_resize(sender),
    ]
}

fn on_resize(sender: &Sender) -> Subscription {
    let callback = sender.callback(Box::new(|sender, _| sender.look(DisplayEvent::Resized)));
    let observer = ResizeObserver::new(callback.as_ref().unchecked_ref()).or_throw();
    if let Some(room) = find(sender.root(), ".room") {
        observer.observe(&room);
    }
    // Observing device pixels also catches a move to a screen of another density.
    let options = ResizeObserverOptions::new();
    options.set_box(ResizeObserverBoxOptions::DevicePixelContentBox);
    if observer.unchecked_ref::<FallibleResizeObserver>().observe(sender.root(), &options).is_err() {
        observer.observe(sender.root());
    }
    Subscription::to_observer(Emitter::Resize(observer), callback)
}

impl Canvases {
    pub fn new(root: &HtmlElement) -> Option<Self> {
        let surface = |selector| find(root, selector).map(Surface::new);
        Some(Self {
            root: root.clone(),
            fields: [
                BoardCanvas::new(find(root, ".play > .field")?)?,
                BoardCanvas::new(find(root, ".second-half .field")?)?,
            ],
            quilt: Quilt::new(root)?,
            pile: surface(".pile")?,
            rival: surface("[part=rival]")?,
            insets: Vec::new(),
            atlases: Atlases::default(),
            layout: None,
            is_near: true,
            must_measure: false,
        })
    }

    /// Returns the size of the board's cells in CSS pixels.
    pub fn cell_size(&self) -> Option<i32> {
        self.layout.as_ref().map(|layout| (f64::from(layout.board) / layout.pixel_ratio) as i32)
    }

    pub fn deadline(&self) -> Option<Instant> {
        earliest(&self.fields.each_ref().map(BoardCanvas::deadline))
    }

    pub fn advance(&mut self, now: Instant, is_running: bool) {
        for field in &mut self.fields {
            field.advance(now, is_running);
        }
    }

    pub fn note(&mut self, event: DisplayEvent) {
        match event {
            DisplayEvent::Resized => self.must_measure = true,
            DisplayEvent::Near(true) => self.is_near = true,
            DisplayEvent::Near(false) => {
                // Free the canvases' memory while they are far from the viewport.
                self.is_near = false;
                self.empty();
            }
            DisplayEvent::ContextRestored | DisplayEvent::WeaverFetched => self.empty(),
            DisplayEvent::PanelsFetched => {}
        }
    }

    /// Draws a scene. Measures the page only after a possible resize, or a change of the scene's rules, look or rows.
    pub fn draw(&mut self, scene: &Scene) {
        let measures = self.must_measure || !self.layout.as_ref().is_some_and(|layout| layout.is_for(scene));
        self.must_measure = false;
        if measures && self.is_near {
            self.lay_out(scene);
            if let Some(layout) = &self.layout {
                self.quilt.measure(layout, scene.setup.rules.columns);
            }
        }
        let Some(layout) = &self.layout else { return };
        let rules = &scene.setup.rules;
        self.fields[0].draw(&scene.first, scene, layout, &mut self.atlases);
        if let Some(second) = &scene.second {
            self.fields[1].draw(second, scene, layout, &mut self.atlases);
        }
        self.pile.show(&scene.pile, self.atlases.get(rules, scene.look, layout.pile));
        if let Some(picture) = &scene.small_board {
            self.rival.show(picture, self.atlases.get(rules, scene.look, layout.rival));
        }
        if measures || !self.insets.iter().map(|inset| &inset.picture).eq(&scene.insets) {
            self.draw_insets(scene, layout.pixel_ratio);
        }
    }

    pub fn sew(&mut self, game: &Game) {
        if let Some(layout) = &self.layout {
            self.quilt.sew(game, layout, &mut self.atlases);
        }
    }

    pub fn paint_ahead(&mut self, scene: &Scene) {
        if let Some(layout) = &self.layout {
            self.atlases.get(&scene.setup.rules, scene.look, layout.board).paint_ahead();
        }
    }

    pub fn animate(&mut self, scene: &Scene, side: Side, motion: &Motion) {
        let Some(layout) = &self.layout else { return };
        for (field, own_side) in self.fields.iter_mut().zip(Side::BOTH) {
            let is_on_show = own_side == Side::First || scene.second.is_some();
            if (own_side == side && is_on_show) || *motion == Motion::StopAll {
                field.animate(scene, motion, layout, &mut self.atlases);
            }
        }
    }

    fn draw_insets(&mut self, scene: &Scene, pixel_ratio: f64) {
        let drawn = std::mem::take(&mut self.insets);
        let canvases = find_all(&self.root, "canvas[data-inset]:not([hidden] *)");
        for (index, (canvas, picture)) in canvases.into_iter().zip(&scene.insets).enumerate() {
            let inset =
                Inset { cell_size: inset_cell_size(&canvas, picture, pixel_ratio), picture: picture.clone(), canvas };
            if drawn.get(index) != Some(&inset) {
                let look = Look { cells: picture.fabric().unwrap_or(scene.look.cells), ..scene.look };
                let atlas = self.atlases.get(picture.rules(), look, inset.cell_size);
                Surface::new(inset.canvas.clone()).show(picture, atlas);
            }
            self.insets.push(inset);
        }
    }

    fn lay_out(&mut self, scene: &Scene) {
        let Some(layout) = Layout::measure(&self.root, scene).filter(|layout| self.layout.as_ref() != Some(layout))
        else {
            return;
        };
        for field in &mut self.fields {
            field.forget();
        }
        self.quilt.forget();
        self.pile.forget();
        self.rival.forget();
        self.insets.clear();
        set_style(&self.root, "--cell", &css_length(layout.board));
        set_style(&self.root, "--columns", &scene.setup.rules.columns.to_string());
        set_style(&self.root, "--above", &scene.rows_above.to_string());
        self.layout = Some(layout);
    }

    fn empty(&mut self) {
        self.layout = None;
        self.atlases = Atlases::default();
        for canvas in find_all(&self.root, "canvas") {
            dom::set_attribute(&canvas, "width", Some("0"));
        }
    }
}

/// Returns the largest cell size, in device pixels, at which an inset fits its parent. An off-stage inset is for a
/// shared picture, so it ignores the screen's pixel ratio.
fn inset_cell_size(canvas: &HtmlElement, picture: &Picture, pixel_ratio: f64) -> u32 {
    let Some(room) = canvas.parent_element() else { return SMALLEST_CELL };
    let by_width = f64::from(room.client_width()) / f64::from(picture.columns());
    let by_height = f64::from(room.client_height()) / f64::from(picture.rows());
    let scale = if dom::matches(&room, ".off-stage") { 1.0 } else { pixel_ratio };
    ((by_width.min(by_height).min(LARGEST_INSET_CELL) * scale) as u32).max(SMALLEST_CELL)
}

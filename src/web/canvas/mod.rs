//! Draws the board and its motion, the trays, the pile of cleared rows, and the small pictures of a panel.

mod layout;
mod paint;
mod surface;
mod tiles;

use super::clock;
use super::dom::{self, OrThrow, find, find_all, set_style};
use super::sender::{Sender, Sight};
use super::subscription::{Source, Subscription};
use crate::app::host::clock::Instant;
use crate::app::host::effect::Motion;
use crate::app::view::picture::Picture;
use crate::app::view::scene::Scene;
use crate::engine::block::Block;
use crate::engine::board::{ClearedRows, Row, cell_of};
use layout::{Layout, SMALLEST_CELL};
use surface::{Surface, css_length};
use tiles::Sheets;
use wasm_bindgen::prelude::*;
use web_sys::{HtmlElement, IntersectionObserverInit, ResizeObserver, ResizeObserverBoxOptions, ResizeObserverOptions};

/// A drop shows as one still, since an animation wakes the page six times and drops are many.
const IMPACT_MS: Instant = 80;
/// This is in CSS pixels.
const LARGEST_FIGURE_CELL: f64 = 44.0;

pub struct Canvases {
    root: HtmlElement,
    well: HtmlElement,
    board: Surface,
    next: Surface,
    hold: Surface,
    pile: Surface,
    rival: Surface,
    figures: Vec<Figure>,
    sheets: Sheets,
    layout: Option<Layout>,
    is_near: bool,
    must_measure: bool,
    /// A drop's streak and dip show until then.
    impact_until: Option<Instant>,
}

#[derive(PartialEq)]
struct Figure {
    picture: Picture,
    cell_size: u32,
    canvas: HtmlElement,
}

#[wasm_bindgen]
extern "C" {
    /// web-sys does not let this method fail, but in Safari it throws for a box in device pixels.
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
        sender.on_root("contextrestored", |sender, _| sender.look(Sight::ContextRestored)),
        sender.on_intersection(&near, |sender, entry| sender.look(Sight::Near(entry.is_intersecting()))),
        // The canvases of a game that is far from the viewport are empty, but a page is printed whole.
        sender.on(&sender.window(), "beforeprint", |sender, _| sender.look(Sight::Near(true))),
        sender.on_root("animationend", |_, event| {
            event.target().iter().for_each(|moved| dom::end_animation(moved.unchecked_ref()));
        }),
        on_resize(sender),
    ]
}

fn on_resize(sender: &Sender) -> Subscription {
    let callback = sender.callback(Box::new(|sender, _| sender.look(Sight::Resized)));
    let observer = ResizeObserver::new(callback.as_ref().unchecked_ref()).or_throw();
    if let Some(room) = find(sender.root(), ".room") {
        observer.observe(&room);
    }
    // In device pixels the size also changes on a move to another screen.
    let options = ResizeObserverOptions::new();
    options.set_box(ResizeObserverBoxOptions::DevicePixelContentBox);
    if observer.unchecked_ref::<FallibleResizeObserver>().observe(sender.root(), &options).is_err() {
        observer.observe(sender.root());
    }
    Subscription::to_observer(Source::Resize(observer), callback)
}

impl Canvases {
    pub fn new(root: &HtmlElement) -> Option<Self> {
        let surface = |selector| find(root, selector).map(Surface::new);
        Some(Self {
            root: root.clone(),
            well: find(root, ".well")?,
            board: surface("[part=board]")?,
            next: surface("[part=next]")?,
            hold: surface("[part=hold]")?,
            pile: surface(".pile")?,
            rival: surface("[part=rival]")?,
            figures: Vec::new(),
            sheets: Sheets::default(),
            layout: None,
            is_near: true,
            must_measure: false,
            impact_until: None,
        })
    }

    /// Returns the size of the board's cells in CSS pixels.
    pub fn cell_size(&self) -> Option<i32> {
        self.layout.as_ref().map(|layout| (f64::from(layout.board) / layout.pixel_ratio) as i32)
    }

    pub fn deadline(&self) -> Option<Instant> {
        self.impact_until
    }

    /// A game that stands still leaves no timer behind.
    pub fn advance(&mut self, now: Instant, is_running: bool) {
        if self.impact_until.is_some_and(|until| until <= now || !is_running) {
            self.impact_until = None;
            dom::set_attribute(&self.well, "data-impact", None);
        }
    }

    pub fn note(&mut self, sight: Sight) {
        match sight {
            Sight::Resized => self.must_measure = true,
            Sight::Near(true) => self.is_near = true,
            Sight::Near(false) => {
                // Far from the viewport the canvases hold no memory.
                self.is_near = false;
                self.empty();
            }
            Sight::ContextRestored => self.empty(),
            Sight::PanelsFetched => {}
        }
    }

    /// Reads the page's layout only when told that it may have changed, or when the picture's own size has.
    pub fn draw(&mut self, scene: &Scene) {
        let measures = self.must_measure || !self.layout.as_ref().is_some_and(|layout| layout.is_for(scene));
        self.must_measure = false;
        if measures && self.is_near {
            self.lay_out(scene);
        }
        let Some(layout) = &self.layout else { return };
        let rules = &scene.setup.rules;
        self.board.show(&scene.board, self.sheets.get(rules, scene.look, layout.board));
        let tray_sheet = self.sheets.get(rules, scene.look, layout.tray);
        self.next.show_tray(rules, &scene.next, layout.next_slots, tray_sheet);
        self.hold.show_tray(rules, scene.hold.as_slice(), 1, tray_sheet);
        self.pile.show(&scene.pile, self.sheets.get(rules, scene.look, layout.pile));
        if let Some(picture) = &scene.rival {
            self.rival.show(picture, self.sheets.get(rules, scene.look, layout.rival));
        }
        if measures || !self.figures.iter().map(|figure| &figure.picture).eq(&scene.figures) {
            self.draw_figures(scene, layout.pixel_ratio);
        }
    }

    pub fn paint_ahead(&mut self, scene: &Scene) {
        if let Some(layout) = &self.layout {
            self.sheets.get(&scene.setup.rules, scene.look, layout.board).paint_ahead();
        }
    }

    /// Sets something up for CSS to move, with no script running.
    pub fn animate(&mut self, scene: &Scene, motion: &Motion) {
        let element = match motion {
            Motion::Drop { landed, rows } => return self.show_impact(scene, *landed, *rows),
            Motion::RowsLeave(cleared) => self.draw_leaving_rows(scene, cleared),
            Motion::AttackSent => find(&self.root, ".shot.out"),
            Motion::AttackReceived => find(&self.root, ".shot.in"),
            Motion::Stamp => find(&self.root, ".stamp"),
            Motion::StopAll => {
                return find_all(&self.root, "[data-beat]").iter().for_each(|moving| dom::end_animation(moving));
            }
        };
        if let Some(element) = element {
            dom::restart_animation(&element);
        }
    }

    /// The streak is one cell, moved and stretched over the block's way down.
    fn show_impact(&mut self, scene: &Scene, landed: Block, rows: i32) {
        let Some(streak) = find(&self.root, ".streak") else { return };
        let rules = &scene.setup.rules;
        let footprint = rules.footprint(landed);
        let x = footprint.left;
        let y = footprint.top() + 1;
        let width = footprint.shape.width;
        let height = rows.min(scene.board.rows() - y).max(0);
        let [dye, ..] = scene.look.colors(rules, cell_of(landed.kind));
        streak.style().set_css_text(&format!("translate:{x}00% -{y}00%;scale:{width} {height};color:{dye}"));
        dom::set_attribute(&self.well, "data-impact", Some(""));
        self.impact_until = Some(clock::now() + IMPACT_MS);
    }

    /// Two canvases take turns, so that a clear does not cut the one before it short. Returns the one that it drew on.
    fn draw_leaving_rows(&mut self, scene: &Scene, cleared: &ClearedRows) -> Option<HtmlElement> {
        let canvas = find(&self.root, ".leaving")?;
        canvas.parent_node()?.append_child(&canvas).or_throw();

        let lowest = cleared.first()?.0;
        let mut rows = vec![Row::default(); cleared.last()?.0 + 1 - lowest];
        for &(y, row) in cleared {
            rows[y - lowest] = row;
        }
        let rules = &scene.setup.rules;
        let sheet = self.sheets.get(rules, scene.look, self.layout.as_ref()?.board);
        Surface::new(canvas.clone()).show(&Picture::new(rules, rows.len() as i32, &rows), sheet);
        set_style(&canvas, "--y", &lowest.to_string());
        Some(canvas)
    }

    fn draw_figures(&mut self, scene: &Scene, pixel_ratio: f64) {
        let drawn = std::mem::take(&mut self.figures);
        let canvases = find_all(&self.root, "canvas[data-figure]:not([hidden] *)");
        for (index, (canvas, picture)) in canvases.into_iter().zip(&scene.figures).enumerate() {
            let figure =
                Figure { cell_size: figure_cell_size(&canvas, picture, pixel_ratio), picture: picture.clone(), canvas };
            if drawn.get(index) != Some(&figure) {
                let sheet = self.sheets.get(picture.rules(), scene.look, figure.cell_size);
                Surface::new(figure.canvas.clone()).show(picture, sheet);
            }
            self.figures.push(figure);
        }
    }

    fn lay_out(&mut self, scene: &Scene) {
        let Some(layout) = Layout::measure(&self.root, scene).filter(|layout| self.layout.as_ref() != Some(layout))
        else {
            return;
        };
        for surface in [&mut self.board, &mut self.next, &mut self.hold, &mut self.pile, &mut self.rival] {
            surface.forget();
        }
        self.figures.clear();
        set_style(&self.root, "--cell", &css_length(layout.board));
        set_style(&self.root, "--above", &scene.rows_above.to_string());
        self.layout = Some(layout);
    }

    fn empty(&mut self) {
        self.layout = None;
        self.sheets = Sheets::default();
        for canvas in find_all(&self.root, "canvas") {
            dom::set_attribute(&canvas, "width", Some("0"));
        }
    }
}

/// A figure is as large as fits its parent. One that is off stage is for a picture to share, whatever the screen.
fn figure_cell_size(canvas: &HtmlElement, picture: &Picture, pixel_ratio: f64) -> u32 {
    let Some(room) = canvas.parent_element() else { return SMALLEST_CELL };
    let by_width = f64::from(room.client_width()) / f64::from(picture.columns());
    let by_height = f64::from(room.client_height()) / f64::from(picture.rows());
    let scale = if dom::matches(&room, ".off-stage") { 1.0 } else { pixel_ratio };
    ((by_width.min(by_height).min(LARGEST_FIGURE_CELL) * scale) as u32).max(SMALLEST_CELL)
}

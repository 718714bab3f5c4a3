//! The canvases: the board and its motion, the trays, the pile of cleared rows, and the small pictures of a panel.

mod paint;
mod surface;
mod tiles;

use super::clock;
use super::dom::{self, Subscription, find, find_all, set_style, window};
use super::sender::{Sender, Sight};
use crate::app::clock::Instant;
use crate::app::effect::Motion;
use crate::app::view::look::Look;
use crate::app::view::picture::Picture;
use crate::app::view::scene::Scene;
use crate::engine::board::{Row, cell_of};
use crate::json;
use js_sys::Array;
use surface::{Surface, css_length, tray_slot};
use tiles::Sheets;
use wasm_bindgen::JsCast;
use web_sys::{HtmlElement, IntersectionObserver, IntersectionObserverInit, ResizeObserver};

/// A drop shows as one still, since an animation wakes the page six times and drops are many.
const IMPACT_MS: Instant = 80;

/// Cell sizes in device pixels, and what they were worked out for.
#[derive(Clone, PartialEq)]
struct Layout {
    rules_id: String,
    look: Look,
    rows: i32,
    slots: u32,
    board: u32,
    tray: u32,
    small: u32,
    rival: u32,
    ratio: f64,
}

pub struct Canvases {
    root: HtmlElement,
    /// The board, the next and held blocks, the pile and the rival.
    surfaces: Vec<Surface>,
    /// Each with its cell size.
    figures: Vec<(Picture, u32, HtmlElement)>,
    sheets: Sheets,
    layout: Option<Layout>,
    is_near: bool,
    is_resized: bool,
    /// While a drop's streak and dip show.
    impact: Option<(Instant, HtmlElement)>,
}

pub fn listen(sender: &Sender) -> Vec<Subscription> {
    let mut all = vec![sender.on(&sender.root, "contextrestored", |sender, _| sender.look(Sight::ContextRestored))];
    let resized = sender.callback(Box::new(|sender, _| sender.look(Sight::Resized)));
    if let (Ok(observer), Some(room)) =
        (ResizeObserver::new(resized.as_ref().unchecked_ref()), find(&sender.root, ".room"))
    {
        observer.observe(&room);
        // In device pixels the size also changes on a move to another screen. Safari lacks that box.
        let _ = dom::call(
            &observer,
            "observe",
            &[&sender.root, &json::to_js(&object! { "box": "device-pixel-content-box" })],
        );
        all.push(Subscription::to_observer(observer.into(), resized));
    }
    let neared = sender.callback(Box::new(|sender, entries| {
        sender.look(Sight::Near(dom::get(&entries.unchecked_ref::<Array>().at(-1), "isIntersecting").is_truthy()));
    }));
    let options = IntersectionObserverInit::new();
    options.set_root_margin("600px");
    if let Ok(observer) = IntersectionObserver::new_with_options(neared.as_ref().unchecked_ref(), &options) {
        observer.observe(&sender.root);
        all.push(Subscription::to_observer(observer.into(), neared));
    }
    all
}

impl Canvases {
    pub fn new(root: &HtmlElement) -> Option<Self> {
        let mut surfaces = Vec::new();
        for selector in ["[part=board]", "[part=next]", "[part=hold]", ".pile", "[part=rival]"] {
            surfaces.push(Surface::new(find(root, selector)?)?);
        }
        Some(Self {
            root: root.clone(),
            surfaces,
            figures: Vec::new(),
            sheets: Sheets::default(),
            layout: None,
            is_near: true,
            is_resized: false,
            impact: None,
        })
    }

    pub fn deadline(&self) -> Option<Instant> {
        self.impact.as_ref().map(|(ends, _)| *ends)
    }

    /// A game that stands still leaves no timer behind.
    pub fn advance(&mut self, now: Instant, is_running: bool) {
        if let Some((_, well)) = self.impact.take_if(|(ends, _)| *ends <= now || !is_running) {
            dom::set_attribute(&well, "data-impact", None);
        }
    }

    /// Far from the viewport the canvases hold no memory.
    pub fn note(&mut self, sight: Sight) {
        match sight {
            Sight::Resized => return self.is_resized = true,
            Sight::Near(true) => return self.is_near = true,
            Sight::Near(false) => self.is_near = false,
            Sight::ContextRestored => {}
        }
        (self.layout, self.sheets) = (None, Sheets::default());
        find_all(&self.root, "canvas").iter().for_each(|canvas| dom::set_attribute(canvas, "width", Some("0")));
    }

    /// Reads the page's layout only when told that it may have changed, or when the picture's own size has.
    pub fn draw(&mut self, scene: &Scene, rearranged: bool) -> Option<()> {
        let rules = &scene.setup.rules;
        let fits = |layout: &Layout| {
            layout.rules_id == rules.id && (layout.look, layout.rows) == (scene.look, scene.board.rows)
        };
        let measures = std::mem::take(&mut self.is_resized) || rearranged || !self.layout.as_ref().is_some_and(fits);
        if measures && self.is_near {
            self.lay_out(self.measure(scene)?, scene);
        }
        let (layout, [board, next, hold, pile, rival]) = (self.layout.as_ref()?, &mut self.surfaces[..]) else {
            return None;
        };
        board.show(&scene.board, self.sheets.get(rules, scene.look, layout.board)?);
        let tray = self.sheets.get(rules, scene.look, layout.tray)?;
        next.show_tray(rules, &scene.next, layout.slots, tray);
        hold.show_tray(rules, scene.hold.as_slice(), 1, tray);
        let small = self.sheets.get(rules, scene.look, layout.small)?;
        pile.show(&scene.pile, small);
        if let Some(picture) = &scene.rival {
            rival.show(picture, self.sheets.get(rules, scene.look, layout.rival)?);
        }
        if measures || !self.figures.iter().map(|(picture, ..)| picture).eq(&scene.figures) {
            self.draw_figures(scene);
        }
        Some(())
    }

    /// Sets something up for CSS to move, with no script running.
    pub fn animate(&mut self, scene: &Scene, motion: &Motion) -> Option<()> {
        let (rules, size) = (&scene.setup.rules, self.layout.as_ref()?.board);
        let element = match motion {
            Motion::Drop(block, rows) => {
                let (footprint, streak) = (rules.footprint(*block), find(&self.root, ".streak")?);
                let (x, width, y) = (footprint.left, footprint.shape.width, footprint.top() + 1);
                let (height, dye) =
                    ((*rows).min(scene.board.rows - y).max(0), scene.look.colors(rules, cell_of(block.kind))[0]);
                streak.style().set_css_text(&format!("translate:{x}00% -{y}00%;scale:{width} {height};color:{dye}"));
                let (_, well) = self.impact.insert((clock::now() + IMPACT_MS, find(&self.root, ".well")?));
                dom::set_attribute(well, "data-impact", Some(""));
                return Some(());
            }
            Motion::Leave(cleared) => {
                // The one that moved longest ago, so that a clear does not cut the one before it short.
                let (canvas, lowest) = (find(&self.root, ".leaving")?, cleared.first()?.0);
                let _ = canvas.parent_node()?.append_child(&canvas);
                let mut rows = vec![Row::default(); cleared.last()?.0 + 1 - lowest];
                cleared.iter().for_each(|&(y, row)| rows[y - lowest] = row);
                set_style(&canvas, "--y", &lowest.to_string());
                Surface::new(canvas.clone())?
                    .show(&Picture::new(rules, rows.len() as i32, &rows), self.sheets.get(rules, scene.look, size)?);
                canvas
            }
            Motion::Attack { is_own } => find(&self.root, if *is_own { ".shot.out" } else { ".shot.in" })?,
            Motion::Stamp => find(&self.root, ".stamp")?,
        };
        dom::restart_animation(&element);
        Some(())
    }

    /// Each is as large as fits its parent. One with a size of its own is for a picture to share.
    fn draw_figures(&mut self, scene: &Scene) -> Option<()> {
        let (before, ratio) = (std::mem::take(&mut self.figures), self.layout.as_ref()?.ratio);
        let canvases = find_all(&self.root, "canvas[data-figure]:not([hidden] *)");
        for (index, (canvas, picture)) in canvases.into_iter().zip(&scene.figures).enumerate() {
            let room = canvas.parent_element()?;
            let fitting =
                (room.client_width() * 1000 / picture.columns).min(room.client_height() * 1000 / picture.rows);
            let scale = if dom::matches(&room, ".off-stage") { 1.0 } else { ratio };
            let size = ((f64::from(fitting.min(44_000)) * scale / 1000.0) as u32).max(2);
            let figure = (picture.clone(), size, canvas.clone());
            if before.get(index) != Some(&figure) {
                Surface::new(canvas)?.show(picture, self.sheets.get(&picture.rules, scene.look, size)?);
            }
            self.figures.push(figure);
        }
        Some(())
    }

    fn measure(&self, scene: &Scene) -> Option<Layout> {
        let (ratio, setup, rules) = (window().device_pixel_ratio(), &scene.setup, &scene.setup.rules);
        let pixels = |css: i32| (f64::from(css) * ratio) as u32;
        let (room, side) = (find(&self.root, ".room")?, pixels(find(&self.root, ".side-room")?.client_width()));
        let (columns, rows, height) = (rules.columns as u32, scene.board.rows, pixels(room.client_height()));
        // A puzzle's few rows would otherwise swell on a large screen.
        let largest = pixels(if setup.objective.is_some() { 40 } else { 64 });
        let board = (pixels(room.client_width()) / columns).min(height / rows as u32).min(largest).max(2);
        let previews = rules.previews as u32;
        let slots = if setup.is_finite() { previews.min(setup.queue.len() as u32 - 1) } else { previews };
        let (slot_width, slot_height) = tray_slot(rules);
        let rival_room = find(&self.root, ".rival-room")?;
        // It has a height where the rival stands under the queue: that of their labels.
        let labels = pixels(rival_room.client_height());
        let rival =
            (pixels(rival_room.client_width()) / columns).min(if labels > 0 { board / 2 } else { board }).max(2);
        // The queue shares its column with the pile, the rival or, in a puzzle, the held block and the buttons.
        let tray_room = match () {
            _ if setup.objective.is_some() => height.saturating_sub(pixels(100)),
            _ if labels > 0 => ((board - rival) * rows as u32).saturating_sub(labels),
            _ => board * rows as u32 * 2 / 3,
        };
        let tray =
            (board * 7 / 10).min(side / slot_width).min(2 * tray_room / ((slots + 1) * (2 * slot_height + 1))).max(2);
        let small = (side / columns).min(board * 3 / 10).max(2);
        Some(Layout { rules_id: rules.id.clone(), look: scene.look, rows, slots, board, tray, small, rival, ratio })
    }

    fn lay_out(&mut self, layout: Layout, scene: &Scene) {
        if self.layout.as_ref() != Some(&layout) {
            self.surfaces.iter_mut().for_each(Surface::forget);
            self.figures.clear();
            set_style(&self.root, "--cell", &css_length(layout.board));
            set_style(&self.root, "--above", &scene.rows_above.to_string());
            let in_css_pixels = (f64::from(layout.board) / layout.ratio) as u32;
            dom::set_attribute(&self.surfaces[0].canvas, "data-cell-size", Some(&in_css_pixels.to_string()));
            self.layout = Some(layout);
        }
    }
}

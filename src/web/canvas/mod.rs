//! The canvases: the board, the next and held blocks, the glow, and the small boards of a race or a review.

mod surface;
mod tiles;

use super::dom::{self, Subscription, find, find_all, set_style, window};
use super::sender::{Sender, Sight};
use crate::app::clock::Instant;
use crate::app::view::picture::Picture;
use crate::app::view::scene::Scene;
use crate::engine::input::Lock;
use crate::json;
use js_sys::Array;
use surface::{Surface, css_length, tray_slot};
use tiles::{Style, Tiles};
use wasm_bindgen::JsCast;
use web_sys::{HtmlElement, IntersectionObserver, IntersectionObserverInit, ResizeObserver};

/// Nothing flashes more than three times a second.
const GLOW_GAP_MS: Instant = 340;

/// Cell sizes in device pixels, and what they were worked out for.
#[derive(Clone, PartialEq)]
struct Layout {
    style: Style,
    columns: u32,
    rows: u32,
    slots: u32,
    board: u32,
    tray: u32,
    rival: u32,
    ratio: f64,
}

struct Sheets {
    layout: Layout,
    board: Tiles,
    tray: Tiles,
    rival: Option<Tiles>,
}

pub struct Canvases {
    root: HtmlElement,
    board: Surface,
    glow: Surface,
    next: Surface,
    hold: Surface,
    rival: Surface,
    review: Vec<Picture>,
    sheets: Option<Sheets>,
    glowed_at: Instant,
    is_near: bool,
    is_resized: bool,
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
        let surface = |selector| Surface::new(find(root, selector)?);
        Some(Self {
            root: root.clone(),
            board: surface("[part=board]")?,
            glow: surface(".glow")?,
            next: surface("[part=next]")?,
            hold: surface("[part=hold]")?,
            rival: surface("[part=rival]")?,
            review: Vec::new(),
            sheets: None,
            glowed_at: -GLOW_GAP_MS,
            is_near: true,
            is_resized: false,
        })
    }

    /// Far from the viewport the canvases hold no memory.
    pub fn note(&mut self, sight: Sight) {
        match sight {
            Sight::Resized => self.is_resized = true,
            Sight::ContextRestored => self.sheets = None,
            Sight::Near(true) => self.is_near = true,
            Sight::Near(false) => {
                (self.is_near, self.sheets) = (false, None);
                find_all(&self.root, "canvas").iter().for_each(|canvas| dom::set_attribute(canvas, "width", Some("0")));
            }
        }
    }

    /// Reads the page's layout only when told that it may have changed, or when the picture's own size has.
    pub fn draw(&mut self, scene: &Scene, rearranged: bool) -> Option<()> {
        if !self.is_near {
            return None;
        }
        let rearranged = std::mem::take(&mut self.is_resized) | rearranged;
        let (picture, rules, color_blind, patterns) =
            (scene.board.clone(), &scene.setup.rules, scene.color_blind, scene.patterns);
        let style = Style {
            rules: rules.clone(),
            color_blind,
            patterns,
            line: (window().device_pixel_ratio() + 0.25).max(1.0) as u32,
        };
        let is_current = |sheets: &Sheets| sheets.layout.style == style && sheets.layout.rows == picture.rows as u32;
        if rearranged || !self.sheets.as_ref().is_some_and(is_current) {
            self.lay_out(self.measure(scene, &picture, style)?, picture.dimmed_rows as u32);
        }
        let sheets = self.sheets.as_mut()?;
        let (next, hold) = (scene.next.clone(), scene.hold);
        self.board.show(picture, &sheets.board);
        self.next.show_tray(rules, next, sheets.layout.slots, &sheets.tray);
        self.hold.show_tray(rules, hold.into_iter().collect(), 1, &sheets.tray);
        if let Some(picture) = scene.rival.clone() {
            sheets.rival = sheets.rival.take().or_else(|| Tiles::new(&sheets.layout.style, sheets.layout.rival));
            self.rival.show(picture, sheets.rival.as_ref()?);
        }
        let review = scene.figures.clone();
        // Their canvases come with a change of the markup.
        if rearranged && review != self.review {
            for (canvas, picture) in find_all(&self.root, ".mistake canvas").into_iter().zip(&review) {
                let room = f64::from(canvas.parent_element()?.client_width()) * sheets.layout.ratio;
                let size = (room as u32 / picture.columns as u32)
                    .min(sheets.layout.board * sheets.layout.rows * 6 / 10 / picture.rows as u32)
                    .clamp(2, 18 * sheets.layout.style.line);
                Surface::new(canvas)?.show(picture.clone(), &Tiles::new(&sheets.layout.style, size)?);
            }
            self.review = review;
        }
        Some(())
    }

    /// Paints the locked block, or the cleared rows, on a canvas that CSS then fades with no script running.
    pub fn glow(&mut self, scene: &Scene, lock: &Lock) {
        let now = super::clock::now();
        let Some(Sheets { layout, board, .. }) = &self.sheets else { return };
        if !scene.moves || now - self.glowed_at < GLOW_GAP_MS {
            return;
        }
        self.glowed_at = now;
        let (context, size, footprint) = (&self.glow.context, layout.board, scene.setup.rules.footprint(lock.block));
        let top = |y: i32| (layout.rows as i32 - 1 - y).try_into().ok().map(|row: u32| row * size);
        let wash = |x: u32, y: u32, cells: u32| {
            context.fill_rect((x * size).into(), y.into(), (cells * size).into(), size.into())
        };
        context.clear_rect(0.0, 0.0, (layout.columns * size).into(), (layout.rows * size).into());
        context.set_fill_style_str("#ffffff90");
        for (y, row) in &lock.cleared {
            let Some(y) = top(*y as i32) else { continue };
            (0..layout.columns).for_each(|x| board.draw(context, row[x as usize], x * size, y));
            wash(0, y, layout.columns);
        }
        for (x, y) in footprint.cells().filter(|_| lock.cleared.is_empty()) {
            top(y).inspect(|&y| wash(x as u32, y, 1));
        }
        dom::restart_animation(&self.glow.canvas);
    }

    fn measure(&self, scene: &Scene, picture: &Picture, style: Style) -> Option<Layout> {
        let (ratio, game) = (window().device_pixel_ratio(), &scene.setup);
        let pixels = |css: i32| (f64::from(css) * ratio) as u32;
        let (room, side) = (find(&self.root, ".room")?, pixels(find(&self.root, ".side-room")?.client_width()));
        let (columns, rows, height) = (picture.columns as u32, picture.rows as u32, pixels(room.client_height()));
        let board = (pixels(room.client_width()) / columns).min(height / rows).max(2);
        let previews = game.rules.previews as u32;
        let slots = if game.is_finite() { previews.min(game.queue.len() as u32 - 1) } else { previews };
        let (slot_width, slot_height) = tray_slot(&game.rules);
        // In a puzzle the held block and the buttons share the column with the queue.
        let tray_room = if game.goal.is_some() { height.saturating_sub(pixels(120)) } else { height * 7 / 10 };
        let tray =
            (board * 7 / 10).min(side / slot_width).min(2 * tray_room / ((slots + 1) * (2 * slot_height + 1))).max(2);
        Some(Layout { style, columns, rows, slots, board, tray, rival: (side / columns).min(board / 2).max(2), ratio })
    }

    fn lay_out(&mut self, layout: Layout, dimmed_rows: u32) -> Option<()> {
        if self.sheets.as_ref().is_some_and(|sheets| sheets.layout == layout) {
            return Some(());
        }
        for surface in [&mut self.board, &mut self.next, &mut self.hold, &mut self.rival] {
            surface.forget();
        }
        self.review.clear();
        dom::set_attribute(
            &self.board.canvas,
            "data-cell-size",
            Some(&((f64::from(layout.board) / layout.ratio) as u32).to_string()),
        );
        self.glow.set_size(layout.columns * layout.board, layout.rows * layout.board);
        set_style(&self.root, "--dimmed", &css_length(dimmed_rows * layout.board));
        let (board, tray) = (Tiles::new(&layout.style, layout.board)?, Tiles::new(&layout.style, layout.tray)?);
        self.sheets = Some(Sheets { layout, board, tray, rival: None });
        Some(())
    }
}

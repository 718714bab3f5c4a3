//! The cells of one rule set at one size. Each is painted once, when it is first wanted, and then copied.

use super::paint::Brush;
use crate::app::view::look::Look;
use crate::app::view::picture::Tile;
use crate::engine::rules::Rules;
use crate::web::dom::{self, window};
use std::rc::Rc;
use wasm_bindgen::JsCast;
use web_sys::{CanvasRenderingContext2d as Context, HtmlCanvasElement};

const MAX_SHEETS: usize = 8;
/// A canvas is slow to make, and is copied whole when it changes after it was drawn from. So each holds a few tiles.
const TILES_A_STRIP: usize = 16;
const MAX_TILES: usize = 20 * TILES_A_STRIP;

pub struct Sheet {
    pub size: u32,
    rules: Rc<Rules>,
    look: Look,
    painted: Vec<Tile>,
    strips: Vec<(HtmlCanvasElement, Context)>,
}

/// The sheets used last, oldest first.
#[derive(Default)]
pub struct Sheets(Vec<Sheet>);

impl Sheets {
    pub fn get(&mut self, rules: &Rc<Rules>, look: Look, size: u32) -> Option<&mut Sheet> {
        let known =
            self.0.iter().position(|sheet| (sheet.size, sheet.look) == (size, look) && sheet.rules.id == rules.id);
        let sheet = known.map(|index| self.0.remove(index)).unwrap_or_else(|| Sheet {
            size,
            rules: rules.clone(),
            look,
            painted: Vec::new(),
            strips: Vec::new(),
        });
        self.0.drain(..self.0.len().saturating_sub(MAX_SHEETS));
        self.0.push(sheet);
        self.0.last_mut()
    }
}

impl Sheet {
    /// `x` and `y` are in device pixels from the top left.
    pub fn draw(&mut self, target: &Context, tile: Tile, x: u32, y: u32) {
        let side = f64::from(self.size);
        let copied = self.prepare(tile).map(|index| {
            let (strip, left) = (&self.strips[index / TILES_A_STRIP].0, (index % TILES_A_STRIP) as f64 * side);
            target.draw_image_with_html_canvas_element_and_sw_and_sh_and_dx_and_dy_and_dw_and_dh(
                strip,
                left,
                0.0,
                side,
                side,
                x.into(),
                y.into(),
                side,
                side,
            )
        });
        // A board that cannot be drawn must not look like an empty one.
        if let Err(error) = copied.unwrap_or(Err("canvas".into())) {
            wasm_bindgen::throw_val(error);
        }
    }

    /// Paints it if it is new, and returns its place.
    pub fn prepare(&mut self, mut tile: Tile) -> Option<usize> {
        if !self.look.is_patchwork(&self.rules) {
            tile.joins = 0;
        }
        self.painted.iter().position(|known| *known == tile).or_else(|| self.paint(tile))
    }

    fn paint(&mut self, tile: Tile) -> Option<usize> {
        if self.painted.len() == MAX_TILES {
            (self.painted, self.strips) = Default::default();
        }
        let (index, side) = (self.painted.len(), f64::from(self.size));
        if index % TILES_A_STRIP == 0 {
            let canvas = dom::create("canvas")?.unchecked_into::<HtmlCanvasElement>();
            canvas.set_width(self.size * TILES_A_STRIP as u32);
            canvas.set_height(self.size);
            self.strips.push((canvas.clone(), canvas.get_context("2d").ok()??.unchecked_into()));
        }
        let (context, centre) = (&self.strips.last()?.1, side * (index % TILES_A_STRIP) as f64 + side / 2.0);
        context.set_transform(1.0, 0.0, 0.0, 1.0, centre, side / 2.0).ok()?;
        let line = ((window().device_pixel_ratio() + 0.25) as u32).max(1).min(self.size / 6).into();
        Brush { context, side, line }.paint(tile, &self.rules, self.look);
        self.painted.push(tile);
        Some(index)
    }
}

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
/// In device pixels.
const SHEET_SIDE: u32 = 640;

pub struct Sheet {
    pub size: u32,
    rules: Rc<Rules>,
    look: Look,
    canvas: HtmlCanvasElement,
    context: Context,
    painted: Vec<Tile>,
}

/// The sheets used last, oldest first.
#[derive(Default)]
pub struct Sheets(Vec<Sheet>);

impl Sheets {
    pub fn get(&mut self, rules: &Rc<Rules>, look: Look, size: u32) -> Option<&mut Sheet> {
        let known =
            self.0.iter().position(|sheet| (sheet.size, sheet.look) == (size, look) && sheet.rules.id == rules.id);
        let sheet = known.map(|index| self.0.remove(index)).or_else(|| Sheet::new(rules, look, size))?;
        self.0.drain(..self.0.len().saturating_sub(MAX_SHEETS));
        self.0.push(sheet);
        self.0.last_mut()
    }
}

impl Sheet {
    fn new(rules: &Rc<Rules>, look: Look, size: u32) -> Option<Self> {
        let canvas: HtmlCanvasElement = dom::create("canvas")?.unchecked_into();
        let sheet = Self {
            size,
            rules: rules.clone(),
            look,
            context: canvas.get_context("2d").ok()??.unchecked_into(),
            canvas,
            painted: Vec::new(),
        };
        sheet.canvas.set_width(sheet.across() * size);
        sheet.canvas.set_height(sheet.across() * size);
        Some(sheet)
    }

    /// `x` and `y` are in device pixels from the top left.
    pub fn draw(&mut self, target: &Context, mut tile: Tile, x: u32, y: u32) {
        if !self.look.is_patchwork(&self.rules) {
            tile.joins = 0;
        }
        let (side, index) = (
            f64::from(self.size),
            self.painted.iter().position(|&known| known == tile).unwrap_or_else(|| self.paint(tile)),
        );
        let (left, top) = self.place(index);
        let copied = target.draw_image_with_html_canvas_element_and_sw_and_sh_and_dx_and_dy_and_dw_and_dh(
            &self.canvas,
            left,
            top,
            side,
            side,
            x.into(),
            y.into(),
            side,
            side,
        );
        // A board that cannot be drawn must not look like an empty one.
        if let Err(error) = copied {
            wasm_bindgen::throw_val(error);
        }
    }

    fn across(&self) -> u32 {
        (SHEET_SIDE / self.size).clamp(6, 13)
    }

    fn place(&self, index: usize) -> (f64, f64) {
        ((index as u32 % self.across() * self.size).into(), (index as u32 / self.across() * self.size).into())
    }

    /// A full sheet starts again.
    fn paint(&mut self, tile: Tile) -> usize {
        let (context, side) = (&self.context, f64::from(self.size));
        if self.painted.len() as u32 == self.across().pow(2) {
            self.painted.clear();
        }
        let (left, top) = self.place(self.painted.len());
        let _ = context.set_transform(1.0, 0.0, 0.0, 1.0, left + side / 2.0, top + side / 2.0);
        context.clear_rect(-side / 2.0, -side / 2.0, side, side);
        let line = ((window().device_pixel_ratio() + 0.25) as u32).max(1).min(self.size / 6).into();
        Brush { context, side, line }.paint(tile, &self.rules, self.look);
        self.painted.push(tile);
        self.painted.len() - 1
    }
}

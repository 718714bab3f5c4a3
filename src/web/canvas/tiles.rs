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
const MAX_TILES: usize = 200;

pub struct Sheet {
    pub size: u32,
    rules: Rc<Rules>,
    look: Look,
    /// Each on a canvas of its own, since a browser copies a whole canvas that changes after it was drawn from.
    painted: Vec<(Tile, HtmlCanvasElement)>,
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
        });
        self.0.drain(..self.0.len().saturating_sub(MAX_SHEETS));
        self.0.push(sheet);
        self.0.last_mut()
    }
}

impl Sheet {
    /// `x` and `y` are in device pixels from the top left.
    pub fn draw(&mut self, target: &Context, mut tile: Tile, x: u32, y: u32) {
        if !self.look.is_patchwork(&self.rules) {
            tile.joins = 0;
        }
        let index = self.painted.iter().position(|(known, _)| *known == tile).or_else(|| self.paint(tile));
        let copied =
            index.map(|index| target.draw_image_with_html_canvas_element(&self.painted[index].1, x.into(), y.into()));
        // A board that cannot be drawn must not look like an empty one.
        if let Err(error) = copied.unwrap_or(Err("canvas".into())) {
            wasm_bindgen::throw_val(error);
        }
    }

    fn paint(&mut self, tile: Tile) -> Option<usize> {
        let (canvas, side) = (dom::create("canvas")?.unchecked_into::<HtmlCanvasElement>(), f64::from(self.size));
        canvas.set_width(self.size);
        canvas.set_height(self.size);
        let context: Context = canvas.get_context("2d").ok()??.unchecked_into();
        context.translate(side / 2.0, side / 2.0).ok()?;
        let line = ((window().device_pixel_ratio() + 0.25) as u32).max(1).min(self.size / 6).into();
        Brush { context: &context, side, line }.paint(tile, &self.rules, self.look);
        self.painted.drain(..self.painted.len().saturating_sub(MAX_TILES));
        self.painted.push((tile, canvas));
        Some(self.painted.len() - 1)
    }
}

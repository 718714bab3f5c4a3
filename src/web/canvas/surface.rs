//! One canvas, with a pixel for each device pixel.

use super::tiles::Tiles;
use crate::app::view::picture::Picture;
use crate::engine::block::Kind;
use crate::engine::board::cell_of;
use crate::engine::rules::Rules;
use crate::web::dom::{set_style, window};
use wasm_bindgen::JsCast;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, HtmlElement};

pub struct Surface {
    pub canvas: HtmlCanvasElement,
    pub context: CanvasRenderingContext2d,
    /// What is on it now: tiles, or the kinds in a tray.
    shown: Option<Vec<u8>>,
}

/// Device pixels as a CSS length.
pub fn css_length(pixels: u32) -> String {
    let thousandths = (f64::from(pixels) * 1000.0 / window().device_pixel_ratio()) as u32;
    format!("{}.{:03}px", thousandths / 1000, thousandths % 1000)
}

/// The box that any entering block fits in, in cells.
pub fn tray_slot(rules: &Rules) -> (u32, u32) {
    let shapes = rules.blocks.iter().map(|block| &block.shapes[0]);
    shapes.fold((1, 1), |(width, height), shape| (width.max(shape.width as u32), height.max(shape.height() as u32)))
}

impl Surface {
    pub fn new(element: HtmlElement) -> Option<Self> {
        let canvas: HtmlCanvasElement = element.unchecked_into();
        Some(Self { context: canvas.get_context("2d").ok()??.unchecked_into(), canvas, shown: None })
    }

    pub fn set_size(&self, width: u32, height: u32) {
        self.canvas.set_width(width);
        self.canvas.set_height(height);
        set_style(&self.canvas, "width", &css_length(width));
        set_style(&self.canvas, "height", &css_length(height));
    }

    pub fn forget(&mut self) {
        self.shown = None;
    }

    /// Redraws only the cells that changed.
    pub fn show(&mut self, picture: Picture, tiles: &Tiles) {
        let (columns, rows) = (picture.columns as u32, picture.rows as u32);
        let shown = self.shown.take().filter(|shown| shown.len() == picture.tiles.len());
        if shown.is_none() {
            self.set_size(columns * tiles.size, rows * tiles.size);
        }
        for (index, &tile) in (0..).zip(&picture.tiles) {
            if shown.as_ref().is_none_or(|shown| shown[index as usize] != tile) {
                tiles.draw(
                    &self.context,
                    tile,
                    index % columns * tiles.size,
                    (rows - 1 - index / columns) * tiles.size,
                );
            }
        }
        self.shown = Some(picture.tiles);
    }

    /// Blocks one under another, each centred in its slot, with half a cell between slots.
    pub fn show_tray(&mut self, rules: &Rules, kinds: Vec<Kind>, slots: u32, tiles: &Tiles) {
        let ((width, height), size) = (tray_slot(rules), tiles.size);
        let pitch = height * size + size / 2;
        match &self.shown {
            Some(shown) if *shown == kinds => return,
            Some(_) => self.context.clear_rect(0.0, 0.0, (width * size).into(), (slots * pitch).into()),
            None => self.set_size(width * size, slots.max(1) * pitch - size / 2),
        }
        for (slot, &kind) in (0..).zip(&kinds) {
            let shape = &rules.block(kind).shapes[0];
            let left = (width - shape.width as u32) * size / 2;
            let top = slot * pitch + (height - shape.height() as u32) * size / 2;
            for &(x, y) in &shape.cells {
                let (column, row) = ((x - shape.left) as u32, (shape.bottom + shape.height() - 1 - y) as u32);
                tiles.draw(&self.context, cell_of(kind), left + column * size, top + row * size);
            }
        }
        self.shown = Some(kinds);
    }
}

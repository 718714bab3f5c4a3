//! One canvas, with a pixel for each device pixel.

use super::tiles::Sheet;
use crate::app::view::picture::{Picture, TileStyle};
use crate::engine::block::{Block, Kind};
use crate::engine::rules::Rules;
use crate::web::dom::{set_style, window};
use std::rc::Rc;
use wasm_bindgen::JsCast;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, HtmlElement};

pub struct Surface {
    pub canvas: HtmlCanvasElement,
    context: CanvasRenderingContext2d,
    shown: Shown,
}

enum Shown {
    Nothing,
    Picture(Picture),
    Tray(Vec<Kind>),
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
        Some(Self { context: canvas.get_context("2d").ok()??.unchecked_into(), canvas, shown: Shown::Nothing })
    }

    pub fn forget(&mut self) {
        self.shown = Shown::Nothing;
    }

    /// Redraws only the cells that changed.
    pub fn show(&mut self, picture: &Picture, sheet: &mut Sheet) {
        match &self.shown {
            Shown::Picture(shown) if shown == picture => return,
            Shown::Picture(shown)
                if (shown.columns, shown.rows, &shown.beneath) == (picture.columns, picture.rows, &picture.beneath) =>
            {
                self.draw(picture, shown, sheet, (0, 0))
            }
            _ => {
                self.set_size(picture.columns as u32 * sheet.size, picture.rows as u32 * sheet.size);
                let empty = Picture::empty(&picture.rules, picture.columns, picture.rows);
                picture.beneath.iter().for_each(|beneath| self.draw(beneath, &empty, sheet, (0, 0)));
                self.draw(picture, &empty, sheet, (0, 0));
            }
        }
        self.shown = Shown::Picture(picture.clone());
    }

    /// Blocks one under another, each centred in its slot, with half a cell between slots.
    pub fn show_tray(&mut self, rules: &Rc<Rules>, kinds: &[Kind], slots: u32, sheet: &mut Sheet) {
        let ((width, height), size) = (tray_slot(rules), sheet.size);
        let pitch = height * size + size / 2;
        match &self.shown {
            Shown::Tray(shown) if shown == kinds => return,
            Shown::Tray(_) => self.context.clear_rect(0.0, 0.0, (width * size).into(), (slots * pitch).into()),
            _ => self.set_size(width * size, slots.max(1) * pitch - size / 2),
        }
        for (slot, &kind) in (0..).zip(kinds) {
            let shape = &rules.block(kind).shapes[0];
            let empty = Picture::empty(rules, shape.width, shape.height());
            let mut picture = empty.clone();
            picture.draw(Block { kind, orientation: 0, x: -shape.left, y: -shape.bottom }, TileStyle::Solid);
            let corner =
                ((width - shape.width as u32) * size / 2, slot * pitch + (height - shape.height() as u32) * size / 2);
            self.draw(&picture, &empty, sheet, corner);
        }
        self.shown = Shown::Tray(kinds.to_vec());
    }

    fn draw(&self, picture: &Picture, before: &Picture, sheet: &mut Sheet, (left, top): (u32, u32)) {
        let (changes, size) = (picture.changes_since(before), sheet.size);
        // All before any is drawn, so that their strip is not copied for each.
        for &(.., tile) in changes.iter().filter(|(.., tile)| tile.color != 0) {
            sheet.prepare(tile);
        }
        for ((column, row), old, tile) in changes {
            let (x, y) = (left + column as u32 * size, top + (picture.rows - 1 - row) as u32 * size);
            let beneath = picture.beneath.as_ref().map(|beneath| beneath.tile((column, row))).unwrap_or_default();
            if old.color != 0 || beneath.color != 0 {
                self.context.clear_rect(x.into(), y.into(), size.into(), size.into());
            }
            if beneath.color != 0 && (tile.color == 0 || tile.style == TileStyle::Ghost) {
                sheet.draw(&self.context, beneath, x, y);
            }
            if tile.color != 0 {
                sheet.draw(&self.context, tile, x, y);
            }
        }
    }

    fn set_size(&self, width: u32, height: u32) {
        self.canvas.set_width(width);
        self.canvas.set_height(height);
        set_style(&self.canvas, "width", &css_length(width));
        set_style(&self.canvas, "height", &css_length(height));
    }
}

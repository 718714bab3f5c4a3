//! One canvas at device resolution, which remembers what it shows and redraws only what changes.

use super::tiles::{Atlas, context_of};
use crate::dom::{set_style, window};
use chagok_app::pictures::picture::{Picture, TileChange, TileStyle};
use chagok_engine::block::Kind;
use chagok_engine::rules::Rules;
use std::rc::Rc;
use wasm_bindgen::JsCast;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, HtmlElement};

pub struct Surface {
    canvas: HtmlCanvasElement,
    context: CanvasRenderingContext2d,
    shown: Drawn,
}

enum Drawn {
    Nothing,
    Picture(Picture),
    Tray(Vec<Kind>),
}

/// Converts device pixels to a CSS length.
pub fn css_length(pixels: u32) -> String {
    let thousandths = (f64::from(pixels) * 1000.0 / window().device_pixel_ratio()) as u32;
    format!("{}.{:03}px", thousandths / 1000, thousandths % 1000)
}

/// Returns the columns and rows of a tray slot, which fits any block in its entry orientation.
pub fn tray_slot(rules: &Rules) -> (u32, u32) {
    let shapes = rules.blocks.iter().map(|block| &block.shapes[0]);
    shapes.fold((1, 1), |(width, height), shape| (width.max(shape.width as u32), height.max(shape.height() as u32)))
}

impl Surface {
    pub fn new(element: HtmlElement) -> Self {
        let canvas: HtmlCanvasElement = element.unchecked_into();
        Self { context: context_of(&canvas), canvas, shown: Drawn::Nothing }
    }

    /// Forces the next draw to resize the canvas and redraw everything.
    pub fn forget(&mut self) {
        self.shown = Drawn::Nothing;
    }

    /// Redraws only the cells that have changed.
    pub fn show(&mut self, picture: &Picture, atlas: &mut Atlas) {
        match &self.shown {
            Drawn::Picture(shown) if shown == picture => return,
            Drawn::Picture(shown) if shown.has_same_ground(picture) => {
                self.draw_changes(picture, picture.changes_since(shown), atlas, (0, 0))
            }
            _ => {
                self.set_size(picture.columns() as u32 * atlas.cell_size(), picture.rows() as u32 * atlas.cell_size());
                if let Some(beneath) = picture.beneath() {
                    self.draw_whole(beneath, atlas, (0, 0));
                }
                self.draw_whole(picture, atlas, (0, 0));
            }
        }
        self.shown = Drawn::Picture(picture.clone());
    }

    /// Shows blocks one under another, each centred in its slot, with half a cell between slots.
    pub fn show_tray(&mut self, rules: &Rc<Rules>, kinds: &[Kind], slots: u32, atlas: &mut Atlas) {
        if matches!(&self.shown, Drawn::Tray(shown) if shown == kinds) {
            return;
        }
        let (slot_columns, slot_rows) = tray_slot(rules);
        let size = atlas.cell_size();
        let width = slot_columns * size;
        let pitch = slot_rows * size + size / 2;
        match self.shown {
            Drawn::Tray(_) => self.context.clear_rect(0.0, 0.0, width.into(), (slots * pitch).into()),
            _ => self.set_size(width, slots.max(1) * pitch - size / 2),
        }
        for (slot, &kind) in (0..).zip(kinds) {
            let picture = Picture::of_block(rules, kind, 0, TileStyle::Solid);
            let left = (slot_columns - picture.columns() as u32) * size / 2;
            let top = slot * pitch + (slot_rows - picture.rows() as u32) * size / 2;
            self.draw_whole(&picture, atlas, (left, top));
        }
        self.shown = Drawn::Tray(kinds.to_vec());
    }

    fn draw_whole(&self, picture: &Picture, atlas: &mut Atlas, corner: (u32, u32)) {
        self.draw_changes(picture, picture.all_tiles(), atlas, corner);
    }

    fn draw_changes(&self, picture: &Picture, changes: Vec<TileChange>, atlas: &mut Atlas, (left, top): (u32, u32)) {
        // Paint all new tiles before drawing any, or the browser would copy their strip once for each.
        let indices: Vec<_> = changes.iter().map(|change| atlas.index_of(change.after)).collect();
        let size = atlas.cell_size();
        for (TileChange { point: (column, row), before, after }, index) in changes.into_iter().zip(indices) {
            let x = left + column as u32 * size;
            let y = top + (picture.rows() - 1 - row) as u32 * size;
            let beneath = picture.beneath().map(|beneath| beneath.tile((column, row))).unwrap_or_default();
            if !before.is_empty() || !beneath.is_empty() {
                self.context.clear_rect(x.into(), y.into(), size.into(), size.into());
            }
            let shows_through = after.is_empty() || after.style == TileStyle::Ghost;
            if shows_through && let Some(index) = atlas.index_of(beneath) {
                atlas.copy(index, &self.context, x, y);
            }
            if let Some(index) = index {
                atlas.copy(index, &self.context, x, y);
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

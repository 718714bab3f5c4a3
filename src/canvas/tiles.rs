//! A cache of painted tiles. An atlas holds the tiles of one rule set, look and cell size; each is painted on first use,
//! and copied from then on.

use super::paint::Brush;
use crate::dom::{OrThrow, window};
use chagok_app::pictures::picture::{Picture, Tile, TileStyle};
use chagok_engine::block::Kind;
use chagok_engine::rules::Rules;
use chagok_page::look::Look;
use std::ops::Range;
use std::rc::Rc;
use wasm_bindgen::{JsCast, UnwrapThrowExt};
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement};

const MAX_ATLASES: usize = 12;
/// Tiles on each of an atlas's canvases. A canvas is slow to create, but the browser copies all of it when it changes
/// after being drawn from, so each holds only a few.
const TILES_PER_STRIP: usize = 16;
/// Number of tiles at which an atlas is discarded and started afresh.
const MAX_TILES: usize = 20 * TILES_PER_STRIP;
/// Most kinds of block that are painted ahead. More would fill an atlas.
const MAX_KINDS_AHEAD: usize = 7;

pub fn context_of(canvas: &HtmlCanvasElement) -> CanvasRenderingContext2d {
    canvas.get_context("2d").or_throw().unwrap_throw().unchecked_into()
}

/// The cached atlases, most recently used last.
#[derive(Default)]
pub struct Atlases(Vec<Atlas>);

impl Atlases {
    pub fn get(&mut self, rules: &Rc<Rules>, look: Look, cell_size: u32) -> &mut Atlas {
        let is_wanted =
            |atlas: &Atlas| atlas.cell_size == cell_size && atlas.look == look && atlas.rules.id == rules.id;
        let known = self.0.iter().position(is_wanted).map(|index| self.0.remove(index));
        let atlas = known.filter(|atlas| atlas.painted.len() < MAX_TILES).unwrap_or_else(|| Atlas {
            cell_size,
            rules: rules.clone(),
            look,
            painted: Vec::new(),
            kinds_to_paint: 0..rules.blocks.len().min(MAX_KINDS_AHEAD) as Kind,
            strips: Vec::new(),
        });
        if self.0.len() >= MAX_ATLASES {
            self.0.remove(0);
        }
        self.0.push_mut(atlas)
    }
}

pub struct Atlas {
    /// In device pixels.
    cell_size: u32,
    rules: Rc<Rules>,
    look: Look,
    painted: Vec<Tile>,
    kinds_to_paint: Range<Kind>,
    strips: Vec<Strip>,
}

struct Strip {
    canvas: HtmlCanvasElement,
    context: CanvasRenderingContext2d,
}

/// A tile's index on its atlas.
#[derive(Clone, Copy)]
pub struct TileIndex(usize);

impl Atlas {
    pub fn cell_size(&self) -> u32 {
        self.cell_size
    }

    /// Returns a tile's index, painting it first if it is new. `None` for an empty tile.
    pub fn index_of(&mut self, tile: Tile) -> Option<TileIndex> {
        if tile.is_empty() {
            return None;
        }
        // Square cells look the same whatever they join.
        let tile = if self.look.is_patchwork(&self.rules) { tile } else { Tile { joins: 0, ..tile } };
        Some(self.painted.iter().position(|known| *known == tile).map_or_else(|| self.paint(tile), TileIndex))
    }

    /// Paints the next kind of block and its ghost in every orientation, so that no key press has to wait for that.
    pub fn paint_ahead(&mut self) {
        let rules = self.rules.clone();
        let Some(kind) = self.kinds_to_paint.next() else { return };
        for style in [TileStyle::Solid, TileStyle::Ghost] {
            for orientation in 0..4 {
                let picture = Picture::of_block(&rules, kind, orientation, style);
                for change in picture.all_tiles() {
                    self.index_of(change.after);
                }
            }
        }
        // A canvas defers its painting until it is drawn from, so force that now.
        for strip in self.strips.iter().rev().take(2) {
            strip
                .context
                .draw_image_with_html_canvas_element(&strip.canvas, f64::from(strip.canvas.width()), 0.0)
                .or_throw();
        }
    }

    /// Draws a tile on `target`, at `x` and `y` device pixels from its top left.
    pub fn copy(&self, TileIndex(index): TileIndex, target: &CanvasRenderingContext2d, x: u32, y: u32) {
        let side = f64::from(self.cell_size);
        let strip = &self.strips[index / TILES_PER_STRIP].canvas;
        let left = (index % TILES_PER_STRIP) as f64 * side;
        target
            .draw_image_with_html_canvas_element_and_sw_and_sh_and_dx_and_dy_and_dw_and_dh(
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
            .or_throw();
    }

    fn paint(&mut self, tile: Tile) -> TileIndex {
        let index = self.painted.len();
        if index.is_multiple_of(TILES_PER_STRIP) {
            self.strips.push(Strip::new(self.cell_size));
        }
        let context = &self.strips[index / TILES_PER_STRIP].context;
        let side = f64::from(self.cell_size);
        let centre = side * (index % TILES_PER_STRIP) as f64 + side / 2.0;
        context.set_transform(1.0, 0.0, 0.0, 1.0, centre, side / 2.0).or_throw();
        // A line is about one CSS pixel, but never much of a small cell.
        let line = ((window().device_pixel_ratio() + 0.25) as u32).max(1).min(self.cell_size / 6).into();
        Brush { context, side, line }.paint(tile, &self.rules, self.look);
        self.painted.push(tile);
        TileIndex(index)
    }
}

impl Strip {
    fn new(cell_size: u32) -> Self {
        let document = window().document().unwrap_throw();
        let canvas: HtmlCanvasElement = document.create_element("canvas").or_throw().unchecked_into();
        canvas.set_width(cell_size * TILES_PER_STRIP as u32);
        canvas.set_height(cell_size);
        Self { context: context_of(&canvas), canvas }
    }
}

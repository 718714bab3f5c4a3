//! The gradient cells of one rule set at one size, painted once and then copied.

use crate::app::view::picture::{GHOST, OUTLINED, Tile};
use crate::engine::board::{GREY, kind_of};
use crate::engine::rules::Rules;
use crate::web::dom;
use std::rc::Rc;
use wasm_bindgen::JsCast;
use web_sys::CanvasRenderingContext2d as Context;
use web_sys::HtmlCanvasElement;

const GREY_COLORS: [&str; 3] = ["#b4b8c0", "#6f747f", "#5c616b"];
/// Around the colours of Okabe and Ito, which stay apart under every common colour blindness.
const COLOR_BLIND: [[&str; 3]; 7] = [
    ["#86cbf2", "#56b4e9", "#2b7fb0"],
    ["#1f8fd0", "#005f96", "#5aa7d6"],
    ["#f5b733", "#e69f00", "#a37100"],
    ["#f7f08a", "#f0e442", "#998f10"],
    ["#1cb88c", "#008c66", "#006b4e"],
    ["#e0a3c5", "#cc79a7", "#9c4a78"],
    ["#e06a10", "#b04600", "#d98a4d"],
];
/// Three rows of three dots, an octal digit a row. The first seven are the easiest to tell apart.
const PATTERNS: [u16; 32] = [
    0o070, 0o222, 0o421, 0o757, 0o124, 0o272, 0o505, 0o020, 0o707, 0o555, 0o525, 0o252, 0o722, 0o227, 0o447, 0o117,
    0o744, 0o711, 0o557, 0o755, 0o747, 0o717, 0o474, 0o171, 0o777, 0o700, 0o007, 0o444, 0o111, 0o575, 0o727, 0o202,
];

#[derive(Clone)]
pub struct Style {
    pub rules: Rc<Rules>,
    pub color_blind: bool,
    pub patterns: bool,
    /// The width of an outline, in device pixels.
    pub line: u32,
}

impl PartialEq for Style {
    fn eq(&self, other: &Self) -> bool {
        (&self.rules.id, self.color_blind, self.patterns, self.line)
            == (&other.rules.id, other.color_blind, other.patterns, other.line)
    }
}

/// One column for each `Cell`. The first row is solid, and the second holds the ghosts and, first, the outline.
pub struct Tiles {
    sheet: HtmlCanvasElement,
    /// Of a cell, in device pixels.
    pub size: u32,
}

impl Tiles {
    pub fn new(style: &Style, size: u32) -> Option<Self> {
        let sheet: HtmlCanvasElement = dom::create("canvas")?.unchecked_into();
        let context: Context = sheet.get_context("2d").ok()??.unchecked_into();
        let cells = style.rules.blocks.len() as u32 + 2;
        sheet.set_width(cells * size);
        sheet.set_height(2 * size);
        let (context, side, line) = (&context, f64::from(size), f64::from(style.line.min(size / 6)));
        context.set_fill_style_str("#80869424");
        context.fill_rect(side - line, 0.0, line, side);
        context.fill_rect(0.0, side - line, side - line, line);
        frame(context, "#14161b", (0.0, side), side, 3.0 * line);
        frame(context, "#fff", (line, side + line), side - 2.0 * line, line);
        for cell in GREY..cells as u8 {
            let left = f64::from(cell) * side;
            let [from, to, outline] = match kind_of(cell) {
                None => GREY_COLORS,
                Some(kind) if style.color_blind => COLOR_BLIND[usize::from(kind) % COLOR_BLIND.len()],
                Some(kind) => style.rules.block(kind).colors.each_ref().map(String::as_str),
            };
            for (top, opacity) in [(0.0, 1.0), (side, 0.16)] {
                let gradient = context.create_linear_gradient(left, top, left + side, top + side);
                let _ = gradient.add_color_stop(0.0, from).and(gradient.add_color_stop(1.0, to));
                context.set_global_alpha(opacity);
                context.set_fill_style_canvas_gradient(&gradient);
                context.fill_rect(left, top, side, side);
            }
            context.set_global_alpha(0.8);
            frame(context, to, (left, side), side, line);
            context.set_global_alpha(1.0);
            frame(context, outline, (left, 0.0), side, line);
            if let Some(kind) = kind_of(cell).filter(|_| style.patterns) {
                pattern(context, PATTERNS[usize::from(kind)], left, size);
            }
        }
        Some(Self { sheet, size })
    }

    /// `x` and `y` are in device pixels from the top left.
    pub fn draw(&self, context: &Context, tile: Tile, x: u32, y: u32) {
        let (side, x, y) = (f64::from(self.size), f64::from(x), f64::from(y));
        let copy = |column: u8, row: u8| {
            let (left, top) = (f64::from(column) * side, f64::from(row) * side);
            let _ = context.draw_image_with_html_canvas_element_and_sw_and_sh_and_dx_and_dy_and_dw_and_dh(
                &self.sheet,
                left,
                top,
                side,
                side,
                x,
                y,
                side,
                side,
            );
        };
        context.clear_rect(x, y, side, side);
        copy(tile & !(GHOST | OUTLINED), u8::from(tile & GHOST != 0));
        if tile & OUTLINED != 0 {
            copy(0, 1);
        }
    }
}

/// Four filled bars, which unlike a stroke never blur.
fn frame(context: &Context, color: &str, (x, y): (f64, f64), side: f64, line: f64) {
    context.set_fill_style_str(color);
    for offset in [0.0, side - line] {
        context.fill_rect(x, y + offset, side, line);
        context.fill_rect(x + offset, y + line, line, side - 2.0 * line);
    }
}

fn pattern(context: &Context, dots: u16, left: f64, size: u32) {
    let dot = (size / 5).max(1);
    let margin = size.saturating_sub(3 * dot) / 2;
    context.set_fill_style_str("#000000b0");
    for place in (0..9).filter(|place| dots >> (8 - place) & 1 == 1) {
        context.fill_rect(
            left + f64::from(margin + place % 3 * dot),
            f64::from(margin + place / 3 * dot),
            dot.into(),
            dot.into(),
        );
    }
}

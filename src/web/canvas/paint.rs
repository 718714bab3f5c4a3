//! Paints one cell, in either look. Its centre is the origin.

use crate::app::view::look::Look;
use crate::app::view::picture::{Tile, TileStyle};
use crate::engine::board::kind_of;
use crate::engine::rules::Rules;
use std::f64::consts::FRAC_PI_2;
use web_sys::CanvasRenderingContext2d as Context;

/// Three rows of three dots, an octal digit a row. The first seven are the easiest to tell apart.
const PATTERNS: [u16; 32] = [
    0o070, 0o222, 0o421, 0o757, 0o124, 0o272, 0o505, 0o020, 0o707, 0o555, 0o525, 0o252, 0o722, 0o227, 0o447, 0o117,
    0o744, 0o711, 0o557, 0o755, 0o747, 0o717, 0o474, 0o171, 0o777, 0o700, 0o007, 0o444, 0o111, 0o575, 0o727, 0o202,
];

/// In device pixels. Stitches on a smaller cell would be a blur.
const LEAST_STITCHED: f64 = 11.0;

pub struct Brush<'a> {
    pub context: &'a Context,
    /// Of a cell, in device pixels, as is `line`.
    pub side: f64,
    pub line: f64,
}

impl Brush<'_> {
    pub fn paint(&self, tile: Tile, rules: &Rules, look: Look) {
        let (context, half, [from, to, outline]) = (self.context, self.side / 2.0, look.colors(rules, tile.color));
        let gradient = context.create_linear_gradient(-half, -half, half, half);
        let _ = gradient.add_color_stop(0.0, from).and(gradient.add_color_stop(1.0, to));
        context.set_fill_style_canvas_gradient(&gradient);
        context.set_global_alpha([1.0, 1.0, 0.16, 0.3, 0.6][tile.style as usize]);
        if look.is_patchwork(rules) {
            self.patch(tile, to)
        } else {
            self.square(tile, to, outline)
        }
        if let Some(kind) = kind_of(tile.color).filter(|_| look.patterns && tile.style != TileStyle::Ghost) {
            self.pattern(PATTERNS[usize::from(kind)]);
        }
    }

    fn patch(&self, tile: Tile, dye: &str) {
        let (context, side, half) = (self.context, self.side, self.side / 2.0);
        let seam =
            half - if side < LEAST_STITCHED { side / 22.0 } else { f64::from((side / 26.0 + 0.5) as u8).max(1.0) };
        self.corners(tile, &|right, corner, below| {
            let (x, y) = (if right { half } else { seam }, if below { half } else { seam });
            context.line_to(x, 0.0);
            if right && below && !corner {
                [(half, seam), (seam, seam), (seam, half)].into_iter().for_each(|(x, y)| context.line_to(x, y));
            } else {
                let _ = context.arc_to(x, y, 0.0, y, if right || below { 0.0 } else { side / 5.5 });
            }
        });
        context.fill();
        let (inset, dash) = (side * 0.335, side * 0.088);
        let stitch = |x: f64, y: f64, to_x: f64, to_y: f64| {
            context.move_to(x, y);
            context.quadratic_curve_to(x.max(to_x).min(inset), y.max(to_y).min(inset), to_x, to_y);
        };
        let (near, far) = (side / 3.0 - dash, side / 3.0 + dash);
        self.corners(tile, &|right, corner, below| {
            if !right {
                stitch(inset, -dash, inset, dash);
            }
            match (right, below) {
                (false, false) => stitch(inset, near - dash / 3.0, near - dash / 3.0, inset),
                (false, true) => stitch(inset, near, inset, far),
                (true, false) => stitch(near, inset, far, inset),
                (true, true) if !corner => stitch(inset, far, far, inset),
                (true, true) => {}
            }
        });
        context.set_global_alpha(1.0);
        context.set_stroke_style_str(["#ffffffb8", "#1c1a17", dye, dye, "#1c1a17"][tile.style as usize]);
        context.set_line_width((side / [22.0, 12.0, 19.0, 12.0, 12.0][tile.style as usize]).max(0.9));
        if side >= LEAST_STITCHED || tile.style != TileStyle::Solid {
            context.stroke();
        }
    }

    /// Begins a path, and adds to it four times: each corner in turn as if it were the bottom right one.
    fn corners(&self, tile: Tile, add: &dyn Fn(bool, bool, bool)) {
        self.context.begin_path();
        for quarter in 0..4 {
            let joins = tile.joins.rotate_right(2 * quarter);
            add(joins & 1 != 0, joins & 2 != 0, joins & 4 != 0);
            let _ = self.context.rotate(FRAC_PI_2);
        }
    }

    fn square(&self, tile: Tile, dye: &str, outline: &str) {
        let (context, line) = (self.context, self.line);
        context.fill_rect(-self.side / 2.0, -self.side / 2.0, self.side, self.side);
        context.set_global_alpha(if tile.style == TileStyle::Ghost { 0.8 } else { 1.0 });
        match tile.style {
            TileStyle::Solid => self.frame(outline, 0.0, line),
            TileStyle::Ghost => self.frame(dye, 0.0, line),
            TileStyle::Marked | TileStyle::Stitches | TileStyle::Hint => {
                self.frame("#14161b", 0.0, 3.0 * line);
                self.frame("#fff", line, line);
            }
        }
    }

    /// Four filled bars, which unlike a stroke never blur.
    fn frame(&self, color: &str, inset: f64, line: f64) {
        let (start, length) = (inset - self.side / 2.0, self.side - 2.0 * inset);
        self.context.set_fill_style_str(color);
        for offset in [0.0, length - line] {
            self.context.fill_rect(start, start + offset, length, line);
            self.context.fill_rect(start + offset, start + line, line, length - 2.0 * line);
        }
    }

    fn pattern(&self, dots: u16) {
        let dot = f64::from((self.side / 6.0) as u8).max(1.0);
        let start = f64::from((self.side / 2.0 - 1.5 * dot) as u8) - self.side / 2.0;
        self.context.set_fill_style_str("#000000b0");
        for place in (0..9).filter(|place| dots >> (8 - place) & 1 == 1) {
            self.context.fill_rect(start + f64::from(place % 3) * dot, start + f64::from(place / 3) * dot, dot, dot);
        }
    }
}

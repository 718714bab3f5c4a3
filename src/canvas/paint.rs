//! Paints one cell, as patchwork or as a plain square. The origin is the cell's centre.

use crate::dom::OrThrow;
use chagok_app::pictures::picture::{Tile, TileStyle};
use chagok_engine::board::kind_of;
use chagok_engine::rules::Rules;
use chagok_page::look::{Look, WHITE_THREAD};
use js_sys::Function;
use std::cell::RefCell;
use std::f64::consts::FRAC_PI_2;
use wasm_bindgen::JsValue;
use web_sys::CanvasRenderingContext2d as Context;

/// A 3 × 3 pattern of dots for each kind of block, one octal digit a row. The first seven are the easiest to tell
/// apart.
const PATTERNS: [u16; 32] = [
    0o070, 0o222, 0o421, 0o757, 0o124, 0o272, 0o505, 0o020, 0o707, 0o555, 0o525, 0o252, 0o722, 0o227, 0o447, 0o117,
    0o744, 0o711, 0o557, 0o755, 0o747, 0o717, 0o474, 0o171, 0o777, 0o700, 0o007, 0o444, 0o111, 0o575, 0o727, 0o202,
];

/// Smallest cell, in device pixels, on which a solid tile gets stitches. On a smaller one they would blur.
const MIN_STITCHED: f64 = 11.0;

thread_local! {
    /// The function that `www/feel/fabrics.js` exports.
    static WEAVER: RefCell<Option<Function>> = const { RefCell::new(None) };
}

pub fn set_weaver(weaver: Function) {
    WEAVER.set(Some(weaver));
}

pub struct Brush<'a> {
    pub context: &'a Context,
    /// A cell's side, in device pixels.
    pub side: f64,
    /// A thin line's width, in device pixels.
    pub line: f64,
}

const DARK_THREAD: &str = "#1c1a17";
const SHADOW: &str = "#8b8780";

/// The fill opacity and the stitching of one `TileStyle`.
struct Cloth<'a> {
    opacity: f64,
    thread: &'a str,
    /// The cell's side divided by the thread's width.
    fineness: f64,
}

impl<'a> Cloth<'a> {
    fn of(style: TileStyle, dye: &'a str, own_thread: &'a str) -> Self {
        // A translucent patch shows mainly by its thread, so a white thread is replaced by the patch's colour.
        let dye = if own_thread == WHITE_THREAD { dye } else { own_thread };
        match style {
            TileStyle::Solid => Self { opacity: 1.0, thread: own_thread, fineness: 22.0 },
            TileStyle::Marked => Self { opacity: 1.0, thread: DARK_THREAD, fineness: 12.0 },
            TileStyle::Ghost => Self { opacity: 0.26, thread: dye, fineness: 14.0 },
            TileStyle::Shadow => Self { opacity: 0.45, thread: "transparent", fineness: 19.0 },
            TileStyle::Stitches => Self { opacity: 0.3, thread: dye, fineness: 12.0 },
            TileStyle::Hint => Self { opacity: 0.6, thread: DARK_THREAD, fineness: 12.0 },
        }
    }
}

/// Which neighbours of a tile's bottom right quarter belong to the same patch.
struct Quarter {
    right: bool,
    corner: bool,
    below: bool,
}

impl Brush<'_> {
    pub fn paint(&self, tile: Tile, rules: &Rules, look: Look) {
        let context = self.context;
        let half = self.side / 2.0;
        let [from, to, outline] =
            if tile.style == TileStyle::Shadow { [SHADOW; 3] } else { look.colors(rules, tile.color) };
        let cloth = Cloth::of(tile.style, to, outline);
        let gradient = context.create_linear_gradient(-half, -half, half, half);
        gradient.add_color_stop(0.0, from).or_throw();
        gradient.add_color_stop(1.0, to).or_throw();
        context.set_fill_style_canvas_gradient(&gradient);
        context.set_global_alpha(cloth.opacity);
        if look.is_patchwork(rules) {
            self.patch(tile);
            if let Some(fabric) = look.weave(rules).filter(|_| tile.style == TileStyle::Solid) {
                self.weave(fabric);
            }
            self.stitches(tile, &cloth);
        } else {
            self.square(tile, to, outline);
        }
        if look.patterns
            && !matches!(tile.style, TileStyle::Ghost | TileStyle::Shadow)
            && let Some(kind) = kind_of(tile.color)
        {
            self.pattern(PATTERNS[usize::from(kind)]);
        }
    }

    /// Fills the patch: up to the cell's edge where it joins a neighbour, and just short of it elsewhere, leaving a
    /// seam.
    fn patch(&self, tile: Tile) {
        let Self { context, side, .. } = *self;
        let half = side / 2.0;
        let gap = if side < MIN_STITCHED { side / 22.0 } else { (side / 26.0 + 0.5).floor().max(1.0) };
        let seam = half - gap;
        self.trace_quarters(tile, &|Quarter { right, corner, below }| {
            let x = if right { half } else { seam };
            let y = if below { half } else { seam };
            context.line_to(x, 0.0);
            if right && below && !corner {
                context.line_to(half, seam);
                context.line_to(seam, seam);
                context.line_to(seam, half);
            } else {
                let radius = if right || below { 0.0 } else { side / 5.5 };
                context.arc_to(x, y, 0.0, y, radius).or_throw();
            }
        });
        context.fill();
    }

    /// Draws nothing until the weaves have been fetched. Every tile is then painted again.
    fn weave(&self, fabric: &str) {
        WEAVER.with_borrow(|weaver| {
            weaver
                .as_ref()
                .map(|weaver| weaver.call3(&JsValue::NULL, self.context, &fabric.into(), &self.side.into()).or_throw())
        });
    }

    /// Draws a running stitch just inside the patch's outline.
    fn stitches(&self, tile: Tile, cloth: &Cloth) {
        let Self { context, side, .. } = *self;
        context.set_global_alpha(if tile.style == TileStyle::Solid { 0.72 } else { 1.0 });
        if side < MIN_STITCHED && tile.style == TileStyle::Solid {
            return;
        }
        let inset = side * 0.335;
        let dash = side * 0.088;
        let near = side / 3.0 - dash;
        let far = side / 3.0 + dash;
        let stitch = |x: f64, y: f64, to_x: f64, to_y: f64| {
            context.move_to(x, y);
            context.quadratic_curve_to(x.max(to_x).min(inset), y.max(to_y).min(inset), to_x, to_y);
        };
        self.trace_quarters(tile, &|Quarter { right, corner, below }| {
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
        context.set_stroke_style_str(cloth.thread);
        context.set_line_width((side / cloth.fineness).max(0.9));
        context.stroke();
    }

    /// Begins a path and calls `trace` for each quarter, rotated so that it is always the bottom right one.
    fn trace_quarters(&self, tile: Tile, trace: &dyn Fn(Quarter)) {
        self.context.begin_path();
        for quarter in 0..4 {
            let joins = tile.joins.rotate_right(2 * quarter);
            trace(Quarter { right: joins & 1 != 0, corner: joins & 2 != 0, below: joins & 4 != 0 });
            self.context.rotate(FRAC_PI_2).or_throw();
        }
    }

    fn square(&self, tile: Tile, dye: &str, outline: &str) {
        let Self { context, line, .. } = *self;
        context.fill_rect(-self.side / 2.0, -self.side / 2.0, self.side, self.side);
        context.set_global_alpha(if tile.style == TileStyle::Ghost { 0.8 } else { 1.0 });
        match tile.style {
            TileStyle::Solid => self.frame(outline, 0.0, line),
            TileStyle::Ghost => self.frame(dye, 0.0, line),
            TileStyle::Shadow => {}
            TileStyle::Marked | TileStyle::Stitches | TileStyle::Hint => {
                self.frame("#14161b", 0.0, 3.0 * line);
                self.frame("#fff", line, line);
            }
        }
    }

    /// Draws an outline as four filled bars, which unlike a stroke never blur.
    fn frame(&self, color: &str, inset: f64, line: f64) {
        let start = inset - self.side / 2.0;
        let length = self.side - 2.0 * inset;
        self.context.set_fill_style_str(color);
        for offset in [0.0, length - line] {
            self.context.fill_rect(start, start + offset, length, line);
            self.context.fill_rect(start + offset, start + line, line, length - 2.0 * line);
        }
    }

    fn pattern(&self, dots: u16) {
        let dot = (self.side / 6.0).floor().max(1.0);
        let start = (self.side / 2.0 - 1.5 * dot).floor().max(0.0) - self.side / 2.0;
        self.context.set_fill_style_str("#000000b0");
        for index in (0..9).filter(|index| (dots >> (8 - index)) & 1 == 1) {
            self.context.fill_rect(start + f64::from(index % 3) * dot, start + f64::from(index / 3) * dot, dot, dot);
        }
    }
}

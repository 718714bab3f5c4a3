//! Draws the quilt on both sides of the board. It is touched only when a row is sewn on or the layout changes.

use super::layout::Layout;
use super::surface::{Surface, css_length};
use super::tiles::Atlases;
use crate::dom::{OrThrow, find, find_all, set_attribute};
use chagok_app::pictures::hangings::Hangings;
use chagok_engine::board::Row;
use chagok_engine::game::Game;
use web_sys::HtmlElement;

// In CSS pixels. With less room than the least cell needs, the quilt is a border.
const MIN_CELL: f64 = 7.0;
const BORDER_WIDTH: f64 = 5.0;

pub struct Quilt {
    root: HtmlElement,
    /// The right side and the left.
    sides: Vec<(HtmlElement, Surface)>,
    /// The hangings' size, and their cells' in device pixels.
    plan: Option<(Hangings, u32)>,
    /// The number of rows drawn, and the last of them.
    sewn: Option<(usize, Option<Row>)>,
}

impl Quilt {
    pub fn new(root: &HtmlElement) -> Option<Self> {
        let side = |side: HtmlElement| Some((side.clone(), Surface::new(find(&side, "canvas")?)));
        let sides = find_all(root, ".hanging").into_iter().map(side).collect::<Option<_>>()?;
        Some(Self { root: root.clone(), sides, plan: None, sewn: None })
    }

    /// Cuts the sides into strips, whose cells are at most as large as the board's.
    pub fn measure(&mut self, layout: &Layout, row_width: i32) {
        let pixels = |css: f64| (css * layout.pixel_ratio) as i32;
        let room = &self.sides[0].0;
        let [width, height] = [room.client_width(), room.client_height()].map(|css| pixels(css.into()));
        let strips = width.max(0) / (row_width * layout.board as i32) + 1;
        let (columns, cell) = match width / (strips * row_width) {
            cell if cell >= pixels(MIN_CELL) => (strips * row_width, cell.max(1)),
            _ => (1, pixels(BORDER_WIDTH).max(1)),
        };
        let hangings = Hangings { columns, rows: (height / cell).max(1) };
        if self.plan.replace((hangings, cell as u32)) != self.plan {
            set_attribute(&self.root, "data-quilt", Some(if hangings.is_border() { "border" } else { "wide" }));
            self.forget();
        }
    }

    pub fn forget(&mut self) {
        self.sewn = None;
        for (_, surface) in &mut self.sides {
            surface.forget();
        }
    }

    pub fn sew(&mut self, game: &Game, layout: &Layout, atlases: &mut Atlases) {
        let (rules, rows) = (&game.setup.rules, game.quilt());
        let Some((hangings, cell)) = self.plan else { return };
        if self.sewn.replace((rows.len(), rows.last().copied())) == self.sewn {
            return;
        }
        for ((_, surface), picture) in self.sides.iter_mut().zip(hangings.pictures(rules, rows)) {
            surface.show(&picture, atlases.get(rules, layout.look, cell));
        }

        let Some(seam) = find(&self.root, ".seam") else { return };
        let (side, (x, y)) = hangings.position_of(rows.len().saturating_sub(1), 0, rules.columns);
        let lengths = [x, y + i32::from(!rows.is_empty()), hangings.columns.min(rules.columns)];
        let [left, bottom, width] = lengths.map(|cells| css_length(cells as u32 * cell));
        seam.style().set_css_text(&format!("left:{left};bottom:{bottom};width:{width}"));
        if let Some(cloth) = self.sides[side].0.first_element_child() {
            cloth.append_child(&seam).or_throw();
        }
    }
}

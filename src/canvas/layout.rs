//! Computes the cell size of each canvas from the space that the CSS layout leaves it.

use super::surface::tray_slot;
use crate::dom::{find, window};
use chagok_app::view::flags::has_long_queue;
use chagok_app::view::scene::Scene;
use chagok_page::look::Look;
use web_sys::HtmlElement;

// In CSS pixels. A puzzle has a lower limit, since its few rows would otherwise swell on a large screen.
const LARGEST_CELL: i32 = 64;
const LARGEST_PUZZLE_CELL: i32 = 40;
const PUZZLE_TOOLS_HEIGHT: i32 = 100;
const LABEL_HEIGHT: i32 = 20;
/// In device pixels.
pub const SMALLEST_CELL: u32 = 2;

/// Each canvas's cell size in device pixels, and the rules, look and rows that they were computed for.
#[derive(Clone, PartialEq)]
pub struct Layout {
    rules_id: String,
    pub look: Look,
    rows: i32,
    pub pixel_ratio: f64,
    pub next_slots: u32,
    pub board: u32,
    pub tray: u32,
    pub pile: u32,
    pub rival: u32,
}

impl Layout {
    pub fn measure(root: &HtmlElement, scene: &Scene) -> Option<Self> {
        let pixel_ratio = window().device_pixel_ratio();
        let pixels = |css: i32| (f64::from(css) * pixel_ratio) as u32;
        let setup = &scene.setup;
        let columns = setup.rules.columns as u32;
        let rows = scene.first.board.rows() as u32;
        let is_puzzle = setup.objective.is_some();

        let room = find(root, ".room")?;
        let height = pixels(room.client_height());
        let largest = pixels(if is_puzzle { LARGEST_PUZZLE_CELL } else { LARGEST_CELL });
        let board = (pixels(room.client_width()) / columns).min(height / rows).min(largest).max(SMALLEST_CELL);

        // `.rival-room` has a height only if the CSS puts the rival under the queue: the height of their labels.
        let rival_room = find(root, ".rival-room")?;
        let labels_height = pixels(rival_room.client_height());
        let is_rival_under_queue = labels_height > 0;
        let largest_rival = if is_rival_under_queue { board / 2 } else { board };
        let rival = (pixels(rival_room.client_width()) / columns).min(largest_rival).max(SMALLEST_CELL);

        // The queue shares its column with the pile, the rival or, in a puzzle, the held block and the buttons.
        let has_side_to_itself = is_puzzle && has_long_queue(setup);
        let queue_height = if has_side_to_itself {
            height.saturating_sub(pixels(LABEL_HEIGHT))
        } else if is_puzzle {
            height.saturating_sub(pixels(PUZZLE_TOOLS_HEIGHT))
        } else if is_rival_under_queue {
            ((board - rival) * rows).saturating_sub(labels_height)
        } else {
            board * rows * 2 / 3
        };
        let previews = setup.rules.previews as u32;
        let next_slots = if setup.is_finite() { previews.min(setup.queue.len() as u32 - 1) } else { previews };
        let (slot_columns, slot_rows) = tray_slot(&setup.rules);
        // Half a cell lies between two slots, and one more slot is for the held block.
        let queue_half_cells = (next_slots + u32::from(!has_side_to_itself)) * (2 * slot_rows + 1);
        let side_width = pixels(find(root, ".side-room")?.client_width());
        let tray = (board * 7 / 10).min(side_width / slot_columns).min(2 * queue_height / queue_half_cells);
        let pile = (board * 3 / 10).min(side_width / columns);

        Some(Self {
            rules_id: setup.rules.id.clone(),
            look: scene.look,
            rows: scene.first.board.rows(),
            pixel_ratio,
            next_slots,
            board,
            tray: tray.max(SMALLEST_CELL),
            pile: pile.max(SMALLEST_CELL),
            rival,
        })
    }

    pub fn is_for(&self, scene: &Scene) -> bool {
        self.rules_id == scene.setup.rules.id && self.look == scene.look && self.rows == scene.first.board.rows()
    }
}

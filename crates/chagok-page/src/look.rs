//! Chooses the colours of cells.

use chagok_base::appearance::CellLook;
use chagok_base::named::Named;
use chagok_engine::board::{Cell, kind_of};
use chagok_engine::rules::{self, Rules};

#[derive(Clone, Copy, PartialEq)]
pub struct Look {
    pub cells: CellLook,
    pub color_blind: bool,
    pub patterns: bool,
    /// An index into the rules' palettes, if they have any.
    pub palette: usize,
}

/// The two ends of a cell's gradient, then the colour of a square's outline or a patch's thread.
pub type Colors<'a> = [&'a str; 3];

pub const WHITE_THREAD: &str = "#fff";

const GREY_SILK: Colors = ["#a29e97", "#7d7a75", WHITE_THREAD];
/// Colours for a white block, with dark thread because white would not show.
const WHITE_SILK: Colors = ["#fbf4df", "#d6c296", "#7d683c"];
const GREY_SQUARE: Colors = ["#b4b8c0", "#6f747f", "#5c616b"];

/// Shades based on the Okabe-Ito palette, whose colours stay distinct under every common colour blindness.
const COLOR_BLIND: [Colors; 7] = [
    ["#86cbf2", "#56b4e9", "#2b7fb0"],
    ["#1f8fd0", "#005f96", "#5aa7d6"],
    ["#f5b733", "#e69f00", "#a37100"],
    ["#f7f08a", "#f0e442", "#998f10"],
    ["#1cb88c", "#008c66", "#006b4e"],
    ["#e0a3c5", "#cc79a7", "#9c4a78"],
    ["#e06a10", "#b04600", "#d98a4d"],
];

/// Each built-in gradient, paired with the gradient of the same hue that replaces it in the patchwork look.
const DYES: [([&str; 2], [&str; 2]); 13] = [
    (["#8ce8dc", "#149c9a"], ["#6cc4bb", "#3b948e"]),
    (["#94aefc", "#4257cf"], ["#6283cd", "#34529b"]),
    (["#ffbd8a", "#de6a26"], ["#f0a564", "#d47631"]),
    (["#ffe594", "#cf9a12"], ["#f5d573", "#d9a62e"]),
    (["#c1e88a", "#5a9e32"], ["#a0c46e", "#6d963f"]),
    (["#dcaaf2", "#964cc2"], ["#b085c7", "#80529a"]),
    (["#ff9fae", "#d13c5e"], ["#e4737c", "#bd414e"]),
    (["lime", "limegreen"], ["#b2d266", "#7fab34"]),
    (["pink", "purple"], ["#d692bf", "#9c5296"]),
    (["yellow", "orange"], ["#f7d468", "#e39d2c"]),
    (["red", "darkred"], ["#dd6a5f", "#ae3733"]),
    (["green", "lightgreen"], ["#58a878", "#2f7a4c"]),
    (["skyblue", "blue"], ["#6ea3dc", "#3a62b3"]),
];

impl Look {
    pub fn of(cells: Option<CellLook>) -> Self {
        Self { cells: cells.unwrap_or(CellLook::Patchwork), color_blind: false, patterns: false, palette: 0 }
    }

    /// Returns the name of the weave to draw over each cell, if the look has one.
    pub fn weave(self, rules: &Rules) -> Option<&'static str> {
        (self.is_patchwork(rules) && self.cells != CellLook::Patchwork).then(|| self.cells.name())
    }

    /// Whether cells are drawn as patchwork. Rules with the terminal look always keep square cells.
    pub fn is_patchwork(self, rules: &Rules) -> bool {
        self.cells != CellLook::Original && rules.look != rules::Look::Terminal
    }

    pub fn colors(self, rules: &Rules, cell: Cell) -> Colors<'_> {
        let Some(kind) = kind_of(cell) else {
            return if self.is_patchwork(rules) { GREY_SILK } else { GREY_SQUARE };
        };
        let own = match rules.palettes.get(self.palette) {
            _ if self.color_blind => COLOR_BLIND[usize::from(kind) % COLOR_BLIND.len()],
            Some(shades) => shades[usize::from(kind) % shades.len()].each_ref().map(String::as_str),
            None => rules.block(kind).colors.each_ref().map(String::as_str),
        };
        if self.is_patchwork(rules) { silk_for(own) } else { own }
    }
}

fn silk_for([from, to, _]: Colors) -> Colors {
    match DYES.iter().find(|(gradient, _)| *gradient == [from, to]) {
        Some(&(_, [from, to])) => [from, to, WHITE_THREAD],
        None if [from, to] == ["white", "gray"] => WHITE_SILK,
        None => [from, to, WHITE_THREAD],
    }
}

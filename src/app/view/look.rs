//! The colours of cells.

use crate::engine::board::{Cell, kind_of};
use crate::engine::rules::{self, Rules};

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Look {
    /// The first release's square cells, in the rules' exact colours.
    pub is_original: bool,
    pub color_blind: bool,
    pub patterns: bool,
    /// Which of the rules' palettes, if they have any.
    pub palette: usize,
}

/// Around the colours of Okabe and Ito, which stay apart under every common colour blindness.
const COLOR_BLIND: [&str; 7] = [
    "#86cbf2 #56b4e9 #2b7fb0",
    "#1f8fd0 #005f96 #5aa7d6",
    "#f5b733 #e69f00 #a37100",
    "#f7f08a #f0e442 #998f10",
    "#1cb88c #008c66 #006b4e",
    "#e0a3c5 #cc79a7 #9c4a78",
    "#e06a10 #b04600 #d98a4d",
];

/// Silk dyes of the same hue as the built-in gradients, by a gradient's two ends.
const DYES: [(&str, &str); 14] = [
    ("#8ce8dc #149c9a", "#6cc4bb #3b948e"),
    ("#94aefc #4257cf", "#6283cd #34529b"),
    ("#ffbd8a #de6a26", "#f0a564 #d47631"),
    ("#ffe594 #cf9a12", "#f5d573 #d9a62e"),
    ("#c1e88a #5a9e32", "#a0c46e #6d963f"),
    ("#dcaaf2 #964cc2", "#b085c7 #80529a"),
    ("#ff9fae #d13c5e", "#e4737c #bd414e"),
    ("lime limegreen", "#b2d266 #7fab34"),
    ("pink purple", "#d692bf #9c5296"),
    ("white gray", "#d2cab8 #9d9585"),
    ("yellow orange", "#f7d468 #e39d2c"),
    ("red darkred", "#dd6a5f #ae3733"),
    ("green lightgreen", "#58a878 #2f7a4c"),
    ("skyblue blue", "#6ea3dc #3a62b3"),
];

impl Look {
    /// A terminal keeps its square cells in either look.
    pub fn is_patchwork(self, rules: &Rules) -> bool {
        !self.is_original && rules.look != rules::Look::Terminal
    }

    /// The two ends of a cell's gradient, and its outline.
    pub fn colors(self, rules: &Rules, color: Cell) -> [&str; 3] {
        let listed = match kind_of(color) {
            None if self.is_patchwork(rules) => "#a29e97 #7d7a75",
            None => "#b4b8c0 #6f747f #5c616b",
            Some(kind) if self.color_blind => COLOR_BLIND[usize::from(kind) % COLOR_BLIND.len()],
            Some(kind) => {
                let shade = rules.palettes.get(self.palette).map(|shades| &shades[usize::from(kind) % shades.len()]);
                let own = shade.unwrap_or(&rules.block(kind).colors).each_ref().map(String::as_str);
                match DYES.iter().find(|(ends, _)| self.is_patchwork(rules) && *ends == own[..2].join(" ")) {
                    Some((_, dye)) => dye,
                    None => return own,
                }
            }
        };
        let (mut colors, mut last) = (listed.split(' '), "");
        [(); 3].map(|()| {
            last = colors.next().unwrap_or(last);
            last
        })
    }
}

//! Pixel art for the rivals' faces.
//! A head's letters name Modern's blocks, which give the colours. A mood's `#` cells are cut out of the head.

pub type Head = [&'static str; 11];
pub type Features = [&'static str; 5];

#[rustfmt::skip]
pub const THIMBLE: Head = [
    "..........",
    "...LLLL...",
    "..LLLLLL..",
    ".LLLLLLLL.",
    ".LLLLLLLL.",
    ".LLLLLLLL.",
    ".LLLLLLLL.",
    ".LLLLLLLL.",
    ".LLLLLLLL.",
    ".LLLLLLLL.",
    "OOOOOOOOOO",
];

#[rustfmt::skip]
pub const SPOOL: Head = [
    "....OO....",
    "OOOOOOOOOO",
    "OOOOOOOOOO",
    ".ZZZZZZZZ.",
    ".ZZZZZZZZ.",
    ".ZZZZZZZZ.",
    ".ZZZZZZZZ.",
    ".ZZZZZZZZ.",
    ".ZZZZZZZZ.",
    ".ZZZZZZZZ.",
    "OOOOOOOOOO",
];

#[rustfmt::skip]
pub const IRON: Head = [
    "..JJJJJJJ.",
    "........J.",
    "....IIIIII",
    "..IIIIIIII",
    ".IIIIIIIII",
    ".IIIIIIIII",
    ".IIIIIIIII",
    "IIIIIIIIII",
    "IIIIIIIIII",
    "IIIIIIIIII",
    "XXXXXXXXXX",
];

#[rustfmt::skip]
pub const SCISSORS: Head = [
    "XX......XX",
    ".XX....XX.",
    "..XX..XX..",
    ".TTTTTTTT.",
    ".TTTTTTTT.",
    ".TTTTTTTT.",
    ".TTTTTTTT.",
    ".TTTTTTTT.",
    ".TTTTTTTT.",
    ".TTTTTTTT.",
    "SSS....SSS",
];

#[rustfmt::skip]
pub const NEEDLE: Head = [
    "...XXXX...",
    "...X..ZZZZ",
    "...XXXX..Z",
    ".SSSSSSSS.",
    ".SSSSSSSS.",
    ".SSSSSSSS.",
    ".SSSSSSSS.",
    ".SSSSSSSS.",
    ".SSSSSSSS.",
    "..SSSSSS..",
    "....XX....",
];

#[rustfmt::skip]
pub const CALM: Features = [
    ".#..#.",
    ".#..#.",
    "......",
    "..##..",
    "......",
];

#[rustfmt::skip]
pub const SLY: Features = [
    "......",
    "##..##",
    "......",
    "....#.",
    ".###..",
];

#[rustfmt::skip]
pub const HIT: Features = [
    "#....#",
    ".#..#.",
    "......",
    "..##..",
    "..##..",
];

#[rustfmt::skip]
pub const WORRIED: Features = [
    ".#..#.",
    ".#..#.",
    "......",
    ".####.",
    "......",
];

#[rustfmt::skip]
pub const WINNER: Features = [
    ".#..#.",
    "......",
    "#....#",
    ".####.",
    "......",
];

#[rustfmt::skip]
pub const LOSER: Features = [
    "......",
    "##..##",
    "......",
    ".####.",
    "#....#",
];

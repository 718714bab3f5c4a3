//! Cleans up a player's name, and tells when two names look the same.

use crate::device::Device;

/// Letters that look, in one case or the other, like the letter at the same place in `LATIN`.
const LOOK_ALIKES: &str = "авсеніјкморѕтхуαβεικορτχ";
const LATIN: &[u8] = b"abcehijkmopstxyabeikoptx";

const MAX_CHARACTERS: usize = 32;
/// A separate limit, since one character can be many code points. A family emoji has seven or more.
const MAX_BYTES: usize = 1024;
const ZERO_WIDTH_JOINER: char = '\u{200D}';

/// Trims a name, puts it on one line, and truncates it at a grapheme boundary.
pub fn clean(typed: &str) -> String {
    let on_one_line = typed.trim().chars().map(|point| if matches!(point, '\n' | '\t') { ' ' } else { point });
    let mut name = String::new();
    let mut characters = 0;
    let mut character_start = 0;
    let mut has_half_a_flag = false;
    for point in on_one_line.filter(|point| !point.is_control()) {
        let is_flag_letter = ('\u{1F1E6}'..='\u{1F1FF}').contains(&point);
        let completes_flag = is_flag_letter && has_half_a_flag;
        if !(extends(point) || name.ends_with(ZERO_WIDTH_JOINER) || completes_flag) {
            characters += 1;
            character_start = name.len();
        }
        if characters > MAX_CHARACTERS || name.len() >= MAX_BYTES {
            name.truncate(character_start);
            break;
        }
        name.push(point);
        has_half_a_flag = is_flag_letter && !completes_flag;
    }
    name.trim().into()
}

/// Returns a key that is equal for names that differ only in case, Unicode form, spacing or invisible characters,
/// or by Cyrillic and Greek letters that look like Latin ones.
pub fn key(name: &str, device: &dyn Device) -> String {
    let latin = |character| LOOK_ALIKES.chars().position(|known| known == character).map(|index| LATIN[index].into());
    device
        .fold(&with_single_spaces(name, is_invisible))
        .chars()
        .map(|character| latin(character).unwrap_or(character))
        .collect()
}

/// Cleans a stranger's name for a table. One that shows nothing becomes empty, and none can reverse its own letters.
pub fn visible(name: &str) -> String {
    if name.chars().all(|point| point.is_whitespace() || is_invisible(point)) {
        return String::new();
    }
    // Joiners and variation selectors shape the letters and emoji around them.
    clean(&with_single_spaces(name, |point| is_invisible(point) && !extends(point)))
}

fn with_single_spaces(name: &str, is_dropped: fn(char) -> bool) -> String {
    let kept = String::from_iter(name.chars().filter(|&point| !is_dropped(point)));
    Vec::from_iter(kept.split_whitespace()).join(" ")
}

/// Unicode's default ignorable code points, and the blank Braille pattern.
fn is_invisible(point: char) -> bool {
    matches!(point as u32,
        0xAD | 0x34F | 0x61C | 0x115F..=0x1160 | 0x17B4..=0x17B5 | 0x180B..=0x180F | 0x200B..=0x200F | 0x202A..=0x202E
        | 0x2060..=0x206F | 0x2800 | 0x3164 | 0xFE00..=0xFE0F | 0xFEFF | 0xFFA0 | 0xFFF0..=0xFFF8 | 0x1BCA0..=0x1BCA3
        | 0x1D173..=0x1D17A | 0xE0000..=0xE0FFF)
}

/// Returns whether a code point continues the grapheme before it.
fn extends(point: char) -> bool {
    let code = point as u32;
    let is_accent =
        matches!(code, 0x0300..=0x036F | 0x1AB0..=0x1AFF | 0x1DC0..=0x1DFF | 0x20D0..=0x20FF | 0x3099..=0x309A);
    let is_hebrew_or_arabic_mark = matches!(code, 0x0591..=0x05C7 | 0x064B..=0x065F);
    let is_thai_mark = matches!(code, 0x0E31 | 0x0E33..=0x0E3A | 0x0E47..=0x0E4E);
    let is_hangul_vowel_or_final = matches!(code, 0x1160..=0x11FF | 0xD7B0..=0xD7FF);
    let is_emoji_part = matches!(code, 0x200C..=0x200D | 0xFE00..=0xFE2F | 0x1F3FB..=0x1F3FF | 0xE0020..=0xE01EF);
    // The Indic scripts have their signs at the same places in each block of 128.
    let is_indic_sign = (0x0900..0x0D80).contains(&code) && matches!(code % 128, 0..=3 | 0x3A..=0x57);
    is_accent || is_hebrew_or_arabic_mark || is_thai_mark || is_hangul_vowel_or_final || is_emoji_part || is_indic_sign
}

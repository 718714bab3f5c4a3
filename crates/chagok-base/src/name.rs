//! Cleans up a player's name for the rank lists.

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

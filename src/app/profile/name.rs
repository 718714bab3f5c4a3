//! A player's name, as it goes into a rank list.

const MAX_CHARACTERS: usize = 32;
/// A family emoji is one character of seven code points or more.
const MAX_BYTES: usize = 1024;

/// Trimmed, on one line, without control characters, and cut to length between characters as a reader sees them.
pub fn clean(typed: &str) -> String {
    let (mut name, mut characters, mut last_start) = (String::new(), 0, 0);
    let (mut previous, mut half_a_flag) = (' ', false);
    for point in typed
        .trim()
        .chars()
        .map(|point| if matches!(point, '\n' | '\t') { ' ' } else { point })
        .filter(|point| !point.is_control())
    {
        let is_flag_letter = ('\u{1F1E6}'..='\u{1F1FF}').contains(&point);
        if !(extends(point) || previous == '\u{200D}' || is_flag_letter && half_a_flag) {
            (characters, last_start) = (characters + 1, name.len());
        }
        if characters > MAX_CHARACTERS || name.len() >= MAX_BYTES {
            name.truncate(last_start);
            break;
        }
        name.push(point);
        (previous, half_a_flag) = (point, is_flag_letter && !half_a_flag);
    }
    name.trim().into()
}

/// Whether a code point belongs to the character before it.
fn extends(point: char) -> bool {
    matches!(point as u32,
        0x0300..=0x036F | 0x1AB0..=0x1AFF | 0x1DC0..=0x1DFF | 0x20D0..=0x20FF | 0x3099..=0x309A // accents
        | 0x0591..=0x05C7 | 0x064B..=0x065F | 0x0E31 | 0x0E33..=0x0E3A | 0x0E47..=0x0E4E // Hebrew, Arabic, Thai
        | 0x1160..=0x11FF | 0xD7B0..=0xD7FF // Hangul vowels and finals
        | 0x200C..=0x200D | 0xFE00..=0xFE2F | 0x1F3FB..=0x1F3FF | 0xE0020..=0xE01EF // emoji parts
    ) || (0x0900..0x0D80).contains(&(point as u32)) && matches!(point as u32 & 0x7F, 0..=3 | 0x3A..=0x57) // Indic signs
}

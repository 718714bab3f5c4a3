//! The effects and the tune, as notes. All of it was written for this game.

use crate::engine::scoring::Clear;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sound {
    Move,
    Turn,
    Hold,
    Drop,
    Lock(Clear),
    LevelUp,
    Stamp,
    Send,
    Receive,
    Count,
    Over,
    Won,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Voice {
    /// A knock, whose pitch falls at once.
    Wood,
    /// A plucked string, which bends up to its pitch.
    String,
    /// The tune's bass.
    Round,
}

#[derive(Clone, Copy)]
pub struct Note {
    /// A MIDI number: 69 is the A at 440 Hz.
    pub pitch: u8,
    pub start_ms: u32,
    pub length_ms: u32,
    /// In hundredths of full scale.
    pub loudness: u8,
    pub voice: Voice,
}

/// Eight steps a bar on a five-note scale. A letter is a degree from the low D, `-` holds it and `.` rests.
const MELODY: &[u8; 128] = b"f-gh-gf-e-c-e-..f-gh-ji-h---..ghi-hg-hf-g-e-c-efg-fe-cb-a---....\
    j-k-jih-i-h-f-..g-hi-hg-e---..cef-e-c-efh-g-f-ghi-j-h-ge-f----..";
/// The root of each bar, in the same letters.
const BASS: &[u8; 16] = b"aeacdebadaebecda";
const SCALE: [u8; 5] = [62, 64, 66, 69, 71];
pub const BARS: usize = BASS.len();

fn degree(letter: u8) -> u8 {
    let steps = letter - b'a';
    SCALE[usize::from(steps % 5)] + 12 * (steps / 5)
}

fn step_ms(level: u32) -> u32 {
    30_000 / (104 + 4 * level.min(20))
}

pub fn bar_ms(level: u32) -> u32 {
    8 * step_ms(level)
}

pub fn bar(index: usize, level: u32) -> Vec<Note> {
    let (step, steps, root) = (step_ms(level), &MELODY[index * 8..][..8], degree(BASS[index]) - 24);
    let mut notes = Vec::new();
    for (place, &letter) in steps.iter().enumerate() {
        let start_ms = place as u32 * step;
        if letter.is_ascii_lowercase() {
            let held = steps[place + 1..].iter().take_while(|&&mark| mark == b'-').count() as u32;
            notes.push(Note {
                pitch: degree(letter),
                start_ms,
                length_ms: (held + 2) * step,
                loudness: 20,
                voice: Voice::String,
            });
        }
        if let Some(interval) = [Some(0), None, None, Some(7), None, None, Some(12), None][place] {
            notes.push(Note {
                pitch: root + interval,
                start_ms,
                length_ms: 3 * step,
                loudness: 22,
                voice: Voice::Round,
            });
        }
    }
    notes
}

impl Sound {
    pub fn notes(self) -> Vec<Note> {
        let mut notes = Vec::new();
        // The letters are degrees of the tune's scale, lifted by some more.
        let mut pluck = |letters: &[u8], lift: u32, from_ms: u32, gap_ms: u32, length_ms, loudness| {
            for (index, letter) in (0..).zip(letters) {
                let (pitch, start_ms) = (degree(letter + lift as u8), from_ms + index * gap_ms);
                notes.push(Note { pitch, start_ms, length_ms, loudness, voice: Voice::String });
            }
        };
        match self {
            Self::Hold => pluck(b"gd", 0, 0, 45, 120, 14),
            Self::LevelUp => pluck(b"fhik", 0, 260, 80, 420, 14),
            Self::Stamp => pluck(b"kmnp", 0, 200, 70, 600, 14),
            Self::Send => pluck(b"ikn", 0, 220, 35, 140, 12),
            Self::Receive => pluck(b"dba", 0, 0, 50, 220, 24),
            Self::Over => pluck(b"hfdba", 0, 120, 150, 700, 22),
            Self::Won => pluck(b"fhikik", 0, 300, 110, 600, 20),
            Self::Lock(clear) => {
                // A string for each row, and a degree higher for each clear of a combo.
                pluck(&b"fhikmn"[..clear.rows.min(6) as usize], clear.combo.min(7), 30, 55, 520, 22);
                pluck([&b""[..], b"ed", b"edj"][clear.spin as usize], 0, 0, 50, 200, 14);
                pluck(&b"ad"[..2 * usize::from(clear.back_to_back)], 0, 0, 90, 520, 16);
                pluck(&b"pnp"[..3 * usize::from(clear.all_clear)], 0, 480, 70, 520, 12);
            }
            _ => {}
        }
        // Pitch, length and loudness. A wood block rings at two pitches that are no harmony.
        let knocks: &[(u8, u32, u8)] = match self {
            Self::Move => &[(86, 30, 14)],
            Self::Turn => &[(91, 45, 14)],
            Self::Count => &[(79, 140, 30)],
            Self::Drop => &[(69, 110, 36), (86, 45, 16)],
            Self::Lock(_) => &[(57, 90, 24)],
            Self::Stamp | Self::Receive => &[(48, 160, 40)],
            _ => &[],
        };
        notes.extend(knocks.iter().map(|&(pitch, length_ms, loudness)| Note {
            pitch,
            start_ms: 0,
            length_ms,
            loudness,
            voice: Voice::Wood,
        }));
        notes
    }
}

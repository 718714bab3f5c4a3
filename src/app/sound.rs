//! The effects and the tune, as notes. All of it was written for this game.

use crate::engine::scoring::{Clear, Spin};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sound {
    Move,
    Turn,
    Hold,
    Lock(Clear),
    LevelUp,
    Count,
    Over,
    Won,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Voice {
    Soft,
    Round,
    Bright,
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
                voice: Voice::Round,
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
        let mut run = |pitches: &[u8], lift: u32, from_ms: u32, gap_ms: u32, length_ms, loudness, voice| {
            for (index, pitch) in (0..).zip(pitches) {
                notes.push(Note {
                    pitch: pitch + lift as u8,
                    start_ms: from_ms + index * gap_ms,
                    length_ms,
                    loudness,
                    voice,
                });
            }
        };
        match self {
            Self::Move => run(&[74], 0, 0, 0, 40, 16, Voice::Soft),
            Self::Turn => run(&[81], 0, 0, 0, 70, 16, Voice::Round),
            Self::Hold => run(&[76, 69], 0, 0, 45, 80, 16, Voice::Round),
            Self::Count => run(&[69], 0, 0, 0, 160, 24, Voice::Round),
            Self::LevelUp => run(&[74, 81, 86, 90], 0, 260, 80, 220, 7, Voice::Bright),
            Self::Over => run(&[69, 66, 62, 57, 50], 0, 120, 150, 420, 26, Voice::Round),
            Self::Won => run(&[74, 78, 81, 86, 81, 86], 0, 300, 110, 380, 22, Voice::Round),
            Self::Lock(clear) => {
                run(&[50], 0, 0, 0, 120, 34, Voice::Round);
                // A note for each row, and a step higher for each clear of a combo.
                run(
                    &[74, 78, 81, 86, 90, 93][..clear.rows.min(6) as usize],
                    clear.combo.min(12),
                    30,
                    55,
                    260,
                    20,
                    Voice::Round,
                );
                match clear.spin {
                    Spin::None => {}
                    Spin::Mini => run(&[83, 81], 0, 0, 50, 110, 7, Voice::Bright),
                    Spin::Full => run(&[83, 81, 88], 0, 0, 50, 140, 8, Voice::Bright),
                }
                if clear.back_to_back {
                    run(&[57, 62], 0, 0, 90, 260, 7, Voice::Bright);
                }
                if clear.all_clear {
                    run(&[86, 90, 93, 98, 102], 0, 280, 70, 420, 16, Voice::Soft);
                }
            }
        }
        notes
    }
}

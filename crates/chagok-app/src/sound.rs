//! The sound effects and the music, as lists of notes for the page to synthesize. All were composed for this game.

use chagok_engine::scoring::{Clear, Spin};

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
    /// The bass of the music.
    Round,
}

#[derive(Clone, Copy)]
pub struct Note {
    /// MIDI note number; 69 is A4.
    pub pitch: u8,
    pub start_ms: u32,
    pub length_ms: u32,
    /// Percent of full scale.
    pub loudness: u8,
    pub voice: Voice,
}

/// Eight steps to a bar.
/// A letter is a degree of the pentatonic `SCALE` (`a` is the low D), `-` holds the note and `.` is a rest.
const MELODY: &[u8; 128] = b"f-gh-gf-e-c-e-..f-gh-ji-h---..ghi-hg-hf-g-e-c-efg-fe-cb-a---....\
    j-k-jih-i-h-f-..g-hi-hg-e---..cef-e-c-efh-g-f-ghi-j-h-ge-f----..";
/// The root of each bar, in the same letters as `MELODY`.
const BASS: &[u8; 16] = b"aeacdebadaebecda";
const SCALE: [u8; 5] = [62, 64, 66, 69, 71];
pub const BARS: usize = BASS.len();

const STEPS_A_BAR: usize = 8;
const OCTAVE: u8 = 12;
/// The bass pattern of a bar, as pairs of step and semitones above the root.
const BASS_FIGURE: [(u32, u8); 3] = [(0, 0), (3, 7), (6, OCTAVE)];

fn pitch_of(letter: u8) -> u8 {
    let degree = letter - b'a';
    SCALE[usize::from(degree % 5)] + OCTAVE * (degree / 5)
}

/// Returns the length of a step, which is half a beat. The tempo rises with the level, up to level 20.
fn step_ms(level: u32) -> u32 {
    let beats_a_minute = 104 + 4 * level.min(20);
    30_000 / beats_a_minute
}

pub fn bar_ms(level: u32) -> u32 {
    STEPS_A_BAR as u32 * step_ms(level)
}

pub fn bar(index: usize, level: u32) -> Vec<Note> {
    let step_ms = step_ms(level);
    let steps = &MELODY[index * STEPS_A_BAR..][..STEPS_A_BAR];
    let mut notes = Vec::new();
    for (step, &letter) in steps.iter().enumerate().filter(|(_, letter)| letter.is_ascii_lowercase()) {
        let held_steps = steps[step + 1..].iter().take_while(|&&mark| mark == b'-').count() as u32;
        let start_ms = step as u32 * step_ms;
        let length_ms = (held_steps + 2) * step_ms;
        notes.push(Note { pitch: pitch_of(letter), start_ms, length_ms, loudness: 20, voice: Voice::String });
    }
    let root = pitch_of(BASS[index]) - 2 * OCTAVE;
    for (step, interval) in BASS_FIGURE {
        let start_ms = step * step_ms;
        notes.push(Note {
            pitch: root + interval,
            start_ms,
            length_ms: 3 * step_ms,
            loudness: 22,
            voice: Voice::Round,
        });
    }
    notes
}

/// A run of plucked notes, written in the same letters as `MELODY`.
struct Phrase<'a> {
    letters: &'a [u8],
    start_ms: u32,
    gap_ms: u32,
    length_ms: u32,
    loudness: u8,
}

const HOLD: Phrase = Phrase { letters: b"gd", start_ms: 0, gap_ms: 45, length_ms: 120, loudness: 14 };
const LEVEL_UP: Phrase = Phrase { letters: b"fhik", start_ms: 260, gap_ms: 80, length_ms: 420, loudness: 14 };
const STAMP: Phrase = Phrase { letters: b"kmnp", start_ms: 200, gap_ms: 70, length_ms: 600, loudness: 14 };
const SEND: Phrase = Phrase { letters: b"ikn", start_ms: 220, gap_ms: 35, length_ms: 140, loudness: 12 };
const RECEIVE: Phrase = Phrase { letters: b"dba", start_ms: 0, gap_ms: 50, length_ms: 220, loudness: 24 };
const OVER: Phrase = Phrase { letters: b"hfdba", start_ms: 120, gap_ms: 150, length_ms: 700, loudness: 22 };
const WON: Phrase = Phrase { letters: b"fhikik", start_ms: 300, gap_ms: 110, length_ms: 600, loudness: 20 };
const ROWS: Phrase = Phrase { letters: b"fhikmn", start_ms: 30, gap_ms: 55, length_ms: 520, loudness: 22 };
const MINI_SPIN: Phrase = Phrase { letters: b"ed", start_ms: 0, gap_ms: 50, length_ms: 200, loudness: 14 };
const FULL_SPIN: Phrase = Phrase { letters: b"edj", ..MINI_SPIN };
const BACK_TO_BACK: Phrase = Phrase { letters: b"ad", start_ms: 0, gap_ms: 90, length_ms: 520, loudness: 16 };
const ALL_CLEAR: Phrase = Phrase { letters: b"pnp", start_ms: 480, gap_ms: 70, length_ms: 520, loudness: 12 };

impl Phrase<'_> {
    fn notes(&self) -> Vec<Note> {
        let note = |(index, &letter): (u32, &u8)| Note {
            pitch: pitch_of(letter),
            start_ms: self.start_ms + index * self.gap_ms,
            length_ms: self.length_ms,
            loudness: self.loudness,
            voice: Voice::String,
        };
        (0..).zip(self.letters).map(note).collect()
    }
}

fn knock(pitch: u8, length_ms: u32, loudness: u8) -> Vec<Note> {
    vec![Note { pitch, start_ms: 0, length_ms, loudness, voice: Voice::Wood }]
}

impl Sound {
    pub fn notes(self) -> Vec<Note> {
        match self {
            Self::Move => knock(86, 30, 14),
            Self::Turn => knock(91, 45, 14),
            Self::Count => knock(79, 140, 30),
            // A wood block rings at two inharmonic pitches.
            Self::Drop => [knock(69, 110, 36), knock(86, 45, 16)].concat(),
            Self::Lock(clear) => [clear_notes(clear), knock(57, 90, 24)].concat(),
            Self::Stamp => [STAMP.notes(), knock(48, 160, 40)].concat(),
            Self::Receive => [RECEIVE.notes(), knock(48, 160, 40)].concat(),
            Self::Hold => HOLD.notes(),
            Self::LevelUp => LEVEL_UP.notes(),
            Self::Send => SEND.notes(),
            Self::Over => OVER.notes(),
            Self::Won => WON.notes(),
        }
    }
}

/// Returns the notes of a line clear: one for each row, raised a scale degree for each step of a combo.
fn clear_notes(clear: Clear) -> Vec<Note> {
    let lift = clear.combo.min(7) as u8;
    let letters: Vec<u8> = ROWS.letters.iter().take(clear.rows as usize).map(|letter| letter + lift).collect();
    let mut notes = Phrase { letters: &letters, ..ROWS }.notes();
    match clear.spin {
        Spin::None => {}
        Spin::Mini => notes.extend(MINI_SPIN.notes()),
        Spin::Full => notes.extend(FULL_SPIN.notes()),
    }
    if clear.back_to_back {
        notes.extend(BACK_TO_BACK.notes());
    }
    if clear.all_clear {
        notes.extend(ALL_CLEAR.notes());
    }
    notes
}

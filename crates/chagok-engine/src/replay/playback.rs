//! Plays a replay back, with seeking, by simulating the game from its inputs.

use super::inputs::Cursor;
use super::recording::Recording;
use super::stream::Replay;
use crate::game::Game;
use crate::input::Event;
use crate::input::{Input, Ruling, Turn};
use crate::side::Side;

const GLIDE_STEP_MS: u32 = 50;
const MAX_ATTACKS_PER_TURN: usize = 32;

/// A position in a replay. Time alone is not enough, since many inputs can share a millisecond.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub struct Mark {
    pub time: u32,
    /// Byte offset, in the first side's recording, of the first input that has not been played yet.
    offset: usize,
}

impl Mark {
    pub const END: Self = Self::at(u32::MAX);

    pub const fn at(time: u32) -> Self {
        Self { time, offset: usize::MAX }
    }
}

/// A callback that gets each event of the first side, with the mark just after it.
type Listener<'a> = &'a mut dyn FnMut(Event, Mark);

pub struct Playback {
    replay: Replay,
    /// One for each of the replay's recordings.
    tracks: Vec<Track>,
}

impl Playback {
    pub fn new(replay: Replay) -> Self {
        Self { tracks: replay.recordings.iter().map(Track::new).collect(), replay }
    }

    pub fn replay(&self) -> &Replay {
        &self.replay
    }

    /// Returns the first side's game.
    pub fn game(&self) -> &Game {
        &self.tracks[0].game
    }

    pub fn game_of(&self, side: Side) -> Option<&Game> {
        self.tracks.get(side.index()).map(|track| &track.game)
    }

    pub fn position(&self) -> Mark {
        Mark { time: self.game().now(), offset: self.tracks[0].cursor.offset }
    }

    /// Returns the first side's next input, and the mark just before it.
    pub fn next_input(&self) -> Option<(Input, Mark)> {
        let cursor = self.tracks[0].cursor;
        let (input, next) = self.replay.recordings[0].input_at(cursor)?;
        Some((input, Mark { time: next.time, offset: cursor.offset }))
    }

    pub fn is_at_end(&self) -> bool {
        let has_inputs_left = self.replay.recordings[0].input_at(self.tracks[0].cursor).is_some();
        !has_inputs_left && (self.game().ending().is_some() || self.game().now() == self.replay.end_ms)
    }

    /// Returns when the picture next changes.
    pub fn deadline(&self) -> Option<u32> {
        if self.is_at_end() {
            return None;
        }
        let sides = self.tracks.iter().zip(&self.replay.recordings);
        sides.filter_map(|(track, recording)| track.deadline(recording)).chain([self.replay.end_ms]).min()
    }

    /// Moves to a mark. Seeking backwards replays from the start.
    pub fn seek(&mut self, mark: Mark, on_event: Listener) {
        if mark < self.position() {
            self.rewind();
        }
        while self.step(mark, on_event) {}
    }

    pub fn seek_silently(&mut self, mark: Mark) {
        self.seek(mark, &mut |_, _| {});
    }

    pub fn rewind(&mut self) {
        self.tracks = self.replay.recordings.iter().map(Track::new).collect();
    }

    /// Plays up to and including the first side's next input. Returns false once the mark is reached.
    pub fn step(&mut self, mark: Mark, on_event: Listener) -> bool {
        let mark = Mark { time: mark.time.min(self.replay.end_ms), ..mark };
        let has_more = self.tracks[0].step(&self.replay.recordings[0], mark, on_event);
        let now = Mark::at(self.game().now());
        if let (Some(track), Some(recording)) = (self.tracks.get_mut(1), self.replay.recordings.get(1)) {
            while track.step(recording, now, &mut |_, _| {}) {}
        }
        has_more
    }

    /// Returns the replay as if it had ended here.
    pub fn so_far(&self) -> Replay {
        let sides = self.replay.recordings.iter().zip(&self.tracks);
        let recordings = sides.map(|(recording, track)| recording.up_to(track.cursor)).collect();
        let last_input_ms = self.tracks[0].cursor.time;
        Replay { recordings, end_ms: self.game().now().max(last_input_ms), author: None }
    }
}

/// The playback of one recording, independent of any other.
struct Track {
    game: Game,
    cursor: Cursor,
}

impl Track {
    fn new(recording: &Recording) -> Self {
        Self { game: Game::new(recording.setup().clone()), cursor: recording.start() }
    }

    fn deadline(&self, recording: &Recording) -> Option<u32> {
        let next_input_at = recording.input_at(self.cursor).map(|(_, next)| next.time);
        let next_glide_at = self.next_turn(recording).map(|_| self.game.now() + GLIDE_STEP_MS);
        [self.game.deadline(), next_input_at, next_glide_at].into_iter().flatten().min()
    }

    /// Returns the turn that a short code has for the block in play, and its time.
    fn next_turn(&self, recording: &Recording) -> Option<(Turn, u32)> {
        let mut cursor = self.cursor;
        for _ in 0..MAX_ATTACKS_PER_TURN {
            match recording.input_at(cursor)? {
                (Input::Turn(turn), next) => return Some((turn, next.time)),
                (Input::Ruling(Ruling::Attack { .. }), next) => cursor = next,
                _ => break,
            }
        }
        None
    }

    fn step(&mut self, recording: &Recording, mark: Mark, on_event: Listener) -> bool {
        match recording.input_at(self.cursor) {
            Some((input, next)) if next.time <= mark.time && next.offset <= mark.offset => {
                self.game.advance(next.time);
                self.report(on_event);
                self.cursor = next;
                self.game.input(input);
                self.report(on_event);
                true
            }
            _ => {
                self.game.advance(mark.time);
                self.report(on_event);
                if let Some((turn, time)) = self.next_turn(recording) {
                    self.game.glide(turn, time);
                }
                false
            }
        }
    }

    fn report(&mut self, on_event: Listener) {
        for event in self.game.take_events() {
            let time = if let Event::Entered(time) = event { time } else { self.game.now() };
            on_event(event, Mark { time, offset: self.cursor.offset });
        }
    }
}

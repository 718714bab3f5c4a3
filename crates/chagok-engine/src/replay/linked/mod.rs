//! A networked match ("by link"): the first side plays here, and the second on another device.
//!
//! The boards interact only through garbage, so neither waits for the other and there is no rollback. Each keeps its
//! own clock. The second side is replayed from its inputs as they arrive, and those are untrusted.

mod dispatch;
mod rulings;

pub use dispatch::Dispatch;

use super::inputs::{self, Cursor};
use super::recorded_game::RecordedGame;
use super::recording::Recording;
use crate::input::{Event, Input, Ruling, Verdict};
use crate::setup::Setup;
use crate::side::Side;
use dispatch::board_hash;
use rulings::{SentAttack, Viewpoint, is_by_hand};

/// Farthest that the remote clock may be ahead. Three seconds of silence pause the match, and a pause resynchronises
/// the clocks.
const MAX_LEAD_MS: u32 = 15_000;
/// Rate limit on the remote recording: 250 two-byte inputs a second, plus `SPARE_BYTES`. A drag makes two inputs for
/// each cell.
const MS_PER_BYTE: u32 = 2;
const SPARE_BYTES: u32 = 4096;

pub struct LinkedMatch {
    sides: [RecordedGame; 2],
    /// The attacks that each side has sent.
    attacks: [Vec<SentAttack>; 2],
    events: [Vec<Event>; 2],
    /// Bytes of local input that the remote side has acknowledged.
    confirmed: u32,
}

impl LinkedMatch {
    pub fn new(setups: [Setup; 2]) -> Self {
        Self {
            sides: setups.map(RecordedGame::new),
            attacks: Default::default(),
            events: Default::default(),
            confirmed: 0,
        }
    }

    /// Restores a match by playing each recording up to its own time.
    pub(super) fn resume(recordings: &[Recording; 2], times: [u32; 2], confirmed: u32) -> Self {
        let mut this = Self::new(recordings.each_ref().map(|recording| (**recording.setup()).clone()));
        for (side, recording) in Side::BOTH.into_iter().zip(recordings) {
            let mut cursor = recording.start();
            while let Some((input, next)) = recording.input_at(cursor) {
                this.advance_side(side, next.time);
                this.enter(side, input);
                cursor = next;
            }
            this.advance_side(side, times[side.index()]);
        }
        Self { events: Default::default(), confirmed: confirmed.min(this.length_of(Side::First)), ..this }
    }

    pub(super) fn sides(&self) -> &[RecordedGame; 2] {
        &self.sides
    }

    pub fn confirmed(&self) -> u32 {
        self.confirmed
    }

    pub(super) fn take_events(&mut self, side: Side) -> Vec<Event> {
        std::mem::take(&mut self.events[side.index()])
    }

    /// Applies a local input. Returns whether the block or the board changed.
    pub(super) fn input(&mut self, input: Input) -> bool {
        let changed = is_by_hand(input) && self.enter(Side::First, input);
        self.enter_rulings();
        changed
    }

    /// Ends the match with no winner.
    pub fn call_off(&mut self) {
        self.enter(Side::First, Input::Ruling(Ruling::CallOff(Verdict::Drawn)));
    }

    pub(super) fn deadline(&self) -> Option<u32> {
        let viewpoint = self.viewpoint_of(Side::First);
        let deadlines = [viewpoint.game.deadline(), viewpoint.deadline()];
        deadlines.into_iter().flatten().min().filter(|_| viewpoint.game.ending().is_none())
    }

    /// Advances the local side. Stops at each due ruling, so the result is the same however the time is divided.
    pub(super) fn advance(&mut self, to: u32) {
        while let Some(due) = self.deadline().filter(|&at| at < to) {
            self.advance_side(Side::First, due);
            self.enter_rulings();
        }
        self.advance_side(Side::First, to);
        self.enter_rulings();
    }

    pub fn dispatch(&self) -> Dispatch {
        let [own, other] = &self.sides;
        Dispatch {
            from: self.confirmed,
            inputs: own.recording().inputs()[self.confirmed as usize..].to_vec(),
            time: own.game().now(),
            board_hash: board_hash(own.game()),
            heard_bytes: self.length_of(Side::Second),
            heard_time: other.game().now(),
        }
    }

    /// Applies the remote side's latest dispatch. Returns whether an honest game could have sent it.
    pub fn receive(&mut self, dispatch: &Dispatch) -> bool {
        let is_fair = self.is_in_bounds(dispatch) && self.play_back(dispatch).is_some();
        if is_fair {
            self.confirmed = self.confirmed.max(dispatch.heard_bytes);
            self.enter_rulings();
        }
        is_fair
    }

    fn is_in_bounds(&self, dispatch: &Dispatch) -> bool {
        let [own_time, known_time] = self.sides.each_ref().map(|side| side.game().now());
        let length = dispatch.from.saturating_add(dispatch.inputs.len() as u32);
        (known_time..=own_time + MAX_LEAD_MS).contains(&dispatch.time)
            && length <= SPARE_BYTES + dispatch.time / MS_PER_BYTE
            && dispatch.heard_bytes <= self.length_of(Side::First)
            && dispatch.heard_time <= own_time
    }

    fn play_back(&mut self, dispatch: &Dispatch) -> Option<()> {
        let side = Side::Second;
        let known = self.length_of(side);
        let news = dispatch.inputs.get(known.checked_sub(dispatch.from)? as usize..)?;
        let mut cursor = Cursor { offset: 0, time: self.sides[side.index()].recording().last_input_ms() };
        while cursor.offset < news.len() {
            let recorded = inputs::read(news, cursor)?;
            cursor = recorded.next;
            if !(self.sides[side.index()].game().now()..=dispatch.time).contains(&cursor.time) {
                return None;
            }
            self.advance_side(side, cursor.time);
            if !self.viewpoint_of(side).allows(recorded.input) {
                return None;
            }
            self.enter(side, recorded.input);
        }
        self.advance_side(side, dispatch.time);

        let viewpoint = self.viewpoint_of(side);
        let is_same_game =
            self.length_of(side) == known + news.len() as u32 && board_hash(viewpoint.game) == dispatch.board_hash;
        (is_same_game && !viewpoint.has_dodged(dispatch.heard_time)).then_some(())
    }

    fn enter_rulings(&mut self) {
        while let Some(ruling) = self.viewpoint_of(Side::First).next_ruling() {
            if matches!(ruling, Ruling::EndRound(_)) {
                self.enter(Side::First, Input::Ruling(Ruling::SitOut));
            }
            self.enter(Side::First, Input::Ruling(ruling));
        }
    }

    fn viewpoint_of(&self, side: Side) -> Viewpoint<'_> {
        let other = side.other().index();
        Viewpoint {
            game: self.sides[side.index()].game(),
            other: self.sides[other].game(),
            attacks: &self.attacks[other],
        }
    }

    fn length_of(&self, side: Side) -> u32 {
        self.sides[side.index()].recording().inputs().len() as u32
    }

    fn advance_side(&mut self, side: Side, to: u32) {
        self.sides[side.index()].advance(to);
        self.collect_events(side);
    }

    fn enter(&mut self, side: Side, input: Input) -> bool {
        let changed = self.sides[side.index()].input(input);
        self.collect_events(side);
        changed
    }

    fn collect_events(&mut self, side: Side) {
        for event in self.sides[side.index()].take_events() {
            if let Event::AttackSent { rows } = event {
                let game = self.sides[side.index()].game();
                self.attacks[side.index()].push(SentAttack { round: game.rounds().started, rows, time: game.now() });
            }
            self.events[side.index()].push(event);
        }
    }
}

//! Assigns gamepads to sides when two players share a device. A pad takes a free side on its first button press.

use chagok_engine::side::Side;

/// The index of each side's gamepad.
#[derive(Default)]
pub struct PadSeats([Option<u32>; 2]);

impl PadSeats {
    pub fn is_taken(&self, side: Side) -> bool {
        self.0[side.index()].is_some()
    }

    pub fn side_of(&self, pad: u32) -> Option<Side> {
        Side::BOTH.into_iter().find(|side| self.0[side.index()] == Some(pad))
    }

    /// Gives the pad a free side if it has none. Returns whether it got one.
    pub fn offer(&mut self, pad: u32) -> bool {
        if self.side_of(pad).is_some() {
            return false;
        }
        self.0.iter_mut().find(|seat| seat.is_none()).map(|seat| *seat = Some(pad)).is_some()
    }

    pub fn keep_only(&mut self, connected: &[u32]) {
        for seat in &mut self.0 {
            seat.take_if(|pad| !connected.contains(pad));
        }
    }
}

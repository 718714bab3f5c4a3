//! Rulings for a networked match. With no referee, each side derives its own from both games, and checks the other's.

use crate::game::Game;
use crate::input::{Action, Ending, Input, Ruling, Verdict};
use crate::rounds::INTERVAL_MS;

#[derive(Clone, Copy)]
pub struct SentAttack {
    pub round: u32,
    pub rows: u32,
    /// The sender's game time when the attack was collected, which is at or after the time when it was made.
    pub time: u32,
}

/// One side's view of the match: its own game, the opponent's, and the attacks that the opponent has sent.
///
/// "This side" below is the one whose `game` it is. That is the local player when making rulings, and the remote one
/// when checking theirs.
#[derive(Clone, Copy)]
pub struct Viewpoint<'a> {
    pub game: &'a Game,
    pub other: &'a Game,
    pub attacks: &'a [SentAttack],
}

/// Returns whether a person's keys or gestures can produce this input.
pub fn is_by_hand(input: Input) -> bool {
    match input {
        Input::Press(action) | Input::Release(action) | Input::Charge(action) | Input::Nudge(action) => {
            !matches!(action, Action::Undo | Action::Fall)
        }
        Input::ReleaseAll | Input::Handling(_) | Input::GiveUp => true,
        Input::Step(_) | Input::Assist | Input::Stuck | Input::Ruling(_) | Input::FollowTurns | Input::Turn(_) => false,
    }
}

impl Viewpoint<'_> {
    /// Returns the next ruling that this side must apply, if one is due.
    pub fn next_ruling(self) -> Option<Ruling> {
        if self.game.ending().is_some() {
            None
        } else if let Some(attack) = self.next_attack() {
            Some(Ruling::Attack { rows: attack.rows })
        } else if let Some(verdict) = self.verdict() {
            Some(Ruling::EndRound(verdict))
        } else if let Some(ending) = self.other.ending() {
            Some(Ruling::CallOff(if ending == Ending::GaveUp { Verdict::Won } else { Verdict::Drawn }))
        } else {
            self.next_round_at().filter(|&at| at <= self.game.now()).map(|_| Ruling::StartRound)
        }
    }

    /// Returns when a ruling comes due by this side's own clock.
    pub fn deadline(self) -> Option<u32> {
        let verdict_at = self.other.rounds().topped_out_at.filter(|_| self.is_in_same_open_round()).map(|at| at + 1);
        verdict_at.or(self.next_round_at())
    }

    /// Returns whether this side could honestly have entered an input. The check may have more of the other game than
    /// this side had then, but never less, so an honest ruling always passes.
    pub fn allows(self, input: Input) -> bool {
        let Input::Ruling(ruling) = input else { return is_by_hand(input) };
        match ruling {
            Ruling::Attack { rows } => self.next_attack().is_some_and(|attack| attack.rows == rows),
            Ruling::SitOut => self.verdict().is_some(),
            Ruling::EndRound(verdict) => self.verdict() == Some(verdict),
            Ruling::StartRound => self.next_round_at().is_some_and(|at| at <= self.game.now()),
            Ruling::CallOff(Verdict::Won) => self.other.ending() == Some(Ending::GaveUp),
            // Either side may end a match that cannot go on.
            Ruling::CallOff(verdict) => verdict == Verdict::Drawn,
        }
    }

    /// Returns whether this side has played the opponent's game past an attack, and yet has not applied that attack.
    pub fn has_dodged(self, heard_time: u32) -> bool {
        self.game.ending().is_none() && self.next_attack().is_some_and(|attack| attack.time < heard_time)
    }

    /// Returns the next attack to apply. Attacks from a finished round are dropped, and those from the next round wait.
    fn next_attack(self) -> Option<SentAttack> {
        let rounds = self.game.rounds();
        let first_of_round = self.attacks.partition_point(|attack| attack.round < rounds.started);
        let attack = *self.attacks.get(first_of_round + rounds.attacks_this_round)?;
        (attack.round == rounds.started && rounds.interval.is_none()).then_some(attack)
    }

    /// Returns the round's result, once it is certain. The earlier top-out loses, which is known when the other game
    /// has passed that time.
    fn verdict(self) -> Option<Verdict> {
        if !self.is_in_same_open_round() {
            return None;
        }
        match (self.game.rounds().topped_out_at, self.other.rounds().topped_out_at) {
            (Some(own), Some(others)) if own == others => Some(Verdict::Drawn),
            (Some(own), Some(others)) => Some(if own < others { Verdict::Lost } else { Verdict::Won }),
            (Some(own), None) => (self.other.now() > own).then_some(Verdict::Lost),
            (None, Some(others)) => (self.game.now() > others).then_some(Verdict::Won),
            (None, None) => None,
        }
    }

    /// Returns when the next round starts. Both sides must have ended the last one, so neither can get two rounds
    /// ahead.
    fn next_round_at(self) -> Option<u32> {
        let (own, others) = (self.game.rounds(), self.other.rounds());
        let since = own.interval?.since;
        let others_since = match others.interval {
            _ if others.started > own.started => since,
            Some(interval) if others.started == own.started => interval.since,
            _ => return None,
        };
        Some(since.max(others_since) + INTERVAL_MS)
    }

    fn is_in_same_open_round(self) -> bool {
        self.game.rounds().interval.is_none() && self.game.rounds().started == self.other.rounds().started
    }
}

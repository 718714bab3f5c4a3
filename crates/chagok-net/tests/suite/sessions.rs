//! Sessions meet with no app and no browser. The test carries their packets.

use chagok_engine::replay::Run;
use chagok_net::pacing::Pace;
use chagok_net::request::{Request, RoomRequest};
use chagok_net::room::{Presence, RoomEvent, Trouble};
use chagok_net::seat::Seat;
use chagok_net::seat_store::SeatStore;
use chagok_net::session::{LocalState, Session};
use chagok_testing::device::FakeDevice;
use chagok_testing::support::*;

const NAMES: [&str; 3] = ["Mina", "Sam", "Third"];
const STEP_MS: i64 = 100;

/// Browsers in one room. The first invited the others, and each one's peer number is its index.
#[derive(Default)]
struct Table {
    sessions: Vec<Session>,
    /// Every match that a session has asked to begin.
    matches: Vec<Run>,
    now: i64,
}

impl Table {
    fn of_two() -> Self {
        let mut table = Self::default();
        table.enter();
        table.enter();
        table
    }

    fn enter(&mut self) {
        let index = self.sessions.len();
        let device = Rc::new(FakeDevice { draws: (100 * index as u64).into(), ..FakeDevice::default() });
        let mut session = Session::new(
            Seat::new("secret".into(), index == 0, &*device),
            SeatStore::new("page", true, device),
            self.now,
        );
        session.offer("modern", 3, self.now);
        self.sessions.push(session);
        for other in 0..index {
            self.tell(other, RoomEvent::Joined(index as u32));
            self.tell(index, RoomEvent::Joined(other as u32));
        }
        self.wait(1000);
    }

    fn local(&self, index: usize) -> LocalState<'static> {
        let player_name = NAMES[index];
        LocalState {
            now: self.now,
            run: None,
            pace: Pace::Still,
            can_begin: true,
            is_page_closing: false,
            player_name,
            rule_files: &[],
        }
    }

    fn tell(&mut self, index: usize, event: RoomEvent) {
        let local = self.local(index);
        self.sessions[index].hear(event, local);
    }

    fn wait(&mut self, ms: i64) {
        for _ in 0..ms / STEP_MS {
            self.now += STEP_MS;
            (0..self.sessions.len()).for_each(|index| self.run(index));
        }
    }

    fn run(&mut self, index: usize) {
        let local = self.local(index);
        self.sessions[index].follow(local);
        self.sessions[index].send_if_due(local);
        for request in self.sessions[index].take_requests() {
            match request {
                Request::Room(RoomRequest::Send { peer, packet }) => {
                    self.tell(peer as usize, RoomEvent::Packet(index as u32, packet))
                }
                Request::BeginMatch(run) => self.matches.push(*run),
                _ => {}
            }
        }
    }

    fn presence(&self, index: usize) -> Presence {
        self.sessions[index].presence(self.now)
    }
}

#[test]
fn two_who_meet_learn_the_names_and_the_terms() {
    let table = Table::of_two();
    assert_eq!([table.presence(0), table.presence(1)], [Presence::Here; 2]);
    let [inviter, guest] = [0, 1].map(|index| table.sessions[index].seat());
    assert_eq!([&inviter.friends_name, &guest.friends_name], ["Sam", "Mina"]);
    assert_eq!((guest.rules_id.as_str(), guest.level), ("modern", 3));
}

#[test]
fn a_match_begins_once_both_have_asked_and_both_get_the_same_blocks() {
    let mut table = Table::of_two();
    table.sessions[0].ask_for_next();
    table.wait(1000);
    assert!(table.matches.is_empty());
    table.sessions[1].ask_for_next();
    table.wait(1000);
    let [first, second] = &table.matches[..] else { panic!("{} matches began", table.matches.len()) };
    assert_eq!(first.game().setup.seed, second.game().setup.seed);
}

#[test]
fn a_third_visitor_hears_that_the_room_is_full() {
    let mut table = Table::of_two();
    table.enter();
    assert_eq!(
        [0, 1, 2].map(|index| table.presence(index)),
        [Presence::Here, Presence::Here, Presence::Missing(Trouble::Full)]
    );
}

#[test]
fn whoever_leaves_says_so() {
    let mut table = Table::of_two();
    let local = table.local(1);
    table.sessions[1].leave(local);
    table.run(1);
    assert_eq!(table.presence(0), Presence::Missing(Trouble::Left));
}

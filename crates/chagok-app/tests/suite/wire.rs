//! Joins tabs by a link that delays, loses, reorders and cuts their packets.

use super::harness::*;
use chagok_app::page::surroundings::{Host, Surroundings};
use chagok_bot::plan::plan_to_survive;
use chagok_net::request::RoomRequest;
use chagok_net::room::RoomEvent;
use chagok_testing::support::*;

pub const TICK_MS: i64 = 25;
/// Its matches are short, and full of attacks.
pub const NARROW: &str = r#"{"extends":"modern","name":"Narrow","board":{"columns":6,"rows":10}}"#;

/// It changes a packet that the tab of this index has sent.
type Tampering = Box<dyn FnMut(usize, &mut Vec<u8>)>;

pub struct Wire {
    pub tabs: Vec<Tab>,
    pub random: Random,
    pub longest_delay_ms: usize,
    pub loss_percent: usize,
    /// Nothing that these tabs send arrives.
    pub muted: Vec<usize>,
    pub tampering: Option<Tampering>,
    pub link: String,
    now: i64,
    /// The index of a connection is the peer's number at both of its ends.
    connections: Vec<Option<[usize; 2]>>,
    in_flight: Vec<(i64, usize, u32, Vec<u8>)>,
}

fn surroundings() -> Surroundings {
    Surroundings { page_address: "https://example.org/post".into(), ..Surroundings::of(Host::Embed) }
}

pub fn online_tab(seed: u64) -> Tab {
    let disk = Rc::new(Disk::default());
    disk.draws.set(seed << 20);
    Tab::within(surroundings(), &disk, json!({ "online": "" }))
}

pub fn room_requests(tab: &mut Tab) -> Vec<RoomRequest> {
    let requests = tab
        .effects
        .drain(..)
        .filter_map(|effect| if let Effect::Host(HostRequest::Room(request)) = effect { Some(request) } else { None });
    requests.collect()
}

impl Wire {
    /// Mina has invited, and nobody has come yet.
    pub fn inviting(source: &str, seed: u64) -> Self {
        let mut tab = online_tab(4 * seed);
        if source.starts_with('{') {
            tab.open_file(source);
        }
        tab.open("versus");
        tab.edit("chosenRules", &rules(source).id);
        tab.click("invite");
        tab.edit("ownName", "Mina");
        tab.send(Message::Room(RoomEvent::RelayAnswered));
        Self {
            link: tab.text("invitation"),
            tabs: vec![tab],
            random: Random::new(seed, 1),
            longest_delay_ms: 0,
            loss_percent: 0,
            muted: Vec::new(),
            tampering: None,
            now: 0,
            connections: Vec::new(),
            in_flight: Vec::new(),
        }
    }

    pub fn met(source: &str, seed: u64) -> Self {
        let mut wire = Self::inviting(source, seed);
        let mut friend = online_tab(4 * seed + 1);
        if source.starts_with('{') {
            friend.open_file(source);
        }
        wire.join(friend, "Hana");
        wire
    }

    pub fn playing(source: &str, seed: u64) -> Self {
        let mut wire = Self::met(source, seed);
        wire.both_press_play();
        wire
    }

    pub fn join(&mut self, mut tab: Tab, name: &str) {
        tab.send(Message::MatchLink(self.fragment()));
        tab.edit("ownName", name);
        tab.click("join");
        self.tabs.push(tab);
        self.connect(self.tabs.len() - 1);
        self.wait(1200);
    }

    pub fn both_press_play(&mut self) {
        for tab in &mut self.tabs[..2] {
            tab.click("play");
        }
        self.wait(2400);
    }

    pub fn connect(&mut self, index: usize) {
        self.tabs[index].send(Message::Room(RoomEvent::RelayAnswered));
        for other in (0..self.tabs.len()).filter(|&other| other != index) {
            for end in [index, other] {
                self.tabs[end].send(Message::Room(RoomEvent::Joined(self.connections.len() as u32)));
            }
            self.connections.push(Some([index, other]));
        }
    }

    /// A browser that is killed tells nobody.
    pub fn disconnect(&mut self, index: usize, is_noticed: bool) {
        for (number, connection) in (0..).zip(&mut self.connections) {
            for end in connection.take_if(|ends| ends.contains(&index)).into_iter().flatten().filter(|_| is_noticed) {
                self.tabs[end].send(Message::Room(RoomEvent::Parted(number)));
            }
        }
    }

    pub fn connections_of(&self, index: usize) -> usize {
        self.connections.iter().flatten().filter(|ends| ends.contains(&index)).count()
    }

    /// The page gets no chance to save, and has to be connected again.
    pub fn reload(&mut self, index: usize) {
        let Tab { disk, attributes, .. } = &self.tabs[index];
        self.tabs[index] = Tab::within(surroundings(), &disk.clone(), attributes.clone());
        // The page that was killed still seems to hold the seat, and is given a moment to let go.
        self.tabs[index].wait(400);
    }

    /// Closes the tab, and opens the invitation in a new one, which has to be connected again.
    pub fn reopen(&mut self, index: usize) {
        self.tabs[index].send(Message::Attention(Attention::PageClosing));
        self.disconnect(index, true);
        self.move_to_new_tab(index);
    }

    /// Opens the invitation in another tab of the same browser. Returns the first tab, which is no longer connected.
    pub fn move_to_new_tab(&mut self, index: usize) -> Tab {
        self.tabs[index].disk.tab_items.take();
        let Tab { disk, attributes, .. } = &self.tabs[index];
        let mut tab = Tab::within(surroundings(), &disk.clone(), attributes.clone());
        tab.send(Message::MatchLink(self.fragment()));
        // The first tab plays on while the second is opening.
        self.wait(500);
        tab.wait(500);
        self.disconnect(index, false);
        std::mem::replace(&mut self.tabs[index], tab)
    }

    pub fn dismiss_visitor(&mut self) {
        self.disconnect(2, true);
        self.tabs.pop();
    }

    pub fn wins(&self) -> [String; 2] {
        [0, 1].map(|index| self.tabs[index].text("wins"))
    }

    fn fragment(&self) -> String {
        self.link[self.link.find('#').unwrap()..].into()
    }

    pub fn wait(&mut self, ms: i64) {
        for _ in 0..ms / TICK_MS {
            self.now += TICK_MS;
            for index in 0..self.tabs.len() {
                self.tabs[index].wait(TICK_MS);
                self.post(index);
            }
            for (_, to, peer, packet) in self.in_flight.extract_if(.., |packet| packet.0 <= self.now) {
                if self.connections[peer as usize].is_some() {
                    self.tabs[to].send(Message::Room(RoomEvent::Packet(peer, packet)));
                }
            }
        }
    }

    pub fn phases(&self) -> Json {
        json!([self.tabs[0].state()["phase"], self.tabs[1].state()["phase"]])
    }

    pub fn is_over(&self) -> bool {
        self.tabs[..2].iter().all(|tab| tab.screen().has_result())
    }

    /// Places one block by keys, badly in this many cases of a hundred.
    pub fn place(&mut self, index: usize, slip_percent: usize) {
        let rank = if self.random.below(100) < slip_percent { 6 } else { 0 };
        let tab = &mut self.tabs[index];
        if tab.screen().is_playing() && tab.game().falling().is_some() {
            let mut actions = plan_to_survive(tab.game(), rank).map(|plan| plan.actions).unwrap_or(vec![Drop]);
            // With frames, presses that come together count as one, and Down has to be held.
            let has_frames = tab.game().setup.frames().is_some();
            actions.truncate(if has_frames { 1 } else { usize::MAX });
            tab.press(actions);
            if has_frames {
                tab.down("ArrowDown");
            }
        }
    }

    pub fn lose_match(&mut self, index: usize) {
        while !self.is_over() {
            self.tabs[index].tap("Space");
            self.wait(200);
        }
        self.wait(1000);
    }

    fn post(&mut self, from: usize) {
        for request in room_requests(&mut self.tabs[from]) {
            let (peer, mut packet) = match request {
                RoomRequest::Send { peer, packet } => (peer, packet),
                RoomRequest::Disconnect { peer } => {
                    self.connections[peer as usize] = None;
                    continue;
                }
                RoomRequest::HangUp => {
                    self.disconnect(from, true);
                    continue;
                }
                RoomRequest::Open { .. } | RoomRequest::Close { .. } => continue,
            };
            let Some(ends) = self.connections[peer as usize] else { continue };
            if let Some(tamper) = &mut self.tampering {
                tamper(from, &mut packet);
            }
            if !self.muted.contains(&from) && self.random.below(100) >= self.loss_percent {
                let arrival = self.now + self.random.below(self.longest_delay_ms + 1) as i64;
                self.in_flight.push((arrival, ends[usize::from(ends[0] == from)], peer, packet));
            }
        }
    }
}

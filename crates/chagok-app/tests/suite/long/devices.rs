//! Two devices with two tabs each play, reload, fill their storage and swap backups in any order. At the end, all hold
//! the best of everything, and nothing is counted twice.

use crate::earning::{TODAY, device};
use crate::harness::*;
use chagok_app::words::numbers::grouped;
use chagok_profile::request::Failure;
use chagok_testing::generators::rounds;
use chagok_testing::support::*;
use std::collections::{BTreeMap, BTreeSet};

const PUZZLES: [&str; 3] = ["first-line", "turn", "hold"];
const DAYS: [i64; 3] = [TODAY, TODAY - 1, TODAY - 2];

/// What has been earned anywhere, worked out apart from the game's own merges.
#[derive(Default)]
struct Model {
    /// Each Marathon's best ending, by its id.
    marathons: BTreeMap<String, i64>,
    days: BTreeMap<i64, i64>,
    solved: BTreeSet<&'static str>,
    won: BTreeSet<String>,
    ended_twice: usize,
}

struct World {
    /// Tabs 0 and 1 share a device, and so do 2 and 3.
    tabs: Vec<Tab>,
    backups: Vec<String>,
    model: Model,
    random: Random,
}

impl World {
    fn new(seed: u64) -> Self {
        let tabs_of = |disk: Rc<Disk>| [(); 2].map(|()| Tab::on(&disk, json!({ "rules": "modern" })));
        let tabs = [1, 2].map(device).into_iter().flat_map(tabs_of).collect();
        Self { tabs, backups: Vec::new(), model: Model::default(), random: Random::new(seed, 0) }
    }

    fn step(&mut self) {
        let index = self.random.below(4);
        let points = 100 + self.random.below(1500) as i64;
        let choice = self.random.below(3);
        let disk = self.tabs[index].disk.clone();
        disk.date.set(disk.date.get() + self.random.below(60_000) as i64);
        let tab = &mut self.tabs[index];
        match self.random.below(16) {
            0 | 1 => {
                tab.start();
                tab.place_well_until(points / 4);
                self.backups.push(tab.export());
                self.finish_or_put_aside(index, points, choice > 0);
            }
            2 => {
                tab.begin_match();
                tab.place_well_until(100);
                self.backups.push(tab.export());
                self.finish_or_put_aside(index, points, choice > 0);
            }
            3..=5 => {
                if let Some(key) = tab.saved_games().first() {
                    tab.click_on("resume-kept", key);
                    self.finish_or_put_aside(index, points, true);
                }
            }
            6 => {
                let best = self.model.days.entry(DAYS[choice]).or_default();
                *best = tab.play_daily(DAYS[choice], points).max(*best);
            }
            7 => {
                tab.solve_with_help(PUZZLES[choice]);
                self.model.solved.insert(PUZZLES[choice]);
            }
            8 => disk.full.set(choice > 0),
            9 => disk.failure.set((choice > 1).then_some(Failure::Full)),
            10 => _ = tab.send(Message::StorageChanged),
            11 => self.reload(index),
            12 => self.backups.push(tab.export()),
            _ if self.backups.is_empty() => {}
            _ => tab.open_file(&self.backups[self.random.below(self.backups.len())]),
        }
    }

    fn finish_or_put_aside(&mut self, index: usize, points: i64, finishes: bool) {
        let tab = &mut self.tabs[index];
        let Some(id) = tab.screen().in_progress().map(|live| live.slot.game_id.clone()) else { return };
        if !finishes {
            return put_aside(tab);
        }
        tab.call(Call::Resume);
        if tab.game().setup.mode == Mode::Versus {
            tab.win_match();
            self.model.ended_twice += usize::from(!self.model.won.insert(id));
        } else {
            tab.place_well_until(score(tab.game()) + points);
            self.model.ended_twice += usize::from(self.model.marathons.contains_key(&id));
            let best = self.model.marathons.entry(id).or_default();
            *best = tab.end_game().max(*best);
        }
    }

    /// What is in neither storage when its page closes is gone, as the player was told. So one of them has room.
    fn reload(&mut self, index: usize) {
        let mut tab = self.tabs.remove(index);
        if tab.disk.full.get() && tab.disk.failure.get().is_some() {
            if self.random.below(2) == 0 { tab.disk.full.set(false) } else { tab.disk.failure.set(None) }
        }
        tab = tab.reload();
        put_aside(&mut tab);
        self.tabs.insert(index, tab);
    }

    fn settle(&mut self) {
        (0..4).for_each(|index| self.reload(index));
        for tab in &self.tabs {
            tab.disk.full.set(false);
            tab.disk.failure.set(None);
        }
        (0..4).for_each(|index| self.reload(index));
        for (from, to) in [(0, 3), (2, 1)] {
            let backup = self.tabs[from].export();
            self.tabs[to].open_file(backup);
        }
        for (index, backup) in self.backups.iter().enumerate() {
            self.tabs[index % 4].open_file(backup);
        }
        (0..4).for_each(|index| self.reload(index));
    }
}

/// Leaves the board empty, with any game that was on it among the saved ones.
fn put_aside(tab: &mut Tab) {
    tab.open_puzzle("first-line");
    tab.click("new-game");
}

impl Model {
    fn check(&self, tab: &mut Tab) {
        let mut top = Vec::from_iter(self.marathons.values().copied());
        top.sort_by(|first, second| second.cmp(first));
        top.truncate(10);
        assert_eq!(
            Vec::from_iter(tab.ranks().iter().map(|row| row[2].clone())),
            Vec::from_iter(top.into_iter().map(grouped))
        );
        for row in tab.rows("ranks") {
            assert_eq!(tab.score_of_replay(&row.key), Some(self.marathons[&row.key]));
        }
        for day in DAYS {
            assert_eq!(tab.patch(day).1, self.days.get(&day).copied());
        }
        assert_eq!(tab.ticks().len(), self.solved.len());
        let wins = tab.wins_against(1).split(' ').next().unwrap().parse().unwrap_or(0);
        assert_eq!(wins, self.won.len());
    }
}

#[test]
fn every_tab_ends_with_the_best_of_everything() {
    let mut ended_twice = 0;
    let first_seed = number_from_env("CHAGOK_FUZZ_SEED", 0) << 32;
    for seed in first_seed..first_seed + rounds() / 100 {
        println!("seed {seed}");
        let mut world = World::new(seed);
        (0..80).for_each(|_| world.step());
        world.settle();
        world.tabs.iter_mut().for_each(|tab| world.model.check(tab));
        ended_twice += world.model.ended_twice;
    }
    assert!(ended_twice >= 10, "only {ended_twice} games ended in two places");
}

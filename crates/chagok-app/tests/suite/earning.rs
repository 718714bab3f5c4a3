//! Ways to earn each kind of progress in a tab, and to read it back as the player would.

use super::harness::*;
use chagok_base::device::DAY_MS;
use chagok_testing::support::*;

/// The 20th of a month, in the harness's calendar.
pub const TODAY: i64 = 30 * 700 + 19;

/// Two devices never draw the same random numbers.
pub fn device(number: u64) -> Rc<Disk> {
    let disk = Rc::new(Disk::default());
    disk.draws.set(number << 32);
    disk.date.set(TODAY * DAY_MS);
    disk
}

impl Tab {
    pub fn place_well_until(&mut self, points: i64) {
        while self.state()["phase"] == "playing" && score(self.game()) < points {
            self.wait(150);
            self.place_well();
        }
    }

    pub fn end_game(&mut self) -> i64 {
        self.click("give-up");
        self.click("confirm");
        score(self.game())
    }

    /// Scores at least this much on a day's Daily, and returns the score.
    pub fn play_daily(&mut self, day: i64, points: i64) -> i64 {
        self.open_quilt();
        self.click_on("show-day", &day.to_string());
        self.click(if day == TODAY { "play-daily" } else { "play-earlier" });
        self.wait(2100);
        self.place_well_until(points);
        self.end_game()
    }

    /// Returns what the quilt says of a day, and the score of the game that its patch opens.
    pub fn patch(&mut self, day: i64) -> (String, Option<i64>) {
        self.open_quilt();
        self.click_on("show-day", &day.to_string());
        self.wait(1);
        let words = self.list("month")[(day % 30) as usize][1].clone();
        self.click("watch-day");
        (words, self.watch_to_the_end())
    }

    pub fn score_of_replay(&mut self, id: &str) -> Option<i64> {
        self.open("ranks");
        self.click_on("watch-stored", id);
        self.watch_to_the_end()
    }

    pub fn solve_with_help(&mut self, id: &str) {
        self.open_puzzle(id);
        while self.state()["phase"] == "playing" {
            self.follow_hint();
        }
        assert_eq!(self.state()["won"], true);
    }

    pub fn solve_first_alone(&mut self) {
        self.open_puzzle("first-line");
        self.tap("ArrowRight ArrowRight ArrowRight Space");
        assert_eq!(self.state()["won"], true);
    }

    /// Returns the marks of the first pack's puzzles that are solved.
    pub fn ticks(&mut self) -> Vec<&'static str> {
        self.open("puzzles");
        self.edit("pack", "0");
        self.rows("puzzles").iter().map(|row| row.kind).filter(|kind| ["solved", "helped"].contains(kind)).collect()
    }

    pub fn begin_match(&mut self) {
        self.open("versus");
        self.click_on("play-rival", "1");
        self.wait(2100);
    }

    pub fn win_match(&mut self) {
        self.place_well_until(i64::MAX);
        assert!(self.game().won());
    }

    pub fn wins_against(&mut self, rival: usize) -> String {
        self.open("versus");
        self.list("rivals")[rival - 1][1].clone()
    }

    pub fn saved_games(&mut self) -> Vec<String> {
        self.open("saved-games");
        self.rows("kept").into_iter().map(|row| row.key).collect()
    }

    fn watch_to_the_end(&mut self) -> Option<i64> {
        self.screen().watch()?;
        self.call(Call::Seek(u32::MAX));
        let points = score(self.game());
        self.click("close-replay");
        Some(points)
    }
}

//! A game on the board: its time, its inputs, and what comes of them.

pub mod hint;
pub mod seat;
pub mod speech;
pub mod tallies;

use super::rival::Rival;
use super::show::perform;
use crate::app::clock::{Instant, Stopwatch, earliest};
use crate::app::crop::hidden_rows_below_block;
use crate::app::drill::Referee;
use crate::app::effect::{Effect, Motion};
use crate::app::input::drop_guard::DropGuard;
use crate::app::profile::Standing;
use crate::app::profile::saved::SavedGame;
use crate::app::sound::Sound;
use crate::app::state;
use crate::app::world::World;
use crate::bot::rival;
use crate::engine::board::ClearedRows;
use crate::engine::game::Game;
use crate::engine::handling::Handling;
use crate::engine::input::{Action, Event, Input, Lock};
use crate::engine::mode::Mode;
use crate::engine::replay::{Replay, Run};
use hint::Hint;
use seat::Seat;
use tallies::{Chase, Counter, ExtraPresses};

const COUNTS: Instant = 3;
const COUNT_MS: Instant = 700;
/// Often enough to look alive, and no round number, so that the last digit moves too.
const HUNDREDTHS_EVERY_MS: u32 = 170;
/// About this much play is lost when the browser is killed.
const SAVE_EVERY_MS: u32 = 2000;

pub enum Kind {
    /// From the lobby, and for a fumen from this page of it.
    Solo {
        page: u32,
    },
    /// Taken over from a replay.
    Branch,
    /// One that ships with the game, by its id.
    Puzzle(String),
    Race(Box<Rival>),
}

pub enum Phase {
    /// Before its countdown, or with it broken off.
    Waiting,
    Countdown {
        until: Instant,
        left: Instant,
    },
    Running(Stopwatch),
    Paused(Why),
    /// Only until the app has recorded it, within one update.
    Ending,
    Over(Standing),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Why {
    Asked,
    /// A demo comes back from this by itself.
    Unseen,
}

pub struct Play {
    /// The same through every save and resume, so that a game ranks once.
    pub id: String,
    /// Of its saved game, if it has one.
    pub key: Option<String>,
    /// Names the page and the attributes that it is played under.
    pub slot: String,
    pub run: Run,
    pub kind: Kind,
    pub seat: Seat,
    pub phase: Phase,
    pub hint: Hint,
    pub referee: Referee,
    pub drop_guard: DropGuard,
    /// Plays the second seat of a match.
    bot: rival::Rival,
    pub extra_presses: ExtraPresses,
    pub counter: Counter,
    pub chase: Chase,
    /// The rows of the last clear, shown as gaps while it pauses the game.
    pub gaps: ClearedRows,
    save_at: Option<u32>,
}

impl Play {
    pub fn new(run: Run, kind: Kind, seat: Seat) -> Box<Self> {
        Box::new(Self {
            id: String::new(),
            key: None,
            slot: String::new(),
            counter: Counter::settled(run.game()),
            run,
            kind,
            seat,
            phase: Phase::Waiting,
            hint: Hint::None,
            referee: Referee::default(),
            drop_guard: DropGuard::default(),
            bot: rival::Rival::default(),
            extra_presses: ExtraPresses::default(),
            chase: Chase::Nothing,
            gaps: Vec::new(),
            save_at: None,
        })
    }

    /// Paused where it stood. `None` for a record that cannot be read.
    pub fn restore(saved: &SavedGame) -> Option<Box<Self>> {
        let kind = match (saved.rival.as_ref().and_then(|code| Replay::from_code(code).ok()), &saved.puzzle) {
            (Some(replay), _) => {
                let mut rival = Rival::new(replay);
                rival.keep_up(saved.time_ms);
                Kind::Race(rival)
            }
            (None, Some(id)) => Kind::Puzzle(id.clone()),
            (None, None) if saved.is_branch => Kind::Branch,
            (None, None) => Kind::Solo { page: saved.page },
        };
        let mut play = Self::new(saved.run()?, kind, Seat::Person);
        play.phase =
            if play.game().ending().is_some() { Phase::Over(Standing::default()) } else { Phase::Paused(Why::Asked) };
        (play.id, play.extra_presses) = (saved.id.clone(), ExtraPresses(saved.extra_presses.clone()));
        Some(play)
    }

    pub fn saved(&self, world: &World) -> SavedGame {
        let mut saved = SavedGame {
            id: self.id.clone(),
            date: world.device.date(),
            time_ms: self.game().now(),
            stream: self.run.stream(),
            is_append_only: self.run.stream_grows_only_at_its_end(),
            extra_presses: self.extra_presses.0.clone(),
            slot: Some(self.slot.clone()),
            ..SavedGame::default()
        };
        match &self.kind {
            Kind::Solo { page } => saved.page = *page,
            Kind::Branch => saved.is_branch = true,
            Kind::Puzzle(id) => saved.puzzle = Some(id.clone()),
            Kind::Race(rival) => saved.rival = Some(rival.code.clone()),
        }
        saved
    }

    pub fn game(&self) -> &Game {
        self.run.game()
    }

    pub fn rival(&self) -> Option<&Rival> {
        if let Kind::Race(rival) = &self.kind { Some(rival) } else { None }
    }

    pub fn is_players(&self) -> bool {
        matches!(self.seat, Seat::Person)
    }

    pub fn is_demo(&self) -> bool {
        matches!(self.seat, Seat::Demo(_))
    }

    pub fn has_begun(&self) -> bool {
        !matches!(self.phase, Phase::Waiting | Phase::Countdown { .. })
    }

    pub fn is_counting(&self) -> bool {
        matches!(self.phase, Phase::Countdown { .. })
    }

    pub fn is_running(&self) -> bool {
        matches!(self.phase, Phase::Running(_) | Phase::Countdown { .. })
    }

    pub fn is_playing(&self) -> bool {
        self.is_players() && matches!(self.phase, Phase::Running(_))
    }

    pub fn is_over(&self) -> bool {
        matches!(self.phase, Phase::Ending | Phase::Over(_))
    }

    pub fn is_thinking(&self) -> bool {
        matches!(self.hint, Hint::Searching(_)) || matches!(self.seat, Seat::Solving(_))
    }

    pub fn has_work(&self) -> bool {
        self.is_thinking() || self.is_playing() && self.referee.is_looking()
    }

    /// Practice has no end: a top-out waits for undo or a fresh board.
    pub fn can_go_on(&self) -> bool {
        let game = self.game();
        let waits_for_undo = game.setup.mode == Mode::Practice && !game.won() && game.can_undo();
        self.is_players() && self.has_begun() && (!self.is_over() || waits_for_undo)
    }

    pub fn public_phase(&self) -> state::Phase {
        if self.is_demo() || !self.has_begun() {
            state::Phase::Ready
        } else {
            state::Phase::of(self.game(), self.is_running())
        }
    }

    pub fn deadline(&self, now: Instant) -> Option<Instant> {
        let (game, mode) = (self.game(), self.game().setup.mode);
        let clock_step = mode.is_timed().then_some(if mode.ranks_by_time() { HUNDREDTHS_EVERY_MS } else { 1000 });
        match self.phase {
            _ if self.has_work() => Some(now),
            Phase::Countdown { until, left } => Some(until - (left - 1) * COUNT_MS),
            Phase::Running(stopwatch) => Some(stopwatch.page_time(earliest(&[
                self.run.deadline(),
                self.run.game_of(crate::engine::side::Side::Second).map(|_| self.bot.due().max(game.now())),
                self.save_at,
                self.counter.step_at,
                clock_step.map(|step| (game.now() / step + 1) * step),
                self.seat.due(),
                self.rival().and_then(|rival| rival.playback.deadline()),
            ])?)),
            _ => None,
        }
    }

    pub fn leave_out(&mut self, ms: Instant) {
        match &mut self.phase {
            Phase::Countdown { until, .. } => *until += ms,
            Phase::Running(stopwatch) => stopwatch.leave_out(ms),
            _ => {}
        }
    }

    pub fn pause(&mut self, why: Why, world: &mut World) {
        self.phase = match self.phase {
            Phase::Countdown { .. } => Phase::Waiting,
            Phase::Running(_) => Phase::Paused(why),
            _ => return,
        };
        self.run.release_keys();
        (self.counter, self.save_at) = (Counter::settled(self.game()), Some(0));
        if self.is_players() {
            world.announce(&String::from(world.texts.get("say.paused")));
        }
    }

    /// A timed game that has not begun counts down first.
    pub fn resume(&mut self, handling: Handling, held: &[Action], world: &mut World) {
        match self.phase {
            Phase::Waiting if self.game().setup.mode.counts_down() && self.is_players() && self.game().now() == 0 => {
                self.phase = Phase::Countdown { until: world.now + COUNTS * COUNT_MS, left: 0 };
                self.advance(held, world);
            }
            Phase::Waiting => self.begin(held, world),
            Phase::Paused(_) => {
                self.phase = Phase::Running(Stopwatch::start(world.now, self.game().now(), 100));
                if self.is_players() && !self.game().setup.gravity {
                    world.announce(&speech::of_events(&[], self.game(), &world.texts));
                }
            }
            _ => return,
        }
        if self.game().handling() != handling {
            self.input(Input::Handling(handling), world);
        }
    }

    /// At once, with the keys that are already held.
    pub fn begin(&mut self, held: &[Action], world: &mut World) {
        (self.phase, self.save_at) = (Phase::Running(Stopwatch::start(world.now, self.game().now(), 100)), Some(0));
        self.emit("chagok-start", world);
        for &action in held.iter().filter(|_| matches!(self.seat, Seat::Person)) {
            self.run.input(Input::Charge(action));
        }
        self.react(world);
    }

    pub fn advance(&mut self, held: &[Action], world: &mut World) {
        match self.phase {
            Phase::Countdown { until, .. } if until <= world.now => self.begin(held, world),
            Phase::Countdown { until, left: before } => {
                let left = (until - world.now + COUNT_MS - 1) / COUNT_MS;
                self.phase = Phase::Countdown { until, left };
                if left != before {
                    world.cause(Effect::Sound(Sound::Count));
                    world.announce(&left.to_string());
                }
            }
            Phase::Running(stopwatch) => {
                let time = stopwatch.game_time(world.now);
                let blocks = self.game().progress().tally.blocks;
                self.run.advance(time);
                if self.game().progress().tally.blocks != blocks {
                    self.drop_guard.self_locked_at = Some(world.now);
                }
                if let Kind::Race(rival) = &mut self.kind {
                    rival.keep_up(time);
                }
                if self.game().setup.gravity || self.game().setup.mode.is_timed() {
                    self.save_soon();
                }
                self.react(world);
                if let Some(action) = self.seat.next_move(self.run.game()) {
                    self.input(Input::Step(action), world);
                }
            }
            _ => {}
        }
    }

    /// Returns whether the block or the board changed.
    pub fn input(&mut self, input: Input, world: &mut World) -> bool {
        let changed = self.run.input(input);
        self.save_soon();
        self.react(world);
        changed
    }

    /// A player's key, button or gesture.
    pub fn press(&mut self, action: Action, is_spoken: bool, world: &mut World) {
        // A puzzle does not show the empty rows in the middle, so Down passes them at once.
        if action == Action::Down && !is_spoken {
            for _ in 0..hidden_rows_below_block(self.game()) {
                self.input(Input::Step(Action::Fall), world);
            }
        }
        if !self.input(Input::Press(action), world) && !self.game().setup.gravity {
            world.announce(&format!(
                "{} {}",
                world.texts.get("say.blocked"),
                speech::of_events(&[], self.game(), &world.texts)
            ));
        }
    }

    /// A gesture on the board. With frames, several in one frame would count as one press.
    pub fn swipe(&mut self, action: Action, is_spoken: bool, world: &mut World) {
        if action == Action::Drop && !self.game().rules().drops {
            while self.game().falling().is_some_and(|falling| !falling.resting)
                && self.input(Input::Nudge(Action::Down), world)
            {}
        } else if self.game().setup.frames().is_some() {
            self.input(Input::Nudge(action), world);
        } else {
            self.press(action, is_spoken, world);
            self.input(Input::Release(action), world);
        }
    }

    pub fn let_rival_move(&mut self, world: &mut World) {
        let game = self
            .run
            .game_of(crate::engine::side::Side::Second)
            .filter(|game| self.is_playing() && self.bot.due() <= game.now());
        if let Some(action) = game.and_then(|game| self.bot.take_turn(game)) {
            self.run.input_of(crate::engine::side::Side::Second, Input::Step(action));
            self.save_soon();
            self.react(world);
        }
    }

    /// Outlines the bot's placement and returns its actions. The game no longer ranks.
    pub fn ask_for_hint(&mut self, world: &mut World) -> Vec<Action> {
        if !self.is_players() || !self.has_begun() || self.game().falling().is_none() {
            return Vec::new();
        }
        if self.game().is_ranked() {
            self.input(Input::Assist, world);
        }
        let (hint, actions) = Hint::ask(self.game(), world);
        self.hint = hint;
        actions
    }

    /// Whether it is time to save. Asking takes it as done.
    pub fn take_save(&mut self) -> bool {
        let now = self.game().now();
        let is_still = !self.is_running();
        self.save_at.take_if(|at| *at <= now || is_still).is_some()
    }

    /// The host page hears only of what the reader does, so it cannot take "show me" for a win.
    pub fn emit(&self, name: &'static str, world: &mut World) {
        if self.is_players() {
            world.cause(Effect::Emit(
                name,
                state::of(self.game(), self.run.game_of(crate::engine::side::Side::Second), self.public_phase(), true),
            ));
        }
    }

    pub fn save_now(&mut self) {
        self.save_at = Some(0);
    }

    fn save_soon(&mut self) {
        self.save_at = self.save_at.or(Some(self.game().now() + SAVE_EVERY_MS));
    }

    fn react(&mut self, world: &mut World) {
        let events = self.run.take_events(crate::engine::side::Side::First);
        if self.is_players() && !events.is_empty() {
            let words = speech::of_events(&events, self.game(), &world.texts);
            if !words.is_empty() {
                world.announce(&words);
            }
        }
        for event in events {
            match &event {
                Event::Moved(Action::Hold) => self.hint.after_hold(self.run.game()),
                Event::Entered(_) => self.referee.look_at(self.run.game()),
                Event::Locked(lock) => self.note_lock(lock, world),
                Event::Cleared => {
                    if !world.around.reduced_motion {
                        self.counter.start(self.run.game());
                    }
                    self.emit("chagok-clear", world);
                }
                Event::Undone => {
                    (self.hint, self.counter) = (Hint::None, Counter::settled(self.game()));
                    world.notice.take_if(|notice| notice.wording().key == "hint.lost");
                    self.extra_presses.take_back(self.run.game());
                    if self.is_over() {
                        self.phase = Phase::Running(Stopwatch::start(world.now, self.game().now(), 100));
                    }
                }
                Event::Over(_) => {
                    (self.phase, self.hint, self.counter) = (Phase::Ending, Hint::None, Counter::settled(self.game()))
                }
                _ => {}
            }
            perform(event, self.game(), !self.is_demo(), world);
        }
        self.counter.follow(self.run.game());
    }

    fn note_lock(&mut self, lock: &Lock, world: &mut World) {
        let game = self.run.game();
        (self.hint, self.gaps) = (Hint::None, lock.cleared.clone());
        if game.setup.mode == Mode::Practice && lock.presses > 0 {
            self.extra_presses.count(lock, game);
        }
        if self.chase.follow(lock, game) {
            world.effects.extend([Effect::Motion(Motion::Stamp), Effect::Sound(Sound::Stamp)]);
        }
        self.emit("chagok-lock", world);
    }
}

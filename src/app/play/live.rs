//! A `Play` is one live game on the board. It gives the game its time and its drivers' moves, and follows its events.

use super::chase::Chase;
use super::commentary::Commentary;
use super::driver::Driver;
use super::origin::Origin;
use super::phase::{Pause, Phase, Standing};
use super::sound::Sound;
use super::{feedback, players, speech};
use crate::app::host::context::Context;
use crate::app::host::effect::{Effect, ElementEvent};
use crate::app::host::outbox::Topic;
use crate::app::host::state::{self, State};
use crate::app::learn::drill::DeadEndFinder;
use crate::app::learn::extra_presses::ExtraPresses;
use crate::app::learn::hint::Hint;
use crate::app::learn::key_log::Placing;
use chagok_base::clock::{Instant, Stopwatch, earliest};
use chagok_base::sentence::Result;
use chagok_engine::block::Block;
use chagok_engine::game::Game;
use chagok_engine::handling::Handling;
use chagok_engine::input::{Action, Event, Input};
use chagok_engine::mode::Mode;
use chagok_engine::player::Friend;
use chagok_engine::replay::{LinkedMatch, Run};
use chagok_engine::side::Side;
use chagok_profile::kept_game::Filing;
use chagok_profile::saved_game::SavedGame;

const COUNTS: Instant = 3;
const COUNT_MS: Instant = 700;
/// This is often enough to look alive, and no round number, so that the last digit moves too.
const HUNDREDTHS_EVERY_MS: u32 = 170;
/// About this much play is lost when the browser is killed.
const SAVE_EVERY_MS: u32 = 2000;
const LONG_GAME_MS: u32 = 30_000;
const LONG_GAME_BLOCKS: u32 = 50;

pub struct Play {
    run: Run,
    /// There is one for each side. The screen follows the first.
    drivers: Vec<Driver>,
    origin: Origin,
    filing: Filing,
    phase: Phase,
    commentary: Commentary,
    hint: Hint,
    dead_ends: DeadEndFinder,
    /// This is in the game's time.
    save_at: Option<u32>,
}

impl Play {
    /// In a match, a friend or a rival drives the other side.
    pub fn new(run: Run, driver: Driver, origin: Origin, filing: Filing) -> Self {
        let mut drivers = vec![driver];
        if run.linked().is_some() {
            drivers.push(Driver::Connection);
        } else if run.game().setup.friend == Some(Friend::Here) {
            drivers.push(Driver::Person);
        } else if run.game_of(Side::Second).is_some() {
            drivers.push(Driver::Rival(Box::default()));
        }
        Self {
            commentary: Commentary::new(run.game(), ExtraPresses::default()),
            run,
            drivers,
            origin,
            filing,
            phase: Phase::Waiting,
            hint: Hint::None,
            dead_ends: DeadEndFinder::default(),
            save_at: None,
        }
    }

    /// The game comes back paused, and due to be saved under its new slot. Returns `None` if it cannot be read.
    pub fn restore(saved: &SavedGame, filing: Filing) -> Option<Self> {
        let mut play = Self::new(saved.run()?, Driver::Person, Origin::read(saved), filing);
        let extra_presses = ExtraPresses::from_pairs(saved.extra_steps.as_deref().unwrap_or(&[0, saved.extra_presses]));
        play.commentary = Commentary::new(play.game(), extra_presses);
        play.phase = Phase::at_rest(play.game());
        play.save_at = Some(0);
        Some(play)
    }

    pub fn by_link(run: Run, filing: Filing) -> Self {
        Self {
            phase: Phase::at_rest(run.game()),
            ..Self::new(run, Driver::Person, Origin::Lobby { fumen_page: 0 }, filing)
        }
    }

    pub fn saved(&self, date: i64) -> SavedGame {
        let mut saved = SavedGame::new(&self.filing.id, &self.run, date);
        saved.slot = Some(self.filing.slot.clone());
        saved.extra_presses = self.commentary.extra_presses().total();
        saved.extra_steps = Some(self.commentary.extra_presses().as_pairs());
        self.origin.write(&mut saved);
        saved
    }

    pub fn run(&self) -> &Run {
        &self.run
    }

    pub fn game(&self) -> &Game {
        self.run.game()
    }

    /// Whoever plays alone has the first side's game.
    pub fn game_of(&self, side: Side) -> &Game {
        self.run.game_of(side).unwrap_or(self.game())
    }

    pub fn origin(&self) -> &Origin {
        &self.origin
    }

    pub fn filing(&self) -> &Filing {
        &self.filing
    }

    pub fn phase(&self) -> &Phase {
        &self.phase
    }

    pub fn commentary(&self) -> &Commentary {
        &self.commentary
    }

    pub fn hinted_block(&self) -> Option<Block> {
        let asked_for = self.origin.outlined_place(self.game().progress().tally.blocks);
        self.hint.block().or(asked_for).or(self.commentary.asked_again().map(|placing| placing.block))
    }

    pub fn is_players(&self) -> bool {
        matches!(self.drivers[0], Driver::Person)
    }

    pub fn has_two_players(&self) -> bool {
        matches!(self.drivers[..], [Driver::Person, Driver::Person])
    }

    pub fn is_by_link(&self) -> bool {
        self.run.linked().is_some()
    }

    pub fn is_demo(&self) -> bool {
        matches!(self.drivers[0], Driver::Demo(_))
    }

    /// A match by link counts down after each pause too.
    pub fn has_begun(&self) -> bool {
        self.is_by_link() || !matches!(self.phase, Phase::Waiting | Phase::Countdown { .. })
    }

    pub fn is_counting(&self) -> bool {
        matches!(self.phase, Phase::Countdown { .. })
    }

    pub fn is_running(&self) -> bool {
        matches!(self.phase, Phase::Running(_) | Phase::Countdown { .. })
    }

    /// Whether the player is moving blocks.
    pub fn is_playing(&self) -> bool {
        self.is_players() && matches!(self.phase, Phase::Running(_))
    }

    pub fn is_over(&self) -> bool {
        matches!(self.phase, Phase::Ending | Phase::Over(_))
    }

    pub fn is_thinking(&self) -> bool {
        self.hint.is_searching() || self.drivers.iter().any(Driver::is_thinking)
    }

    pub fn has_work(&self) -> bool {
        self.is_thinking() || (self.is_playing() && self.dead_ends.is_looking())
    }

    /// Practice has no end: a top-out waits for undo or a fresh board.
    pub fn can_go_on(&self) -> bool {
        let game = self.game();
        let waits_for_undo = game.setup.mode == Mode::Practice && !game.won() && game.can_undo();
        self.is_players() && self.has_begun() && (!self.is_over() || waits_for_undo)
    }

    /// Whether throwing it away should take a decision.
    pub fn is_long(&self) -> bool {
        let second_try = self.origin.second_try();
        let (from_ms, from_block) = second_try.map_or((0, 0), |from| (from.time_ms, from.blocks_placed));
        self.game().now() >= from_ms + LONG_GAME_MS
            || self.game().progress().tally.blocks >= from_block + LONG_GAME_BLOCKS
    }

    pub fn state(&self) -> State {
        let rival = self.run.game_of(Side::Second);
        let is_moving = matches!(self.phase, Phase::Running(_));
        if !self.has_begun() || (self.is_by_link() && self.game().now() == 0 && !is_moving && !self.is_over()) {
            return State::before_start(self.game(), rival);
        }
        let phase = if self.is_demo() { state::Phase::Ready } else { state::Phase::of(self.game(), is_moving) };
        State::of(self.game(), rival, phase)
    }

    pub fn deadline(&self, now: Instant) -> Option<Instant> {
        match self.phase {
            _ if self.has_work() => Some(now),
            // The next demo takes its place.
            Phase::Ending if self.is_demo() => Some(now),
            Phase::Countdown { until, count } => Some(until - (count - 1) * COUNT_MS),
            Phase::Running(stopwatch) => Some(stopwatch.page_time(self.next_change()?)),
            _ => None,
        }
    }

    /// Leaves time in which the page stood still out of the game's.
    pub fn leave_out(&mut self, ms: Instant) {
        match &mut self.phase {
            Phase::Countdown { until, .. } => *until += ms,
            Phase::Running(stopwatch) => stopwatch.leave_out(ms),
            _ => {}
        }
    }

    pub fn pause(&mut self, why: Pause, cx: &mut Context) {
        self.phase = match self.phase {
            Phase::Countdown { .. } => Phase::Waiting,
            Phase::Ready | Phase::Running(_) => Phase::Paused(why),
            _ => return,
        };
        self.run.release_keys();
        self.commentary.stop_counting(self.run.game());
        self.save_at = Some(0);
        if self.is_players() {
            cx.outbox.announce(cx.texts.get("say.paused"));
        }
    }

    /// A timed game that has not begun counts down first.
    pub fn resume(&mut self, handling: [Handling; 2], held: &[(Side, Action)], cx: &mut Context) {
        match self.phase {
            Phase::Waiting | Phase::Paused(_) if self.is_by_link() => self.phase = Phase::Ready,
            Phase::Waiting if self.game().setup.mode.counts_down() && self.is_players() && self.game().now() == 0 => {
                self.count_down(held, cx)
            }
            Phase::Waiting => self.begin(held, cx),
            Phase::Paused(_) => {
                self.start_stopwatch(cx.now);
                if self.is_players() && !self.game().setup.gravity {
                    cx.outbox.announce(speech::of_events(&[], self.game(), &cx.texts));
                }
            }
            _ => return,
        }
        for (side, handling) in Side::BOTH.into_iter().zip(handling) {
            if (side == Side::First || self.has_two_players()) && self.game_of(side).handling() != handling {
                self.input_of(side, Input::Handling(handling), cx);
            }
        }
    }

    /// A side that is ahead of the other waits that much longer, which brings their clocks together again.
    pub fn count_down(&mut self, held: &[(Side, Action)], cx: &mut Context) {
        let lead_ms = Instant::from(self.game().now().saturating_sub(self.game_of(Side::Second).now()));
        self.phase = Phase::Countdown { until: cx.now + COUNTS * COUNT_MS + lead_ms, count: 0 };
        self.advance(held, cx);
    }

    /// Begins at once, with the keys that are already held.
    pub fn begin(&mut self, held: &[(Side, Action)], cx: &mut Context) {
        self.start_stopwatch(cx.now);
        self.save_at = Some(0);
        if !self.is_by_link() || self.game().now() == 0 {
            self.emit(ElementEvent::Start, cx);
        }
        if self.is_players() {
            for &(side, action) in held {
                self.run.input_of(side, Input::Charge(action));
            }
        }
        self.react(cx);
    }

    /// Brings the game up to the present time.
    pub fn advance(&mut self, held: &[(Side, Action)], cx: &mut Context) {
        match self.phase {
            Phase::Countdown { until, .. } if until <= cx.now => self.begin(held, cx),
            Phase::Countdown { until, count: last_count } => {
                let count = (until - cx.now + COUNT_MS - 1) / COUNT_MS;
                self.phase = Phase::Countdown { until, count };
                if count != last_count {
                    cx.outbox.cause(Effect::Sound(Sound::Count));
                    cx.outbox.announce(count.to_string());
                }
            }
            Phase::Running(stopwatch) => {
                let time = stopwatch.game_time(cx.now);
                self.run.advance(time);
                if let Origin::Race(ghost) = &mut self.origin {
                    ghost.keep_up(time);
                }
                if self.game().setup.gravity || self.game().setup.mode.is_timed() {
                    self.save_soon();
                }
                self.react(cx);
            }
            _ => {}
        }
    }

    /// Gives each driver its turn, and any search one slice. This happens only when the timer rings, so that no key
    /// waits for a bot to think. It fails when "Show me" has no solution to show.
    pub fn work(&mut self, cx: &mut Context) -> Result<()> {
        for side in Side::BOTH {
            let (Some(driver), Some(game)) = (self.drivers.get_mut(side.index()), self.run.game_of(side)) else {
                break;
            };
            driver.think(game)?;
            if matches!(self.phase, Phase::Running(_))
                && let Some(action) = driver.take_turn(game)
            {
                self.input_of(side, Input::Step(action), cx);
            }
        }
        if self.hint.is_searching() {
            self.hint.work(self.run.game(), cx);
        } else if self.is_playing() && self.dead_ends.work() {
            self.input(Input::Stuck, cx);
        }
        Ok(())
    }

    /// Returns whether the block or the board changed.
    pub fn input(&mut self, input: Input, cx: &mut Context) -> bool {
        self.input_of(Side::First, input, cx)
    }

    /// Makes one step for a script or a button. Undo also works while the game stands still.
    pub fn act(&mut self, action: Action, cx: &mut Context) -> bool {
        let undoes = action == Action::Undo && self.is_players() && self.game().can_undo();
        (undoes || self.is_playing()) && self.input(Input::Step(action), cx)
    }

    /// Returns `None` unless it is a match by link.
    pub fn change_linked<T>(&mut self, cx: &mut Context, change: impl FnOnce(&mut LinkedMatch) -> T) -> Option<T> {
        let outcome = change(self.run.linked_mut()?);
        self.react(cx);
        Some(outcome)
    }

    pub fn release_keys(&mut self) {
        self.run.release_keys();
    }

    /// Outlines the bot's placement and returns its actions. The game no longer counts.
    pub fn ask_for_hint(&mut self, cx: &mut Context) -> Vec<Action> {
        let allows_hints = self.is_players() && !self.is_by_link() && !self.origin.is_of_habits();
        if !allows_hints || !self.has_begun() || self.game().falling().is_none() {
            return Vec::new();
        }
        if !self.game().is_assisted() && (self.game().setup.ranked || self.game().setup.mode == Mode::Versus) {
            self.input(Input::Assist, cx);
        }
        self.hint.ask(self.run.game(), cx)
    }

    pub fn take_placing(&mut self) -> Option<Placing> {
        self.commentary.take_placing()
    }

    /// Takes back the block that has just locked.
    pub fn ask_again(&mut self, placing: Placing, cx: &mut Context) {
        self.act(Action::Undo, cx);
        self.commentary.ask_again(placing);
    }

    pub fn start_chase(&mut self, chase: Chase) {
        self.commentary.start_chase(chase);
    }

    /// Closes a game that has just ended, once its result has been recorded.
    pub fn conclude(&mut self, standing: Standing, cx: &mut Context) {
        self.phase = Phase::Over(standing);
        self.emit(ElementEvent::Over, cx);
    }

    /// Ends a game that is leaving the board, with no sound and no event.
    pub fn abandon(&mut self) {
        self.run.input(Input::GiveUp);
    }

    pub fn file_under(&mut self, key: String) {
        self.filing.key = Some(key);
    }

    pub fn save_now(&mut self) {
        self.save_at = Some(0);
    }

    /// Returns whether it is time to save, and takes that as done.
    pub fn take_due_save(&mut self) -> bool {
        let is_due = self.save_at.is_some_and(|at| at <= self.game().now() || !self.is_running());
        if is_due {
            self.save_at = None;
        }
        is_due
    }

    /// The host page hears only of what the reader does, so it cannot take "Show me" for a win.
    fn emit(&self, event: ElementEvent, cx: &mut Context) {
        if self.is_players() {
            cx.outbox.cause(Effect::Emit(event, Box::new(self.state())));
        }
    }

    fn next_change(&self) -> Option<u32> {
        let now = self.game().now();
        let mode = self.game().setup.mode;
        let clock_step = if mode.ranks_by_time() { HUNDREDTHS_EVERY_MS } else { 1000 };
        earliest(&[
            self.run.deadline(),
            self.drivers.iter().filter_map(Driver::due).min().map(|due| due.max(now)),
            self.origin.ghost().and_then(|ghost| ghost.deadline()),
            self.save_at,
            self.commentary.deadline(),
            mode.is_timed().then(|| (now / clock_step + 1) * clock_step),
        ])
    }

    fn start_stopwatch(&mut self, now: Instant) {
        self.phase = Phase::Running(Stopwatch::start(now, self.game().now(), 100));
    }

    fn save_soon(&mut self) {
        self.save_at.get_or_insert(self.run.game().now() + SAVE_EVERY_MS);
    }

    pub fn input_of(&mut self, side: Side, input: Input, cx: &mut Context) -> bool {
        self.commentary.note_input(input, self.run.game());
        let changed = self.run.input_of(side, input);
        self.save_soon();
        self.react(cx);
        changed
    }

    fn react(&mut self, cx: &mut Context) {
        self.perform_second_side(cx);
        let events = self.run.take_events(Side::First);
        if self.is_players() && !events.is_empty() {
            let words =
                speech::of_events(&events, self.game(), &cx.texts) + &players::news(&events, &self.run, &cx.texts);
            if !words.is_empty() {
                cx.outbox.announce(words);
            }
        }
        for event in &events {
            self.commentary.follow(event, self.run.game(), cx);
            self.follow(event, cx);
        }
        self.commentary.follow_time(self.run.game());
        feedback::perform(events, self.game(), Side::First, !self.is_demo(), cx);
    }

    /// A rival plays unseen and unheard. What concerns the whole match comes with the first side's events.
    fn perform_second_side(&mut self, cx: &mut Context) {
        let mut events = self.run.take_events(Side::Second);
        if self.game().setup.friend.is_some() {
            events.retain(|event| matches!(event, Event::Moved(_) | Event::Dropped { .. } | Event::Locked(_)));
            feedback::perform(events, self.game_of(Side::Second), Side::Second, self.has_two_players(), cx);
        }
    }

    fn follow(&mut self, event: &Event, cx: &mut Context) {
        match event {
            Event::Moved(Action::Hold) => self.hint.follow_hold(self.run.game()),
            Event::Entered(_) => self.dead_ends.look_at(self.run.game()),
            Event::Locked(_) => {
                self.hint = Hint::None;
                self.emit(ElementEvent::Lock, cx);
            }
            Event::Cleared => self.emit(ElementEvent::Clear, cx),
            Event::Undone => {
                self.hint = Hint::None;
                cx.outbox.withdraw(Topic::DeadEnd);
                if self.is_over() {
                    self.start_stopwatch(cx.now);
                }
            }
            Event::Over(_) => {
                self.hint = Hint::None;
                self.phase = Phase::Ending;
            }
            _ => {}
        }
    }
}

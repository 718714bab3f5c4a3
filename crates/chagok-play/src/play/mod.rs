//! One live game on the board: its phase, who drives each side, and what it has to report.

mod coaching;
mod moves;
mod timing;

use crate::chase::Chase;
use crate::drill::DeadEndFinder;
use crate::driver::Driver;
use crate::event::PlayEvent;
use crate::extra_presses::ExtraPresses;
use crate::hint::Hint;
use crate::hud::Hud;
use crate::input_device::InputDevice;
use crate::origin::Origin;
use crate::phase::{Conclusion, Pause, Phase};
use crate::uncounted::Uncounted;
use chagok_base::clock::{Instant, Stopwatch};
use chagok_engine::game::Game;
use chagok_engine::input::{Action, Event, Input};
use chagok_engine::mode::Mode;
use chagok_engine::player::Friend;
use chagok_engine::replay::{LinkedMatch, Run};
use chagok_engine::side::Side;

/// Interval between saves, and so about the most play that is lost if the browser is killed.
const SAVE_EVERY_MS: u32 = 2000;
const LONG_GAME_MS: u32 = 30_000;
const LONG_GAME_BLOCKS: u32 = 50;

#[derive(Clone, Copy, Default)]
pub struct Options {
    /// Whether the score on screen jumps to its value instead of counting up.
    pub reduces_motion: bool,
    /// Decides how presses are counted, since one drag moves a block many columns.
    pub input_device: InputDevice,
}

pub struct Play {
    run: Run,
    /// One for each side. The screen follows the first.
    drivers: Vec<Driver>,
    origin: Origin,
    phase: Phase,
    options: Options,
    hud: Hud,
    hint: Hint,
    dead_ends: DeadEndFinder,
    /// The latest time that the caller has given.
    now: Instant,
    /// When the next save is due, in the game's own time.
    save_at: Option<u32>,
    events: Vec<PlayEvent>,
}

impl Play {
    /// Creates a game that waits for `resume` or `begin`. In a match, the setup says who drives the other side.
    pub fn new(run: Run, driver: Driver, origin: Origin) -> Self {
        let mut drivers = vec![driver];
        if run.linked().is_some() {
            drivers.push(Driver::Connection);
        } else if run.game().setup.friend == Some(Friend::Here) {
            drivers.push(Driver::Person);
        } else if run.game_of(Side::Second).is_some() {
            drivers.push(Driver::Rival(Box::default()));
        }
        Self {
            hud: Hud::new(run.game(), ExtraPresses::default()),
            run,
            drivers,
            origin,
            phase: Phase::Waiting,
            options: Options::default(),
            hint: Hint::None,
            dead_ends: DeadEndFinder::default(),
            now: 0,
            save_at: None,
            events: Vec::new(),
        }
    }

    /// Creates a player's game that has already begun. It is paused, unless it is over.
    pub fn paused(run: Run, origin: Origin, extra_presses: ExtraPresses) -> Self {
        let (hud, phase) = (Hud::new(run.game(), extra_presses), Phase::at_rest(run.game()));
        Self { hud, phase, save_at: Some(0), ..Self::new(run, Driver::Person, origin) }
    }

    pub fn set_options(&mut self, options: Options) {
        self.options = options;
    }

    /// Returns what has happened since the last call.
    pub fn take_events(&mut self) -> Vec<PlayEvent> {
        std::mem::take(&mut self.events)
    }

    pub fn run(&self) -> &Run {
        &self.run
    }

    pub fn game(&self) -> &Game {
        self.run.game()
    }

    /// Returns a side's game. Without a second side, returns the first side's.
    pub fn game_of(&self, side: Side) -> &Game {
        self.run.game_of(side).unwrap_or(self.game())
    }

    pub fn origin(&self) -> &Origin {
        &self.origin
    }

    pub fn phase(&self) -> &Phase {
        &self.phase
    }

    pub fn hud(&self) -> &Hud {
        &self.hud
    }

    /// Returns whether a person drives the first side, and not the demo or "Show me".
    pub fn is_person_driving(&self) -> bool {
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

    /// Returns whether the opening countdown is over. Always true in a match by link, which counts down after pauses
    /// too.
    pub fn has_begun(&self) -> bool {
        self.is_by_link() || !matches!(self.phase, Phase::Waiting | Phase::Countdown { .. })
    }

    pub fn waits_for_key(&self) -> bool {
        matches!(self.phase, Phase::Paused(Pause::UntilKey))
    }

    pub fn is_counting(&self) -> bool {
        matches!(self.phase, Phase::Countdown { .. })
    }

    pub fn is_running(&self) -> bool {
        matches!(self.phase, Phase::Running(_) | Phase::Countdown { .. })
    }

    /// Returns whether the game is running with a person in control.
    pub fn is_playing(&self) -> bool {
        self.is_person_driving() && matches!(self.phase, Phase::Running(_))
    }

    pub fn is_over(&self) -> bool {
        matches!(self.phase, Phase::Ending | Phase::Over(_))
    }

    /// Returns whether the player can continue this game. Practice can continue after a top-out, which waits for undo
    /// or a fresh board.
    pub fn can_go_on(&self) -> bool {
        let game = self.game();
        let waits_for_undo = game.setup.mode == Mode::Practice && !game.won() && game.can_undo();
        self.is_person_driving() && self.has_begun() && (!self.is_over() || waits_for_undo)
    }

    /// Returns whether enough has been played that the player should be asked before the game is discarded.
    pub fn is_long(&self) -> bool {
        let second_try = self.origin.second_try();
        let (from_ms, from_block) = second_try.map_or((0, 0), |from| (from.time_ms, from.blocks_placed));
        self.game().now() >= from_ms + LONG_GAME_MS || self.game().state().tally.blocks >= from_block + LONG_GAME_BLOCKS
    }

    /// Returns why the game enters no rank list, or why a match is not recorded as a win over its rival.
    pub fn why_uncounted(&self) -> Option<Uncounted> {
        Uncounted::of(self.game(), &self.origin)
    }

    /// Applies an input to one side. Returns whether the block or the board changed.
    pub fn input(&mut self, side: Side, input: Input) -> bool {
        self.hud.note_input(input, self.run.game());
        let changed = self.run.input_of(side, input);
        self.save_soon();
        self.follow_engine();
        changed
    }

    /// Applies one action for a script or a button. Undo also works while the game is not running.
    pub fn act(&mut self, action: Action) -> bool {
        let undoes = action == Action::Undo && self.is_person_driving() && self.game().can_undo();
        (undoes || self.is_playing()) && self.input(Side::First, Input::Step(action))
    }

    pub fn give_up(&mut self) {
        if self.can_go_on() {
            self.input(Side::First, Input::GiveUp);
        }
    }

    /// Applies `change` to a match by link, and reports the events that follow. Returns `None` for any other game.
    pub fn change_linked<T>(&mut self, change: impl FnOnce(&mut LinkedMatch) -> T) -> Option<T> {
        let outcome = change(self.run.linked_mut()?);
        self.follow_engine();
        Some(outcome)
    }

    pub fn release_keys(&mut self) {
        self.run.release_keys();
    }

    pub fn start_chase(&mut self, chase: Chase) {
        self.hud.start_chase(chase);
    }

    /// Moves from `Ending` to `Over`, once the caller has recorded the result.
    pub fn conclude(&mut self, conclusion: Conclusion) {
        self.phase = Phase::Over(conclusion);
    }

    /// Makes a save due at once. The caller does the saving.
    pub fn mark_save_due(&mut self) {
        self.save_at = Some(0);
    }

    /// Returns whether a save is due, and clears the request.
    pub fn take_due_save(&mut self) -> bool {
        let is_due = self.save_at.is_some_and(|at| at <= self.game().now() || !self.is_running());
        if is_due {
            self.save_at = None;
        }
        is_due
    }

    fn save_soon(&mut self) {
        self.save_at.get_or_insert(self.run.game().now() + SAVE_EVERY_MS);
    }

    /// Drains the engine's events, updates the phase and the HUD from them, and queues them for the caller.
    fn follow_engine(&mut self) {
        let second_side = self.run.take_events(Side::Second);
        if !second_side.is_empty() {
            self.events.push(PlayEvent::Engine(Side::Second, second_side));
        }
        let events = self.run.take_events(Side::First);
        for event in &events {
            if self.hud.follow(event, self.run.game(), self.options.input_device, self.options.reduces_motion) {
                self.events.push(PlayEvent::NewBest);
            }
            self.follow(event);
        }
        self.hud.follow_time(self.run.game());
        if !events.is_empty() {
            self.events.push(PlayEvent::Engine(Side::First, events));
        }
    }

    fn follow(&mut self, event: &Event) {
        match event {
            Event::Moved(Action::Hold) => self.hint.follow_hold(self.run.game()),
            Event::Entered(_) => self.dead_ends.look_at(self.run.game()),
            Event::Locked(_) => self.hint = Hint::None,
            Event::Undone => {
                self.hint = Hint::None;
                if self.is_over() {
                    self.start_stopwatch();
                    self.events.push(PlayEvent::Revived);
                }
            }
            Event::Over(_) => {
                self.hint = Hint::None;
                self.phase = Phase::Ending;
            }
            _ => {}
        }
    }

    fn start_stopwatch(&mut self) {
        self.phase = Phase::Running(Stopwatch::start(self.now, self.game().now(), 100));
    }
}

//! Builds each kind of new game: its setup, who drives it, and where it came from.

use super::Lobby;
use super::daily;
use super::puzzles::Puzzle;
use super::seating;
use chagok_base::calendar;
use chagok_base::device::Device;
use chagok_bot::solver::Solver;
use chagok_engine::block::Block;
use chagok_engine::input::Input;
use chagok_engine::mode::Mode;
use chagok_engine::replay::{Replay, Run};
use chagok_engine::rules::Rules;
use chagok_engine::setup::Setup;
use chagok_engine::side::Side;
use chagok_play::driver::Driver;
use chagok_play::finesse_drill;
use chagok_play::origin::{Origin, SecondTry};
use chagok_play::play::Play;
use chagok_profile::settings::Settings;
use std::rc::Rc;

pub struct NewGame {
    pub run: Run,
    pub driver: Driver,
    pub origin: Origin,
}

impl NewGame {
    /// Returns the game that the start screen offers.
    pub fn from_lobby(lobby: &mut Lobby, settings: &Settings, device: &dyn Device) -> Self {
        let setup = lobby.take_setup(settings, device);
        Self::seated(setup, lobby.origin(), settings)
    }

    /// Returns a game like `model`, with new blocks unless the page or the day fixes them.
    pub fn like(model: &Setup, lobby: &mut Lobby, settings: &Settings, device: &dyn Device) -> Self {
        Self::seated(lobby.take_setup_like(model, settings, device), Origin::Lobby { fumen_page: 0 }, settings)
    }

    /// Returns the game that Restart begins. A lobby game gets new blocks, and any other repeats the same ones.
    pub fn again(play: &Play, lobby: &mut Lobby, settings: &Settings, device: &dyn Device) -> Option<Self> {
        let played = &play.game().setup;
        let origin = play.origin().again();
        let setup = match origin {
            Origin::Branch(Some(second_try)) => return Self::second_try(second_try, settings),
            Origin::Daily { is_late: true } => return Self::daily(daily::day_of(played, device), settings, device),
            Origin::Daily { is_late: false } => return Some(Self::daily_by(played.rules.clone(), settings, device)),
            Origin::Race(_) => race_setup(played, lobby, settings, device),
            // After "Show me", the player tries the blocks that were shown.
            Origin::Lobby { .. } if !play.is_person_driving() => {
                Setup { gravity: lobby.preview().setup.gravity, ..unranked(played, settings) }
            }
            Origin::Lobby { .. } if lobby.has_new_rules() => lobby.take_setup(settings, device),
            Origin::Lobby { .. } => lobby.take_setup_like(played, settings, device),
            Origin::Branch(None) | Origin::Puzzle(_) | Origin::FinesseDrill(_) => unranked(played, settings),
        };
        Some(Self::seated(setup, origin, settings))
    }

    pub fn daily(day: i64, settings: &Settings, device: &dyn Device) -> Option<Self> {
        let origin = Origin::Daily { is_late: day != calendar::today(device) };
        Some(Self::seated(daily::setup(day, settings, device).ok()?, origin, settings))
    }

    /// Returns today's Daily under any rules.
    pub fn daily_by(rules: Rc<Rules>, settings: &Settings, device: &dyn Device) -> Self {
        let setup = daily::setup_by(rules, calendar::today(device), settings, device);
        Self::seated(setup, Origin::Daily { is_late: false }, settings)
    }

    pub fn puzzle(puzzle: &Puzzle, settings: &Settings) -> Self {
        Self::seated(unranked(&puzzle.setup, settings), Origin::Puzzle(puzzle.id.clone()), settings)
    }

    pub fn finesse_drill(rules: &Rc<Rules>, placements: &[Block], settings: &Settings) -> Self {
        let (setup, places) = finesse_drill::drill_of(rules, placements);
        Self::seated(unranked(&setup, settings), Origin::FinesseDrill(places), settings)
    }

    /// Returns the "Show me" game, in which the solver plays a puzzle.
    /// Returns `None` for a finesse drill or a game with no objective.
    pub fn solution(puzzle: &Setup, origin: Origin, settings: &Settings) -> Option<Self> {
        if puzzle.objective.is_none() || origin.is_finesse_drill() {
            return None;
        }
        let run = Run::new(Setup { gravity: false, ..unranked(puzzle, settings) });
        Some(Self { driver: Driver::Solving(Box::new(Solver::new(run.game()))), run, origin })
    }

    pub fn second_try(second_try: Rc<SecondTry>, settings: &Settings) -> Option<Self> {
        let branch = Self::branch(second_try.so_far.clone(), settings)?;
        Some(Self { origin: Origin::Branch(Some(second_try)), ..branch })
    }

    /// Lets the player take over at the end of a replay. Returns `None` if its game is over.
    pub fn branch(so_far: Replay, settings: &Settings) -> Option<Self> {
        let mut run = Run::resume(so_far);
        // In a match decoded from a short code, the computer rival takes over its side too.
        run.input_of(Side::Second, Input::Assist);
        for input in [Input::Assist, Input::ReleaseAll, Input::Handling(settings.handling())] {
            run.input(input);
        }
        run.game().ending().is_none().then_some(Self { run, driver: Driver::Person, origin: Origin::Branch(None) })
    }

    pub fn race(replay: Replay, lobby: &mut Lobby, settings: &Settings, device: &dyn Device) -> Self {
        let setup = Setup { friend: None, ..race_setup(replay.setup(), lobby, settings, device) };
        // A match already has an opponent, so it gets no ghost to race.
        let origin = if setup.mode == Mode::Versus { Origin::Branch(None) } else { Origin::race(replay) };
        Self::seated(setup, origin, settings)
    }

    pub fn demo(lobby: &mut Lobby, settings: &Settings, device: &dyn Device) -> Self {
        let setup = lobby.take_setup(settings, device);
        // A demo shows one board.
        let mode = if setup.mode == Mode::Versus { Mode::Marathon } else { setup.mode };
        let run = Run::new(Setup { mode, friend: None, gravity: false, ranked: false, ..setup });
        Self { run, driver: Driver::demo(), origin: Origin::Lobby { fumen_page: 0 } }
    }

    /// Whether to begin paused: in a second try, which the player must first take in, or with a resting block, which
    /// would lock before they had seen it.
    pub fn should_wait(&self) -> bool {
        let game = self.run.game();
        let is_resting = game.setup.gravity && game.falling().is_some_and(|falling| falling.resting);
        self.origin.second_try().is_some() || (matches!(self.origin, Origin::Branch(_)) && is_resting)
    }

    fn seated(setup: Setup, origin: Origin, settings: &Settings) -> Self {
        Self { run: seating::new_run(setup, settings), driver: Driver::Person, origin }
    }
}

/// Returns the setup for racing a replay.
/// In the page's contest or a Daily everyone knows the blocks, so a race counts like any other try.
fn race_setup(raced: &Setup, lobby: &mut Lobby, settings: &Settings, device: &dyn Device) -> Setup {
    if lobby.is_own_contest(raced) {
        lobby.take_setup(settings, device)
    } else if let Some(day) = daily::day_of_blocks(raced, device) {
        daily::setup_by(raced.rules.clone(), day, settings, device)
    } else {
        unranked(raced, settings)
    }
}

/// Copies a setup with the player's handling. The copy is unranked, because its blocks are known in advance.
fn unranked(known: &Setup, settings: &Settings) -> Setup {
    Setup { ranked: false, handling: settings.handling(), ..known.clone() }
}

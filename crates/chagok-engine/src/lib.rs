//! A falling-block game as a pure function of rules, a seed and timed inputs. It uses no browser, clock, floats or I/O.
//!
//! ```
//! use chagok_engine::{Action, Game, Input, Mode, Rules, Setup};
//! use std::rc::Rc;
//!
//! let rules = Rules::from_source("modern").expect("a built-in rule set");
//! let seed = 7;
//! let mut game = Game::new(Rc::new(Setup::new(rules, Mode::Marathon, seed)));
//!
//! // The caller keeps the time, in milliseconds. `deadline` says when the block next falls.
//! let first_fall = game.deadline().expect("gravity is on");
//! game.advance(first_fall);
//!
//! for action in [Action::Left, Action::Cw, Action::Drop] {
//!     game.input(Input::Step(action));
//! }
//! assert_eq!(game.state().tally.blocks, 1);
//! assert_eq!(game.ending(), None);
//! ```
//!
//! `cargo run --example terminal` plays a whole game in a terminal.
//!
//! Only the items that this page shows are the library's interface. The other modules are public for the sake of
//! Chagok's own crates, and may change in any release.

#[macro_use]
extern crate chagok_base;

mod action;
#[doc(hidden)]
pub mod block;
#[doc(hidden)]
pub mod board;
#[doc(hidden)]
pub mod contest;
#[doc(hidden)]
pub mod daily;
#[doc(hidden)]
pub mod dealer;
mod ending;
#[doc(hidden)]
pub mod frames;
#[doc(hidden)]
pub mod fumen;
#[doc(hidden)]
pub mod game;
#[doc(hidden)]
pub mod game_state;
mod garbage;
#[doc(hidden)]
pub mod handling;
#[doc(hidden)]
pub mod input;
#[doc(hidden)]
pub mod mode;
#[doc(hidden)]
pub mod notation;
#[doc(hidden)]
pub mod objective;
#[doc(hidden)]
pub mod pattern;
#[doc(hidden)]
pub mod physics;
#[doc(hidden)]
pub mod player;
#[doc(hidden)]
pub mod replay;
#[doc(hidden)]
pub mod rounds;
#[doc(hidden)]
pub mod rules;
#[doc(hidden)]
pub mod scoring;
#[doc(hidden)]
pub mod seen;
#[doc(hidden)]
pub mod setup;
#[doc(hidden)]
pub mod side;
#[doc(hidden)]
pub mod tiling;

#[doc(inline)]
pub use {
    action::Action, block::Block, board::Board, board::Grid, ending::Ending, game::Game, game_state::GameState,
    input::Event, input::Input, mode::Mode, physics::Falling, rules::Rules, scoring::Tally, setup::Setup,
};

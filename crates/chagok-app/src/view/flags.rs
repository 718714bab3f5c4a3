//! Sets the view flags that show or hide parts of the HTML outside the panels.

use super::mood::is_calm;
use crate::markup::names::{Flag, Text};
use crate::markup::view::{Property, View};
use crate::on_show::{OnShow, wants_buttons};
use crate::page::outbox::{Notice, Topic};
use crate::page::surroundings::{Host, Surroundings};
use crate::screen::Screen;
use crate::texts::Texts;
use chagok_engine::mode::Mode;
use chagok_engine::rules::Look;
use chagok_engine::setup::Setup;
use chagok_engine::side::Side;
use chagok_play::play::Play;
use chagok_profile::setting::{Choice, Switch, Theme};
use chagok_profile::settings::Settings;

/// Sets the theme and the notice, which show even when an invalid attribute has replaced the game.
pub fn of_frame(settings: &Settings, prefers_dark: bool, notice: Option<&Notice>, texts: &Texts, view: &mut View) {
    let is_dark = settings.chosen(Choice::Theme).map_or(prefers_dark, |theme: Theme| theme == Theme::Dark);
    view.flag(Flag::Dark, is_dark);
    let topic = notice.map(|notice| notice.topic);
    view.flag(Flag::Noticed, notice.is_some());
    view.flag(Flag::CanRetry, topic == Some(Topic::LoadFailed));
    view.flag(Flag::CanPutBack, topic == Some(Topic::Erased));
    view.flag(Flag::FriendCame, topic == Some(Topic::FriendCame));
    view.flag(Flag::SeatElsewhere, topic == Some(Topic::SeatElsewhere));
    view.text(Text::Notice, &notice.map(|notice| texts.say(&notice.sentence)).unwrap_or_default());
}

/// Sets the flags that depend on the player's settings and device.
pub fn of_settings(screen: &Screen, settings: &Settings, surroundings: &Surroundings, view: &mut View) {
    let plays_alone = screen.play().is_some() && !screen.is_demo() && !screen.has_two_players();
    view.flag(Flag::Buttons, plays_alone && wants_buttons(settings, surroundings));
    view.flag(Flag::Calm, is_calm(settings, surroundings));
    view.flag(Flag::Touch, surroundings.touch);
    view.flag(Flag::LeftHanded, settings.is_on(Switch::LeftHanded));
    view.flag(Flag::Muted, settings.is_on(Switch::Muted));
    view.flag(Flag::Guest, surroundings.host != Host::Page);
    view.flag(Flag::CanFill, surroundings.can_fill_screen);
}

pub fn of_screen(on_show: OnShow, fumen_pages: usize, view: &mut View) {
    let screen = on_show.screen;
    view.flag(Flag::Card, on_show.has_card);
    view.flag(Flag::Strip, screen.is_idle() && !on_show.has_card);
    view.flag(Flag::Playing, screen.is_playing());
    view.flag(Flag::Running, screen.is_running());
    view.flag(Flag::Watching, screen.watch().is_some());
    view.flag(Flag::Racing, on_show.opponent().is_some());
    view.flag(Flag::Match, on_show.rival.is_some());
    view.flag(Flag::TwoPlayersHere, screen.has_two_players());
    view.flag(Flag::Pages, screen.is_start() && fumen_pages > 1);
}

pub fn of_play(play: &Play, has_opponent: bool, view: &mut View) {
    let game = play.game();
    view.flag(Flag::CanPause, play.is_running());
    view.flag(Flag::Paused, !play.is_demo() && !play.is_running() && !play.is_over());
    view.flag(Flag::Over, play.is_over());
    if play.is_person_driving() {
        view.flag(Flag::InGame, play.has_begun() && !play.is_over());
        view.flag(Flag::CanUndo, game.can_undo());
        view.flag(Flag::Coached, game.setup.undo);
        view.flag(Flag::CanHint, game.setup.undo && !play.origin().is_finesse_drill());
        view.flag(Flag::Unranked, !game.is_ranked() && !game.setup.undo && !has_opponent);
    }
}

pub fn of_game(on_show: OnShow, view: &mut View) {
    let OnShow { screen, game, .. } = on_show;
    let rules = game.rules();
    let is_puzzle = game.setup.objective.is_some() && screen.watch().is_none();
    view.flag(Flag::Puzzle, is_puzzle);
    view.flag(Flag::ShowsSolves, is_puzzle && !screen.play().is_some_and(|play| play.origin().is_finesse_drill()));
    view.flag(Flag::Stats, !is_puzzle && !screen.is_start());
    view.flag(Flag::Practice, game.setup.mode == Mode::Practice);
    view.flag(Flag::Timed, game.setup.mode.is_timed());

    view.flag(Flag::HasHold, rules.hold && has_more_than_one_block(on_show));
    view.flag(Flag::HasNext, rules.previews > 0 && has_more_than_one_block(on_show));
    view.set(Property::HoldSpent(Side::First), &game.state().used_hold);
    view.flag(Flag::HasDrop, rules.drops);
    view.flag(Flag::HasHalf, rules.half_turn);
    view.flag(Flag::Terminal, rules.look == Look::Terminal);
    let needs_two_sides = rules.hold || rules.previews > 2 || on_show.opponent().is_some();
    view.flag(Flag::TwoSided, if is_puzzle { has_long_queue(&game.setup) } else { needs_two_sides });

    view.flag(Flag::Danger, game.is_in_danger() && !is_puzzle && !screen.is_idle() && !screen.hides_stack());
}

/// Whether a puzzle's queue needs a whole side of the board to itself, since a puzzle's board is short.
pub fn has_long_queue(setup: &Setup) -> bool {
    setup.rules.previews > 2 && (!setup.is_finite() || setup.queue.len() > 3)
}

/// Whether there is any block to show besides the first. Before the game, only those that the page chose count.
fn has_more_than_one_block(OnShow { screen, game, .. }: OnShow) -> bool {
    let setup = &game.setup;
    let deals_more = !screen.is_start() && !setup.is_finite();
    deals_more || setup.queue.len() > 1 || setup.hold.is_some()
}

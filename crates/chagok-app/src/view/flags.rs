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
    view.flag(Flag("dark"), is_dark);
    let topic = notice.map(|notice| notice.topic);
    view.flag(Flag("noticed"), notice.is_some());
    view.flag(Flag("can-retry"), topic == Some(Topic::LoadFailed));
    view.flag(Flag("can-put-back"), topic == Some(Topic::Erased));
    view.flag(Flag("friend-came"), topic == Some(Topic::FriendCame));
    view.flag(Flag("seat-elsewhere"), topic == Some(Topic::SeatElsewhere));
    view.text(Text("notice"), &notice.map(|notice| texts.say(&notice.sentence)).unwrap_or_default());
}

/// Sets the flags that depend on the player's settings and device.
pub fn of_settings(screen: &Screen, settings: &Settings, surroundings: &Surroundings, view: &mut View) {
    let plays_alone = screen.play().is_some() && !screen.is_demo() && !screen.has_two_players();
    view.flag(Flag("buttons"), plays_alone && wants_buttons(settings, surroundings));
    view.flag(Flag("calm"), is_calm(settings, surroundings));
    view.flag(Flag("touch"), surroundings.touch);
    view.flag(Flag("left-handed"), settings.is_on(Switch::LeftHanded));
    view.flag(Flag("muted"), settings.is_on(Switch::Muted));
    view.flag(Flag("guest"), surroundings.host != Host::Page);
    view.flag(Flag("can-fill"), surroundings.can_fill_screen);
}

pub fn of_screen(on_show: OnShow, fumen_pages: usize, view: &mut View) {
    let screen = on_show.screen;
    view.flag(Flag("card"), on_show.has_card);
    view.flag(Flag("strip"), screen.is_idle() && !on_show.has_card);
    view.flag(Flag("playing"), screen.is_playing());
    view.flag(Flag("running"), screen.is_running());
    view.flag(Flag("watching"), screen.watch().is_some());
    view.flag(Flag("racing"), on_show.opponent().is_some());
    view.flag(Flag("match"), on_show.rival.is_some());
    view.flag(Flag("two-players-here"), screen.has_two_players());
    view.flag(Flag("pages"), screen.is_start() && fumen_pages > 1);
}

pub fn of_play(play: &Play, has_opponent: bool, view: &mut View) {
    let game = play.game();
    view.flag(Flag("can-pause"), play.is_running());
    view.flag(Flag("paused"), !play.is_demo() && !play.is_running() && !play.is_over());
    view.flag(Flag("over"), play.is_over());
    if play.is_person_driving() {
        view.flag(Flag("in-game"), play.has_begun() && !play.is_over());
        view.flag(Flag("can-undo"), game.can_undo());
        view.flag(Flag("coached"), game.setup.undo);
        view.flag(Flag("can-hint"), game.setup.undo && !play.origin().is_finesse_drill());
        view.flag(Flag("unranked"), !game.is_ranked() && !game.setup.undo && !has_opponent);
    }
}

pub fn of_game(on_show: OnShow, view: &mut View) {
    let OnShow { screen, game, .. } = on_show;
    let rules = game.rules();
    let is_puzzle = game.setup.objective.is_some() && screen.watch().is_none();
    view.flag(Flag("puzzle"), is_puzzle);
    view.flag(Flag("shows-solves"), is_puzzle && !screen.play().is_some_and(|play| play.origin().is_finesse_drill()));
    view.flag(Flag("stats"), !is_puzzle && !screen.is_start());
    view.flag(Flag("practice"), game.setup.mode == Mode::Practice);
    view.flag(Flag("timed"), game.setup.mode.is_timed());

    view.flag(Flag("has-hold"), rules.hold && has_more_than_one_block(on_show));
    view.flag(Flag("has-next"), rules.previews > 0 && has_more_than_one_block(on_show));
    view.set(Property::HoldSpent(Side::First), &game.state().used_hold);
    view.flag(Flag("has-drop"), rules.drops);
    view.flag(Flag("has-half"), rules.half_turn);
    view.flag(Flag("terminal"), rules.look == Look::Terminal);
    let needs_two_sides = rules.hold || rules.previews > 2 || on_show.opponent().is_some();
    view.flag(Flag("two-sided"), if is_puzzle { has_long_queue(&game.setup) } else { needs_two_sides });

    view.flag(Flag("danger"), game.is_in_danger() && !is_puzzle && !screen.is_idle() && !screen.hides_stack());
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

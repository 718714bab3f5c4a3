//! Puts the view of the stage together from those of its parts.

use super::data::View;
use super::names::{Flag, Text};
use super::sources::Sources;
use super::{captions, figures, flags, keys, player_bar, sides, start};
use crate::app::contest::table;
use crate::app::host::context::Context;
use crate::app::learn::{lessons, strictness};
use crate::app::panels::Panel;
use crate::app::play::stage::Stage;

pub fn fill(stage: &Stage, sources: Sources, cx: &Context, view: &mut View) {
    let Sources { on_show, lobby, profile, puzzles, standings, .. } = sources;
    let screen = stage.screen();
    view.flag(Flag::CanInvite, sources.can_invite);
    flags::of_frame(&profile.settings, cx, view);
    if !stage.is_refused() {
        flags::of_settings(screen, &profile.settings, &cx.surroundings, view);
        flags::of_screen(on_show, lobby.attributes().pages.len(), view);
        flags::of_game(on_show, view);
        view.text(Text::Headline, &headline(stage, cx));
        let coaching = screen.play().and_then(|play| strictness::caption(play, &profile.settings, cx));
        captions::fill_caption(on_show, lobby, puzzles, coaching, &cx.texts, view);
        captions::fill_streak(stage.streak(), &cx.texts, view);
        figures::fill(on_show, &profile.settings, &cx.texts, view);
        if let Some(second) = on_show.rival {
            sides::fill(sources, second, cx, view);
        }
        if let Some(play) = screen.play() {
            flags::of_play(play, on_show.opponent().is_some(), puzzles, view);
            lessons::fill(play, profile, cx, view);
            if play.origin().puzzle_id().and_then(|id| puzzles.find(id)).is_some_and(|puzzle| puzzle.pack == 0) {
                view.flag(Flag::NamesControls, true);
                view.text(Text::Tip, &keys::tip_for_puzzles(profile.settings.bindings(), cx));
            }
        }
        if let Some(watch) = screen.watch() {
            player_bar::fill(watch, view);
        }
        if screen.is_idle() {
            start::fill(lobby, profile, cx, view);
        }
        if let Some(contest) = lobby.contest().filter(|_| screen.is_start()) {
            table::fill(contest, standings, profile, &cx.texts, view);
        }
    }
    if let Some(panel) = stage.panel() {
        panel.fill(sources, cx, view);
    }
}

fn headline(stage: &Stage, cx: &Context) -> String {
    match (stage.screen().play(), stage.panel()) {
        // The result says how the game ended.
        (None, _) | (_, Some(Panel::Result(_))) => String::new(),
        (Some(play), _) => captions::headline(play, stage.hands().restart_at().is_some(), &cx.texts),
    }
}

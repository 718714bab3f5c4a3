//! Fills what offers a game: the start card, or the strip under a position.

use super::data::{Focus, View};
use super::keys;
use super::names::{Flag, Text};
use super::numbers::figure;
use crate::app::host::context::Context;
use crate::app::host::texts::Texts;
use crate::app::lobby::Lobby;
use crate::app::play::keeping::best_for;
use chagok_base::calendar;
use chagok_engine::game::Game;
use chagok_engine::mode::Mode;
use chagok_engine::setup::RIVALS;
use chagok_engine::setup::Setup;
use chagok_profile::days;
use chagok_profile::profile::Profile;
use chagok_profile::ranks::Ranks;

pub fn fill(lobby: &Lobby, profile: &Profile, cx: &Context, view: &mut View) {
    let preview = lobby.preview();
    view.focus = Focus::Play;
    view.text(Text::Offer, &offer(&preview.setup, &cx.texts));
    view.text(Text::Aim, &aim(preview, profile.ranks.get(), cx));
    view.text(Text::Page, &format!("{} / {}", lobby.fumen_page_index() + 1, lobby.attributes().pages.len()));
    view.text(Text::Tip, &keys::tip(preview.rules().drops, profile.settings.bindings(), cx.surroundings.in_hand, cx));
    let hides_doors = lobby.attributes().replay.is_some() || lobby.contest().is_some();
    view.flag(Flag::HidesDoors, hides_doors);
    if view.has(Flag::Card) && !hides_doors {
        fill_doors(profile, cx, view);
    }
}

fn offer(setup: &Setup, texts: &Texts) -> String {
    let title = texts.game_title(setup);
    if setup.mode == Mode::Daily { title } else { texts.fill("start.offer", &[&title, &setup.level]) }
}

/// It names the best to beat, or else says what the game is about.
fn aim(preview: &Game, ranks: &Ranks, cx: &Context) -> String {
    let setup = &preview.setup;
    match best_for(preview, ranks, &*cx.device) {
        Some(best) if setup.ranked && best.figure(setup.mode) > 0 => {
            cx.texts.fill("start.best", &[&figure(setup.mode, true, best.score, best.time_ms)])
        }
        _ if setup.mode == Mode::Marathon => cx.texts.get("start.aim").into(),
        _ => cx.texts.about_mode(setup),
    }
}

fn fill_doors(profile: &Profile, cx: &Context, view: &mut View) {
    let beaten = (1..=RIVALS).filter(|&rival| profile.progress.get().wins_against(rival) > 0).count();
    view.text(Text::DailyDoor, &daily_door(profile, cx));
    view.text(Text::VersusDoor, &cx.texts.count("versus.beaten", beaten as u32));
    view.text(Text::PuzzlesDoor, &cx.texts.count("start.puzzles", profile.progress.get().puzzles_solved()));
}

fn daily_door(profile: &Profile, cx: &Context) -> String {
    match days::streak(profile, &*cx.device) {
        1 if days::best_of(calendar::today(&*cx.device), profile).is_some() => cx.texts.get("daily.played").into(),
        streak => cx.texts.count("daily.streak", streak),
    }
}

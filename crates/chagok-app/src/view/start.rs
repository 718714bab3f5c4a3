//! Fills the start screen: the start card, or the strip that replaces it under a position or a demo.

use crate::keeping::best_for;
use crate::lobby::Lobby;
use crate::markup::names::{Flag, Text};
use crate::markup::view::{Focus, View};
use crate::texts::Texts;
use crate::words::keys::{self, KeyNames};
use crate::words::numbers::stat;
use chagok_base::calendar;
use chagok_base::device::Device;
use chagok_engine::game::Game;
use chagok_engine::mode::Mode;
use chagok_engine::setup::{RIVALS, Setup};
use chagok_profile::days;
use chagok_profile::profile::Profile;
use chagok_profile::ranks::Ranks;

pub fn fill(lobby: &Lobby, profile: &Profile, names: KeyNames, device: &dyn Device, view: &mut View) {
    let texts = names.texts;
    let preview = lobby.preview();
    view.focus = Focus::Play;
    view.text(Text("offer"), &offer(&preview.setup, texts));
    view.text(Text("aim"), &aim(preview, profile.ranks.get(), texts, device));
    view.text(Text("page"), &format!("{} / {}", lobby.fumen_page_index() + 1, lobby.attributes().pages.len()));
    let bindings = profile.settings.bindings();
    let tip = match keys::needs_soft_drop(&preview.setup) {
        true => keys::tip_for_puzzles(bindings, names),
        false => keys::tip(preview.rules().drops, bindings, names.input_device, names),
    };
    view.text(Text("tip"), &tip);
    let hides_doors = lobby.attributes().replay.is_some() || lobby.contest().is_some();
    view.flag(Flag("hides-doors"), hides_doors);
    if view.has(Flag("card")) && !hides_doors {
        fill_doors(profile, texts, device, view);
    }
}

fn offer(setup: &Setup, texts: &Texts) -> String {
    let title = texts.game_title(setup);
    if setup.mode == Mode::Daily { title } else { texts.fill("start.offer", &[&title, &setup.level]) }
}

/// Returns the personal best to beat, or else the aim of the mode.
fn aim(preview: &Game, ranks: &Ranks, texts: &Texts, device: &dyn Device) -> String {
    let setup = &preview.setup;
    match best_for(preview, ranks, device) {
        Some(best) if setup.ranked && best.stat(setup.mode) > 0 => {
            texts.fill("start.best", &[&stat(setup.mode, true, best.score, best.time_ms)])
        }
        _ if setup.mode == Mode::Marathon => texts.get("start.aim").into(),
        _ => texts.about_mode(setup),
    }
}

/// Fills the start card's buttons for Daily, Versus and Puzzles with the player's progress.
fn fill_doors(profile: &Profile, texts: &Texts, device: &dyn Device, view: &mut View) {
    let beaten = (1..=RIVALS).filter(|&rival| profile.progress.get().wins_against(rival) > 0).count();
    view.text(Text("daily-door"), &daily_door(profile, texts, device));
    view.text(Text("versus-door"), &texts.count("versus.beaten", beaten as u32));
    view.text(Text("puzzles-door"), &texts.count("start.puzzles", profile.progress.get().puzzles_solved()));
}

fn daily_door(profile: &Profile, texts: &Texts, device: &dyn Device) -> String {
    match days::streak(profile, device) {
        1 if days::best_of(calendar::today(device), profile).is_some() => texts.get("daily.played").into(),
        streak => texts.count("daily.streak", streak),
    }
}

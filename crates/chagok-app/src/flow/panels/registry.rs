//! Lists every panel. Each entry hands its panel the parts of the app that it uses.
//!
//! An entry without `open` is for a panel that no button opens by name, since the flow builds it from an event.

use super::wiring::{AnyWiring, Wiring};
use crate::fabrics;
use crate::lobby::daily::day_of_blocks;
use crate::markup::names::{Flag, List};
use crate::page::effect::{HostRequest, Part};
use crate::panels::*;
use crate::pictures::board::quilt;
use crate::words::keys::KeyNames;
use chagok_base::named::Named;
use chagok_profile::keyset::Keyset;
use chagok_profile::request::ReplayUse;

pub const PANELS: &[&dyn AnyWiring] = &[
    &Wiring::<backup::BackupPanel> {
        open: |_| Some(backup::BackupPanel::default()),
        fill: |panel, _, view| panel.fill(view),
        click: |panel, command, _, app| {
            panel.click(command, &app.profile, &mut app.outbox);
            None
        },
        ..Wiring::NONE
    },
    &Wiring::<challenge::Challenge> {
        fill: |panel, app, view| {
            let (setup, device) = (&app.on_show().game.setup, &*app.device);
            panel.fill(app.profile.settings.player_name(), &app.texts, device, view);
            view.flag(Flag("of-daily"), day_of_blocks(setup, device).is_some());
            view.flag(Flag("of-own-contest"), app.lobby.is_own_contest(setup));
        },
        pictures: |panel, _| vec![quilt(panel.game())],
        ..Wiring::NONE
    },
    &Wiring::<change::ChangePanel> {
        open: |app| {
            (app.on_show().has_card && app.on_show().game.setup.contest.is_none()).then_some(change::ChangePanel)
        },
        fill: |_, app, view| change::fill(&app.lobby, &app.profile.settings, &app.texts, view),
        pictures: |_, app| change::pictures(&app.lobby),
        ..Wiring::NONE
    },
    &Wiring::<controls::Controls> {
        open: |app| {
            let opener = app.stage.panel().map(|panel| controls::Opener::Panel(panel.name));
            let is_for_two = opener.is_none() && app.stage.screen().has_two_players();
            let keyset = if is_for_two { Keyset::Left } else { Keyset::Alone };
            Some(controls::Controls::new(keyset, opener, app.stage.now()))
        },
        fill: |panel, app, view| panel.fill(app.on_show().game.rules(), &app.profile.settings, app.key_names(), view),
        pictures: |panel, _| panel.test_board().map(|test_board| test_board.picture()).into_iter().collect(),
        click: |panel, command, click, app| {
            let names = KeyNames::new(&app.texts, &app.surroundings);
            panel.click(command, click, &mut app.profile.settings, names, &mut app.outbox);
            None
        },
        ..Wiring::NONE
    },
    &Wiring::<daily::DailyPanel> {
        open: |app| {
            let (day, rules_id) = app.daily_on_show();
            Some(daily::DailyPanel::open(day, rules_id, &app.profile, &*app.device))
        },
        fill: |panel, app, view| {
            panel.fill(&app.lobby.offered_rules(), &app.profile, &app.texts, &*app.device, view);
            app.fill_table(view);
        },
        pictures: |panel, app| panel.pictures(&app.profile),
        click: |panel, command, click, app| panel.click(command, click, &app.profile, &*app.device),
        edit: |panel, field, text, _| panel.edit(field, text),
    },
    &Wiring::<failure::Failure> { fill: |panel, app, view| panel.fill(&app.texts, view), ..Wiring::NONE },
    &Wiring::<info::Info> {
        open: |_| Some(info::Info),
        fill: |_, app, view| info::fill(&app.texts, view),
        ..Wiring::NONE
    },
    &Wiring::<manual::Manual> {
        open: |_| Some(manual::Manual),
        fill: |_, app, view| manual::fill(app.on_show().game, app.profile.settings.bindings(), app.key_names(), view),
        ..Wiring::NONE
    },
    &Wiring::<menus::GameMenu> {
        open: |_| Some(menus::GameMenu),
        fill: |menu, app, view| menu.fill(app.on_show().game.rules(), &app.surroundings.home, view),
        ..Wiring::NONE
    },
    &Wiring::<menus::HelpMenu> { open: |_| Some(menus::HelpMenu), ..Wiring::NONE },
    &Wiring::<new_contest::NewContest> {
        open: |app| Some(new_contest::NewContest::new(&app.surroundings.home)),
        fill: |panel, app, view| panel.fill(&app.texts, view),
        click: |panel, command, _, app| {
            panel.click(command, &mut app.outbox);
            None
        },
        edit: |panel, field, text, app| panel.edit(field, text, &mut app.outbox),
        ..Wiring::NONE
    },
    &Wiring::<options::OptionsPanel> {
        open: |_| Some(options::OptionsPanel),
        fill: |_, app, view| {
            options::fill(Keyset::Alone, &app.profile.settings, view);
            options::fill_looks(&app.profile, &app.texts, view);
        },
        ..Wiring::NONE
    },
    &Wiring::<overview::Overview> {
        open: |app| {
            app.profile.count_ranked_games();
            fabrics::award(&mut app.profile);
            app.profile.replays.fetch_recent(ReplayUse::Count);
            Some(overview::Overview)
        },
        fill: |_, app, view| overview::fill(&app.profile, &app.texts, view),
        pictures: |_, _| overview::pictures(),
        ..Wiring::NONE
    },
    &Wiring::<puzzles::PuzzlesPanel> {
        open: |app| {
            if app.puzzles.all().is_empty() {
                app.outbox.ask(HostRequest::Load(Part::Puzzles));
            }
            Some(puzzles::PuzzlesPanel::new(app.stage.screen().play().and_then(|play| play.origin().puzzle_id())))
        },
        fill: |panel, app, view| panel.fill(&app.puzzles, app.profile.progress.get(), &app.texts, view),
        pictures: |panel, app| panel.pictures(&app.puzzles, app.profile.progress.get()),
        click: |_, command, click, _| puzzles::PuzzlesPanel::click(command, click),
        edit: |panel, field, text, _| panel.edit(field, text),
    },
    &Wiring::<question::Question> {
        fill: |panel, app, view| panel.fill(&app.texts, view),
        click: |panel, command, _, app| panel.click(command, &app.profile.saves),
        ..Wiring::NONE
    },
    &Wiring::<ranks::RanksPanel> {
        open: |app| {
            let own_id = app.stage.screen().own_game_id();
            Some(ranks::RanksPanel::of_game(app.on_show().game, own_id, &*app.device))
        },
        fill: |panel, app, view| {
            panel.fill(&app.on_show().game.setup, app.profile.ranks.get(), &app.texts, &*app.device, view)
        },
        click: |panel, command, click, app| {
            panel.table_mut().click(command, click, &mut app.profile, &mut app.outbox);
            None
        },
        edit: |panel, field, text, app| panel.table_mut().edit(field, text, &mut app.profile),
        ..Wiring::NONE
    },
    &Wiring::<replays::ReplaysPanel> {
        open: |app| Some(replays::ReplaysPanel::open(&app.profile.replays)),
        fill: |panel, app, view| panel.fill(&app.texts, &*app.device, view),
        click: |panel, command, click, app| panel.click(command, click, &app.profile.replays, &mut app.outbox),
        edit: |panel, field, text, _| panel.edit(field, text),
        ..Wiring::NONE
    },
    &Wiring::<result::ResultPanel> {
        open: |app| {
            let finished = app.stage.screen().on_board().filter(|live| live.play.is_over())?;
            Some(result::ResultPanel::new(finished, app.surroundings.input_device, &*app.device))
        },
        fill: |panel, app, view| app.fill_result(panel, view),
        pictures: |panel, app| panel.pictures(app.on_show()),
        click: |panel, command, click, app| panel.click(command, &click.row, &mut app.profile),
        edit: |panel, field, text, app| panel.table_mut().edit(field, text, &mut app.profile),
    },
    &Wiring::<review::ReviewPanel> {
        open: |app| match app.stage.screen() {
            screen if screen.play().is_some_and(|play| !play.is_over()) => None,
            screen => screen.replay().map(review::ReviewPanel::new),
        },
        fill: |panel, app, view| panel.fill(&app.on_show().game.setup, &app.texts, view),
        pictures: |panel, app| panel.pictures(&app.on_show().game.setup.rules),
        click: |panel, review::ReviewCommand::TryAgain, click, _| panel.try_again(&click.row),
        ..Wiring::NONE
    },
    &Wiring::<room::RoomPanel> {
        open: |_| Some(room::RoomPanel),
        edit: |_, field, text, app| two_players::edit(field, text, &mut app.profile.settings),
        ..Wiring::NONE
    },
    &Wiring::<saved_games::SavedGames> {
        open: |app| Some(saved_games::SavedGames::open(app.stage.screen().own_game_id(), &app.profile)),
        fill: |panel, app, view| panel.fill(&app.texts, &*app.device, view),
        click: |_, command, click, app| {
            // The question takes this panel's place, and any notice stays.
            app.stage.show(saved_games::click(command, &click.row, &app.profile.saves)?.into());
            None
        },
        ..Wiring::NONE
    },
    &Wiring::<share::Share> {
        fill: |panel, app, view| panel.fill(app.is_name_taken(), &app.profile, &app.texts, &*app.device, view),
        pictures: |panel, _| panel.shared_game().map(quilt).into_iter().collect(),
        click: |panel, command, _, app| {
            panel.click(command, &mut app.outbox);
            None
        },
        edit: |panel, field, text, app| panel.edit(field, text, &mut app.profile),
        ..Wiring::NONE
    },
    &Wiring::<standings::StandingsPanel> {
        open: |app| {
            let address = &app.surroundings.page_address;
            if app.tables.contest().is_some() && !address.is_empty() {
                app.outbox.ask(HostRequest::DrawQrCode(address.clone()));
            }
            app.lobby.contest().map(|_| standings::StandingsPanel)
        },
        fill: |_, app, view| {
            if let Some(contest) = app.lobby.contest() {
                app.fill_contest(contest, List("table"), view);
                app.fill_table(view);
            }
        },
        ..Wiring::NONE
    },
    &Wiring::<two_players::TwoPlayers> {
        open: |app| Some(two_players::TwoPlayers::new(&app.match_rules())),
        fill: |_, app, view| two_players::fill(app.stage.pads(), &app.profile.settings, app.key_names(), view),
        click: |panel, two_players::TwoPlayersCommand::ShowControls, click, app| {
            let opener = controls::Opener::TwoPlayers(panel.rules_id().into());
            // Controls takes this panel's place, and any notice stays.
            app.stage.show(controls::Controls::new(Keyset::parse(&click.value)?, Some(opener), app.stage.now()).into());
            None
        },
        edit: |_, field, text, app| two_players::edit(field, text, &mut app.profile.settings),
        ..Wiring::NONE
    },
    &Wiring::<versus::VersusPanel> {
        open: |app| Some(versus::VersusPanel::new(&app.match_rules())),
        fill: |panel, app, view| panel.fill(app.on_show(), &app.lobby, app.profile.progress.get(), &app.texts, view),
        pictures: |_, app| versus::pictures(app.can_invite()),
        click: |panel, command, click, app| panel.click(command, &click.row, &mut app.profile.settings),
        edit: |panel, field, text, _| panel.edit(field, text),
    },
];

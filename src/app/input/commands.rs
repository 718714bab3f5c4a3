//! Hands each button's command, and each field's edit, to the part that it is for.

use super::event::{Click, Edit};
use crate::app::go::{Go, Leaving};
use crate::app::host::attributes::number;
use crate::app::host::context::Context;
use crate::app::host::effect::HostRequest;
use crate::app::lobby::Lobby;
use crate::app::panels::question::Question;
use crate::app::panels::share::Share;
use crate::app::panels::{Panel, options};
use crate::app::play::outcome::why_uncounted;
use crate::app::play::stage::Stage;
use crate::app::play::{Pause, Play};
use crate::app::view::names::{Command, Entry, Field, PanelName};
use crate::app::view::on_show::OnShow;
use chagok_base::named::Named;
use chagok_engine::input::Action;
use chagok_engine::replay::Mark;
use chagok_profile::profile::Profile;
use chagok_profile::setting::{Setting, Switch};

/// Returns the way to another screen, if the command leads to one.
pub fn obey(
    click: &Click,
    stage: &mut Stage,
    lobby: &mut Lobby,
    profile: &mut Profile,
    cx: &mut Context,
) -> Option<Go> {
    if click.command != Command::Open {
        stage.close_menu(profile, cx);
    }
    let is_forward = click.value == "forward";
    match click.command {
        Command::Open => {
            let name = PanelName::parse(&click.value)?;
            let is_open = stage.panel().is_some_and(|panel| panel.name() == name);
            return Some(if is_open && !name.is_tab_of_my_games() { Go::Back } else { Go::Open(name) });
        }
        Command::Close => return Some(Go::Back),
        Command::Play if !matches!(stage.panel(), Some(Panel::TwoPlayers(_))) => return Some(Go::Play),
        Command::NewGame => return Some(Go::Start(Leaving::Asked)),
        Command::Restart if stage.screen().has_long_game() && !stage.screen().play().is_some_and(Play::is_by_link) => {
            stage.show(Panel::Question(Question::Restart), profile, cx)
        }
        Command::Restart => return Some(Go::Restart),
        Command::ShowMe => return Some(Go::ShowSolution),
        Command::Retry => return Some(Go::LoadAgain),

        Command::Dismiss => cx.outbox.dismiss(),
        Command::PutBack => {
            profile.put_back(cx.outbox.take_undo()?);
            if let Some(Panel::SavedGames(panel)) = stage.panel_mut() {
                panel.refresh(profile);
            }
            return Some(Go::FollowSettings);
        }
        Command::FillScreen => cx.outbox.ask(HostRequest::FillScreen),
        Command::PickFile => cx.outbox.ask(HostRequest::PickFile),
        Command::Mute => {
            let is_muted = profile.settings.is_on(Switch::Muted);
            profile.settings.set(Switch::Muted.name(), Setting::Switch(!is_muted));
        }
        Command::RemoveRules => {
            let rules = lobby.preview().rules();
            cx.outbox
                .offer_undo(sentence!("notice.rules-removed", rules.name), profile.settings.remove_rule_file(rules));
            return Some(Go::FollowSettings);
        }
        Command::TurnPage if stage.screen().is_start() && stage.panel().is_none() => {
            lobby.turn_page(is_forward, &profile.settings, &*cx.device);
            cx.outbox.announce(lobby.comment());
        }

        Command::Pause if stage.screen().is_running() => stage.pause(Pause::Asked, profile, cx),
        Command::Pause => stage.resume(profile, cx),
        Command::GiveUp if stage.screen().has_long_game() => stage.show(Panel::Question(Question::GiveUp), profile, cx),
        Command::GiveUp => return Some(Go::GiveUp),
        Command::Undo | Command::Hint => steer_play(click.command, stage, profile, cx),

        Command::WatchThis => return Some(Go::Watch(stage.screen().play()?.run().replay())),
        Command::BackToReview => {
            return Some(Go::Review(stage.screen().play()?.origin().second_try()?.reviewed.clone()));
        }
        Command::CloseReplay => return stage.screen().watch().map(|_| Go::CloseReplay),
        Command::Step => stage.watch_mut()?.step_block(is_forward),
        Command::PlayOn => return Some(Go::PlayOn(stage.screen().watch()?.so_far())),
        Command::Race => return Some(Go::Race(stage.screen().watch()?.replay().clone())),

        Command::Share | Command::ShareFumen if matches!(stage.panel(), Some(Panel::Failure(_))) => {}
        Command::Share if stage.screen().play().is_some() => return Some(Go::ShareOwn(stage.screen().replay()?)),
        Command::Share => return Some(Go::Share(stage.screen().replay()?)),
        Command::ShareFumen => {
            let game = stage.screen().game().unwrap_or(lobby.preview());
            let share = Share::fumen(game, OnShow::new(stage.screen(), lobby).blocks_on_show);
            stage.show(Panel::Share(share), profile, cx);
        }
        _ => return stage.panel_mut()?.click(click, profile, cx),
    }
    None
}

fn steer_play(command: Command, stage: &mut Stage, profile: &mut Profile, cx: &mut Context) {
    let counts = stage
        .screen()
        .play()
        .is_some_and(|play| play.can_go_on() && play.game().setup.friend.is_none() && why_uncounted(play).is_none());
    if command == Command::Hint && counts {
        stage.show(Panel::Question(Question::LoseRank), profile, cx);
        return;
    }
    stage.change_play(profile, cx, |play, cx| match command {
        Command::Undo => {
            play.act(Action::Undo, cx);
        }
        Command::Hint => {
            play.ask_for_hint(cx);
        }
        _ => {}
    });
}

/// The caller then lets the lobby follow the settings.
pub fn edit(
    field: Field,
    text: &str,
    edit: Edit,
    stage: &mut Stage,
    lobby: &Lobby,
    profile: &mut Profile,
    cx: &mut Context,
) {
    stage.guard_mut().stand_down();
    let keyset = stage.keyset_on_show();
    match (field, stage.watch_mut()) {
        (Field::Entry(Entry::Rules), _) => lobby.choose_rules(text, &mut profile.settings),
        (Field::Entry(Entry::Speed), Some(watch)) => watch.set_speed(number(text).unwrap_or(100), cx.now),
        (Field::Entry(Entry::Position), Some(watch)) => watch.go_to(Mark::at(number(text).unwrap_or(0)), cx.now),
        (Field::Entry(entry), _) => {
            if let Some(panel) = stage.panel_mut() {
                panel.edit(entry, text, profile);
            }
        }
        _ => options::edit(field, text, edit, keyset, lobby.preview().rules(), &mut profile.settings, cx),
    }
}

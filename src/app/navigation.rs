//! Takes each way from one screen to another.

use super::go::Go;
use super::go::Leaving;
use super::host::attention::load_again;
use super::host::effect::{HostRequest, Part};
use super::learn::puzzles::Puzzles;
use super::link::Link;
use super::lobby::starting::Starter;
use super::panels::Panel;
use super::panels::share::Share;
use super::play::watch::OpenedBy;
use super::view::names::PanelName;
use chagok_engine::input::Input;
use chagok_engine::mode::Mode;
use chagok_engine::replay::Replay;

pub fn go(go: Go, mut starter: Starter, puzzles: &Puzzles, link: &mut Link) {
    let Some(go) = link.divert(go, starter.stage, starter.cx) else { return };
    match go {
        Go::LoadAgain => load_again(starter.stage, &starter.profile.settings, starter.cx),
        Go::FollowSettings => starter.follow_settings(),
        // Only the page can mend a bad attribute.
        _ if starter.stage.is_refused() => {}

        Go::Open(name) => {
            if name == PanelName::Puzzles && puzzles.all().is_empty() {
                starter.cx.outbox.ask(HostRequest::Load(Part::Puzzles));
            }
            starter.open_panel(name);
        }
        Go::Back => match starter.stage.panel().and_then(|panel| panel.parent(starter.stage.screen().has_result())) {
            Some(parent) => starter.open_panel(parent),
            None => starter.stage.close_panel(starter.profile, starter.cx),
        },
        Go::Start(leaving) => starter.show_start(leaving),
        Go::Play => starter.play(puzzles),
        Go::Match { rules_id, friend } => starter.by_rules(&rules_id, Mode::Versus, friend),
        Go::Invite(rules_id) => {
            if let Err(reason) = link.invite(&rules_id, &mut starter) {
                starter.cx.outbox.notify(reason);
            }
        }
        Go::Daily(day) => starter.daily(day, Leaving::Aside),
        Go::Restart => starter.restart(),
        Go::Drill(rules, habits) => starter.drill(&rules, &habits),
        Go::ShowSolution => starter.show_solution(),
        Go::Puzzle(index) => {
            if let Some(puzzle) = puzzles.all().get(index) {
                starter.puzzle(puzzle);
            }
        }
        Go::Watch(replay) => {
            starter.stage.watch(replay, OpenedBy::Player, starter.profile, starter.cx);
            starter.stage.resume(starter.profile, starter.cx);
        }
        Go::Share(replay) => share(replay, false, starter),
        Go::ShareOwn(replay) => {
            let name = replay.player_name().or(starter.profile.settings.player_name()).unwrap_or_default().to_string();
            share(replay.by(&name), true, starter);
        }
        Go::Invitation(replay) => starter.stage.watch(replay, OpenedBy::Link, starter.profile, starter.cx),
        Go::CloseReplay => starter.close_replay(),
        Go::PlayOn(so_far) => starter.play_on(so_far),
        Go::TryAgain(second_try) => starter.try_again(second_try, Leaving::Aside),
        Go::Review(replay) => {
            starter.stage.watch(replay, OpenedBy::Player, starter.profile, starter.cx);
            starter.open_panel(PanelName::Review);
        }
        Go::Race(replay) => starter.race(replay),
        Go::GiveUp => {
            starter.stage.close_panel(starter.profile, starter.cx);
            starter
                .stage
                .change_play(starter.profile, starter.cx, |play, cx| play.can_go_on() && play.input(Input::GiveUp, cx));
        }
        Go::Hint => {
            starter.stage.resume(starter.profile, starter.cx);
            starter.stage.change_play(starter.profile, starter.cx, |play, cx| play.ask_for_hint(cx));
        }
    }
}

fn share(replay: Replay, is_own: bool, Starter { lobby, stage, profile, cx }: Starter) {
    stage.show(Panel::Share(Share::game(replay, is_own, lobby, cx)), profile, cx);
}

//! Decides which buttons to offer in a pause, after a game, and on its result.

use crate::lobby::puzzles::Puzzles;
use crate::markup::button::Button;
use crate::markup::commands::LinkCommand;
use crate::markup::commands::ScreenCommand::{
    self, BackToReview, GiveUp, NewGame, Pause, Restart, Share, ShowMe, Undo, WatchThis,
};
use crate::panels::controls::Controls;
use crate::panels::daily::DailyPanel;
use crate::panels::panel::Panel;
use crate::panels::puzzles::PuzzlesPanel;
use crate::panels::ranks::RanksPanel;
use crate::panels::result::ResultPanel;
use crate::panels::review::ReviewPanel;
use crate::panels::standings::StandingsPanel;
use crate::panels::two_players::TwoPlayers;
use crate::panels::versus::VersusPanel;
use chagok_engine::mode::Mode;
use chagok_net::room::Presence;
use chagok_play::origin::Origin;
use chagok_play::phase::Phase;
use chagok_play::play::Play;

/// The friend's state in an online match.
#[derive(Clone, Copy)]
pub struct FriendStatus {
    pub presence: Presence,
    /// Whether the player is ready to resume or play again, and is waiting for the friend.
    pub is_awaited: bool,
    /// Whether that has lasted so long that the player may call the match off.
    pub is_idle: bool,
}

/// Returns the buttons over a paused game. Leaves out those that the Game menu repeats while that is open.
pub fn in_pause(play: &Play, friend: Option<FriendStatus>, is_menu_open: bool, has_standings: bool) -> Vec<Button> {
    let is_troubled = friend.is_some_and(|friend| matches!(friend.presence, Presence::Missing(_)));
    let mut buttons = Vec::new();
    if !friend.is_some_and(|friend| friend.is_awaited) {
        buttons.push(Button::new(Pause, "button.resume").primary());
    }
    if is_troubled {
        buttons.push(Button::new(LinkCommand::Reconnect, "button.try-again"));
    }
    if play.game().setup.objective.is_some() {
        buttons.push(Button::new(Restart, "button.retry"));
        buttons.extend(show_me(play));
        return buttons;
    }
    if is_menu_open || !play.can_go_on() {
        return buttons;
    }
    if !play.is_by_link() {
        buttons.push(Button::new(Restart, "control.restart"));
    }
    if play.origin().second_try().is_some() {
        buttons.push(Button::new(BackToReview, "panel.review"));
    } else if has_standings {
        buttons.push(Button::opening(StandingsPanel::NAME, "panel.standings"));
    } else if !is_troubled {
        buttons.push(Button::opening(Controls::NAME, "panel.controls"));
    }
    let is_friend_here = friend.is_some_and(|friend| friend.presence == Presence::Here && !friend.is_idle);
    buttons.push(if play.is_by_link() && !is_friend_here {
        Button::new(LinkCommand::CallOff, "room.call-off")
    } else {
        Button::new(GiveUp, if play.is_by_link() { "room.give-up" } else { "menu.give-up" })
    });
    buttons
}

/// Returns the buttons over a finished game whose result is not open.
pub fn when_over(play: &Play, course: &Puzzles) -> Vec<Button> {
    let game = play.game();
    if game.setup.objective.is_some() {
        return after_puzzle(play, course);
    }
    let mut buttons = Vec::new();
    if game.can_undo() {
        buttons.extend((!game.won()).then(|| Button::new(Undo, "control.undo")));
        buttons.push(Button::new(Restart, "button.fresh"));
    } else {
        buttons.push(play_again(play).primary());
    }
    buttons.push(Button::opening(ResultPanel::NAME, "panel.result"));
    buttons
}

/// Returns the button that leads back to a fumen's pages, from a game begun on one of them.
pub fn back_to_pages() -> Button {
    Button::new(NewGame, "button.pages")
}

/// Returns the large buttons at the foot of a result.
pub fn result_actions(play: &Play) -> [Button; 2] {
    let is_counted = matches!(play.phase(), Phase::Over(conclusion) if conclusion.counted);
    if is_counted && play.game().setup.contest.is_some() {
        [Button::new(Share, "contest.copy").primary(), Button::new(ScreenCommand::Play, "button.play")]
    } else {
        [play_again(play).primary(), Button::new(Share, "panel.share")]
    }
}

/// Returns the small buttons under those of [`result_actions`].
pub fn result_links(play: &Play, is_in_room: bool) -> Vec<Button> {
    let setup = &play.game().setup;
    let is_second_try = play.origin().second_try().is_some();
    let mut buttons = vec![Button::new(WatchThis, "button.replay")];
    if is_second_try {
        buttons.extend([Button::new(Restart, "button.retry"), Button::new(BackToReview, "review.back")]);
    } else {
        buttons.push(Button::opening(ReviewPanel::NAME, "panel.review"));
    }
    if play.has_two_players() {
        buttons.push(Button::opening(TwoPlayers::NAME, "result.players"));
    } else if setup.mode == Mode::Versus {
        buttons.extend(setup.friend.is_none().then(|| Button::opening(VersusPanel::NAME, "result.rivals")));
    } else if setup.contest.is_none() && !is_second_try {
        buttons.push(Button::opening(RanksPanel::NAME, "result.ranks"));
    }
    let onward = if is_in_room {
        Button::new(LinkCommand::LeaveRoom, "room.leave")
    } else if setup.contest.is_some() {
        Button::new(NewGame, "panel.standings")
    } else {
        Button::opening(DailyPanel::NAME, "panel.daily")
    };
    buttons.push(onward.onward());
    buttons
}

fn after_puzzle(play: &Play, course: &Puzzles) -> Vec<Button> {
    let retry = Button::new(Restart, "button.retry");
    if !play.game().won() {
        return [retry.primary()].into_iter().chain(show_me(play)).collect();
    }
    let next = match play.origin() {
        Origin::Puzzle(id) if course.index_after(id).is_some() => {
            Button::new(ScreenCommand::Play, "button.next-puzzle")
        }
        Origin::Puzzle(id) if course.find(id).is_some() => Button::opening(PuzzlesPanel::NAME, "course.next-pack"),
        Origin::FinesseDrill(_) => Button::new(ScreenCommand::Play, "training.sprint"),
        _ => return vec![retry.primary()],
    };
    vec![next.primary(), retry]
}

fn show_me(play: &Play) -> Option<Button> {
    (!play.origin().is_finesse_drill()).then(|| Button::new(ShowMe, "button.show-me"))
}

fn play_again(play: &Play) -> Button {
    Button::new(ScreenCommand::Play, if play.origin().ghost().is_some() { "button.race-again" } else { "button.play" })
}

//! The Versus panel, which offers matches against a friend or a computer rival.

use super::panel::{Panel, Parent};
use crate::go::Go;
use crate::lobby::Lobby;
use crate::markup::commands::{Caution, Command};
use crate::markup::names::{Field, List, PanelName};
use crate::markup::view::{Row, View};
use crate::on_show::OnShow;
use crate::pictures::faces::{self, Expression};
use crate::pictures::picture::Picture;
use crate::texts::Texts;
use chagok_base::named::Named;
use chagok_engine::notation::read_board;
use chagok_engine::rules::Rules;
use chagok_engine::setup::RIVALS;
use chagok_page::values::in_range;
use chagok_profile::progress::Progress;
use chagok_profile::setting::{Number, Setting};
use chagok_profile::settings::Settings;
use std::rc::Rc;

/// The rules that the computer rivals play best.
const DEFAULT_RULES: &str = "modern";
/// The icon for inviting a friend, in board notation.
const INVITATION: &str = ".T......OO/TTT.X.X.OO";
/// The icon for two players on one device, in board notation.
const TWO_PLAYERS: &str = "..SS..ZZ../.SS....ZZ.";

pub struct VersusPanel {
    rules_id: String,
}

named! {
    pub enum VersusCommand { PlayRival = "play-rival", Invite = "invite" }
}

impl Command for VersusCommand {
    fn caution(self) -> Caution {
        match self {
            Self::PlayRival => Caution::Costly,
            _ => Caution::Usual,
        }
    }
}

impl Panel for VersusPanel {
    const NAME: PanelName = PanelName("versus");
    type Command = VersusCommand;

    fn parent(&self) -> Parent {
        Parent::ResultIfAny
    }
}

impl VersusPanel {
    pub fn new(rules_id: &str) -> Self {
        Self { rules_id: rules_id.into() }
    }

    pub fn rules_id(&self) -> &str {
        &self.rules_id
    }

    pub fn click(&self, command: VersusCommand, row: &str, settings: &mut Settings) -> Option<Go> {
        let rules_id = self.rules_id.clone();
        match command {
            VersusCommand::Invite => Some(Go::Invite(rules_id)),
            VersusCommand::PlayRival => {
                settings.set(Number::Rival.name(), Setting::Number(in_range(row, 1, RIVALS).ok()?));
                Some(Go::Match { rules_id, friend: None })
            }
        }
    }

    pub fn edit(&mut self, field: Field, text: &str) {
        if field == Field("chosenRules") {
            self.rules_id = text.into();
        }
    }

    pub fn fill(&self, on_show: OnShow, lobby: &Lobby, progress: &Progress, texts: &Texts, view: &mut View) {
        let mut offered = lobby.offered_rules();
        if offered.iter().all(|rules| rules.id != on_show.model.rules.id) {
            offered.push(on_show.model.rules.clone());
        }
        fill_rules(&offered, &self.rules_id, texts, view);

        let row = |rival: u32| {
            let is_next = next_rival(progress) == Some(rival);
            let record = if is_next {
                texts.get("versus.try-next").into()
            } else {
                texts.count("versus.wins", progress.wins_against(rival))
            };
            Row::new(&rival, &[&texts.of("rival", &rival), &record, &texts.of("character", &rival)]).marked_if(is_next)
        };
        view.list(List("rivals"), (1..=RIVALS).map(row).collect());
    }
}

/// Fills the choice of rules behind a door.
pub fn fill_rules(offered: &[Rc<Rules>], chosen_id: &str, texts: &Texts, view: &mut View) {
    let choices = offered.iter().map(|rules| Row::new(&rules.id, &[&texts.rules_title(&rules.id, &rules.name)]));
    view.list(List("chosen-rules"), choices.collect());
    view.field(Field("chosenRules"), &chosen_id);
}

/// Returns the id of the rules to offer for a match: the displayed ones, or the default if nobody has chosen any.
pub fn rules_on_offer(on_show: OnShow, settings: &Settings) -> String {
    let is_chosen = settings.rules_source().is_some() || on_show.rival.is_some() || on_show.screen.watch().is_some();
    if is_chosen { &on_show.model.rules.id } else { DEFAULT_RULES }.into()
}

pub fn pictures(can_invite: bool) -> Vec<Picture> {
    let faces = (1..=RIVALS).filter_map(|rival| faces::face(rival, Expression::Calm));
    let friends = can_invite.then_some(INVITATION).into_iter().chain([TWO_PLAYERS]);
    friends.filter_map(picture_of).chain(faces).collect()
}

fn picture_of(letters: &str) -> Option<Picture> {
    let rules = Rules::from_source(DEFAULT_RULES).ok()?;
    let rows = read_board(letters, &rules).ok()?;
    Some(Picture::new(&rules, rows.len() as i32, &rows))
}

/// Returns the rival just above the strongest one beaten, if there is one.
fn next_rival(progress: &Progress) -> Option<u32> {
    let strongest_beaten = (1..=RIVALS).rfind(|&rival| progress.wins_against(rival) > 0).unwrap_or(0);
    (strongest_beaten < RIVALS).then_some(strongest_beaten + 1)
}

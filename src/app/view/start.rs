//! What offers a game: the start screen, and the strip under a position.

use super::data::{Flag, List, Row, Text, View};
use super::manual;
use crate::app::names::{Choice, Entry, Field, Switch};
use crate::app::texts::figure;
use crate::app::{App, daily};
use crate::engine::mode::Mode;
use crate::engine::setup::RIVALS;
use crate::named::Named;

pub fn fill(app: &App, view: &mut View) {
    let (lobby, world, profile) = (&app.lobby, &app.world, &app.profile);
    let (setup, rules, texts) = (&lobby.preview.setup, lobby.preview.rules(), &world.texts);
    view.flag(Flag::Chooses, !lobby.attributes.fix_the_position());
    view.flag(
        Flag::ChoosesFile,
        !rules.is_built_in() && lobby.attributes.rules.as_ref().is_none_or(|given| given.id != rules.id),
    );
    view.flag(Flag::HasKept, !profile.saves.kept.is_empty());
    view.list(
        List::Files,
        lobby.files.iter().map(|file| Row::new(&file.id, &[&texts.rules_title(&file.id, &file.name)], false)).collect(),
    );
    view.entry(Entry::Rules, &rules.id);
    view.text(Text::AboutRules, &texts.find("about", &rules.id).unwrap_or(&rules.description));
    view.value(Field::Choice(Choice::Mode), &setup.mode.name());
    let best = profile.best(&lobby.preview, world).filter(|best| setup.ranked && best.figure(setup.mode) > 0);
    let best = best.map(|best| texts.fill("start.best", &[&figure(setup.mode, true, best.score, best.time_ms)]));
    let best =
        best.or((setup.mode == Mode::Versus).then(|| texts.fill("versus.next", &[&texts.of("rival", &setup.rival)])));
    view.text(Text::AboutMode, &format!("{} {}", texts.of("about", &setup.mode.name()), best.unwrap_or_default()));
    view.value(Field::Switch(Switch::Gravity), &profile.settings.is_on(Switch::Gravity));
    view.text(Text::Page, &format!("{} / {}", lobby.fumen_page + 1, lobby.attributes.pages.len()));
    view.text(Text::Tip, &manual::tip(app));
    view.text(Text::DailyNote, &texts.count("daily.streak", profile.ranks.streak(daily::today(world))));
    let beaten = (1..=RIVALS).filter(|&rival| profile.wins_against(rival) > 0).count();
    view.text(Text::VersusNote, &texts.count("versus.beaten", beaten as u32));
    let solved = profile.settings.document().entries().iter().filter(|(name, _)| name.starts_with("solved.")).count();
    view.text(Text::PuzzlesNote, &texts.count("start.puzzles", solved as u32));
}

//! The result tells how the player's game went, and where it stands.

use super::daily::fill_medal;
use super::rank_table::RankTable;
use super::summary;
use super::training::Training;
use crate::app::host::context::Context;
use crate::app::host::texts::Texts;
use crate::app::learn::advice;
use crate::app::lobby::daily;
use crate::app::play::keeping::medal_day;
use crate::app::play::outcome::{Outcome, why_uncounted};
use crate::app::play::players::author_of;
use crate::app::play::{Phase, Play, Standing, players};
use crate::app::view::captions;
use crate::app::view::data::{Focus, Row, View};
use crate::app::view::names::{Flag, List, Text};
use crate::app::view::numbers::{grouped, per_second, rates, ratio};
use crate::app::view::sources::Sources;
use chagok_base::named::Named;
use chagok_engine::game::Game;
use chagok_engine::input::Ending;
use chagok_engine::mode::Mode;
use chagok_engine::rounds::ROUNDS_TO_WIN;
use chagok_engine::side::Side;
use chagok_profile::profile::Profile;
use chagok_profile::rank_list::ListId;
use std::cmp::Ordering;

pub struct ResultPanel {
    table: RankTable,
    training: Option<Training>,
}

impl ResultPanel {
    pub fn new(play: &Play, cx: &Context) -> Self {
        let game = play.game();
        let table = RankTable::new(ListId::of(game), daily::day_of(&game.setup, &*cx.device), Some(&play.filing().id));
        Self { table, training: Training::of(play, cx) }
    }

    /// A game that has made the list asks for a name.
    pub fn at_game_over(play: &Play, profile: &Profile, cx: &Context) -> Self {
        let mut panel = Self::new(play, cx);
        let id = &play.filing().id;
        if profile.ranks.get().has_game(id) {
            // On a phone the focus would bring up the keyboard over the result, and a known player wants Play.
            let takes_focus = !cx.surroundings.touch && profile.settings.player_name().is_none();
            panel.table.ask_for_name(id, takes_focus);
        }
        panel
    }

    pub fn table_mut(&mut self) -> &mut RankTable {
        &mut self.table
    }

    pub fn training(&self) -> Option<&Training> {
        self.training.as_ref()
    }

    pub fn is_thinking(&self) -> bool {
        self.training.as_ref().is_some_and(Training::is_thinking)
    }

    pub fn work(&mut self) {
        if let Some(training) = &mut self.training {
            training.work();
        }
    }

    pub fn fill(&self, Sources { on_show, lobby, profile, standings, .. }: Sources, cx: &Context, view: &mut View) {
        let Some(play) = on_show.screen.play() else { return };
        let Phase::Over(standing) = play.phase() else { return };
        let game = play.game();
        let texts = &cx.texts;
        let ranks = profile.ranks.get();
        summary::fill(game, cx, view);
        view.text(Text::ResultEnding, &captions::headline(play, false, texts));
        view.list(List::Facts, facts(play, texts));
        view.focus = Focus::Play;
        view.flag(Flag::HasEntry, standing.counted && game.setup.contest.is_some());
        if standing.counted {
            self.table.fill(ranks, cx, view);
        }
        if let Some(training) = &self.training {
            training.fill(play.commentary().chase(), profile.settings.bindings(), cx, view);
        }

        // A game that achieved nothing is not praised for its place.
        let is_nothing = game.progress().tally.score == 0 && !game.won();
        let place = self.table.entries(ranks).iter().position(|entry| entry.id == play.filing().id && !is_nothing);
        let is_best = place == Some(0) && standing.best_before.is_some();
        let race = play.origin().ghost().map(|ghost| Outcome::of(game).compare(ghost.outcome()));
        let title = match (race, place) {
            (Some(Ordering::Greater), _) => texts.get("result.race-won").into(),
            (Some(Ordering::Equal), _) => texts.get("result.race-tied").into(),
            (Some(Ordering::Less), _) => texts.get("result.race-lost").into(),
            (None, _) if game.setup.contest.is_some() && !is_best => {
                let is_entry = standing.counted && lobby.is_own_contest(&game.setup);
                let place = standings.place_of(game, profile.settings.player_name()).filter(|_| is_entry);
                place.map(|place| texts.count("contest.place", place)).unwrap_or_default()
            }
            (None, _) if is_best => texts.get("result.best").into(),
            (None, Some(place)) => texts.count("result.place", place as u32 + 1),
            (None, None) => String::new(),
        };
        let has_won_match = game.setup.mode == Mode::Versus
            && (game.won() || (play.has_two_players() && game.ending() == Some(Ending::ToppedOut)));
        let note = if is_nothing && standing.counted { String::new() } else { note(play, standing, is_best, texts) };
        view.flag(Flag::Celebrates, is_best || has_won_match || race == Some(Ordering::Greater));
        view.text(Text::ResultTitle, &title);
        view.text(Text::ResultNote, &note);
        view.text(Text::Advice, &last_word(game, profile, cx).unwrap_or_default());
        if medal_day(game, &*cx.device).is_some() {
            fill_medal(game.progress().tally.score, cx, view);
        }
        let unstored = profile.unstored_part(&play.filing().id);
        view.text(Text::ResultWarning, &unstored.map(|part| texts.say(&part)).unwrap_or_default());
    }
}

/// In a match the rival has it. Elsewhere it is a tip for a new player.
fn last_word(game: &Game, profile: &Profile, cx: &Context) -> Option<String> {
    if game.setup.mode != Mode::Versus {
        return advice::for_first_game(game, profile, cx);
    }
    if game.setup.friend.is_some() {
        return (game.won() && game.rounds().won < ROUNDS_TO_WIN).then(|| cx.texts.get("versus.friend-gave-up").into());
    }
    let rival = game.setup.rival;
    let words = cx.texts.of(if game.won() { "rival.loses" } else { "rival.wins" }, &rival);
    Some(cx.texts.fill("rival.says", &[&cx.texts.of("rival", &rival), &words]))
}

/// It lists only what happened at all.
fn facts(play: &Play, texts: &Texts) -> Vec<Row> {
    let game = play.game();
    let tally = game.progress().tally;
    let [singles, doubles, triples, quads] = tally.clears.map(|count| count.to_string());
    let facts = [
        ("level", tally.level.to_string()),
        ("pace", per_second(tally.blocks, game.now())),
        ("keys", ratio(game.presses().into(), tally.blocks)),
        ("singles", singles),
        ("doubles", doubles),
        ("triples", triples),
        ("quads", quads),
        ("spins", tally.spins.to_string()),
        ("all-clears", tally.all_clears.to_string()),
        ("combo", tally.best_combo.to_string()),
        ("extra", play.commentary().extra_presses().total().to_string()),
    ];
    let happened = facts.iter().filter(|(_, figure)| figure != "0" && figure != "0.00");
    happened.map(|(name, figure)| Row::new(name, &[&texts.of("fact", name), figure])).collect()
}

/// It compares the game with the sender's in a race, or else with the personal best.
fn note(play: &Play, standing: &Standing, is_best: bool, texts: &Texts) -> String {
    let game = play.game();
    let outcome = Outcome::of(game);
    if let Some(ghost) = play.origin().ghost() {
        let whose = author_of(ghost.replay()).unwrap_or(texts.get("result.rival").into());
        comparison(outcome, ghost.outcome(), &whose, texts)
    } else if game.setup.friend.is_some() {
        let line = |side| {
            let game = play.game_of(side);
            format!("{}: {}", players::name_of(side, &game.setup, texts), rates(game, texts))
        };
        Side::BOTH.map(line).join("\n")
    } else if game.setup.mode == Mode::Versus {
        match why_uncounted(play).filter(|_| game.won()) {
            Some(reason) => format!("{} {}", texts.get("result.no-win"), texts.of("uncounted", &reason.name())),
            None => rates(game, texts),
        }
    } else if let Some(reason) = why_uncounted(play) {
        format!("{} {}", texts.get("result.unranked"), texts.of("uncounted", &reason.name()))
    } else if let Some(best) = &standing.best_before {
        let best =
            if game.setup.mode.ranks_by_time() { Outcome::Time(best.time_ms) } else { Outcome::Score(best.score) };
        comparison(outcome, best, texts.get(if is_best { "result.old" } else { "result.own" }), texts)
    } else if game.setup.contest.is_some() {
        texts.get("contest.first-try").into()
    } else {
        texts.get("result.first").into()
    }
}

fn comparison(own: Outcome, theirs: Outcome, whose: &str, texts: &Texts) -> String {
    let (if_better, if_worse, gap) = match (own, theirs) {
        (Outcome::Score(own), Outcome::Score(theirs)) => ("result.more", "result.less", grouped((own - theirs).abs())),
        (Outcome::Time(own), Outcome::Time(theirs)) => {
            ("result.faster", "result.slower", ratio(own.abs_diff(theirs).into(), 1000))
        }
        (Outcome::RowsLeft(own), Outcome::RowsLeft(theirs)) => {
            ("result.further", "result.less-far", texts.count("lines", own.abs_diff(theirs)))
        }
        _ => ("result.only-you-finished", "result.only-they-finished", String::new()),
    };
    let key = match own.compare(theirs) {
        Ordering::Greater => if_better,
        Ordering::Equal => "result.same",
        Ordering::Less => if_worse,
    };
    texts.fill(key, &[&whose, &gap])
}

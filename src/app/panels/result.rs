//! The result tells how the player's game went, and where it stands.

use super::rank_table::RankTable;
use super::summary;
use crate::app::host::context::Context;
use crate::app::host::device::Device;
use crate::app::host::texts::Texts;
use crate::app::lobby::daily;
use crate::app::play::race::RaceResult;
use crate::app::play::screen::Screen;
use crate::app::play::{Phase, Play, Standing};
use crate::app::storage::profile::Profile;
use crate::app::storage::rank_list::ListId;
use crate::app::storage::ranks::Ranks;
use crate::app::view::captions;
use crate::app::view::data::{Focus, Row, View};
use crate::app::view::names::{Flag, List, Text};
use crate::app::view::numbers::{grouped, per_second, ratio};
use crate::engine::game::Game;
use crate::engine::mode::Mode;
use std::cmp::Ordering;

pub struct ResultPanel {
    table: RankTable,
}

impl ResultPanel {
    pub fn new(play: &Play, device: &dyn Device) -> Self {
        let game = play.game();
        Self { table: RankTable::new(ListId::of(game), daily::day_of(&game.setup, device), Some(&play.filing().id)) }
    }

    /// A game that has made the list asks for a name.
    pub fn at_game_over(play: &Play, profile: &Profile, cx: &Context) -> Self {
        let mut panel = Self::new(play, &*cx.device);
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

    pub fn fill(&self, screen: &Screen, ranks: &Ranks, cx: &Context, view: &mut View) {
        let Some(play) = screen.play() else { return };
        let Phase::Over(standing) = play.phase() else { return };
        let game = play.game();
        let texts = &cx.texts;
        summary::fill(game, cx, view);
        view.text(Text::ResultEnding, &captions::headline(play, false, texts));
        view.list(List::Facts, facts(play, texts));
        view.focus = Focus::Play;
        if standing.counted {
            self.table.fill(ranks, cx, view);
        }

        // A game that achieved nothing is not praised for its place.
        let is_nothing = game.progress().tally.score == 0 && !game.won();
        let place = self.table.entries(ranks).iter().position(|entry| entry.id == play.filing().id && !is_nothing);
        let is_best = place == Some(0) && standing.best_before.is_some();
        let race = play.origin().ghost().map(|ghost| ghost.compare(game));
        let title = match (race, place) {
            (Some(Ordering::Greater), _) => texts.get("result.race-won").into(),
            (Some(Ordering::Equal), _) => texts.get("result.race-tied").into(),
            (Some(Ordering::Less), _) => texts.get("result.race-lost").into(),
            (None, _) if is_best => texts.get("result.best").into(),
            (None, Some(place)) => texts.count("result.place", place as u32 + 1),
            (None, None) => String::new(),
        };
        let has_won_match = game.setup.mode == Mode::Versus && game.won();
        let note = if is_nothing && standing.counted { String::new() } else { note(play, standing, is_best, texts) };
        view.flag(Flag::Celebrates, is_best || has_won_match || race == Some(Ordering::Greater));
        view.text(Text::ResultTitle, &title);
        view.text(Text::ResultNote, &note);
    }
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
    let tally = game.progress().tally;
    if let Some(ghost) = play.origin().ghost() {
        comparison(game, ghost.result(), texts.get("result.rival"), texts)
    } else if game.setup.mode == Mode::Versus {
        let attack_a_minute = ratio(u64::from(tally.attack) * 60_000, game.now());
        texts.fill("versus.rates", &[&attack_a_minute, &per_second(tally.blocks, game.now())])
    } else if !standing.counted {
        texts.get(if game.is_ranked() { "result.unfinished" } else { "result.unranked" }).into()
    } else if let Some(best) = &standing.best_before {
        let whose = texts.get(if is_best { "result.old" } else { "result.own" });
        comparison(game, RaceResult { score: best.score, won_at: Some(best.time_ms) }, whose, texts)
    } else {
        texts.get("result.first").into()
    }
}

fn comparison(game: &Game, theirs: RaceResult, whose: &str, texts: &Texts) -> String {
    if game.setup.mode.ranks_by_time()
        && let Some(their_time) = theirs.won_at
    {
        if !game.won() {
            return texts.get("result.unfinished").into();
        }
        let seconds = ratio(game.now().abs_diff(their_time).into(), 1000);
        return texts
            .fill(if game.now() < their_time { "result.faster" } else { "result.slower" }, &[&whose, &seconds]);
    }
    let lead = game.progress().tally.score - theirs.score;
    match lead.cmp(&0) {
        Ordering::Equal => texts.fill("result.same", &[&whose]),
        Ordering::Greater => texts.fill("result.more", &[&whose, &grouped(lead)]),
        Ordering::Less => texts.fill("result.less", &[&whose, &grouped(-lead)]),
    }
}

//! The Result panel: how the player's game went, and how it ranks.

use super::daily::fill_medal;
use super::panel::Panel;
use super::rank_table::RankTable;
use super::summary;
use super::training::Training;
use crate::go::Go;
use crate::keeping::can_earn_medal;
use crate::live_game::LiveGame;
use crate::lobby::daily;
use crate::markup::commands::Command;
use crate::markup::names::{Flag, List, PanelName, Text};
use crate::markup::view::{Focus, Row, View};
use crate::on_show::OnShow;
use crate::pictures::board::quilt;
use crate::pictures::picture::Picture;
use crate::texts::Texts;
use crate::words::advice;
use crate::words::headline::headline;
use crate::words::keys::KeyNames;
use crate::words::numbers::{grouped, per_second, rates, ratio};
use crate::words::players::{self, author_of};
use chagok_base::device::Device;
use chagok_base::job::Job;
use chagok_base::named::Named;
use chagok_engine::game::Game;
use chagok_engine::input::Ending;
use chagok_engine::mode::Mode;
use chagok_engine::rounds::ROUNDS_TO_WIN;
use chagok_engine::side::Side;
use chagok_play::input_device::InputDevice;
use chagok_play::outcome::Outcome;
use chagok_play::phase::{Conclusion, Phase};
use chagok_play::play::Play;
use chagok_profile::profile::Profile;
use chagok_profile::rank_list::ListId;
use chagok_profile::setting::CellLook;
use std::cmp::Ordering;

pub struct ResultPanel {
    table: RankTable,
    training: Option<Training>,
    /// The fabric that this game has earned.
    pub new_fabric: Option<CellLook>,
}

named! {
    pub enum ResultCommand {
        ShowFinesse = "show-finesse",
        DrillFinesse = "drill-finesse",
        Rename = "rename",
        ConfirmName = "confirm-name",
    }
}

impl Command for ResultCommand {}

impl Panel for ResultPanel {
    const NAME: PanelName = PanelName("result");
    const OFFERS_A_GAME: bool = true;
    type Command = ResultCommand;

    fn job(&mut self) -> Option<&mut dyn Job> {
        Some(self.training.as_mut()?)
    }
}

impl ResultPanel {
    pub fn new(live: &LiveGame, input_device: InputDevice, device: &dyn Device) -> Self {
        let game = live.play.game();
        let table = RankTable::new(ListId::of(game), daily::day_of(&game.setup, device), Some(&live.slot.game_id));
        Self { table, training: Training::of(&live.play, input_device), new_fabric: None }
    }

    /// Shows the Name field in the game's row, if the game made the rank list.
    pub fn ask_for_name(&mut self, game_id: &str, profile: &Profile, is_touch_screen: bool) {
        if profile.ranks.get().has_game(game_id) {
            // No focus on a phone, where the keyboard would cover the result, or for a named player, who wants Play.
            self.table.ask_for_name(game_id, !is_touch_screen && profile.settings.player_name().is_none());
        }
    }

    pub fn table_mut(&mut self) -> &mut RankTable {
        &mut self.table
    }

    pub fn click(&mut self, command: ResultCommand, row: &str, profile: &mut Profile) -> Option<Go> {
        match command {
            ResultCommand::ShowFinesse => self.training.as_mut()?.toggle(),
            ResultCommand::DrillFinesse => return self.training.as_ref()?.drill(),
            ResultCommand::Rename => self.table.begin_renaming(row, profile),
            ResultCommand::ConfirmName => self.table.confirm_name(profile),
        }
        None
    }

    /// Returns the rival's face or the game's quilt, and then the training's pictures.
    pub fn pictures(&self, on_show: OnShow) -> Vec<Picture> {
        let emblem = on_show.rival_face().unwrap_or_else(|| quilt(on_show.game));
        [emblem].into_iter().chain(self.training.iter().flat_map(Training::pictures)).collect()
    }

    /// Fills the panel. `contest_rank` is the rank that the game would take among the posted results.
    pub fn fill(
        &self,
        live: &LiveGame,
        contest_rank: Option<u32>,
        profile: &Profile,
        names: KeyNames,
        device: &dyn Device,
        view: &mut View,
    ) {
        let (play, game, texts) = (&live.play, live.play.game(), names.texts);
        let Phase::Over(conclusion) = play.phase() else { return };
        let (ranks, is_beginner) = (profile.ranks.get(), profile.progress.get().is_beginner());
        summary::fill(game, texts, device, view);
        view.text(Text("result-ending"), &headline(play, false, texts));
        view.list(List("facts"), facts(play, is_beginner, texts));
        view.focus = Focus::Play;
        if conclusion.counted {
            self.table.fill(ranks, texts, device, view);
        }
        if let Some(training) = &self.training {
            training.fill(play.hud().chase(), profile.settings.bindings(), names, view);
        }

        // A game that achieved nothing is not praised for its rank.
        let is_nothing = game.state().tally.score == 0 && !game.won();
        let rank = self.table.entries(ranks).iter().position(|entry| entry.id == live.slot.game_id && !is_nothing);
        let is_best = rank == Some(0) && conclusion.best_before.is_some();
        let race = play.origin().ghost().map(|ghost| Outcome::of(game).compare(ghost.outcome()));
        let title = match (race, rank) {
            (Some(Ordering::Greater), _) => texts.get("result.race-won").into(),
            (Some(_), _) if is_best => texts.get("result.best").into(),
            (Some(Ordering::Equal), _) => texts.get("result.race-tied").into(),
            (Some(Ordering::Less), _) => texts.get("result.race-lost").into(),
            (None, _) if game.setup.contest.is_some() && (contest_rank.is_some() || !is_best) => contest_rank
                .filter(|_| conclusion.counted)
                .map(|rank| texts.count("contest.place", rank))
                .unwrap_or_default(),
            (None, _) if is_best => texts.get("result.best").into(),
            (None, Some(rank)) => texts.count("result.place", rank as u32 + 1),
            (None, None) => String::new(),
        };
        let has_won_match = game.setup.mode == Mode::Versus
            && (game.won() || (play.has_two_players() && game.ending() == Some(Ending::ToppedOut)));
        let note = if is_nothing && conclusion.counted {
            String::new()
        } else {
            note(play, conclusion, is_best, is_beginner, texts)
        };
        view.flag(Flag("celebrates"), is_best || has_won_match || race == Some(Ordering::Greater));
        view.flag(Flag("lost-race"), race == Some(Ordering::Less));
        view.text(Text("result-title"), &title);
        view.text(Text("result-note"), &note);
        view.text(Text("advice"), &last_word(game, profile, names).unwrap_or_default());
        if can_earn_medal(game, device) {
            fill_medal(game.state().tally.score, texts, view);
        }
        let earned = |fabric: CellLook| texts.fill("notice.fabric", &[&texts.of("fabric", &fabric.name())]);
        view.text(Text("new-fabric"), &self.new_fabric.map(earned).unwrap_or_default());
        let unstored = profile.unstored_part(&live.slot.game_id);
        view.text(Text("result-warning"), &unstored.map(|part| texts.say(&part)).unwrap_or_default());
    }
}

/// Returns the closing line: a remark from or about the opponent in a match, or else a tip for a new player.
fn last_word(game: &Game, profile: &Profile, names: KeyNames) -> Option<String> {
    if game.setup.mode != Mode::Versus {
        return advice::for_first_game(game, profile, names);
    }
    if game.setup.friend.is_some() {
        return (game.won() && game.rounds().won < ROUNDS_TO_WIN)
            .then(|| names.texts.get("versus.friend-gave-up").into());
    }
    let rival = game.setup.rival;
    let words = names.texts.of(if game.won() { "rival.loses" } else { "rival.wins" }, &rival);
    Some(names.texts.fill("rival.says", &[&names.texts.of("rival", &rival), &words]))
}

/// Returns the game's statistics, leaving out those that are zero, and for a beginner those of speed.
fn facts(play: &Play, is_beginner: bool, texts: &Texts) -> Vec<Row> {
    let game = play.game();
    let tally = game.state().tally;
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
        ("extra", play.hud().extra_presses().total().to_string()),
    ];
    let happened = facts
        .iter()
        .filter(|(name, stat)| stat != "0" && stat != "0.00" && !(is_beginner && matches!(*name, "pace" | "keys")));
    happened.map(|(name, stat)| Row::new(name, &[&texts.of("fact", name), stat])).collect()
}

/// Returns the note on the result: a comparison with the raced game or the personal best, a match's rates, or why the
/// game is unranked.
fn note(play: &Play, conclusion: &Conclusion, is_best: bool, is_beginner: bool, texts: &Texts) -> String {
    let game = play.game();
    let outcome = Outcome::of(game);
    if let Some(ghost) = play.origin().ghost() {
        let whose = author_of(ghost.replay()).unwrap_or(texts.get("result.rival").into());
        comparison(outcome, ghost.outcome(), &whose, texts)
    } else if game.setup.friend.is_some() && is_beginner {
        String::new()
    } else if game.setup.friend.is_some() {
        let line = |side| {
            let game = play.game_of(side);
            format!("{}: {}", players::name_of(side, &game.setup, texts), rates(game, texts))
        };
        Side::BOTH.map(line).join("\n")
    } else if game.setup.mode == Mode::Versus {
        match play.why_uncounted().filter(|_| game.won()) {
            Some(reason) => format!("{} {}", texts.get("result.no-win"), texts.of("uncounted", &reason.name())),
            None if is_beginner => String::new(),
            None => rates(game, texts),
        }
    } else if let Some(reason) = play.why_uncounted() {
        format!("{} {}", texts.get("result.unranked"), texts.of("uncounted", &reason.name()))
    } else if let Some(best) = conclusion.best_before {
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

//! Every change of screen, and the one way in which a game leaves the board.

use super::archive::{Errand, Job, Offer};
use super::daily;
use super::effect::{Effect, Favour, Part};
use super::go::{Go, Leaving};
use super::input::held::Held;
use super::names::{Number, Panel};
use super::overlay::controls::Controls;
use super::overlay::table::{Doing, Table};
use super::overlay::{Overlay, Question};
use super::profile::ranks::list_id;
use super::profile::{News, is_long, saves, shelf};
use super::screen::Screen;
use super::screen::play::seat::{Script, Seat};
use super::screen::play::tallies::Chase;
use super::screen::play::{Kind, Phase, Play, Why};
use super::screen::rival::Rival;
use super::screen::watch::{Source, Watch};
use super::world::Host;
use super::{App, Storage, puzzles};
use crate::bot::review::Review;
use crate::bot::solver::Solver;
use crate::engine::input::Input;
use crate::engine::mode::Mode;
use crate::engine::replay::{Replay, Run};
use crate::engine::rounds::ROUNDS_TO_WIN;
use crate::engine::setup::Setup;
use crate::json::Value;
use crate::sentence::Result;

impl App {
    pub(super) fn go(&mut self, go: Go) {
        if self.is_refused() {
            return;
        }
        let handling = self.profile.settings.handling();
        match go {
            Go::Open(panel) => self.open(panel),
            Go::Back => {
                if let Some(parent) = self.overlay.take().and_then(|overlay| overlay.parent(self.has_result())) {
                    self.open(parent);
                }
            }
            Go::Start(Leaving::Asked) if self.has_long_game() => self.show(Overlay::Question(Question::EndGame)),
            Go::Start(leaving) => {
                self.leave(leaving);
                self.lobby.refresh(&self.profile.settings, &self.world);
                if self.lobby.attributes.demo {
                    self.start_demo();
                }
            }
            Go::Play => self.play(),
            Go::Mode(mode) => {
                let (chosen, rival) = (&self.lobby.preview.setup, self.profile.settings.number(Number::Rival));
                let like = Setup { level: chosen.level, rival, ..Setup::new(chosen.rules.clone(), mode, 0) };
                let run = Run::new(self.lobby.setup_like(&like, &self.profile.settings, &self.world));
                self.begin(Play::new(run, Kind::Solo { page: 0 }, Seat::Person), Leaving::Aside);
            }
            Go::Restart => self.again(Seat::Person),
            Go::ShowSolution => self.again(Seat::Solution(Script::default())),
            Go::Puzzle(index) => {
                if let Some(puzzle) = self.puzzles.0.get(index) {
                    let run = Run::new(Setup { handling, ..puzzle.setup.clone() });
                    self.begin(Play::new(run, Kind::Puzzle(puzzle.id.clone()), Seat::Person), Leaving::Aside);
                }
            }
            Go::Watch(replay) => {
                self.watch(replay, Source::Player);
                self.resume();
            }
            Go::CloseReplay => {
                self.overlay = None;
                match self.screen.take_play() {
                    Some(play) => self.screen = Screen::Playing(play),
                    None => self.go(Go::Start(Leaving::Aside)),
                }
                if self.has_result() {
                    self.open(Panel::Result);
                }
            }
            Go::PlayOn(so_far) => {
                let mut run = Run::resume(so_far);
                for input in [Input::Assist, Input::ReleaseAll, Input::Handling(handling)] {
                    run.input(input);
                }
                if run.game().ending().is_none() {
                    // It would lock before the player had seen it.
                    let is_urgent =
                        run.game().setup.gravity && run.game().falling().is_some_and(|falling| falling.resting);
                    self.begin(Play::new(run, Kind::Branch, Seat::Person), Leaving::Aside);
                    if is_urgent {
                        self.pause(Why::Asked);
                    }
                }
            }
            Go::Race(replay) => {
                let run = Run::new(Setup { ranked: false, handling, ..(**replay.setup()).clone() });
                // A match has its rival already.
                let kind =
                    if replay.setup().mode == Mode::Versus { Kind::Branch } else { Kind::Race(Rival::new(replay)) };
                self.begin(Play::new(run, kind, Seat::Person), Leaving::Aside);
            }
            Go::Resume(key) => self.offer(self.profile.saves.offer(None, &key, &self.world)),
            Go::Hint => {
                self.resume();
                self.screen.play_mut().map(|play| play.ask_for_hint(&mut self.world));
            }
        }
    }

    pub(super) fn configure(&mut self, given: Value, rule_file: Option<Result<String>>) {
        let slot_before = self.lobby.slot.clone();
        self.overlay.take_if(|overlay| overlay.refusal().is_some());
        self.checks.end_surveys(&mut self.world);
        match self.lobby.configure(given, rule_file, &mut self.profile.settings, &self.world) {
            Err(refusal) => self.show(Overlay::Refusal(refusal)),
            Ok(change) => {
                let (was_watching, replay) =
                    (self.screen.watch().map(|watch| watch.source), self.lobby.attributes.replay.clone());
                if change.game && self.screen.in_progress().is_none() {
                    self.go(Go::Start(Leaving::Aside));
                }
                match replay {
                    Some(replay) if change.replay || change.game && was_watching.is_some() => {
                        self.watch(replay, Source::Attribute)
                    }
                    None if was_watching == Some(Source::Attribute) => self.go(Go::CloseReplay),
                    _ => {}
                }
                self.follow_settings();
                if let Some(refusal) = self.lobby.attributes.bad_code.clone() {
                    self.show(Overlay::BadCode(refusal));
                }
            }
        }
        match self.storage {
            Storage::Opening => {}
            _ if self.lobby.slot != slot_before && self.lobby.attributes.saves => {
                self.storage = Storage::SearchingAgain;
                self.world.run(Job::reading(Errand::ListGames, saves::PREFIX));
            }
            Storage::SearchingAgain => {}
            Storage::Settled => self.world.cause(Effect::Ask(Favour::Settled)),
        }
    }

    /// After a setting may have changed.
    pub(super) fn follow_settings(&mut self) {
        self.lobby.refresh(&self.profile.settings, &self.world);
        if self.screen.is_demo() && self.game().rules().id != self.lobby.preview.rules().id {
            self.start_demo();
        }
    }

    pub(super) fn show(&mut self, overlay: Overlay) {
        self.pause(Why::Unseen);
        (self.overlay, self.world.notice) = (Some(overlay), None);
    }

    pub(super) fn pause(&mut self, why: Why) {
        self.held = Held::default();
        self.screen.pause(why, &mut self.world);
    }

    pub(super) fn resume(&mut self) {
        if self.is_refused() || self.screen.is_running() {
            return;
        }
        match &mut self.screen {
            Screen::Playing(play) => {
                play.resume(self.profile.settings.handling(), &self.held.actions(), &mut self.world)
            }
            Screen::Watching { watch, .. } => watch.resume(self.world.now),
            Screen::Start => {}
        }
        if self.screen.is_running() && !self.screen.is_demo() {
            self.overlay = None;
            self.world.notice.take_if(|notice| notice.wording().key != "notice.kept");
            self.world.cause(Effect::Claim);
        }
    }

    /// For a script, which wants no countdown.
    pub(super) fn start_at_once(&mut self) {
        if !self.is_refused() {
            let play = self.game_from_lobby();
            self.put_on_board(play, Leaving::Decided);
            if let Some(play) = self.screen.play_mut() {
                play.begin(&self.held.actions(), &mut self.world);
            }
            self.world.cause(Effect::Claim);
        }
    }

    /// Records a game that has just ended.
    pub(super) fn finish(&mut self) {
        let Some(play) = self.screen.play_mut().filter(|play| matches!(play.phase, Phase::Ending)) else { return };
        if play.is_demo() {
            return self.start_demo();
        }
        let keeps_replay = play.key.is_some();
        play.phase = Phase::Over(self.profile.record(
            &play.id,
            &play.run,
            keeps_replay,
            play.rival().is_some(),
            &mut self.world,
        ));
        // A puzzle that is undone after its end is saved again, under a key that has not been discarded.
        if let Some(key) = play.key.clone().filter(|_| !play.can_go_on()) {
            self.profile.saves.discard(&key, &mut self.world);
            play.key = Some(saves::new_key(&play.slot, &self.world));
        }
        if let (Kind::Puzzle(id), true) = (&play.kind, play.game().won() && play.is_players()) {
            puzzles::mark_solved(id, &mut self.profile.settings, &mut self.world);
        }
        if play.game().setup.is_drill() {
            self.lobby.streak.note(&play.id, play.game().won() && play.is_players());
        }
        if matches!(play.kind, Kind::Solo { .. }) && play.run.game().rounds().won == ROUNDS_TO_WIN {
            self.profile.note_win(play.game().setup.rival, &mut self.world);
        }
        play.emit("chagok-over", &mut self.world);
        self.guard.note_game_over(self.world.now);
        (self.held.restart_at, self.held.gesture) = (None, None);
        if self.has_result() && !self.is_refused() {
            let id = self.own_id();
            let doing = match self.profile.ranks.has_game(&id) {
                false => Doing::Reading,
                // On a phone the focus would bring up the keyboard over the result, and a known player wants Play.
                true if self.world.around.touch || self.profile.settings.name().is_some() => Doing::OfferingName(id),
                true => Doing::Naming(id),
            };
            self.overlay = Some(Overlay::Result(Table { doing, ..self.own_table() }));
        }
    }

    pub(super) fn take_news(&mut self, news: News) {
        match (news, &mut self.overlay) {
            (News::Games, Some(Overlay::Kept(_))) if self.storage == Storage::Settled => {
                self.overlay = Some(Overlay::kept(&self.profile, &self.own_id()));
            }
            (News::Games, _) => {
                self.follow_settings();
                let mut offer = self.profile.saves.offer(Some(&self.lobby.slot), "", &self.world);
                offer.keys.retain(|_| self.lobby.attributes.saves && self.is_idle());
                self.offer(offer);
            }
            (News::Game(offer), _) => self.restore(offer),
            (News::Replays(listed), Some(Overlay::Replays { records, .. })) => *records = listed,
            (News::Replay(code), Some(_)) => match Replay::from_code(&code) {
                Ok(replay) => self.go(Go::Watch(replay)),
                Err(cause) => self.world.notify(cause),
            },
            (News::Best(code), _) => {
                if let (Some(play), Ok(best)) = (self.screen.play_mut(), Replay::from_code(&code))
                    && (&best.setup().rules.id, best.setup().mode) == (&play.game().rules().id, play.game().setup.mode)
                {
                    play.chase = Chase::of_lines(best);
                }
            }
            // The player has closed the list meanwhile.
            (News::Replays(_) | News::Replay(_), _) => {}
        }
    }

    /// The offer's last game is being played elsewhere, or is gone.
    pub(super) fn pass_over(&mut self, mut offer: Offer) {
        offer.keys.pop();
        self.profile.saves.give_back_other_locks(&mut self.world);
        if offer.slot.is_none() {
            self.world.notify(sentence!("notice.in-use"));
        }
        self.offer(offer);
    }

    pub(super) fn is_refused(&self) -> bool {
        matches!(self.overlay, Some(Overlay::Refusal(_)))
    }

    pub(super) fn has_long_game(&self) -> bool {
        self.screen
            .in_progress()
            .is_some_and(|play| !play.is_over() && play.game().setup.objective.is_none() && is_long(play.game()))
    }

    pub(super) fn own_id(&self) -> String {
        self.screen.play().or(self.screen.in_progress()).map(|play| play.id.clone()).unwrap_or_default()
    }

    fn own_table(&self) -> Table {
        let setup = &self.game().setup;
        let mode =
            Some(setup.mode).filter(|mode| !matches!(mode, Mode::Practice | Mode::Versus)).unwrap_or(Mode::Marathon);
        Table { list: list_id(&setup.rules, mode), day: daily::day_of(setup, &self.world), doing: Doing::Reading }
    }

    /// Lets a ranked game know the best that it is up against.
    fn start_chase(&mut self, play: &mut Play) {
        let Some(best) = self.profile.best(play.game(), &self.world).filter(|_| play.game().is_ranked()) else {
            return;
        };
        if play.game().setup.mode.ranks_by_time() {
            self.world.run(Job::reading(Errand::FetchBest, &shelf::key_of(&best.id)));
        } else if best.score > 0 {
            play.chase =
                if play.game().progress().tally.score > best.score { Chase::Passed } else { Chase::Score(best.score) };
        }
    }

    /// A puzzle and a top-out in practice have none, and keep the board in view with undo at hand.
    fn has_result(&self) -> bool {
        self.screen
            .play()
            .is_some_and(|play| play.is_over() && !play.can_go_on() && play.game().setup.objective.is_none())
    }

    /// Whether a saved game could come back without ending anything.
    fn is_idle(&self) -> bool {
        self.screen.in_progress().is_none() && self.screen.play().is_none_or(Play::is_demo)
    }

    fn open(&mut self, panel: Panel) {
        let table = self.own_table();
        self.profile.ranks.sync(&mut self.world);
        let overlay = match (panel, self.screen.play().filter(|play| play.is_over())) {
            (Panel::Result, Some(_)) => Overlay::Result(table),
            (Panel::Review, Some(play)) => Overlay::Review(Box::new(Review::new(play.run.replay()))),
            (Panel::Result | Panel::Review | Panel::Share | Panel::Question | Panel::Failed | Panel::Invitation, _) => {
                return;
            }
            (Panel::Daily, _) => Overlay::Daily(Table {
                list: list_id(self.lobby.preview.rules(), Mode::Daily),
                day: daily::today(&self.world),
                ..table
            }),
            (Panel::Ranks, _) => Overlay::Ranks(table),
            (Panel::Controls, _) => Overlay::Controls(Controls::Showing),
            (Panel::Replays, _) => {
                self.world.run(Job::reading(Errand::ListReplays, shelf::PREFIX));
                Overlay::Replays { records: Vec::new(), code: String::new() }
            }
            (Panel::Kept, _) => {
                self.world.run(Job::reading(Errand::ListGames, saves::PREFIX));
                Overlay::kept(&self.profile, &self.own_id())
            }
            _ => Overlay::Plain(panel),
        };
        if panel == Panel::Puzzles && self.puzzles.0.is_empty() {
            self.world.cause(Effect::Load(Part::Puzzles));
        }
        self.show(overlay);
    }

    fn play(&mut self) {
        // The board is not on show yet. The element repeats the press once it is, unless a saved game has come.
        if self.storage == Storage::Opening {
            return;
        }
        let own = self.screen.play().filter(|play| !play.is_demo());
        let next_puzzle = own.and_then(|play| match &play.kind {
            Kind::Puzzle(id) if play.game().won() => self.puzzles.after(id),
            _ => None,
        });
        match (own, next_puzzle) {
            (_, Some(next)) => self.go(Go::Puzzle(next)),
            (Some(play), _) if !play.is_over() => self.resume(),
            (Some(play), _) if play.slot == self.lobby.slot => self.again(Seat::Person),
            _ => {
                let play = self.game_from_lobby();
                self.begin(play, Leaving::Aside);
            }
        }
    }

    /// Repeats the game's own setup. A puzzle, a race and a branch have the same blocks, and any other has new ones.
    fn again(&mut self, seat: Seat) {
        let (played, settings) = (self.game().setup.clone(), &self.profile.settings);
        let same = Setup { ranked: false, handling: settings.handling(), ..(*played).clone() };
        let (mut setup, kind) = match self.screen.play().map(|play| &play.kind) {
            None => (same, Kind::Solo { page: self.lobby.fumen_page as u32 }),
            Some(&Kind::Solo { page }) if !matches!(seat, Seat::Person) => (same, Kind::Solo { page }),
            Some(&Kind::Solo { page }) => (self.lobby.setup_like(&played, settings, &self.world), Kind::Solo { page }),
            Some(Kind::Branch) => (same, Kind::Branch),
            Some(Kind::Puzzle(id)) => (same, Kind::Puzzle(id.clone())),
            Some(Kind::Race(rival)) => (same, Kind::Race(Rival::new(rival.playback.replay().clone()))),
        };
        let is_players = matches!(seat, Seat::Person);
        if self.screen.watch().is_none() && (is_players || setup.objective.is_some()) {
            setup.gravity &= is_players;
            let run = Run::new(setup);
            let seat = if is_players { seat } else { Seat::Solving(Box::new(Solver::new(run.game()))) };
            self.begin(Play::new(run, kind, seat), Leaving::Decided);
        }
    }

    fn game_from_lobby(&mut self) -> Box<Play> {
        let run = Run::new(self.lobby.take_setup(&self.profile.settings, &self.world));
        Play::new(run, Kind::Solo { page: self.lobby.fumen_page as u32 }, Seat::Person)
    }

    /// It runs once it is seen.
    fn start_demo(&mut self) {
        let setup =
            Setup { gravity: false, ranked: false, ..self.lobby.take_setup(&self.profile.settings, &self.world) };
        // Nobody would play the second seat.
        let setup = Setup { mode: if setup.mode == Mode::Versus { Mode::Marathon } else { setup.mode }, ..setup };
        self.screen =
            Screen::Playing(Play::new(Run::new(setup), Kind::Solo { page: 0 }, Seat::Demo(Script::default())));
    }

    fn begin(&mut self, play: Box<Play>, leaving: Leaving) {
        self.put_on_board(play, leaving);
        self.resume();
    }

    fn put_on_board(&mut self, mut play: Box<Play>, leaving: Leaving) {
        self.leave(leaving);
        (play.id, play.slot) = (self.profile.shelf.new_id(&self.world), self.lobby.slot.clone());
        play.key = (self.lobby.attributes.saves && play.is_players()).then(|| saves::new_key(&play.slot, &self.world));
        self.start_chase(&mut play);
        // What was said of the last game no longer holds.
        self.world.announce("");
        self.screen = Screen::Playing(play);
    }

    /// Clears the board. A game in progress is kept or, if the player has decided to end it, counts as given up.
    fn leave(&mut self, leaving: Leaving) {
        self.overlay = None;
        self.guard.stand_down();
        let Some(mut play) = self.screen.take_play().filter(|play| play.can_go_on()) else { return };
        let tally = play.game().progress().tally;
        self.world.notice = None;
        if play.game().setup.is_drill() && tally.blocks > 0 {
            self.lobby.streak.note(&play.id, false);
        }
        if leaving == Leaving::Aside && !matches!(play.kind, Kind::Puzzle(_)) && tally.blocks > 0 {
            play.run.release_keys();
            self.profile.saves.keep(play.key.take(), play.saved(&self.world), &mut self.world);
            return self.world.notify(sentence!("notice.kept"));
        }
        // Restarting before anything was achieved is not a result.
        if !play.is_over() && (tally.score > 0 || is_long(play.game())) {
            play.run.input(Input::GiveUp);
            self.profile.record(&play.id, &play.run, play.key.is_some(), play.rival().is_some(), &mut self.world);
        }
        self.profile.saves.discard(play.key.as_ref().unwrap_or(&play.id), &mut self.world);
    }

    /// A game on the board waits until the replay is closed.
    fn watch(&mut self, replay: Replay, source: Source) {
        self.pause(Why::Asked);
        let behind = self.screen.take_play().filter(|play| play.is_players());
        let is_link = source == Source::Attribute && self.world.around.host == Host::Page;
        self.overlay = is_link.then(|| Overlay::Invitation(Box::new(Run::resume(replay.clone()))));
        self.screen = Screen::Watching { watch: Watch::new(replay, source), behind };
    }

    fn offer(&mut self, offer: Offer) {
        if !offer.keys.is_empty() {
            self.world.cause(Effect::Take(offer));
        } else if offer.slot.as_ref() == Some(&self.lobby.slot) {
            self.storage = Storage::Settled;
            self.world.cause(Effect::Ask(Favour::Settled));
        } else if offer.slot.is_some() {
            // The attributes changed meanwhile.
            self.take_news(News::Games);
        }
    }

    /// Puts the offer's last game on the board, paused.
    fn restore(&mut self, mut offer: Offer) {
        let key = offer.keys.last().map(|(key, _)| key.clone()).unwrap_or_default();
        // Neither the player nor the page may have waited for storage.
        let is_wanted = match &offer.slot {
            Some(slot) => *slot == self.lobby.slot && self.is_idle(),
            None => matches!(self.overlay, Some(Overlay::Kept(_))),
        };
        let Some(mut play) = self.profile.saves.find(&key).filter(|_| is_wanted).and_then(Play::restore) else {
            return self.pass_over(offer);
        };
        // A page that closed as its game ended may not have got to remove the record.
        if !play.can_go_on() || self.profile.ranks.has_game(&play.id) {
            self.profile.saves.discard(&key, &mut self.world);
            return self.pass_over(offer);
        }
        self.profile.saves.kept.retain(|(known, _)| *known != key);
        (play.key, play.slot) = (key.starts_with(saves::PREFIX).then_some(key), self.lobby.slot.clone());
        play.save_now();
        self.start_chase(&mut play);
        match play.kind {
            Kind::Solo { page } if (page as usize) < self.lobby.attributes.pages.len() => {
                self.lobby.fumen_page = page as usize
            }
            Kind::Puzzle(_) => self.world.cause(Effect::Load(Part::Puzzles)),
            _ => {}
        }
        if offer.slot.is_none() {
            self.leave(Leaving::Aside);
        }
        match &mut self.screen {
            // A link shows its replay. In a post, a game saved beside the replay came from it.
            Screen::Watching { watch, behind }
                if self.world.around.host == Host::Page || watch.source == Source::Player =>
            {
                *behind = Some(play)
            }
            _ => {
                self.screen = Screen::Playing(play);
                self.world.notice.get_or_insert(sentence!("notice.restored"));
            }
        }
        offer.keys.clear();
        self.offer(offer);
    }
}

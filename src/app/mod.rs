//! Everything between the game and the page. It knows no browser.
//!
//! `App::update` takes one message and routes it to the part that owns it. A part gets what it needs as arguments,
//! leaves effects in the `World`, and may return a `Go`. It never sees the `App`.

pub mod archive;
pub mod attributes;
pub mod clock;
mod crop;
mod daily;
pub mod device;
pub mod diagram;
mod drill;
pub mod effect;
pub mod files;
mod go;
pub mod input;
pub mod lobby;
pub mod message;
pub mod names;
pub mod overlay;
pub mod profile;
mod puzzles;
mod routing;
pub mod screen;
mod search;
pub mod sound;
mod state;
pub mod texts;
mod transitions;
pub mod view;
pub mod world;

use crate::bot::solver::Solver;
use crate::engine::game::Game;
use crate::engine::input::{Action, Input};
use crate::engine::mode::Mode;
use crate::engine::replay::Mark;
use crate::json::Value;
use crate::sentence::Result;
use archive::{Errand, Job};
use clock::{Instant, earliest};
use effect::{Delivery, Effect, Favour, Part};
use files::Opened;
use go::{Go, Leaving};
use input::guard::Guard;
use input::held::Held;
use lobby::Lobby;
use message::{Attention, Call, Message};
use names::{Choice, Panel};
use overlay::Overlay;
use overlay::share::Shared;
use overlay::trial::Trial;
use profile::{Profile, backup};
use puzzles::Puzzles;
use screen::Screen;
use screen::play::{Phase, Why};
use screen::watch::Source;
use search::{Checks, SLICE, action_names};
use texts::{LANGUAGES, Texts, language_of};
use world::{Host, World};

/// A timer this late means that the machine slept or stalled, so the game pauses instead of catching up.
const MAX_LATENESS_MS: Instant = 1000;

pub struct App {
    world: World,
    profile: Profile,
    lobby: Lobby,
    screen: Screen,
    overlay: Option<Overlay>,
    held: Held,
    guard: Guard,
    puzzles: Puzzles,
    checks: Checks,
    /// While Controls is open.
    trial: Option<Box<Trial>>,
    storage: Storage,
    /// The language that was last asked for.
    language: &'static str,
}

/// How far the search for a saved game has come. Until its first end, Play could begin a game in front of one.
#[derive(PartialEq)]
enum Storage {
    Opening,
    SearchingAgain,
    Settled,
}

impl App {
    pub fn new(mut world: World) -> Result<Self> {
        Ok(Self {
            profile: Profile::load(&mut world),
            lobby: Lobby::new(world.device.random())?,
            screen: Screen::Start,
            overlay: None,
            held: Held::default(),
            guard: Guard::default(),
            puzzles: Puzzles::default(),
            checks: Checks::default(),
            trial: None,
            storage: Storage::Opening,
            language: world.texts.language,
            world,
        })
    }

    /// Brings everything up to this time, and then takes the message. Only some messages have a reply.
    pub fn update(&mut self, now: Instant, message: Message) -> Value {
        self.tick(now);
        let mut reply = Value::Null;
        match message {
            Message::Alarm => self.work(),
            Message::HeldUp(ms) => {
                self.world.now += ms;
                self.screen.leave_out(ms);
            }
            Message::Configure(given, rule_file) => {
                self.configure(given, rule_file);
                reply = self.refusal().into();
            }
            Message::Call(call) => reply = self.call(call),
            Message::KeyDown(key) => reply = self.key_down(&key).into(),
            Message::Release(source) => reply = self.release(&source).into(),
            Message::PadDown(button) => self.pad_down(button),
            Message::Thumb(source, control) => self.thumb(&source, control),
            Message::Finger(finger, touch) => self.finger(finger, touch),
            Message::Click(click) => self.click(&click),
            Message::ClickElsewhere => drop(self.overlay.take_if(|overlay| overlay.is_menu())),
            Message::Edit(field, value, edit) => self.edit(field, &value, edit),
            Message::File(name, bytes) => {
                if let Err(cause) = bytes.and_then(|bytes| self.open_file(&bytes)) {
                    self.world.notify(sentence!("error.file", name).because(cause));
                }
            }
            Message::Attention(attention) => self.attend(attention),
            Message::Preferences { dark, reduced_motion } => {
                (self.world.around.prefers_dark, self.world.around.reduced_motion) = (dark, reduced_motion);
            }
            Message::KeyLabels(labels) => self.world.around.key_labels = labels,
            Message::Touched => self.world.around.touch = true,
            Message::RanksChanged => self.profile.ranks.sync(&mut self.world),
            Message::Archived(job, outcome) => {
                if let Some(news) = self.profile.archived(*job, outcome, &mut self.world) {
                    self.take_news(news);
                }
            }
            Message::Taken(offer, true) => {
                let key = offer.keys.last().map(|(key, _)| key.clone()).unwrap_or_default();
                self.world.run(Job::reading(Errand::FetchGame(offer), &key));
            }
            Message::Taken(offer, false) => self.pass_over(offer),
            Message::Loaded(Part::Puzzles, Some(list)) => self.puzzles = Puzzles::read(&list),
            Message::Loaded(Part::Language(language), Some(words)) if language == self.language => {
                self.world.texts = Texts::new(language, words);
            }
            Message::Loaded(_, Some(_)) => {}
            Message::Loaded(_, None) => self.world.notify(sentence!("notice.load")),
            Message::Delivered(delivery, text, has_arrived) => self.delivered(delivery, text, has_arrived),
            Message::Notice(notice) => self.world.notify(notice),
        }
        self.settle();
        reply
    }

    pub fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.world.effects)
    }

    /// When to send `Message::Alarm`. `None` on the start screen and in pause.
    pub fn deadline(&self) -> Option<Instant> {
        let reviews = matches!(&self.overlay, Some(Overlay::Review(review)) if !review.is_finished());
        let at_once = (reviews || !self.checks.0.is_empty()).then_some(self.world.now);
        earliest(&[
            self.screen.deadline(self.world.now),
            self.held.restart_at,
            at_once,
            self.trial.as_deref().and_then(Trial::deadline),
        ])
    }

    /// The sentence about a bad attribute, in the present language.
    pub fn refusal(&self) -> Option<String> {
        Some(self.world.texts.say(self.overlay.as_ref()?.refusal()?))
    }

    pub fn state(&self) -> Value {
        let begun = self.screen.watch().is_some() || self.screen.play().is_some_and(|play| play.has_begun());
        state::of(self.game(), self.rival(), self.screen.phase(), begun)
    }

    #[cfg(test)]
    pub fn screen(&self) -> &Screen {
        &self.screen
    }

    pub fn texts(&self) -> &Texts {
        &self.world.texts
    }

    /// Leaves the game where the next visit finds it. It changes nothing, so it also works after a crash.
    pub fn write_tail(&self) {
        if let Some((play, key)) = self.screen.in_progress().and_then(|play| Some((play, play.key.as_ref()?))) {
            self.profile.saves.write_tail(key, &play.saved(&self.world), &self.world);
        }
    }

    /// The game on the board. On the start screen it is the one that Play would begin.
    pub fn game(&self) -> &Game {
        self.screen.game_of(crate::engine::side::Side::First).unwrap_or(&self.lobby.preview)
    }

    /// The second seat of the match on the board.
    fn rival(&self) -> Option<&Game> {
        let preview = Some(&self.lobby.preview).filter(|game| game.setup.mode == Mode::Versus);
        if matches!(self.screen, Screen::Start) {
            preview
        } else {
            self.screen.game_of(crate::engine::side::Side::Second)
        }
    }

    fn tick(&mut self, now: Instant) {
        if self.screen.deadline(self.world.now).is_some_and(|due| now - due > MAX_LATENESS_MS) {
            if self.screen.play().is_some_and(|play| !play.is_players()) {
                self.screen.leave_out(now - self.world.now);
            } else {
                self.pause(Why::Asked);
            }
        }
        self.world.now = self.world.now.max(now);
        self.trial.iter_mut().for_each(|trial| trial.advance(now));
        match &mut self.screen {
            Screen::Start => {}
            Screen::Playing(play) => play.advance(&self.held.actions(), &mut self.world),
            Screen::Watching { watch, .. } => watch.advance(&mut self.world),
        }
        self.finish();
        if self.held.restart_at.take_if(|at| *at <= now).is_some() {
            self.go(Go::Restart);
        }
    }

    /// One slice of whatever search is under way.
    fn work(&mut self) {
        // Here, and not as time passes, so that no key waits for the rival to think.
        self.screen.play_mut().into_iter().for_each(|play| play.let_rival_move(&mut self.world));
        match (self.screen.play_mut().filter(|play| play.has_work()), &mut self.overlay) {
            (Some(play), _) if !play.is_thinking() => {
                if play.referee.work() {
                    play.input(Input::Stuck, &mut self.world);
                }
            }
            (Some(play), _) => {
                play.hint.work(play.run.game(), &mut self.world);
                if let Err(cause) = play.seat.work(play.run.game()) {
                    self.go(Go::Start(Leaving::Aside));
                    self.world.notify(cause);
                }
            }
            (_, Some(Overlay::Review(review))) if !review.is_finished() => review.work(SLICE),
            _ => self.checks.work(&mut self.world),
        }
    }

    /// What must hold after any message, whichever part it reached.
    fn settle(&mut self) {
        self.finish();
        let trial = self.trial.take().filter(|trial| trial.game.ending().is_none());
        if matches!(self.overlay, Some(Overlay::Controls(_))) {
            self.trial = trial.or_else(|| Trial::new(self.world.now));
        }
        let is_seen = self.world.around.in_view && self.world.around.tab_visible && self.overlay.is_none();
        if is_seen
            && self
                .screen
                .play()
                .is_some_and(|play| play.is_demo() && matches!(play.phase, Phase::Waiting | Phase::Paused(Why::Unseen)))
        {
            self.resume();
        }
        if let Screen::Playing(play) | Screen::Watching { behind: Some(play), .. } = &mut self.screen
            && play.take_save()
            && let Some(key) = play.key.as_ref().filter(|_| play.can_go_on())
        {
            self.profile.saves.save(key, &play.saved(&self.world), &mut self.world);
        }
        let key =
            self.screen.in_progress().filter(|_| !self.world.around.is_closing).and_then(|play| play.key.as_deref());
        self.profile.saves.hold(key, &mut self.world);
        let shows_link =
            self.screen.watch().is_some_and(|watch| watch.source == Source::Attribute) || self.refusal().is_some();
        if !shows_link && self.lobby.take_link() && self.world.around.host == Host::Page {
            self.world.cause(Effect::Ask(Favour::ForgetReplay));
        }
        let chosen = language_of(self.profile.settings.choice(Choice::Lang));
        let language = chosen.or(language_of(&self.world.around.browser_language)).unwrap_or(LANGUAGES[0]);
        if std::mem::replace(&mut self.language, language) != language {
            self.world.cause(Effect::Load(Part::Language(language)));
        }
    }

    fn call(&mut self, call: Call) -> Value {
        match (call, &mut self.screen) {
            (Call::State, _) => return self.state(),
            (Call::ReplayCode, screen) => return screen.replay_code().into(),
            (Call::Focus, _) => self.world.cause(Effect::Reveal),
            (Call::Start, _) => self.start_at_once(),
            (Call::Pause, _) => self.pause(Why::Asked),
            (Call::Resume, _) => self.resume(),
            (Call::Act(action), Screen::Playing(play)) => {
                let undoes = action == Action::Undo && play.is_players() && play.game().can_undo();
                return ((undoes || play.is_playing()) && play.input(Input::Step(action), &mut self.world)).into();
            }
            (Call::Act(_), _) => return false.into(),
            (Call::Seek(time), Screen::Watching { watch, .. }) => {
                self.overlay.take_if(|overlay| overlay.panel() == Panel::Invitation);
                watch.go_to(Mark::at(time), self.world.now);
            }
            (Call::Seek(_), _) => {}
            (Call::Hint, screen) => {
                return action_names(
                    &screen.play_mut().map(|play| play.ask_for_hint(&mut self.world)).unwrap_or_default(),
                );
            }
            (Call::Solve(ticket), _) => {
                self.lobby.refresh(&self.profile.settings, &self.world);
                // A drill on the board has its own deal, and the lobby's is for the next try.
                let (next, dealt) = (&self.lobby.preview.setup, &self.game().setup);
                let is_on_board = dealt.is_drill()
                    && dealt.objective == next.objective
                    && self.screen.play().is_some_and(|play| play.slot == self.lobby.slot);
                let start = Game::new(if is_on_board { dealt } else { next }.clone());
                self.checks.0.push((ticket, Solver::new(&start), None));
                self.checks.work(&mut self.world);
            }
            (Call::Survey(ticket), _) => {
                self.lobby.refresh(&self.profile.settings, &self.world);
                self.checks.survey(ticket, &self.lobby, &mut self.world);
            }
        }
        Value::Null
    }

    fn attend(&mut self, attention: Attention) {
        let around = &mut self.world.around;
        match attention {
            Attention::Lost => {
                self.overlay.take_if(|overlay| overlay.is_menu());
                self.stop_listening();
                // A demo needs no attention, so it goes on.
                if !self.screen.is_demo() {
                    self.pause(Why::Unseen);
                }
            }
            Attention::InView(in_view) if std::mem::replace(&mut around.in_view, in_view) && !in_view => {
                self.pause(Why::Unseen)
            }
            Attention::InView(_) => {}
            Attention::TabVisible(visible) => {
                around.tab_visible = visible;
                if !visible {
                    self.pause(Why::Unseen);
                }
            }
            Attention::Leaving => {
                around.is_closing = true;
                self.pause(Why::Unseen);
                self.write_tail();
            }
            Attention::Returned => around.is_closing = false,
            Attention::Online => self.retry(),
            Attention::Turned => self.world.effects.extend(self.screen.is_playing().then_some(Effect::Reveal)),
        }
    }

    /// Asks again for whatever may have failed to load.
    fn retry(&mut self) {
        self.world.notice.take_if(|notice| notice.wording().key == "notice.load");
        self.language = self.world.texts.language;
        self.world.cause(Effect::Ask(Favour::RefetchRules));
        if self.overlay.as_ref().is_some_and(|overlay| overlay.panel() == Panel::Puzzles) {
            self.world.cause(Effect::Load(Part::Puzzles));
        }
    }

    /// A file that is refused changes nothing.
    fn open_file(&mut self, bytes: &[u8]) -> Result<()> {
        let Profile { ranks, settings, .. } = &mut self.profile;
        match files::open(bytes)? {
            Opened::Replay(replay) => self.go(Go::Watch(replay)),
            Opened::Backup(document) => backup::import(&document, ranks, settings, &mut self.world)?,
            Opened::Rules(rules) => {
                self.lobby.open_rule_file(&rules, settings, &mut self.world);
                if self.screen.in_progress().is_none() {
                    self.go(Go::Start(Leaving::Aside));
                }
                self.world.notify(sentence!("notice.rules-loaded", rules.name));
            }
        }
        self.follow_settings();
        Ok(())
    }

    fn delivered(&mut self, delivery: Delivery, text: String, has_arrived: bool) {
        match delivery {
            Delivery::Clipboard if has_arrived => self.world.notify(sentence!("notice.copied")),
            Delivery::Clipboard => self.world.notify(sentence!("notice.selected")),
            Delivery::File(_) | Delivery::Sheet if has_arrived => {}
            Delivery::Sheet => self.world.cause(Effect::Deliver(Delivery::Clipboard, text)),
            Delivery::File(name) => {
                if name == backup::FILE_NAME {
                    self.show(Overlay::Share(Shared {
                        note: "share.backup",
                        text,
                        file_name: Some(name),
                        result: None,
                    }));
                }
                self.world.notify(sentence!("notice.perhaps-saved"));
            }
        }
    }
}

//! The app is everything between the game and the page. It knows no browser.
//!
//! `App` only routes: a message goes to the part that it is for, which takes what it needs as arguments, leaves its
//! effects in the outbox, and may return a `Go`. No part sees the `App`.

mod arrivals;
pub mod contest;
mod finder;
mod go;
pub mod host;
pub mod input;
pub mod learn;
pub mod link;
mod lobby;
pub mod message;
mod navigation;
mod panels;
pub mod play;
pub mod view;

use chagok_base::clock::{Instant, earliest};
use chagok_base::sentence::Result;
use chagok_engine::side::Side;
use chagok_profile::profile::Profile;
use contest::standings::Standings;
use contest::{links, table};
use finder::Finder;
use go::{Go, Leaving};
use host::context::Context;
use host::effect::Effect;
use host::outbox::Topic;
use host::state::State;
use host::texts::Texts;
use host::{attention, calls, configuring};
use input::event::{Click, Source};
use input::keyboard::{self, KeyUse};
use input::{commands, controls, fingers, pads};
use learn::puzzles::Puzzles;
use learn::searches::Searches;
use link::Link;
use lobby::Lobby;
use lobby::starting::Starter;
use message::{Message, Reply};
use panels::{Panel, share, versus};
use play::Play;
use play::screen::Screen;
use play::stage::Stage;
use view::data::View;
use view::mix::Mix;
use view::names::{Command, Flag};
use view::on_show::OnShow;
use view::scene::Scene;
use view::sources::Sources;

pub struct App {
    cx: Context,
    profile: Profile,
    lobby: Lobby,
    stage: Stage,
    finder: Finder,
    puzzles: Puzzles,
    searches: Searches,
    standings: Standings,
    link: Link,
}

impl App {
    pub fn new(cx: Context) -> Result<Self> {
        Ok(Self {
            profile: Profile::load(&cx.device),
            lobby: Lobby::new(&*cx.device)?,
            stage: Stage::default(),
            finder: Finder::default(),
            puzzles: Puzzles::default(),
            searches: Searches::default(),
            standings: Standings::default(),
            link: Link::default(),
            cx,
        })
    }

    /// Brings everything up to this time, and then takes the message.
    pub fn update(&mut self, now: Instant, message: Message) -> Reply {
        self.stage.advance(now, &mut self.profile, &mut self.cx);
        if self.stage.hands_mut().complete_restart(now) {
            self.go(Some(Go::Restart));
        }
        let is_alarm = matches!(message, Message::Alarm);
        let reply = self.route(message);
        if self.finder.has_searched() {
            let Self { cx, profile, lobby, stage, link, .. } = self;
            link.keep_up(is_alarm, &mut Starter { lobby, stage, profile, cx });
        }
        if self.profile.is_retry_due(now) {
            self.stage.save_again(&mut self.profile);
        }
        self.stage.keep_safe(&mut self.profile.saves, &mut self.cx);
        self.standings.follow_contest(self.lobby.contest());
        self.standings.keep_working(self.stage.screen().takes_game_keys(), &mut self.cx.outbox);
        self.lobby.keep_dealing(&mut self.cx.outbox);
        if !(self.lobby.is_dealing() && self.stage.screen().is_start()) {
            self.finder.tell_if_ready(&mut self.cx.outbox);
        }
        for request in self.profile.take_requests() {
            self.cx.outbox.relay(request);
        }
        self.cx.outbox.follow_storage(self.profile.is_storage_failing());
        reply
    }

    pub fn take_effects(&mut self) -> Vec<Effect> {
        self.cx.outbox.take_effects()
    }

    /// Says when to send `Message::Alarm`. There is no such time on the start screen or in pause.
    pub fn deadline(&self) -> Option<Instant> {
        earliest(&[
            self.stage.deadline(self.cx.now),
            self.link.deadline(),
            self.profile.deadline(),
            self.searches.is_busy().then_some(self.cx.now),
        ])
    }

    pub fn view(&self) -> View {
        let mut view = View::default();
        view.flag(Flag::Loaded, self.finder.has_searched() && !self.stage.is_refused());
        view::whole::fill(&self.stage, self.sources(), &self.cx, &mut view);
        link::view::fill(&self.link, &self.stage, &self.lobby, &self.profile.settings, &self.cx, &mut view);
        view
    }

    /// There is none until storage has answered, since a saved game may yet take the board.
    pub fn scene(&self) -> Option<Scene> {
        self.finder.has_searched().then(|| {
            let on_show = self.on_show();
            let figures = self.stage.panel().map(|panel| panel.figures(self.sources()));
            Scene::new(
                on_show,
                self.lobby.fumen_page(),
                figures.unwrap_or_default(),
                &self.profile.settings,
                &self.cx.surroundings,
            )
        })
    }

    pub fn mix(&self) -> Mix {
        Mix::new(self.on_show(), self.cx.surroundings.host, &self.profile.settings)
    }

    pub fn state(&self) -> State {
        let OnShow { screen, game, rival, .. } = self.on_show();
        match screen {
            Screen::Start => State::before_start(game, rival),
            Screen::Playing(play) => play.state(),
            Screen::Watching { watch, .. } => watch.state(),
        }
    }

    /// Returns the sentence about a bad attribute, in the present language.
    pub fn refusal(&self) -> Option<String> {
        self.stage.failure().map(|failure| self.cx.texts.say(failure.reason()))
    }

    /// Returns the game on show as a short code, or as its replay code if only that can hold it.
    pub fn share_code(&self) -> Option<String> {
        self.stage.screen().share_code(self.profile.settings.player_name().unwrap_or_default())
    }

    pub fn claim_to(&self, link: &str) -> links::Claim {
        links::claim(link, &self.lobby)
    }

    pub fn on_show(&self) -> OnShow<'_> {
        OnShow::new(self.stage.screen(), &self.lobby)
    }

    pub fn texts(&self) -> &Texts {
        &self.cx.texts
    }

    /// Leaves the game where the next visit finds it. It changes nothing, so it also works after a crash.
    pub fn write_tail(&self) {
        self.stage.write_tail(&self.profile.saves, self.cx.device.date());
    }

    fn sources(&self) -> Sources<'_> {
        Sources {
            on_show: self.on_show(),
            lobby: &self.lobby,
            profile: &self.profile,
            puzzles: &self.puzzles,
            can_invite: link::can_invite(&self.lobby, &self.cx),
            pads: self.stage.pads(),
            standings: &self.standings,
        }
    }

    fn route(&mut self, message: Message) -> Reply {
        let Self { cx, profile, lobby, stage, finder, puzzles, searches, standings, link } = self;
        if let Some(in_hand) = message.in_hand() {
            cx.surroundings.in_hand = in_hand;
        }
        match message {
            Message::Alarm => self.work(),
            Message::Yielded => {
                lobby.work_on_deal();
                standings.work();
            }
            Message::Entries(found) => standings.take_in(found),
            Message::Standings { ticket } => standings.answer_when_done(ticket),
            Message::Link(text) => {
                let go = links::open(&text, lobby, &mut cx.outbox);
                self.go(go);
                self.cx.outbox.cause(Effect::Reveal);
            }
            Message::MatchLink(_) | Message::Invite if stage.is_refused() => {}
            Message::MatchLink(fragment) => {
                link.follow_link(&fragment, &mut Starter { lobby, stage, profile, cx });
                cx.outbox.cause(Effect::Reveal);
            }
            Message::Invite => {
                let rules_id = versus::rules_on_offer(OnShow::new(stage.screen(), lobby), &profile.settings);
                return Reply::Invitation(link.invite(&rules_id, &mut Starter { lobby, stage, profile, cx }));
            }
            Message::Room(event) => link.hear(event, &mut Starter { lobby, stage, profile, cx }),
            Message::HeldUp(ms) => {
                cx.now += ms;
                stage.leave_out(ms);
            }

            Message::Configure(given, rule_file) => {
                searches.end_surveys(&mut cx.outbox);
                configuring::configure(given, rule_file, Starter { lobby, stage, profile, cx }, finder);
            }
            Message::Call(call) => return calls::answer(call, Starter { lobby, stage, profile, cx }, searches),
            Message::Attention(attention) => attention::follow(attention, stage, profile, cx),
            Message::Preferences(preferences) => cx.surroundings.preferences = preferences,
            Message::KeyLabels(labels) => cx.surroundings.key_labels = labels,
            Message::File { name, text } => {
                let go = configuring::open_file(&name, text, Starter { lobby, stage, profile, cx });
                self.go(go);
            }
            Message::Address(address) => cx.surroundings.post = address,
            Message::Notice(sentence) => cx.outbox.notify(sentence),

            Message::KeyDown(key) => {
                if let KeyUse::Taken(command) =
                    keyboard::key_down(&key, Source::Key(key.code.clone()), stage, profile, cx)
                {
                    self.command(command);
                    return Reply::Taken;
                }
            }
            Message::PadDown(button) => {
                let command = pads::button_down(button, stage, profile, cx);
                self.command(command);
            }
            Message::ThumbDown(source, control) if stage.screen().takes_game_keys() => {
                let command = controls::press(source, Side::First, control, stage, profile, cx);
                self.command(command);
            }
            Message::ThumbDown(..) => {}
            Message::Release(source) => return Reply::taken_if(controls::release(&source, stage, profile, cx)),
            Message::PadsLeft(connected) => stage.pads_mut().keep_only(&connected),
            Message::Finger(half, finger, touch) => fingers::follow(half, finger, touch, stage, profile, cx),
            Message::Touched => cx.surroundings.touch = true,
            Message::Click(click) => {
                if stage.guard_mut().admits(&click, cx.now) {
                    self.click(&click);
                }
            }
            Message::ClickElsewhere => stage.close_menu(profile, cx),
            Message::Edit(field, text, edit) => {
                commands::edit(field, &text, edit, stage, lobby, profile, cx);
                self.go(Some(Go::FollowSettings));
            }

            Message::Stored(reply) => {
                let arrival = profile.receive(*reply);
                let go =
                    arrival.and_then(|arrival| arrivals::take(arrival, Starter { lobby, stage, profile, cx }, finder));
                self.go(go);
            }
            Message::StorageChanged => {
                profile.sync();
                self.go(Some(Go::FollowSettings));
            }
            Message::LockAnswered { offer, is_free: true } => profile.saves.read_afresh(offer),
            Message::LockAnswered { offer, is_free: false } => {
                finder.pass_over(offer, arrivals::vacancy(lobby, stage), &profile.saves, &mut cx.outbox);
            }
            Message::LanguageLoaded(texts) => cx.texts = texts,
            Message::PuzzlesLoaded(list) => *puzzles = Puzzles::read(list),
            Message::LoadFailed => cx.outbox.notify_of(Topic::LoadFailed, sentence!("notice.load")),
            Message::Delivered { delivery, text, has_arrived } => {
                if !has_arrived && let Some(Panel::Backup(panel)) = stage.panel_mut() {
                    panel.show_text();
                }
                share::follow_delivery(delivery, text, has_arrived, &mut cx.outbox);
            }
        }
        Reply::None
    }

    /// Gives the bots their turn, and one slice to whichever search the player is waiting for.
    fn work(&mut self) {
        let Self { cx, profile, lobby, stage, searches, .. } = self;
        let play_has_work = stage.screen().play().is_some_and(Play::has_work);
        if let Some(Err(reason)) = stage.change_play(profile, cx, Play::work) {
            self.go(Some(Go::Start(Leaving::Aside)));
            self.cx.outbox.notify(reason);
            return;
        }
        match stage.panel_mut() {
            _ if play_has_work => {}
            Some(Panel::Review(review)) if review.is_thinking() => review.work(),
            Some(Panel::Result(result)) if result.is_thinking() => result.work(),
            Some(Panel::Daily(daily)) if daily.is_sewing() => daily.sew_a_patch(),
            _ => searches.work(&mut cx.outbox),
        }
        if stage.screen().play().is_some_and(|play| play.is_demo() && play.is_over()) {
            Starter { lobby, stage, profile, cx }.demo();
        }
    }

    fn command(&mut self, command: Option<Command>) {
        if let Some(command) = command {
            self.click(&Click::of(command));
        }
    }

    fn click(&mut self, click: &Click) {
        let was_running = self.stage.screen().is_running_for_player();
        let go = match self.lobby.contest() {
            Some(contest) if click.command.is_of_standings() && self.stage.screen().is_start() => {
                table::click(click, contest, &self.standings, &self.profile)
            }
            _ if click.command.is_of_link() => {
                let Self { cx, profile, lobby, stage, link, .. } = self;
                link.click(click.command, &mut Starter { lobby, stage, profile, cx })
            }
            _ => commands::obey(click, &mut self.stage, &mut self.lobby, &mut self.profile, &mut self.cx),
        };
        self.go(go);

        // A click on a button takes the focus from the board, so a running game asks for it back.
        let screen = self.stage.screen();
        let has_set_running = !was_running && screen.is_running_for_player();
        if has_set_running || (screen.takes_game_keys() && click.pointer.is_some()) {
            self.cx.outbox.cause(Effect::Reveal);
        }
    }

    fn go(&mut self, go: Option<Go>) {
        let Self { cx, profile, lobby, stage, finder, puzzles, link, .. } = self;
        match go {
            // A saved game may yet come. If none does, the element repeats a press on Play.
            Some(go) if go.begins_a_game() && !finder.has_searched() => {}
            Some(go) => navigation::go(go, Starter { lobby, stage, profile, cx }, puzzles, link),
            None => {}
        }
    }
}

//! The one loop: it feeds events to a session and carries out its effects.

use std::collections::VecDeque;
use std::io::IsTerminal;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};

use super::files::lessons;
use super::files::practice::{self, PracticeFile};
use super::files::unfinished::Slot;
use super::keeper::Keeper;
use super::search::Search;
use super::speaker::{Speaker, Voice};
use super::terminal::{self, Terminal};
use super::window::{self, WindowLink};
use super::{Feed, interrupt};
use crate::session::practice::log::{Amendment, Log};
use crate::session::practice::scramble;
use crate::session::scene::{Key, Scene};
use crate::session::start::Unfinished;
use crate::session::timer::Recalled;
use crate::session::{Effect, Event, Happening, Milestone, Session};
use crate::solve::{Method, Solver};
use crate::words::{Failure, Kind, Message};

/// The longest that a key or the clock goes unnoticed.
const TICK: Duration = Duration::from_millis(40);

/// How long a failure that stops nothing stays on a screen.
const NOTICE: Duration = Duration::from_secs(20);

/// Where a session's scenes are shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Showing {
    /// For scripts.
    Nowhere,
    /// As lines on standard error, with no keys: for recordings.
    Log,
    /// As lines, with keys: for screen readers.
    Lines,
    Terminal,
    /// With lines beside it, or in the terminal if there is no display.
    Window,
}

/// The devices that a session is to run on.
pub struct Equipment {
    pub showing: Showing,
    pub feed: Feed,
    pub speaker: Option<Speaker>,
    /// For when the language has changed.
    pub choose_voice: Box<dyn Fn() -> Result<Voice, Failure> + Send>,
    /// Whether a person who has asked for no speech still hears the chimes.
    pub chimes: bool,
    /// How long a scan may have the camera.
    pub scan_limit: Option<Duration>,
    /// The profile that was named, which is kept with an unfinished cube.
    pub profile: Option<String>,
    /// The file of the cube that is carried on with.
    pub resumed: Option<Slot>,
}

/// Whoever wants a session's results. It may write to the terminal.
pub trait Listener: Send {
    /// Returns whether anyone still listens. The time counts from the start, on a recording's own clock.
    fn hear(&mut self, _: Happening, _now: Duration) -> Result<bool, Failure> {
        Ok(true)
    }

    /// `failures` are those of the camera and the recordings on the way, to be taken by whoever reports them.
    fn reach(&mut self, _: Milestone, _failures: &mut Vec<Failure>) -> Result<(), Failure> {
        Ok(())
    }

    /// This change to the timer's results has been stored.
    fn note(&mut self, _: &Amendment) -> Result<(), Failure> {
        Ok(())
    }
}

/// What is left when a session has ended.
pub struct Aftermath {
    pub session: Session,
    /// What ended it early.
    pub error: Option<Failure>,
    /// What went wrong and stopped nothing, such as a missing voice.
    pub failures: Vec<Failure>,
    /// Those of the camera and the recordings, unless the listener has taken them.
    pub feed_failures: Vec<Failure>,
    /// Still speaking, perhaps, and with its sound file not yet written.
    pub speaker: Option<Speaker>,
    pub has_kept_place: bool,
    /// How long it took, on a recording's own clock.
    pub at: Duration,
    pub has_had_frames: bool,
    /// Whether the session's words have stayed in the terminal.
    pub has_left_lines: bool,
}

type Mail = (Instant, Event);

struct Desktop {
    equipment: Equipment,
    window: Option<WindowLink>,
    terminal: Option<Terminal>,
    /// Keys and solutions come from other threads.
    inbox: (Sender<Mail>, Receiver<Mail>),
    /// They count from when they were sent, or a frame that was being read would add to a time.
    mail: VecDeque<Mail>,
    due: VecDeque<Event>,
    /// The time of the last event.
    clock: Duration,
    search: Option<Search>,
    feed_failures: Vec<Failure>,
    failures: Vec<Failure>,
    /// The latest of those, and until when it is shown.
    notice: Option<(Message, Duration)>,
    keeper: Keeper,
}

/// Runs a session to its end. `start` learns whether someone can press keys and see a screen.
///
/// Call it on the main thread, which a window needs for itself.
pub fn run(
    equipment: Equipment,
    start: impl FnOnce(bool) -> Session + Send,
    listener: &mut dyn Listener,
) -> Aftermath {
    interrupt::watch();
    let (wants_window, inbox) = (equipment.showing == Showing::Window, mpsc::channel());
    let on_key = key_sink(&inbox.0);
    let work = |window: Option<WindowLink>| {
        let showing = if wants_window && window.is_none() { Showing::Terminal } else { equipment.showing };
        let mut desktop = Desktop {
            keeper: Keeper::new(&equipment),
            equipment: Equipment { showing, ..equipment },
            window,
            terminal: None,
            inbox,
            mail: VecDeque::new(),
            due: VecDeque::new(),
            clock: Duration::ZERO,
            search: None,
            feed_failures: Vec::new(),
            failures: Vec::new(),
            notice: None,
        };
        let mut session = start(is_attended(showing));
        // From the start, so that a sound output that sleeps is awake by the first chime.
        if desktop.equipment.speaker.is_none() && desktop.equipment.chimes && is_attended(showing) {
            desktop.equipment.speaker = Some(Speaker::chimes_only());
        }
        let error = desktop.play(&mut session, listener).err();
        Aftermath {
            session,
            error,
            at: desktop.equipment.feed.now(),
            has_had_frames: desktop.equipment.feed.has_had_frames(),
            failures: desktop.failures,
            feed_failures: desktop.feed_failures,
            speaker: desktop.equipment.speaker,
            has_kept_place: desktop.keeper.has_kept(),
            has_left_lines: !matches!(showing, Showing::Nowhere | Showing::Terminal)
                && std::io::stderr().is_terminal(),
        }
    };
    let aftermath = if wants_window { window::run(on_key, work) } else { work(None) };
    interrupt::release();
    aftermath
}

fn is_attended(showing: Showing) -> bool {
    match showing {
        Showing::Nowhere | Showing::Log => false,
        Showing::Lines | Showing::Terminal => terminal::is_attended(),
        Showing::Window => true,
    }
}

fn key_sink(inbox: &Sender<Mail>) -> impl Fn(Key) + Send + 'static + use<> {
    let inbox = inbox.clone();
    // A key that comes after the session has nobody to go to.
    move |key| _ = inbox.send((Instant::now(), Event::Key(key)))
}

impl Desktop {
    fn play(&mut self, session: &mut Session, listener: &mut dyn Listener) -> Result<(), Failure> {
        self.begin(session)?;
        loop {
            let mut is_busy = false;
            while !session.is_over()
                && let Some(event) = self.next_event()
            {
                for effect in session.step(self.clock, event) {
                    is_busy = true;
                    if !self.carry_out(effect, session, listener)? {
                        return Ok(());
                    }
                }
            }
            self.show(session);
            if session.is_over() {
                return Ok(());
            }
            self.wait(session, if is_busy { Duration::ZERO } else { TICK })?;
        }
    }

    /// Sets the clock to its time. The answer to an effect comes before any more mail.
    fn next_event(&mut self) -> Option<Event> {
        let feed = &self.equipment.feed;
        let is_mail_next = self.due.front().is_none_or(|event| match event {
            Event::Frame(_) => !feed.is_replaying(),
            event => matches!(event, Event::Tick { .. } | Event::Key(Key::Quit)),
        });
        let (at, event) = match is_mail_next.then(|| self.mail.pop_front()).flatten() {
            Some((sent, event)) if !feed.is_replaying() => (feed.now().saturating_sub(sent.elapsed()), event),
            Some((_, event)) => (feed.now(), event),
            None => (feed.now(), self.due.pop_front()?),
        };
        self.clock = self.clock.max(at);
        Some(event)
    }

    /// Waits until a camera that is needed has answered, so that nobody is asked to show a cube to one
    /// that isn't there.
    fn begin(&mut self, session: &Session) -> Result<(), Failure> {
        while session.wants_frames() && self.due.is_empty() && !interrupt::is_requested() {
            self.look(session)?;
        }
        if !matches!(self.due.front(), Some(Event::NoMoreFrames)) {
            self.due.push_front(Event::Begin);
        }
        Ok(())
    }

    fn wait(&mut self, session: &Session, mut longest: Duration) -> Result<(), Failure> {
        if session.wants_frames() {
            self.look(session)?;
            // Waiting for a frame is waiting enough.
            longest = Duration::ZERO;
        } else {
            self.equipment.feed.close_camera();
        }
        self.mail.extend(self.inbox.1.recv_timeout(longest).into_iter().chain(self.inbox.1.try_iter()));
        if self.mail.iter().any(|(_, event)| matches!(event, Event::Solved(_))) {
            self.search.iter_mut().for_each(Search::hide_progress);
        }
        self.search.iter_mut().for_each(Search::show_progress);
        if interrupt::is_requested() {
            interrupt::clear();
            self.due.push_back(Event::Key(Key::Quit));
        }
        self.due.push_back(Event::Tick {
            speaking: self.equipment.speaker.as_ref().is_some_and(Speaker::is_busy),
        });
        Ok(())
    }

    fn look(&mut self, session: &Session) -> Result<(), Failure> {
        let (is_attended, is_guiding) = (is_attended(self.showing()), session.is_leading());
        let feed = &mut self.equipment.feed;
        if self.equipment.scan_limit.zip(feed.camera_time()).is_some_and(|(limit, used)| used >= limit) {
            self.due.push_back(Event::NoMoreFrames);
            return Ok(());
        }
        match feed.next(TICK) {
            Ok(event) => self.due.extend(event),
            // Someone who is there can plug the camera in again, or go on by keys.
            Err(failure)
                if failure.kind == Kind::Camera
                    && is_attended
                    && (feed.has_seen()
                        || session.has_start_screen()
                        || (is_guiding || session.timer().is_some()) && self.terminal.is_some()) =>
            {
                let mut scene = session.scene();
                scene.iter_mut().for_each(|scene| feed.note_failure(scene));
                let words = scene.map_or(failure.message, |scene| scene.detail);
                self.equipment.speaker.iter().for_each(|speaker| speaker.say(&words));
            }
            Err(failure) if is_guiding => return Err(failure),
            Err(failure) => {
                self.due.extend((failure.kind == Kind::Camera).then_some(Event::NoMoreFrames));
                self.feed_failures.push(failure);
            }
        }
        Ok(())
    }

    fn showing(&self) -> Showing {
        match self.equipment.showing {
            Showing::Nowhere => Showing::Nowhere,
            _ if self.equipment.feed.is_only_recordings() => Showing::Log,
            chosen => chosen,
        }
    }

    /// Returns whether anyone still listens.
    fn carry_out(
        &mut self,
        effect: Effect,
        session: &Session,
        listener: &mut dyn Listener,
    ) -> Result<bool, Failure> {
        let now = self.equipment.feed.now();
        let is_heard = session.is_leading() || !self.equipment.feed.is_only_recordings();
        let speaker = if is_heard { self.equipment.speaker.as_ref() } else { None };
        match effect {
            Effect::Hush => speaker.into_iter().for_each(Speaker::interrupt),
            Effect::Say(text) => {
                speaker.into_iter().for_each(|speaker| speaker.say(&text));
                if session.is_leading() {
                    return listener.hear(Happening::Say { text }, now);
                }
            }
            Effect::Prepare(sentences) => speaker.into_iter().for_each(|speaker| speaker.prepare(&sentences)),
            Effect::Chime(chime) => speaker.into_iter().for_each(|speaker| speaker.chime(chime)),
            Effect::Expose(gain) => self.equipment.feed.expose(gain),
            Effect::Report(happening) => return listener.hear(happening, now),
            Effect::Ask(question) => {
                self.terminal = None;
                let words = question.text.clone().then(question.keys());
                self.equipment.speaker.iter().for_each(|speaker| speaker.say(&words));
                self.due.push_front(Event::Answer(terminal::ask(&question)));
            }
            Effect::Solve(task) => {
                self.search(task.long_search(), move |solver| Event::Solved(task.run(solver)))
            }
            Effect::Scramble(cube) => {
                self.search(None, move |_| Event::Scrambled(scramble::leading_to(&cube)))
            }
            Effect::Recall => self.recall(),
            Effect::Amend(amendment) => match PracticeFile::usual().and_then(|file| file.amend(&amendment)) {
                Ok(()) => listener.note(&amendment)?,
                failed => self.warn(failed),
            },
            Effect::Hurry => self.search.iter().for_each(Search::hurry),
            Effect::Mark(place) => self.keep(place.map(Unfinished::Guide), session),
            Effect::Draft(draft) => self.keep(Some(Unfinished::Draft(draft)), session),
            Effect::Note(attempt) => self.warn(lessons::note(&attempt)),
            Effect::TakeUp(index) => self.keeper.take_up(index, &mut self.equipment),
            Effect::Survey => {
                let (survey, failures) = self.keeper.survey(&self.equipment);
                failures.into_iter().for_each(|failure| self.warn(Err(failure)));
                self.due.push_front(Event::Surveyed(Box::new(survey)));
            }
            Effect::UseCamera(index) => {
                let kept = self.keeper.use_camera(index, &mut self.equipment);
                self.warn(kept);
            }
            Effect::UseLanguage(language) => {
                let kept = self.keeper.use_language(language, &mut self.equipment);
                self.terminal.iter().for_each(Terminal::forget_scene);
                self.warn(kept);
            }
            Effect::Speak(is_on) => self.warn(self.keeper.speak(is_on, &self.equipment)),
            // The start screen has no end at which to report a file that could not be written.
            Effect::Reached(milestone) if session.has_start_screen() => {
                self.warn(listener.reach(milestone, &mut Vec::new()))
            }
            Effect::Reached(milestone) => {
                self.terminal = None;
                self.equipment.scan_limit = None;
                if !session.is_following() {
                    self.equipment.feed.drop_recordings();
                }
                listener.reach(milestone, &mut self.feed_failures)?;
            }
        }
        Ok(true)
    }

    fn search(&mut self, shown: Option<Method>, work: impl FnOnce(Solver) -> Event + Send + 'static) {
        let inbox = self.inbox.0.clone();
        let search = Search::start(shown, move |solver| {
            let answer = work(solver);
            let _ = inbox.send((Instant::now(), answer));
        });
        // A recording's clock stands still meanwhile, so that its result is the same on any computer.
        if self.equipment.feed.is_replaying() { search.join() } else { self.search = Some(search) }
    }

    /// Times that can't be read are done without.
    fn recall(&mut self) {
        let log =
            PracticeFile::usual().and_then(|file| file.read()).map_err(|failure| self.warn(Err(failure)));
        let attempts = log.map(Log::into_attempts).unwrap_or_default();
        self.due.push_front(Event::Recalled(Box::new(Recalled { attempts, date: practice::date() })));
    }

    /// A recording is nobody's cube in hand.
    fn keep(&mut self, left: Option<Unfinished>, session: &Session) {
        if !self.equipment.feed.is_replaying() {
            let kept = self.keeper.keep(left, session, &self.equipment);
            self.warn(kept);
        }
    }

    /// Tells at once of a failure that stops nothing.
    fn warn(&mut self, outcome: Result<(), Failure>) {
        let Err(failure) = outcome else { return };
        if failure.kind != Kind::Speech {
            self.equipment.speaker.iter().for_each(|speaker| speaker.say(&failure));
        }
        if matches!(self.showing(), Showing::Log | Showing::Lines | Showing::Window) {
            terminal::note(&failure);
        }
        self.notice = Some((failure.message.clone(), self.equipment.feed.now() + NOTICE));
        self.failures.push(failure);
    }

    fn show(&mut self, session: &Session) {
        self.warn(self.equipment.speaker.as_ref().and_then(Speaker::take_failure).map_or(Ok(()), Err));
        let showing = self.showing();
        let Some(mut scene) = (showing != Showing::Nowhere).then(|| session.scene()).flatten() else {
            return;
        };
        if !is_attended(showing) {
            scene.keys.clear();
        }
        self.equipment.feed.note_failure(&mut scene);
        let open = if showing == Showing::Terminal { Terminal::open } else { Terminal::open_plain };
        let terminal = self.terminal.get_or_insert_with(|| open(key_sink(&self.inbox.0)));
        let notice = self.notice.as_ref().filter(|&&(_, until)| self.equipment.feed.now() < until);
        let noted =
            Scene { detail: scene.detail.clone().then(notice.map(|(words, _)| words)), ..scene.clone() };
        terminal.show(if showing == Showing::Terminal { &noted } else { &scene });
        if let (Some(window), Showing::Window) = (&self.window, showing) {
            window.show(noted, self.equipment.feed.picture());
        }
    }
}

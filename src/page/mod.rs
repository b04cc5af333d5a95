//! The web page's side of the core: JSON and pixels in, JSON out. `web/src/protocol.ts` has the same types.
//!
//! The journey is a `Session`'s. This adds what the command line adds on the desktop: files, links, settings
//! and what is kept.

mod album;
mod journey;
mod opening;
mod protocol;
mod screen;
mod shelf;
mod solid;

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use image::RgbImage;
use serde_json::{Value, json};

use self::album::{Album, Outcome};
use self::journey::Journey;
use self::opening::Opened;
use self::protocol::{Deed, Input, Output};
use self::shelf::Shelf;
use crate::answer::{Exhibit, Report};
use crate::cube::Stickers;
use crate::session::draft::Draft;
use crate::session::practice::import::{self, Imported};
use crate::session::scene::Key;
use crate::session::start::Unfinished;
use crate::session::timer::Practising;
use crate::session::{CameraRole, Event, Facing, Session, WayIn, Wishes};
use crate::store::profile;
use crate::vision::assemble;
use crate::vision::detect::{self, FaceTracker, Look};
use crate::words::{Failure, Joiner, Language, Message, ToMessage, catalogue, message};

pub use crate::vision::track::load_finder;

enum Stage {
    Home,
    /// Photos and videos are being read, or have left the cube open.
    Album(Box<Album>),
    Journey(Box<Journey>),
}

/// Every call takes the page's clock in milliseconds, and returns an output as JSON.
pub struct Page {
    stage: Stage,
    shelf: Shelf,
    now: Duration,
    deeds: Vec<Deed>,
    /// The last that was sent.
    screen: Value,
}

impl Default for Page {
    fn default() -> Page {
        catalogue::add_remedies_of("page");
        Page {
            stage: Stage::Home,
            shelf: Shelf::default(),
            now: Duration::ZERO,
            deeds: Vec::new(),
            screen: Value::Null,
        }
    }
}

/// The page speaks unasked, and nobody wants twenty moves read out before every solve.
fn timer() -> WayIn {
    WayIn::Timer(Box::new(Practising { spares_ears: true, ..Practising::default() }))
}

fn milliseconds(count: f64) -> Duration {
    Duration::try_from_secs_f64(count / 1e3).unwrap_or_default()
}

/// The picture in a canvas's pixels, which have four channels.
fn picture(width: u32, height: u32, pixels: &[u8]) -> RgbImage {
    let mut image = RgbImage::new(width, height);
    for (to, &[red, green, blue, _]) in image.as_chunks_mut::<3>().0.iter_mut().zip(pixels.as_chunks().0) {
        *to = [red, green, blue];
    }
    image
}

/// Searches a picture for faces so many times, each from nothing, and counts them. For the benchmark.
pub fn search(width: u32, height: u32, pixels: &[u8], times: u32) -> usize {
    let frame = picture(width, height, pixels);
    (0..times).map(|_| FaceTracker::default().look(&frame).faces.len()).sum()
}

impl Page {
    /// `source` is the catalogue of the language with this code.
    pub fn new(code: &str, source: &str) -> Page {
        let language = Language::named(code).unwrap_or(Language::english());
        language.supply(source);
        language.make_current();
        Page::default()
    }

    /// Takes an input as JSON.
    pub fn take(&mut self, now: f64, input: &str) -> String {
        self.now = self.now.max(milliseconds(now));
        let refused = match serde_json::from_str(input) {
            Ok(input) => self.act_on(input).err().map(|failure| failure.message),
            Err(error) => Some(message!("page-input-unreadable", cause = error.to_string())),
        };
        self.deeds.extend(refused.map(Deed::Warn));
        self.output()
    }

    /// Takes a frame of the camera. With `faces_away`, that is one which sees what the person sees.
    pub fn see(&mut self, now: f64, faces_away: bool, width: u32, height: u32, pixels: &[u8]) -> String {
        self.now = self.now.max(milliseconds(now));
        if let Stage::Journey(journey) = &mut self.stage {
            let facing = if faces_away { Facing::Away } else { Facing::Person };
            let events = journey.events_for(facing, picture(width, height, pixels));
            events.into_iter().for_each(|event| self.step(event));
        }
        self.output()
    }

    pub fn add_photo(&mut self, name: &str, width: u32, height: u32, pixels: &[u8]) {
        if let Stage::Album(album) = &mut self.stage {
            album.add_photo(name, detect::look_harder(&picture(width, height, pixels)));
        }
    }

    /// `at` is on the video's own clock.
    pub fn add_video_frame(&mut self, at: f64, width: u32, height: u32, pixels: &[u8]) {
        if let Stage::Album(album) = &mut self.stage {
            album.add_frame(milliseconds(at), Arc::new(picture(width, height, pixels)));
        }
    }

    fn act_on(&mut self, input: Input) -> Result<(), Failure> {
        match input {
            Input::Restore { files, epoch } => self.restore(files, epoch),
            Input::Date { epoch } => self.shelf.set_epoch(epoch),
            Input::Tick { speaking } => self.step(Event::Tick { speaking }),
            Input::Key { key } => {
                protocol::key_named(&key).into_iter().for_each(|it| self.step(Event::Key(it)))
            }
            Input::Sticker { sticker } => self.step(Event::Key(Key::Sticker(sticker))),
            Input::Work => self.work(),
            Input::Home => self.go_to(Stage::Home),
            Input::Scan => self.join_with_new_cube(WayIn::Camera),
            Input::ScanOn => self.scan_on(),
            Input::Paint if self.is_learning() => self.step(Event::Key(Key::Char('p'))),
            Input::Paint => self.paint(),
            Input::Learn { on_this_cube } => self.learn_a_method(on_this_cube),
            Input::Drill => self.join_with_new_cube(WayIn::Drill),
            Input::Timer => self.join_with_new_cube(timer()),
            Input::CarryOn { index } => {
                self.go_to(Stage::Home);
                self.shelf.take_up(index).into_iter().for_each(|left| self.join(WayIn::CarryOn(left)));
            }
            Input::Watch { on } => self.watch(on),
            Input::Calibrate { names } => self.calibrate(names)?,
            Input::Text { name, text } => self.open(opening::text(name.as_deref(), &text)?)?,
            Input::Link { cube, moves } => self.open(opening::link(cube.as_deref(), moves.as_deref())?)?,
            Input::BeginPictures { count } => self.begin_pictures(count),
            Input::Unreadable { message } => self.with_album(|album| album.add_failure(message)),
            Input::BeginVideo { name } => self.with_album(|album| album.begin_video(&name)),
            Input::EndPictures => self.conclude_album(Album::read),
            Input::Answer { choice } => self.conclude_album(|album, shelf| album.answer(choice, shelf)),
            Input::LearnColours => self.learn_from_album()?,
            Input::Set { change } => self.set(change)?,
            Input::Save { file } => self.deeds.push(self.shelf.download(file)?),
            Input::Share => {
                self.deeds.extend(self.shelf.in_hand().and_then(opening::link_to).map(Deed::Share))
            }
            Input::ForgetColours => self.shelf.forget_profile(),
            Input::ForgetAll => {
                self.go_to(Stage::Home);
                self.shelf.forget_all();
            }
        }
        Ok(())
    }

    fn restore(&mut self, files: BTreeMap<String, String>, epoch: u64) {
        if matches!(self.stage, Stage::Journey(_)) && self.shelf.is_taken_over(&files) {
            self.stage = Stage::Home;
            self.tell(message!("page-other-tab"));
        }
        self.deeds
            .extend(self.shelf.restore(files, epoch).into_iter().map(|failure| Deed::Warn(failure.message)));
    }

    fn output(&mut self) -> String {
        self.deeds.extend(self.shelf.take_deeds());
        let (journey, screen) = match &mut self.stage {
            Stage::Home => (None, Some(screen::home(self.shelf.unfinished()))),
            Stage::Album(album) => (None, Some(album.screen())),
            Stage::Journey(journey) => {
                let screen = journey.new_screen();
                (Some(&**journey), screen)
            }
        };
        let screen = screen.filter(|screen| *screen != self.screen);
        screen.iter().for_each(|screen| self.screen.clone_from(screen));
        json!(Output {
            screen,
            marks: journey.map(Journey::marks).unwrap_or_default(),
            deeds: std::mem::take(&mut self.deeds),
            wants_frames: journey.is_some_and(|journey| journey.session.wants_frames()),
            has_work: journey.is_some_and(Journey::has_work),
            is_solving: journey.is_some_and(Journey::is_solving),
        })
        .to_string()
    }

    fn go_to(&mut self, stage: Stage) {
        if let Stage::Journey(journey) = &mut self.stage {
            journey.leave(self.now, &mut self.shelf, &mut self.deeds);
        }
        self.deeds.push(Deed::Hush);
        self.stage = stage;
    }

    fn begin(&mut self, journey: Journey) {
        self.go_to(Stage::Journey(Box::new(journey)));
        self.step(Event::Begin);
    }

    fn join(&mut self, way: WayIn) {
        self.join_wishing(way, self.shelf.wishes());
    }

    fn is_learning(&self) -> bool {
        matches!(&self.stage, Stage::Journey(journey) if journey.session.setup().lesson.is_some())
    }

    /// A cube that is known is watched only if it has been so far.
    fn learn_a_method(&mut self, on_this_cube: bool) {
        let mut wishes = Wishes { learns: true, ..self.shelf.wishes() };
        let known = self.shelf.cube_in_hand().filter(|_| on_this_cube);
        let is_watched =
            self.shelf.in_hand().and_then(|left| left.setup()).is_some_and(|setup| setup.watches);
        self.go_to(Stage::Home);
        self.shelf.take_up_new(self.now);
        wishes.camera = if known.is_none() || is_watched { wishes.camera } else { CameraRole::OnCall };
        self.join_wishing(known.map_or(WayIn::Camera, |(cube, paint)| WayIn::Known(cube, paint)), wishes);
    }

    fn join_wishing(&mut self, way: WayIn, wishes: Wishes) {
        let checked = if let WayIn::Check(cube, _) = way { Some(cube) } else { None };
        let session = Session::entering(way, self.shelf.scan_settings(), wishes).at(self.shelf.school());
        let mut journey = Journey::new(session, None, self.now);
        journey.reported = checked;
        self.begin(journey);
    }

    fn join_with_new_cube(&mut self, way: WayIn) {
        self.go_to(Stage::Home);
        self.shelf.take_up_new(self.now);
        self.join(way);
    }

    fn step(&mut self, event: Event) {
        let Stage::Journey(journey) = &mut self.stage else { return };
        journey.step(self.now, event, &mut self.shelf, &mut self.deeds);
        if let Some((looks, names)) = journey.take_calibration() {
            self.stage = Stage::Home;
            let verdict = self.learn(&looks, names);
            self.deeds.push(verdict.map_or_else(|failure| Deed::Warn(failure.message), Deed::Tell));
        } else if journey.session.is_over() {
            self.stage = Stage::Home;
        }
    }

    fn work(&mut self) {
        let Stage::Journey(journey) = &mut self.stage else { return };
        journey.work(&self.shelf, &mut self.deeds).into_iter().for_each(|event| self.step(event));
    }

    fn scan_on(&mut self) {
        let Stage::Album(album) = &self.stage else { return };
        let session = Session::scanning(self.shelf.scan_settings(), album.looks(), self.shelf.wishes());
        self.begin(Journey::new(session, None, self.now));
    }

    fn paint(&mut self) {
        let so_far = match &self.stage {
            Stage::Album(album) => album.so_far(),
            Stage::Journey(journey) => journey.scanned_so_far(),
            Stage::Home => None,
        };
        let blank = || (Stickers([None; 54]), self.shelf.scan_settings().options.profile.paint());
        let (stickers, paint) = so_far.unwrap_or_else(blank);
        self.join_with_new_cube(WayIn::Paint(stickers, paint));
    }

    /// Goes on from the same place, with the camera on or off.
    fn watch(&mut self, on: bool) {
        let Some(left) = self.shelf.in_hand().cloned() else { return };
        let mut setup = left.setup().cloned().unwrap_or_default();
        setup.watches = on;
        self.join(WayIn::CarryOn(left.with(setup)));
    }

    fn set(&mut self, change: protocol::Change) -> Result<(), Failure> {
        let before = self.shelf.wishes().solver;
        self.shelf.set(change)?;
        let solver = self.shelf.wishes().solver;
        let in_hand = self.shelf.cube_in_hand();
        let Stage::Journey(journey) = &mut self.stage else { return Ok(()) };
        journey.session.choose_solver(solver);
        if let Some((cube, paint)) = in_hand.filter(|_| solver != before && journey.session.guide().is_some())
        {
            let draft = Unfinished::Draft(Box::new(Draft::of(cube.map(Some), paint)));
            let way = WayIn::CarryOn(draft.with(journey.session.setup()));
            self.join(way);
        }
        Ok(())
    }

    fn calibrate(&mut self, names: Option<[String; 6]>) -> Result<(), Failure> {
        let names = names.as_ref().map(profile::check_names).transpose()?;
        self.begin(Journey::new(Session::calibrating(names.clone(), &[]), names, self.now));
        Ok(())
    }

    /// Keeps the colours of these faces, and says whether they can be read.
    fn learn(&mut self, looks: &[Look], names: Option<[String; 6]>) -> Result<Message, Failure> {
        let calibration = assemble::calibrate(looks, names, None)?;
        self.shelf.keep_profile(calibration.profile);
        Ok(Joiner::Sentences.join(calibration.notes).then(calibration.verdict))
    }

    fn learn_from_album(&mut self) -> Result<(), Failure> {
        let Stage::Album(album) = &self.stage else { return Ok(()) };
        let verdict = self.learn(&album.looks(), None)?;

        let options = self.shelf.scan_settings().options;
        self.with_album(|album| album.options = options);
        self.conclude_album(Album::read);
        self.tell(verdict);
        Ok(())
    }

    fn open(&mut self, opened: Opened) -> Result<(), Failure> {
        match opened {
            Opened::Cube(given) => {
                let given = given.owned_by(self.shelf.scan_settings().options.profile.paint());
                let (way, legend) = (WayIn::Check(given.painted, given.paint.clone()), given.legend());
                let mut report = Report::of(given);
                self.join_with_new_cube(way);
                report.solve_quietly(&self.shelf.quick_solver());
                self.tell(Joiner::Sentences.join(&report.notes).then(legend));
                self.deeds.push(Deed::Report(json!(report)));
            }
            Opened::Plan(place) => self.join_with_new_cube(WayIn::Plan(place)),
            Opened::Unfinished(left) => self.join_with_new_cube(WayIn::CarryOn(left)),
            Opened::Looks(exhibits) => {
                self.open_album(exhibits, true);
                self.conclude_album(Album::read);
            }
            Opened::Profile(profile) => {
                self.shelf.keep_profile(*profile);
                self.tell(message!("page-profile-opened"));
            }
            Opened::Register(register) => {
                self.shelf.keep_register(register);
                self.tell(message!("page-lessons-opened"));
            }
            Opened::Sequences(text, repertoire) => {
                self.shelf.keep_sequences(text, repertoire);
                self.tell(message!("page-sequences-opened"));
            }
            Opened::Times(Imported { attempts, skipped }) => {
                let (found, added) = (attempts.len(), self.shelf.change_times(|log| log.merge(attempts))?);
                if matches!(&self.stage, Stage::Journey(journey) if journey.session.timer().is_some()) {
                    self.join(timer());
                }
                self.tell(import::summary(found, added, skipped));
            }
            Opened::Settings(text) => {
                self.shelf.keep_settings(text);
                self.tell(message!("page-settings-opened"));
            }
        }
        Ok(())
    }

    fn tell(&mut self, words: impl ToMessage) {
        self.deeds.extend(Some(words.to_message()).filter(|words| !words.is_empty()).map(Deed::Tell));
    }

    /// A few more pictures add to those of a cube that is still open. Six are a cube of their own.
    fn begin_pictures(&mut self, count: usize) {
        let earlier = match &self.stage {
            Stage::Album(album) if count < 6 => album.exhibits().to_vec(),
            Stage::Journey(journey) if count < 6 => journey.open_exhibits(),
            _ => Vec::new(),
        };
        let is_new_cube = earlier.is_empty();
        self.open_album(earlier, is_new_cube);
    }

    fn open_album(&mut self, exhibits: Vec<Exhibit>, is_new_cube: bool) {
        self.go_to(Stage::Album(Box::new(Album::new(self.shelf.scan_settings().options, exhibits))));
        if is_new_cube {
            self.shelf.take_up_new(self.now);
        }
    }

    fn with_album(&mut self, act: impl FnOnce(&mut Album)) {
        if let Stage::Album(album) = &mut self.stage {
            act(album);
        }
    }

    fn conclude_album(&mut self, go_on: impl FnOnce(&mut Album, &Shelf) -> Outcome) {
        let Stage::Album(album) = &mut self.stage else { return };
        let Outcome { report, words, cube, to_remember } = go_on(album, &self.shelf);
        let draft = album.draft();
        to_remember.into_iter().for_each(|profile| self.shelf.keep_profile(profile));
        match cube {
            Some((cube, paint)) => {
                self.join(WayIn::Check(cube, paint));
                self.tell(words);
            }
            None => {
                draft.into_iter().for_each(|draft| self.shelf.keep(Some(Unfinished::Draft(Box::new(draft)))));
                self.deeds.extend([Deed::Hush, Deed::Say(words)]);
            }
        }
        self.deeds.extend(report.map(Deed::Report));
    }
}

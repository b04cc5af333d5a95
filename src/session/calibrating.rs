//! Calibrating from frames. No colour is judged here: the next face that is held still is the one that was
//! asked for, whatever it looks like.

use std::array;
use std::time::Duration;

use image::RgbImage;

use super::eye::Eye;
use super::hints::PATIENCE;
use super::scene::{Body, FaceMark, Key, KeyHint, Mood, Net, Scene};
use super::steady::{Settled, Steady};
use super::{Chime, Effect, Event, Milestone};
use crate::cube::names::colour_called;
use crate::cube::{Colour, Face, Paint, Stickers};
use crate::vision::assemble::shown::{distinct_faces, is_shown_again};
use crate::vision::colour::{Profile, Tone};
use crate::vision::detect::{Look, Sighting};
use crate::words::{Message, message};

/// A face that is only passed on the way to the one asked for is not held this long. Guessed.
const HOLD: Duration = Duration::from_millis(400);

pub(super) struct Calibrating {
    /// What the owner calls the colours, in the order that they are asked for.
    names: Option<[String; 6]>,
    eye: Eye,
    shown: Vec<Look>,
    /// The view that has settled, until it has been held for long enough.
    settled: Option<Look>,
    /// The view that is held but looks like this earlier face.
    repeated: Option<(Look, usize)>,
    /// The face that was last taken, while it stays in view. Undoing it must not take it again.
    still_held: Option<Sighting>,
    now: Duration,
    quiet_since: Duration,
    over: bool,
    effects: Vec<Effect>,
}

impl Calibrating {
    /// `known` are looks from before, such as photos.
    pub fn new(names: Option<[String; 6]>, known: &[Look]) -> Calibrating {
        Calibrating {
            names,
            eye: Eye::default(),
            shown: distinct_faces(known).iter().take(6).map(|id| known[id.look].main_cube()).collect(),
            settled: None,
            repeated: None,
            still_held: None,
            now: Duration::ZERO,
            quiet_since: Duration::ZERO,
            over: false,
            effects: Vec::new(),
        }
    }

    pub fn step(&mut self, now: Duration, event: Event) -> Vec<Effect> {
        self.now = now;
        match event {
            Event::Begin => {
                self.eye.hints.start(now);
                self.ask(Message::NOTHING);
            }
            Event::Frame(frame) => self.see(&frame),
            Event::Tick { speaking: true } => self.quiet_since = now,
            Event::Tick { speaking: false } => self.remind(),
            Event::Key(Key::Char('q') | Key::Escape | Key::Quit) | Event::NoMoreFrames => self.over = true,
            Event::Key(Key::Char('r')) => self.ask(Message::NOTHING),
            Event::Key(Key::Char('u') | Key::Backspace) => {
                self.go_back_to(self.shown.len().saturating_sub(1))
            }
            Event::Key(Key::Char('s')) => self.go_back_to(0),
            Event::Key(key) if key.is_next() => {
                self.repeated.take().into_iter().for_each(|(look, _)| self.take(look))
            }
            Event::Cut => self.eye.steady = Steady::default(),
            Event::Facing(facing) => self.eye.hints.facing = facing,
            _ => {}
        }
        if self.over {
            self.effects.push(Effect::Reached(Milestone::Shown(self.shown.clone())));
        }
        std::mem::take(&mut self.effects)
    }

    fn see(&mut self, frame: &RgbImage) {
        if let Some(Settled { look, .. }) = self.eye.see(self.now, frame, &mut self.effects) {
            self.settled = Some(look);
        }
        if self.eye.steady.progress() < 1.0 {
            (self.settled, self.repeated, self.still_held) = (None, None, None);
        }
        let Some(look) = self.settled.take_if(|_| self.eye.steady.held_for() >= HOLD) else { return };
        if self.still_held.as_ref().is_some_and(|held| is_shown_again(held, &look.faces[0])) {
            return;
        }
        match self.shown.iter().rposition(|known| is_shown_again(&known.faces[0], &look.faces[0])) {
            Some(earlier) => self.repeated = Some((look, earlier)),
            None => self.take(look),
        }
    }

    fn take(&mut self, look: Look) {
        let lead = match &self.names {
            Some(names) => message!("scan-got", centres = colour_called(&names[self.shown.len()])),
            None => message!("calibrate-got-face"),
        };
        self.still_held = Some(look.faces[0].clone());
        self.shown.push(look);
        self.effects.push(Effect::Chime(Chime::Taken));
        self.ask(lead);
    }

    fn go_back_to(&mut self, count: usize) {
        self.shown.truncate(count);
        self.repeated = None;
        self.ask(Message::NOTHING);
    }

    fn request(&self) -> Message {
        match (&self.names, self.shown.len()) {
            (_, 6) => message!("calibrate-all-colours"),
            (Some(names), count) => message!("calibrate-show-face", next = colour_called(&names[count])),
            (None, 0) => message!("scan-show-any"),
            (None, count) => message!("calibrate-show-another", left = 6 - count),
        }
    }

    /// Why the face in view is not taken, or else how a face is named.
    fn reason(&self) -> Message {
        match (&self.repeated, &self.names) {
            _ if self.over => Message::NOTHING,
            (Some((_, earlier)), Some(names)) => {
                message!("calibrate-looks-like", earlier = colour_called(&names[*earlier]))
            }
            (Some(_), None) => message!("calibrate-looks-known"),
            (None, Some(_)) => message!("calibrate-by-centre"),
            (None, None) => message!("scan-any-order"),
        }
    }

    fn ask(&mut self, lead: Message) {
        self.over = self.shown.len() == 6;
        self.effects.push(Effect::Hush);
        self.say(lead.then(self.request()).then(self.shown.is_empty().then(|| self.reason())));
    }

    fn remind(&mut self) {
        if let Some(hint) = self.eye.hints.take_due(self.now) {
            self.say(hint);
        } else if self.now >= self.quiet_since + PATIENCE && self.eye.hints.is_someone_there(self.now) {
            self.say(self.request().then(self.reason()));
        }
    }

    fn say(&mut self, words: Message) {
        self.effects.push(Effect::Say(words));
        self.quiet_since = self.now;
    }

    pub fn shown(&self) -> &[Look] {
        &self.shown
    }

    pub fn is_over(&self) -> bool {
        self.over
    }

    pub fn scene(&self) -> Scene {
        let (headline, detail, mood) = match self.eye.hints.current(self.now) {
            Some(hint) => (hint, self.request(), Mood::Warning),
            None => (self.request(), self.reason(), Mood::Plain),
        };
        // Each face is drawn all in its centre's colour, as the camera saw that.
        let (mut paint, mut stickers, roles) = (Paint::default(), Stickers([None; 54]), self.roles());
        for (look, role) in self.shown.iter().zip(roles) {
            paint.shades[role as usize] = look.faces[0].samples[4].rgb.map(|level| level as u8);
            stickers.set_face(Face::ALL[role as usize], [Some(role); 9]);
        }
        for (name, role) in self.names.iter().flatten().zip(roles) {
            paint.names[role as usize].clone_from(name);
        }
        let wanted = roles
            .get(self.shown.len())
            .filter(|_| self.names.is_some())
            .map(|&role| Face::ALL[role as usize]);
        let mark =
            |face: &Sighting| FaceMark::of(face, self.eye.newest.size, [None; 9], self.eye.steady.progress());
        let mut keys = Vec::from_iter(
            self.repeated.as_ref().map(|_| KeyHint::of(Key::Enter, message!("job-take-anyway"))),
        );
        keys.extend((!self.shown.is_empty()).then(|| KeyHint::of(Key::Char('u'), message!("job-undo-face"))));
        keys.extend([KeyHint::repeat(), KeyHint::quit()]);
        Scene {
            headline,
            detail,
            mood,
            body: Body::Scan(Net { wanted, ..Net::of(stickers) }),
            marks: self.eye.newest.faces.iter().map(mark).collect(),
            keys,
            paint,
        }
    }

    /// Where in the net each face is drawn: by its name if that is a usual one, or else by its hue.
    fn roles(&self) -> [Colour; 6] {
        let named = |face: usize| {
            Colour::ALL
                .into_iter()
                .find(|colour| self.names.as_ref().is_some_and(|names| names[face] == colour.name()))
        };
        let mut free: Vec<Colour> = Colour::ALL
            .into_iter()
            .filter(|&colour| (0..6).all(|face| named(face) != Some(colour)))
            .collect();
        array::from_fn(|face| {
            named(face).unwrap_or_else(|| {
                let away = |at: &usize| {
                    let centre = self
                        .shown
                        .get(face)
                        .map(|look| Tone::of(look.faces[0].samples[4].rgb))
                        .unwrap_or_default();
                    let [_, red, yellow] = centre.axes()[1];
                    let usual = Tone::of(Profile::default().cluster(free[*at]).rgb);
                    -(red * usual.axes()[1][1] + yellow * usual.axes()[1][2])
                };
                let nearest = (0..free.len()).min_by(|a, b| away(a).total_cmp(&away(b)));
                free.remove(nearest.expect("a colour is left for each face"))
            })
        })
    }
}

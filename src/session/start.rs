//! The start screen: what to do, and with which camera and voice.

use super::bookmark::{Bookmark, Setup};
use super::draft::Draft;
use super::scene::{Body, Choice, Key, KeyHint, Menu, Mood, Net, Scene};
use super::{Effect, Watching, captions};
use crate::cube::Paint;
use crate::store::FormatError;
use crate::store::draft::StoredDraft;
use crate::words::{Language, Message, message};

/// The keys of the cubes that can be carried on with, the latest first.
const CARRY_ON_KEYS: [char; 3] = ['c', '2', '3'];

/// What a front end has to offer.
#[derive(Clone, Debug, Default)]
pub struct Survey {
    /// The latest first, each with how its cube looked to the camera.
    pub unfinished: Vec<(Unfinished, Watching)>,
    pub cameras: Vec<String>,
    /// The one in use. `None` stands for the first that works.
    pub camera: Option<usize>,
    pub voice: Message,
    pub speaks: bool,
}

/// A cube that was left on the way.
#[derive(Clone, Debug, PartialEq)]
pub enum Unfinished {
    Draft(Box<Draft>),
    Guide(Box<Bookmark>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Chosen {
    Solve,
    /// By its index in the survey.
    CarryOn(usize),
    Learn,
    Drill,
    Timer,
    Paint,
    Calibrate,
    Camera,
    Voice,
    Language,
    Quit,
}

#[derive(Default)]
pub(super) struct Start {
    survey: Survey,
    /// What came of the last thing that was done.
    news: Message,
    has_drill: bool,
    selected: usize,
}

impl Start {
    pub fn new(news: Message) -> Start {
        Start { news, ..Start::default() }
    }

    pub fn unfinished(&self, index: usize) -> (Unfinished, Watching) {
        self.survey.unfinished[index].clone()
    }

    pub fn take_stock(&mut self, survey: Survey, has_drill: bool) -> Vec<Effect> {
        (self.survey, self.has_drill) = (survey, has_drill);
        self.read_out()
    }

    fn read_out(&self) -> Vec<Effect> {
        let choices = self.choices().into_iter().map(|(_, choice)| choice.in_words());
        [self.news.clone().then(message!("start-headline"))]
            .into_iter()
            .chain(choices)
            .map(Effect::Say)
            .collect()
    }

    fn choices(&self) -> Vec<(Chosen, Choice)> {
        let choice = |chosen, key, title, note| (chosen, Choice { key: Key::Char(key), title, note });
        let Survey { unfinished, cameras, camera, voice, speaks } = &self.survey;
        let mut choices =
            vec![choice(Chosen::Solve, 's', message!("start-solve"), message!("start-solve-note"))];
        for ((index, (left, _)), key) in unfinished.iter().enumerate().zip(CARRY_ON_KEYS) {
            let title = message!("start-carry-on", is_latest = index == 0);
            choices.push(choice(Chosen::CarryOn(index), key, title, left.progress()));
        }
        let camera = match (camera.and_then(|index| cameras.get(index)), &cameras[..]) {
            (Some(name), _) | (None, [name]) => message!("start-camera-named", name),
            (None, []) => message!("start-no-camera"),
            (None, _) => message!("start-any-camera", count = cameras.len()),
        };
        choices.push(choice(Chosen::Learn, 'l', message!("start-learn"), message!("start-learn-note")));
        choices.extend(
            self.has_drill
                .then(|| choice(Chosen::Drill, 'd', message!("start-drill"), message!("start-drill-note"))),
        );
        choices.extend([
            choice(Chosen::Timer, 't', message!("start-timer"), message!("start-timer-note")),
            choice(Chosen::Paint, 'p', message!("start-paint"), message!("start-paint-note")),
            choice(Chosen::Calibrate, 'u', message!("start-calibrate"), message!("start-calibrate-note")),
            choice(Chosen::Camera, 'w', message!("start-camera"), camera),
            choice(
                Chosen::Voice,
                'v',
                message!("start-voice", is_on = *speaks),
                message!("start-voice-note", voice),
            ),
            choice(
                Chosen::Language,
                'g',
                message!("start-language"),
                Message::text(Language::current().name),
            ),
        ]);
        choices
    }

    /// What is to be done next, unless the key only concerns this screen.
    pub fn press(&mut self, key: Key, effects: &mut Vec<Effect>) -> Option<Chosen> {
        let choices = self.choices();
        let count = choices.len();
        let keyed = choices.iter().position(|(_, choice)| choice.key == key);
        self.selected = match key {
            Key::Char('q') | Key::Escape | Key::Quit => return Some(Chosen::Quit),
            Key::Char('r') => {
                effects.extend([Effect::Hush].into_iter().chain(self.read_out()));
                return None;
            }
            Key::Up | Key::Left => (self.selected + count - 1) % count,
            Key::Down | Key::Right => (self.selected + 1) % count,
            Key::Enter | Key::Char(' ') => self.selected.min(count - 1),
            _ => keyed?,
        };
        effects.push(Effect::Hush);
        let is_taken = keyed.is_some() || matches!(key, Key::Enter | Key::Char(' '));
        match choices[self.selected].0 {
            _ if !is_taken => {}
            Chosen::Camera => {
                let next = self.survey.camera.map_or(0, |index| index + 1);
                self.survey.camera = Some(next).filter(|&next| next < self.survey.cameras.len());
                effects.push(Effect::UseCamera(self.survey.camera));
            }
            Chosen::Voice => {
                self.survey.speaks = !self.survey.speaks;
                effects.push(Effect::Speak(self.survey.speaks));
            }
            Chosen::Language => {
                // The survey names the new voice, and has the screen read out anew.
                effects.extend([Effect::UseLanguage(Language::current().next()), Effect::Survey]);
                return None;
            }
            chosen => return Some(chosen),
        }
        effects.push(Effect::Say(self.choices()[self.selected].1.in_words()));
        None
    }

    pub fn scene(&self) -> Scene {
        let choices = self.choices().into_iter().map(|(_, choice)| choice).collect();
        Scene {
            headline: message!("start-headline"),
            detail: self.news.clone(),
            mood: Mood::Plain,
            body: Body::Menu(Menu { choices, selected: self.selected }),
            marks: Vec::new(),
            keys: vec![
                KeyHint::new(message!("key-arrows"), message!("job-choose")),
                KeyHint::of(Key::Enter, message!("job-take-choice")),
                KeyHint::repeat(),
                KeyHint::quit(),
            ],
            paint: Paint::default(),
        }
    }
}

impl Unfinished {
    pub fn decode(text: &str) -> Result<Unfinished, FormatError> {
        match StoredDraft::claims(text) {
            true => Draft::decode(text).map(|draft| Unfinished::Draft(Box::new(draft))),
            false => Bookmark::decode(text).map(|place| Unfinished::Guide(Box::new(place))),
        }
    }

    pub fn encode(&self) -> Vec<u8> {
        match self {
            Unfinished::Draft(draft) => draft.encode(),
            Unfinished::Guide(place) => place.encode(),
        }
    }

    #[must_use]
    pub fn with(mut self, setup: Setup) -> Unfinished {
        match &mut self {
            Unfinished::Draft(draft) => draft.setup = Some(setup),
            Unfinished::Guide(place) => place.setup = Some(setup),
        }
        self
    }
    pub fn setup(&self) -> Option<&Setup> {
        match self {
            Unfinished::Draft(draft) => draft.setup.as_ref(),
            Unfinished::Guide(place) => place.setup.as_ref(),
        }
    }

    /// How far it had come.
    pub fn progress(&self) -> Message {
        match self {
            Unfinished::Guide(place) => {
                let all = place.plan.items().len();
                let [done, all] = [place.at, all].map(|end| place.plan.written(0..end).length());
                message!("start-left-guide", done, all)
            }
            Unfinished::Draft(draft)
                if draft.looks.is_empty()
                    && draft.stickers.whole().is_some()
                    && draft.setup.as_ref().is_some_and(|it| it.lesson.is_some()) =>
            {
                message!("start-left-lesson")
            }
            Unfinished::Draft(draft) => match draft.stickers.whole().filter(|_| draft.looks.is_empty()) {
                Some(cube) => message!("start-left-cube", is_solvable = cube.cube().is_some()),
                None => message!("start-left-faces", count = captions::faces_known(&Net::of(draft.stickers))),
            },
        }
    }
}

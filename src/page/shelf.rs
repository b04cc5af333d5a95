//! What outlasts a reload: the settings, the profile and the unfinished cubes, each as the program's own file.

use std::collections::BTreeMap;
use std::time::Duration;

use serde_json::{Value, json};

use super::protocol::{Change, Deed, Savable};
use crate::cube::ranking::Ranking;
use crate::cube::{Paint, Painted};
use crate::session::guide::Manner;
use crate::session::lesson::{Attempt, School};
use crate::session::practice::csv;
use crate::session::practice::log::Log;
use crate::session::scan::ScanSettings;
use crate::session::solving::SolverChoice;
use crate::session::start::Unfinished;
use crate::session::{CameraRole, Wishes};
use crate::solve::Method;
use crate::solve::classic::Repertoire;
use crate::store::bookmark::StoredBookmark;
use crate::store::lessons::Register;
use crate::store::scan::SavedScan;
use crate::store::settings::{Setting, Settings};
use crate::store::{profile, sequences};
use crate::vision::assemble::Options;
use crate::vision::colour::Profile;
use crate::words::{Failure, Kind, Language, ToMessage, message};

const SETTINGS: &str = "settings.toml";
const PROFILE: &str = "default.toml";
const REGISTER: &str = "lessons.json";
const TIMES: &str = "practice.jsonl";
const SEQUENCES: &str = "sequences.toml";
/// A cube's file is named after the time when it was begun, so that each tab's new cube has its own.
const CUBE_PREFIX: &str = "cube-";
/// Holds the name of the cube that was last in hand.
const LATEST: &str = "latest";
const MOST_CUBES: usize = 5;

/// Unlike the program, the page speaks until it is told not to.
const FIRST_SETTINGS: &str = "speak = true\n";

/// A page has no large tables, and nothing can interrupt its search.
const LONGEST_SEARCH: Duration = Duration::from_secs(10);

#[derive(Default)]
pub struct Shelf {
    files: BTreeMap<String, String>,
    epoch: u64,
    settings: Settings,
    profile: Option<Profile>,
    /// `None` if its file can't be read, and so must not be written.
    register: Option<Register>,
    repertoire: Repertoire,
    /// Those that can be read, the latest first.
    cubes: Vec<(String, Unfinished)>,
    /// The name of the cube in hand.
    slot: String,
    deeds: Vec<Deed>,
    /// The last that was sent.
    standing: Value,
    has_changed: bool,
}

impl Shelf {
    /// A file that can't be read is left as it is, and done without.
    pub fn restore(&mut self, files: BTreeMap<String, String>, epoch: u64) -> Vec<Failure> {
        let known = std::mem::replace(&mut self.files, files);
        (self.epoch, self.has_changed) = (epoch, true);
        let mut failures = Vec::new();
        let mut refuse = |name: &str, failure| {
            failures.extend((known.get(name) != self.files.get(name)).then_some(failure))
        };
        self.settings = Settings::decode(self.settings_text()).unwrap_or_else(|error| {
            refuse(SETTINGS, Settings::failure(error, SETTINGS.to_message()));
            Settings::default()
        });
        self.profile = self.files.get(PROFILE).and_then(|text| {
            let refuse = |error| refuse(PROFILE, profile::failure(error, PROFILE.to_message()));
            profile::decode(text).map_err(refuse).ok().map(Profile::from)
        });
        let register = self.files.get(REGISTER).map(|text| Register::decode(text, REGISTER.to_message()));
        self.register = register.unwrap_or(Ok(Register::default())).map_err(|it| refuse(REGISTER, it)).ok();
        let repertoire =
            self.files.get(SEQUENCES).map(|text| sequences::decode(text, SEQUENCES.to_message()));
        self.repertoire =
            repertoire.and_then(|it| it.map_err(|it| refuse(SEQUENCES, it)).ok()).unwrap_or_default();
        let cubes = self.files.iter().rev().filter(|(name, _)| name.starts_with(CUBE_PREFIX));
        let decode = |(name, text): (&String, &String)| {
            let refuse = |error| refuse(name, StoredBookmark::failure(error, name.to_message()));
            Some((name.clone(), Unfinished::decode(text).map_err(refuse).ok()?))
        };
        self.cubes = cubes.filter_map(decode).collect();
        self.cubes.rank_by_key(|(name, _)| self.files.get(LATEST) != Some(name));
        failures
    }

    /// Whether these files have the cube in hand otherwise than this page left it.
    pub fn is_taken_over(&self, files: &BTreeMap<String, String>) -> bool {
        self.files.get(&self.slot) != files.get(&self.slot)
    }

    fn store(&mut self, name: &str, text: Option<String>) {
        if self.files.get(name) == text.as_ref() {
            return;
        }
        match &text {
            Some(text) => self.files.insert(name.to_owned(), text.clone()),
            None => self.files.remove(name),
        };
        self.deeds.push(Deed::Store { name: name.to_owned(), text });
        self.has_changed = true;
    }

    pub fn take_deeds(&mut self) -> Vec<Deed> {
        if std::mem::take(&mut self.has_changed) && self.standing() != self.standing {
            self.standing = self.standing();
            self.deeds.push(Deed::Standing(self.standing.clone()));
        }
        std::mem::take(&mut self.deeds)
    }

    fn standing(&self) -> Value {
        let (Settings { speak, speech, page, .. }, school) = (&self.settings, self.school());
        let method = |method: Method| json!({ "name": method.name(), "title": message!("page-method", method = method.name()) });
        json!({
            "language": Language::named(&self.settings.language).map(|language| language.code),
            "speaks": speak,
            "rate": speech.rate,
            "method": self.method().name(),
            "methods": Method::ALL.map(method),
            "camera": page.camera,
            "voice": page.voice,
            "letters": page.letters.unwrap_or(true),
            "lessons": Method::ALL.into_iter().filter(|it| it.teaches()).map(method).collect::<Vec<_>>(),
            "lesson": school.method.name(),
            "pupil": school.pupil,
            "hasDrill": school.weakest().is_some(),
            "hasLessons": self.files.contains_key(REGISTER),
            "hasTimes": self.files.contains_key(TIMES),
            "hasProfile": self.profile.is_some(),
            "hasPlace": self.in_hand().is_some(),
            "hasCube": self.cube_in_hand().is_some(),
        })
    }

    fn settings_text(&self) -> &str {
        self.files.get(SETTINGS).map_or(FIRST_SETTINGS, String::as_str)
    }

    pub fn set(&mut self, change: Change) -> Result<(), Failure> {
        let setting = match change {
            Change::Language(code) => Setting::Language(code),
            Change::Speaks(is_on) => Setting::Speak(is_on),
            Change::Rate(rate) => Setting::Rate(rate),
            Change::Method(name) => Setting::PageMethod(name),
            Change::Camera(camera) => Setting::PageCamera(camera),
            Change::Voice(name) => Setting::PageVoice(name),
            Change::Lesson(name) => Setting::PageLesson(name),
            Change::Pupil(name) => Setting::PagePupil(name.split_whitespace().collect::<Vec<_>>().join(" ")),
            Change::Letters(are_on) => Setting::PageLetters(are_on),
        };
        self.keep_settings(self.settings_with(setting)?);
        Ok(())
    }

    fn settings_with(&self, setting: Setting) -> Result<String, Failure> {
        setting.written_into(self.settings_text()).map_err(|it| Settings::failure(it, SETTINGS.to_message()))
    }

    /// `text` can be decoded.
    pub fn keep_settings(&mut self, text: String) {
        self.settings = Settings::decode(&text).unwrap_or_default();
        self.store(SETTINGS, Some(text));
    }

    pub fn keep_profile(&mut self, learnt: Profile) {
        self.store(PROFILE, Some(profile::encode(&learnt.clone().into())));
        self.profile = Some(learnt);
    }

    pub fn school(&self) -> School {
        let (page, usual) = (&self.settings.page, School::default());
        School {
            pupil: page.pupil.clone(),
            method: Method::named(&page.lesson).filter(|method| method.teaches()).unwrap_or(usual.method),
            register: self.register.clone().unwrap_or_default(),
            repertoire: self.repertoire.clone(),
            ..usual
        }
    }

    pub fn note(&mut self, attempt: &Attempt) {
        if let Some(mut register) = self.register.take() {
            register.note(attempt);
            self.keep_register(register);
        }
    }

    pub fn keep_register(&mut self, register: Register) {
        self.store(REGISTER, Some(text(register.encode())));
        self.register = Some(register);
    }

    pub fn set_epoch(&mut self, epoch: u64) {
        self.epoch = epoch;
    }

    /// Since 1970, for a time on the page's clock.
    pub fn date(&self, now: Duration) -> Duration {
        Duration::from_millis(self.epoch) + now
    }

    pub fn times(&self) -> Result<Log, Failure> {
        let text = self.files.get(TIMES).map_or("", String::as_str);
        Log::read(text.as_bytes(), String::from_utf8_lossy, &TIMES.to_message())
    }

    pub fn change_times<T>(&mut self, change: impl FnOnce(&mut Log) -> T) -> Result<T, Failure> {
        let mut log = self.times()?;
        let outcome = change(&mut log);
        self.store(TIMES, Some(text(log.bytes())).filter(|text| !text.is_empty()));
        Ok(outcome)
    }

    pub fn keep_sequences(&mut self, text: String, repertoire: Repertoire) {
        self.store(SEQUENCES, Some(text));
        self.repertoire = repertoire;
    }

    pub fn forget_profile(&mut self) {
        self.store(PROFILE, None);
        self.profile = None;
    }

    pub fn forget_all(&mut self) {
        self.files.clone().keys().for_each(|name| self.store(name, None));
        self.restore(BTreeMap::new(), self.epoch);
    }

    fn method(&self) -> Method {
        Method::named(&self.settings.page.method).unwrap_or_default()
    }

    /// For an answer that is wanted at once.
    pub fn quick_solver(&self) -> SolverChoice {
        let method = Some(self.method()).filter(|&method| method != Method::Optimal).unwrap_or_default();
        SolverChoice { method, ..SolverChoice::default() }
    }

    pub fn wishes(&self) -> Wishes {
        let method = self.method();
        let time = (method == Method::Optimal).then_some(LONGEST_SEARCH);
        Wishes {
            solver: SolverChoice { method, time, ..SolverChoice::default() },
            guide: Some(Manner {
                attended: true,
                asks_if_ready: true,
                stays_at_end: true,
                ..Manner::default()
            }),
            camera: CameraRole::Watches,
            follow: None,
            offers_another: true,
            learns: false,
        }
    }

    pub fn scan_settings(&self) -> ScanSettings {
        ScanSettings::for_a_person(Options {
            profile: self.profile.clone().unwrap_or_default(),
            ..Options::default()
        })
    }

    pub fn unfinished(&self) -> impl Iterator<Item = &Unfinished> {
        self.cubes.iter().map(|(_, left)| left)
    }

    pub fn take_up_new(&mut self, now: Duration) {
        let name = |time: u64| format!("{CUBE_PREFIX}{time:015}.json");
        let mut names = (self.epoch + now.as_millis() as u64..).map(name);
        self.slot = names.find(|name| !self.files.contains_key(name)).unwrap_or_default();
        self.has_changed = true;
    }

    pub fn take_up(&mut self, index: usize) -> Option<Unfinished> {
        let (name, left) = self.cubes.get(index)?.clone();
        (self.slot, self.has_changed) = (name, true);
        Some(left)
    }

    /// Before any is taken up, that is the latest.
    pub fn in_hand(&self) -> Option<&Unfinished> {
        self.cubes.iter().find(|(name, _)| *name == self.slot || self.slot.is_empty()).map(|(_, left)| left)
    }

    /// As it is now, if all of it is known.
    pub fn cube_in_hand(&self) -> Option<(Painted, Paint)> {
        match self.in_hand()? {
            Unfinished::Guide(place) => {
                Some((place.plan.cube_at(place.at).held(place.grip), place.paint.clone()))
            }
            Unfinished::Draft(draft) => {
                Some((draft.stickers.whole().filter(|_| draft.looks.is_empty())?, draft.paint.clone()))
            }
        }
    }

    /// Stores the cube in hand, or with `None` forgets it.
    pub fn keep(&mut self, left: Option<Unfinished>) {
        let slot = self.slot.clone();
        self.cubes.retain(|(name, _)| *name != slot);
        self.store(&slot, left.as_ref().map(|left| text(left.encode())));
        self.store(LATEST, left.as_ref().map(|_| slot.clone()));
        self.cubes.splice(..0, left.map(|left| (slot, left)));
        for (oldest, _) in self.cubes.split_off(MOST_CUBES.min(self.cubes.len())) {
            self.store(&oldest, None);
        }
    }

    pub fn download(&self, file: Savable) -> Result<Deed, Failure> {
        let saved = |(cube, paint): (Painted, Paint)| {
            let (colours, paint) = (Some(cube.letters()), (&paint).into());
            text(SavedScan { colours, mirrored: false, paint, pictures: Vec::new() }.encode())
        };
        let (name, text) = match file {
            Savable::Cube => ("cube.json", self.cube_in_hand().map(saved)),
            Savable::Place => ("guide.json", self.in_hand().map(|left| text(left.encode()))),
            Savable::Profile => (PROFILE, self.files.get(PROFILE).cloned()),
            Savable::Lessons => (REGISTER, self.files.get(REGISTER).cloned()),
            Savable::Times => ("times.csv", Some(text(csv::file(&self.times()?.into_attempts())))),
            // Any change gives the file its version.
            Savable::Settings => (SETTINGS, Some(self.settings_with(Setting::Speak(self.settings.speak))?)),
        };
        let nothing = || Failure::new(Kind::Input, message!("page-nothing-to-save"));
        Ok(Deed::Download { name, text: text.ok_or_else(nothing)? })
    }
}

fn text(json: Vec<u8>) -> String {
    String::from_utf8(json).expect("we write UTF-8")
}

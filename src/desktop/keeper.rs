//! What outlasts a session: each unfinished cube with its devices, and the start screen's settings.

use super::camera::{self, Listed};
use super::files::profiles;
use super::files::settings::{self, Setting};
use super::files::unfinished::{self, Slot};
use super::speaker::Speaker;
use super::{Equipment, Showing};
use crate::session::bookmark::Setup;
use crate::session::start::{Survey, Unfinished};
use crate::session::{Session, Watching};
use crate::words::{Failure, Language};

#[derive(Default)]
pub struct Keeper {
    /// The file of the cube in hand, once it has one.
    slot: Option<Slot>,
    /// The profile that it is read with, if one was named.
    profile: Option<String>,
    /// Whether it is stored, once that has been tried.
    has_kept: Option<bool>,
    /// What the last survey has offered.
    unfinished: Vec<(Slot, Option<Setup>)>,
    cameras: Vec<Listed>,
}

impl Keeper {
    pub fn new(equipment: &Equipment) -> Keeper {
        Keeper { slot: equipment.resumed.clone(), profile: equipment.profile.clone(), ..Keeper::default() }
    }

    pub fn has_kept(&self) -> bool {
        self.has_kept == Some(true)
    }

    /// Stores the cube in hand, or with `None` forgets it. A failure is told once.
    pub fn keep(
        &mut self,
        mut left: Option<Unfinished>,
        session: &Session,
        equipment: &Equipment,
    ) -> Result<(), Failure> {
        if self.has_kept == Some(false) || left.is_none() && self.slot.is_none() {
            return Ok(());
        }
        let setup = Setup {
            speaks: equipment.speaker.as_ref().is_some_and(Speaker::speaks),
            plain: equipment.showing == Showing::Lines,
            no_window: equipment.showing == Showing::Terminal,
            camera: equipment.feed.choice().map(str::to_owned),
            profile: self.profile.clone(),
            ..session.setup()
        };
        left = left.map(|left| left.with(setup));
        self.has_kept = Some(false);
        let slot = self.slot.take().map_or_else(Slot::for_a_new_cube, Ok)?;
        self.slot.insert(slot).keep(left.as_ref())?;
        self.has_kept = left.is_some().then_some(true);
        Ok(())
    }

    pub fn take_up(&mut self, index: Option<usize>, equipment: &mut Equipment) {
        let (slot, setup) = index.map(|index| self.unfinished[index].clone()).unzip();
        (self.slot, self.has_kept) = (slot, None);
        self.profile.clone_from(&equipment.profile);
        if let Some(setup) = setup.flatten() {
            // A voice that the person has just switched on stays on.
            equipment
                .speaker
                .iter()
                .for_each(|speaker| speaker.switch_speech(setup.speaks || speaker.speaks()));
            if setup.camera.as_deref().is_some_and(|name| camera::find(&self.cameras, name).is_some()) {
                equipment.feed.choose(setup.camera);
            }
            self.profile = setup.profile;
        }
    }

    /// With the failures of the files that it had to leave out.
    pub fn survey(&mut self, equipment: &Equipment) -> (Survey, Vec<Failure>) {
        let (mut offered, mut failures) = (Vec::new(), Vec::new());
        self.unfinished.clear();
        for slot in unfinished::latest_first() {
            let Ok(left) = slot.open().map_err(|failure| failures.push(failure)) else { continue };
            let setup = left.setup().cloned();
            let Setup { profile, mirrored, .. } = setup.clone().unwrap_or_default();
            let profile = profiles::load(profile.as_deref()).map_err(|failure| failures.push(failure));
            offered.push((left, Watching { profile: profile.ok().flatten().unwrap_or_default(), mirrored }));
            self.unfinished.push((slot, setup));
        }
        self.cameras = camera::list();
        let survey = Survey {
            unfinished: offered,
            cameras: self.cameras.iter().map(|camera| camera.name.clone()).collect(),
            camera: equipment.feed.choice().and_then(|name| camera::find(&self.cameras, name)),
            voice: equipment.speaker.as_ref().map(Speaker::voice_name).unwrap_or_default(),
            speaks: equipment.speaker.as_ref().is_some_and(Speaker::speaks),
        };
        (survey, failures)
    }

    /// A camera is kept by its name if that tells it from the others, since its index may change.
    pub fn use_camera(&self, index: Option<usize>, equipment: &mut Equipment) -> Result<(), Failure> {
        let choice = index.map(|index| match &self.cameras[index] {
            listed if camera::find(&self.cameras, &listed.name) == Some(index) => listed.name.clone(),
            listed => listed.index.to_string(),
        });
        equipment.feed.choose(choice.clone());
        settings::keep(Setting::Camera(choice))
    }

    pub fn use_language(&self, language: &Language, equipment: &mut Equipment) -> Result<(), Failure> {
        language.make_current();
        equipment.speaker.iter_mut().for_each(|speaker| speaker.change_voice((equipment.choose_voice)()));
        settings::keep(Setting::Language(language.code.to_owned()))
    }

    pub fn speak(&self, is_on: bool, equipment: &Equipment) -> Result<(), Failure> {
        equipment.speaker.iter().for_each(|speaker| speaker.switch_speech(is_on));
        settings::keep(Setting::Speak(is_on))
    }
}

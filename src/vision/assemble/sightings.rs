//! Some of a scan's sightings, and the search among them for six faces that make a cube.

use std::sync::Arc;

use super::group::Gathering;
use super::reading::{Doubt, Reading, Verdict};
use super::selection::{Group, Selection};
use super::study::Study;
use super::verdict::Assessment;
use super::{Options, partial, shown};
use crate::cube::ranking::Ranking;
use crate::vision::colour::{Prior, Profile};
use crate::vision::detect::{Look, Sighting, SightingId};

pub struct Sightings<'a> {
    pub looks: &'a [Look],
    ids: Vec<SightingId>,
}

impl<'a> Sightings<'a> {
    pub fn whole(looks: &'a [Look]) -> Sightings<'a> {
        Sightings { looks, ids: SightingId::all(looks).collect() }
    }

    pub fn gathering<'o>(&'o self, options: &'o Options, priors: &[Arc<Prior>]) -> Gathering<'o> {
        Gathering::new(self.looks, self.ids.clone(), options, priors)
    }

    pub fn read(&self, options: &Options, priors: &[Arc<Prior>]) -> Reading {
        let gathering = self.gathering(options, priors);
        let read = |groups| {
            Assessment::new(
                Study::new(Selection::new(&gathering, groups), self.looks, options, priors),
                options,
            )
        };
        let mut closest: Option<Assessment> = None;
        for choice in gathering.choices() {
            let mut assessment = read(choice.groups);
            if choice.is_split && assessment.forces_faces_apart(priors) {
                continue;
            }
            if let Some(groups) = assessment.regrouped(&gathering) {
                let again = read(groups);
                if again.is_sound() || !assessment.is_sound() {
                    assessment = again;
                }
            }
            if assessment.is_sound() {
                return assessment.reading(&gathering);
            }
            // Failing after a split only shows that the faces were the same after all.
            if !choice.is_split && closest.as_ref().is_none_or(|closest| assessment.strain < closest.strain) {
                closest = Some(assessment);
            }
        }
        // Pale faces differ too little to be grouped apart, but their own profile may still make a cube of them.
        if options.profile != Profile::default()
            && let Some(assessment) = self.six_main_faces(&gathering).map(read).filter(Assessment::is_sound)
        {
            return assessment.reading(&gathering);
        }
        match closest {
            Some(assessment) if assessment.strain.is_finite() => assessment.reading(&gathering),
            closest => partial::read(&gathering, closest.map(Assessment::into_groups), options, priors),
        }
    }

    /// Six faces in the order shown, found with little regard to the colours that we expect.
    pub fn six_faces(&self, gathering: &Gathering) -> Option<Vec<Group>> {
        if let Some(groups) = self.six_main_faces(gathering) {
            return Some(groups);
        }
        let mut groups = gathering.choices().find(|choice| !choice.is_split)?.groups;
        // A face counts as shown once it is a picture's main one.
        groups.iter_mut().for_each(|group| group.rank_by_key(|member| (member.id.face > 0, member.index)));
        groups.rank_by_key(|group| (group[0].id.face > 0, group[0].index));
        Some(groups)
    }

    fn six_main_faces(&self, gathering: &Gathering) -> Option<Vec<Group>> {
        let distinct = Some(shown::distinct_faces(self.looks)).filter(|distinct| distinct.len() == 6)?;
        distinct.into_iter().map(|id| gathering.alone(id)).collect()
    }

    pub fn has_only_plain_faces(&self) -> bool {
        self.ids.iter().all(|id| shown::is_plain(&self.looks[id.look].faces[id.face]))
    }

    pub fn main_faces(&self) -> impl Iterator<Item = &Sighting> {
        self.ids.iter().filter(|id| id.face == 0).map(|id| &self.looks[id.look].faces[0])
    }

    /// The centres of the six faces.
    pub fn centres(&self, options: &Options) -> Option<[[f32; 3]; 6]> {
        let gathering =
            (self.ids.len() >= 6).then(|| self.gathering(options, &Prior::candidates(&options.profile)))?;
        Some(gathering.centres(&self.six_faces(&gathering)?))
    }

    /// What is left for a second cube once `reading` has taken its own. Two cubes that are a turn apart
    /// share the faces that nothing contradicts.
    pub fn rest(&self, reading: &Reading) -> Option<Sightings<'a>> {
        let others: Vec<_> = reading.misfits.iter().chain(&reading.bystanders).copied().collect();
        let is_turned = matches!(reading.verdict, Verdict::Doubtful { why: Doubt::Turned, .. });
        let is_shared = |&(face, _): &(usize, _)| is_turned && others.iter().all(|other| other.face != face);
        let shared = reading.faces.iter().enumerate().filter(is_shared).flat_map(|(_, face)| &face.sightings);
        let ids: Vec<_> = shared.copied().chain(others.iter().map(|other| other.sighting)).collect();
        let ids: Vec<_> = self.ids.iter().copied().filter(|id| ids.contains(id)).collect();
        (others.len() > 1 && ids.len() >= 6).then_some(Sightings { looks: self.looks, ids })
    }
}

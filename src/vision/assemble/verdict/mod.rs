//! From a study to a verdict. All costs and margins are in nats.

mod causes;

use std::array;
use std::collections::HashSet;
use std::sync::Arc;

use super::Options;
use super::group::Gathering;
use super::layout::{Layout, foremost, if_some_are_mirrored};
use super::misfit::{Agreement, TOLERATED, audit, nearest_face};
use super::reading::{Doubt, FoundCube, Misfit, Reading, SeenFace, Verdict};
use super::selection::Group;
use super::study::{Candidate, Study};
use crate::cube::ranking::Ranking;
use crate::cube::{Colour, Painted};
use crate::vision::colour::{Prior, Profile, label_freely};

/// Beyond what is tolerated, the stickers together may go this far against the pieces. One sticker that is plainly of
/// another colour goes farther. Guessed.
const MOST_STRAIN: f32 = 6.0;

/// Two centres that look this much more like each other's colours leave the cube in doubt. Guessed.
const CAPS_DOUBTED: f32 = 9.0;
/// From this much, their caps have been exchanged. Guessed.
const CAPS_EXCHANGED: f32 = 14.0;

/// A sighting that costs more than this as a face is not of that face. Guessed.
const SAME_FACE: f32 = 9.0;

/// The margins of a best labelling over an alternative. Guessed as odds: a wrong solvable cube takes three
/// or four misread stickers, and an impossible one two. They let no wrong cube through on the simulated
/// samples.
const SOLVABLE_OVER_SOLVABLE: f32 = 5.0;
const SOLVABLE_OVER_IMPOSSIBLE: f32 = 2.5;
const IMPOSSIBLE_OVER_IMPOSSIBLE: f32 = 2.0;

/// Tuned on the simulated samples, where a solvable cube looked impossible by 9.6.
const IMPOSSIBLE_OVER_SOLVABLE: f32 = 11.0;

/// Faces were forced apart if the cube explains them this much worse than free labels do. Guessed.
const FORCED_APART: f32 = 8.0;

/// What speaks against an impossible cube as the best guess. Guessed.
const IMPOSSIBLE_GUESS: f32 = 6.0;

/// A sticker was seen, and not covered, if some colour costs more than this. Guessed.
const SEEN: f32 = 5.0;

/// Two colours with more likeness than this may be one. Guessed, for one rendered cube that was wrongly
/// called impossible.
const ONE_COLOUR: f32 = 0.5;

/// Stickers with more doubt than this are suspects. Guessed.
const LEAST_SUSPICION: f32 = 1e-3;

/// How many suspects are handed on. Guessed.
const MOST_SUSPECTS: usize = 6;

/// A face is asked for again if it bears more than this share of the worst one's blame. Guessed.
const SHARE_OF_BLAME: f32 = 0.3;

/// By how much the best labelling must beat an alternative, by whether each of the two can be solved.
/// Nearly all cubes can, so it takes more to call one impossible than to call one solvable.
fn margin_needed(best_is_solvable: bool, alternative_is_solvable: bool) -> f32 {
    match (best_is_solvable, alternative_is_solvable) {
        (true, true) => SOLVABLE_OVER_SOLVABLE,
        (true, false) => SOLVABLE_OVER_IMPOSSIBLE,
        (false, true) => IMPOSSIBLE_OVER_SOLVABLE,
        (false, false) => IMPOSSIBLE_OVER_IMPOSSIBLE,
    }
}

/// Two faces whose centres look like each other's colours.
struct ExchangedCaps {
    faces: [usize; 2],
    /// How much better they fit when exchanged.
    gain: f32,
}

pub struct Assessment<'a> {
    study: Study<'a>,
    options: &'a Options,
    /// How far the best labelling goes against the stickers' own colours. Infinite if there is none.
    pub strain: f32,
    profile: Profile,
    /// Indices of the candidates that are other cubes than the best one.
    alternatives: Vec<usize>,
}

impl<'a> Assessment<'a> {
    pub fn new(study: Study<'a>, options: &'a Options) -> Assessment<'a> {
        let mut assessment = Assessment {
            study,
            options,
            strain: f32::INFINITY,
            profile: options.profile.clone(),
            alternatives: Vec::new(),
        };
        if let Some(best) = assessment.study.candidates.first() {
            let cubes: HashSet<_> = foremost(&best.layouts).iter().map(|layout| layout.painted).collect();
            let is_other = |other: &Candidate| {
                // One solved cube is as good as another, whatever its colours are called.
                let is_same = |cube: &Painted| {
                    cubes.contains(cube) || cube.is_plain() && best.layouts[0].painted.is_plain()
                };
                !foremost(&other.layouts).iter().all(|layout| is_same(&layout.painted))
            };
            assessment.alternatives = (0..assessment.study.candidates.len())
                .filter(|&at| is_other(&assessment.study.candidates[at]))
                .collect();
            assessment.strain = (0..6).map(|face| assessment.strain_of(face)).sum();
            assessment.profile = best
                .labelling
                .model
                .profile(&assessment.study.selection.observed_faces, &best.labelling.colours);
            if assessment.study.suits_profile {
                assessment.profile.adopt_names(&options.profile);
            }
        }
        assessment
    }

    fn best(&self) -> &Candidate {
        &self.study.candidates[0]
    }

    /// How much more a sticker looks like some other colour than like the one that it was given.
    fn regret(&self, face: usize, sticker: usize) -> f32 {
        self.study.costs[face][sticker][self.best().faces[face][sticker] as usize]
    }

    /// Centres are left out, since a logo can be of any colour.
    fn strain_of(&self, face: usize) -> f32 {
        (0..9).filter(|&i| i != 4).map(|i| (self.regret(face, i) - TOLERATED).max(0.0)).sum()
    }

    /// Whether the faces make a cube without being forced to.
    pub fn is_sound(&self) -> bool {
        self.strain <= MOST_STRAIN
    }

    /// Whether faces that look the same were made different by blaming the light.
    pub fn forces_faces_apart(&self, priors: &[Arc<Prior>]) -> bool {
        !self.is_sound()
            || self.best().labelling.evidence
                > label_freely(&self.study.selection.observed_faces, priors).evidence + FORCED_APART
    }

    pub fn into_groups(self) -> Vec<Group> {
        self.study.selection.groups
    }

    /// The groups with the sightings added that, with the colours now known, prove to be of their
    /// faces. `None` if there are none.
    pub fn regrouped(&self, gathering: &Gathering) -> Option<Vec<Group>> {
        let faces = self.study.candidates.first()?.faces;
        let mut groups = self.study.selection.groups.clone();
        for member in gathering.outside(&self.study.selection.groups) {
            let (cost, face, member) = nearest_face(&faces, gathering, member, &self.profile);
            if cost < SAME_FACE && groups[face].iter().all(|other| other.id.look != member.id.look) {
                groups[face].push(member);
            }
        }
        (groups != self.study.selection.groups).then_some(groups)
    }

    /// To be called only if there is a candidate.
    pub fn reading(&self, gathering: &Gathering) -> Reading {
        let groups = &self.study.selection.groups;
        let doubts = self.doubts();
        let faces = (0..6).map(|face| SeenFace {
            sightings: groups[face].iter().map(|member| member.id).collect(),
            colours: self.best().faces[face],
            doubt: doubts[face],
        });
        let with_odds = |candidate: &Candidate| {
            candidate.cost() + if candidate.layouts[0].is_solvable { 0.0 } else { IMPOSSIBLE_GUESS }
        };
        let likeliest = self.study.candidates.iter().min_by(|a, b| with_odds(a).total_cmp(&with_odds(b)));
        let agreements = audit(&self.study, gathering, &self.profile);
        let is_bystander = |it: &&Agreement| {
            self.study.selection.group_of(it.member.id).is_none()
                && gathering.is_in_background(it.member.index)
        };
        let (bystanders, misfits): (Vec<_>, Vec<_>) =
            agreements.iter().filter(|it| it.is_misfit).partition(is_bystander);
        let misfit = |it: &&Agreement| Misfit {
            sighting: it.member.id,
            face: it.face,
            is_of_that_face: it.changed_sides().next().is_some(),
        };
        // A sticker that another picture shows as the cube has it was not overruled, only badly seen once.
        let is_alone = |it: &&Agreement| groups[it.face].len() == 1 && groups[it.face][0] == it.member;
        Reading {
            verdict: self.unexplained(&misfits).unwrap_or_else(|| self.verdict()),
            faces: faces.collect(),
            strays: gathering.outside(groups).map(|member| member.id).collect(),
            misfits: misfits.iter().map(misfit).filter(|_| self.is_sound()).collect(),
            bystanders: bystanders.iter().map(misfit).filter(|_| self.is_sound()).collect(),
            overruled: agreements.iter().filter(is_alone).flat_map(|it| it.overruled.clone()).collect(),
            guess: likeliest.map(|candidate| self.found(candidate, &candidate.layouts[0])),
            profile: self.profile.clone(),
            suits_profile: self.study.suits_profile,
            guessed: Vec::new(),
        }
    }

    fn verdict(&self) -> Verdict {
        let best = self.best();
        let first = &best.layouts[0];
        let caps = self.exchanged_caps();

        let jointed = self.study.clues.looks.iter().filter(|look| !look.joints.is_empty()).count();
        if first.broken_looks > 0
            && 2 * first.broken_looks >= jointed
            && self.study.selection.first_views(&best.faces).is_none()
        {
            return doubtful(|face| self.doubts()[face].iter().sum(), Doubt::Mismatch);
        }
        let shortfall = |(alternative, gap): &(&Candidate, f32)| {
            margin_needed(first.is_solvable, alternative.layouts[0].is_solvable) - gap
        };
        let closest = self.alternatives().max_by(|a, b| shortfall(a).total_cmp(&shortfall(b)));
        let is_cramped = self.study.horizon < margin_needed(first.is_solvable, true);
        match closest {
            Some(closest) if is_cramped || shortfall(&closest) > 0.0 => return self.torn(closest.0),
            None if is_cramped => return doubtful(|face| self.doubts()[face].iter().sum(), Doubt::Unclear),
            _ => {}
        }
        if let Some(ExchangedCaps { faces: [a, b], gain }) = caps {
            if gain < CAPS_EXCHANGED {
                return Verdict::Doubtful {
                    faces: vec![a, b],
                    why: Doubt::Alike(best.faces[a][4], best.faces[b][4]),
                };
            }
            let mut found = self.found(best, first);
            let centre =
                |face: usize| found.painted.scheme().face(best.faces[face][4]).map_or(4, |at| at.centre());
            let (a, b) = (centre(a), centre(b));
            found.painted.0.swap(a, b);
            return Verdict::Impossible(found);
        }
        if first.is_solvable
            && first.ordered.is_none()
            && best.layouts.iter().any(|other| !other.is_solvable && other.ordered.is_some())
        {
            return Verdict::Doubtful { faces: vec![0], why: Doubt::Order };
        }
        let is_one_by_one = self.study.selection.first_views(&best.faces).is_some();
        if self.options.order.is_some() && first.ordered.is_none() && !is_one_by_one {
            return Verdict::Doubtful { faces: vec![0], why: Doubt::NoOrder };
        }
        let is_another = |cube: Painted| best.layouts.iter().all(|layout| layout.painted != cube);
        let has_twin = || if_some_are_mirrored(&best.faces, self.options).any(is_another);
        match foremost(&best.layouts) {
            // That most photos are mirror images doesn't show that all of them are.
            _ if (!first.is_solvable || first.colouring.mirrored) && has_twin() => {
                Verdict::Doubtful { faces: vec![0], why: Doubt::SomeMirrored }
            }
            // Faces that don't belong together may by chance make real pieces in one of the many odd schemes.
            _ if !first.is_solvable && (first.colouring.is_far_fetched() || self.may_be_turned()) => {
                doubtful(|face| self.doubts()[face].iter().sum(), Doubt::Mismatch)
            }
            _ if !first.is_solvable => {
                self.one_colour_as_two().unwrap_or_else(|| Verdict::Impossible(self.found(best, first)))
            }
            // Honest photos of one cube in thirty have such a twin too, so it is no reason for doubt.
            [only] => Verdict::Ok(FoundCube {
                has_part_mirrored_twin: jointed < self.study.clues.looks.len() && has_twin(),
                ..self.found(best, only)
            }),
            several => Verdict::Ambiguous(several.iter().map(|layout| self.found(best, layout)).collect()),
        }
    }

    /// The candidates that are other cubes than the best one, each with how much more it costs.
    fn alternatives(&self) -> impl Iterator<Item = (&Candidate, f32)> {
        let alternatives = self.alternatives.iter().map(|&at| &self.study.candidates[at]);
        alternatives.map(|alternative| (alternative, alternative.cost() - self.best().cost()))
    }

    /// The verdict when `alternative` comes too close: its faces that differ are to be shown again.
    fn torn(&self, alternative: &Candidate) -> Verdict {
        let pairs = |face: usize| {
            (0..9)
                .map(move |i| (i, self.best().faces[face][i], alternative.faces[face][i]))
                .filter(|(_, a, b)| a != b)
        };
        let closeness = |face: usize, (i, own, other): (usize, Colour, Colour)| {
            let costs = self.study.costs[face][i];
            1.0 / (1.0 + (costs[other as usize] - costs[own as usize]).abs())
        };
        let all = (0..6).flat_map(|face| pairs(face).map(move |pair| (closeness(face, pair), face, pair)));
        // A covered sticker could be of any colour, not just of two.
        let is_seen = |face: usize, i: usize| self.study.costs[face][i].iter().any(|&cost| cost > SEEN);
        let why = match all.max_by(|a, b| a.0.total_cmp(&b.0)) {
            Some((_, face, (i, a, b))) if is_seen(face, i) && self.profile.are_near(a, b) => {
                Doubt::Alike(a.min(b), a.max(b))
            }
            _ => Doubt::Unclear,
        };
        doubtful(|face| pairs(face).map(|pair| closeness(face, pair)).sum(), why)
    }

    /// The doubt if stickers that look the same have different labels. No cube is called impossible on that.
    fn one_colour_as_two(&self) -> Option<Verdict> {
        let twins = self.best().labelling.twins(&self.study.selection.observed_faces);
        let [a, b] = twins.into_iter().find(|twins| twins.likeness > ONE_COLOUR)?.colours;
        let has_both = |face: usize| [a, b].iter().all(|colour| self.best().faces[face].contains(colour));
        Some(doubtful(|face| f32::from(has_both(face)), Doubt::Alike(a, b)))
    }

    /// Two faces whose centres plainly have each other's colours.
    fn exchanged_caps(&self) -> Option<ExchangedCaps> {
        let centre =
            |face: usize, as_of: usize| self.study.costs[face][4][self.best().faces[as_of][4] as usize];
        let pairs = (0..6).flat_map(|a| (0..a).map(move |b| (b, a)));
        let gains = pairs.map(|(a, b)| ExchangedCaps {
            faces: [a, b],
            gain: centre(a, a) + centre(b, b) - centre(a, b) - centre(b, a),
        });
        gains.filter(|caps| caps.gain > CAPS_DOUBTED).max_by(|a, b| a.gain.total_cmp(&b.gain))
    }

    /// For each sticker, the chance that an alternative is right, or else how ill its colour suits it.
    fn doubts(&self) -> [[f32; 9]; 6] {
        let odds: Vec<_> =
            self.alternatives().map(|(alternative, gap)| (alternative, (-gap).exp())).collect();
        let total = 1.0 + odds.iter().map(|(_, odds)| odds).sum::<f32>();
        array::from_fn(|face| {
            array::from_fn(|i| {
                let differing = odds
                    .iter()
                    .filter(|(alternative, _)| alternative.faces[face][i] != self.best().faces[face][i]);
                let contested = differing.map(|(_, odds)| odds).sum::<f32>() / total;
                contested.max(self.regret(face, i) / (self.regret(face, i) + MOST_STRAIN))
            })
        })
    }

    fn found(&self, candidate: &Candidate, layout: &Layout) -> FoundCube {
        let is_twin = |other: &&Layout| {
            let is_as_good = other.broken_looks == layout.broken_looks
                && other.ordered.is_some() == layout.ordered.is_some();
            other.is_solvable && other.colouring.mirrored && !layout.colouring.mirrored && is_as_good
        };
        let twins = candidate.layouts.iter().filter(is_twin).map(|twin| self.found_alone(candidate, twin));
        FoundCube { if_mirrored: twins.collect(), ..self.found_alone(candidate, layout) }
    }

    fn found_alone(&self, candidate: &Candidate, layout: &Layout) -> FoundCube {
        let (painted, mirrored) = (layout.held(), layout.colouring.mirrored);
        let (placements, _) =
            self.study.clues.place(&self.study.selection, &candidate.faces, &painted, mirrored);

        let mut found = FoundCube {
            painted,
            mirrored,
            margin: self.alternatives().map(|(_, gap)| gap).fold(self.study.horizon, f32::min),
            placements,
            suspects: Vec::new(),
            against_order: self.study.clues.order.is_some() && layout.ordered.is_none(),
            if_mirrored: Vec::new(),
            has_part_mirrored_twin: false,
        };
        let mut suspects = Vec::new();
        for (group, doubts) in self.study.selection.groups.iter().zip(self.doubts()) {
            let first = found.placements.iter().find(|placed| placed.sighting() == group[0].id);
            let stickers =
                first.into_iter().flat_map(|first| (0..9).map(|i| (doubts[i], found.sticker(first, i))));
            suspects.extend(stickers.filter(|&(doubt, _)| doubt > LEAST_SUSPICION));
        }
        suspects.rank_by(|a, b| b.0.total_cmp(&a.0));
        found.suspects = suspects.into_iter().take(MOST_SUSPECTS).map(|(_, sticker)| sticker).collect();
        found
    }
}

/// Asks for the faces that bear the most `blame`.
pub fn doubtful(blame: impl Fn(usize) -> f32, why: Doubt) -> Verdict {
    let blames: [f32; 6] = array::from_fn(blame);
    let mut faces: Vec<usize> = (0..6).collect();
    faces.rank_by(|&a, &b| blames[b].total_cmp(&blames[a]));
    let worst = faces[0];
    faces.retain(|&face| face == worst || blames[face] > SHARE_OF_BLAME * blames[worst]);
    Verdict::Doubtful { faces, why }
}

//! Which sightings show the same face, and which six faces to try as the cube.

use std::array;
use std::sync::Arc;

use super::selection::{Group, Member};
use super::{Options, Pin};
use crate::cube::ranking::Ranking;
use crate::cube::{Colour, turned_grid};
use crate::vision::colour::{ObservedFace, Prior, Profile, Shares, Tone, chances, label_freely};
use crate::vision::detect::{Flaw, Look, Sighting, SightingId};

/// Of more sightings than this, the latest are used. Guessed.
const MOST_SIGHTINGS: usize = 96;

/// Sightings that differ by less, in nats, are taken for one face. One covered sticker stays below it; two,
/// or another centre, don't. Guessed.
const SAME: f32 = 11.0;

/// Sightings that differ by less are never tried as two faces. Plain faces have little to differ in: a red
/// and an orange one are much the same but for the light. Guessed.
const IDENTICAL: f32 = 3.0;
const IDENTICAL_AND_PLAIN: f32 = 0.3;

/// When six groups make no cube, two that differ by less are one face, badly seen once. Guessed.
const RELATED: f32 = 22.0;

/// What a sticker that is plainly different adds to the difference. Guessed.
const MISMATCH: f32 = 5.0;

/// What a sticker under glare takes from a sighting's quality, beside a hidden one. Guessed.
const GLARE_AS_HIDDEN: f32 = 0.5;

/// What changes a sighting's quality, which starts as its confidence: each hidden sticker, being the
/// picture's main face, not being joined to that, and being the latest. Guessed.
const PER_HIDDEN_STICKER: f32 = 0.3;
const MAIN_FACE: f32 = 0.3;
const UNJOINED_FACE: f32 = -1.0;
const LATEST: f32 = 0.3;

/// What a group's merit gains with the logarithm of its number of sightings. Guessed.
const REPEATED: f32 = 0.3;

/// What a face that is burnt out loses of its quality, as it would pass for the white one. Guessed.
const BURNT_FACE: f32 = -1.0;

/// A legible sighting has more confidence than this, and is at least this square to the camera. Guessed.
const LEGIBLE_CONFIDENCE: f32 = 0.5;
const LEGIBLE_SQUARENESS: f32 = 0.4;

/// A slanted face is obscured once this many stickers are hidden by more than this share. Tuned on renders.
const OBSCURING_STICKERS: usize = 4;
const PARTLY_HIDDEN: f32 = 0.3;

/// A face is plain if its chances of one colour add up to more than this many stickers. Guessed.
const PLAIN_STICKERS: f32 = 5.5;

/// Two stickers' difference by their labels is the cost of their having one colour, times the weight, less
/// the allowance, and no more than the cap. Guessed.
const LABEL_WEIGHT: f32 = 0.5;
const LABEL_ALLOWANCE: f32 = 0.4;
const LABEL_CAP: f32 = 2.0;

/// A centre counts for this many stickers, since it tells which face this is. Guessed.
const CENTRE_WEIGHT: f32 = 2.0;

/// The most that being hidden takes from the weight of a sticker. Guessed.
const MOST_DISCOUNT: f32 = 0.8;

/// What a group's merit is worth, in stickers by which six groups hold the colours unevenly. Guessed.
const MERIT_WEIGHT: f32 = 2.0;

/// How many finer groupings are kept, how many groups of each are considered, and how many sets of six are
/// read from the likeliest. Guessed.
const FINER_GROUPINGS: usize = 3;
const MOST_GROUPS: usize = 12;
const MOST_SIXES: usize = 4;

/// The share of the sum of the channels that is added to each when lights are compared, since a channel
/// near zero is mostly noise. Guessed.
const CHANNEL_VEIL: f32 = 0.1;

/// Standard deviations, as tones, of one sticker between two pictures: in brightness, and in chroma, which
/// grows with saturation. Guessed.
const BRIGHTNESS_WIDTH: f32 = 0.22;
const CHROMA_WIDTH: f32 = 0.07;
const CHROMA_WIDTH_PER_SATURATION: f32 = 0.05;

/// A sticker's difference is `TAIL_WEIGHT * ln(1 + squares / TAIL_SCALE)`: half the squares while they are
/// small, with heavy tails. Guessed.
const TAIL_WEIGHT: f32 = 2.5;
const TAIL_SCALE: f32 = 5.0;

/// The standard deviation of the change of tint between two pictures, as a logarithm. Guessed.
const TINT_WIDTH: f32 = 0.25;

/// All sightings, and how they group.
pub struct Gathering<'a> {
    looks: &'a [Look],
    pinned: &'a [Pin],
    ids: Vec<SightingId>,
    views: Vec<ObservedFace>,
    /// Each sticker's chances, by its colour alone.
    shares: Vec<Shares>,
    /// The likeliest grouping, then finer ones for faces that differ only slightly.
    groupings: Vec<Vec<Group>>,
    /// The likeliest grouping with its two most alike groups joined, if they are related.
    pub coarser: Option<Vec<Group>>,
}

/// Six groups to try.
pub struct Choice {
    pub groups: Vec<Group>,
    /// Whether some of them look like one face.
    pub is_split: bool,
}

impl<'a> Gathering<'a> {
    pub fn new(
        looks: &'a [Look],
        mut ids: Vec<SightingId>,
        options: &'a Options,
        priors: &[Arc<Prior>],
    ) -> Gathering<'a> {
        ids.drain(..ids.len().saturating_sub(MOST_SIGHTINGS));
        let views: Vec<ObservedFace> = ids
            .iter()
            .map(|&SightingId { look, face }| ObservedFace::new(&looks[look].faces[face].samples))
            .collect();
        // The user's prior, if there is one, and the general one are enough for this.
        let needed = priors.iter().position(|prior| prior.profile == Profile::default()).unwrap_or(0);
        let costs = label_freely(&views, &priors[..=needed]).costs(&views);
        let shares = costs.into_iter().map(|face| face.map(chances)).collect();
        let mut gathering = Gathering {
            looks,
            pinned: &options.pinned,
            ids,
            views,
            shares,
            groupings: Vec::new(),
            coarser: None,
        };
        let (groupings, coarser) = gathering.cluster();
        gathering.groupings = groupings;
        gathering.coarser = coarser;
        gathering
    }

    /// A member as it is fitted, with its group's corrections.
    pub fn pinned_view(&self, member: &Member, pins: [Option<Colour>; 9]) -> ObservedFace {
        let mut view = self.views[member.index].clone();
        for (sticker, pin) in view.stickers.iter_mut().zip(member.shown(pins)) {
            pin.into_iter().for_each(|colour| sticker.pin(colour));
        }
        view
    }

    pub fn sighting(&self, index: usize) -> &Sighting {
        let SightingId { look, face } = self.ids[index];
        &self.looks[look].faces[face]
    }

    /// The centre of each of six groups, as it was first seen.
    pub fn centres(&self, groups: &[Group]) -> [[f32; 3]; 6] {
        array::from_fn(|face| self.sighting(groups[face][0].index).samples[4].rgb)
    }

    pub fn likeliest(&self) -> &[Group] {
        &self.groupings[0]
    }

    /// Higher for a sighting that is sure, unobstructed, seen square on, and recent.
    pub fn quality(&self, index: usize) -> f32 {
        let sighting = self.sighting(index);
        let spoilt: f32 =
            sighting.samples.iter().map(|sample| sample.hidden + GLARE_AS_HIDDEN * sample.glare).sum();
        let standing = match self.ids[index].face {
            0 => MAIN_FACE,
            _ if self.is_apart(index) => UNJOINED_FACE,
            _ => 0.0,
        };
        let burnt = if sighting.flaw() == Some(Flaw::Burnt) { BURNT_FACE } else { 0.0 };
        sighting.confidence - PER_HIDDEN_STICKER * spoilt
            + standing
            + burnt
            + LATEST * index as f32 / self.ids.len() as f32
    }

    /// A face that is not joined to its picture's main one may be of another cube, or on a poster.
    fn is_apart(&self, index: usize) -> bool {
        !self.looks[self.ids[index].look].is_of_main_cube(self.ids[index].face)
    }

    /// Whether this face was ever seen apart from a larger one, as a cube on the shelf is.
    pub fn is_in_background(&self, index: usize) -> bool {
        let group = self.likeliest().iter().find(|group| group.iter().any(|member| member.index == index));
        group.into_iter().flatten().any(|member| self.is_apart(member.index))
    }

    /// Whether this face was seen round an edge from its picture's main one.
    pub fn is_slanted(&self, index: usize) -> bool {
        self.ids[index].face > 0 && !self.is_apart(index)
    }

    /// Whether this is surely a face, and not seen edge on.
    pub fn is_legible(&self, index: usize) -> bool {
        let sighting = self.sighting(index);
        sighting.confidence > LEGIBLE_CONFIDENCE
            && (!self.is_slanted(index) || sighting.squareness() > LEGIBLE_SQUARENESS)
    }

    /// Whether so much of a slanted face is hidden that its grid may lie partly off the cube.
    pub fn is_obscured(&self, index: usize) -> bool {
        let hidden = self.sighting(index).samples.iter().filter(|sample| sample.hidden > PARTLY_HIDDEN);
        self.is_slanted(index) && hidden.count() >= OBSCURING_STICKERS
    }

    /// The user's corrections to any member of this group.
    pub fn pins(&self, group: &Group) -> [Option<Colour>; 9] {
        let mut pins = [None; 9];
        for &Pin { look, face, sticker, colour } in self.pinned.iter().filter(|pin| pin.sticker < 9) {
            if let Some(member) = group.iter().find(|member| member.id == SightingId { look, face }) {
                pins[member.shown(array::from_fn(|i| i))[sticker]] = Some(colour);
            }
        }
        pins
    }

    /// The sightings that are in none of these groups.
    pub fn outside(&self, groups: &[Group]) -> impl Iterator<Item = Member> {
        let is_outside = |index: &usize| groups.iter().flatten().all(|member| member.index != *index);
        (0..self.ids.len()).filter(is_outside).map(|index| self.member(index))
    }

    /// The sighting alone in a group.
    pub fn alone(&self, id: SightingId) -> Option<Group> {
        Some(vec![self.member(self.ids.iter().position(|&other| other == id)?)])
    }

    fn member(&self, index: usize) -> Member {
        Member { id: self.ids[index], index, quarters: 0 }
    }

    /// Joins the two most alike groups over and over, by their members' mean difference.
    fn cluster(&self) -> (Vec<Vec<Group>>, Option<Vec<Group>>) {
        let count = self.ids.len();
        let below: Vec<Vec<[f32; 4]>> =
            (0..count).map(|a| (0..a).map(|b| self.differences(a, b)).collect()).collect();
        // With `b` turned by `quarters`.
        let difference = |a: &Member, b: &Member, quarters: usize| match a.index > b.index {
            true => below[a.index][b.index][(quarters + b.quarters + 4 - a.quarters) % 4],
            false => below[b.index][a.index][(8 + a.quarters - quarters - b.quarters) % 4],
        };
        let apart = |a: &Group, b: &Group, quarters: usize| {
            let total: f32 = a.iter().flat_map(|a| b.iter().map(move |b| difference(a, b, quarters))).sum();
            total / (a.len() * b.len()) as f32
        };
        let mut groups: Vec<Group> = (0..count).map(|index| vec![self.member(index)]).collect();
        let mut finer = Vec::new();
        let coarser = loop {
            let pairs = (0..groups.len())
                .flat_map(|b| (0..b).flat_map(move |a| (0..4).map(move |quarters| (a, b, quarters))));
            let priced =
                pairs.map(|(a, b, quarters)| (apart(&groups[a], &groups[b], quarters), a, b, quarters));
            let Some((cost, a, b, quarters)) = priced.min_by(|x, y| x.0.total_cmp(&y.0)) else {
                break None;
            };
            let mut joined = groups.clone();
            let joining = joined.remove(b);
            joined[a].extend(
                joining
                    .into_iter()
                    .map(|member| Member { quarters: (member.quarters + quarters) % 4, ..member }),
            );
            if cost >= SAME {
                break (cost < RELATED).then_some(joined);
            }
            let before = std::mem::replace(&mut groups, joined);
            if cost
                > if self.is_mostly_one_colour(groups[a][0].index) { IDENTICAL_AND_PLAIN } else { IDENTICAL }
            {
                finer.push(before);
            }
        };
        ([groups].into_iter().chain(finer.into_iter().rev().take(FINER_GROUPINGS)).collect(), coarser)
    }

    fn is_mostly_one_colour(&self, index: usize) -> bool {
        (0..6).any(|colour| {
            self.shares[index].iter().map(|shares| shares[colour]).sum::<f32>() > PLAIN_STICKERS
        })
    }

    /// How much two sightings differ, with `b` turned by each number of quarters.
    fn differences(&self, a: usize, b: usize) -> [f32; 4] {
        if self.ids[a].look == self.ids[b].look {
            return [f32::INFINITY; 4];
        }
        let samples = self.sighting(a).samples;
        array::from_fn(|quarters| {
            let (others, shares) =
                (turned_grid(self.views[b].stickers, quarters), turned_grid(self.shares[b], quarters));
            let (relit, tint) =
                relight(self.views[a].stickers.map(|sticker| sticker.rgb), others.map(|sticker| sticker.rgb));
            let hidden = turned_grid(self.sighting(b).samples, quarters).map(|sample| sample.hidden);
            let sticker = |i: usize| {
                let same_label: f32 = self.shares[a][i].iter().zip(shares[i]).map(|(a, b)| a * b).sum();
                let by_label = (-LABEL_WEIGHT * same_label.ln() - LABEL_ALLOWANCE).clamp(0.0, LABEL_CAP);
                let weight = if i == 4 { CENTRE_WEIGHT } else { 1.0 }
                    * (1.0 - 0f32.max(samples[i].hidden).max(hidden[i]).min(MOST_DISCOUNT));
                weight * (relit[i] + by_label)
            };
            tint + (0..9).map(sticker).sum::<f32>()
        })
    }

    /// The sets of six groups that are worth reading, the most promising first.
    pub fn choices(&self) -> impl Iterator<Item = Choice> {
        self.groupings.iter().enumerate().flat_map(|(level, groups)| {
            let sixes = self.sixes(groups).into_iter().take(if level == 0 { MOST_SIXES } else { 1 });
            sixes.map(move |groups| Choice { groups, is_split: level > 0 })
        })
    }

    /// How much a group is to be trusted as a face.
    pub fn merit(&self, group: &Group) -> f32 {
        group.iter().map(|member| self.quality(member.index)).fold(f32::MIN, f32::max)
            + REPEATED * (group.len() as f32).ln()
    }

    /// All ways to pick six groups, ranked by merit and by how evenly they hold the colours.
    fn sixes(&self, groups: &[Group]) -> Vec<Vec<Group>> {
        let mut groups: Vec<&Group> = groups.iter().collect();
        groups.rank_by(|a, b| self.merit(b).total_cmp(&self.merit(a)));
        groups.truncate(MOST_GROUPS);
        // For centres, edges and corners: each group's share of the cube's stickers of each colour.
        let count = |group: &Group, kind: &[usize], colour: usize| {
            let stickers =
                group.iter().flat_map(|member| kind.iter().map(|&i| self.shares[member.index][i][colour]));
            stickers.sum::<f32>() / group.len() as f32
        };
        let kinds = [&[4][..], &[1, 3, 5, 7], &[0, 2, 6, 8]];
        let counts: Vec<[f32; 18]> =
            groups.iter().map(|group| array::from_fn(|k| count(group, kinds[k / 6], k % 6))).collect();
        let merits: Vec<f32> = groups.iter().map(|group| self.merit(group)).collect();
        let picked = |set: u32| (0..groups.len()).filter(move |at| set >> at & 1 == 1);
        let cost = |set: u32| {
            let uneven = |k: usize| {
                (picked(set).map(|at| counts[at][k]).sum::<f32>() - kinds[k / 6].len() as f32).abs()
            };
            (0..18).map(|k| uneven(k) * if k < 6 { CENTRE_WEIGHT } else { 1.0 }).sum::<f32>()
                - MERIT_WEIGHT * picked(set).map(|at| merits[at]).sum::<f32>()
        };
        let mut sets: Vec<(f32, u32)> = (0..1u32 << groups.len())
            .filter(|set| set.count_ones() == 6)
            .map(|set| (cost(set), set))
            .collect();
        sets.rank_by(|a, b| a.0.total_cmp(&b.0));
        sets.into_iter()
            .take(MOST_SIXES)
            .map(|(_, set)| picked(set).map(|at| groups[at].clone()).collect())
            .collect()
    }
}

/// How much each sticker of `b` differs from that of `a` once the two lights are made equal, and what
/// that change of light costs.
fn relight(a: [[f32; 3]; 9], b: [[f32; 3]; 9]) -> ([f32; 9], f32) {
    let tones = a.map(Tone::of);
    let (mut costs, mut gains) = ([0.0f32; 9], [1.0; 3]);
    for _ in 0..2 {
        // The second round leaves out the stickers that the first found different.
        let total = |face: &[[f32; 3]; 9], k: usize| {
            let level = |rgb: &[f32; 3]| rgb[k] + CHANNEL_VEIL * (rgb[0] + rgb[1] + rgb[2]) + 1.0;
            face.iter().zip(costs).map(|(rgb, cost)| level(rgb) / (1.0 + cost * cost)).sum::<f32>()
        };
        gains = array::from_fn(|k| total(&a, k) / total(&b, k));
        costs = array::from_fn(|i| {
            let [brightness, red, yellow] = Tone::of(array::from_fn(|k| b[i][k] * gains[k])).minus(tones[i]);
            let width = CHROMA_WIDTH + CHROMA_WIDTH_PER_SATURATION * tones[i].saturation();
            let squares =
                (brightness / BRIGHTNESS_WIDTH).powi(2) + (red * red + yellow * yellow) / (width * width);
            (TAIL_WEIGHT * (1.0 + squares / TAIL_SCALE).ln()).min(MISMATCH)
        });
    }
    let tint = (gains[0] / gains[1]).ln().powi(2) + (gains[2] / gains[1]).ln().powi(2);
    (costs, 0.5 * tint / (TINT_WIDTH * TINT_WIDTH))
}

//! Which sightings show the same face, and which six faces to try as the cube.

use std::array;
use std::sync::Arc;

use super::selection::{Group, Member};
use super::{Options, Pin};
use crate::cube::{Colour, turned_grid};
use crate::vision::colour::{ObservedFace, Prior, Profile, Shares, Tone, chances, name_freely};
use crate::vision::detect::{Look, Sighting};

/// Of more sightings than this, the latest are used.
const MOST_SIGHTINGS: usize = 96;

/// Sightings that differ by less, in nats, are taken for one face. One covered sticker stays below it;
/// two, or another centre, don't.
const SAME: f32 = 11.0;

/// Sightings that differ by less are never tried as two faces. Plain faces have little to differ in:
/// a red and an orange one are much the same but for the light.
const IDENTICAL: f32 = 3.0;
const IDENTICAL_AND_PLAIN: f32 = 0.3;

/// When six groups make no cube, two that differ by less are one face, badly seen once.
const RELATED: f32 = 22.0;

/// What a sticker that is plainly different adds to the difference.
const MISMATCH: f32 = 5.0;

/// All sightings, and how they group.
pub struct Gathering<'a> {
    looks: &'a [Look],
    pinned: &'a [Pin],
    ids: Vec<(usize, usize)>,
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
    pub fn new(looks: &'a [Look], options: &'a Options, priors: &[Arc<Prior>]) -> Gathering<'a> {
        let all =
            looks.iter().enumerate().flat_map(|(at, look)| (0..look.faces.len()).map(move |face| (at, face)));
        let mut ids: Vec<_> = all.collect();
        ids.drain(..ids.len().saturating_sub(MOST_SIGHTINGS));
        let views: Vec<ObservedFace> =
            ids.iter().map(|&(look, face)| ObservedFace::new(&looks[look].faces[face].samples)).collect();
        // The user's prior, if there is one, and the general one are enough for this.
        let needed = priors.iter().position(|prior| prior.profile == Profile::default()).unwrap_or(0);
        let costs = name_freely(&views, &priors[..=needed]).costs(&views);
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
        (gathering.groupings, gathering.coarser) = gathering.cluster();
        gathering
    }

    pub fn view(&self, index: usize) -> &ObservedFace {
        &self.views[index]
    }

    pub fn sighting(&self, index: usize) -> &Sighting {
        let (look, face) = self.ids[index];
        &self.looks[look].faces[face]
    }

    pub fn likeliest(&self) -> &[Group] {
        &self.groupings[0]
    }

    /// Higher for a sighting that is sure, unobstructed, seen square on, and recent.
    pub fn quality(&self, index: usize) -> f32 {
        let sighting = self.sighting(index);
        let spoilt: f32 = sighting.samples.iter().map(|sample| sample.hidden + 0.5 * sample.glare).sum();
        let (look, face) = self.ids[index];
        // A face that is not joined to the main one may be of another cube, or on a poster.
        let is_joined = self.looks[look]
            .joints
            .iter()
            .any(|joint| joint.faces.contains(&0) && joint.faces.contains(&face));
        let standing = if face == 0 {
            0.3
        } else if is_joined {
            0.0
        } else {
            -1.0
        };
        sighting.confidence - 0.3 * spoilt + standing + 0.3 * index as f32 / self.ids.len() as f32
    }

    /// Whether this is a picture's main face, and nothing hides any of it.
    pub fn is_clear(&self, index: usize) -> bool {
        let sighting = self.sighting(index);
        self.ids[index].1 == 0
            && sighting.confidence > 0.5
            && sighting.samples.iter().all(|sample| sample.hidden < 0.3)
    }

    /// The user's corrections to any member of this group.
    pub fn pins(&self, group: &Group) -> [Option<Colour>; 9] {
        let mut pins = [None; 9];
        for &Pin { look, face, sticker, colour } in self.pinned.iter().filter(|pin| pin.sticker < 9) {
            if let Some(member) = group.iter().find(|member| member.id == (look, face)) {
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
            if cost > if self.is_plain(groups[a][0].index) { IDENTICAL_AND_PLAIN } else { IDENTICAL } {
                finer.push(before);
            }
        };
        ([groups].into_iter().chain(finer.into_iter().rev().take(3)).collect(), coarser)
    }

    /// Whether most of a sighting's stickers are of one colour.
    fn is_plain(&self, index: usize) -> bool {
        (0..6).any(|colour| self.shares[index].iter().map(|shares| shares[colour]).sum::<f32>() > 5.5)
    }

    /// How much two sightings differ, with `b` turned by each number of quarters.
    fn differences(&self, a: usize, b: usize) -> [f32; 4] {
        if self.ids[a].0 == self.ids[b].0 {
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
                let same_name: f32 = self.shares[a][i].iter().zip(shares[i]).map(|(a, b)| a * b).sum();
                let by_name = (-0.5 * same_name.ln() - 0.4).clamp(0.0, 2.0);
                let weight = if i == 4 { 2.0 } else { 1.0 }
                    * (1.0 - 0f32.max(samples[i].hidden).max(hidden[i]).min(0.8));
                weight * (relit[i] + by_name)
            };
            tint + (0..9).map(sticker).sum::<f32>()
        })
    }

    /// The sets of six groups that are worth reading, the most promising first.
    pub fn choices(&self) -> impl Iterator<Item = Choice> {
        self.groupings.iter().enumerate().flat_map(|(level, groups)| {
            let sixes = self.sixes(groups).into_iter().take(if level == 0 { 4 } else { 1 });
            sixes.map(move |groups| Choice { groups, is_split: level > 0 })
        })
    }

    /// How much a group is to be trusted as a face.
    pub fn merit(&self, group: &Group) -> f32 {
        group.iter().map(|member| self.quality(member.index)).fold(f32::MIN, f32::max)
            + 0.3 * (group.len() as f32).ln()
    }

    /// All ways to pick six groups, ranked by merit and by how evenly they hold the colours.
    fn sixes(&self, groups: &[Group]) -> Vec<Vec<Group>> {
        let mut groups: Vec<&Group> = groups.iter().collect();
        groups.sort_by(|a, b| self.merit(b).total_cmp(&self.merit(a)));
        groups.truncate(12);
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
            (0..18).map(|k| uneven(k) * if k < 6 { 2.0 } else { 1.0 }).sum::<f32>()
                - 2.0 * picked(set).map(|at| merits[at]).sum::<f32>()
        };
        let mut sets: Vec<(f32, u32)> = (0..1u32 << groups.len())
            .filter(|set| set.count_ones() == 6)
            .map(|set| (cost(set), set))
            .collect();
        sets.sort_by(|a, b| a.0.total_cmp(&b.0));
        sets.into_iter().take(4).map(|(_, set)| picked(set).map(|at| groups[at].clone()).collect()).collect()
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
            let level = |rgb: &[f32; 3]| rgb[k] + 0.1 * (rgb[0] + rgb[1] + rgb[2]) + 1.0;
            face.iter().zip(costs).map(|(rgb, cost)| level(rgb) / (1.0 + cost * cost)).sum::<f32>()
        };
        gains = array::from_fn(|k| total(&a, k) / total(&b, k));
        costs = array::from_fn(|i| {
            let [brightness, red, yellow] = Tone::of(array::from_fn(|k| b[i][k] * gains[k])).minus(tones[i]);
            let width = 0.07 + 0.05 * tones[i].saturation();
            let squares = (brightness / 0.22).powi(2) + (red * red + yellow * yellow) / (width * width);
            (2.5 * (1.0 + squares / 5.0).ln()).min(MISMATCH)
        });
    }
    let tint = (gains[0] / gains[1]).ln().powi(2) + (gains[2] / gains[1]).ln().powi(2);
    (costs, 0.5 * tint / (0.25 * 0.25))
}

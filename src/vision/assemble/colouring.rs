//! The colour schemes that a cube may have, seen directly or in a mirror, and how unusual each is.

use super::Options;
use crate::cube::ranking::Ranking;
use crate::cube::{Colour, Face, Grip, Scheme};
use crate::vision::colour::Profile;

/// What each assumption costs, in nats. They decide between readings of the very same stickers, and
/// otherwise yield to evidence. All guessed, from how rare each case seems.
const MIRRORED: f32 = 2.0;
const NOT_THE_PROFILES: f32 = 2.5;
const JAPANESE: f32 = 3.0;
const ODD: f32 = 8.0;

/// The cost of any scheme but the usual one, on a cube with two or more unusual colours. Guessed.
const UNUSUAL_COLOURS: f32 = 1.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Colouring {
    /// Of the real cube.
    pub scheme: Scheme,
    pub mirrored: bool,
    pub cost: f32,
}

impl Colouring {
    /// Whether neither a maker nor the profile suggests this scheme, even in a mirror.
    pub fn is_far_fetched(&self) -> bool {
        self.cost >= ODD && !is_common(reflected(self.scheme))
    }
}

/// The colourings that are always tried, and the rest, which are tried only when none of those fits.
pub fn colourings(options: &Options) -> (Vec<Colouring>, Vec<Colouring>) {
    let mirrors = options.mirror.map_or(vec![false, true], |mirrored| vec![mirrored]);
    let mut all: Vec<Colouring> = Vec::new();
    for scheme in schemes() {
        for &mirrored in &mirrors {
            let mirror = if mirrored && options.mirror.is_none() { MIRRORED } else { 0.0 };
            all.push(Colouring { scheme, mirrored, cost: rarity(scheme, &options.profile) + mirror });
        }
    }
    all.rank_by(|a, b| a.cost.total_cmp(&b.cost));
    // A common cube in a mirror looks like an odd one seen directly, and only the former is believed.
    // If the user rules it out, the odd one must be at hand, or red and orange would be exchanged to fit.
    let is_common = |scheme| rarity(scheme, &options.profile) < ODD;
    if options.mirror.is_none() {
        all.retain(|colouring| is_common(colouring.scheme) || !is_common(reflected(colouring.scheme)));
    }
    all.into_iter()
        .partition(|colouring| is_common(colouring.scheme) || is_common(reflected(colouring.scheme)))
}

fn rarity(scheme: Scheme, profile: &Profile) -> f32 {
    let unusual = profile.unusual_colours();
    let elsewhere = match profile.scheme {
        Some(own) if is_same(scheme, own) => return 0.0,
        Some(_) => NOT_THE_PROFILES,
        // With two unusual colours, which took which letter was a guess, and so is any handedness.
        None if unusual >= 2 => return if is_same(scheme, Scheme::USUAL) { 0.0 } else { UNUSUAL_COLOURS },
        None => 0.0,
    };
    match scheme {
        _ if is_same(scheme, Scheme::USUAL) => elsewhere,
        _ if is_same(scheme, Scheme::JAPANESE) => elsewhere + JAPANESE,
        _ => ODD,
    }
}

/// The 30 ways to colour a cube, each held as [`standard_grip`] holds it.
fn schemes() -> impl Iterator<Item = Scheme> {
    let orders = (0..120).map(|mut rank| {
        let mut left = Colour::ALL[1..].to_vec();
        let mut colours = Colour::ALL;
        for colour in &mut colours[1..] {
            let count = left.len();
            *colour = left.remove(rank % count);
            rank /= count;
        }
        Scheme(colours)
    });
    orders.filter(|&scheme| scheme.colour(Face::F) == front_colour(scheme))
}

/// Green, unless that lies opposite white.
fn front_colour(scheme: Scheme) -> Colour {
    let opposite = scheme.face(Colour::White).map(|top| scheme.colour(top.opposite()));
    if opposite == Some(Colour::Green) { Colour::Red } else { Colour::Green }
}

/// The regrip that brings white to the top and green to the front.
pub fn standard_grip(scheme: Scheme) -> Grip {
    let faces = scheme.face(Colour::White).zip(scheme.face(front_colour(scheme)));
    faces.and_then(|(top, front)| Grip::with(top, front)).unwrap_or(Grip::AS_IS)
}

pub fn standard(scheme: Scheme) -> Scheme {
    let grip = standard_grip(scheme);
    Scheme(Face::ALL.map(|place| scheme.colour(grip.face_at(place))))
}

pub fn is_same(a: Scheme, b: Scheme) -> bool {
    standard(a) == standard(b)
}

/// Whether this is the mirror image of the scheme that the profile leads us to expect.
pub fn is_reflection(scheme: Scheme, profile: &Profile) -> bool {
    rarity(reflected(scheme), profile) + UNUSUAL_COLOURS < rarity(scheme, profile)
}

pub fn is_common(scheme: Scheme) -> bool {
    is_same(scheme, Scheme::USUAL) || is_same(scheme, Scheme::JAPANESE)
}

fn reflected(mut scheme: Scheme) -> Scheme {
    scheme.0.swap(Face::R as usize, Face::L as usize);
    scheme
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn there_are_thirty_schemes_and_the_usual_one_comes_first() {
        assert_eq!(schemes().count(), 30);
        let (common, odd) = colourings(&Options::default());
        let found: Vec<_> = common.iter().map(|colouring| (colouring.scheme, colouring.mirrored)).collect();
        let (usual, japanese) = (Scheme::USUAL, Scheme::JAPANESE);
        assert_eq!(found, [(usual, false), (usual, true), (japanese, false), (japanese, true)]);
        assert_eq!(odd.len(), 2 * 26);
    }
}

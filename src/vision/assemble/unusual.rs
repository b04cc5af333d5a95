//! Cubes with colours that we don't know. Which colour lies left of which tells whether pictures are
//! mirror images, so a colour that can't be named for sure is never allowed to decide that.

use std::array;

use super::assign::Assignment;
use super::colouring::{is_common, is_reflection};
use super::reading::{Reading, Verdict};
use super::{Options, Sightings, shown};
use crate::cube::{Colour, Scheme};
use crate::vision::colour::naming::{Shades, UNKNOWN};
use crate::vision::colour::{Prior, Profile, Tone};

/// A colour this far from its usual shades keeps its name, but is no witness to a mirror or a rare scheme.
/// Tuned on the tuning photos and on renders.
const DOUBTFUL: f32 = 2.8;

/// With dark red for orange, the true red would pass for orange in a mirror. So red and orange are no witnesses
/// either if the orange alone lies this much nearer to red than the two lie to their own colours, or if the red is
/// the second much nearer to orange. Tuned likewise.
const ORANGE_AS_RED: f32 = 0.2;
const RED_AS_ORANGE: f32 = 0.7;

/// The slack of a profile whose colours are one sticker each. Guessed.
const ROUGH_SLACK: f32 = 1.5;

/// That of a profile from a solved cube, where each colour was seen in just one picture's light. Tuned on renders.
pub const SOLVED_SLACK: f32 = 0.42;

/// What keeps a colour in the role that a reading gave it, in widths of a shade. Guessed.
const KEPT_ROLE: f32 = 0.3;

/// Derived: more than any distance that counts, so that a usual name always gets its own role.
const OTHER_ROLE: f32 = 100.0;

/// The reading that stands, given the one that took all colours for known.
pub fn settle(mut first: Reading, sightings: &Sightings, options: &Options) -> Reading {
    if first.suits_profile && options.profile != Profile::default() {
        let is_learnt = !options.profile.clusters[0].stickers.is_empty();
        if options.profile.unusual_colours() > 0 && first.guess.is_some() {
            return read_as_named(sightings, options, options.profile.clone());
        }
        // A profile that was learnt from this cube knows its colours better than we do.
        if is_learnt {
            first =
                first.or_second_opinion(|| Some(read_as_named(sightings, options, options.profile.clone())));
            if !first.cubes().is_empty() {
                return first;
            }
        }
    }
    let Some(found) = first.cubes().first() else {
        let by_centres = by_centres(sightings, options).filter(|reading| !reading.cubes().is_empty());
        return by_centres.unwrap_or_else(|| first.or_second_opinion(|| as_solved(sightings, options)));
    };
    let rgbs = first.profile.clusters.each_ref().map(|cluster| cluster.median());
    let shades = Shades::new(rgbs);
    let distances = shades.distances();
    let is_like = |role: Colour, other: Colour, by: f32| {
        distances[role as usize][other as usize] + by < distances[role as usize][role as usize]
    };
    let are_witnesses = (0..6).all(|role| distances[role][role] < DOUBTFUL)
        && !is_like(
            Colour::Orange,
            Colour::Red,
            ORANGE_AS_RED - distances[Colour::Red as usize][Colour::Red as usize],
        )
        && !is_like(Colour::Red, Colour::Orange, RED_AS_ORANGE);
    let is_inferred = options.mirror.is_none() && found.mirrored || !is_common(found.painted.scheme());
    if is_inferred && are_witnesses {
        return first;
    }
    if !is_inferred {
        // The usual scheme vouches for the roles, so only names are wanting.
        let mut reading = first;
        reading.guessed = guess_names(&mut reading.profile, &shades, Colour::ALL);
        return reading;
    }
    let named = Naming::new(rgbs, None, true);
    let mut reading = read_as_named(sightings, options, named.profile);
    reading.guessed = named.guessed;
    reading
}

/// Reads a cube that looks solved with its faces' own colours. With no two of them side by side, the built-in
/// ones can't tell a face's colour from its light.
fn as_solved(sightings: &Sightings, options: &Options) -> Option<Reading> {
    let named = Naming::new(shown::six_plain_colours(sightings.main_faces())?, None, false);
    let profile = Profile { scheme: Some(Scheme::USUAL), slack: SOLVED_SLACK, ..named.profile };
    let reading = Reading { guessed: named.guessed, ..read_as_named(sightings, options, profile) };
    matches!(&reading.verdict, Verdict::Ok(found) if found.painted.is_plain()).then_some(reading)
}

/// Reads the cube with its centres as its colours, if some of those are unknown.
fn by_centres(sightings: &Sightings, options: &Options) -> Option<Reading> {
    let named = Naming::new(sightings.centres(options)?, None, false);
    if named.guessed.is_empty() {
        return None;
    }
    let rough = sightings.read(
        &Options { profile: named.profile.clone(), ..options.clone() },
        &[Prior::new(named.profile, 0.0)],
    );
    rough.cubes().first()?;
    // Nine stickers tell a colour better than its centre does.
    let named = Naming::new(rough.profile.clusters.each_ref().map(|cluster| cluster.median()), None, true);
    let reading = Reading { guessed: named.guessed, ..read_as_named(sightings, options, named.profile) };
    (!reading.guessed.is_empty()).then_some(reading)
}

/// Reads the cube with these colours alone, as mirrored only if the profile or the user says so. If its
/// scheme then comes out as the mirror image of the expected one, both cubes are candidates.
fn read_as_named(sightings: &Sightings, options: &Options, mut profile: Profile) -> Reading {
    // Plain faces fit every scheme alike, and trying them all would use up the search.
    profile.scheme = profile.scheme.or(sightings.has_only_plain_faces().then_some(Scheme::USUAL));
    let priors = [Prior::new(profile.clone(), 0.0)];
    let read = |mirrored| {
        sightings
            .read(&Options { mirror: Some(mirrored), profile: profile.clone(), ..options.clone() }, &priors)
    };
    let mut reading = read(options.mirror.unwrap_or(profile.mirrored));
    let is_reflected =
        reading.cubes().first().is_some_and(|found| is_reflection(found.painted.scheme(), &profile));
    if is_reflected
        && options.mirror.is_none()
        && matches!(reading.verdict, Verdict::Ok(_) | Verdict::Ambiguous(_))
    {
        let both = [reading.cubes(), read(!profile.mirrored).cubes()].concat();
        reading.verdict = Verdict::Ambiguous(both);
    }
    reading
}

/// Six colours, each with a role and a name.
pub struct Naming {
    pub profile: Profile,
    /// In the order in which the colours were given.
    pub roles: [Colour; 6],
    /// The roles that are played by colours whose names we guessed.
    pub guessed: Vec<Colour>,
}

impl Naming {
    /// `names` are the owner's, if given. With `has_roles`, the colours are a reading's, in the order of
    /// their roles, and otherwise centres.
    pub fn new(rgbs: [[f32; 3]; 6], names: Option<&[String; 6]>, has_roles: bool) -> Naming {
        let shades = Shades::new(rgbs);
        let distances = shades.distances();
        let cost = |shade: usize, role: Colour| {
            let distance = distances[shade][role as usize];
            // Beyond that a distance says little, and must not push a known colour out of its role.
            let cost = distance.min(UNKNOWN) + distance / OTHER_ROLE;
            [match names {
                Some(names) if names[shade] == role.name() => 0.0,
                Some(_) => {
                    let [_, red, yellow] =
                        Tone::of(rgbs[shade]).minus(Tone::of(Profile::default().cluster(role).rgb));
                    OTHER_ROLE + red.hypot(yellow)
                }
                None if has_roles && shade == role as usize => cost,
                None => cost + KEPT_ROLE,
            }]
        };
        let best =
            Assignment::new(array::from_fn::<_, 6, _>(|shade| Colour::ALL.map(|role| cost(shade, role))))
                .best;
        let roles = best.map(|(role, _)| Colour::ALL[usize::from(role)]);
        let slack = if has_roles { Profile::LEARNT_SLACK } else { ROUGH_SLACK };
        let mut profile = Profile { slack, ..Profile::default() };
        for (shade, role) in roles.into_iter().enumerate() {
            let cluster = &mut profile.clusters[role as usize];
            cluster.rgb = rgbs[shade];
            names.into_iter().for_each(|names| cluster.name.clone_from(&names[shade]));
        }
        let guessed = if names.is_none() { guess_names(&mut profile, &shades, roles) } else { Vec::new() };
        Naming { profile, roles, guessed }
    }
}

/// Names the unknown ones among the shades, which play these roles, and returns their roles. Beside an
/// unknown colour, pink is not called red either.
fn guess_names(profile: &mut Profile, shades: &Shades, roles: [Colour; 6]) -> Vec<Colour> {
    let distances = shades.distances();
    let is_unknown = |shade: usize| distances[shade][roles[shade] as usize] >= UNKNOWN;
    let has_unknown = (0..6).any(is_unknown);
    let mut guessed = Vec::new();
    for shade in (0..6)
        .filter(|&shade| is_unknown(shade) || has_unknown && shades.has_better_name(shade, roles[shade]))
    {
        let is_free = |name: &String| profile.clusters.iter().all(|cluster| cluster.name != *name);
        let name =
            shades.other_names(shade).into_iter().find(is_free).expect("there are more than six names");
        profile.clusters[roles[shade] as usize].name = name;
        guessed.push(roles[shade]);
    }
    guessed
}

//! Where the camera is beside the person, and so which of the cube's faces is their left and right.
//!
//! A picture shows which way is up, but not where the person is. That follows from the grip that they
//! were asked to take, and is corrected by their first turns.

use std::time::Duration;

use crate::cube::{Face, Grip, Move};
use crate::vision::track::{Sight, Vector};

/// How far above the cube the camera is taken to be at first, and may be at most, in radians. Guessed.
const USUAL_ELEVATION: f32 = 0.3;
const MOST_ELEVATION: f32 = 0.9;

/// The share of the way to the cube's own tilt that the elevation goes in each frame. Guessed: five seconds.
const ELEVATION_RATE: f32 = 0.007;

/// A face that points upwards by less than this is not on top. Derived: the cosine of 60 degrees.
const UPWARDS: f32 = 0.5;

/// By how much another grip has to fit better. Derived: the cube has then turned by 65 of the 90 degrees.
const OTHER_GRIP: f32 = 1.0;

/// A cube that is only tilted for a turn comes back within this time. Guessed.
const REGRIP_LASTS: Duration = Duration::from_millis(400);

/// So many turns of side faces, made as asked, prove the camera's place.
const TURNS_TO_PROVE: usize = 2;

const SIDES: [Face; 4] = [Face::B, Face::F, Face::R, Face::L];

/// What the guide knows of where the person sits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seat {
    /// The first view of the grip that was asked for tells.
    AsSeen,
    /// They may still be looking for that grip, so only the latest view counts.
    Sought,
    /// Across from the camera, as a scan has just taken it to be.
    Known,
}

#[derive(Clone, Debug)]
pub struct Viewpoint {
    /// The side of the cube, as the person holds it, that is towards the camera.
    nearest: Face,
    elevation: f32,
    /// Whether `nearest` is still to be taken from the grip that was asked for.
    is_open: bool,
    turns_as_asked: usize,
    /// The camera's place that would have made the last wrong turn a right one.
    suspected: Option<Face>,
    pub grip: Grip,
    /// Another grip that fits better, and since when.
    coming: Option<(Grip, Duration)>,
}

impl Viewpoint {
    /// For a person who has been asked to take this grip.
    pub fn new(grip: Grip) -> Viewpoint {
        Viewpoint {
            nearest: Face::B,
            elevation: USUAL_ELEVATION,
            is_open: true,
            turns_as_asked: 0,
            suspected: None,
            grip,
            coming: None,
        }
    }

    pub fn heed(&mut self, seat: Seat) {
        match seat {
            Seat::AsSeen => {}
            Seat::Sought => self.is_open = true,
            Seat::Known => self.is_open = false,
        }
    }

    pub fn nearest(&self) -> Face {
        self.nearest
    }

    /// From the grip of a person across from the camera to this person's.
    pub fn seat(&self) -> Grip {
        Grip::with(Face::U, self.nearest.opposite()).expect("the nearest face is a side").inverse()
    }

    pub fn is_regripping(&self) -> bool {
        self.coming.is_some()
    }

    /// `asked` is the grip that the person was last told to take.
    pub fn see(&mut self, now: Duration, sight: &Sight, asked: Grip) {
        let directions = Face::ALL.map(|face| sight.direction(face));
        let towards = |grip: Grip, place: Face| directions[grip.face_at(place) as usize];
        if self.is_open && towards(asked, Face::U)[1] > UPWARDS {
            let nearness = |side: &Face| towards(asked, *side)[2];
            self.nearest =
                SIDES.into_iter().max_by(|a, b| nearness(a).total_cmp(&nearness(b))).unwrap_or(Face::B);
            self.elevation = towards(asked, Face::U)[2].asin().clamp(-MOST_ELEVATION, MOST_ELEVATION);
            (self.grip, self.coming) = (asked, None);
            // Few cameras stand at a person's side. More likely the cube is on its way into the grip.
            self.is_open = self.nearest.axis() != Face::F.axis();
            return;
        }
        let (sin, cos) = self.elevation.sin_cos();
        let to_camera = Grip::with(Face::U, self.nearest).expect("the nearest face is a side");
        let ways: [(Face, Vector); 3] =
            [(Face::R, [1.0, 0.0, 0.0]), (Face::U, [0.0, cos, sin]), (Face::F, [0.0, -sin, cos])];
        let ways = ways.map(|(place, way)| (to_camera.face_at(place), way));
        let fit = |grip: Grip| -> f32 {
            ways.iter()
                .flat_map(|&(place, way)| towards(grip, place).into_iter().zip(way))
                .map(|(a, b)| a * b)
                .sum()
        };
        let fits = Grip::all().map(|grip| (grip, fit(grip)));
        match fits.max_by(|a, b| a.1.total_cmp(&b.1)).filter(|&(_, best)| best > fit(self.grip) + OTHER_GRIP)
        {
            Some((best, _)) => match self.coming {
                Some((same, since)) if same == best && now >= since + REGRIP_LASTS => {
                    (self.grip, self.coming) = (best, None)
                }
                Some((same, _)) if same == best => {}
                _ => self.coming = Some((best, now)),
            },
            None => {
                self.coming = None;
                let tilt = towards(self.grip, Face::U)[2].asin().clamp(-MOST_ELEVATION, MOST_ELEVATION);
                self.elevation += ELEVATION_RATE * (tilt - self.elevation);
            }
        }
    }

    /// The person has made this turn of the home grip, as asked.
    pub fn confirm(&mut self, turn: Move) {
        self.is_open = false;
        self.suspected = None;
        self.turns_as_asked += usize::from(SIDES.contains(&self.grip.place_of(turn.face())));
    }

    /// The person has made one turn for another. If they did as they were told from where they really
    /// are, that corrects the camera's place. Returns whether it has.
    pub fn explain(&mut self, expected: Move, did: Move) -> bool {
        self.is_open = false;
        let is_obeyed = |spin: &Grip| self.grip.then(*spin).rename(did) == self.grip.rename(expected);
        let spin = SIDES.into_iter().filter_map(|front| Grip::with(Face::U, front)).find(is_obeyed);
        let nearest = spin.map(|spin| spin.place_of(self.nearest));
        // One such turn is enough only if it puts the camera where most are.
        let is_likely =
            std::mem::replace(&mut self.suspected, nearest) == nearest || nearest == Some(Face::B);
        let Some((spin, nearest)) =
            spin.zip(nearest).filter(|_| is_likely && self.turns_as_asked < TURNS_TO_PROVE)
        else {
            return false;
        };
        (self.nearest, self.grip, self.coming) = (nearest, self.grip.then(spin), None);
        true
    }
}

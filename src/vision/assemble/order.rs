//! The grip in which a cube lies as the given order of its pictures says.

use super::propose::Faces;
use super::reading::laid;
use super::selection::Selection;
use crate::cube::ranking::Ranking;
use crate::cube::{Colour, Face, Grip, Painted};
use crate::vision::detect::{Look, SightingId};

/// From left to right, the middle face of a corner lies at least this share of the way from either other. An upright
/// camera gives a half, and one on its side nothing. Guessed.
const CLEARLY_BETWEEN: f32 = 0.2;

/// How the pictures show the six faces.
pub enum Showing {
    OneByOne([[Colour; 9]; 6]),
    /// The centres of each corner, first the one that lies above or below the other two.
    Corners([[Colour; 3]; 2]),
}

impl Showing {
    pub fn of(looks: &[Look], selection: &Selection, faces: &Faces) -> Option<Showing> {
        selection.first_views(faces).map(Showing::OneByOne).or_else(|| {
            let mut corners = (0..looks.len()).filter_map(|look| corner(looks, look, selection, faces));
            let first = corners.next()?;
            let opposite = corners.find(|other| other.iter().all(|centre| !first.contains(centre)))?;
            Some(Showing::Corners([first, opposite]))
        })
    }

    pub fn grip(&self, order: [Face; 6], painted: &Painted, mirrored: bool) -> Option<Grip> {
        let fits = |held: Painted| match *self {
            Showing::OneByOne(views) => {
                order.iter().zip(views).all(|(&place, view)| held.face(place) == laid(view, mirrored, 0))
            }
            Showing::Corners(corners) => order.chunks(3).zip(corners).all(|(places, centres)| {
                let centre = |i: usize| held.scheme().colour(places[i]);
                centre(0) == centres[0] && centres.contains(&centre(1)) && centres.contains(&centre(2))
            }),
        };
        Grip::all().find(|&grip| fits(painted.held(grip)))
    }
}

fn corner(looks: &[Look], look: usize, selection: &Selection, faces: &Faces) -> Option<[Colour; 3]> {
    let placed = looks[look].faces.iter().enumerate().filter_map(|(face, sighting)| {
        let group = selection.group_of(SightingId { look, face })?;
        Some((sighting.corners.iter().map(|corner| corner[0]).sum::<f32>(), faces[group][4]))
    });
    let mut placed: Vec<(f32, Colour)> = placed.collect();
    placed.rank_by(|a, b| a.0.total_cmp(&b.0));
    let [(left, one), (middle, between), (right, other)] = placed.try_into().ok()?;
    ((middle - left).min(right - middle) > CLEARLY_BETWEEN * (right - left)).then_some([between, one, other])
}

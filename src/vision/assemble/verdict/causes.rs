//! The likeliest cause of what a cube leaves unexplained.

use super::{Assessment, doubtful};
use crate::cube::{Face, geometry};
use crate::vision::assemble::misfit::{Agreement, ROWS, TOLERATED};
use crate::vision::assemble::reading::{Doubt, Verdict};
use crate::vision::assemble::turned::is_solvable_but_for_a_turn;

/// A sticker that looks this much more like another colour contradicts the cube. Guessed.
const CONTRADICTS: f32 = 2.0 * TOLERATED;

impl Assessment<'_> {
    /// The doubt if the best cube leaves anything unexplained, with its likeliest cause.
    pub(super) fn unexplained(&self, misfits: &[&Agreement]) -> Option<Verdict> {
        let groups = &self.study.selection.groups;
        // With no other picture of its face to side with the cube, a misfit has simply been overruled.
        let is_overruled = |it: &&&Agreement| {
            let is_misfit = |member| misfits.iter().any(|other| other.member == member);
            groups[it.face].contains(&it.member) && groups[it.face].iter().copied().all(is_misfit)
        };
        let (own, others): (Vec<&Agreement>, Vec<_>) = misfits.iter().partition(is_overruled);
        if !self.is_sound() || !own.is_empty() {
            let strained = (0..54).filter(|at| self.regret(at / 9, at % 9) > CONTRADICTS).count();
            let why = match own.first() {
                _ if strained > 1 => Doubt::Mismatch,
                Some(only) => {
                    return Some(Verdict::Doubtful {
                        faces: vec![only.face],
                        why: Doubt::Overruled(only.overruled[0]),
                    });
                }
                None => Doubt::Unclear,
            };
            return Some(doubtful(|face| self.strain_of(face), why));
        }
        let first = others.first()?;
        if others.iter().any(|it| it.changed_sides().next().is_none()) {
            return Some(Verdict::Doubtful { faces: vec![first.face], why: Doubt::Stranger });
        }
        let changed = (0..6).filter(|&face| face != first.face && !self.holds_after(first, face));
        Some(Verdict::Doubtful {
            faces: [first.face].into_iter().chain(changed).collect(),
            why: Doubt::Turned,
        })
    }

    /// Whether a face is as it was, whichever layer's turn it is that `changed` shows.
    fn holds_after(&self, changed: &Agreement, face: usize) -> bool {
        let found = self.found(self.best(), &self.best().layouts[0]);
        let placed = |face: usize| {
            let first = self.study.selection.groups[face][0].id;
            *found
                .placements
                .iter()
                .find(|placed| placed.sighting() == first)
                .expect("every member is placed")
        };
        let (seen, place) = (placed(changed.face), placed(face).at);
        changed.changed_sides().all(|side| {
            let middle = found.sticker(&seen, ROWS[side][1]) % 9;
            let side = ROWS.iter().position(|row| row[1] == middle).expect("an edge stays an edge");
            [place, place.opposite()].contains(&geometry::neighbour(seen.at, side))
        })
    }

    /// Whether a turn between the pictures explains why the best cube is impossible. One camera's frames come
    /// in their true order, and photos in any.
    pub(super) fn may_be_turned(&self) -> bool {
        let (best, groups) = (self.best(), &self.study.selection.groups);
        let painted = best.layouts[0].painted;
        let times = |places: &[Face]| -> Vec<usize> {
            let is_there =
                |face: &usize| places.iter().any(|place| painted[place.centre()] == best.faces[*face][4]);
            (0..6).filter(is_there).flat_map(|face| &groups[face]).map(|member| member.id.look).collect()
        };
        is_solvable_but_for_a_turn(&painted, |before, after| {
            let (before, after) = (times(before), times(after));
            if self.options.is_one_camera {
                before.iter().max() < after.iter().min()
            } else {
                before.iter().all(|look| !after.contains(look))
            }
        })
    }
}

//! Which face to ask for when the faces don't fit together. The one that fits worst may well be right, and
//! the others out of date, so the scan goes round those that a turned layer may have changed.

use crate::cube::Colour;
use crate::cube::ranking::Ranking;
use crate::vision::assemble::{Doubt, Reading, Verdict};

#[derive(Clone, Debug, Default)]
pub struct Rechecking {
    /// The centres of the faces that have been shown again since the doubt began.
    confirmed: Vec<Colour>,
    /// Those of the faces that a turn may have changed, if one was seen.
    outdated: Vec<Colour>,
}

impl Rechecking {
    pub fn note_turn(&mut self, outdated: Vec<Colour>) {
        *self = Rechecking { confirmed: outdated[..1].to_vec(), outdated };
    }

    pub fn note_shown(&mut self, centre: Colour) {
        self.confirmed.push(centre);
    }

    /// Puts the face to ask for first among a doubtful reading's.
    pub fn steer(&mut self, reading: &mut Reading) {
        let Verdict::Doubtful { faces, why: why @ (Doubt::Mismatch | Doubt::Overruled(_) | Doubt::Turned) } =
            &mut reading.verdict
        else {
            if !matches!(reading.verdict, Verdict::Missing { .. } | Verdict::Doubtful { .. }) {
                *self = Rechecking::default();
            }
            return;
        };
        let centre = |face: usize| reading.faces[face].colours[4];
        let mut by_age: Vec<usize> = (0..reading.faces.len()).collect();
        by_age.rank_by_key(|&face| reading.faces[face].sightings.iter().map(|seen| seen.look).max());
        let outdated = by_age.iter().filter(|&&face| self.outdated.contains(&centre(face)));
        let next = outdated
            .chain(&faces[..1])
            .chain(&by_age)
            .copied()
            .find(|&face| !self.confirmed.contains(&centre(face)));
        match next {
            Some(next) if next != faces[0] || self.outdated.contains(&centre(next)) => {
                *why = if self.outdated.is_empty() { Doubt::Mismatch } else { Doubt::Turned };
                faces.retain(|&face| face != next);
                faces.insert(0, next);
            }
            Some(_) => {}
            None => *self = Rechecking::default(),
        }
    }
}

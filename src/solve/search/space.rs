//! The shape of a table: rows of symmetry classes, columns of a plain coordinate, and how turns link them.
//!
//! A turn takes a whole row to one other row and shuffles its columns. Working row by row, the
//! builder therefore stays in the processor's cache however large the table is.

use super::coordinate::{Classes, Coordinate};
use super::coset::{Cosets, SLICES};
use super::symmetry::SYMMETRIES;
use super::turns::{TURNS, TurnIndex, Turns};

/// The bytes from the start of a row to beyond any column, which can be indexed with no check.
pub type Window = [u8; 1 << 16];

pub struct Space<'a> {
    classes: &'a Classes,
    /// If present, each class has a row for every slice, and the columns are flips.
    cosets: Option<&'a Cosets>,
    pub columns: usize,
    /// For each turn and symmetry that occur together.
    shuffles: Vec<Shuffle>,
}

#[derive(Clone, Default)]
struct Shuffle {
    there: Vec<u16>,
    back: Vec<u16>,
}

/// Where one turn takes one row.
#[derive(Clone, Copy)]
pub struct Link<'a> {
    pub row: usize,
    there: &'a [u16],
    back: &'a [u16],
    added_flips: u16,
}

impl Link<'_> {
    /// The column of the linked row to which the turn takes this one.
    #[inline]
    pub fn there(&self, column: usize) -> usize {
        (self.there[column] ^ self.added_flips).into()
    }

    #[inline]
    pub fn back(&self, column: usize) -> usize {
        self.back[column ^ usize::from(self.added_flips)].into()
    }

    /// Reads for every column what the linked row has where the turn leads.
    pub fn gather(&self, linked: &Window, gathered: &mut [u8]) {
        for (byte, &there) in gathered.iter_mut().zip(self.there) {
            *byte = linked[usize::from(there ^ self.added_flips)];
        }
    }
}

impl<'a> Space<'a> {
    pub fn new(classes: &'a Classes, columns: &Coordinate) -> Space<'a> {
        let mut shuffles = vec![Shuffle::default(); TURNS * SYMMETRIES];
        for after in &classes.after {
            for turn in classes.turns.iter() {
                let symmetry = after[turn].symmetry();
                let Shuffle { there, back } = &mut shuffles[turn * SYMMETRIES + symmetry];
                if there.is_empty() {
                    there.extend(
                        columns.after.iter().map(|after| columns.seen[usize::from(after[turn])][symmetry]),
                    );
                    back.resize(there.len(), 0);
                    (0..).zip(&*there).for_each(|(from, &to)| back[usize::from(to)] = from);
                }
            }
        }
        Space { classes, cosets: None, columns: columns.count(), shuffles }
    }

    pub fn with_slices(classes: &'a Classes, cosets: &'a Cosets) -> Space<'a> {
        Space { cosets: Some(cosets), ..Space::new(classes, &cosets.flip) }
    }

    pub fn turns(&self) -> Turns {
        self.classes.turns
    }

    pub fn rows(&self) -> usize {
        self.classes.count() * if self.cosets.is_some() { SLICES } else { 1 }
    }

    pub fn entries(&self) -> usize {
        self.rows() * self.columns
    }

    #[inline]
    pub fn link(&self, row: usize, turn: TurnIndex) -> Link<'_> {
        let next = self.classes.after[if self.cosets.is_some() { row / SLICES } else { row }][turn];
        let (row, added_flips) = self.cosets.map_or((next.class(), 0), |cosets| {
            let slice = usize::from(cosets.slice.after[row % SLICES][turn]);
            let seen = usize::from(cosets.slice.seen[slice][next.symmetry()]);
            (next.class() * SLICES + seen, cosets.added_flips[slice][next.symmetry()])
        });
        let Shuffle { there, back } = &self.shuffles[turn * SYMMETRIES + next.symmetry()];
        Link { row, there, back, added_flips }
    }
}

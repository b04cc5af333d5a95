//! Coordinates: one aspect of a cube as a number, with what turns and symmetries do to it.
//!
//! A coordinate is described by the function that reads it off a cube, which gives 0 for the solved
//! cube. Its tables are found by turning the solved cube, so no number is ever decoded.

use super::packed::Packed;
use super::symmetry::{SYMMETRIES, Symmetries};
use super::turns::{TURNS, Turns};

/// Every value of a coordinate.
pub struct Coordinate {
    /// A cube with each value.
    pub examples: Vec<Packed>,
    pub after: Vec<[u16; TURNS]>,
    pub seen: Vec<[u16; SYMMETRIES]>,
}

impl Coordinate {
    pub fn new(count: usize, turns: Turns, read: impl Fn(&Packed) -> usize) -> Coordinate {
        Coordinate::with_examples_tidied(count, turns, read, |cube| *cube)
    }

    /// For a coordinate whose symmetries depend on more than its value: `tidy` fixes the rest.
    pub fn with_examples_tidied(
        count: usize,
        turns: Turns,
        read: impl Fn(&Packed) -> usize,
        tidy: impl Fn(&Packed) -> Packed,
    ) -> Coordinate {
        let mut examples = vec![Packed::SOLVED; count];
        let mut after = vec![[0; TURNS]; count];
        let mut waiting = vec![0];
        while let Some(value) = waiting.pop() {
            for turn in turns.iter() {
                let cube = examples[value].then(&Packed::turns()[turn]);
                let next = read(&cube);
                after[value][turn] = next as u16;
                if next != 0 && examples[next] == Packed::SOLVED {
                    examples[next] = tidy(&cube);
                    waiting.push(next);
                }
            }
        }
        Coordinate { seen: under_symmetries(&examples, read), examples, after }
    }

    pub fn count(&self) -> usize {
        self.after.len()
    }
}

/// What `read` finds in each cube under each symmetry.
pub fn under_symmetries(cubes: &[Packed], read: impl Fn(&Packed) -> usize) -> Vec<[u16; SYMMETRIES]> {
    let symmetries = &Symmetries::get().upright;
    cubes.iter().map(|cube| std::array::from_fn(|i| read(&symmetries[i].show(cube)) as u16)).collect()
}

/// A value as its class, and the symmetry that shows it as the class's representative.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Classed(u32);

impl Classed {
    const UNKNOWN: Classed = Classed(u32::MAX);

    pub fn new(class: usize, symmetry: u8) -> Classed {
        Classed((class * SYMMETRIES) as u32 | u32::from(symmetry))
    }

    /// The entry in that column of this class's row.
    #[inline(always)]
    pub fn in_column(self, columns: usize, column: usize) -> Classed {
        Classed::new(self.class() * columns + column, self.symmetry() as u8)
    }

    /// For a coordinate of at most 4,096 classes.
    pub fn compact(self) -> u16 {
        self.0.try_into().expect("few enough classes")
    }

    pub fn from_compact(compact: u16) -> Classed {
        Classed(compact.into())
    }

    pub fn class(self) -> usize {
        self.0 as usize / SYMMETRIES
    }

    pub fn symmetry(self) -> usize {
        self.0 as usize % SYMMETRIES
    }
}

/// A coordinate's values, grouped by symmetry. The solved cube is in class 0.
pub struct Classes {
    pub turns: Turns,
    pub of: Vec<Classed>,
    /// Where each turn takes each representative.
    pub after: Vec<[Classed; TURNS]>,
}

impl Classes {
    /// Groups by the first so many symmetries.
    pub fn new(count: usize, turns: Turns, symmetries: usize, read: impl Fn(&Packed) -> usize) -> Classes {
        let all = Symmetries::get();
        let mut of = vec![Classed::UNKNOWN; count];
        let mut classify = |cube: Packed, representatives: &mut Vec<Packed>| {
            let value = read(&cube);
            if of[value] == Classed::UNKNOWN {
                for (i, symmetry) in all.upright[..symmetries].iter().enumerate().rev() {
                    of[read(&symmetry.show(&cube))] = Classed::new(representatives.len(), all.between[i][0]);
                }
                representatives.push(cube);
            }
            of[value]
        };
        let (mut representatives, mut after) = (Vec::new(), Vec::new());
        classify(Packed::SOLVED, &mut representatives);
        while let Some(&cube) = representatives.get(after.len()) {
            let mut row = [Classed::default(); TURNS];
            for turn in turns.iter() {
                row[turn] = classify(cube.then(&Packed::turns()[turn]), &mut representatives);
            }
            after.push(row);
        }
        Classes { turns, of, after }
    }

    pub fn count(&self) -> usize {
        self.after.len()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_values_symmetry_shows_it_as_its_representative() {
        let classes = Classes::new(40_320, Turns::ALL, SYMMETRIES, Packed::corner_order);
        assert_eq!(classes.count(), 2768);
        let mut representatives = std::collections::HashMap::new();
        for cube in (0..20_000).map(Packed::random) {
            let value = classes.of[cube.corner_order()];
            let shown = Symmetries::get().upright[value.symmetry()].show(&cube);
            assert_eq!(
                shown.corner_order(),
                *representatives.entry(value.class()).or_insert(shown.corner_order())
            );
        }
    }
}

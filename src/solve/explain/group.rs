//! Permutations of the stickers, and the size of the group that some of them generate.

use std::array;

use crate::cube::{Move, Stickers, geometry};

/// For each sticker position, where its sticker goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Permutation([u8; 54]);

impl Permutation {
    pub const IDENTITY: Permutation = {
        let mut images = [0; 54];
        let mut at = 0;
        while at < 54 {
            images[at] = at as u8;
            at += 1;
        }
        Permutation(images)
    };

    pub fn from_fn(image: impl Fn(usize) -> usize) -> Permutation {
        Permutation(array::from_fn(|at| image(at) as u8))
    }

    pub fn of(moves: &[Move]) -> Permutation {
        moves
            .iter()
            .fold(Self::IDENTITY, |so_far, &turn| so_far.then(&Permutation(*geometry::destinations(turn))))
    }

    pub fn image(&self, at: usize) -> usize {
        self.0[at].into()
    }

    pub fn moved(&self) -> impl Iterator<Item = usize> {
        (0..54).filter(|&at| self.image(at) != at)
    }

    #[must_use]
    pub fn then(&self, next: &Permutation) -> Permutation {
        Permutation::from_fn(|at| next.image(self.image(at)))
    }

    #[must_use]
    pub fn inverse(&self) -> Permutation {
        Permutation(self.applied_to(&Stickers(Self::IDENTITY.0)).0)
    }

    pub fn applied_to<T: Copy>(&self, stickers: &Stickers<T>) -> Stickers<T> {
        let mut moved = *stickers;
        for at in 0..54 {
            moved[self.image(at)] = stickers[at];
        }
        moved
    }
}

/// The number of permutations that products of the generators make.
pub fn order(generators: impl IntoIterator<Item = Permutation>) -> u128 {
    Chain::new(generators).0.iter().map(|level| level.ways_back.iter().flatten().count() as u128).product()
}

/// Whether some product of the generators makes this permutation.
pub fn generate(generators: impl IntoIterator<Item = Permutation>, member: Permutation) -> bool {
    Chain::new(generators).contains(0, member)
}

/// A stabiliser chain, built by the Schreier-Sims method. Level `n` is the subgroup that fixes the
/// points below `n`, and is as many times larger than the next as point `n` has places to go.
struct Chain([Stabiliser; 54]);

struct Stabiliser {
    generators: Vec<Permutation>,
    /// For each place that the level's point can go, a member that brings it back.
    ways_back: Vec<Option<Permutation>>,
}

impl Chain {
    fn new(generators: impl IntoIterator<Item = Permutation>) -> Chain {
        let mut chain = Chain(array::from_fn(|point| {
            let mut ways_back = vec![None; 54];
            ways_back[point] = Some(Permutation::IDENTITY);
            Stabiliser { generators: Vec::new(), ways_back }
        }));
        generators.into_iter().for_each(|generator| chain.add_generator(0, generator));
        chain
    }

    fn contains(&self, level: usize, member: Permutation) -> bool {
        let fix = |rest: Permutation, point: usize| match rest.image(point) {
            place if place == point => Some(rest),
            place => Some(rest.then(self.0[point].ways_back[place].as_ref()?)),
        };
        (level..54).try_fold(member, fix).is_some()
    }

    fn add_generator(&mut self, level: usize, generator: Permutation) {
        if self.contains(level, generator) {
            return;
        }
        self.0[level].generators.push(generator);
        let known = self.0[level].ways_back.iter().flatten();
        let mut products: Vec<Permutation> = known.map(|back| back.inverse().then(&generator)).collect();
        while let Some(product) = products.pop() {
            let place = product.image(level);
            if let Some(back) = self.0[level].ways_back[place] {
                self.add_generator(level + 1, product.then(&back));
            } else {
                self.0[level].ways_back[place] = Some(product.inverse());
                products.extend(self.0[level].generators.iter().map(|next| product.then(next)));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cube::Moves;

    #[test]
    fn well_known_subgroups_have_their_published_sizes() {
        let known = [
            ("", 1),
            ("R2 U2", 12),
            ("R U", 73_483_200),
            ("L2 R2 F2 B2 U2 D2", 663_552),
            ("L R F2 B2 U2 D2", 19_508_428_800),
            ("L R F B U", 43_252_003_274_489_856_000),
        ];
        for (generators, size) in known {
            let turns: Moves = generators.parse().unwrap();
            assert_eq!(order(turns.iter().map(|&turn| Permutation::of(&[turn]))), size, "{generators}");
        }
    }
}

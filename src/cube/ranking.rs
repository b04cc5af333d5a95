//! A stable sort that is compiled once. Each use of the standard one adds 2 KB to the page's download.

use std::cmp::Ordering;

pub trait Ranking<T> {
    fn rank_by(&mut self, compare: impl FnMut(&T, &T) -> Ordering);

    fn rank_by_key<K: Ord>(&mut self, mut key: impl FnMut(&T) -> K) {
        self.rank_by(|a, b| key(a).cmp(&key(b)));
    }
}

fn order(count: usize, compare: &mut dyn FnMut(usize, usize) -> Ordering) -> Vec<usize> {
    let mut order: Vec<usize> = (0..count).collect();
    order.sort_by(|&a, &b| compare(a, b));
    order
}

impl<T> Ranking<T> for [T] {
    fn rank_by(&mut self, mut compare: impl FnMut(&T, &T) -> Ordering) {
        let mut order = order(self.len(), &mut |a, b| compare(&self[a], &self[b]));
        for place in 0..order.len() {
            // An item from an earlier place has been swapped on since.
            while order[place] < place {
                order[place] = order[order[place]];
            }
            self.swap(place, order[place]);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_agrees_with_the_standard_stable_sort() {
        let mut rng = fastrand::Rng::with_seed(1);
        for count in 0..200 {
            let mut ranked: Vec<(u8, usize)> = (0..count).map(|at| (rng.u8(..9), at)).collect();
            let mut sorted = ranked.clone();
            ranked.rank_by_key(|item| item.0);
            sorted.sort_by_key(|item| item.0);
            assert_eq!(ranked, sorted);
        }
    }
}

//! A stable sort that is compiled once. Each use of the standard one adds 2 KB to the page's download.

use std::cmp::Ordering;

pub trait Ranking<T> {
    fn rank_by(&mut self, compare: impl FnMut(&T, &T) -> Ordering);

    fn rank_by_cached_key<K: Ord>(&mut self, key: impl FnMut(&T) -> K);

    fn rank_by_key<K: Ord>(&mut self, mut key: impl FnMut(&T) -> K) {
        self.rank_by(|a, b| key(a).cmp(&key(b)));
    }
}

fn order(count: usize, compare: &mut dyn FnMut(usize, usize) -> Ordering) -> Vec<usize> {
    let mut order: Vec<usize> = (0..count).collect();
    order.sort_by(|&a, &b| compare(a, b));
    order
}

fn arrange<T>(items: &mut [T], mut order: Vec<usize>) {
    for place in 0..order.len() {
        // An item from an earlier place has been swapped on since.
        while order[place] < place {
            order[place] = order[order[place]];
        }
        items.swap(place, order[place]);
    }
}

impl<T> Ranking<T> for [T] {
    fn rank_by(&mut self, mut compare: impl FnMut(&T, &T) -> Ordering) {
        let order = order(self.len(), &mut |a, b| compare(&self[a], &self[b]));
        arrange(self, order);
    }

    fn rank_by_cached_key<K: Ord>(&mut self, key: impl FnMut(&T) -> K) {
        let keys: Vec<K> = self.iter().map(key).collect();
        arrange(self, order(keys.len(), &mut |a, b| keys[a].cmp(&keys[b])));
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

//! The one table builder: a breadth-first search from the solved cube over a [`Space`].
//!
//! Each row finds its own new entries by looking at the rows that it is linked to. So a thread
//! writes only to its own rows, and a class that is its own mirror image needs no special care.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::effort::{Stopped, share};
use super::lanes::low_bits;
use super::space::{Link, Space};
use super::turns::ones;

/// A part of a build.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pass {
    /// Finding the entries at this distance.
    Distance(u8),
    Descents,
}

/// Who builds: how many threads, and who hears of each pass's progress from 0 to 1, and may stop it.
#[derive(Clone, Copy)]
pub struct Crew<'a> {
    pub threads: usize,
    pub report: &'a (dyn Fn(Pass, f32) -> Result<(), Stopped> + Sync),
}

impl Crew<'_> {
    /// Builds a table of a few milliseconds on this thread.
    pub fn at_once<T>(build: impl FnOnce(Crew) -> Result<T, Stopped>) -> T {
        build(Crew { threads: 1, report: &|_, _| Ok(()) }).expect("nothing stops this crew")
    }

    /// Calls `work` with the number of each row and its part of `table`, and a scratch space.
    pub fn for_rows<T: Send>(
        self,
        pass: Pass,
        table: &mut [T],
        width: usize,
        work: impl Fn(usize, &mut [T], &mut Vec<u8>) + Sync,
    ) -> Result<(), Stopped> {
        const ROWS_IN_A_JOB: usize = 128;
        let jobs = table.chunks_mut(ROWS_IN_A_JOB * width);
        let count = jobs.len();
        share(self.threads, jobs.enumerate(), |(job, rows)| {
            (self.report)(pass, job as f32 / count as f32)?;
            let mut scratch = Vec::new();
            for (i, row) in rows.chunks_mut(width).enumerate() {
                work(job * ROWS_IN_A_JOB + i, row, &mut scratch);
            }
            Ok(())
        })
    }
}

/// The ages of 64 entries, as their low bits and then their high bits: 0 not reached, 1 reached in
/// the latest pass, 2 in the one before (the frontier), 3 earlier.
pub type Ages = [u64; 2];

/// How many passes ago an entry was reached, in a table whose rows are whole words.
#[inline]
pub fn age(table: &[Ages], index: usize) -> u8 {
    let [low, high] = table[index / 64];
    ((low >> (index % 64) & 1) + 2 * (high >> (index % 64) & 1)) as u8
}

/// Fills a zeroed table with the ages that its entries have once distance `deepest` is reached.
pub fn ages(space: &Space, deepest: u8, table: &mut [Ages], crew: Crew) -> Result<(), Stopped> {
    let mut flood = Flood::new(space, table);
    (1..=deepest).try_for_each(|distance| flood.spread(distance, crew))
}

/// Fills a zeroed table with each entry's distance from solved.
pub fn distances(space: &Space, table: &mut [u8], crew: Crew) -> Result<(), Stopped> {
    let words = space.columns.div_ceil(64);
    let mut ages = vec![[0; 2]; space.rows() * words];
    let mut flood = Flood::new(space, &mut ages);
    let mut distance = 0;
    while flood.unreached > 0 && flood.latest.iter().any(|&count| count > 0) {
        distance += 1;
        flood.spread(distance, crew)?;
        for (row, entries) in
            (0..space.rows()).zip(table.chunks_mut(space.columns)).filter(|(row, _)| flood.latest[*row] > 0)
        {
            for (word, entries) in flood.row(row).iter().zip(entries.chunks_mut(64)) {
                ones(word[0].load(Relaxed) & !word[1].load(Relaxed)).for_each(|bit| entries[bit] = distance);
            }
        }
    }
    Ok(())
}

struct Flood<'a> {
    space: &'a Space<'a>,
    /// Atomic because a row is read by others while its own thread adds to it. What it adds never
    /// changes which entries are on the frontier.
    ages: &'a [[AtomicU64; 2]],
    words: usize,
    /// For each row, how many entries the latest pass reached.
    latest: Vec<u32>,
    unreached: usize,
}

impl<'a> Flood<'a> {
    fn new(space: &'a Space, ages: &'a mut [Ages]) -> Flood<'a> {
        ages[0][0] = 1;
        assert!(ages.as_ptr().cast::<AtomicU64>().is_aligned());
        // SAFETY: an AtomicU64 is laid out as a u64, the alignment was just checked, and the
        // exclusive borrow keeps everyone else out for as long as the atomics live.
        let ages = unsafe { std::slice::from_raw_parts(ages.as_mut_ptr().cast(), ages.len()) };
        let mut latest = vec![0; space.rows()];
        latest[0] = 1;
        Flood { space, ages, words: space.columns.div_ceil(64), latest, unreached: space.entries() - 1 }
    }

    fn row(&self, row: usize) -> &[[AtomicU64; 2]] {
        &self.ages[row * self.words..][..self.words]
    }

    fn spread(&mut self, distance: u8, crew: Crew) -> Result<(), Stopped> {
        for [low, high] in self.ages {
            let (was_low, was_high) = (low.load(Relaxed), high.load(Relaxed));
            low.store(was_high, Relaxed);
            high.store(was_low | was_high, Relaxed);
        }
        // Going out from the frontier tries every turn. Looking back from an unreached entry ends at
        // the first turn that meets the frontier, which is soon once the frontier is dense.
        let frontier = self.latest.iter().map(|&count| f64::from(count)).sum::<f64>();
        let turns = f64::from(self.space.turns().size());
        let look_back =
            self.unreached as f64 * turns.min(self.space.entries() as f64 / frontier) < frontier * turns;

        let mut reached = vec![0; self.space.rows()];
        crew.for_rows(Pass::Distance(distance), &mut reached, 1, |row, count, marks| {
            let is_full = (0..self.words).all(|word| self.unreached(row, word) == 0);
            if is_full || self.links(row).next().is_none() {
                return;
            }
            // Bytes, as setting bits would make each mark wait for the one before.
            marks.clear();
            marks.resize(64 * self.words, 0);
            if look_back {
                self.look_back(row, marks)
            } else {
                self.go_out(row, marks)
            }
            count[0] = self.reach(row, marks);
        })?;
        self.unreached -= reached.iter().map(|&count| count as usize).sum::<usize>();
        self.latest = reached;
        Ok(())
    }

    /// The row's links to rows that hold some of the frontier.
    fn links(&self, row: usize) -> impl Iterator<Item = Link<'_>> {
        let links = self.space.turns().iter().map(move |turn| self.space.link(row, turn));
        links.filter(|link| self.latest[link.row] > 0)
    }

    /// The entries of one word of a row that are not reached, without the padding after the last column.
    fn unreached(&self, row: usize, word: usize) -> u64 {
        let [low, high] = &self.row(row)[word];
        !(low.load(Relaxed) | high.load(Relaxed))
            & u64::MAX >> (64 * (word + 1)).saturating_sub(self.space.columns)
    }

    fn go_out(&self, row: usize, marks: &mut [u8]) {
        for link in self.links(row) {
            for (word, ages) in self.row(link.row).iter().enumerate() {
                for bit in ones(frontier(ages)) {
                    marks[link.back(64 * word + bit)] = 1;
                }
            }
        }
    }

    fn look_back(&self, row: usize, marks: &mut [u8]) {
        let mut waiting = Vec::with_capacity(self.space.columns);
        for word in 0..self.words {
            waiting.extend(ones(self.unreached(row, word)).map(|bit| (64 * word + bit) as u16));
        }
        for link in self.links(row) {
            let (linked, mut kept) = (self.row(link.row), 0);
            for i in 0..waiting.len() {
                let there = link.there(waiting[i].into());
                waiting[kept] = waiting[i];
                kept += (!frontier(&linked[there / 64]) >> (there % 64) & 1) as usize;
            }
            waiting.truncate(kept);
        }
        marks.fill(1);
        waiting.into_iter().for_each(|column| marks[usize::from(column)] = 0);
    }

    /// Records those marked entries of a row that are new, and counts them.
    fn reach(&self, row: usize, marks: &[u8]) -> u32 {
        let mut count = 0;
        for (word, ([low, _], marks)) in self.row(row).iter().zip(marks.as_chunks::<64>().0).enumerate() {
            let eights = marks.as_chunks().0.iter().rev();
            let marked =
                eights.fold(0, |bits, &eight| bits << 8 | u64::from(low_bits(u64::from_le_bytes(eight))));
            let new = marked & self.unreached(row, word);
            low.store(low.load(Relaxed) | new, Relaxed);
            count += new.count_ones();
        }
        count
    }
}

#[inline]
fn frontier([low, high]: &[AtomicU64; 2]) -> u64 {
    high.load(Relaxed) & !low.load(Relaxed)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::solve::search::coordinate::Classes;
    use crate::solve::search::coset::{Corners, Coset, CosetIndex, Cosets, FLIPS, SLICES, TWISTS};
    use crate::solve::search::symmetry::SYMMETRIES;
    use crate::solve::search::turns::{TURNS, Turns};

    /// The textbook search, with no symmetry, over the cosets that `number` tells apart.
    fn plain(count: usize, number: impl Fn(Coset) -> usize) -> Vec<(Coset, u8)> {
        let (mut found, mut seen, mut next) = (vec![(Coset::default(), 0)], vec![false; count], 0);
        seen[0] = true;
        while let Some(&(coset, distance)) = found.get(next) {
            for turned in (0..TURNS).map(|turn| Cosets::get().turned(coset, turn)) {
                if !std::mem::replace(&mut seen[number(turned)], true) {
                    found.push((turned, distance + 1));
                }
            }
            next += 1;
        }
        assert_eq!(found.len(), count);
        found
    }

    #[test]
    fn a_table_of_classes_agrees_with_a_plain_search() {
        let cosets = Cosets::get();
        let classes = Classes::new(TWISTS, Turns::ALL, SYMMETRIES, |cube| Coset::of(cube).twist.into());
        let mut table = vec![0; classes.count() * SLICES];
        Crew::at_once(|crew| distances(&Space::new(&classes, &cosets.slice), &mut table, crew));
        for (coset, distance) in
            plain(TWISTS * SLICES, |c| usize::from(c.twist) * SLICES + usize::from(c.slice))
        {
            let twist = classes.of[usize::from(coset.twist)];
            assert_eq!(table[twist.class() * SLICES + cosets.slice_seen(coset, twist.symmetry())], distance);
        }
    }

    #[test]
    fn ages_built_by_three_threads_agree_with_a_plain_search() {
        let index = CosetIndex::new(Corners::Nothing);
        let mut table = vec![[0; 2]; index.entries() / 64];
        ages(&index.space(), 7, &mut table, Crew { threads: 3, report: &|_, _| Ok(()) }).unwrap();
        for (coset, distance) in plain(SLICES * FLIPS, |c| usize::from(c.slice) * FLIPS + usize::from(c.flip))
        {
            assert_eq!(age(&table, index.of_coset(coset).index), 8u8.saturating_sub(distance).min(3));
        }
    }
}

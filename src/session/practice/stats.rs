//! Bests, means and averages by person and method, and the gain from learning.

use std::collections::BTreeMap;

use super::{Attempt, Phase, Time, name_key};
use crate::cube::ranking::Ranking;

/// The mean of some attempts without their best and their worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Average {
    Of(Time),
    /// Giving up counts as the worst, so twice leaves no average.
    GaveUpTwice,
}

impl Average {
    pub fn time(self) -> Option<Time> {
        if let Average::Of(time) = self { Some(time) } else { None }
    }
}

/// One person's attempts with one method in one phase, oldest first. Never empty.
#[derive(Clone, Debug)]
pub struct Series<'a> {
    pub attempts: Vec<&'a Attempt>,
}

impl<'a> Series<'a> {
    /// In the order of person, phase and method.
    pub fn all(attempts: impl IntoIterator<Item = &'a Attempt>) -> Vec<Series<'a>> {
        let mut groups: BTreeMap<_, Vec<&Attempt>> = BTreeMap::new();
        for attempt in attempts {
            let key = (name_key(&attempt.person), attempt.phase, name_key(&attempt.method));
            groups.entry(key).or_default().push(attempt);
        }
        groups.into_values().map(|attempts| Series { attempts }).collect()
    }

    /// The attempt that stands for the series' person, method and phase.
    pub fn first(&self) -> &'a Attempt {
        self.attempts[0]
    }

    pub fn gave_up(&self) -> usize {
        self.attempts.iter().filter(|attempt| attempt.gave_up).count()
    }

    pub fn best(&self) -> Option<Time> {
        self.times().min()
    }

    /// Over the solved cubes.
    pub fn mean(&self) -> Option<Time> {
        Time::mean(self.times())
    }

    /// Over the latest `count` attempts, if there are that many.
    pub fn latest_average(&self, count: usize) -> Option<Average> {
        self.attempts.windows(count).next_back().map(average)
    }

    /// Over the best `count` attempts in a row.
    pub fn best_average(&self, count: usize) -> Option<Average> {
        self.attempts.windows(count).map(average).min()
    }

    fn times(&self) -> impl Iterator<Item = Time> {
        self.attempts.iter().filter_map(|attempt| attempt.solved_in())
    }
}

/// Of three attempts or more.
fn average(attempts: &[&Attempt]) -> Average {
    let mut times: Vec<Time> = attempts.iter().filter_map(|attempt| attempt.solved_in()).collect();
    times.rank_by(Time::cmp);
    let counted = times.get(1..attempts.len() - 1).and_then(|middle| Time::mean(middle.iter().copied()));
    counted.map_or(Average::GaveUpTwice, Average::Of)
}

/// All that a person tried before learning, against their attempts with one method after.
#[derive(Clone, Debug)]
pub struct Comparison<'a> {
    pub before: Series<'a>,
    pub after: Series<'a>,
}

impl<'a> Comparison<'a> {
    pub fn all(series: &[Series<'a>]) -> Vec<Comparison<'a>> {
        let in_phase = |phase| series.iter().filter(move |it| it.first().phase == phase);
        let mut earlier: BTreeMap<String, Vec<&Attempt>> = BTreeMap::new();
        for before in in_phase(Phase::Before) {
            earlier.entry(name_key(&before.first().person)).or_default().extend(&before.attempts);
        }
        let compare = |after: &Series<'a>| {
            let attempts = earlier.get(&name_key(&after.first().person))?.clone();
            Some(Comparison { before: Series { attempts }, after: after.clone() })
        };
        in_phase(Phase::After).filter_map(compare).collect()
    }

    /// By how many seconds the mean fell. `None` unless a cube was solved in both phases.
    pub fn gain(&self) -> Option<f64> {
        Some(self.before.mean()?.seconds() - self.after.mean()?.seconds())
    }
}

/// The mean gain of everyone who learnt one method.
#[derive(Clone, Debug, PartialEq)]
pub struct MeanGain<'a> {
    pub method: &'a str,
    /// How many have a gain. Someone who never finished in one phase has none.
    pub people: usize,
    pub seconds: f64,
}

impl<'a> MeanGain<'a> {
    /// For each method with which at least two people have a gain.
    pub fn all(comparisons: &[Comparison<'a>]) -> Vec<MeanGain<'a>> {
        let mut by_method: BTreeMap<String, (&str, Vec<f64>)> = BTreeMap::new();
        for comparison in comparisons {
            let method = comparison.after.first().method.as_str();
            by_method.entry(name_key(method)).or_insert((method, Vec::new())).1.extend(comparison.gain());
        }
        let sum_up = |(method, gains): (&'a str, Vec<f64>)| MeanGain {
            method,
            people: gains.len(),
            seconds: gains.iter().sum::<f64>() / gains.len() as f64,
        };
        by_method.into_values().filter(|(_, gains)| gains.len() > 1).map(sum_up).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn attempts(person: &str, method: &str, phase: Phase, times: &str) -> Vec<Attempt> {
        times.split(' ').map(|time| Attempt::example(person, method, phase, time)).collect()
    }

    fn of(seconds: f64) -> Option<Average> {
        Some(Average::Of(Time::from_seconds(seconds)))
    }

    fn average_of_five(times: &str) -> Option<Average> {
        Series::all(&attempts("a", "m", Phase::After, times))[0].latest_average(5)
    }

    #[test]
    fn an_average_drops_the_best_and_the_worst_and_giving_up_is_the_worst() {
        assert_eq!(average_of_five("10 20 30 40"), None);
        assert_eq!(average_of_five("1 10 90 30 20 70"), of(40.0));
        assert_eq!(average_of_five("10 - 30 20 70"), of(40.0));
        assert_eq!(average_of_five("10 - 30 - 70"), Some(Average::GaveUpTwice));
        assert_eq!(average_of_five("- - - - -"), Some(Average::GaveUpTwice));
    }

    #[test]
    fn averages_are_rounded_as_in_competitions() {
        for (times, average) in [
            ("12.00 12.01 12.01 11.00 13.00", 12.01),
            ("12.00 12.00 12.01 11.00 13.00", 12.0),
            ("9.00 10.00 10.01 10.01 -", 10.01),
            // Each solve is cut to hundredths first.
            ("9.879 9.879 9.879 1 20", 9.87),
            // Over ten minutes, whole seconds count.
            ("10:00.5 10:00.5 10:00.4 1 -", 601.0),
            ("9:59.99 10:01 10:00 1 -", 600.0),
            ("9:59.98 9:59.99 9:59.99 1 -", 599.99),
        ] {
            assert_eq!(average_of_five(times), of(average), "{times}");
        }
        let half_way = attempts("a", "m", Phase::After, "1.00 1.01");
        assert_eq!(Series::all(&half_way)[0].mean(), "1.01".parse().ok());
    }

    #[test]
    fn best_and_mean_count_solved_cubes_only() {
        let mut all = attempts("a", "m", Phase::After, "10 20 30 40 50 - - 60 70 80 90 5");
        all[11].gave_up = true;
        let series = &Series::all(&all)[0];
        assert_eq!(
            (series.best(), series.mean(), series.gave_up()),
            ("10".parse().ok(), "50".parse().ok(), 3)
        );
        assert_eq!(
            (series.best_average(5), series.latest_average(12)),
            (of(30.0), Some(Average::GaveUpTwice))
        );
    }

    #[test]
    fn before_counts_whatever_its_method_and_the_mean_gain_skips_those_who_never_finished() {
        let all = [
            attempts("Ann", "own", Phase::Before, "300 - 500"),
            attempts("ann", "kertesz", Phase::After, "100 200"),
            attempts("Bo", "kertesz", Phase::Before, "100"),
            attempts("Bo", "Kertesz", Phase::After, "150"),
            attempts("Cy", "own", Phase::Before, "- -"),
            attempts("Cy", "kertesz", Phase::After, "90"),
            attempts("Di", "kertesz", Phase::After, "90"),
        ]
        .concat();
        let comparisons = Comparison::all(&Series::all(&all));
        assert_eq!(
            comparisons.iter().map(Comparison::gain).collect::<Vec<_>>(),
            [Some(250.0), Some(-50.0), None]
        );
        assert_eq!(MeanGain::all(&comparisons), [MeanGain { method: "kertesz", people: 2, seconds: 100.0 }]);
    }
}

use crate::Played;

/// The standard errors on each side of a 95% interval.
const Z: f64 = 1.96;
/// The lost pairs, and as many won ones, that the interval adds to those played. Without them a
/// short or one-sided match would claim to be certain.
const DOUBT: u32 = 2;

/// Contestant 0's results in whole pairs of games.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    /// The games lost, drawn and won.
    pub games: [u32; 3],
    /// The pairs that brought 0, ½, 1, 1½ and 2 points.
    pub pairs: [u32; 5],
}

impl Score {
    /// Counts the two games from one opening, if both were finished.
    pub fn add(&mut self, pair: [&Played; 2]) {
        let [Some(first), Some(second)] = pair.map(Played::half_points) else { return };
        self.games[first] += 1;
        self.games[second] += 1;
        self.pairs[first + second] += 1;
    }

    /// The games that count.
    pub fn count(&self) -> u32 {
        self.games.iter().sum()
    }

    /// The share of the points, from 0 to 1, unless no pair counts yet.
    pub fn share(&self) -> Option<f64> {
        (self.pairs != [0; 5]).then(|| mean(self.pairs, |share| share))
    }

    /// A 95% confidence interval for the share. The two games of a pair have their opening's luck
    /// in common, so each pair is one observation.
    pub fn interval(&self) -> Option<[f64; 2]> {
        let (seen, mut pairs) = (self.share()?, self.pairs);
        pairs[0] += DOUBT;
        pairs[4] += DOUBT;
        let centre = mean(pairs, |share| share);
        let variance = mean(pairs, |share| (share - centre).powi(2));
        // Three fewer gives the spread of Student's t, since the variance is an estimate too.
        let reach = Z * (variance / f64::from(pairs.iter().sum::<u32>() - 3)).sqrt();
        Some([(centre - reach).clamp(0.0, seen), (centre + reach).clamp(seen, 1.0)])
    }
}

/// The mean over all pairs of a function of the pair's share.
fn mean(pairs: [u32; 5], of: impl Fn(f64) -> f64) -> f64 {
    let weighed = (0..).zip(pairs).map(|(i, count)| f64::from(count) * of(f64::from(i) / 4.0));
    weighed.sum::<f64>() / f64::from(pairs.iter().sum::<u32>())
}

#[cfg(test)]
mod tests {
    use rand::{SeedableRng, seq::IndexedRandom};
    use rand_chacha::ChaCha8Rng;

    use super::*;

    fn interval(pairs: [u32; 5]) -> [f64; 2] {
        Score { pairs, ..Score::default() }.interval().unwrap()
    }

    #[test]
    fn the_interval_holds_the_truth_about_as_often_as_it_says() {
        let rng = &mut ChaCha8Rng::seed_from_u64(1);
        let worlds: [&[usize]; 5] = [
            &[0, 1, 2, 3, 4],
            &[0, 4],
            &[2, 2, 2, 2, 2, 2, 4],
            &[4, 4, 4, 4, 4, 4, 4, 4, 4, 2],
            &[0, 0, 0, 1, 2, 2, 4],
        ];
        for (world, size) in worlds.into_iter().flat_map(|w| [5, 20, 200].map(|size| (w, size))) {
            let truth = world.iter().sum::<usize>() as f64 / 4.0 / world.len() as f64;
            let holds = |_: &u32| {
                let mut pairs = [0; 5];
                (0..size).for_each(|_| pairs[*world.choose(rng).unwrap()] += 1);
                let [least, most] = interval(pairs);
                (least..=most).contains(&truth)
            };
            let held = (0..1000).filter(holds).count();
            assert!(held >= 920 && (size < 200 || held <= 985), "{world:?} {size}: {held}");
        }
    }

    #[test]
    fn openings_that_decide_both_games_add_no_noise() {
        let [split, swept] = [[0, 0, 100, 0, 0], [50, 0, 0, 0, 50]].map(interval);
        assert!(split[0] > 0.48 && split[1] < 0.52, "{split:?}");
        assert!(swept[0] < 0.41 && swept[1] > 0.59, "{swept:?}");
        assert_eq!(Score::default().interval(), None);
    }
}

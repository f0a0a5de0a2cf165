use std::{
    sync::atomic::{AtomicU64, Ordering::Relaxed},
    time::Duration,
};

use mancala_coach::{Coach, Grade, Review};
use mancala_engine::Control;
use mancala_rules::{Game, Player};
use proptest::prelude::*;

use crate::support::*;

/// The game before each of its moves.
fn history(game: &Game) -> Vec<Game> {
    let step = |now: &mut Game, &mv| Some(std::mem::replace(now, after(now, mv)));
    game.moves().iter().scan(Game::new(*game.start()).unwrap(), step).collect()
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn every_move_is_graded_by_the_true_values(game in games(8, 12)) {
        let review = coach().review(&game, |_| {});
        prop_assert!(review.is_exact());
        prop_assert_eq!(review.leads.last().unwrap().stones, true_lead(&game, Player::First));
        prop_assert_eq!(review.moves.len(), game.moves().len());
        for ((before, (me, judged)), lead) in history(&game).iter().zip(&review.moves).zip(&review.leads) {
            let [had, left] = [before, &after(before, judged.mv)].map(|game| true_lead(game, *me));
            let grade = match () {
                () if before.legal_moves().count() == 1 => Grade::Forced,
                () if had == left => Grade::Best,
                () if had.signum() == left.signum() => Grade::Slip,
                () => Grade::Mistake,
            };
            prop_assert_eq!((*me, judged.lost(), judged.grade()), (mover(before), had - left, grade));
            prop_assert_eq!(lead.stones, true_lead(before, Player::First));
            prop_assert_eq!(true_lead(&after(before, judged.best), *me), had);

            let guarded = coach().judge(before, judged.mv).unwrap();
            prop_assert_eq!(guarded.lost(), had - left);
            prop_assert_eq!(guarded.warning().is_some(), grade == Grade::Mistake);
        }
    }
}

#[test]
fn accuracy_leaves_forced_moves_out_and_halves_for_a_changed_result() {
    let game = at("0,0,0,0,2,1/0,0,0,0,0,1 0-0 s");
    let review = coach().review(&game.with_moves("F E F").unwrap(), |_| {});
    assert_eq!(Player::BOTH.map(|who| review.accuracy(who)), [Some(100), None]);
    assert_eq!(review.turning_point(), None);

    let game = at("1,0,0,0,0,2/0,0,0,0,5,0 0-6 s").with_moves("F").unwrap();
    let review = coach().review(&game, |_| {});
    let (_, judged) = review.moves[0];
    assert_eq!((judged.lost(), review.turning_point()), (4, Some(0)));
    assert_eq!(review.accuracy(Player::First), Some(25), "halved for 4, and for the result");
}

/// A slow machine, whose clock is its count of nodes.
#[derive(Default)]
struct Slow(AtomicU64);

impl Control for Slow {
    fn elapsed(&self) -> Duration {
        Duration::from_micros(self.0.load(Relaxed) * 50)
    }

    fn searched(&self, nodes: u64) {
        self.0.fetch_add(nodes, Relaxed);
    }
}

#[test]
fn a_large_game_is_reviewed_in_bounded_time_and_no_guess_passes_for_proof() {
    let mut game = dealt(8);
    while let Some(mv) = game.legal_moves().last() {
        game.play(mv).unwrap();
    }
    let (clock, mut reports) = (Slow::default(), Vec::<Review>::new());
    let review = Coach { control: &clock, ..coach() }.review(&game, |review| reports.push(review));
    assert!(clock.elapsed() < Duration::from_secs(20), "{:?}", clock.elapsed());

    let proved = |review: &Review| review.leads.iter().filter(|lead| lead.is_exact()).count();
    assert!(!review.is_exact() && proved(&review) > 0);
    reports.push(review);
    assert!(reports.len() > 1 && reports.is_sorted_by_key(proved));
    for (_, judged) in reports.iter().flat_map(|review| &review.moves) {
        assert!(judged.lost() >= 0, "{judged:?}");
        assert_eq!(judged.comment().starts_with("Estimate"), !judged.exact, "{judged:?}");
        let is_proved = judged.before.is_exact() && judged.after.is_exact();
        assert!(judged.lost() == 0 || !judged.exact || is_proved, "{judged:?}");
    }
}

use mancala_rules::Side;
use proptest::prelude::*;

use crate::support::*;

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn every_value_is_true_and_the_line_ends_in_it(game in games(8, 2)) {
        let analysis = coach().analyse(&game, |_| {});
        let me = game.player(game.turn().unwrap_or(Side::South));
        prop_assert!(analysis.is_exact());
        let values = analysis.moves.iter().map(|&(mv, lead)| (mv, lead.stones));
        prop_assert!(values.eq(game.legal_moves().map(|mv| (mv, true_lead(&after(&game, mv), me)))));

        let end = analysis.line.moves.iter().fold(game.clone(), |game, &mv| after(&game, mv));
        prop_assert_eq!(end.turn(), None);
        prop_assert_eq!([end.position().lead(end.side(me)), true_lead(&game, me)], [analysis.lead.stones; 2]);
    }
}

#[test]
fn a_verdict_names_the_leader_and_owns_up_to_a_guess() {
    let game = at("0,0,0,0,0,1/0,0,0,0,0,3 0-0 s");
    assert_eq!(coach().analyse(&game, |_| {}).verdict(&game), "North wins by 2");

    let guess = cancelled_coach().analyse(&dealt(9), |_| {});
    assert!(!guess.is_exact() && !guess.line.is_exact() && !guess.line.moves.is_empty());
    assert!(guess.verdict(&dealt(9)).to_lowercase().contains("about"));
}

#[test]
fn a_resigned_game_is_analysed_as_it_stood() {
    let game = dealt(1).with_moves("F").unwrap();
    let resigned = game.clone().with_moves("0-1").unwrap();
    assert_eq!(resigned.turn(), None);
    assert_eq!(coach().analyse(&resigned, |_| {}).moves, coach().analyse(&game, |_| {}).moves);
}

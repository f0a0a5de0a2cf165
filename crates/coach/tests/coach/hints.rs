use mancala_coach::{Motif, Reason};
use mancala_rules::{Game, Layout, Move, Pie, Start};
use proptest::prelude::*;

use crate::{motifs::assert_happens, support::*};

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn a_hint_is_a_best_move_with_a_true_reason(game in games(8, 2)) {
        let Some(hint) = coach().hint(&game) else {
            prop_assert!(game.turn().is_none());
            return Ok(());
        };
        let me = mover(&game);
        let worth = |mv| true_lead(&after(&game, mv), me);
        prop_assert!(hint.exact);
        prop_assert_eq!([worth(hint.mv), true_lead(&game, me)], [hint.lead.stones; 2]);
        let runner_up = game.legal_moves().filter(|&mv| mv != hint.mv).map(worth).max();
        prop_assert_eq!(hint.margin, runner_up.map(|lead| hint.lead.stones - lead));

        let shown = hint.line.iter().fold(game.clone(), |game, &pit| after(&game, Move::Sow(pit)));
        prop_assert_eq!(hint.line.first().map_or(Move::Swap, |&pit| Move::Sow(pit)), hint.mv);
        prop_assert_eq!(true_lead(&shown, me), hint.lead.stones, "the line is perfect play");
        match hint.reason {
            Reason::Motif(motif) => assert_happens(motif, game.position(), &hint.line),
            Reason::Forced => prop_assert_eq!(runner_up, None),
            Reason::Even => prop_assert_eq!(game.pie(), Pie::FirstTurn),
            Reason::Swap => prop_assert_eq!(hint.mv, Move::Swap),
            Reason::Lead => {}
        }

        let mut words = hint.nudge().split(|c: char| !c.is_alphanumeric());
        let names_pit = |word: &str| word != "a" && word.parse::<Move>().is_ok_and(|mv| mv != Move::Swap);
        prop_assert!(!words.any(names_pit) && !hint.nudge().contains(char::is_numeric));
        let result = if hint.outlook().is_empty() { hint.why() } else { hint.outlook() };
        let expected = match hint.lead.stones {
            0 => "a draw.".to_owned(),
            by @ 1.. => format!("win by {by}."),
            by => format!("lose by {}.", -by),
        };
        prop_assert!(hint.why().ends_with('.') && result.ends_with(&expected), "{result}");
    }

    #[test]
    fn of_equal_moves_one_that_ends_or_captures_at_once_is_preferred(game in games(8, 0)) {
        prop_assume!(game.pie() == Pie::Settled && game.legal_moves().count() > 1);
        let is_plain = |motif: &Motif| matches!(motif, Motif::Finish { at: 0, .. } | Motif::Capture { at: 0, .. });
        let hint = coach().hint(&game).unwrap();
        let has_plain_best = game.position().legal_pits().any(|pit| {
            true_lead(&after(&game, Move::Sow(pit)), mover(&game)) == hint.lead.stones
                && mancala_coach::motifs(game.position(), &[pit]).iter().any(is_plain)
        });
        prop_assert_eq!(matches!(hint.reason, Reason::Motif(motif) if is_plain(&motif)), has_plain_best);
    }
}

#[test]
fn a_capture_is_told_in_steps() {
    let hint = coach().hint(&at("1,0,0,0,2,0/1,1,0,0,9,0 15-19 s")).unwrap();
    let told = [hint.nudge(), &hint.advice(), &hint.why()].join(" | ");
    assert!(told.contains("capture") && told.contains("pit e. You get 10 stones"), "{told}");
}

#[test]
fn a_swap_is_advised_after_a_strong_opening() {
    let layout = Layout::Given(*at("0,0,3,0,2,1/1,0,0,0,0,2 0-0 s").position());
    let game = Game::new(Start { layout, pie: true, ..Start::default() }).unwrap();
    let hint = coach().hint(&game.with_moves("F E F C").unwrap()).unwrap();
    assert_eq!((hint.reason, hint.advice().as_str()), (Reason::Swap, "Swap sides."));
}

#[test]
fn an_unproved_hint_says_so() {
    let hint = cancelled_coach().hint(&dealt(9)).unwrap();
    assert!(!hint.exact && hint.margin.is_none() && hint.outlook().starts_with("Estimate"));
}

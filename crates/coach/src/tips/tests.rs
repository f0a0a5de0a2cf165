use mancala_rules::{Rules, Start};

use super::{figures::rows, *};
use crate::exercise::testing::values;

fn position(text: &str) -> Position {
    Position::parse(text, Rules::Kalah).unwrap()
}

#[test]
fn each_tip_advises_what_its_wording_says() {
    for (tip, rows, advice) in [
        (Tip::ExtraTurn, "1,0,4,0,2,3/1,1,1,1,1,1", "E"),
        (Tip::ExtraTurn, "1,0,3,0,0,3/1,1,1,1,1,1", ""),
        (Tip::Capture, "1,0,1,0,0,3/1,1,5,1,2,1", "C"),
        (Tip::Threat, "0,1,1,0,1,3/2,4,0,0,0,0", "F"),
        (Tip::Threat, "0,1,1,0,1,1/2,4,0,0,0,0", ""),
        (Tip::Ending, "1,0,4,0,3,6/1,1,1,1,1,1", "AC"),
        (Tip::Ending, "1,0,4,0,3,6/2,1,1,1,1,1", ""),
        (Tip::Pile, "1,0,9,0,3,4/1,1,1,1,1,1", "ACE"),
        (Tip::Pile, "0,0,0,0,5,4/1,1,1,1,1,1", ""),
    ] {
        let pits = tip.advice(&position(&format!("{rows} 0-0 s")));
        assert_eq!(pits.iter().map(Pit::to_string).collect::<String>(), advice, "{tip:?} {rows}");
    }
}

#[test]
fn a_score_is_the_mean_over_the_moves_allowed() {
    // B wins by 6, and F loses by 6.
    let waiting = values(&position("0,1,0,0,0,6/0,0,0,0,0,1 20-20 s"));
    let Figures { followed, baseline, .. } = Figures::measure(Tip::Pile, &[&waiting]);
    assert_eq!(followed, Score { best: 1.0, cost: 0.0 });
    assert_eq!(baseline, Score { best: 0.5, cost: 6.0 });
}

#[test]
fn the_figures_agree_with_their_samples_and_those_with_the_solver() {
    for tip in Tip::ALL {
        let mut shares = Vec::new();
        for row in rows(include_str!("samples.tsv")).filter(|row| row[0] == tip.name()) {
            let position = position(row[1]);
            let leads = row[2].split(',').map(|lead| lead.parse::<i32>().unwrap());
            let moves: Vec<_> = position.legal_pits().zip(leads.clone()).collect();
            if position.in_play() <= 22 {
                assert_eq!(values(&position).all(), moves, "{position}");
            }
            let (advice, best) = (tip.advice(&position), leads.max().unwrap());
            let right = advice.iter().filter(|&&pit| moves.contains(&(pit, best))).count();
            shares.push(right as f64 / advice.len() as f64);
        }
        let (figures, count) = (Figures::of(tip), shares.len() as f64);
        let (share, error) = (shares.iter().sum::<f64>() / count, 0.5 / count.sqrt());
        assert!(figures.positions >= 10_000 && count >= 200.0, "{tip:?}");
        assert!((share - figures.followed.best).abs() < 3.0 * error, "{tip:?}: {share}");
    }
}

#[test]
fn the_first_moves_have_the_solvers_values() {
    assert_eq!(first_moves(), values(&Start::default().position().unwrap()).all());
}

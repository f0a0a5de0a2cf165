use mancala_rules::{
    Diagram, Game, Hole, Layout, Move, Outcome, Pit, Position, Record, Rules, Setup, Side, Start,
    Step,
};
use proptest::{
    collection::vec,
    option,
    prelude::*,
    sample::{Index, select},
    test_runner::RngSeed,
};

fn positions() -> impl Strategy<Value = Position> {
    let count = || prop_oneof![3 => 0..3u16, 2 => 0..8u16, 1 => 0..29u16];
    let rows = (1..=16usize).prop_flat_map(move |width| [vec(count(), width), vec(count(), width)]);
    (select(&Rules::ALL[..]), rows, [0..50u16, 0..50], select(&Side::BOTH[..])).prop_map(
        |(rules, rows, stores, side)| {
            Setup { rules, rows, stores, turn: Some(side) }.try_into().unwrap()
        },
    )
}

fn games() -> impl Strategy<Value = Game> {
    let dealt = (1..=16usize, 1..=6u16, option::of(any::<u64>()))
        .prop_map(|(pits, stones, random)| Layout::Dealt { pits, stones, random });
    let layout = prop_oneof![dealt, positions().prop_map(Layout::Given)];
    let start = (select(&Rules::ALL[..]), layout, any::<bool>());
    (start, vec(any::<Index>(), 0..120), any::<bool>()).prop_map(
        |((rules, layout, pie), picks, draw)| {
            let mut game = Game::new(Start { rules, layout, pie }).unwrap();
            for pick in picks {
                let legal: Vec<Move> = game.legal_moves().collect();
                if !legal.is_empty() {
                    game.play(*pick.get(&legal)).unwrap();
                }
            }
            if draw && game.result().is_none() {
                game.declare(Outcome::Draw).unwrap();
            }
            game
        },
    )
}

fn setup(position: &Position, [south, north]: [Side; 2]) -> Setup {
    Setup {
        rules: position.rules(),
        rows: [south, north].map(|side| position.row(side).to_vec()),
        stores: [south, north].map(|side| position.store(side)),
        turn: position.turn().map(|side| if side == south { Side::South } else { Side::North }),
    }
}

fn turned_round(position: &Position) -> Position {
    setup(position, [Side::North, Side::South]).try_into().unwrap()
}

/// Follows a trace as a view would, knowing no rules.
fn follow(before: &Position, steps: &[Step]) -> Setup {
    let mover = before.turn().unwrap();
    let mut board = Setup { turn: Some(!mover), ..setup(before, Side::BOTH) };
    let take = |board: &mut Setup, pit: Pit| {
        std::mem::take(&mut board.rows[pit.side() as usize][pit.index()])
    };
    for &step in steps {
        match step {
            Step::Lift { pit, stones } => assert_eq!(take(&mut board, pit), stones),
            Step::Drop(Hole::Pit(pit)) => board.rows[pit.side() as usize][pit.index()] += 1,
            Step::Drop(Hole::Store(side)) => {
                assert_eq!(side, mover);
                board.stores[side as usize] += 1;
            }
            Step::Capture { pit, across, stones } => {
                assert_eq!([pit, across].map(|pit| take(&mut board, pit)), [1, stones]);
                board.stores[mover as usize] += stones + 1;
            }
            Step::ExtraTurn => board.turn = Some(mover),
            Step::Sweep { side, stones } => {
                board.rows[side as usize].fill(0);
                board.stores[side as usize] += stones;
            }
        }
    }
    board.turn = board.turn.filter(|_| board.rows.concat().iter().any(|&count| count > 0));
    board
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(6464),
        failure_persistence: None,
        cases: 512,
        ..ProptestConfig::default()
    })]

    #[test]
    fn stones_are_conserved_and_stores_never_shrink(before in positions()) {
        for (_, after) in before.successors() {
            prop_assert_eq!(after.total(), before.total());
            prop_assert!(Side::BOTH.iter().all(|&side| after.store(side) >= before.store(side)));
        }
    }

    #[test]
    fn both_seats_behave_alike(before in positions()) {
        for (pit, after) in before.successors() {
            let mirrored = turned_round(&before).play(Pit::new(!pit.side(), pit.index()));
            prop_assert_eq!(mirrored, Ok(turned_round(&after)));
        }
    }

    #[test]
    fn a_trace_leads_to_the_position_after(before in positions()) {
        for pit in before.legal_pits() {
            let mut steps = Vec::new();
            let after = before.play_traced(pit, |step| steps.push(step)).unwrap();
            prop_assert_eq!(follow(&before, &steps), setup(&after, Side::BOTH));
        }
    }

    #[test]
    fn any_move_can_be_drawn(before in positions()) {
        let pits: Vec<_> = before.legal_pits().take(1).collect();
        let series = Diagram::series(&before, &pits).unwrap();
        prop_assert!(series.len() > pits.len());
        for diagram in series.iter().rev().take(3) {
            prop_assert!(diagram.caption().ends_with('.') && !diagram.svg().contains("NaN"));
        }
    }

    #[test]
    fn positions_round_trip(position in positions()) {
        prop_assert_eq!(Position::parse(&position.to_string(), position.rules()), Ok(position));
    }

    #[test]
    fn records_round_trip(games in vec((games(), "(?s).{0,20}|[\"\\\\\\] n]{0,8}"), 1..4)) {
        let records: Vec<_> = games.into_iter().map(|(game, name)| {
            let mut record = Record::new(game);
            record.set_tag("South", &name).unwrap();
            record
        }).collect();
        let text: String = records.iter().map(Record::to_string).collect();
        prop_assert_eq!(Record::read_all(&text), Ok(records));
    }

    #[test]
    fn damaged_text_is_read_or_refused_with_its_line(
        game in games(),
        at: Index,
        damage in r#"[\[\]"{}#\\/.,*0-9a-gé½– \n-]{0,6}"#,
    ) {
        let mut text = Record::new(game).to_string();
        text.insert_str(at.index(text.len()), &damage);
        if let Err(error) = Record::read_all(&text) {
            prop_assert!((1..=text.lines().count()).contains(&error.line));
        }
    }
}

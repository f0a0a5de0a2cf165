use mancala_rules::{Game, Position};

fn rows(table: &str) -> Vec<Vec<&str>> {
    table.lines().skip(1).map(|line| line.split('\t').collect()).collect()
}

#[test]
fn moves_match_an_independent_referee() {
    let rows = rows(include_str!("../vectors/moves.tsv"));
    assert!(rows.len() > 500);
    for row in rows {
        let mut game = Game::from(Position::parse(row[1], row[0].parse().unwrap()).unwrap());
        game.play(row[2].parse().unwrap()).unwrap();
        assert_eq!(game.position().to_string(), row[3], "{row:?}");
    }
}

#[test]
fn perft_matches_the_known_counts() {
    let rows = rows(include_str!("../vectors/perft.tsv"));
    assert!(rows.len() > 40);
    for row in rows {
        let start = Position::start(row[0].parse().unwrap(), 6, row[1].parse().unwrap()).unwrap();
        assert_eq!(start.perft(row[2].parse().unwrap()).to_string(), row[3], "{row:?}");
    }
}

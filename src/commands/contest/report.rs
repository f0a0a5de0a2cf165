//! A match's results so far, in words and as JSON.

use mancala_arena::{GivenUp, Lapse, Played, Score};
use mancala_coach::Review;
use mancala_rules::{Player, Record};
use serde_json::{Value, json};

/// A game, and its review if it had one.
pub type Reviewed = (Played, Option<Review>);

pub struct Report {
    names: [String; 2],
    seed: u64,
    score: Score,
    forfeits: [u32; 2],
    /// In the games that count and were reviewed, and their number.
    given_up: ([GivenUp; 2], u32),
}

impl Report {
    pub fn new(mut names: [String; 2], seed: u64) -> Report {
        if names[0] == names[1] {
            names = [1, 2].map(|number| format!("{} {number}", names[0]));
        }
        let (score, given_up) = Default::default();
        Report { names, seed, score, forfeits: [0; 2], given_up }
    }

    /// Counts the two games from one opening.
    pub fn add(&mut self, pair: &[Reviewed; 2]) {
        self.score.add(pair.each_ref().map(|(played, _)| played));
        for (played, review) in pair {
            for lapse in played.lapse.iter().filter(|lapse| lapse.is_forfeit) {
                self.forfeits[lapse.contestant] += 1;
            }
            let Some(review) = review else { continue };
            self.given_up.1 += 1;
            for (contestant, given_up) in self.given_up.0.iter_mut().enumerate() {
                given_up.add(played, review, contestant);
            }
        }
    }

    fn name(&self, played: &Played, player: Player) -> &str {
        &self.names[played.contestant(player)]
    }

    fn lapse(&self, Lapse { contestant, fault, is_forfeit }: &Lapse) -> String {
        let what = if *is_forfeit { "forfeit" } else { "decided by a majority" };
        format!("{what}: {} {fault}", self.names[*contestant])
    }

    pub fn record(&self, played: &Played) -> Record {
        let mut record = Record::new(played.game.clone());
        let tags = [
            ("South", self.name(played, Player::First).to_owned()),
            ("North", self.name(played, Player::Second).to_owned()),
            ("Round", (played.number + 1).to_string()),
            ("OpeningMoves", played.opening.to_string()),
        ];
        let ending = played.lapse.as_ref().map(|lapse| ("Termination", self.lapse(lapse)));
        for (name, value) in tags.into_iter().chain(ending) {
            record.set_tag(name, &value).expect("a tag that records may have");
        }
        record
    }

    pub fn game_line(&self, played: &Played) -> String {
        let [first, second] = Player::BOTH.map(|player| self.name(played, player));
        let ending = match &played.lapse {
            Some(lapse) => self.lapse(lapse),
            None => stores(played).map(|stones| stones.to_string()).join(" to "),
        };
        format!("{:>4}. {first} {} {second} ({ending})", played.number + 1, result(played))
    }

    pub fn game_json(&self, (played, review): &Reviewed) -> Value {
        let given_up = |contestant| {
            let mut given_up = GivenUp::default();
            given_up.add(played, review.as_ref()?, contestant);
            Some(given_up_json(given_up))
        };
        let fault = played.lapse.as_ref().map(|Lapse { contestant, fault, is_forfeit }| {
            json!({ "by": self.names[*contestant], "reason": fault.to_string(), "forfeit": is_forfeit })
        });
        let contestants = Player::BOTH.map(|player| played.contestant(player));
        json!({
            "game": played.number + 1,
            "players": Player::BOTH.map(|player| self.name(played, player)),
            "result": result(played),
            "stores": stores(played),
            "fault": fault,
            "seconds": contestants.map(|contestant| played.thinking[contestant].as_secs_f64()),
            "given_up": contestants.map(given_up),
            "record": self.record(played).to_string(),
        })
    }

    pub fn summary_json(&self, is_complete: bool) -> Value {
        let ([lost, drawn, won], (given_up, reviewed)) = (self.score.games, self.given_up);
        json!({
            "games": self.score.count(),
            "complete": is_complete,
            "seed": self.seed,
            "players": self.names,
            "score": self.score.share(),
            "interval": self.score.interval(),
            "won": won,
            "drawn": drawn,
            "lost": lost,
            "pairs": self.score.pairs,
            "forfeits": self.forfeits,
            "reviewed": reviewed,
            "given_up": given_up.map(|given_up| (reviewed > 0).then(|| given_up_json(given_up))),
        })
    }

    pub fn summary(&self, is_complete: bool) -> String {
        let Some((share, [least, most])) = self.score.share().zip(self.score.interval()) else {
            return "Stopped before both games of an opening were played.".to_owned();
        };
        let ([first, second], [lost, drawn, won]) = (&self.names, self.score.games);
        let [share, least, most] = [share, least, most].map(|share| 100.0 * share);
        let stopped = if is_complete { "" } else { " before the match was stopped" };
        let mut lines = vec![
            format!("\n{first} against {second}, {} games{stopped}", self.score.count()),
            format!("{first} won {won}, drew {drawn} and lost {lost}"),
            format!("Score: {share:.1}%, with 95% confidence from {least:.1}% to {most:.1}%"),
        ];
        let forfeits = self.names.iter().zip(self.forfeits).filter(|(_, count)| *count > 0);
        lines.extend(forfeits.map(|(name, count)| format!("Forfeits by {name}: {count}")));
        if let (given_up, games @ 1..) = self.given_up {
            lines.push("\nFinal lead given up against perfect play".to_owned());
            let width = self.names.iter().map(|name| name.chars().count()).max().unwrap_or(0);
            for (name, given_up) in self.names.iter().zip(given_up) {
                lines.push(format!("  {name:<width$}  {}", given_up_words(given_up, games)));
            }
        }
        lines.join("\n")
    }
}

fn result(played: &Played) -> String {
    played.game.result().map_or("*".to_owned(), |outcome| outcome.to_string())
}

/// The first player's store, and the second's.
fn stores(Played { game, .. }: &Played) -> [u16; 2] {
    Player::BOTH.map(|player| game.position().store(game.side(player)))
}

fn given_up_json(given_up: GivenUp) -> Value {
    let GivenUp { moves, proved_moves, lead, proved_lead, mistakes } = given_up;
    json!({
        "lead": lead,
        "moves": moves,
        "mistakes": mistakes,
        "exact": given_up.is_exact(),
        "proved_lead": proved_lead,
        "proved_moves": proved_moves,
    })
}

fn given_up_words(given_up: GivenUp, games: u32) -> String {
    let GivenUp { moves, proved_moves, lead, proved_lead, mistakes } = given_up;
    let [a_game, proved] = [lead, proved_lead].map(|lead| lead as f64 / f64::from(games));
    let figures = format!("{a_game:.1} a game, {:.2} a move", lead as f64 / moves as f64);
    match moves {
        0 => "no move to judge".to_owned(),
        _ if given_up.is_exact() => {
            format!("{figures}; {mistakes} of {moves} moves changed the result (proved)")
        }
        _ => format!(
            "about {figures} (an estimate; the {proved_moves} of {moves} moves that are proved cost {proved:.1} a game)"
        ),
    }
}

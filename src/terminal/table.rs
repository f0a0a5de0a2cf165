//! One game: who plays it, its record, and how much of that is on the board.

use mancala_engine::Level;
use mancala_rules::{Game, IllegalMove, Move, Player, Record, Side};

/// The name of whoever plays against the computer.
pub const YOU: &str = "You";
const LONGEST_NAME: usize = 20;

/// Who plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seating {
    /// The computer's level, or `None` for two people.
    pub level: Option<Level>,
    /// Which player faces the computer.
    pub you: Player,
}

pub struct Table {
    pub seating: Seating,
    /// Every move, those that were undone too.
    record: Record,
    /// The game as far as it is on the board.
    game: Game,
}

fn name_tag(player: Player) -> &'static str {
    if player == Player::First { "South" } else { "North" }
}

impl Table {
    pub fn new(game: Game, seating: Seating) -> Table {
        let mut table = Table { seating, record: Record::new(game.clone()), game };
        for (player, number) in [(Player::First, "Player 1"), (Player::Second, "Player 2")] {
            let name = table.level_of(player).map_or(YOU, Level::title);
            table.tag(name_tag(player), if seating.level.is_some() { name } else { number });
        }
        table
    }

    /// Goes on with a record. The computer takes the place of a player who is named after a level.
    pub fn resume(record: Record) -> Table {
        let against = |you: Player| {
            Some(Seating { level: Some(record.tag(name_tag(!you))?.parse().ok()?), you })
        };
        let seating = against(Player::First).or_else(|| against(Player::Second));
        let seating = seating.unwrap_or(Seating { level: None, you: Player::First });
        Table { seating, game: record.game.clone(), record }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn record(&self) -> &Record {
        &self.record
    }

    pub fn name(&self, player: Player) -> String {
        let tag = name_tag(player);
        let name = self.record.tag(tag).filter(|name| !name.is_empty()).unwrap_or(tag);
        // A tag may hold anything, and a terminal obeys control characters.
        name.replace(char::is_control, " ").chars().take(LONGEST_NAME).collect()
    }

    /// The side at the bottom of the screen.
    pub fn near(&self) -> Side {
        self.seating.level.map_or(Side::South, |_| self.game.side(self.seating.you))
    }

    /// The level of a player that is the computer.
    pub fn level_of(&self, player: Player) -> Option<Level> {
        self.seating.level.filter(|_| player != self.seating.you)
    }

    /// The level that is to move, if the computer is.
    pub fn computer_to_move(&self) -> Option<Level> {
        self.level_of(self.game.player(self.game.turn()?))
    }

    /// The side to move, if a person holds it.
    pub fn person_to_move(&self) -> Option<Side> {
        self.game.turn().filter(|_| self.computer_to_move().is_none())
    }

    /// Plays a move in place of any that were undone. If those finished the game, returns the
    /// record as it was, so that it need not be lost.
    pub fn play(&mut self, mv: Move) -> Result<Option<Record>, IllegalMove> {
        let takes_back = self.can_redo();
        self.game.play(mv)?;
        let finished = self.record.game.result().map(|_| self.record.clone());
        self.record.game = self.game.clone();
        if takes_back {
            let earlier = self.record.tag("Takebacks").and_then(|count| count.parse().ok());
            self.tag("Takebacks", &earlier.unwrap_or(0u32).saturating_add(1).to_string());
        }
        Ok(finished)
    }

    pub fn note_help(&mut self) {
        self.tag("Help", "yes");
    }

    pub fn can_undo(&self) -> bool {
        self.choices().any(|game| game.moves().len() < self.game.moves().len())
    }

    pub fn can_redo(&self) -> bool {
        self.game != self.record.game
    }

    /// Goes back to a person's last choice.
    pub fn undo(&mut self) {
        let earlier = self.choices().filter(|game| game.moves().len() < self.game.moves().len());
        self.game = earlier.last().unwrap_or_else(|| self.game.clone());
    }

    /// Goes on to a person's next choice, or to the end of the record.
    pub fn redo(&mut self) {
        let later = self.choices().find(|game| game.moves().len() > self.game.moves().len());
        self.game = later.unwrap_or_else(|| self.record.game.clone());
    }

    /// The game with no moves yet.
    pub fn start(&self) -> Game {
        Game::new(*self.game.start()).expect("the game did start")
    }

    /// The game before each move of the record that a person made.
    fn choices(&self) -> impl Iterator<Item = Game> {
        let before = self.record.game.moves().iter().scan(self.start(), |game, &mv| {
            let before = game.clone();
            game.play(mv).ok().map(|()| before)
        });
        before.filter(|game| game.turn().is_some_and(|s| self.level_of(game.player(s)).is_none()))
    }

    fn tag(&mut self, name: &str, value: &str) {
        // Only a record that came with all the tags that it can hold has no room.
        let _ = self.record.set_tag(name, value);
    }
}

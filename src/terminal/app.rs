//! The state of play, and what each action does to it.

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use mancala_coach::{Coach, Hint};
use mancala_engine::{Choice, Engine, Level, Limits};
use mancala_rules::{Layout, Move, Pit, Record};

use super::{
    Action, Seating, Table,
    sowing::{Sowing, Stones},
    thought::Thought,
    words,
};

/// On more than six pits even a few stones can take too long to prove.
const WIDE_BOARD_TIME: Duration = Duration::from_secs(2);

pub struct App {
    pub(super) table: Table,
    pub(super) stones: Stones,
    pub(super) sowing: Option<Sowing>,
    /// The computer's next move. It thinks while the last one is still being shown.
    pub(super) reply: Option<Thought<Option<Choice>>>,
    /// Whether `perfect` ran out of time in its last turn.
    pub(super) unproved: bool,
    pub(super) hint: Option<Hinting>,
    /// The pit that the arrows, the mouse or a hint have picked out.
    pub(super) cursor: Option<Pit>,
    /// Why the last action did nothing.
    pub(super) refusal: Option<String>,
    pub(super) dialog: Option<Dialog>,
    /// The games that have left the board.
    earlier: Vec<Record>,
    engine: Arc<Engine>,
    seed: u64,
    animated: bool,
}

/// A hint comes in steps, so that it gives away no more than is asked for.
pub enum Hinting {
    Thinking(Thought<Option<Hint>>),
    Nudge(Hint),
    Move(Hint),
    Reason(Hint),
}

#[derive(Clone, Copy)]
pub enum Dialog {
    Help,
    NewGame(Seating),
}

/// The choice of opponents: the levels, then a second person.
pub fn opponents() -> Vec<Option<Level>> {
    Level::ALL.into_iter().map(Some).chain([None]).collect()
}

impl App {
    pub fn new(table: Table, engine: Arc<Engine>, seed: u64, animated: bool) -> App {
        let mut app = App {
            stones: Stones::of(table.game()),
            table,
            sowing: None,
            reply: None,
            unproved: false,
            hint: None,
            cursor: None,
            refusal: None,
            dialog: None,
            earlier: Vec::new(),
            engine,
            seed,
            animated,
        };
        app.begin_move();
        app
    }

    /// Stops all thinking, and gives the record of every game in which a move was made.
    pub fn into_records(mut self) -> Vec<Record> {
        self.earlier.push(self.table.record().clone());
        self.earlier.retain(|record| !record.game.moves().is_empty());
        self.earlier
    }

    /// Whether the screen will change by itself.
    pub(super) fn is_busy(&self) -> bool {
        self.sowing.is_some()
            || self.reply.is_some() && self.dialog.is_none()
            || matches!(self.hint, Some(Hinting::Thinking(_)))
    }

    /// Moves the stones on, and takes in what has been thought out.
    pub(super) fn advance(&mut self, now: Instant) {
        self.sowing.take_if(|sowing| sowing.advance(&mut self.stones, now));
        if let Some(Hinting::Thinking(thought)) = &mut self.hint
            && let Some(hint) = thought.answer()
        {
            self.hint = hint.map(Hinting::Nudge);
            self.table.note_help();
        }
        if self.sowing.is_none()
            && self.dialog.is_none()
            && let Some(Some(choice)) = self.reply.as_mut().and_then(Thought::answer)
        {
            self.unproved |= !choice.exact && self.table.seating.level == Some(Level::Perfect);
            self.play(choice.mv, now);
        }
    }

    pub(super) fn act(&mut self, action: Action, now: Instant) {
        if let Action::Point(pit) = action {
            let mut legal = self.table.game().position().legal_pits();
            self.cursor = self.table.person_to_move().and(legal.find(|&legal| Some(legal) == pit));
            return;
        }
        self.refusal = None;
        if let Some(dialog) = self.dialog.take() {
            return self.answer(dialog, action);
        }
        if let Some(sowing) = self.sowing.take() {
            let mover = self.table.game().player(sowing.pit.side());
            sowing.finish(&mut self.stones);
            // A person may type a whole turn ahead. Otherwise what skips must not also move.
            let unseen = self.table.level_of(mover).is_some();
            match action {
                Action::Confirm | Action::Click(_) | Action::Dismiss => return,
                Action::Sow(_) | Action::Swap if unseen => return,
                _ => {}
            }
        }
        match (action, self.table.person_to_move()) {
            (Action::Sow(index), Some(side)) => self.choose(Move::Sow(Pit::new(side, index)), now),
            (Action::Click(pit), Some(_)) => self.choose(Move::Sow(pit), now),
            (Action::Swap, Some(_)) => self.choose(Move::Swap, now),
            (Action::Confirm, Some(_)) => match self.cursor {
                Some(pit) => self.choose(Move::Sow(pit), now),
                None => self.walk(1),
            },
            (Action::Arrow(right @ (-1 | 1), _), Some(_)) => self.walk(right),
            (Action::Hint, Some(_)) => self.hint_further(),
            (Action::Undo, _) if self.table.can_undo() => self.jump(Table::undo),
            (Action::Redo, _) if self.table.can_redo() => self.jump(Table::redo),
            (Action::NewGame, _) => self.dialog = Some(Dialog::NewGame(self.table.seating)),
            (Action::Help, _) => self.dialog = Some(Dialog::Help),
            (Action::Dismiss, _) => (self.hint, self.cursor) = (None, None),
            _ => {}
        }
    }

    fn answer(&mut self, dialog: Dialog, action: Action) {
        let Dialog::NewGame(mut seating) = dialog else { return };
        match action {
            Action::Dismiss => return,
            Action::Confirm => {
                let fresh = Table::new(self.table.start(), seating);
                self.earlier.push(self.table.record().clone());
                self.seed = self.seed.wrapping_add(1);
                return self.jump(|table| *table = fresh);
            }
            Action::Oppose(level) => seating.level = level,
            Action::Arrow(0, down) => seating.level = step(&opponents(), Some(seating.level), down),
            Action::Arrow(..) => seating.you = !seating.you,
            _ => {}
        }
        self.dialog = Some(Dialog::NewGame(seating));
    }

    /// Moves the cursor among the pits that may be sown, as they lie on the screen.
    fn walk(&mut self, right: isize) {
        let mut pits: Vec<Pit> = self.table.game().position().legal_pits().collect();
        if pits[0].side() != self.table.near() {
            pits.reverse();
        }
        self.cursor = Some(step(&pits, self.cursor, right));
    }

    fn hint_further(&mut self) {
        self.hint = Some(match self.hint.take() {
            None => {
                let (engine, game) = (self.engine.clone(), self.table.game().clone());
                Hinting::Thinking(Thought::begin(move |control| {
                    Coach { engine: &engine, control }.hint(&game)
                }))
            }
            Some(Hinting::Nudge(hint)) => Hinting::Move(hint),
            Some(Hinting::Move(hint)) => Hinting::Reason(hint),
            Some(same) => same,
        });
        if let Some(Hinting::Move(hint) | Hinting::Reason(hint)) = &self.hint {
            self.cursor = hint.line.first().copied();
        }
    }

    /// Plays a person's move.
    fn choose(&mut self, mv: Move, now: Instant) {
        self.unproved = false;
        self.play(mv, now);
    }

    fn play(&mut self, mv: Move, now: Instant) {
        let before = *self.table.game().position();
        match self.table.play(mv) {
            Ok(replaced) => self.earlier.extend(replaced),
            Err(cause) => return self.refusal = Some(words::refusal(cause, &self.table)),
        }
        if let Move::Sow(pit) = mv {
            let sowing = Sowing::begin(&before, pit, now);
            if self.animated { self.sowing = Some(sowing) } else { sowing.finish(&mut self.stones) }
        }
        self.begin_move();
    }

    /// Shows another position at once.
    fn jump(&mut self, change: impl FnOnce(&mut Table)) {
        change(&mut self.table);
        (self.stones, self.sowing, self.unproved) = (Stones::of(self.table.game()), None, false);
        self.begin_move();
    }

    /// Drops all thinking about the last position, and sets the computer going if it is to move.
    fn begin_move(&mut self) {
        (self.hint, self.cursor) = (None, None);
        self.reply = self.table.computer_to_move().map(|level| {
            let (engine, game, seed) = (self.engine.clone(), self.table.game().clone(), self.seed);
            let is_wide = game.position().width() > Layout::PITS;
            let limits = Limits { time: is_wide.then_some(WIDE_BOARD_TIME), nodes: None };
            Thought::begin(move |control| engine.choose(&game, level, seed, limits, control))
        });
    }
}

/// The item that is `by` places on from `current`, going round. From none, it starts at an end.
fn step<T: Copy + PartialEq>(items: &[T], current: Option<T>, by: isize) -> T {
    let place = items.iter().position(|&item| Some(item) == current);
    let next = place.map_or(by.min(0), |place| place as isize + by);
    items[next.rem_euclid(items.len() as isize) as usize]
}

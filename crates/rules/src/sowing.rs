use crate::{Hole, MAX_PITS, Pit, Position, Side, Step};

/// Why a move is not legal here.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum IllegalMove {
    /// Nobody is to move.
    #[error("the game is over")]
    GameOver,
    /// The pit is the other side's.
    #[error("pit {0} is {owner}'s, but it is {mover}'s turn", owner = .0.side(), mover = !.0.side())]
    WrongSide(Pit),
    /// The board is too narrow to have the pit.
    #[error("this board has no pit {0}")]
    NoSuchPit(Pit),
    /// The pit holds no stones.
    #[error("pit {0} is empty")]
    EmptyPit(Pit),
    /// A swap, in a game without the pie rule.
    #[error("this game is played without the pie rule, so there is no swap")]
    NoPieRule,
    /// A swap at the wrong moment.
    #[error("a swap is only allowed straight after the whole first turn")]
    SwapNotNow,
}

impl Position {
    /// The position after sowing `pit`.
    pub fn play(&self, pit: Pit) -> Result<Position, IllegalMove> {
        self.play_traced(pit, |_| {})
    }

    /// As [`Position::play`], telling `trace` of each step in order.
    pub fn play_traced(
        &self,
        pit: Pit,
        mut trace: impl FnMut(Step),
    ) -> Result<Position, IllegalMove> {
        let mover = self.turn.ok_or(IllegalMove::GameOver)?;
        if pit.index() >= self.width() {
            return Err(IllegalMove::NoSuchPit(pit));
        }
        if pit.side() != mover {
            return Err(IllegalMove::WrongSide(pit));
        }
        if self.stones(pit) == 0 {
            return Err(IllegalMove::EmptyPit(pit));
        }

        let mut next = *self;
        let mut last = next.sow(mover, pit, &mut trace);
        while let Hole::Pit(pit) = last
            && self.rules.relays()
            && next.stones(pit) > 1
        {
            last = next.sow(mover, pit, &mut trace);
        }
        if let Hole::Pit(pit) = last {
            next.capture(mover, pit, &mut trace);
            next.turn = Some(!mover);
        }
        if !next.sweep_if_over(&mut trace) && next.turn == self.turn {
            trace(Step::ExtraTurn);
        }
        Ok(next)
    }

    /// Each legal pit, with the position after it.
    pub fn successors(&self) -> impl Iterator<Item = (Pit, Position)> + use<> {
        let position = *self;
        self.legal_pits().filter_map(move |pit| Some((pit, position.play(pit).ok()?)))
    }

    /// The hole that `mover` sows after `hole`.
    pub fn hole_after(&self, hole: Hole, mover: Side) -> Hole {
        match hole {
            Hole::Pit(pit) if pit.index() + 1 < self.width() => {
                Hole::Pit(Pit::new(pit.side(), pit.index() + 1))
            }
            Hole::Pit(pit) if pit.side() == mover => Hole::Store(mover),
            Hole::Pit(_) => Hole::Pit(Pit::new(mover, 0)),
            Hole::Store(side) => Hole::Pit(Pit::new(!side, 0)),
        }
    }

    /// Lifts `pit` and drops its stones one by one. Returns where the last one fell.
    fn sow(&mut self, mover: Side, pit: Pit, trace: &mut impl FnMut(Step)) -> Hole {
        let mut hole = Hole::Pit(pit);
        let stones = std::mem::take(self.hole_mut(hole));
        trace(Step::Lift { pit, stones });
        for _ in 0..stones {
            hole = self.hole_after(hole, mover);
            *self.hole_mut(hole) += 1;
            trace(Step::Drop(hole));
        }
        hole
    }

    /// Captures with the last stone, which fell in `pit`, if the rules say so.
    fn capture(&mut self, mover: Side, pit: Pit, trace: &mut impl FnMut(Step)) {
        let across = self.across(pit);
        let stones = self.stones(across);
        if pit.side() == mover && self.stones(pit) == 1 && self.rules.captures(stones) {
            *self.hole_mut(Hole::Pit(pit)) = 0;
            *self.hole_mut(Hole::Pit(across)) = 0;
            *self.hole_mut(Hole::Store(mover)) += stones + 1;
            trace(Step::Capture { pit, across, stones });
        }
    }

    /// Ends the game if either row is empty, and says whether it did.
    pub(crate) fn sweep_if_over(&mut self, trace: &mut impl FnMut(Step)) -> bool {
        if !self.rows.contains(&[0; MAX_PITS]) {
            return false;
        }
        for side in Side::BOTH {
            let stones = std::mem::take(&mut self.rows[side as usize]).iter().sum();
            if stones > 0 {
                *self.hole_mut(Hole::Store(side)) += stones;
                trace(Step::Sweep { side, stones });
            }
        }
        self.turn = None;
        true
    }

    pub(crate) fn hole_mut(&mut self, hole: Hole) -> &mut u16 {
        match hole {
            Hole::Pit(pit) => &mut self.rows[pit.side() as usize][pit.index()],
            Hole::Store(side) => &mut self.stores[side as usize],
        }
    }
}

use super::{Prover, crew::Crew, table::Key};
use crate::{
    Bounds,
    board::{Board, Child},
    budget::Budget,
    memory::prefetch,
    net::{Claim, ONE, policy_terms},
};

/// Nodes between two looks at the budget and at what other threads have proved.
const POLL: u64 = 128;

/// Why a search was left unfinished.
#[derive(Clone, Copy)]
pub(super) enum Halt {
    /// The budget is spent, or another thread has the answer.
    Stopped,
    /// Another thread has settled the node at this place in the path, with this bound.
    Settled(u16, i16),
}

/// A move that may meet the need.
#[derive(Clone, Copy)]
struct Candidate<B> {
    child: Child<B>,
    key: Option<Key>,
    pit: u8,
    /// Whether the search below is expected to be worth the large net.
    large: bool,
    /// Whether the move is expected to fail.
    doubtful: bool,
    price: i32,
}

/// One thread's depth-first, null-window search.
pub(super) struct Search<'a> {
    prover: &'a Prover<'a>,
    budget: &'a Budget<'a>,
    crew: Option<&'a Crew>,
    /// The large nodes from the root to here, with their needs. Kept only in a crew.
    path: Vec<(Key, i32)>,
    nodes: u64,
}

impl<'a> Search<'a> {
    pub(super) fn new(prover: &'a Prover, budget: &'a Budget, crew: Option<&'a Crew>) -> Self {
        Search { prover, budget, crew, path: Vec::new(), nodes: 0 }
    }

    pub(super) fn run<B: Board>(mut self, board: &B, key: Option<Key>, need: i32) -> Option<i32> {
        let bound = self.large(board, key, need);
        let _ = self.budget.spend(self.nodes % POLL);
        bound.ok()
    }

    /// Is the share of `board` at least `need`? A result of `need` or more is a lower bound on the
    /// share, and any other is an upper bound.
    fn prove<B: Board, const LARGE: bool>(
        &mut self,
        board: &B,
        key: Option<Key>,
        need: i32,
    ) -> Result<i32, Halt> {
        let before = self.nodes;
        self.nodes += 1;
        if self.nodes.is_multiple_of(POLL) {
            self.poll()?;
        }
        let bound = self.try_moves::<B, LARGE>(board, need)?;
        if let Some(key) = key {
            let (lower, upper) = if bound >= need { (bound, board.stones()) } else { (0, bound) };
            self.prover.table.put(key, Bounds { lower, upper }, self.nodes - before);
        }
        Ok(bound)
    }

    /// As [`Search::prove`], for a node that other threads may join.
    fn large<B: Board>(&mut self, board: &B, key: Option<Key>, need: i32) -> Result<i32, Halt> {
        let (Some(crew), Some(shared)) = (self.crew, key) else {
            return self.prove::<B, true>(board, key, need);
        };
        crew.enter(shared);
        self.path.push((shared, need));
        let result = self.prove::<B, true>(board, key, need);
        self.path.pop();
        crew.leave(shared);
        match result {
            Err(Halt::Settled(place, bound)) if usize::from(place) == self.path.len() => {
                Ok(bound.into())
            }
            other => other,
        }
    }

    #[inline(always)]
    fn try_moves<B: Board, const LARGE: bool>(
        &mut self,
        board: &B,
        need: i32,
    ) -> Result<i32, Halt> {
        let Prover { rules, table, endgames, .. } = *self.prover;
        let blank = Child { board: *board, gain: 0, stones: 0, again: false };
        let mut room = B::per_pit(Candidate {
            child: blank,
            key: None,
            pit: 0,
            large: false,
            doubtful: false,
            price: 0,
        });
        let mut leaves = B::per_pit((&0_u8, Child { board: (), gain: 0, stones: 0, again: false }));
        let (room, leaves) = (room.as_mut(), leaves.as_mut());
        let (mut open, mut ends) = (0, 0);
        // The most that any failed move can get.
        let mut best = 0;

        // Play every move, and start to fetch what is known of it.
        for pit in board.moves() {
            let child = board.play(rules, pit);
            let Child { gain, stones, again, .. } = child;
            if gain >= need {
                return Ok(gain);
            } else if gain + stones < need {
                best = best.max(gain + stones);
                continue;
            }
            let rank = child.board.rank();
            if stones <= endgames
                && let Some(layer) = self.prover.layer(stones)
            {
                leaves[ends] = (&layer[rank as usize], Child { board: (), gain, stones, again });
                prefetch(leaves[ends].0);
                ends += 1;
            } else {
                let key = Key::new(rules, &child.board, stones, rank);
                key.inspect(|&key| table.prefetch(key));
                (room[open].child, room[open].key, room[open].pit) = (child, key, pit as u8);
                open += 1;
            }
        }
        if !LARGE && open > 1 {
            self.price_by_policy(board, need, &mut room[..open]);
        }

        // Settle what can be settled without a search.
        for (share, child) in &leaves[..ends] {
            best = best.max(child.share(i32::from(**share)));
        }
        if best >= need {
            return Ok(best);
        }
        let mut left = 0;
        for i in 0..open {
            let known = self.known(&room[i]);
            if known.lower >= need {
                return Ok(known.lower);
            } else if known.upper < need {
                best = best.max(known.upper);
            } else {
                room[left] = room[i];
                left += 1;
            }
        }
        let mut open = &mut room[..left];
        if LARGE {
            self.price_by_cost(need, open);
        }

        while let Some(next) = self.pick::<B, LARGE>(open) {
            open.swap(0, next);
            let candidate;
            (candidate, open) = open.split_first_mut().expect("one was picked");
            // The search of an earlier move may have passed through this one.
            let known = self.known(candidate);
            let Candidate { child, key, .. } = candidate;
            let bound = if known.settles(need) {
                if known.lower >= need { known.lower } else { known.upper }
            } else if LARGE && candidate.large {
                child.share(self.large(&child.board, *key, child.need(need))?)
            } else {
                child.share(self.prove::<B, false>(&child.board, *key, child.need(need))?)
            };
            if bound >= need {
                return Ok(bound);
            }
            best = best.max(bound);
        }
        Ok(best)
    }

    /// What the table says of the mover's share after a move.
    #[inline(always)]
    fn known<B>(&self, Candidate { child, key, .. }: &Candidate<B>) -> Bounds {
        let all = Bounds { lower: 0, upper: child.stones };
        let known = key.map_or(all, |key| self.prover.table.get(key).meet(all));
        let (a, b) = (child.share(known.lower), child.share(known.upper));
        Bounds { lower: a.min(b), upper: a.max(b) }
    }

    /// The cheapest move. One that is likely to fail is left for later if another thread is at it:
    /// the others will then be needed too.
    #[inline(always)]
    fn pick<B, const LARGE: bool>(&self, open: &[Candidate<B>]) -> Option<usize> {
        let taken = |c: &Candidate<B>| {
            LARGE && c.doubtful && self.crew.zip(c.key).is_some_and(|(crew, key)| crew.is_busy(key))
        };
        (0..open.len()).min_by_key(|&i| (taken(&open[i]), open[i].price))
    }

    #[inline(always)]
    fn price_by_policy<B: Board>(&self, board: &B, need: i32, open: &mut [Candidate<B>]) {
        let Some((nets, board)) = self.prover.nets.zip(board.packed()) else {
            return open.iter_mut().for_each(|c| c.price = plain_price(&c.child));
        };
        let outputs =
            nets.policy.run(&Claim { board, need, endgames: self.prover.endgames }.inputs());
        for c in open {
            c.price = policy_terms(c.pit.into(), &c.child)
                .iter()
                .map(|&(i, factor)| outputs[i] * factor)
                .sum();
        }
    }

    fn price_by_cost<B: Board>(&self, need: i32, open: &mut [Candidate<B>]) {
        let endgames = self.prover.endgames;
        for c in open {
            if let Some((nets, board)) = self.prover.nets.zip(c.child.board.packed()) {
                let claim = Claim { board, need: c.child.need(need), endgames };
                let outlook = nets.cost.outlook(&claim).for_mover(&c.child);
                c.price = outlook.price();
                c.large = outlook.size() > 7 * ONE;
                c.doubtful = outlook.odds < 0;
            } else {
                c.price = plain_price(&c.child);
                c.large = c.child.stones > endgames + 8;
                c.doubtful = !c.child.again;
            }
        }
    }

    #[cold]
    fn poll(&self) -> Result<(), Halt> {
        if self.budget.spend(POLL).is_err() || self.crew.is_some_and(Crew::is_finished) {
            return Err(Halt::Stopped);
        }
        for (place, &(key, need)) in (0..).zip(&self.path) {
            let known = self.prover.table.get(key);
            if known.settles(need) {
                let bound = if known.lower >= need { known.lower } else { known.upper };
                return Err(Halt::Settled(place, bound as i16));
            }
        }
        Ok(())
    }
}

/// The order where there is no net: extra turns first, then by the stones banked.
#[inline(always)]
fn plain_price<B>(child: &Child<B>) -> i32 {
    -child.gain - 100 * i32::from(child.again)
}

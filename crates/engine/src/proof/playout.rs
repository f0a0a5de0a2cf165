//! Small proofs, without backtracking.
//!
//! Where a proof is small and its outcome clear, the policy net's first choice succeeds 99 times in
//! 100. So the *favourite* just plays that move, against every reply, and the attempt is given up
//! if any line ends badly. No line waits for another's result, so all advance together in waves,
//! and a wave's endgame cells are fetched from memory side by side.

use fearless_simd::{Simd, dispatch};

use super::Prover;
use crate::{
    board::{Board, Child, Packed, Pits},
    memory::prefetch,
    net::{Glimpse, PolicyNet, policy_terms},
};

/// The nodes after which a proof is not small after all.
const PATIENCE: u64 = 512;

/// What has to be shown of a board's share: that it `meets` the need, or that it does not.
#[derive(Clone, Copy)]
pub(super) struct Goal {
    pub(super) need: i32,
    pub(super) meets: bool,
}

impl Goal {
    /// The same goal, on the board after a move.
    #[inline(always)]
    pub(super) fn after<B>(self, child: &Child<B>) -> Goal {
        Goal { need: child.need(self.need), meets: self.meets == child.again }
    }

    /// The stones that a share has to spare: less than none if it misses the goal.
    #[inline(always)]
    fn slack(self, share: i32) -> i32 {
        if self.meets { share - self.need } else { self.need - 1 - share }
    }

    /// The slack of the worst share that so many stones allow.
    #[inline(always)]
    fn least_slack(self, stones: i32) -> i32 {
        self.slack(if self.meets { 0 } else { stones })
    }
}

/// A line that has reached the endgame table.
#[derive(Clone, Copy)]
struct Probe<'a>(&'a u8, Goal);

impl Probe<'_> {
    #[inline(always)]
    fn slack(&self) -> i32 {
        self.1.slack((*self.0).into())
    }
}

/// A turn of the favourite's, while its cells are on their way.
#[derive(Clone, Copy)]
struct Choice {
    board: Packed,
    need: i32,
    glimpse: Glimpse,
    /// The moves that do not end the line.
    open: Pits,
    /// Of those that do, the most slack that is known without a cell.
    slack: i32,
    /// Where its cells end in `offers`.
    end: usize,
}

/// Room for one thread's playouts.
pub(super) struct Playout<'a> {
    prover: Prover<'a>,
    policy: &'a PolicyNet,
    /// The favourite's turns in the next wave, with their needs.
    turns: Vec<(Packed, i32)>,
    choices: Vec<Choice>,
    /// Cells of which one for each choice would do.
    offers: Vec<Probe<'a>>,
    /// Cells that must all meet their goals.
    dues: Vec<Probe<'a>>,
    /// The least of the lines that have ended.
    slack: i32,
    nodes: u64,
}

impl<'a> Playout<'a> {
    pub(super) fn new(prover: Prover<'a>, policy: &'a PolicyNet) -> Playout<'a> {
        let (turns, choices, offers, dues) = Default::default();
        Playout { prover, policy, turns, choices, offers, dues, slack: 0, nodes: 0 }
    }

    /// A bound on the share that shows `goal`, unless the attempt fails, and the nodes spent.
    pub(super) fn run(&mut self, board: Packed, goal: Goal) -> (Option<i32>, u64) {
        self.turns.clear();
        self.dues.clear();
        (self.slack, self.nodes) = (i32::MAX, 0);
        self.follow(board, board.stones(), goal);
        dispatch!(self.policy.simd(), simd => {
            while self.slack >= 0 && !(self.turns.is_empty() && self.dues.is_empty()) {
                self.look(simd);
                self.choose(simd);
            }
        });
        let bound = || if goal.meets { goal.need + self.slack } else { goal.need - 1 - self.slack };
        ((self.slack >= 0).then(bound), self.nodes)
    }

    /// Takes a line as far as the favourite's next turn.
    #[inline(always)]
    fn follow(&mut self, board: Packed, stones: i32, goal: Goal) {
        let least = goal.least_slack(stones);
        if least >= 0 || least + stones < 0 {
            self.slack = self.slack.min(least);
        } else if let Some(cell) = self.prover.endgame_cell(&board, stones) {
            prefetch(cell);
            self.dues.push(Probe(cell, goal));
        } else if goal.meets {
            self.turns.push((board, goal.need));
        } else {
            self.try_replies(board, goal.need);
        }
    }

    fn try_replies(&mut self, board: Packed, need: i32) {
        self.nodes += 1;
        if self.nodes + self.turns.len() as u64 > PATIENCE {
            self.slack = -1;
            return;
        }
        for pit in board.moves() {
            let child = board.play(self.prover.rules, pit);
            self.follow(child.board, child.stones, Goal { need, meets: false }.after(&child));
        }
    }

    /// Plays those of the wave's moves that end their line, and sends for their cells.
    #[inline(always)]
    fn look(&mut self, simd: impl Simd) {
        self.choices.clear();
        self.offers.clear();
        self.nodes += self.turns.len() as u64;
        for (board, need) in self.turns.drain(..) {
            let glimpse = Glimpse::new(simd, self.prover.rules, &board);
            let enough = need.min(board.stones() - self.prover.endgames);
            let (ending, open) = glimpse.split(simd, enough as u8);
            let mut slack = -1;
            for pit in ending {
                let child = board.play(self.prover.rules, pit);
                let goal = Goal { need, meets: true }.after(&child);
                slack = slack.max(goal.least_slack(child.stones));
                if let Some(cell) = self.prover.endgame_cell(&child.board, child.stones) {
                    prefetch(cell);
                    self.offers.push(Probe(cell, goal));
                }
            }
            self.choices.push(Choice { board, need, glimpse, open, slack, end: self.offers.len() });
        }
    }

    /// Reads the cells, and follows the net's move wherever none of them will do.
    #[inline(always)]
    fn choose(&mut self, simd: impl Simd) {
        self.slack = self.dues.drain(..).map(|due| due.slack()).fold(self.slack, i32::min);
        let mut start = 0;
        for i in 0..self.choices.len() {
            if self.slack < 0 {
                return;
            }
            let choice = self.choices[i];
            let offers = &self.offers[std::mem::replace(&mut start, choice.end)..choice.end];
            let slack = offers.iter().map(Probe::slack).fold(choice.slack, i32::max);
            if slack >= 0 || choice.open.is_empty() {
                self.slack = self.slack.min(slack);
            } else {
                let child = choice.board.play(self.prover.rules, self.cheapest(simd, &choice));
                let goal = Goal { need: choice.need, meets: true }.after(&child);
                self.follow(child.board, child.stones, goal);
            }
        }
    }

    #[inline(always)]
    fn cheapest(&self, simd: impl Simd, choice: &Choice) -> usize {
        let Choice { board, need, ref glimpse, open, .. } = *choice;
        if let Some(only) = open.only() {
            return only;
        }
        let inputs = self.prover.claim(board, need).inputs_from(simd, glimpse);
        let outputs = self.policy.run_with(simd, &inputs);
        // With the pit in the low bits of its price, no branch depends on which is least.
        let price = |pit: usize| {
            let terms = policy_terms(pit, glimpse.gain(pit), glimpse.again(pit));
            let price: i64 = terms.iter().map(|&(i, by)| i64::from(outputs[i] * by)).sum();
            std::hint::select_unpredictable(open.contains(pit), price << 3 | pit as i64, i64::MAX)
        };
        ((0..Packed::WIDTH).map(price).fold(i64::MAX, i64::min) & 7) as usize
    }
}

//! The fast way to keep a batch: in blocks of games, with the same hole of each side by side.

use std::ops::Range;

use fearless_simd::{Level, dispatch};
use mancala_rules::{Position, Rules};
use rand::{Rng, rngs::SmallRng};

use super::{
    games::Games,
    lane::{HOLES, Lane, PITS},
};

/// The games of a block: as many bytes as the widest vectors have.
pub const LANES: usize = 64;

#[derive(Clone, Copy)]
#[repr(align(64))]
struct Block {
    holes: [[u8; LANES]; HOLES],
    north: [bool; LANES],
}

impl Block {
    const OVER: Block = Block { holes: [[0; LANES]; HOLES], north: [false; LANES] };

    #[inline(always)]
    fn get(&self, lane: usize) -> Lane {
        let mut game = Lane { north: self.north[lane], ..Lane::default() };
        (0..HOLES).for_each(|hole| game.holes[hole] = self.holes[hole][lane]);
        game
    }

    #[inline(always)]
    fn set(&mut self, lane: usize, game: Lane) {
        self.north[lane] = game.north;
        (0..HOLES).for_each(|hole| self.holes[hole][lane] = game.holes[hole]);
    }

    #[inline(always)]
    fn map<T: Copy + Default>(&self, of: impl Fn(usize, Lane) -> T) -> [T; LANES] {
        let mut items = [T::default(); LANES];
        for (lane, item) in items.iter_mut().enumerate() {
            *item = of(lane, self.get(lane));
        }
        items
    }

    #[inline(always)]
    fn draw(&self, random: &mut SmallRng) -> [u8; LANES] {
        let mut lots = [0_u16; LANES];
        random.fill(&mut lots);
        self.map(
            #[inline(always)]
            |lane, game| game.draw(lots[lane]),
        )
    }

    #[inline(always)]
    fn play(&mut self, actions: &[u8; LANES], rules: Rules) {
        let least_across = u8::from(!rules.captures(0));
        for (lane, &action) in actions.iter().enumerate() {
            self.set(lane, self.get(lane).after(action, least_across));
        }
    }
}

pub struct Blocks {
    /// Games that are over fill up the last.
    blocks: Vec<Block>,
    count: usize,
    starts: Vec<Lane>,
    rules: Rules,
    /// The widest vectors that the processor has.
    level: Level,
}

impl Blocks {
    /// As [`Plain::new`](super::games::Plain::new), if all games fit lanes and share their rules.
    pub fn new(count: usize, now: &[Position], starts: &[Position]) -> Option<Blocks> {
        let rules = starts[0].rules();
        let lane = |position: &Position| Lane::new(position).filter(|_| position.rules() == rules);
        let [now, starts] =
            [now, starts].map(|list| list.iter().map(lane).collect::<Option<Vec<_>>>());
        let (now, starts) = now.zip(starts)?;
        let mut blocks = vec![Block::OVER; count.div_ceil(LANES)];
        for (game, &lane) in now.iter().cycle().take(count).enumerate() {
            blocks[game / LANES].set(game % LANES, lane);
        }
        Some(Blocks { blocks, count, starts, rules, level: Level::new() })
    }

    /// An item for each game, made a block at a time.
    #[inline(always)]
    fn list<T: Copy, U: From<T>>(&self, mut of: impl FnMut(&Block) -> [T; LANES]) -> Vec<U> {
        let mut items = Vec::with_capacity(self.blocks.len() * LANES);
        dispatch!(self.level, _simd => for block in &self.blocks {
            items.extend(of(block).into_iter().map(U::from));
        });
        items.truncate(self.count);
        items
    }
}

impl Games for Blocks {
    fn position(&self, game: usize) -> Position {
        self.blocks[game / LANES].get(game % LANES).position(self.rules)
    }

    fn observe(&self, holes: &mut [i16]) {
        for (block, rows) in self.blocks.iter().zip(holes.as_chunks_mut().0.chunks_mut(LANES)) {
            for (lane, row) in rows.iter_mut().enumerate() {
                *row = block.get(lane).holes.map(i16::from);
            }
        }
    }

    fn legal(&self, mask: &mut [bool]) {
        for (block, rows) in
            self.blocks.iter().zip(mask.as_chunks_mut::<PITS>().0.chunks_mut(LANES))
        {
            for (lane, row) in rows.iter_mut().enumerate() {
                (0..PITS).for_each(|pit| row[pit] = block.holes[pit][lane] > 0);
            }
        }
    }

    fn turns(&self) -> Vec<i8> {
        self.list(|block| {
            block.map(|_, game| if game.is_over() { -1 } else { i8::from(game.north) })
        })
    }

    fn leads(&self) -> Vec<i16> {
        self.list(|block| block.map(|_, game| game.lead()))
    }

    fn random_actions(&self, mut random: SmallRng) -> Vec<i64> {
        self.list(
            #[inline(always)]
            |block| block.draw(&mut random),
        )
    }

    fn step(&mut self, actions: &[i64]) -> Result<(), usize> {
        let mut bytes = vec![[0; LANES]; self.blocks.len()];
        dispatch!(self.level, _simd => {
            for (byte, &action) in bytes.as_flattened_mut().iter_mut().zip(actions) {
                *byte = (action as u64).min(PITS as u64) as u8;
            }
            for (index, (block, actions)) in self.blocks.iter().zip(&bytes).enumerate() {
                let illegal = block.map(|lane, game| (game.stones(actions[lane]) == 0) & !game.is_over());
                if illegal != [false; LANES] {
                    return Err(index * LANES + illegal.iter().take_while(|&&illegal| !illegal).count());
                }
            }
            for (block, actions) in self.blocks.iter_mut().zip(&bytes) {
                block.play(actions, self.rules);
            }
            Ok(())
        })
    }

    fn playout(&mut self, games: Range<usize>, mut random: SmallRng) -> u64 {
        let mut moves = 0;
        dispatch!(self.level, _simd => {
            for block in &mut self.blocks[games.start / LANES..games.end.div_ceil(LANES)] {
                while let going @ 1.. = block.map(|_, game| u8::from(!game.is_over())).iter().sum::<u8>() {
                    moves += u64::from(going);
                    block.play(&block.draw(&mut random), self.rules);
                }
            }
        });
        moves
    }

    fn reset(&mut self, chosen: &[bool]) {
        for (index, (block, chosen)) in self.blocks.iter_mut().zip(chosen.chunks(LANES)).enumerate()
        {
            // Few games end at once, and at no foreseeable places: bits spare a branch for each.
            let mut lanes = chosen
                .iter()
                .enumerate()
                .fold(0_u64, |bits, (lane, &chosen)| bits | u64::from(chosen) << lane);
            while lanes != 0 {
                let lane = lanes.trailing_zeros() as usize;
                block.set(lane, self.starts[(index * LANES + lane) % self.starts.len()]);
                lanes &= lanes - 1;
            }
        }
    }
}

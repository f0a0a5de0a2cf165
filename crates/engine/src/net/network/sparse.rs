//! The same outputs as [`Network::run`], for 128-bit vectors. With those, the sums of a whole layer
//! do not fit the registers, and it pays to skip the many units that are zero.

use fearless_simd::{Simd, i16x32, i32x16, prelude::*};

use super::{LANES, Line, NARROW, Network, OUTPUTS, WEIGHT_BITS};

/// The lines of the wide layer whose pairs of units fit one word of flags.
const GROUP: usize = 4;

impl<const INPUTS: usize, const WIDE: usize> Network<INPUTS, WIDE> {
    #[inline(always)]
    pub(super) fn run_sparse<S: Simd>(&self, simd: S, active: &[u16]) -> [i32; OUTPUTS] {
        const { assert!(WIDE.is_multiple_of(2 * LANES)) };
        let load = |line: &Line| i16x32::load_array_ref(simd, &line.0);
        let times = |pair: [i16; 2], line: &Line| {
            let pair: i16x32<S> = i32x16::splat(simd, bytemuck::cast(pair)).bitcast();
            pair.pairwise_dot_product(load(line))
        };
        let (first, rest) = self.lines.split_at(Self::FIRST);
        let (second, third) = rest.split_at(Self::SECOND);
        let blocks = || second.chunks_exact(1 + WIDE / 2);
        let mut sums = [i32x16::splat(simd, 0); NARROW / OUTPUTS];
        sums.iter_mut().zip(blocks()).for_each(|(sum, block)| *sum = load(&block[0]).bitcast());

        for start in (0..WIDE / LANES).step_by(GROUP) {
            let (mut wide, mut lit) = ([i16x32::splat(simd, 0); GROUP], 0);
            for half in 0..GROUP.min(WIDE / LANES - start) / 2 {
                let mut two = [i16x32::splat(simd, 0); 2];
                for &input in active {
                    // The limit spares a bounds check.
                    let row = usize::from(input).min(INPUTS - 1) * (WIDE / LANES);
                    two[0] += load(&first[row + start + 2 * half]);
                    two[1] += load(&first[row + start + 2 * half + 1]);
                }
                for line in [2 * half, 2 * half + 1] {
                    wide[line] = two[line % 2].max(0);
                    let pairs: i32x16<S> = wide[line].bitcast();
                    lit |= pairs.simd_gt(0).to_bitmask() << (line * LANES / 2);
                }
            }
            for (sum, block) in sums.iter_mut().zip(blocks()) {
                let (mut total, mut left) = (*sum, lit);
                while left != 0 {
                    let pair = left.trailing_zeros() as usize;
                    left &= left - 1;
                    let units = wide[pair / 16].as_slice().as_chunks().0[pair % 16];
                    total += times(units, &block[1 + start * LANES / 2 + pair]);
                }
                *sum = total;
            }
        }

        let mut narrow = [0; NARROW];
        for (&sum, units) in sums.iter().zip(narrow.chunks_exact_mut(OUTPUTS)) {
            let (low, high) = simd.split_i32x16((sum >> WEIGHT_BITS).max(0));
            low.saturating_narrow(high).store_slice(units);
        }
        let mut total: i32x16<S> = load(&third[0]).bitcast();
        for (&pair, line) in
            std::hint::black_box(&narrow).as_chunks().0.iter().zip(&third[1..Self::THIRD])
        {
            total += times(pair, line);
        }
        (total >> WEIGHT_BITS).to_array()
    }
}

mod sparse;

use bytemuck::{Pod, Zeroable};
use fearless_simd::{Level, Simd, dispatch, i16x32, i32x16, prelude::*};

/// Activations and outputs are fixed-point numbers with this many fractional bits.
pub const ACTIVATION_BITS: u32 = 8;
/// The weights of the dense layers have this many.
pub const WEIGHT_BITS: u32 = 12;
/// The outputs of a net, and of each block of a dense layer.
pub const OUTPUTS: usize = 16;
/// The units of the second layer.
pub const NARROW: usize = 2 * OUTPUTS;

const LANES: usize = 32;

/// One cache line of weights.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(64))]
struct Line([i16; LANES]);

/// A small net with one-hot inputs and two rectified layers, `WIDE` and [`NARROW`] units across.
/// All arithmetic is in wrapping integers, so every instruction set gives the same outputs.
///
/// Its bytes are, little-endian:
///
/// ```text
/// for each input:                  WIDE i16 weights
/// for each 16 units of the narrow layer, then for the 16 outputs:
///     16 i32 biases
///     for each pair of inputs:     16 pairs of i16 weights
/// ```
pub struct Network<const INPUTS: usize, const WIDE: usize> {
    lines: Box<[Line]>,
    simd: Level,
}

impl<const INPUTS: usize, const WIDE: usize> Network<INPUTS, WIDE> {
    const FIRST: usize = INPUTS * WIDE / LANES;
    const SECOND: usize = NARROW / OUTPUTS * (1 + WIDE / 2);
    const THIRD: usize = 1 + NARROW / 2;

    /// The size of the weights.
    pub const BYTES: usize = (Self::FIRST + Self::SECOND + Self::THIRD) * size_of::<Line>();

    /// The net with these weights, or `None` if there are not [`Self::BYTES`] of them.
    pub fn new(bytes: &[u8]) -> Option<Self> {
        let lines = (bytes.len() == Self::BYTES).then(|| bytemuck::pod_collect_to_vec(bytes))?;
        Some(Network { lines: lines.into(), simd: Level::new() })
    }

    /// The outputs when the `active` inputs are on.
    #[inline(always)]
    pub fn run<const N: usize>(&self, active: &[u16; N]) -> [i32; OUTPUTS] {
        dispatch!(self.simd, simd => self.run_with(simd, active))
    }

    /// The widest instruction set that the processor has.
    pub(crate) fn simd(&self) -> Level {
        self.simd
    }

    #[inline(always)]
    pub(crate) fn run_with<S: Simd, const N: usize>(
        &self,
        simd: S,
        active: &[u16; N],
    ) -> [i32; OUTPUTS] {
        if cfg!(target_family = "wasm") {
            return self.run_sparse(simd, active);
        }
        let (first, rest) = self.lines.split_at(Self::FIRST);
        let (second, third) = rest.split_at(Self::SECOND);

        // Room for the widest net. The compiler keeps the part in use in registers.
        let mut sums = [i16x32::splat(simd, 0); 16];
        for &input in active {
            let row = &first[usize::from(input) * (WIDE / LANES)..][..WIDE / LANES];
            for (sum, line) in sums.iter_mut().zip(row) {
                *sum += i16x32::load_array_ref(simd, &line.0);
            }
        }
        let mut wide = [0; WIDE];
        for (sum, units) in sums.iter().zip(wide.chunks_exact_mut(LANES)) {
            sum.max(0).store_slice(units);
        }

        let [low, high] = dense(simd, &wide, second);
        let narrow = low.max(0).saturating_narrow(high.max(0)).to_array();
        let [outputs] = dense(simd, &narrow, third);
        outputs.to_array()
    }
}

/// A dense layer of so many blocks.
#[inline(always)]
fn dense<S: Simd, const N: usize, const BLOCKS: usize>(
    simd: S,
    inputs: &[i16; N],
    layer: &[Line],
) -> [i32x16<S>; BLOCKS] {
    let layer = &layer[..BLOCKS * (1 + N / 2)];
    let line =
        |block: usize, i: usize| i16x32::load_array_ref(simd, &layer[block * (1 + N / 2) + i].0);
    // Several sums, so that no addition waits for the one before it.
    let mut sums = [[i32x16::splat(simd, 0); 4]; BLOCKS];
    // Left to itself, the compiler picks the pairs out of registers, which is slower than loading.
    let inputs = std::hint::black_box(inputs).as_chunks::<2>().0;
    for first in (0..N / 2).step_by(4) {
        for i in 0..4 {
            let pair: i16x32<S> = i32x16::splat(simd, bytemuck::cast(inputs[first + i])).bitcast();
            for (block, sums) in sums.iter_mut().enumerate() {
                sums[i] += pair.pairwise_dot_product(line(block, 1 + first + i));
            }
        }
    }
    let mut outputs = [i32x16::splat(simd, 0); BLOCKS];
    for (block, [a, b, c, d]) in sums.into_iter().enumerate() {
        outputs[block] = ((a + b) + (c + d) + line(block, 0).bitcast::<i32x16<S>>()) >> WEIGHT_BITS;
    }
    outputs
}

#[cfg(test)]
mod tests {
    use rand::{Rng, RngCore, SeedableRng};
    use rand_chacha::ChaCha8Rng;

    use super::*;

    /// Random weights also overflow, which every path must do alike.
    #[test]
    fn every_instruction_set_agrees_with_plain_integers() {
        type Net = Network<40, 64>;
        let rng = &mut ChaCha8Rng::seed_from_u64(1);
        let mut bytes = vec![0; Net::BYTES];
        for _ in 0..50 {
            rng.fill_bytes(&mut bytes);
            let net = Net::new(&bytes).unwrap();
            let active: [u16; 13] = std::array::from_fn(|_| rng.random_range(0..40));
            let plain = net.run_with(fearless_simd::Fallback::new(), &active);
            assert_eq!(net.run(&active), plain);
            assert_eq!(net.run_sparse(fearless_simd::Fallback::new(), &active), plain);
            #[cfg(target_arch = "x86_64")]
            for outputs in [
                net.simd.as_sse2().map(|simd| net.run_with(simd, &active)),
                net.simd.as_sse4_2().map(|simd| net.run_with(simd, &active)),
                net.simd.as_avx2().map(|simd| net.run_with(simd, &active)),
            ] {
                assert_eq!(outputs.unwrap_or(plain), plain);
            }
        }
    }
}

//! A floating-point twin of the engine's nets, which can learn.

use fearless_simd::{Level, Simd, dispatch, f32x16, prelude::*};
use mancala_engine::net::{ACTIVATION_BITS, NARROW, Network, OUTPUTS, WEIGHT_BITS};
use rand::Rng;

/// The samples behind each step.
const BATCH: usize = 512;
/// Sums are split this many ways whatever the processor, so that all round alike.
const LANES: usize = 16;

/// One cache line of numbers. Loads that straddle two lines take twice as long.
#[derive(Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C, align(64))]
struct Line([f32; LANES]);

fn numbers(lines: &mut [Line]) -> &mut [f32] {
    bytemuck::cast_slice_mut(lines)
}

/// Something to learn from.
pub trait Sample {
    /// The inputs that are on.
    fn inputs(&self) -> &[u16];
    /// The slope of the loss at each output, and the loss itself.
    fn slopes(&self, outputs: &[f32; OUTPUTS]) -> ([f32; OUTPUTS], f32);
}

/// The layers of a [`Network`] of the same shape, as views of one flat array.
struct Layers<'a, const WIDE: usize> {
    first: &'a mut [[f32; WIDE]],
    second: &'a mut [[f32; WIDE]],
    second_bias: &'a mut [f32],
    third: &'a mut [[f32; NARROW]],
    third_bias: &'a mut [f32],
}

/// Weights under training by Adam.
pub struct Model<const INPUTS: usize, const WIDE: usize> {
    weights: Vec<Line>,
    slopes: Vec<Line>,
    momentum: Vec<Line>,
    variance: Vec<Line>,
}

impl<const INPUTS: usize, const WIDE: usize> Model<INPUTS, WIDE> {
    const LEN: usize = (INPUTS + NARROW) * WIDE + NARROW + OUTPUTS * (NARROW + 1);

    /// Small random weights.
    pub fn new(rng: &mut impl Rng) -> Self {
        let zeros = vec![Line([0.0; LANES]); Self::LEN / LANES];
        let mut weights = zeros.clone();
        let layers = Self::layers(&mut weights);
        let mut scatter = |weights: &mut [f32], spread: f32| {
            weights.fill_with(|| rng.random_range(-spread..spread))
        };
        scatter(layers.first.as_flattened_mut(), 0.1);
        scatter(layers.second.as_flattened_mut(), (6.0 / WIDE as f32).sqrt());
        scatter(layers.third.as_flattened_mut(), (3.0 / NARROW as f32).sqrt());
        layers.second_bias.fill(0.1);
        Model { weights, slopes: zeros.clone(), momentum: zeros.clone(), variance: zeros }
    }

    #[inline(always)]
    fn layers(lines: &mut [Line]) -> Layers<'_, WIDE> {
        let (first, flat) = numbers(lines).split_at_mut(INPUTS * WIDE);
        let (second, flat) = flat.split_at_mut(NARROW * WIDE);
        let (second_bias, flat) = flat.split_at_mut(NARROW);
        let (third, third_bias) = flat.split_at_mut(OUTPUTS * NARROW);
        let (first, second) = (first.as_chunks_mut().0, second.as_chunks_mut().0);
        Layers { first, second, second_bias, third: third.as_chunks_mut().0, third_bias }
    }

    /// Learns from each sample once, and returns the mean loss.
    pub fn learn(&mut self, samples: &[impl Sample], rate: f32) -> f32 {
        let mut loss = 0.0;
        dispatch!(Level::new(), simd => for batch in samples.chunks(BATCH) {
            for sample in batch {
                loss += self.add_slopes(simd, sample);
            }
            self.step(rate);
        });
        loss / samples.len() as f32
    }

    #[inline(always)]
    fn add_slopes(&mut self, simd: impl Simd, sample: &impl Sample) -> f32 {
        let (net, slope) = (Self::layers(&mut self.weights), Self::layers(&mut self.slopes));

        let mut wide = [0.0; WIDE];
        for &input in sample.inputs() {
            add(simd, &mut wide, 1.0, &net.first[usize::from(input)]);
        }
        for unit in &mut wide {
            *unit = unit.max(0.0);
        }
        let mut narrow = [0.0; NARROW];
        for (i, unit) in narrow.iter_mut().enumerate() {
            *unit = (dot(simd, &wide, &net.second[i]) + net.second_bias[i]).max(0.0);
        }
        let mut outputs = [0.0; OUTPUTS];
        for (i, output) in outputs.iter_mut().enumerate() {
            *output = dot(simd, &narrow, &net.third[i]) + net.third_bias[i];
        }

        let (at_outputs, loss) = sample.slopes(&outputs);
        let mut at_narrow = [0.0; NARROW];
        for (i, &at) in at_outputs.iter().enumerate().filter(|(_, at)| **at != 0.0) {
            add(simd, &mut at_narrow, at, &net.third[i]);
            add(simd, &mut slope.third[i], at, &narrow);
            slope.third_bias[i] += at;
        }
        let mut at_wide = [0.0; WIDE];
        for (i, &at) in at_narrow.iter().enumerate().filter(|&(i, _)| narrow[i] > 0.0) {
            add(simd, &mut at_wide, at, &net.second[i]);
            add(simd, &mut slope.second[i], at, &wide);
            slope.second_bias[i] += at;
        }
        for (at, &unit) in at_wide.iter_mut().zip(&wide) {
            *at = if unit > 0.0 { *at } else { 0.0 };
        }
        for &input in sample.inputs() {
            add(simd, &mut slope.first[usize::from(input)], 1.0, &at_wide);
        }
        loss
    }

    #[inline(always)]
    fn step(&mut self, rate: f32) {
        let most = f32::from(i16::MAX) / (1 << WEIGHT_BITS) as f32;
        let state = numbers(&mut self.momentum).iter_mut().zip(numbers(&mut self.variance));
        for ((weight, slope), (momentum, variance)) in
            numbers(&mut self.weights).iter_mut().zip(numbers(&mut self.slopes)).zip(state)
        {
            // The tiny constants keep unused inputs from decaying into slow subnormal numbers.
            *momentum = 0.9 * *momentum + 0.1 * *slope + 1e-20;
            *variance = 0.998 * *variance + 0.002 * *slope * *slope + 1e-9;
            *weight = (*weight * (1.0 - 0.01 * rate) - rate * *momentum / variance.sqrt())
                .clamp(-most, most);
            *slope = 0.0;
        }
    }

    /// The weights in the engine's format.
    pub fn bytes(&mut self) -> Vec<u8> {
        let net = Self::layers(&mut self.weights);
        let fixed = |weight: f32, bits: u32| {
            (weight * (1 << bits) as f32 + 0.5_f32.copysign(weight)) as i32
        };
        let short = |weight, bits| (fixed(weight, bits) as i16).to_le_bytes();
        let mut bytes: Vec<u8> =
            net.first.as_flattened().iter().flat_map(|&w| short(w, ACTIVATION_BITS)).collect();
        let mut dense = |units: &[f32], biases: &[f32]| {
            let inputs = units.len() / biases.len();
            for (units, biases) in units.chunks(OUTPUTS * inputs).zip(biases.chunks(OUTPUTS)) {
                bytes.extend(
                    biases
                        .iter()
                        .flat_map(|&b| fixed(b, ACTIVATION_BITS + WEIGHT_BITS).to_le_bytes()),
                );
                for pair in (0..inputs).step_by(2) {
                    let weights = units.chunks(inputs).flat_map(|unit| &unit[pair..pair + 2]);
                    bytes.extend(weights.flat_map(|&w| short(w, WEIGHT_BITS)));
                }
            }
        };
        dense(net.second.as_flattened(), net.second_bias);
        dense(net.third.as_flattened(), net.third_bias);
        bytes
    }

    /// The engine's net for the weights as they stand.
    pub fn network(&mut self) -> Network<INPUTS, WIDE> {
        Network::new(&self.bytes()).expect("the shapes agree")
    }
}

#[inline(always)]
fn add<S: Simd, const N: usize>(simd: S, sum: &mut [f32; N], factor: f32, terms: &[f32; N]) {
    for (sum, term) in sum.as_chunks_mut::<LANES>().0.iter_mut().zip(terms.as_chunks().0) {
        let (old, term) = (f32x16::load_array_ref(simd, sum), f32x16::load_array_ref(simd, term));
        term.mul_add_precise(factor, old).store_array(sum);
    }
}

#[inline(always)]
fn dot<S: Simd, const N: usize>(simd: S, a: &[f32; N], b: &[f32; N]) -> f32 {
    let mut sums = f32x16::splat(simd, 0.0);
    for (a, b) in a.as_chunks::<LANES>().0.iter().zip(b.as_chunks().0) {
        sums += f32x16::load_array_ref(simd, a) * f32x16::load_array_ref(simd, b);
    }
    sums.reduce_sum()
}

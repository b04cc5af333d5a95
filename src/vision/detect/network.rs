//! Runs a stack of convolutions. `models/detection/README.md` describes the weights and their format.

/// Output channels are computed this many at a time, so every layer has a multiple of it.
pub(super) const LANES: usize = 16;

/// Output pixels computed together, sharing each load of the weights.
const BATCH: usize = 5;

pub(super) const MAGIC: &[u8] = b"cubesight network 1\n";

type Channels = [f32; LANES];
type Sums = [Channels; BATCH];

/// For each pixel of a batch, the input values under one row of the kernel.
type Runs<'a> = [&'a [f32]; BATCH];

/// Values by row, column and channel.
#[derive(Clone, Debug)]
pub struct Tensor {
    pub width: usize,
    pub height: usize,
    pub channels: usize,
    pub values: Vec<f32>,
}

impl Tensor {
    pub fn zeros(width: usize, height: usize, channels: usize) -> Tensor {
        Tensor { width, height, channels, values: vec![0.0; width * height * channels] }
    }

    pub fn pixel(&self, x: usize, y: usize) -> &[f32] {
        &self.values[(y * self.width + x) * self.channels..][..self.channels]
    }

    fn padded(self, margin: usize) -> Tensor {
        if margin == 0 {
            return self;
        }
        let mut padded = Tensor::zeros(self.width + 2 * margin, self.height + 2 * margin, self.channels);
        for (y, row) in self.values.chunks(self.width * self.channels).enumerate() {
            let start = ((y + margin) * padded.width + margin) * self.channels;
            padded.values[start..][..row.len()].copy_from_slice(row);
        }
        padded
    }
}

struct Layer {
    kernel: usize,
    stride: usize,
    padding: usize,
    /// Outputs are raised to this: zero, except in the last layer.
    floor: f32,
    biases: Vec<Channels>,
    /// By group of output channels, kernel row, kernel column and input channel.
    weights: Vec<Channels>,
}

pub struct Network(Vec<Layer>);

/// The probability that a network's output stands for.
pub fn probability(logit: f32) -> f32 {
    1.0 / (1.0 + (-logit).exp())
}

impl Network {
    /// `None` unless the bytes are a whole network of this version.
    pub fn parse(bytes: &[u8]) -> Option<Network> {
        let mut rest = bytes.strip_prefix(MAGIC)?;
        let mut layers = Vec::new();
        while !rest.is_empty() {
            let header: [u8; 5] = rest.split_off(..5)?.try_into().ok()?;
            let [kernel, stride, padding, inputs, groups] = header.map(usize::from);
            let mut numbers = |rows: usize| {
                let scale = f32::from_le_bytes(rest.split_off(..4)?.try_into().ok()?);
                let pairs = rest.split_off(..rows * LANES * 2)?.as_chunks::<2>().0;
                let row =
                    |row: &[[u8; 2]; LANES]| row.map(|pair| f32::from(i16::from_le_bytes(pair)) * scale);
                Some(pairs.as_chunks().0.iter().map(row).collect::<Vec<_>>())
            };
            let (biases, weights) = (numbers(groups)?, numbers(groups * kernel * kernel * inputs)?);
            layers.push(Layer { kernel, stride, padding, floor: 0.0, biases, weights });
        }
        layers.last_mut()?.floor = f32::MIN;
        Some(Network(layers))
    }

    pub fn run(&self, input: Tensor) -> Tensor {
        self.0.iter().fold(input, |tensor, layer| layer.run(&tensor.padded(layer.padding)))
    }
}

impl Layer {
    fn run(&self, input: &Tensor) -> Tensor {
        #[cfg(target_arch = "x86_64")]
        if is_x86_feature_detected!("avx2") && is_x86_feature_detected!("fma") {
            // SAFETY: the processor has just been found to have both features that the function needs.
            return self
                .convolve(input, |sums, weights, runs| unsafe { accumulate_with_avx2(sums, weights, runs) });
        }
        #[cfg(target_feature = "simd128")]
        let accumulate = accumulate_with_simd128;
        self.convolve(input, accumulate)
    }

    fn convolve(&self, input: &Tensor, accumulate: impl Fn(&mut Sums, &[Channels], &Runs)) -> Tensor {
        let [width, height] = [input.width, input.height].map(|side| (side - self.kernel) / self.stride + 1);
        let (groups, pixels, span) = (self.biases.len(), width * height, self.kernel * input.channels);
        let mut output = Tensor::zeros(width, height, groups * LANES);
        for (batch, outputs) in output.values.as_chunks_mut().0.chunks_mut(BATCH * groups).enumerate() {
            let starts: [usize; BATCH] = std::array::from_fn(|i| {
                let pixel = (batch * BATCH + i).min(pixels - 1);
                (pixel / width * input.width + pixel % width) * self.stride * input.channels
            });
            for (group, kernel) in self.weights.chunks(self.kernel * span).enumerate() {
                let mut sums = [self.biases[group]; BATCH];
                for row in 0..self.kernel {
                    let values = &input.values[row * input.width * input.channels..];
                    accumulate(
                        &mut sums,
                        &kernel[row * span..][..span],
                        &starts.map(|start| &values[start..]),
                    );
                }
                for (output, sums) in outputs.iter_mut().skip(group).step_by(groups).zip(sums) {
                    *output = sums;
                }
            }
        }
        output
            .values
            .iter_mut()
            .for_each(|value| *value = if *value > self.floor { *value } else { self.floor });
        output
    }
}

/// Adds to each pixel's sums the weights, each scaled by the matching value of that pixel's run.
fn accumulate(sums: &mut Sums, weights: &[Channels], runs: &Runs) {
    for (sums, run) in sums.iter_mut().zip(runs) {
        let mut total = *sums;
        for (weights, value) in weights.iter().zip(*run) {
            for lane in 0..LANES {
                total[lane] += weights[lane] * value;
            }
        }
        *sums = total;
    }
}

/// The same, several times faster. The compiler does not find this form by itself.
#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx2,fma")]
fn accumulate_with_avx2(sums: &mut Sums, weights: &[Channels], runs: &Runs) {
    use std::arch::x86_64::{__m256, _mm256_fmadd_ps, _mm256_set1_ps};

    let add = |[low, high]: [__m256; 2], weights: [__m256; 2], value: f32| {
        let value = _mm256_set1_ps(value);
        [_mm256_fmadd_ps(weights[0], value, low), _mm256_fmadd_ps(weights[1], value, high)]
    };
    let [mut a, mut b, mut c, mut d, mut e]: [[__m256; 2]; BATCH] = bytemuck::cast(*sums);
    let count = weights.len();
    let runs =
        (&runs[0][..count], &runs[1][..count], &runs[2][..count], &runs[3][..count], &runs[4][..count]);
    for (i, &weights) in (0..count).zip(weights) {
        // SAFETY: both types are 16 floats. `bytemuck::cast` here would halve the speed of test builds.
        let weights = unsafe { std::mem::transmute::<Channels, [__m256; 2]>(weights) };
        a = add(a, weights, runs.0[i]);
        b = add(b, weights, runs.1[i]);
        c = add(c, weights, runs.2[i]);
        d = add(d, weights, runs.3[i]);
        e = add(e, weights, runs.4[i]);
    }
    *sums = bytemuck::cast([a, b, c, d, e]);
}

/// The same for WebAssembly. Half of the channels at a time leaves every sum a register of its own.
#[cfg(target_feature = "simd128")]
fn accumulate_with_simd128(sums: &mut Sums, weights: &[Channels], runs: &Runs) {
    use std::arch::wasm32::{f32x4_add, f32x4_mul, f32x4_splat, v128};

    // Four inputs go round the loop at once, since a browser's checks cost as much as one input's sums.
    let (fours, []) = weights.as_chunks::<4>() else { return accumulate(sums, weights, runs) };
    let count = fours.len();
    let run = |pixel: usize| &runs[pixel].as_chunks::<4>().0[..count];
    let runs = (run(0), run(1), run(2), run(3), run(4));
    let mut totals: [[[v128; 2]; 2]; BATCH] = bytemuck::cast(*sums);
    for half in 0..2 {
        let [mut a, mut b, mut c, mut d, mut e] =
            [totals[0][half], totals[1][half], totals[2][half], totals[3][half], totals[4][half]];
        for (i, four) in (0..count).zip(fours) {
            // A build for size would neither unroll a loop nor inline a closure.
            macro_rules! add {
                ($($input:literal)+) => { $(add!($input: a 0, b 1, c 2, d 3, e 4);)+ };
                ($input:literal: $($total:ident $run:tt),+) => {
                    let [low, high]: [v128; 2] = bytemuck::cast(four[$input].as_chunks::<8>().0[half]);
                    $(
                        let value = f32x4_splat(runs.$run[i][$input]);
                        $total = [f32x4_add($total[0], f32x4_mul(low, value)), f32x4_add($total[1], f32x4_mul(high, value))];
                    )+
                };
            }
            add!(0 1 2 3);
        }
        (totals[0][half], totals[1][half], totals[2][half], totals[3][half], totals[4][half]) =
            (a, b, c, d, e);
    }
    *sums = bytemuck::cast(totals);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_convolutions_agree_with_the_plain_sum() {
        let mut random = fastrand::Rng::with_seed(1);
        let mut rows =
            |count| (0..count).map(|_| [(); LANES].map(|()| random.f32() - 0.5)).collect::<Vec<_>>();
        let layer =
            Layer { kernel: 3, stride: 2, padding: 0, floor: 0.0, biases: rows(2), weights: rows(2 * 9 * 4) };
        let input = Tensor { width: 8, height: 10, channels: 4, values: rows(20).into_flattened() };
        for output in [layer.run(&input), layer.convolve(&input, accumulate)] {
            assert_eq!([output.width, output.height, output.channels], [3, 4, 32]);
            for (i, value) in output.values.iter().enumerate() {
                let (x, y, group, lane) = (i / 32 % 3, i / 96, i % 32 / LANES, i % LANES);
                let term = |k: usize| {
                    input.pixel(2 * x + k / 4 % 3, 2 * y + k / 12)[k % 4]
                        * layer.weights[group * 36 + k][lane]
                };
                let plain = layer.biases[group][lane] + (0..36).map(term).sum::<f32>();
                assert!((value - plain.max(0.0)).abs() < 1e-4, "output {i}");
            }
        }
    }

    #[test]
    fn the_networks_answer_as_they_do_in_the_training_script() {
        for (name, side) in [("finder", 56), ("verifier", 48)] {
            let file = |kind: &str| format!("{}/models/detection/{name}.{kind}", env!("CARGO_MANIFEST_DIR"));
            let network = Network::parse(&std::fs::read(file("net")).unwrap()).unwrap();
            let values = (0..side * side * 4).map(|i| (i * 37 % 101) as f32 / 50.0 - 1.0).collect();
            let answers = network.run(Tensor { width: side, height: side, channels: 4, values }).values;
            let expected = std::fs::read_to_string(file("probe")).unwrap();
            let expected: Vec<f32> = expected.split_whitespace().map(|it| it.parse().unwrap()).collect();
            assert_eq!(answers.len(), expected.len());
            assert!(
                answers.iter().zip(expected).all(|(ours, theirs)| (ours - theirs).abs() < 0.005),
                "{name}"
            );
        }
    }

    #[test]
    fn a_cut_off_or_newer_network_is_refused() {
        let bytes = include_bytes!("../../../models/detection/finder.net");
        assert!(Network::parse(bytes).is_some());
        assert!(Network::parse(&bytes[..bytes.len() - 1]).is_none());
        assert!(Network::parse(&[b"cubesight network 2\n", &bytes[MAGIC.len()..]].concat()).is_none());
    }
}

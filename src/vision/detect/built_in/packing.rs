//! A network's file with its weights rounded, and its even bytes before its odd ones.

use crate::vision::detect::network::{LANES, MAGIC};

/// Of a weight's 16 bits, this leaves 11.
const STEP: i16 = 32;

const fn place(at: usize, length: usize) -> usize {
    at / 2 + at % 2 * length.div_ceil(2)
}

/// `exact` is a whole network, and `packed` as long.
pub const fn pack(exact: &[u8], packed: &mut [u8]) {
    let (mut at, mut layer, length) = (0, MAGIC.len(), exact.len());
    while layer < length {
        let (kernel, inputs) = (exact[layer] as usize, exact[layer + 3] as usize);
        let outputs = exact[layer + 4] as usize * LANES;
        // After the shape, the biases with their scale, and the weights' scale.
        let weights = layer + 5 + 4 + 2 * outputs + 4;
        while at < weights {
            packed[place(at, length)] = exact[at];
            at += 1;
        }
        layer = weights + 2 * outputs * kernel * kernel * inputs;
        while at < layer {
            let rounded = i16::from_le_bytes([exact[at], exact[at + 1]]).saturating_add(STEP / 2) & -STEP;
            [packed[place(at, length)], packed[place(at + 1, length)]] = rounded.to_le_bytes();
            at += 2;
        }
    }
}

pub fn unpack(packed: &[u8]) -> Vec<u8> {
    (0..packed.len()).map(|at| packed[place(at, packed.len())]).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::vision::detect::built_in;
    use crate::vision::detect::network::{Network, Tensor};

    #[test]
    fn packing_moves_no_answer_by_a_hundredth_of_the_largest() {
        for (exact, side) in [(built_in::finder(), 56), (built_in::verifier(), 48)] {
            let mut packed = vec![0; exact.len()];
            pack(&exact, &mut packed);
            let values: Vec<f32> = (0..side * side * 4).map(|i| (i * 37 % 101) as f32 / 50.0 - 1.0).collect();
            let input = || Tensor { width: side, height: side, channels: 4, values: values.clone() };
            let [exact, rounded] =
                [exact, unpack(&packed)].map(|bytes| Network::parse(&bytes).unwrap().run(input()).values);
            let largest = exact.iter().fold(0.0, |most, answer| answer.abs().max(most));
            let moved = exact
                .iter()
                .zip(rounded)
                .fold(0.0, |most, (exact, rounded)| (exact - rounded).abs().max(most));
            assert!(moved > 0.0 && moved < largest / 100.0, "{moved} of {largest}");
        }
    }
}

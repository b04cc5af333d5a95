//! The two operations on packed cubes that gain from vector instructions, with and without them.

use super::packed::Packed;

pub trait Lanes: Copy {
    /// `first` followed by `second`.
    fn product(self, first: &Packed, second: &Packed) -> Packed;

    /// Bit number `bit` of each of the 32 bytes.
    fn plane(self, cube: &Packed, bit: u32) -> u32;
}

/// Evaluates an expression with the best [`Lanes`] that this processor has.
///
/// Only what is inlined into the expression is compiled for AVX2, hence the `#[inline(always)]` on
/// the functions that take lanes.
macro_rules! with_lanes {
    ($lanes:ident => $work:expr) => {
        'chosen: {
            #[cfg(target_arch = "x86_64")]
            if let Some($lanes) = $crate::solve::search::lanes::avx2::Avx2::detect() {
                break 'chosen $lanes.enable(
                    #[inline(always)]
                    || $work,
                );
            }
            let $lanes = $crate::solve::search::lanes::Portable;
            break 'chosen $crate::solve::search::lanes::out_of_line(|| $work);
        }
    };
}
pub(crate) use with_lanes;

/// Keeps the bulky portable code from burdening a caller that takes the vector path.
#[cfg_attr(target_arch = "x86_64", inline(never))]
pub fn out_of_line<R>(work: impl FnOnce() -> R) -> R {
    work()
}

#[derive(Clone, Copy)]
pub struct Portable;

impl Lanes for Portable {
    #[cfg(target_feature = "simd128")]
    #[inline]
    fn product(self, first: &Packed, second: &Packed) -> Packed {
        use std::arch::wasm32::*;
        let [first, second]: [[v128; 2]; 2] = [bytemuck::cast(first.0), bytemuck::cast(second.0)];
        let half = |half: usize, full_turn: u8| {
            let pieces = u8x16_swizzle(first[half], v128_and(second[half], u8x16_splat(15)));
            let sum = u8x16_add(pieces, v128_and(second[half], u8x16_splat(!15)));
            u8x16_min(sum, u8x16_sub(sum, u8x16_splat(full_turn)))
        };
        Packed(bytemuck::cast([half(0, 2 << 4), half(1, 3 << 4)]))
    }

    #[cfg(not(target_feature = "simd128"))]
    #[inline]
    fn product(self, first: &Packed, second: &Packed) -> Packed {
        use super::packed::CORNERS;
        let mut product = Packed::SOLVED;
        for (start, slots, full_turn) in [(0, 12, 2 << 4), (CORNERS, 8, 3 << 4)] {
            for slot in start..start + slots {
                let sum = first.0[start + usize::from(second.0[slot] & 15)] + (second.0[slot] & !15);
                product.0[slot] = sum.min(sum.wrapping_sub(full_turn));
            }
        }
        product
    }

    #[inline]
    fn plane(self, cube: &Packed, bit: u32) -> u32 {
        let (words, _) = cube.0.as_chunks();
        u32::from_le_bytes(std::array::from_fn(|i| low_bits(u64::from_le_bytes(words[i]) >> bit)))
    }
}

/// The lowest bit of each of a word's bytes: the product adds them up side by side in its top byte.
#[inline]
pub fn low_bits(bytes: u64) -> u8 {
    ((bytes & 0x0101_0101_0101_0101).wrapping_mul(0x0102_0408_1020_4080) >> 56) as u8
}

#[cfg(target_arch = "x86_64")]
pub mod avx2 {
    use std::arch::x86_64::*;

    use super::{Lanes, Packed};

    /// Exists only on a processor that has AVX2.
    #[derive(Clone, Copy)]
    pub struct Avx2(());

    impl Avx2 {
        #[inline]
        pub fn detect() -> Option<Avx2> {
            is_x86_feature_detected!("avx2").then_some(Avx2(()))
        }

        #[inline]
        pub fn enable<R>(self, work: impl FnOnce() -> R) -> R {
            #[target_feature(enable = "avx2")]
            fn enabled<R>(work: impl FnOnce() -> R) -> R {
                work()
            }
            // SAFETY: `self` proves that the processor has AVX2.
            unsafe { enabled(work) }
        }
    }

    impl Lanes for Avx2 {
        #[inline(always)]
        fn product(self, first: &Packed, second: &Packed) -> Packed {
            let [first, second]: [__m256i; 2] = [bytemuck::cast(first.0), bytemuck::cast(second.0)];
            // SAFETY: `self` proves that the processor has AVX2.
            Packed(bytemuck::cast(unsafe {
                let orientations = _mm256_and_si256(second, _mm256_set1_epi8(!15));
                let sum = _mm256_add_epi8(_mm256_shuffle_epi8(first, second), orientations);
                let full_turn = _mm256_set_m128i(_mm_set1_epi8(3 << 4), _mm_set1_epi8(2 << 4));
                _mm256_min_epu8(sum, _mm256_sub_epi8(sum, full_turn))
            }))
        }

        #[inline(always)]
        fn plane(self, cube: &Packed, bit: u32) -> u32 {
            // SAFETY: `self` proves that the processor has AVX2.
            unsafe {
                let to_top = _mm_cvtsi32_si128(7 - bit as i32);
                _mm256_movemask_epi8(_mm256_sll_epi16(bytemuck::cast(cube.0), to_top)) as u32
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_vector_path_agrees_with_the_portable_one() {
        for seed in 0..1000 {
            let (a, b) = (Packed::random(seed), Packed::random(seed + 1000));
            assert_eq!(with_lanes!(lanes => lanes.product(&a, &b)), Portable.product(&a, &b), "seed {seed}");
            for bit in 0..6 {
                let plain = (0..32).map(|slot| u32::from(a.0[slot] >> bit & 1) << slot).sum::<u32>();
                assert_eq!([with_lanes!(lanes => lanes.plane(&a, bit)), Portable.plane(&a, bit)], [plain; 2]);
            }
        }
    }
}

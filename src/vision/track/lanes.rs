//! Eight numbers at a time, with AVX2 or WebAssembly's vectors where there are any. All ways give the same bits.

use std::array;
use std::f32::consts::LN_2;
use std::ops::{Add, Div, Mul, Sub};

pub const LANES: usize = 8;

pub trait Lanes:
    Copy + Add<Output = Self> + Sub<Output = Self> + Mul<Output = Self> + Div<Output = Self>
{
    fn of(values: [f32; LANES]) -> Self;
    fn all(value: f32) -> Self;
    fn values(self) -> [f32; LANES];
    /// The whole parts, of numbers that lie between 0 and 2³¹.
    fn indices(self) -> [u32; LANES];
    /// The same, as floats.
    fn whole(self) -> Self;
    /// `other`, if either is no number.
    fn min(self, other: Self) -> Self;
    /// `other`, if either is no number.
    fn max(self, other: Self) -> Self;
    fn sqrt(self) -> Self;
    /// The bits of each positive float, read as an integer.
    fn bits(self) -> Self;
    fn greatest(self) -> f32;

    #[inline(always)]
    fn at(values: &[f32], first: usize) -> Self {
        Self::of(*values[first..].first_chunk().expect("the caller keeps within the slice"))
    }

    #[inline(always)]
    fn within(self, least: f32, most: f32) -> Self {
        self.max(Self::all(least)).min(Self::all(most))
    }

    /// The logarithm of positive numbers, to within 0.006. A float's bits are nearly its logarithm, and a
    /// parabola makes up the rest.
    #[inline(always)]
    fn ln(self) -> Self {
        let rough = self.bits() * Self::all(1.0 / (1 << 23) as f32);
        let part = rough - rough.whole();
        (rough - Self::all(127.0) + Self::all(0.3466) * part * (Self::all(1.0) - part)) * Self::all(LN_2)
    }
}

/// A hot loop, written once for all kinds of lanes. `run` must be inlined always, or it loses AVX2.
pub trait Kernel: Sized {
    type Output;

    fn run<L: Lanes>(self) -> Self::Output;

    fn run_fastest(self) -> Self::Output {
        #[cfg(target_arch = "x86_64")]
        if is_x86_feature_detected!("avx2") {
            // SAFETY: the processor has AVX2.
            return unsafe { avx2::run(self) };
        }
        #[cfg(target_feature = "simd128")]
        use super::simd128::Simd128 as Portable;
        self.run::<Portable>()
    }
}

#[derive(Clone, Copy)]
pub struct Portable([f32; LANES]);

impl Portable {
    #[inline(always)]
    fn with(self, other: Portable, combine: impl Fn(f32, f32) -> f32) -> Portable {
        Portable(array::from_fn(|lane| combine(self.0[lane], other.0[lane])))
    }
}

macro_rules! portable_operator {
    ($($operator:ident $method:ident),*) => {$(
        impl $operator for Portable {
            type Output = Portable;

            #[inline(always)]
            fn $method(self, other: Portable) -> Portable {
                self.with(other, f32::$method)
            }
        }
    )*};
}

portable_operator!(Add add, Sub sub, Mul mul, Div div);

impl Lanes for Portable {
    #[inline(always)]
    fn of(values: [f32; LANES]) -> Portable {
        Portable(values)
    }

    #[inline(always)]
    fn all(value: f32) -> Portable {
        Portable([value; LANES])
    }

    #[inline(always)]
    fn values(self) -> [f32; LANES] {
        self.0
    }

    #[inline(always)]
    fn indices(self) -> [u32; LANES] {
        self.0.map(|value| value as u32)
    }

    #[inline(always)]
    fn whole(self) -> Portable {
        Portable(self.0.map(|value| value as i32 as f32))
    }

    #[inline(always)]
    fn min(self, other: Portable) -> Portable {
        self.with(other, |a, b| if a < b { a } else { b })
    }

    #[inline(always)]
    fn max(self, other: Portable) -> Portable {
        self.with(other, |a, b| if a > b { a } else { b })
    }

    #[inline(always)]
    fn sqrt(self) -> Portable {
        Portable(self.0.map(f32::sqrt))
    }

    #[inline(always)]
    fn bits(self) -> Portable {
        Portable(self.0.map(|value| value.to_bits() as i32 as f32))
    }

    #[inline(always)]
    fn greatest(self) -> f32 {
        self.0.into_iter().fold(f32::MIN, |a, b| if a > b { a } else { b })
    }
}

#[cfg(target_arch = "x86_64")]
mod avx2 {
    use std::arch::x86_64::*;
    use std::ops::{Add, Div, Mul, Sub};

    use super::{Kernel, LANES, Lanes};

    /// Private, so that only `run` can hand it to a kernel.
    #[derive(Clone, Copy)]
    struct Avx2(__m256);

    #[target_feature(enable = "avx2")]
    pub fn run<K: Kernel>(kernel: K) -> K::Output {
        kernel.run::<Avx2>()
    }

    macro_rules! methods {
        ($(fn $name:ident($($argument:tt)*) -> $output:ty $body:block)*) => {$(
            #[inline(always)]
            fn $name($($argument)*) -> $output {
                // SAFETY: this type is used only under `run`, which needs AVX2. Each transmutation is
                // between types of 32 bytes for which any bits are valid.
                unsafe { $body }
            }
        )*};
    }

    macro_rules! operator {
        ($($operator:ident $method:ident $instruction:ident),*) => {$(
            impl $operator for Avx2 {
                type Output = Avx2;

                methods! { fn $method(self, other: Avx2) -> Avx2 { Avx2($instruction(self.0, other.0)) } }
            }
        )*};
    }

    operator!(Add add _mm256_add_ps, Sub sub _mm256_sub_ps, Mul mul _mm256_mul_ps, Div div _mm256_div_ps);

    impl Lanes for Avx2 {
        methods! {
            fn of(values: [f32; LANES]) -> Avx2 { Avx2(std::mem::transmute::<[f32; LANES], __m256>(values)) }
            fn all(value: f32) -> Avx2 { Avx2(_mm256_set1_ps(value)) }
            fn values(self) -> [f32; LANES] { std::mem::transmute::<__m256, [f32; LANES]>(self.0) }
            fn indices(self) -> [u32; LANES] {
                std::mem::transmute::<__m256i, [u32; LANES]>(_mm256_cvttps_epi32(self.0))
            }
            fn whole(self) -> Avx2 { Avx2(_mm256_cvtepi32_ps(_mm256_cvttps_epi32(self.0))) }
            fn min(self, other: Avx2) -> Avx2 { Avx2(_mm256_min_ps(self.0, other.0)) }
            fn max(self, other: Avx2) -> Avx2 { Avx2(_mm256_max_ps(self.0, other.0)) }
            fn sqrt(self) -> Avx2 { Avx2(_mm256_sqrt_ps(self.0)) }
            fn bits(self) -> Avx2 { Avx2(_mm256_cvtepi32_ps(_mm256_castps_si256(self.0))) }
            fn greatest(self) -> f32 {
                let four = _mm_max_ps(_mm256_castps256_ps128(self.0), _mm256_extractf128_ps::<1>(self.0));
                let two = _mm_max_ps(four, _mm_movehl_ps(four, four));
                _mm_cvtss_f32(_mm_max_ss(two, _mm_movehdup_ps(two)))
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_quick_logarithm_is_close() {
        for step in -2000..2000 {
            let exact = step as f32 / 100.0;
            assert!((Portable::all(exact.exp()).ln().greatest() - exact).abs() < 0.006, "{exact}");
        }
    }
}

//! [`Lanes`] as two of WebAssembly's vectors.

use std::arch::wasm32::*;
use std::ops::{Add, Div, Mul, Sub};

use super::lanes::{LANES, Lanes};

#[derive(Clone, Copy)]
pub struct Simd128([v128; 2]);

impl Simd128 {
    #[inline(always)]
    fn each(self, change: impl Fn(v128) -> v128) -> Simd128 {
        Simd128([change(self.0[0]), change(self.0[1])])
    }

    #[inline(always)]
    fn with(self, other: Simd128, combine: impl Fn(v128, v128) -> v128) -> Simd128 {
        Simd128([combine(self.0[0], other.0[0]), combine(self.0[1], other.0[1])])
    }
}

macro_rules! operator {
    ($($operator:ident $method:ident $instruction:ident),*) => {$(
        impl $operator for Simd128 {
            type Output = Simd128;

            #[inline(always)]
            fn $method(self, other: Simd128) -> Simd128 {
                self.with(other, |a, b| $instruction(a, b))
            }
        }
    )*};
}

operator!(Add add f32x4_add, Sub sub f32x4_sub, Mul mul f32x4_mul, Div div f32x4_div);

impl Lanes for Simd128 {
    #[inline(always)]
    fn of(values: [f32; LANES]) -> Simd128 {
        Simd128(bytemuck::cast(values))
    }

    #[inline(always)]
    fn all(value: f32) -> Simd128 {
        Simd128([f32x4_splat(value); 2])
    }

    #[inline(always)]
    fn values(self) -> [f32; LANES] {
        bytemuck::cast(self.0)
    }

    #[inline(always)]
    fn indices(self) -> [u32; LANES] {
        bytemuck::cast(self.each(|four| i32x4_trunc_sat_f32x4(four)).0)
    }

    #[inline(always)]
    fn whole(self) -> Simd128 {
        self.each(|four| f32x4_trunc(four))
    }

    #[inline(always)]
    fn min(self, other: Simd128) -> Simd128 {
        self.with(other, |a, b| f32x4_pmin(b, a))
    }

    #[inline(always)]
    fn max(self, other: Simd128) -> Simd128 {
        self.with(other, |a, b| f32x4_pmax(b, a))
    }

    #[inline(always)]
    fn sqrt(self) -> Simd128 {
        self.each(|four| f32x4_sqrt(four))
    }

    #[inline(always)]
    fn bits(self) -> Simd128 {
        self.each(|four| f32x4_convert_i32x4(four))
    }

    #[inline(always)]
    fn greatest(self) -> f32 {
        let four = f32x4_pmax(self.0[0], self.0[1]);
        let two = f32x4_pmax(four, i32x4_shuffle::<2, 3, 0, 1>(four, four));
        f32x4_extract_lane::<0>(f32x4_pmax(two, i32x4_shuffle::<1, 0, 3, 2>(two, two)))
    }
}

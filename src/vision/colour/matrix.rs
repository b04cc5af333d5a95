//! The little linear algebra that fitting needs, on arrays that live on the stack.

use std::array;

pub type Matrix<const ROWS: usize, const COLUMNS: usize> = [[f32; COLUMNS]; ROWS];

pub fn dot<const N: usize>(a: &[f32; N], b: &[f32; N]) -> f32 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}

/// `sum += factor * v`
pub fn add_scaled<const N: usize>(sum: &mut [f32; N], factor: f32, v: &[f32; N]) {
    sum.iter_mut().zip(v).for_each(|(sum, v)| *sum += factor * v);
}

/// `sum += factor * a * bᵀ`
pub fn add_outer<const R: usize, const C: usize>(
    sum: &mut Matrix<R, C>,
    factor: f32,
    a: &[f32; R],
    b: &[f32; C],
) {
    for (row, &a) in sum.iter_mut().zip(a).filter(|(_, a)| **a != 0.0) {
        add_scaled(row, factor * a, b);
    }
}

/// `vᵀ * m`: the rows of `m`, weighted by `v`.
pub fn mix<const R: usize, const C: usize>(v: &[f32; R], m: &Matrix<R, C>) -> [f32; C] {
    let mut sum = [0.0; C];
    for (&weight, row) in v.iter().zip(m).filter(|(weight, _)| **weight != 0.0) {
        add_scaled(&mut sum, weight, row);
    }
    sum
}

/// The inverse of a symmetric positive definite matrix, and the logarithm of its determinant.
pub fn invert<const N: usize>(mut m: Matrix<N, N>) -> (Matrix<N, N>, f32) {
    let mut log_determinant = 0.0;
    for k in 0..N {
        // Rounding must not make a pivot negative.
        let pivot = m[k][k].max(1e-6);
        log_determinant += pivot.ln();
        m[k][k] = 1.0;
        let lead: [f32; N] = array::from_fn(|j| m[k][j] / pivot);
        for row in &mut m {
            let factor = std::mem::take(&mut row[k]);
            add_scaled(row, -factor, &lead);
        }
        m[k] = lead;
    }
    (m, log_determinant)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_matrix_times_its_inverse_is_the_identity() {
        let m = [[4.0, 1.0, 0.5], [1.0, 3.0, -1.0], [0.5, -1.0, 2.0]];
        let (inverse, log_determinant) = invert(m);
        for (i, row) in m.iter().enumerate() {
            for (j, entry) in mix(row, &inverse).into_iter().enumerate() {
                assert!((entry - f32::from(i == j)).abs() < 1e-5);
            }
        }
        assert!((log_determinant.exp() - 16.25).abs() < 1e-3);
    }
}

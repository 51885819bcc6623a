//! Small layers in floating point. They use only the four operations, in a fixed order, so their
//! results are the same on every device.

/// Adds `terms` times `scale` to `sums`.
#[inline(always)]
pub fn add_scaled<const N: usize>(sums: &mut [f32; N], terms: &[f32; N], scale: f32) {
    for (sum, term) in sums.iter_mut().zip(terms) {
        *sum += term * scale;
    }
}

/// Every input connected to every output.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct Dense<const IN: usize, const OUT: usize> {
    /// The weights of each input.
    pub weights: [[f32; OUT]; IN],
    /// The outputs when every input is zero.
    pub biases: [f32; OUT],
}

// SAFETY: the struct is `repr(C)` and holds nothing but floats, so it has no padding.
unsafe impl<const IN: usize, const OUT: usize> bytemuck::Zeroable for Dense<IN, OUT> {}
// SAFETY: as above, and every bit pattern is a float.
unsafe impl<const IN: usize, const OUT: usize> bytemuck::Pod for Dense<IN, OUT> {}

impl<const IN: usize, const OUT: usize> Dense<IN, OUT> {
    /// The weighted sums of `inputs`.
    #[inline(always)]
    pub fn apply(&self, inputs: &[f32; IN]) -> [f32; OUT] {
        // Two running sums halve the wait for each addition.
        let (mut even, mut odd) = (self.biases, [0.0; OUT]);
        const { assert!(IN.is_multiple_of(2)) };
        for (weights, inputs) in self.weights.as_chunks::<2>().0.iter().zip(inputs.as_chunks::<2>().0) {
            add_scaled(&mut even, &weights[0], inputs[0]);
            add_scaled(&mut odd, &weights[1], inputs[1]);
        }
        std::array::from_fn(|unit| even[unit] + odd[unit])
    }
}

/// The values, with the negative ones set to zero.
#[inline(always)]
pub fn rectified<const N: usize>(values: [f32; N]) -> [f32; N] {
    std::array::from_fn(|unit| if values[unit] > 0.0 { values[unit] } else { 0.0 })
}

/// Shares that add up to 1 and grow exponentially with `logits`. What is not `possible` gets none.
#[inline(always)]
pub fn softmax<const N: usize>(logits: [f32; N], possible: [bool; N]) -> [f32; N] {
    let greater = |a: f32, b: f32| if a > b { a } else { b };
    let logits: [f32; N] = std::array::from_fn(|n| if possible[n] { logits[n] } else { f32::MIN });
    let top = logits.into_iter().fold(f32::MIN, greater);
    // e^x is a short series for e^(x/32), squared five times.
    let mut shares: [f32; N] = std::array::from_fn(|n| {
        let x = greater(logits[n] - top, -24.0) / 32.0;
        if possible[n] { 1.0 + x * (1.0 + x * (0.5 + x * (1.0 / 6.0 + x * (1.0 / 24.0)))) } else { 0.0 }
    });
    for _ in 0..5 {
        shares = std::array::from_fn(|n| shares[n] * shares[n]);
    }
    let scale = 1.0 / shares.iter().sum::<f32>();
    std::array::from_fn(|n| shares[n] * scale)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn softmax_is_exponential_and_leaves_out_the_impossible() {
        let [a, b, c, d] = softmax([1.0, 3.0, 50.0, -90.0], [true, true, false, true]);
        assert!((b / a - 2_f32.exp()).abs() < 1e-3 && (a + b - 1.0).abs() < 1e-6);
        assert!(c == 0.0 && d < 1e-9);
    }
}

//! The inner loops of the integer networks, shaped for vector instructions.
//!
//! Each active input adds a [`Row`] to the sums. The sums are clamped to `0..1` and multiplied in
//! pairs, and the products feed a hidden layer. All arithmetic wraps, so that no weight file can
//! cause a panic, and is the same on every device.

use wide::{i16x8, i32x4};

/// The width of a row.
pub const SUMS: usize = 256;
/// Product `n` is of sums `n` and `n + PRODUCTS`.
pub const PRODUCTS: usize = SUMS / 2;
/// The top of a sum's range.
pub const SUM_TOP: f32 = 255.0 / 256.0;
/// The bits of a product below its binary point.
pub(crate) const PRODUCT_BITS: u32 = 12;

/// As many sums as stay in registers while rows are added to them.
const TILE: usize = if cfg!(target_arch = "x86_64") { 128 } else { 64 };

/// The weights of one input.
#[derive(Clone, Copy, Debug)]
#[repr(align(64))]
pub struct Row(pub [i16; SUMS]);

/// The weights from the products to `8 * EIGHTS` hidden units. See [`hidden_weight`].
pub type Hidden<const EIGHTS: usize> = [[[i16; 16]; EIGHTS]; PRODUCTS / 2];

/// The weight from a product to a hidden unit.
pub fn hidden_weight<const EIGHTS: usize>(
    hidden: &mut Hidden<EIGHTS>,
    product: usize,
    unit: usize,
) -> &mut i16 {
    &mut hidden[product / 2].as_flattened_mut()[2 * unit + product % 2]
}

/// Adds the rows that come, and subtracts those that are gone.
#[inline(always)]
pub(crate) fn update<I: Copy + Into<usize>>(sums: &mut Row, rows: &[Row], come: &[I], gone: &[I]) {
    for tile in 0..SUMS / TILE {
        let weights = |row: I| &rows[row.into()].0.as_chunks::<TILE>().0[tile];
        let stored = &mut sums.0.as_chunks_mut::<TILE>().0[tile];
        let mut held = *stored;
        for &row in come {
            let weights = weights(row);
            held = std::array::from_fn(|lane| held[lane].wrapping_add(weights[lane]));
        }
        for &row in gone {
            let weights = weights(row);
            held = std::array::from_fn(|lane| held[lane].wrapping_sub(weights[lane]));
        }
        *stored = held;
    }
}

/// The products of sums in which `UNIT`, a power of two from 256 up, stands for 1.
#[inline(always)]
pub(crate) fn products<const UNIT: i16>(sums: &Row) -> [i16; PRODUCTS] {
    let clamped = |lane: usize| (sums.0[lane] >> (UNIT.ilog2() - 8)).clamp(0, 255) as u16;
    let mut products = [0; PRODUCTS];
    for (lane, product) in products.iter_mut().enumerate() {
        *product = ((clamped(lane) * clamped(lane + PRODUCTS)) >> 4) as i16;
    }
    products
}

/// Visits the products in pairs, which one instruction multiplies by two weights, with the weights.
///
/// Half of the pairs are zero, and those are skipped.
#[inline(always)]
fn for_each_pair<const EIGHTS: usize>(
    products: &[i16; PRODUCTS],
    hidden: &Hidden<EIGHTS>,
    mut visit: impl FnMut(i32, &[[i16; 16]; EIGHTS]),
) {
    let pairs: [i32; PRODUCTS / 2] = bytemuck::cast(*products);
    let mut active = 0_u64;
    for (group, four) in pairs.as_chunks().0.iter().enumerate() {
        active |= u64::from(i32x4::from_array(*four).simd_gt(i32x4::ZERO).to_bitmask()) << (4 * group);
    }
    while active != 0 {
        let place = active.trailing_zeros() as usize;
        visit(pairs[place], &hidden[place]);
        active &= active - 1;
    }
}

#[inline(always)]
pub(crate) fn hidden_sums<const EIGHTS: usize>(
    products: &[i16; PRODUCTS],
    hidden: &Hidden<EIGHTS>,
) -> [[i32; 8]; EIGHTS] {
    let mut sums = [[i32x4::ZERO; 2]; EIGHTS];
    for_each_pair(products, hidden, |pair, weights| {
        let pair: i16x8 = bytemuck::cast(i32x4::splat(pair));
        for (sum, weights) in sums.as_flattened_mut().iter_mut().zip(weights.as_flattened().as_chunks().0) {
            *sum += pair.dot(i16x8::from_array(*weights));
        }
    });
    bytemuck::cast(sums)
}

#[cfg(target_arch = "x86_64")]
#[inline]
pub(crate) fn has_avx2() -> bool {
    is_x86_feature_detected!("avx2")
        && is_x86_feature_detected!("bmi1")
        && is_x86_feature_detected!("bmi2")
        && is_x86_feature_detected!("popcnt")
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx2")]
#[inline]
pub(crate) fn hidden_sums_avx2<const EIGHTS: usize>(
    products: &[i16; PRODUCTS],
    hidden: &Hidden<EIGHTS>,
) -> [[i32; 8]; EIGHTS] {
    use std::arch::x86_64::{_mm256_add_epi32, _mm256_madd_epi16, _mm256_set1_epi32, _mm256_setzero_si256};

    let mut sums = [_mm256_setzero_si256(); EIGHTS];
    for_each_pair(products, hidden, |pair, weights| {
        let pair = _mm256_set1_epi32(pair);
        for (sum, weights) in sums.iter_mut().zip(weights) {
            *sum = _mm256_add_epi32(*sum, _mm256_madd_epi16(pair, bytemuck::cast(*weights)));
        }
    });
    bytemuck::cast(sums)
}

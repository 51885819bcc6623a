//! The network's inner loops, shaped for vector instructions.

use wide::{i16x8, i32x4};

use super::{HIDDEN, Head, PRODUCTS, ROW_UNIT, ROWS, Row, SUMS};

/// The bits of a product below its binary point.
pub(super) const PRODUCT_BITS: u32 = 12;

/// As many sums as stay in registers while rows are added to them.
const TILE: usize = if cfg!(target_arch = "x86_64") { 128 } else { 64 };

#[inline(always)]
pub(super) fn update(sums: &mut Row, rows: &[Row; ROWS], come: &[u8], gone: &[u8]) {
    for tile in 0..SUMS / TILE {
        let weights = |row: u8| &rows[usize::from(row)].0.as_chunks::<TILE>().0[tile];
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

#[inline(always)]
pub(super) fn products(sums: &Row) -> [i16; PRODUCTS] {
    let clamped = |lane: usize| sums.0[lane].clamp(0, ROW_UNIT - 1) as u16;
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
fn for_each_pair(products: &[i16; PRODUCTS], head: &Head, mut visit: impl FnMut(i32, &[i16; 2 * HIDDEN])) {
    let pairs: [i32; PRODUCTS / 2] = bytemuck::cast(*products);
    let mut active = 0_u64;
    for (group, four) in pairs.as_chunks().0.iter().enumerate() {
        active |= u64::from(i32x4::from_array(*four).simd_gt(i32x4::ZERO).to_bitmask()) << (4 * group);
    }
    while active != 0 {
        let place = active.trailing_zeros() as usize;
        visit(pairs[place], &head.hidden[place]);
        active &= active - 1;
    }
}

#[inline(always)]
pub(super) fn hidden_sums(products: &[i16; PRODUCTS], head: &Head) -> [i32; HIDDEN] {
    let mut sums = [i32x4::ZERO; HIDDEN / 4];
    for_each_pair(products, head, |pair, weights| {
        let pair: i16x8 = bytemuck::cast(i32x4::splat(pair));
        for (sum, weights) in sums.iter_mut().zip(weights.as_chunks().0) {
            *sum += pair.dot(i16x8::from_array(*weights));
        }
    });
    bytemuck::cast(sums)
}

#[cfg(target_arch = "x86_64")]
#[inline]
pub(super) fn has_avx2() -> bool {
    is_x86_feature_detected!("avx2")
        && is_x86_feature_detected!("bmi1")
        && is_x86_feature_detected!("bmi2")
        && is_x86_feature_detected!("popcnt")
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx2")]
#[inline]
pub(super) fn hidden_sums_avx2(products: &[i16; PRODUCTS], head: &Head) -> [i32; HIDDEN] {
    use std::arch::x86_64::{_mm256_add_epi32, _mm256_madd_epi16, _mm256_set1_epi32, _mm256_setzero_si256};

    let mut sums = [_mm256_setzero_si256(); HIDDEN / 8];
    for_each_pair(products, head, |pair, weights| {
        let pair = _mm256_set1_epi32(pair);
        for (sum, weights) in sums.iter_mut().zip(weights.as_chunks::<16>().0) {
            *sum = _mm256_add_epi32(*sum, _mm256_madd_epi16(pair, bytemuck::cast(*weights)));
        }
    });
    bytemuck::cast(sums)
}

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

/// Two products in one word, to be multiplied by two weights in one instruction.
#[inline(always)]
fn pairs(products: &[i16; PRODUCTS]) -> [i32; PRODUCTS / 2] {
    bytemuck::cast(*products)
}

#[inline(always)]
pub(super) fn hidden_sums(products: &[i16; PRODUCTS], head: &Head) -> [i32; HIDDEN] {
    let mut sums = [i32x4::ZERO; HIDDEN / 4];
    for (&pair, weights) in pairs(products).iter().zip(&head.hidden) {
        let pair: i16x8 = bytemuck::cast(i32x4::splat(pair));
        for (sum, weights) in sums.iter_mut().zip(weights.as_chunks().0) {
            *sum += pair.dot(i16x8::from_array(*weights));
        }
    }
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

    // Even and odd pairs have sums of their own, so that no addition waits for the one before.
    let mut sums = [[_mm256_setzero_si256(); HIDDEN / 8]; 2];
    for (pairs, weights) in pairs(products).as_chunks::<2>().0.iter().zip(head.hidden.as_chunks::<2>().0) {
        for ((sums, &pair), weights) in sums.iter_mut().zip(pairs).zip(weights) {
            let pair = _mm256_set1_epi32(pair);
            for (sum, weights) in sums.iter_mut().zip(weights.as_chunks::<16>().0) {
                *sum = _mm256_add_epi32(*sum, _mm256_madd_epi16(pair, bytemuck::cast(*weights)));
            }
        }
    }
    let [even, odd] = sums;
    bytemuck::cast([_mm256_add_epi32(even[0], odd[0]), _mm256_add_epi32(even[1], odd[1])])
}

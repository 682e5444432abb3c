//! Turns 64 characters of `+` and `-` into one word, with a set bit for each `-`.
//!
//! Subtracting `+` from a character turns `+` into 0 and `-` into 2. So bit 1 of the difference is
//! the pancake, and any other bit shows a character that is no pancake. Then there is no word.

/// Takes 16 characters a step, with instructions that every x86-64 processor has.
#[cfg(target_feature = "sse2")]
#[inline(always)]
pub(super) fn pack(block: &[u8; 64]) -> Option<u64> {
    use safe_arch::{m128i, move_mask_i8_m128i, shl_imm_u64_m128i, sub_i8_m128i};

    let (mut word, mut all_differences) = (0, m128i::default());
    for (at, &sixteen) in block.as_chunks::<16>().0.iter().enumerate() {
        let differences = sub_i8_m128i(sixteen.into(), [b'+'; 16].into());
        all_differences |= differences;
        // The mask gathers the top bit of each byte, so bit 1 goes there first.
        let bits = move_mask_i8_m128i(shl_imm_u64_m128i::<6>(differences));
        word |= (bits as u64) << (16 * at);
    }
    (u128::from(all_differences) & !u128::from_le_bytes([2; 16]) == 0).then_some(word)
}

#[cfg(not(target_feature = "sse2"))]
pub(super) use pack_portably as pack;

/// Takes eight characters a step, on any processor.
#[cfg(any(test, not(target_feature = "sse2")))]
#[inline(always)]
pub(super) fn pack_portably(block: &[u8; 64]) -> Option<u64> {
    let (mut word, mut all_differences) = (0, 0);
    for (at, &eight) in block.as_chunks::<8>().0.iter().enumerate() {
        let differences = u64::from_le_bytes(eight).wrapping_sub(u64::from_le_bytes([b'+'; 8]));
        all_differences |= differences;
        // The product gathers the lowest bit of each byte in its top byte.
        let bits = (differences >> 1).wrapping_mul(0x0102_0408_1020_4080) >> 56;
        word |= bits << (8 * at);
    }
    (all_differences & !u64::from_le_bytes([2; 8]) == 0).then_some(word)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_ways_read_every_byte_in_every_place() {
        let mut random = fastrand::Rng::with_seed(1);
        for at in 0..64 {
            for byte in 0..=u8::MAX {
                let mut block = [(); 64].map(|()| if random.bool() { b'+' } else { b'-' });
                block[at] = byte;
                let word = (0..64).filter(|&bit| block[bit] == b'-').map(|bit| 1 << bit).sum();
                let expected = b"+-".contains(&byte).then_some(word);
                assert_eq!([pack(&block), pack_portably(&block)], [expected; 2], "{block:?}");
            }
        }
    }
}

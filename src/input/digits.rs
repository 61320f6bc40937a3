//! The fast path: ASCII numbers with one space after each, which is nearly all of a large input.
//!
//! A loop over bytes mispredicts a branch at the end of most numbers. This finds all the ends in
//! a block at once, and converts each number without a branch.

const BLOCK: usize = 64;
/// A number is loaded as this many bytes, so longer ones are left to the general path.
const WIDEST: usize = 8;

/// Appends the numbers that `bytes` begins with, until `numbers` holds `most`, and gives the
/// count of bytes used. It stops at anything unusual, and short of the end of `bytes`.
#[inline]
pub(super) fn read(bytes: &[u8], numbers: &mut Vec<u32>, most: usize) -> usize {
    // One number to a line, or to a comma, would pay for a whole block and gain nothing.
    if bytes.iter().take(WIDEST + 1).find(|byte| !byte.is_ascii_digit()) != Some(&b' ') {
        return 0;
    }
    let mut used = 0;
    while let Some(window) = bytes[used..].first_chunk() {
        let (values, count, length) = read_block(window, most - numbers.len());
        if count == 0 {
            break;
        }
        numbers.extend_from_slice(&values[..count]);
        used += length;
    }
    used
}

/// Gives the first numbers of a block, how many they are, and how many bytes they take.
#[inline]
fn read_block(window: &[u8; BLOCK + WIDEST], most: usize) -> ([u32; BLOCK / 2], usize, usize) {
    let spaces = mask(window, |byte| byte == b' ');
    let digits = mask(window, |byte| byte.is_ascii_digit());
    let mut ends = spaces & digits << 1;
    let unusual = !(digits | ends) | runs_of_nine(digits);
    ends &= !unusual & unusual.wrapping_sub(1);

    let count = most.min(ends.count_ones() as usize).min(BLOCK / 2);
    let mut values = [0; BLOCK / 2];
    let mut start = 0;
    for value in &mut values[..count] {
        let end = ends.trailing_zeros() as usize;
        ends &= ends - 1;
        *value = convert(eight_bytes(window, start % BLOCK) << (8 * (WIDEST + start - end)));
        start = end + 1;
    }
    (values, count, start)
}

/// One bit for each byte of the block, the first byte lowest.
#[inline]
fn mask(window: &[u8; BLOCK + WIDEST], test: impl Fn(u8) -> bool) -> u64 {
    let flags: [u8; BLOCK] = std::array::from_fn(|index| u8::from(test(window[index])));
    // The product gathers the low bit of each of eight bytes into the top byte.
    let gather = |at| eight_bytes(&flags, at).wrapping_mul(0x0102_0408_1020_4080) >> 56 << at;
    (0..BLOCK / 8).fold(0, |mask, group| mask | gather(8 * group))
}

/// The bits at which nine set bits begin.
fn runs_of_nine(bits: u64) -> u64 {
    let two = bits & bits >> 1;
    let four = two & two >> 2;
    four & four >> 4 & bits >> 8
}

#[inline]
fn eight_bytes(bytes: &[u8], at: usize) -> u64 {
    bytes[at..].first_chunk().map_or(0, |&eight| u64::from_le_bytes(eight))
}

/// The value of eight digits, the first in the lowest byte. It joins pairs, then fours, then all.
#[inline]
fn convert(digits: u64) -> u32 {
    let pairs = (digits & 0x0f0f_0f0f_0f0f_0f0f).wrapping_mul(10 << 8 | 1) >> 8;
    let fours = (pairs & 0x00ff_00ff_00ff_00ff).wrapping_mul(100 << 16 | 1) >> 16;
    ((fours & 0x0000_ffff_0000_ffff).wrapping_mul(10_000 << 32 | 1) >> 32) as u32
}

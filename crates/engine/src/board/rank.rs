//! Numbers boards without gaps or collisions, by the combinatorial number system.
//!
//! With `s[i]` the stones in the first `i + 1` pits, the sum of `C(s[i] + i, i + 1)` over all but
//! the last pit is a board's rank among those with as many stones. Moving a stone to a later pit
//! lowers the rank.

use mancala_rules::MAX_PITS;

/// The most stones on a board that has a rank.
pub(crate) const MAX_STONES: usize = 127;

/// `TERMS[i][s]` is `C(s + i, i + 1)`, or `u64::MAX` if that is more. Any byte can index a row,
/// and the odd length keeps the rows out of each other's cache sets.
pub(crate) static TERMS: [[u64; 264]; 2 * MAX_PITS] = {
    let mut terms = [[0_u64; 264]; 2 * MAX_PITS];
    let mut i = 0;
    while i < terms.len() {
        let mut s = 1;
        while s < terms[i].len() {
            terms[i][s] = terms[i][s - 1].saturating_add(if i == 0 { 1 } else { terms[i - 1][s] });
            s += 1;
        }
        i += 1;
    }
    terms
};

/// In how many ways fewer than `stones` stones can lie in `pits` pits.
#[inline(always)]
pub(crate) fn with_fewer(stones: usize, pits: usize) -> u64 {
    TERMS[pits - 1][stones]
}

/// In how many ways just `stones` stones can lie in `pits` pits.
pub(crate) fn with_exactly(stones: usize, pits: usize) -> u64 {
    TERMS[pits - 2][stones + 1]
}

//! The two places where the engine speaks to the memory system. Both are hints, and change no
//! value.

#![allow(unsafe_code)]

use bytemuck::Zeroable;

/// There is not enough memory for a table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("cannot allocate {} MB of memory", .bytes.div_ceil(1_000_000))]
pub struct OutOfMemory {
    /// How much was asked for.
    pub bytes: u64,
}

/// `len` zeros, for random access. They take up no memory until they are touched.
pub(crate) fn zeroed<T: Zeroable>(len: u64) -> Result<Box<[T]>, OutOfMemory> {
    let error = OutOfMemory { bytes: len.saturating_mul(size_of::<T>() as u64) };
    let len = usize::try_from(len).map_err(|_| error)?;
    let block = bytemuck::try_zeroed_slice_box(len).map_err(|()| error)?;
    #[cfg(target_os = "linux")]
    ask_for_huge_pages(&block);
    Ok(block)
}

/// With small pages, nearly every probe of a large table also misses the address cache.
#[cfg(target_os = "linux")]
fn ask_for_huge_pages<T>(block: &[T]) {
    const HUGE_PAGE: usize = 2 << 20;
    let start = block.as_ptr().cast::<u8>();
    let skip = start.align_offset(HUGE_PAGE);
    let len = size_of_val(block).saturating_sub(skip) / HUGE_PAGE * HUGE_PAGE;
    if len > 0 {
        // SAFETY: the range lies inside `block`, and this advice leaves its contents as they are.
        unsafe {
            libc::madvise(start.wrapping_add(skip).cast_mut().cast(), len, libc::MADV_HUGEPAGE)
        };
    }
}

/// Starts to fetch `item` into the cache.
#[inline(always)]
pub(crate) fn prefetch<T>(item: *const T) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: a prefetch of any address has no effect that the program can see,
    // and all of x86-64 has it.
    unsafe {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        _mm_prefetch::<_MM_HINT_T0>(item.cast());
    }
    #[cfg(not(target_arch = "x86_64"))]
    let _ = item;
}

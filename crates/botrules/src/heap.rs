//! What values take on the heap, for caches that are bounded in bytes.

/// An allocator's header and rounding.
const OVERHEAD: usize = 24;

pub(crate) fn block<T>(items: &[T]) -> usize {
    size_of_val(items) + OVERHEAD
}

pub(crate) fn vector<T>(items: &Vec<T>) -> usize {
    items.capacity() * size_of::<T>() + OVERHEAD
}

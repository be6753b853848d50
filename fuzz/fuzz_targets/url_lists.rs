//! Fuzzes [`botrules_fuzz::url_lists`].
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| botrules_fuzz::url_lists(bytes));

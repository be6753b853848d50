//! Fuzzes [`botrules_fuzz::meta`].
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| botrules_fuzz::meta(bytes));

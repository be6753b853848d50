//! Fuzzes [`botrules_fuzz::robots`].
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| botrules_fuzz::robots(bytes));

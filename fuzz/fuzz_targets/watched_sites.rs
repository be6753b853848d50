//! Fuzzes [`botrules_fuzz::watched_sites`].
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| botrules_fuzz::watched_sites(bytes));

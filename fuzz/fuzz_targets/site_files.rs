//! Fuzzes [`botrules_fuzz::site_files`].
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| botrules_fuzz::site_files(bytes));

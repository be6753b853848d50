//! Fuzzes [`botrules_fuzz::matcher`].
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| botrules_fuzz::matcher(bytes));

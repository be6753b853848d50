//! Fuzzes [`botrules_fuzz::log_lines`].
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| botrules_fuzz::log_lines(bytes));

//! Fuzzes [`botrules_fuzz::warc`].
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| botrules_fuzz::warc(bytes));

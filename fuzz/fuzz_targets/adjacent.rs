//! Any bytes through the reader of adjacent-numbers grids, with and without `--columns`.

#![no_main]

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    gridwise_tests::reading::grids(input, Some(input.len() % 8).filter(|&columns| columns < 4));
});

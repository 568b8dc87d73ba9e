#![no_main]

libfuzzer_sys::fuzz_target!(|input: &[u8]| dollar_game::fuzzing::pack(input));

//! What each fuzz target does with its input. `fuzz/run` fuzzes them, and a test runs them on their seeds.

mod backups;
mod boards;
mod packs;
mod typed;

pub use backups::backup;
pub use boards::{game, graph, share_code};
pub use packs::{pack, result};
pub use typed::{arguments, console, records, reply, story, words};

use crate::text::printable;

/// No message may pass on a control character from its input.
#[track_caller]
fn assert_printable(message: impl ToString) {
    let message = message.to_string();
    assert!(message.lines().all(|line| printable(line) == line), "{message:?}");
}

#[cfg(test)]
mod tests {
    use std::fs;
    use std::path::Path;

    use super::*;

    type Target = (&'static str, fn(&[u8]));

    const TARGETS: [Target; 12] = [
        ("arguments", arguments),
        ("backup", backup),
        ("console", console),
        ("game", game),
        ("graph", graph),
        ("pack", pack),
        ("records", records),
        ("reply", reply),
        ("result", result),
        ("share_code", share_code),
        ("story", story),
        ("words", words),
    ];

    #[test]
    fn every_target_is_wired_up_and_survives_its_seeds() {
        let fuzz = Path::new(env!("CARGO_MANIFEST_DIR")).join("fuzz");
        let manifest = fs::read_to_string(fuzz.join("manifest.toml")).unwrap();
        assert_eq!(manifest.matches("[[bin]]").count(), TARGETS.len());
        for (name, run) in TARGETS {
            let target = fs::read_to_string(fuzz.join(format!("targets/{name}.rs"))).unwrap();
            assert!(target.contains(&format!("fuzzing::{name}(")) && manifest.contains(&format!("targets/{name}.rs")));
            for seed in fuzz.join("seeds").join(name).read_dir().unwrap().map(|seed| seed.unwrap().path()) {
                println!("{}", seed.display());
                run(&fs::read(seed).unwrap());
            }
        }
    }
}

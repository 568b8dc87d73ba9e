//! The build script. On Linux it links the released command-line tool statically, as loading shared libraries takes
//! longer than solving a board of playing size. Cargo can't turn on `crt-static` for one set of features, and the
//! window must load its graphics driver, so this does the same through the linker.

use std::path::PathBuf;
use std::process::Command;
use std::{env, fs};

/// rustc asks for these shared libraries by name. Linker scripts, found first, lead to the static ones instead.
const STAND_INS: [(&str, &str); 3] = [
    ("libc.so", "GROUP(-l:libc.a -l:libgcc_eh.a -l:libgcc.a)"),
    ("libm.so", "INPUT(-l:libm.a)"),
    ("libgcc_s.so", "INPUT(-l:libgcc_eh.a)"),
];

/// Threads and unwinding are what break when a system's static libraries are unfit.
const TRIAL: &str = "fn main() { assert!(std::thread::spawn(|| panic!()).join().is_err()); }";

fn main() {
    println!("cargo::rerun-if-changed=scripts/link.rs");
    let setting = |name| env::var(name).unwrap_or_default();
    let is_released_tool = setting("PROFILE") == "release" && setting("CARGO_FEATURE_GUI").is_empty();
    if is_released_tool && setting("TARGET").ends_with("linux-gnu") && setting("TARGET") == setting("HOST") {
        for argument in static_arguments(setting("OUT_DIR").into(), &setting("RUSTC")).unwrap_or_default() {
            println!("cargo::rustc-link-arg-bins={argument}");
        }
    }
}

/// `None` unless a trial program links and runs with them; the tool is then linked as usual.
fn static_arguments(folder: PathBuf, rustc: &str) -> Option<Vec<String>> {
    for (name, text) in STAND_INS.into_iter().chain([("trial.rs", TRIAL)]) {
        fs::write(folder.join(name), text).ok()?;
    }
    let arguments = vec![format!("-L{}", folder.to_str()?), "-static".into(), "-no-pie".into()];
    let works = |command: &mut Command| command.current_dir(&folder).output().is_ok_and(|run| run.status.success());
    let passed_on = arguments.iter().map(|argument| format!("-Clink-arg={argument}"));
    (works(Command::new(rustc).arg("trial.rs").args(passed_on)) && works(&mut Command::new(folder.join("trial"))))
        .then_some(arguments)
}

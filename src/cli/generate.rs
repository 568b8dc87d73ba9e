//! The `generate` command.

use std::fs;
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use super::{Failure, tell};
use crate::dollar::Game;
use crate::dollar::formats::Export;
use crate::dollar::generate::{Pars, Reasoned, Recipe};
use crate::dollar::layout::Layout;
use crate::seed::fresh_seed;
use crate::store::disk::create_file;
use crate::text::printable;

#[derive(clap::Args)]
pub struct Arguments {
    /// How many people
    #[arg(long, value_name = "N", allow_negative_numbers = true, required_unless_present_any = ["reasoned", "par"])]
    nodes: Option<usize>,
    /// Make boards with limits that need no guess, and whose hardest step is of this grade
    #[arg(long, value_name = "GRADE", ignore_case = true)]
    reasoned: Option<Reasoned>,
    /// Make only boards with this proven par, such as 5 or 4-6
    #[arg(long, value_name = "RANGE", allow_hyphen_values = true)]
    par: Option<Pars>,
    /// BANK minus GENUS; less is harder
    #[arg(long, value_name = "K", default_value_t = 0, allow_negative_numbers = true)]
    slack: i64,
    /// From 0, a tree, to 1, as many edges as fit without crossing
    #[arg(long, value_name = "D", default_value_t = Recipe::default().density, allow_negative_numbers = true)]
    density: f32,
    /// planar, shell, circle or force
    #[arg(long, value_name = "L", default_value_t)]
    layout: Layout,
    /// Any text; the same seed gives the same boards
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    seed: Option<String>,
    /// How many boards
    #[arg(long, value_name = "C", default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..))]
    count: u32,
    #[arg(long, value_name = "F", default_value = "ron", ignore_case = true)]
    format: Export,
    /// The folder to write to, which is made if need be
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
}

pub fn run(arguments: Arguments) -> Result<(), Failure> {
    let Arguments { nodes, reasoned, par, slack, density, layout, seed: given, count, format, out } = arguments;
    let people = nodes.or(reasoned.map(Reasoned::usual_people)).unwrap_or(Recipe::default().people);
    let recipe = Recipe { people, density, slack, layout, reasoned, par };
    let seed = given.clone().unwrap_or_else(fresh_seed);
    let digits = count.to_string().len().max(4);
    // The files are written even if nobody reads their names.
    let mut listed = Ok(());
    for index in 0..count {
        let game =
            Game::generated(&recipe, &seed, index.into()).map_err(|error| Failure::BadInput(error.to_string()))?;
        let text = format.write(&game).map_err(|error| Failure::Other(error.to_string()))?;
        let path = write_new(&out, &format!("board-{:0digits$}", index + 1), format.extension(), &text)
            .map_err(|error| Failure::Other(format!("can't write to {}: {error}", out.display())))?;
        listed = listed.and_then(|()| writeln!(io::stdout(), "{}", printable(path.display())));
    }
    if given.is_none() {
        tell(format_args!("seed: {seed}"));
    }
    Ok(listed?)
}

/// Takes another name rather than overwrite a file that holds something else.
fn write_new(folder: &Path, stem: &str, extension: &str, text: &str) -> io::Result<PathBuf> {
    fs::create_dir_all(folder)?;
    let (mut path, mut attempt) = (folder.join(format!("{stem}.{extension}")), 1);
    loop {
        match create_file(&path, text) {
            Err(error) if error.kind() != ErrorKind::AlreadyExists => return Err(error),
            Err(_) if fs::read_to_string(&path).ok().as_deref() != Some(text) => attempt += 1,
            _ => return Ok(path),
        }
        path = folder.join(format!("{stem}-{attempt}.{extension}"));
    }
}

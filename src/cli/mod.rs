//! The command line. Results go to stdout, messages to stderr.

mod backup;
mod exchange;
mod explain;
mod failure;
mod generate;
mod graph;
mod levels;
mod library;
mod millionaire;

mod pack;
mod solve;
mod source;

mod window;
#[cfg(windows)]
mod windows_console;
mod worksheet;

use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Parser, Subcommand};
#[cfg(any(test, fuzzing))]
pub use exchange::read_records;
use failure::{Failure, tell};

use crate::dollar::formats::Reading;

/// Three puzzles: the Dollar Game, Millionaire and Goods Exchange. With no command, opens the window.
#[derive(Parser)]
#[command(name = "dollar-game", version)]
struct Arguments {
    /// Keep games, options and records here instead of in the platform's data folder
    #[arg(long, global = true, env = "DOLLAR_GAME_DATA", value_name = "DIR")]
    data_dir: Option<PathBuf>,
    #[command(subcommand)]
    command: Option<Command>,
}

// Only the chosen command's options are built, which shortens every start.
#[derive(Subcommand)]
#[command(defer = true)]
enum Command {
    /// Save all games and progress as one file, or merge such a file in
    #[command(subcommand)]
    Backup(backup::Command),
    /// Give par step by step, each move with its reason
    Explain(solve::Options),
    /// Write random winnable boards, one file each
    Generate(generate::Arguments),
    /// Ask chip-firing theory's questions of a graph
    #[command(subcommand)]
    Graph(graph::Command),
    /// List the campaign's levels; level:ID and chapter:ID name them in other commands
    Levels(levels::Arguments),
    #[command(flatten)]
    Library(library::Command),
    /// Multiply letters into a million
    #[command(subcommand)]
    Millionaire(millionaire::Command),
    /// Generate, solve and mark Goods Exchange problems
    #[command(subcommand)]
    Exchange(exchange::Command),
    /// Send several boards as one link, and read the results that come back
    #[command(subcommand)]
    Pack(pack::Command),
    /// Open the window on a board or a pack
    Play {
        /// A game's number in the library, a file, a share code, or a pack
        game: String,
        #[command(flatten)]
        reading: Reading,
    },
    /// Find the fewest moves that win a board
    Solve(solve::Options),
    /// Print boards and their answer key as one HTML page
    Worksheet(worksheet::Arguments),
}

pub fn run() -> ExitCode {
    #[cfg(windows)]
    windows_console::join();
    let arguments = Arguments::try_parse().unwrap_or_else(|error| {
        let error = failure::with_printable_arguments(error);
        // As when a file is dropped on the program's icon.
        #[cfg(all(windows, feature = "gui"))]
        crate::app::alert_if_unread(&error.to_string());
        error.exit()
    });
    let outcome = match arguments.command {
        Some(Command::Backup(command)) => backup::run(command, arguments.data_dir.as_deref()),
        Some(Command::Explain(options)) => explain::run(&options),
        Some(Command::Generate(options)) => generate::run(options),
        Some(Command::Graph(command)) => graph::run(command),
        Some(Command::Levels(arguments)) => levels::run(&arguments),
        Some(Command::Library(command)) => library::run(command, arguments.data_dir.as_deref()),
        Some(Command::Solve(options)) => solve::run(&options),
        Some(Command::Millionaire(command)) => millionaire::run(command),
        Some(Command::Exchange(command)) => exchange::run(command),
        Some(Command::Pack(command)) => pack::run(command, arguments.data_dir.as_deref()),
        Some(Command::Worksheet(sheet)) => worksheet::run(&sheet, arguments.data_dir.as_deref()),
        Some(Command::Play { game, reading }) => window::open(Some(&game), &reading, arguments.data_dir),
        None => window::open(None, &Reading::default(), arguments.data_dir),
    };
    outcome.map_or_else(Failure::report, |()| ExitCode::SUCCESS)
}

/// Parses a command line without running it.
#[cfg(any(test, fuzzing))]
pub fn usage_error<'a>(words: impl Iterator<Item = &'a str>) -> Option<String> {
    let error = Arguments::try_parse_from(["dollar-game"].into_iter().chain(words)).err()?;
    Some(failure::with_printable_arguments(error).to_string())
}

//! The commands that work on the library: `import`, `list`, `export`, `purge` and `console`.

use std::io::{self, BufWriter, Write};
use std::path::Path;
use std::time::Duration;

use serde::Serialize;

use super::source::{self, open_library};
use super::{Failure, backup, tell};
use crate::console::{self, Context, Disk, Effect, Report};
use crate::dollar::formats::{Export, Reading, Site};
use crate::dollar::layout::Layout;
use crate::store::{self, Backup, Entry, Library, Options, StoreError};
use crate::text::{printable, printable_json};

/// For console commands that need the solver.
const TIME_LIMIT: Duration = Duration::from_secs(10);

#[derive(clap::Subcommand)]
pub enum Command {
    /// Add games and their plays to the library
    Import {
        /// Files, folders, share codes or packs
        #[arg(required = true, value_name = "SOURCE")]
        sources: Vec<String>,
        #[command(flatten)]
        reading: Reading,
    },
    /// List the games in the library
    List {
        /// Print one JSON object a line
        #[arg(long)]
        json: bool,
    },
    /// Print a game in another format
    Export {
        /// A game's number in the library, a file, or a share code
        game: String,
        #[arg(long, default_value = "ron", ignore_case = true)]
        format: Export,
        /// Draw it afresh: planar, shell, circle or force
        #[arg(long, value_name = "L")]
        layout: Option<Layout>,
        #[command(flatten)]
        site: source::SiteFlag,
        #[command(flatten)]
        reading: Reading,
    },
    /// Erase every deleted game for good, to free room
    Purge,
    /// Run one console command; try `console help`
    Console {
        /// The command, in quotes if it has flags of its own
        #[arg(required = true)]
        line: Vec<String>,
    },
}

pub fn run(command: Command, data_dir: Option<&Path>) -> Result<(), Failure> {
    let mut out = BufWriter::new(io::stdout().lock());
    match command {
        Command::Import { sources, reading } => import(&sources, &reading, &mut open_library(data_dir))?,
        Command::List { json } => list(&mut out, &open_readable(data_dir)?, json)?,
        Command::Export { game: source, format, layout, site, reading } => {
            let game = source::read_game(&source, &reading, data_dir)?.laid_out(layout)?;
            let text = format.write(&game).map_err(|error| source::bad(&source, error))?;
            if !format.keeps_values() && game.board.people().iter().any(|person| person.value != 0) {
                let values: Vec<_> = game.board.values().iter().map(i64::to_string).collect();
                tell(format_args!("warning: {format} holds no values; read it with --values={}", values.join(",")));
            }
            format.warning(&game).inspect(|warning| tell(format_args!("warning: {warning}")));
            let site = (format == Export::Link).then(|| site.or_option(data_dir)).flatten();
            out.write_all(Site::link(site.as_ref(), &text).as_bytes())?;
        }
        Command::Purge => run_line(&mut out, &["purge".into()], &mut open_readable(data_dir)?)?,
        Command::Console { line } => run_line(&mut out, &line, &mut open_readable(data_dir)?)?,
    }
    Ok(out.flush()?)
}

fn import(sources: &[String], reading: &Reading, library: &mut Library) -> Result<(), Failure> {
    // The import goes on even if nobody reads about it.
    let mut written = Ok(());
    let totals = console::import_as(sources, reading, library, &Disk, |report| match report {
        Report::Done(line) if written.is_ok() => written = writeln!(io::stdout(), "{line}"),
        Report::Done(_) => {}
        Report::Warning(line) => tell(format_args!("warning: {line}")),
        Report::Note(line) => tell(format_args!("note: {line}")),
        Report::Refused(line) | Report::Undecided(console::Question { refusal: line, .. }) => {
            tell(format_args!("error: {line}"))
        }
    })?;
    tell(totals);
    Ok(written?)
}

/// A line of `list --json`.
#[derive(Serialize)]
struct Listed<'a> {
    number: u32,
    name: &'a str,
    nodes: usize,
    edges: usize,
    solved: usize,
    best: Option<u64>,
}

/// Tells a library that can't be seen at all from an empty one.
fn open_readable(data_dir: Option<&Path>) -> Result<Library, Failure> {
    let library = open_library(data_dir);
    match library.problems() {
        [problem @ StoreError::Read { .. }, ..] if library.entries().is_empty() => {
            Err(Failure::Other(problem.to_string()))
        }
        _ => Ok(library),
    }
}

fn list(out: &mut impl Write, library: &Library, json: bool) -> Result<(), Failure> {
    library.problems().iter().for_each(|problem| tell(printable(format_args!("warning: {problem}"))));
    if !json {
        return Ok(writeln!(out, "{}", console::table(&library.sorted(options(library).sortby)))?);
    }
    for &Entry { number, ref name, nodes, edges, solved, best, .. } in library.entries() {
        let line = serde_json::to_string(&Listed { number, name, nodes, edges, solved, best });
        writeln!(out, "{}", printable_json(line.map_err(io::Error::from)?))?;
    }
    Ok(())
}

fn options(library: &Library) -> Options {
    library
        .store()
        .load()
        .inspect_err(|error| tell(format_args!("warning: {error}")))
        .ok()
        .flatten()
        .unwrap_or_default()
}

fn run_line(out: &mut impl Write, line: &[String], library: &mut Library) -> Result<(), Failure> {
    let options = &mut options(library);
    let mut context = Context {
        library,
        options,
        screen: console::Screen::Terminal,
        now: store::now(),
        budget: TIME_LIMIT,
        files: &mut Disk,
    };
    let reply = match line {
        [quoted] => console::run(quoted, &mut context)?,
        words => console::run_words(words, &mut context)?,
    };
    match reply.effect {
        Some(Effect::Open(number)) => {
            return Err(Failure::BadInput(format!("`open` needs the window; run `dollar-game play {number}`")));
        }
        Some(Effect::BackUp { file, force }) => {
            let file = file.unwrap_or_else(|| Backup::title(store::now().date()) + ".json");
            return backup::save(library.store(), &file, force, false);
        }
        Some(Effect::Restore(file)) => return backup::load(library.store(), &file, false),
        _ => {}
    }
    if !reply.text.is_empty() {
        writeln!(out, "{}", reply.text)?;
    }
    Ok(())
}

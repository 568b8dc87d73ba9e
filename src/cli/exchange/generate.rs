//! `exchange generate`: streams problems from every core, in order.

use std::fs::{self, File};
use std::io::{self, IsTerminal, Write};
use std::num::NonZero;
use std::ops::{Range, RangeInclusive};
use std::path::{Path, PathBuf};
use std::sync::mpsc;
use std::thread;

use clap::value_parser;
use indicatif::{ProgressBar, ProgressStyle};

use crate::cli::failure::{Failure, tell};
use crate::exchange::{Ask, Edition, Kind, Language, Problem, Recipe};
use crate::seed::fresh_seed;
use crate::text::{counted, printable, printable_json};

/// People and operations in one batch of problems, which makes it about half a megabyte.
const BATCH_WEIGHT: usize = 2_000;

#[derive(clap::Args)]
pub struct Arguments {
    /// How many problems to write
    #[arg(long = "num_of_data", visible_alias = "num-of-data", value_name = "N", default_value_t = 100)]
    #[arg(value_parser = value_parser!(u64).range(1..))]
    count: u64,
    /// How many tries each problem may take
    #[arg(long = "max_attempts", visible_alias = "max-attempts", value_name = "N", default_value_t = 1000)]
    #[arg(value_parser = value_parser!(u64).range(1..))]
    max_attempts: u64,
    /// People in each story, from 2 to 1,000, or a range to draw from, such as 3-8
    #[arg(long = "num_people", visible_alias = "num-people", value_name = "N", default_value = "5", value_parser = range)]
    people: RangeInclusive<usize>,
    /// Operations in each story, from 1 to 10,000, or a range to draw from, such as 5-40
    #[arg(long = "operator_num", visible_alias = "operator-num", value_name = "N", default_value = "3")]
    #[arg(value_parser = range)]
    operations: RangeInclusive<usize>,
    /// Use only these kinds of operation, with commas between [default: all]
    #[arg(long, value_name = "KINDS", value_delimiter = ',', ignore_case = true)]
    kinds: Vec<Kind>,
    /// The share of operations that change nothing, from 0 to below 1 [default: about one in six]
    #[arg(long, value_name = "SHARE", allow_negative_numbers = true)]
    distractions: Option<f64>,
    /// The question that each story ends with
    #[arg(long, value_enum, default_value_t)]
    ask: Ask,
    /// Any text; the same seed gives the same problems [default: a new one]
    #[arg(long, value_name = "TEXT")]
    seed: Option<String>,
    /// The language of the stories
    #[arg(long, value_enum, default_value_t = Languages::Mixed)]
    language: Languages,
    /// The wording of Chinese stories; the problems and answers are the same in both
    #[arg(long, value_enum, default_value_t)]
    wording: Edition,
    /// Write only the fields that every record has, as text or numbers, so that any sets load as one table
    #[arg(long)]
    flat: bool,
    /// Write here, all or nothing, instead of to stdout
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Languages {
    En,
    Zh,
    Mixed,
}

fn range(text: &str) -> Result<RangeInclusive<usize>, &'static str> {
    let (low, high) = text.split_once(['-', '–']).unwrap_or((text, text));
    let number = |text: &str| text.trim().parse().map_err(|_| "give a whole number, or a range such as 3-8");
    Ok(number(low)?..=number(high)?)
}

struct Job {
    recipe: Recipe,
    seed: String,
    language: Option<Language>,
    wording: Edition,
    flat: bool,
    count: u64,
    max_attempts: u64,
}

pub fn run(arguments: &Arguments) -> Result<(), Failure> {
    let (people, operations) = (arguments.people.clone(), arguments.operations.clone());
    let job = Job {
        recipe: Recipe::new(people, operations, &arguments.kinds, arguments.distractions, arguments.ask)
            .map_err(|error| Failure::BadInput(error.to_string()))?,
        seed: arguments.seed.clone().unwrap_or_else(fresh_seed),
        language: match arguments.language {
            Languages::En => Some(Language::English),
            Languages::Zh => Some(Language::Chinese),
            Languages::Mixed => None,
        },
        wording: arguments.wording,
        flat: arguments.flat,
        count: arguments.count,
        max_attempts: arguments.max_attempts,
    };
    let Some(path) = arguments.out.as_deref().filter(|&path| path != "-") else {
        // A bar would be drawn in among the problems.
        return job.stream(&mut io::stdout().lock(), !io::stdout().is_terminal());
    };
    write_whole(path, |file| job.stream(file, true))?;
    let (path, seed) = (printable(path.display()), printable(&job.seed));
    tell(format_args!("Wrote {} to {path} (seed {seed})", counted(job.count, "problem", "problems")));
    Ok(())
}

/// Lets `write` fill a temporary file, which takes the place of `path` only if all goes well.
fn write_whole(path: &Path, write: impl FnOnce(&mut File) -> Result<(), Failure>) -> Result<(), Failure> {
    let refusal =
        |error: io::Error| Failure::BadInput(format!("{}: can't write there: {error}", printable(path.display())));
    if fs::metadata(path).is_ok_and(|existing| !existing.is_file()) {
        // A device or a pipe must be written to, never replaced.
        return write(&mut File::create(path).map_err(refusal)?);
    }
    let target = fs::canonicalize(path).or_else(|_| std::path::absolute(path)).map_err(refusal)?;
    let folder = target.parent().unwrap_or(&target);
    // `create_new` gives the usual permissions, where a temporary file's are private.
    let mut file =
        tempfile::Builder::new().suffix(".partial").make_in(folder, |path| File::create_new(path)).map_err(refusal)?;
    write(file.as_file_mut())?;
    crate::store::held_files::persist(file, &target).map_err(refusal)
}

impl Job {
    /// Workers take batches in turn and wait when two ahead of the writer, which keeps order and bounds memory.
    fn stream(&self, out: &mut impl Write, show_progress: bool) -> Result<(), Failure> {
        let (people, operations) = self.recipe.largest();
        let per_batch = (BATCH_WEIGHT / (people + operations)).max(1);
        let batches = || {
            (0..self.count)
                .step_by(per_batch)
                .map(|start| start..self.count.min(start.saturating_add(per_batch as u64)))
        };
        let workers = thread::available_parallelism().map_or(1, NonZero::get);
        let progress = if show_progress { progress_bar(self.count) } else { ProgressBar::hidden() };
        thread::scope(|scope| {
            let start_worker = |worker| {
                let (sender, receiver) = mpsc::sync_channel(2);
                let mut share = batches().skip(worker).step_by(workers);
                scope.spawn(move || share.try_for_each(|batch| sender.send(self.lines(batch))));
                receiver
            };
            let receivers: Vec<_> = (0..workers).map(start_worker).collect();
            for (batch, receiver) in batches().zip(receivers.iter().cycle()) {
                out.write_all(&receiver.recv().map_err(|_| Failure::Other("a worker stopped early".into()))??)?;
                progress.set_position(batch.end);
            }
            Ok(out.flush()?)
        })
    }

    fn lines(&self, indices: Range<u64>) -> Result<Vec<u8>, Failure> {
        let mut lines = Vec::with_capacity(BATCH_WEIGHT * 320);
        for index in indices {
            let riddle = self.recipe.riddle(&self.seed, index, self.max_attempts).map_err(|error| {
                let (seed, attempts) = (printable(&self.seed), counted(self.max_attempts, "attempt", "attempts"));
                Failure::Other(format!(
                    "gave up on problem {index} of seed {seed} after {attempts}: {error}; raise --max_attempts"
                ))
            })?;
            let problem = Problem::posing(&riddle, self.language, self.wording, &self.seed, index);
            if self.flat {
                serde_json::to_writer(&mut lines, &problem.flat()).map_err(io::Error::from)?;
            } else if printable(&self.seed) == self.seed {
                // The seed is the only text of the user's in a record, and seldom needs the slow way.
                serde_json::to_writer(&mut lines, &problem).map_err(io::Error::from)?;
            } else {
                lines.extend(printable_json(serde_json::to_string(&problem).map_err(io::Error::from)?).bytes());
            }
            lines.push(b'\n');
        }
        Ok(lines)
    }
}

/// Drawn only if stderr is a terminal, and cleared when dropped.
fn progress_bar(count: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{wide_bar} {human_pos}/{human_len} problems, {eta} left");
    ProgressBar::new(count).with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()))
}

//! `pack make` and `pack results`.

use std::collections::BTreeMap;
use std::io::{self, BufWriter, Write};
use std::path::Path;
use std::time::Duration;

use serde_json::{Value, json};

use super::{Failure, source, tell};
use crate::dollar::formats::{Reading, Site};
use crate::dollar::pack::{Effort, End, Pack, Received, Report, Table};
use crate::dollar::solver::solve;
use crate::dollar::{Help, Par};
use crate::lines::columns;
use crate::player::packs::Packs;
use crate::store::Store;
use crate::text::{counted, grouped, printable, printable_json};

const TIME_LIMIT: Duration = Duration::from_secs(10);

#[derive(clap::Subcommand)]
pub enum Command {
    /// Print up to 30 boards as one code or link, and keep the pack for its results
    Make {
        /// Games' numbers in the library, files, share codes, packs, level:ID or chapter:ID
        #[arg(required = true, value_name = "GAME")]
        games: Vec<String>,
        /// What players see it called
        #[arg(long, default_value = "", hide_default_value = true, value_name = "TEXT")]
        title: String,
        #[command(flatten)]
        site: source::SiteFlag,
        #[command(flatten)]
        reading: Reading,
    },
    /// Replay result codes, and print who did what
    Results {
        /// Result codes, files of any text that holds them, or - for stdin. Add the pack's own code or link, unless it was made or opened here
        #[arg(required = true, value_name = "RESULT")]
        results: Vec<String>,
        /// Print the table as CSV
        #[arg(long, conflicts_with = "json")]
        csv: bool,
        /// Print one JSON object for each player
        #[arg(long)]
        json: bool,
    },
}

pub fn run(command: Command, data_dir: Option<&Path>) -> Result<(), Failure> {
    let store = Store::on_disk(data_dir.map(Path::to_owned));
    match command {
        Command::Make { games, title, site, reading } => {
            let games =
                Vec::from_iter(source::read_games(&games, &reading, data_dir)?.into_iter().map(|it| it.found.game));
            let pack = Pack::new(&title, &games).map_err(|error| Failure::BadInput(error.to_string()))?;
            if let Err(error) = store.update(|packs: &mut Packs| packs.open(&pack, true)) {
                tell(format_args!("warning: the pack is not kept, so give its code to `pack results`: {error}"));
            }
            Ok(writeln!(io::stdout(), "{}", Site::link(site.or_option(data_dir).as_ref(), pack.code()))?)
        }
        Command::Results { results, csv, json } => {
            let mut inbox = Inbox::default();
            results.iter().enumerate().for_each(|(place, source)| inbox.read(place, source));
            let (pack, rows) = inbox.replay(&store)?;
            let solved =
                pack.games().iter().map(|game| Par::from(&solve(&game.board, &game.board.values(), TIME_LIMIT)));
            let table = Table { pack: &pack, pars: &BTreeMap::from_iter(solved.enumerate()), rows: &rows };
            let mut out = BufWriter::new(io::stdout().lock());
            match (csv, json) {
                (true, _) => out.write_all(table.csv().as_bytes())?,
                (_, true) => {
                    (0..rows.len()).try_for_each(|row| writeln!(out, "{}", printable_json(fields(table, row))))?
                }
                _ => write_text(&mut out, table)?,
            }
            out.flush()?;
            match inbox.refused {
                0 => Ok(()),
                refused => Err(Failure::BadInput(format!("{} left out", counted(refused, "input was", "inputs were")))),
            }
        }
    }
}

/// What the arguments hold.
#[derive(Default)]
struct Inbox {
    pack: Option<Pack>,
    /// Each with where it was found.
    received: Vec<(String, Received)>,
    refused: usize,
}

impl Inbox {
    fn refuse(&mut self, source: &str, cause: impl std::fmt::Display) {
        tell(printable(format_args!("error: {source}: {cause}")));
        self.refused += 1;
    }

    fn read(&mut self, place: usize, source: &str) {
        let holds_code = || !Report::find_all(source).is_empty() || Pack::find(source).is_some();
        let (text, file) = match source::read_text(source) {
            Ok(text) => (text, Some(source)),
            Err(_) if holds_code() => (source.to_owned(), None),
            Err(cause) => return self.refuse(source, cause),
        };
        let (received, argument) = (Report::find_all(&text), format!("argument {}", place + 1));
        match (Pack::find(&text), received.is_empty()) {
            (Some(Ok(pack)), is_alone) if is_alone || self.pack.is_none() => self.pack = Some(pack),
            (Some(Err(cause)), true) => self.refuse(file.unwrap_or(&argument), cause),
            (None, true) => self.refuse(source, "it holds no result: those begin with \"dgr1-\""),
            _ => {}
        }
        let place = |it: &Received| file.map_or_else(|| argument.clone(), |file| format!("{file}:{}", it.line));
        self.received.extend(received.into_iter().map(|it| (place(&it), it)));
    }

    /// The pack that was given, or else the kept one that most results are for, with a row for each player.
    fn replay(&mut self, store: &Store) -> Result<(Pack, Vec<Report>), Failure> {
        let (received, mut rows) = (std::mem::take(&mut self.received), Vec::new());
        let kept = || {
            let packs: Packs = store.load().inspect_err(|error| tell(format_args!("warning: {error}"))).ok()??;
            packs.most_answered(received.iter().map(|(_, it)| it)).map(|held| held.pack.clone())
        };
        let pack = self.pack.take().or_else(kept);
        for (place, it) in &received {
            let filed = match (&it.report, &pack) {
                (Ok(report), Some(pack)) => report.check(pack).and_then(|()| report.file_in(&mut rows)),
                (Ok(_), None) => continue,
                (Err(cause), _) => Err(cause.clone()),
            };
            filed.err().inspect(|cause| self.refuse(place, it.refusal(cause)));
        }
        let missing = match received.iter().any(|(_, it)| it.report.is_ok()) {
            true => "these results are for a pack that wasn't made or opened here; add its code, link or file",
            false => "no result could be read",
        };
        pack.map(|pack| (pack, rows)).ok_or_else(|| Failure::BadInput(missing.into()))
    }
}

fn fields(table: Table, row: usize) -> Value {
    let report = &table.rows[row];
    let board = |place: usize| {
        let effort = report.effort(place);
        json!({
            "number": place + 1,
            "title": table.pack.title_of(place),
            "outcome": effort.map_or("untried", |effort| ["unfinished", "won", "called_impossible"][effort.end as usize]),
            "moves": effort.map(Effort::length),
            "par": table.par(place),
            "proven": table.pars[&place].is_final(),
            "help": effort.map(|effort| ["none", "hint", "solution"][effort.help as usize]),
        })
    };
    let boards = Vec::from_iter((0..table.pack.games().len()).map(board));
    json!({"name": report.name, "pack": table.pack.title(), "finished": report.finished(), "boards": boards})
}

fn cell(table: Table, row: usize, place: usize) -> String {
    let Some(effort) = table.rows[row].effort(place) else { return "-".into() };
    let (moves, over) = (grouped(effort.length()), table.over_par(effort, place).filter(|&over| over > 0));
    let end = match effort.end {
        End::Won => over.map_or(moves.clone(), |over| format!("{moves} +{}", grouped(over))),
        End::Unfinished => format!("({moves})"),
        End::CalledImpossible => "none".into(),
    };
    match effort.help {
        Help::Unaided => end,
        Help::Hinted => end + " h",
        Help::Solver => end + " s",
    }
}

fn write_text(out: &mut impl Write, table: Table) -> io::Result<()> {
    let line = |name: String, cell: &dyn Fn(usize) -> String| {
        Vec::from_iter([name].into_iter().chain((0..table.pack.games().len()).map(cell)))
    };
    let mut lines = vec![
        line("Board".into(), &|place| (place + 1).to_string()),
        line("Par".into(), &|place| table.par(place).map_or("none".into(), grouped)),
    ];
    lines.extend((0..table.rows.len()).map(|row| line(table.name(row), &|place| cell(table, row, place))));
    let widths =
        Vec::from_iter((0..lines[0].len()).map(|at| lines.iter().map(|line| columns(&line[at])).max().unwrap_or(0)));
    writeln!(out, "{}: {}", table.pack.title(), counted(table.rows.len(), "result", "results"))?;
    for line in &lines {
        let padded =
            line.iter().zip(&widths).map(|(cell, width)| format!("{cell}{}", " ".repeat(width + 2 - columns(cell))));
        writeln!(out, "{}", String::from_iter(padded).trim_end())?;
    }
    writeln!(out, "+2 is over par, (3) is unfinished, h had a hint, and s saw the solution.")?;
    writeln!(out, "Every move was replayed. Help is self-reported.")
}

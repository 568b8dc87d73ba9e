//! `levels`: the campaign, as a list.

use std::io::{self, BufWriter, Write};

use serde::Serialize;

use super::Failure;
use crate::dollar::campaign::{self, Kind, Level};

#[derive(clap::Args)]
pub struct Arguments {
    /// Print one JSON object for each level
    #[arg(long)]
    json: bool,
}

/// A line of `levels --json`. It has no par, which would answer a riddle.
#[derive(Serialize)]
struct Listed {
    number: usize,
    id: &'static str,
    chapter: &'static str,
    kind: Kind,
    extra: bool,
    name: String,
}

impl Listed {
    fn of(level: &Level) -> Self {
        let (chapter, extra) = (level.chapter().id, level.chapter().is_extra);
        Self { number: level.index + 1, id: level.id, chapter, kind: level.kind, extra, name: level.name() }
    }
}

pub fn run(arguments: &Arguments) -> Result<(), Failure> {
    let mut out = BufWriter::new(io::stdout().lock());
    if arguments.json {
        for level in campaign::levels() {
            writeln!(out, "{}", serde_json::to_string(&Listed::of(level)).map_err(io::Error::from)?)?;
        }
    } else {
        write_by_chapter(&mut out)?;
    }
    Ok(out.flush()?)
}

fn write_by_chapter(out: &mut impl Write) -> io::Result<()> {
    let width = campaign::levels().map(|level| level.id.len()).max().unwrap_or(0);
    for chapter in campaign::chapters() {
        let aside = if chapter.is_extra { " (Extras)" } else { "" };
        writeln!(out, "chapter:{}  {}{aside}", chapter.id, chapter.title())?;
        for level in &chapter.levels {
            writeln!(out, "{:>5}  level:{:width$}  {}", level.index + 1, level.id, level.name())?;
        }
    }
    Ok(())
}

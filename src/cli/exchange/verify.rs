//! `exchange verify`: marks each record's reply against its answer.

use std::io::{self, Write};
use std::path::PathBuf;

use serde_json::Value;

use super::input::Input;
use crate::cli::failure::{Failure, tell};
use crate::exchange::{AnswerKey, Mark};
use crate::text::{counted, grouped};

#[derive(clap::Args)]
pub struct Arguments {
    /// Problems as JSON Lines; - is stdin
    file: PathBuf,
    /// The field that holds the reply
    #[arg(long, value_name = "NAME", default_value = "gpt_response")]
    field: String,
}

#[derive(Default)]
struct Totals {
    marked: u64,
    correct: u64,
    score: f64,
    bad: u64,
}

pub fn run(arguments: &Arguments) -> Result<(), Failure> {
    let mut input = Input::open(&arguments.file)?.by_lines()?;
    let mut out = io::stdout().lock();
    let mut totals = Totals::default();
    for number in 1_u64.. {
        let marked = match input.line()? {
            None => break,
            Some(Ok(line)) if line.trim().is_empty() => continue,
            Some(Ok(line)) => mark_record(line.trim(), &arguments.field),
            Some(Err(cause)) => Err(cause.to_owned()),
        };
        let mark = match marked {
            Ok(mark) => {
                totals.marked += 1;
                totals.correct += u64::from(mark.correct);
                totals.score += mark.score;
                mark
            }
            // It still gets a line, so that results stay in step with records.
            Err(cause) => {
                totals.bad += 1;
                tell(format_args!("{}: line {number}: {cause}", input.name));
                Mark::zero(format!("bad record on line {number}: {cause}"))
            }
        };
        writeln!(out, "{}", serde_json::to_string(&mark).map_err(io::Error::from)?)?;
    }
    if totals.marked > 0 {
        let mean = totals.score / totals.marked as f64;
        tell(format_args!("{} of {} correct; mean score {mean:.3}", grouped(totals.correct), grouped(totals.marked)));
    }
    match totals {
        Totals { marked: 0, bad: 0, .. } => Err(input.fault("there are no records in it")),
        Totals { bad: 0, .. } => Ok(()),
        Totals { bad, .. } => Err(input.fault(format_args!("{} could not be marked", counted(bad, "line", "lines")))),
    }
}

fn mark_record(line: &str, field: &str) -> Result<Mark, String> {
    let record: Value =
        serde_json::from_str(line).map_err(|error| format!("not valid JSON at column {}", error.column()))?;
    let text_of = |name: &str| match record.get(name) {
        None => Err(format!("there is no \"{name}\" field")),
        Some(Value::Null) => Ok(String::new()),
        Some(Value::String(text)) => Ok(text.clone()),
        Some(Value::Object(pairs)) => Ok(pairs.iter().map(|(person, item)| format!("({person},{item})")).collect()),
        Some(other) => Ok(other.to_string()),
    };
    let key = AnswerKey::new(&text_of("answer")?).map_err(|error| error.to_string())?;
    Ok(key.mark(&text_of(field)?))
}

//! `exchange verify`: marks each record's replies against its answer.

use std::collections::BTreeMap;
use std::fmt::{self, Display};
use std::io::{self, Write};
use std::path::PathBuf;

use serde::Serialize;
use serde_json::Value;

use super::field::Replies;
use super::input::Input;
use super::records::{Record, Records};
use crate::cli::failure::{Failure, tell};
use crate::exchange::{AnswerKey, Mark};
use crate::text::{counted, grouped, printable, printable_json};

#[derive(clap::Args)]
pub struct Arguments {
    /// Problems as JSON Lines or a JSON array; - is stdin
    file: PathBuf,
    /// The field that holds the reply or a list of replies, or a path to it, such as choices.0.message.content
    #[arg(long, value_name = "NAME", default_value = "gpt_response")]
    field: String,
    /// For rewards: score 1 if the last code block holds the right answer and no other follows it, and 0 otherwise
    #[arg(long)]
    strict: bool,
}

#[derive(Serialize)]
struct Verdict<'a> {
    #[serde(flatten)]
    mark: Mark,
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<&'a Value>,
    /// Its place in a list of replies, from 0.
    #[serde(skip_serializing_if = "Option::is_none")]
    reply: Option<usize>,
}

#[derive(Default)]
struct Tally {
    marked: u64,
    correct: u64,
    score: f64,
}

impl Tally {
    fn add(&mut self, mark: &Mark) {
        self.marked += 1;
        self.correct += u64::from(mark.correct);
        self.score += mark.score;
    }
}

impl Display for Tally {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let mean = self.score / self.marked as f64;
        write!(out, "{} of {} correct; mean score {mean:.3}", grouped(self.correct), grouped(self.marked))
    }
}

#[derive(Default)]
struct Totals {
    all: Tally,
    /// Whole numbers in their order, then other difficulties by their text.
    by_difficulty: BTreeMap<Result<i64, String>, Tally>,
    bad: u64,
}

impl Totals {
    fn add(&mut self, record: &Value, mark: &Mark) {
        self.all.add(mark);
        let difficulty = match &record["difficulty"] {
            Value::Null => return,
            Value::String(text) => text.parse().map_err(|_| printable(text)),
            other => other.as_i64().ok_or_else(|| other.to_string()),
        };
        self.by_difficulty.entry(difficulty).or_default().add(mark);
    }

    fn report(&self) {
        for (difficulty, tally) in &self.by_difficulty {
            tell(format_args!(
                "difficulty {}: {tally}",
                difficulty.as_ref().map_or_else(String::clone, i64::to_string)
            ));
        }
        if self.all.marked > 0 {
            tell(&self.all);
        }
    }
}

pub fn run(arguments: &Arguments) -> Result<(), Failure> {
    let mut records = Records::new(Input::open(&arguments.file)?, false);
    let mut out = io::stdout().lock();
    let mut totals = Totals::default();
    while let Some(Record { line, value }) = records.next()? {
        let record = value.as_ref().unwrap_or(&Value::Null);
        let replies = Replies::at(record, &arguments.field);
        let key = value.as_ref().map_err(String::clone).and_then(answer_key).and_then(|key| match replies {
            Some(_) => Ok(key),
            None => Err(format!("there is no \"{}\" field", printable(&arguments.field))),
        });
        if let Err(cause) = &key {
            totals.bad += 1;
            tell(format_args!("{}: line {line}: {cause}", records.input.name));
        }
        let replies = match replies {
            Some(Replies::List(texts)) => (0..).map(Some).zip(texts).collect(),
            Some(Replies::One(text)) => vec![(None, text)],
            None => vec![(None, String::new())],
        };
        for (reply, text) in replies {
            let mark = match &key {
                Ok(key) => {
                    let mark = if arguments.strict { key.mark_strictly(&text) } else { key.mark(&text) };
                    totals.add(record, &mark);
                    mark
                }
                // It still gets its lines, so that verdicts stay in step with replies.
                Err(cause) => Mark::zero(format!("bad record on line {line}: {cause}")),
            };
            let verdict = serde_json::to_string(&Verdict { mark, id: id_of(record), reply });
            writeln!(out, "{}", printable_json(verdict.map_err(io::Error::from)?))?;
        }
        out.flush()?;
    }
    totals.report();
    match totals.bad {
        0 if totals.all.marked == 0 => Err(records.input.fault("there are no records in it")),
        0 => Ok(()),
        bad => Err(records.input.fault(format_args!("{} could not be marked", counted(bad, "line", "lines")))),
    }
}

fn id_of(record: &Value) -> Option<&Value> {
    let places = ["/id", "/metadata/trace_id", "/trace_id", "/custom_id", "/metadata/id"];
    places.iter().find_map(|place| record.pointer(place).filter(|id| !id.is_null()))
}

fn answer_key(record: &Value) -> Result<AnswerKey, String> {
    let answer = match record.get("answer").ok_or("there is no \"answer\" field")? {
        Value::Null => String::new(),
        Value::String(text) => text.clone(),
        Value::Object(pairs) => {
            format!("({})", pairs.iter().map(|(person, item)| format!("({person},{item})")).collect::<String>())
        }
        other => other.to_string(),
    };
    let cast = record["metadata"]["names"].as_array().into_iter().flatten().filter_map(Value::as_str);
    AnswerKey::new(&answer).map(|key| key.with_cast(cast)).map_err(printable)
}

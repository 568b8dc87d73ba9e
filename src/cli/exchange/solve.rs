//! `exchange solve`: prints who ends up with what.

use std::io::{self, Write};
use std::path::PathBuf;

use super::input::Input;
use crate::cli::failure::{Failure, tell};
use crate::exchange::{PlainHolder, solve};

#[derive(clap::Args)]
pub struct Arguments {
    /// The story as text, or one generated record; - is stdin
    file: PathBuf,
    /// Who "the person holding the red book" is when the sentence doesn't say when [default: first]
    #[arg(long, value_enum)]
    holder: Option<Holder>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Holder {
    /// Whoever started with it, as in the worked example
    First,
    /// Whoever has it at that step
    Current,
}

#[derive(serde::Deserialize)]
struct Record {
    question: String,
}

pub fn run(arguments: &Arguments) -> Result<(), Failure> {
    let mut input = Input::open(&arguments.file)?;
    let mut story = input.text()?;
    if story.trim_start().starts_with('{') {
        let record = serde_json::from_str::<Record>(&story);
        story = record.map_err(|error| input.fault(format_args!("not a story or a single record: {error}")))?.question;
    }
    let plain_holder = match arguments.holder {
        None | Some(Holder::First) => PlainHolder::First,
        Some(Holder::Current) => PlainHolder::Current,
    };
    let solution = solve(&story, plain_holder).map_err(|error| input.fault(error))?;
    if let (Some(line), None) = (solution.ambiguous_line, arguments.holder) {
        tell(format_args!(
            "note: {}: line {line} names a person by an item that has moved. Taking it as whoever started with the \
             item; for whoever has it by then, add --holder current",
            input.name
        ));
    }
    Ok(writeln!(io::stdout(), "{solution}")?)
}

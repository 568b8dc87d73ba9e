//! The `graph` commands.

mod answers;
mod equivalent;
mod names;

use std::io::{self, Write};
use std::time::Duration;

use clap::{Args, Subcommand};
use serde_json::{Map, Value};

use super::Failure;
use super::solve::seconds;
use super::source::Boards;
use crate::dollar::sliced::Sliced;
use crate::dollar::{Board, theory};
use crate::text::{grouped, printable, printable_json};
pub use answers::{burning_order, reduced_fields};

#[derive(Subcommand)]
pub enum Command {
    /// List the named graphs, which serve wherever a board is expected
    Names {
        /// Print one JSON object a line
        #[arg(long)]
        json: bool,
    },
    /// Move as many dollars as can go toward one person, leaving nobody else in debt
    Reduce {
        #[command(flatten)]
        question: Question,
        /// That person's name or index; the first person by default
        #[arg(long, value_name = "PERSON")]
        to: Option<String>,
    },
    /// Say whether moves lead from one board to another
    Equivalent(equivalent::Options),
    /// Find the most dollars that can be taken, from anywhere, leaving a board that can be won
    Rank(Search),
    /// Find the fewest dollars that can be placed so that a debt of $1 anywhere can be cleared
    Gonality(Search),
    /// Find the group of positions with BANK 0, up to moves
    Jacobian(Search),
}

#[derive(Args)]
pub struct Question {
    #[command(flatten)]
    boards: Boards,
    /// Print one JSON object a line
    #[arg(long)]
    json: bool,
}

#[derive(Args)]
pub struct Search {
    #[command(flatten)]
    question: Question,
    /// Settle for bounds after this long on a board
    #[arg(long, default_value = "10", value_name = "SECONDS", value_parser = seconds, allow_negative_numbers = true)]
    time_limit: Duration,
}

pub fn run(command: Command) -> Result<(), Failure> {
    match command {
        Command::Names { json } => names::run(json),
        Command::Reduce { question, to } => question.ask(|board| answers::reduce(board, to.as_deref())),
        Command::Equivalent(options) => equivalent::run(&options),
        Command::Rank(search) => search.ask(|board| theory::rank(board, &board.values()), answers::rank),
        Command::Gonality(search) => search.ask(theory::gonality, answers::gonality),
        Command::Jacobian(search) => search.ask(theory::jacobian, answers::jacobian),
    }
}

/// One answer in both its forms.
struct Answer {
    json: Value,
    /// A summary, and then the witness.
    lines: Vec<String>,
}

impl Answer {
    fn print(mut self, source: Option<&str>, ignores_limits: bool, as_json: bool) -> Result<(), Failure> {
        if ignores_limits {
            self.json["limits_ignored"] = true.into();
            self.lines.push("the limits on people are ignored".into());
        }
        let text = if as_json {
            let mut fields = Map::from_iter(source.map(|source| ("source".to_owned(), source.into())));
            fields.extend(self.json.as_object().cloned().unwrap_or_default());
            printable_json(Value::Object(fields))
        } else {
            source.map(|source| printable(source) + ": ").unwrap_or_default() + &self.lines.join("\n  ")
        };
        Ok(writeln!(io::stdout(), "{text}")?)
    }
}

impl Question {
    fn ask(&self, answer: impl Fn(&Board) -> Result<Answer, String>) -> Result<(), Failure> {
        self.boards.for_each(|source, board| match answer(board) {
            Ok(answer) => answer.print(Some(source), board.has_limits(), self.json),
            Err(cause) => Err(Failure::BadInput(printable(format_args!("{source}: {cause}")))),
        })
    }
}

impl Search {
    fn ask<T: Clone>(&self, search: fn(&Board) -> Sliced<T>, answer: fn(&Board, &T) -> Answer) -> Result<(), Failure> {
        self.question.ask(|board| Ok(answer(board, &search(board).within(self.time_limit))))
    }
}

/// Everyone's number, by name or else by index.
fn everyone(board: &Board, numbers: &[i64]) -> Map<String, Value> {
    board.people().iter().zip(numbers).map(|(person, &number)| (person.label(), number.into())).collect()
}

/// The same, without those whose number is 0.
pub fn all_but_zeros(board: &Board, numbers: &[i64]) -> Map<String, Value> {
    everyone(board, numbers).into_iter().filter(|(_, number)| number != 0).collect()
}

/// "$2 on 0, −$1 on Ann".
pub fn amounts(board: &Board, word: &str, dollars: &[i64]) -> String {
    listed(board, word, dollars.iter().enumerate().filter(|&(_, &dollars)| dollars != 0))
}

fn listed(board: &Board, word: &str, dollars: impl Iterator<Item = (usize, impl std::fmt::Display)>) -> String {
    let amount = |(person, dollars): (usize, _)| {
        format!("${} {word} {}", grouped(dollars), board.people()[person].shown()).replacen("$−", "−$", 1)
    };
    let amounts: Vec<String> = dollars.map(amount).collect();
    if amounts.is_empty() { format!("$0 {word} everyone") } else { amounts.join(", ") }
}

//! `graph equivalent`.

use std::collections::HashMap;

use clap::Args;
use serde_json::json;

use super::answers::{moves, reduced_fields};
use super::{Answer, Failure, all_but_zeros, amounts};
use crate::cli::source::read_board;
use crate::dollar::Board;
use crate::dollar::formats::{Reading, Values};
use crate::dollar::theory::{Equivalence, equivalence};
use crate::text::{grouped, printable};

#[derive(Args)]
pub struct Options {
    /// The board to start from
    #[arg(value_name = "BOARD")]
    from: String,
    /// The board to reach, with the same people and edges
    #[arg(value_name = "BOARD")]
    to: String,
    #[command(flatten)]
    reading: Reading,
    /// The second board's dollars, written as for --values, which sets the first's
    #[arg(long, value_name = "LIST", allow_hyphen_values = true)]
    to_values: Option<Values>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

pub fn run(options: &Options) -> Result<(), Failure> {
    let board = read_board(&options.from, &options.reading)?;
    let mut reading = options.reading.clone();
    reading.values.clone_from(&options.to_values);
    let other = read_board(&options.to, &reading)?;
    let goal = values_on(&board, &other).map_err(|cause| {
        Failure::BadInput(printable(format_args!("{} and {} are different graphs: {cause}", options.from, options.to)))
    })?;
    let answer = match equivalence(&board, &board.values(), &goal).finish() {
        Equivalence::Equivalent { script } => Answer {
            json: json!({ "equivalent": true, "script": all_but_zeros(&board, &script) }),
            lines: vec!["equivalent".into(), moves(&board, &script)],
        },
        Equivalence::Different(both) => {
            let reduced = both.each_ref().map(|reduced| reduced_fields(&board, reduced));
            let [first, second] = both.each_ref().map(|reduced| amounts(&board, "on", &reduced.values));
            let summary = format!("not equivalent: reduced to {}, they differ", board.people()[0].shown());
            Answer {
                json: json!({ "equivalent": false, "script": null, "reduced": reduced }),
                lines: vec![summary, format!("first: {first}"), format!("second: {second}")],
            }
        }
    };
    answer.print(None, board.has_limits() || other.has_limits(), options.json)
}

/// The other board's values, in this board's order. People are matched by name or else by index.
fn values_on(board: &Board, other: &Board) -> Result<Vec<i64>, String> {
    let (people, others) = (board.people(), other.people());
    if people.len() != others.len() {
        return Err(format!("they have {} and {} people", grouped(people.len()), grouped(others.len())));
    }
    let places: HashMap<_, _> = others.iter().enumerate().map(|(place, person)| (person.label(), place)).collect();
    let twins = people.iter().map(|person| {
        places.get(&person.label()).copied().ok_or_else(|| format!("only the first has person {}", person.label()))
    });
    let twins: Vec<usize> = twins.collect::<Result<_, _>>()?;
    for (place, person) in people.iter().enumerate() {
        let mut neighbours: Vec<_> = board.neighbours(place).iter().map(|&(to, edges)| (twins[to], edges)).collect();
        neighbours.sort_unstable();
        if neighbours != other.neighbours(twins[place]) {
            return Err(format!("the edges of person {} differ", person.label()));
        }
    }
    Ok(twins.into_iter().map(|twin| others[twin].value).collect())
}

//! The `solve` command.

use std::io::{self, BufWriter, Write};
use std::time::Duration;

use clap::Args;
use serde_json::json;

use super::failure::Failure;
use super::graph::{all_but_zeros, amounts, burning_order, reduced_fields};
use super::source::Boards;
use crate::dollar::Board;
use crate::dollar::solver::{Solution, Verdict, solve};
use crate::dollar::theory::{Reduced, reduce};
use crate::text::{counted, grouped, printable, printable_json};

#[derive(Args)]
pub struct Options {
    #[command(flatten)]
    boards: Boards,
    /// Print one JSON object a line
    #[arg(long)]
    pub json: bool,
    /// Settle for the best win found after this long on a board
    #[arg(long, default_value = "10", value_name = "SECONDS", value_parser = seconds, allow_negative_numbers = true)]
    time_limit: Duration,
}

pub fn seconds(text: &str) -> Result<Duration, &'static str> {
    match text.trim().parse::<f64>() {
        Ok(seconds) if seconds.is_finite() && seconds >= 0.0 => {
            Ok(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX))
        }
        _ => Err("expected a number of seconds that is not negative, such as 10 or 0.5"),
    }
}

impl Options {
    /// Calls `answer` with each board's source, and its best win if it has one.
    pub fn solve_each(
        &self,
        mut answer: impl FnMut(&str, &Board, Option<&Solution>) -> io::Result<()>,
    ) -> Result<(), Failure> {
        self.boards.for_each(|source, board| {
            let solution = match solve(board, &board.values(), self.time_limit) {
                Verdict::Winnable(solution) => Some(solution),
                Verdict::Unwinnable => None,
            };
            Ok(answer(source, board, solution.as_ref())?)
        })
    }
}

pub fn run(options: &Options) -> Result<(), Failure> {
    let mut out = BufWriter::new(io::stdout().lock());
    options.solve_each(|source, board, solution| {
        let write = if options.json { write_json } else { write_text };
        write(&mut out, source, board, solution)?;
        out.flush()
    })
}

fn write_json(out: &mut impl Write, source: &str, board: &Board, solution: Option<&Solution>) -> io::Result<()> {
    let mut line = json!({
        "source": source,
        "genus": board.genus(),
        "bank": board.bank(),
        "winnable": solution.is_some(),
        "moves": solution.map(Solution::moves),
        "lower_bound": solution.map(|solution| solution.lower_bound),
        "proven": solution.is_none_or(Solution::is_proven),
        "script": solution.map(|solution| all_but_zeros(board, &solution.script)),
    });
    if solution.is_none() {
        let reduced = stuck(board);
        let reason = |reduced: &Reduced| if reduced.is_winnable() { "limits" } else { "reduced_in_debt" };
        line["reason"] = reduced.as_ref().map_or("negative_bank", reason).into();
        line["reduced"] =
            reduced.filter(|reduced| !reduced.is_winnable()).map(|reduced| reduced_fields(board, &reduced)).into();
    }
    writeln!(out, "{}", printable_json(line))
}

fn write_text(out: &mut impl Write, source: &str, board: &Board, solution: Option<&Solution>) -> io::Result<()> {
    let outcome = solution.map_or("can't be won".into(), summary);
    let source = printable(source);
    writeln!(out, "{source}: {outcome} (GENUS {}, BANK {})", grouped(board.genus()), grouped(board.bank()))?;
    let lines = match solution {
        Some(solution) => {
            solution.ordered(board, &board.values()).into_iter().map(|made| board.describe(made)).collect()
        }
        None => why_not(board),
    };
    lines.iter().try_for_each(|line| writeln!(out, "  {line}"))
}

/// An unwinnable board, reduced to its deepest debtor. A negative BANK needs no such proof.
/// If that clears the debt, only the limits stand in the way.
fn stuck(board: &Board) -> Option<Reduced> {
    let values = board.values();
    let debtor = (0..values.len()).min_by_key(|&person| values[person])?;
    (board.bank() >= 0).then(|| reduce(board, &values, debtor).finish())
}

fn why_not(board: &Board) -> Vec<String> {
    let Some(reduced) = stuck(board) else {
        return vec!["the debts are more than the dollars, and no move changes BANK".into()];
    };
    if reduced.is_winnable() {
        return vec!["every way out of debt breaks somebody's limit".into()];
    }
    let debtor = board.people()[reduced.to].shown();
    vec![
        format!("with everyone else out of debt, the best for {debtor} is {}", amounts(board, "on", &reduced.values)),
        format!("no group without {debtor} can then give, as {}", burning_order(board, &reduced)),
    ]
}

pub fn summary(solution: &Solution) -> String {
    let moves = counted(solution.moves(), "move", "moves");
    match solution.moves() {
        0 => "already won".into(),
        _ if solution.is_proven() => format!("{moves}, proven fewest"),
        _ => format!("{moves}, best known; no win takes fewer than {}", grouped(solution.lower_bound)),
    }
}

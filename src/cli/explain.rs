//! The `explain` command.

use std::io::{self, BufWriter, Write};

use serde_json::json;

use super::failure::Failure;
use super::solve::{Options, summary};
use crate::dollar::Board;
use crate::dollar::reasons::{Chain, Step, chain};
use crate::dollar::solver::Solution;
use crate::text::{counted, printable, printable_json};

pub fn run(options: &Options) -> Result<(), Failure> {
    let mut out = BufWriter::new(io::stdout().lock());
    options.solve_each(|source, board, solution| {
        let par = solution.filter(|solution| solution.is_proven()).map(Solution::moves);
        let chain = par.map(|par| chain(board, par)).unwrap_or_default();
        let write = if options.json { write_json } else { write_text };
        write(&mut out, source, board, solution, &chain)?;
        out.flush()
    })
}

fn write_json(
    out: &mut impl Write,
    source: &str,
    board: &Board,
    solution: Option<&Solution>,
    chain: &Chain,
) -> io::Result<()> {
    let label = |person: usize| board.people()[person].label();
    let fields = |step: &Step| {
        json!({
            "person": label(step.made.person),
            "move": if step.made.gives > 0 { "give" } else { "take" },
            "for": label(step.debtor),
            "reason": step.kind,
            "text": step.in_words(&board.numbered()),
        })
    };
    let line = json!({
        "source": source,
        "moves": solution.map(Solution::moves),
        "reasoned": chain.is_complete,
        "steps": Vec::from_iter(chain.steps.iter().map(fields)),
        "proven": solution.is_none_or(Solution::is_proven),
    });
    writeln!(out, "{}", printable_json(line))
}

fn write_text(
    out: &mut impl Write,
    source: &str,
    board: &Board,
    solution: Option<&Solution>,
    chain: &Chain,
) -> io::Result<()> {
    writeln!(out, "{}: {}", printable(source), solution.map_or("can't be won".into(), summary))?;
    for (number, step) in (1..).zip(&chain.steps) {
        writeln!(out, "  {number}. {}", step.in_words(&board.numbered()))?;
    }
    match solution.filter(|_| !chain.is_complete) {
        Some(solution) if solution.is_proven() => {
            let left = counted(solution.moves() - chain.steps.len() as u64, "move", "moves");
            writeln!(out, "  With {left} left, no short reason forces a move. `solve` lists a shortest win.")
        }
        Some(_) => writeln!(out, "  Reasons rest on a proven par. A longer --time-limit may prove it."),
        None => Ok(()),
    }
}

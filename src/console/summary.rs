//! Commands about the whole library: `list`, and `stats` without a number.

use super::page::{self, WIDTH, columns, fact, shortened};
use super::usage::Arguments;
use super::{ConsoleError, Context, Outcome, files};
use crate::dollar::Par;
use crate::dollar::names;
use crate::store::{Entry, Library};
use crate::text::{grouped, printable};
use crate::words::say;

/// Names come last, so that wide characters upset no column.
fn line([number, nodes, edges, solved, best]: [String; 5], name: &str) -> String {
    let cells = [(number, 6usize), (nodes, 6), (edges, 6), (solved, 7), (best, 6)];
    let figures = cells.map(|(cell, width)| " ".repeat(width.saturating_sub(columns(&cell))) + &cell).join(" ") + "  ";
    let name = shortened(name, WIDTH.saturating_sub(columns(&figures)).max(10));
    (figures + &name).trim_end().to_owned()
}

fn row(Entry { number, nodes, edges, solved, best, name, .. }: &Entry) -> String {
    let best = best.map_or("-".into(), |best| best.to_string());
    line([number.to_string(), nodes.to_string(), edges.to_string(), solved.to_string(), best], &names::name(name))
}

/// A heading and a line for each game.
pub fn table(entries: &[&Entry]) -> String {
    let heading = line(
        [
            say!("console-column-number"),
            say!("console-column-nodes"),
            say!("console-column-edges"),
            say!("console-column-solved"),
            say!("console-column-best"),
        ],
        &say!("console-column-name"),
    );
    [heading].into_iter().chain(entries.iter().map(|entry| row(entry))).collect::<Vec<_>>().join("\n")
}

/// The game that a line of an answer lists or names.
pub fn game_in(text: &str, library: &Library) -> Option<u32> {
    let numbers = text.split(|character: char| !character.is_ascii_digit()).filter_map(|digits| digits.parse().ok());
    let is_meant = |entry: &&Entry| text == row(entry) || text.contains(&page::title(entry.number, &entry.name));
    numbers.take(8).filter_map(|number| library.entry(number)).find(is_meant).map(|entry| entry.number)
}

fn problems(library: &Library) -> String {
    library
        .problems()
        .iter()
        .map(|problem| format!("\n{}", page::wrapped(&page::warning_label(), &problem.to_string())))
        .collect()
}

pub fn list(arguments: &Arguments, context: &mut Context) -> Outcome {
    context.library.refresh();
    let wanted = arguments.all("WORD").join(" ").to_lowercase();
    let mut entries = context.library.sorted(context.options.sortby);
    entries.retain(|entry| {
        [&entry.name, &names::name(&entry.name)].iter().any(|name| name.to_lowercase().contains(&wanted))
    });
    let text = match (entries.is_empty(), wanted.is_empty()) {
        (false, _) => table(&entries),
        (true, false) => say!("console-list-no-match"),
        (true, true) => say!("console-list-empty"),
    };
    Ok((text + &problems(context.library)).into())
}

pub fn totals(_: &Arguments, context: &mut Context) -> Outcome {
    context.library.refresh();
    let entries = context.library.entries();
    let solved = entries.iter().filter(|entry| entry.solved > 0).count();
    let mut lines = vec![
        fact(&say!("console-label-games"), grouped(entries.len())),
        fact(&say!("console-label-solved"), say!("console-solved-games", solved, unsolved = entries.len() - solved)),
        fact(&say!("console-label-wins"), grouped(entries.iter().map(|entry| entry.solved).sum::<usize>())),
    ];
    let against_par = entries.iter().filter_map(|entry| match entry.par? {
        Par::Moves { moves, proven: true } => Some(entry.best? <= moves),
        _ => None,
    });
    let (known, at_par) = against_par.fold((0, 0), |(known, at_par), is_par| (known + 1, at_par + usize::from(is_par)));
    if known > 0 {
        lines.push(fact(&say!("console-label-at-par"), say!("console-at-par", games = at_par, known)));
    }
    lines.extend(range_and_mean(&say!("console-label-nodes"), entries.iter().map(|entry| entry.nodes).collect()));
    lines.extend(range_and_mean(&say!("console-label-edges"), entries.iter().map(|entry| entry.edges).collect()));
    if let Some(most) = entries.iter().rev().max_by_key(|entry| entry.solved).filter(|entry| entry.solved > 0) {
        let game = page::title(most.number, &most.name);
        lines.push(fact(&say!("console-label-most-played"), say!("console-most-played", game, wins = most.solved)));
    }
    if !context.library.deleted().is_empty() {
        let numbers = context.library.deleted().iter().map(|&number| page::title(number, ""));
        lines.push(page::listed(&page::label_column(&say!("console-label-deleted")), numbers));
    }
    Ok((lines.join("\n") + &problems(context.library)).into())
}

pub fn range_and_mean(label: &str, counts: Vec<usize>) -> Option<String> {
    let (least, most) = (counts.iter().min()?, counts.iter().max()?);
    let mean = format!("{:.1}", counts.iter().sum::<usize>() as f64 / counts.len() as f64);
    Some(fact(label, say!("console-range-and-mean", least, most, mean)))
}

pub fn csv(arguments: &Arguments, context: &mut Context) -> Outcome {
    context.library.refresh();
    let entries = context.library.entries();
    let text = to_csv(entries).map_err(|error| ConsoleError::Failed(error.to_string()))?;
    let path = files::write(context.files, arguments.word("--csv"), &text, arguments.has("--force"))?;
    Ok((say!("console-wrote-csv", games = entries.len(), path) + &problems(context.library)).into())
}

fn to_csv(entries: &[Entry]) -> csv::Result<String> {
    let mut rows = csv::Writer::from_writer(Vec::new());
    rows.write_record([
        "number",
        "name",
        "created",
        "nodes",
        "edges",
        "genus",
        "bank",
        "solved",
        "best",
        "par",
        "par_proven",
    ])?;
    for entry in entries {
        let (par, proven) = match entry.par {
            Some(Par::Moves { moves, proven }) => (moves.to_string(), Some(proven)),
            Some(Par::Unwinnable) => ("unwinnable".into(), Some(true)),
            None => (String::new(), None),
        };
        let created = entry.created.map(|date| date.strftime("%Y-%m-%d %H:%M:%S").to_string());
        let Entry { number, nodes, edges, bank, solved, best, .. } = entry;
        rows.serialize((
            number,
            never_a_formula(&entry.name),
            created,
            nodes,
            edges,
            entry.genus(),
            bank,
            solved,
            best,
            par,
            proven,
        ))?;
    }
    rows.flush()?;
    Ok(String::from_utf8_lossy(rows.get_ref()).into_owned())
}

/// An apostrophe keeps a spreadsheet from running a name as a formula.
fn never_a_formula(name: &str) -> String {
    let name = printable(name);
    if name.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']) {
        format!("'{name}")
    } else {
        name
    }
}

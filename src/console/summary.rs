//! Commands about the whole library: `list`, and `stats` without a number.

use super::page::{self, WIDTH, fact, shortened};
use super::pattern::Arguments;
use super::{ConsoleError, Context, Outcome, files};
use crate::dollar::Par;
use crate::store::{Entry, Library};
use crate::text::{counted, grouped};

/// A heading and a line for each game. Names come last, so that wide characters upset no column.
pub fn table(entries: &[&Entry]) -> String {
    let line = |[number, nodes, edges, solved, best]: [String; 5], name: &str| {
        let figures = format!("{number:>6} {nodes:>6} {edges:>6} {solved:>7} {best:>6}  ");
        let name = shortened(name, WIDTH.saturating_sub(figures.len()).max(10));
        (figures + &name).trim_end().to_owned()
    };
    let heading = line(["number", "nodes", "edges", "solved", "best"].map(String::from), "name");
    let rows = entries.iter().map(|Entry { number, nodes, edges, solved, best, name, .. }| {
        let best = best.map_or("-".into(), |best| best.to_string());
        line([number.to_string(), nodes.to_string(), edges.to_string(), solved.to_string(), best], name)
    });
    [heading].into_iter().chain(rows).collect::<Vec<_>>().join("\n")
}

fn problems(library: &Library) -> String {
    library.problems().iter().map(|problem| format!("\n{}", page::wrapped("warning: ", &problem.to_string()))).collect()
}

pub fn list(arguments: &Arguments, context: &mut Context) -> Outcome {
    context.library.refresh();
    let wanted = arguments.all("TEXT").join(" ").to_lowercase();
    let mut entries = context.library.sorted(context.options.sortby);
    entries.retain(|entry| entry.name.to_lowercase().contains(&wanted));
    let text = match (entries.is_empty(), wanted.is_empty()) {
        (false, _) => table(&entries),
        (true, false) => "No game has that in its name.".into(),
        (true, true) => "The library is empty. Try `generate` or `import`.".into(),
    };
    Ok((text + &problems(context.library)).into())
}

pub fn totals(_: &Arguments, context: &mut Context) -> Outcome {
    context.library.refresh();
    let entries = context.library.entries();
    let solved = entries.iter().filter(|entry| entry.solved > 0).count();
    let mut lines = vec![
        fact("Games", grouped(entries.len())),
        fact("Solved", format!("{}, leaving {}", grouped(solved), grouped(entries.len() - solved))),
        fact("Wins", grouped(entries.iter().map(|entry| entry.solved).sum::<usize>())),
    ];
    let against_par = entries.iter().filter_map(|entry| match entry.par? {
        Par::Moves { moves, proven: true } => Some(entry.best? <= moves),
        _ => None,
    });
    let (known, at_par) = against_par.fold((0, 0), |(known, at_par), is_par| (known + 1, at_par + usize::from(is_par)));
    if known > 0 {
        let known = counted(known, "solved game", "solved games");
        lines.push(fact("At par", format!("{} of the {known} whose par is known", grouped(at_par))));
    }
    lines.extend(spread("Nodes", entries.iter().map(|entry| entry.nodes).collect()));
    lines.extend(spread("Edges", entries.iter().map(|entry| entry.edges).collect()));
    if let Some(most) = entries.iter().rev().max_by_key(|entry| entry.solved).filter(|entry| entry.solved > 0) {
        let wins = counted(most.solved, "win", "wins");
        lines.push(fact("Most played", format!("{}, with {wins}", page::title(most.number, &most.name))));
    }
    if !context.library.deleted().is_empty() {
        let numbers = context.library.deleted().iter().map(|number| format!("game {number}"));
        lines.push(page::listed(&page::lead("Deleted"), numbers));
    }
    Ok((lines.join("\n") + &problems(context.library)).into())
}

/// "2 to 5, mean 3.1", unless there are no counts.
pub fn spread(label: &str, counts: Vec<usize>) -> Option<String> {
    let (least, most) = (grouped(counts.iter().min()?), grouped(counts.iter().max()?));
    Some(fact(
        label,
        format!("{least} to {most}, mean {:.1}", counts.iter().sum::<usize>() as f64 / counts.len() as f64),
    ))
}

pub fn csv(arguments: &Arguments, context: &mut Context) -> Outcome {
    context.library.refresh();
    let entries = context.library.entries();
    let text = to_csv(entries).map_err(|error| ConsoleError::Failed(error.to_string()))?;
    let place = files::write(context.files, arguments.word("--csv"), &text, arguments.has("--force"))?;
    Ok(format!("Wrote {} to {place}{}", counted(entries.len(), "game", "games"), problems(context.library)).into())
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
            as_text(&entry.name),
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
fn as_text(name: &str) -> String {
    let name = page::printable(name);
    if name.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']) {
        format!("'{name}")
    } else {
        name
    }
}

//! Who did what on each board of a pack, in words and as CSV.

use std::collections::BTreeMap;

use super::{Effort, End, Pack, Report};
use crate::dollar::{Help, Par};
use crate::text::listed;
use crate::words::say;

#[derive(Clone, Copy)]
pub struct Table<'a> {
    pub pack: &'a Pack,
    /// Of the boards that the solver has got to.
    pub pars: &'a BTreeMap<usize, Par>,
    /// In order of name.
    pub rows: &'a [Report],
}

impl Table<'_> {
    /// The fewest moves known.
    pub fn par(&self, place: usize) -> Option<u64> {
        let &Par::Moves { moves, .. } = self.pars.get(&place)? else { return None };
        Some(moves)
    }

    pub fn par_in_words(&self, place: usize) -> String {
        match self.pars.get(&place) {
            Some(&Par::Moves { moves, proven: true }) => say!("par", moves),
            Some(&Par::Moves { moves, .. }) => say!("par-best-known", moves),
            Some(Par::Unwinnable) => say!("par-none"),
            None => say!("par-finding"),
        }
    }

    /// The moves past par of a win.
    pub fn over_par(&self, effort: &Effort, place: usize) -> Option<u64> {
        self.par(place).filter(|_| effort.end == End::Won).map(|par| effort.length().saturating_sub(par))
    }

    /// Namesakes are numbered.
    pub fn name(&self, row: usize) -> String {
        let name = &self.rows[row].name;
        match self.rows[..row].iter().rev().take_while(|other| other.name.to_lowercase() == name.to_lowercase()).count()
        {
            0 => name.clone(),
            before => format!("{name} ({})", before + 1),
        }
    }

    /// "won in 5 moves, 2 over par, with a hint".
    pub fn in_words(&self, row: usize, place: usize) -> String {
        let Some(effort) = self.rows[row].effort(place) else { return say!("results-untried") };
        let end = match effort.end {
            End::Unfinished => say!("results-unfinished", moves = effort.length()),
            End::Won => say!("results-won", moves = effort.length()),
            End::CalledImpossible => say!("results-impossible"),
        };
        let against_par = self.over_par(effort, place).map(|over| say!("results-over-par", over));
        listed([Some(end), against_par, help_in_words(effort)].into_iter().flatten())
    }

    /// A row for each player. Each board has a column with the moves of a win, and one with anything else to say.
    pub fn csv(&self) -> String {
        let places = 0..self.pack.games().len();
        let headings = places.clone().flat_map(|place| {
            let (number, title, par) = (place + 1, self.pack.title_of(place), self.par_in_words(place));
            [say!("results-column-moves", number, title, par), say!("results-column-notes", number)]
        });
        let mut rows =
            vec![Vec::from_iter([say!("worksheet-name"), say!("results-column-finished")].into_iter().chain(headings))];
        for (row, report) in self.rows.iter().enumerate() {
            let cells = places.clone().flat_map(|place| match report.effort(place) {
                Some(win) if win.end == End::Won => [win.length().to_string(), help_in_words(win).unwrap_or_default()],
                _ => [String::new(), self.in_words(row, place)],
            });
            rows.push([inert(self.name(row)), report.finished().to_string()].into_iter().chain(cells).collect());
        }
        // Every cell is quoted, as some spreadsheets also split at semicolons.
        let mut out = csv::WriterBuilder::new().quote_style(csv::QuoteStyle::Always).from_writer(Vec::new());
        rows.iter().try_for_each(|row| out.write_record(row)).expect("rows of one length are written to memory");
        String::from_utf8_lossy(&out.into_inner().unwrap_or_default()).into_owned()
    }
}

fn help_in_words(effort: &Effort) -> Option<String> {
    match effort.help {
        Help::Unaided => None,
        Help::Hinted => Some(say!("results-hinted")),
        Help::Solver => Some(say!("results-gave-up")),
    }
}

/// Text that a spreadsheet won't take for a formula.
fn inert(text: String) -> String {
    if text.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']) { format!("'{text}") } else { text }
}

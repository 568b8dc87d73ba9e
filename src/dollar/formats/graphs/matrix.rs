//! Adjacency matrices and Laplacians, with or without names along the top and the side.

use std::collections::HashMap;

use super::attributes::Attributes;
use super::network::{Direction, Network};
use super::rows::{MOST_TITLES, Row};
use crate::dollar::formats::Choice::{Edges, IgnoreWeights, OneEdge, TwoEdges};
use crate::dollar::formats::loose::{is_number, parse_number, quoted};
use crate::dollar::formats::reading::{Reading, Weights};
use crate::dollar::formats::{Contents, FormatError, at_line};
use crate::dollar::{BoardError, MAX_PEOPLE};
use crate::words::say;

/// The widest row that could be an edge.
const EDGE_WIDTH: usize = 3;

struct Matrix<'a> {
    top: Option<&'a [String]>,
    /// In the order of the names, even if they were sorted another way.
    rows: Vec<&'a Row>,
    has_side: bool,
}

fn entry(cell: &str) -> Option<f64> {
    match cell.to_lowercase().as_str() {
        "" | "-" | "." | "false" => Some(0.0),
        "true" => Some(1.0),
        _ => parse_number(cell),
    }
}

fn is_entries(cells: &[String]) -> bool {
    cells.iter().all(|cell| entry(cell).is_some())
}

impl<'a> Matrix<'a> {
    /// The first square that reaches the end of the table. Only titles may stand above it.
    fn find(rows: &'a [Row]) -> Option<Self> {
        let width = rows.last()?.cells.len();
        let is_words = |row: &Row| entry(row.cell(0)).is_none() && row.cells.len() != width;
        let is_title = |row: &&Row| row.cells.len() == 1 || is_words(row) || !row.cells.iter().any(|c| is_number(c));
        let titles = rows.iter().take(MOST_TITLES).take_while(is_title).count();
        let found = |start| Self::under_names(&rows[start..]).or_else(|| Self::bare(&rows[start..]));
        let (start, matrix) = (0..=titles).find_map(|start| Some((start, found(start)?)))?;
        // Names along the top that differ from those down the side are no title.
        let has_other_names = matrix.has_side && rows[..start].last().is_some_and(|above| above.cell(0).is_empty());
        (matrix.top.is_some() || !has_other_names).then_some(matrix)
    }

    fn under_names(rows: &'a [Row]) -> Option<Self> {
        let (header, rows) = rows.split_first()?;
        let corner = header.cells.len().checked_sub(rows.len()).filter(|&corner| corner < 2 && !rows.is_empty())?;
        let top = &header.cells[corner..];
        if corner == 1 && is_number(header.cell(0)) {
            return None;
        }
        if rows.len() <= MAX_PEOPLE && are_apart(top) && rows.iter().all(|row| row.cells.len() <= rows.len() + 1) {
            let sides: Vec<_> = rows.iter().map(|row| row.cell(0).to_owned()).collect();
            let alike = top.iter().map(|name| name.to_lowercase()).zip(0..);
            let places: HashMap<_, usize> = alike.chain(top.iter().cloned().zip(0..)).collect();
            let place = |row: &&Row| places.get(row.cell(0)).or_else(|| places.get(&row.cell(0).to_lowercase()));
            let mut rows: Vec<_> = rows.iter().collect();
            let are_on_top = rows.iter().all(|row| place(row).is_some());
            // R and pandas number the rows that have no names.
            let are_numbered = header.cell(0).is_empty() && is_counting(&sides);
            if (are_on_top || are_numbered)
                && are_apart(&sides)
                && (corner == 1 || rows.iter().any(|row| row.cells.len() > rows.len()))
            {
                rows.sort_by_cached_key(|row| place(row).filter(|_| are_on_top));
                return Some(Self { top: Some(top), rows, has_side: true });
            }
        }
        let is_names = corner == 0 && are_apart(top) && (!is_entries(top) || is_counting(top));
        Self::bare(rows).filter(|matrix| is_names && !matrix.has_side).map(|bare| Self { top: Some(top), ..bare })
    }

    fn bare(rows: &'a [Row]) -> Option<Self> {
        let has_side = rows.iter().any(|row| entry(row.cell(0)).is_none());
        let side = usize::from(has_side);
        let fits = |row: &Row| row.cells.len() == rows.len() + side && is_entries(&row.cells[side..]);
        (!rows.is_empty() && rows.iter().all(fits)).then(|| Self { top: None, rows: rows.iter().collect(), has_side })
    }

    fn names(&self) -> Vec<String> {
        let name = |(place, row): (usize, &&Row)| if self.has_side { row.cell(0).into() } else { place.to_string() };
        self.top.map_or_else(|| self.rows.iter().enumerate().map(name).collect(), <[String]>::to_vec)
    }

    fn entries(&self) -> Result<Vec<Vec<f64>>, FormatError> {
        let read = |row: &Row, column: usize| {
            let cell = row.cell(column + usize::from(self.has_side));
            entry(cell).ok_or_else(|| at_line(row.line, say!("matrix-not-a-number", found = quoted(cell))))
        };
        self.rows.iter().map(|row| (0..self.rows.len()).map(|column| read(row, column)).collect()).collect()
    }
}

fn are_apart(names: &[String]) -> bool {
    names.iter().filter(|name| !name.is_empty()).collect::<std::collections::HashSet<_>>().len() == names.len()
}

fn is_counting(names: &[String]) -> bool {
    [0, 1].into_iter().any(|first| names.iter().zip(first..).all(|(name, number)| *name == usize::to_string(&number)))
}

fn pairs(size: usize) -> impl Iterator<Item = (usize, usize)> + Clone {
    (0..size).flat_map(move |a| (a + 1..size).map(move |b| (a, b)))
}

fn is_symmetric(entries: &[Vec<f64>]) -> bool {
    pairs(entries.len()).all(|(a, b)| entries[a][b] == entries[b][a])
}

fn is_hollow(entries: &[Vec<f64>]) -> bool {
    entries.iter().enumerate().all(|(place, row)| row[place] == 0.0)
}

fn is_laplacian(entries: &[Vec<f64>]) -> bool {
    let is_balanced = |(place, row): (usize, &Vec<f64>)| {
        row.iter().sum::<f64>() == 0.0 && row.iter().enumerate().all(|(other, &entry)| other == place || entry <= 0.0)
    };
    entries.iter().enumerate().all(is_balanced)
}

/// The entries of a square with no names, and zeros down its diagonal.
fn bare_entries(rows: &[Row]) -> Option<Vec<Vec<f64>>> {
    Matrix::bare(rows).filter(|matrix| !matrix.has_side)?.entries().ok().filter(|entries| is_hollow(entries))
}

/// Whether it is a matrix, although its top row might head an edge list.
pub fn is_plain(rows: &[Row]) -> bool {
    Matrix::find(rows).is_some_and(|matrix| {
        let is_framed = matrix.has_side && matrix.top.is_some_and(|top| top[0] == matrix.rows[0].cell(0));
        let fits = |entries: Vec<Vec<f64>>| {
            entries.iter().flatten().any(|&entry| entry != 0.0)
                && (is_hollow(&entries) || is_laplacian(&entries))
                && (is_framed || (entries.len() > 2 && is_symmetric(&entries)))
        };
        matrix.top.is_some() && matrix.entries().is_ok_and(fits)
    })
}

pub fn is_bare(rows: &[Row]) -> bool {
    bare_entries(rows).is_some()
}

/// Two rows of two, such as "0 1" and "1 0", are also one edge from both of its ends.
pub fn is_also_edges(rows: &[Row]) -> bool {
    rows.len() == 2 && bare_entries(rows).is_some_and(|entries| is_symmetric(&entries) && entries[0][1] > 0.0)
}

/// A table that is too wide for an edge list needs only to be mostly numbers, so that its fault gets named.
pub fn looks_like(rows: &[Row]) -> bool {
    let is_wide = |row: &&Row| row.cells.len() > EDGE_WIDTH && is_entries(&row.cells[1..]);
    if rows.iter().any(|row| row.dictionary.is_some()) {
        return false;
    }
    let Some(matrix) = Matrix::find(rows) else {
        return 2 * rows.iter().filter(is_wide).count() > rows.len();
    };
    let is_framed = matrix.has_side && matrix.top.is_some() && rows.iter().any(|row| row.cell(0).is_empty());
    if is_framed || matrix.rows.iter().any(|row| row.cells.len() > EDGE_WIDTH) {
        return true;
    }
    let has_self_loop = matrix.rows.iter().any(|row| row.cell(0) == row.cell(1));
    matrix.entries().is_ok_and(|entries| match entries.len() {
        1 => false,
        2 => is_symmetric(&entries) && (is_hollow(&entries) || is_laplacian(&entries)),
        _ => is_hollow(&entries) || is_laplacian(&entries) || (is_symmetric(&entries) && has_self_loop),
    })
}

/// Why no square was found.
fn misshapen(rows: &[Row]) -> FormatError {
    let last = &rows[rows.len() - 1];
    let body = &rows[rows.iter().position(|row| row.cells.len() > 1 && is_entries(&row.cells[1..])).unwrap_or(0)..];
    let width = body[0].cells.len();
    if width > MAX_PEOPLE + 1 {
        return FormatError::Whole(say!("network-too-many-people", most = MAX_PEOPLE));
    }
    let word = body.iter().find_map(|row| Some((row, row.cells[1..].iter().find(|cell| entry(cell).is_none())?)));
    let columns = width - usize::from(entry(last.cell(0)).is_none());
    match (word, body.iter().find(|row| row.cells.len() != width)) {
        (Some((row, cell)), _) => at_line(row.line, say!("matrix-not-a-number", found = quoted(cell))),
        (_, Some(row)) => at_line(row.line, say!("matrix-ragged", found = row.cells.len(), width)),
        _ if columns == body.len() => at_line(body[0].line, say!("matrix-names-differ")),
        _ => at_line(last.line, say!("matrix-not-square", rows = body.len(), columns)).unless(&[Edges]),
    }
}

pub fn read(rows: &[Row], reading: &Reading) -> Result<Contents, FormatError> {
    let matrix = Matrix::find(rows).ok_or_else(|| misshapen(rows))?;
    let titles = &rows[..rows.len() - matrix.rows.len() - usize::from(matrix.top.is_some())];
    let (names, rows) = (matrix.names(), &matrix.rows);
    if names.len() > MAX_PEOPLE {
        return Err(BoardError::TooManyPeople(names.len()).into());
    }
    let (mut network, mut entries) = (Network::new(reading), matrix.entries()?);
    network.warnings.extend(titles.iter().map(Row::taken_for_heading));
    for (name, row) in names.iter().zip(rows) {
        network.list(name, &Attributes::default()).map_err(|cause| at_line(row.line, cause))?;
    }
    if is_laplacian(&entries) {
        entries.iter_mut().flatten().for_each(|entry| *entry = (-*entry).max(0.0));
    }
    let is_empty = |(a, b): (usize, usize)| entries[a][b] == 0.0;
    let all = pairs(names.len());
    let is_triangle = all.clone().all(is_empty) || all.clone().all(|(a, b)| is_empty((b, a)));
    let is_mirrored = |&(a, b): &(usize, usize)| is_triangle || entries[a][b] == entries[b][a];
    let lopsided = all.clone().find(|pair| !is_mirrored(pair));
    if let Some((a, b)) = lopsided.filter(|_| reading.both_ways.is_none()) {
        let (there, back) = (entries[a][b].to_string(), entries[b][a].to_string());
        let cause = say!("matrix-not-symmetric", a = quoted(&names[a]), b = quoted(&names[b]), there, back);
        return Err(at_line(rows[b].line, cause).unless(&[OneEdge, TwoEdges]));
    }
    let direction = if lopsided.is_some() { Direction::Directed } else { Direction::Undirected };
    for (a, row) in entries.iter().enumerate() {
        let first = if lopsided.is_some() || is_triangle { 0 } else { a };
        for (b, &entry) in row.iter().enumerate().skip(first).filter(|&(_, &entry)| entry != 0.0) {
            let refusal = |cause| at_line(rows[a].line, cause);
            let count = match reading.weights {
                Some(Weights::Ignore) => 1,
                _ if entry > 0.0 && entry.fract() == 0.0 => entry as usize,
                _ => {
                    return Err(refusal(say!("network-bad-weight", found = entry.to_string())).unless(&[IgnoreWeights]));
                }
            };
            network.join(a, b, count, direction).map_err(refusal)?;
        }
    }
    network.finish()
}

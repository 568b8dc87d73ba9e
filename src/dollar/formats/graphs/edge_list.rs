//! Edge lists, with or without a header, and networkx's adjacency lists.

use std::collections::HashSet;

use super::attributes::Attributes;
use super::network::{Direction, Network};
use super::rows::{MOST_TITLES, NO_VALUE, Row, Table};
use crate::dollar::PersonId;
use crate::dollar::formats::Choice::*;
use crate::dollar::formats::loose::{is_number, parse_number, quoted};
use crate::dollar::formats::reading::{Reading, Shape, Weights};
use crate::dollar::formats::{Contents, FormatError, at_line};
use crate::words::say;

const ENDS: [(&str, &str); 7] = [
    ("source", "target"),
    ("from", "to"),
    ("src", "dst"),
    ("source", "destination"),
    ("start", "end"),
    ("tail", "head"),
    ("u", "v"),
];
/// As in "Node 1, Node 2" and "person_a, person_b".
const NUMBERED_ENDS: [&str; 6] = ["node", "vertex", "person", "name", "id", "v"];

struct Columns {
    ends: [usize; 2],
    weight: Option<usize>,
    multiplicity: Option<usize>,
    /// Gephi's "Directed" or "Undirected".
    kind: Option<usize>,
}

impl Columns {
    const UNNAMED: Self = Self { ends: [0, 1], weight: Some(2), multiplicity: None, kind: None };

    fn named_by(row: &Row) -> Option<Self> {
        let plain = |cell: &String| cell.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "");
        let headings: Vec<_> = row.cells.iter().map(plain).collect();
        let column = |names: &[&str]| headings.iter().position(|heading| names.contains(&heading.as_str()));
        let end = |name: &str| column(&[name]).or_else(|| column(&[&format!("{name}id"), &format!("{name}node")]));
        let numbered = |stem: &&str| {
            let end = |marks: [char; 2]| marks.iter().find_map(|mark| column(&[&format!("{stem}{mark}")]));
            Some([end(['1', 'a'])?, end(['2', 'b'])?])
        };
        let ends = ENDS.iter().find_map(|(a, b)| Some([end(a)?, end(b)?]));
        let ends = ends.or_else(|| NUMBERED_ENDS.iter().find_map(numbered))?;
        let weight = column(&["count", "edges"]).or(column(&["weight", "weights", "w"]));
        Some(Self { ends, weight, multiplicity: column(&["multiplicity"]), kind: column(&["type"]) })
    }
}

/// Its place, and its columns. A row is no header if its words go on to be used as names.
fn header(rows: &[Row]) -> Option<(usize, Columns)> {
    let named = |(place, row)| Some((place, Columns::named_by(row)?));
    let Some((place, columns)) = rows.iter().take(MOST_TITLES).enumerate().find_map(named) else {
        return has_row_numbers(rows).then_some((0, Columns { ends: [1, 2], weight: Some(3), ..Columns::UNNAMED }));
    };
    let (header, words) = (&rows[place], columns.ends.map(|end| rows[place].cell(end)));
    let others = rows.iter().filter(|row| row.cells != header.cells);
    let names = others.flat_map(|row| columns.ends.map(|end| row.cell(end)));
    // "v1 v2" is an edge, alone or above "v3 v4".
    let stem = |name: &'_ str| name.trim_end_matches(|c: char| c.is_ascii_digit()).len();
    let stems = words.map(|word| Some(&word[..stem(word)]).filter(|stem| stem != &word));
    let is_name = |name: &str| words.contains(&name) || stems.contains(&Some(&name[..stem(name)]));
    let is_lone_edge = rows.len() == 1 && words[0].len() <= 2;
    (!is_lone_edge && !names.into_iter().any(is_name)).then_some((place, columns))
}

/// pandas and R number the rows, under an empty heading. Three rows of three numbers are more likely a matrix.
fn has_row_numbers(rows: &[Row]) -> bool {
    let [header, below @ ..] = rows else { return false };
    let is_square = header.cells.len() == 4 && below.len() == 3 && is_number(below[0].cell(1));
    let is_numbered = header.cell(0).is_empty() && below.iter().all(|row| as_index(row.cell(0)).is_some());
    is_numbered && (3..=4).contains(&header.cells.len()) && !is_square
}

pub fn has_header(rows: &[Row]) -> bool {
    header(rows).is_some()
}

/// Two names, and perhaps a weight.
fn is_edge(row: &Row) -> bool {
    !row.cell(0).is_empty() && (row.cells.len() == 2 || (row.cells.len() == 3 && is_number(row.cell(2))))
}

fn names(rows: &[Row]) -> impl Iterator<Item = &str> + Clone {
    rows.iter().filter(|row| is_edge(row)).flat_map(|row| [row.cell(0), row.cell(1)])
}

/// Whether the rows are plainly one table of edges, and not prose, code or the records of some other format.
pub fn looks_like(rows: &[Row]) -> bool {
    let titles = rows.iter().take(MOST_TITLES).take_while(|row| !is_edge(row)).count();
    let (edges, names) = (rows.iter().filter(|row| is_edge(row)), names(rows));
    let count = edges.clone().count();
    // Prose has short lines too, but they share no word, and have words in lower case.
    let is_word =
        |name: &str| name.len() > 1 && !name.starts_with(char::is_uppercase) && !name.contains(char::is_numeric);
    let is_prose =
        names.clone().collect::<HashSet<_>>().len() == 2 * count && (titles > 1 || names.clone().any(is_word));
    // A title may be anything, so the first row is let off.
    let is_code = |name: &str| {
        name.matches(['(', '[', '{']).count() != name.matches([')', ']', '}']).count()
            || name.ends_with([':', '='])
            || ["-", "*", "•"].contains(&name)
            || ["->", " -- ", ": "].iter().any(|mark| name.contains(mark))
    };
    let has_code = names.skip(if count > 1 { 2 } else { 0 }).filter(|name| is_code(name)).count() >= count.max(2) - 1;
    let kinds: Vec<_> = edges.map(|row| [0, 1, 2].map(|column| is_number(row.cell(column)))).collect();
    // "e 1 2" has a tag before its ends.
    let triples = || kinds.iter().filter(|kinds| kinds[2]);
    let is_tagged = 2 * triples().count() >= count && triples().all(|kinds| kinds[..2] == [false, true]);
    // "1 Ann" above "1 2" says who 1 is.
    let labels = kinds.iter().take_while(|kinds| kinds[..2] == [true, false]).count();
    let has_labels = (2..count).contains(&labels) && kinds[labels..].iter().all(|kinds| kinds[..2] == [true, true]);
    rows.iter().any(|row| row.dictionary.is_some() && row.cells.len() > 1)
        || (2 * count > rows.len() - titles && !(is_prose || has_code || is_tagged || has_labels))
}

/// Whether the first row is a title or a header, and no edge.
fn is_heading(rows: &[Row], is_set_apart: bool) -> Result<bool, FormatError> {
    let (row, below) = (&rows[0], &rows[1..]);
    let names: HashSet<_> = names(below).map(as_key).collect();
    if row.dictionary.is_some() || names.is_empty() {
        return Ok(false);
    }
    let names_someone =
        row.cells.iter().take(if is_edge(row) { 2 } else { usize::MAX }).any(|c| names.contains(&as_key(c)));
    let is_words = !is_number(row.cell(0));
    let is_unlike = is_words && names.iter().all(|name| is_number(name));
    if !is_edge(row) {
        return Ok(row.cells.len() == 1 || !names_someone || is_unlike || is_set_apart);
    }
    // Many programs start with the numbers of people and of edges.
    let is_sizes = row.cells == [names.len(), below.len()].map(|size| size.to_string());
    let is_narrower = row.cells.len() == 2 && below.iter().all(|row| row.cells.len() > 2 || row.dictionary.is_some());
    let doubt = |cause| Err(at_line(row.line, cause).unless(&[Header, NoHeader]));
    match names_someone {
        true if is_sizes => doubt(say!("table-sizes-or-edge", found = row.quoted())),
        true => Ok(is_unlike && is_set_apart),
        false if is_sizes || is_unlike || (is_words && (is_set_apart || is_narrower)) => Ok(true),
        false => doubt(say!("table-header-or-edge", found = row.quoted())),
    }
}

/// How many rows stand above the edges of a list whose columns have no names that we know.
fn headings(rows: &[Row], reading: &Reading) -> Result<usize, FormatError> {
    let titles = rows.iter().take_while(|row| row.cells.len() < 2).count();
    if let Some(has_header) = reading.header {
        return Ok(rows.len().min(titles + usize::from(has_header)));
    }
    let last_gap = rows.windows(2).rposition(|pair| pair[1].line > pair[0].line + 1);
    let last_gap = last_gap.filter(|&gap| gap < MOST_TITLES / 2 && gap + 2 < rows.len());
    let mut count = 0;
    while count < MOST_TITLES && is_heading(&rows[count..], last_gap.is_some_and(|gap| count <= gap))? {
        count += 1;
    }
    Ok(count)
}

pub fn read(Table { rows, is_csv, .. }: &Table, reading: &Reading) -> Result<Contents, FormatError> {
    let mut network = Network::new(reading);
    let header = header(rows).filter(|_| reading.header != Some(false));
    let (start, columns) = match &header {
        Some((place, columns)) => (place + 1, columns),
        None => (headings(rows, reading)?, &Columns::UNNAMED),
    };
    let has_header = header.is_some() || reading.header == Some(true);
    network.warnings.extend(rows[..start - usize::from(has_header)].iter().map(Row::taken_for_heading));
    // Joined files repeat their header.
    let edges = rows[start..].iter().filter(|row| !has_header || row.cells != rows[start - 1].cells);
    let first = edges.clone().next().ok_or_else(|| FormatError::Whole(say!("table-no-edges")))?;
    // pandas heads its columns with their numbers.
    let is_counting = first.cells.iter().zip(0..).all(|(cell, number): (_, u32)| *cell == number.to_string());
    if is_counting && first.line == 1 && rows.len() > 1 && *is_csv && reading.header.is_none() {
        let doubt = at_line(1, say!("table-numbers-or-edge", found = quoted(&first.cells.join(","))));
        network.warnings.push(reading.assume(doubt, &[NoHeader, Header])?);
    }
    let are_numbers = edges.clone().all(|row| columns.ends.iter().all(|&end| as_index(row.cell(end)).is_some()));
    for row in edges {
        let refusal = |cause| at_line(row.line, cause);
        let mut ends = columns.ends.map(|end| row.cell(end).to_owned());
        let is_labelled = row.cells.len() == 3 && row.dictionary.is_none() && reading.weights == Some(Weights::Ignore);
        let fits = match header {
            Some(_) => row.cells.len() <= rows[start - 1].width,
            None => has_header || (is_edge(row) && (row.cells.len() == 2 || row.dictionary.is_none())),
        };
        if ends.iter().any(|end| end.is_empty() || NO_VALUE.contains(&end.as_str())) {
            return Err(refusal(say!("table-not-an-edge", found = row.quoted())));
        }
        if !(fits || is_labelled || reading.read_as == Some(Shape::Edges)) {
            return Err(match header {
                Some(_) => refusal(say!("table-wider-than-header", found = row.quoted())),
                None => refusal(say!("table-too-wide", found = row.quoted())).unless(&[Edges, Neighbours]),
            });
        }
        // networkx numbers parallel edges from 0. As a weight, that would drop the row.
        if header.is_none() && reading.weights.is_none() && parse_number(row.cell(2)) == Some(0.0) {
            return Err(
                refusal(say!("table-key-or-weight", found = row.quoted())).unless(&[IgnoreWeights, CountWeights])
            );
        }
        if are_numbers {
            ends = ends.map(|end| as_key(&end));
        }
        add_edge(&mut network, ends, row, columns).map_err(|cause| refusal(cause).unless(network.remedies))?;
    }
    network.finish()
}

fn as_key(cell: &str) -> String {
    as_index(cell).map_or_else(|| cell.to_owned(), |index| index.to_string())
}

/// numpy and pandas write 3 as "3.0" or "3.000000000000000000e+00".
fn as_index(cell: &str) -> Option<PersonId> {
    let is_padded = cell.starts_with('0') && cell[1..].starts_with(|c: char| c.is_ascii_digit());
    let may_be_thousands = cell.rsplit_once(['.', ',']).is_some_and(|(_, digits)| digits == "000");
    let number = parse_number(cell).filter(|_| !is_padded && !may_be_thousands)?;
    Some(number as PersonId).filter(|&index| f64::from(index) == number)
}

fn add_edge(network: &mut Network, [a, b]: [String; 2], row: &Row, columns: &Columns) -> Result<(), String> {
    let mut attributes = Attributes::default();
    let (a, b) = (network.meet(&a, &attributes)?, network.meet(&b, &attributes)?);
    for (key, column) in [("weight", columns.weight), ("multiplicity", columns.multiplicity)] {
        let entry = row.dictionary.as_deref().and_then(|dictionary| entry(dictionary, key));
        attributes.set(key, entry.or(column.map(|column| row.cell(column))).unwrap_or_default());
    }
    let direction = match columns.kind.map(|column| row.cell(column).to_lowercase()).as_deref() {
        Some("directed") => Direction::Directed,
        Some("undirected") => Direction::Undirected,
        _ => Direction::Unsaid,
    };
    let count = network.count(&attributes)?;
    network.join(a, b, count, direction)
}

/// The 2.0 of `{'weight': 2.0}` or `{'weight': np.float64(2.0)}`.
fn entry<'a>(dictionary: &'a str, key: &str) -> Option<&'a str> {
    let mut pairs = dictionary.split(['{', ',', '}']).filter_map(|pair| pair.split_once(':'));
    let (_, value) = pairs.find(|(name, _)| name.trim_matches([' ', '\'', '"']).eq_ignore_ascii_case(key))?;
    value.rsplit('(').next().map(|value| value.trim_matches([' ', '\'', '"', ')']))
}

/// Everyone has one row. Either the last has no neighbour left to name, or each neighbour names them in return.
pub fn is_adjacency(rows: &[Row]) -> bool {
    let firsts: HashSet<_> = rows.iter().map(owner).collect();
    let arrows = || rows.iter().flat_map(|row| row.cells[1..].iter().map(move |to| (owner(row), to.as_str())));
    if rows.len() < 2 || firsts.len() < rows.len() || !arrows().all(|(from, to)| from != to && firsts.contains(to)) {
        return false;
    }
    let arrows: HashSet<_> = arrows().collect();
    let is_mutual = arrows.iter().all(|&(from, to)| arrows.contains(&(to, from)));
    rows[0].cells.len() > 1 && (is_mutual || rows[rows.len() - 1].cells.len() == 1)
}

/// A ring's adjacency list has three numbers in each row, as weighted edges do. Nor do weights come and go.
pub fn is_also_adjacency(rows: &[Row]) -> bool {
    let is_ragged = rows.iter().any(|row| row.cells.len() == 2);
    let is_neighbours =
        |row: &Row| row.cell(2) != row.cell(0) && row.cell(2) != row.cell(1) && as_index(row.cell(0)).is_some();
    let may_be_lists =
        || rows.iter().all(is_neighbours) && rows.iter().map(owner).collect::<HashSet<_>>().len() == rows.len();
    rows.iter().all(|row| is_edge(row) && owner(row) == row.cell(0))
        && rows.iter().any(|row| row.cells.len() > 2)
        && (is_adjacency(rows) || (is_ragged && may_be_lists()))
}

fn owner(row: &Row) -> &str {
    row.cell(0).trim_end_matches(':')
}

/// Each row is someone, and then their neighbours.
pub fn read_adjacency(rows: &[Row], reading: &Reading) -> Result<Contents, FormatError> {
    let (mut network, none) = (Network::new(reading), Attributes::default());
    for row in rows.iter().skip(usize::from(reading.header == Some(true))) {
        let mut add = || {
            let person = network.meet(owner(row), &none)?;
            row.cells[1..].iter().try_for_each(|neighbour| {
                let neighbour = network.meet(neighbour, &none)?;
                network.join(person, neighbour, 1, Direction::Unsaid)
            })
        };
        add().map_err(|cause| at_line(row.line, cause))?;
    }
    network.finish()
}

//! Formats that are not read, told apart only so that a refusal can name them.

use std::collections::HashSet;

use super::FormatError;
use super::loose::{is_number, lines, trim};
use crate::dollar::MAX_PEOPLE;

/// How each starts, in lower case and without spaces.
const OPENINGS: [(&str, &str); 13] = [
    ("%%matrixmarket", "Matrix Market"),
    ("graph[", "GML"),
    ("creator\"", "GML"),
    ("*vertices", "Pajek"),
    ("*network", "Pajek"),
    ("leda.graph", "LEDA"),
    ("dln=", "UCINET DL"),
    ("nodedef>", "GDF"),
    ("(tlp\"", "Tulip"),
    ("flowchart", "Mermaid"),
    ("graphtd", "Mermaid"),
    ("graphtb", "Mermaid"),
    ("graphlr", "Mermaid"),
];

pub fn check_bytes(bytes: &[u8]) -> Result<(), FormatError> {
    let has = |part: &[u8]| bytes.windows(part.len()).any(|window| window == part);
    match bytes {
        [0xd0, 0xcf, 0x11, 0xe0, ..] => Err(FormatError::Spreadsheet),
        [b'P', b'K', 3, 4, ..] if has(b"xl/") || has(b"spreadsheet") || has(b".iwa") => Err(FormatError::Spreadsheet),
        [b'P', b'K', 3, 4, ..] => Err(FormatError::Foreign("ZIP")),
        [0x1f, 0x8b, ..] => Err(FormatError::Foreign("gzip")),
        [b'%', b'P', b'D', b'F', ..] => Err(FormatError::Foreign("PDF")),
        _ => Ok(()),
    }
}

/// For text that is none of our formats, unless it is a table.
pub fn check_text(text: &str) -> Result<(), FormatError> {
    let lines = lines(text).map(|(_, line)| trim(line)).filter(|line| !line.is_empty());
    let lines: Vec<_> = lines.take(2 * MAX_PEOPLE).collect();
    let is_comment = |line: &str| line.starts_with(['#', '%']) && !line.starts_with("%%");
    let said = lines.iter().skip_while(|line| is_comment(line)).flat_map(|line| line.chars());
    let opening = said.filter(|c| !c.is_whitespace()).take(20).collect::<String>().to_lowercase();
    let rows: Vec<Vec<_>> = lines.iter().map(|line| line.split_whitespace().take(5).collect()).collect();
    let is_dimacs =
        |row: &Vec<&str>| matches!(row[..], ["p", _, people, edges] if is_number(people) && is_number(edges));
    let is_rule = |line: &&str| line.contains('|') && line.contains("--") && line.chars().all(|c| "|-: ".contains(c));
    Err(FormatError::Foreign(match OPENINGS.iter().find(|(start, _)| opening.starts_with(start)) {
        Some((_, name)) => name,
        None if opening.starts_with('<') && text.contains("<gexf") => "GEXF",
        None if opening.starts_with('<') && text.contains("spreadsheet") => return Err(FormatError::Spreadsheet),
        None if lines.iter().any(is_rule) => "Markdown",
        None if rows.iter().any(is_dimacs) => "DIMACS",
        None if is_tgf(&rows) => "TGF",
        None if is_lgl(&rows) => "LGL",
        None if is_metis(&lines) => "METIS",
        None => return Ok(()),
    }))
}

/// People, a lone `#`, and then edges between those people.
fn is_tgf(rows: &[Vec<&str>]) -> bool {
    let Some(middle) = rows.iter().position(|row| row == &["#"]) else { return false };
    let people: HashSet<_> = rows[..middle].iter().filter_map(|row| row.first()).collect();
    let is_edge = |row: &Vec<&str>| row.len() > 1 && row[..2].iter().all(|end| people.contains(end));
    middle > 0 && people.len() == middle && !people.contains(&"#") && rows[middle + 1..].iter().all(is_edge)
}

/// `# Ann` above each of Ann's neighbours, who may have a weight and in turn head a list.
fn is_lgl(rows: &[Vec<&str>]) -> bool {
    let (mut head, mut heads, mut neighbours) = (None, Vec::new(), HashSet::new());
    for row in rows {
        match row[..] {
            ["#", name] => heads.push(*head.insert(name)),
            [name] | [name, _]
                if head.is_some_and(|head| head != name) && row[1..].iter().all(|cell| is_number(cell)) =>
            {
                neighbours.insert(name);
            }
            _ => return false,
        }
    }
    heads.iter().any(|head| neighbours.contains(head))
}

/// The numbers of people and of edges, and then a row of neighbours for each person, so that every edge is there twice.
fn is_metis(lines: &[&str]) -> bool {
    let numbers = |line: &&str| line.split_whitespace().map(|cell| cell.parse().ok()).collect::<Option<Vec<usize>>>();
    let rows: Option<Vec<_>> = lines.iter().filter(|line| !line.starts_with('%')).map(numbers).collect();
    let Some([sizes, rows @ ..]) = rows.as_deref() else { return false };
    let arrows: HashSet<_> =
        rows.iter().zip(1..).flat_map(|(row, from)| row.iter().map(move |&to| (from, to))).collect();
    sizes.starts_with(&[rows.len(), arrows.len() / 2])
        && arrows.iter().all(|&(a, b)| a != b && arrows.contains(&(b, a)))
}

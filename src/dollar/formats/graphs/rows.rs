//! Text as rows of cells, whatever its separator, quotes, comments and empty rows.

use std::borrow::Cow;
use std::collections::HashSet;

use crate::dollar::formats::loose::{is_blank, lines, name_key, parse_number, quoted, trim};
use crate::dollar::formats::{FormatError, at_line};
use crate::words::say;

/// Twice the matrix of the largest board.
pub const MOST_CELLS: usize = 2_000_000;
const MOST_ROWS: usize = MOST_CELLS / 4;
/// Titles are looked for in this many rows.
pub const MOST_TITLES: usize = 10;
const SEPARATORS: [char; 4] = ['\t', ';', ',', '|'];
/// What spreadsheets and pandas write in a cell that has no value.
pub const NO_VALUE: [&str; 7] = ["#N/A", "#REF!", "#VALUE!", "#NAME?", "#DIV/0!", "NaN", "<NA>"];
const QUOTES: [(char, char); 5] = [('"', '"'), ('\'', '\''), ('“', '”'), ('‘', '’'), ('„', '“')];

pub struct Row {
    pub line: usize,
    /// The last is never empty.
    pub cells: Vec<String>,
    /// With the empty cells at its end.
    pub width: usize,
    /// The Python dictionary that networkx puts after an edge.
    pub dictionary: Option<String>,
}

impl Row {
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    pub fn quoted(&self) -> String {
        quoted(&self.cells.join(" "))
    }

    /// The warning that it is left out.
    pub fn taken_for_heading(&self) -> String {
        say!("table-heading-skipped", line = self.line.to_string(), found = self.quoted())
    }
}

pub struct Table {
    /// At least one.
    pub rows: Vec<Row>,
    /// Whether it has a separator, and no brackets around its rows.
    pub is_csv: bool,
    /// Of comments that might be data.
    pub warning: Option<String>,
    /// Whether there was more than [`MOST_CELLS`].
    pub is_cut_short: bool,
}

impl Table {
    pub fn new(text: &str) -> Result<Self, FormatError> {
        let marked_names =
            lines(text).flat_map(|(_, line)| words(line).skip(1)).filter(|word| is_marked(word)).collect();
        let parts = lines(text).map(|(number, line)| (number, split_comment(line, &marked_names)));
        let said =
            parts.clone().map(|(number, (said, _))| (number, said)).filter(|(_, said)| !said.chars().all(is_filler));
        let pieces = unbracketed(said.take(MOST_ROWS + 1).collect());
        let kept: Vec<_> = pieces.iter().map(|(number, line)| (*number, parted(line))).collect();
        let separator = separator(kept.iter().map(|(_, (line, _))| *line));

        let mut plain = String::new();
        for (_, (line, _)) in &kept {
            plain.extend(line.chars().map(|c| if c != separator && is_blank(c) { ' ' } else { c }).chain([' ', '\n']));
        }
        let plain = plain.replace(&format!("{separator} \""), &format!("{separator}\""));
        let mut reader = csv::ReaderBuilder::new();
        let mut reader =
            reader.delimiter(separator as u8).has_headers(false).flexible(true).from_reader(plain.as_bytes());
        // One record serves every row: the crate's iterators would copy the widest row's buffers for each.
        let (mut rows, mut record, mut count) = (Vec::new(), csv::StringRecord::new(), 0);
        while count <= MOST_CELLS && reader.read_record(&mut record).is_ok_and(|is_read| is_read) {
            let place = record.position().map_or(0, |position| position.line() as usize - 1);
            let (line, (_, dictionary)) = kept[place.min(kept.len() - 1)];
            // Every line was given a space at its end, so only an open quote leaves a line break there.
            if reader.position().byte() == plain.len() as u64
                && record.iter().next_back().is_some_and(|last| last.ends_with(" \n"))
            {
                return Err(at_line(line, say!("table-unclosed-quote")));
            }
            count += record.len();
            let cells = cells(&record, separator);
            let width = if separator == ' ' { cells.len() } else { record.len() };
            rows.extend((!cells.is_empty()).then(|| Row {
                line,
                cells,
                width,
                dictionary: dictionary.map(str::to_owned),
            }));
        }
        drop_empty_columns(&mut rows);
        let nothing = kept.first().map_or(FormatError::Empty, |&(line, _)| FormatError::Unknown(line));
        let width = rows.last().ok_or(nothing)?.cells.len();

        let may_be_data = |(said, comment): (&str, &str)| match said {
            "" => is_marked(comment) && comment.split(separator).filter(|cell| !trim(cell).is_empty()).count() == width,
            _ => separator != ' ' && !comment.is_empty(),
        };
        let mut doubtful = parts.filter(|&(_, parts)| may_be_data(parts));
        let warning = doubtful.next().map(|(line, (_, comment))| {
            say!("table-comment-skipped", line = line.to_string(), found = quoted(comment), more = doubtful.count())
        });
        let is_csv = separator != ' ' && !trim(text).starts_with(['[', '(']);
        Ok(Self { rows, is_csv, warning, is_cut_short: count > MOST_CELLS || kept.len() > MOST_ROWS })
    }
}

fn is_filler(character: char) -> bool {
    is_blank(character) || SEPARATORS.contains(&character)
}

fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split(|character| is_filler(character) || character == '"').filter(|word| !word.is_empty())
}

/// Whether it starts as both a comment and a name may: "#1".
fn is_marked(text: &str) -> bool {
    text.strip_prefix(['#', '%']).is_some_and(|rest| rest.starts_with(char::is_alphanumeric))
}

/// What a line says, and its comment. Excel's `sep=;` counts as one, but not a column that is headed `#`, nor a name
/// that is quoted or that stands in another column too.
fn split_comment<'a>(line: &'a str, marked_names: &HashSet<&str>) -> (&'a str, &'a str) {
    let start = trim(line).trim_start_matches('"');
    // A spreadsheet quotes a comment that has a comma, but puts no cell after it.
    let has_more_cells = |(_, rest): (&str, &str)| rest.starts_with(is_filler) && !rest.chars().all(is_filler);
    let is_data = (trim(line).starts_with('"') && start.split_once('"').is_some_and(has_more_cells))
        || words(start).next().is_some_and(|first| marked_names.contains(first))
        || NO_VALUE.iter().any(|error| start.starts_with(error))
        || start.strip_prefix('#').is_some_and(|rest| rest.starts_with(SEPARATORS));
    if !is_data && ["#", "%", "//", "sep="].iter().any(|mark| start.starts_with(mark)) {
        return ("", start);
    }
    // The sign in "Room # 1" starts none.
    let is_edge = |before: &str| before.matches('"').count().is_multiple_of(2) && trim(before).contains(is_filler);
    let remarked = line.split_once(" # ").filter(|(before, after)| is_edge(before) && !after.contains(" # "));
    remarked.map_or((line, ""), |(before, _)| (before, trim(&line[before.len()..])))
}

/// Python, numpy, Sage and JSON put each row in brackets: one a line, or all in a list.
fn unbracketed(lines: Vec<(usize, &str)>) -> Vec<(usize, Cow<'_, str>)> {
    let is_list = |rest: &str| rest.is_empty() || trim(rest).starts_with(['[', '(']);
    let is_row = |&(_, line): &(usize, &str)| {
        let inside =
            trim(line).trim_end_matches(',').strip_prefix(['[', '(']).and_then(|rest| rest.strip_suffix([']', ')']));
        inside.is_some_and(|inside| !inside.contains([']', ')']))
    };
    let row_depth = match lines.first().and_then(|(_, line)| trim(line).strip_prefix('[')) {
        Some(rest) if is_list(rest) => 2,
        _ if lines.iter().all(is_row) => 1,
        _ => return lines.into_iter().map(|(number, line)| (number, line.into())).collect(),
    };
    let (mut rows, mut row, mut depth) = (Vec::new(), String::new(), 0_usize);
    let characters = lines.iter().flat_map(|&(number, line)| line.chars().chain([' ']).map(move |c| (number, c)));
    for (number, character) in characters.chain(lines.last().map(|&(number, _)| (number, '\n'))) {
        depth += usize::from(matches!(character, '[' | '('));
        if character != '\n' && (depth > row_depth || !"[]()".contains(character)) {
            row.push(character);
        } else if !row.chars().all(is_filler) && rows.len() <= MOST_ROWS {
            rows.push((number, std::mem::take(&mut row).into()));
        } else {
            row.clear();
        }
        depth = depth.saturating_sub(matches!(character, ']' | ')').into());
    }
    rows
}

/// A line's cells, and the dictionary after them.
fn parted(line: &str) -> (&str, Option<&str>) {
    let line = line.trim_end_matches(is_blank);
    let end = line.trim_end_matches(|character| is_filler(character) || character == '"');
    let opens = |at: &usize| end[at + 1..].starts_with(['\'', '"', '}']) && end.ends_with('}');
    match end.match_indices('{').map(|(at, _)| at).find(opens) {
        Some(at) => (line[..at].trim_end_matches('"').trim_end_matches(is_filler), Some(&end[at..])),
        None => (line, None),
    }
}

/// The mark that most lines have outside quotes and brackets, or all of them below the titles; or else a space.
fn separator<'a>(lines: impl Iterator<Item = &'a str>) -> char {
    let bare: Vec<_> = lines.take(5 * MOST_TITLES).map(bare).collect();
    let fits = |&mark: &char| {
        let count = bare.iter().filter(|line| line.contains(mark)).count();
        let first = bare.iter().position(|line| line.contains(mark)).unwrap_or(usize::MAX);
        // Tabs mixed with spaces are only spaces.
        let is_mixed = mark == '\t' && bare.iter().skip(first).any(|line| !line.contains(mark) && line.contains(' '));
        !is_mixed && (2 * count > bare.len() || (first < MOST_TITLES && count > 1 && first + count == bare.len()))
    };
    SEPARATORS.into_iter().find(fits).unwrap_or(' ')
}

/// Without what is in quotes or brackets, or the decimal comma of "Ann Bo 2,0".
fn bare(line: &str) -> String {
    let (mut depth, mut in_quotes, mut bare) = (0usize, false, String::new());
    for character in trim(line).chars() {
        match character {
            '"' => in_quotes = !in_quotes,
            _ if in_quotes => {}
            '(' | '{' => depth += 1,
            ')' | '}' => depth = depth.saturating_sub(1),
            _ if depth == 0 => bare.push(character),
            _ => {}
        }
    }
    let words: Vec<_> = bare.split(' ').collect();
    let is_decimal = |word: &&str| !word.contains(',') || (!word.ends_with(',') && parse_number(word).is_some());
    if words.len() > 2 && !words[0].ends_with(',') && !words.contains(&",") && words.iter().all(is_decimal) {
        return bare.replace(',', ".");
    }
    bare
}

/// A name such as networkx's "(0, 1)" stays in one cell.
fn cells(record: &csv::StringRecord, separator: char) -> Vec<String> {
    let (mut cells, mut depth) = (Vec::<String>::new(), 0isize);
    for field in record {
        match cells.last_mut() {
            Some(open) if depth > 0 => open.extend([separator].into_iter().chain(field.chars())),
            _ => cells.push(field.to_owned()),
        }
        let change = field.matches(['(', '{']).count() as isize - field.matches([')', '}']).count() as isize;
        let is_tuple = depth > 0 || trim(field).trim_start_matches("frozenset").starts_with(['(', '{']);
        depth = if is_tuple { (depth + change).max(0) } else { 0 };
    }
    let mut cells: Vec<_> = cells.iter().map(|cell| name_key(unquoted(trim(cell)))).collect();
    if separator == ' ' {
        cells.retain(|cell| !cell.is_empty());
        cells.iter_mut().for_each(|cell| cell.truncate(cell.trim_end_matches([',', ';']).len()));
        if cells.len() == 3 && ["-", "--", "–", "—", "->", "<->"].contains(&cells[1].as_str()) {
            cells.remove(1);
        }
    }
    // Sage gives an edge without a label this one.
    if cells.len() == 3 && cells[2] == "None" {
        cells.pop();
    }
    cells.truncate(cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1));
    cells
}

fn unquoted(cell: &str) -> &str {
    QUOTES.iter().find_map(|&(open, close)| cell.strip_prefix(open)?.strip_suffix(close)).unwrap_or(cell)
}

/// For a table that doesn't start in a spreadsheet's first column. Titles may.
fn drop_empty_columns(rows: &mut [Row]) {
    let indent = |row: &Row| row.cells.iter().take_while(|cell| cell.is_empty()).count();
    let least = rows.iter().filter(|row| row.cells.len() > 1).map(indent).min().unwrap_or(0);
    for row in rows {
        let empty = least.min(indent(row));
        row.cells.drain(..empty);
        row.width -= empty;
    }
}

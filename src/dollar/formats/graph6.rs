//! nauty's graph6 and sparse6: one graph on a line, six bits to a letter.

use super::loose::{lines, quoted, trim};
use super::{Contents, FormatError};
use crate::dollar::{Board, BoardError, Draft, MAX_EDGES, MAX_PEOPLE, Person, PersonId};
use crate::words::say;

const HEADERS: [&str; 3] = [">>graph6<<", ">>sparse6<<", ">>digraph6<<"];
/// The letter that stands for 0.
const ZERO: u8 = b'?';
/// In place of a count, says that a longer one follows.
const LONGER: u8 = 63;

type Edges = Vec<(PersonId, PersonId)>;

/// A line without its header, or the quotes and empty cells of a spreadsheet. Comments and nauty's remarks are blank.
fn content(line: &str) -> &str {
    let line = trim(trim(line).trim_end_matches([',', ';']).trim_matches('"'));
    let line = HEADERS.iter().find_map(|header| line.strip_prefix(header)).map_or(line, trim);
    if ["#", ">A ", ">Z "].iter().any(|remark| line.starts_with(remark)) { "" } else { line }
}

/// Whether the line is a whole graph, though perhaps no board.
pub fn is_graph(line: &str) -> bool {
    let line = content(line);
    let is_sparse = line.starts_with(':');
    let Some(sextets) = sextets(&line[usize::from(is_sparse)..]) else { return false };
    counted(&sextets).is_some_and(|(count, body)| is_sparse || dense_length(count) == body.len() as u128)
}

/// Short names such as "Bo" are graphs too, and JSON or an adjacency list may have one on each line.
pub(super) fn looks_like(text: &str) -> bool {
    let first: Vec<_> = graphs(text).take(20).collect();
    let has_header = lines(text).take(20).any(|(_, line)| HEADERS.iter().any(|header| trim(line).starts_with(header)));
    let is_one_word = |line: &&&str| sextets(content(line).trim_start_matches([':', '&', ';'])).is_some();
    let words = first.iter().filter(is_one_word).count();
    // Damaged graph6 should be told so, and not be split into an edge at a bar.
    let is_damaged = match first.as_slice() {
        [only] => !content(only).starts_with(['{', '[']) && only.contains('|'),
        _ => 2 * first.iter().filter(|line| is_graph(line)).count() > first.len(),
    };
    let starts_well = 2 * words > first.len() && is_graph(first[0]);
    let is_name = |line: &&str| content(line).chars().skip(1).all(|letter| letter.is_ascii_lowercase());
    if first.iter().all(is_name) && !first.iter().all(|line| is_graph(line)) {
        return has_header;
    }
    has_header || starts_well || (words == first.len() && is_damaged)
}

fn graphs(text: &str) -> impl Iterator<Item = &str> {
    lines(text).map(|(_, line)| line).filter(|line| !content(line).is_empty())
}

pub(super) fn is_many(text: &str) -> bool {
    graphs(text).nth(1).is_some()
}

/// A file of one graph.
pub(super) fn read(text: &str) -> Result<Contents, FormatError> {
    match graphs(text).count() {
        0 | 1 => graphs(text).find_map(read_line).unwrap_or(Err(FormatError::Empty)),
        count => Err(FormatError::Whole(say!("format-many-graphs", count))),
    }
}

/// `None` if the line is blank.
pub(super) fn read_line(line: &str) -> Option<Result<Contents, FormatError>> {
    let line = Some(content(line)).filter(|line| !line.is_empty())?;
    Some(decode(line).map(|(count, edges)| {
        let people = (0..count).map(Person::new).collect();
        Contents { draft: Draft { people, edges }, ..Contents::default() }
    }))
}

fn sextets(letters: &str) -> Option<Vec<u8>> {
    letters.bytes().map(|letter| letter.checked_sub(ZERO).filter(|&sextet| sextet < 64)).collect()
}

fn bits(sextets: &[u8]) -> impl Iterator<Item = bool> {
    sextets.iter().flat_map(|sextet| (0..6).rev().map(move |bit| sextet >> bit & 1 == 1))
}

fn number(bits: impl Iterator<Item = bool>) -> u64 {
    bits.fold(0, |number, bit| number << 1 | u64::from(bit))
}

/// The number of people, and what follows it.
fn counted(sextets: &[u8]) -> Option<(u64, &[u8])> {
    let (skipped, length) = match sextets {
        [LONGER, LONGER, ..] => (2, 6),
        [LONGER, ..] => (1, 3),
        _ => (0, 1),
    };
    sextets[skipped..].split_at_checked(length).map(|(count, body)| (number(bits(count)), body))
}

fn dense_length(count: u64) -> u128 {
    (u128::from(count) * u128::from(count.saturating_sub(1)) / 2).div_ceil(6)
}

/// The number of people, and the edges.
fn decode(line: &str) -> Result<(PersonId, Edges), FormatError> {
    let refusal = FormatError::Whole;
    if line.starts_with(['&', ';']) {
        return Err(refusal(say!("graph6-other-kind")));
    }
    let letters = line.strip_prefix(':').unwrap_or(line);
    let sextets = sextets(letters).ok_or_else(|| refusal(say!("graph6-bad-letter", line = quoted(line))))?;
    let (count, body) = counted(&sextets).ok_or_else(|| refusal(say!("graph6-no-count")))?;
    let (needed, is_sparse) = (dense_length(count), line.starts_with(':'));
    if !is_sparse && needed != body.len() as u128 {
        return Err(refusal(say!("graph6-length", people = count, needed, found = body.len())));
    }
    if count > MAX_PEOPLE as u64 {
        return Err(BoardError::TooManyPeople(count.try_into().unwrap_or(usize::MAX)).into());
    }
    let count = count as PersonId;
    let edges = if is_sparse { sparse_edges(count, body) } else { dense_edges(count, body) };
    if edges.len() > MAX_EDGES {
        return Err(refusal(say!("network-too-many-edges", most = MAX_EDGES)));
    }
    Ok((count, edges))
}

/// The upper triangle of the adjacency matrix, column by column.
fn pairs(count: PersonId) -> impl Iterator<Item = (PersonId, PersonId)> {
    (1..count).flat_map(|b| (0..b).map(move |a| (a, b)))
}

fn dense_edges(count: PersonId, body: &[u8]) -> Edges {
    pairs(count).zip(bits(body)).filter_map(|(pair, is_edge)| is_edge.then_some(pair)).collect()
}

/// The bits that sparse6 gives to one index.
fn index_width(count: PersonId) -> usize {
    count.next_power_of_two().ilog2() as usize
}

/// Each entry is a bit that steps to the next person, and an index: a later one to jump to, or the other end of an edge.
fn sparse_edges(count: PersonId, body: &[u8]) -> Edges {
    let (width, mut bits) = (index_width(count), bits(body));
    let (mut edges, mut current) = (Vec::new(), 0);
    for _ in 0..body.len() * 6 / (width + 1) {
        current += PersonId::from(bits.next() == Some(true));
        let other = number(bits.by_ref().take(width)) as PersonId;
        if other > current {
            current = other;
        } else if current < count && edges.len() <= MAX_EDGES {
            edges.push((other, current));
        }
    }
    edges
}

fn binary(number: usize, width: usize) -> impl Iterator<Item = bool> {
    (0..width).rev().map(move |bit| number >> bit & 1 == 1)
}

/// The number of people and then the body, filled up to whole letters with `padding`.
fn line(board: &Board, body: impl Iterator<Item = bool>, padding: bool) -> String {
    let count = board.people().len();
    let (count, width) = if count < LONGER.into() { (count, 6) } else { (usize::from(LONGER) << 18 | count, 24) };
    let mut bits: Vec<_> = binary(count, width).chain(body).collect();
    bits.resize(bits.len().next_multiple_of(6), padding);
    bits.chunks(6).map(|sextet| char::from(ZERO + number(sextet.iter().copied()) as u8)).chain(['\n']).collect()
}

pub(super) fn write_dense(board: &Board) -> Result<String, FormatError> {
    let people = board.people();
    let parallel =
        (0..people.len()).find_map(|a| Some((a, board.neighbours(a).iter().find(|(_, edges)| *edges > 1)?.0)));
    if let Some((a, b)) = parallel {
        return Err(FormatError::Whole(say!("graph6-parallel", a = people[a].shown(), b = people[b].shown())));
    }
    let is_edge = |(a, b)| board.neighbours(a as usize).binary_search(&(b as usize, 1)).is_ok();
    Ok(line(board, pairs(people.len() as PersonId).map(is_edge), false))
}

pub(super) fn write_sparse(board: &Board) -> String {
    let mut edges: Vec<_> = board.edges().iter().map(|&(a, b)| (a.max(b), a.min(b))).collect();
    edges.sort_unstable();
    let (width, mut current, mut body) = (index_width(board.people().len() as PersonId), 0, Vec::new());
    for (later, earlier) in edges {
        if later > current + 1 {
            body.extend([true].into_iter().chain(binary(later, width)));
            current = later;
        }
        body.extend([later > current].into_iter().chain(binary(earlier, width)));
        current = later;
    }
    // The last person has an edge, so ones can't be read as another.
    format!(":{}", line(board, body.into_iter(), true))
}

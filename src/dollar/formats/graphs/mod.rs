//! The formats of graph tools. Each reader fills a [`network::Network`], which settles what they have in common.

mod attributes;
pub mod dot;
mod dot_tokens;
mod edge_list;
pub mod graphml;
mod matrix;
mod network;
pub mod node_link;
mod rows;

#[cfg(test)]
mod tests;

use super::Choice::{Edges, Header, Matrix, Neighbours};
use super::reading::{Reading, Shape};
use super::{Contents, FormatError, at_line};
use crate::words::say;
pub use attributes::renaming;
use rows::Table;

/// Reads text in rows and columns, as an edge list, a matrix or an adjacency list.
pub fn read_table(text: &str, reading: &Reading) -> Result<Contents, FormatError> {
    let table = Table::new(text)?;
    let shape = reading.read_as.map_or_else(|| shape_of(&table.rows, reading), Ok)?;
    let (mut contents, kind) = match shape {
        Shape::Matrix => (matrix::read(&table.rows, reading)?, "matrix"),
        Shape::AdjacencyList => (edge_list::read_adjacency(&table.rows, reading)?, "adjacency"),
        Shape::Edges | Shape::Graph6 => (edge_list::read(&table, reading)?, "edges"),
    };
    if table.is_cut_short {
        return Err(FormatError::Whole(say!("table-too-large", most = rows::MOST_CELLS)));
    }
    let (people, edges) = (contents.draft.people.len(), contents.draft.edges.len());
    contents.read_as = reading.read_as.is_none().then(|| say!("table-read-as", kind, people, edges));
    contents.warnings.extend(table.warning);
    Ok(contents)
}

fn shape_of(rows: &[rows::Row], reading: &Reading) -> Result<Shape, FormatError> {
    let line = rows[0].line;
    let is_rectangle = rows[0].cells.len() > 1 && rows.iter().all(|row| row.cells.len() == rows[0].cells.len());
    match () {
        _ if matrix::is_plain(rows) => Ok(Shape::Matrix),
        _ if edge_list::has_header(rows) => Ok(Shape::Edges),
        _ if matrix::is_also_edges(rows) => Err(at_line(line, say!("table-matrix-or-edges")).unless(&[Matrix, Edges])),
        _ if matrix::is_bare(rows) && matrix::looks_like(rows) => Ok(Shape::Matrix),
        _ if edge_list::is_also_adjacency(rows) => {
            Err(at_line(line, say!("table-adjacency-or-edges")).unless(&[Edges, Neighbours]))
        }
        _ if edge_list::is_adjacency(rows) => Ok(Shape::AdjacencyList),
        _ if matrix::looks_like(rows) => Ok(Shape::Matrix),
        _ if reading.header.is_some() || edge_list::looks_like(rows) => Ok(Shape::Edges),
        _ if is_rectangle && rows.len() > 1 => Err(FormatError::Unknown(line).unless(&[Header, Edges])),
        _ if rows[rows.len() - 1].cells.len() > 1 => Err(FormatError::Unknown(line).unless(&[Edges, Neighbours])),
        _ => Err(FormatError::Unknown(line)),
    }
}

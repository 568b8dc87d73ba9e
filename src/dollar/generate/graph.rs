//! Random graphs, drawn without crossings: evenly scattered people, joined by some of their Delaunay edges.

use spade::{DelaunayTriangulation, Point2, Triangulation};

use crate::dollar::layout::CLEARANCE;
use crate::dollar::layout::geometry::{ASPECT, Spot, distance, distance_to_edge, spread};
use crate::seed::Dice;

type Edge = (usize, usize);

/// A connected graph with a GENUS of `least_genus` or more, which must be a GENUS that so many people can have.
pub fn planar(people: usize, density: f64, least_genus: usize, dice: &mut Dice) -> (Vec<Spot>, Vec<Edge>) {
    loop {
        let spots = scattered(people, dice);
        let mut candidates = clear_edges(&spots);
        dice.shuffle(&mut candidates);
        let (mut edges, mut spare) = spanning_tree(people, candidates);
        if edges.len() + 1 < people || spare.len() < least_genus {
            continue;
        }
        let genus = least_genus.max((density * spare.len() as f64).round() as usize);
        // Dead ends play themselves, so they are the first to get another edge.
        let mut degrees = vec![0; people];
        edges.iter().flat_map(|&(a, b)| [a, b]).for_each(|person| degrees[person] += 1);
        for _ in 0..genus {
            let at = spare.iter().position(|&(a, b)| degrees[a] == 1 || degrees[b] == 1).unwrap_or(0);
            let (a, b) = spare.swap_remove(at);
            degrees[a] += 1;
            degrees[b] += 1;
            edges.push((a, b));
        }
        edges.sort_unstable();
        return (spots, edges);
    }
}

/// Each newcomer takes the loneliest of several random spots. People are then numbered from left to right.
fn scattered(people: usize, dice: &mut Dice) -> Vec<Spot> {
    let mut spots: Vec<Spot> = Vec::new();
    for _ in 0..people {
        let room = |spot: Spot| spots.iter().map(|&other| distance(spot, other)).fold(f64::INFINITY, f64::min);
        let tries = (0..16).map(|_| [dice.fraction() * ASPECT, dice.fraction()]).map(|spot| (room(spot), spot));
        spots.extend(tries.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, spot)| spot));
    }
    spots.sort_by(|a, b| a[0].total_cmp(&b[0]));
    spread(spots)
}

/// The Delaunay edges that keep clear of everybody else, in an order that doesn't depend on `spade`.
fn clear_edges(spots: &[Spot]) -> Vec<Edge> {
    let mut mesh = DelaunayTriangulation::<Point2<f64>>::new();
    for &[x, y] in spots {
        // Only coordinates that are not finite, or astronomical, are refused.
        let _ = mesh.insert(Point2::new(x, y));
    }
    let ends = mesh.undirected_edges().map(|edge| edge.vertices().map(|vertex| vertex.fix().index()));
    let is_clear = |&(a, b): &Edge| {
        let mut bystanders = (0..spots.len()).filter(|&other| other != a && other != b);
        bystanders.all(|other| distance_to_edge(spots[other], spots[a], spots[b]) > 1.3 * CLEARANCE)
    };
    let mut edges: Vec<Edge> = ends.map(|[a, b]| (a.min(b), a.max(b))).filter(is_clear).collect();
    edges.sort_unstable();
    edges
}

/// Splits edges into those that first connect people, and the rest.
fn spanning_tree(people: usize, edges: Vec<Edge>) -> (Vec<Edge>, Vec<Edge>) {
    let mut part_of: Vec<usize> = (0..people).collect();
    edges.into_iter().partition(|&(a, b)| {
        let (kept, merged) = (part_of[a], part_of[b]);
        if kept != merged {
            part_of.iter_mut().filter(|part| **part == merged).for_each(|part| *part = kept);
        }
        kept != merged
    })
}

//! Layouts that seat people on rings, and then swap seats to shorten the edges and keep them off bystanders.

use super::geometry::{ASPECT, Spot, distance, distance_to_edge, heading, spread};
use super::{CLEARANCE, Graph, SPACING};
use crate::seed::Dice;

/// Edges that the search for better seats may look at.
const EFFORT: usize = 1_500_000;

pub fn circle(graph: &Graph) -> Vec<Spot> {
    seated(graph, &[depth_first(graph)])
}

pub fn shell(graph: &Graph) -> Vec<Spot> {
    let remoteness: Vec<u32> = graph.hops().iter().map(|row| row.iter().sum()).collect();
    let mut people: Vec<usize> = (0..graph.len()).collect();
    people.sort_by_key(|&person| remoteness[person]);
    // Ring k holds a share that grows with its radius.
    let count = (2..).find(|rings| 4 * rings * rings >= graph.len()).unwrap_or(2);
    let within = |ring: usize| match (ring, graph.len()) {
        (1, ..10) => 1,
        (_, everyone) => everyone * ring * ring / (count * count) + usize::from(0 < ring && ring < count),
    };
    let rings: Vec<_> = (0..count).map(|ring| people[within(ring)..within(ring + 1)].to_vec()).collect();
    seated(graph, &rings)
}

/// An order in which most people follow a neighbour.
fn depth_first(graph: &Graph) -> Vec<usize> {
    let (mut order, mut seen) = (Vec::new(), vec![false; graph.len()]);
    let mut waiting: Vec<usize> = (0..graph.len()).rev().collect();
    while let Some(person) = waiting.pop() {
        if !std::mem::replace(&mut seen[person], true) {
            order.push(person);
            waiting.extend(graph.around[person].iter().rev());
        }
    }
    order
}

/// `rings` lists the people of each ring, innermost first.
fn seated(graph: &Graph, rings: &[Vec<usize>]) -> Vec<Spot> {
    let mut seats = vec![[0.0; 2]; graph.len()];
    let mut radius = 0.0;
    for (depth, ring) in rings.iter().enumerate() {
        if ring.len() > 1 {
            radius += if depth == 0 { 0.7 } else { 1.0 };
        }
        for (seat, &person) in ring.iter().enumerate() {
            // Rings are staggered, so that few seats line up.
            let [x, y] = heading((seat as f64 + 0.37 * (rings.len() - 1 - depth) as f64) / ring.len() as f64);
            seats[person] = [x * radius * ASPECT, y * radius];
        }
    }
    let roomy = if rings.len() > 1 { 1.3 } else { 1.0 };
    let seats: Vec<Spot> = spread(seats).into_iter().map(|seat| seat.map(|coordinate| coordinate * roomy)).collect();
    best_seats(graph, rings, &seats).into_iter().map(|seat| seats[seat]).collect()
}

/// Each person's seat, after simulated annealing on swaps within a ring.
fn best_seats(graph: &Graph, rings: &[Vec<usize>], seats: &[Spot]) -> Vec<usize> {
    let everyone = 0..graph.len();
    let edge_cost = |a: usize, b: usize| {
        // In a crowd, edges can't miss everybody, and looking would take too long.
        let bystanders = everyone.clone().filter(|&other| other != a && other != b).take_while(|_| graph.len() <= 64);
        let hit = bystanders.filter(|&other| distance_to_edge(seats[other], seats[a], seats[b]) < CLEARANCE).count();
        distance(seats[a], seats[b]) + 10.0 * SPACING * hit as f64
    };
    let costs: Vec<Vec<f64>> = everyone.clone().map(|a| everyone.clone().map(|b| edge_cost(a, b)).collect()).collect();
    let cost = |seat_of: &[usize], pair: [usize; 2]| -> f64 {
        let of = |one: usize| graph.around[one].iter().map(|&next| costs[seat_of[one]][seat_of[next]]).sum::<f64>();
        of(pair[0]) + of(pair[1])
    };
    let total = |seat_of: &[usize]| graph.edges.iter().map(|&(a, b)| costs[seat_of[a]][seat_of[b]]).sum::<f64>();

    let first: Vec<usize> = everyone.clone().collect();
    let mut seat_of = first.clone();
    let mut dice = Dice::new("layout", "seats", 0);
    let tries = (40 * graph.len() * graph.len()).min(EFFORT / (4 + 8 * graph.edges.len() / graph.len()));
    for left in (0..tries).rev() {
        let ring = dice.pick(rings);
        let pair = [*dice.pick(ring), *dice.pick(ring)];
        let before = cost(&seat_of, pair);
        seat_of.swap(pair[0], pair[1]);
        if cost(&seat_of, pair) >= before + 4.0 * SPACING * dice.fraction() * left as f64 / tries as f64 {
            seat_of.swap(pair[0], pair[1]);
        }
    }
    if total(&seat_of) < total(&first) - 1.0 { seat_of } else { first }
}

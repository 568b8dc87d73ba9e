//! Boards for tests.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::{Board, Draft, Person, PersonId};

/// The same cases on every run.
pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() }
}

/// People 0, 1, 2… on a circle.
pub fn draft(values: &[i64], edges: &[(PersonId, PersonId)]) -> Draft {
    let person = |(&value, id)| {
        let angle = std::f32::consts::TAU * id as f32 / values.len() as f32;
        Person { id, name: None, value, position: [(300.0 * angle.cos()).round(), (300.0 * angle.sin()).round()] }
    };
    Draft { people: values.iter().zip(0..).map(person).collect(), edges: edges.to_vec() }
}

pub fn board(values: &[i64], edges: &[(PersonId, PersonId)]) -> Board {
    draft(values, edges).try_into().unwrap()
}

/// Connected boards, with parallel edges now and then, that may or may not be winnable.
pub fn small_boards(most_people: u32, most_value: i64) -> impl Strategy<Value = Board> {
    (2..=most_people).prop_flat_map(move |people| {
        let values = prop::collection::vec(-most_value..=most_value, people as usize);
        let tree: Vec<_> = (1..people).map(|person| (0..person, Just(person))).collect();
        let extra = prop::collection::vec((0..people, 0..people), 0..=people as usize);
        (values, tree, extra).prop_map(|(values, mut edges, extra)| {
            edges.extend(extra.into_iter().filter(|(a, b)| a != b));
            board(&values, &edges)
        })
    })
}

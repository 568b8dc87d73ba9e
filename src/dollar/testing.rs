//! Boards for tests.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::layout::{geometry, spots};
use super::{Board, Draft, Game, Limits, Par, Person, PersonId, campaign, solver};

/// The same cases on every run.
pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() }
}

/// People 0, 1, 2… on a circle.
pub fn draft(values: &[i64], edges: &[(PersonId, PersonId)]) -> Draft {
    let person = |(&value, id)| {
        let angle = std::f32::consts::TAU * id as f32 / values.len() as f32;
        Person { value, position: [(300.0 * angle.cos()).round(), (300.0 * angle.sin()).round()], ..Person::new(id) }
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

/// [`small_boards`] on which about half the people have limits.
pub fn limited_boards(most_people: u32, most_value: i64) -> impl Strategy<Value = Board> {
    let most = || prop::option::weighted(0.3, 0..3u64);
    let limits = prop::collection::vec((most(), most()), most_people as usize);
    (small_boards(most_people, most_value), limits)
        .prop_map(|(board, limits)| board.with_limits(limits.into_iter().map(|(gives, takes)| Limits { gives, takes })))
}

pub fn insurance_level(place: usize) -> &'static campaign::Level {
    campaign::levels().filter(|level| level.kind == campaign::Kind::Insurance).nth(place).unwrap()
}

fn lines(draft: &Draft) -> Vec<[geometry::Spot; 2]> {
    let (spots, places) = (spots(draft), draft.places());
    draft.edges.iter().map(|(a, b)| [spots[places[a]], spots[places[b]]]).collect()
}

/// The least distance between two people.
pub fn nearest_people(draft: &Draft) -> f64 {
    geometry::closest_pair(&spots(draft))
}

/// The least distance between an edge and a person who is not on it.
pub fn nearest_edge(draft: &Draft) -> f64 {
    let (spots, lines) = (spots(draft), lines(draft));
    let pairs = lines.iter().flat_map(|line| spots.iter().filter(|spot| !line.contains(spot)).map(move |s| (s, line)));
    pairs.map(|(&spot, &[a, b])| geometry::distance_to_edge(spot, a, b)).fold(f64::INFINITY, f64::min)
}

pub fn crossings(draft: &Draft) -> usize {
    let lines = lines(draft);
    (0..lines.len()).map(|at| lines[..at].iter().filter(|&&other| geometry::cross(lines[at], other)).count()).sum()
}

/// The proven fewest moves, or `None` if the board can't be won.
pub fn par(board: &Board) -> Option<u64> {
    match solver::solve(board, &board.values(), std::time::Duration::MAX) {
        solver::Verdict::Winnable(win) => Some(win.moves()),
        solver::Verdict::Unwinnable => None,
    }
}

/// A game with a parallel edge, and with names that mean something in HTML and TeX.
pub fn awkward_game() -> Game {
    let mut draft = draft(&[1_300, -1_200, 0], &[(0, 1), (1, 0), (1, 2), (2, 0)]);
    for (person, name) in draft.people.iter_mut().zip(["<b>", "50% & _x", "\\input{x} $#^~\"\0"]) {
        person.name = Some(name.into());
    }
    Game::new("</title>\n<script>", draft.try_into().unwrap())
}

/// Checks that a game of our own is named, roomily drawn, has a debtor and caches its true par, which is returned.
pub fn assert_ready_to_ship(game: &Game) -> Option<u64> {
    let (name, draft, par) = (&game.name, game.board.draft(), par(&game.board));
    assert_eq!(game.par, Some(par.map_or(Par::Unwinnable, |moves| Par::Moves { moves, proven: true })), "{name}");
    assert!(!name.is_empty() && par != Some(0), "{name}");
    assert!(nearest_people(draft) >= 130.0 && nearest_edge(draft) >= 80.0, "{name} is crowded");
    par
}

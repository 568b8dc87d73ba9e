//! Branch and bound: splits the winning scripts into ever smaller sets, until none can hold a shorter win.

use super::best::Best;
use super::branching::{Branching, score};
use super::certificate::Certificate;
use super::leads::{Leads, Limit};
use super::lowering::Lowering;
use super::pace::Pace;
use super::position::Position;
use super::relaxation::Relaxation;

/// Past this, sums could overflow. Boards within the limits start well under it.
const MOST_MOVES: u64 = 1 << 47;

/// The winning scripts that keep some limits.
#[derive(Clone)]
struct Node {
    limits: Vec<Limit>,
    leads: Leads,
    relaxation: Relaxation,
    /// None of them is shorter than this.
    bound: u64,
}

struct Search<'a> {
    position: &'a Position,
    pace: &'a Pace,
    lowering: Lowering<'a>,
    branching: Branching,
    best: Best<'a>,
}

/// Improves `best` until it is proven.
pub async fn run<'a>(position: &'a Position, pace: &'a Pace, best: Best<'a>) {
    if best.is_proven() || best.moves() > MOST_MOVES {
        return;
    }
    let (lowering, branching) = (Lowering::new(position, pace), Branching::new(position));
    let mut search = Search { position, pace, lowering, branching, best };
    let mut open = Vec::from_iter(search.root().await);
    while let Some(lowest) = open.iter().map(|node| node.bound).min() {
        search.best.raise_bound(lowest);
        if open.len() * position.people().pow(2) > 6_000_000 {
            return;
        }
        if let Some(node) = open.pop().filter(|node| node.bound < search.best.moves()) {
            open.extend(search.split(&node).await);
        }
    }
    search.best.raise_bound(u64::MAX);
}

impl Search<'_> {
    /// All the winning scripts, unless none of them can beat the best.
    async fn root(&mut self) -> Option<Node> {
        let mut relaxation = Relaxation::new(self.position.people());
        let bound = self.relax(&mut relaxation, None).await;
        self.best.raise_bound(bound);
        if self.best.is_proven() {
            return None;
        }
        let (leads, limits) = Leads::new(&mut self.lowering, self.best.script(), self.best.moves() as i64).await;
        self.examine(Node { limits, leads, relaxation, bound }).await
    }

    /// Bounds a node, and returns it if it may hold a shorter win.
    async fn examine(&mut self, mut node: Node) -> Option<Node> {
        if !node.leads.tighten(&mut self.lowering, &node.limits).await {
            return None;
        }
        node.bound = node.bound.max(self.relax(&mut node.relaxation, Some(&node.leads)).await);
        (node.bound < self.best.moves()).then_some(node)
    }

    /// Solves a relaxation, looks for a win near its script, and returns the bound that it proves.
    async fn relax(&mut self, relaxation: &mut Relaxation, leads: Option<&Leads>) -> u64 {
        relaxation.solve(self.position, self.pace, leads, self.best.moves() as f64 - 0.99).await;
        let bound = Certificate::new(self.position, leads, relaxation).bound();
        if bound < self.best.moves() {
            let most = self.best.moves() as f64;
            let entries = &relaxation.script[..self.position.people()];
            let mut script: Vec<i64> = entries.iter().map(|gives| gives.clamp(-most, most).round() as i64).collect();
            self.lowering.settle(&mut script, |_| false).await;
            self.best.offer(script).await;
        }
        bound
    }

    /// The halves of a node that may hold a shorter win, the more promising last.
    async fn split(&mut self, node: &Node) -> Vec<Node> {
        let candidates = self.branching.candidates(&node.relaxation.script, &node.leads);
        if candidates.is_empty() {
            self.best.offer(node.leads.row(0)[..self.position.people()].to_vec()).await;
        }
        let (mut top_score, mut chosen) = (0.0, Vec::new());
        for (rank, split) in candidates.iter().take(4).enumerate() {
            if rank > 0 && self.branching.is_tried(split) {
                continue;
            }
            let (mut halves, mut gains) = (Vec::new(), [0.0; 2]);
            for (limit, gain) in split.sides().into_iter().zip(&mut gains) {
                let mut half = node.clone();
                half.limits.push(limit);
                let half = self.examine(half).await;
                let cost = half.as_ref().map_or(self.best.moves() as f64, |half| half.relaxation.cost);
                *gain = (cost - node.relaxation.cost).max(0.0);
                halves.extend(half);
            }
            self.branching.learn(split, gains);
            if halves.len() < 2 {
                return halves;
            }
            if score(gains) > top_score {
                (top_score, chosen) = (score(gains), halves);
            }
        }
        chosen.sort_by(|a, b| b.relaxation.cost.total_cmp(&a.relaxation.cost));
        chosen
    }
}

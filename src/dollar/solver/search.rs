//! Branch and bound: splits the winning scripts into ever smaller sets, until none can hold a shorter win.

use super::best::Best;
use super::branching::{Branching, Split, score};
use super::certificate::Certificate;
use super::frontier::{Frontier, Node, Waiting};
use super::leads::Leads;
use super::local_search::LocalSearch;
use super::lowering::Lowering;
use super::position::Position;
use super::relaxation::Relaxation;
use super::rules::Rulebook;
use super::work_meter::WorkMeter;

/// Past these, sums could overflow. Every board within the limits starts under both.
const MOST_MOVES: u64 = 1 << 47;
pub const MOST_BANK: i128 = 1 << 34;

/// Both halves of this many splits are bounded before one is chosen.
const SPLITS_TRIED: usize = 2;

/// The relaxation's drift is undone, and its bound read, after this many steps.
const STEPS_PER_ROUND: usize = 64;

struct Search<'a> {
    position: &'a Position,
    meter: &'a WorkMeter,
    lowering: Lowering<'a>,
    branching: Branching,
    local_search: LocalSearch,
    best: Best<'a>,
}

/// Improves `best` until it is proven.
pub async fn run<'a>(position: &'a Position, meter: &'a WorkMeter, best: Best<'a>) {
    if best.is_proven() || best.moves() > MOST_MOVES || position.bank() > MOST_BANK {
        return;
    }
    let (lowering, branching) = (Lowering::new(position, meter), Branching::new(position));
    let mut search = Search { position, meter, lowering, branching, local_search: LocalSearch::new(), best };
    if let Some(root) = search.root().await {
        search.explore(root).await;
    }
    search.best.prove();
}

impl Search<'_> {
    /// All the winning scripts, unless none of them can beat the best.
    async fn root(&mut self) -> Option<Node> {
        // The leads are costly on a large board, and the plain relaxation may be enough.
        let mut relaxation = Relaxation::new(self.position.people());
        let bound = self.relax(&mut relaxation, None, true).await;
        if self.best.is_proven() {
            return None;
        }
        let (leads, limits) = Leads::new(&mut self.lowering, self.best.script(), self.best.moves() as i64).await;
        self.examine(Node { limits, leads, relaxation, bound }, true).await
    }

    /// Takes up the node with the lowest bound, follows its better halves while they stay promising, and repeats.
    async fn explore(&mut self, root: Node) {
        let mut frontier = Frontier::new(self.position.people());
        frontier.push(root.copy(self.meter).await);
        while frontier.bound() < self.best.moves() {
            self.best.raise_bound(frontier.bound());
            let mut next = match frontier.pop() {
                Some(Waiting::Ready(node)) => Some(node),
                Some(Waiting::Bare { limits, bound }) if bound < self.best.moves() => {
                    self.examine(Node { limits, bound, ..root.copy(self.meter).await }, false).await
                }
                _ => None,
            };
            while let Some(node) = next {
                let mut halves = self.split(node).await;
                let promising = frontier.bound().min(self.best.moves()).midpoint(self.best.moves());
                next = halves.pop_if(|half| half.bound <= promising);
                halves.into_iter().for_each(|half| frontier.push(half));
            }
        }
    }

    /// The halves of a node that may hold a shorter win, the more promising last.
    async fn split(&mut self, node: Node) -> Vec<Node> {
        let Some(node) = self.narrow(node).await else { return Vec::new() };
        let candidates = self.branching.candidates(&node.relaxation.script, &node.leads);
        if candidates.is_empty() {
            self.best.offer(node.leads.row(0)[..self.position.people()].to_vec()).await;
        }
        let (mut top_score, mut chosen) = (0.0, Vec::new());
        for split in candidates.iter().take(SPLITS_TRIED) {
            let (halves, score) = self.try_split(&node, split).await;
            if halves.len() < 2 {
                return halves;
            }
            if score > top_score {
                (top_score, chosen) = (score, halves);
            }
        }
        chosen.sort_by(|a, b| b.relaxation.cost.total_cmp(&a.relaxation.cost));
        chosen
    }

    async fn try_split(&mut self, node: &Node, split: &Split) -> (Vec<Node>, f64) {
        let (mut halves, mut gains) = (Vec::new(), [0.0; 2]);
        for (limit, gain) in split.sides().into_iter().zip(&mut gains) {
            let mut half = node.copy(self.meter).await;
            half.add(limit);
            let half = self.examine(half, false).await;
            let cost = half.as_ref().map_or(self.best.moves() as f64, |half| half.relaxation.cost);
            *gain = (cost - node.relaxation.cost).max(0.0);
            halves.extend(half);
        }
        self.branching.learn(split, gains);
        (halves, score(gains))
    }

    /// Drops the scripts of a node that its bound shows can't beat the best.
    async fn narrow(&mut self, mut node: Node) -> Option<Node> {
        if node.bound >= self.best.moves() {
            return None;
        }
        let certificate =
            Certificate::new(Rulebook { position: self.position, leads: Some(&node.leads) }, &node.relaxation);
        let implied = certificate.limits(&node.leads, self.best.moves() - 1);
        if implied.is_empty() {
            return Some(node);
        }
        implied.into_iter().for_each(|limit| node.add(limit));
        self.examine(node, false).await
    }

    /// Bounds a node, and returns it if it may hold a shorter win.
    async fn examine(&mut self, mut node: Node, is_root: bool) -> Option<Node> {
        if !node.leads.tighten(&mut self.lowering, &node.limits).await {
            return None;
        }
        node.bound = node.bound.max(self.relax(&mut node.relaxation, Some(&node.leads), is_root).await);
        (node.bound < self.best.moves()).then_some(node)
    }

    /// Solves a relaxation, looks for a win near its script, and returns the bound that it proves.
    async fn relax(&mut self, relaxation: &mut Relaxation, leads: Option<&Leads>, is_root: bool) -> u64 {
        let rulebook = Rulebook { position: self.position, leads };
        let mut bound = 0;
        // Rounding could keep it stepping for ever, and stopping early only weakens the bound.
        for _ in 0..2 + self.position.people() / 3 {
            self.local_search.catch_up(&mut self.lowering, &mut self.best).await;
            let enough = self.best.moves() as f64 - 0.99;
            let solved = relaxation.improve(rulebook, self.meter, STEPS_PER_ROUND, enough).await;
            bound = bound.max(Certificate::new(rulebook, relaxation).bound());
            if is_root {
                self.best.raise_bound(bound);
            }
            if solved {
                break;
            }
        }
        if bound < self.best.moves() {
            let most = self.best.moves() as f64;
            let entries = &relaxation.script[..self.position.people()];
            let mut script: Vec<i64> = entries.iter().map(|gives| gives.clamp(-most, most).round() as i64).collect();
            self.position.clamp(&mut script);
            self.lowering.settle(&mut script, |_| false).await;
            self.best.offer(script).await;
        }
        bound
    }
}

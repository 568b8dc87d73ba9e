//! Decides whether some placement of a given number of dollars reaches everyone.
//!
//! Dollars move only by a bond's side giving. So take the bonds from the largest down, place what one needs in order
//! to give, and try every useful way to add the rest. If none wins, no winner ever uses that bond, and it is dropped.
//! A large bond leaves few dollars to choose, and by the time that a small one leaves many, few bonds are left.

use super::bonds::{Bond, Bonds};
use super::graph::{Graph, Placement};
use super::set::Set;
use super::sides::Sides;
use crate::dollar::solver::WorkMeter;

/// A winning placement of at most `dollars`, if there is one. The bonds may take `bytes` of memory; where they need
/// more, every placement is tried.
pub async fn place<const W: usize>(
    graph: &Graph<'_, W>,
    dollars: usize,
    bytes: usize,
    meter: &WorkMeter,
) -> Option<Placement<W>> {
    let mut search = Search { graph, meter, branches: Vec::new(), options: Vec::new() };
    let (mut bonds, mut by_size) = (Bonds::new(graph, dollars), vec![Vec::new(); dollars]);
    let mut room = bytes / Sides::<W>::bytes_per_bond(graph.people());
    while let Some(bond) = bonds.next(meter).await {
        if bond.edges == dollars {
            // Most bonds are of the greatest size. They leave nothing to choose, so they need not be kept.
            let mut placement = ready_to_give(graph, bond);
            if graph.stranded(&mut placement, &mut { Set::EMPTY }, meter).await.is_none() {
                return Some(placement);
            }
        } else if room == 0 || bond.edges > Sides::<W>::MOST_EDGES {
            return search.complete(Placement::EMPTY, dollars, None).await;
        } else {
            by_size[bond.edges].push(bond);
            room -= 1;
        }
    }
    let bonds: Vec<_> = by_size.into_iter().flatten().collect();
    let sides = Sides::new(graph, &bonds, meter).await;
    for (at, &bond) in bonds.iter().enumerate().rev() {
        let found = search.complete(ready_to_give(graph, bond), dollars - bond.edges, Some((&sides, 2 * at + 2))).await;
        if found.is_some() {
            return found;
        }
    }
    search.complete(Placement::EMPTY, dollars, Some((&sides, 0))).await
}

fn ready_to_give<const W: usize>(graph: &Graph<W>, bond: Bond<W>) -> Placement<W> {
    let (mut placement, across) = (Placement::EMPTY, graph.everyone - bond.side);
    for payer in bond.side & graph.around_any(across) {
        placement.add(payer, graph.edges(payer, across));
    }
    placement
}

struct Search<'a, const W: usize> {
    graph: &'a Graph<'a, W>,
    meter: &'a WorkMeter,
    branches: Vec<Branch<W>>,
    /// The sides that the open branches have yet to try, with how many dollars each lacks.
    options: Vec<(usize, usize)>,
}

#[derive(Clone)]
struct PartialPlacement<const W: usize> {
    placement: Placement<W>,
    spare: usize,
    reached: Set<W>,
    /// Those on whom one more dollar has been tried in vain.
    ruled_out: Set<W>,
}

struct Branch<const W: usize> {
    partial: PartialPlacement<W>,
    /// Those on whom one more dollar is yet to be tried.
    singles: Set<W>,
    /// Where its own options start.
    options: usize,
}

impl<const W: usize> Search<'_, W> {
    /// Adds up to `spare` dollars so as to win. `sides` come with how many of them a winner may still use.
    async fn complete(
        &mut self,
        placement: Placement<W>,
        spare: usize,
        sides: Option<(&Sides<W>, usize)>,
    ) -> Option<Placement<W>> {
        let mut partial = PartialPlacement { placement, spare, reached: Set::EMPTY, ruled_out: Set::EMPTY };
        loop {
            let Some(person) = self.graph.stranded(&mut partial.placement, &mut partial.reached, self.meter).await
            else {
                return Some(partial.placement);
            };
            if partial.spare > 0 {
                let steps = self.branch(partial, person, sides);
                self.meter.spend(steps).await;
            }
            partial = self.next_partial(sides.map(|(sides, _)| sides))?;
        }
    }

    /// The placement is reduced at `person`, and the dollars still to come can be taken as reduced there too. So either
    /// one of them is on `person`, or together with some of those placed they let a side without `person` give.
    fn branch(&mut self, partial: PartialPlacement<W>, person: usize, sides: Option<(&Sides<W>, usize)>) -> usize {
        let (mut singles, options, mut steps) = (Set::of(person), self.options.len(), 0);
        match sides {
            None => singles = self.graph.everyone,
            Some((sides, live)) => {
                steps = sides.within_reach(live, person, &partial.placement, partial.spare, |side, lack| match lack {
                    1 => singles |= sides.lacks(side, &partial.placement).map(|(payer, _)| payer).collect(),
                    _ => self.options.push((side, lack)),
                });
            }
        }
        self.branches.push(Branch { singles: singles - partial.ruled_out, partial, options });
        steps + self.options.len() - options
    }

    fn next_partial(&mut self, sides: Option<&Sides<W>>) -> Option<PartialPlacement<W>> {
        loop {
            let Branch { partial, singles, options } = self.branches.last_mut()?;
            if let Some(person) = singles.first() {
                let mut next = PartialPlacement { spare: partial.spare - 1, ..partial.clone() };
                next.placement.add(person, 1);
                singles.remove(person);
                partial.ruled_out.insert(person);
                return Some(next);
            }
            while self.options.len() > *options {
                let ((side, lack), sides) = (self.options.pop()?, sides?);
                if sides.lacks(side, &partial.placement).all(|(payer, _)| !partial.ruled_out.contains(payer)) {
                    let mut next = PartialPlacement { spare: partial.spare - lack, ..partial.clone() };
                    sides.lacks(side, &partial.placement).for_each(|(payer, lack)| next.placement.add(payer, lack));
                    return Some(next);
                }
            }
            self.branches.pop();
        }
    }
}

//! Finds the easiest reason in a position.

use std::cmp::Reverse;

use super::{Chain, DeadEnd, Jam, Kind, Position, Step};
use crate::dollar::Move;

/// The forced moves that may follow a tried one.
const LOOK_AHEAD: usize = 3;
const MOST_DEAD_ENDS: usize = 4;
/// The tried and forced moves of all of a step's dead ends.
const MOST_GHOSTS: usize = 8;
/// A debtor with more helps than this is no place to start trying them.
const MOST_HELPS: usize = 8;
/// A few milliseconds.
const WORK_FOR_A_STEP: u64 = 400_000;

impl Position<'_> {
    /// Plays on for as long as there is a reason no harder than `hardest`.
    pub fn chain(&mut self, hardest: Kind) -> Chain {
        let steps = std::iter::from_fn(|| self.next_step(hardest).inspect(|step| self.play(step.made))).collect();
        Chain { steps, is_complete: self.debtors().next().is_none() }
    }

    pub(super) fn next_step(&mut self, hardest: Kind) -> Option<Step> {
        let debtors: Vec<_> = self.debtors().collect();
        // From a jam, as when par is wrong, anything would follow.
        if self.lone_jam().is_some() {
            return None;
        }
        let until = self.work() + WORK_FOR_A_STEP;
        let mut search = Search { position: self, debtors, until };
        Kind::ALL.into_iter().filter(|&kind| kind <= hardest).find_map(|kind| match kind {
            Kind::OnlyWay => search.only_way().or_else(|| search.last_move()),
            Kind::Counting => search.by_counting(),
            Kind::DeadEnd | Kind::TooSlow | Kind::WhatIf => search.by_trying(kind),
        })
    }

    fn step(&self, kind: Kind, debtor: usize, made: Move, dead_ends: Vec<DeadEnd>, otherwise: Jam) -> Step {
        let (helps, blocks) = (self.helps(debtor).map(|(help, _)| help).collect(), self.blocks(debtor));
        let (owed, moves_left) = (self.owed(debtor), self.moves_left);
        Step { made, debtor, kind, owed, moves_left, helps, blocks, dead_ends, otherwise }
    }

    /// A jam after exactly so many forced moves, and those moves, the last first.
    fn jam_after(&mut self, forced: usize, until: u64) -> Option<(Vec<Move>, Jam)> {
        if forced == 0 {
            return Some((Vec::new(), self.any_jam()?));
        }
        let mut needed: Vec<_> = self.debtors().flat_map(|debtor| self.needed_by(debtor)).collect();
        needed.sort_by_key(|made| (made.person, made.gives));
        needed.dedup();
        let follow = |made| {
            let within_bounds = self.work() < until;
            let (mut moves, jam) =
                self.trying(made, |after| within_bounds.then(|| after.jam_after(forced - 1, until))?)?;
            moves.push(made);
            Some((moves, jam))
        };
        needed.into_iter().filter_map(follow).min_by_key(|(_, jam)| jam.size())
    }
}

struct Search<'a, 'b> {
    position: &'a mut Position<'b>,
    debtors: Vec<usize>,
    /// The work at which to give up.
    until: u64,
}

impl Search<'_, '_> {
    fn may_go_on(&self) -> bool {
        self.position.work() < self.until
    }

    /// Each debtor with each help that a reason might force.
    fn candidates(&self) -> impl Iterator<Item = (usize, Move)> {
        let helps =
            self.debtors.iter().flat_map(|&debtor| self.position.helps(debtor).map(move |help| (debtor, help.0)));
        helps.take_while(|_| self.may_go_on()).filter(|&(_, help)| self.position.is_to_come(help) != Some(false))
    }

    fn only_way(&self) -> Option<Step> {
        let position = &self.position;
        let needed =
            self.candidates().filter_map(|(debtor, made)| Some((debtor, made, position.jam_of(debtor, &[made])?)));
        // Limits are plainer to see than the moves that are left.
        let (debtor, made, jam) =
            needed.min_by_key(|(debtor, _, jam)| (matches!(jam, Jam::Late { .. }), position.helps(*debtor).count()))?;
        Some(position.step(Kind::OnlyWay, debtor, made, Vec::new(), jam))
    }

    fn last_move(&mut self) -> Option<Step> {
        let &debtor = self.debtors.first().filter(|_| self.position.moves_left == 1)?;
        let &[made] = self.position.last_moves(debtor).as_slice() else { return None };
        Some(self.position.step(Kind::OnlyWay, debtor, made, Vec::new(), Jam::NoLastMove(debtor)))
    }

    fn by_counting(&self) -> Option<Step> {
        let counted = self.candidates().filter_map(|(debtor, made)| {
            Some((debtor, made, self.position.counted_jam(&[made]).filter(|jam| jam.debtors().contains(&debtor))?))
        });
        let (debtor, made, jam) = counted.min_by_key(|(_, _, jam)| jam.size())?;
        Some(self.position.step(Kind::Counting, debtor, made, Vec::new(), jam))
    }

    fn by_trying(&mut self, kind: Kind) -> Option<Step> {
        let mut tried = Vec::new();
        let debtors = self.debtors.clone().into_iter();
        let hopeful: Vec<_> = debtors.filter(|&debtor| self.try_helps(debtor, kind, &mut tried)).collect();
        let mut dead_ends: Vec<_> = tried.into_iter().filter_map(|(_, dead_end)| dead_end).collect();
        dead_ends
            .sort_by_key(|dead_end| (Reverse(dead_end.effort()), dead_end.moves[0].person, dead_end.moves[0].gives));
        let candidates =
            hopeful.into_iter().flat_map(|debtor| self.position.helps(debtor).map(move |help| (debtor, help.0)));
        let steps = candidates.filter_map(|(debtor, made)| self.ruling_out(kind, debtor, made, &dead_ends));
        steps.min_by_key(|step| (step.effort(), step.helps.len()))
    }

    /// Tries the helps of `debtor`, but gives up once so many are sound that none of them is needed.
    fn try_helps(&mut self, debtor: usize, kind: Kind, tried: &mut Vec<(Move, Option<DeadEnd>)>) -> bool {
        let mut helps: Vec<_> = self.position.helps(debtor).map(|(help, _)| help).collect();
        if helps.len() > MOST_HELPS || !self.may_go_on() {
            return false;
        }
        helps.sort_by_key(|&help| self.position.is_to_come(help) != Some(true));
        let (mut sound, mut doubtful) = (Vec::new(), helps.clone());
        for help in helps {
            let at = tried.iter().position(|&(made, _)| made == help).unwrap_or_else(|| {
                tried.push((help, self.dead_end(help, kind)));
                tried.len() - 1
            });
            if tried[at].1.is_none() {
                sound.push(help);
                doubtful.retain(|&other| other != help);
                let is_spare = |&help: &Move| self.position.can_pay(debtor, &[&doubtful[..], &[help]].concat());
                if sound.len() > 1 && sound.iter().all(is_spare) {
                    return false;
                }
            }
        }
        true
    }

    fn dead_end(&mut self, tried: Move, kind: Kind) -> Option<DeadEnd> {
        let until = Some(self.until).filter(|_| self.may_go_on() && self.position.is_to_come(tried) != Some(true))?;
        let (mut moves, jam) = self.position.trying(tried, |after| match kind {
            Kind::DeadEnd => Some((Vec::new(), after.lone_jam()?)),
            Kind::WhatIf => (0..=LOOK_AHEAD).find_map(|forced| after.jam_after(forced, until)),
            _ => after.jam_after(0, until),
        })?;
        moves.push(tried);
        moves.reverse();
        Some(DeadEnd { moves, stuck: jam.debtors()[0], jam })
    }

    /// The step that makes `made` with the fewest of `dead_ends`, which come hardest first.
    fn ruling_out(&self, kind: Kind, debtor: usize, made: Move, dead_ends: &[DeadEnd]) -> Option<Step> {
        let position = &self.position;
        let is_help = |tried: &Move| position.helps(debtor).any(|(help, _)| help == *tried);
        let mut without: Vec<_> = dead_ends.iter().map(|dead_end| dead_end.moves[0]).filter(is_help).collect();
        if without.is_empty() || without.contains(&made) {
            return None;
        }
        without.push(made);
        position.jam_of(debtor, &without)?;
        for at in 0..without.len() - 1 {
            let spared = std::mem::replace(&mut without[at], made);
            if position.can_pay(debtor, &without) {
                without[at] = spared;
            }
        }
        let used = dead_ends.iter().rev().filter(|dead_end| without.contains(&dead_end.moves[0]));
        let used: Vec<_> = used.cloned().collect();
        let ghosts: usize = used.iter().map(|dead_end| dead_end.moves.len()).sum();
        let jam = position.jam_of(debtor, &without)?;
        let fits = (1..=MOST_DEAD_ENDS).contains(&used.len()) && ghosts <= MOST_GHOSTS;
        fits.then(|| position.step(kind, debtor, made, used, jam))
    }
}

//! The ways in which a position can be seen to have no win at par.

use super::Position;
use crate::dollar::Move;

/// Counting picks its debtors from among at most this many.
const MOST_DEBTORS: usize = 8;
/// The most debtors that one sentence counts.
const MOST_COUNTED: u32 = 4;

#[derive(Clone, Debug, PartialEq)]
pub enum Jam {
    /// No number of moves brings the debtor more than `most`.
    Never { debtor: usize, owed: i64, most: i64 },
    /// The moves that are left bring at most `most`.
    Late { debtor: usize, owed: i64, most: i64 },
    /// No move pays two of these debtors, and each needs so many.
    Apart(Vec<(usize, i64)>),
    /// No move pays off more than `most` of what these debtors owe in all.
    Pooled { debtors: Vec<usize>, owed: i64, most: i64 },
    /// One move is left, and none that pays this debtor wins.
    NoLastMove(usize),
}

impl Jam {
    pub fn debtors(&self) -> Vec<usize> {
        match self {
            &(Self::Never { debtor, .. } | Self::Late { debtor, .. } | Self::NoLastMove(debtor)) => vec![debtor],
            Self::Apart(needs) => needs.iter().map(|&(debtor, _)| debtor).collect(),
            Self::Pooled { debtors, .. } => debtors.clone(),
        }
    }

    /// How hard it is to see.
    pub fn size(&self) -> usize {
        match self {
            Self::Never { .. } | Self::Late { .. } => 1,
            Self::NoLastMove(_) => 2,
            Self::Apart(needs) => needs.len(),
            Self::Pooled { debtors, .. } => debtors.len() + 1,
        }
    }
}

impl Position<'_> {
    /// What stops `debtor` from being paid, if anything does.
    pub(super) fn jam_of(&self, debtor: usize, without: &[Move]) -> Option<Jam> {
        if self.can_pay(debtor, without) {
            return None;
        }
        let owed = self.owed(debtor);
        Some(match self.most_for(debtor, without, owed) {
            most if most < owed => Jam::Never { debtor, owed, most },
            _ => Jam::Late { debtor, owed, most: self.most_for(debtor, without, self.moves_left) },
        })
    }

    /// One debtor who can't be paid, and for choice one who never could be.
    pub(super) fn lone_jam(&self) -> Option<Jam> {
        self.debtors().filter_map(|debtor| self.jam_of(debtor, &[])).min_by_key(|jam| matches!(jam, Jam::Late { .. }))
    }

    pub(super) fn any_jam(&mut self) -> Option<Jam> {
        self.lone_jam().or_else(|| self.counted_jam(&[])).or_else(|| {
            let debtor = self.debtors().next().filter(|_| self.moves_left == 1)?;
            self.last_moves(debtor).is_empty().then_some(Jam::NoLastMove(debtor))
        })
    }

    /// The single moves that pay `debtor` and win.
    pub(super) fn last_moves(&mut self, debtor: usize) -> Vec<Move> {
        let helps: Vec<_> = self.helps(debtor).map(|(help, _)| help).collect();
        helps.into_iter().filter(|&help| self.wins(help)).collect()
    }

    /// The fewest debtors who could each be paid, but not all.
    pub(super) fn counted_jam(&self, without: &[Move]) -> Option<Jam> {
        let needs = self.debtors().take(MOST_DEBTORS + 1).map(|debtor| (debtor, self.moves_for(debtor, without)));
        let needs: Vec<_> = needs.collect();
        if needs.len() > MOST_DEBTORS || needs.iter().map(|&(_, moves)| moves).sum::<i64>() <= self.moves_left {
            return None;
        }
        let payments = self.payments(&needs, without);
        let jam_among = |set: u32| {
            let members = || (0..needs.len()).filter(move |at| set >> at & 1 == 1);
            if set.count_ones() > MOST_COUNTED || members().map(|at| needs[at].1).sum::<i64>() <= self.moves_left {
                return None;
            }
            self.spend(payments.len());
            if payments.iter().all(|payment| (payment.to & set).count_ones() < 2) {
                return Some(Jam::Apart(members().map(|at| needs[at]).collect()));
            }
            let owed = members().map(|at| self.owed(needs[at].0)).sum();
            let most = payments.iter().map(|payment| members().map(|at| payment.dollars[at]).sum::<i64>()).max()?;
            let debtors = members().map(|at| needs[at].0);
            (most * self.moves_left < owed).then(|| Jam::Pooled { debtors: debtors.collect(), owed, most })
        };
        self.spend(1 << needs.len());
        (1..1 << needs.len()).filter_map(jam_among).min_by_key(Jam::size)
    }

    fn payments(&self, needs: &[(usize, i64)], without: &[Move]) -> Vec<Payment> {
        let mut payments: Vec<Payment> = Vec::new();
        for (at, &(debtor, _)) in needs.iter().enumerate() {
            for (made, dollars) in self.helps(debtor).filter(|(help, _)| !without.contains(help)) {
                self.spend(payments.len() / 2);
                let place = payments.iter().position(|payment| payment.made == made).unwrap_or_else(|| {
                    payments.push(Payment { made, to: 0, dollars: [0; MOST_DEBTORS] });
                    payments.len() - 1
                });
                payments[place].to |= 1 << at;
                payments[place].dollars[at] = dollars.min(self.owed(debtor));
            }
        }
        payments
    }
}

/// What one move pays off of each debt.
struct Payment {
    made: Move,
    /// The debtors whom it pays, a bit for each.
    to: u32,
    dollars: [i64; MOST_DEBTORS],
}

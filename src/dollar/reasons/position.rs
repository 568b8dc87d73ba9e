//! What a person can read from the screen: the money, who may still move, and how many moves are left.

use std::cell::Cell;
use std::cmp::Reverse;

use crate::dollar::coach::{length, values_after};
use crate::dollar::{Board, Limits, Move};

/// With more moves to go than this, nobody reasons move by move.
const MOST_MOVES: u64 = 99;

/// Why a move can't be part of the rest of a shortest win.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Block {
    Padlock,
    Never,
    UsedUp,
    /// They have moved the other way.
    Turning,
}

pub struct Position<'a> {
    pub(super) board: &'a Board,
    /// For each person, every move that pays them and how much, the largest first.
    payers: Vec<Vec<(Move, i64)>>,
    limits: Vec<Limits>,
    pub(super) tallies: Vec<i64>,
    pub(super) values: Vec<i64>,
    pub(super) moves_left: i64,
    /// It only saves work.
    known_win: Option<Vec<i64>>,
    /// Roughly, the roads looked along.
    work: Cell<u64>,
}

impl<'a> Position<'a> {
    pub fn new(board: &'a Board, tallies: &[i64], par: u64) -> Option<Self> {
        let moves_left = par.checked_sub(length(tallies)).filter(|&left| left <= MOST_MOVES)? as i64;
        let payers = |person| {
            let gives = board.neighbours(person).iter().map(|&(giver, roads)| (Move::give(giver), roads));
            let mut payers: Vec<_> = [(Move::take(person), board.degree(person))].into_iter().chain(gives).collect();
            payers.retain(|&(_, dollars)| dollars > 0);
            payers.sort_by_key(|&(_, dollars)| Reverse(dollars));
            payers
        };
        Some(Self {
            board,
            payers: (0..tallies.len()).map(payers).collect(),
            limits: board.people().iter().map(|person| person.limits).collect(),
            tallies: tallies.to_vec(),
            values: values_after(board, tallies),
            moves_left,
            known_win: None,
            work: Cell::new(0),
        })
    }

    /// Starts afresh on the same roads, with a win whose length is taken for par. Far cheaper than a new board.
    pub fn restart(&mut self, values: &[i64], limits: &[Limits], win: &[i64]) {
        self.values.copy_from_slice(values);
        self.limits.copy_from_slice(limits);
        self.tallies.fill(0);
        self.moves_left = length(win) as i64;
        self.known_win = Some(win.to_vec());
    }

    /// Whether the known win, if there is one, still has this move to make. No reason can say otherwise.
    pub(super) fn is_to_come(&self, made: Move) -> Option<bool> {
        self.known_win.as_ref().map(|win| (win[made.person] - self.tallies[made.person]) * made.gives > 0)
    }

    pub fn work(&self) -> u64 {
        self.work.get()
    }

    pub(super) fn spend(&self, work: usize) {
        self.work.set(self.work.get() + work as u64);
    }

    pub(super) fn play(&mut self, made: Move) {
        self.shift(made, -1);
    }

    /// What `look` finds with `made` played for the moment.
    pub(super) fn trying<T>(&mut self, made: Move, look: impl FnOnce(&mut Self) -> T) -> T {
        self.play(made);
        let found = look(self);
        self.shift(made.reversed(), 1);
        found
    }

    fn shift(&mut self, made: Move, moves: i64) {
        self.spend(self.payers[made.person].len());
        self.board.apply(&mut self.values, made);
        self.tallies[made.person] += made.gives;
        self.moves_left += moves;
    }

    pub(super) fn debtors(&self) -> impl Iterator<Item = usize> {
        self.spend(self.values.len() / 2);
        (0..self.values.len()).filter(|&person| self.values[person] < 0)
    }

    pub(super) fn owed(&self, debtor: usize) -> i64 {
        -self.values[debtor]
    }

    fn limit(&self, made: Move) -> Option<u64> {
        let limits = self.limits[made.person];
        if made.gives > 0 { limits.gives } else { limits.takes }
    }

    /// How many more times a single move may be made, were there moves enough.
    pub(super) fn times_left(&self, made: Move) -> i64 {
        const ANY_NUMBER: i64 = 1 << 40;
        match self.tallies[made.person] * made.gives {
            ..0 => 0,
            so_far => self.limit(made).map_or(ANY_NUMBER, |most| (most as i64 - so_far).max(0)),
        }
    }

    /// Each move that may be made and pays `debtor`, with how much.
    pub(super) fn helps(&self, debtor: usize) -> impl Iterator<Item = (Move, i64)> {
        self.spend(self.payers[debtor].len());
        self.payers[debtor].iter().copied().filter(|&(help, _)| self.times_left(help) > 0)
    }

    /// The rest of the moves that pay `debtor`.
    pub(super) fn blocks(&self, debtor: usize) -> Vec<(Move, Block)> {
        let why = |made: Move| match self.limit(made) {
            _ if self.limits[made.person] == Limits::PADLOCK => Block::Padlock,
            Some(0) => Block::Never,
            _ if self.tallies[made.person] * made.gives < 0 => Block::Turning,
            _ => Block::UsedUp,
        };
        let payers = self.payers[debtor].iter().map(|&(made, _)| made);
        payers.filter(|&made| self.times_left(made) == 0).map(|made| (made, why(made))).collect()
    }

    /// The most that so many moves can bring `debtor`.
    pub(super) fn most_for(&self, debtor: usize, without: &[Move], mut moves: i64) -> i64 {
        let mut most = 0;
        for (help, dollars) in self.helps(debtor).filter(|(help, _)| !without.contains(help)) {
            let times = self.times_left(help).min(moves);
            most += dollars * times;
            moves -= times;
        }
        most
    }

    pub(super) fn can_pay(&self, debtor: usize, without: &[Move]) -> bool {
        self.most_for(debtor, without, self.moves_left) >= self.owed(debtor)
    }

    /// The fewest moves that pay `debtor`, who must be payable.
    pub(super) fn moves_for(&self, debtor: usize, without: &[Move]) -> i64 {
        let pays = |&moves: &i64| self.most_for(debtor, without, moves) >= self.owed(debtor);
        (1..self.moves_left).find(pays).unwrap_or(self.moves_left)
    }

    /// The moves without which `debtor` can't be paid.
    pub(super) fn needed_by(&self, debtor: usize) -> impl Iterator<Item = Move> {
        self.helps(debtor).map(|(help, _)| help).filter(move |&help| !self.can_pay(debtor, &[help]))
    }

    /// Whether a single move leaves nobody in debt.
    pub(super) fn wins(&mut self, made: Move) -> bool {
        self.trying(made, |after| after.debtors().next().is_none())
    }
}

//! Chooses money and limits for a drawing, so that par can be reasoned out.
//!
//! A plot is a win, the position that it ends in, and the limits. It grows a move at a time, and a change stays only
//! if reasons still make the whole win. That proves par, so the solver is never asked.

use std::ops::RangeInclusive;

use super::plot::Plot;
use crate::dollar::reasons::{Chain, Kind, Position};
use crate::dollar::{Board, Limits};
use crate::seed::Dice;

/// Changes without a gain, after which a fresh plot has the better chance.
const PATIENCE: u32 = 150;
/// Nobody enjoys reasoning for longer.
pub const MOST_PAR: u64 = 30;

#[derive(Clone, Debug)]
pub struct Wanted {
    /// The kind of the hardest step.
    pub hardest: RangeInclusive<Kind>,
    pub par: RangeInclusive<u64>,
    pub bank: i64,
    /// The limits to choose from.
    pub limits: &'static [Limits],
    /// How many people have one; `0..=0` for the plain game.
    pub limited: RangeInclusive<usize>,
    /// Whether naive play must miss par, however it breaks ties.
    pub defeats_naive_play: bool,
}

/// A board whose par is the length of its chain, and on which each limit is needed.
pub struct Composed {
    pub board: Board,
    pub chain: Chain,
    /// If not, it is the nearest that was found: shorter or easier, or with fewer limits.
    pub is_as_wanted: bool,
}

/// The drawing with other money and limits. A million of `work` takes about a hundredth of a second.
pub fn compose(drawing: &Board, wanted: &Wanted, dice: &mut Dice, work: u64) -> Option<Composed> {
    compose_around(drawing, None, wanted, dice, work)
}

/// The same, but with just the limits that are `kept`, needed or not.
pub fn compose_around(
    drawing: &Board,
    kept: Option<&[Limits]>,
    wanted: &Wanted,
    dice: &mut Dice,
    work: u64,
) -> Option<Composed> {
    let (people, pars) = (drawing.people().len(), *wanted.par.start().max(&1)..=*wanted.par.end().min(&MOST_PAR));
    if people < 2 || wanted.bank < 0 || pars.is_empty() {
        return None;
    }
    let position = Position::new(drawing, &vec![0; people], 0)?;
    let mut composer = Composer { drawing, kept, wanted, position, par: 0, changes: 0 };
    let mut nearest: Option<Judged> = None;
    while composer.work() < work && nearest.as_ref().is_none_or(|nearest| nearest.lack > 0) {
        composer.par = *pars.start() as usize + dice.below(pars.clone().count());
        nearest = nearest.into_iter().chain(composer.grow(dice, work)).min_by_key(|judged| judged.lack);
    }
    let Judged { plot, chain, lack } = nearest?;
    Some(Composed { board: plot.board(drawing)?, chain, is_as_wanted: lack == 0 })
}

/// A plot that can be reasoned out.
struct Judged {
    plot: Plot,
    chain: Chain,
    /// How far it is from what is wanted.
    lack: usize,
}

struct Composer<'a> {
    drawing: &'a Board,
    kept: Option<&'a [Limits]>,
    wanted: &'a Wanted,
    position: Position<'a>,
    /// What the plot in hand is growing to.
    par: usize,
    changes: u64,
}

impl Composer<'_> {
    fn work(&self) -> u64 {
        self.position.work() + self.changes * (60 + 6 * self.drawing.people().len() as u64)
    }

    /// One plot, from no moves until it is as wanted or stalls.
    fn grow(&mut self, dice: &mut Dice, most_work: u64) -> Option<Judged> {
        let mut plot = Plot::new(self.drawing, self.wanted.bank, dice);
        plot.limits = self.kept.map_or(plot.limits, <[_]>::to_vec);
        let (mut best, mut idle) = (Judged { plot, chain: Chain::default(), lack: usize::MAX }, 0);
        while best.lack > 0 && idle < PATIENCE && self.work() < most_work {
            idle += 1;
            if let Some(judged) = self.judge(self.changed(&best.plot, dice), best.lack) {
                idle = if judged.lack < best.lack { 0 } else { idle };
                best = judged;
            }
        }
        for person in best.plot.limited() {
            let mut freer = best.plot.clone();
            freer.limits[person] = Limits::NONE;
            best = self.judge(freer, best.lack).unwrap_or(best);
        }
        best.lack = best.lack.saturating_add(self.wanted.limited.start().saturating_sub(best.plot.limited().len()));
        best.chain.is_complete.then_some(best)
    }

    fn changed(&self, plot: &Plot, dice: &mut Dice) -> Plot {
        let (mut plot, &Wanted { limits, bank, .. }) = (plot.clone(), self.wanted);
        let most_limited = *self.wanted.limited.end();
        let grows = plot.moves.is_empty() || (plot.moves.len() < self.par && dice.below(5) < 3);
        if grows {
            plot.add_move(self.drawing, dice);
        }
        match dice.below(3) {
            0 if most_limited > 0 => plot.add_limit(self.drawing, limits, most_limited, dice),
            _ if grows => {}
            1 if bank > 0 => plot.move_a_dollar(dice),
            _ => {
                plot.moves.swap_remove(dice.below(plot.moves.len()));
                plot.add_move(self.drawing, dice);
            }
        }
        plot
    }

    /// `None` unless reasons make the plot's win, and it lacks no more than `most_lack`. The quick checks come first.
    fn judge(&mut self, plot: Plot, most_lack: usize) -> Option<Judged> {
        self.changes += 1;
        if self.kept.is_some_and(|kept| kept != plot.limits) {
            return None;
        }
        let (wanted, start, script) = (self.wanted, plot.start(self.drawing), plot.script());
        let people = start.len() as i64;
        let easy_to_count = 5 + self.par as i64 / people + wanted.bank / people * 3;
        if start.iter().any(|value| value.abs() > easy_to_count) || plot.has_a_plain_rival(self.drawing, &script) {
            return None;
        }
        self.position.restart(&start, &plot.limits, &script);
        let is_naive = wanted.defeats_naive_play && self.position.is_naive();
        let mut lack = self.par - plot.moves.len() + 2 * usize::from(is_naive);
        if lack > most_lack {
            return None;
        }
        let chain = self.position.chain(*wanted.hardest.end());
        lack += 2 * usize::from(chain.hardest() < Some(*wanted.hardest.start()));
        let is_whole = chain.is_complete && chain.steps.len() == plot.moves.len();
        (is_whole && lack <= most_lack).then_some(Judged { plot, chain, lack })
    }
}

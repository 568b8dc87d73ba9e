//! A witness as a few pictures on its board, to be watched: the fire, a fatal loss, a placement or the generators.

use std::time::Duration;

use super::{Gonality, Jacobian, Rank, Reduced};
use crate::dollar::Board;
use crate::dollar::coach::{Focus, Picture, Slideshow, script_moves, who};
use crate::dollar::solver::{Verdict, solve};
use crate::words::{Localised, say};

/// Beyond this, several waves of the fire share a picture.
const MOST_WAVES: usize = 10;
const MOST_GENERATORS: usize = 4;
/// The people that a debt is tried on, to find one that is worth watching.
const MOST_TRIED: usize = 6;

fn holders(values: &[i64]) -> Vec<usize> {
    (0..values.len()).filter(|&person| values[person] != 0).collect()
}

impl Slideshow {
    /// Goes on to the reduced form, and the fire that proves it.
    pub fn then_fire(self, board: &Board, reduced: &Reduced) -> Self {
        let (values, who) = (&reduced.values, Localised::new(|| who(board, reduced.to)));
        let (moves, mut pictures) = (script_moves(&reduced.script), Vec::new());
        if !moves.is_empty() {
            pictures.push(Picture { moves, ..Picture::new(values, Focus::Nothing, || say!("show-sent", who)) });
        }
        let mut burnt = vec![reduced.to];
        pictures.push(Picture::new(values, Focus::Fire(burnt.clone()), || say!("show-fire-starts", who)));
        let waves = reduced.fire.waves.get(1..).unwrap_or_default();
        for waves in waves.chunks(waves.len().div_ceil(MOST_WAVES).max(1)) {
            burnt.extend(waves.concat());
            pictures.push(Picture::new(values, Focus::Fire(burnt.clone()), || say!("show-fire-spreads")));
        }
        let words = || match values[reduced.to] {
            dollars @ 0.. => say!("show-fire-won", dollars, who),
            debt => say!("show-fire-lost", dollars = -debt, who),
        };
        self.then(pictures.into_iter().chain([Picture::new(values, Focus::Fire(burnt), words)]))
    }

    pub fn of_fatal_loss(values: &[i64], rank: &Rank) -> Self {
        let (losers, dollars) = (holders(&rank.fatal), rank.at_most() + 1);
        let left: Vec<i64> = values.iter().zip(&rank.fatal).map(|(value, loss)| value - loss).collect();
        let before =
            Picture::new(values, Focus::Marked(losers.clone()), || say!("show-loss", dollars, people = losers.len()));
        Self::new(before).then([Picture::new(&left, Focus::Marked(losers), || say!("show-loss-fatal", dollars))])
    }

    /// The dollars, a debt that lands far from them, and the moves that clear it.
    pub fn of_placement(board: &Board, gonality: &Gonality) -> Self {
        let (board, placed) = (board.without_limits(), &gonality.values);
        let words = || say!("show-placement", dollars = gonality.dollars());
        let show = Self::new(Picture::new(placed, Focus::Marked(holders(placed)), words));
        let penniless = Vec::from_iter((0..placed.len()).filter(|&person| placed[person] == 0));
        let tried = penniless.iter().rev().step_by(penniless.len().div_ceil(MOST_TRIED).max(1));
        let rescues = tried.filter_map(|&debtor| {
            let mut values = placed.clone();
            values[debtor] = -1;
            let Verdict::Winnable(win) = solve(&board, &values, Duration::ZERO) else { return None };
            Some((debtor, values, win))
        });
        let Some((debtor, values, win)) = rescues.max_by_key(|(.., win)| win.moves()) else { return show };
        let lands = || say!("insure-debt-lands", who = who(&board, debtor));
        show.then([Picture::new(&values, Focus::Marked(vec![debtor]), lands)])
            .then_script(&board, &win.script)
            .then_whole()
    }

    /// `None` if there are no generators, or their values are too large to draw.
    pub fn of_generators(people: usize, jacobian: &Jacobian) -> Option<Self> {
        let picture = |factor: &super::Factor| {
            let mut values = vec![0; people];
            for (&person, dollars) in &factor.generator {
                values[person] = i32::try_from(dollars).ok()?.into();
            }
            let times = crate::text::grouped(&factor.order);
            Some(Picture::new(&values, Focus::Marked(holders(&values)), || say!("show-generator", times)))
        };
        let pictures: Vec<Picture> =
            jacobian.factors.as_ref()?.iter().take(MOST_GENERATORS).map(picture).collect::<Option<_>>()?;
        let mut pictures = pictures.into_iter();
        Some(Self::new(pictures.next()?).then(pictures))
    }
}

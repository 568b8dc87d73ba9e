//! Teaching by doing: one line at a time, in answer to the position.

use super::Level;
use crate::dollar::exhaustive::wins;
use crate::dollar::{Help, Move, Session};
use crate::words::{Phrase, keyed, say};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    pub text: String,
    /// The place of the person whom the line is about.
    pub points_at: Option<usize>,
}

/// How much a level says before it is won.
#[derive(Clone, Copy, Debug)]
pub enum Guidance {
    /// Its opening line.
    Opening,
    /// Also when a move is wasted.
    Warnings,
    /// Also each move of a shortest win, with a line for every move after the first.
    Steps(&'static [Step]),
}

/// A move, and the line that asks for it. The first move's line is the level's note.
type Step = (Move, Option<Phrase>);

const fn give(person: usize, line: Option<Phrase>) -> Step {
    (Move { person, gives: 1 }, line)
}

const WALKTHROUGHS: &[(&str, &[Step])] = &[
    ("two-friends", &[give(0, None)]),
    ("in-the-middle", &[give(1, None), give(1, Some(Phrase("walk-middle-2")))]),
    (
        "pass-it-on",
        &[
            give(0, None),
            give(0, Some(Phrase("walk-pass-2"))),
            give(0, Some(Phrase("walk-pass-3"))),
            give(1, Some(Phrase("walk-pass-4"))),
        ],
    ),
    ("whip-round", &[(Move { person: 0, gives: -1 }, None)]),
    ("dumbbell", &[give(0, None), give(1, Some(Phrase("walk-dumbbell-2"))), give(2, Some(Phrase("walk-dumbbell-3")))]),
    ("four-friends", &[give(0, None), give(0, Some(Phrase("walk-friends-2")))]),
];

pub fn walkthrough(id: &str) -> Option<Guidance> {
    WALKTHROUGHS.iter().find(|(level, _)| *level == id).map(|&(_, steps)| Guidance::Steps(steps))
}

impl Level {
    /// What is said after a win.
    pub fn lesson(&self) -> String {
        keyed("level-lesson", self.id).unwrap_or_else(|| self.chapter().idea())
    }

    /// What to say now. `session` must be on this level's board. It is cheap enough to ask on every frame.
    pub fn line(&self, session: &Session, by_touch: bool) -> Option<Line> {
        let line = |text, points_at| Some(Line { text, points_at });
        let note = keyed("level-touch-note", self.id).filter(|_| by_touch).unwrap_or_else(|| self.note());
        let history = session.history();
        if session.is_won() {
            return line(self.lesson(), None);
        }
        if session.help() == Help::Solver {
            return None;
        }
        if matches!(self.guidance, Guidance::Opening) {
            return line(note, None);
        }
        let made = |turns: usize| history[..turns].iter().map(|turn| turn.made);
        if let Some(last) = history.last().filter(|_| !self.can_make_par(made(history.len()))) {
            return if self.can_make_par(made(history.len() - 1)) {
                line(say!("walk-long-way"), Some(last.made.person))
            } else {
                line(say!("walk-lost"), None)
            };
        }
        let Guidance::Steps(steps) = self.guidance else { return line(note, None) };
        let mut left: Vec<Move> = steps.iter().map(|&(step, _)| step).collect();
        let followed = made(history.len())
            .flat_map(single_moves)
            .all(|single| left.iter().position(|&step| step == single).map(|at| left.remove(at)).is_some());
        let done = steps.len() - left.len();
        let in_order = steps[done..].iter().map(|(step, _)| step).eq(&left);
        match left.first().filter(|_| followed) {
            Some(next) if in_order => line(steps[done].1.map_or(note, Phrase::say), Some(next.person)),
            Some(next) => line(say!("walk-other-order"), Some(next.person)),
            None => line(say!("walk-other-way"), None),
        }
    }

    /// Whether the moves are a part of some shortest win.
    fn can_make_par(&self, moves: impl Iterator<Item = Move> + Clone) -> bool {
        let scripts = self.shortest_scripts.get_or_init(|| wins(&self.game.board, self.par.unwrap_or(0)));
        scripts.iter().cloned().any(|mut left| {
            moves.clone().all(|made| {
                let fits =
                    left[made.person].signum() == made.gives.signum() && left[made.person].abs() >= made.gives.abs();
                left[made.person] -= made.gives;
                fits
            })
        })
    }
}

fn single_moves(made: Move) -> impl Iterator<Item = Move> {
    (0..made.times()).map(move |_| Move { gives: made.gives.signum(), ..made })
}

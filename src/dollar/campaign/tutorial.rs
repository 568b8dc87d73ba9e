//! Teaching by doing: one line at a time, in answer to the position.

use super::Level;
use crate::dollar::{Board, Help, Move, Session};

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

/// A move, and the line that asks for it.
type Step = (Move, &'static str);

const fn give(person: usize, line: &'static str) -> Step {
    (Move { person, gives: 1 }, line)
}

const fn take(person: usize, line: &'static str) -> Step {
    (Move { person, gives: -1 }, line)
}

/// The levels that are walked through, by id, with their lessons. The first move's line is the level's note.
const WALKTHROUGHS: &[(&str, &[Step], &str)] = &[
    ("two-friends", &[give(0, "")], "Nobody is in debt, and that is the whole goal."),
    (
        "in-the-middle",
        &[give(1, ""), give(1, "One give paid both neighbours, so it cost $2. Give once more.")],
        "A give costs $1 for each edge, and you can't leave a neighbour out.",
    ),
    (
        "pass-it-on",
        &[
            give(0, ""),
            give(0, "The one in the middle has four edges, so needs $4 to give. Send another dollar."),
            give(0, "One more, even though it means debt for a moment."),
            give(1, "Now the middle can pay everybody, the lender too."),
        ],
        "Going into debt on the way is fine. Only the end counts.",
    ),
    ("whip-round", &[take(0, "")], "A take is a give in reverse. One take did the work of four gives."),
    (
        "dumbbell",
        &[
            give(0, ""),
            give(1, "Now the next one in the group."),
            give(2, "And the last. Inside the group, every dollar is about to be paid back."),
        ],
        "Three people gave, and all that changed is that $1 crossed the bridge.",
    ),
    (
        "four-friends",
        &[give(0, ""), give(0, "That did what three takes would have done. Once more.")],
        "Two gives instead of six takes: always ask which side has fewer people to move.",
    ),
];

pub fn walkthrough(id: &str) -> Option<(Guidance, &'static str)> {
    WALKTHROUGHS.iter().find(|(level, ..)| *level == id).map(|&(_, steps, lesson)| (Guidance::Steps(steps), lesson))
}

impl Level {
    /// What to say now. `session` must be on this level's board. It is cheap enough to ask on every frame.
    pub fn line(&self, session: &Session) -> Option<Line> {
        let say = |text: &str, points_at| Some(Line { text: text.to_owned(), points_at });
        let history = session.history();
        if session.is_won() {
            return say(self.lesson, None);
        }
        if session.help() == Help::Solver {
            return None;
        }
        if matches!(self.guidance, Guidance::Opening) {
            return say(&self.game.note, None);
        }
        let made = |turns: usize| history[..turns].iter().map(|turn| turn.made);
        if let Some(last) = history.last().filter(|_| !self.can_make_par(made(history.len()))) {
            return if self.can_make_par(made(history.len() - 1)) {
                say("That move leads the long way round. Press Undo (Z) to take it back.", Some(last.made.person))
            } else {
                say("Undo (Z) steps back, and Restart starts afresh. Or play on: any win counts.", None)
            };
        }
        let Guidance::Steps(steps) = self.guidance else { return say(&self.game.note, None) };
        let mut left: Vec<Move> = steps.iter().map(|&(step, _)| step).collect();
        let followed = made(history.len())
            .flat_map(single_moves)
            .all(|single| left.iter().position(|&step| step == single).map(|at| left.remove(at)).is_some());
        let done = steps.len() - left.len();
        let in_order = steps[done..].iter().map(|(step, _)| step).eq(&left);
        match left.first().filter(|_| followed) {
            Some(next) if done == 0 => say(&self.game.note, Some(next.person)),
            Some(next) if in_order => say(steps[done].1, Some(next.person)),
            Some(next) => say("That order works too. Now this person gives.", Some(next.person)),
            None => say("That way is just as short. Keep going.", None),
        }
    }

    /// Whether the moves are a part of some shortest win.
    fn can_make_par(&self, moves: impl Iterator<Item = Move> + Clone) -> bool {
        let scripts = self.shortest_scripts.get_or_init(|| wins(&self.game.board, self.par().unwrap_or(0) as i64));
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

/// Every winning script of at most that many moves, by trying them all. Only for the tutorial's tiny boards.
pub(super) fn wins(board: &Board, most_moves: i64) -> Vec<Vec<i64>> {
    let mut scripts = vec![(Vec::new(), most_moves)];
    for _ in board.people() {
        let longer = |(script, left): &(Vec<i64>, i64)| {
            (-left..=*left).map(|gives| ([script, &[gives][..]].concat(), left - gives.abs())).collect::<Vec<_>>()
        };
        scripts = scripts.iter().flat_map(longer).collect();
    }
    let is_win = |script: &Vec<i64>| {
        let mut values = board.values();
        script.iter().enumerate().for_each(|(person, &gives)| board.apply(&mut values, Move { person, gives }));
        values.iter().all(|&value| value >= 0)
    };
    scripts.into_iter().map(|(script, _)| script).filter(is_win).collect()
}

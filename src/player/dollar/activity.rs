//! What goes on besides the player's own moves: a hint, a solution that plays itself, a proof or a review.

use super::fire::Spreading;
use super::hint::{Hint, Retracing};
use super::{Attempt, Command, Cost, Event};
use crate::cursor::Cursor;
use crate::dollar::coach::proof::{ProofStep, why_unwinnable};
use crate::dollar::coach::{Comparison, Note, Review};
use crate::dollar::solver::{Solution, Verdict};
use crate::dollar::{Board, Help, Move, Session};
use crate::job::{Job, Search, Task};

const SECONDS_A_STEP: f32 = 0.75;
/// Longer scripts go faster, several steps to a frame if need be, so as to end in this many seconds.
const LONGEST: f32 = 8.0;
const SECONDS_A_GHOST: f32 = 1.1;
/// Of the steps made at once, only the last few are shown.
const MOST_SHOWN: usize = 4;

#[derive(Default)]
pub enum Activity {
    #[default]
    Playing,
    Waiting(Question),
    /// The cost of an answer is in sight, and it has yet to be asked for.
    Weighing(Question, Cost),
    Retracing(Retracing),
    Hinting(Hint),
    Peeking(Vec<Move>),
    Watching(Playback),
    Proving(Proof),
    Spreading(Spreading),
    Reviewing(Box<Reviewing>),
}

/// What the solver has been asked for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Question {
    Solve,
    Hint,
    Peek,
    Claim,
}

impl Question {
    pub fn command(self) -> Command {
        match self {
            Self::Solve => Command::Solve,
            Self::Hint => Command::Hint,
            Self::Peek => Command::Peek,
            Self::Claim => Command::Claim,
        }
    }
}

impl Activity {
    /// Where it is, if it is a list of steps to go through.
    pub fn cursor(&self) -> Option<&Cursor> {
        match self {
            Self::Watching(Playback { cursor, .. }) | Self::Proving(Proof { cursor, .. }) => Some(cursor),
            Self::Reviewing(review) => Some(&review.cursor),
            _ => None,
        }
    }

    pub fn has_steps(&self) -> bool {
        self.cursor().is_some()
    }

    /// Whether the field is its own, and not the player's to move on.
    pub fn takes_over(&self) -> bool {
        self.has_steps() || matches!(self, Self::Spreading(_))
    }

    /// Whether it moves on by itself.
    pub fn is_running(&self) -> bool {
        matches!(self, Self::Watching(Playback { cursor, .. }) | Self::Hinting(Hint::Reason(_, cursor)) if cursor.is_running())
    }

    /// Whether any of the solver's answer is in sight.
    pub(super) fn shows_answer(&self) -> bool {
        match self {
            Self::Playing | Self::Waiting(_) | Self::Weighing(..) | Self::Retracing(_) | Self::Spreading(_) => false,
            Self::Hinting(_) | Self::Peeking(_) | Self::Proving(_) => true,
            Self::Watching(playback) => playback.is_solvers,
            Self::Reviewing(review) => review.shows_shortest || review.notes.iter().any(|note| note.better.is_some()),
        }
    }

    pub(super) fn is_thinking(&self) -> bool {
        match self {
            Self::Retracing(_) => true,
            Self::Proving(proof) => proof.task.is_running(),
            Self::Reviewing(review) => {
                review.job.is_some() || review.search.is_running() || review.comparing.is_running()
            }
            _ => false,
        }
    }

    pub(super) fn poll(&mut self, board: &Board) {
        match self {
            Self::Proving(proof) => {
                if let Some(steps) = proof.task.poll() {
                    (proof.cursor, proof.steps) = (Cursor::by_hand(0, steps.len().saturating_sub(1)), steps);
                }
            }
            Self::Reviewing(review) => review.poll(board),
            _ => {}
        }
    }
}

pub struct Playback {
    pub moves: Vec<Move>,
    cursor: Cursor,
    pub is_proven: bool,
    is_solvers: bool,
    pub is_plan: bool,
    /// The length of the session's history before the first.
    base: usize,
}

impl Playback {
    pub(super) fn new(moves: Vec<Move>, base: usize, is_proven: bool, is_solvers: bool) -> Self {
        Self { cursor: Cursor::playing(moves.len()), moves, is_proven, is_solvers, is_plan: false, base }
    }

    pub(super) fn of_plan(moves: Vec<Move>) -> Self {
        Self { is_plan: true, ..Self::new(moves, 0, false, false) }
    }

    /// The moves that have been made so far.
    pub fn made(&self) -> &[Move] {
        &self.moves[..self.cursor.at()]
    }
}

pub struct Proof {
    task: Task<Vec<ProofStep>>,
    pub steps: Vec<ProofStep>,
    cursor: Cursor,
}

impl Proof {
    pub(super) fn start(session: &Session) -> Self {
        let (board, values) = (session.board_ahead().into_owned(), session.values().to_vec());
        Self {
            task: Task::start(move || why_unwinnable(&board, &values)),
            steps: Vec::new(),
            cursor: Cursor::default(),
        }
    }

    pub fn step(&self) -> Option<&ProofStep> {
        self.steps.get(self.cursor.at())
    }
}

pub struct Reviewing {
    job: Option<Job<(Vec<Note>, f32)>>,
    search: Search,
    comparing: Task<Comparison>,
    comparison: Option<Comparison>,
    played: Vec<Move>,
    shortest: Vec<Move>,
    /// One for each move played, as far as the review has got.
    pub notes: Vec<Note>,
    pub progress: Option<f32>,
    pub shows_shortest: bool,
    cursor: Cursor,
    pub values: Vec<i64>,
}

impl Reviewing {
    pub(super) fn new(session: &Session) -> Self {
        let board = session.board();
        let played: Vec<Move> = session.history().iter().map(|turn| turn.made).collect();
        let mut review = Review::new(board, &played);
        let job = Job::sliced(move |slice| {
            review.run_for(slice);
            ((review.notes().to_vec(), review.progress()), review.is_finished())
        });
        let (search, values) = (Search::start(board, &board.values()), board.values());
        let (shortest, notes) = Default::default();
        Self {
            job: Some(job),
            search,
            comparing: Task::default(),
            comparison: None,
            cursor: Cursor::by_hand(0, played.len()),
            played,
            shortest,
            notes,
            progress: Some(0.0),
            shows_shortest: false,
            values,
        }
    }

    pub fn moves(&self) -> &[Move] {
        if self.shows_shortest { &self.shortest } else { &self.played }
    }

    /// Those of them that have been made on the field.
    pub fn made(&self) -> &[Move] {
        &self.moves()[..self.cursor.at()]
    }

    /// The review opens on it, before the first move.
    pub fn comparison_in_view(&self) -> Option<&Comparison> {
        self.comparison.as_ref().filter(|_| self.cursor.at() == 0 && !self.shows_shortest)
    }

    /// What the review says of the move just made on the field.
    pub fn note(&self) -> Option<&Note> {
        self.notes.get(self.cursor.at().checked_sub(1)?).filter(|_| !self.shows_shortest)
    }

    fn seek(&mut self, board: &Board, at: usize) {
        self.cursor = Cursor::by_hand(at, self.moves().len());
        let mut values = board.values();
        self.made().iter().for_each(|&made| board.apply(&mut values, made));
        self.values = values;
    }

    fn poll(&mut self, board: &Board) {
        if let Some(((notes, progress), finished)) = self.job.as_mut().and_then(Job::poll) {
            (self.notes, self.progress) = (notes, (!finished).then_some(progress));
            self.job.take_if(|_| finished);
        }
        if let (true, Some(Verdict::Winnable(solution))) = (self.search.poll(), self.search.answer()) {
            let (board, played, shortest) = (board.clone(), self.played.clone(), solution.script.clone());
            self.comparing = Task::start(move || Comparison::new(&board, &played, shortest));
        }
        if let Some(comparison) = self.comparing.poll() {
            self.shortest =
                Solution { script: comparison.nearest.clone(), lower_bound: 0 }.ordered(board, &board.values());
            self.comparison = Some(comparison);
            self.seek(board, self.cursor.at());
        }
    }
}

impl Attempt {
    pub(super) fn advance(&mut self, seconds: f32) {
        match &mut self.activity {
            Activity::Hinting(Hint::Reason(_, ghosts)) => _ = ghosts.advance(seconds / SECONDS_A_GHOST),
            Activity::Watching(Playback { moves, is_plan, .. }) => {
                // The player knows their own plan.
                let pace = (moves.len() as f32 / LONGEST).max(1.0 / SECONDS_A_STEP) * if *is_plan { 2.0 } else { 1.0 };
                self.move_cursor(|cursor| _ = cursor.advance(seconds * pace));
            }
            _ => {}
        }
    }

    pub(super) fn compare(&mut self) {
        if let Activity::Reviewing(review) = &mut self.activity {
            review.shows_shortest ^= true;
            review.seek(self.session.board(), 0);
        }
    }

    pub(super) fn try_from_here(&mut self) {
        let Activity::Reviewing(review) = std::mem::take(&mut self.activity) else { return };
        if review.shows_shortest {
            self.group.forget_moves_after(0);
            // From the position in view, leaving at least the last move to the player.
            self.session.seek(0);
            for &made in &review.shortest[..review.cursor.at().min(review.shortest.len().saturating_sub(1))] {
                let _ = self.session.play(made, Help::Hinted);
            }
        } else {
            // From just before the move in view, so that it can be played differently.
            self.session.seek(review.cursor.at().saturating_sub(1));
        }
        self.position_changed();
        self.events.push(Event::Stepped);
    }

    /// Moves the cursor, and the field with it.
    pub(super) fn move_cursor(&mut self, change: impl FnOnce(&mut Cursor)) {
        let cursor = match &mut self.activity {
            Activity::Watching(Playback { cursor, .. }) | Activity::Proving(Proof { cursor, .. }) => cursor,
            Activity::Reviewing(review) => &mut review.cursor,
            _ => return,
        };
        let from = cursor.at();
        change(cursor);
        let to = cursor.at();
        if to == from {
            return;
        }
        let passed = |moves: &[Move]| match to > from {
            true => moves[from.max(to.saturating_sub(MOST_SHOWN))..to].to_vec(),
            false => vec![moves[to].reversed()],
        };
        let shown = match &mut self.activity {
            Activity::Watching(playback) => {
                self.session.seek(playback.base + to.min(from));
                self.group.forget_moves_after(playback.base);
                for &made in &playback.moves[from.min(to)..to] {
                    // The only refusal is of moves that a recorded play makes after it has won.
                    let _ = self.session.play(made, if playback.is_plan { Help::Unaided } else { Help::Solver });
                }
                let shown = passed(&playback.moves);
                self.position_changed();
                shown
            }
            Activity::Reviewing(review) => {
                review.seek(self.session.board(), to);
                passed(review.moves())
            }
            Activity::Proving(proof) => proof.steps[to].moves.iter().copied().filter(|_| to == from + 1).collect(),
            _ => Vec::new(),
        };
        self.events.extend(shown.is_empty().then_some(Event::Stepped));
        self.events.extend(shown.into_iter().map(Event::Paid));
    }
}

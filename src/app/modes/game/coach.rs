//! Everything that asks the solver: par, solving, hints, the proof that there is no win, and the review of a win.

use bevy::prelude::*;

use super::apply::Feedback;
use super::current::{Activity, Current};
use super::playback::Playback;
use crate::app::job::{Job, Search};
use crate::app::kept::Kept;
use crate::app::pace::Pace;
use crate::app::shell::Games;
use crate::dollar::coach::proof::{ProofStep, why_unwinnable};
use crate::dollar::coach::{Note, Review};
use crate::dollar::solver::Verdict;
use crate::dollar::{Board, Move, Par, Session};
use crate::store::Options;

/// What the player is waiting on the solver for.
#[derive(Clone, Copy, PartialEq)]
pub enum Wish {
    Solve,
    Hint,
    Peek,
    Claim,
}

pub struct Proof {
    job: Option<Job<Option<Vec<ProofStep>>>>,
    pub steps: Vec<ProofStep>,
    pub at: usize,
}

impl Proof {
    fn start(session: &Session) -> Self {
        let (board, values) = (session.board().clone(), session.values().to_vec());
        Self { job: Some(Job::once(move || why_unwinnable(&board, &values))), steps: Vec::new(), at: 0 }
    }

    pub fn step(&self) -> Option<&ProofStep> {
        self.steps.get(self.at)
    }

    pub fn is_at_end(&self) -> bool {
        self.job.is_none() && self.at + 1 >= self.steps.len()
    }
}

pub struct Reviewing {
    job: Option<Job<(Vec<Note>, f32)>>,
    search: Search,
    pub played: Vec<Move>,
    /// One for each move played, as far as the review has got.
    pub notes: Vec<Note>,
    pub progress: Option<f32>,
    pub shortest: Vec<Move>,
    pub shows_shortest: bool,
    /// How many of the moves shown have been made on the field.
    pub at: usize,
    pub values: Vec<i64>,
}

impl Reviewing {
    pub fn new(session: &Session) -> Self {
        let board = session.board();
        let played: Vec<Move> = session.history().iter().map(|turn| turn.made).collect();
        let mut review = Review::new(board, &played);
        let job = Job::sliced(move |slice| {
            review.run_for(slice);
            ((review.notes().to_vec(), review.progress()), review.is_finished())
        });
        Self {
            job: Some(job),
            search: Search::start(board, &board.values()),
            played,
            notes: Vec::new(),
            progress: Some(0.0),
            shortest: Vec::new(),
            shows_shortest: false,
            at: 0,
            values: board.values(),
        }
    }

    pub fn moves(&self) -> &[Move] {
        if self.shows_shortest { &self.shortest } else { &self.played }
    }

    pub fn seek(&mut self, board: &Board, at: usize) {
        self.at = at.min(self.moves().len());
        let mut values = board.values();
        self.moves()[..self.at].iter().for_each(|&made| board.apply(&mut values, made));
        self.values = values;
    }

    /// What the review says of the move just made on the field.
    pub fn note(&self) -> Option<&Note> {
        self.notes.get(self.at.checked_sub(1)?).filter(|_| !self.shows_shortest)
    }

    fn poll(&mut self, board: &Board, pace: &mut Pace) {
        if let Some(((notes, progress), finished)) = self.job.as_mut().and_then(|job| job.poll(pace)) {
            (self.notes, self.progress) = (notes, (!finished).then_some(progress));
            self.job.take_if(|_| finished);
            if let Some(first_waste) =
                self.notes.iter().position(|note| note.wasted > 0).filter(|_| finished && self.at == 0)
            {
                self.seek(board, first_waste + 1);
            }
        }
        if let (true, Some(Verdict::Winnable(solution))) = (self.search.poll(pace), self.search.answer()) {
            self.shortest = solution.ordered(board, &board.values());
        }
    }
}

impl Current {
    pub(super) fn wish(&mut self, wish: Wish, feedback: &mut Feedback) {
        self.activity = Activity::Waiting(wish);
        self.look_ahead();
        self.grant_wish(feedback);
    }

    /// Only a cache: if it can't be written, par is worked out again next time.
    pub(super) fn cache_par(&self, games: &mut Games) {
        if let (Some(number), Some(par)) = (self.number, self.game.par) {
            let _ = games.set_par(number, &self.game.board, par);
        }
    }

    fn look_ahead(&mut self) {
        self.ahead.get_or_insert_with(|| Search::start(self.session.board(), self.session.values()));
    }

    fn grant_wish(&mut self, feedback: &mut Feedback) {
        let Activity::Waiting(wish) = self.activity else { return };
        // A claim needs only to know whether a win exists.
        let known = self.ahead.as_ref().and_then(if wish == Wish::Claim { Search::so_far } else { Search::answer });
        let Some(verdict) = known else { return };
        self.activity = match (verdict, wish) {
            (Verdict::Unwinnable, Wish::Hint | Wish::Peek) if self.is_riddle() => {
                feedback.notices.tell("Hint: no move brings a win any closer.");
                Activity::Playing
            }
            (Verdict::Unwinnable, _) => {
                self.called_impossible |= wish == Wish::Claim;
                self.was_shown_proof |= !self.called_impossible;
                Activity::Proving(Proof::start(&self.session))
            }
            (Verdict::Winnable(_), Wish::Claim) => {
                feedback.notices.refuse("This one can be won, so keep looking. Knowing that counts as a hint.");
                Activity::Playing
            }
            (Verdict::Winnable(solution), _) => {
                let moves = solution.ordered(self.board(), self.session.values());
                match (wish, moves.first()) {
                    (Wish::Hint, Some(&first)) => {
                        Activity::Hinting { made: Move { gives: first.gives.signum(), ..first }, way_told: false }
                    }
                    (Wish::Peek, _) => Activity::Peeking(moves),
                    _ => Activity::Watching(Playback::new(moves, self.session.history().len(), solution.is_proven())),
                }
            }
        };
        if wish != Wish::Solve && !self.called_impossible {
            self.session.note_hint();
        }
        self.revision += 1;
    }
}

pub(super) fn think(
    mut current: ResMut<Current>,
    mut feedback: Feedback,
    mut games: ResMut<Games>,
    options: Res<Kept<Options>>,
    mut pace: ResMut<Pace>,
) {
    let current = &mut *current;
    if let Some(search) = &mut current.par_search {
        search.poll(&mut pace);
        if let Some(par) = search.answer().map(Par::from) {
            current.par_search = None;
            if par.improves_on(current.game.par) {
                current.game.par = Some(par);
                current.cache_par(&mut games);
            }
        }
    }
    if options.reach && !current.activity.has_steps() && !current.session.is_won() {
        current.look_ahead();
    }
    if let Some(search) = &mut current.ahead {
        search.poll(&mut pace);
    }
    current.grant_wish(&mut feedback);
    match &mut current.activity {
        Activity::Proving(proof) => {
            if let Some((steps, _)) = proof.job.as_mut().and_then(|job| job.poll(&mut pace)) {
                (proof.steps, proof.job) = (steps.unwrap_or_default(), None);
            }
        }
        Activity::Reviewing(review) => review.poll(current.session.board(), &mut pace),
        _ => {}
    }
}

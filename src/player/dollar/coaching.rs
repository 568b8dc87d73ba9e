//! Asking the solver: for par, a hint, a peek, the solution, or whether there is one.

use super::{Activity, Attempt, Event, Playback, Proof, Question};
use crate::dollar::Par;
use crate::dollar::coach::Slideshow;
use crate::dollar::solver::Verdict;
use crate::job::Search;
use crate::player::{Change, Profile};

impl Attempt {
    pub(super) fn ask(&mut self, question: Question, profile: &mut Profile) {
        self.activity = Activity::Waiting(question);
        self.look_ahead();
        self.answer(profile);
    }

    pub(super) fn think(&mut self, profile: &mut Profile) {
        self.par_search.iter_mut().for_each(|search| _ = search.poll());
        let found = self.par_search.take_if(|search| !search.is_running());
        if let Some(par) =
            found.and_then(|search| search.answer().map(Par::from)).filter(|par| par.improves_on(self.game.par))
        {
            self.game.par = Some(par);
            self.cache_par(profile);
        }
        if self.has_par_light(profile) && !self.activity.has_steps() && !self.session.is_won() {
            self.look_ahead();
        }
        self.ahead.iter_mut().for_each(|search| _ = search.poll());
        self.answer(profile);
        self.retrace();
        self.activity.poll(self.session.board());
    }

    pub(super) fn cache_par(&self, profile: &mut Profile) {
        let Some((entry, par)) = self.number.and_then(|number| profile.library().entry(number)).zip(self.game.par)
        else {
            return;
        };
        if par.improves_on(entry.par) {
            profile.change(Change::CachePar(entry.number, Box::new(self.game.board.clone()), par));
        }
    }

    fn look_ahead(&mut self) {
        self.ahead.get_or_insert_with(|| Search::start(&self.session.board_ahead(), self.session.values()));
    }

    fn answer(&mut self, profile: &mut Profile) {
        let Activity::Waiting(question) = self.activity else { return };
        // A claim needs only to know whether a win exists.
        let known =
            self.ahead.as_ref().and_then(if question == Question::Claim { Search::so_far } else { Search::answer });
        // A hint needs par too, to tell whether it is still in reach.
        let Some(verdict) = known.filter(|_| question != Question::Hint || self.par_search.is_none()) else { return };
        let mut tells = None;
        self.activity = match (verdict, question) {
            (Verdict::Unwinnable, Question::Hint | Question::Peek) if self.is_riddle() => {
                tells = Some(Event::NoMoveHelps);
                Activity::Playing
            }
            // The fire knows nothing of limits, so the proof is shown at no cost.
            (Verdict::Unwinnable, Question::Claim) if self.board().has_limits() => {
                self.called_impossible = true;
                Activity::Proving(Proof::start(&self.session))
            }
            (Verdict::Unwinnable, Question::Claim) => self.light_fire(),
            (Verdict::Unwinnable, _) => Activity::Proving(Proof::start(&self.session)),
            (Verdict::Winnable(_), Question::Claim) => {
                tells = Some(Event::ClaimWasWrong);
                Activity::Playing
            }
            (Verdict::Winnable(solution), Question::Hint) => self.first_hint(solution),
            (Verdict::Winnable(solution), Question::Peek) => {
                Activity::Peeking(solution.ordered(&self.session.board_ahead(), self.session.values()))
            }
            (Verdict::Winnable(solution), Question::Solve) => {
                let (session, is_proven) = (&self.session, solution.is_proven());
                // From the start, this is par, whether or not the search for that has reported.
                let par = self.proven_par().or((is_proven && session.history().is_empty()).then(|| solution.moves()));
                let start = Slideshow::starting(session.values());
                let show = start.then_win(session.board(), session.tallies(), &solution.script, par);
                let base = session.history().len();
                Activity::Watching(Playback {
                    show: show.then_whole(),
                    is_proven,
                    is_solvers: true,
                    is_plan: false,
                    base,
                })
            }
        };
        if let Some(event) = tells {
            profile.unfinished.note_sight(self.board());
            self.events.push(event);
            self.record(profile);
        }
    }
}

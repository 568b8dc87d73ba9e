//! A review: the player's win beside the nearest shortest one. Every mark and sentence comes from that one comparison.

use super::{Activity, Attempt, Event};
use crate::dollar::coach::{Comparison, Lesson, Slideshow, length};
use crate::dollar::solver::Verdict;
use crate::dollar::{Board, Help, Move, Session};
use crate::job::{Search, Task};
use crate::words::say;

pub struct Reviewing {
    search: Search,
    comparing: Task<(Comparison, Slideshow)>,
    /// With whichever of the two wins is out of sight.
    compared: Option<(Comparison, Slideshow)>,
    played: Vec<Move>,
    pub(super) show: Slideshow,
    pub shows_shortest: bool,
}

impl Reviewing {
    pub(super) fn new(session: &Session) -> Self {
        let (board, played) = (session.board(), Vec::from_iter(session.history().iter().map(|turn| turn.made)));
        let show = Slideshow::starting(&board.values()).then_play(board, &played, true).then_whole();
        Self {
            search: Search::start(board, &board.values()),
            comparing: Task::default(),
            compared: None,
            played,
            show: show.paused_at(usize::MAX),
            shows_shortest: false,
        }
    }

    /// From the first move on.
    pub(super) fn playing(self) -> Self {
        Self { show: self.show.then([]), ..self }
    }

    pub fn comparison(&self) -> Option<&Comparison> {
        self.compared.as_ref().map(|(comparison, _)| comparison)
    }

    /// Both wins end on it, if their pictures differ.
    pub(super) fn side_by_side(&self) -> Option<&Comparison> {
        self.comparison().filter(|it| it.own != it.nearest && self.show.cursor().is_at_end())
    }

    /// Whether the shortest win has all of the player's turn with that number. `None` while that is unknown or out of sight.
    pub fn keeps(&self, turn: usize) -> Option<bool> {
        self.comparison().filter(|_| !self.shows_shortest)?.kept.get(turn).copied()
    }

    pub fn in_words(&self, board: &Board) -> String {
        let (show, picture) = (&self.show, self.show.picture());
        match (self.comparison(), &picture.moves[..]) {
            (None, _) if show.cursor().is_at_end() => say!("solving"),
            (Some(comparison), _) if show.cursor().is_at_end() => comparison.in_words(),
            (Some(comparison), &[made]) if !self.shows_shortest => {
                comparison.verdict(board, show.made().count() - 1, made)
            }
            _ => picture.words.to_string(),
        }
    }

    pub(super) fn has_shorter(&self) -> bool {
        self.comparison().is_some_and(|comparison| comparison.lesson != Lesson::Perfect)
    }

    pub(super) fn is_thinking(&self) -> bool {
        self.search.is_running() || self.comparing.is_running()
    }

    pub(super) fn poll(&mut self, board: &Board) {
        if let (true, Some(Verdict::Winnable(solution))) = (self.search.poll(), self.search.answer()) {
            let (board, played, solution) = (board.clone(), self.played.clone(), solution.clone());
            self.comparing = Task::start(move || {
                let comparison = Comparison::new(&board, &played, solution.script.clone());
                let (script, start) = (&comparison.nearest, Slideshow::starting(&board.values()));
                let par = solution.is_proven().then(|| length(script));
                let shortest = start.then_win(&board, &vec![0; script.len()], script, par).then_whole();
                (comparison, shortest)
            });
        }
        self.compared = self.comparing.poll().or(self.compared.take());
    }
}

impl Attempt {
    /// The shortest win plays from its start, and the player's own waits at its end.
    pub(super) fn compare(&mut self) {
        let Activity::Reviewing(review) = &mut self.activity else { return };
        let Some((_, other)) = &mut review.compared else { return };
        review.shows_shortest ^= true;
        let wanted = if review.shows_shortest { other.clone().then([]) } else { other.clone().paused_at(usize::MAX) };
        *other = std::mem::replace(&mut review.show, wanted);
        self.events.push(Event::Stepped);
    }

    pub(super) fn try_from_here(&mut self) {
        let Activity::Reviewing(review) = std::mem::take(&mut self.activity) else { return };
        let (show, made) = (&review.show, review.show.made().count());
        if review.shows_shortest {
            self.group.forget_moves_after(0);
            // From the position in view, leaving at least the last move to the player.
            self.session.seek(0);
            for made in show.moves().take(made.min(show.moves().count().saturating_sub(1))) {
                let _ = self.session.play(made, Help::Hinted);
            }
        } else if show.cursor().is_at_end() {
            self.session.seek((0..made).find(|&turn| review.keeps(turn) == Some(false)).unwrap_or(0));
        } else {
            // From just before the move in view, so that it can be played differently.
            self.session.seek(made - show.picture().moves.len());
        }
        self.position_changed();
        self.events.push(Event::Stepped);
    }
}

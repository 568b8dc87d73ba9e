//! The theory's answers about the sandbox's board, worked out off the frame, and the slideshow of one of them.

use std::time::Duration;

use web_time::Instant;

use crate::dollar::Board;
use crate::dollar::coach::{Focus, Picture, Slideshow, who};
use crate::dollar::theory::{self, Gonality, Jacobian, Rank, Reduced};
use crate::job::Job;
use crate::text::{grouped, sentences};
use crate::words::say;

/// After this long, bounds have to do.
const PATIENCE: Duration = Duration::from_secs(10);
const MOST_DIGITS: usize = 15;
const MOST_FACTORS: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Topic {
    Reduced,
    Rank,
    Gonality,
    Jacobian,
}

impl Topic {
    pub const ALL: [Self; 4] = [Self::Reduced, Self::Rank, Self::Gonality, Self::Jacobian];
}

type Known = (Option<Reduced>, Rank, Gonality, Jacobian);

pub struct Exploration {
    board: Board,
    /// Whom the board is reduced to.
    to: usize,
    job: Option<Job<Known>>,
    known: Option<Known>,
    pub slideshow: Option<Slideshow>,
}

impl Exploration {
    /// Reduces to the person who is `chosen`, or else to the deepest debtor.
    pub fn start(board: &Board, chosen: Option<usize>) -> Self {
        let (values, to) = (board.values(), Self::target(board, chosen));
        let (mut reduced, mut rank) = (theory::reduce(board, &values, to), theory::rank(board, &values));
        let (mut gonality, mut jacobian, began) = (theory::gonality(board), theory::jacobian(board), Instant::now());
        let job = Job::sliced(move |slice| {
            reduced.run_for(slice / 4);
            rank.run_for(slice / 4);
            gonality.run_for(slice / 4);
            jacobian.run_for(slice / 4);
            let are_searches_over =
                (rank.is_finished() && gonality.is_finished() && jacobian.is_finished()) || began.elapsed() > PATIENCE;
            (
                (reduced.so_far(), rank.so_far(), gonality.so_far(), jacobian.so_far()),
                reduced.is_finished() && are_searches_over,
            )
        });
        Self { board: board.clone(), to, job: Some(job), known: None, slideshow: None }
    }

    fn target(board: &Board, chosen: Option<usize>) -> usize {
        let people = board.people();
        chosen
            .filter(|&person| person < people.len())
            .or((0..people.len()).min_by_key(|&person| people[person].value))
            .unwrap_or(0)
    }

    /// Whether its answers still hold, however the board has been redrawn.
    pub fn is_about(&self, board: &Board, chosen: Option<usize>) -> bool {
        let is_same_person = |(a, b): (&crate::dollar::Person, &crate::dollar::Person)| {
            (a.id, a.value, &a.name, a.limits) == (b.id, b.value, &b.name, b.limits)
        };
        let (ours, theirs) = (self.board.people(), board.people());
        ours.len() == theirs.len()
            && ours.iter().zip(theirs).all(is_same_person)
            && self.board.edges() == board.edges()
            && self.to == Self::target(board, chosen)
    }

    pub fn poll(&mut self) {
        if let Some((known, is_final)) = self.job.as_mut().and_then(Job::poll) {
            self.known = Some(known);
            self.job.take_if(|_| is_final);
        }
    }

    pub fn is_thinking(&self) -> bool {
        self.job.is_some()
    }

    /// The figure, and what it means in a line.
    pub fn answer(&self, topic: Topic) -> Option<(String, String)> {
        let (reduced, rank, gonality, jacobian) = self.known.as_ref()?;
        let between =
            |least: i64, most: i64| if least == most { grouped(most) } else { say!("explore-between", least, most) };
        let (figure, line) = match topic {
            Topic::Reduced => {
                let (dollars, who) = (reduced.as_ref()?.values[self.to], who(&self.board, self.to));
                let line = match dollars {
                    0.. => say!("explore-reduced", who, dollars),
                    _ => say!("explore-reduced-debt", who, dollars = -dollars),
                };
                (grouped(dollars), line)
            }
            Topic::Rank => {
                let line = match (rank.at_most(), rank.lower_bound) {
                    (..0, _) => say!("explore-rank-none"),
                    (most, ..=0) => say!("explore-rank-zero", fatal = most + 1),
                    (most, safe) => say!("explore-rank", safe, fatal = most + 1),
                };
                (between(rank.lower_bound, rank.at_most()), line)
            }
            Topic::Gonality => {
                let line = say!("explore-gonality", dollars = gonality.dollars());
                (between(gonality.lower_bound, gonality.dollars()), line)
            }
            Topic::Jacobian => {
                let digits = jacobian.at_least.to_string().len();
                let order = match jacobian.order() {
                    Some(order) if digits <= MOST_DIGITS => grouped(order),
                    _ => format!("≥ 10^{}", digits - 1),
                };
                let factors = jacobian
                    .factors
                    .as_deref()
                    .filter(|factors| (2..=MOST_FACTORS).contains(&factors.len()) && digits <= MOST_DIGITS);
                let factors = factors.map(|factors| {
                    format!(" ({})", Vec::from_iter(factors.iter().map(|factor| grouped(&factor.order))).join(" × "))
                });
                (order, say!("explore-jacobian", factors = factors.unwrap_or_default()))
            }
        };
        Some((figure, if self.board.has_limits() { sentences([line, say!("limit-ignored")]) } else { line }))
    }

    pub fn has_witness(&self, topic: Topic) -> bool {
        match topic {
            // Their pictures take too long to make on every frame.
            Topic::Gonality => self.known.is_some(),
            Topic::Reduced => self.known.as_ref().is_some_and(|(reduced, ..)| reduced.is_some()),
            _ => self.witness(topic).is_some(),
        }
    }

    /// The witness, if there is one to look at.
    pub fn witness(&self, topic: Topic) -> Option<Slideshow> {
        let ((reduced, rank, gonality, jacobian), values) = (self.known.as_ref()?, self.board.values());
        match topic {
            Topic::Reduced => Some(
                Slideshow::new(Picture::new(&values, Focus::Marked(vec![self.to]), || {
                    say!("show-reduce", who = who(&self.board, self.to))
                }))
                .then_fire(&self.board, reduced.as_ref()?),
            ),
            Topic::Rank => (rank.at_most() >= 0).then(|| Slideshow::of_fatal_loss(&values, rank)),
            Topic::Gonality => Some(Slideshow::of_placement(&self.board, gonality)),
            Topic::Jacobian => Slideshow::of_generators(values.len(), jacobian),
        }
    }
}

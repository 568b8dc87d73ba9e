//! The ways to read a file that can be read several ways. The command line names them as flags, and the window asks.

use super::FormatError;
use super::reading::{BothWays, Reading, Shape, Weights};
use crate::words::{Phrase, say};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    Header,
    NoHeader,
    Edges,
    Matrix,
    Neighbours,
    CountWeights,
    IgnoreWeights,
    OneEdge,
    TwoEdges,
}

impl Choice {
    /// Its flag, and its button.
    pub fn names(self) -> (&'static str, Phrase) {
        match self {
            Self::Header => ("--header yes", Phrase("choice-header")),
            Self::NoHeader => ("--header no", Phrase("choice-no-header")),
            Self::Edges => ("--read-as edges", Phrase("choice-edges")),
            Self::Matrix => ("--read-as matrix", Phrase("choice-matrix")),
            Self::Neighbours => ("--read-as adjacency-list", Phrase("choice-neighbours")),
            Self::CountWeights => ("--weights count", Phrase("choice-count-weights")),
            Self::IgnoreWeights => ("--weights ignore", Phrase("choice-ignore-weights")),
            Self::OneEdge => ("--both-ways one", Phrase("choice-one-edge")),
            Self::TwoEdges => ("--both-ways two", Phrase("choice-two-edges")),
        }
    }

    pub fn add_to(self, reading: &mut Reading) {
        match self {
            Self::Header | Self::NoHeader => reading.header = Some(self == Self::Header),
            Self::Edges => reading.read_as = Some(Shape::Edges),
            Self::Matrix => reading.read_as = Some(Shape::Matrix),
            Self::Neighbours => reading.read_as = Some(Shape::AdjacencyList),
            Self::CountWeights => reading.weights = Some(Weights::Count),
            Self::IgnoreWeights => reading.weights = Some(Weights::Ignore),
            Self::OneEdge => reading.both_ways = Some(BothWays::One),
            Self::TwoEdges => reading.both_ways = Some(BothWays::Two),
        }
    }
}

pub(super) fn advice(cause: &FormatError, choices: &[Choice]) -> String {
    let flags = choices.iter().map(|choice| choice.names().0.to_owned()).reduce(|a, b| say!("choice-or", a, b));
    say!("choice-needed", cause = cause.to_string(), flags = flags.unwrap_or_default())
}

impl FormatError {
    /// A refusal that any of the choices may lift.
    pub(super) fn unless(self, choices: &'static [Choice]) -> Self {
        if choices.is_empty() { self } else { Self::Undecided(Box::new(self), choices) }
    }

    /// Without the advice on flags.
    pub fn cause(&self) -> &Self {
        if let Self::Undecided(cause, _) = self { cause } else { self }
    }
}

impl Reading {
    /// Takes the first choice and returns the warning that says so, unless there is somebody to ask.
    pub(super) fn assume(&self, doubt: FormatError, choices: &'static [Choice; 2]) -> Result<String, FormatError> {
        if self.asks {
            return Err(doubt.unless(choices));
        }
        let [taken, other] = choices.map(|choice| choice.names().0);
        Ok(say!("choice-assumed", cause = doubt.to_string(), taken, other))
    }
}

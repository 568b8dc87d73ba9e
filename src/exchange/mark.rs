//! Marks a reply against an answer.

use std::collections::HashSet;

use serde::Serialize;

use super::pairs::{Found, Lexicon, Pair};

#[derive(Debug, PartialEq, Serialize)]
pub struct Mark {
    pub correct: bool,
    /// The share of people given the right item. Names from outside the story count against it.
    pub score: f64,
    pub reason: String,
}

impl Mark {
    pub fn zero(reason: impl Into<String>) -> Self {
        Self { correct: false, score: 0.0, reason: reason.into() }
    }
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum KeyError {
    #[error("the answer is not a list of (person, item) pairs")]
    NotPairs,
    #[error("the answer names {0} twice")]
    Repeats(String),
}

#[derive(Debug)]
pub struct AnswerKey {
    lexicon: Lexicon,
    pairs: Vec<Pair>,
}

impl AnswerKey {
    /// Reads bracketed pairs, quoted or not.
    pub fn new(answer: &str) -> Result<Self, KeyError> {
        let mut key = Self { lexicon: Lexicon::default(), pairs: Vec::new() };
        for found in Lexicon::default().scan(answer) {
            match found {
                Found::Pair(mut pair) => {
                    if !key.lexicon.add_person(&pair.person.text, key.pairs.len()) {
                        return Err(KeyError::Repeats(pair.person.text));
                    }
                    pair.item.number = Some(key.lexicon.add_item(&pair.item.text, key.pairs.len()));
                    key.pairs.push(pair);
                }
                Found::Prose(_) => return Err(KeyError::NotPairs),
                Found::Boundary => {}
            }
        }
        if key.pairs.is_empty() { Err(KeyError::NotPairs) } else { Ok(key) }
    }

    pub fn mark(&self, reply: &str) -> Mark {
        // ASCII lowering keeps every offset.
        let lowered = reply.to_ascii_lowercase();
        let start = lowered.rfind("</think>").unwrap_or(0);
        let mut end = reply.len();
        let tagged = lowered[start..].rmatch_indices("<answer>").find_map(|(at, _)| {
            let open = start + at;
            let close = lowered[open..end].find("</answer>").map_or(end, |at| open + at);
            end = open;
            self.last_answer(&reply[open..close])
        });
        match tagged.or_else(|| self.last_answer(&reply[start..])) {
            Some(pairs) => self.compare(&pairs),
            None if reply.trim().is_empty() => Mark::zero("the reply is empty"),
            None => Mark::zero("found no (person, item) pairs in the reply"),
        }
    }

    /// The last unbroken run of pairs. Lone pairs after it are remarks that join it, unless they cover everybody.
    fn last_answer(&self, text: &str) -> Option<Vec<Pair>> {
        let found = self.lexicon.scan(text);
        let (mut answer, mut remarks) = (Vec::new(), Vec::new());
        for run in found.split(|found| !matches!(found, Found::Pair(_))) {
            let run: Vec<&Pair> =
                run.iter().filter_map(|found| if let Found::Pair(pair) = found { Some(pair) } else { None }).collect();
            match run[..] {
                [lone] if lone.known() == 2 => remarks.push(lone.clone()),
                [_, _, ..] if run.iter().any(|pair| pair.known() > 0) => {
                    answer = run.into_iter().cloned().collect();
                    remarks.clear();
                }
                _ => {}
            }
        }
        if remarks.iter().map(|pair| pair.person.number).collect::<HashSet<_>>().len() == self.pairs.len() {
            answer.clear();
        }
        answer.append(&mut remarks);
        (!answer.is_empty()).then_some(answer)
    }

    fn compare(&self, given: &[Pair]) -> Mark {
        let mut claims: Vec<Option<&Pair>> = vec![None; self.pairs.len()];
        let mut strangers = Vec::new();
        for pair in given {
            let Some(person) = pair.person.number else {
                strangers.push(format!("nobody in the story is called {}", pair.person.text));
                continue;
            };
            let earlier = &claims[person].get_or_insert(pair).item;
            if earlier.number != pair.item.number {
                let (name, item) = (&self.pairs[person].person.text, &pair.item.text);
                return Mark::zero(format!("contradiction: {name} is given both {} and {item}", earlier.text));
            }
        }
        let fault = |(truth, claim): (&Pair, Option<&Pair>)| match claim {
            None => Some(format!("{} is missing", truth.person.text)),
            Some(claim) if claim.item.number == truth.item.number => None,
            Some(claim) => {
                Some(format!("{} ends with {}, not {}", truth.person.text, truth.item.text, claim.item.text))
            }
        };
        let mut faults: Vec<String> = self.pairs.iter().zip(claims).filter_map(fault).collect();
        let right = self.pairs.len() - faults.len();
        let score = right as f64 / (self.pairs.len() + strangers.len()) as f64;
        faults.append(&mut strangers);

        const SHOWN: usize = 3;
        let mut reason = vec![format!("{right} of {} right", self.pairs.len())];
        reason.extend(faults.iter().take(SHOWN).cloned());
        reason.extend((faults.len() > SHOWN).then(|| format!("and {} more", faults.len() - SHOWN)));
        Mark { correct: faults.is_empty(), score, reason: reason.join("; ") }
    }
}

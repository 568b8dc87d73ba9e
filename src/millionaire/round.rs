//! One round: its rules, the guesses and hints so far, and how it ended.

use serde::{Deserialize, Serialize};

use super::dictionary::LONGEST_WORD;
use super::hint::{Hint, NoHint};
use super::search::Place;
use super::word::Refusal;
use super::{Guess, Hunt, Letters, MILLION, Records, Score, Scored, Search, Value, Vocabulary, Word, is_word, shuffle};
use crate::words::say;

/// How many words of each vocabulary giving up reveals.
const ANSWERS: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Goal {
    /// Classic and Shuffled: come close to a million, and hit it to win.
    Million,
    /// Score Attack: score high, and find the highest word to win.
    Highest { max_letters: Option<usize> },
}

impl Goal {
    pub fn target(self) -> Option<Value> {
        (self == Self::Million).then(|| MILLION.into())
    }

    pub fn max_letters(self) -> Option<usize> {
        match self {
            Self::Million => None,
            Self::Highest { max_letters } => max_letters,
        }
    }

    pub(super) fn place(self, score: &Score) -> Place {
        Place::of(score.value.clone(), self.target().as_ref())
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rules {
    pub goal: Goal,
    /// Shuffles the letter values. With none, A = 1 to Z = 26.
    pub seed: Option<String>,
}

impl Rules {
    pub const CLASSIC: Self = Self { goal: Goal::Million, seed: None };
}

/// What giving up reveals, best first.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Answers {
    pub overall: Vec<Score>,
    pub common: Vec<Score>,
}

/// Whatever takes a search is kept, so only a move touches the dictionary.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Round {
    rules: Rules,
    letters: Letters,
    guesses: Vec<Guess>,
    hints: Vec<Hint>,
    answers: Option<Answers>,
    /// Words that giving up revealed in earlier rounds with these rules. They set no records.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    revealed: Vec<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    hunt: Option<Hunt>,
    /// Whether an earlier round with these rules gave hints or answers, which can't be unseen.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    was_helped: bool,
}

impl Round {
    pub fn new(rules: Rules) -> Self {
        let letters = Letters::for_seed(rules.seed.as_deref());
        let (guesses, hints, answers, revealed, hunt, was_helped) = Default::default();
        Self { rules, letters, guesses, hints, answers, revealed, hunt, was_helped }
    }

    /// A fresh round with the same rules. What was revealed stays so until a round has been won with it.
    pub fn again(&self) -> Self {
        let fresh = Self { was_helped: !self.is_unaided(), ..Self::new(self.rules.clone()) };
        if self.is_won() {
            return fresh;
        }
        let answers = self.answers.iter().flat_map(|answers| answers.overall.iter().chain(&answers.common));
        let mut revealed: Vec<String> = answers.map(|score| score.word.clone()).chain(self.revealed.clone()).collect();
        revealed.sort();
        revealed.dedup();
        Self { revealed, ..fresh }
    }

    /// Whether no hint or answer has been shown under these rules.
    pub fn is_unaided(&self) -> bool {
        !self.was_helped && self.hints.is_empty() && self.answers.is_none() && self.revealed.is_empty()
    }

    /// Whether it has been begun, and has more to find.
    pub fn is_under_way(&self) -> bool {
        let is_begun = !self.guesses.is_empty() || !self.hints.is_empty();
        is_begun && self.hunt.as_ref().map_or(!self.is_over(), Hunt::is_open)
    }

    /// Whether giving up has shown this word before.
    pub fn was_revealed(&self, word: &str) -> bool {
        self.revealed.iter().any(|revealed| revealed == word)
    }

    pub fn is_won_by_revealed_word(&self) -> bool {
        self.is_won() && self.guesses.last().is_some_and(|guess| self.was_revealed(&guess.score.word))
    }

    /// Takes in the words, hints and ending that another copy has for the same round.
    pub fn absorb(&mut self, other: &Self) {
        let played = |round: &Self, guess: &Guess| round.guesses.iter().any(|own| own.score.word == guess.score.word);
        let new: Vec<Guess> = other.guesses.iter().filter(|guess| !played(self, guess)).cloned().collect();
        // A winning word stays the last.
        let at = self.guesses.len() - usize::from(self.is_won());
        self.guesses.splice(at..at, new);
        if other.hints.len() > self.hints.len() {
            self.hints.clone_from(&other.hints);
        }
        self.answers = self.answers.take().or_else(|| other.answers.clone()).filter(|_| !self.is_won());
        self.was_helped |= other.was_helped;
        self.revealed.extend(other.revealed.iter().cloned());
        self.revealed.sort();
        self.revealed.dedup();
        match (&mut self.hunt, &other.hunt) {
            (Some(ours), Some(theirs)) => ours.absorb(theirs),
            (ours @ None, theirs) => ours.clone_from(theirs),
            _ => {}
        }
    }

    /// Has a shuffled round go on to its other exact words, if it is won. The win stands whatever comes of that.
    pub fn go_on(&mut self) {
        if let (Goal::Million, Some(seed), None) = (self.rules.goal, &self.rules.seed, &self.hunt)
            && let Some(first) = self.guesses.last().filter(|_| self.is_won())
        {
            let hinted = (!self.is_unaided()).then(|| shuffle::deal(seed).1);
            self.hunt = Some(Hunt::new(&self.letters, &first.score.word, hinted));
        }
    }

    pub fn hunt(&self) -> Option<&Hunt> {
        self.hunt.as_ref()
    }

    pub fn hunt_mut(&mut self) -> Option<&mut Hunt> {
        self.hunt.as_mut()
    }

    /// Plays another exact word, once the round has gone on.
    pub fn find(&mut self, typed: &str) -> Result<String, Refusal> {
        self.hunt.as_mut().ok_or(Refusal::RoundOver)?.find(&self.letters, typed)
    }

    /// Whether the player has matched the best common word, so that only rare ones are left to beat it.
    fn has_outdone_common_words(&self) -> bool {
        let goal = self.rules.goal;
        self.best_common()
            .first()
            .is_none_or(|best| self.guesses.iter().any(|guess| goal.place(&guess.score) <= goal.place(best)))
    }

    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    pub fn letters(&self) -> &Letters {
        &self.letters
    }

    /// In the order played.
    pub fn guesses(&self) -> &[Guess] {
        &self.guesses
    }

    /// Best first; of equals, the earlier.
    pub fn ranked(&self) -> Vec<&Guess> {
        let mut ranked: Vec<&Guess> = self.guesses.iter().collect();
        ranked.sort_by_cached_key(|guess| self.rules.goal.place(&guess.score));
        ranked
    }

    pub fn hints(&self) -> &[Hint] {
        &self.hints
    }

    /// `None` unless the player gave up.
    pub fn answers(&self) -> Option<&Answers> {
        self.answers.as_ref()
    }

    pub fn is_won(&self) -> bool {
        self.guesses.last().is_some_and(|guess| match self.rules.goal.target() {
            Some(target) => guess.score.value == target,
            None => guess.better_words == 0,
        })
    }

    pub fn is_over(&self) -> bool {
        self.is_won() || self.answers.is_some()
    }

    /// The goal, and the rule with an example in this round's values.
    pub fn instructions(&self) -> String {
        let goal = match self.rules.goal {
            Goal::Million if self.rules.seed.is_none() => {
                crate::text::sentences([say!("word-goal-million", target = MILLION), say!("word-exact-is-rare")])
            }
            Goal::Million => say!("word-goal-million", target = MILLION),
            Goal::Highest { max_letters: None } => say!("word-goal-highest"),
            Goal::Highest { max_letters: Some(limit) } => say!("word-goal-highest-within", limit),
        };
        format!("{goal}\n{}", self.letters.rule())
    }

    /// The worth of what has been typed so far, be it a word or not.
    pub fn preview(&self, typed: &str) -> Result<Score, Refusal> {
        let word: Word = typed.parse()?;
        let (letters, limit) = (word.as_str().len(), self.rules.goal.max_letters().unwrap_or(LONGEST_WORD));
        if letters > limit {
            return Err(Refusal::TooLong { letters, limit });
        }
        Ok(self.letters.score(&word))
    }

    /// Plays a word, and updates the records. A refusal changes nothing.
    pub fn guess(&mut self, typed: &str, records: &mut Records) -> Result<Scored, Refusal> {
        if self.is_over() {
            return Err(Refusal::RoundOver);
        }
        let score = self.preview(typed)?;
        if self.guesses.iter().any(|guess| guess.score.word == score.word) {
            return Err(Refusal::Repeat(score.word));
        }
        if !is_word(&typed.parse()?) {
            return Err(Refusal::Unknown(score.word));
        }
        let better = |vocabulary| self.search().count_better(&score.value, vocabulary);
        let guess =
            Guess { better_words: better(Vocabulary::Full), better_common: Some(better(Vocabulary::Common)), score };
        self.guesses.push(guess.clone());
        Ok(Scored { new_record: !self.was_revealed(&guess.score.word) && records.note(self, &guess.score), guess })
    }

    /// Adds the next hint about the best common word. In Classic, they then turn to the exact word.
    pub fn hint(&mut self) -> Result<Hint, NoHint> {
        if self.is_over() {
            return Err(NoHint::RoundOver);
        }
        let best = self.best_common().into_iter().next().filter(|_| !self.has_outdone_common_words());
        let common = best.map(|best| Hint::steps(&best.word).nth(self.hints.len()));
        let rare_given = self.hints.iter().skip_while(|hint| !hint.turns_to_rare_word()).count();
        let hint = match common {
            Some(Some(hint)) if rare_given == 0 => hint,
            _ if self.rules == Rules::CLASSIC => {
                let exact = self.letters.exact_words(MILLION, Vocabulary::Full);
                exact.first().and_then(|word| Hint::rare_steps(word).nth(rare_given)).ok_or(NoHint::AllGiven)?
            }
            Some(_) => return Err(NoHint::AllGiven),
            None => return Err(NoHint::OnlyRareWordsLeft),
        };
        self.hints.push(hint.clone());
        Ok(hint)
    }

    /// Ends the round and reveals its [`answers`](Self::answers), unless it is over already.
    pub fn give_up(&mut self) {
        if !self.is_over() {
            let overall = self.search().best(Vocabulary::Full, ANSWERS);
            self.answers = Some(Answers { overall, common: self.best_common() });
        }
    }

    /// The planted word leads those that tie with it, so that a seed's hints don't depend on the dictionary.
    fn best_common(&self) -> Vec<Score> {
        let mut best = self.search().best(Vocabulary::Common, ANSWERS);
        if let (Goal::Million, Some(seed)) = (self.rules.goal, &self.rules.seed)
            && let (letters, planted) = shuffle::deal(seed)
            && letters == self.letters
        {
            best.retain(|score| score.word != planted);
            best.insert(0, Score { word: planted.into(), value: MILLION.into() });
            best.truncate(ANSWERS);
        }
        best
    }

    fn search(&self) -> Search<'_> {
        Search { letters: &self.letters, target: self.rules.goal.target(), max_letters: self.rules.goal.max_letters() }
    }
}

//! Cases: stories that show their ending, and leave the reader to infer a false step or the names in smudged ones.

mod grades;
mod notes;
mod records;

use grades::Brief;
pub use grades::{GRADED, Question};
pub use notes::Notes;
pub use records::{CaseRecords, Verdict};
use serde::{Deserialize, Serialize};

use super::inference::{Holdings, Told};
use super::riddle::Twist;
use super::wording::SMUDGED_STEP;
use super::{Ask, Language, Recipe, Riddle, Step, Story};
use crate::seed::Dice;

/// Far more than any grade needs: the tests find each of theirs within a hundredth of this.
pub(super) const MOST_DRAWS: u64 = 200_000;

/// All that is needed to make a case again.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Docket {
    /// From 0. Those from [`GRADED`] on are the ranks of the endless cases.
    pub grade: usize,
    pub seed: String,
    pub index: u64,
}

/// What a player says happened. It has a blank for each hidden step, which holds the false step's index, or the two
/// people who swapped.
pub type Theory = Vec<Vec<usize>>;

/// Where a wrong theory first goes against the story.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    Impossible { step: usize },
    EndsWith { person: usize, item: usize },
}

/// A story with exactly one theory that fits it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Case {
    question: Question,
    /// What really happened.
    story: Story,
    /// As they are told, a false one included.
    steps: Vec<Step>,
    /// The indices of the false or smudged steps, in order.
    hidden: Vec<usize>,
}

impl Case {
    pub fn new(docket: &Docket) -> Self {
        Self::within(docket, MOST_DRAWS).expect("every grade has cases")
    }

    /// Daily cases and saved ones rest on every choice made here.
    pub(super) fn within(docket: &Docket, draws: u64) -> Option<Self> {
        let brief = Brief::of(docket);
        let Brief { question, people, steps, kinds, .. } = brief;
        let ask = if question == Question::FalseStep { Ask::FalseStep } else { Ask::MissingStep };
        let recipe = Recipe::new(people..=people, steps..=steps, kinds, None, ask).ok()?;
        let seed = format!("{} {} {}", docket.seed, docket.grade, docket.index);
        (0..draws).find_map(|draw| {
            let mut case = Self::posing(question, recipe.riddle(&seed, draw, 20).ok()?)?;
            if question == Question::TwoSmudges {
                case.smudge_another(&mut Dice::new("second smudge", &seed, draw))?;
            }
            (case.meets(&brief) && (question != Question::TwoSmudges || case.has_one_theory())).then_some(case)
        })
    }

    fn posing(question: Question, Riddle { story, twist, .. }: Riddle) -> Option<Self> {
        let mut steps = story.steps.clone();
        let at = match twist? {
            Twist::Smudged { at } => at,
            Twist::FalseStep { at, step } => {
                steps.insert(at, step);
                at
            }
        };
        Some(Self { question, story, steps, hidden: vec![at] })
    }

    /// Two smudges side by side could always be told in another order.
    fn smudge_another(&mut self, dice: &mut Dice) -> Option<()> {
        let may_be = |&at: &usize| self.steps[at].kind.givers() == 2 && at.abs_diff(self.hidden[0]) > 1;
        let places: Vec<usize> = (0..self.steps.len()).filter(may_be).collect();
        self.hidden.push(*places.get(dice.below(places.len()))?);
        self.hidden.sort_unstable();
        Some(())
    }

    fn meets(&self, brief: &Brief) -> bool {
        let is_read = |kind| (0..self.steps.len()).any(|at| self.steps[at].kind == kind && !self.is_smudged(at));
        let depth: usize = self.hidden.iter().map(|&at| self.depth(at)).sum();
        let swaps_back = |pair: &[Step]| {
            pair.iter().all(|step| step.kind.givers() == 2)
                && pair[0].people().iter().all(|person| pair[1].people().contains(person))
        };
        depth >= brief.depth
            && !self.steps.windows(2).any(swaps_back)
            && brief.kinds.iter().skip(1).copied().all(is_read)
    }

    /// How many later steps move an item that this one moves, and so cover its tracks.
    fn depth(&self, at: usize) -> usize {
        let is_involved = |item| self.steps[at].transfers().any(|transfer| transfer.item == item);
        self.steps[at + 1..].iter().filter(|step| step.transfers().any(|transfer| is_involved(transfer.item))).count()
    }

    fn has_one_theory(&self) -> bool {
        let (people, ending) = (self.story.people.len(), self.story.answer());
        let pairs = || (0..people).flat_map(|b| (0..b).map(move |a| Told::swap(a, b)));
        let mut told: Vec<Told> = self.steps.iter().map(Step::told).collect();
        let fits = |&(first, second): &(Told, Told)| {
            (told[self.hidden[0]], told[self.hidden[1]]) = (first, second);
            first_flaw(&told, &ending).is_none()
        };
        pairs().flat_map(|first| pairs().map(move |second| (first, second))).filter(fits).take(2).count() == 1
    }

    pub fn question(&self) -> Question {
        self.question
    }

    /// What really happened, so without a false step.
    pub fn story(&self) -> &Story {
        &self.story
    }

    /// As they are told.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// The indices of the false or smudged steps, in order.
    pub fn hidden(&self) -> &[usize] {
        &self.hidden
    }

    pub fn is_smudged(&self, at: usize) -> bool {
        self.question != Question::FalseStep && self.hidden.contains(&at)
    }

    pub fn is_false(&self, at: usize) -> bool {
        self.question == Question::FalseStep && self.hidden.contains(&at)
    }

    /// A step as the player reads it.
    pub fn sentence(&self, at: usize, language: Language) -> String {
        match self.is_smudged(at) {
            true => [language.of(SMUDGED_STEP), language.of([".", "。"])].concat(),
            false => self.story.sentence(&self.steps[at], language),
        }
    }

    /// For each item, who really holds it once that many steps have been told.
    pub fn holders_after(&self, told: usize) -> Vec<usize> {
        self.story.holders_after((0..told).filter(|&at| !self.is_false(at)).count())
    }

    pub fn answer(&self) -> Theory {
        let blank = |&at: &usize| if self.is_false(at) { vec![at] } else { self.steps[at].people().to_vec() };
        self.hidden.iter().map(blank).collect()
    }

    /// An item that the first hidden step moves, or is said to.
    pub fn lead(&self) -> usize {
        self.steps[self.hidden[0]].transfers().map(|transfer| transfer.item).min().unwrap_or(0)
    }

    /// `None` if a theory, with every blank filled, is the answer.
    pub fn flaw(&self, theory: &Theory) -> Option<Flaw> {
        let mut told: Vec<Told> = self.steps.iter().map(Step::told).collect();
        for (blank, &at) in theory.iter().zip(&self.hidden) {
            match blank[..] {
                [a, b] => told[at] = Told::swap(a, b),
                _ => blank.iter().for_each(|&step| told[step] = Told::default()),
            }
        }
        first_flaw(&told, &self.story.answer())
    }
}

fn first_flaw(told: &[Told], ending: &[usize]) -> Option<Flaw> {
    let mut holdings = Holdings::at_start(ending.len());
    if let Some(step) = told.iter().position(|step| step.happen(&mut holdings).is_err()) {
        return Some(Flaw::Impossible { step });
    }
    let person = (0..ending.len()).find(|&person| holdings.items[person] != ending[person])?;
    Some(Flaw::EndsWith { person, item: holdings.items[person] })
}

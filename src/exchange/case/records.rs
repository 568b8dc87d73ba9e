//! How each case went, and so which comes next.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Docket;
use super::grades::{GRADED, TOP_RANK};

/// From worst to best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Verdict {
    Missed,
    Hinted,
    Solved,
}

/// By grade and index, so that a case counts once however many copies play it. The endless ones share one grade.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct CaseRecords(BTreeMap<(usize, u64), Verdict>);

impl CaseRecords {
    /// A case shows its answer, so its first verdict stands.
    pub fn add(&mut self, docket: &Docket, verdict: Verdict) {
        self.0.entry((docket.grade.min(GRADED), docket.index)).or_insert(verdict);
    }

    fn at(&self, grade: usize) -> impl Iterator<Item = (u64, Verdict)> {
        self.0.range((grade, 0)..=(grade, u64::MAX)).map(|(&(_, index), &verdict)| (index, verdict))
    }

    pub fn best(&self, grade: usize) -> Option<Verdict> {
        self.at(grade).map(|(_, verdict)| verdict).max()
    }

    /// The grade after the hardest that is solved, up to [`GRADED`]. Easier ones may have been skipped.
    pub fn reached(&self) -> usize {
        let hardest = (0..=GRADED).rfind(|&grade| self.best(grade) >= Some(Verdict::Hinted));
        hardest.map_or(0, |grade| GRADED.min(grade + 1))
    }

    /// Among the endless cases, from 0: up for each that is solved unaided, and down for each that is missed.
    pub fn rank(&self) -> usize {
        self.at(GRADED).fold(0, |rank, (_, verdict)| match verdict {
            Verdict::Solved => (rank + 1).min(TOP_RANK),
            Verdict::Hinted => rank,
            Verdict::Missed => rank.saturating_sub(1),
        })
    }

    /// The first case of a grade whose answer hasn't been seen. From [`GRADED`] on, it is at the player's rank.
    pub fn fresh(&self, grade: usize) -> Docket {
        let index = self.at(grade.min(GRADED)).last().map_or(0, |(index, _)| index.saturating_add(1));
        Docket { grade: if grade < GRADED { grade } else { GRADED + self.rank() }, seed: "case".into(), index }
    }

    pub fn keep_best_of(&mut self, other: &Self) {
        for (&case, &verdict) in &other.0 {
            self.0.entry(case).and_modify(|ours| *ours = verdict.max(*ours)).or_insert(verdict);
        }
    }

    /// Of two verdicts on one case, the better may have come from seeing the other's answer.
    pub fn merge(&mut self, other: &Self) {
        for (&case, &verdict) in &other.0 {
            self.0.entry(case).and_modify(|ours| *ours = verdict.min(*ours)).or_insert(verdict);
        }
    }
}

//! A player's daily results and streaks. They are plain data, ready to be saved.

use std::collections::{BTreeMap, BTreeSet};

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::{Kind, Outcome};
use crate::words::say;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Results {
    games: Outcomes,
    /// Of past days' puzzles, which no streak sees.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    late: Outcomes,
    /// The puzzles first opened on the day after their own, which would otherwise pass for begun before midnight.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    begun_late: BTreeSet<(Kind, Date)>,
}

type Outcomes = BTreeMap<Kind, BTreeMap<Date, Outcome>>;

fn find(outcomes: &Outcomes, kind: Kind, date: Date) -> Option<Outcome> {
    outcomes.get(&kind)?.get(&date).copied().filter(|outcome| outcome.is_players())
}

/// Days won in a row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Streak {
    pub current: usize,
    pub best: usize,
    /// What winning the puzzle in hand would make of `current`, if that is more.
    pub if_finished: Option<usize>,
}

impl Results {
    /// `date` is the puzzle's, even if it was finished after midnight. Returns whether the result was kept.
    pub fn record(&mut self, date: Date, outcome: Outcome, today: Date) -> bool {
        let kind = outcome.kind();
        let is_kept = self.get(kind, date).is_none_or(|earlier| outcome.replaces(earlier));
        if is_kept {
            let outcomes = if self.counts(kind, date, today) { &mut self.games } else { &mut self.late };
            outcomes.entry(kind).or_default().insert(date, outcome);
        }
        is_kept
    }

    /// Call when a puzzle is opened for the first time.
    pub fn note_opening(&mut self, kind: Kind, date: Date, today: Date) {
        if today.yesterday().is_ok_and(|yesterday| date == yesterday) {
            self.begun_late.insert((kind, date));
        }
    }

    /// Whether that day's result is part of the streak, or would be if it came today.
    pub fn counts(&self, kind: Kind, date: Date, today: Date) -> bool {
        let is_in_time = today.yesterday().ok() <= Some(date) && !self.begun_late.contains(&(kind, date));
        is_in_time || find(&self.games, kind, date).is_some()
    }

    /// Keeps each day's better result, as when two running copies have each been played.
    pub fn keep_best_of(&mut self, other: &Self) {
        for (ours, theirs) in [(&mut self.games, &other.games), (&mut self.late, &other.late)] {
            for (&date, &outcome) in theirs.values().flatten() {
                let kept = ours.entry(outcome.kind()).or_default().entry(date).or_insert(outcome);
                *kept = std::cmp::max_by_key(outcome, *kept, |outcome| outcome.merit());
            }
        }
        self.begun_late.extend(&other.begun_late);
    }

    pub fn get(&self, kind: Kind, date: Date) -> Option<Outcome> {
        let outcomes = [&self.games, &self.late].into_iter().filter_map(|outcomes| find(outcomes, kind, date));
        outcomes.reduce(|in_time, late| if late.replaces(in_time) { late } else { in_time })
    }

    /// Yesterday's streak is still current until today's puzzle is lost or the day is over. A day whose puzzle is still
    /// `in_hand` counts only once it is won, so that no figure has to be taken back.
    pub fn streak(&self, kind: Kind, today: Date, in_hand: Option<Date>) -> Streak {
        let run_up_to = |last: Option<Date>, granted: Option<Date>| {
            let days = std::iter::successors(last, |day| day.yesterday().ok());
            days.take_while(|&day| self.is_won(kind, day) || Some(day) == granted).count()
        };
        let played = self.games.get(&kind).into_iter().flat_map(BTreeMap::keys);
        let run_ends = played.filter(|day| !day.tomorrow().is_ok_and(|next| self.is_won(kind, next)));
        let last = if self.get(kind, today).is_some() { Some(today) } else { today.yesterday().ok() };
        let current = run_up_to(last, None);
        Streak {
            current,
            best: run_ends.map(|&day| run_up_to(Some(day), None)).max().unwrap_or(0),
            if_finished: Some(run_up_to(last, in_hand)).filter(|&days| days > current),
        }
    }

    /// The current streak, if that day's win is what has just made it so long.
    pub fn streak_made_by(&self, kind: Kind, date: Date, today: Date) -> usize {
        let is_news = today.yesterday().ok() <= Some(date) && self.is_won(kind, date);
        if is_news { self.streak(kind, today, None).current } else { 0 }
    }

    fn is_won(&self, kind: Kind, date: Date) -> bool {
        find(&self.games, kind, date).is_some_and(Outcome::is_win)
    }

    /// The day's result as text to copy, with no move, word or item in it. `None` until the puzzle is finished.
    pub fn share(&self, kind: Kind, date: Date) -> Option<String> {
        let (result, days) = (self.get(kind, date)?.summary(), self.streak(kind, date, None).current);
        let text = say!("daily-share", game = kind.name().say(), date = date.to_string(), result);
        Some(match find(&self.games, kind, date) {
            None => format!("{text}\n{}", say!("daily-played-later")),
            Some(_) if days > 1 => format!("{text}\n{}", say!("daily-in-a-row", days)),
            Some(_) => text,
        })
    }
}

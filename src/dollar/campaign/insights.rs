//! Proves that the recipe misses par where a chapter says so, and that each lesson there is true of its board.

use super::Level;
use super::tests::chapter;
use crate::dollar::Board;
use crate::dollar::coach::{length, values_after};
use crate::dollar::exhaustive::wins;
use crate::dollar::greedy::{debtors_take, shortest_shift};

/// A level's only shortest win, beside the recipe's.
struct Contrast {
    board: &'static Board,
    start: Vec<i64>,
    best: Vec<i64>,
    recipe: Vec<i64>,
}

type Claim = fn(&Contrast) -> bool;

/// Tallies, and the values that they end in.
type Trait = fn(&Contrast, &[i64], &[i64]) -> bool;

impl Contrast {
    fn of(level: &'static Level) -> Self {
        let (board, par) = (&level.game.board, level.par.unwrap());
        let mut shortest = wins(board, par);
        assert_eq!(shortest.len(), 1, "a lesson can speak of the win at par only if {} has just one", level.id);
        let taken = debtors_take(board, &board.values()).unwrap();
        let mut sorted = taken.clone();
        sorted.sort_unstable();
        let middle = sorted[sorted.len() / 2];
        assert_eq!(middle, sorted[(sorted.len() - 1) / 2], "the recipe is ambiguous on {}", level.id);
        assert!(shortest_shift(&taken) >= par + 2 && par <= 15, "{}", level.id);
        let recipe = taken.iter().map(|gives| gives - middle).collect();
        Self { board, start: board.values(), best: shortest.remove(0), recipe }
    }

    fn people(&self) -> std::ops::Range<usize> {
        0..self.start.len()
    }

    fn richest(&self) -> usize {
        top(self.start.iter().copied()).unwrap()
    }

    fn deepest(&self) -> usize {
        top(self.start.iter().map(|value| -value)).unwrap()
    }

    fn hub(&self) -> usize {
        top(self.people().map(|person| self.board.degree(person))).unwrap()
    }

    /// Whether the shortest win has the trait, and the recipe lacks it.
    fn only_at_par(&self, has: Trait) -> bool {
        [&self.best, &self.recipe].map(|script| has(self, script, &values_after(self.board, script))) == [true, false]
    }

    /// Whether they give (1), sit still (0) or take (-1) at par, and not in the recipe.
    fn turns_to(&self, person: usize, way: i64) -> bool {
        self.best[person].signum() == way && self.recipe[person].signum() != way
    }

    /// How many of those who start with money (1), none (0) or a debt (-1) turn to that way.
    fn turning(&self, purse: i64, way: i64) -> usize {
        self.people().filter(|&person| self.start[person].signum() == purse && self.turns_to(person, way)).count()
    }

    fn changed(&self) -> Vec<usize> {
        self.people().filter(|&person| self.best[person] != self.recipe[person]).collect()
    }

    fn changes_are_joined(&self) -> bool {
        let changed = self.changed();
        let mut reached = vec![changed[0]];
        while let Some(&next) = changed.iter().find(|&&person| {
            !reached.contains(&person) && self.board.neighbours(person).iter().any(|(other, _)| reached.contains(other))
        }) {
            reached.push(next);
        }
        reached.len() == changed.len()
    }

    fn saved(&self) -> u64 {
        length(&self.recipe) - length(&self.best)
    }
}

/// The place of the greatest, unless it is tied.
fn top(figures: impl Iterator<Item = i64>) -> Option<usize> {
    let figures: Vec<i64> = figures.collect();
    let most = figures.iter().max()?;
    figures.iter().position(|figure| figure == most).filter(|&first| !figures[first + 1..].contains(most))
}

const CHAPTERS: [(&str, Claim); 5] = [
    ("spare", |it| it.only_at_par(|_, tallies, _| tallies.iter().all(|&gives| gives >= 0))),
    ("trim", |it| it.changed().into_iter().all(|person| (0..it.recipe[person]).contains(&it.best[person]))),
    ("hubs", |it| it.changed().contains(&it.hub())),
    ("backwards", |it| it.turning(-1, 1) + it.turning(1, -1) > 0),
    ("far", |it| it.saved() >= 5),
];

const LESSONS: [(&str, Claim); 31] = [
    ("bucket", |it| it.turns_to(it.richest(), 0) && (length(&it.recipe), length(&it.best)) == (4, 2)),
    ("barn", |it| it.best[it.richest()] == it.recipe[it.richest()] + 1),
    ("watering-can", |it| it.turning(0, 1) > 0),
    ("acorn", |it| it.only_at_par(|it, _, end| top(end.iter().copied()).is_some_and(|person| it.start[person] < 0))),
    ("wheelbarrow", |it| it.only_at_par(|_, tallies, _| tallies.iter().filter(|&&gives| gives != 0).count() == 2)),
    ("mushroom", |it| it.only_at_par(|it, _, end| end[it.richest()] == 0)),
    ("scarecrow", |it| it.only_at_par(|it, tallies, _| it.people().all(|at| it.start[at] >= 0 || tallies[at] == 0))),
    ("thimble", |it| it.changed().len() == 2 && it.changes_are_joined() && it.saved() == 2),
    ("top-hat", |it| matches!(it.changed()[..], [person] if it.turns_to(person, 0))),
    ("boot", |it| it.turns_to(it.richest(), 0)),
    ("shirt", |it| it.saved() >= 3 && it.changes_are_joined() && it.changed().len() as u64 == it.saved()),
    ("scissors", |it| it.only_at_par(|it, tallies, _| it.people().all(|at| it.start[at] >= 0 || tallies[at] <= 0))),
    ("cotton-reel", |it| it.changed().len() == 2 && !it.changes_are_joined()),
    ("fan", |it| it.turns_to(it.hub(), 0)),
    ("compass", |it| it.turns_to(it.hub(), 1) && it.recipe[it.hub()] == 0 && it.board.degree(it.hub()) == 4),
    ("parachute", |it| it.turns_to(it.hub(), 0) && it.hub() == it.richest()),
    ("signpost", |it| (it.recipe[it.hub()] + 1..0).contains(&it.best[it.hub()])),
    ("windmill", |it| it.turns_to(it.hub(), 0) && it.start[it.hub()] < 0),
    ("anchor", |it| it.turns_to(it.hub(), -1) && it.recipe[it.hub()] == 0 && it.start[it.hub()] >= 0),
    ("clover", |it| it.turns_to(it.hub(), 1) && it.start[it.hub()] < 0),
    ("teapot", |it| it.turns_to(it.deepest(), 1)),
    ("spinning-top", |it| it.turning(1, -1) > 0),
    ("see-saw", |it| it.turns_to(it.richest(), -1) && it.recipe[it.richest()] == 0),
    ("snail", |it| it.turning(-1, 1) == 2),
    ("crab", |it| it.turning(-1, 1) > 0 && it.people().any(|person| it.start[person] > 0 && it.best[person] < 0)),
    ("crescent", |it| (length(&it.recipe), length(&it.best)) == (10, 5)),
    ("telescope", |it| it.best.iter().max() > it.recipe.iter().max()),
    ("balloon", |it| it.turns_to(it.deepest(), 0)),
    ("orion", |it| it.people().any(|person| it.best[person] > 0 && it.recipe[person] < 0)),
    ("satellite", |it| it.changed().into_iter().filter(|&person| it.recipe[person] == 0).count() == 2),
    ("comet", |it| it.turning(0, -1) == 1),
];

#[test]
fn each_level_bears_out_its_chapter_and_its_own_lesson() {
    let mut lessons = LESSONS.into_iter();
    for (id, chapters_claim) in CHAPTERS {
        for (level, (lesson_id, lesson)) in chapter(id).levels.iter().zip(&mut lessons) {
            let contrast = Contrast::of(level);
            assert_eq!(level.id, lesson_id);
            assert!(chapters_claim(&contrast) && lesson(&contrast), "{}", level.id);
            assert_ne!(level.lesson(), level.chapter().idea());
        }
    }
    assert!(lessons.next().is_none());
}

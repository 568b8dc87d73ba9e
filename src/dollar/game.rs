//! A board with its name and the wins recorded on it.

use jiff::civil::DateTime;

use super::generate::{GenerateError, Recipe, generate};
use super::solver::Verdict;
use super::{Board, Play, Record};
use crate::words::{in_english, say};

/// What the solver last said about a board. It is a cache: a changed board drops it, and so does an import.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Par {
    Moves { moves: u64, proven: bool },
    Unwinnable,
}

impl From<&Verdict> for Par {
    fn from(verdict: &Verdict) -> Self {
        match verdict {
            Verdict::Winnable(solution) => Self::Moves { moves: solution.moves(), proven: solution.is_proven() },
            Verdict::Unwinnable => Self::Unwinnable,
        }
    }
}

impl Par {
    /// Whether more solving would change nothing.
    pub fn is_final(self) -> bool {
        !matches!(self, Self::Moves { proven: false, .. })
    }

    /// Whether this says more than `known` does.
    pub fn improves_on(self, known: Option<Self>) -> bool {
        match (self, known) {
            (Self::Moves { proven: false, moves }, Some(Self::Moves { proven: false, moves: known })) => moves < known,
            (_, Some(known)) => self.is_final() && self != known,
            (_, None) => true,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Game {
    pub name: String,
    pub note: String,
    pub created: Option<DateTime>,
    pub board: Board,
    pub par: Option<Par>,
    /// Each of these wins on `board`.
    pub plays: Vec<Play>,
    /// Plays that won on an earlier form of the board. They return if it is changed back.
    pub set_aside: Vec<Record>,
    /// Plays cleared by a reset, until they are restored.
    pub cleared: Vec<Record>,
}

/// How many plays a change of board set aside, and how many it brought back.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Refiled {
    lost: usize,
    regained: usize,
}

impl Refiled {
    /// `done`, and then a sentence on each that happened.
    pub fn after(self, done: String, between: &str) -> String {
        let lost = (self.lost > 0).then(|| say!("console-plays-lost", plays = self.lost));
        let regained = (self.regained > 0).then(|| say!("console-plays-regained", plays = self.regained));
        Vec::from_iter([done].into_iter().chain(lost).chain(regained)).join(between)
    }
}

impl Game {
    pub fn new(name: impl Into<String>, board: Board) -> Self {
        Self {
            name: name.into(),
            note: String::new(),
            created: None,
            board,
            par: None,
            plays: Vec::new(),
            set_aside: Vec::new(),
            cleared: Vec::new(),
        }
    }

    /// The `index`th board of a seed, named after it, with its recipe in the note.
    pub fn generated(recipe: &Recipe, seed: &str, index: u64) -> Result<Self, GenerateError> {
        let Recipe { people, density, slack, .. } = recipe;
        let [number, people, density, slack] =
            [(index + 1).to_string(), people.to_string(), density.to_string(), slack.to_string()];
        let grade = recipe.reasoned.map(|grade| format!("--reasoned {}", grade.keyword()));
        let flags = Vec::from_iter(grade.into_iter().chain(recipe.par.map(|pars| format!("--par {pars}")))).join(" ");
        let quoted = format!("{seed:?}");
        let note = in_english(|| match flags.is_empty() {
            true => say!("seeded-note", number, seed = quoted, people, density, slack),
            false => say!("seeded-note-with", number, seed = quoted, people, density, slack, flags),
        });
        let name =
            in_english(|| if index == 0 { say!("seeded-name", seed) } else { say!("seeded-name-later", seed, number) });
        Ok(Self { note, ..Self::new(name, generate(recipe, seed, index)?) })
    }

    /// The player's shortest win; the earliest, if several tie.
    pub fn best_play(&self) -> Option<&Play> {
        self.plays.iter().filter(|play| play.counts()).min_by_key(|play| play.length())
    }

    pub fn best(&self) -> Option<u64> {
        self.best_play().map(Play::length)
    }

    /// How many times the player has won.
    pub fn solved(&self) -> usize {
        self.plays.iter().filter(|play| play.counts()).count()
    }

    /// The plays, with people named by index.
    pub fn records(&self) -> Vec<Record> {
        self.plays.iter().map(|play| play.record(&self.board)).collect()
    }

    /// Adds a play if it wins on this board, and otherwise sets it aside.
    pub fn file(&mut self, record: Record) {
        match record.on(&self.board) {
            Ok(play) => self.plays.push(play),
            Err(_) => self.set_aside.push(record),
        }
    }

    /// Those of `records` that this game doesn't hold yet, as plays or set aside.
    pub fn lacks(&self, records: Vec<Record>) -> Vec<Record> {
        Record::without(records, self.records().iter().chain(&self.set_aside))
    }

    /// Changes the board, and sorts the plays again into those that win on it and those that don't.
    pub fn set_board(&mut self, board: Board) -> Refiled {
        let mut records = self.records();
        let lost = records.iter().filter(|record| record.on(&board).is_err()).count();
        let kept = records.len() - lost;
        records.append(&mut self.set_aside);
        if !board.same_puzzle(&self.board) {
            self.par = None;
        }
        self.board = board;
        self.refile(records);
        Refiled { lost, regained: self.plays.len() - kept }
    }

    /// Clears the plays, keeping them for [`Self::restore`]. Returns how many there were.
    pub fn reset(&mut self) -> usize {
        let mut records = self.records();
        records.append(&mut self.set_aside);
        self.plays.clear();
        let count = records.len();
        self.cleared.extend(Record::without(records, &self.cleared));
        count
    }

    /// Undoes every reset. Returns how many plays came back.
    pub fn restore(&mut self) -> usize {
        let cleared = std::mem::take(&mut self.cleared);
        let mut records = self.lacks(cleared);
        let count = records.len();
        records.extend(self.records());
        self.refile(records);
        count
    }

    fn refile(&mut self, mut records: Vec<Record>) {
        records.sort_by_key(|record| record.date);
        self.plays.clear();
        records.into_iter().for_each(|record| self.file(record));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dollar::testing::board;
    use crate::dollar::{Help, Move};

    fn played(lengths: &[(i64, Help)]) -> Game {
        let play = |&(gives, help)| Play { date: None, moves: vec![Move { person: 0, gives }], help };
        Game { plays: lengths.iter().map(play).collect(), ..Game::new("Pair", board(&[5, -1], &[(0, 1)])) }
    }

    #[test]
    fn the_solvers_wins_count_for_nothing() {
        let game = played(&[(1, Help::Solver), (3, Help::Unaided), (2, Help::Hinted)]);
        assert_eq!((game.solved(), game.best()), (2, Some(2)));
        assert_eq!(played(&[(1, Help::Solver)]).best(), None);
    }

    #[test]
    fn plays_that_stop_winning_are_set_aside_until_the_board_is_changed_back() {
        let mut game = Game { par: Some(Par::Unwinnable), ..played(&[(1, Help::Unaided), (3, Help::Unaided)]) };
        game.set_board(board(&[5, -2], &[(0, 1)]));
        assert_eq!((game.best(), game.set_aside.len(), game.par), (Some(3), 1, None));
        game.set_board(board(&[5, -1], &[(0, 1)]));
        assert_eq!((game.best(), game.solved(), game.set_aside.len()), (Some(1), 2, 0));
    }

    #[test]
    fn restore_undoes_every_reset_and_keeps_later_plays() {
        let mut game = played(&[(1, Help::Unaided)]);
        game.reset();
        game.plays = played(&[(2, Help::Unaided)]).plays;
        game.reset();
        game.plays = played(&[(3, Help::Unaided)]).plays;
        assert_eq!((game.restore(), game.solved(), game.best()), (2, 3, Some(1)));
    }

    #[test]
    fn a_worse_par_never_replaces_a_better_one() {
        let par = |moves, proven| Par::Moves { moves, proven };
        assert!(par(5, false).improves_on(Some(par(6, false))));
        assert!(par(5, true).improves_on(Some(par(5, false))));
        assert!(!par(6, false).improves_on(Some(par(5, false))));
        assert!(!par(5, false).improves_on(Some(par(5, true))));
    }
}

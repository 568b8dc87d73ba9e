//! Holds what each lesson says to the one shortest win of its board.

use super::{Kind, find, road};
use crate::dollar::coach::length;
use crate::dollar::exhaustive::wins;
use crate::dollar::{Board, Limits};

struct Win {
    board: &'static Board,
    start: Vec<i64>,
    tallies: Vec<i64>,
}

impl Win {
    fn of(id: &str) -> Self {
        let level = find(id).unwrap();
        let board = &level.game.board;
        let [tallies] = wins(board, level.par.unwrap()).try_into().unwrap_or_else(|_| panic!("{id} has several"));
        Self { board, start: board.values(), tallies }
    }

    fn people(&self) -> std::ops::Range<usize> {
        0..self.start.len()
    }

    fn count(&self, is_counted: impl Fn(i64, i64) -> bool) -> usize {
        self.people().filter(|&person| is_counted(self.start[person], self.tallies[person])).count()
    }

    fn givers(&self) -> usize {
        self.count(|_, tally| tally > 0)
    }

    fn takers(&self) -> usize {
        self.count(|_, tally| tally < 0)
    }

    /// Sorted, so those who take come first.
    fn debtors_tallies(&self) -> Vec<i64> {
        let debtors = self.people().filter(|&person| self.start[person] < 0);
        let mut tallies: Vec<_> = debtors.map(|person| self.tallies[person]).collect();
        tallies.sort_unstable();
        tallies
    }

    fn a_debtor_gives(&self) -> bool {
        self.count(|money, tally| money < 0 && tally > 0) > 0
    }

    fn somebody_with_money_takes(&self) -> bool {
        self.count(|money, tally| money > 0 && tally < 0) > 0
    }

    /// Whether one person has the most of `figure`, and sits still.
    fn top_sits_still(&self, figure: impl Fn(usize) -> i64) -> bool {
        let top = self.people().max_by_key(|&person| figure(person)).unwrap();
        self.tallies[top] == 0 && self.people().filter(|&person| figure(person) == figure(top)).count() == 1
    }

    fn richest_sits_still(&self) -> bool {
        self.top_sits_still(|person| self.start[person])
    }

    fn deepest_debtor_sits_still(&self) -> bool {
        self.top_sits_still(|person| -self.start[person])
    }

    fn hub_sits_still(&self) -> bool {
        self.top_sits_still(|person| self.board.degree(person))
    }

    /// The roads between two people who move the same way.
    fn roads_within_groups(&self) -> usize {
        self.board.edges().iter().filter(|&&(a, b)| self.tallies[a] * self.tallies[b] > 0).count()
    }

    /// The moves that it comes to if everybody gives so many times more.
    fn shifted(&self, gives: i64) -> u64 {
        length(&self.tallies.iter().map(|tally| tally + gives).collect::<Vec<_>>())
    }
}

type Claim = fn(&Win) -> bool;

/// Where a lesson points at a part of the picture, its claim gives that person's place.
const LESSONS: &[(&str, Claim)] = &[
    ("flag", |win| win.board.people()[2].limits == Limits::PADLOCK && matches!(win.board.neighbours(2), [(1, _)])),
    ("handbag", |win| win.debtors_tallies() == [-1, 0]),
    ("watchdog", |win| win.debtors_tallies() == [-1, -1] && win.tallies[0] == 1),
    ("street-lamp", Win::a_debtor_gives),
    ("necktie", |win| win.board.people()[5].limits == Limits::NEVER_GIVES && win.tallies[5] < 0),
    ("swan", |win| win.debtors_tallies() == [0, 0, 0]),
    ("piggy-bank", Win::richest_sits_still),
    ("candle", |win| (win.takers(), win.givers()) == (1, 3)),
    ("table-lamp", |win| win.debtors_tallies() == [-1, -1] && win.takers() == 2),
    ("teacup", |win| win.givers() + win.takers() == 7 && win.tallies[5] == 0),
    ("fish-hook", |win| win.tallies[6] == 0 && win.tallies[4] > 0),
    ("ballot-box", |win| win.debtors_tallies() == [-1; 4]),
    ("jellyfish", Win::deepest_debtor_sits_still),
    ("whale", |win| win.tallies[1..=3].iter().all(|&tally| tally > 0) && win.tallies[4..=5] == [0, 0]),
    ("submarine", |win| [8, 3, 7].map(|person| win.tallies[person]) == [0, 1, 1]),
    ("seashell", Win::somebody_with_money_takes),
    ("alarm-clock", |win| length(&win.tallies) == 3 && win.count(|money, tally| money == -4 && tally < 0) == 1),
    ("bicycle", |win| length(&win.tallies) == 4 && win.tallies[0] < 0 && win.tallies[4] < 0),
    ("steam-engine", |win| length(&win.tallies) == 5 && win.tallies[4] == -1),
    ("paper-plane", Win::hub_sits_still),
    ("town-hall", |win| wins(win.board, 8).len() == 1),
    ("fox", |win| win.tallies[6] < 0),
    ("bat", |win| [6, 0, 3].map(|person| win.tallies[person]) == [0, 1, 1]),
    ("bell", |win| (win.takers(), win.givers()) == (1, 5)),
    ("hedgehog", |win| [3, 4, 5, 0].iter().all(|&person| win.tallies[person] > 0)),
    ("scales", |win| wins(win.board, 7).len() == 1 && win.somebody_with_money_takes()),
    ("rabbit", |win| win.a_debtor_gives() && win.somebody_with_money_takes()),
    ("toffee", |win| (win.takers(), win.givers(), win.roads_within_groups()) == (2, 2, 2)),
    ("carrot", |win| (win.givers(), win.roads_within_groups()) == (3, 3)),
    ("trolley", |win| (win.givers(), win.takers(), win.roads_within_groups()) == (3, 2, 3)),
    ("padlock", |win| win.takers() == 0 && win.shifted(-1) == 2),
    ("swing", |win| win.takers() == 0 && (win.shifted(0), win.shifted(-2)) == (4, 12)),
    ("bandstand", |win| {
        (win.givers(), win.shifted(0), win.shifted(2)) == (0, 4, 10) && win.somebody_with_money_takes()
    }),
    ("tent", Win::richest_sits_still),
    ("cable-car", |win| win.debtors_tallies() == [-2, -1, 0, 0] && win.tallies[7..] == [0, 0]),
    ("goat", |win| win.hub_sits_still() && win.a_debtor_gives()),
    ("eagle", |win| win.tallies[1] == 0 && win.hub_sits_still() && win.deepest_debtor_sits_still()),
    ("mitten", |win| win.debtors_tallies() == [-2, 0, 0, 0]),
    ("sledge", |win| win.debtors_tallies() == [-2, 0]),
    ("mountain", |win| win.hub_sits_still() && (win.givers(), win.takers()) == (2, 2)),
    ("bulrush", |win| (win.board.genus(), win.board.bank()) == (0, 0)),
    ("duck", |win| (win.board.genus(), win.board.bank()) == (2, 2)),
    ("lily", |win| (win.board.genus(), win.board.bank()) == (3, 2)),
    ("magnifying-glass", |win| (win.board.genus(), win.board.bank()) == (1, 0)),
    ("wizards-hat", |win| (win.board.genus(), win.board.bank()) == (2, 1)),
];

#[test]
fn each_lesson_is_true_of_its_board() {
    for (id, is_true) in LESSONS {
        assert!(is_true(&Win::of(id)), "{id}");
    }
}

#[test]
fn past_the_opening_every_game_on_the_road_has_its_own_note_and_lesson() {
    for level in road().skip_while(|level| !level.game.board.has_limits()).filter(|level| level.kind != Kind::Insurance)
    {
        assert!(![level.note(), level.lesson()].contains(&level.chapter().idea()), "{}", level.id);
    }
}

//! A reason in two short sentences. Each part has several wordings, and the fullest that fits is said.

use unicode_width::UnicodeWidthStr;

use super::{Block, DeadEnd, Jam, Step};
use crate::dollar::coach::who;
use crate::dollar::{Board, Move};
use crate::text::{listed, sentences};
use crate::words::say;

/// In Latin letters.
pub const ROOM: usize = 165;

impl Step {
    /// The reason, ending in the move that it forces.
    pub fn in_words(&self, board: &Board) -> String {
        let telling = Telling { board, step: self };
        let mut wordings = if self.dead_ends.is_empty() { telling.directly() } else { telling.by_dead_ends() };
        let shortest = (0..wordings.len()).min_by_key(|&at| wordings[at].width()).unwrap_or(0);
        wordings.swap_remove(wordings.iter().position(|wording| wording.width() <= ROOM).unwrap_or(shortest))
    }
}

struct Telling<'a> {
    board: &'a Board,
    step: &'a Step,
}

impl Telling<'_> {
    fn who(&self, person: usize) -> String {
        who(self.board, person)
    }

    fn names(&self, people: impl IntoIterator<Item = usize>) -> Vec<String> {
        let mut people = Vec::from_iter(people);
        people.sort_unstable();
        people.dedup();
        people.into_iter().map(|person| self.who(person)).collect()
    }

    /// "Cy must give".
    fn must(&self) -> String {
        say!("reason-must", who = self.who(self.step.made.person), way = way(self.step.made))
    }

    fn directly(&self) -> Vec<String> {
        let Step { made, owed, moves_left: left, .. } = *self.step;
        let (debtor, mover, must) = (self.who(self.step.debtor), self.who(made.person), self.must());
        let way = way(made);
        match self.step.otherwise {
            Jam::Never { most, .. } => self.by_limits(most),
            Jam::Late { most, .. } => vec![say!("reason-late", debtor, owed, left, most, way, mover, must)],
            Jam::NoLastMove(_) => vec![say!("reason-last-move", debtor, must)],
            Jam::Apart(ref needs) => self.apart(needs),
            Jam::Pooled { ref debtors, owed, most } => {
                vec![say!("reason-pooled", debtors = all_of(self.names(debtors.clone())), owed, left, most, must)]
            }
        }
    }

    /// Where the other helps could bring only `most`, however many moves were left.
    fn by_limits(&self, most: i64) -> Vec<String> {
        let Step { made, owed, ref blocks, .. } = *self.step;
        let (debtor, mover, must) = (self.who(self.step.debtor), self.who(made.person), self.must());
        let own = blocks.iter().find(|(blocked, _)| blocked.gives < 0);
        let debt = match own {
            Some(&(_, block)) => say!("reason-owes-but", debtor, owed, block = key(block)),
            None => say!("reason-owes", debtor, owed),
        };
        let way = way(made);
        if most > 0 {
            return vec![say!("reason-short", debt, most, way, mover, must)];
        }
        let groups = [Block::Padlock, Block::Never, Block::UsedUp, Block::Turning].into_iter().filter_map(|block| {
            let blocked = blocks.iter().filter(|&&(blocked, why)| blocked.gives > 0 && why == block);
            let names = self.names(blocked.map(|(blocked, _)| blocked.person));
            let count = names.len();
            (count > 0).then(|| say!("reason-cannot-give", who = all_of(names), count, block = key(block)))
        });
        let groups: Vec<_> = groups.collect();
        if groups.is_empty() {
            return vec![say!("reason-one-neighbour", debt, mover, must)];
        }
        let nobody = say!("reason-nobody-gives", way, mover);
        [all_of(groups), nobody].map(|blocks| say!("reason-blocked", debt, blocks, must)).into()
    }

    fn apart(&self, needs: &[(usize, i64)]) -> Vec<String> {
        let Step { made, owed, moves_left: left, .. } = *self.step;
        let (debtor, mover, must) = (self.who(self.step.debtor), self.who(made.person), self.must());
        let debtors = all_of(self.names(needs.iter().map(|&(debtor, _)| debtor)));
        let others = || needs.iter().filter(|&&(other, _)| other != self.step.debtor);
        let is_paid = |other| made.gives > 0 && self.board.neighbours(made.person).iter().any(|next| next.0 == other);
        if others().any(|&(other, _)| is_paid(other)) {
            let need: i64 = needs.iter().map(|&(_, moves)| moves).sum();
            return vec![say!("reason-shared", debtors, mover, need, left, must)];
        }
        let (need, count) = (others().map(|&(_, moves)| moves).sum::<i64>(), others().count());
        let (others, own, way) = (all_of(self.names(others().map(|&(other, _)| other))), left - need, way(made));
        let shares = [
            say!("reason-apart", debtors, others, count, need, left),
            say!("reason-apart-briefly", debtors, debtor, own, left),
        ];
        let rest = say!("reason-own-moves", debtor, owed, own, way, mover, must);
        shares.map(|share| sentences([&share, &rest])).into()
    }

    fn by_dead_ends(&self) -> Vec<String> {
        let (dead_ends, must) = (&self.step.dead_ends, self.must());
        let (debtor, way) = (self.who(self.step.debtor), way(self.step.made));
        let conclusions = [
            match self.step.otherwise {
                Jam::Never { most: 0, .. } => say!("reason-one-way-left", debtor, way, must),
                Jam::Never { owed, most, .. } => say!("reason-rest-short", debtor, most, owed, must),
                Jam::Late { owed, .. } => say!("reason-rest-late", debtor, owed, left = self.step.moves_left, must),
                _ => say!("reason-so", debtor, way, must),
            },
            say!("reason-so", debtor, way, must),
        ];
        let case = |dead_end: &DeadEnd| (self.tried(std::slice::from_ref(dead_end)), self.outcome(dead_end));
        let in_full = match &dead_ends.iter().take(3).map(case).collect::<Vec<_>>()[..] {
            [(tried, outcome)] => Some(say!("reason-if", tried, outcome)),
            [(_, outcome), rest @ ..] if dead_ends.len() < 4 && rest.iter().all(|(_, other)| other == outcome) => {
                Some(say!("reason-if", tried = self.tried(dead_ends), outcome))
            }
            [(tried, outcome), (other, then)] => Some(say!("reason-if-and-if", tried, outcome, other, then)),
            _ => None,
        };
        let together =
            self.outcomes(dead_ends).map(|outcome| say!("reason-if", tried = self.tried(dead_ends), outcome));
        // The short conclusion says nothing of the helps that remain, so it waits if there are any.
        let is_whole = matches!(self.step.otherwise, Jam::Never { most: 0, .. });
        let premises = in_full.into_iter().chain(together).enumerate();
        let mut wordings: Vec<_> = premises
            .flat_map(|(at, premise)| [0, 1].map(|end| (at, end, sentences([&premise, &conclusions[end]]))))
            .collect();
        wordings.sort_by_key(|&(at, end, _)| if is_whole { (at, end) } else { (end, at) });
        wordings.into_iter().map(|(_, _, wording)| wording).collect()
    }

    /// "Bo or Cy gave, or Ann took".
    fn tried(&self, dead_ends: &[DeadEnd]) -> String {
        let [gave, took] = [1, -1].map(|gives| {
            let tried = dead_ends.iter().map(|dead_end| dead_end.moves[0]).filter(|tried| tried.gives == gives);
            let (names, way) = (self.names(tried.map(|tried| tried.person)), way(Move { person: 0, gives }));
            (!names.is_empty()).then(|| say!("reason-tried", who = one_of(names), way))
        });
        match (gave, took) {
            (Some(gave), Some(took)) if dead_ends.len() > 2 => say!("reason-tried-either", gave, took),
            (gave, took) => one_of(gave.into_iter().chain(took).collect()),
        }
    }

    /// What would follow a tried move.
    fn outcome(&self, dead_end: &DeadEnd) -> String {
        let (who, left) = (self.who(dead_end.stuck), self.step.moves_left - dead_end.moves.len() as i64);
        let debtors = all_of(self.names(dead_end.all_stuck()));
        let jam = match dead_end.jam {
            Jam::Never { owed, most: 0, .. } if dead_end.moves.contains(&Move::give(dead_end.stuck)) => {
                say!("reason-stuck-giver", who, owed)
            }
            Jam::Never { owed, most, .. } => say!("reason-stuck", who, owed, most),
            Jam::Late { owed, .. } => say!("reason-stuck-late", who, owed, left),
            Jam::Apart(ref needs) => {
                say!("reason-stuck-apart", debtors, need = needs.iter().map(|&(_, moves)| moves).sum::<i64>(), left)
            }
            Jam::Pooled { owed, .. } => say!("reason-stuck-pooled", debtors, owed, left),
            Jam::NoLastMove(_) => say!("reason-stuck-last"),
        };
        let runs = dead_end.moves[1..].chunk_by(|a, b| a == b).enumerate().map(|(at, run)| {
            let (who, way, times) = (self.who(run[0].person), way(run[0]), run.len());
            let again = usize::from(times == 1 && run[0] == dead_end.moves[0]);
            let made = say!("reason-forced-move", way, times = times - again);
            if at == 0 { say!("reason-forced-first", who, made) } else { say!("reason-forced-next", who, made) }
        });
        match dead_end.moves.len() {
            1 => jam,
            _ => say!("reason-forced-then", forced = listed(runs), jam),
        }
    }

    /// What would follow any of them: by name if that is true of each, and then in general.
    fn outcomes(&self, dead_ends: &[DeadEnd]) -> impl Iterator<Item = String> {
        let all = |holds: fn(&DeadEnd) -> bool| dead_ends.iter().all(holds);
        let who = one_of(self.names(dead_ends.iter().map(|dead_end| dead_end.stuck)));
        let (is_at_once, left) = (all(|dead_end| dead_end.moves.len() == 1), self.step.moves_left - 1);
        let is_for_good = all(|dead_end| matches!(dead_end.jam, Jam::Never { .. }));
        let named = match (is_for_good, is_at_once) {
            (true, true) if all(|dead_end| dead_end.moves[0] == Move::give(dead_end.stuck)) => {
                Some(say!("reason-all-givers"))
            }
            (true, _) => Some(say!("reason-all-stuck", who, forced = u8::from(!is_at_once))),
            (_, true) if all(|dead_end| dead_end.jam.size() == 1) => Some(say!("reason-all-late", who, left)),
            _ => None,
        };
        let general = match is_at_once {
            true => say!("reason-all-slow", left),
            false => say!("reason-all-forced", left),
        };
        named.into_iter().chain([general])
    }
}

fn way(made: Move) -> &'static str {
    if made.gives > 0 { "give" } else { "take" }
}

fn key(block: Block) -> &'static str {
    match block {
        Block::Padlock => "padlock",
        Block::Never => "never",
        Block::UsedUp => "spent",
        Block::Turning => "turning",
    }
}

fn all_of(items: Vec<String>) -> String {
    joined(items, |rest, last| say!("reason-and", rest, last))
}

fn one_of(items: Vec<String>) -> String {
    joined(items, |rest, last| say!("reason-or", rest, last))
}

fn joined(mut items: Vec<String>, join: impl Fn(String, String) -> String) -> String {
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { join(listed(items), last) }
}

//! People and moves in words that can't be taken for counts. The window calls people by the cast's names, as do
//! worksheets, and the console and the command line by their indices.

use crate::dollar::{Board, Move, Person};
use crate::words::say;

/// A name for each letter. In a larger crowd, nobody could be found by name.
const CAST: usize = 26;

/// The name that the cast gives to somebody who has none of their own.
pub fn cast_name(people: &[Person], person: usize) -> Option<String> {
    let id = people[person].name.is_none().then_some(people[person].id as usize).filter(|_| people.len() <= CAST)?;
    let name = say!("cast-names").split_whitespace().nth(id)?.to_owned();
    people.iter().all(|other| other.name.as_ref() != Some(&name)).then_some(name)
}

/// "Dee", "Ann", "Person 31".
pub fn who(board: &Board, person: usize) -> String {
    who_among(board.people(), person)
}

pub fn who_among(people: &[Person], person: usize) -> String {
    cast_name(people, person).unwrap_or_else(|| by_index(&people[person]))
}

/// "Person 3", "Ann".
pub fn by_index(person: &Person) -> String {
    match person.name.as_deref().is_some_and(|name| name.trim().parse::<f64>().is_err()) {
        true => person.shown(),
        false => say!("person", index = person.shown()),
    }
}

/// "Dee takes twice".
pub fn describe(board: &Board, made: Move) -> String {
    describe_as(&who(board, made.person), made)
}

/// "Person 3 takes twice".
pub fn describe_by_index(board: &Board, made: Move) -> String {
    describe_as(&by_index(&board.people()[made.person]), made)
}

pub fn describe_as(who: &str, made: Move) -> String {
    let times = made.times();
    if made.gives > 0 { say!("move-gives", who, times) } else { say!("move-takes", who, times) }
}

/// Whether `words` have `name` in them, and not only as the start or end of a longer word or number.
pub fn mentions(words: &str, name: &str) -> bool {
    let is_clear = |next: Option<char>| next.is_none_or(|next| !next.is_ascii_alphanumeric());
    let mut found = words.match_indices(name).map(|(at, _)| at);
    found.any(|at| is_clear(words[..at].chars().next_back()) && is_clear(words[at + name.len()..].chars().next()))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dollar::testing::draft;
    use crate::words::Language;

    #[test]
    fn a_boards_own_names_come_first_and_no_two_people_share_one() {
        let mut people = draft(&[0; 4], &[]).people;
        (people[0].name, people[2].id) = (Some("Bea".into()), 40);
        assert_eq!([0, 1, 2, 3].map(|person| who_among(&people, person)), ["Bea", "Person 1", "Person 40", "Dee"]);
        assert_eq!(who_among(&draft(&[0; CAST + 1], &[]).people, 3), "Person 3");
        for language in Language::ALL {
            let people = draft(&[0; CAST], &[]).people;
            let names = language
                .speak(|| std::collections::BTreeSet::from_iter((0..CAST).filter_map(|at| cast_name(&people, at))));
            assert_eq!(names.len(), CAST);
        }
    }

    #[test]
    fn a_name_is_mentioned_only_whole() {
        assert!(mentions("Without Val, no.", "Val") && mentions("轮到朵朵发钱", "朵朵"));
        assert!(!mentions("Values", "Val") && !mentions("Person 31 gives", "Person 3"));
    }
}

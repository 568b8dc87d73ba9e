//! What Millionaire and Goods Exchange record.

use super::*;
use crate::daily::Kind;
use crate::exchange::Preset;
use crate::millionaire::{Goal, Rules};
use crate::player::exchange;
use crate::player::millionaire::{Attempt, Command, Refusal, Tab};
use crate::store::Storage;

pub fn answer_rightly(attempt: &mut exchange::Attempt, profile: &mut Profile) {
    let places = attempt.sheet().story().answer().into_iter().enumerate();
    for command in
        places.map(|(person, item)| exchange::Command::Place { item, person }).chain([exchange::Command::Check])
    {
        attempt.apply(command, profile).unwrap();
    }
}

fn classic(profile: &mut Profile) -> Attempt {
    let mut attempt = Attempt::open(None, profile);
    attempt.apply(Command::Switch(Tab::Classic), profile).unwrap();
    attempt
}

#[test]
fn a_revealed_word_wins_once_without_counting_and_then_counts() {
    let mut profile = Machine::default().run();
    let mut attempt = classic(&mut profile);
    attempt.apply(Command::GiveUp, &mut profile).unwrap();
    for wins in [0, 1] {
        attempt.apply(Command::NewRound, &mut profile).unwrap();
        play_word(&mut attempt, "typey", &mut profile);
        assert_eq!((attempt.round().is_won_by_revealed_word(), profile.rounds.records.wins()), (wins == 0, wins));
    }
}

#[test]
fn toggling_the_shuffle_keeps_both_rounds() {
    let mut profile = Machine::default().run();
    let mut attempt = Attempt::open(None, &mut profile);
    for (command, word) in [(Command::Switch(Tab::ScoreAttack), "cat"), (Command::Shuffle(true), "dog")] {
        attempt.apply(command, &mut profile).unwrap();
        play_word(&mut attempt, word, &mut profile);
    }
    for (shuffled, word) in [(false, "cat"), (true, "dog")] {
        attempt.apply(Command::Shuffle(shuffled), &mut profile).unwrap();
        assert_eq!(attempt.round().guesses()[0].score.word, word);
    }
}

#[test]
fn no_seed_opens_a_daily_that_is_still_to_be_played() {
    let mut profile = Machine::default().run();
    let mut attempt = Attempt::open(None, &mut profile);
    let mut play = |seed: &str| {
        attempt.apply(Command::Play(Rules { goal: Goal::Million, seed: Some(seed.into()) }), &mut profile).err()
    };
    assert_eq!(
        [" daily 2027-03-01 ", "daily 2030-01-01"].map(&mut play),
        [Some(Refusal::SeedOfDaily), Some(Refusal::SeedOfDaily)]
    );
    assert_eq!(play(&crate::daily::millionaire(DAY).seed.unwrap()), Some(Refusal::SeedOfDaily));
    assert_eq!(play("daily 2027-01-01"), None);
}

#[test]
fn closing_in_a_daily_leaves_the_ordinary_round_in_front() {
    let machine = Machine::default();
    let mut profile = machine.run();
    Attempt::open(Some(DAY), &mut profile);
    let mut profile = machine.restart(profile);
    assert_eq!(Attempt::open(None, &mut profile).round().rules().seed, None);
    machine.pass_midnight();
    assert_eq!(profile.daily_in_hand(Kind::Millionaire), Some(DAY));
}

#[test]
fn a_repaired_file_keeps_its_records_and_gains_what_was_played_meanwhile() {
    let machine = Machine::default();
    let mut profile = machine.run();
    play_word(&mut classic(&mut profile), "typey", &mut profile);
    profile.flush();
    let whole = machine.disk.read("millionaire.ron").unwrap().unwrap();
    machine.disk.write("millionaire.ron", "(((").unwrap();
    let mut profile = machine.run();
    play_word(&mut classic(&mut profile), "typey", &mut profile);
    profile.flush();
    assert!(profile.troubles()[0].is_unsaved);
    machine.disk.write("millionaire.ron", &whole).unwrap();
    profile.catch_up();
    assert_eq!(machine.restart(profile).rounds.records.wins(), 2);
}

#[test]
fn starting_afresh_keeps_the_damaged_file() {
    let machine = Machine::default();
    machine.disk.write("millionaire.ron", "(((").unwrap();
    let mut profile = machine.run();
    play_word(&mut classic(&mut profile), "typey", &mut profile);
    profile.start_afresh(profile.troubles()[0].document.unwrap());
    assert_eq!(machine.restart(profile).rounds.records.wins(), 1);
    assert_eq!(machine.disk.read("millionaire.ron.damaged").unwrap().as_deref(), Some("((("));
}

#[test]
fn the_exchange_daily_has_a_streak_of_its_own_and_survives_midnight() {
    let machine = Machine::default();
    let mut profile = machine.run();
    exchange::Attempt::open(Some(DAY), &mut profile)
        .apply(exchange::Command::Place { item: 1, person: 0 }, &mut profile)
        .unwrap();
    machine.pass_midnight();
    answer_rightly(&mut exchange::Attempt::open(Some(profile.today()), &mut profile), &mut profile);
    let mut yesterdays = exchange::Attempt::open(profile.daily_in_hand(Kind::Exchange), &mut profile);
    assert_eq!(yesterdays.sheet().placed()[0], Some(1));
    answer_rightly(&mut yesterdays, &mut profile);
    assert_eq!((profile.streak(Kind::Exchange).current, profile.puzzles.records.overall().streak), (2, 0));
}

#[test]
fn checking_twice_neither_counts_twice_nor_moves_on() {
    let mut profile = Machine::default().run();
    let mut attempt = exchange::Attempt::open(None, &mut profile);
    attempt.apply(exchange::Command::Start(Preset::Easy.size(), false), &mut profile).unwrap();
    answer_rightly(&mut attempt, &mut profile);
    assert_eq!(attempt.apply(exchange::Command::Check, &mut profile), Err(exchange::Refusal::Checked));
    assert_eq!(profile.puzzles.records.overall().played, 1);
}

#[test]
fn help_seen_in_an_earlier_round_is_still_help() {
    for help in [vec![Command::Hint; 7], vec![Command::GiveUp]] {
        let machine = Machine::default();
        let mut profile = machine.run();
        let mut attempt = classic(&mut profile);
        help.into_iter().for_each(|command| _ = attempt.apply(command, &mut profile).unwrap());
        for _ in 0..2 {
            attempt.apply(Command::NewRound, &mut profile).unwrap();
            profile = machine.restart(profile);
            play_word(&mut attempt, "typey", &mut profile);
        }
        let record = profile.rounds.records.get(&Rules::CLASSIC).unwrap();
        assert!(record.wins() > 0 && record.unaided_wins() == 0);
    }
}

#[test]
fn a_dailys_answers_win_nothing_under_its_seed() {
    let mut profile = Machine::default().run();
    let mut attempt = Attempt::open(Some(DAY), &mut profile);
    attempt.apply(Command::GiveUp, &mut profile).unwrap();
    let word = attempt.round().answers().unwrap().common[0].word.clone();
    let mut attempt = Attempt::open(None, &mut profile);
    attempt.apply(Command::Play(crate::daily::millionaire(DAY)), &mut profile).unwrap();
    play_word(&mut attempt, &word, &mut profile);
    assert!(attempt.is_won() && profile.rounds.records.wins() == 0);
}

#[test]
fn score_attack_only_asks_to_beat_what_a_word_can() {
    for seeds in [[None; 2], [Some("kite"), Some("moss")]] {
        let mut profile = Machine::default().run();
        let mut attempt = Attempt::open(None, &mut profile);
        let to_beat = |attempt: &Attempt, profile: &Profile| {
            profile.rounds.records.to_beat(attempt.round()).map(|score| score.word.clone())
        };
        let [first, second] =
            seeds.map(|seed| Rules { goal: Goal::Highest { max_letters: Some(4) }, seed: seed.map(String::from) });
        attempt.apply(Command::Play(first), &mut profile).unwrap();
        let mut peek = attempt.round().clone();
        peek.give_up();
        play_word(&mut attempt, &peek.answers().unwrap().overall[0].word, &mut profile);
        [Command::NewRound, Command::Play(second)]
            .into_iter()
            .for_each(|it| _ = attempt.apply(it, &mut profile).unwrap());
        assert_eq!(to_beat(&attempt, &profile), None);
        play_word(&mut attempt, "cat", &mut profile);
        assert_eq!(to_beat(&attempt, &profile).as_deref(), Some("cat"));
    }
}

#[test]
fn a_fresh_story_only_puts_an_unfinished_one_aside() {
    let mut profile = Machine::default().run();
    let mut attempt = exchange::Attempt::open(None, &mut profile);
    let mut run = |command| attempt.apply(command, &mut profile).map(|_| attempt.sheet().clone());
    let start = exchange::Command::Start(Preset::Easy.size(), false);
    run(start.clone()).unwrap();
    assert_eq!(run(exchange::Command::GoBack), Err(exchange::Refusal::NothingPutAside));
    let left = run(exchange::Command::Place { item: 1, person: 0 });
    [start, exchange::Command::Example].into_iter().for_each(|command| _ = run(command).unwrap());
    assert_eq!(run(exchange::Command::GoBack), left);
}

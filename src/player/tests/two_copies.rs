//! However two running copies interleave, and whichever writes fail, no win, record, move or drawing is lost.

use proptest::prelude::*;

use super::side_games::answer_rightly;
use super::*;
use crate::dollar::campaign;
use crate::dollar::sketch::Edit;
use crate::dollar::testing::seeded;
use crate::exchange::Preset;
use crate::millionaire::{Goal, Rules};
use crate::player::exchange::case;
use crate::player::sandbox::{self, Sandbox};
use crate::player::{Change, exchange};
use crate::store::Document;

const WORDS: [&str; 12] = ["cat", "dog", "hen", "owl", "fox", "elk", "ant", "bee", "cow", "eel", "pig", "ram"];

#[derive(Clone, Copy, Debug)]
pub enum Step {
    Move(u32),
    WinGame,
    WinLevel(usize),
    Draw,
    PlayWord,
    WinRound,
    WinStory,
    SolveCase,
    /// Sends off a batch, and goes on playing before its answer is taken in.
    StartSaving,
    Save,
    CatchUp,
    SetFull(bool),
}

pub fn steps() -> impl Strategy<Value = Vec<(usize, Step)>> {
    use Step::*;
    let plain = prop::sample::select(vec![
        WinGame,
        Draw,
        Draw,
        PlayWord,
        WinRound,
        WinStory,
        SolveCase,
        StartSaving,
        Save,
        Save,
        CatchUp,
    ]);
    let step = prop_oneof![10 => plain, 3 => (8..10u32).prop_map(Move), 1 => (0..5usize).prop_map(WinLevel), 2 => any::<bool>().prop_map(SetFull)];
    prop::collection::vec((0..2usize, step), 0..30)
}

/// Everything that has been done, in either copy.
#[derive(Default)]
pub struct Done {
    moves: Vec<(u32, Vec<Move>)>,
    game_wins: usize,
    levels: Vec<&'static campaign::Level>,
    people_drawn: usize,
    words: usize,
    round_wins: usize,
    story_wins: u32,
    cases_solved: usize,
}

fn words_rules() -> Rules {
    Rules { goal: Goal::Highest { max_letters: Some(4) }, seed: None }
}

pub fn take_step(
    step: Step,
    copy: usize,
    machine: &Machine,
    profile: &mut Profile,
    sandbox: &mut Sandbox,
    done: &mut Done,
) {
    let sitting_at = |rules, profile: &mut Profile| {
        let mut attempt = millionaire::Attempt::open(None, profile);
        attempt.apply(millionaire::Command::Play(rules), profile).unwrap();
        attempt
    };
    match step {
        Step::Move(number) => {
            let mut attempt = Attempt::open(&Opening::Number(number), profile).unwrap();
            attempt.apply(give(copy), profile).unwrap();
            done.moves.push((number, attempt.session().history().iter().map(|turn| turn.made).collect()));
        }
        Step::WinGame => {
            Attempt::open(&Opening::Number(1), profile).unwrap().apply(give(0), profile).unwrap();
            done.game_wins += 1;
        }
        Step::WinLevel(index) => {
            done.levels.extend(campaign::levels().nth(index));
            profile.campaign.record(done.levels[done.levels.len() - 1], 0, 3);
        }
        Step::Draw => {
            sandbox.tick(profile);
            sandbox.apply(sandbox::Command::Edit(Edit::Add([done.people_drawn as f32, 0.0]), false), profile).unwrap();
            done.people_drawn += 1;
        }
        Step::PlayWord if done.words < WORDS.len() => {
            play_word(&mut sitting_at(words_rules(), profile), WORDS[done.words], profile);
            done.words += 1;
        }
        Step::PlayWord => {}
        Step::WinRound => {
            let mut attempt = sitting_at(Rules { goal: Goal::Million, seed: None }, profile);
            attempt.apply(millionaire::Command::NewRound, profile).unwrap();
            play_word(&mut attempt, "typey", profile);
            done.round_wins += 1;
        }
        Step::WinStory => {
            let mut attempt = exchange::Attempt::open(None, profile);
            attempt.apply(exchange::Command::Start(Preset::Easy.size(), false), profile).unwrap();
            answer_rightly(&mut attempt, profile);
            done.story_wins += 1;
        }
        Step::SolveCase => {
            let mut attempt = case::Attempt::open(None, profile);
            super::cases::solve(&mut attempt, profile);
            done.cases_solved = done.cases_solved.max(attempt.docket().grade + 1);
            attempt.apply(case::Command::Next, profile).unwrap();
        }
        Step::StartSaving => profile.start_saving(),
        Step::Save => profile.flush(),
        Step::CatchUp => profile.catch_up(),
        Step::SetFull(full) => machine.disk.set_full(full),
    }
}

pub fn assert_all_kept(done: &Done, kept: &Profile) {
    for &(number, ref moves) in &done.moves {
        let mut drafts = kept.unfinished.latest_first().filter(|left| left.origin == Origin::Library(number));
        assert!(
            drafts.any(|left| left.session.turns().iter().map(|turn| turn.made).take(moves.len()).eq(moves.clone()))
        );
    }
    for drawn in 0..done.people_drawn {
        let mut people = kept.drawings.sketches.0.iter().flat_map(|sketch| &sketch.draft().people);
        assert!(people.any(|person| person.position[0] == drawn as f32));
    }
    assert_eq!(kept.library().entry(1).unwrap().solved, done.game_wins);
    assert!(done.levels.iter().all(|level| kept.campaign.stars(level) == 3));
    assert_eq!(kept.rounds.find(&words_rules(), None).map_or(0, |round| round.guesses().len()), done.words);
    assert_eq!(kept.rounds.records.wins(), done.round_wins);
    assert_eq!(kept.puzzles.records.overall().streak, done.story_wins);
    assert_eq!(kept.puzzles.cases.records.reached(), done.cases_solved);
}

/// As when a backup is loaded twice.
fn assert_merging_twice_adds_nothing<T: Document + std::fmt::Debug>(ours: &T, theirs: &T) {
    let mut once = ours.clone();
    once.merge(&T::default(), theirs);
    let mut twice = once.clone();
    twice.merge(&T::default(), theirs);
    assert_eq!(once, twice);
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn nothing_is_lost(steps in steps()) {
        let (machine, mut done) = (Machine::default(), Done::default());
        let mut copies = [(); 2].map(|()| (machine.run(), Sandbox::default()));
        for (copy, step) in steps {
            let (profile, sandbox) = &mut copies[copy];
            take_step(step, copy, &machine, profile, sandbox, &mut done);
        }
        let [(first, _), (second, _)] = &mut copies;
        assert_merging_twice_adds_nothing(&*first.unfinished, &second.unfinished);
        assert_merging_twice_adds_nothing(&*first.drawings, &second.drawings);
        assert_merging_twice_adds_nothing(&*first.rounds, &second.rounds);
        assert_merging_twice_adds_nothing(&*first.puzzles, &second.puzzles);
        machine.disk.set_full(false);
        for profile in [first, second] {
            profile.catch_up();
            profile.flush();
            prop_assert_eq!(profile.troubles(), []);
        }
        assert_all_kept(&done, &machine.run());
    }
}

#[test]
fn a_game_played_on_in_one_copy_is_not_rolled_back_by_the_other() {
    let machine = Machine::default();
    let mut first = machine.run();
    let mut left_open = open(&Opening::Number(4), &mut first);
    play(&mut left_open, &[give(0)], &mut first);
    let mut second = machine.run();
    play(&mut open(&Opening::Number(4), &mut second), &[give(0), give(0)], &mut second);
    play(&mut open(&Opening::Number(5), &mut first), &[give(0)], &mut first);
    settle(&mut left_open, &mut first);
    assert_eq!((left_open.session().moves(), open(&Opening::Number(4), &mut machine.run()).session().moves()), (3, 3));
}

#[test]
fn different_moves_in_one_game_are_both_kept_and_the_player_is_told() {
    let machine = Machine::default();
    let (mut first, mut second) = (machine.run(), machine.run());
    let mut attempt = open(&Opening::Number(4), &mut second);
    play(&mut open(&Opening::Number(4), &mut first), &[give(0), give(0)], &mut first);
    assert!(play(&mut attempt, &[give(1)], &mut second).contains(&Event::RivalKept));
    for moves in [2, 1] {
        play(&mut attempt, &[Command::TakeRival], &mut second);
        assert_eq!(attempt.session().moves(), moves);
    }
}

#[test]
fn renames_of_one_game_keep_their_order_through_a_failure() {
    let machine = Machine::default();
    let mut profile = machine.run();
    for (name, is_full) in [("First", true), ("Second", false)] {
        machine.disk.set_full(is_full);
        profile.change(Change::Rename(1, name.into()));
        profile.flush();
    }
    assert_eq!(machine.library().entry(1).unwrap().name, "Second");
}

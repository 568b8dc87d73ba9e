//! Hints that give reasons, the way back to par, pencil marks, and what help costs.

use proptest::prelude::*;

use super::*;
use crate::cursor::Transport;
use crate::dollar::testing::{insurance_level, limited_boards, par, seeded};
use crate::dollar::{Help, campaign, reasons};
use crate::player::dollar::{Activity, Cost, Hint, Question, Refusal};
use crate::player::insurance;

fn bell() -> &'static campaign::Level {
    campaign::find("bell").unwrap()
}

fn hint(attempt: &Attempt) -> &Hint {
    let Activity::Hinting(hint) = attempt.activity() else { panic!("no hint") };
    hint
}

#[test]
fn three_presses_light_the_debtor_give_the_reason_and_play_the_move() {
    let profile = &mut Machine::default().run();
    let mut attempt = open(&Opening::level(bell()), profile);
    let chain = reasons::chain(attempt.board(), 6);
    assert!(chain.is_complete && chain.steps.iter().any(|step| !step.dead_ends().is_empty()));
    for step in chain.steps {
        play(&mut attempt, &[Command::Hint], profile);
        assert!(matches!(hint(&attempt), Hint::Look(_)) && hint(&attempt).person(attempt.session()) == step.debtor);
        play(&mut attempt, &[Command::Hint], profile);
        assert_eq!(hint(&attempt).in_words(attempt.session()), step.in_words(attempt.board()));
        let whole = step.dead_ends().pop().map(|dead_end| (dead_end.clone(), dead_end.moves.len()));
        assert_eq!(hint(&attempt).ghost(None), whole, "it rests on the last dead end");
        assert_eq!(play(&mut attempt, &[Command::Hint], profile)[0], Event::Paid(step.made));
    }
    assert_eq!(attempt.stars(), Some(2));
}

#[test]
fn off_the_way_to_par_a_hint_names_the_move_and_goes_back_or_plays_on() {
    let profile = &mut Machine::default().run();
    let mut attempt = open(&outside(path()), profile);
    play(&mut attempt, &[give(0), take(2), give(0), give(2), Command::Hint], profile);
    assert_eq!(hint(&attempt).in_words(attempt.session()), "Move 2, “Cleo takes”, put par out of reach.");
    play(&mut attempt, &[Command::Hint], profile);
    assert_eq!((attempt.session().moves(), attempt.session().turns().len()), (1, 4));
    play(&mut attempt, &[take(0), Command::Hint, Command::PlayOn], profile);
    while !attempt.is_done() {
        play(&mut attempt, &[Command::Hint], profile);
    }
    assert_eq!(attempt.session().moves(), 5);
}

#[test]
fn pencil_marks_are_free_and_are_kept_with_the_position() {
    let machine = Machine::default();
    let mut profile = machine.run();
    let marks = [Move::give(1), Move::take(2), Move::take(1), Move::take(2)].map(Command::Mark);
    play(&mut open(&Opening::level(bell()), &mut profile), &marks, &mut profile);
    let mut profile = machine.restart(profile);
    let mut attempt = open(&Opening::level(bell()), &mut profile);
    play(&mut attempt, &[give(1), Command::Restart], &mut profile);
    assert_eq!((attempt.pencil_marks(), attempt.help()), (&[Move::give(1), Move::take(1)][..], Help::Unaided));
    play(&mut attempt, &[Command::EraseMarks], &mut profile);
    assert_eq!(attempt.refusal(Command::EraseMarks), Some(Refusal::NoMarks));
}

#[test]
fn a_cost_is_shown_before_it_is_paid() {
    let profile = &mut Machine::default().run();
    let riddle = campaign::levels().find(|level| level.kind == campaign::Kind::Riddle && level.par.is_some()).unwrap();
    for (opening, question) in [
        (Opening::level(bell()), Question::Solve),
        (Opening::level(riddle), Question::Claim),
        (Opening::Endless, Question::Solve),
    ] {
        let (mut attempt, rating) = (open(&opening, profile), profile.endless.rating());
        play(&mut attempt, &[Command::Weigh(question), Command::Close, Command::Weigh(question)], profile);
        let &Activity::Weighing(_, cost) = attempt.activity() else { panic!("no cost in sight") };
        assert_eq!((attempt.help(), profile.endless.rating()), (Help::Unaided, rating));
        play(&mut attempt, &[Command::Weigh(question)], profile);
        let points = Some(rating - profile.endless.rating()).filter(|&points| points > 0);
        assert_eq!((cost, attempt.has_seen_answer(profile)), (points.map_or(Cost::Star, Cost::Rating), true));
    }
}

#[test]
fn taking_over_from_a_paused_solution_is_a_hinted_win() {
    let profile = &mut Machine::default().run();
    let mut attempt = open(&Opening::level(bell()), profile);
    play(&mut attempt, &[Command::Solve], profile);
    let last = attempt.session().history()[5].made;
    play(
        &mut attempt,
        &[Command::Steer(Transport::StepBack), Command::Steer(Transport::StepBack), Command::Move(last)],
        profile,
    );
    assert_eq!((attempt.help(), profile.campaign.stars(bell())), (Help::Hinted, 2));
    assert_eq!(profile.unfinished.latest_first().count(), 0);
}

#[test]
fn hints_lead_to_par_in_insurance_and_cost_a_star_until_the_town_is_cleared() {
    use insurance::Command::{Clear, Close, Hint, Place, Redo, Test, Undo};
    let profile = &mut Machine::default().run();
    for level in (0..6).map(insurance_level) {
        let mut attempt = insurance::Attempt::open(level, profile);
        [Place(0), Place(0), Place(1), Undo, Undo, Redo]
            .into_iter()
            .for_each(|command| _ = attempt.apply(command, profile).unwrap());
        assert_eq!(attempt.puzzle().placed()[..2], [2, 0]);
        while attempt.slideshow().is_none() {
            attempt.apply(Hint, profile).unwrap();
        }
        assert_eq!(attempt.apply(Place(0), profile), Err(insurance::Refusal::InTest));
        [Close, Test].into_iter().for_each(|command| _ = attempt.apply(command, profile).unwrap());
        assert_eq!((attempt.puzzle().dollars(), profile.campaign.stars(level)), (attempt.puzzle().par(), 2));
        [Close, Clear].into_iter().for_each(|command| _ = attempt.apply(command, profile).unwrap());
        assert!(!attempt.is_hinted(profile));
    }
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn hints_lead_to_par_from_anywhere(
        board in limited_boards(6, 3).prop_filter("has a win", |board| par(board) > Some(0)),
        moves in prop::collection::vec((0..6usize, -2..=2i64), 0..7),
    ) {
        let profile = &mut Machine::default().run();
        let mut attempt = open(&outside(board.clone()), profile);
        moves.into_iter().for_each(|(person, gives)| _ = attempt.apply(Command::Move(Move { person, gives }), profile));
        prop_assume!(!attempt.is_done());
        while !attempt.is_done() {
            play(&mut attempt, &[Command::Hint], profile);
        }
        prop_assert_eq!(Some(attempt.session().moves()), par(&board));
    }
}

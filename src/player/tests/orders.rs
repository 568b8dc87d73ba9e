//! What the console asks of a game.

use super::*;
use crate::console::Effect;

fn obey(attempt: &mut Attempt, effect: Effect, profile: &mut Profile) -> String {
    let (_, asked) = attempt.obey(&effect, profile).unwrap();
    settle(attempt, profile);
    asked.and_then(|asked| attempt.hint_in_words(asked, profile)).unwrap_or_default()
}

#[test]
fn moves_of_one_line_are_one_step_to_undo_and_redo() {
    let mut profile = Machine::default().run();
    let mut attempt = open(&outside(path()), &mut profile);
    let together = Effect::Moves(vec![Move { person: 0, gives: 2 }, Move::take(2)]);
    for (effect, moves) in [(together, 3), (Effect::Undo, 0), (Effect::Redo, 3), (Effect::Restart, 0)] {
        obey(&mut attempt, effect, &mut profile);
        assert_eq!(attempt.session().moves(), moves);
    }
    assert!(attempt.obey(&Effect::Undo, &mut profile).is_err());
}

#[test]
fn why_never_makes_the_move_and_hint_does_in_the_end() {
    let mut profile = Machine::default().run();
    let mut attempt = open(&outside(board(&[2, -1, -1], &[(0, 1), (0, 2)])), &mut profile);
    let reasons = [(); 3].map(|()| obey(&mut attempt, Effect::Why, &mut profile));
    assert!(!reasons[0].is_empty() && reasons[0] == reasons[2] && attempt.session().moves() == 0, "{reasons:?}");
    assert!(obey(&mut attempt, Effect::Hint, &mut profile).ends_with(" gives."));
    assert_eq!((attempt.session().is_won(), attempt.help()), (true, crate::dollar::Help::Hinted));
}

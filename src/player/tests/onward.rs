//! Where Continue leads.

use super::dollar::win;
use super::*;
use crate::dollar::campaign::{self, Kind};
use crate::player::dollar::{Onward, UpNext};
use crate::player::insurance;

#[test]
fn continue_follows_the_whole_road_and_offers_each_level_in_hand() {
    let profile = &mut Machine::default().run();
    for level in campaign::road() {
        assert_eq!(profile.up_next(), Some(UpNext::Level(level)));
        if level.kind == Kind::Insurance {
            let mut attempt = insurance::Attempt::open(level, profile);
            let everybody = (0..level.game.board.people().len()).map(insurance::Command::Place);
            everybody.chain([insurance::Command::Test]).for_each(|it| _ = attempt.apply(it, profile).unwrap());
            continue;
        }
        let mut attempt = open(&Opening::level(level), profile);
        play(&mut attempt, &[Command::Mark(Move::give(0))], profile);
        let Some(UpNext::InHand(left)) = profile.up_next() else { panic!("{} is not offered", level.id) };
        assert_eq!(profile.opening_of(left), Opening::level(level));
        if level.par.is_some() {
            win(&mut attempt, profile);
        } else {
            play(&mut attempt, &[Command::Claim, Command::ShowProof], profile);
        }
    }
    assert_eq!((profile.up_next(), profile.after_level(campaign::road().next_back().unwrap())), (None, Onward::Ending));
}

#[test]
fn continue_offers_nothing_that_is_not_begun_or_is_over() {
    let profile = &mut Machine::default().run();
    let first = campaign::road().next().unwrap();
    play(&mut open(&Opening::level(campaign::find("kite").unwrap()), profile), &[take(0), Command::Undo], profile);
    open(&Opening::Daily(DAY), profile);
    let mut endless = open(&Opening::Endless, profile);
    let detour = super::endless::lawful_move(&endless);
    play(&mut endless, &[detour, Command::Solve], profile);
    assert_eq!(profile.up_next(), Some(UpNext::Level(first)));
    let mut attempt = open(&Opening::level(first), profile);
    win(&mut attempt, profile);
    play(&mut attempt, &[Command::Undo, take(0)], profile);
    assert_eq!(profile.up_next(), campaign::road().nth(1).map(UpNext::Level));
}

#[test]
fn a_chapter_ends_on_the_road_and_so_do_the_extras() {
    let profile = Machine::default().run();
    let last_of = |chapter: &campaign::Chapter| profile.after_level(chapter.levels.last().unwrap());
    let chapters = campaign::chapters();
    assert_eq!([&chapters[0], chapters.last().unwrap()].map(last_of), [Onward::Chapter(1), Onward::Chapter(0)]);
}

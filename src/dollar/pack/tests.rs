//! Packs and results: as they are made, as they are pasted, and as they are tampered with.

use std::collections::BTreeMap;

use proptest::prelude::*;

use super::*;
use crate::dollar::testing::{board, draft, limited_boards, par, seeded, small_boards};
use crate::dollar::{Help, Limits, Move, Session, campaign, starters};

/// Person 0 wins the first by giving three times, and the second by giving once.
pub fn two_boards() -> Pack {
    let games = [("Lane", board(&[6, -3, 1], &[(0, 1), (0, 2)])), ("Pair", board(&[1, -1], &[(0, 1)]))];
    Pack::new("Year 8", &games.map(|(name, board)| Game::new(name, board))).unwrap()
}

/// Each board gets the gives of those people, or isn't tried if there are none.
pub fn report(pack: &Pack, name: &str, givers: &[&[usize]]) -> Report {
    let effort = |(game, givers): (&Game, &&[usize])| {
        let mut session = Session::new(game.board.clone());
        givers.iter().for_each(|&person| _ = session.play(Move::give(person), Help::Unaided).unwrap());
        (!givers.is_empty()).then(|| Effort::of(&session, Help::Unaided))
    };
    Report {
        pack: pack.id(),
        player: 7,
        name: name.into(),
        efforts: pack.games().iter().zip(givers).map(effort).collect(),
    }
}

fn only(text: &str) -> Result<Report, ReportError> {
    let mut found = Report::find_all(text);
    assert_eq!(found.len(), 1, "{text}");
    found.remove(0).report
}

#[test]
fn codes_of_version_1_are_read_for_good() {
    let fixture = include_str!("../../../tests/fixtures/pack-v1.txt");
    let (pack, result) = (Pack::find(fixture).unwrap().unwrap(), only(fixture).unwrap());
    assert_eq!((pack.title(), pack.id(), pack.games()), ("Year 8".into(), two_boards().id(), two_boards().games()));
    assert_eq!((&result, result.check(&pack)), (&report(&pack, "Zoë", &[&[0, 2, 0, 0], &[0]]), Ok(())));
}

#[test]
fn six_small_boards_take_under_800_characters_and_a_result_under_130() {
    let chapters = campaign::chapters().iter().map(|it| it.levels.iter().map(|level| level.game.clone()).collect());
    let generated = |people| {
        (0..6).map(|at| Game::generated(&Recipe { people, ..Recipe::default() }, "year8", at).unwrap()).collect()
    };
    let all: [Vec<Game>; 4] =
        [easy_to_hard("a"), starters::games().into_iter().take(6).collect(), generated(8), generated(10)];
    for games in all.into_iter().chain(chapters.take(4)) {
        let length = Pack::new("A first lesson", &games[..games.len().min(6)]).unwrap().code().len();
        assert!(length < 800, "{length} for {}", games[0].name);
    }
    let effort = Effort { moves: vec![Move::take(7); 6], help: Help::Hinted, end: End::Won };
    let report = Report { pack: u32::MAX, player: 1 << 19, name: "Alexandra".into(), efforts: vec![Some(effort); 6] };
    assert!(report.code().len() < 130, "{}", report.code().len());
}

#[test]
fn six_boards_rise_from_easy_to_hard() {
    for seed in ["a", "b", "c"] {
        assert!(easy_to_hard(seed).iter().map(|game| par(&game.board)).eq((2..8).map(Some)));
    }
}

#[test]
fn a_generated_board_goes_by_its_number_and_any_other_by_its_title() {
    let generated = Game::generated(&Recipe::default(), "year8", 4).unwrap();
    let pack = Pack::new("", &[Game::new("Seed money", generated.board.clone()), generated]).unwrap();
    assert_eq!([pack.title_of(0), pack.title_of(1)], ["Seed money", "Board 2"]);
}

#[test]
fn a_code_is_found_however_a_mail_treats_it() {
    let (pack, result) = (two_boards(), report(&two_boards(), "Ann", &[&[0, 0, 0], &[]]));
    let wrapped =
        |code: &str, between| Vec::from_iter(code.as_bytes().chunks(3).map(String::from_utf8_lossy)).join(between);
    let ways: [&dyn Fn(&str) -> String; 7] = [
        &|code| format!("Hello!\nHere it is: {code} and that is all\nSent from my phone"),
        &|code| format!("(see <https://example.org/play/#{code}>)."),
        &|code| format!("给你{}谢谢", code.to_uppercase().replace('-', "\u{2013}")),
        &|code| wrapped(code, "\r\n> > "),
        &|code| wrapped(code, "=\n"),
        &|code| wrapped(code, "\u{200b}"),
        &|code| format!("https://example.org/?url=https%3A%2F%2Fa.org%2F%23{}&data=05", wrapped(code, "%0D%0A")),
    ];
    for way in ways {
        assert_eq!(Pack::find(&way(pack.code())), Some(Ok(pack.clone())));
        assert_eq!(only(&way(&result.code())).as_ref(), Ok(&result));
    }
    assert_eq!(Pack::find(&format!("{}… <{}>", &pack.code()[..30], pack.code())), Some(Ok(pack.clone())));
    let other = Pack::new("", pack.games()).unwrap();
    assert_eq!(Pack::find(&format!("{} {}", pack.code(), other.code())), Some(Err(PackError::Several)));
    assert_eq!([Pack::find("dg1-0030"), Pack::find(&result.code())], [None, None]);
    assert_eq!(Pack::find("dgp2-0000"), Some(Err(PackError::OtherVersion)));
}

#[test]
fn every_wrong_or_missing_letter_is_caught() {
    let code = two_boards().code().to_owned();
    for at in 6..code.len() {
        let (before, after) = (&code[..at], &code[at + 1..]);
        let wrong = if &code[at..=at] == "z" { 'y' } else { 'z' };
        for typo in [format!("{before}{wrong}{after}"), format!("{before}{after}"), before.to_owned()] {
            assert_eq!(Pack::find(&typo), Some(Err(PackError::Typo)), "{typo}");
        }
    }
}

#[test]
fn a_damaged_result_gives_its_name_and_line_and_the_next_still_loads() {
    let [ann, bo] = ["Ann", "Bo"].map(|name| report(&two_boards(), name, &[&[0, 0, 0], &[0]]));
    let found = Report::find_all(&format!("From the form:\n{}\n{}", &ann.code()[..30], bo.code()));
    let found = Vec::from_iter(found.into_iter().map(|it| (it.line, it.name.unwrap(), it.report)));
    assert_eq!(found, [(2, "Ann".into(), Err(ReportError::Typo)), (3, "Bo".into(), Ok(bo))]);
}

#[test]
fn a_score_cant_be_made_up() {
    let pack = two_boards();
    let claim = |pack: &Pack, moves: &[Move], end| {
        let mut report = report(pack, "Cheat", &[&[], &[]]);
        report.efforts[0] = Some(Effort { moves: moves.into(), help: Help::Unaided, end });
        only(&report.code()).unwrap().check(pack)
    };
    assert_eq!(claim(&pack, &[Move { person: 0, gives: 3 }], End::Won), Ok(()));
    for (moves, end) in [
        (&[Move::give(0)][..], End::Won),
        (&[], End::Won),
        (&[], End::CalledImpossible),
        (&[Move::give(9)], End::Unfinished),
        (&[Move { person: 0, gives: 4 }], End::Won),
    ] {
        assert_eq!(claim(&pack, moves, end), Err(ReportError::Untrue(1)), "{moves:?}");
    }
    let locked = Pack::new("", &[Game::new("", pack.games()[1].board.with_limits([Limits::NEVER_GIVES]))]).unwrap();
    assert_eq!(claim(&locked, &[Move::give(0)], End::Won), Err(ReportError::Untrue(1)));
    assert_eq!(report(&pack, "Ann", &[&[0], &[0]]).check(&locked), Err(ReportError::OtherPack));
}

#[test]
fn a_player_has_one_row_with_their_best_and_a_namesake_has_another() {
    let (pack, mut rows) = (two_boards(), Vec::new());
    let (first, second) = (report(&pack, "Ann", &[&[0, 0, 0], &[]]), report(&pack, "ann", &[&[0, 2, 0, 0], &[0]]));
    let namesake = Report { player: 8, ..first.clone() };
    let news = [&first, &first, &second, &first, &namesake].map(|report| report.file_in(&mut rows).unwrap());
    assert_eq!(news, [true, false, true, false, true]);
    assert_eq!(rows, [report(&pack, "Ann", &[&[0, 0, 0], &[0]]), namesake]);
    assert_eq!(Table { pack: &pack, pars: &BTreeMap::new(), rows: &rows }.name(1), "Ann (2)");
}

#[test]
fn names_stay_text_in_the_csv() {
    let (pack, pars) = (two_boards(), BTreeMap::from([(0, Par::Moves { moves: 3, proven: true })]));
    let mut rows = ["=1+1", "Smith, \"Jo\";=2", "\u{1b}[2J\n @x"]
        .map(|name| only(&report(&pack, name, &[&[0, 2, 0, 0], &[]]).code()).unwrap());
    rows[0].efforts[0].as_mut().unwrap().help = Help::Hinted;
    let text = Table { pack: &pack, pars: &pars, rows: &rows }.csv();
    let mut reader = csv::Reader::from_reader(text.as_bytes());
    assert_eq!(&reader.headers().unwrap()[2], "1. Lane (Par 3)");
    let read = Vec::from_iter(reader.records().map(Result::unwrap));
    assert_eq!(read[0], vec!["'=1+1", "1", "4", "with a hint", "", "not tried"]);
    assert_eq!([&read[1][0], &read[2][0]], ["Smith, \"Jo\";=2", "[2J @x"]);
}

#[test]
fn what_is_past_a_limit_is_refused_by_name() {
    let pair = two_boards().games()[1].clone();
    assert_eq!(Pack::new("", &vec![pair.clone(); 31]), Err(PackError::Count(31)));
    assert_eq!(
        Pack::new("", &[pair.clone(), Game::new("Idle", board(&[0], &[]))]),
        Err(PackError::NoDebt("Idle".into()))
    );
    let mut wordy = draft(&[1, -1], &[(0, 1)]);
    wordy.people[0].name = Some("a".repeat(MOST_BYTES));
    assert_eq!(Pack::new("", &[Game::new("", wordy.try_into().unwrap())]), Err(PackError::TooLong));
    let bomb = [&[DEFLATED], &deflate::compress_to_vec(&vec![0; MOST_BYTES + 1], 1)[..]].concat();
    assert_eq!(Pack::find(&sealed_both_ways(&bomb)[0]), Some(Err(PackError::Malformed)));
    assert_eq!(Pack::find(&sealed_both_ways(&[0; 70_000])[0]), Some(Err(PackError::TooLong)));
    let flood = Report::find_all(&report(&two_boards(), "Ann", &[&[], &[]]).code().repeat(2 * MOST_RESULTS));
    assert_eq!((flood.len(), &flood[MOST_RESULTS].report), (MOST_RESULTS + 1, &Err(ReportError::TooMany)));
}

#[test]
fn a_challenge_carries_a_win_that_replays() {
    let (pack, game) = (two_boards(), &two_boards().games()[0].clone());
    let [win, short] = [&[0, 2, 0, 0][..], &[0]].map(|givers| report(&pack, "", &[givers]).efforts.remove(0).unwrap());
    let challenge = Pack::find(Pack::challenge_on(game, &win).unwrap().code()).unwrap().unwrap();
    assert_eq!((challenge.title().as_str(), challenge.challenge()), ("Beat my 4 moves", Some(&win)));
    assert_eq!(Pack::challenge_on(game, &Effort { end: End::Won, ..short }), Err(PackError::Malformed));
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn boards_come_back_as_the_same_puzzles_with_their_titles_and_shapes(
        boards in prop::collection::vec(prop_oneof![small_boards(12, 50), limited_boards(7, 5)], 1..5),
        title in "[^\\pC\\s]{1,30}",
    ) {
        let games = Vec::from_iter(boards.into_iter().filter(has_debt).map(|board| Game::new(&title, board)));
        prop_assume!(!games.is_empty());
        let pack = Pack::find(Pack::new(&title, &games).unwrap().code()).unwrap().unwrap();
        prop_assert_eq!(pack.has_riddles(), games.iter().any(|game| par(&game.board).is_none()));
        for (sent, got) in games.iter().zip(pack.games()) {
            prop_assert!(got.board.same_puzzle(&sent.board) && got.name == sent.name);
            let across = |game: &Game, person: usize| game.board.people()[person].position[0] - game.board.people()[0].position[0];
            prop_assert!((0..sent.board.people().len()).all(|person| (across(sent, person) - across(got, person)).abs() <= 20.0));
        }
    }

    #[test]
    fn any_play_comes_back_and_replays(moves in prop::collection::vec((0..3usize, -300..300i64), 0..12), name in "[A-Zé红][a-z]{0,20}") {
        let pack = two_boards();
        let mut session = Session::new(pack.games()[0].board.clone());
        moves.into_iter().for_each(|(person, gives)| _ = session.play(Move { person, gives }, Help::Unaided));
        let sent = Report { pack: pack.id(), player: 0, name, efforts: vec![Some(Effort::of(&session, Help::Hinted)), None] };
        prop_assert_eq!(only(&sent.code()), Ok(sent.clone()));
        prop_assert_eq!(sent.effort(0).unwrap().replay(&pack.games()[0]), Some(session));
    }
}

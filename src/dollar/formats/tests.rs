//! Every reader, on good files, untidy ones and mangled ones.

use jiff::civil::date;
use proptest::prelude::*;

use super::*;
use crate::dollar::testing::{board, limited_boards, seeded, small_boards};
use crate::dollar::{Help, Limits, Move, Play};

const NATIVE: &str = include_str!("../../../tests/fixtures/game-v1.ron");
const ORIGINAL: &str = include_str!("../../../tests/fixtures/original.json");
const DIVISOR_JSON: &str = include_str!("../../../tests/fixtures/divisor.json");
const DIVISOR_TEXT: &str = include_str!("../../../tests/fixtures/divisor.txt");
const LIMITED: &str = include_str!("../../../tests/fixtures/game-v2.ron");
const LIMITED_JSON: &str = include_str!("../../../tests/fixtures/limits.json");
const ALL: [&str; 6] = [NATIVE, ORIGINAL, DIVISOR_JSON, DIVISOR_TEXT, LIMITED, LIMITED_JSON];

fn game(text: &str) -> Game {
    read(text.as_bytes()).unwrap().game
}

#[test]
fn version_1_is_read_and_written_unchanged() {
    let saved = read_saved(NATIVE).unwrap();
    assert_eq!((saved.solved(), saved.best(), saved.plays[1].help), (1, Some(5), Help::Solver));
    assert_eq!(saved.plays[0].moves[0], Move { person: 2, gives: 2 });
    assert_eq!(to_ron(&saved), NATIVE.replace('\r', ""));
}

#[test]
fn version_2_and_json_hold_limits_and_the_other_formats_refuse_them() {
    let saved = read_saved(LIMITED).unwrap();
    let limits: Vec<_> = saved.board.people().iter().map(|person| person.limits).collect();
    assert_eq!(limits, [Limits::PADLOCK, Limits::NONE, Limits::NEVER_TAKES, Limits { gives: Some(2), takes: Some(1) }]);
    assert_eq!((to_ron(&saved), saved.best()), (LIMITED.replace('\r', ""), Some(3)));
    assert_eq!(game(LIMITED_JSON).board, saved.board);
    for format in [Export::Dot, Export::Graphml, Export::Graph6, Export::Sparse6] {
        assert!(format.write(&saved).unwrap_err().to_string().contains("can't hold limits"));
    }
}

#[test]
fn a_tighter_limit_drops_par_and_sets_aside_the_plays_that_break_it() {
    let tighter = LIMITED.replace("gives: 2", "gives: 0");
    let edited = read_saved(&tighter).unwrap();
    assert!(read_saved(LIMITED).unwrap().par.is_some());
    assert_eq!((edited.par, edited.plays.len(), edited.set_aside.len()), (None, 0, 1));
    assert_eq!(read(tighter.as_bytes()).unwrap().warnings, ["play 1 is left out: it breaks the limit on person 3"]);
}

#[test]
fn par_survives_neither_an_import_nor_an_edit_to_the_board() {
    assert_eq!(game(NATIVE).par, None);
    let edited = read_saved(&NATIVE.replace("value: -2", "value: -9")).unwrap();
    assert_eq!((edited.par, edited.plays.len(), edited.set_aside.len()), (None, 0, 3));
}

#[test]
fn a_minimal_file_is_laid_out() {
    let people = "(id: 0, name: Some(\"A\"), value: 1), /* \" */ (id: 1, name: None, value: -1)";
    let game = game(&format!("// A \"pair\nGame(version: 1, board: (people: [{people}], edges: [(0, 1)]))"));
    let [a, b] = game.board.people() else { panic!() };
    assert!(a.position != b.position && a.label() == "A");
}

#[test]
fn the_originals_dates_are_day_first_and_its_indices_may_have_gaps() {
    let game = game(ORIGINAL);
    assert_eq!((game.created, game.best()), (Some(date(2025, 3, 4).at(10, 20, 30, 0)), Some(3)));
    assert_eq!(game.board.neighbours(3), [(0, 2), (2, 1)]);
}

#[test]
fn both_forms_of_a_divisor_are_one_game() {
    let divisor = game(DIVISOR_TEXT);
    assert_eq!((divisor.board.values(), divisor.board.degree(1)), (vec![4, -3, 1], 3));
    assert_eq!(divisor, game(DIVISOR_JSON));
}

#[test]
fn untidy_files_give_the_same_game() {
    let keywords = ["version", "value", "edges", "take", "graph", "degrees", "moves"];
    for text in ALL {
        let shouted = keywords.iter().fold(text.to_owned(), |text, word| text.replace(word, &word.to_uppercase()));
        let variants = [
            format!("\u{feff}\n\n{}", text.replace('\n', " \t\r\n\r\n\u{a0}")),
            text.replace('\n', "\r"),
            text.replace(" -", " −").replacen("Bo Li", if text == DIVISOR_TEXT { "Bo\u{a0} Li" } else { "Bo Li" }, 1),
            format!("{} A comment\n{text}", if text == DIVISOR_TEXT { "#" } else { "//" }),
            shouted.replace("GRAPH_EDGE:", "graph_edge :").replace("DEGREE:", "Degree:"),
        ];
        for variant in variants {
            assert_eq!(game(&variant), game(text), "{variant}");
        }
        let wide: Vec<_> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
        assert_eq!(read(&wide).unwrap().game, game(text));
    }
}

#[test]
fn json_may_have_comments_trailing_commas_a_fence_and_names_in_any_case() {
    let pair = |edges: &str| {
        format!(r#"{{"graph": {{"edges": [{edges}], "values": {{"0": 5, "1": -3,}}, "names": {{"0": "Ann, ]"}}}}}}"#)
    };
    let fenced = format!("Your board:\n\n```json\n{}\n```\n", pair("[0, 1]"));
    for text in [pair("[0, 1] /*/ ,[0, 1] /**/"), pair("[0, 1,], // and no more\n"), pair(r#"["aNN, ]", 1]"#), fenced] {
        assert_eq!(game(&text), game(&pair("[0, 1]")), "{text}");
    }
    assert_eq!(game(&DIVISOR_JSON.replace("[\"Ann\", \"Bo Li\", 2", "[\"ANN\", \"bo li\", 2")), game(DIVISOR_JSON));
}

#[test]
fn refusals_name_the_place_and_the_cause() {
    let crowd = (0..1001).map(|id| format!("P{id}")).collect::<Vec<_>>().join(",");
    let cases = [
        (NATIVE, "version: 1,", "version: 3, board: 7,", "later release"),
        (NATIVE, "value: -2", "value: 2.5", "person 1, 2.5, is not an integer"),
        (NATIVE, "4 gives x2", "4 gave", "line 21"),
        (NATIVE, "03-04 10", "02-30 10", "is not a date"),
        (ORIGINAL, "[1, 4]", "[4, 4]", "person 4 to themselves (a self-loop)"),
        (ORIGINAL, "[1, 4]", "[1, 5]", "person 5, who is not on the board"),
        (ORIGINAL, "[1, 4]", "[1, 4, 2]", "edge 2, [1, 4, 2], is not a pair"),
        (ORIGINAL, "[0, 1], [1, 4], ", "", "not connected"),
        (ORIGINAL, "-2", "true", "person 1, true, is not an integer"),
        (ORIGINAL, "-2", "-1000001", "limit of ±1,000,000"),
        (ORIGINAL, "-2", "1e99", "limit of ±1,000,000"),
        (ORIGINAL, "-2", "-2, \"1\": 5", "both called 1"),
        (ORIGINAL, "200.5", "1e99", "position of person 4"),
        (ORIGINAL, "true,", "true", "line 8, column 3"),
        (ORIGINAL, "values", "worth", "graph.values"),
        (ORIGINAL, "\"edges\"", "\"Edges\": [], \"edges\"", "graph.edges: the key \"edges\" is repeated"),
        (ORIGINAL, "\"graph\"", "\"graph\": 1, \"graph\"", "the key \"graph\" is repeated"),
        (ORIGINAL, "\"positions\": {", "\"positions\": {\"00\": [9, 9], ", "the key \"0\" is repeated"),
        (ORIGINAL, "[1, 4]", "[1, 4,,]", "bad JSON"),
        (LIMITED, "takes: 1", "take: 1", "line 9"),
        (LIMITED, "takes: 1", "gives: 1", "line 9"),
        (LIMITED, "takes: 1", "takes: -1", "person 3, -1, is not a whole number from 0"),
        (LIMITED, "limits: (takes", "limts: (takes", "`limts`"),
        (NATIVE, "value: -2", "value: -2, limit: (takes: 0)", "`limit`"),
        (LIMITED_JSON, "2, \"takes", "1.5, \"takes", "graph.limits: the limit on person 3, 1.5, is not"),
        (LIMITED_JSON, "2, \"takes", "1000001, \"takes", "from 0 to 1,000,000"),
        (LIMITED_JSON, "2, \"takes", "2, \"take", "found \"take\""),
        (LIMITED_JSON, "2, \"takes", "2, \"Gives", "the key \"gives\" is repeated"),
        (LIMITED_JSON, "{\"takes\": 0}", "0", "found 0"),
        (LIMITED_JSON, "\"3\": {", "\"9\": {", "person 9, who is not on the board"),
        (LIMITED_JSON, "\"3\": {", "\"2\": {", "the key \"2\" is repeated"),
        (LIMITED_JSON, "limits", "limit", "\"limit\" is not read"),
        (ORIGINAL, "\"graph\"", "\"limits\": {}, \"graph\"", "limits go in graph.limits"),
        (DIVISOR_JSON, "2]", "99999999999999]", "limit of 10,000"),
        (DIVISOR_JSON, "2]", "0]", "edge 1: the multiplicity"),
        (DIVISOR_TEXT, "Ann, Bo Li, Cy", &crowd, "limit of 1,000"),
        (DIVISOR_TEXT, "Cy, 1\n-", "Di, 1\n-", "line 3: an edge leads to \"Di\""),
        (DIVISOR_TEXT, "Ann, 4", "Ann, 1,000", "line 5"),
        (DIVISOR_TEXT, "Ann, 4", "Ann, 1.000", "not an integer"),
        (DIVISOR_TEXT, "DEGREE: Ann", "DEGREE: Cy", "line 7: \"Cy\" has two degrees"),
        ("\n\nhello", "", "", "line 3: this is not a game"),
        (" \n", "", "", "empty"),
    ];
    for (text, from, to, expected) in cases {
        let message = read(text.replacen(from, to, 1).as_bytes()).unwrap_err().to_string();
        assert!(message.contains(expected), "{to}: {message}");
    }
    assert_eq!(read(&vec![b' '; MAX_BYTES + 1]), Err(FormatError::TooLarge));
}

#[test]
fn a_bad_play_is_left_out_with_a_warning() {
    let cases = [
        ("[1, \"give\"]", "it doesn't win"),
        ("[9, \"take\"]", "person 9"),
        ("[1, \"steal\"]", "move 3"),
        ("[1, \"take\", 9223372036854775807]", "too large"),
    ];
    for (last_move, cause) in cases {
        let Imported { game, warnings } = read(ORIGINAL.replace("[1, \"take\"]", last_move).as_bytes()).unwrap();
        assert!(
            game.plays.is_empty() && warnings[0].starts_with("play 1") && warnings[0].contains(cause),
            "{warnings:?}"
        );
    }
}

#[test]
fn a_long_play_stays_short_in_json() {
    let plays = vec![Play { date: None, moves: vec![Move { person: 0, gives: 1_000_000 }], help: Help::Solver }];
    let long = Game { plays, ..Game::new("", board(&[1_000_000, -1_000_000], &[(0, 1)])) };
    assert!(to_json(&long).len() < 400);
    assert_eq!(game(&to_json(&long)), long);
}

#[test]
fn many_plays_stay_short_in_json_and_what_cant_be_read_back_is_not_written() {
    let moves = vec![Move { person: 0, gives: 5000 }, Move { person: 1, gives: 4999 }];
    let plays = vec![Play { date: None, moves, help: Help::Unaided }; 2000];
    let many = Game { plays, ..Game::new("", board(&[1, -1], &[(0, 1)])) };
    let json = Export::Game(Format::Json).write(&many).unwrap();
    assert!(json.len() < 3_000_000 && json.contains(r#""moves":[[0,"give"],[0,"give"],"#));
    assert_eq!(game(&json), many);
    let vast = Game { note: "x".repeat(MAX_BYTES), ..many };
    assert!(Export::Game(Format::Ron).write(&vast).unwrap_err().to_string().contains("couldn't be read back"));
}

/// Any text for names, any finite positions, gaps in the indices, and a play that wins.
fn games() -> impl Strategy<Value = Game> {
    let coordinate = || prop::num::f32::NORMAL | prop::num::f32::SUBNORMAL | prop::num::f32::ZERO;
    let text = || prop::collection::vec(any::<char>(), 0..8).prop_map(String::from_iter);
    let people = prop::collection::vec((prop::option::of(text()), [coordinate(), coordinate()]), 6);
    (small_boards(6, 9), people, text(), text(), prop::option::of(1..9999i16), 1..30i64).prop_map(
        |(board, people, name, note, year, gives)| {
            let moves = vec![Move { person: 0, gives }, Move::take(1)];
            let mut values: Vec<_> = board.values().iter().map(|value| value.abs()).collect();
            moves.iter().for_each(|made| board.apply(&mut values, made.reversed()));
            let mut draft = Draft::from(board);
            for ((person, (name, position)), value) in draft.people.iter_mut().zip(people).zip(values) {
                let name = name.map(|name| format!("{name}#{}", person.id));
                *person = crate::dollar::Person { name, value, position, ..crate::dollar::Person::new(person.id * 3) };
            }
            draft.edges.iter_mut().for_each(|edge| *edge = (edge.0 * 3, edge.1 * 3));
            let created = year.map(|year| date(year, 2, 1).at(23, 4, 5, 0));
            let plays = vec![Play { date: created, moves, help: Help::Hinted }];
            Game { note, created, plays, ..Game::new(name, draft.try_into().unwrap()) }
        },
    )
}

proptest! {
    #![proptest_config(seeded(128))]

    #[test]
    fn ron_and_json_round_trip(original in games()) {
        prop_assert_eq!(&game(&to_ron(&original)), &original);
        prop_assert_eq!(&game(&to_json(&original)), &original);
    }

    #[test]
    fn limits_round_trip(board in limited_boards(8, 99)) {
        let original = Game::new("Limited", board);
        for format in [Export::Game(Format::Ron), Export::Game(Format::Json), Export::Link] {
            prop_assert_eq!(&game(&format.write(&original).unwrap()), &original);
        }
    }

    #[test]
    fn a_divisor_or_a_code_gives_back_its_board(board in small_boards(8, 99)) {
        let people = || board.people().iter();
        let names: Vec<_> = people().map(|person| person.label()).collect();
        let edges = board.edges().iter().map(|(a, b)| format!("GRAPH_EDGE: {a}, {b}, 1\n"));
        let degrees = people().map(|person| format!("DEGREE: {}, {}\n", person.id, person.value));
        let text = format!("GRAPH_VERTICES: {}\n{}", names.join(", "), edges.chain(degrees).collect::<String>());
        let divisor = game(&text).board;
        prop_assert_eq!((divisor.values(), divisor.edges()), (board.values(), board.edges()));
        prop_assert!(game(&Format::Code.write(&Game::new("", board.clone()))).board.same_puzzle(&board));
    }
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn a_mangled_file_is_refused_or_is_a_game_that_can_be_saved(
        text in prop::sample::select(&ALL[..]),
        edits in prop::collection::vec((any::<prop::sample::Index>(), 0..4usize, prop::sample::select(&[
            "", "\"", "-", "0", "99999999999999999999", ".5", "e99",
            "[", "(", "}", ",", ":", "\\", "\n", "\0", "é", "/*",
        ][..])), 1..3),
    ) {
        let mut bytes = text.as_bytes().to_vec();
        for (place, cut, insert) in edits {
            let start = place.index(bytes.len());
            bytes.splice(start..bytes.len().min(start + cut), insert.bytes());
        }
        match read(&bytes) {
            Ok(imported) => prop_assert_eq!(read_saved(&to_ron(&imported.game)), Ok(imported.game)),
            Err(error) => prop_assert!(!error.to_string().is_empty()),
        }
    }
}

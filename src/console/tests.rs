//! Every command, on a library of one game: the Kite of the fixtures.

use std::collections::HashMap;
use std::io;

use proptest::prelude::*;

use super::*;
use crate::dollar::formats::read_saved;
use crate::dollar::sketch::{Edit, Sketch};
use crate::dollar::testing::seeded;
use crate::dollar::{Game, Par};
use crate::store::{Memory, SortBy, Storage, Store};

impl Files for HashMap<String, String> {
    fn read(&self, path: &str) -> io::Result<Vec<u8>> {
        Ok(self.get(path).ok_or(io::ErrorKind::NotFound)?.clone().into_bytes())
    }

    fn write(&mut self, path: &str, text: &str, overwrite: bool) -> io::Result<String> {
        if self.contains_key(path) && !overwrite {
            return Err(io::ErrorKind::AlreadyExists.into());
        }
        self.insert(path.into(), text.into());
        Ok(path.into())
    }

    fn complete(&self, _: &str) -> Vec<String> {
        self.keys().cloned().collect()
    }
}

struct Console {
    memory: Memory,
    library: Library,
    options: Options,
    session: Option<Session>,
    drawing: Option<Drawing>,
    files: HashMap<String, String>,
}

fn kite() -> Game {
    Game { cleared: Vec::new(), ..read_saved(include_str!("../../tests/fixtures/game-v1.ron")).unwrap() }
}

impl Console {
    fn new() -> Self {
        let memory = Memory::default();
        let library = Library::open_with(Store::new(memory.clone()), || vec![kite()]);
        Self {
            memory,
            library,
            options: Options::default(),
            session: Some(Session::new(kite().board)),
            drawing: None,
            files: HashMap::new(),
        }
    }

    fn context(&mut self) -> Context<'_> {
        let Self { library, options, session, drawing, files, .. } = self;
        let now = jiff::civil::date(2026, 1, 2).at(3, 4, 5, 0);
        Context {
            library,
            options,
            screen: Screen::of(session.as_ref(), drawing.as_ref()),
            now,
            budget: Duration::from_secs(60),
            files,
        }
    }

    #[track_caller]
    fn says(&mut self, line: &str, expected: &str) -> Reply {
        let reply = run(line, &mut self.context()).unwrap();
        assert!(reply.text.contains(expected), "{}", reply.text);
        reply
    }

    #[track_caller]
    fn refuses(&mut self, line: &str, expected: &str) {
        let message = run(line, &mut self.context()).unwrap_err().to_string();
        assert!(message.contains(expected), "{message}");
    }

    fn game(&self) -> Game {
        self.library.load(1).unwrap()
    }
}

#[test]
fn help_covers_every_command_and_output_fits_the_pane() {
    let mut console = Console::new();
    for command in commands::COMMANDS {
        console.says(&format!("HELP {}", command.name()), command.usage);
        console.says("help", &format!(" {}", command.name()));
        console.says("help all", command.usage);
    }
    let overview = console.says("help", "").text;
    assert!(overview.starts_with("In a game") && overview.lines().count() < 8, "{overview}");
    assert!(usage_of("change 1 limit A").unwrap().starts_with("change N limit") && usage_of("chang").is_none());
    console.says(&format!("change 1 name {}", "long ".repeat(40)), "long");
    for line in
        ["help all", "help generate", "set", "list", "stats", "stats 1", "stats 1 1", "solution 1", "solution 1 --algo"]
    {
        let text = console.says(line, " ").text;
        assert!(text.lines().all(|line| line.chars().count() <= page::WIDTH), "{text}");
    }
}

#[test]
fn mistakes_get_a_likely_fix_or_the_usage() {
    let mut console = Console::new();
    console.refuses("delte 1", "did you mean delete?");
    console.refuses("xyzzy", "try help");
    console.refuses("change 1 nmae Box", "did you mean name?");
    console.refuses("solution 1 --alog", "did you mean --algo?");
    console.refuses("set sortby bets", "did you mean best?");
    console.refuses("give Anne", "did you mean Ann?");
    console.refuses("generate hrad", "did you mean hard?");
    console.refuses("open", "usage: open N");
    console.refuses("delete 1 2", "usage: delete N");
    console.refuses("open 2", "there is no game 2");
    console.refuses("import \"a b", "never closed");
    assert_eq!(console.says("  ", ""), Reply::default());
}

#[test]
fn moves_are_checked_and_left_to_the_window() {
    let mut console = Console::new();
    let made = |person, gives| Some(Effect::Moves(vec![Move { person, gives }]));
    assert_eq!(console.says("give 4 3", "Person 4 gives 3 times").effect, made(2, 3));
    assert_eq!(console.says("give eli", "Person 4 gives").effect, made(2, 1));
    assert_eq!(console.says("take 'bo li'", "Bo Li takes").effect, made(3, -1));
    assert_eq!(console.says("take 1 50", "wins").effect, made(1, -50));
    assert_eq!(console.says("open 1", "Kite").effect, Some(Effect::Open(1)));
    assert_eq!(console.says("solve", "").effect, Some(Effect::Solve));
    assert_eq!(console.says("clear", "").effect, Some(Effect::Clear));
    console.refuses("give 4 0", "from 1");
    console.says("give 4,ann 2", "Person 4 gives twice, Ann gives twice.");
    ["give 4, 1", "give 4,4"].into_iter().for_each(|line| console.refuses(line, "as in 3,6,7"));
    console.refuses("add", "sandbox");
    console.session.as_mut().unwrap().play(Move::take(1), crate::dollar::Help::Unaided).unwrap();
    console.refuses("give 4", "the game is won");
    assert_eq!(console.says("undo", "").effect, Some(Effect::Undo));
    console.session = None;
    console.refuses("solve", "game in progress");
}

#[test]
fn options_are_applied_and_kept() {
    let mut console = Console::new();
    for line in ["set indices false", "set SortBy Best", "set color-blind on", "set scale 150%", "set speed 0,5"] {
        console.says(line, "is now");
    }
    console.refuses("set volume NaN", "from 0 to 1");
    let expected = Options {
        indices: false,
        sortby: SortBy::Best,
        colour_blind: true,
        scale: 1.5,
        speed: 0.5,
        ..Options::default()
    };
    assert_eq!((&console.options, console.library.store().load()), (&expected, Ok(Some(expected.clone()))));
    console.memory.write("options.ron", "?").unwrap();
    console.refuses("set mute on", "options.ron");
    assert!(console.options.mute);
}

#[test]
fn every_option_can_be_set() {
    let stored = serde_json::to_value(Options::default()).unwrap();
    assert!(stored.as_object().unwrap().keys().cloned().eq(settings::SETTINGS.iter().map(ToString::to_string)));
}

#[test]
fn restore_undoes_delete_and_reset() {
    let mut console = Console::new();
    console.says("reset 1", "Cleared 3 plays");
    console.says("solution 1", "haven't won");
    console.says("delete 1", "Kite");
    console.says("list", "empty");
    console.says("restore 1", "reset too");
    console.says("restore 1", "Restored 3 plays");
    assert_eq!(console.game(), kite());
}

#[test]
fn purge_erases_what_was_deleted_and_rename_names_what_is_left() {
    let mut console = Console::new();
    console.says("purge", "no deleted games");
    console.says("generate easy", "game 2");
    console.says("delete 2", "`purge`");
    console.says("purge", "Erased 1 deleted game");
    console.refuses("restore 2", "there is no game 2");
    console.says("generate easy", "game 3");
    console.says("rename 1 Box kite", "Game 1: the name is now");
    assert_eq!(console.game().name, "Box kite");
}

#[test]
fn an_import_says_what_became_of_every_file() {
    let mut console = Console::new();
    console.says("export 1 old/7.ron", "");
    console.says("delete 1", "");
    let broken = (1..=6).map(|number| format!("{number}.json"));
    console.files.extend(broken.clone().map(|name| (name, "{".into())));
    let line = format!("import old/7.ron {}", Vec::from_iter(broken.clone()).join(" "));
    console.refuses(&line, "old/7.ron: game 7 is added as game 2 (Kite), with 2 plays");
    broken.for_each(|name| console.refuses(&line, &format!("{name}: line 1")));
    console.refuses(&line, "\nadded 0 games and 0 plays; 1 already there; 6 refused");
    console.says("delete 2", "");
    console.memory.set_full(true);
    console.refuses(&line, "old/7.ron: not saved: can't write");
}

/// Six games of the original's, in the order that a shell lists them.
fn originals(console: &mut Console) -> String {
    let names = [1, 10, 11, 2, 21, 3].map(|number| {
        let game = Game::new("", crate::dollar::testing::board(&[number, -1], &[(0, 1)]));
        console.files.insert(format!("{number}.json"), crate::dollar::formats::to_json(&game));
        format!("{number}.json")
    });
    format!("import {}", names.join(" "))
}

#[test]
fn numbered_files_come_in_by_number_and_are_named_in_words() {
    let mut console = Console::new();
    let line = originals(&mut console);
    console.says(&line, "21.json: game 21 is added as game 7 (Imported game 21)");
    assert!(console.library.entries()[1..].is_sorted_by_key(|entry| entry.bank));
}

#[test]
fn when_room_runs_out_every_file_still_gets_its_line() {
    let mut console = Console::new();
    let line = originals(&mut console);
    console.memory.set_full_after(2);
    let Err(ConsoleError::Failed(text)) = run(&line, &mut console.context()) else { panic!() };
    assert_eq!((text.matches(".json: ").count(), text.matches("not saved").count()), (6, 4), "{text}");
    assert!(text.ends_with("added 2 games and 0 plays; 4 refused"), "{text}");
}

#[test]
fn uploads_of_one_name_are_kept_apart() {
    let mut uploads = HashMap::new();
    let paths = [b"1", b"2", b"3", b"2"].map(|bytes| files::keep_upload(&mut uploads, "a.csv", bytes.into()));
    assert_eq!(paths, ["a.csv", "2/a.csv", "3/a.csv", "2/a.csv"]);
    assert_eq!(paths.map(|path| uploads[&path][0]), *b"1232");
}

#[test]
fn a_name_or_note_is_kept_as_it_was_typed() {
    let mut console = Console::new();
    for (typed, kept) in [
        ("Old \"first\" one", "Old \"first\" one"),
        ("'A' and “B”  ", "'A' and “B”"),
        ("Rock 'n roll", "Rock 'n roll"),
        ("\"Box kite\"", "Box kite"),
    ] {
        console.says(&format!("rename 1 {typed}"), "");
        console.says(&format!("change 1 note {typed}"), "");
        assert_eq!([console.game().name, console.game().note], [kept; 2]);
    }
    for line in ["rename 1 \"\"", "change 1 name ' '"] {
        console.refuses(line, "can't be empty");
    }
    console.refuses("rename 1 \"Box", "never closed");
    console.says("list 'box' 'kite'", "Box kite");
}

#[test]
fn changes_set_plays_aside_and_never_break_the_board() {
    let mut console = Console::new();
    console.says("change 1 value 1 −5", "2 plays no longer win");
    console.says("stats 1", "3 plays from before");
    console.says("change 1 value 1 -2", "2 plays that were set aside win again");
    console.says("change 1 edge Ann 1", "removed");
    console.refuses("change 1 edge remove 1 4", "not connected");
    console.refuses("change 1 edge remove 0 4", "no edge");
    console.refuses("change 1 edge add 4 4", "self-loop");
    console.says("change 1 edge add 1 0", "added");
    assert!(console.game().board.same_puzzle(&kite().board) && console.game().plays == kite().plays);

    console.says("change 1 name Ann's --best kite", "");
    console.says("change 1 note", "removed");
    console.says("change 1 date 02/01/2020 18:30", "2020-01-02 18:30");
    console.refuses("change 1 date 31/02/2020", "not a date");
    assert_eq!((console.game().name.as_str(), console.game().note.as_str()), ("Ann's --best kite", ""));
}

#[test]
fn stats_and_solutions_use_the_solver_and_keep_its_par() {
    let mut console = Console::new();
    console.says("change 1 value 0 4", "");
    for expected in [
        "Spanning trees  7",
        "1 move, proven fewest",
        "5 moves, 4 wasted",
        "#1 Person 4 gives twice (+4)",
        "solved for you",
        "\nPar             = 1\nPlay 1          =++++ 5",
    ] {
        console.says("stats 1", expected);
    }
    assert_eq!(console.game().par, Some(Par::Moves { moves: 1, proven: true }));
    console.says("stats 1 1", "Move 3 took this back");
    console.says("stats", "0 of the 1 solved game");
    console.says("solution 1", "Person 4 gives twice, Person 4 takes twice, Person 1 takes");
    console.says("solution —algo 1", "\n  Person 1 takes");
    console.says("change 1 value 0 -9", "");
    console.says("solution 1 --algo", "no way to win");
}

#[test]
fn a_name_like_a_formula_stays_text_in_a_csv() {
    let mut console = Console::new();
    console.says("change 1 name =1+1, \"or\"", "");
    console.says("stats --csv all.csv", "1 game");
    let row = "1,\"'=1+1, \"\"or\"\"\",2025-03-04 10:20:30,4,5,2,2,1,5,1,true";
    assert_eq!(console.files["all.csv"].lines().nth(1), Some(row));
    console.refuses("stats --csv all.csv", "--force");
    console.says("stats --force --csv=all.csv", "1 game");
}

#[test]
fn exports_import_as_the_same_game() {
    let mut console = Console::new();
    for file in ["k.ron", "k.JSON", "k.txt"] {
        console.says(&format!("export 1 {file}"), file);
        console.says(&format!("import {file}"), "already there as game 1");
    }
    console.refuses("export 1 k.ron", "already exists");
    console.refuses("export 1 k.doc", "--format");
    console.says("export 1 --format svg", "<svg");
    let code = console.says("export 1 code", "dg1-").text;
    console.says("delete 1", "");
    console.says(&format!("import {} {}", &code[..9], &code[9..]), "added as game 2");
    console.refuses("import nothing.ron k.ron", "3 new plays for game 2");
    console.memory.set_full(true);
    assert!(matches!(run("generate", &mut console.context()), Err(ConsoleError::Failed(_))));
}

#[test]
fn a_seed_generates_its_game_once() {
    let mut console = Console::new();
    console.says("generate 9 --slack -1 --seed “a b” --layout circle", "Added game 2");
    console.says("generate --seed 'a b' 9 --slack=-1", "already there");
    console.says("generate easy", "5 people");
    let board = console.library.load(2).unwrap().board;
    assert_eq!((board.people().len(), board.bank() - board.genus()), (9, -1));
}

#[test]
fn tab_completes_whatever_may_come_next() {
    let mut console = Console::new();
    console.files.extend(["my kite.ron", "my king.ron"].map(|name| (name.to_owned(), String::new())));
    let cases = [
        ("HE", "help "),
        ("sol", "sol"),
        ("res", "res"),
        ("ren", "rename "),
        ("open ", "open 1 "),
        ("set sortby b", "set sortby best "),
        ("change 1 edge r", "change 1 edge remove "),
        ("change 1 value a", "change 1 value Ann "),
        ("give b", "give \"Bo Li\" "),
        ("solution 1 ", "solution 1 --algo "),
        ("generate 5 --seed x --layout sh", "generate 5 --seed x --layout shell "),
        ("import m", "import \"my ki"),
        ("import \"my kit", "import \"my kite.ron\" "),
        ("nonsense x", "nonsense x"),
    ];
    for (typed, completed) in cases {
        assert_eq!(complete(typed, &console.context()).line, completed);
    }
    assert_eq!(complete("sol", &console.context()).candidates, ["solution", "solve"]);
}

/// A usage line with its values filled in at random, and now and then a word dropped or added.
fn lines() -> impl Strategy<Value = String> {
    let odd = [
        "1",
        "1",
        "1",
        "1",
        "4",
        "Ann",
        "-1",
        "0",
        "99999999999999999999",
        "\"",
        "''",
        "é",
        "--",
        "—",
        "#",
        "\0",
        "1e9",
    ];
    let words = prop::collection::vec((prop::sample::select(odd.to_vec()), 0..10), 12);
    (0..commands::COMMANDS.len(), words).prop_map(|(command, words)| {
        let slots = commands::COMMANDS[command].usage.split([' ', '[', ']']).filter(|slot| !slot.is_empty());
        let fill = |(slot, (odd, roll)): (&str, (&str, i32))| match (roll, slot.split('|').next()) {
            (0, _) => String::new(),
            (1, _) => format!("{slot} {odd}"),
            (_, Some(keyword)) if keyword.contains(char::is_lowercase) => keyword.into(),
            _ => odd.into(),
        };
        slots.zip(words).map(fill).collect::<Vec<_>>().join(" ")
    })
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn no_line_panics_or_damages_the_library(lines in prop::collection::vec(lines(), 1..5)) {
        let mut console = Console::new();
        console.drawing = lines.len().is_multiple_of(2).then(|| Drawing::from(&sketch_of(kite().board.into())));
        for line in lines {
            people_named(&line, console.context().screen);
            complete(&line, &console.context());
            let _ = run(&line, &mut console.context());
        }
        let reopened = Library::open(Store::new(console.memory));
        prop_assert_eq!((reopened.entries(), reopened.problems()), (console.library.entries(), [].as_slice()));
    }
}

#[test]
fn the_language_is_a_setting() {
    use crate::words::Language::{Chinese, English};

    let mut console = Console::new();
    for (word, language) in [("zh", Some(Chinese)), ("English", Some(English)), ("中文", Some(Chinese)), ("auto", None)]
    {
        console.says(&format!("set language {word}"), "language");
        assert_eq!(console.options.language, language);
    }
    console.refuses("set language french", "auto, en, zh");
}

#[test]
fn in_chinese_columns_line_up_and_lines_fit() {
    use crate::lines::columns;

    crate::words::Language::Chinese.choose();
    let mut console = Console::new();
    let table = console.says("list", "风筝").text;
    let before_name = |row: &str| columns(row.rsplit_once(' ').unwrap().0);
    assert_eq!(Vec::from_iter(table.lines().map(before_name)), [36, 36], "{table}");
    for line in ["stats", "stats 1", "stats 1 1", "solution 1 --algo"] {
        let text = console.says(line, "").text;
        assert!(text.lines().all(|row| columns(row) <= page::WIDTH), "{text}");
    }
    for row in console.says("stats", "").text.lines() {
        assert_eq!(columns(row) - columns(row.split_once("  ").unwrap().1.trim_start()), 16, "{row}");
    }
}

#[test]
fn a_limit_makes_another_puzzle_until_it_is_lifted() {
    let mut console = Console::new();
    console.says("stats 1", "a win is certain");
    console.says("export 1 free.json", "free.json");
    console.says("change 1 limit 1 takes 0", "Too proud to take");
    let game = console.library.load(1).unwrap();
    assert_eq!((game.par, game.solved()), (None, 0));
    assert!(!console.says("stats 1", "Person 1 (Too proud to take)").text.contains("certain"));
    assert!(!console.says("solution 1 --algo", "gives").text.contains("Person 1 takes"));
    console.refuses("export 1 kite.dot", "can't hold limits");
    console.refuses("change 1 limit 1 gives -1", "from 0 to 1,000,000");
    let code = console.says("export 1 code", "dg2-").text;
    console.says(&format!("import {code}"), "game 1");
    console.says("import free.json", "game 2");
    console.says("change 1 limit 1 takes any", "no limits");
    assert_eq!(console.library.load(1).unwrap().solved(), 1);
}

fn sketch_of(draft: Draft) -> Sketch {
    let mut sketch = Sketch::default();
    sketch.edit(Edit::Replace(Sheet { draft, ..Sheet::default() }), false).unwrap();
    sketch
}

impl Console {
    #[track_caller]
    fn draws(&mut self, script: &str) -> Draft {
        for line in script.lines() {
            let Some(Effect::Draw(sheet)) = self.says(line, "").effect else { panic!("{line}") };
            self.drawing = Some(Drawing::from(&sketch_of(sheet.draft)));
        }
        self.drawing.clone().unwrap().sheet.draft
    }
}

#[test]
fn a_board_is_drawn_by_commands() {
    let mut console = Console { drawing: Some(Drawing::from(&Sketch::default())), ..Console::new() };
    console.refuses("undo", "nothing to undo");
    console.refuses("layout circle", "empty");
    let script = "add Ann 'Bo Li'\nadd 3\nadd\nlink ann 1 2 3 4 5 0 2\nunlink 2 0\nremove 4,5\nvalue 2,3 -1\n\
                  limit Ann takes 0\nname 3 Di \"the\" Elder";
    let draft = console.draws(script);
    let people = Vec::from_iter(draft.people.iter().map(|person| (person.label(), person.value)));
    assert_eq!(
        people,
        [("Ann", 0), ("Bo Li", 0), ("2", -1), ("Di \"the\" Elder", -1)].map(|(name, value)| (name.into(), value))
    );
    assert_eq!((&draft.edges[..], draft.people[0].limits.takes), (&[(0, 1), (1, 2), (2, 3)][..], Some(0)));
    for (line, why) in [
        ("add Ann", "somebody else's"),
        ("name 2 7", "a number"),
        ("link 0 1 1", "self-loop"),
        ("unlink 0 2", "no edge"),
        ("add 999", "1,000"),
        ("deal many", "not a par"),
        ("give 0", "game in progress"),
    ] {
        console.refuses(line, why);
    }
    assert_eq!(people_named("link ann 2 3 x", console.context().screen), [0, 2, 3]);
    assert_eq!(people_named("value 1,2 3", console.context().screen), [1, 2]);

    let crowd = console.draws("add 20\nadd\nadd 5").people;
    let apart = |a: [f32; 2], b: [f32; 2]| (a[0] - b[0]).hypot(a[1] - b[1]) > 60.0;
    assert!(crowd.iter().all(|a| crowd.iter().all(|b| a.id == b.id || apart(a.position, b.position))), "{crowd:?}");
    console.refuses("deal", "not connected");
}

#[test]
fn a_deal_keeps_the_drawing_and_its_limits_and_has_the_par_asked_for() {
    let mut console = Console { drawing: Some(Drawing::from(&sketch_of(kite().board.into()))), ..Console::new() };
    let drawn = console.draws("limit 1 takes 0\nlayout circle");
    let mut dealt = console.draws("deal 3 --seed a");
    let board = crate::dollar::Board::try_from(dealt.clone()).unwrap();
    let verdict = crate::dollar::solver::solve(&board, &board.values(), Duration::from_secs(60));
    assert_eq!(Par::from(&verdict), Par::Moves { moves: 3, proven: true });
    dealt.people.iter_mut().zip(&drawn.people).for_each(|(dealt, drawn)| dealt.value = drawn.value);
    assert_eq!(dealt, drawn);
}

#[test]
fn a_deal_of_a_grade_can_bring_limits_and_one_that_cannot_be_had_is_refused() {
    let mut console = Console { drawing: Some(Drawing::from(&sketch_of(kite().board.into()))), ..Console::new() };
    let dealt = console.draws("deal --grade Easy --limits new --seed a");
    assert!(dealt.people.iter().any(|person| !person.limits.is_none()));
    console.refuses("deal --grade hrad", "hard");
    console.refuses("deal 1 --grade hard", "no such deal");
    console.says("add 300", "14, 15 and 288 more.");
}

#[test]
fn a_line_that_lists_or_names_a_game_leads_to_it() {
    let mut console = Console::new();
    let text = ["generate easy", "list", "solution 1"].map(|line| console.says(line, "").text).join("\n");
    let games = Vec::from_iter(text.lines().map(|line| game_in(line, &console.library)));
    assert_eq!((&games[..5], games.last()), (&[Some(2), None, Some(1), Some(2), Some(1)][..], Some(&None)));
}

//! Any bytes are a board or a plain refusal, and what we write of a board reads back as that board.

use clap::ValueEnum;

use super::assert_printable;
use crate::dollar::formats::{self, Contents, Export, Format, Reading, code, link};
use crate::dollar::{Board, Game};

/// Laying out more people would leave no time for parsing.
const MOST_LAID_OUT: usize = 8;

fn first_board(input: &[u8], reading: &Reading) -> Option<Board> {
    let (_, contents) = formats::read_parts(input, reading).next().expect("every file has a part");
    let (board, warnings) = contents.and_then(Contents::into_board).map_err(assert_printable).ok()?;
    warnings.iter().for_each(assert_printable);
    Some(board)
}

/// Every format, with its plays, title and drawing.
pub fn game(input: &[u8]) {
    let reading = Reading::default();
    let _ = formats::read_saved(&String::from_utf8_lossy(input));
    if first_board(input, &reading).is_none_or(|board| board.people().len() > MOST_LAID_OUT) {
        return;
    }
    let Ok(formats::Imported { game, .. }) = formats::read_named("", input, &reading) else { return };
    let written = |format| Export::Game(format).write(&game).expect("a small file stays under the limit");
    assert_eq!(formats::read_saved(&written(Format::Ron)).as_ref(), Ok(&game));
    let back = formats::read_named("", written(Format::Json).as_bytes(), &reading).expect("our JSON is read").game;
    let lengths = |game: &Game| game.plays.iter().map(|play| play.length()).collect::<Vec<_>>();
    assert_eq!((&back.board, &back.name, lengths(&back)), (&game.board, &game.name, lengths(&game)));
    Export::ALL.into_iter().filter_map(|format| format.write(&game).ok()).for_each(assert_printable);
}

/// Every format, under every flag. The input's checksum picks the flags.
pub fn graph(input: &[u8]) {
    fn pick<T: ValueEnum>(byte: u8) -> Option<T> {
        T::value_variants().get(usize::from(byte % 8)).cloned()
    }
    let [shape, header, weights, both_ways] = crc32fast::hash(input).to_le_bytes();
    let header = [true, false].get(usize::from(header % 8)).copied();
    let flags = Reading {
        values: None,
        read_as: pick(shape),
        header,
        weights: pick(weights),
        both_ways: pick(both_ways),
        asks: false,
    };
    for board in [Reading::default(), flags].iter().filter_map(|reading| first_board(input, reading)) {
        let game = Game::new("", board);
        let around =
            |board: &Board| Vec::from_iter((0..board.people().len()).map(|one| board.neighbours(one).to_vec()));
        for format in [Export::Dot, Export::Graphml, Export::Graph6, Export::Sparse6] {
            let Ok(text) = format.write(&game) else { continue };
            let back = first_board(text.as_bytes(), &Reading::default()).unwrap_or_else(|| panic!("refused: {text}"));
            assert_eq!(around(&back), around(&game.board), "{text}");
            assert!(!format.keeps_values() || back.values() == game.board.values(), "{text}");
        }
    }
}

/// As text, and as a code's body under a good checksum, which chance would never find.
pub fn share_code(input: &[u8]) {
    let sealed = input.split_first().map(|(&flags, body)| code::seal(flags, body));
    for text in sealed.into_iter().chain([String::from_utf8_lossy(input).into_owned()]) {
        let Ok(game) = link::decode(&text).map_err(assert_printable) else { continue };
        let back = link::decode(&link::encode(&game)).expect("our link is read");
        assert!(back.board.same_puzzle(&game.board) && back.name == game.name);
    }
}

//! Finding the boards that an argument names: a file, `-` for stdin, a share code, a pack, a level, or a number in the library.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::iter::once;
use std::path::Path;

use super::{Failure, tell};
use crate::dollar::formats::{self, Contents, FormatError, MAX_BYTES, Part, Reading, Shape, Site, code, graph6};
use crate::dollar::layout::{Layout, arrange};
use crate::dollar::pack::Pack;
use crate::dollar::{Board, Draft, Game, named};
use crate::store::{Library, Options, Store};
use crate::text::{grouped, printable};

// The arguments of a command that answers once for each board. A doc comment would replace the command's own help.
#[derive(clap::Args)]
pub struct Boards {
    /// Files, share codes, packs, names such as named:petersen, level:bell and chapter:give, or - for stdin. Each line of a graph6 file is a board
    #[arg(required = true, value_name = "BOARD")]
    sources: Vec<String>,
    #[command(flatten)]
    reading: Reading,
}

// The flag of a command that can make links.
#[derive(clap::Args)]
pub struct SiteFlag {
    /// Where the game is on the web, to make a whole link [default: the option `site`]
    #[arg(long, value_name = "URL")]
    pub site: Option<Site>,
}

impl SiteFlag {
    pub fn or_option(&self, data_dir: Option<&Path>) -> Option<Site> {
        self.site.clone().or_else(|| Store::on_disk(data_dir.map(Path::to_owned)).load::<Options>().ok()??.site)
    }
}

impl Boards {
    /// Calls `answer` with each board's source, which is `file:line` if the file holds several. People without
    /// positions are not laid out. A bad board, or an answer that finds it bad, fails the command only at the end.
    pub fn for_each(&self, mut answer: impl FnMut(&str, &Board) -> Result<(), Failure>) -> Result<(), Failure> {
        let (mut boards, mut refused) = (0u64, 0u64);
        let sources = one_for_each_level(&self.sources);
        for source in &sources {
            let name = located(source, None);
            for (line, contents) in parts(source, &self.reading) {
                let source = line.map_or_else(|| name.clone(), |line| format!("{name}:{line}"));
                boards += 1;
                match board_of(&source, contents).and_then(|board| answer(&source, &board)) {
                    Err(Failure::BadInput(message)) if sources.len() > 1 || line.is_some() => {
                        tell(format_args!("error: {message}"));
                        refused += 1;
                    }
                    outcome => outcome?,
                }
            }
        }
        match refused {
            0 => Ok(()),
            _ => {
                Err(Failure::BadInput(format!("{} of {} boards could not be read", grouped(refused), grouped(boards))))
            }
        }
    }
}

/// `sources`, with each chapter replaced by its levels.
fn one_for_each_level(sources: &[String]) -> Vec<String> {
    let spelt_out = |source: &String| match formats::read_levels(source, &Reading::default()) {
        Some(levels) => levels.into_iter().map(|(source, _)| source).collect(),
        None => vec![source.clone()],
    };
    sources.iter().flat_map(spelt_out).collect()
}

/// The one board that `source` names. People without positions are not laid out.
pub fn read_board(source: &str, reading: &Reading) -> Result<Board, Failure> {
    board_of(source, only_part(source, reading))
}

pub struct Found {
    pub game: Game,
    /// Its number, if it came from the library.
    pub number: Option<u32>,
}

impl Found {
    /// Without a layout, the game keeps its own drawing.
    pub fn laid_out(self, layout: Option<Layout>) -> Result<Game, Failure> {
        let Some(layout) = layout else { return Ok(self.game) };
        let mut draft = Draft::from(self.game.board);
        arrange(&mut draft, layout);
        let board = Board::try_from(draft).map_err(|error| Failure::Other(error.to_string()))?;
        Ok(Game { board, ..self.game })
    }
}

/// The one game that `source` names, which may be a number in the library.
pub fn read_game(source: &str, reading: &Reading, data_dir: Option<&Path>) -> Result<Found, Failure> {
    let Ok(number) = source.trim().parse() else {
        return Ok(Found { game: game_of(source, only_part(source, reading))?, number: None });
    };
    let mut game = open_library(data_dir).load(number)?;
    let Some(values) = &reading.values else { return Ok(Found { game, number: Some(number) }) };
    let mut draft = game.board.draft().clone();
    values.set(&mut draft).map_err(|error| bad(source, error))?;
    game.set_board(draft.try_into().map_err(|error| bad(source, FormatError::Board(error)))?);
    // With other values, it is no longer the library's game.
    Ok(Found { game, number: None })
}

/// One of several games, and where it came from.
pub struct Sourced {
    pub source: String,
    pub found: Found,
    /// With the site that its link names.
    pub pack: Option<(Pack, Option<Site>)>,
}

/// The games that `sources` name, in order. A chapter or a pack is several.
pub fn read_games(sources: &[String], reading: &Reading, data_dir: Option<&Path>) -> Result<Vec<Sourced>, Failure> {
    let mut games = Vec::new();
    for source in one_for_each_level(sources) {
        // Stdin can be read only once.
        let piped = (source == "-").then(|| read_bytes(&source)).transpose().map_err(|error| bad(&source, error))?;
        let text = match &piped {
            Some(bytes) => formats::text_with_codes(bytes).unwrap_or_default(),
            None => text_or_itself(&source),
        };
        if let Some(pack) = Pack::find(&text) {
            for (number, contents) in formats::parts_of_pack(pack.clone(), reading) {
                let (source, pack) = (located(&source, number), pack.clone().ok().map(|it| (it, Site::of_link(&text))));
                let game = contents.and_then(|it| it.into_game("")).map_err(|error| bad(&source, error))?.game;
                games.push(Sourced { source, found: Found { game, number: None }, pack });
            }
            continue;
        }
        let found = match piped {
            Some(bytes) => Found { game: game_of(&source, only(formats::read_parts(&bytes, reading)))?, number: None },
            None => read_game(&source, reading, data_dir)?,
        };
        games.push(Sourced { source, found, pack: None });
    }
    Ok(games)
}

fn read_bytes(file: &str) -> Result<Vec<u8>, FormatError> {
    let read = |input: &mut dyn Read| {
        let mut bytes = Vec::new();
        input.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes).map(|_| bytes)
    };
    let bytes =
        if file == "-" { read(&mut io::stdin()) } else { File::open(file).and_then(|mut file| read(&mut file)) };
    bytes.map_err(|error| FormatError::Whole(error.to_string()))
}

/// The text of a file or of stdin, to look for codes in.
pub fn read_text(file: &str) -> Result<String, FormatError> {
    formats::text_of(&read_bytes(file)?)
}

/// A number is the library's, and a pipe is left for whoever reads it next.
fn text_or_itself(source: &str) -> String {
    let is_file = source.trim().parse::<u32>().is_err() && Path::new(source).is_file();
    let of_file = || formats::text_with_codes(&read_bytes(source).ok()?);
    if is_file { of_file().unwrap_or_default() } else { source.into() }
}

pub fn open_library(data_dir: Option<&Path>) -> Library {
    Library::open(Store::on_disk(data_dir.map(Path::to_owned)))
}

fn board_of(source: &str, contents: Result<Contents, FormatError>) -> Result<Board, Failure> {
    let (board, warnings) = contents
        .inspect(|contents| note(source, contents))
        .and_then(Contents::into_board)
        .map_err(|error| bad(source, error))?;
    warn(source, &warnings);
    Ok(board)
}

fn game_of(source: &str, contents: Result<Contents, FormatError>) -> Result<Game, Failure> {
    let file_name = if code::looks_like(source) { formats::SHARED_NAME } else { source };
    let imported = contents
        .inspect(|contents| note(source, contents))
        .and_then(|contents| contents.into_game(file_name))
        .map_err(|error| bad(source, error))?;
    warn(source, &imported.warnings);
    Ok(imported.game)
}

fn only_part(source: &str, reading: &Reading) -> Result<Contents, FormatError> {
    only(parts(source, reading))
}

fn only(mut parts: impl Iterator<Item = Part>) -> Result<Contents, FormatError> {
    match parts.next() {
        Some((None, contents)) => contents,
        _ => Err(FormatError::Whole("it holds several graphs, and this command takes one".into())),
    }
}

fn parts<'a>(source: &str, reading: &'a Reading) -> Box<dyn Iterator<Item = Part> + 'a> {
    if let Some(name) = source.strip_prefix(named::PREFIX) {
        return Box::new(once((None, formats::read_name(name, reading))));
    }
    if let Some(levels) = formats::read_levels(source, reading) {
        let is_several = levels.len() > 1;
        return Box::new((1..).zip(levels).map(move |(number, (_, level))| (is_several.then_some(number), level)));
    }
    let read = match source {
        "-" => read_stream(io::stdin().lock(), reading),
        _ => File::open(source).and_then(|file| read_stream(BufReader::new(file), reading)),
    };
    match read {
        Ok(parts) => parts,
        Err(_) if code::looks_like(source) || is_pack(source) => formats::read_parts(source.as_bytes(), reading),
        Err(error) => Box::new(once((None, Err(FormatError::Whole(error.to_string()))))),
    }
}

/// Lines of graph6 are answered as they come, so a generator can be piped in for as long as it runs.
fn read_stream<'a>(
    mut input: impl BufRead + 'a,
    reading: &'a Reading,
) -> io::Result<Box<dyn Iterator<Item = Part> + 'a>> {
    let start = [next_line(&mut input)?, next_line(&mut input)?];
    let may_be_graph6 = reading.read_as.is_none_or(|shape| shape == Shape::Graph6);
    if !may_be_graph6 || !start.iter().all(|line| str::from_utf8(line).is_ok_and(graph6::is_graph)) {
        let mut bytes = start.concat();
        input.take((MAX_BYTES + 1).saturating_sub(bytes.len()) as u64).read_to_end(&mut bytes)?;
        return Ok(formats::read_parts(&bytes, reading));
    }
    let mut is_broken = false;
    let rest = std::iter::from_fn(move || {
        let line = (!is_broken).then(|| next_line(&mut input))?;
        is_broken = !line.as_ref().is_ok_and(|line| line.ends_with(b"\n"));
        Some(line)
    });
    let lines = (1..).zip(start.into_iter().map(Ok).chain(rest));
    Ok(Box::new(lines.filter_map(|(number, line)| match line {
        Ok(line) if line.len() > MAX_BYTES => Some((Some(number), Err(FormatError::TooLarge))),
        Ok(line) => formats::read_line(number, &String::from_utf8_lossy(&line), reading),
        Err(error) => Some((Some(number), Err(FormatError::Whole(error.to_string())))),
    })))
}

/// Stops just past the limit on a file.
fn next_line(input: &mut impl BufRead) -> io::Result<Vec<u8>> {
    let mut line = Vec::new();
    input.take(MAX_BYTES as u64 + 1).read_until(b'\n', &mut line)?;
    Ok(line)
}

fn is_pack(source: &str) -> bool {
    Pack::find(source).is_some() && !Path::new(source).exists()
}

/// A pack's own code would bury the rest of the line.
fn located(source: &str, line: Option<usize>) -> String {
    let source = if is_pack(source) { "pack" } else { source };
    line.map_or_else(|| source.to_owned(), |line| format!("{source}:{line}"))
}

fn note(source: &str, contents: &Contents) {
    contents.read_as.iter().for_each(|read_as| tell(printable(format_args!("note: {source}: {read_as}"))));
}

fn warn(source: &str, warnings: &[String]) {
    warnings.iter().for_each(|warning| tell(printable(format_args!("warning: {source}: {warning}"))));
}

pub fn bad(source: &str, cause: FormatError) -> Failure {
    Failure::BadInput(match cause {
        FormatError::Code(cause) if code::looks_like(source) => printable(cause),
        cause => printable(format_args!("{}: {cause}", located(source, None))),
    })
}

//! `worksheet`: boards to print, with an answer key.

use std::io::{self, Write};
use std::path::Path;
use std::time::Duration;

use super::{Failure, source, tell};
use crate::dollar::formats::{Reading, worksheet};
use crate::dollar::layout::Layout;
use crate::dollar::solver::{Verdict, solve};
use crate::words::{Language, say};

const TIME_LIMIT: Duration = Duration::from_secs(10);

#[derive(clap::Args)]
pub struct Arguments {
    /// Games' numbers in the library, files, share codes, level:ID or chapter:ID
    #[arg(required = true, value_name = "GAME")]
    games: Vec<String>,
    /// The heading of each page [default: "The Dollar Game"]
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
    /// The language of the sheet
    #[arg(long, value_enum, ignore_case = true, default_value_t)]
    lang: Language,
    /// Draw every board afresh: planar, shell, circle or force
    #[arg(long, value_name = "L")]
    layout: Option<Layout>,
    #[command(flatten)]
    reading: Reading,
}

pub fn run(arguments: &Arguments, data_dir: Option<&Path>) -> Result<(), Failure> {
    // Everything is read first, so that a typo in the last argument doesn't wait for the solver.
    let sources = source::one_for_each_level(&arguments.games);
    let games = sources
        .iter()
        .map(|game| source::read_game(game, &arguments.reading, data_dir)?.laid_out(arguments.layout))
        .collect::<Result<Vec<_>, _>>()?;
    let mut puzzles = Vec::new();
    for (source, game) in sources.iter().zip(games) {
        let verdict = solve(&game.board, &game.board.values(), TIME_LIMIT);
        if matches!(&verdict, Verdict::Winnable(win) if !win.is_proven()) {
            tell(format_args!("warning: {source}: the key's answer is not proven to be the shortest"));
        }
        puzzles.push((game, verdict));
    }
    let mut out = io::stdout().lock();
    let title = || arguments.title.clone().unwrap_or_else(|| say!("dollar-game"));
    out.write_all(arguments.lang.speak(|| worksheet::render(&title(), &puzzles)).as_bytes())?;
    Ok(out.flush()?)
}

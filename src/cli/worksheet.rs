//! `worksheet`: boards to print, with an answer key.

use std::io::{self, Write};
use std::path::Path;
use std::time::Duration;

use super::{Failure, source, tell};
use crate::dollar::formats::{Qr, Reading, Site, worksheet};
use crate::dollar::layout::Layout;
use crate::dollar::solver::{Verdict, solve};
use crate::words::{Language, say};

const TIME_LIMIT: Duration = Duration::from_secs(10);

#[derive(clap::Args)]
pub struct Arguments {
    /// Games' numbers in the library, files, share codes, packs, level:ID or chapter:ID
    #[arg(required = true, value_name = "GAME")]
    games: Vec<String>,
    /// The heading [default: the pack's title, or "The Dollar Game"]
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
    /// The language of the sheet
    #[arg(long, value_enum, ignore_case = true, default_value_t)]
    lang: Language,
    /// Draw every board afresh: planar, shell, circle or force
    #[arg(long, value_name = "L")]
    layout: Option<Layout>,
    #[command(flatten)]
    site: source::SiteFlag,
    #[command(flatten)]
    reading: Reading,
}

pub fn run(arguments: &Arguments, data_dir: Option<&Path>) -> Result<(), Failure> {
    // Everything is read first, so that a typo in the last argument doesn't wait for the solver.
    let sourced = source::read_games(&arguments.games, &arguments.reading, data_dir)?;
    let pack = sourced[0].pack.clone().filter(|_| arguments.games.len() == 1 && arguments.reading.values.is_none());
    let link = pack.as_ref().map(|(pack, own_site)| {
        let site = arguments.site.site.clone().or(own_site.clone()).or_else(|| arguments.site.or_option(data_dir));
        let link = Site::link(site.as_ref(), pack.code());
        match (Qr::of(&link), site) {
            (None, _) => tell("warning: the pack is too long for a QR code"),
            (_, None) => tell("warning: the QR code holds no link that a phone can open; name the site with --site"),
            _ => {}
        }
        link
    });
    let mut puzzles = Vec::new();
    for source::Sourced { source, found, .. } in sourced {
        let game = found.laid_out(arguments.layout)?;
        let verdict = solve(&game.board, &game.board.values(), TIME_LIMIT);
        if matches!(&verdict, Verdict::Winnable(win) if !win.is_proven()) {
            tell(format_args!("warning: {source}: the key's answer is not proven to be the shortest"));
        }
        puzzles.push((game, verdict));
    }
    let mut out = io::stdout().lock();
    let usual = || pack.as_ref().map_or_else(|| say!("dollar-game"), |(pack, _)| pack.title());
    let render = || worksheet::render(&arguments.title.clone().unwrap_or_else(usual), link.as_deref(), &puzzles);
    out.write_all(arguments.lang.speak(render).as_bytes())?;
    Ok(out.flush()?)
}

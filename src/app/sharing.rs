//! Games in and out of the window: share codes, exported files, worksheets and dropped files.

use std::io::ErrorKind;
use std::time::Duration;

use bevy::prelude::*;
use bevy_egui::EguiContext;

use super::input::{Input, Inputs};
use super::job::Job;
use super::launch::{Launch, Origin};
use super::overlays::Notices;
use super::pace::Pace;
use super::platform;
use super::shell::{Games, Mode, Stage};
use crate::console::{self, Files, Report};
use crate::dollar::Game;
use crate::dollar::formats::{self, Format, code, worksheet};
use crate::dollar::solver::Solver;

const WORKSHEET_PATIENCE: Duration = Duration::from_secs(3);

/// The player's own files, and the folder that exports go to.
#[derive(Resource)]
pub struct UserFiles {
    pub files: Box<dyn Files + Send + Sync>,
    pub downloads: std::path::PathBuf,
}

impl UserFiles {
    /// Writes a new file, numbering its name if that is taken, and says how it went.
    fn export(&mut self, title: &str, extension: &str, text: &str, notices: &mut Notices) {
        let words: Vec<_> =
            title.split(|character: char| !character.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
        let stem: String = if words.is_empty() {
            "dollar-game".into()
        } else {
            words.join("-").to_lowercase().chars().take(50).collect()
        };
        for copy in 1.. {
            let name = if copy == 1 { format!("{stem}.{extension}") } else { format!("{stem}-{copy}.{extension}") };
            match self.files.write(&self.downloads.join(&name).to_string_lossy(), text, false) {
                Err(error) if error.kind() == ErrorKind::AlreadyExists => {}
                Err(error) => return notices.fail(format!("can't write {name}: {error}")),
                Ok(place) => return notices.tell(format!("Saved as “{place}”")),
            }
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sharing {
    Code,
    File(Format),
    Worksheet,
}

impl Sharing {
    pub const FILES: [Self; 5] = [
        Self::File(Format::Svg),
        Self::File(Format::Tikz),
        Self::Worksheet,
        Self::File(Format::Ron),
        Self::File(Format::Json),
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::Code | Self::File(Format::Code) => "Copy share code",
            Self::File(Format::Svg) => "Export a picture (SVG)",
            Self::File(Format::Tikz) => "Export for LaTeX (TikZ)",
            Self::File(Format::Ron) => "Export the game (RON)",
            Self::File(Format::Json) => "Export the game (JSON)",
            Self::Worksheet => "Export a worksheet",
        }
    }
}

/// A worksheet takes all the games; the other ways take one.
#[derive(Message)]
pub struct Share {
    pub games: Vec<Game>,
    pub how: Sharing,
}

/// Opens the board in a share code, or in a link that ends in one.
#[derive(Message)]
pub struct OpenCode(pub String);

/// Adds the games in a file or folder to the library.
#[derive(Message)]
pub struct Import(pub String);

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Import>().add_message::<Share>().add_message::<OpenCode>();
    app.add_systems(Update, (open_codes.in_set(Stage::Input), (share, import).in_set(Stage::Apply)));
}

fn open_codes(
    inputs: Res<Inputs>,
    mut codes: MessageReader<OpenCode>,
    mut launches: MessageWriter<Launch>,
    mode: Res<State<Mode>>,
    mut notices: ResMut<Notices>,
) {
    // Where words and answers are typed, pasted text is the mode's own unless it is a code.
    let takes_text = matches!(mode.get(), Mode::Millionaire | Mode::Exchange);
    let pasted = inputs.iter().filter_map(|input| if let Input::Paste(text) = input { Some(text) } else { None });
    for text in pasted.filter(|text| !takes_text || code::looks_like(text)).chain(codes.read().map(|code| &code.0)) {
        match code::decode(text) {
            Ok(board) => {
                _ = launches.write(Launch::Game(Box::new(Game::new(formats::SHARED_NAME, board)), Origin::Outside))
            }
            Err(error) => notices.refuse(error),
        }
    }
}

fn share(
    mut shares: MessageReader<Share>,
    mut context: Single<&mut EguiContext>,
    (mut files, mut notices, mut pace): (ResMut<UserFiles>, ResMut<Notices>, ResMut<Pace>),
    mut worksheets: Local<Vec<Job<Option<String>>>>,
) {
    for Share { games, how } in shares.read() {
        let Some(game) = games.first() else { continue };
        match *how {
            Sharing::Code => {
                context.get_mut().copy_text(platform::shareable(code::encode(&game.board)));
                notices.tell(match platform::IS_BROWSER {
                    true => "Link copied. It opens this board for whoever you send it to.",
                    false => "Share code copied. Pasting it into the game opens this board.",
                });
            }
            Sharing::File(format) => files.export(&game.name, format.extension(), &format.write(game), &mut notices),
            Sharing::Worksheet => worksheets.push(start_worksheet(games.clone())),
        }
    }
    worksheets.retain_mut(|job| {
        let page = job.poll(&mut pace).and_then(|(page, _)| page);
        page.map(|page| files.export("worksheet", "html", &page, &mut notices)).is_none()
    });
}

/// Solves each game in turn for the answer key.
fn start_worksheet(mut waiting: Vec<Game>) -> Job<Option<String>> {
    waiting.reverse();
    let (mut solved, mut solving) = (Vec::new(), None);
    Job::sliced(move |slice| {
        let Some(game) = waiting.last() else { return (Some(worksheet::render("The Dollar Game", &solved)), true) };
        let (solver, spent) =
            solving.get_or_insert_with(|| (Solver::new(&game.board, &game.board.values()), Duration::ZERO));
        solver.run_for(slice);
        *spent += slice;
        if let Some(verdict) = solver.verdict().filter(|_| solver.is_finished() || *spent > WORKSHEET_PATIENCE) {
            solved.extend(waiting.pop().map(|game| (game, verdict)));
            solving = None;
        }
        (None, false)
    })
}

fn import(
    (mut drops, mut named): (MessageReader<FileDragAndDrop>, MessageReader<Import>),
    (files, mut games, mut notices): (Res<UserFiles>, ResMut<Games>, ResMut<Notices>),
) {
    const MOST_LINES: usize = 4;
    let path = |drop: &FileDragAndDrop| match drop {
        FileDragAndDrop::DroppedFile { path_buf, .. } => Some(path_buf.to_string_lossy().into_owned()),
        _ => None,
    };
    let paths: Vec<String> = drops.read().filter_map(path).chain(named.read().map(|import| import.0.clone())).collect();
    if paths.is_empty() {
        return;
    }
    let (mut done, mut troubles) = (Vec::new(), Vec::new());
    let totals = console::import(&paths, &mut games, &*files.files, |report| match report {
        Report::Done(line) => done.push(line),
        Report::Warning(line) | Report::Refused(line) => troubles.push(line),
    });
    let totals = totals.unwrap_or_else(|error| {
        troubles.insert(0, error.to_string());
        String::new()
    });
    match (troubles.as_slice(), done.as_slice()) {
        ([], [only]) => notices.tell(only),
        ([], _) => notices.tell(totals),
        _ => notices.fail([&[totals], &troubles[..troubles.len().min(MOST_LINES)]].concat().join("\n")),
    }
}

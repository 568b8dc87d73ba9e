//! Games out of the window: share codes, exported files and worksheets, and the dialog that offers them.

use std::time::Duration;

use bevy::prelude::*;
use bevy_egui::{EguiContext, EguiContexts, EguiPrimaryContextPass};

use crate::app::shell::{Draw, Notices, Pace, Player, Share, Stage, Tone, UserFiles, platform, write_file};
use crate::app::theme::{Answer, Button, Dialog, button_grid, icon, widgets};
use crate::dollar::Game;
use crate::dollar::formats::{Export, Format, Site, link, worksheet};
use crate::dollar::solver::Solver;
use crate::job::Job;
use crate::player::Profile;
use crate::words::{Phrase, say};

const WORKSHEET_PATIENCE: Duration = Duration::from_secs(3);

const FILES: [(Export, Phrase); 6] = [
    (Export::Game(Format::Svg), Phrase("export-svg")),
    (Export::Game(Format::Tikz), Phrase("export-tikz")),
    (Export::Game(Format::Ron), Phrase("export-ron")),
    (Export::Game(Format::Json), Phrase("export-json")),
    (Export::Dot, Phrase("export-dot")),
    (Export::Graphml, Phrase("export-graphml")),
];

#[derive(Clone, Copy)]
enum Way {
    Code,
    Send,
    Worksheet,
    File(Export),
}

/// The game that the dialog is open for, and the way that was chosen there.
#[derive(Resource, Default)]
struct Offer(Option<(Box<Game>, Option<Way>)>);

/// A file whose text is being made off the frame.
struct Exporting {
    title: String,
    extension: &'static str,
    job: Job<Option<Result<String, String>>>,
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Offer>().add_systems(Update, share.in_set(Stage::Sync));
    app.add_systems(EguiPrimaryContextPass, draw.in_set(Draw::Overlays));
}

/// The site that the option names, or else this page, or else the bare code.
pub(super) fn link_to(code: &str, profile: &Profile) -> String {
    match &profile.options.site {
        Some(site) => Site::link(Some(site), code),
        None => platform::shareable(code.into()),
    }
}

pub(super) fn makes_links(profile: &Profile) -> bool {
    platform::IS_BROWSER || profile.options.site.is_some()
}

/// Adds Copy, and Send where there is a share sheet.
pub(super) fn with_link_buttons<A: Clone>(dialog: Dialog<A>, profile: &Profile, copy: A, send: A) -> Dialog<A> {
    let name = if makes_links(profile) { Phrase("copy-link") } else { Phrase("copy-code") };
    let dialog = dialog.button(Button::new(name).icon(icon::COPY).primary_if(!platform::can_send()), copy);
    let sheet = Button::new(Phrase("send-link")).icon(icon::SHARE_NETWORK).primary();
    if platform::can_send() { dialog.button(sheet, send) } else { dialog }
}

fn draw(mut contexts: EguiContexts, mut offer: ResMut<Offer>, player: Res<Player>) {
    let (Ok(ctx), Some((_, way @ None))) = (contexts.ctx_mut(), &mut offer.0) else { return };
    let dialog = with_link_buttons(Dialog::new(Phrase("share-title")), &player, Way::Code, Way::Send);
    let answer = dialog.show(ctx, |ui| {
        let sheet = Button::new(Phrase("export-worksheet")).icon(icon::PRINTER);
        let printed = button_grid(ui, [vec![(sheet, Way::Worksheet)]]);
        widgets::muted(ui, say!("export-as"));
        printed.or(button_grid(
            ui,
            FILES
                .chunks(2)
                .map(|row| row.iter().map(|&(export, name)| (Button::new(name), Way::File(export))).collect()),
        ))
    });
    match answer {
        Answer::Chose(chosen) => *way = Some(chosen),
        Answer::Closed => offer.0 = None,
        Answer::StillOpen => {}
    }
}

fn share(
    (mut shares, mut offer, player): (MessageReader<Share>, ResMut<Offer>, Res<Player>),
    mut context: Single<&mut EguiContext>,
    (files, mut notices, mut pace): (Res<UserFiles>, ResMut<Notices>, ResMut<Pace>),
    mut exports: Local<Vec<Exporting>>,
) {
    let shareable = |game: &Game| link_to(&link::encode(game), &player);
    let copied = || if makes_links(&player) { say!("copied-link") } else { say!("copied-code") };
    let chosen = match offer.0.take_if(|(_, way)| way.is_some()) {
        Some((game, Some(Way::Worksheet))) => Some(Share::Worksheet(vec![*game])),
        Some((game, Some(Way::File(export)))) => {
            if let Some(warning) = export.warning(&game) {
                notices.report = Some((say!("share-title"), vec![(Tone::News, crate::text::capitalised(warning))]));
            }
            let (title, write) =
                (game.name.clone(), move |_| (Some(export.write(&game).map_err(|error| error.to_string())), true));
            exports.push(Exporting { title, extension: export.extension(), job: Job::sliced(write) });
            None
        }
        Some((game, Some(Way::Send))) => {
            platform::send(context.get_mut(), &mut notices, shareable(&game), copied());
            None
        }
        other => other.map(|(game, _)| Share::Code(game)),
    };
    for share in shares.read().cloned().chain(chosen) {
        match share {
            Share::Offer(game) => offer.0 = Some((game, None)),
            Share::Code(game) => platform::copy(context.get_mut(), &mut notices, shareable(&game), copied()),
            Share::Text(text) => platform::send(context.get_mut(), &mut notices, text, say!("copied-result")),
            Share::Worksheet(games) => {
                let job = start_worksheet(say!("dollar-game"), None, games);
                exports.push(Exporting { title: "worksheet".into(), extension: "html", job })
            }
            Share::PackSheet(pack) => {
                let job = start_worksheet(pack.title(), Some(link_to(pack.code(), &player)), pack.games().into());
                exports.push(Exporting { title: pack.title(), extension: "html", job })
            }
        }
    }
    exports.retain_mut(|Exporting { title, extension, job }| {
        pace.await_work();
        match job.poll().and_then(|(text, _)| text) {
            Some(Ok(text)) => write_file(&files, title, extension, &text, &mut notices),
            Some(Err(why)) => notices.refuse(why),
            None => return true,
        }
        false
    });
}

/// Solves each game in turn for the answer key.
fn start_worksheet(title: String, link: Option<String>, mut waiting: Vec<Game>) -> Job<Option<Result<String, String>>> {
    waiting.reverse();
    let (mut solved, mut solving) = (Vec::new(), None);
    Job::sliced(move |slice| {
        let Some(game) = waiting.last() else {
            return (Some(Ok(worksheet::render(&title, link.as_deref(), &solved))), true);
        };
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

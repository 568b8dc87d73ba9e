//! Packs out of the window, over any screen: making one, sharing it, sending a result, and naming the site.

mod dialogs;
mod projector;

use bevy::prelude::*;
use bevy_egui::{EguiContext, EguiPrimaryContextPass};

use super::sharing::link_to;
use crate::app::shell::{Draw, Go, Notices, OpenCode, Place, Player, Share, Stage, UserFiles, platform, write_file};
use crate::dollar::Game;
use crate::dollar::formats::Qr;
use crate::dollar::pack::Pack;
use crate::words::{Phrase, say};

/// The dialog to open.
#[derive(Message, Clone)]
pub enum Packing {
    /// Asks what a pack of those games is called, starting from that title.
    New(String, Vec<Game>),
    Share(Pack),
    Project(Pack),
    SendResult(Pack),
    /// Afterwards it goes back to sharing the pack, if there is one.
    NameSite(Option<Pack>),
    /// A box with that title to paste any code into, for where there is no Ctrl+V.
    Paste(Phrase),
}

/// What was pressed in a dialog.
#[derive(Message, Clone, Copy, PartialEq)]
enum Choice {
    Close,
    /// The gold button of a dialog that asks for a line.
    Confirm,
    Copy,
    Send,
    File,
    Project,
    Worksheet,
    NameSite,
}

#[derive(Resource, Default)]
struct Open {
    dialog: Option<Packing>,
    typed: String,
    /// Of the pack that is being shared, unless that is too long for one.
    qr: Option<Qr>,
}

impl Open {
    fn show(&mut self, dialog: Option<Packing>, player: &mut Player) {
        self.typed = match &dialog {
            Some(Packing::New(title, _)) => title.clone(),
            Some(Packing::SendResult(_)) => player.packs.name.clone(),
            Some(Packing::NameSite(_)) => player.options.site.clone().map(String::from).unwrap_or_default(),
            _ => String::new(),
        };
        if let Some(Packing::Share(pack)) = &dialog {
            self.qr = Qr::of(&link_to(pack.code(), player));
            // A challenge comes straight from a game, and is kept for the results that come back.
            if player.packs.get(pack.id()).is_none() {
                player.packs.open(pack, true);
            }
        }
        self.dialog = dialog;
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Open>().add_message::<Packing>().add_message::<Choice>();
    app.add_systems(Update, act.in_set(Stage::Sync));
    app.add_systems(EguiPrimaryContextPass, dialogs::draw.in_set(Draw::Overlays));
}

fn act(
    (mut requests, mut choices): (MessageReader<Packing>, MessageReader<Choice>),
    (mut open, mut player, mut notices, files): (ResMut<Open>, ResMut<Player>, ResMut<Notices>, Res<UserFiles>),
    (mut go, mut shares, mut codes): (MessageWriter<Go>, MessageWriter<Share>, MessageWriter<OpenCode>),
    mut context: Single<&mut EguiContext>,
) {
    if let (Some(&choice), Some(dialog)) = (choices.read().last(), open.dialog.clone()) {
        let mut hand_out = |notices: &mut Notices, title: &str, text: String, done: String| match choice {
            Choice::File => write_file(&files, title, "txt", &(text + "\n"), notices),
            Choice::Send => platform::send(context.get_mut(), notices, text, done),
            _ => platform::copy(context.get_mut(), notices, text, done),
        };
        let next = match (dialog, choice) {
            (Packing::Project(pack) | Packing::NameSite(Some(pack)), Choice::Close) => Some(Packing::Share(pack)),
            (_, Choice::Close) | (Packing::Project(_), _) => None,
            (Packing::New(_, games), _) => match Pack::new(&open.typed, &games) {
                Ok(pack) => {
                    player.packs.open(&pack, true);
                    go.write(Go::To(Place::Pack(pack.clone())));
                    Some(Packing::Share(pack))
                }
                Err(why) => {
                    notices.refuse(why);
                    None
                }
            },
            (Packing::Share(pack), Choice::Project) => Some(Packing::Project(pack)),
            (Packing::Share(pack), Choice::NameSite) => Some(Packing::NameSite(Some(pack))),
            (Packing::Share(pack), Choice::Worksheet) => {
                shares.write(Share::PackSheet(pack));
                None
            }
            (Packing::Share(pack), _) => {
                let (title, link) = (pack.title(), link_to(pack.code(), &player));
                let text = if pack.challenge().is_some() { format!("{title}\n{link}") } else { link };
                hand_out(&mut notices, &title, text, say!("pack-copied"));
                None
            }
            (Packing::SendResult(pack), _) => {
                if let Some(report) = player.pack_report(pack.id(), &open.typed) {
                    let text = say!("results-message", name = report.name, code = report.code());
                    hand_out(&mut notices, &format!("{} {}", report.name, pack.title()), text, say!("results-copied"));
                }
                None
            }
            (Packing::NameSite(pack), _) => {
                match Some(open.typed.trim()).filter(|typed| !typed.is_empty()).map(str::parse).transpose() {
                    Ok(site) => player.options.site = site,
                    Err(why) => return notices.refuse(why),
                }
                pack.map(Packing::Share)
            }
            (Packing::Paste(_), _) => {
                codes.write(OpenCode::Typed(std::mem::take(&mut open.typed)));
                None
            }
        };
        open.show(next, &mut player);
    }
    if let Some(request) = requests.read().last() {
        open.show(Some(request.clone()), &mut player);
    }
}

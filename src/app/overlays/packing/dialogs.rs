//! What each dialog about a pack says and offers.

use bevy::prelude::*;
use bevy_egui::EguiContexts;
use bevy_egui::egui::text::{CCursor, CCursorRange};
use bevy_egui::egui::text_edit::TextEditState;
use bevy_egui::egui::{Context, Ui};

use super::{Choice, Open, Packing, projector};
use crate::app::overlays::sharing::{makes_links, with_link_buttons};
use crate::app::shell::{Pace, Player, platform};
use crate::app::theme::{Answer, Button, Dialog, button_grid, controls, icon, widgets};
use crate::dollar::pack::{LONGEST_NAME, Pack, Report};
use crate::player::Profile;
use crate::words::{Phrase, say};

pub(super) fn draw(
    mut contexts: EguiContexts,
    (mut open, player, mut pace): (ResMut<Open>, Res<Player>, ResMut<Pace>),
    mut choices: MessageWriter<Choice>,
) {
    let (Ok(ctx), Open { dialog: Some(dialog), typed, qr }) = (contexts.ctx_mut(), &mut *open) else { return };
    let confirming = |title, verb, refusal: Option<String>| {
        Dialog::new(title).button(Button::new(verb).primary().unless(refusal), Choice::Confirm)
    };
    let answer = match dialog {
        Packing::New(_, games) => confirming(Phrase("pack-name-it"), Phrase("pack-make"), None).show(ctx, |ui| {
            widgets::muted(ui, say!("pack-name-about", boards = games.len()));
            line_box(ui, typed, &say!("pack-name-hint"))
        }),
        Packing::Share(pack) => share(ctx, pack, qr.is_some(), &player),
        Packing::Project(pack) => {
            let advice = (!makes_links(&player)).then(|| format!("\n\n{}", say!("pack-scan-code")));
            let title = pack.title() + &advice.unwrap_or_default();
            qr.as_ref().map_or(Answer::Closed, |qr| projector::show(ctx, qr, &title))
        }
        Packing::SendResult(pack) => send_result(ctx, pack, typed, &player),
        Packing::NameSite(_) => confirming(Phrase("site-title"), Phrase("save"), None).show(ctx, |ui| {
            widgets::muted(ui, say!("site-about"));
            line_box(ui, typed, &say!("site-hint"))
        }),
        Packing::Paste(title) => {
            let refusal = typed.trim().is_empty().then(|| say!("open-fill-in"));
            confirming(*title, Phrase("open-code-go"), refusal)
                .show(ctx, |ui| line_box(ui, typed, &say!("open-code-hint")))
        }
    };
    match answer {
        Answer::StillOpen => return,
        Answer::Closed => choices.write(Choice::Close),
        Answer::Chose(choice) => choices.write(choice),
    };
    pace.wake();
}

/// It has the keyboard unless something else does, and typing replaces what was offered. Return is the dialog's.
fn line_box(ui: &mut Ui, text: &mut String, hint: &str) -> Option<Choice> {
    let typed = controls::text_box(ui, text, "line", hint, ui.available_width());
    if ui.memory(|memory| memory.focused().is_none()) {
        typed.request_focus();
        let mut state = TextEditState::load(ui.ctx(), typed.id).unwrap_or_default();
        state.cursor.set_char_range(Some(CCursorRange::two(CCursor::new(0), CCursor::new(text.chars().count()))));
        state.store(ui.ctx(), typed.id);
    }
    None
}

fn share(ctx: &Context, pack: &Pack, has_qr: bool, profile: &Profile) -> Answer<Choice> {
    let dialog = Dialog::titled("share pack", pack.title());
    with_link_buttons(dialog, profile, Choice::Copy, Choice::Send).show(ctx, |ui| {
        let about = if pack.challenge().is_some() { say!("challenge-about") } else { say!("pack-share-about") };
        ui.label(about);
        let project = Button::new(Phrase("pack-qr")).icon(icon::QR_CODE).only_if(has_qr, Phrase("pack-qr-too-long"));
        let sheet = Button::new(Phrase("worksheet")).icon(icon::PRINTER);
        let file = Button::new(Phrase("pack-file")).icon(icon::DOWNLOAD_SIMPLE);
        let site = Button::new(Phrase("site-name-it")).icon(icon::LINK);
        let rows = [
            vec![(project, Choice::Project), (sheet, Choice::Worksheet)],
            vec![(file, Choice::File), (site, Choice::NameSite)],
        ];
        let chosen = button_grid(ui, rows);
        match &profile.options.site {
            Some(site) => widgets::muted(ui, say!("site-in-use", site = site.to_string())),
            None if !makes_links(profile) => widgets::muted(ui, say!("site-missing")),
            None => {}
        }
        chosen
    })
}

fn send_result(ctx: &Context, pack: &Pack, name: &mut String, profile: &Profile) -> Answer<Choice> {
    if let Some((end, _)) = name.char_indices().nth(LONGEST_NAME) {
        name.truncate(end);
    }
    let has_name = Report::tidy_name(name).is_some();
    let button = |phrase, glyph| Button::new(phrase).icon(glyph).only_if(has_name, Phrase("results-name-first"));
    let (file, copy) = (button(Phrase("pack-file"), icon::DOWNLOAD_SIMPLE), button(Phrase("results-copy"), icon::COPY));
    let dialog = Dialog::new(Phrase("results-send-title"));
    let dialog = match platform::can_send() {
        true => dialog
            .button(copy, Choice::Copy)
            .button(button(Phrase("results-send"), icon::SHARE_NETWORK).primary(), Choice::Send),
        false => dialog.button(file, Choice::File).button(copy.primary(), Choice::Copy),
    };
    dialog.show(ctx, |ui| {
        let finished = profile.packs.get(pack.id()).map_or(0, |held| held.finished());
        line_box(ui, name, &say!("results-name-hint"));
        widgets::muted(ui, say!("results-send-about", finished, boards = pack.games().len()));
        None
    })
}

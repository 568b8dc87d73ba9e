//! The dialog that deals money, and perhaps limits, to the drawing.

use bevy::prelude::*;
use bevy_egui::EguiContexts;
use bevy_egui::egui::Ui;

use super::{Action, Editor, Sheet};
use crate::app::shell::Player;
use crate::app::theme::{Answer, Button, Dialog, controls, widgets};
use crate::dollar::generate::{Deal, DealtLimits, Pars, Reasoned};
use crate::player::sandbox::Command;
use crate::words::{Phrase, say};

const MOST_PAR: f32 = 20.0;

pub(super) fn draw(
    mut contexts: EguiContexts,
    (mut editor, mut player): (ResMut<Editor>, ResMut<Player>),
    mut actions: MessageWriter<Action>,
    mut deal: Local<Deal>,
) {
    let (Ok(ctx), Some(Sheet::Deal)) = (contexts.ctx_mut(), editor.dialog) else { return };
    let has_limits = editor.standing().board().is_ok_and(|board| board.has_limits());
    let answer = Dialog::new(Phrase("deal-title")).button(Button::new(Phrase("deal")).primary(), ()).show(ctx, |ui| {
        show(ui, &mut deal, has_limits);
        None
    });
    if let Answer::Chose(()) = answer {
        actions.write(Action::Do(Command::Deal(*deal, player.dice().seed())));
    }
    editor.dialog.take_if(|_| !matches!(answer, Answer::StillOpen));
}

fn show(ui: &mut Ui, deal: &mut Deal, has_limits: bool) {
    let mut par = deal.par.map_or(0.0, |par| par.least as f32);
    let shown = deal.par.map_or_else(|| say!("deal-any"), |par| par.least.to_string());
    controls::slider(ui, &mut par, 0.0..=MOST_PAR, 1.0, Phrase("deal-par"), &shown);
    deal.par = (par >= 1.0).then_some(Pars { least: par as u64, most: par as u64 });

    widgets::muted(ui, say!("deal-grade"));
    let grades = Reasoned::ALL.map(|grade| (Some(grade), grade.hardest().name()));
    controls::choice(ui, "grade", &mut deal.grade, [(None, say!("deal-any"))].into_iter().chain(grades));

    widgets::muted(ui, say!("limit-label"));
    // With no limits drawn, keeping them and lifting them are one choice.
    let (none, keep) = (say!("generate-plain"), say!("deal-limits-kept"));
    let ways = match has_limits {
        true => vec![(DealtLimits::Kept, keep), (DealtLimits::Lifted, none)],
        false => vec![(DealtLimits::Kept, none)],
    };
    if deal.limits == DealtLimits::Lifted && !has_limits {
        deal.limits = DealtLimits::Kept;
    }
    controls::choice(
        ui,
        "limits",
        &mut deal.limits,
        ways.into_iter().chain([(DealtLimits::Chosen, say!("deal-limits-chosen"))]),
    );
}

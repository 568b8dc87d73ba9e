//! A walk through every screen and panel, and the text that each paints.

use std::sync::Arc;

use bevy::prelude::*;
use bevy_egui::{EguiContexts, EguiPrimaryContextPass, egui};

use super::rig::Rig;
use crate::app::shell::{Draw, Place};
use crate::dollar::testing::board;
use crate::dollar::{Game, campaign};
use crate::player::dollar::{Opening, Origin};
use crate::player::testing::{DAY, path};

#[derive(Clone)]
pub(super) struct Text {
    pub galley: Arc<egui::Galley>,
    /// Where its ink is, and the room outside which that is hidden.
    pub ink: egui::Rect,
    pub clip: egui::Rect,
    pub layer: egui::LayerId,
}

#[derive(Resource, Default)]
struct Painted(Vec<Text>);

/// During a [`tour`]. It may be less than a screen reader is told.
pub(super) fn painted(rig: &Rig) -> Vec<Text> {
    rig.resource::<Painted>().0.clone()
}

fn note_painted(mut contexts: EguiContexts, mut painted: ResMut<Painted>) {
    let ctx = contexts.ctx_mut().unwrap();
    let mut layers: Vec<_> = ctx.memory(|memory| memory.layer_ids().collect());
    layers.extend(Some(egui::LayerId::background()).filter(|background| !layers.contains(background)));
    painted.0.clear();
    ctx.graphics(|graphics| {
        for layer in layers {
            for clipped in graphics.get(layer).into_iter().flat_map(|list| list.all_entries()) {
                if let egui::Shape::Text(text) = &clipped.shape {
                    let (ink, clip) = (text.galley.mesh_bounds.translate(text.pos.to_vec2()), clipped.clip_rect);
                    painted.0.push(Text { galley: text.galley.clone(), ink, clip, layer });
                }
            }
        }
    });
}

/// Calls `check` at each screen, and after each of some keys there, which open its dialogs and its help.
pub(super) fn tour(rig: &mut Rig, mut check: impl FnMut(&mut Rig, &str)) {
    let game = |board| Place::Game(Opening::Game(Box::new(Game::new("一", board)), Origin::Outside));
    let level = |id| Place::level(campaign::find(id).unwrap());
    let [class, challenge] = super::packs::for_the_tour(rig);
    let stops = [
        (Place::Menu, "F1 Esc"),
        (level("two-friends"), "F1 Esc z 0 Up"),
        (level("merry-go-round"), "g g l l x x"),
        (game(path()), "h h Esc 0 Up 2 Down Up 0 Up Up v Right Right c Esc"),
        (game(board(&[1, -1, 0], &[(0, 1), (1, 2), (2, 0)])), "Return Right End Esc"),
        (game(board(&[0, 0], &[(0, 1)])), "Tab"),
        (Place::Game(Opening::Endless), "p Esc 0 Up ` Esc"),
        (Place::Game(Opening::Daily(DAY)), "h"),
        (Place::Campaign(Some(0)), "F1 Esc PageDown PageDown"),
        (level("bell"), "Return Esc m 2 Up m h h h h h Esc Right Up Up h Esc Esc"),
        (level("street-lamp"), "p Esc Return Return End"),
        (level("insurance-lane"), "F1 Esc h h Return"),
        (Place::Open, "F1 Esc 1 i Esc"),
        (Place::Sandbox(None), "F1 Esc Return g Esc f Return Right s m Esc Ctrl+a Esc t Esc e"),
        (Place::Daily, "F1 Esc c Esc Left"),
        (Place::Millionaire(None), "F1 Esc a b Return / Right Right Right"),
        (Place::Exchange(None), "F1 Esc Return n Esc k Return"),
        (Place::Cases, "F1 Esc Return h"),
        (Place::Options, "F1 Esc"),
        (Place::Packs, "F1 Esc n Return Esc n Tab Tab Tab Return Esc v Esc"),
        (Place::Pack(class.clone()), "s Esc r PageDown t Esc"),
        (Place::Results(class), "F1 Esc Down Return End c Esc Right Return Esc Delete Esc"),
        (Place::Pack(challenge), "Return 0 Up Up Up c Esc Space r Esc"),
        (Place::Picking, "1 Return k Esc"),
        (Place::Credits, "Down"),
        (Place::Ending, "Tab"),
        (Place::Menu, "Tab"),
    ];
    rig.app.init_resource::<Painted>().add_systems(EguiPrimaryContextPass, note_painted.after(Draw::Finish));
    for (place, keys) in stops {
        rig.go(place);
        check(rig, "arriving");
        for key in keys.split(' ') {
            rig.keys(key);
            check(rig, key);
        }
        rig.keys("Esc");
    }
}

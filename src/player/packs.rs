//! The packs that a player has made or opened: how far they have got in each, and the results that came back.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Profile;
use super::drafts::MOST_KEPT;
use crate::dollar::Par;
use crate::dollar::pack::{Effort, Pack, Received, Report, ReportError, Table};
use crate::store::{Document, Portable, merge};
use crate::words::say;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Held {
    pub pack: Pack,
    /// Whether it was made here.
    pub is_own: bool,
    /// Higher for a pack that was opened later.
    turn: u64,
    /// The [`Report::player`] of results that are sent from here.
    player: Option<u32>,
    efforts: BTreeMap<usize, Effort>,
    pars: BTreeMap<usize, Par>,
    /// In order of name.
    results: Vec<Report>,
}

impl Held {
    pub fn effort(&self, place: usize) -> Option<&Effort> {
        self.efforts.get(&place)
    }

    pub fn par(&self, place: usize) -> Option<Par> {
        self.pars.get(&place).copied()
    }

    pub fn stars(&self, place: usize) -> u8 {
        self.effort(place).map_or(0, |effort| effort.stars(self.par(place)))
    }

    pub fn is_finished(&self, place: usize) -> bool {
        self.effort(place).is_some_and(Effort::is_finished)
    }

    pub fn finished(&self) -> usize {
        (0..self.pack.games().len()).filter(|&place| self.is_finished(place)).count()
    }

    pub fn is_begun(&self) -> bool {
        !self.efforts.is_empty()
    }

    /// The first board from `place` on that is still to be finished.
    pub fn next_from(&self, place: usize) -> Option<usize> {
        (place..self.pack.games().len()).find(|&place| !self.is_finished(place))
    }

    /// "2 of 6 finished", or for its maker, "6 boards · 12 results".
    pub fn standing(&self) -> String {
        let (boards, results) = (self.pack.games().len(), self.results.len());
        match self.is_own || results > 0 {
            true => format!("{} · {}", say!("pack-boards", boards), say!("results-count", results)),
            false => say!("pack-progress", finished = self.finished(), boards),
        }
    }

    pub fn table(&self) -> Table<'_> {
        Table { pack: &self.pack, pars: &self.pars, rows: &self.results }
    }

    fn merge(&mut self, base: Option<&Self>, theirs: &Self) {
        (self.is_own, self.turn) = (self.is_own || theirs.is_own, self.turn.max(theirs.turn));
        self.player = self.player.or(theirs.player);
        for (&place, effort) in &theirs.efforts {
            let (ours, before) = (self.effort(place), base.and_then(|base| base.effort(place)));
            let is_newer = ours == before && !self.is_finished(place);
            if before != Some(effort) && ours.is_none_or(|ours| is_newer || effort.beats(ours)) {
                self.efforts.insert(place, effort.clone());
            }
        }
        for (&place, &par) in &theirs.pars {
            if par.improves_on(self.par(place)) {
                self.pars.insert(place, par);
            }
        }
        let base = base.map_or(&[][..], |base| &base.results);
        merge::keyed(&mut self.results, base, &theirs.results, Report::sender, |ours, _, theirs| {
            _ = ours.take_best_of(theirs)
        });
        self.results.sort_by_cached_key(Report::sender);
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Packs {
    /// The name on the last result that was sent.
    pub name: String,
    /// The latest opened is first.
    held: Vec<Held>,
}

impl Packs {
    pub fn latest_first(&self) -> &[Held] {
        &self.held
    }

    /// The one to return to. A challenge that the player has sent is nothing to come back for.
    pub fn in_hand(&self) -> Option<&Held> {
        self.held.iter().find(|held| !(held.is_own && held.pack.challenge().is_some()))
    }

    pub fn get(&self, id: u32) -> Option<&Held> {
        self.held.iter().find(|held| held.pack.id() == id)
    }

    fn get_mut(&mut self, id: u32) -> Option<&mut Held> {
        self.held.iter_mut().find(|held| held.pack.id() == id)
    }

    /// Puts the pack first, with whatever has been done in it before.
    pub fn open(&mut self, pack: &Pack, is_own: bool) {
        if self.held.first().is_some_and(|latest| latest.pack == *pack && latest.is_own >= is_own) {
            return;
        }
        let known = self.remove(pack.id()).filter(|held| held.pack.games() == pack.games());
        let (turn, player, efforts, pars, results) = Default::default();
        let held = known.unwrap_or(Held { pack: pack.clone(), is_own, turn, player, efforts, pars, results });
        self.put_back(Held { is_own: held.is_own || is_own, ..held });
    }

    pub fn remove(&mut self, id: u32) -> Option<Held> {
        self.held.extract_if(.., |held| held.pack.id() == id).next()
    }

    /// Undoes a removal.
    pub fn put_back(&mut self, mut held: Held) {
        self.remove(held.pack.id()).inspect(|since| held.merge(None, since));
        held.turn = self.held.first().map_or(0, |latest| latest.turn.saturating_add(1));
        self.held.insert(0, held);
        // A table of results is never let go unasked.
        let oldest = self.held.iter().rposition(|held| held.results.is_empty());
        if let Some(place) = oldest.filter(|&place| place > 0 && self.held.len() > MOST_KEPT) {
            self.held.remove(place);
        }
    }

    /// Returns whether the result told anything new.
    pub fn file(&mut self, report: &Report) -> Result<bool, ReportError> {
        let held = self.get_mut(report.pack).ok_or(ReportError::OtherPack)?;
        report.check(&held.pack)?;
        report.file_in(&mut held.results)
    }

    pub fn remove_result(&mut self, report: &Report) {
        self.get_mut(report.pack)
            .into_iter()
            .for_each(|held| held.results.retain(|row| row.sender() != report.sender()));
    }

    /// Of the packs here, the one that most of those results are for.
    pub fn most_answered<'a>(&self, received: impl Iterator<Item = &'a Received> + Clone) -> Option<&Held> {
        let reports = received.filter_map(|it| it.report.as_ref().ok());
        let counted =
            self.held.iter().map(|held| (held, reports.clone().filter(|it| it.pack == held.pack.id()).count()));
        counted.rev().filter(|&(_, count)| count > 0).max_by_key(|&(_, count)| count).map(|(held, _)| held)
    }
}

impl Profile {
    pub fn note_pack_par(&mut self, id: u32, place: usize, par: Par) {
        if self.packs.get(id).is_some_and(|held| par.improves_on(held.par(place))) {
            self.packs.get_mut(id).into_iter().for_each(|held| _ = held.pars.insert(place, par));
        }
    }

    /// A finish is kept until it is bettered. Before that the latest moves are, with the most help so far.
    pub(super) fn note_effort(&mut self, id: u32, place: usize, mut effort: Effort) {
        let Some(held) = self.packs.get(id) else { return };
        match held.effort(place) {
            Some(kept) if kept.is_finished() && !effort.beats(kept) => return,
            Some(kept) if !effort.is_finished() => {
                effort.help = effort.help.max(kept.help);
                if effort.moves.is_empty() {
                    effort.moves.clone_from(&kept.moves);
                }
            }
            _ => {}
        }
        if held.effort(place) != Some(&effort) {
            self.packs.get_mut(id).into_iter().for_each(|held| _ = held.efforts.insert(place, effort.clone()));
        }
    }

    /// The player's result so far. `None` without a name.
    pub fn pack_report(&mut self, id: u32, typed_name: &str) -> Option<Report> {
        let (name, drawn) = (Report::tidy_name(typed_name)?, self.dice().below(1 << 20) as u32);
        self.packs.name.clone_from(&name);
        let held = self.packs.get_mut(id)?;
        let efforts = (0..held.pack.games().len()).map(|place| held.effort(place).cloned()).collect();
        Some(Report { pack: id, player: *held.player.get_or_insert(drawn), name, efforts })
    }
}

impl Document for Packs {
    const FILE: &str = "packs.ron";
    const VERSION: u32 = 1;

    fn merge(&mut self, base: &Self, theirs: &Self) {
        merge::value(&mut self.name, &base.name, &theirs.name);
        merge::keyed(&mut self.held, &base.held, &theirs.held, |held| held.pack.id(), Held::merge);
        self.held.sort_by_key(|held| std::cmp::Reverse((held.turn, held.pack.id())));
    }
}

impl Portable for Packs {}

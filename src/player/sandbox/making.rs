//! Sheets that are made off the frame: generated, arranged or dealt.

use super::{Event, Refusal, Sandbox};
use crate::dollar::Game;
use crate::dollar::generate::{Deal, Dealer, GenerateError, Recipe};
use crate::dollar::layout::{self, Layout};
use crate::dollar::sketch::Sheet;
use crate::job::Job;
use crate::player::Profile;

/// The sheet, and whether it is all that was asked for.
type Made = Result<(Sheet, bool), GenerateError>;
pub(super) type Making = Option<Job<Option<Made>>>;

impl Sandbox {
    pub fn is_making(&self) -> bool {
        self.making.is_some()
    }

    /// Calls `work` until it has an outcome.
    fn make(&mut self, mut work: impl FnMut() -> Option<Made> + Send + 'static) {
        self.making = Some(Job::sliced(move |_| work().map_or((None, false), |made| (Some(made), true))));
    }

    pub(super) fn arrange(&mut self, how: Layout) {
        let mut sheet = self.sketch.sheet().clone();
        self.make(move || {
            layout::arrange(&mut sheet.draft, how);
            Some(Ok((sheet.clone(), true)))
        });
    }

    pub(super) fn generate(&mut self, recipe: Recipe, seed: String, lineage: u64) {
        let sheet = move |game: Game| (Sheet { name: game.name, draft: game.board.into(), lineage }, true);
        self.make(move || Some(Game::generated(&recipe, &seed, 0).map(sheet)));
    }

    pub(super) fn deal(&mut self, deal: Deal, seed: &str) -> Result<(), Refusal> {
        let (mut dealer, sheet) = (Dealer::new(self.standing.board()?, deal, seed), self.sketch.sheet().clone());
        self.make(move || {
            Some(dealer.step()?.map(|dealt| (Sheet { draft: dealt.board.into(), ..sheet.clone() }, dealt.is_as_asked)))
        });
        Ok(())
    }

    pub(super) fn take_what_is_made(&mut self, profile: &mut Profile) -> Vec<Event> {
        let Some((Some(made), _)) = self.making.as_mut().and_then(Job::poll) else { return Vec::new() };
        self.making = None;
        match made {
            Ok((sheet, is_as_asked)) => {
                let event = if sheet.lineage == self.sketch.sheet().lineage { Event::Shifted } else { Event::Replaced };
                self.replace(sheet);
                self.changed(profile);
                [event].into_iter().chain((!is_as_asked).then_some(Event::DealtNearest)).collect()
            }
            Err(error) => vec![Event::Failed(Refusal::Generate(error))],
        }
    }
}

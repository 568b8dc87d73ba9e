//! Results as they arrive, pasted or dropped: each goes to its pack's table, or is named with the reason why not.

use super::packs::Packs;
use crate::dollar::pack::{Pack, Received, Report};
use crate::text::{capitalised, printable};
use crate::words::say;

/// Some text, with the name of its file if it had one.
#[derive(Clone)]
pub struct Letter {
    pub file: Option<String>,
    pub text: String,
}

#[derive(Debug, Default)]
pub struct Intake {
    /// The pack whose table to show.
    pub pack: Option<Pack>,
    pub added: usize,
    pub repeated: usize,
    /// A line for each result that went to some other pack's table.
    pub elsewhere: Vec<String>,
    pub refusals: Vec<String>,
}

impl Letter {
    pub fn has_results(&self) -> bool {
        !Report::find_all(&self.text).is_empty()
    }

    pub fn has_codes(&self) -> bool {
        self.has_results() || Pack::find(&self.text).is_some()
    }

    /// `line` is `None` for what is said of all of it.
    fn about(&self, line: Option<usize>, words: String) -> String {
        let line =
            line.filter(|_| self.text.trim().contains('\n')).map(|line| say!("format-line", line = line.to_string()));
        let place = crate::text::listed(self.file.iter().chain(&line));
        let words = if place.is_empty() { words } else { say!("format-at", place, cause = words) };
        printable(if self.file.is_some() { words } else { capitalised(words) })
    }
}

impl Packs {
    /// `in_view` is the pack whose table is on the screen.
    pub fn receive(&mut self, letters: &[Letter], in_view: Option<&Pack>) -> Intake {
        let found: Vec<Vec<Received>> = letters.iter().map(|letter| Report::find_all(&letter.text)).collect();
        let mut intake = Intake::default();
        for (letter, results) in letters.iter().zip(&found) {
            // A reply often quotes the link, which will do for a pack that was made on another device.
            match Pack::find(&letter.text) {
                Some(Ok(pack)) if self.get(pack.id()).is_none() => self.open(&pack, false),
                Some(Ok(_)) => {}
                _ if results.is_empty() => intake.refusals.push(letter.about(None, say!("results-none-here"))),
                _ => {}
            }
        }
        intake.pack = in_view.or_else(|| self.most_answered(found.iter().flatten()).map(|held| &held.pack)).cloned();
        for (letter, received) in
            letters.iter().zip(&found).flat_map(|(letter, all)| all.iter().map(move |it| (letter, it)))
        {
            match received.report.clone().and_then(|report| Ok((self.file(&report)?, report))) {
                Ok((_, Report { pack, name, .. })) if Some(pack) != intake.pack.as_ref().map(Pack::id) => {
                    let title = self.get(pack).map(|held| held.pack.title()).unwrap_or_default();
                    intake.elsewhere.push(letter.about(Some(received.line), say!("results-elsewhere", name, title)));
                }
                Ok((true, _)) => intake.added += 1,
                Ok((false, _)) => intake.repeated += 1,
                Err(cause) => intake.refusals.push(letter.about(Some(received.line), received.refusal(&cause))),
            }
        }
        intake
    }
}

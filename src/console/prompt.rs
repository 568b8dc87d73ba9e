//! The line that is being typed, the lines before it, and those that wait their turn.

use std::collections::VecDeque;

use super::commands::COMMANDS;
use crate::store::History;

#[derive(Default)]
pub struct Prompt {
    pub line: String,
    history: History,
    recall: Option<Recall>,
    waiting: VecDeque<Entered>,
}

struct Recall {
    /// What was being typed, which is what is searched for.
    typed: String,
    back: usize,
    shown: String,
}

pub struct Entered {
    pub line: String,
    /// Whether it is a line of a pasted script.
    pub is_pasted: bool,
}

impl Prompt {
    pub fn new(history: History) -> Self {
        Self { history, ..Self::default() }
    }

    pub fn enter(&mut self) {
        let line = std::mem::take(&mut self.line);
        self.submit(line);
    }

    /// Enters a line without disturbing the one that is being typed.
    pub fn submit(&mut self, line: String) {
        if !line.trim().is_empty() {
            self.history.note(&line);
            self.waiting.push_back(Entered { line, is_pasted: false });
        }
        self.recall = None;
    }

    /// Takes text of several lines as a script, and returns whether it did. Lines that start with `#` are comments.
    pub fn paste(&mut self, text: &str) -> bool {
        let is_script = text.trim().contains(['\n', '\r']);
        if is_script {
            let script = std::mem::take(&mut self.line) + text;
            let lines =
                script.split(['\n', '\r']).map(str::trim).filter(|line| !line.is_empty() && !line.starts_with('#'));
            self.waiting.extend(lines.map(|line| Entered { line: line.to_owned(), is_pasted: true }));
        }
        is_script
    }

    pub fn waiting(&self) -> Option<&Entered> {
        self.waiting.front()
    }

    pub fn take_waiting(&mut self) -> Option<Entered> {
        self.waiting.pop_front()
    }

    /// Drops the rest of a script, and returns how many lines that was.
    pub fn stop_script(&mut self) -> usize {
        let rest = self.waiting.iter().take_while(|entered| entered.is_pasted).count();
        self.waiting.drain(..rest).count()
    }

    /// Steps through the earlier lines that contain what was typed.
    pub fn recall(&mut self, older: bool) {
        let recall = self.recall.take().filter(|recall| recall.shown == self.line);
        let (typed, back) = recall.map_or_else(|| (self.line.clone(), 0), |recall| (recall.typed, recall.back));
        let wanted = typed.trim().to_lowercase();
        let found: Vec<_> = self.history.0.iter().filter(|line| line.to_lowercase().contains(&wanted)).collect();
        let back = if older { (back + 1).min(found.len()) } else { back.saturating_sub(1) };
        self.line = back.checked_sub(1).map_or(&typed, |place| found[place]).clone();
        self.recall = Some(Recall { typed, back, shown: self.line.clone() });
    }

    /// The rest of the latest line that starts so, or else of a command's name.
    pub fn suggestion(&self) -> Option<&str> {
        let mut known = self.history.0.iter().map(String::as_str).chain(COMMANDS.iter().map(|command| command.name()));
        known.find_map(|line| line.strip_prefix(&self.line)).filter(|rest| !self.line.is_empty() && !rest.is_empty())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::Store;

    #[test]
    fn history_outlasts_a_restart_and_is_searched_by_what_is_typed() {
        let store = Store::in_memory();
        ["stats 1", "list", "stats 2", &"x".repeat(20_000), "list"].iter().for_each(|line| store.note_in_history(line));
        let mut prompt = Prompt::new(store.history());
        let mut recalled = |typed: &str, keys: [bool; 4]| {
            prompt.line = typed.into();
            keys.map(|older| {
                prompt.recall(older);
                prompt.line.clone()
            })
        };
        assert_eq!(recalled("", [true; 4]), ["list", "stats 2", "stats 1", "stats 1"]);
        assert_eq!(recalled("TAT", [true, true, false, false]), ["stats 2", "stats 1", "stats 2", "TAT"]);
        for (typed, rest) in [("st", Some("ats 2")), ("gen", Some("erate")), ("list", None), ("", None)] {
            prompt.line = typed.into();
            assert_eq!(prompt.suggestion(), rest);
        }
        assert_eq!(store.snapshot().backup.files(), 0);
    }

    #[test]
    fn a_script_waits_a_line_at_a_time_and_stopping_it_spares_what_was_typed() {
        let mut prompt = Prompt::default();
        assert!(!prompt.paste("list\n") && prompt.paste("# A pair\r\nadd 2\r\n\r\n  link 0 1\rdeal"));
        prompt.submit("help".into());
        assert_eq!((prompt.take_waiting().unwrap().line.as_str(), prompt.stop_script()), ("add 2", 2));
        assert_eq!(prompt.take_waiting().unwrap().line, "help");
    }
}

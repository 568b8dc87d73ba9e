//! A round of Millionaire in a terminal, a line at a time.

use std::io::{self, BufRead, IsTerminal, Write};

use super::{Remark, write_table};
use crate::cli::failure::Failure;
use crate::millionaire::{Goal, Records, Round, Rules, Score};
use crate::text::{counted, grouped};

const HELP: &str = "Type a word and press Enter. Or: /hint, /guesses, /letters, /give-up, /quit.";

pub fn run(rules: Rules) -> Result<(), Failure> {
    let mut input = io::stdin().lock();
    let prompt = if input.is_terminal() { "> " } else { "" };
    let mut game = Game { round: Round::new(rules), records: Records::default(), out: io::stdout().lock() };
    game.welcome()?;
    while !game.round.is_over() {
        write!(game.out, "{prompt}")?;
        game.out.flush()?;
        let mut line = Vec::new();
        input.read_until(b'\n', &mut line).map_err(|error| Failure::BadInput(format!("standard input: {error}")))?;
        if line.is_empty() {
            break;
        }
        match String::from_utf8_lossy(&line).trim_start_matches('\u{feff}').trim().to_ascii_lowercase().as_str() {
            "" => {}
            "/quit" => break,
            "/hint" => game.hint()?,
            "/guesses" => game.guesses()?,
            "/letters" => game.letters()?,
            "/give-up" => game.round.give_up(),
            command if command.starts_with(['/', '?']) => writeln!(game.out, "{HELP}")?,
            typed => game.guess(typed)?,
        }
    }
    Ok(game.farewell()?)
}

struct Game<W> {
    round: Round,
    /// This sitting's alone: the window keeps the lasting ones.
    records: Records,
    out: W,
}

impl<W: Write> Game<W> {
    fn welcome(&mut self) -> io::Result<()> {
        writeln!(self.out, "Millionaire\n{}", self.round.instructions())?;
        if let Some(seed) = &self.round.rules().seed {
            writeln!(self.out, "The values are shuffled by the seed {seed:?}.")?;
        }
        self.letters()?;
        if let Some(target) = self.round.rules().goal.target() {
            let letters = self.round.letters();
            let usable: Vec<String> = ('A'..='Z').filter(|&c| letters.divides_million(c)).map(String::from).collect();
            writeln!(self.out, "{} = {}, which only {} divide.", grouped(&target), target.factors(), usable.join(" "))?;
        }
        writeln!(self.out, "{HELP}")
    }

    fn letters(&mut self) -> io::Result<()> {
        for row in ['A'..='M', 'N'..='Z'] {
            let cell = |letter| Some(format!("{letter}={:<2}", self.round.letters().value(letter)?));
            writeln!(self.out, "  {}", row.filter_map(cell).collect::<Vec<_>>().join(" ").trim_end())?;
        }
        Ok(())
    }

    fn guess(&mut self, typed: &str) -> io::Result<()> {
        let verdict = match self.round.guess(typed, &mut self.records) {
            Ok(verdict) => verdict,
            Err(refusal) => return writeln!(self.out, "{refusal}"),
        };
        let (Score { word, value }, goal) = (&verdict.guess.score, self.round.rules().goal);
        let working = self.round.letters().working(word);
        writeln!(self.out, "{} is {working} = {} ({})", word.to_uppercase(), grouped(value), value.factors())?;
        let gap = goal.target().map(|target| format!("That is {}. ", value.gap(&target))).unwrap_or_default();
        let praise = if verdict.new_record { " Your best yet!" } else { "" };
        writeln!(self.out, "{gap}{}{praise}", verdict.guess.standing(goal))
    }

    fn hint(&mut self) -> io::Result<()> {
        match self.round.hint() {
            Ok(hint) => writeln!(self.out, "{hint}"),
            Err(reason) => writeln!(self.out, "{reason}"),
        }
    }

    fn guesses(&mut self) -> io::Result<()> {
        if self.round.guesses().is_empty() {
            return writeln!(self.out, "No guesses yet.");
        }
        let scores = self.round.ranked().into_iter().map(|guess| &guess.score);
        write_scores(&mut self.out, "Your words, best first:", scores, self.round.rules().goal)
    }

    fn farewell(&mut self) -> io::Result<()> {
        let goal = self.round.rules().goal;
        if let Some(answers) = self.round.answers() {
            write_scores(&mut self.out, "The best words:", &answers.overall, goal)?;
            write_scores(&mut self.out, "The best common words:", &answers.common, goal)?;
        }
        let guesses = counted(self.round.guesses().len(), "guess", "guesses");
        if self.round.is_won() {
            let cheer = if goal == Goal::Million { "You are a MILLIONAIRE!" } else { "You found the highest word!" };
            writeln!(self.out, "*** {cheer} Won in {guesses}. ***")?;
        } else if let Some(record) = self.records.get(self.round.rules()) {
            let Score { word, value } = &record.best;
            writeln!(self.out, "After {guesses}, your best word was {}, at {}.", word.to_uppercase(), grouped(value))?;
        }
        Ok(())
    }
}

fn write_scores<'a>(
    out: &mut impl Write,
    heading: &str,
    scores: impl IntoIterator<Item = &'a Score>,
    goal: Goal,
) -> io::Result<()> {
    let target = goal.target();
    let remark = target.as_ref().map_or(Remark::None, Remark::GapTo);
    writeln!(out, "{heading}")?;
    write_table(out, &scores.into_iter().map(|score| (score.clone(), remark)).collect::<Vec<_>>())
}

//! The `millionaire` commands.

mod play;

use std::io::{self, BufWriter, Write};

use clap::builder::RangedU64ValueParser;
use clap::{Args, Subcommand};
use serde_json::json;

use super::failure::Failure;
use crate::millionaire::{Goal, Letters, Rules, Score, Search, Value, Vocabulary, Word, is_word};
use crate::seed::fresh_seed;
use crate::text::grouped;

#[derive(Subcommand)]
pub enum Command {
    /// Multiply the values of each word's letters
    Score {
        #[arg(required = true, value_name = "WORD")]
        words: Vec<String>,
        #[command(flatten)]
        scoring: Scoring,
    },
    /// List the dictionary words nearest to a target
    Closest {
        /// The value to come close to
        #[arg(long, default_value = "1000000", value_name = "N", allow_negative_numbers = true)]
        target: Value,
        #[command(flatten)]
        listing: Listing,
    },
    /// List the highest-scoring dictionary words
    Highest(Listing),
    /// Play a round in the terminal
    Play {
        /// Aim for the highest value instead of a million
        #[arg(long)]
        score_attack: bool,
        /// Limit the length of words in Score Attack
        #[arg(long, value_name = "N", requires = "score_attack", value_parser = positive())]
        max_letters: Option<usize>,
        /// Shuffle the letter values afresh
        #[arg(long)]
        shuffled: bool,
        /// Shuffle the letter values by this seed
        #[arg(long, value_name = "TEXT")]
        seed: Option<String>,
    },
}

#[derive(Args)]
pub struct Scoring {
    /// Use this seed's shuffled letter values instead of A=1 to Z=26
    #[arg(long, value_name = "TEXT")]
    seed: Option<String>,
    /// Print one JSON object a line
    #[arg(long)]
    json: bool,
}

#[derive(Args)]
pub struct Listing {
    /// How many words to list
    #[arg(long, default_value_t = 10, value_name = "K")]
    count: usize,
    /// List only words of up to this length
    #[arg(long, value_name = "N", value_parser = positive())]
    max_letters: Option<usize>,
    /// List only common words
    #[arg(long)]
    common: bool,
    #[command(flatten)]
    scoring: Scoring,
}

fn positive() -> RangedU64ValueParser<usize> {
    RangedU64ValueParser::new().range(1..)
}

pub fn run(command: Command) -> Result<(), Failure> {
    match command {
        Command::Score { words, scoring } => score(&words, &scoring),
        Command::Closest { target, listing } => list(Some(target), &listing),
        Command::Highest(listing) => list(None, &listing),
        Command::Play { score_attack, max_letters, shuffled, seed } => {
            let goal = if score_attack { Goal::Highest { max_letters } } else { Goal::Million };
            play::run(Rules { goal, seed: seed.or_else(|| shuffled.then(fresh_seed)) })
        }
    }
}

fn score(typed: &[String], scoring: &Scoring) -> Result<(), Failure> {
    let letters = Letters::for_seed(scoring.seed.as_deref());
    let mut rows = Vec::new();
    for (at, typed) in typed.iter().enumerate() {
        let word: Word =
            typed.parse().map_err(|refusal| Failure::BadInput(format!("word {}, {typed:?}: {refusal}", at + 1)))?;
        let remark = if is_word(&word) { Remark::None } else { Remark::NotInDictionary };
        rows.push((letters.score(&word), remark));
    }
    print(&rows, scoring.json)
}

fn list(target: Option<Value>, listing: &Listing) -> Result<(), Failure> {
    let letters = Letters::for_seed(listing.scoring.seed.as_deref());
    let search = Search { letters: &letters, target, max_letters: listing.max_letters };
    let vocabulary = if listing.common { Vocabulary::Common } else { Vocabulary::Full };
    let remark = search.target.as_ref().map_or(Remark::None, Remark::GapTo);
    let rows: Vec<_> = search.best(vocabulary, listing.count).into_iter().map(|score| (score, remark)).collect();
    print(&rows, listing.scoring.json)
}

/// What follows a word's value in a table.
#[derive(Clone, Copy, PartialEq)]
enum Remark<'a> {
    None,
    NotInDictionary,
    GapTo(&'a Value),
}

fn print(rows: &[(Score, Remark)], json: bool) -> Result<(), Failure> {
    let mut out = BufWriter::new(io::stdout().lock());
    if json {
        for (Score { word, value }, remark) in rows {
            let in_dictionary = *remark != Remark::NotInDictionary;
            writeln!(out, "{}", json!({ "word": word, "value": value, "in_dictionary": in_dictionary }))?;
        }
    } else {
        write_table(&mut out, rows)?;
    }
    Ok(out.flush()?)
}

fn write_table(out: &mut impl Write, rows: &[(Score, Remark)]) -> io::Result<()> {
    let values: Vec<String> = rows.iter().map(|(score, _)| grouped(&score.value)).collect();
    let width = rows.iter().zip(&values).map(|((score, _), value)| score.word.len() + value.len()).max().unwrap_or(0);
    for ((score, remark), value) in rows.iter().zip(&values) {
        let padding = " ".repeat(width + 2 - score.word.len() - value.len());
        write!(out, "{}{padding}{value}", score.word)?;
        match remark {
            Remark::None => writeln!(out)?,
            Remark::NotInDictionary => writeln!(out, "  not in the dictionary")?,
            Remark::GapTo(target) => writeln!(out, "  {}", score.value.gap(target))?,
        }
    }
    Ok(())
}

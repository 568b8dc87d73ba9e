//! What the stage says of a round of Classic, Score Attack or Shuffled.

use super::stage::OnStage;
use super::{MillionaireState, Tone};
use crate::millionaire::{Goal, Hint, MILLION, Round, Rules, Scored, primes};
use crate::player::Profile;
use crate::text::grouped;
use crate::text::sentences;
use crate::words::say;

/// A million is this many 2s, times as many 5s.
const OF_EACH: usize = 6;

pub(super) fn on_stage<'a>(state: &'a MillionaireState, profile: &Profile) -> OnStage<'a> {
    let (round, typed) = (state.round(), state.typed().trim_end());
    let last =
        round.answers().and_then(|answers| answers.common.first()).or(round.guesses().last().map(|guess| &guess.score));
    let high_score = profile.rounds.records.to_beat(round).map(|score| grouped(&score.value));
    let (aim, figure) = match (round.rules().goal, high_score) {
        _ if *round.rules() == Rules::CLASSIC => (say!("aim-classic"), grouped(MILLION)),
        (Goal::Million, _) => (say!("aim-million"), grouped(MILLION)),
        (Goal::Highest { max_letters }, Some(high_score)) => {
            (say!("aim-beat", limit = max_letters.unwrap_or(0)), high_score)
        }
        (Goal::Highest { max_letters }, None) => {
            (say!("aim-highest", limit = max_letters.unwrap_or(0)), say!("aim-most"))
        }
    };
    OnStage {
        letters: round.letters(),
        target: (round.rules().goal == Goal::Million).then_some(MILLION),
        must_be_exact: false,
        aim,
        figure,
        word: if typed.is_empty() { last.map_or("", |score| &score.word) } else { typed },
        is_typing: !typed.is_empty(),
        is_won: round.is_won(),
        caption: state.recalled().map_or_else(|| caption(round, typed), |result| (result.recollection(), Tone::Plain)),
    }
}

fn caption(round: &Round, typed: &str) -> (String, Tone) {
    if let Some(why) = round.preview(typed).err().filter(|_| !typed.is_empty()) {
        return (why.to_string(), Tone::Bad);
    }
    let values = typed.chars().filter_map(|letter| round.letters().value(letter));
    let brought: Vec<u32> = values.flat_map(|value| primes(value.into())).collect();
    let has_too_many = [2, 5].iter().any(|prime| brought.iter().filter(|&other| other == prime).count() > OF_EACH);
    let words = match round.rules().goal {
        _ if round.is_over() => ending(round),
        _ if !round.hints().is_empty() => hints(round),
        Goal::Million if has_too_many => say!("word-too-many"),
        Goal::Million if typed.len() > 1 => say!("word-balls"),
        _ => round.letters().rule(),
    };
    (words, if round.is_won() { Tone::Good } else { Tone::Plain })
}

/// Those about the word that the hints have come to.
fn hints(round: &Round) -> String {
    let turn = round.hints().iter().position(Hint::turns_to_rare_word);
    let mut hints: Vec<String> = round.hints()[turn.unwrap_or(0)..].iter().map(ToString::to_string).collect();
    if *round.rules() == Rules::CLASSIC && turn.is_none() {
        hints.push(say!("word-hints-go-on"));
    }
    sentences(hints)
}

/// What to say of a round that is over.
fn ending(round: &Round) -> String {
    match (round.answers().and_then(|answers| answers.common.first()), round.rules().goal) {
        (Some(best), _) => say!("ending-gave-up", word = best.word.to_uppercase()),
        (None, _) if !round.is_won() => say!("word-round-over"),
        _ if round.is_won_by_revealed_word() => say!("ending-revealed"),
        (None, Goal::Million) => say!("ending-millionaire"),
        (None, _) => say!("ending-highest"),
    }
}

pub(super) fn remark_on(scored: &Scored, round: &Round) -> (String, Tone) {
    let (goal, mut standing) = (round.rules().goal, scored.guess.standing(round.rules().goal));
    // Near a million, the rank among common words is news only at the top.
    let is_news = |_: &String| goal != Goal::Million || scored.guess.better_common == Some(0);
    if round.was_revealed(&scored.guess.score.word) {
        standing = say!("word-revealed", standing);
    } else if let Some(among_common) = scored.guess.standing_among_common().filter(is_news) {
        standing = sentences([standing, among_common]);
    }
    match (scored.new_record, goal) {
        (true, Goal::Million) => (say!("word-new-best", standing), Tone::Good),
        (true, _) => (say!("word-new-high", standing), Tone::Good),
        (false, _) => (standing, Tone::Plain),
    }
}

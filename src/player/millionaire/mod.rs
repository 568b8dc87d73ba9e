//! An attempt at Millionaire: the word being typed, and the round or ladder that it goes to.

mod command;
mod ladders;
mod rounds;

pub use command::{Command, Event, Refusal};
use jiff::civil::Date;
pub use rounds::{Rounds, Tab};

use super::Profile;
use crate::daily::{self, Kind, Outcome};
use crate::millionaire::{self, Goal, Hunt, Ladder, Letters, NoHint, Round, Rules};

const MOST_TYPED: usize = 60;
/// At any length, the longest word in the dictionary nearly always wins Score Attack.
const FIRST_LIMIT: usize = 6;

pub struct Attempt {
    round: Round,
    /// While there is one, it is what is played, and the round waits.
    ladder: Option<Ladder>,
    daily: Option<Date>,
    /// The result of a daily whose words are no longer kept. The round then only shows the answers.
    recalled: Option<Outcome>,
    /// Where going back leads.
    put_aside: Option<PutAside>,
    typed: String,
}

#[derive(Clone)]
enum PutAside {
    Round(Rules),
    Ladder(u32),
}

impl Attempt {
    /// At that day's round, or else at whatever was played last. A newcomer starts on the Ladder.
    pub fn open(daily: Option<Date>, profile: &mut Profile) -> Self {
        if let Some(day) = daily {
            profile.begin_daily(Kind::Millionaire, day);
        }
        let rounds = &profile.rounds;
        let rules = daily.map(daily::millionaire).or_else(|| rounds.in_front().map(|round| round.rules().clone()));
        let ladder = rules.is_none().then(|| rounds.ladders.resumed());
        let rules = rules.unwrap_or(Rules::CLASSIC);
        let forgotten = daily.filter(|_| rounds.find(&rules, daily).is_none());
        let recalled = forgotten.and_then(|day| profile.dailies.get(Kind::Millionaire, day));
        let mut round = rounds.resumed(rules, daily);
        if recalled.is_some() {
            round.give_up();
        }
        let mut attempt = Self { round, ladder, daily, recalled, put_aside: None, typed: String::new() };
        attempt.keep(profile);
        attempt
    }

    pub fn recalled(&self) -> Option<Outcome> {
        self.recalled
    }

    pub fn round(&self) -> &Round {
        &self.round
    }

    pub fn ladder(&self) -> Option<&Ladder> {
        self.ladder.as_ref()
    }

    /// The search for the other exact words, if the round has gone on to that.
    pub fn hunt(&self) -> Option<&Hunt> {
        self.round.hunt().filter(|_| self.ladder.is_none())
    }

    pub fn tab(&self) -> Tab {
        if self.ladder.is_some() { Tab::Ladder } else { Tab::of(self.round.rules()) }
    }

    pub fn letters(&self) -> &Letters {
        self.ladder().map_or(self.round.letters(), Ladder::letters)
    }

    pub fn is_won(&self) -> bool {
        self.ladder().map_or(self.round.is_won(), Ladder::is_won)
    }

    /// Whether no more words can be played.
    pub fn is_over(&self) -> bool {
        self.ladder().map_or(self.round.is_over() && !self.hunt().is_some_and(Hunt::is_open), Ladder::is_won)
    }

    /// Whether only a bonus is left, if anything.
    pub fn is_done(&self) -> bool {
        self.is_over() || self.hunt().is_some_and(Hunt::is_complete)
    }

    pub fn daily(&self) -> Option<Date> {
        self.daily
    }

    pub fn typed(&self) -> &str {
        &self.typed
    }

    pub fn is_begun(&self) -> bool {
        self.ladder().map_or(self.round.is_over() || self.round.is_under_way(), Ladder::is_begun)
    }

    /// Whether `command` would end a round for good, so that the player should be asked first. A round with a seed, or
    /// a ladder, is only put aside for a new one.
    pub fn would_end_round(&self, command: &Command) -> bool {
        let is_replaced = self.ladder.is_none() && self.round.rules().seed.is_none();
        let loses_words = *command == Command::NewRound && is_replaced && !self.round.guesses().is_empty();
        self.refusal(command).is_none() && !self.is_over() && (*command == Command::GiveUp || loses_words)
    }

    pub fn refusal(&self, command: &Command) -> Option<Refusal> {
        use Command::*;
        match command {
            NewRound | GoBack | Switch(_) | Shuffle(_) | Play(_) if self.daily.is_some() => {
                Some(Refusal::OnlyRoundToday)
            }
            GoBack if self.put_aside.is_none() => Some(Refusal::NothingPutAside),
            Type(_) | PlayWord | Hint | GiveUp if self.is_over() => {
                Some(Refusal::Word(millionaire::Refusal::RoundOver))
            }
            GiveUp if self.ladder.is_some() => Some(Refusal::NoGivingUp),
            _ => None,
        }
    }

    /// Takes in what another running copy has played in this round.
    pub fn follow(&mut self, profile: &Profile) {
        if let Some(kept) = profile.rounds.find(self.round.rules(), self.daily).filter(|kept| **kept != self.round) {
            (self.round, self.recalled) = (kept.clone(), None);
        }
        let ladders = self.ladder.as_mut().zip(profile.rounds.ladders.latest());
        if let Some((ladder, kept)) = ladders.filter(|(ladder, kept)| **ladder != **kept) {
            ladder.clone_from(kept);
        }
    }

    pub fn apply(&mut self, command: Command, profile: &mut Profile) -> Result<Vec<Event>, Refusal> {
        self.follow(profile);
        self.refusal(&command).map_or(Ok(()), Err)?;
        let rules = self.round.rules().clone();
        let events = match command {
            Command::Type(character) => {
                if self.typed.chars().count() < MOST_TYPED && !(self.typed.is_empty() && character.is_whitespace()) {
                    self.typed.push(character);
                }
                return Ok(vec![Event::Typed]);
            }
            Command::Erase | Command::ClearWord => {
                self.typed.pop();
                self.typed.retain(|_| command == Command::Erase);
                return Ok(Vec::new());
            }
            Command::PlayWord => self.play_word(profile).map_err(Refusal::Word)?,
            Command::Hint => {
                self.hint().map_err(Refusal::NoHint)?;
                vec![Event::Hinted]
            }
            Command::GiveUp => {
                self.round.give_up();
                self.round.hunt_mut().into_iter().for_each(Hunt::give_up);
                self.typed.clear();
                vec![Event::GaveUp]
            }
            Command::NewRound if let Some(number) = self.ladder().map(Ladder::number) => {
                let ladders = &profile.rounds.ladders;
                self.go_to_ladder(ladders.numbered(ladders.beside(number, true).unwrap_or(1)))
            }
            Command::GoBack => match self.put_aside.clone().ok_or(Refusal::NothingPutAside)? {
                PutAside::Round(rules) => self.change_to(profile.rounds.resumed(rules, None)),
                PutAside::Ladder(number) => self.go_to_ladder(profile.rounds.ladders.numbered(number)),
            },
            Command::NewRound if rules.seed.is_none() => self.change_to(self.round.again()),
            Command::NewRound => self.change_to(Round::new(fresh(rules.goal, profile))),
            Command::Switch(Tab::Ladder) => self.go_to_ladder(profile.rounds.ladders.resumed()),
            Command::Switch(tab) => {
                let goal = if tab == Tab::ScoreAttack {
                    Goal::Highest { max_letters: Some(FIRST_LIMIT) }
                } else {
                    Goal::Million
                };
                self.resume(|rules| Tab::of(rules) == tab, goal, tab == Tab::Shuffled, profile)
            }
            Command::Shuffle(shuffled) => self.resume(
                |other| other.goal == rules.goal && other.seed.is_some() == shuffled,
                rules.goal,
                shuffled,
                profile,
            ),
            Command::Play(rules) => {
                let is_open = |day: Date| {
                    profile.today().yesterday().is_ok_and(|yesterday| day >= yesterday)
                        && profile.dailies.get(Kind::Millionaire, day).is_none()
                };
                if rules.seed.as_deref().and_then(daily::day_of_seed).is_some_and(is_open) {
                    return Err(Refusal::SeedOfDaily);
                }
                self.change_to(profile.rounds.resumed(rules, None))
            }
        };
        self.keep(profile);
        if let Some((date, outcome)) = self.daily.zip(Outcome::of_round(&self.round)) {
            profile.record_daily(date, outcome);
        }
        Ok(events)
    }

    fn keep(&mut self, profile: &mut Profile) {
        match &self.ladder {
            Some(ladder) => profile.rounds.ladders.put(ladder),
            None if self.recalled.is_some() => {}
            None => profile.rounds.put(&self.round, self.daily),
        }
        if self.daily.is_none() {
            profile.rounds.is_on_ladder = self.ladder.is_some();
            self.put_aside = self.way_back(&profile.rounds);
        }
    }

    fn way_back(&self, rounds: &Rounds) -> Option<PutAside> {
        if let Some(ladder) = &self.ladder {
            return rounds.ladders.beside(ladder.number(), false).map(PutAside::Ladder);
        }
        let Rules { goal, seed } = self.round.rules();
        let is_alike =
            |other: &Rules| other.goal == *goal && other.seed.is_some() == seed.is_some() && other.seed != *seed;
        let left = rounds.latest(|round| is_alike(round.rules()) && round.is_under_way())?;
        Some(PutAside::Round(left.rules().clone()))
    }

    fn hint(&mut self) -> Result<(), NoHint> {
        match (&mut self.ladder, self.round.hunt_mut()) {
            (Some(ladder), _) => ladder.hint(),
            (None, Some(hunt)) => hunt.hint(),
            (None, None) => self.round.hint().map(drop),
        }
    }

    fn play_word(&mut self, profile: &mut Profile) -> Result<Vec<Event>, millionaire::Refusal> {
        let (event, ending) = if let Some(ladder) = &mut self.ladder {
            (Event::Climbed(ladder.climb(&self.typed)?), ladder.is_won().then_some(Event::Won))
        } else if self.hunt().is_some() {
            let was_done = self.is_done();
            (Event::Found(self.round.find(&self.typed)?), (self.is_done() && !was_done).then_some(Event::FoundAll))
        } else {
            let scored = self.round.guess(&self.typed, &mut profile.rounds.records)?;
            let stamp = profile.stamp();
            profile.rounds.records.count_win(&self.round, stamp);
            self.round.go_on();
            (Event::Scored(scored), self.round.is_won().then_some(Event::Won))
        };
        profile.rounds.records.count_found(&self.round);
        self.typed.clear();
        Ok([event].into_iter().chain(ending).collect())
    }

    /// Goes to the latest round that is wanted, or else starts one.
    fn resume(
        &mut self,
        is_wanted: impl Fn(&Rules) -> bool,
        goal: Goal,
        shuffled: bool,
        profile: &mut Profile,
    ) -> Vec<Event> {
        let latest = profile.rounds.latest(|round| is_wanted(round.rules())).map(|round| round.rules().clone());
        let rules = latest.unwrap_or_else(|| if shuffled { fresh(goal, profile) } else { Rules { goal, seed: None } });
        self.change_to(profile.rounds.resumed(rules, None))
    }

    fn change_to(&mut self, round: Round) -> Vec<Event> {
        (self.round, self.ladder, self.typed) = (round, None, String::new());
        vec![Event::RoundChanged]
    }

    fn go_to_ladder(&mut self, ladder: Ladder) -> Vec<Event> {
        (self.ladder, self.typed) = (Some(ladder), String::new());
        vec![Event::RoundChanged]
    }
}

/// New letter values. Where a million is wanted, several common words make it.
fn fresh(goal: Goal, profile: &mut Profile) -> Rules {
    let seed = profile.dice().seed();
    Rules { goal, seed: Some(if goal == Goal::Million { millionaire::rich_seed(&seed) } else { seed }) }
}

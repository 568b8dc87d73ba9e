//! Taking in another library's games, whose numbers may mean other games here.

use std::collections::{BTreeMap, HashMap, HashSet, VecDeque};

use super::shelf::{DELETED, GAMES, Ledger, is_listed, key, number_in};
use crate::dollar::{Board, Game, Par, Record, formats, starters};
use crate::store::{Store, StoreError};

/// A number beyond this is not taken over, as it would use up the numbers here.
const HIGHEST_KEPT: u32 = 10_000_000;

pub struct Shelved {
    folder: &'static str,
    number: u32,
    game: Game,
    fingerprint: u32,
}

impl Shelved {
    pub fn key(&self) -> String {
        key(self.folder, self.number)
    }

    /// Whether it is a starter just as a first run leaves it, and so nobody's work.
    fn is_untouched(&self, starters: &[Game]) -> bool {
        self.folder == GAMES && starters.get(self.number as usize - 1) == Some(&self.game)
    }

    /// For a game that has the starter's number.
    fn grew_from(&self, starter: &Self) -> bool {
        let (game, starter) = (&self.game, &starter.game);
        game.created == starter.created || game.name == starter.name || game.board.same_puzzle(&starter.board)
    }
}

/// The key of a game's file that can't be read, and why.
type Unread = (String, StoreError);

#[derive(Debug, Default, PartialEq)]
pub struct Arrivals {
    /// New in the list of games, or back in it.
    pub games: usize,
    pub plays: usize,
    /// New among the deleted games.
    pub deleted: usize,
    /// Games here that took a name, note, board or par from there.
    pub updated: usize,
    /// Starters that nobody had touched here, and that were deleted there.
    pub starters_deleted: usize,
    /// Why each game here that can't be read, can't.
    pub damaged: Vec<StoreError>,
    /// The games that were added under another number: the old one, the new one and the name.
    pub renumbered: Vec<(u32, u32, String)>,
    /// Deleted here since they were taken in, and left so.
    pub still_deleted: Vec<u32>,
    /// By each game's number there: its number here, and its puzzle's fingerprint.
    places: BTreeMap<u32, (u32, u32)>,
}

impl Arrivals {
    /// The number here of the game that had that number and that puzzle there.
    pub fn number_of(&self, theirs: u32, board: &Board) -> Option<u32> {
        self.places.get(&theirs).filter(|place| place.1 == board.fingerprint()).map(|place| place.0)
    }

    pub(in crate::store) fn numbers(&self) -> BTreeMap<u32, u32> {
        self.places.iter().map(|(&theirs, &(ours, _))| (theirs, ours)).collect()
    }

    fn place(&mut self, theirs: &Shelved, ours: u32) {
        self.places.entry(theirs.number).or_insert((ours, theirs.fingerprint));
    }
}

impl Store {
    /// The games and then the deleted ones, each by number.
    pub(in crate::store) fn shelved_games(&self) -> Result<(Vec<Shelved>, Vec<Unread>), StoreError> {
        let (mut games, mut unread) = (Vec::new(), Vec::new());
        for folder in [GAMES, DELETED] {
            for number in self.numbers_in(folder)? {
                let shelved = |game: Game| Shelved { folder, number, fingerprint: game.board.fingerprint(), game };
                match self.read_game(&key(folder, number)) {
                    Ok(game) => games.extend(game.map(shelved)),
                    Err(error) => unread.push((key(folder, number), error)),
                }
            }
        }
        Ok((games, unread))
    }

    fn numbers_in(&self, folder: &str) -> Result<Vec<u32>, StoreError> {
        let mut numbers: Vec<_> = self.list(folder)?.iter().filter_map(|key| number_in(folder, key)).collect();
        numbers.sort_unstable();
        Ok(numbers)
    }

    /// `taken_as` gives the number here of a game that was taken in before. The caller holds the lock.
    pub(in crate::store) fn take_games(
        &self,
        (theirs, unread): &(Vec<Shelved>, Vec<Unread>),
        ledger: Option<Ledger>,
        taken_as: impl Fn(u32) -> Option<u32>,
        arrivals: &mut Arrivals,
    ) -> Result<(), StoreError> {
        let ((ours, damaged), starters) = (self.shelved_games()?, starters::games());
        arrivals.damaged.extend(damaged.into_iter().filter(|(key, _)| is_listed(key)).map(|(_, error)| error));
        let noted = self.load::<Ledger>().ok().flatten();
        if ledger.is_some() && noted.is_none() {
            // Or else a load that is cut short would be topped up with starters.
            self.forget_numbers_in_receipts();
            self.note_highest(0);
        }
        let is_known = theirs.iter().any(|theirs| taken_as(theirs.number).is_some());
        let had_there = |number| !is_known && ledger.as_ref().is_some_and(|it| it.highest >= number);
        let untouched: HashMap<_, _> = ours
            .iter()
            .filter(|ours| {
                ours.is_untouched(&starters) && had_there(ours.number) && self.holds(DELETED, ours.number) == Ok(false)
            })
            .map(|ours| (ours.number, ours))
            .collect();
        let starter_of = |theirs: &Shelved| untouched.get(&theirs.number).filter(|starter| theirs.grew_from(starter));
        let paired = |theirs: &Shelved| taken_as(theirs.number).or(starter_of(theirs).map(|starter| starter.number));
        let twins = twins(&ours, theirs, paired);
        for (place, starter) in ours.iter().enumerate().filter(|(_, ours)| untouched.contains_key(&ours.number)) {
            let is_there = theirs.iter().any(|theirs| theirs.number == starter.number)
                || unread.iter().any(|(key, _)| *key == starter.key());
            if !is_there && !twins.contains(&Some(place)) {
                self.delete_starter(starter, arrivals)?;
            }
        }
        let mut new = Vec::new();
        for (twin, theirs) in twins.into_iter().zip(theirs) {
            let is_repeat = taken_as(theirs.number).is_some();
            match twin {
                Some(twin) if starter_of(theirs).is_some() => self.replace_starter(&ours[twin], theirs, arrivals)?,
                Some(twin) => self.merge_game(&ours[twin], theirs, is_repeat, &starters, arrivals)?,
                // It was purged here. A game that was in use comes back, as the backup may be its only copy.
                None if is_repeat && theirs.folder == DELETED => {
                    arrivals.place(theirs, taken_as(theirs.number).unwrap_or_default());
                }
                None => new.push(theirs),
            }
        }

        let given_out =
            [self.numbers_in(GAMES)?.pop(), self.numbers_in(DELETED)?.pop(), noted.clone().map(|l| l.highest)];
        let mut highest = given_out.into_iter().flatten().max().unwrap_or(0);
        // Those that can keep their numbers go first, so that none of the others takes one.
        let can_keep = highest.saturating_add(1)..=HIGHEST_KEPT;
        new.sort_by_key(|theirs| (!can_keep.contains(&theirs.number), theirs.number));
        for theirs in new {
            let keeps = (highest.saturating_add(1)..=HIGHEST_KEPT).contains(&theirs.number);
            highest = if keeps { theirs.number } else { self.free_number(highest)? };
            self.add_game(theirs, highest, arrivals)?;
        }
        // With no ledger on either side, the starters are still to come.
        if let Some(ledger) = ledger.or(noted) {
            self.note_highest(highest.max(ledger.highest.min(HIGHEST_KEPT)));
        }
        Ok(())
    }

    fn add_game(&self, theirs: &Shelved, number: u32, arrivals: &mut Arrivals) -> Result<(), StoreError> {
        self.write(&key(theirs.folder, number), &formats::to_ron(&theirs.game))?;
        arrivals.place(theirs, number);
        if theirs.folder == DELETED {
            arrivals.deleted += 1;
        } else {
            arrivals.games += 1;
            arrivals.plays += theirs.game.plays.len();
            arrivals
                .renumbered
                .extend((number != theirs.number).then(|| (theirs.number, number, theirs.game.name.clone())));
        }
        Ok(())
    }

    /// An untouched starter becomes whatever it became there.
    fn replace_starter(&self, ours: &Shelved, theirs: &Shelved, arrivals: &mut Arrivals) -> Result<(), StoreError> {
        if theirs.folder == DELETED {
            self.delete_starter(ours, arrivals)?;
        }
        if theirs.game != ours.game {
            self.write(&theirs.key(), &formats::to_ron(&theirs.game))?;
            if theirs.folder == GAMES {
                arrivals.plays += theirs.game.plays.len();
                arrivals.updated += usize::from(details(&theirs.game) != details(&ours.game));
            }
        }
        arrivals.place(theirs, ours.number);
        Ok(())
    }

    fn delete_starter(&self, starter: &Shelved, arrivals: &mut Arrivals) -> Result<(), StoreError> {
        self.move_to_deleted(starter.number).map(|()| arrivals.starters_deleted += 1)
    }

    /// The first time, what they have in use is in use here afterwards. On a repeat, a delete or a reset here stands.
    fn merge_game(
        &self,
        ours: &Shelved,
        theirs: &Shelved,
        is_repeat: bool,
        starters: &[Game],
        arrivals: &mut Arrivals,
    ) -> Result<(), StoreError> {
        let mut game = ours.game.clone();
        if !is_repeat {
            take_details(&mut game, &theirs.game, starters);
        }
        let plays = take_plays(&mut game, &theirs.game, is_repeat);
        if game != ours.game {
            self.write(&ours.key(), &formats::to_ron(&game))?;
        }
        arrivals.plays += plays;
        arrivals.updated += usize::from(details(&game) != details(&ours.game));
        arrivals.place(theirs, ours.number);
        if (ours.folder, theirs.folder) == (DELETED, GAMES) && !self.holds(GAMES, ours.number)? {
            if is_repeat {
                arrivals.still_deleted.push(ours.number);
            } else {
                self.rename(&ours.key(), &key(GAMES, ours.number))?;
                arrivals.games += 1;
                arrivals.plays += ours.game.plays.len();
            }
        }
        Ok(())
    }
}

/// All that a player sees of a game but its plays. Par gives those their stars.
fn details(game: &Game) -> impl PartialEq + '_ {
    (&game.name, &game.note, &game.board, game.par)
}

/// A name, note or drawing that the player chose here stands.
fn take_details(ours: &mut Game, theirs: &Game, starters: &[Game]) {
    if let Some(starter) = starters.iter().find(|starter| starter.board.same_puzzle(&ours.board)) {
        crate::store::merge::value(&mut ours.name, &starter.name, &theirs.name);
        crate::store::merge::value(&mut ours.note, &starter.note, &theirs.note);
        crate::store::merge::value(&mut ours.created, &starter.created, &theirs.created);
        if ours.board == starter.board && theirs.board != starter.board {
            ours.set_board(theirs.board.clone());
        }
    } else if ours.note.is_empty() {
        ours.note.clone_from(&theirs.note);
    }
    if !ours.par.is_some_and(Par::is_final) {
        ours.par = theirs.par.filter(|par| par.improves_on(ours.par)).or(ours.par);
    }
}

/// Returns how many came into use.
fn take_plays(ours: &mut Game, theirs: &Game, is_repeat: bool) -> usize {
    let mut new = ours.lacks([theirs.records(), theirs.set_aside.clone()].concat());
    if is_repeat {
        new = Record::without(new, &ours.cleared);
    } else {
        ours.cleared = Record::without(std::mem::take(&mut ours.cleared), &new);
    }
    let count = new.len();
    new.into_iter().for_each(|record| ours.file(record));
    ours.cleared.extend(Record::without(ours.lacks(theirs.cleared.clone()), &ours.cleared));
    count
}

/// For each of `theirs`, the place in `ours` of the same game. A library may hold one puzzle several times, so each
/// game is paired once, and the most alike first.
fn twins(ours: &[Shelved], theirs: &[Shelved], known_as: impl Fn(&Shelved) -> Option<u32>) -> Vec<Option<usize>> {
    let by_number: HashMap<_, _> = ours.iter().enumerate().rev().map(|(place, ours)| (ours.number, place)).collect();
    let mut paired = HashSet::new();
    // Whatever it has become since.
    let taken_before =
        |theirs: &Shelved| by_number.get(&known_as(theirs)?).copied().filter(|&place| paired.insert(place));
    let mut twins: Vec<_> = theirs.iter().map(taken_before).collect();
    for compared in (0..16).rev() {
        let mut free = HashMap::<_, VecDeque<_>>::new();
        for (place, ours) in ours.iter().enumerate().filter(|(place, _)| !paired.contains(place)) {
            free.entry(likeness(ours, compared)).or_default().push_back(place);
        }
        for (twin, theirs) in twins.iter_mut().zip(theirs).filter(|(twin, _)| twin.is_none()) {
            let Some(alike) = free.get_mut(&likeness(theirs, compared)) else { continue };
            let found = alike.iter().position(|&place| ours[place].game.board.same_puzzle(&theirs.game.board));
            *twin = found.and_then(|at| alike.remove(at));
            paired.extend(*twin);
        }
    }
    twins
}

/// The puzzle, and whichever of four marks the bits of `compared` choose. A higher bit is a stronger mark.
fn likeness(shelved: &Shelved, compared: u8) -> impl Eq + std::hash::Hash + '_ {
    let Shelved { folder, number, game, fingerprint } = shelved;
    let first_play = || game.plays.iter().map(|play| (play.date, play.length())).min();
    (
        fingerprint,
        (compared & 8 > 0).then_some((&game.name, game.created)),
        (compared & 4 > 0).then(first_play),
        (compared & 2 > 0).then_some(folder),
        (compared & 1 > 0).then_some(number),
    )
}

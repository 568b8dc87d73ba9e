//! A win in beats. A script is a few nested groups, and only the dollars that cross a group's border move.

use super::{Focus, Picture, Slideshow, describe, length, script_moves, tallies, who};
use crate::dollar::reasons::{self, Step};
use crate::dollar::{Board, Move};
use crate::words::say;

/// For gives, and again for takes. With more different tallies than this, a beat spans several.
const MOST_LEVELS: usize = 6;
/// A game's history has a turn for each person in each beat, so a crowd gets fewer beats.
const MOST_TURNS: usize = 2000;
/// A longer win is too long to follow reason by reason.
const MOST_REASONS: u64 = 30;
const MOST_PICTURES: usize = 200;

impl Slideshow {
    pub fn starting(values: &[i64]) -> Self {
        Self::new(Picture::new(values, Focus::Nothing, || say!("watch-coins")).titled(|| say!("beat-start")))
    }

    /// `script` wins from the last picture, which `made` led to. If the two add up to the proven `par`, it plays in the
    /// order of its reasons, where it has them.
    pub fn then_win(self, board: &Board, made: &[i64], script: &[i64], par: Option<u64>) -> Self {
        let is_at_par = |&par: &u64| par <= MOST_REASONS && length(made).saturating_add(length(script)) == par;
        match par.filter(is_at_par).map(|par| reasons::chain_after(board, made, par)) {
            Some(chain) if chain.is_complete => self.then_reasons(board, chain.steps),
            _ => self.then_script(board, script),
        }
    }

    pub fn then_script(self, board: &Board, script: &[i64]) -> Self {
        let beats = in_good_order(board, self.last_values().to_vec(), levels(script));
        self.then_beats(board, beats)
    }

    /// Goes on with the moves in their own order. Neighbours who do the same one after another make one beat, unless
    /// each move is to be seen `singly`.
    pub fn then_play(self, board: &Board, moves: &[Move], singly: bool) -> Self {
        let mut beats: Vec<Vec<Move>> = Vec::new();
        for &made in moves {
            let joins = |beat: &[Move]| {
                let is_next = |other: &Move| board.neighbours(made.person).iter().any(|next| next.0 == other.person);
                beat.iter().all(|other| other.gives == made.gives && other.person != made.person)
                    && beat.iter().any(is_next)
            };
            match beats.last_mut().filter(|beat| !singly && joins(beat)) {
                Some(beat) => beat.push(made),
                None => beats.push(vec![made]),
            }
        }
        let together = beats.chunks(beats.len().div_ceil(MOST_PICTURES).max(1));
        self.then_beats(board, together.map(<[_]>::concat).collect())
    }

    /// Ends on the dollars that crossed each road.
    pub fn then_whole(self) -> Self {
        let whole = Focus::Whole(tallies(self.last_values().len(), self.moves()));
        let picture =
            Picture::new(self.last_values(), whole, || say!("beat-whole")).titled(|| say!("beat-whole-title"));
        self.then([picture])
    }

    fn then_beats(self, board: &Board, beats: Vec<Vec<Move>>) -> Self {
        let mut values = self.last_values().to_vec();
        self.then(beats.into_iter().map(|moves| {
            moves.iter().for_each(|&made| board.apply(&mut values, made));
            let (title, (dollars, roads)) = (|| title(board, &moves), crossing(board, &moves));
            let words = || say!("beat", what = title(), dollars, roads, movers = moves.len());
            Picture { moves: moves.clone(), ..Picture::new(&values, Focus::Nothing, words).titled(title) }
        }))
    }

    /// Each reason is read before its move is made, as it speaks of the money as it was.
    fn then_reasons(self, board: &Board, steps: Vec<Step>) -> Self {
        let mut values = self.last_values().to_vec();
        self.then(steps.into_iter().flat_map(|step| {
            let reason = Picture::new(&values, Focus::Reason(Box::new(step.clone())), || step.in_words(board));
            board.apply(&mut values, step.made);
            let (words, moves) = (reason.words.clone(), vec![step.made]);
            [
                reason.titled(|| say!("beat-reason", kind = step.kind.name())),
                Picture { values: values.clone(), moves, words, ..Picture::default() },
            ]
        }))
    }
}

/// Everybody with a tally of 1 or more gives, then those of 2 or more, and likewise for takes.
fn levels(script: &[i64]) -> Vec<Vec<Move>> {
    let most = (MOST_TURNS / script_moves(script).len().max(1)).clamp(1, MOST_LEVELS);
    let one_way = |way: i64| {
        let mut heights: Vec<i64> = script.iter().map(|gives| gives * way).filter(|&height| height > 0).collect();
        heights.sort_unstable();
        heights.dedup();
        let tops = heights.chunks(heights.len().div_ceil(most).max(1)).map(|chunk| chunk[chunk.len() - 1]);
        let band = |floor: &mut i64, top| {
            let floor = std::mem::replace(floor, top);
            Some(script_moves(&Vec::from_iter(
                script.iter().map(|gives| ((gives * way).clamp(floor, top) - floor) * way),
            )))
        };
        tops.scan(0, band).collect::<Vec<_>>()
    };
    [one_way(1), one_way(-1)].concat()
}

/// Always the beat that leaves the least debt.
fn in_good_order(board: &Board, mut values: Vec<i64>, mut beats: Vec<Vec<Move>>) -> Vec<Vec<Move>> {
    let after = |values: &[i64], beat: &[Move]| {
        let mut values = values.to_vec();
        beat.iter().for_each(|&made| board.apply(&mut values, made));
        values
    };
    for next in 0..beats.len() {
        beats[next..].sort_by_cached_key(|beat| {
            -after(&values, beat).iter().map(|&value| i128::from(value.min(0))).sum::<i128>()
        });
        values = after(&values, &beats[next]);
    }
    beats
}

/// The dollars that change hands, and the roads that they cross.
fn crossing(board: &Board, moves: &[Move]) -> (u64, usize) {
    let tallies = tallies(board.people().len(), moves.iter().copied());
    let flows = board.edges().iter().map(|&(a, b)| tallies[a].abs_diff(tallies[b])).filter(|&dollars| dollars > 0);
    flows.fold((0, 0), |(sum, roads), dollars| (dollars.saturating_add(sum), roads + 1))
}

/// "Dee gives twice", "Abe and Bea take", "These three give".
fn title(board: &Board, moves: &[Move]) -> String {
    let (first, net) = (moves[0], super::net_moves(board.people().len(), moves.iter().copied()));
    let who = match *moves {
        [only] => return describe(board, only),
        _ if net.len() < moves.len() || moves.iter().any(|made| made.gives.signum() != first.gives.signum()) => {
            return say!("beat-run", moves = moves.iter().map(|made| made.times()).fold(0, u64::saturating_add));
        }
        [a, b] => say!("reason-and", rest = who(board, a.person), last = who(board, b.person)),
        _ => say!("beat-these", count = moves.len()),
    };
    let times = if moves.iter().all(|made| made.gives == first.gives) { first.times() } else { 0 };
    say!("beat-group", who, gives = u8::from(first.gives > 0), times)
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use proptest::prelude::*;

    use super::*;
    use crate::cursor::Transport;
    use crate::dollar::campaign;
    use crate::dollar::solver::{Verdict, solve};
    use crate::dollar::testing::{board, limited_boards, seeded, small_boards};

    fn solution(board: &Board) -> Option<Slideshow> {
        let Verdict::Winnable(win) = solve(board, &board.values(), Duration::MAX) else { return None };
        let start = Slideshow::starting(&board.values());
        Some(start.then_win(board, &vec![0; win.script.len()], &win.script, Some(win.moves())).then_whole())
    }

    #[test]
    fn a_group_moves_as_one_and_only_its_border_is_crossed() {
        let dumbbell = board(&[0, 0, 2, -2], &[(0, 1), (1, 2), (2, 0), (2, 3)]);
        let show = Slideshow::starting(&dumbbell.values()).then_script(&dumbbell, &[2, 2, 2, 0]);
        assert_eq!(&*show.pictures()[1].words, "These three give twice, and $2 crosses the bridge.");
        let show = Slideshow::starting(&dumbbell.values()).then_script(&dumbbell, &[1, 2, 0, -1]);
        let mut titles = Vec::from_iter(show.pictures()[1..].iter().map(|picture| &*picture.title));
        titles.sort_unstable();
        assert_eq!(titles, ["Abe and Bea give", "Bea gives", "Dee takes"]);
    }

    #[test]
    fn a_board_that_can_be_reasoned_out_gives_each_reason_before_its_move() {
        let level = campaign::find("bell").unwrap();
        let (board, show) = (&level.game.board, solution(&level.game.board).unwrap());
        let steps = reasons::chain(board, level.par.unwrap()).steps;
        assert_eq!(show.pictures().len(), 2 * steps.len() + 2);
        for (pair, step) in show.pictures()[1..].chunks(2).zip(steps) {
            assert_eq!((&*pair[0].words, &pair[0].moves[..]), (&*step.in_words(board), &[][..]));
            assert_eq!(pair[1].moves, [step.made]);
        }
    }

    #[test]
    fn a_crowd_with_a_thousand_different_tallies_takes_a_few_beats() {
        let script: Vec<i64> = (-500..500).collect();
        let beats = levels(&script);
        assert!(beats.len() <= 2 * MOST_LEVELS && beats.concat().len() <= MOST_TURNS);
        assert_eq!(tallies(1000, beats.concat()), script);
    }

    #[test]
    fn a_play_keeps_its_order_however_long_it_is() {
        let path = board(&[4, 0, -1], &[(0, 1), (1, 2)]);
        let moves = [Move::give(0), Move::give(1), Move::take(1), Move::give(2)];
        for (moves, pictures) in [(moves.to_vec(), 4), (moves.repeat(1000), 183)] {
            let show = Slideshow::starting(&path.values()).then_play(&path, &moves, false);
            assert_eq!(Vec::from_iter(show.moves()), moves);
            assert!((pictures..=MOST_PICTURES + 1).contains(&show.pictures().len()));
        }
    }

    proptest! {
        #![proptest_config(seeded(100))]

        #[test]
        fn the_beats_are_a_shortest_win_and_any_seek_passes_the_difference(
            board in prop_oneof![small_boards(7, 5), limited_boards(6, 4)],
            stops: [prop::sample::Index; 4],
        ) {
            let Some(mut show) = solution(&board) else { return Ok(()) };
            prop_assert_eq!(Some(show.moves().map(|made| made.times()).sum()), crate::dollar::testing::par(&board));
            prop_assert!(show.last_values().iter().all(|&value| value >= 0));
            let mut values = board.values();
            for stop in stops {
                let passed = show.steer(Transport::Seek(stop.index(show.pictures().len())));
                passed.into_iter().flatten().for_each(|made| board.apply(&mut values, made));
                prop_assert_eq!(&values, &show.picture().values);
            }
        }
    }
}
